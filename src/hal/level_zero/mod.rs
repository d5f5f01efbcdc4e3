//! Intel GPUs, through Level Zero. The loader is opened at run time, and ocloc is run as a program.
//!
//! A device here is a GPU or a tile in one context: ours, or one that the application has lent us.

mod api;
mod context;
mod device;
mod event;
mod hardware;
mod module;
mod ocloc;
mod spawn;
mod stream;

pub use context::adopt;
#[cfg(any(test, feature = "testing"))]
pub use ocloc::offline_targets;

use super::{Allocation, Backend, Driver, Platform};
use invar_base::{Addr, Result};

pub struct LevelZero;

impl Platform for LevelZero {
    fn backend(&self) -> Backend {
        Backend::LevelZero
    }

    /// With no context to ask, no pointer can be told from the heap, whatever the application has started.
    #[inline]
    fn is_started(&self) -> bool {
        context::any_is_live()
    }

    fn devices(&self) -> Result<Vec<Box<dyn Driver>>> {
        (0..hardware::all()?.len()).map(|index| self.unlisted_device(index)).collect()
    }

    fn unlisted_device(&self, index: usize) -> Result<Box<dyn Driver>> {
        Ok(Box::new(device::Device::new(index)?))
    }

    fn locate(&self, addr: Addr, near: Option<usize>) -> Result<Option<Allocation>> {
        context::locate(addr, near)
    }
}

pub struct Handles {
    pub driver: Addr,
    pub context: Addr,
    pub device: Addr,
}

/// The handles behind device `index`.
pub fn handles(index: usize) -> Result<Handles> {
    let (context, hardware) = context::Context::of_device(index)?;
    Ok(Handles { driver: hardware.driver, context: Addr::of(context.handle()?), device: hardware.handle })
}
