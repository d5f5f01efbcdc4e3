//! This process's place among the ranks of a parallel job on its node, as the launcher's variables give it. They are
//! not ours, so one that cannot be understood counts as unset.

use super::settings::word;
use super::undisturbed;
use std::os::unix::ffi::OsStrExt;

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct LocalRank {
    pub rank: usize,
    /// The ranks on this node, or 1 if the launcher does not say.
    pub ranks: usize,
}

/// A launcher's variables.
#[derive(Clone, Copy)]
struct Launcher {
    rank: &'static str,
    ranks: &'static str,
}

/// From the one that is usually innermost: torchrun is started by `mpirun` or `srun`, and `mpirun` within a Slurm job.
const LAUNCHERS: [Launcher; 6] = [
    Launcher { rank: "LOCAL_RANK", ranks: "LOCAL_WORLD_SIZE" },
    Launcher { rank: "OMPI_COMM_WORLD_LOCAL_RANK", ranks: "OMPI_COMM_WORLD_LOCAL_SIZE" },
    Launcher { rank: "MV2_COMM_WORLD_LOCAL_RANK", ranks: "MV2_COMM_WORLD_LOCAL_SIZE" },
    Launcher { rank: "MPI_LOCALRANKID", ranks: "MPI_LOCALNRANKS" },
    Launcher { rank: "PALS_LOCAL_RANKID", ranks: "PALS_LOCAL_SIZE" },
    Launcher { rank: "SLURM_LOCALID", ranks: "SLURM_STEP_TASKS_PER_NODE" },
];

/// The innermost launcher counts. A process that no launcher started is the only rank.
pub fn local_rank() -> LocalRank {
    let number = |variable| word(variable)?.parse::<usize>().ok();
    let mut launchers: Vec<_> = LAUNCHERS.into_iter().filter(|launcher| number(launcher.rank).is_some()).collect();
    if launchers.len() > 1 {
        let ancestors = undisturbed(environments_of_ancestors);
        launchers
            .sort_by_key(|launcher| ancestors.iter().take_while(|theirs| launcher.is_inherited_from(theirs)).count());
    }
    // A wrapper script may give a rank alone, and then the launcher round it knows how many there are.
    let node = number("SLURM_NODEID").unwrap_or(0);
    let ranks = launchers.iter().find_map(|launcher| item_of(&word(launcher.ranks)?, node));
    let rank = launchers.first().and_then(|launcher| number(launcher.rank));
    LocalRank { rank: rank.unwrap_or(0), ranks: ranks.unwrap_or(1).max(1) }
}

impl Launcher {
    /// Whether `environment` gives both variables the values that they have here.
    fn is_inherited_from(self, environment: &[u8]) -> bool {
        [self.rank, self.ranks].into_iter().all(|variable| {
            let mut entries = environment.split(|&byte| byte == 0);
            let theirs = entries.find_map(|entry| entry.strip_prefix(variable.as_bytes())?.strip_prefix(b"="));
            theirs == std::env::var_os(variable).as_ref().map(|ours| ours.as_bytes())
        })
    }
}

/// The parent's first, and as far up as they can be read.
fn environments_of_ancestors() -> Vec<Vec<u8>> {
    let parent_of = |process: &u32| {
        let status = std::fs::read_to_string(format!("/proc/{process}/status")).ok()?;
        status.lines().find_map(|line| line.strip_prefix("PPid:"))?.trim().parse().ok()
    };
    let ancestors = std::iter::successors(Some(std::os::unix::process::parent_id()), parent_of);
    ancestors.map_while(|process| std::fs::read(format!("/proc/{process}/environ")).ok()).collect()
}

/// A plain number is the same for every node. Slurm lists one for each: `2(x3),1` is 2, 2, 2, 1.
fn item_of(list: &str, mut node: usize) -> Option<usize> {
    list.parse().ok().or_else(|| {
        for item in list.split(',') {
            let (count, nodes) = item.strip_suffix(')').map_or(Some((item, "1")), |item| item.split_once("(x"))?;
            match node.checked_sub(nodes.parse().ok()?) {
                Some(later) => node = later,
                None => return count.parse().ok(),
            }
        }
        None
    })
}

#[test]
fn slurm_lists_are_read_by_node() {
    let counts = [0, 1, 2, 3, 4, 5].map(|node| item_of("2(x3),1,8", node));
    assert_eq!(counts, [Some(2), Some(2), Some(2), Some(1), Some(8), None]);
    assert_eq!((item_of("4", 7), item_of("4(x", 0), item_of("many", 0)), (Some(4), None, None));
}
