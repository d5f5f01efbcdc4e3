//! Assembles kernel source, compiles it at first use, and keeps the result in memory and on disk.

use super::{Gpu, disk_cache, turn};
use crate::base::boundary::catch_panic;
use crate::base::{Error, Result, Status, lock, print_line, settings};
use crate::hal::{self, Module};
use smallvec::SmallVec;
use std::collections::HashMap;
use std::fmt::Write;
use std::sync::{Arc, Mutex};
use std::time::Instant;

/// The `#define`s that specialise a program.
pub type Defines<'a> = &'a [(&'static str, i64)];

pub type Kernel = Arc<dyn hal::Kernel>;

/// One variant of a source file.
#[derive(Clone, Copy)]
pub struct Program<'a> {
    /// With the values of `defines`, this identifies the text.
    pub name: &'static str,
    pub defines: Defines<'a>,
    /// Gives the text. It is called only if the program is not yet loaded.
    pub text: &'a dyn Fn() -> String,
}

impl Program<'_> {
    fn key(&self) -> Key {
        (self.name, self.defines.iter().map(|&(_, value)| value).collect())
    }

    /// The text that the compiler is given.
    pub fn assemble(&self, prelude: &str) -> String {
        let mut source = String::from(prelude);
        for (name, value) in self.defines {
            let _ = writeln!(source, "#define {name} {value}");
        }
        source + &(self.text)()
    }
}

type Key = (&'static str, SmallVec<[i64; 24]>);

struct Loaded {
    module: Box<dyn Module>,
    kernels: Vec<(&'static str, Kernel)>,
}

/// Each program has its own locks, so that different ones compile side by side and each only once.
#[derive(Default)]
struct Slot {
    loading: Mutex<()>,
    loaded: Mutex<Option<Loaded>>,
}

#[derive(Default)]
pub struct Cache(Mutex<HashMap<Key, Arc<Slot>>>);

impl Cache {
    pub fn clear(&self) {
        lock(&self.0).clear();
    }
}

impl Gpu {
    /// The kernel `entry` of `program`.
    pub fn kernel(&self, program: Program, entry: &'static str) -> Result<Kernel> {
        let slot = Arc::clone(lock(&self.kernels.0).entry(program.key()).or_default());
        let mut loaded = lock(&slot.loaded);
        if loaded.is_none() {
            drop(loaded);
            turn::step_aside(|| self.fill(&slot, program))?;
            loaded = lock(&slot.loaded);
        }
        let loaded = loaded.as_mut().expect("just filled");
        if let Some((_, kernel)) = loaded.kernels.iter().find(|(name, _)| *name == entry) {
            return Ok(Arc::clone(kernel));
        }
        let kernel = self.with_room(|| loaded.module.kernel(entry))?;
        loaded.kernels.push((entry, Arc::clone(&kernel)));
        Ok(kernel)
    }

    /// Whether `program` has been asked for already, or fewer than `limit` variants of its source have.
    pub fn has_room_for(&self, program: Program, limit: usize) -> bool {
        let known = lock(&self.kernels.0);
        known.contains_key(&program.key()) || known.keys().filter(|(name, _)| *name == program.name).count() < limit
    }

    /// Loads `program` into its slot, unless another thread does so first.
    #[cold]
    fn fill(&self, slot: &Slot, program: Program) -> Result<()> {
        let _loading = lock(&slot.loading);
        if lock(&slot.loaded).is_none() {
            let (name, source) = (program.name, program.assemble(self.driver.prelude()));
            let module = on_large_stack(|| self.load(name, &source))?;
            *lock(&slot.loaded) = Some(Loaded { module, kernels: Vec::new() });
        }
        Ok(())
    }

    fn load(&self, name: &str, source: &str) -> Result<Box<dyn Module>> {
        let compiler = self.driver.compiler()?;
        let entry = settings::cache_dir().map(|folder| disk_cache::Entry::new(&folder, compiler, source));
        let load = |binary: &[u8]| self.with_room(|| self.driver.load(binary));
        // An entry that the driver refuses is compiled again, unless all that it lacks is memory.
        let cached = || match load(&entry.as_ref()?.read()?) {
            Err(error) if error.status() != Status::OutOfMemory => None,
            loaded => Some(loaded),
        };
        if let Some(loaded) = cached() {
            return loaded;
        }
        let _claim = entry.as_ref().map(disk_cache::Entry::claim);
        if let Some(loaded) = cached() {
            return loaded;
        }
        let start = Instant::now();
        let binary = self.driver.compile(name, source)?;
        if settings::verbose() {
            print_line(format_args!("invar: compiled {name} time={}ms", start.elapsed().as_millis()));
        }
        if let Some(entry) = &entry {
            // An unwritable cache costs the next process a compilation, and nothing else.
            let _ = entry.write(&binary);
        }
        load(&binary)
    }
}

/// Runs a compiler on a thread of its own. It recurses deeply, and the caller's stack may be small.
fn on_large_stack<R: Send>(compile: impl FnOnce() -> Result<R> + Send) -> Result<R> {
    const STACK_BYTES: usize = 16 << 20;
    std::thread::scope(|scope| {
        let builder = std::thread::Builder::new().name("invar-compiler".into()).stack_size(STACK_BYTES);
        let thread = builder.spawn_scoped(scope, || catch_panic(compile).flatten()).map_err(|error| {
            Error::new(Status::OutOfMemory, format_args!("cannot start a thread for the kernel compiler: {error}"))
        })?;
        thread.join().expect("its panics are caught")
    })
}
