//! Loads the programs of a plan, from the disk cache or else by compiling them, side by side.

use super::kernels::Unit;
use super::{Gpu, disk_cache};
use invar_base::boundary::catch_panic;
use invar_base::{Error, Result, Status, lock, print_line, settings};
use invar_hal::Module;
use std::sync::atomic::AtomicUsize;
use std::sync::atomic::Ordering::Relaxed;
use std::thread;
use std::time::Instant;

/// A compiler recurses deeply, and the caller's stack may be small.
const STACK_BYTES: usize = 16 << 20;
/// Each takes a few hundred megabytes while it runs.
const MOST_COMPILERS: usize = 8;

impl Gpu {
    /// Returns when all are loaded, or with an error.
    #[cold]
    pub(super) fn load_all(&self, units: &[&Unit]) -> Result<()> {
        let next = AtomicUsize::new(0);
        let load_the_rest = || {
            let mut taken = std::iter::from_fn(|| units.get(next.fetch_add(1, Relaxed)));
            catch_panic(|| taken.try_for_each(|unit| self.load_once(unit))).flatten()
        };
        let wanted = units.len().min(invar_host::pool::threads().unwrap_or(1)).min(MOST_COMPILERS);
        thread::scope(|scope| {
            let start = || {
                let builder = thread::Builder::new().name("invar-compiler".into()).stack_size(STACK_BYTES);
                builder.spawn_scoped(scope, load_the_rest)
            };
            let first = start().map_err(|error| {
                Error::new(Status::OutOfMemory, format_args!("cannot start a thread for the kernel compiler: {error}"))
            })?;
            let others: Vec<_> = (1..wanted).map_while(|_| start().ok()).collect();
            let outcomes =
                others.into_iter().chain([first]).map(|thread| thread.join().expect("its panics are caught"));
            outcomes.fold(Ok(()), Result::and)
        })
    }

    /// Another thread may be loading the same unit.
    fn load_once(&self, unit: &Unit) -> Result<()> {
        let mut source = lock(&unit.source);
        if !unit.is_loaded() {
            let module = self.load(unit.name, &source)?;
            unit.module.get_or_init(|| module);
            *source = String::new();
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
