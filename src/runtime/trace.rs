//! The line that `INVAR_VERBOSE` prints for each call.

use super::Device;
use invar_base::{Error, MemoryKind, print_line};
use invar_host::isa;
use std::fmt::{Arguments, Write as _};
use std::time::Instant;

pub struct Trace {
    start: Instant,
    line: String,
    kinds: Vec<(&'static str, &'static str, MemoryKind)>,
    pub staged_bytes: usize,
    /// Whether the CPU ran some of what was meant for a GPU.
    pub fell_back: bool,
}

impl Trace {
    #[cold]
    pub fn start(routine: &str) -> Box<Self> {
        Box::new(Self {
            start: Instant::now(),
            line: format!("invar: {routine}"),
            kinds: Vec::new(),
            staged_bytes: 0,
            fell_back: false,
        })
    }

    #[cold]
    pub fn describe(&mut self, sizes: Arguments) {
        let _ = write!(self.line, " {sizes}");
    }

    #[cold]
    pub fn note(&mut self, name: &'static str, suffix: &'static str, kind: MemoryKind) {
        if !self.kinds.contains(&(name, suffix, kind)) {
            self.kinds.push((name, suffix, kind));
        }
    }

    #[cold]
    pub fn print(self, device: Device, error: Option<&Error>) {
        let Self { start, mut line, kinds, staged_bytes, fell_back } = self;
        let microseconds = start.elapsed().as_secs_f64() * 1e6;
        let _ = match if fell_back { Device::Cpu } else { device } {
            Device::Cpu => write!(line, " device=cpu({})", isa::selected().map_or("unknown", isa::Isa::name)),
            Device::Gpu(gpu) => write!(line, " device=gpu({}, {})", gpu.ordinal, gpu.driver.name()),
        };
        for (name, suffix, kind) in kinds {
            let _ = write!(line, " {name}{suffix}={}", kind.name());
        }
        let _ = write!(line, " staged={staged_bytes}B time={microseconds:.1}us");
        let _ = error.map_or(Ok(()), |error| write!(line, " error=\"{error}\""));
        print_line(line);
    }
}
