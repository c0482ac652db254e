//! One test, as the tally is global.

use millerloop_field::{Additive, Backend, Field, PrimeField, Ring};
use millerloop_lab::counting::{Counting, Counts, Measured, measure};
use millerloop_pairing::curves::bn254::{BaseModulus, Tower};
use millerloop_pairing::tower::Fp2;

type Fp = <Counting as Backend<4>>::Field<BaseModulus>;

#[test]
fn each_kernel_is_counted_once_and_computes() {
    let (three, five) = (Fp::from_u64(3), Fp::from_u64(5));
    let z = Fp2::<Fp, Tower>::new(&three, &five);
    let Measured { result, counts } = measure(|| three.add(&five).scale(7).to_words());
    assert_eq!((result, counts), ([56, 0, 0, 0], Counts([0; 7])));
    let Measured { result, counts } = measure(|| three.mul(&five).to_words());
    assert_eq!((result, counts), ([15, 0, 0, 0], Counts([1, 0, 0, 0, 1, 0, 0])));
    assert_eq!(measure(|| z.mul_by_prime(&five)).counts, Counts([0, 1, 0, 0, 0, 1, 0]));
    let Measured { result, counts } = measure(|| z.square().coefficient(1).to_words());
    assert_eq!((result, counts), ([30, 0, 0, 0], Counts([0, 0, 0, 1, 0, 1, 0])));
    assert_eq!(measure(|| three.invert_vartime()).counts, Counts([0, 0, 0, 0, 0, 0, 1]));

    let lazy = measure(|| Ring::sum_of_products(&z, &z, &z, &z)).counts;
    assert_eq!(lazy, Counts([0, 0, 2, 0, 0, 1, 0]));
    assert_eq!((lazy.multiplications(), lazy.reductions(), lazy.eager_reductions()), (6, 2, 4));
}
