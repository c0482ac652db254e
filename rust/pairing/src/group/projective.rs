use super::{Affine, Element, Group, Lattice};
use millerloop_field::{Choice, Field, Ring, Wide};

/// The point (X/Z, Y/Z), with the complete formulas of Renes, Costello and Batina (2015/1060).
///
/// They fail only for two points whose difference has order two, which no group here holds. The
/// result is then (0 : 0 : 0); it stays so under every operation and equals nothing, so a subgroup
/// check that meets it refuses its input.
#[derive(Clone, Copy)]
#[repr(C)]
pub struct Projective<G: Group> {
    pub x: G::Base,
    pub y: G::Base,
    pub z: G::Base,
}

/// From this many doublings on, the trip through Jacobian coordinates pays for itself.
const MIN_JACOBIAN_RUN: usize = 7;

impl<G: Group> Projective<G> {
    pub fn generator() -> Self {
        Affine::generator().to_projective()
    }

    pub fn is_identity(&self) -> Choice {
        self.z.is_zero()
    }

    /// (β·x, y).
    #[inline(never)]
    pub fn phi(&self) -> Self {
        Self { x: self.x.mul_by_prime(&Field::from_words(G::BETA)), y: self.y, z: self.z }
    }

    /// Algorithm 8 of the paper, extended to an `other` that is the identity.
    #[inline(never)]
    pub fn add_affine(&self, other: &Affine<G>) -> Self {
        let (xx, yy) = (self.x.mul(&other.x), self.y.mul(&other.y));
        let xy = cross_term(&self.x.add(&self.y), &other.x.add(&other.y), &xx, &yy);
        let xz = G::Base::reduce_plus(&other.x.mul_wide(&self.z), &self.x, 1);
        let yz = G::Base::reduce_plus(&other.y.mul_wide(&self.z), &self.y, 1);
        let mut sum = Self::finish_addition(&xx, &yy, &self.z, &xy, &xz, &yz);
        sum.assign_if(self, other.is_identity());
        sum
    }

    /// The sum, from the products of like coordinates and the cross terms (xy = X1·Y2 + X2·Y1).
    #[inline(never)]
    fn finish_addition(xx: &G::Base, yy: &G::Base, zz: &G::Base, xy: &G::Base, xz: &G::Base, yz: &G::Base) -> Self {
        let (zz_3b, xz_3b, xx_3) = (G::mul_by_3b(zz), G::mul_by_3b(xz), xx.scale(3));
        let (plus, minus) = (yy.add(&zz_3b), yy.sub(&zz_3b));
        Self {
            x: G::Base::sum_of_products(xy, &minus, &yz.neg(), &xz_3b),
            y: G::Base::sum_of_products(&plus, &minus, &xz_3b, &xx_3),
            z: G::Base::sum_of_products(yz, &plus, xy, &xx_3),
        }
    }

    /// The double, from Y², 3b·Z² and Y·Z, which the tangent line needs too (2013/722, section 4.3).
    #[inline(never)]
    pub(crate) fn double_from(&self, yy: &G::Base, zz_3b: &G::Base, yz: &G::Base) -> Self {
        let zz_9b = zz_3b.scale(3);
        Self {
            x: self.x.mul(&self.y).double().mul(&yy.sub(&zz_9b)),
            y: G::Base::reduce(&yy.combine(1, zz_3b, 3).square_wide().combine::<1, -12>(&zz_3b.square_wide())),
            z: yy.scale(8).mul(yz),
        }
    }

    /// Doubles in Jacobian coordinates, with six reductions a step where [`Element::double`] has seven.
    #[inline(never)]
    fn double_in_jacobian(&self, count: usize) -> Self {
        let (mut x, mut y, mut z) = (self.x.mul(&self.z), self.y.mul(&self.z.square()), self.z);
        y.assign_if(&self.y, self.is_identity());
        for _ in 0..count {
            // With T = X³ and B = Y²: X' = X·(9T − 8B), Y' = 4B² − 3·(3T − 2B)² and Z' = 2Y·Z.
            let (cube, yy) = (x.square().mul(&x), y.square());
            let difference = cube.combine(3, &yy, -2);
            z = y.double().mul(&z);
            x = x.mul(&difference.scale(3).sub(&yy.double()));
            y = G::Base::reduce(&yy.square_wide().combine::<4, -3>(&difference.square_wide()));
        }
        Self { x: x.mul(&z), y, z: z.square().mul(&z) }
    }
}

/// Karatsuba's middle term, from the two sums and the two reduced products.
#[inline(always)]
fn cross_term<F: Ring>(sum: &F, other_sum: &F, first: &F, second: &F) -> F {
    F::reduce_plus(&sum.mul_wide(other_sum), &first.add(second), -1)
}

impl<G: Group> Element for Projective<G> {
    const IDENTITY: Self = Self { x: G::Base::ZERO, y: G::Base::ONE, z: G::Base::ZERO };
    const LATTICE: Lattice = G::LATTICE;

    /// Algorithm 7 of the paper.
    #[inline(never)]
    fn add(&self, other: &Self) -> Self {
        let (xx, yy, zz) = (self.x.mul(&other.x), self.y.mul(&other.y), self.z.mul(&other.z));
        let xy = cross_term(&self.x.add(&self.y), &other.x.add(&other.y), &xx, &yy);
        let xz = cross_term(&self.x.add(&self.z), &other.x.add(&other.z), &xx, &zz);
        let yz = cross_term(&self.y.add(&self.z), &other.y.add(&other.z), &yy, &zz);
        Self::finish_addition(&xx, &yy, &zz, &xy, &xz, &yz)
    }

    #[inline(never)]
    fn neg(&self) -> Self {
        Self { x: self.x, y: self.y.neg(), z: self.z }
    }

    #[inline(never)]
    fn double(&self) -> Self {
        self.double_from(&self.y.square(), &G::mul_by_3b(&self.z.square()), &self.y.mul(&self.z))
    }

    #[inline(never)]
    fn double_times(&self, count: usize) -> Self {
        match count {
            0 => *self,
            1 => self.double(),
            2..MIN_JACOBIAN_RUN => self.double_times(count - 1).double(),
            _ => self.double_in_jacobian(count),
        }
    }

    fn endomorphism(&self) -> Self {
        G::endomorphism(self)
    }

    #[inline(never)]
    fn equals(&self, other: &Self) -> Choice {
        let minus_z = self.z.neg();
        let same = |own, others| G::Base::sum_of_products(own, &other.z, others, &minus_z).is_zero();
        let is_void = |point: &Self| point.y.is_zero() & point.z.is_zero();
        same(&self.x, &other.x) & same(&self.y, &other.y) & !is_void(self) & !is_void(other)
    }

    #[inline(never)]
    fn assign_if(&mut self, other: &Self, choice: Choice) {
        self.x.assign_if(&other.x, choice);
        self.y.assign_if(&other.y, choice);
        self.z.assign_if(&other.z, choice);
    }

    fn negate_if(&mut self, choice: Choice) {
        self.y.negate_if(choice);
    }
}
