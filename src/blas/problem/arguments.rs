//! The arguments that all batched routines share, and their checks. The strided form is one group, whose arrays
//! have one item each.

use super::{Matrices, Transpose};
use invar_base::{Addr, DataType, Error, Result, non_negative};

/// CBLAS's code. The native API shares it, and those below.
pub const COLUMN_MAJOR: i32 = 102;

/// The values of an option: consecutive codes from `first`, or else letters.
pub(super) struct Choices {
    first: i64,
    letters: &'static [u8],
    /// For messages, the codes and the letters in words.
    wanted: [&'static str; 2],
}

pub(super) const LAYOUTS: Choices =
    Choices { first: 101, letters: b"RC", wanted: ["row major (101) or column major (102)", "R or C"] };
pub(super) const TRANSPOSES: Choices =
    Choices { first: 111, letters: b"NTC", wanted: ["a transpose code (111 to 113)", "N, T or C"] };
pub(super) const PLAIN_TRANSPOSES: Choices =
    Choices { first: 111, letters: b"NT", wanted: ["111 or 112, since complex syrk does not conjugate", "N or T"] };
/// The last one conjugates without transposing.
pub(super) const COPY_TRANSPOSES: Choices =
    Choices { first: 111, letters: b"NTCR", wanted: ["a transpose code (111 to 114)", "N, T, C or R"] };
pub(super) const TRIANGLES: Choices =
    Choices { first: 121, letters: b"UL", wanted: ["upper (121) or lower (122)", "U or L"] };
pub(super) const DIAGONALS: Choices =
    Choices { first: 131, letters: b"NU", wanted: ["non-unit (131) or unit (132)", "N or U"] };
pub(super) const SIDES: Choices =
    Choices { first: 141, letters: b"LR", wanted: ["left (141) or right (142)", "L or R"] };

/// The most entries whose pointers an array can hold.
const MAX_ENTRIES: usize = isize::MAX as usize / size_of::<Addr>();

/// `to_host(name, addr, len, size)` gives an address at which the host can read that array.
pub trait ToHost: FnMut(&'static str, Addr, usize, usize) -> Result<Addr> {}
impl<F: FnMut(&'static str, Addr, usize, usize) -> Result<Addr>> ToHost for F {}

#[cold]
pub(super) fn too_small(name: &'static str, value: impl std::fmt::Display, least: usize) -> Error {
    Error::argument(name, format_args!("is {value}, but must be at least {least}"))
}

/// An integer argument with one item for each group.
#[derive(Clone, Copy)]
pub enum Integers {
    Value(i64),
    I32(Addr),
    I64(Addr),
    /// Fortran's options, one character each.
    Letters(Addr),
    Letter(u8),
}

impl Integers {
    #[inline(always)]
    pub(super) fn bring(&mut self, name: &'static str, len: usize, to_host: &mut impl ToHost) -> Result<()> {
        let (addr, size) = match self {
            Self::Value(_) | Self::Letter(_) => return Ok(()),
            Self::I32(addr) => (addr, 4),
            Self::I64(addr) => (addr, 8),
            Self::Letters(addr) => (addr, 1),
        };
        *addr = to_host(name, *addr, len, size)?;
        Ok(())
    }

    /// # Safety
    /// Here and below, the host can read item `index`.
    #[inline(always)]
    pub(super) unsafe fn get(self, index: usize) -> i64 {
        // SAFETY: the caller vouches for the item.
        unsafe {
            match self {
                Self::Value(value) => value,
                Self::Letter(letter) => letter.into(),
                Self::I32(addr) => addr.as_ptr::<i32>().add(index).read_unaligned().into(),
                Self::I64(addr) => addr.as_ptr::<i64>().add(index).read_unaligned(),
                Self::Letters(addr) => addr.as_ptr::<u8>().add(index).read().into(),
            }
        }
    }

    #[inline(always)]
    pub(super) unsafe fn size(self, name: &'static str, index: usize) -> Result<usize> {
        // SAFETY: as for `get`.
        non_negative(name, unsafe { self.get(index) })
    }

    /// The position of an option among its choices.
    #[inline(always)]
    pub(super) unsafe fn option(self, name: &'static str, index: usize, choices: &Choices) -> Result<usize> {
        // SAFETY: as for `get`.
        let value = unsafe { self.get(index) };
        if let Self::Letters(_) | Self::Letter(_) = self {
            let letter = (value as u8).to_ascii_uppercase();
            return choices.letters.iter().position(|&choice| choice == letter).ok_or_else(|| {
                let (letter, wanted) = (letter.escape_ascii(), choices.wanted[1]);
                Error::argument(name, format_args!("is '{letter}', but must be {wanted}"))
            });
        }
        match value.wrapping_sub(choices.first) as usize {
            position if position < choices.letters.len() => Ok(position),
            _ => Err(Error::argument(name, format_args!("is {value}, but must be {}", choices.wanted[0]))),
        }
    }

    #[inline(always)]
    pub(super) unsafe fn is_row_major(self) -> Result<bool> {
        // SAFETY: as for `get`.
        Ok(unsafe { self.option("layout", 0, &LAYOUTS) }? == 0)
    }

    #[inline(always)]
    pub(super) unsafe fn transpose(self, name: &'static str, index: usize, dtype: DataType) -> Result<Transpose> {
        // SAFETY: as for `get`.
        Ok(match unsafe { self.option(name, index, &TRANSPOSES) }? {
            0 => Transpose::None,
            2 if dtype.is_complex() => Transpose::Conjugate,
            _ => Transpose::Transpose,
        })
    }

    /// The leading dimension of a matrix that is stored with these rows and columns.
    #[inline(always)]
    pub(super) unsafe fn leading(
        self,
        name: &'static str,
        index: usize,
        stored: (usize, usize),
        dtype: DataType,
    ) -> Result<usize> {
        // SAFETY: as for `get`.
        let value = unsafe { self.get(index) };
        let least = stored.0.max(1);
        let Some(ld) = usize::try_from(value).ok().filter(|&ld| ld >= least) else {
            return Err(too_small(name, value, least));
        };
        if stored.0 > 0 && ld.saturating_mul(stored.1).saturating_mul(dtype.size()) > isize::MAX as usize {
            return Err(Error::argument(
                name,
                format_args!("is {value}, which makes a matrix larger than the address space"),
            ));
        }
        Ok(ld)
    }
}

/// How a routine with `N` operands is given its batch.
#[derive(Clone, Copy)]
pub enum Form<const N: usize> {
    /// Each operand is an array with a pointer for each entry of each group.
    Groups { group_count: Integers, group_size: Integers },
    Strided {
        batch_size: Integers,
        strides: [Integers; N],
        /// Whether an output's stride must clear a whole matrix, as oneMKL demands. Otherwise the matrices may
        /// interleave, and only their elements must not coincide.
        whole_matrices: bool,
    },
}

impl<const N: usize> Form<N> {
    /// # Safety
    /// `to_host` returns addresses that the host can read, or fails.
    #[inline(always)]
    pub(super) unsafe fn group_count(&self, to_host: &mut impl ToHost) -> Result<usize> {
        let Self::Groups { mut group_count, .. } = *self else { return Ok(1) };
        group_count.bring("group_count", 1, to_host)?;
        // SAFETY: it was just brought to the host.
        unsafe { group_count.size("group_count", 0) }
    }

    #[inline(always)]
    pub(super) fn bring(&mut self, names: [&'static str; N], len: usize, to_host: &mut impl ToHost) -> Result<()> {
        match self {
            Self::Groups { group_size, .. } => group_size.bring("group_size", len, to_host),
            Self::Strided { batch_size, strides, .. } => {
                for operand in 0..N {
                    strides[operand].bring(names[operand], 1, to_host)?;
                }
                batch_size.bring("batch_size", 1, to_host)
            }
        }
    }

    /// The entries of group `index`, which follows `entries` others.
    ///
    /// # Safety
    /// Here and below, the form has been brought to the host.
    #[inline(always)]
    pub(super) unsafe fn count(&self, index: usize, entries: usize) -> Result<usize> {
        let (name, sizes) = match *self {
            Self::Groups { group_size, .. } => ("group_size", group_size),
            Self::Strided { batch_size, .. } => ("batch_size", batch_size),
        };
        // SAFETY: the caller vouches for the form.
        let count = unsafe { sizes.size(name, index) }?;
        if count > MAX_ENTRIES - entries {
            return Err(Error::argument(name, format_args!("is {count}, which makes more than {MAX_ENTRIES} entries")));
        }
        Ok(count)
    }

    /// Where a group's matrices of the operand `addr` are. `names` are those of the strides.
    #[inline(always)]
    pub(super) unsafe fn input(
        &self,
        operand: usize,
        names: [&'static str; N],
        addr: Addr,
        entries: usize,
    ) -> Result<Matrices> {
        Ok(match self {
            Self::Groups { .. } => Matrices::Table(addr.plus(entries * size_of::<Addr>())),
            Self::Strided { strides, .. } => {
                // SAFETY: the caller vouches for the form.
                let stride = unsafe { strides[operand].size(names[operand], 0) }?;
                Matrices::Strided { base: addr, stride }
            }
        })
    }

    /// The matrices of an operand that is never touched.
    #[inline(always)]
    pub(super) fn nothing(&self) -> Matrices {
        match self {
            Self::Groups { .. } => Matrices::Table(Addr::NULL),
            Self::Strided { .. } => Matrices::Strided { base: Addr::NULL, stride: 0 },
        }
    }

    /// Like `input`, for matrices that must not overlap.
    #[inline(always)]
    pub(super) unsafe fn output(
        &self,
        operand: usize,
        names: [&'static str; N],
        addr: Addr,
        entries: usize,
        (rows, columns): (usize, usize),
        ld: usize,
    ) -> Result<Matrices> {
        // SAFETY: the caller vouches for the form.
        let matrices = unsafe { self.input(operand, names, addr, entries) }?;
        let (Self::Strided { batch_size, whole_matrices, .. }, Matrices::Strided { stride, .. }) = (*self, matrices)
        else {
            return Ok(matrices);
        };
        let least = if whole_matrices {
            ld.saturating_mul(columns).max(1)
        } else {
            // SAFETY: the caller vouches for the form.
            let others = unsafe { batch_size.get(0) }.max(1) as usize - 1;
            let side_by_side = stride >= rows && others.saturating_mul(stride) <= ld - rows;
            if others == 0 || rows == 0 || columns == 0 || side_by_side { 0 } else { ld * (columns - 1) + rows }
        };
        if stride < least {
            return Err(too_small(names[operand], stride, least));
        }
        Ok(matrices)
    }

    /// Says which group an error is in.
    #[cold]
    pub(super) fn blame(&self, index: usize, error: Error) -> Error {
        if matches!(self, Self::Groups { .. }) { error.within(format_args!("group {index}")) } else { error }
    }
}
