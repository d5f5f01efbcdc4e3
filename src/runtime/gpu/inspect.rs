//! The launch plan of the kernel that compares pointer arrays with address ranges.

use super::mailbox::Mailbox;
use super::{Channel, Gate, Grid, Program};
use crate::kernel_struct;
use invar_base::{Addr, Result};

pub const MAX_RANGES: usize = 32;
const TABLES: usize = 4;
/// Pointers outside the ranges that one run can return.
const SAMPLES: usize = 64;
const GROUP_SIZE: usize = 512;
/// Pointers that a work-item loads at a time.
const PER_ITEM: usize = 8;

kernel_struct! {
    struct Inspection {
        table: [Addr; TABLES],
        len: [usize; TABLES],
        /// The work-groups up to this one read the table.
        end_group: [usize; TABLES],
        /// The ranges, of which the first `ranges` are in use.
        start: [Addr; MAX_RANGES],
        bytes: [usize; MAX_RANGES],
        ranges: usize,
        /// The bits that are clear in each table's aligned pointers.
        misaligned: [usize; TABLES],
    }
}

/// An array of pointers, and the alignment that each must have.
#[derive(Clone, Copy)]
pub struct PointerTable {
    pub addr: Addr,
    pub len: usize,
    pub alignment: usize,
}

impl PointerTable {
    pub const MOST_AT_ONCE: usize = TABLES;
    const EMPTY: Self = Self { addr: Addr::NULL, len: 0, alignment: 1 };
}

/// A pointer that is misaligned or in no range, and the position of its table.
pub struct Stray {
    pub addr: Addr,
    pub table: usize,
}

/// What a GPU's last inspection found.
#[derive(Clone, Default)]
pub struct Hints {
    /// An address in each allocation that the pointers led to.
    pub starts: Vec<Addr>,
    /// Whether the hints before these had covered them all.
    pub have_held: bool,
}

pub struct Found {
    used: [u64; MAX_RANGES],
    /// Only some of them, but empty only if there are none.
    pub outside: Vec<Stray>,
}

impl Found {
    pub fn is_used(&self, range: usize) -> bool {
        self.used[range] != 0
    }
}

pub const PROGRAM: Program = Program {
    name: "inspect",
    defines: &[
        ("MAX_RANGES", MAX_RANGES as i64),
        ("TABLES", TABLES as i64),
        ("SAMPLES", SAMPLES as i64),
        ("GROUP_SIZE", GROUP_SIZE as i64),
        ("PER_ITEM", PER_ITEM as i64),
    ],
    label: &String::new,
    text: &|| Gate::text() + &Inspection::declaration() + include_str!("../../../kernels/runtime/inspect.cl"),
};

/// An inspection that has been planned. It must not be dropped until that has been waited for or abandoned.
pub struct Pending(Mailbox);

/// Plans to compare the `tables` with the `ranges` (start, bytes). A pointer that is outside them closes
/// the channel's gate.
///
/// # Safety
/// The channel's GPU can read the tables.
pub unsafe fn plan(channel: &mut Channel, tables: &[PointerTable], ranges: &[(Addr, usize)]) -> Result<Pending> {
    assert!(tables.len() <= TABLES && ranges.len() <= MAX_RANGES);
    let table = |index: usize| tables.get(index).copied().unwrap_or(PointerTable::EMPTY);
    let range = |index: usize| ranges.get(index).copied().unwrap_or_default();
    let mut groups = 0;
    let job = Inspection {
        table: std::array::from_fn(|index| table(index).addr),
        len: std::array::from_fn(|index| table(index).len),
        end_group: std::array::from_fn(|index| {
            groups += table(index).len.div_ceil(GROUP_SIZE * PER_ITEM).min(channel.capabilities().compute_units);
            groups
        }),
        start: std::array::from_fn(|index| range(index).0),
        bytes: std::array::from_fn(|index| range(index).1),
        ranges: ranges.len(),
        misaligned: std::array::from_fn(|index| table(index).alignment.saturating_sub(1)),
    };
    channel.refuse_capture("wait for pointer arrays to be inspected")?;
    let kernel = channel.gpu().kernel(PROGRAM, "inspect");

    let found = Mailbox::new(channel, MAX_RANGES + SAMPLES)?;
    let grid = Grid { groups, group_size: GROUP_SIZE, local_bytes: 0 };
    let gate = channel.gate();
    // SAFETY: the kernel reads the tables and follows no pointer. The mailbox has all its words, and outlives the wait.
    unsafe { channel.launch_read_only(&kernel, grid, &[&job, &found.word(0), &gate]) }?;
    Ok(Pending(found))
}

impl Pending {
    /// The kernel has finished.
    pub fn found(self) -> Result<Found> {
        let mut words = [0; MAX_RANGES + SAMPLES];
        self.0.read(0, &mut words)?;
        let (used, samples) = words.split_first_chunk().expect("more words than ranges");
        let stray =
            |(index, &word): (usize, &u64)| Stray { addr: Addr(!word as usize), table: index / (SAMPLES / TABLES) };
        let outside = samples.iter().enumerate().filter(|&(_, &word)| word != 0).map(stray).collect();
        Ok(Found { used: *used, outside })
    }
}

#[test]
#[ignore = "needs the kernel compilers"]
fn inspect_compiles() {
    super::compile_check::compiles(PROGRAM);
}
