//! The nim product.

use std::sync::LazyLock;

static OF_BYTES: LazyLock<Vec<u8>> = LazyLock::new(|| {
    let of_bits = |left: u64, right: u64| left & right;
    (0..1 << 16).map(|pair| by_halves(pair >> 8, pair & 0xff, 8, (1, &of_bits)) as u8).collect()
});

/// The product under which the numbers, with XOR as their sum, form a field. It gives the value of a coin in the
/// product of two coin-turning games.
///
/// ```
/// assert_eq!([(2, 2), (2, 3), (8, 8)].map(|(a, b)| parlour_nim::nim_product(a, b)), [3, 1, 13]);
/// ```
pub fn nim_product(left: u64, right: u64) -> u64 {
    let of_bytes = |left: u64, right: u64| u64::from(OF_BYTES[(left << 8 | right) as usize]);
    by_halves(left, right, u64::BITS, (8, &of_bytes))
}

/// The product of two numbers of so many `bits`, from the products of narrower ones that are `known`.
///
/// The number `F` that parts the halves is a Fermat power. Its product with a smaller number is the usual one, and
/// its square is `F + F / 2`.
fn by_halves(left: u64, right: u64, bits: u32, known: (u32, &impl Fn(u64, u64) -> u64)) -> u64 {
    if bits == known.0 {
        return known.1(left, right);
    }
    let half = bits / 2;
    let times = |left: u64, right: u64| by_halves(left, right, half, known);
    let [(left_high, left_low), (right_high, right_low)] =
        [left, right].map(|number| (number >> half, number & ((1 << half) - 1)));
    let lows = times(left_low, right_low);
    let upper = times(left_high ^ left_low, right_high ^ right_low) ^ lows;
    upper << half | lows ^ times(times(left_high, right_high), 1 << (half - 1))
}
