//! A cache for values that are slow to make, within a bound on memory.

use std::hash::Hash;
use std::sync::{Mutex, PoisonError};

use lru::LruCache;

/// A cache that threads may share. Past `MOST_BYTES`, it drops the values that were used longest ago.
pub(crate) struct Cache<K, V, const MOST_BYTES: usize>(Mutex<Kept<K, V>>);

struct Kept<K, V> {
    /// Each value with its size in bytes.
    values: LruCache<K, (V, usize)>,
    bytes: usize,
}

impl<K: Hash + Eq, V, const MOST_BYTES: usize> Default for Cache<K, V, MOST_BYTES> {
    fn default() -> Self {
        Self(Mutex::new(Kept { values: LruCache::unbounded(), bytes: 0 }))
    }
}

impl<K: Hash + Eq, V: Clone, const MOST_BYTES: usize> Cache<K, V, MOST_BYTES> {
    pub(crate) fn get(&self, key: &K) -> Option<V> {
        let mut kept = self.0.lock().unwrap_or_else(PoisonError::into_inner);
        kept.values.get(key).map(|(value, _)| value.clone())
    }

    pub(crate) fn put(&self, key: K, value: V, bytes: usize) {
        let mut kept = self.0.lock().unwrap_or_else(PoisonError::into_inner);
        kept.bytes += bytes;
        if let Some((_, replaced)) = kept.values.put(key, (value, bytes)) {
            kept.bytes -= replaced;
        }
        while kept.bytes > MOST_BYTES
            && let Some((_, (_, freed))) = kept.values.pop_lru()
        {
            kept.bytes -= freed;
        }
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn what_was_used_longest_ago_goes_first() {
        let cache = Cache::<char, u8, 10>::default();
        cache.put('a', 1, 4);
        cache.put('b', 2, 4);
        cache.put('a', 1, 4);
        cache.put('c', 3, 4);
        assert_eq!(['a', 'b', 'c'].map(|key| cache.get(&key)), [Some(1), None, Some(3)]);
    }
}
