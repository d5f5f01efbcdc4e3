//! One GPU or tile, in one context.

use super::api::*;
use super::context::Context;
use super::hardware::{self, Hardware};
use super::module::{self, LevelZeroModule};
use super::ocloc::{Ocloc, PRELUDE};
use super::stream::Streams;
use crate::{Capabilities, Driver, Module, Stream, Users};
use invar_base::{Addr, Error, MemoryKind, Result, Status, lock};
use std::ptr::null_mut;
use std::sync::{Arc, Mutex, OnceLock};

const ALIGNMENT: usize = 256;

pub struct Device {
    context: &'static Context,
    hardware: &'static Hardware,
    streams: Mutex<Option<Arc<Streams>>>,
    compiler: OnceLock<Result<String>>,
}

impl Device {
    pub fn new(index: usize) -> Result<Self> {
        let (context, hardware) = Context::of_device(index)?;
        Ok(Self { context, hardware, streams: Mutex::default(), compiler: OnceLock::new() })
    }
}

impl Driver for Device {
    fn name(&self) -> &str {
        &self.hardware.name
    }

    fn capabilities(&self) -> &Capabilities {
        &self.hardware.capabilities
    }

    fn is_borrowed(&self) -> bool {
        self.context.is_borrowed()
    }

    fn set_in_use(&self, in_use: bool) {
        self.context.set_in_use(in_use);
        if !in_use {
            lock(&self.streams).take();
        }
    }

    fn parent(&self) -> Option<usize> {
        let parent = self.hardware.parent?;
        hardware::all().ok()?.iter().position(|other| other.handle == parent)
    }

    /// A GPU and its tiles use each other's memory.
    fn wait_for(&self, users: Users) -> Result<()> {
        let whole = |hardware: &Hardware| hardware.parent.unwrap_or(hardware.handle);
        let may_use = |other: &&Hardware| {
            other.driver == self.hardware.driver && (users.on_any_device || whole(other) == whole(self.hardware))
        };
        // SAFETY: the handles came from the driver.
        hardware::all()?.iter().filter(may_use).try_for_each(|user| unsafe { wait_for_device(user.handle.as_ptr()) })
    }

    fn allocate(&self, kind: MemoryKind, bytes: usize) -> Result<Addr> {
        let (context, device, mut pointer) = (self.context.handle()?, self.hardware.handle.as_ptr(), null_mut());
        let on_device = structure!(ze_device_mem_alloc_desc_t, ZE_STRUCTURE_TYPE_DEVICE_MEM_ALLOC_DESC);
        let on_host = structure!(ze_host_mem_alloc_desc_t, ZE_STRUCTURE_TYPE_HOST_MEM_ALLOC_DESC);
        // SAFETY: the context and the device are live, and `pointer` is a valid place for the result.
        unsafe {
            match kind {
                MemoryKind::Device => {
                    call!(zeMemAllocDevice(context, &on_device, bytes, ALIGNMENT, device, &mut pointer))
                }
                MemoryKind::Shared => {
                    call!(zeMemAllocShared(context, &on_device, &on_host, bytes, ALIGNMENT, device, &mut pointer))
                }
                MemoryKind::Pinned | MemoryKind::Heap => {
                    call!(zeMemAllocHost(context, &on_host, bytes, ALIGNMENT, &mut pointer))
                }
            }?;
        }
        Ok(Addr::of(pointer))
    }

    unsafe fn free(&self, _: MemoryKind, addr: Addr) -> Result<()> {
        // SAFETY: `addr` came from `allocate`, and the work that used it is done.
        unsafe { call!(zeMemFree(self.context.handle()?, addr.as_ptr())) }
    }

    fn new_stream(&self) -> Result<Box<dyn Stream>> {
        let context = Addr::of(self.context.handle()?);
        let streams =
            Arc::clone(lock(&self.streams).get_or_insert_with(|| Arc::new(Streams::new(context, self.hardware))));
        Ok(Box::new(streams.open()?))
    }

    fn default_stream(&self) -> Result<Box<dyn Stream>> {
        self.new_stream()
    }

    fn compiler(&self) -> Result<&str> {
        let identify = || match self.hardware.lacks {
            Some(need) => Err(Error::new(Status::Unsupported, format_args!("{} has no {need}", self.name()))),
            None => Ok(format!("{} {}", Ocloc::get()?.identity(), self.hardware.code_identity)),
        };
        self.compiler.get_or_init(identify).as_deref().map_err(Clone::clone)
    }

    fn prelude(&self) -> &'static str {
        PRELUDE
    }

    fn compile(&self, _name: &str, source: &str) -> Result<Vec<u8>> {
        let spirv = Ocloc::get()?.spirv(&format!("{:#06x}", self.hardware.pci_device), source)?;
        module::machine_code(self.context.handle()?, self.hardware, &spirv)
    }

    fn load(&self, binary: &[u8]) -> Result<Box<dyn Module>> {
        Ok(Box::new(LevelZeroModule::load(self.context.handle()?, self.hardware, binary)?))
    }
}
