//! How many threads the process can keep busy, and how many of those are fair beside the other ranks of its node.

use super::system::Cpus;
use invar_base::{launcher, settings};

pub struct Budget {
    /// The CPUs of OpenMP's places, or else of the affinity mask. It is what other libraries take by default.
    visible: usize,
    /// The same, within the cgroup's quota.
    usable: usize,
    /// The same, within this rank's part of the job's CPUs and quota.
    pub share: usize,
}

impl Budget {
    /// `bound` has the CPUs of OpenMP's places, if it binds its threads.
    pub fn find(bound: Option<Cpus>) -> Self {
        let ranks = launcher::local_rank().ranks;
        // Ranks that are unbound, or bound to a whole socket, share their CPUs. All share the quota.
        let of_job = (ranks > 1 || bound.is_some()).then(Cpus::count_for_job).flatten();
        let of_job = of_job.unwrap_or_else(|| std::thread::available_parallelism().map_or(1, usize::from));
        let visible = bound.or_else(Cpus::of_caller).map_or(of_job, |cpus| cpus.count());
        Self { visible, usable: visible.min(of_job), share: visible.min(of_job / ranks).max(1) }
    }

    pub fn grant(&self, wanted: usize, dynamic: bool) -> usize {
        // A library that nobody has told otherwise wants every CPU that it sees, and knows nothing of ranks or quotas.
        let wants_all = wanted == self.visible || dynamic && wanted >= self.usable;
        if wants_all && settings::mkl_threads().or_else(settings::openmp_threads).is_none() {
            self.share
        } else if dynamic {
            wanted.min(self.usable)
        } else {
            wanted
        }
    }
}
