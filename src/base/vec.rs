//! Allocation whose size the caller's input decides. It fails with an error where `Vec` would abort the host.

use super::Result;

/// An empty vector with room for `capacity` items.
pub fn try_vec<T>(capacity: usize) -> Result<Vec<T>> {
    let mut items = Vec::new();
    items.try_reserve_exact(capacity)?;
    Ok(items)
}

/// `len` copies of `value`.
pub fn try_filled<T: Clone>(value: T, len: usize) -> Result<Vec<T>> {
    let mut items = try_vec(len)?;
    items.resize(len, value);
    Ok(items)
}
