//! Finding where a list of values repeats itself.

use bytemuck::Pod;
use memchr::memmem;

/// The length of the probe: a short suffix that is looked for first, since that is quick and mostly
/// fails.
const PROBE: usize = 2048;
/// How many occurrences of the probe are compared in full, before the slower search that no input can
/// delay.
const PROBES_TRIED: usize = 16;

/// How far back the last `length` values last occurred.
pub(super) fn distance_to_repeat<T: Pod>(values: &[T], length: usize) -> Option<usize> {
    let (bytes, size): (&[u8], _) = (bytemuck::cast_slice(values), size_of::<T>());
    let suffix = &bytes[bytes.len() - length * size..];
    let probe = &suffix[suffix.len().saturating_sub(PROBE * size)..];
    let before_probe = suffix.len() - probe.len();
    // A repeat lies within this, which shrinks from its end as places are ruled out.
    let mut earlier = &bytes[..bytes.len().checked_sub(size)?];
    memmem::find(earlier.get(before_probe..)?, probe)?;
    for attempt in 0.. {
        let at = if attempt < PROBES_TRIED {
            memmem::rfind(earlier.get(before_probe..)?, probe)?
        } else {
            memmem::rfind(earlier, suffix)?
        };
        if at % size == 0 && earlier[at..].starts_with(suffix) {
            return Some(values.len() - length - at / size);
        }
        earlier = &earlier[..at + suffix.len() - 1];
    }
    None
}

/// The first place from which every value is that of one period later.
pub(super) fn start_of_period<T: PartialEq>(values: &[T], period: usize) -> usize {
    let (earlier, later) = (&values[..values.len() - period], &values[period..]);
    let mut start = earlier.len();
    while start >= PROBE && earlier[start - PROBE..start] == later[start - PROBE..start] {
        start -= PROBE;
    }
    while start > 0 && earlier[start - 1] == later[start - 1] {
        start -= 1;
    }
    start
}
