//! This process's place among the ranks of a parallel job on its node, as the launcher's variables give it. They are
//! not ours, so one that cannot be understood counts as unset.

use super::settings::word;

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct LocalRank {
    pub rank: usize,
    /// The ranks on this node, or 1 if the launcher does not say.
    pub ranks: usize,
}

/// The variables for a rank and for the number of ranks. MPI's own come first, since `mpirun` within a Slurm job
/// passes on the batch script's `SLURM_LOCALID`.
const LAUNCHERS: [(&str, &str); 6] = [
    ("OMPI_COMM_WORLD_LOCAL_RANK", "OMPI_COMM_WORLD_LOCAL_SIZE"),
    ("MV2_COMM_WORLD_LOCAL_RANK", "MV2_COMM_WORLD_LOCAL_SIZE"),
    ("MPI_LOCALRANKID", "MPI_LOCALNRANKS"),
    ("PALS_LOCAL_RANKID", "PALS_LOCAL_SIZE"),
    ("LOCAL_RANK", "LOCAL_WORLD_SIZE"),
    ("SLURM_LOCALID", "SLURM_STEP_TASKS_PER_NODE"),
];

/// A process that no launcher started is the only rank.
pub fn local_rank() -> LocalRank {
    let number = |variable| word(variable)?.parse().ok();
    let found = LAUNCHERS.into_iter().find_map(|(rank, ranks)| {
        let ranks = word(ranks).and_then(|list| item_of(&list, number("SLURM_NODEID").unwrap_or(0)));
        Some(LocalRank { rank: number(rank)?, ranks: ranks.unwrap_or(1).max(1) })
    });
    found.unwrap_or(LocalRank { rank: 0, ranks: 1 })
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
