//! The sparse programs, and the sizes that specialise them. Offset widths and index bases are run-time arguments, so a
//! program has a variant only for each index type and, if it touches values, each value type.

use super::arrange::{Arrange, NOT_PLACED};
use super::check::Check;
use super::fingerprint::{HASHED_ARRAYS, Hashing};
use super::product::replay::{ENTRIES_PER_ITEM, ENTRY_COST, MapTarget, Replay};
use super::product::short::{Limits, MERGE_WAYS};
use super::product::{Panel, Split, survey_bytes};
use super::records::{CsrRecord, Scalars, ValuesTarget};
use super::scan::{SCAN_DEPTH, Scan};
use super::status::{FaultCode, List, Report, Status};
use crate::problem::{Csr, IndexType, Parts, Role, Source};
use invar_base::DataType;
use invar_runtime::gpu::{Capabilities, Channel, Kernel, Program};

pub const GROUP_SIZE: usize = 256;
pub const SHORT_GROUP_SIZE: usize = 64;

/// The local memory that a group takes, if the device has that much.
const LOCAL_BYTES: usize = 46 << 10;

/// What a work-item keeps in local memory besides its accumulators and one value: its part of a tile.
const TILE_BYTES: usize = 13;
const BUNDLED_TILE_BYTES: usize = TILE_BYTES + 4;

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Variant {
    /// Validation, fingerprints, the survey and the scan.
    Plan,
    Arrange,
    Pattern,
    Values,
    Dense,
    Map,
    Replay,
    /// The two methods for short rows.
    Merge(Parts),
    Table(Parts),
}

/// The text of these source files.
macro_rules! kernels {
    ($($file:literal),*) => { concat!($(include_str!(concat!(env!("CARGO_MANIFEST_DIR"), "/../../kernels/sparse/", $file, ".cl"))),*) };
}

pub(super) use kernels;

/// What every program starts with.
pub fn common_text() -> String {
    let constants: String = CONSTANTS.iter().map(|(name, value)| format!("#define {name} {value}\n")).collect();
    constants + &CsrRecord::declaration() + &Status::declaration() + &Report::declaration() + kernels!("common")
}

impl Variant {
    fn name(self) -> &'static str {
        match self {
            Self::Plan => "sparse_plan",
            Self::Arrange => "sparse_arrange",
            Self::Pattern => "sparse_pattern",
            Self::Values => "sparse_values",
            Self::Dense => "sparse_dense",
            Self::Map => "sparse_map",
            Self::Replay => "sparse_replay",
            Self::Merge(_) => "sparse_merge",
            Self::Table(_) => "sparse_table",
        }
    }

    fn has_values(self) -> bool {
        match self {
            Self::Plan | Self::Arrange | Self::Pattern | Self::Map => false,
            Self::Values | Self::Dense | Self::Replay => true,
            Self::Merge(parts) | Self::Table(parts) => parts == Parts::PatternAndValues,
        }
    }

    /// The declarations of its structs, and then its source files.
    fn text(self) -> String {
        let mut text = common_text();
        if !matches!(self, Self::Arrange | Self::Replay) {
            text += &(Panel::declaration() + &Split::declaration() + kernels!("product"));
        }
        if self.has_values() {
            text += kernels!("../number", "value");
        }
        text + &match self {
            Self::Plan => {
                let structs = Check::declaration() + &Hashing::declaration() + &Scan::declaration();
                structs + kernels!("check", "fingerprint", "scan", "survey")
            }
            Self::Arrange => Arrange::declaration() + kernels!("arrange"),
            Self::Pattern => kernels!("pattern").into(),
            Self::Values | Self::Dense => kernels!("sum").into(),
            Self::Map => MapTarget::declaration() + kernels!("sum"),
            Self::Replay => Replay::declaration() + kernels!("replay"),
            Self::Merge(_) => Limits::declaration() + kernels!("short", "merge"),
            Self::Table(_) => Limits::declaration() + kernels!("short", "table"),
        }
    }

    /// The groups of its row kernel that should share a compute unit, which bounds their registers.
    pub fn resident(self) -> usize {
        if self == Self::Pattern { 5 } else { 4 }
    }

    /// The kernel `entry`, for the types of `like`.
    pub fn kernel(self, channel: &Channel, like: &Csr, entry: &'static str) -> Kernel {
        let kernel_of = |program: Program| channel.gpu().kernel(program, entry);
        self.with_program(channel.capabilities(), like.index_type, like.value_type, kernel_of)
    }

    fn with_program<R>(
        self,
        device: &Capabilities,
        index: IndexType,
        value: DataType,
        body: impl FnOnce(Program) -> R,
    ) -> R {
        let value = self.has_values().then_some(value);
        // With no values, a map's accumulators are counts.
        let value_bytes = value.map_or(size_of::<u32>(), DataType::size);
        let real_bytes = value.map_or(0, |value| value.real().size());
        let resident = match self {
            // Wider types need more registers.
            Self::Merge(_) if index.size() + value_bytes <= 12 => 16,
            Self::Merge(_) => 8,
            _ => self.resident(),
        };
        let defines = [
            ("INDEX_BYTES", index.size()),
            ("REAL_BYTES", real_bytes),
            ("PARTS", value.map_or(0, |_| value_bytes / real_bytes)),
            ("ELEMENT_ALIGNMENT", real_bytes),
            ("RESIDENT", resident),
            ("SURVEY_BYTES", survey_bytes(index.size())),
            ("WORDS_PER_ITEM", 1 << ((local_bytes_per_item(device) - BUNDLED_TILE_BYTES) / 4).ilog2()),
            ("SLOTS_PER_ITEM", slots_per_item(device, index, value_bytes)),
            ("PAIRS_PER_ITEM", (local_bytes_per_item(device) / (2 * value_bytes)).min(4)),
            ("BUNDLED", usize::from(self == Self::Pattern)),
            ("WRITES_DENSE", usize::from(self == Self::Dense)),
            ("WRITES_MAP", usize::from(self == Self::Map)),
        ]
        .map(|(name, value)| (name, value as i64));
        let label = || {
            let letter = value.map(|value| format!("_{}", value.letter())).unwrap_or_default();
            format!("{}{letter}_i{}", self.name(), index.bits())
        };
        body(Program { name: self.name(), defines: &defines, label: &label, text: &|| self.text() })
    }
}

/// What the host and all the kernels agree on.
const CONSTANTS: &[(&str, usize)] = &[
    ("GROUP_SIZE", GROUP_SIZE),
    ("SHORT_GROUP_SIZE", SHORT_GROUP_SIZE),
    ("SCALARS_BYTES", size_of::<Scalars>()),
    ("VALUES_TARGET_BYTES", size_of::<ValuesTarget>()),
    ("SCAN_DEPTH", SCAN_DEPTH),
    ("ENTRIES_PER_ITEM", ENTRIES_PER_ITEM),
    ("ENTRY_COST", ENTRY_COST),
    ("MERGE_WAYS", MERGE_WAYS),
    ("HASHED_ARRAYS", HASHED_ARRAYS),
    ("SUB_GROUP_ROWS", List::SubGroup as usize),
    ("HEAVY_ROWS", List::Heavy as usize),
    ("GROUP_ROWS", List::Group as usize),
    ("SPLITS", List::Splits as usize),
    ("LISTS", List::COUNT),
    ("ROLE_A", Role::A as usize),
    ("ROLE_B", Role::B as usize),
    ("ROLE_C", Role::C as usize),
    ("ROLE_D", Role::D as usize),
    ("SOURCE_BITS", Source::BITS as usize),
    ("SOURCE_SAME", Source::Same as usize),
    ("SOURCE_CONJUGATE", Source::Conjugate as usize),
    ("SOURCE_ONE", Source::One as usize),
    ("NOT_PLACED", NOT_PLACED as usize),
    ("FAULT_KIND_SHIFT", FaultCode::KIND_SHIFT),
    ("FAULT_ROLE_SHIFT", FaultCode::ROLE_SHIFT),
    ("FAULT_FIRST_OFFSET", FaultCode::FIRST_OFFSET),
    ("FAULT_DECREASING", FaultCode::DECREASING),
    ("FAULT_LAST_OFFSET", FaultCode::LAST_OFFSET),
    ("FAULT_COLUMN", FaultCode::COLUMN),
    ("FAULT_TERMS", FaultCode::TERMS),
    ("FAULT_OVERFLOW", FaultCode::OVERFLOW),
    ("FAULT_ROOM", FaultCode::ROOM),
    ("FAULT_ROW", FaultCode::ROW),
    ("FAULT_PIVOT", FaultCode::PIVOT),
];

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
    use Variant::*;
    invar_runtime::gpu::compile_check::for_each_target(|device, compile| {
        let short =
            [Parts::Pattern, Parts::PatternAndValues].into_iter().flat_map(|parts| [Merge(parts), Table(parts)]);
        for variant in [Plan, Arrange, Pattern, Values, Dense, Map, Replay].into_iter().chain(short) {
            variant.with_program(device, IndexType::I32, DataType::F32, compile);
            if device.fp64 {
                variant.with_program(device, IndexType::I64, DataType::C64, compile);
            }
        }
    });
}
