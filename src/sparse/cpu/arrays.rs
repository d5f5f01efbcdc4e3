//! Raw views of CSR arrays, and the element types that the kernels are compiled for.

use crate::problem::{Csr, Dense, IndexType};
use invar_base::{Addr, Scalar};
use invar_host::hints::prefetch;
use invar_host::number::Element;
use invar_host::simd::Simd;
use invar_host::simd::portable::Portable;
use std::marker::PhantomData;
use std::ops::Range;

/// One core's own prefetchers do not run far enough ahead to cover the wait for a large CPU's last cache.
const STREAM_AHEAD_BYTES: usize = 2048;

/// A column index.
pub trait Index: Copy + Ord + Send + Sync + std::ops::AddAssign + From<bool> + 'static {
    const MAX: Self;
    fn new(value: i64) -> Self;
    fn get(self) -> i64;

    /// Of two that are not negative. An unsigned comparison can be added up straight from the carry flag.
    fn is_below(self, other: Self) -> bool;
}

impl Index for i32 {
    const MAX: Self = Self::MAX;

    #[inline(always)]
    fn new(value: i64) -> Self {
        value as Self
    }

    #[inline(always)]
    fn get(self) -> i64 {
        self.into()
    }

    #[inline(always)]
    fn is_below(self, other: Self) -> bool {
        self.cast_unsigned() < other.cast_unsigned()
    }
}

impl Index for i64 {
    const MAX: Self = Self::MAX;

    #[inline(always)]
    fn new(value: i64) -> Self {
        value
    }

    #[inline(always)]
    fn get(self) -> i64 {
        self
    }

    #[inline(always)]
    fn is_below(self, other: Self) -> bool {
        self.cast_unsigned() < other.cast_unsigned()
    }
}

/// A stored value, or [`NoValue`].
pub trait Value: Copy + Send + Sync + 'static {
    /// All its bytes are zero.
    const ZERO: Self;
    fn from_scalar(value: Scalar) -> Self;
    /// `self * factor + addend`, rounded as `problem::product` says.
    fn madd(self, factor: Self, addend: Self) -> Self;
}

/// Stands in where only the pattern is wanted. Its arithmetic compiles to nothing.
#[derive(Clone, Copy)]
pub struct NoValue;

impl Value for NoValue {
    const ZERO: Self = Self;

    fn from_scalar(_: Scalar) -> Self {
        Self
    }

    #[inline(always)]
    fn madd(self, _: Self, _: Self) -> Self {
        Self
    }
}

impl<E: Element> Value for E {
    const ZERO: Self = <E as Element>::ZERO;

    fn from_scalar(value: Scalar) -> Self {
        Element::from_scalar(value)
    }

    #[inline(always)]
    fn madd(self, factor: Self, addend: Self) -> Self {
        Element::madd(self, factor, addend)
    }
}

/// An array that threads may share, each writing its own elements.
pub struct Array<T> {
    addr: Addr,
    element: PhantomData<fn() -> T>,
}

impl<T> Clone for Array<T> {
    fn clone(&self) -> Self {
        *self
    }
}

impl<T> Copy for Array<T> {}

impl<T: Copy> Array<T> {
    #[inline(always)]
    pub fn new(addr: Addr) -> Self {
        Self { addr, element: PhantomData }
    }

    #[inline(always)]
    pub fn of(first: *mut T) -> Self {
        Self::new(Addr::of(first))
    }

    /// The same elements, numbered from `first`.
    #[inline(always)]
    pub fn numbered_from(self, first: i64) -> Self {
        Self::new(Addr::of(self.at(first.wrapping_neg())))
    }

    #[inline(always)]
    pub fn at(self, index: i64) -> *mut T {
        // A value of no size is read through a dangling pointer, since its array may be null.
        if size_of::<T>() == 0 {
            std::ptr::dangling_mut()
        } else {
            self.addr.as_ptr::<T>().wrapping_offset(index as isize)
        }
    }

    /// # Safety
    /// The element is in the array.
    #[inline(always)]
    pub unsafe fn get(self, index: i64) -> T {
        // SAFETY: the element is in the array.
        unsafe { self.at(index).read() }
    }

    /// # Safety
    /// The element is in the array, and no other thread uses it.
    #[inline(always)]
    pub unsafe fn set(self, index: i64, value: T) {
        // SAFETY: the element is in the array, and is this thread's.
        unsafe { self.at(index).write(value) }
    }

    /// # Safety
    /// The range does not run backwards. The elements are in the array, and nothing writes them while the slice lives.
    #[inline(always)]
    pub unsafe fn slice<'a>(self, range: Range<i64>) -> &'a [T] {
        // SAFETY: the elements are in the array, and are not written meanwhile.
        unsafe { std::slice::from_raw_parts(self.at(range.start), (range.end - range.start) as usize) }
    }

    /// # Safety
    /// The elements are in the array, and nothing else uses them while the slice lives.
    #[inline(always)]
    pub unsafe fn slice_mut<'a>(self, range: Range<i64>) -> &'a mut [T] {
        // SAFETY: the elements are in the array, and nothing else uses them meanwhile.
        unsafe { std::slice::from_raw_parts_mut(self.at(range.start), (range.end - range.start) as usize) }
    }

    /// For an array that is read from end to end, asks for what follows this element by some way. Any index will do.
    #[inline(always)]
    pub fn prefetch_ahead_of(self, index: i64) {
        prefetch::<true>(Addr::of(self.at(index)).plus(STREAM_AHEAD_BYTES));
    }

    /// Asks for an element's cache line. Any index will do.
    #[inline(always)]
    pub fn prefetch(self, index: i64) {
        if size_of::<T>() != 0 {
            prefetch::<true>(Addr::of(self.at(index)));
        }
    }
}

/// Integers whose width is known only at run time. The branch on it always goes the same way.
#[derive(Clone, Copy)]
pub struct Integers {
    addr: Addr,
    width: IndexType,
}

impl Integers {
    #[inline(always)]
    pub fn new(addr: Addr, width: IndexType) -> Self {
        Self { addr, width }
    }

    /// # Safety
    /// As for [`Array::get`].
    #[inline(always)]
    pub unsafe fn get(self, index: i64) -> i64 {
        // SAFETY: the element is in the array, which has this width.
        unsafe {
            match self.width {
                IndexType::I32 => Array::<i32>::new(self.addr).get(index).into(),
                IndexType::I64 => Array::new(self.addr).get(index),
            }
        }
    }

    /// # Safety
    /// As for [`Array::set`].
    #[inline(always)]
    pub unsafe fn set(self, index: i64, value: i64) {
        // SAFETY: the element is in the array, which has this width, and is this thread's.
        unsafe {
            match self.width {
                IndexType::I32 => Array::new(self.addr).set(index, value as i32),
                IndexType::I64 => Array::new(self.addr).set(index, value),
            }
        }
    }

    #[inline(always)]
    pub fn prefetch(self, index: i64) {
        Array::<u8>::new(self.addr).prefetch(index * self.width.size() as i64);
    }

    /// A bit for each of the 64 ranges from `index` on, the first one's lowest, which says whether it is longer than
    /// `len`.
    ///
    /// # Safety
    /// Their ends are in the array, and are not negative.
    #[inline(always)]
    unsafe fn ranges_longer_than(self, len: i32, index: i64) -> u64 {
        let narrow = Array::<i32>::new(self.addr);
        let wide = Array::<i64>::new(self.addr);
        let mut flags = [0; 64];
        // SAFETY: the elements are in the array, which has this width.
        unsafe {
            match self.width {
                IndexType::I32 => {
                    for (at, flag) in (index..).zip(&mut flags) {
                        *flag = u8::from(narrow.get(at + 1) - narrow.get(at) > len);
                    }
                }
                IndexType::I64 => {
                    for (at, flag) in (index..).zip(&mut flags) {
                        *flag = u8::from(wide.get(at + 1) - wide.get(at) > len.into());
                    }
                }
            }
        }
        Portable::equal_bytes(&flags, 1)
    }

    /// Visits each of these indices whose range is longer than `len`. It is quick where most are not.
    ///
    /// # Safety
    /// The ends of their ranges are in the array, and never decrease.
    #[inline(always)]
    pub unsafe fn for_each_longer_than(self, len: i32, indices: Range<i64>, mut visit: impl FnMut(i64)) {
        for first in indices.clone().step_by(64) {
            let end = indices.end.min(first + 64);
            // SAFETY: only the ends of the indices' ranges are read.
            let mut longer = unsafe {
                match end - first {
                    _ if self.get(end) - self.get(first) <= len.into() => 0,
                    64 => self.ranges_longer_than(len, first),
                    _ => (first..end)
                        .rev()
                        .fold(0, |bits, at| bits << 1 | u64::from(self.get(at + 1) - self.get(at) > len.into())),
                }
            };
            while longer != 0 {
                visit(first + i64::from(longer.trailing_zeros()));
                longer &= longer - 1;
            }
        }
    }

    /// Elements `index` and `index + 1`.
    ///
    /// # Safety
    /// Both are in the array.
    #[inline(always)]
    pub unsafe fn range(self, index: i64) -> Range<i64> {
        // SAFETY: both elements are in the array, which has this width.
        unsafe {
            match self.width {
                IndexType::I32 => {
                    Array::<i32>::new(self.addr).get(index).into()..Array::<i32>::new(self.addr).get(index + 1).into()
                }
                IndexType::I64 => Array::new(self.addr).get(index)..Array::new(self.addr).get(index + 1),
            }
        }
    }
}

/// A matrix whose `columns` and `values` are numbered as its offsets number them.
#[derive(Clone, Copy)]
pub struct TypedCsr<I, V> {
    pub offsets: Integers,
    pub columns: Array<I>,
    pub values: Array<V>,
    pub base: i64,
}

impl<I: Index, V: Value> TypedCsr<I, V> {
    pub fn new(csr: &Csr) -> Self {
        let base = csr.base as i64;
        // Even an empty slice must not be null, or misaligned.
        let array = |addr: Addr| if csr.nnz == 0 { Addr::of(std::ptr::dangling::<u128>()) } else { addr };
        Self {
            offsets: Integers::new(csr.offsets, csr.offset_type),
            columns: Array::new(array(csr.columns)).numbered_from(base),
            values: Array::new(array(csr.values)).numbered_from(base),
            base,
        }
    }

    /// The positions of the entries of `row`, which counts from 0.
    ///
    /// # Safety
    /// The matrix has that row.
    #[inline(always)]
    pub unsafe fn row(&self, row: i64) -> Range<i64> {
        // SAFETY: there is one more offset than rows.
        unsafe { self.offsets.range(row) }
    }
}

/// The address of an element of a dense matrix.
#[inline(always)]
pub fn element<V: Element>(dense: &Dense, row: i64, column: i64) -> *mut V {
    let (line, index) = if dense.row_major { (row, column) } else { (column, row) };
    Array::new(dense.values).at(line * dense.ld as i64 + index)
}
