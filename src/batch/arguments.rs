//! A call's arguments, as any of the C and Fortran interfaces gives them.

use crate::row::Element;
use invar_base::{Addr, DataType, Error, Result};
use invar_runtime::Call;
use std::fmt::Display;

/// One argument. An array has an item for each group, and a strided call is one group.
///
/// It is not an enum, because each use of one would jump through a table, and a small call has dozens of them.
#[derive(Clone, Copy, PartialEq, Eq)]
pub struct Argument {
    /// A value, or an address.
    word: i64,
    /// The size of the items, if it is an array of integers or letters. Otherwise 0.
    item_bytes: u8,
    is_spelled_in_letters: bool,
    /// Whether it is a scalar that the host leaves for kernels to read.
    pub(crate) is_late: bool,
}

/// How a call counts its entries.
#[derive(Clone, Copy)]
pub enum Entries {
    Strided { batch_size: Argument },
    Groups { group_count: Argument, group_size: Argument },
}

/// Whose rules hold where the interfaces differ.
#[derive(Clone, Copy, PartialEq, Eq)]
pub enum Rules {
    Native,
    Classic,
    /// Those of BLAS's plain names, which have one entry and no strides.
    Plain,
}

/// What a row's element types stand for in one call.
#[derive(Clone, Copy)]
pub struct Types {
    pub data: DataType,
    /// The size of the integers in an operand such as LAPACK's pivots.
    pub integer_bytes: u8,
}

pub struct Arguments<'a> {
    pub types: Types,
    pub rules: Rules,
    pub entries: Entries,
    /// One for each parameter of the routine's row. Validation points the arrays at copies that the host can read.
    pub list: &'a mut [Argument],
}

impl Entries {
    /// The entries of all the groups, or `None` if a count is negative or the sum overflows.
    ///
    /// # Safety
    /// The array of counts has an item for each group.
    pub unsafe fn total(self, call: &mut Call) -> Result<Option<usize>> {
        let (mut group_count, mut counts) = match self {
            Self::Strided { batch_size } => (Argument::value(1), batch_size),
            Self::Groups { group_count, group_size } => (group_count, group_size),
        };
        group_count.bring_to_host(call, "group_count", 1)?;
        // SAFETY: it was just brought to the host.
        let Ok(groups) = usize::try_from(unsafe { group_count.item(0) }) else { return Ok(None) };
        counts.bring_to_host(call, "group_size", groups)?;
        // SAFETY: so was a count for each group.
        let count = |index| usize::try_from(unsafe { counts.item(index) }).ok();
        Ok((0..groups).try_fold(0usize, |total, index| total.checked_add(count(index)?)))
    }
}

impl Types {
    #[inline(always)]
    pub(crate) fn size(self, element: Element) -> usize {
        match element {
            Element::Data => self.data.size(),
            Element::Real => self.data.real().size(),
            Element::Double => size_of::<f64>(),
            Element::Integer => self.integer_bytes.into(),
        }
    }

    /// The alignment that C gives an element.
    #[inline(always)]
    pub(crate) fn alignment(self, element: Element) -> usize {
        self.size(if element == Element::Data { Element::Real } else { element })
    }
}

impl Argument {
    /// A stride's place in a call with groups, or in one of one entry.
    pub const ABSENT: Self = Self::value(0);

    /// An integer or an option's code, passed by value.
    #[inline(always)]
    pub const fn value(value: i64) -> Self {
        Self { word: value, item_bytes: 0, is_spelled_in_letters: false, is_late: false }
    }

    /// An option's letter, passed by value.
    #[inline(always)]
    pub fn letter(letter: u8) -> Self {
        Self { is_spelled_in_letters: true, ..Self::value(letter.into()) }
    }

    /// An array of scalars, or an operand.
    #[inline(always)]
    pub fn address(addr: Addr) -> Self {
        Self::value(addr.0 as i64)
    }

    #[inline(always)]
    pub fn i32s(array: Addr) -> Self {
        Self { item_bytes: 4, ..Self::address(array) }
    }

    #[inline(always)]
    pub fn i64s(array: Addr) -> Self {
        Self { item_bytes: 8, ..Self::address(array) }
    }

    #[inline(always)]
    pub fn letters(array: Addr) -> Self {
        Self { item_bytes: 1, is_spelled_in_letters: true, ..Self::address(array) }
    }

    #[inline]
    pub fn as_value(self) -> Option<i64> {
        (self.item_bytes == 0).then_some(self.word)
    }

    pub fn as_i32s(self) -> Option<Addr> {
        (self.item_bytes == 4).then_some(self.addr())
    }

    #[inline(always)]
    pub fn addr(self) -> Addr {
        Addr(self.word as usize)
    }

    #[inline(always)]
    pub(crate) fn is_spelled_in_letters(self) -> bool {
        self.is_spelled_in_letters
    }

    /// Makes an array of `len` integers or letters readable by the host until the call ends.
    #[inline(always)]
    pub(crate) fn bring_to_host(&mut self, call: &mut Call, name: &'static str, len: usize) -> Result<()> {
        if self.item_bytes != 0 {
            self.word = call.read_control(name, self.addr(), len, self.item_bytes.into())?.0 as i64;
        }
        Ok(())
    }

    /// The integer, code or letter of group `index`.
    ///
    /// # Safety
    /// If it is an array, it has been brought to the host with more than `index` items.
    #[inline(always)]
    pub(crate) unsafe fn item(self, index: usize) -> i64 {
        // SAFETY: the host can read the array, and `index` is within it.
        unsafe {
            match self.item_bytes {
                0 => self.word,
                4 => self.addr().as_ptr::<i32>().add(index).read_unaligned().into(),
                8 => self.addr().as_ptr::<i64>().add(index).read_unaligned(),
                _ => self.addr().as_ptr::<u8>().add(index).read().into(),
            }
        }
    }
}

#[cold]
pub fn too_small(name: &'static str, value: impl Display, least: usize) -> Error {
    Error::argument(name, format_args!("is {value}, but must be at least {least}"))
}
