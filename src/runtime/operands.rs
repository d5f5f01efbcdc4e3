//! How an operation finds out where its operands are, and reads those that control it.

use super::locate::Region;
use super::transfer::{Direction, Part, transfer};
use super::{Call, Caller, Device, Located, Place, Pointees};
use invar_base::{Access, Addr, Footprint, MemoryKind, Operand, Result};
use invar_host::memory::Scratch;
use std::cell::Cell;
use std::ops::Range;

impl Call<'_> {
    /// `operand` has been `checked`.
    #[inline]
    pub fn locate(&mut self, operand: Operand) -> Result<Located> {
        let located = self.find_place(operand)?;
        self.await_heap_users(&located)?;
        Ok(located)
    }

    #[inline]
    fn find_place(&mut self, operand: Operand) -> Result<Located> {
        let span = if self.gpu_in_use() || self.trace.is_some() { operand.footprint.span() } else { None };
        let place = self.locator.place(operand.name, operand.addr, span.unwrap_or(0))?;
        if let Some(trace) = self.trace.as_mut().filter(|_| span != Some(0)) {
            trace.note(operand.name, "", place.kind);
        }
        self.pay_wait().map(|()| Located::new(operand, place))
    }

    /// Makes the wait that the call owes, once it has met memory that the queue's work may be using.
    #[inline]
    fn pay_wait(&mut self) -> Result<()> {
        if self.owes_wait && !self.locator.is_all_heap() { self.settle() } else { Ok(()) }
    }

    /// The host reads heap memory at once, so it must first wait for any kernels that can write it.
    #[inline]
    fn await_heap_users(&mut self, located: &Located) -> Result<()> {
        let must_wait = self.heap_is_in_use && located.place == Place::HEAP && !located.operand.footprint.is_empty();
        if must_wait { self.settle() } else { Ok(()) }
    }

    /// Like `locate`, for an operand whose alignment has not been checked. Kernels need `align`.
    #[inline]
    pub fn locate_elements(&mut self, operand: Operand, align: usize) -> Result<Located> {
        let misaligned = self.accept_alignment(operand, align)?;
        Ok(Located { misaligned, ..self.locate(operand)? })
    }

    /// Like `locate_elements`, for scalars, sizes and pointer arrays. Those on the thread's stack are taken to be no
    /// kernel's output: every scalar that is passed by value is there, and waiting would make every call block.
    pub fn locate_control(&mut self, operand: Operand, align: usize) -> Result<Located> {
        let misaligned = self.accept_alignment(operand, align)?;
        let located = Located { misaligned, ..self.find_place(operand)? };
        if self.heap_is_in_use && !own_stack().contains(&operand.addr.0) {
            self.await_heap_users(&located)?;
        }
        Ok(located)
    }

    /// Returns whether `operand` is off `align`. oneMKL's names accept that, as oneMKL does, and native calls refuse it.
    #[inline]
    pub fn accept_alignment(&self, operand: Operand, align: usize) -> Result<bool> {
        let misaligned = !operand.is_aligned(align);
        if misaligned && self.caller == Caller::Native {
            operand.checked(align)?;
        }
        Ok(misaligned)
    }

    /// The allocation around `addr`, or its page if that is heap memory.
    pub fn region(&mut self, addr: Addr) -> Result<Region> {
        let region = self.locator.region(addr)?;
        self.pay_wait().map(|()| region)
    }

    pub fn pointees<const N: usize>(&self) -> Pointees<N> {
        Pointees::new(self.locator.near)
    }

    /// Records, for `INVAR_VERBOSE`, what the pointer array `name` points to.
    #[inline]
    pub fn note_pointees(&mut self, name: &'static str, kind: MemoryKind) {
        if let Some(trace) = &mut self.trace {
            trace.note(name, "[]", kind);
        }
    }

    /// Takes account of the memory that `pointees` has seen, as if the call had located it.
    pub fn adopt<const N: usize>(&mut self, pointees: &Pointees<N>) -> Result<()> {
        self.locator.adopt(&pointees.locator)?;
        self.pay_wait()
    }

    /// An address at which the host can read this control array until the call ends. Memory other than heap may be
    /// the output of earlier work, which is waited for.
    #[inline(always)]
    pub fn read_control(&mut self, name: &'static str, addr: Addr, len: usize, size: usize) -> Result<Addr> {
        let footprint = Footprint::contiguous(len.saturating_mul(size));
        let operand = Operand { name, addr, footprint, access: Access::Read }.checked(1)?;
        if self.gpu_in_use() || self.trace.is_some() { self.fetch_control(operand) } else { Ok(addr) }
    }

    fn fetch_control(&mut self, operand: Operand) -> Result<Addr> {
        let located = self.locate_control(operand, 1)?;
        self.bring_to_host(&located)
    }

    /// Like `read_control`, for a contiguous operand that is already located.
    pub fn bring_to_host(&mut self, located: &Located) -> Result<Addr> {
        let (addr, bytes) = (located.operand.addr, located.operand.footprint.run);
        if located.place != Place::HEAP {
            self.settle()?;
        }
        if !located.needs_staging(Device::Cpu) {
            return Ok(addr);
        }
        let mut copy = Scratch::with_capacity(bytes)?;
        let on_host = copy.addr();
        // SAFETY: the operand is the call's, earlier work on it has been waited for, and the copy is as long.
        unsafe { transfer(Direction::Pack, &[Part::whole(located)], 0..bytes, on_host) }?;
        self.copies.push(copy);
        if let Some(trace) = &mut self.trace {
            trace.staged_bytes += bytes;
        }
        Ok(on_host)
    }
}

/// The addresses of the calling thread's stack, or none if the system cannot say.
fn own_stack() -> Range<usize> {
    thread_local! {
        static KNOWN: Cell<Option<(usize, usize)>> = const { Cell::new(None) };
    }
    let (start, bytes) = KNOWN.get().unwrap_or_else(|| {
        let (mut attributes, mut start, mut bytes) = (std::mem::MaybeUninit::uninit(), std::ptr::null_mut(), 0);
        // SAFETY: the attributes are used only once they are filled in, and each result has a valid place.
        unsafe {
            if libc::pthread_getattr_np(libc::pthread_self(), attributes.as_mut_ptr()) == 0 {
                libc::pthread_attr_getstack(attributes.as_ptr(), &mut start, &mut bytes);
                libc::pthread_attr_destroy(attributes.as_mut_ptr());
            }
        }
        (start.addr(), bytes)
    });
    KNOWN.set(Some((start, bytes)));
    start..start + bytes
}
