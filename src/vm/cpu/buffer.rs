//! A block of contiguous elements on the stack, for a kernel to read or write in place of a strided array.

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
    /// The `count` elements can be read, and fit the buffer.
    #[inline]
    pub unsafe fn gather(&mut self, from: Addr, stride: isize, count: usize, dtype: DataType, flush: bool) -> Addr {
        // SAFETY: the caller's promise.
        unsafe {
            copy(from, stride, self.addr(), 1, count, dtype);
            if flush {
                flush_subnormals(self.addr(), count, dtype);
            }
        }
        self.addr()
    }

    /// # Safety
    /// The buffer holds `count` elements, and as many can be written.
    #[inline]
    pub unsafe fn scatter(&mut self, to: Addr, stride: isize, count: usize, dtype: DataType, flush: bool) {
        // SAFETY: the caller's promise.
        unsafe {
            if flush {
                flush_subnormals(self.addr(), count, dtype);
            }
            copy(self.addr(), 1, to, stride, count, dtype);
        }
    }
}

/// Turns subnormal components into zeros of the same sign.
///
/// # Safety
/// The array holds `count` elements.
unsafe fn flush_subnormals(array: Addr, count: usize, dtype: DataType) {
    let components = count * dtype.size() / dtype.real().size();
    if dtype.real() == DataType::F32 {
        // SAFETY: the caller's promise.
        for x in unsafe { std::slice::from_raw_parts_mut(array.as_ptr::<f32>(), components) } {
            *x = if x.abs() < f32::MIN_POSITIVE { 0f32.copysign(*x) } else { *x };
        }
    } else {
        // SAFETY: the caller's promise.
        for x in unsafe { std::slice::from_raw_parts_mut(array.as_ptr::<f64>(), components) } {
            *x = if x.abs() < f64::MIN_POSITIVE { 0f64.copysign(*x) } else { *x };
        }
    }
}

/// Puts `value` in `place` as an element of this type, and returns its address.
pub fn store_scalar(place: &mut Scalar, value: Scalar, dtype: DataType, flush: bool) -> Addr {
    let place = Addr::of(&raw mut *place);
    // SAFETY: a `Scalar` has room for any element.
    unsafe {
        write(place, dtype, value);
        if flush {
            flush_subnormals(place, 1, dtype);
        }
    }
    place
}

/// Copies elements in order. Strides count elements.
///
/// # Safety
/// The elements can be read and written.
unsafe fn copy(from: Addr, from_stride: isize, to: Addr, to_stride: isize, count: usize, dtype: DataType) {
    unsafe fn items<T: Copy>(from: *const T, from_stride: isize, to: *mut T, to_stride: isize, count: usize) {
        // SAFETY: the caller's promise.
        unsafe {
            match (from_stride, to_stride) {
                (1, 1) => from.cast::<u8>().copy_to(to.cast(), count * size_of::<T>()),
                (0, 1) if count > 0 => {
                    let value = from.read_unaligned();
                    (0..count).for_each(|i| to.add(i).write_unaligned(value));
                }
                _ => (0..count as isize).for_each(|i| {
                    to.offset(i * to_stride).write_unaligned(from.offset(i * from_stride).read_unaligned())
                }),
            }
        }
    }
    // SAFETY: the caller's promise.
    unsafe {
        match dtype.size() {
            4 => items::<u32>(from.as_ptr(), from_stride, to.as_ptr(), to_stride, count),
            8 => items::<u64>(from.as_ptr(), from_stride, to.as_ptr(), to_stride, count),
            _ => items::<[u64; 2]>(from.as_ptr(), from_stride, to.as_ptr(), to_stride, count),
        }
    }
}

/// # Safety
/// An element can be written at `to`.
#[inline]
pub unsafe fn write(to: Addr, dtype: DataType, value: Scalar) {
    // SAFETY: the caller's promise.
    unsafe {
        match dtype {
            DataType::F32 => to.as_ptr::<f32>().write(value.re as f32),
            DataType::F64 => to.as_ptr::<f64>().write(value.re),
            DataType::C32 => to.as_ptr::<[f32; 2]>().write([value.re as f32, value.im as f32]),
            DataType::C64 => to.as_ptr::<Scalar>().write(value),
        }
    }
}
