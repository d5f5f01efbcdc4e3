//! Views: arrays that a device is known to be able to use, with their length and the layout of their elements.
//!
//! The proof is given once, to an unsafe constructor. Every method checks its bounds, and whoever hands an array to a
//! loop, a callback or a kernel first states what that expects, with [`Array::checked`].
//!
//! A view is like a `&[Cell<T>]` whose `T` is known only at run time. It is `Copy`, and views may overlap, as those of
//! a call in place do, because all access is through raw pointers. For the same reason a view stays on its thread;
//! `cpu::tasks` is the one way to share it.

use crate::problem::{Element, Layout, MAX_ELEMENT_BYTES};
use invar_base::Addr;
use std::cell::Cell;
use std::marker::PhantomData;
use std::mem::MaybeUninit;
use std::ops::{Deref, Range};

/// Marks memory that the host can use.
#[derive(Clone, Copy)]
pub struct Host;

/// Marks memory that the kernels of the current call can use.
#[derive(Clone, Copy)]
pub struct OnGpu;

/// Elements that can be read.
#[derive(Clone, Copy)]
pub struct Array<'a, Memory = Host> {
    addr: Addr,
    len: usize,
    layout: Layout,
    memory: PhantomData<(&'a Cell<u8>, Memory)>,
}

/// Elements that can be read and written.
#[derive(Clone, Copy)]
pub struct ArrayMut<'a, Memory = Host>(Array<'a, Memory>);

/// Scratch: an array of bytes, which is [cast](ArrayMut::cast) to what it is needed for.
pub type Room<'a, Memory = Host> = ArrayMut<'a, Memory>;

/// What a fold reads, apart from its keys or offsets.
#[derive(Clone, Copy)]
pub struct FoldInputs<'a, Memory = Host> {
    pub x: Array<'a, Memory>,
    /// It is absent if the transform is unary.
    pub y: Array<'a, Memory>,
    /// The value that starts each segment. An exclusive scan always has one.
    pub init: Option<&'a Element>,
}

/// A type that a view can read.
///
/// # Safety
/// It has no padding, and any bytes are a value of it.
pub unsafe trait Plain: Copy {}

// SAFETY: it is an integer.
unsafe impl Plain for u8 {}
// SAFETY: it is an integer.
unsafe impl Plain for u16 {}
// SAFETY: it is an integer.
unsafe impl Plain for i32 {}
// SAFETY: it is an integer.
unsafe impl Plain for usize {}
// SAFETY: every pattern of bits is a number or a NaN.
unsafe impl Plain for f32 {}
// SAFETY: every pattern of bits is a number or a NaN.
unsafe impl Plain for f64 {}
// SAFETY: an array has no bytes but its elements'.
unsafe impl<T: Plain, const N: usize> Plain for [T; N] {}

/// One panic serves all the checks, which keeps them to a comparison and a branch each.
#[inline(always)]
fn require(holds: bool) {
    #[cold]
    #[inline(never)]
    fn fail() -> ! {
        panic!("an array does not have the length or the layout that its use needs")
    }
    if !holds {
        fail()
    }
}

/// Calls `body` with `size`, which is a constant in the copies of it that serve the commonest elements.
#[inline(always)]
pub fn with_size(size: usize, body: impl FnOnce(usize)) {
    match size {
        4 => body(4),
        8 => body(8),
        16 => body(16),
        size => body(size),
    }
}

/// The same for a loop over many elements, which is worth copies for the smallest too.
#[inline(always)]
fn with_size_in_loop(size: usize, body: impl FnOnce(usize)) {
    match size {
        1 => body(1),
        2 => body(2),
        size => with_size(size, body),
    }
}

impl<'a, Memory: Copy> Array<'a, Memory> {
    /// # Safety
    /// `addr` is aligned for `layout`. For `'a`, the device that `Memory` names can read `len` such elements there, and
    /// no thread but this one writes them.
    #[inline(always)]
    pub unsafe fn new(addr: Addr, len: usize, layout: Layout) -> Self {
        Self { addr, len, layout, memory: PhantomData }
    }

    /// Stands for an array that the call does not have. Its elements have no bytes.
    #[inline(always)]
    pub fn absent(len: usize) -> Self {
        Self { addr: Addr::NULL, len, layout: Layout::NONE, memory: PhantomData }
    }

    #[inline(always)]
    pub fn addr(self) -> Addr {
        self.addr
    }

    #[inline(always)]
    pub fn len(self) -> usize {
        self.len
    }

    #[inline(always)]
    pub fn layout(self) -> Layout {
        self.layout
    }

    #[inline(always)]
    pub fn bytes(self) -> usize {
        self.len * self.layout.size()
    }

    /// Returns the address, for code that expects exactly `len` elements of this layout.
    #[inline(always)]
    pub fn checked(self, len: usize, layout: Layout) -> Addr {
        require(self.len == len && self.layout == layout);
        self.addr
    }

    #[inline(always)]
    pub fn part(self, range: Range<usize>) -> Self {
        require(range.start <= range.end && range.end <= self.len);
        Self { addr: self.addr.plus(range.start * self.layout.size()), len: range.end - range.start, ..self }
    }

    /// The one element at `index`.
    #[inline(always)]
    pub fn at(self, index: usize) -> Self {
        require(index < self.len);
        Self { addr: self.addr.plus(index * self.layout.size()), len: 1, ..self }
    }

    #[inline]
    pub fn is_apart_from(self, other: Array<Memory>) -> bool {
        self.addr.max(other.addr) >= self.addr.plus(self.bytes()).min(other.addr.plus(other.bytes()))
    }

    /// Whether each element shares bytes with no element of `other` but the one with the same index.
    #[inline]
    pub fn is_same_or_apart(self, other: Array<Memory>) -> bool {
        (self.addr == other.addr && self.layout.size() == other.layout.size()) || self.is_apart_from(other)
    }
}

impl<'a> Array<'a> {
    #[inline(always)]
    pub fn of_slice<T: Plain>(items: &'a [T]) -> Self {
        Self { addr: Addr::of(items.as_ptr()), len: items.len(), layout: Layout::of::<T>(), memory: PhantomData }
    }

    /// The value of this layout that `element` holds.
    #[inline(always)]
    pub fn of_element(element: &'a Element, layout: Layout) -> Self {
        Self { addr: Addr::of(element), len: 1, layout, memory: PhantomData }
    }

    /// The elements in order. The checks are made once, so a loop over them can work in vectors.
    #[inline(always)]
    pub fn iter<T: Plain>(self) -> impl ExactSizeIterator<Item = T> {
        let first = self.checked(self.len, Layout::of::<T>()).as_ptr::<T>();
        // SAFETY: the view holds an element of T's layout at each index, and any bytes are a T.
        (0..self.len).map(move |index| unsafe { first.add(index).read() })
    }

    #[inline(always)]
    pub fn get<T: Plain>(self, index: usize) -> T {
        let addr = self.at(index).checked(1, Layout::of::<T>());
        // SAFETY: the view holds an element of T's layout there, and any bytes are a T.
        unsafe { addr.as_ptr::<T>().read() }
    }
}

impl<'a, Memory> Deref for ArrayMut<'a, Memory> {
    type Target = Array<'a, Memory>;

    #[inline(always)]
    fn deref(&self) -> &Self::Target {
        &self.0
    }
}

impl<'a, Memory: Copy> ArrayMut<'a, Memory> {
    /// # Safety
    /// As for [`Array::new`]. The device can also write the elements, and no other thread reads them.
    #[inline(always)]
    pub unsafe fn new(addr: Addr, len: usize, layout: Layout) -> Self {
        Self(Array { addr, len, layout, memory: PhantomData })
    }

    #[inline(always)]
    pub fn absent(len: usize) -> Self {
        Self(Array::absent(len))
    }

    #[inline(always)]
    pub fn part(self, range: Range<usize>) -> Self {
        Self(self.0.part(range))
    }

    #[inline(always)]
    pub fn at(self, index: usize) -> Self {
        Self(self.0.at(index))
    }

    /// Its first bytes, as `len` elements of `layout`.
    #[inline(always)]
    pub fn cast(self, len: usize, layout: Layout) -> Self {
        let fits = len.checked_mul(layout.size()).is_some_and(|bytes| bytes <= self.bytes());
        require(fits && self.addr.0 & (layout.align() - 1) == 0);
        Self(Array { len, layout, ..self.0 })
    }
}

impl<'a> ArrayMut<'a> {
    #[inline(always)]
    pub fn of_slice<T: Plain>(items: &'a mut [T]) -> Self {
        let addr = Addr::of(items.as_mut_ptr());
        Self(Array { addr, len: items.len(), layout: Layout::of::<T>(), memory: PhantomData })
    }

    /// The first `len` values of this layout in `element`.
    #[inline(always)]
    pub fn of_element(element: &'a mut Element, len: usize, layout: Layout) -> Self {
        Self::of_slice(&mut element.bytes).cast(len, layout)
    }

    /// Room on the stack.
    #[inline(always)]
    pub fn of_uninit<const N: usize>(elements: &'a mut MaybeUninit<[Element; N]>) -> Room<'a> {
        // SAFETY: the elements have this many bytes, and are borrowed exclusively.
        unsafe { Self::of_fresh(Addr::of(elements.as_mut_ptr()), N * MAX_ELEMENT_BYTES) }
    }

    /// Room in memory that may never have been written. It holds arbitrary bytes.
    ///
    /// # Safety
    /// As for [`Self::new`].
    #[inline(always)]
    pub unsafe fn of_fresh(addr: Addr, bytes: usize) -> Room<'a> {
        #[cfg(any(target_arch = "x86_64", target_arch = "aarch64"))]
        // SAFETY: it has no instructions. The compiler must assume that it fills the memory, which is then initialised.
        unsafe {
            std::arch::asm!("/* {0} */", in(reg) addr.as_ptr::<u8>(), options(nostack, preserves_flags));
        }
        Self(Array { addr, len: bytes, layout: Layout::BYTE, memory: PhantomData })
    }

    #[inline(always)]
    pub fn set<T: Plain>(self, index: usize, value: T) {
        let addr = self.at(index).checked(1, Layout::of::<T>());
        // SAFETY: the view holds an element of T's layout there.
        unsafe { addr.as_ptr::<T>().write(value) };
    }

    /// Sets the elements in order, until they or the `values` run out.
    #[inline(always)]
    pub fn fill_with<T: Plain>(self, values: impl Iterator<Item = T>) {
        let first = self.checked(self.len, Layout::of::<T>()).as_ptr::<T>();
        for (index, value) in (0..self.len).zip(values) {
            // SAFETY: the view holds an element of T's layout there.
            unsafe { first.add(index).write(value) };
        }
    }

    /// Copies an array of the same length and layout, which may overlap this one.
    #[inline(always)]
    pub fn copy_from(self, from: Array) {
        let source = from.checked(self.len, self.layout).as_ptr::<u8>();
        if self.bytes() == 0 {
            return;
        }
        with_size(
            self.bytes(),
            #[inline(always)]
            // SAFETY: both views have this many bytes.
            |bytes| unsafe { self.addr.as_ptr::<u8>().copy_from(source, bytes) },
        );
    }

    /// Copies the elements of `from` at `indices` to consecutive places, in order.
    #[inline(always)]
    pub fn gather(self, from: Array, indices: impl ExactSizeIterator<Item = usize>) {
        require(self.layout == from.layout && indices.len() <= self.len);
        with_size_in_loop(
            self.layout.size(),
            #[inline(always)]
            |size| {
                for (place, index) in (0..self.len).zip(indices) {
                    require(index < from.len);
                    let source = from.addr.plus(index * size).as_ptr::<u8>();
                    // SAFETY: both elements are within their views, and have this size.
                    unsafe { self.addr.plus(place * size).as_ptr::<u8>().copy_from(source, size) };
                }
            },
        );
    }

    /// Copies the elements of `from` to the places at `indices`, in order.
    #[inline(always)]
    pub fn scatter(self, from: Array, indices: impl ExactSizeIterator<Item = usize>) {
        require(self.layout == from.layout && indices.len() <= from.len);
        with_size_in_loop(
            self.layout.size(),
            #[inline(always)]
            |size| {
                for (source, index) in (0..from.len).zip(indices) {
                    require(index < self.len);
                    let source = from.addr.plus(source * size).as_ptr::<u8>();
                    // SAFETY: both elements are within their views, and have this size.
                    unsafe { self.addr.plus(index * size).as_ptr::<u8>().copy_from(source, size) };
                }
            },
        );
    }

    /// Exchanges its first element with the last of `other`, and so on. The two are alike, and do not overlap.
    pub fn exchange_mirrored(self, other: ArrayMut) {
        require(self.len == other.len && self.layout == other.layout && self.is_apart_from(*other));
        with_size(
            self.layout.size(),
            #[inline(always)]
            |size| {
                let element = |array: ArrayMut, index: usize| array.addr.plus(index * size).as_ptr::<MaybeUninit<u8>>();
                for index in 0..self.len {
                    // SAFETY: these are elements of two views that do not overlap.
                    unsafe {
                        std::ptr::swap_nonoverlapping(element(self, index), element(other, self.len - 1 - index), size)
                    };
                }
            },
        );
    }

    /// Puts the elements in the opposite order.
    pub fn reverse(self) {
        self.part(0..self.len / 2).exchange_mirrored(self.part(self.len.div_ceil(2)..self.len));
    }
}

/// Keys and as many values, which a sort moves together. The values may be absent.
#[derive(Clone, Copy)]
pub struct Pairs<'a> {
    keys: ArrayMut<'a>,
    /// Sorts pass pairs by the million, so the length is stored once.
    values: Addr,
    value_layout: Layout,
}

impl<'a> Pairs<'a> {
    pub fn new(keys: ArrayMut<'a>, values: ArrayMut<'a>) -> Self {
        require(keys.len == values.len && keys.is_apart_from(*values));
        Self { keys, values: values.addr, value_layout: values.layout }
    }

    #[inline(always)]
    pub fn len(self) -> usize {
        self.keys.len
    }

    /// They never overlap the values.
    #[inline(always)]
    pub fn keys(self) -> ArrayMut<'a> {
        self.keys
    }

    #[inline(always)]
    pub fn values(self) -> ArrayMut<'a> {
        ArrayMut(Array { addr: self.values, layout: self.value_layout, ..self.keys.0 })
    }

    #[inline(always)]
    pub fn part(self, range: Range<usize>) -> Self {
        let values = self.values.plus(range.start.wrapping_mul(self.value_layout.size()));
        Self { keys: self.keys.part(range), values, ..self }
    }

    #[inline]
    pub fn is_apart_from(self, other: Pairs) -> bool {
        let is_apart = |array: ArrayMut| array.is_apart_from(*other.keys) && array.is_apart_from(*other.values());
        is_apart(self.keys) && is_apart(self.values())
    }

    pub fn reverse(self) {
        self.keys.reverse();
        if self.value_layout != Layout::NONE {
            self.values().reverse();
        }
    }

    /// Nothing moves if the two are the same.
    #[inline]
    pub fn copy_from(self, from: Pairs) {
        if self.keys.addr != from.keys.addr {
            self.keys.copy_from(*from.keys);
            self.values().copy_from(*from.values());
        }
    }
}

#[test]
fn a_view_refuses_what_is_outside_it() {
    let is_refused =
        |misuse: fn(ArrayMut)| std::panic::catch_unwind(|| misuse(ArrayMut::of_slice(&mut [0i32; 4]))).is_err();
    assert!(!is_refused(|array| array.part(0..3).copy_from(*array.part(1..4))));
    assert!(is_refused(|array| array.part(0..3).copy_from(*array)));
    assert!(is_refused(|array| _ = array.part(2..5)));
    assert!(is_refused(|array| array.set(4, 0i32)));
    assert!(is_refused(|array| _ = array.get::<usize>(0)));
    assert!(is_refused(|array| _ = array.cast(17, Layout::BYTE)));
    assert!(is_refused(|array| _ = array.cast(16, Layout::BYTE).part(1..16).cast(1, Layout::of::<i32>())));
    assert!(is_refused(|array| array.gather(*array, [4].into_iter())));
    assert!(is_refused(|array| array.gather(*array, [0; 5].into_iter())));
}
