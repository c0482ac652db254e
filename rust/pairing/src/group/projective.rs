use super::{Affine, Coordinates, Element, Group, Lattice};
use core::ops::Range;
use millerloop_field::in_place::overwrite;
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
const MIN_JACOBIAN_RUN: usize = 3;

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

    pub fn add_affine(&self, other: &Affine<G>) -> Self {
        let mut sum = *self;
        sum.add_affine_assign(other);
        sum
    }

    /// Algorithm 8 of the paper, extended to an `other` that is the identity.
    #[inline(never)]
    pub fn add_affine_assign(&mut self, other: &Affine<G>) {
        let before = *self;
        let (xx, yy) = (self.x.mul_wide(&other.x), self.y.mul_wide(&other.y));
        let xy = G::Base::reduce(&cross_term([&self.x, &self.y], [&other.x, &other.y], [&xx, &yy]));
        let [xx, yy] = &G::Base::reduce_both(&xx, &yy);
        let [xz, yz] = &G::Base::reduce_both(&other.x.mul_wide(&self.z), &other.y.mul_wide(&self.z));
        self.finish_addition([xx, yy, &before.z], [&xy, &xz.add(&before.x), &yz.add(&before.y)]);
        let is_identity = other.is_identity();
        (0..3).for_each(|i| self.coordinate_mut(i).assign_if(before.coordinate(i), is_identity));
    }

    /// Becomes the sum, from the products of like coordinates and the cross terms (xy = X1·Y2 + X2·Y1).
    #[inline(never)]
    fn finish_addition(&mut self, [xx, yy, zz]: [&G::Base; 3], [xy, xz, yz]: [&G::Base; 3]) {
        let (zz_3b, xz_3b, xx_3) = (G::mul_by_3b(zz), G::mul_by_3b(xz), xx.scale(3));
        let (plus, minus) = (yy.add(&zz_3b), yy.sub(&zz_3b));
        let x = yz.neg().mul_plus(&xz_3b, &xy.mul_wide(&minus));
        let y = xz_3b.mul_plus(&xx_3, &plus.mul_wide(&minus));
        let z = xy.mul_plus(&xx_3, &yz.mul_wide(&plus));
        G::Base::assign_both([&mut self.x, &mut self.y], &x, &y);
        self.z.assign_reduced(&z);
    }

    /// Doubles, given Y², 3b·Z² and Y·Z, which the tangent line needs too (2013/722, section 4.3).
    #[inline(never)]
    pub(crate) fn double_with(&mut self, yy: &G::Base, zz_3b: &G::Base, yz: &G::Base) {
        let y = yy.combine(1, zz_3b, 3).square_wide().combine::<1, -12>(&zz_3b.square_wide());
        let xy = self.x.double().mul_wide(&self.y);
        G::Base::assign_both([&mut self.x, &mut self.z], &xy, &yy.scale(8).mul_wide(yz));
        let x = self.x.mul_wide(&yy.sub(&zz_3b.scale(3)));
        G::Base::assign_both([&mut self.x, &mut self.y], &x, &y);
    }

    /// Doubles in Jacobian coordinates, with six reductions a step where a lone doubling has seven.
    ///
    /// With T = X³, B = Y² and D = 3T − 2B, a step gives X·(3D − 2B), 4B² − 3D² and 2Y·Z. With
    /// B = Y²·Z, the same step leads from projective coordinates to Jacobian ones.
    #[inline(never)]
    fn double_in_jacobian(&mut self, count: usize) {
        let is_identity = self.is_identity();
        let [xx, yz] = &G::Base::reduce_both(&self.x.square_wide(), &self.y.mul_wide(&self.z));
        let yyz = yz.mul_wide(&self.y);
        let [b, d] = &mut G::Base::reduce_both(&yyz, &xx.mul_wide(&self.x).combine::<3, -2>(&yyz));
        // The identity would become (0, 0, 0). Any other B keeps it at (0, Y, 0).
        b.assign_if(&self.y, is_identity);
        overwrite(&mut self.z, || yz.double());

        for step in 0..count {
            if step > 0 {
                let (xx, yy) = (self.x.square_wide(), self.y.square_wide());
                G::Base::assign_both([d, b], &xx, &yy);
                let (cube, z) = (d.mul_wide(&self.x), self.y.double().mul_wide(&self.z));
                G::Base::assign_both([d, &mut self.z], &cube.combine::<3, -2>(&yy), &z);
            }
            let x = self.x.mul_wide(&d.scale(3).sub(&b.double()));
            let y = b.square_wide().combine::<4, -3>(&d.square_wide());
            G::Base::assign_both([&mut self.x, &mut self.y], &x, &y);
        }

        let (x, zz) = (self.x.mul_wide(&self.z), self.z.square_wide());
        G::Base::assign_both([&mut self.x, d], &x, &zz);
        self.z.assign_reduced(&self.z.mul_wide(d));
    }
}

/// Karatsuba's middle term, a0·b1 + a1·b0, from the products a0·b0 and a1·b1.
#[inline(never)]
fn cross_term<F: Ring>(a: [&F; 2], b: [&F; 2], products: [&F::Wide; 2]) -> F::Wide {
    a[0].add(a[1]).mul_wide(&b[0].add(b[1])).less_both(products[0], products[1])
}

impl<G: Group> Coordinates for Projective<G> {
    type Field = G::Base;

    const COUNT: usize = 3;
    const NEGATED: Range<usize> = 1..2;
    const SCALED: Range<usize> = 0..G::Base::DEGREE;

    fn coordinate(&self, index: usize) -> &G::Base {
        [&self.x, &self.y, &self.z][index]
    }

    fn coordinate_mut(&mut self, index: usize) -> &mut G::Base {
        match index {
            0 => &mut self.x,
            1 => &mut self.y,
            _ => &mut self.z,
        }
    }
}

impl<G: Group> Element for Projective<G> {
    const IDENTITY: Self = Self { x: G::Base::ZERO, y: G::Base::ONE, z: G::Base::ZERO };
    const LATTICE: Lattice = G::LATTICE;

    /// Algorithm 7 of the paper.
    #[inline(never)]
    fn add_assign(&mut self, other: &Self) {
        let (xx, yy, zz) = (self.x.mul_wide(&other.x), self.y.mul_wide(&other.y), self.z.mul_wide(&other.z));
        let xy = cross_term([&self.x, &self.y], [&other.x, &other.y], [&xx, &yy]);
        let xz = cross_term([&self.x, &self.z], [&other.x, &other.z], [&xx, &zz]);
        let yz = cross_term([&self.y, &self.z], [&other.y, &other.z], [&yy, &zz]);
        let [xx, yy] = &G::Base::reduce_both(&xx, &yy);
        let [zz, xz] = &G::Base::reduce_both(&zz, &xz);
        let [xy, yz] = &G::Base::reduce_both(&xy, &yz);
        self.finish_addition([xx, yy, zz], [xy, xz, yz]);
    }

    #[inline(never)]
    fn double_assign(&mut self, count: usize) {
        if count >= MIN_JACOBIAN_RUN {
            return self.double_in_jacobian(count);
        }
        for _ in 0..count {
            let [yy, zz] = &G::Base::reduce_both(&self.y.square_wide(), &self.z.square_wide());
            self.double_with(yy, &G::mul_by_3b(zz), &self.y.mul(&self.z));
        }
    }

    #[inline(never)]
    fn neg(&self) -> Self {
        Self { x: self.x, y: self.y.neg(), z: self.z }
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
}
