//! Array arguments: their checks, and the views that they become once they are staged.

use crate::problem::{Element, Layout, Offsets};
use crate::view::{Array, ArrayMut};
use invar_base::{Access, Addr, Error, Footprint, Operand, Result};
use invar_runtime::Call;

/// An array that is aligned, and is not null unless it is empty. It may be in any kind of memory.
#[derive(Clone, Copy)]
pub struct Argument {
    pub name: &'static str,
    addr: Addr,
    len: usize,
    layout: Layout,
    access: Access,
}

impl Argument {
    #[inline(always)]
    pub fn new(name: &'static str, addr: Addr, len: usize, layout: Layout, access: Access) -> Result<Self> {
        let argument = Self { name, addr, len, layout, access };
        argument.operand().checked(layout.align())?;
        Ok(argument.moved_to(addr, len))
    }

    /// An array that is only read. If its layout is `NONE`, the call does not have it.
    #[inline(always)]
    pub fn input(name: &'static str, addr: Addr, len: usize, layout: Layout) -> Result<Self> {
        Self::new(name, addr, len, layout, Access::Read)
    }

    #[inline(always)]
    pub fn output(name: &'static str, addr: Addr, len: usize, layout: Layout) -> Result<Self> {
        Self::new(name, addr, len, layout, Access::Write)
    }

    /// Stands for an array that the call does not have.
    pub const ABSENT: Self = Self { name: "", addr: Addr::NULL, len: 0, layout: Layout::NONE, access: Access::Read };

    /// The offsets that divide `n` elements. With no segments, there need be none.
    pub fn offsets(addr: Addr, offsets: Offsets, n: usize) -> Result<Self> {
        if offsets.segments == 0 && n > 0 {
            return Err(Error::argument("segments", format_args!("is 0, but n is {n}")));
        }
        let len = if offsets.segments == 0 { 0 } else { offsets.segments + 1 };
        Self::input("offsets", addr, len, offsets.element.layout())
    }

    /// The same kind of array at another place. An empty one is null.
    #[inline(always)]
    pub fn moved_to(self, addr: Addr, len: usize) -> Self {
        let moved = Self { len, ..self };
        Self { addr: if moved.is_empty() { Addr::NULL } else { addr }, ..moved }
    }

    #[inline(always)]
    pub fn addr(&self) -> Addr {
        self.addr
    }

    #[inline(always)]
    pub fn len(&self) -> usize {
        self.len
    }

    #[inline(always)]
    pub fn layout(&self) -> Layout {
        self.layout
    }

    #[inline(always)]
    pub fn bytes(&self) -> usize {
        self.len.saturating_mul(self.layout.size())
    }

    #[inline(always)]
    pub fn is_empty(&self) -> bool {
        self.len == 0 || self.layout.size() == 0
    }

    #[inline(always)]
    pub fn operand(&self) -> Operand {
        Operand {
            name: self.name,
            addr: self.addr,
            footprint: Footprint::contiguous(self.bytes()),
            access: self.access,
        }
    }

    /// Refuses to share a byte with any of the `others`.
    #[inline]
    pub fn check_apart(&self, others: &[&Self]) -> Result<()> {
        let end = |array: &Self| array.addr.plus(array.bytes());
        match others.iter().find(|other| self.addr.max(other.addr) < end(self).min(end(other))) {
            Some(other) => Err(Error::argument(self.name, format_args!("overlaps {}", other.name))),
            None => Ok(()),
        }
    }

    /// The same, but it may be exactly one of the `inputs`.
    #[inline]
    pub fn check_same_or_apart(&self, inputs: &[&Self]) -> Result<()> {
        let mut others = inputs.iter().filter(|input| input.addr != self.addr || input.bytes() != self.bytes());
        others.try_for_each(|other| self.check_apart(&[other]))
    }

    /// # Safety
    /// The array is valid, and has been staged for the device that `Memory` names. The view ends with that staging.
    #[inline(always)]
    pub unsafe fn view<'a, Memory: Copy>(&self) -> Array<'a, Memory> {
        // SAFETY: the constructor has checked the alignment, which staging keeps.
        unsafe { Array::new(self.addr, self.len, self.layout) }
    }

    /// # Safety
    /// As for [`Self::view`].
    #[inline(always)]
    pub unsafe fn view_mut<'a, Memory: Copy>(&self) -> ArrayMut<'a, Memory> {
        assert!(self.access != Access::Read);
        // SAFETY: it is aligned, as above, and is one that the call may write.
        unsafe { ArrayMut::new(self.addr, self.len, self.layout) }
    }
}

/// Reads the argument `name`, which is one value of `bytes`, from any kind of memory into `element`.
///
/// # Safety
/// `addr` is null, or holds that many bytes.
#[inline]
pub unsafe fn read_value(
    call: &mut Call,
    name: &'static str,
    addr: Addr,
    bytes: usize,
    element: &mut Element,
) -> Result<()> {
    let on_host = call.read_control(name, addr, 1, bytes)?;
    // SAFETY: the host can read a control array until the call ends.
    let value = unsafe { Array::new(on_host, bytes, Layout::BYTE) };
    ArrayMut::of_element(element, bytes, Layout::BYTE).copy_from(value);
    Ok(())
}
