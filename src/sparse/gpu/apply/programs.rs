//! The programs that apply a matrix, or work on its single elements. Each is small, so that a call compiles only what it needs.

use super::dot::{Dot, MOST_BUNDLES};
use super::expansion::Expand;
use super::records::{Operands, RowsRecord, StoredRecord, Strided, Words};
use super::schedule::{ScheduleRecord, TASK_TERMS, TASK_WEIGHT};
use super::slices::{Slice, Slices, Step};
use super::solve::{self, Solve};
use super::tiles::{CUT_UNITS, Cut, TileShape, Tiles, Tiling};
use crate::gpu::assemble::Assemble;
use crate::gpu::programs::{common_text, kernels};
use crate::problem::{DOT_WIDTH, PIECE_TERMS, RUN_TERMS, Stored};
use invar_runtime::gpu::{self, Channel, Kernel, SUB_GROUP_SIZE};

const _: () = assert!(DOT_WIDTH == SUB_GROUP_SIZE, "a sub-group sums one level of a dot product");

/// A source file, and what specialises it besides the matrix's types.
#[derive(Clone, Copy, PartialEq)]
pub enum Program {
    Expand,
    Assemble,
    Levels,
    /// These two take the side of the blocks that their rows have.
    Cut(usize),
    SlicePattern(usize),
    Values,
    Tile {
        side: usize,
        is_sourced: bool,
        shape: TileShape,
    },
    Slice(usize),
    Dot,
    /// It may keep the unknowns in local memory.
    Solve {
        is_local: bool,
    },
}

const CONSTANTS: &[(&str, usize)] = &[
    ("RUN_TERMS", RUN_TERMS),
    ("PIECE_TERMS", PIECE_TERMS),
    ("CUT_UNITS", CUT_UNITS),
    ("MOST_BUNDLES", MOST_BUNDLES),
    ("TASK_TERMS", TASK_TERMS),
    ("TASK_WEIGHT", TASK_WEIGHT),
];

impl Program {
    fn name(self) -> &'static str {
        match self {
            Self::Expand => "sparse_expand",
            Self::Assemble => "sparse_assemble",
            Self::Levels => "sparse_levels",
            Self::Cut(_) => "sparse_cut",
            Self::SlicePattern(_) => "sparse_slice_pattern",
            Self::Values => "sparse_elements",
            Self::Tile { .. } => "sparse_tile",
            Self::Slice(_) => "sparse_slice",
            Self::Dot => "sparse_dot",
            Self::Solve { .. } => "sparse_solve",
        }
    }

    fn has_values(self) -> bool {
        matches!(self, Self::Values | Self::Tile { .. } | Self::Slice(_) | Self::Dot | Self::Solve { .. })
    }

    fn side(self) -> usize {
        match self {
            Self::Cut(side) | Self::SlicePattern(side) | Self::Tile { side, .. } | Self::Slice(side) => side,
            _ => 1,
        }
    }

    /// The declarations of its structs, and then its source files.
    fn text(self) -> String {
        let mut text = CONSTANTS.iter().map(|(name, value)| format!("#define {name} {value}\n")).collect::<String>();
        text += &(common_text() + &Words::declaration() + &StoredRecord::declaration() + &RowsRecord::declaration());
        if self.has_values() {
            text += &(Strided::declaration() + &Operands::declaration());
            text += kernels!("../number", "../element", "value", "dense");
        }
        text += kernels!("stored", "rows");
        let tiling = || Cut::declaration() + &Tiling::declaration();
        let slices = || Step::declaration() + &Slice::declaration() + &Slices::declaration();
        text + &match self {
            Self::Expand => Expand::declaration() + kernels!("expand"),
            Self::Assemble => Assemble::declaration() + kernels!("assemble"),
            Self::Levels => ScheduleRecord::declaration() + kernels!("levels"),
            Self::Cut(_) => tiling() + kernels!("cut"),
            Self::SlicePattern(_) => slices() + kernels!("slice_pattern"),
            Self::Values => kernels!("elements").into(),
            Self::Tile { .. } => tiling() + &Tiles::declaration() + kernels!("tile"),
            Self::Slice(_) => slices() + kernels!("slice"),
            Self::Dot => Dot::declaration() + kernels!("dot"),
            Self::Solve { .. } => Solve::declaration() + kernels!("../divide", "solve"),
        }
    }

    /// The kernel `entry`, for the types of `like`.
    pub fn kernel(self, channel: &Channel, like: &Stored, entry: &'static str) -> Kernel {
        self.with_program(like, |program| channel.gpu().kernel(program, entry))
    }

    fn with_program<R>(self, like: &Stored, body: impl FnOnce(gpu::Program) -> R) -> R {
        let value = self.has_values().then_some(like.value_type);
        let real_bytes = value.map_or(0, |value| value.real().size());
        let shape = match self {
            Self::Tile { shape, .. } => shape,
            Self::Slice(_) => {
                let in_flight = if like.value_type.size() > size_of::<f64>() { 4 } else { 8 };
                TileShape { resident: 4, in_flight, ..TileShape::default() }
            }
            Self::Solve { is_local } => {
                TileShape { group_size: solve::group_size(is_local, like.value_type), ..TileShape::default() }
            }
            _ => TileShape::default(),
        };
        let defines = [
            ("INDEX_BYTES", like.index_type.size()),
            ("REAL_BYTES", real_bytes),
            ("PARTS", value.map_or(0, |value| value.size() / real_bytes)),
            ("ELEMENT_ALIGNMENT", real_bytes),
            ("SIDE", self.side()),
            ("RESIDENT", shape.resident),
            ("TILE_GROUP_SIZE", shape.group_size),
            ("LANES", shape.lanes),
            ("EACH", shape.each),
            ("IN_FLIGHT", shape.in_flight),
            ("STAGED", shape.staged),
            ("SOURCED", matches!(self, Self::Tile { is_sourced: true, .. }).into()),
            ("LOCAL_UNKNOWNS", (self == Self::Solve { is_local: true }).into()),
            ("WHOLE_LINES", shape.has_whole_lines.into()),
            ("LINE_ALIGNMENT", if shape.has_whole_lines { shape.each * like.value_type.size() } else { real_bytes }),
        ]
        .map(|(name, value)| (name, value as i64));
        let label = || {
            let letter = value.map(|value| format!("{}_", value.letter())).unwrap_or_default();
            let columns = if shape.lanes == 0 { String::new() } else { format!("_{}x{}", shape.lanes, shape.each) };
            format!("{letter}i{}_side{}{columns}", like.index_type.bits(), self.side())
        };
        body(gpu::Program { name: self.name(), defines: &defines, label: &label, text: &|| self.text() })
    }
}

/// In variants that between them take each branch of the preprocessor.
#[test]
#[ignore = "needs the kernel compilers"]
fn sparse_application_compiles() {
    use crate::problem::{IndexType, Shape};
    use Program::*;
    use invar_base::DataType;
    invar_runtime::gpu::compile_check::for_each_target(|device, compile| {
        let solve = Solve { is_local: false };
        let narrow = Stored::outline(Shape::square(0), 0, IndexType::I32, DataType::F32);
        let tile = Tile { side: 1, is_sourced: true, shape: TileShape::for_vectors(DataType::F32) };
        for source in [Expand, Assemble, Levels, Cut(1), SlicePattern(1), Values, tile, Slice(1), Dot, solve] {
            source.with_program(&narrow, compile);
        }
        if device.forward_progress {
            Solve { is_local: true }.with_program(&narrow, compile);
        }
        let wide = Stored::outline(Shape::square(0), 0, IndexType::I64, DataType::C64);
        let tile = Tile { side: 3, is_sourced: false, shape: TileShape::for_rows(DataType::C64, 100, true) };
        for source in [Cut(3), Values, tile, Slice(3), solve].into_iter().filter(|_| device.fp64) {
            source.with_program(&wide, compile);
        }
    });
}
