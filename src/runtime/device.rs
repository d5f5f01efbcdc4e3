//! The devices: the CPU, then each platform's GPUs.

use crate::gpu::{Capabilities, Gpu};
use invar_base::launcher::{LocalRank, local_rank};
use invar_base::settings::{DeviceChoice, Warning};
use invar_base::{Error, Result, Status, lock, settings, start_once};
use invar_hal::{Backend, PLATFORMS};
use invar_host::{isa, memory, pool};
use std::collections::BTreeMap;
use std::sync::{Mutex, OnceLock};

#[derive(Clone, Copy, PartialEq)]
pub enum Device {
    Cpu,
    Gpu(&'static Gpu),
}

static GPUS: [OnceLock<Result<Vec<Gpu>>>; PLATFORMS.len()] = [const { OnceLock::new() }; PLATFORMS.len()];

/// Starts the driver of `PLATFORMS[platform]`.
fn platform_gpus(platform: usize) -> Result<&'static [Gpu]> {
    let start = || {
        let platform = PLATFORMS[platform];
        let drivers = platform.devices()?.into_iter().enumerate();
        Ok(drivers.map(|(ordinal, driver)| Gpu::new(platform.backend(), ordinal, driver)).collect())
    };
    start_once(&GPUS[platform], start)?.as_deref().map_err(Clone::clone)
}

/// Device `index` of `PLATFORMS[platform]`, listed or not.
pub(super) fn platform_gpu(platform: usize, index: usize) -> Result<&'static Gpu> {
    static UNLISTED: Mutex<BTreeMap<(usize, usize), &'static Gpu>> = Mutex::new(BTreeMap::new());
    if let Some(gpu) = platform_gpus(platform)?.get(index) {
        return Ok(gpu);
    }
    let mut unlisted = lock(&UNLISTED);
    if let Some(gpu) = unlisted.get(&(platform, index)) {
        return Ok(gpu);
    }
    let gpu = Gpu::new(PLATFORMS[platform].backend(), index, PLATFORMS[platform].unlisted_device(index)?);
    Ok(unlisted.entry((platform, index)).or_insert(Box::leak(Box::new(gpu))))
}

pub(super) fn platform_of(backend: Backend) -> usize {
    PLATFORMS.iter().position(|platform| platform.backend() == backend).expect("every back end has a platform")
}

/// Every listed GPU. A driver is started when the iteration reaches it.
pub fn gpus() -> impl Iterator<Item = &'static Gpu> {
    (0..PLATFORMS.len()).flat_map(|platform| platform_gpus(platform).unwrap_or_default())
}

/// Trims the CPU, and every GPU whose driver Invar has started.
pub fn trim_all() -> Result<()> {
    let started = GPUS.iter().filter_map(|gpus| gpus.get()?.as_ref().ok()).flatten();
    let devices = started.map(Device::Gpu).chain([Device::Cpu]);
    devices.map(Device::trim).fold(Ok(()), Result::and)
}

/// Why `gpus` has no more than it has.
fn missing_gpus() -> String {
    let reasons = (0..PLATFORMS.len()).filter_map(|platform| Some(platform_gpus(platform).err()?.to_string()));
    let found = Some(gpus().count()).filter(|&count| count > 0).map(|count| format!("the last is GPU {}", count - 1));
    let text = found.into_iter().chain(reasons).collect::<Vec<_>>().join("; ");
    if text.is_empty() { "the drivers list no GPU".into() } else { text }
}

/// The ranks of a node take turns among the GPUs of the first back end that can compute, or else that has any.
fn gpu_of_rank() -> Result<&'static Gpu> {
    static GPU: OnceLock<Option<&'static Gpu>> = OnceLock::new();
    let choose = || {
        let first = gpus().find(|gpu| gpu.driver.compiler().is_ok()).or_else(|| gpus().next())?;
        let alike = |gpu: &&Gpu| gpu.driver.compiler().is_ok() == first.driver.compiler().is_ok();
        let all: Vec<_> = platform_gpus(platform_of(first.backend)).ok()?.iter().filter(alike).collect();
        let LocalRank { rank, ranks } = local_rank();
        let shares = shares_of(&all, ranks.max(rank + 1));
        shares.get(rank.checked_rem(shares.len())?).copied()
    };
    start_once(&GPU, choose)?.ok_or_else(|| Error::new(Status::Unavailable, missing_gpus()))
}

/// What is dealt out to this many ranks: whole GPUs if there are enough, and otherwise their tiles. The first tile of each
/// GPU comes before the second of any, so that no GPU is idle while another has two ranks.
fn shares_of(devices: &[&'static Gpu], ranks: usize) -> Vec<&'static Gpu> {
    let whole: Vec<_> = devices.iter().copied().filter(|gpu| gpu.driver.parent().is_none()).collect();
    if ranks <= whole.len() {
        return whole;
    }
    let parts_of = |gpu: &'static Gpu| {
        let tiles: Vec<_> = devices.iter().copied().filter(|tile| tile.driver.parent() == Some(gpu.ordinal)).collect();
        if tiles.is_empty() { vec![gpu] } else { tiles }
    };
    let mut numbered: Vec<_> = whole.into_iter().flat_map(|gpu| parts_of(gpu).into_iter().enumerate()).collect();
    numbered.sort_by_key(|&(tile, _)| tile);
    numbered.into_iter().map(|(_, part)| part).collect()
}

pub struct Properties {
    pub name: String,
    /// Its position among the listed devices of its back end, whichever context it is in.
    pub ordinal: usize,
    pub compute_units: usize,
    pub memory_bytes: usize,
    pub max_allocation_bytes: usize,
    pub pinned_memory: bool,
    pub shared_memory: bool,
    pub fp64: bool,
    pub can_compute: bool,
}

impl Device {
    pub fn properties(self) -> Result<Properties> {
        let Self::Gpu(gpu) = self else {
            // SAFETY: these only read a limit.
            let memory_bytes =
                unsafe { libc::sysconf(libc::_SC_PHYS_PAGES) * libc::sysconf(libc::_SC_PAGESIZE) } as usize;
            let name = format!("CPU ({})", isa::selected()?.name());
            return Ok(Properties {
                name,
                ordinal: 0,
                compute_units: pool::threads()?,
                memory_bytes,
                max_allocation_bytes: memory_bytes,
                pinned_memory: true,
                shared_memory: true,
                fp64: true,
                can_compute: true,
            });
        };
        let &Capabilities {
            compute_units, memory_bytes, max_allocation_bytes, pinned_memory, shared_memory, fp64, ..
        } = gpu.capabilities();
        let can_compute = gpu.driver.compiler().is_ok();
        Ok(Properties {
            name: gpu.driver.name().into(),
            ordinal: gpu.ordinal % platform_gpus(platform_of(gpu.backend))?.len(),
            compute_units,
            memory_bytes,
            max_allocation_bytes: max_allocation_bytes.min(memory_bytes),
            pinned_memory,
            shared_memory,
            fp64,
            can_compute,
        })
    }

    /// Gives back the memory that is kept for reuse.
    pub fn trim(self) -> Result<()> {
        match self {
            Self::Cpu => memory::trim(),
            Self::Gpu(gpu) => gpu.trim()?,
        }
        Ok(())
    }

    /// The device that `INVAR_DEVICE` names.
    #[inline]
    pub(super) fn forced() -> Result<Option<Self>> {
        static WARNING: Warning = Warning::new();
        let gpu = match settings::device()? {
            None => return Ok(None),
            Some(DeviceChoice::Cpu) => return Ok(Some(Self::Cpu)),
            Some(DeviceChoice::AnyGpu) => gpu_of_rank().map_err(|error| error.within("INVAR_DEVICE asks for a GPU")),
            Some(DeviceChoice::Gpu(index)) => gpus().nth(index).ok_or_else(|| {
                Error::new(
                    Status::Unavailable,
                    format_args!("INVAR_DEVICE asks for GPU {index}, but {}", missing_gpus()),
                )
            }),
        };
        match gpu {
            Ok(gpu) => Ok(Some(Self::Gpu(gpu))),
            Err(error) => WARNING.give_or_fail(&error).map(|()| None),
        }
    }

    /// The GPU that a program with no preference should use. The error says why there is none.
    pub fn default_gpu() -> Result<&'static Gpu> {
        let gpu = match Self::forced()? {
            Some(Self::Cpu) => return Err(Error::new(Status::Unavailable, "INVAR_DEVICE is cpu")),
            Some(Self::Gpu(gpu)) => gpu,
            None => gpu_of_rank()?,
        };
        gpu.driver.compiler()?;
        Ok(gpu)
    }

    /// The forced device, or else the default GPU, or else the CPU.
    pub fn preferred() -> Result<Self> {
        Ok(Self::forced()?.unwrap_or_else(|| Self::default_gpu().map_or(Self::Cpu, Self::Gpu)))
    }
}
