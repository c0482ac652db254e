use super::{Family, Schedule};
use crate::{Curve, Element, G1, G2, Gt, Projective};
use millerloop_field::Choice;

/// Barreto–Lynn–Scott curves of embedding degree 12: r = x⁴ − x² + 1 and p = (x − 1)²·r/3 + x.
#[derive(Clone, Copy)]
pub struct Bls12;

impl<C: Curve> Family<C> for Bls12 {
    const SCHEDULE: Schedule = Schedule::new(&[(&[C::SEED.unsigned_abs() as u64], 0, false)]).inverted_if(C::SEED < 0);

    /// 3·(p⁴ − p² + 1)/r = (x − 1)²·(x + p)·(x² + p² − 1) + 3 (Hayashida, Hayasaka and Teruya, 2020/875).
    fn hard_part(f: &Gt<C>) -> Gt<C> {
        let a = f.mul_public(C::SEED - 1).mul_public(C::SEED - 1);
        let b = a.mul_public(C::SEED).add(&a.frobenius());
        let c = b.mul_public(C::SEED).mul_public(C::SEED).add(&b.frobenius().frobenius()).sub(&b);
        c.add(&f.double()).add(f)
    }

    /// φ(P) = −x²·P (Scott, 2021/1130; proved for the family in 2022/352).
    fn is_in_g1(point: &Projective<G1<C>>) -> Choice {
        point.mul_public(C::SEED).mul_public(-C::SEED).equals(&point.phi())
    }

    /// ψ(Q) = x·Q, and f^p = f^x (the same papers).
    fn is_in_g2_or_gt<T: Element>(element: &T) -> Choice {
        element.mul_public(C::SEED).equals(&element.endomorphism())
    }

    /// (1 − x)·P (Wahby and Boneh, 2019/403, section 5).
    fn clear_g1_cofactor(point: &Projective<G1<C>>) -> Projective<G1<C>> {
        point.mul_public(1 - C::SEED)
    }

    /// (x² − x − 1)·Q + (x − 1)·ψ(Q) + 2·ψ²(Q) (Budroni and Pintore, 2017/419, section 4.1).
    fn clear_g2_cofactor(point: &Projective<G2<C>>) -> Projective<G2<C>> {
        let image = point.endomorphism();
        let inner = point.mul_public(C::SEED).add(&image);
        inner.mul_public(C::SEED - 1).sub(point).add(&image.endomorphism().double())
    }
}
