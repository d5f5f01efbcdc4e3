//! Footprints: exactly which bytes of an argument a call touches.

use super::{Addr, Error, Result};
use std::ops::Range;

/// `count` repetitions, `pitch` bytes apart.
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord)]
pub struct Repeat {
    pub count: usize,
    pub pitch: usize,
}

impl Repeat {
    pub const ONCE: Self = Self { count: 1, pitch: 0 };
}

/// A run of contiguous bytes, repeated at two levels: the columns of a matrix, then the matrices of a batch.
/// A strided vector is a run of one element, repeated at the inner level.
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord)]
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

    /// The bytes `range` of the packed form, as blocks of whole runs and parts of one run. `self` is simplified.
    pub fn blocks(&self, range: Range<usize>) -> impl Iterator<Item = RunBlock> {
        let Self { run, inner, outer } = *self;
        let mut packed = range.start;
        std::iter::from_fn(move || {
            let left = range.end.checked_sub(packed).filter(|&left| left > 0)?;
            let (index, within) = (packed / run, packed % run);
            let (slab, row) = (index / inner.count, index % inner.count);
            let (width, rows) = match within {
                0 if left >= run => (run, (left / run).min(inner.count - row)),
                _ => (left.min(run - within), 1),
            };
            let block = RunBlock { offset: slab * outer.pitch + row * inner.pitch + within, packed, width, rows };
            packed += width * rows;
            Some(block)
        })
    }
}

/// `rows` runs of `width` bytes. They start at `offset` in the footprint, one inner pitch apart, and at `packed` in
/// its packed form.
#[derive(Clone, Copy, Debug)]
pub struct RunBlock {
    pub offset: usize,
    pub packed: usize,
    pub width: usize,
    pub rows: usize,
}

/// Half of a matrix, with the diagonal. Staging takes the matrix to be square, and stored by columns.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Triangle {
    Upper,
    Lower,
}

impl Triangle {
    /// The same elements, of a matrix with this layout that is taken to be stored by columns.
    pub fn by_columns(self, row_major: bool) -> Self {
        if (self == Self::Upper) != row_major { Self::Upper } else { Self::Lower }
    }

    /// Its rows in one column of a matrix with `side` of them.
    #[inline]
    pub fn rows(self, column: usize, side: usize) -> Range<usize> {
        if self == Self::Upper { 0..column + 1 } else { column..side }
    }

    /// Like [`Footprint::blocks`], for only this triangle of each matrix in a footprint that has not been simplified.
    /// A block is one column of several matrices, so its runs are one outer pitch apart, and one matrix when packed.
    pub fn blocks(self, footprint: Footprint, range: Range<usize>) -> impl Iterator<Item = RunBlock> {
        let Footprint { run, inner, outer } = footprint;
        let (element, matrix) = (run / inner.count, run * inner.count);
        (0..inner.count).flat_map(move |column| {
            let rows = self.rows(column, inner.count);
            let (start, width) = (column * run + rows.start * element, rows.len() * element);
            let (mut next, range) = ((range.start + matrix - start - width) / matrix, range.clone());
            std::iter::from_fn(move || {
                let first = next * matrix + start;
                let part = first.max(range.start)..range.end.min(first + width);
                if part.is_empty() {
                    return None;
                }
                let offset = next * outer.pitch + column * inner.pitch + rows.start * element + part.start - first;
                let rows = if part.len() == width { (range.end - part.end) / matrix + 1 } else { 1 };
                next += rows;
                Some(RunBlock { offset, packed: part.start, width: part.len(), rows })
            })
        })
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
    /// Stands for an argument that the call does not touch.
    #[inline]
    pub const fn nothing() -> Self {
        Self { name: "", addr: Addr::NULL, footprint: Footprint::contiguous(0), access: Access::Read }
    }

    /// A contiguous array of `len` items of `size` bytes, aligned to that size (a power of two).
    #[inline]
    pub fn array(name: &'static str, addr: Addr, len: usize, size: usize, access: Access) -> Result<Self> {
        let footprint = Footprint::contiguous(len.saturating_mul(size));
        Self { name, addr, footprint, access }.checked(size)
    }

    /// Whether it starts at a multiple of `align` (a power of two), or is empty.
    #[inline]
    pub fn is_aligned(&self, align: usize) -> bool {
        self.addr.0 & (align - 1) == 0 || self.footprint.is_empty()
    }

    /// Refuses an operand that is null, not a multiple of `align` (a power of two) or larger than the address
    /// space. An empty operand is always accepted.
    #[inline]
    pub fn checked(self, align: usize) -> Result<Self> {
        if self.footprint.is_empty() {
            Ok(self)
        } else if self.addr.is_null() {
            Err(Error::null(self.name))
        } else if !self.is_aligned(align) {
            Err(Error::argument(self.name, format_args!("is {}, which is not aligned to {align} bytes", self.addr)))
        } else if self.footprint.span().and_then(|span| self.addr.0.checked_add(span)).is_none() {
            Err(Error::argument(self.name, "would span more bytes than the address space holds"))
        } else {
            Ok(self)
        }
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    /// Each byte's offset, in packed order.
    fn offsets(footprint: Footprint) -> Vec<usize> {
        let starts = |level: Repeat| {
            (0..if level.pitch == 0 { level.count.min(1) } else { level.count }).map(move |i| i * level.pitch)
        };
        let runs = starts(footprint.outer).flat_map(|slab| starts(footprint.inner).map(move |row| slab + row));
        runs.flat_map(|start| start..start + footprint.run).collect()
    }

    proptest::proptest! {
        #![proptest_config(crate::seeded(2000))]

        #[test]
        fn blocks_cover_exactly_the_footprint(
            run in 0usize..5, inner in (0usize..5, 0usize..7), outer in (0usize..5, 0usize..20), cut: usize,
        ) {
            let level = |(count, pitch)| Repeat { count, pitch };
            let footprint = Footprint { run, inner: level(inner), outer: level(outer) };
            let expected = offsets(footprint);
            assert_eq!(footprint.bytes(), expected.len());
            assert_eq!(footprint.span(), Some(expected.iter().max().map_or(0, |last| last + 1)));
            assert_eq!(offsets(footprint.packed()), (0..expected.len()).collect::<Vec<_>>());

            let simple = footprint.simplified();
            let cut = cut % (expected.len() + 1);
            let mut found = Vec::new();
            for block in simple.blocks(0..cut).chain(simple.blocks(cut..expected.len())) {
                assert_eq!(block.packed, found.len());
                for start in (0..block.rows).map(|row| block.offset + row * simple.inner.pitch) {
                    found.extend(start..start + block.width);
                }
            }
            assert_eq!(found, expected);
        }

        #[test]
        fn blocks_cover_exactly_a_triangle(
            side in 1usize..5, count in 1usize..5, padding in 0usize..3, upper: bool, cuts: [usize; 2],
        ) {
            let (triangle, pitch) = (if upper { Triangle::Upper } else { Triangle::Lower }, 3 * side + padding);
            let (inner, outer) = (Repeat { count: side, pitch }, Repeat { count, pitch: pitch * side + padding });
            let footprint = Footprint { run: 3 * side, inner, outer };
            let [start, end] = cuts.map(|cut| cut % (footprint.bytes() + 1));
            let range = start.min(end)..start.max(end);
            let mut expected: Vec<_> = offsets(footprint).into_iter().enumerate().collect();
            expected.retain(|&(packed, _)| {
                let (row, column) = (packed / 3 % side, packed / 3 / side % side);
                range.contains(&packed) && if upper { row <= column } else { row >= column }
            });

            let mut found = Vec::new();
            for block in triangle.blocks(footprint, range) {
                for row in 0..block.rows {
                    let (packed, offset) = (block.packed + row * 3 * side * side, block.offset + row * outer.pitch);
                    found.extend((packed..).zip(offset..offset + block.width));
                }
            }
            found.sort_unstable();
            assert_eq!(found, expected);
        }
    }
}
