//! The sparse programs, and the sizes that specialise them. Offset widths and index bases are run-time arguments, so a
//! program has a variant only for each index type and, if it touches values, each value type.

use super::fingerprint::HASHED_ARRAYS;
use super::records::{FaultCode, List};
use super::short::MERGE_WAYS;
use crate::problem::{Csr, IndexType, Role};
use invar_base::DataType;
use invar_runtime::gpu::{Capabilities, Channel, Kernel, Program};

pub const GROUP_SIZE: usize = 256;
pub const SHORT_GROUP_SIZE: usize = 64;

/// The local memory that a group takes, if the device has that much.
const LOCAL_BYTES: usize = 46 << 10;

/// What a work-item keeps in local memory besides its accumulators and one value: its part of a tile.
const TILE_BYTES: usize = 13;
const BUNDLED_TILE_BYTES: usize = TILE_BYTES + 4;

pub const REPLAY_ENTRIES_PER_ITEM: usize = 2;

/// In terms, when a map is cut into runs.
pub const REPLAY_ENTRY_COST: usize = 16;

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Source {
    /// Validation, fingerprints, the survey and the scan.
    Plan,
    Arrange,
    Pattern,
    Values,
    Dense,
    Map,
    Replay,
    /// The two methods for short rows.
    Merge {
        values: bool,
    },
    Table {
        values: bool,
    },
}

macro_rules! kernels {
    ($($file:literal),*) => { concat!($(include_str!(concat!("../../../kernels/sparse/", $file, ".cl"))),*) };
}

impl Source {
    fn name_and_text(self) -> (&'static str, &'static str) {
        match self {
            Self::Plan => ("sparse_plan", kernels!("common", "product", "check", "fingerprint", "scan", "survey")),
            Self::Arrange => ("sparse_arrange", kernels!("common", "arrange")),
            Self::Pattern => ("sparse_pattern", kernels!("common", "product", "pattern")),
            Self::Values => ("sparse_values", kernels!("common", "product", "../number", "value", "sum")),
            Self::Dense => ("sparse_dense", kernels!("common", "product", "../number", "value", "sum")),
            Self::Map => ("sparse_map", kernels!("common", "product", "sum")),
            Self::Replay => ("sparse_replay", kernels!("common", "../number", "value", "replay")),
            Self::Merge { values: false } => ("sparse_merge", kernels!("common", "product", "short", "merge")),
            Self::Merge { .. } => {
                ("sparse_merge", kernels!("common", "product", "../number", "value", "short", "merge"))
            }
            Self::Table { values: false } => ("sparse_table", kernels!("common", "product", "short", "table")),
            Self::Table { .. } => {
                ("sparse_table", kernels!("common", "product", "../number", "value", "short", "table"))
            }
        }
    }

    /// The groups of its row kernel that should share a compute unit, which bounds their registers.
    pub fn resident(self) -> usize {
        if self == Self::Pattern { 5 } else { 4 }
    }

    /// The kernel `entry`, for the types of `like`.
    pub fn kernel(self, channel: &Channel, like: &Csr, entry: &'static str) -> Kernel {
        self.with(channel.capabilities(), like.index_type, like.value_type, |program| {
            channel.gpu().kernel(program, entry)
        })
    }

    fn with<R>(self, device: &Capabilities, index: IndexType, value: DataType, body: impl FnOnce(Program) -> R) -> R {
        let value = matches!(
            self,
            Self::Values | Self::Dense | Self::Replay | Self::Merge { values: true } | Self::Table { values: true }
        )
        .then_some(value);
        let value_bytes = value.map_or(size_of::<u32>(), DataType::size);
        // Wider types need more registers.
        let merging = if index.size() + value_bytes <= 12 { 16 } else { 8 };
        let resident = if matches!(self, Self::Merge { .. }) { merging } else { self.resident() };
        let defines = [
            ("GROUP_SIZE", GROUP_SIZE),
            ("SHORT_GROUP_SIZE", SHORT_GROUP_SIZE),
            ("RESIDENT", resident),
            ("INDEX_BYTES", index.size()),
            ("REAL_BYTES", value.map_or(0, |value| value.real().size())),
            ("PARTS", value.map_or(0, |value| value.size() / value.real().size())),
            ("ELEMENT_ALIGNMENT", value.map_or(0, |value| value.real().size())),
            ("WORDS_PER_ITEM", 1 << ((local_bytes_per_item(device) - BUNDLED_TILE_BYTES) / 4).ilog2()),
            ("SLOTS_PER_ITEM", slots_per_item(device, index, value_bytes)),
            ("PAIRS_PER_ITEM", (local_bytes_per_item(device) / (2 * value_bytes)).min(4)),
            ("ENTRIES_PER_ITEM", REPLAY_ENTRIES_PER_ITEM),
            ("ENTRY_COST", REPLAY_ENTRY_COST),
            ("MERGE_WAYS", MERGE_WAYS),
            ("HASHED_ARRAYS", HASHED_ARRAYS),
            ("BUNDLED", usize::from(self == Self::Pattern)),
            ("WRITES_DENSE", usize::from(self == Self::Dense)),
            ("WRITES_MAP", usize::from(self == Self::Map)),
            ("SUB_GROUP_ROWS", List::SubGroup as usize),
            ("HEAVY_ROWS", List::Heavy as usize),
            ("GROUP_ROWS", List::Group as usize),
            ("SPLITS", List::Splits as usize),
            ("LISTS", List::COUNT),
            ("ROLE_A", Role::A as usize),
            ("ROLE_B", Role::B as usize),
            ("ROLE_C", Role::C as usize),
            ("ROLE_D", Role::D as usize),
            ("FAULT_FIRST_OFFSET", FaultCode::FIRST_OFFSET),
            ("FAULT_DECREASING", FaultCode::DECREASING),
            ("FAULT_LAST_OFFSET", FaultCode::LAST_OFFSET),
            ("FAULT_COLUMN", FaultCode::COLUMN),
            ("FAULT_TERMS", FaultCode::TERMS),
            ("FAULT_OVERFLOW", FaultCode::OVERFLOW),
            ("FAULT_ROOM", FaultCode::ROOM),
        ]
        .map(|(name, value)| (name, value as i64));
        let (name, text) = self.name_and_text();
        body(Program { name, defines: &defines, label: &|| name.into(), text: &|| text.into() })
    }
}

fn local_bytes_per_item(device: &Capabilities) -> usize {
    device.local_memory_bytes.min(LOCAL_BYTES) / GROUP_SIZE
}

fn slots_per_item(device: &Capabilities, index: IndexType, value_bytes: usize) -> usize {
    (local_bytes_per_item(device) - TILE_BYTES - value_bytes) / (index.size() + value_bytes)
}

/// The entries of C that a group sums at a time.
pub fn entries_per_group(device: &Capabilities, like: &Csr) -> usize {
    GROUP_SIZE * slots_per_item(device, like.index_type, like.value_type.size())
}

/// In variants that between them take each branch of the preprocessor.
#[test]
#[ignore = "needs the kernel compilers"]
fn sparse_compiles() {
    use Source::*;
    invar_runtime::gpu::compile_check::for_each_target(|device, compile| {
        let short = [false, true].into_iter().flat_map(|values| [Merge { values }, Table { values }]);
        for source in [Plan, Arrange, Pattern, Values, Dense, Map, Replay].into_iter().chain(short) {
            source.with(device, IndexType::I32, DataType::F32, compile);
            if device.fp64 {
                source.with(device, IndexType::I64, DataType::C64, compile);
            }
        }
    });
}
