//! Contexts, and the classification of pointers, which Level Zero does only within a context.
//!
//! We have one context of our own for each driver, and borrow those that the application makes queues from. A borrowed
//! one is asked about pointers only while it is in use, since the application may destroy it afterwards.
//!
//! With n pieces of hardware, piece h is device h in our own context, and device k n + h in borrowed context k.

use super::api::*;
use super::hardware::{self, Hardware};
use crate::shutdown::locate_without_driver;
use crate::{Allocation, Extent, Users};
use invar_base::{Addr, Error, MemoryKind, Result, lock};
use std::ptr::null_mut;
use std::sync::atomic::Ordering::Relaxed;
use std::sync::atomic::{AtomicBool, AtomicI32};
use std::sync::{Mutex, Once, OnceLock, PoisonError, RwLock, TryLockError};
use std::time::{Duration, Instant};

pub struct Context {
    driver: Addr,
    /// Our own is made at first use, and never destroyed.
    handle: OnceLock<Addr>,
    /// 0 for our own. For a borrowed one, its position in `KNOWN`, counted from 1.
    number: usize,
}

/// A borrowed context holds no state, so one entry serves whichever context has its handle at the time.
static KNOWN: Mutex<Vec<&'static Context>> = Mutex::new(Vec::new());
/// Our own contexts, then a borrowed one for each of its devices that is in use. Queries hold the lock.
static LIVE: RwLock<Vec<&'static Context>> = RwLock::new(Vec::new());
static ANY_LIVE: AtomicBool = AtomicBool::new(false);
/// The thread that has called `exit`, or 0.
static EXITING: AtomicI32 = AtomicI32::new(0);

/// Whether there is a context to ask about pointers.
#[inline]
pub fn any_is_live() -> bool {
    ANY_LIVE.load(Relaxed)
}

fn another_thread_exits() -> bool {
    let exiting = EXITING.load(Relaxed);
    exiting != 0 && exiting != this_thread()
}

fn this_thread() -> i32 {
    // SAFETY: it takes no argument.
    unsafe { libc::syscall(libc::SYS_gettid) as i32 }
}

/// Other threads go on calling while the process exits, and must not be inside a driver while it is destroyed.
///
/// This exit handler is set after the drivers start, so it runs before their static destructors. A destructor of our
/// own, or the loader's teardown callback, would come after them. Later handlers may still pass GPU memory.
extern "C" fn stop_other_threads_queries() {
    if !any_is_live() {
        return;
    }
    EXITING.store(this_thread(), Relaxed);
    // The wait has a limit, since a signal handler may have called `exit` in the middle of this thread's own query.
    let deadline = Instant::now() + Duration::from_secs(1);
    while matches!(LIVE.try_write(), Err(TryLockError::WouldBlock)) && Instant::now() < deadline {
        std::thread::yield_now();
    }
}

fn change_live(change: impl FnOnce(&mut Vec<&'static Context>)) {
    // A forked child cannot use its parent's contexts.
    extern "C" fn forget_in_child() {
        ANY_LIVE.store(false, Relaxed);
    }
    static HANDLERS: Once = Once::new();
    // SAFETY: the child's handler only stores to an atomic, and the library is never unloaded.
    HANDLERS.call_once(|| unsafe {
        libc::pthread_atfork(None, None, Some(forget_in_child));
        libc::atexit(stop_other_threads_queries);
    });

    let mut live = LIVE.write().unwrap_or_else(PoisonError::into_inner);
    change(&mut live);
    ANY_LIVE.store(!live.is_empty(), Relaxed);
}

impl Context {
    fn find(driver: Addr, handle: Option<Addr>) -> &'static Self {
        let mut known = lock(&KNOWN);
        let matches = |context: &&&Self| {
            context.driver == driver
                && handle.map_or(!context.is_borrowed(), |handle| context.handle.get() == Some(&handle))
        };
        if let Some(context) = known.iter().find(matches) {
            return context;
        }
        let number = if handle.is_some() { known.len() + 1 } else { 0 };
        let handle = handle.map_or_else(OnceLock::new, OnceLock::from);
        let context = Box::leak(Box::new(Self { driver, handle, number }));
        known.push(context);
        context
    }

    /// The context and the hardware of device `index`.
    pub fn of_device(index: usize) -> Result<(&'static Self, &'static Hardware)> {
        let all = hardware::all()?;
        let hardware = &all[index % all.len()];
        match index / all.len() {
            0 => Ok((Self::find(hardware.driver, None), hardware)),
            number => Ok((lock(&KNOWN)[number - 1], hardware)),
        }
    }

    pub fn is_borrowed(&self) -> bool {
        self.number != 0
    }

    pub fn handle(&'static self) -> Result<ze_context_handle_t> {
        static CREATING: Mutex<()> = Mutex::new(());
        if let Some(handle) = self.handle.get() {
            return Ok(handle.as_ptr());
        }
        let _alone = lock(&CREATING);
        if self.handle.get().is_none() {
            let (description, mut handle) = (structure!(ze_context_desc_t, ZE_STRUCTURE_TYPE_CONTEXT_DESC), null_mut());
            // SAFETY: the driver is live, and `handle` is a valid place for the result.
            unsafe { call!(zeContextCreate(self.driver.as_ptr(), &description, &mut handle)) }?;
            change_live(|live| {
                self.handle.get_or_init(|| Addr::of(handle));
                live.insert(0, self);
            });
        }
        self.handle()
    }

    /// For one device of a borrowed context. Once the last is out of use, no query of it is under way.
    pub fn set_in_use(&'static self, in_use: bool) {
        change_live(|live| match live.iter().position(|&other| std::ptr::eq(other, self)) {
            Some(position) if !in_use => _ = live.remove(position),
            _ => live.extend(in_use.then_some(self)),
        });
    }

    /// `near` is the position of the hardware to credit with memory that it can use.
    fn locate(&'static self, addr: Addr, near: Option<usize>) -> Result<Option<Allocation>> {
        let context = self.handle()?;
        let mut properties =
            structure!(ze_memory_allocation_properties_t, ZE_STRUCTURE_TYPE_MEMORY_ALLOCATION_PROPERTIES);
        let (mut owner, mut start, mut bytes) = (null_mut(), null_mut(), 0);
        // SAFETY: the context is live, any address may be asked about, and each result has a valid place.
        unsafe { call!(zeMemGetAllocProperties(context, addr.as_ptr(), &mut properties, &mut owner)) }?;
        let kind = match properties.type_ {
            ZE_MEMORY_TYPE_HOST => MemoryKind::Pinned,
            ZE_MEMORY_TYPE_SHARED => MemoryKind::Shared,
            ZE_MEMORY_TYPE_DEVICE => MemoryKind::Device,
            _ => return Ok(None),
        };
        // SAFETY: as above, and the address is in an allocation.
        unsafe { call!(zeMemGetAddressRange(context, addr.as_ptr(), &mut start, &mut bytes)) }?;

        let all = hardware::all()?;
        let owner = Some(Addr::of(owner)).filter(|owner| kind != MemoryKind::Pinned && !owner.is_null());
        let near = near.filter(|&near| {
            owner.is_none_or(|owner| [Some(all[near].handle), all[near].parent].contains(&Some(owner)))
        });
        let is_owner =
            |hardware: &Hardware| owner.map_or(hardware.driver == self.driver, |owner| hardware.handle == owner);
        let Some(position) = near.or_else(|| all.iter().position(is_owner)) else {
            // Some other kind of device has it, and the host can reach all of that but its device memory.
            let foreign =
                || Error::argument("pointer", format_args!("{addr} is in the memory of a device that is not a GPU"));
            return if kind == MemoryKind::Device { Err(foreign()) } else { Ok(None) };
        };
        // Shared memory with no device is only for devices that can share across devices, so the host moves it.
        let visible =
            if kind == MemoryKind::Pinned { all[position].capabilities.pinned_memory } else { owner.is_some() };
        Ok(Some(Allocation {
            kind,
            start: Addr::of(start),
            bytes,
            device: self.number * all.len() + position,
            visible,
            extent: Extent::Whole,
            users: Users { context: Addr::of(context), on_any_device: owner.is_none() },
        }))
    }
}

/// The index of the device that is the application's `device` in its `context`.
pub fn adopt(context: Addr, device: Addr) -> Result<usize> {
    let all = hardware::all()?;
    let position = all.iter().position(|hardware| hardware.handle == device);
    let position = position
        .ok_or_else(|| Error::argument("device", format_args!("is {device}, which is not a Level Zero GPU")))?;
    Ok(Context::find(all[position].driver, Some(context)).number * all.len() + position)
}

/// Intel's driver answers for the memory of all its contexts alike, so the context of device `near` is asked first.
pub fn locate(addr: Addr, near: Option<usize>) -> Result<Option<Allocation>> {
    if addr.is_null() {
        return Ok(None);
    }
    let all = hardware::all()?;
    let (number, position) = near.map(|near| (near / all.len(), near % all.len())).unzip();
    let is_near = |context: &Context| {
        Some(context.number) == number && position.is_some_and(|at| all[at].driver == context.driver)
    };
    let live = LIVE.read().unwrap_or_else(PoisonError::into_inner);
    if another_thread_exits() {
        return locate_without_driver(addr);
    }
    let first = live.iter().find(|context| is_near(context)).map(|context| context.locate(addr, position));
    let others = live.iter().filter(|context| !is_near(context)).map(|context| context.locate(addr, None));
    first.into_iter().chain(others).find_map(Result::transpose).transpose()
}
