//! Names the kernels that a plan will launch. Nothing is compiled until the plan is complete.

use super::Gpu;
use invar_base::{Result, lock};
use invar_hal::Module;
use rustc_hash::FxHashMap;
use smallvec::SmallVec;
use std::fmt::Write;
use std::sync::{Arc, Mutex, OnceLock};

/// One variant of a source file.
#[derive(Clone, Copy)]
pub struct Program<'a> {
    /// With the values of `defines`, this identifies the text.
    pub name: &'static str,
    /// The `#define`s that specialise it.
    pub defines: &'a [(&'static str, i64)],
    /// Gives the letters, digits and underscores by which a profile tells this variant's kernels from the others'. The
    /// kernel that the text calls `NAMED(sum)` is `invar_sum_<label>`.
    pub label: &'a dyn Fn() -> String,
    /// Gives the text. This and `label` are called only when the device first meets the program.
    pub text: &'a dyn Fn() -> String,
}

impl Program<'_> {
    fn key(&self) -> Key {
        (self.name, self.defines.iter().map(|&(_, value)| value).collect())
    }

    /// What follows the name of each of its kernels.
    fn suffix(&self) -> String {
        let label = (self.label)();
        if label.is_empty() { label } else { format!("_{label}") }
    }

    /// The text that the compiler is given.
    pub fn assemble(&self, prelude: &str) -> String {
        let mut source = String::from(prelude);
        let suffix = self.suffix();
        let paste = if suffix.is_empty() { "" } else { "##" };
        let _ = writeln!(source, "#define NAMED(kernel) invar_##kernel{paste}{suffix}");
        for (name, value) in self.defines {
            let _ = writeln!(source, "#define {name} {value}");
        }
        source + &(self.text)()
    }
}

type Key = (&'static str, SmallVec<[i64; 24]>);

/// A program that a device has met.
pub(super) struct Unit {
    pub name: &'static str,
    suffix: String,
    /// Until it is loaded. Whoever loads it holds this lock, so that it is compiled only once.
    pub source: Mutex<String>,
    pub module: OnceLock<Box<dyn Module>>,
    entries: Mutex<Vec<(&'static str, Arc<dyn invar_hal::Kernel>)>>,
}

impl Unit {
    pub fn is_loaded(&self) -> bool {
        self.module.get().is_some()
    }
}

/// A kernel that a plan may launch.
#[derive(Clone)]
pub struct Kernel {
    pub(super) unit: Arc<Unit>,
    entry: &'static str,
    pub(super) local_percent: Option<u32>,
}

impl Kernel {
    /// A hint for a device whose local memory and first cache are one store: launches should take this percentage of the
    /// most local memory, and leave the rest to the cache.
    pub fn with_local_percent(self, percent: u32) -> Self {
        Self { local_percent: Some(percent), ..self }
    }

    /// The driver's handle. The unit has been loaded on `gpu`.
    pub(super) fn handle(&self, gpu: &Gpu) -> Result<Arc<dyn invar_hal::Kernel>> {
        let mut entries = lock(&self.unit.entries);
        if let Some((_, handle)) = entries.iter().find(|(entry, _)| *entry == self.entry) {
            return Ok(Arc::clone(handle));
        }
        let module = self.unit.module.get().expect("a plan is compiled before it is issued");
        let name = format!("invar_{}{}", self.entry, self.unit.suffix);
        let handle = gpu.with_room(|| module.kernel(&name))?;
        entries.push((self.entry, Arc::clone(&handle)));
        Ok(handle)
    }
}

#[derive(Default)]
pub struct Cache(Mutex<FxHashMap<Key, Arc<Unit>>>);

impl Cache {
    pub fn clear(&self) {
        lock(&self.0).clear();
    }
}

impl Gpu {
    /// The kernel `entry` of `program`.
    pub fn kernel(&self, program: Program, entry: &'static str) -> Kernel {
        let key = program.key();
        let known = lock(&self.kernels.0).get(&key).cloned();
        let unit = known.unwrap_or_else(|| self.meet(program, key));
        Kernel { unit, entry, local_percent: None }
    }

    #[cold]
    fn meet(&self, program: Program, key: Key) -> Arc<Unit> {
        let unit = Unit {
            name: program.name,
            suffix: program.suffix(),
            source: Mutex::new(program.assemble(self.driver.prelude())),
            module: OnceLock::new(),
            entries: Mutex::default(),
        };
        // Another thread may have come first.
        Arc::clone(lock(&self.kernels.0).entry(key).or_insert_with(|| Arc::new(unit)))
    }

    /// Whether `program` has been asked for already, or fewer than `limit` variants of its source have.
    pub fn has_room_for(&self, program: Program, limit: usize) -> bool {
        let known = lock(&self.kernels.0);
        known.contains_key(&program.key()) || known.keys().filter(|(name, _)| *name == program.name).count() < limit
    }
}
