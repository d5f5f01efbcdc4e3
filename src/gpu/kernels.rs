//! Assembles kernel source, compiles it at first use, and keeps the result in memory and on disk.

use super::{Gpu, disk_cache};
use crate::base::{Result, lock, settings};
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

/// Each program has its own lock, so that different ones compile side by side and each only once.
#[derive(Default)]
pub struct Cache(Mutex<HashMap<Key, Arc<Mutex<Option<Loaded>>>>>);

impl Cache {
    pub fn clear(&self) {
        lock(&self.0).clear();
    }
}

impl Gpu {
    /// The kernel `entry` of `program`.
    pub fn kernel(&self, program: Program, entry: &'static str) -> Result<Kernel> {
        let slot = Arc::clone(lock(&self.kernels.0).entry(program.key()).or_default());
        let mut slot = lock(&slot);
        let loaded = match &mut *slot {
            Some(loaded) => loaded,
            empty => empty.insert(Loaded { module: self.load(program)?, kernels: Vec::new() }),
        };
        if let Some((_, kernel)) = loaded.kernels.iter().find(|(name, _)| *name == entry) {
            return Ok(Arc::clone(kernel));
        }
        let kernel = loaded.module.kernel(entry)?;
        loaded.kernels.push((entry, Arc::clone(&kernel)));
        Ok(kernel)
    }

    /// Whether `program` has been asked for already, or fewer than `limit` variants of its source have.
    pub fn has_room_for(&self, program: Program, limit: usize) -> bool {
        let known = lock(&self.kernels.0);
        known.contains_key(&program.key()) || known.keys().filter(|(name, _)| *name == program.name).count() < limit
    }

    fn load(&self, program: Program) -> Result<Box<dyn Module>> {
        let compiler = self.driver.compiler()?;
        let source = program.assemble(self.driver.prelude());
        let entry = settings::cache_dir().map(|folder| disk_cache::Entry::new(&folder, compiler, &source));
        let cached = || self.driver.load(&entry.as_ref()?.read()?).ok();
        if let Some(module) = cached() {
            return Ok(module);
        }
        let _claim = entry.as_ref().map(disk_cache::Entry::claim);
        if let Some(module) = cached() {
            return Ok(module);
        }
        let start = Instant::now();
        let binary = self.driver.compile(program.name, &source)?;
        if settings::verbose() {
            let line = format!("invar: compiled {} time={}ms\n", program.name, start.elapsed().as_millis());
            let _ = std::io::Write::write_all(&mut std::io::stderr(), line.as_bytes());
        }
        if let Some(entry) = &entry {
            // An unwritable cache costs the next process a compilation, and nothing else.
            let _ = entry.write(&binary);
        }
        self.driver.load(&binary)
    }
}
