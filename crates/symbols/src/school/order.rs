//! The order in which a topic's values are taken.

/// The numbers below `count`, in such an order that the first few, however many, are spread over the
/// whole range.
pub(super) fn spread(count: u32) -> impl Iterator<Item = u32> {
    let has_no_common_factor = |step: &u32| {
        (2..=*step).all(|factor| !step.is_multiple_of(factor) || !count.is_multiple_of(factor))
    };
    // Steps of the golden section leave the most even gaps.
    let step =
        (count * 618 / 1000..).find(|step| *step > 0 && has_no_common_factor(step)).unwrap_or(1);
    (0..count).map(move |index| index * step % count)
}
