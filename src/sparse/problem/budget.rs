//! The memory that a plan may keep.

/// The bytes that are left.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Budget(pub usize);

impl Budget {
    pub const UNLIMITED: Self = Self(usize::MAX);

    pub fn has(self, bytes: usize) -> bool {
        bytes <= self.0
    }

    /// Takes so many bytes, and returns true, if it has them.
    pub fn take(&mut self, bytes: usize) -> bool {
        let has_them = self.has(bytes);
        if has_them {
            self.0 -= bytes;
        }
        has_them
    }
}
