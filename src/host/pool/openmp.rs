//! The process's OpenMP runtime, if it has one: whether the caller is in a region, how many threads it wants, its
//! places, and a loan of its threads.
//!
//! OpenMP's idle threads spin for up to 200 ms after a region, on the cores that the pool's would need, and the pool's
//! then do the same to them. So it is quicker to run a job as a parallel region. But a region that starts threads makes
//! gcc's runtime hang in the child of a `fork`, and one that leaves threads out loses their `threadprivate` data. A job
//! runs as one only if the runtime itself shows that neither can happen, or if the user asks.

use super::job::Job;
use super::system::{self, Cpus, FloatControl};
use invar_base::loader::{Object, Scope};
use invar_base::{Lazy, Uncancellable, settings};
use std::ffi::{CStr, c_int, c_uint, c_void};
use std::mem::transmute;
use std::ptr::{NonNull, null};
use std::sync::atomic::Ordering::Relaxed;
use std::sync::atomic::{AtomicBool, AtomicU64};
use std::time::{SystemTime, UNIX_EPOCH};

type Getter = extern "C" fn() -> c_int;

/// A runtime may be loaded, and its threads started, at any time. Looking for them is too slow to repeat on every
/// call, so it waits for this number to change.
fn period() -> u64 {
    const PERIOD_MS: u128 = 16;
    (SystemTime::now().duration_since(UNIX_EPOCH).unwrap_or_default().as_millis() / PERIOD_MS) as u64
}

fn look_up(name: &CStr) -> Option<NonNull<c_void>> {
    Scope::GLOBAL.symbol(name)
}

fn runtime() -> Option<&'static Runtime> {
    static IS_LOADED: AtomicBool = AtomicBool::new(false);
    static LAST_SEARCH: AtomicU64 = AtomicU64::new(u64::MAX);
    static RUNTIME: Lazy<Option<Runtime>> = Lazy::new(Runtime::find);

    if !IS_LOADED.load(Relaxed) {
        let period = period();
        if LAST_SEARCH.load(Relaxed) == period {
            return None;
        }
        if look_up(c"omp_in_parallel").is_none() {
            LAST_SEARCH.store(period, Relaxed);
            return None;
        }
        IS_LOADED.store(true, Relaxed);
    }
    RUNTIME.as_ref()
}

/// Whether the calling thread is in an active parallel region.
pub fn in_region() -> bool {
    runtime().is_some_and(|runtime| (runtime.in_parallel)() != 0)
}

/// The threads that a region would have here, which follows `OMP_NUM_THREADS` and `omp_set_num_threads`.
pub fn max_threads() -> Option<usize> {
    runtime().map(Runtime::team_size)
}

/// The CPUs of all OpenMP's places, if it binds threads to them. It then confines the caller to the first place, and
/// the caller's own affinity mask says nothing about what the process may use.
pub fn bound_cpus() -> Option<Cpus> {
    // SAFETY: OpenMP gives the functions these signatures, and each list has the length that it asks for.
    unsafe {
        let binding: Getter = transmute(look_up(c"omp_get_proc_bind")?);
        let places: Getter = transmute(look_up(c"omp_get_num_places")?);
        let size_of_place: extern "C" fn(c_int) -> c_int = transmute(look_up(c"omp_get_place_num_procs")?);
        let list_place: unsafe extern "C" fn(c_int, *mut c_int) = transmute(look_up(c"omp_get_place_proc_ids")?);
        if binding() == 0 {
            return None;
        }
        Cpus::of((0..places()).flat_map(|place| {
            let mut members = vec![0; size_of_place(place).max(0) as usize];
            list_place(place, members.as_mut_ptr());
            members
        }))
    }
}

/// The entry that gcc's code calls for a region, which Intel's and LLVM's runtimes have too: a body, its argument, a
/// number of threads or 0 for the usual one, and flags.
type Parallel = unsafe extern "C" fn(extern "C" fn(*const c_void), *const c_void, c_uint, c_uint);

pub struct Runtime {
    parallel: Parallel,
    in_parallel: Getter,
    thread_number: Getter,
    max_threads: Getter,
    level: Getter,
    census: Option<Census>,
}

/// What Intel's and LLVM's runtimes tell of their threads, and gcc's does not. Both start afresh in the child of a `fork`.
struct Census {
    /// All the threads that the runtime knows. The argument is a place in the source, or null.
    threads: extern "C" fn(*const c_void) -> c_int,
    stack_bytes: extern "C" fn() -> usize,
}

impl Census {
    /// A program can hold both kinds of runtime, so the functions count only if they are beside `parallel`.
    fn find(parallel: NonNull<c_void>) -> Option<Self> {
        let beside = |name| look_up(name).filter(|&function| Object::holding(function) == Object::holding(parallel));
        // SAFETY: those runtimes give the functions these signatures.
        unsafe {
            let threads: extern "C" fn(*const c_void) -> c_int = transmute(beside(c"__kmpc_global_num_threads")?);
            let stack_bytes: extern "C" fn() -> usize = transmute(beside(c"kmp_get_stacksize_s")?);
            Some(Self { threads, stack_bytes })
        }
    }

    /// Whether a region of `team` threads would take all that there are, and each has the stack for a task.
    fn shows_a_whole_team(&self, team: usize) -> bool {
        const LEAST_STACK_BYTES: usize = 256 << 10;
        (self.threads)(null()) as usize == team && (self.stack_bytes)() >= LEAST_STACK_BYTES
    }
}

impl Runtime {
    fn find() -> Option<Self> {
        let parallel = look_up(c"GOMP_parallel")?;
        // SAFETY: OpenMP and gcc's ABI give the functions these signatures.
        let runtime = unsafe {
            let getter = |name| Some(transmute::<NonNull<c_void>, Getter>(look_up(name)?));
            Self {
                parallel: transmute::<NonNull<c_void>, Parallel>(parallel),
                in_parallel: getter(c"omp_in_parallel")?,
                thread_number: getter(c"omp_get_thread_num")?,
                max_threads: getter(c"omp_get_max_threads")?,
                level: getter(c"omp_get_level")?,
                census: Census::find(parallel),
            }
        };
        // Intel's runtime reads files at its first use, which must not be in the middle of a cancellable call.
        runtime.team_size();
        Some(runtime)
    }

    fn team_size(&self) -> usize {
        (self.max_threads)().max(1) as usize
    }

    /// The region has the usual number of threads, however few the job needs: gcc's runtime ends those that a region
    /// leaves out.
    pub fn run(&self, job: &Job) {
        extern "C" fn body(region: *const c_void) {
            // SAFETY: `run` passed this pair, and waits for the region to end.
            let &(job, thread_number) = unsafe { &*region.cast::<(&Job, Getter)>() };
            let (worker, own) = (thread_number() as usize, FloatControl::get());
            if worker >= job.workers() {
                return;
            }
            // Setting the modes may clear the thread's exception flags.
            if own == job.control {
                return job.work(worker);
            }
            job.control.set();
            job.work(worker);
            own.set();
        }

        let _uncancellable = Uncancellable::begin();
        let region = (job, self.thread_number);
        // SAFETY: the body takes this argument, and does not unwind.
        unsafe { (self.parallel)(body, (&raw const region).cast(), 0, 0) };
    }
}

/// Decides when to borrow OpenMP's threads.
pub struct Borrower {
    /// The CPUs that are this process's to use.
    cpus: usize,
    counted_in: u64,
    /// The process's threads that are not the pool's, or 0 in the child of a `fork`.
    other_threads: usize,
}

impl Borrower {
    pub fn new(cpus: usize) -> Self {
        Self { cpus, counted_in: 0, other_threads: 0 }
    }

    /// The runtime, if a job for `workers` threads should run as a region. The pool has started `own` threads.
    ///
    /// Each thread that opens regions has a team to itself, so only the main one borrows.
    pub fn runtime_for(&mut self, workers: usize, own: usize) -> Option<&'static Runtime> {
        let asked = settings::use_openmp();
        let runtime = runtime().filter(|_| asked != Some(false) && system::is_main_thread())?;
        let team = runtime.team_size();
        if team < workers || (runtime.level)() != 0 {
            return None;
        }
        let borrows = if asked == Some(true) {
            self.count_other_threads(own) >= team
        } else {
            // A region waits for every thread, so each needs a CPU.
            team <= self.cpus && runtime.census.as_ref().is_some_and(|census| census.shows_a_whole_team(team))
        };
        borrows.then_some(runtime)
    }

    fn count_other_threads(&mut self, own: usize) -> usize {
        let period = period();
        if self.counted_in != period {
            self.counted_in = period;
            self.other_threads = system::threads_unless_forked().map_or(0, |all| all.saturating_sub(own));
        }
        self.other_threads
    }
}
