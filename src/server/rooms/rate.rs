//! How often something may be done.

use std::collections::HashMap;
use std::net::{IpAddr, Ipv4Addr, Ipv6Addr};
use std::sync::Mutex;
use std::time::{Duration, Instant};

use crate::lock::locked;

/// Past this many addresses, all further ones share one allowance.
const MOST_ADDRESSES: usize = 10_000;

/// A limit on how often something is done: `burst` times at once, and after that once in each `interval`.
#[derive(Clone, Copy)]
pub(super) struct Rate {
    pub(super) burst: u32,
    pub(super) interval: Duration,
}

/// What one sender has used of a rate, as the time by which it will all be forgiven.
#[derive(Clone, Copy)]
pub(super) struct Usage(Instant);

impl Usage {
    pub(super) fn none() -> Self {
        Self(Instant::now())
    }

    fn has_room(self, rate: Rate) -> bool {
        self.0.saturating_duration_since(Instant::now()) <= rate.interval * (rate.burst - 1)
    }

    /// Counts one more, if the rate allows it.
    pub(super) fn take(&mut self, rate: Rate) -> bool {
        let has_room = self.has_room(rate);
        if has_room {
            self.0 = self.0.max(Instant::now()) + rate.interval;
        }
        has_room
    }
}

/// A rate for each address.
pub(super) struct ByAddress {
    rate: Rate,
    usages: Mutex<HashMap<IpAddr, Usage>>,
}

impl ByAddress {
    pub(super) fn new(rate: Rate) -> Self {
        Self { rate, usages: Mutex::default() }
    }

    pub(super) fn has_room(&self, address: IpAddr) -> bool {
        self.with_usage(address, |usage| usage.has_room(self.rate))
    }

    pub(super) fn take(&self, address: IpAddr) -> bool {
        self.with_usage(address, |usage| usage.take(self.rate))
    }

    fn with_usage(&self, address: IpAddr, work: impl FnOnce(&mut Usage) -> bool) -> bool {
        let mut usages = locked(&self.usages);
        let mut sender = sender_at(address);
        if usages.len() >= MOST_ADDRESSES && !usages.contains_key(&sender) {
            let now = Instant::now();
            usages.retain(|_, usage| usage.0 > now);
            if usages.len() >= MOST_ADDRESSES {
                sender = Ipv4Addr::UNSPECIFIED.into();
            }
        }
        work(usages.entry(sender).or_insert_with(Usage::none))
    }
}

/// The address that a sender's limits are counted under. In IPv6 one household has all the
/// addresses that share their first half.
pub(super) fn sender_at(address: IpAddr) -> IpAddr {
    match address.to_canonical() {
        IpAddr::V6(address) => Ipv6Addr::from_bits(address.to_bits() >> 64 << 64).into(),
        address => address,
    }
}
