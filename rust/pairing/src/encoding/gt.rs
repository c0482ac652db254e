use super::{DecodeError, Layout};
use crate::tower::Sextic;
use crate::{Curve, Gt};

/// The six coefficients of an element of GT over the twist's field.
#[derive(Clone, Copy)]
pub struct GtFormat {
    pub(super) layout: Layout,
    /// The power of w that each coefficient in turn belongs to, where w² = v.
    pub(super) powers: [u8; 6],
}

impl GtFormat {
    /// The bytes in an element.
    pub const fn length<C: Curve>(&self) -> usize {
        6 * self.layout.length::<C::TwistField>()
    }

    /// Panics unless `bytes` has the element's length.
    pub fn encode<C: Curve>(&self, element: &Gt<C>, bytes: &mut [u8]) {
        assert!(bytes.len() == self.length::<C>());
        for (&power, bytes) in self.powers.iter().zip(bytes.chunks_exact_mut(self.length::<C>() / 6)) {
            self.layout.write(element.0.coefficient(power.into()), bytes);
        }
    }

    /// Checks the length, the range of each coefficient and the order.
    pub fn decode<C: Curve>(&self, bytes: &[u8]) -> Result<Gt<C>, DecodeError> {
        if bytes.len() != self.length::<C>() {
            return Err(DecodeError::Length);
        }
        let mut value = Sextic::ONE;
        for (&power, bytes) in self.powers.iter().zip(bytes.chunks_exact(self.length::<C>() / 6)) {
            *value.coefficient_mut(power.into()) = self.layout.read(bytes)?;
        }
        DecodeError::NotInSubgroup.unless(Gt::<C>::is_member(&value))?;
        Ok(Gt(value))
    }
}
