//! How much memory there is to use.

use parlour_nim::Values;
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

/// Lets Grundy values fill most of the free memory. The rest is for working them out, and for other
/// programs.
pub(crate) fn allow_for(values: &mut Values) {
    if let Some(free) = free() {
        values.allow_memory(free / 8 * 7);
    }
}
