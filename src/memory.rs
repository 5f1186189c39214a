//! How much memory there is to use.

use sysinfo::System;

/// The free memory in bytes, within any limit that a container sets.
pub(crate) fn free() -> Option<u64> {
    let mut system = System::new();
    system.refresh_memory();
    let allowed = system
        .cgroup_limits()
        .map_or(u64::MAX, |limits| limits.total_memory.saturating_sub(limits.rss));
    Some(system.available_memory().min(allowed)).filter(|&free| free > 0)
}

/// Grundy values may fill most of the free memory. The rest is for working them out, and for other programs.
pub(crate) fn for_values() -> Option<u64> {
    free().map(|free| free / 8 * 7)
}

/// Makes the allocator reuse the memory of one picture for the next, which saves a tenth of printing's time.
///
/// glibc gives a large block back to the system when it is freed, and each of its pages must then be faulted
/// in again. It stops doing so for blocks that are smaller than one that it has already seen freed.
pub(crate) fn reuse_large_blocks() {
    drop(std::hint::black_box(Vec::<u8>::with_capacity(16 << 20)));
}
