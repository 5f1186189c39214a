//! Lasker's Nim, in which a heap may be split in the place of taking from it. By Sprague's formula
//! a heap's value is its size, except that 4k + 3 and 4k + 4 change places.

use itertools::Itertools;

use crate::code::Cut;

/// A heap's value. The formula is its own inverse, so it also gives the heap that has a value. It is
/// `None` for the heap `u64::MAX`, whose value would take 65 bits.
pub(super) fn value(heap: u64) -> Option<u64> {
    match heap % 4 {
        3 => heap.checked_add(1),
        0 => Some(heap.saturating_sub(1)),
        _ => Some(heap),
    }
}

/// The cuts that take a heap to the `wanted` value, in order.
pub(super) fn cuts_reaching(heap: u64, wanted: u64) -> impl Iterator<Item = Cut> {
    let taking = value(wanted).filter(|&rest| rest < heap).map(|rest| Cut::taking(heap - rest));
    // The parts' values add up to within 2 of the heap, and their last two bits say to what.
    let sums = (-2..=2).filter_map(move |excess| u128::from(heap).checked_add_signed(excess));
    let streams = sums.cartesian_product(0..4).map(move |(sum, last_bits)| {
        let parts = values_with(sum, wanted, last_bits)
            .map(move |first| (value(first), value(first ^ wanted)));
        // Only the value 0 breaks the pattern of the last two bits, so its pairs are passed over.
        let parts = parts.filter(|&(first, second)| first != Some(0) && second != Some(0));
        parts.map_while(move |(first, second)| {
            let (first, second) = (first?, second?);
            (first <= second && first.checked_add(second) == Some(heap)).then_some(first)
        })
    });
    streams.kmerge().map(|part| Cut::splitting(0, part)).chain(taking)
}

/// The numbers `a` with these last two bits for which `a + (a ^ xor)` is `sum`, least first. Both
/// have the bits that carry, and `a` has any of those in which they differ.
fn values_with(sum: u128, xor: u64, last_bits: u64) -> impl Iterator<Item = u64> {
    let carried = sum.checked_sub(xor.into()).filter(|excess| excess % 2 == 0);
    let shared = carried.and_then(|excess| u64::try_from(excess / 2).ok());
    let shared = shared.filter(|&shared| shared & xor == 0 && last_bits & !xor == 0);
    let free = xor & !3;
    let subsets = std::iter::successors(Some(0), move |&subset: &u64| {
        Some(subset.wrapping_sub(free) & free).filter(|&next| next != 0)
    });
    subsets.map_while(move |subset| Some(shared? | subset | last_bits))
}
