//! Karatsuba's product of two sums of three terms.

use crate::Wide;

/// Binds a pattern to the six products: those of like terms, and then those of the sums that leave
/// out term 0, 1 or 2. A function would copy them on return.
#[macro_export]
macro_rules! let_six_products {
    ($products:pat = $a:expr, $b:expr) => {
        let (a, b) = ($a, $b);
        let [v0, v1] = &$crate::Ring::mul_both([a[0], b[0]], [a[1], b[1]]);
        let [v2, s0] = &$crate::Ring::mul_both([a[2], b[2]], [&a[1].add(a[2]), &b[1].add(b[2])]);
        let [s1, s2] = &$crate::Ring::mul_both([&a[0].add(a[2]), &b[0].add(b[2])], [&a[0].add(a[1]), &b[0].add(b[1])]);
        let $products = [v0, v1, v2, s0, s1, s2];
    };
}

/// The coefficients of a product modulo v³ − ξ, from those six:
///
/// ```text
/// c0 = v0 + ξ·(s0 − v1 − v2)      c1 = (s2 − v0 − v1) + ξ·v2      c2 = (s1 − v0 − v2) + v1
/// ```
#[inline(always)]
pub fn cubic_terms<W: Wide>([v0, v1, v2, s0, s1, s2]: [&W; 6], plus_xi_times: impl Fn(&W, &W) -> W) -> [W; 3] {
    [plus_xi_times(v0, &s0.less_both(v1, v2)), plus_xi_times(&s2.less_both(v0, v1), v2), s1.less_both(v0, v2).plus(v1)]
}
