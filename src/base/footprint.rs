//! Footprints: exactly which bytes of an argument a call touches.

use super::{Addr, Error, Result};

/// `count` repetitions, `pitch` bytes apart.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
pub struct Repeat {
    pub count: usize,
    pub pitch: usize,
}

impl Repeat {
    pub const ONCE: Self = Self { count: 1, pitch: 0 };
}

/// A run of contiguous bytes, repeated at two levels: the columns of a matrix, then the matrices of a batch.
/// A strided vector is a run of one element, repeated at the inner level.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
pub struct Footprint {
    pub run: usize,
    pub inner: Repeat,
    pub outer: Repeat,
}

impl Footprint {
    #[inline]
    pub const fn contiguous(bytes: usize) -> Self {
        Self { run: bytes, inner: Repeat::ONCE, outer: Repeat::ONCE }
    }

    #[inline]
    pub fn is_empty(&self) -> bool {
        self.run == 0 || self.inner.count == 0 || self.outer.count == 0
    }

    /// Bytes from the first one touched to the last, or `None` if no address space holds that many.
    #[inline]
    pub fn span(&self) -> Option<usize> {
        if self.is_empty() {
            return Some(0);
        }
        let inner = (self.inner.count - 1).checked_mul(self.inner.pitch)?;
        let outer = (self.outer.count - 1).checked_mul(self.outer.pitch)?;
        self.run.checked_add(inner)?.checked_add(outer).filter(|&span| isize::try_from(span).is_ok())
    }

    /// The same items with no gaps. A level with pitch 0 repeats one item, and still does.
    pub fn packed(&self) -> Self {
        let pack = |level: Repeat, item: usize| match level.pitch {
            0 => (level, item),
            _ => (Repeat { count: level.count, pitch: item }, item.saturating_mul(level.count)),
        };
        let (inner, item) = pack(self.inner, self.run);
        Self { run: self.run, inner, outer: pack(self.outer, item).0 }
    }

    /// Bytes in the packed form.
    pub fn bytes(&self) -> usize {
        self.packed().span().unwrap_or(usize::MAX)
    }

    /// The same bytes in the same order, in as few and as long runs as possible. Unused levels are `ONCE`,
    /// the outer one first.
    pub fn simplified(&self) -> Self {
        let mut simple = Self::contiguous(if self.is_empty() { 0 } else { self.run });
        for level in [self.inner, self.outer] {
            if level.count <= 1 || level.pitch == 0 || simple.run == 0 {
                continue;
            }
            if simple.inner == Repeat::ONCE && level.pitch == simple.run {
                simple.run *= level.count;
            } else if simple.inner == Repeat::ONCE {
                simple.inner = level;
            } else if simple.inner.pitch.checked_mul(simple.inner.count) == Some(level.pitch) {
                simple.inner.count *= level.count;
            } else {
                simple.outer = level;
            }
        }
        simple
    }
}

/// What a call does with an operand. `Write` promises that every byte of the footprint is written.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Access {
    Read,
    Write,
    ReadWrite,
}

impl Access {
    pub fn reads(self) -> bool {
        self != Self::Write
    }

    pub fn writes(self) -> bool {
        self != Self::Read
    }
}

/// A pointer argument, with what the call touches behind it.
#[derive(Clone, Copy, Debug)]
pub struct Operand {
    /// The argument's name, for messages.
    pub name: &'static str,
    /// The lowest address touched.
    pub addr: Addr,
    pub footprint: Footprint,
    pub access: Access,
}

impl Operand {
    /// A contiguous array of `len` items of `size` bytes, aligned to that size (a power of two).
    #[inline]
    pub fn array(name: &'static str, addr: Addr, len: usize, size: usize, access: Access) -> Result<Self> {
        let footprint = Footprint::contiguous(len.saturating_mul(size));
        Self { name, addr, footprint, access }.checked(size)
    }

    /// Refuses an operand that is null, not a multiple of `align` (a power of two) or larger than the address
    /// space. An empty operand is always accepted.
    #[inline]
    pub fn checked(self, align: usize) -> Result<Self> {
        if self.footprint.is_empty() {
            Ok(self)
        } else if self.addr.is_null() {
            Err(Error::null(self.name))
        } else if self.addr.0 & (align - 1) != 0 {
            Err(Error::argument(self.name, format_args!("is {}, which is not aligned to {align} bytes", self.addr)))
        } else if self.footprint.span().and_then(|span| self.addr.0.checked_add(span)).is_none() {
            Err(Error::argument(self.name, "would span more bytes than the address space holds"))
        } else {
            Ok(self)
        }
    }
}
