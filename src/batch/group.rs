//! Validated groups, as locating and staging see them. Every matrix is described in column-major order.

use invar_base::{Access, Addr, Footprint, Operand, Repeat, Result, Scalar, Triangle};

/// Where the matrices of one operand of a group are.
// If the tags were 0 and 1, LLVM would treat one as a bit. It has then copied a tag and its address bit by bit, which made a
// small call a fifth slower.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
#[repr(usize)]
pub enum Matrices {
    /// Matrix `i` starts `i * stride` elements after `base`.
    Strided { base: Addr, stride: usize } = 1,
    /// The address of an array with one pointer for each matrix.
    Table(Addr) = 2,
}

impl Matrices {
    /// Those after the first `entries`, where an element has `size` bytes.
    #[inline]
    pub fn skip(self, entries: usize, size: usize) -> Self {
        let entry_bytes = match self {
            Self::Strided { stride, .. } => stride.wrapping_mul(size),
            Self::Table(_) => size_of::<Addr>(),
        };
        self.starting_at(self.start().plus(entries.wrapping_mul(entry_bytes)))
    }

    /// The address of the first matrix, or of the first pointer.
    #[inline]
    pub fn start(self) -> Addr {
        let (Self::Strided { base: start, .. } | Self::Table(start)) = self;
        start
    }

    #[inline]
    pub fn starting_at(self, start: Addr) -> Self {
        match self {
            Self::Strided { stride, .. } => Self::Strided { base: start, stride },
            Self::Table(_) => Self::Table(start),
        }
    }
}

/// What the groups of a call share about one operand: the caller's argument, and its elements.
#[derive(Clone, Copy, Debug)]
pub struct Source {
    pub(crate) name: &'static str,
    /// The table, or else the first entry's elements.
    pub(crate) addr: Addr,
    pub(crate) is_table: bool,
    pub(crate) element_bytes: u8,
    pub(crate) element_alignment: u8,
}

impl Source {
    /// Fills the place of an operand that a routine does not have, beside [`BatchOperand::ABSENT`].
    pub const ABSENT: Self =
        Self { name: "", addr: Addr::NULL, is_table: false, element_bytes: 1, element_alignment: 1 };

    #[inline(always)]
    pub(crate) fn size(&self) -> usize {
        self.element_bytes.into()
    }

    /// What kernels need of every matrix's address.
    #[inline(always)]
    pub(crate) fn alignment(&self) -> usize {
        self.element_alignment.into()
    }

    /// What `count` matrices of `operand` touch, if they are `stride` elements apart.
    #[inline(always)]
    pub(crate) fn footprint(&self, operand: &BatchOperand, count: usize, stride: usize) -> Footprint {
        let bytes = |elements: usize| elements.saturating_mul(self.size());
        let inner = Repeat { count: operand.columns, pitch: bytes(operand.ld) };
        Footprint { run: bytes(operand.rows), inner, outer: Repeat { count, pitch: bytes(stride) } }
    }

    /// The bytes from the start of one matrix to its end.
    #[inline]
    pub(crate) fn span(&self, operand: &BatchOperand) -> usize {
        self.footprint(operand, 1, 0).span().unwrap_or(usize::MAX)
    }

    /// Such matrices, of which the first is at `addr`. It refuses a null address, but does not check the alignment.
    #[inline(always)]
    pub(crate) fn matrices(&self, operand: &BatchOperand, addr: Addr, count: usize, stride: usize) -> Result<Operand> {
        let footprint = self.footprint(operand, count, stride);
        Operand { name: self.name, addr, footprint, access: operand.access }.checked(1)
    }
}

/// One operand of a group: a matrix for each entry, as it is stored. A vector is one row, whose `ld` is the size of its
/// increment.
#[derive(Clone, Copy, Debug)]
pub struct BatchOperand {
    pub matrices: Matrices,
    pub rows: usize,
    pub columns: usize,
    pub ld: usize,
    pub access: Access,
    /// The only part that is written, if not all is.
    pub triangle: Option<Triangle>,
}

impl BatchOperand {
    pub const ABSENT: Self = Self {
        matrices: Matrices::Strided { base: Addr::NULL, stride: 0 },
        rows: 0,
        columns: 0,
        ld: 1,
        access: Access::Read,
        triangle: None,
    };

    /// An empty operand is never touched, and its address may be null.
    #[inline]
    pub fn is_empty(&self) -> bool {
        self.rows == 0 || self.columns == 0
    }
}

/// A family's description of one group of work on `N` operands.
///
/// # Safety
/// The family's kernels touch no memory of the caller's beyond the `count` entries of `operands`, also after
/// `set_count` and `relocate`.
pub unsafe trait Group<const N: usize>: Copy + Send {
    fn count(&self) -> usize;
    /// A group without work is dropped after its validation.
    fn has_work(&self) -> bool;
    fn set_count(&mut self, count: usize);
    fn operands(&self) -> [BatchOperand; N];
    /// Those that may stand in for a [`LateScalar`](crate::LateScalar).
    fn scalars(&self) -> [Scalar; 2] {
        [Scalar::ZERO; 2]
    }
    /// Says where operand `index` now is.
    fn relocate(&mut self, index: usize, matrices: Matrices, ld: usize);
}
