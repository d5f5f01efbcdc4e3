//! A block of contiguous elements on the stack, for a kernel to read or write in place of a strided array.

use crate::problem::{Array, Routine};
use invar_base::{Addr, DataType, Scalar};
use std::mem::MaybeUninit;

const BYTES: usize = 2048;

#[repr(align(64))]
pub struct Buffer(MaybeUninit<[u8; BYTES]>);

impl Buffer {
    pub const fn new() -> Self {
        Self(MaybeUninit::uninit())
    }

    pub const fn capacity(dtype: DataType) -> usize {
        BYTES / dtype.size()
    }

    #[inline]
    pub fn addr(&mut self) -> Addr {
        Addr::of(self.0.as_mut_ptr())
    }

    /// # Safety
    /// The first `count` elements of `from` can be read, and fit the buffer.
    #[inline]
    pub unsafe fn gather(&mut self, from: Array, count: usize, dtype: DataType) {
        // SAFETY: the source can be read, and the buffer has room.
        unsafe { copy(from, Array { first: self.addr(), stride: 1 }, count, dtype) }
    }

    /// # Safety
    /// The buffer has been given `count` elements, and as many of `to` can be written.
    #[inline]
    pub unsafe fn scatter(&mut self, to: Array, count: usize, dtype: DataType) {
        // SAFETY: the buffer has the elements, and the target can be written.
        unsafe { copy(Array { first: self.addr(), stride: 1 }, to, count, dtype) }
    }
}

/// Turns subnormal components into zeros of the same sign.
///
/// # Safety
/// The library owns the array, which is aligned and has been given `count` elements.
pub unsafe fn flush_subnormals(array: Addr, count: usize, dtype: DataType) {
    let components = count * dtype.size() / dtype.real().size();
    match dtype {
        DataType::F32 | DataType::C32 => {
            // SAFETY: the array has that many floats, and nothing else refers to them.
            for x in unsafe { std::slice::from_raw_parts_mut(array.as_ptr::<f32>(), components) } {
                *x = if x.abs() < f32::MIN_POSITIVE { 0f32.copysign(*x) } else { *x };
            }
        }
        DataType::F64 | DataType::C64 => {
            // SAFETY: the array has that many doubles, and nothing else refers to them.
            for x in unsafe { std::slice::from_raw_parts_mut(array.as_ptr::<f64>(), components) } {
                *x = if x.abs() < f64::MIN_POSITIVE { 0f64.copysign(*x) } else { *x };
            }
        }
    }
}

/// Puts `value` in `place` as the routine's kernel reads a scalar, and returns its address.
pub fn store_scalar(place: &mut Scalar, value: Scalar, routine: Routine) -> Addr {
    let place = Addr::of(&raw mut *place);
    // SAFETY: a `Scalar` has the size and alignment for any element.
    unsafe {
        write(place, routine.input_type(), value);
        if routine.flush {
            flush_subnormals(place, 1, routine.input_type());
        }
    }
    place
}

/// Copies elements in order.
///
/// # Safety
/// The first `count` elements of `from` can be read, and those of `to` can be written.
#[inline]
unsafe fn copy(from: Array, to: Array, count: usize, dtype: DataType) {
    // SAFETY: each type has the size of an element.
    unsafe {
        match dtype {
            DataType::F32 => copy_as::<u32>(from, to, count),
            DataType::F64 | DataType::C32 => copy_as::<u64>(from, to, count),
            DataType::C64 => copy_as::<[u64; 2]>(from, to, count),
        }
    }
}

/// # Safety
/// As for [`copy`], with elements of the size of `T`.
#[inline(never)]
unsafe fn copy_as<T: Copy>(from: Array, to: Array, count: usize) {
    let source = from.first.as_ptr::<T>();
    let target = to.first.as_ptr::<T>();
    // SAFETY: only the first `count` elements of each array are touched, and no alignment is assumed.
    unsafe {
        match (from.stride, to.stride) {
            (1, 1) => source.cast::<u8>().copy_to(target.cast(), count * size_of::<T>()),
            (0, 1) if count > 0 => {
                let value = source.read_unaligned();
                for i in 0..count {
                    target.add(i).write_unaligned(value);
                }
            }
            _ => {
                for i in 0..count as isize {
                    target.offset(i * to.stride).write_unaligned(source.offset(i * from.stride).read_unaligned());
                }
            }
        }
    }
}

/// # Safety
/// An element can be written at `to`, which is aligned to one component.
#[inline]
pub unsafe fn write(to: Addr, dtype: DataType, value: Scalar) {
    // SAFETY: each arm writes one element, as a type that is aligned to one component.
    unsafe {
        match dtype {
            DataType::F32 => to.as_ptr::<f32>().write(value.re as f32),
            DataType::F64 => to.as_ptr::<f64>().write(value.re),
            DataType::C32 => to.as_ptr::<[f32; 2]>().write([value.re as f32, value.im as f32]),
            DataType::C64 => to.as_ptr::<Scalar>().write(value),
        }
    }
}
