//! The plan of `task.cl`: how many work-items share an entry, what they keep in registers, and where the matrix is.

use super::batch::{common_defines, program_text};
use crate::problem::{INVERSE_BLOCK, LONGEST_QR_CHAIN, Operation, Task, WHOLE_SIDE, qr_run_rows};
use invar_base::DataType;
use invar_runtime::gpu::{Capabilities, Program, SUB_GROUP_SIZE};

/// The work-items in a group of the smallest teams, whose sub-groups alone would be too many groups for a compute unit.
const SMALL_TEAMS_GROUP: usize = 64;
/// Local memory for all but the matrices.
const RESERVE_BYTES: usize = 20 << 10;
/// The rows of a team kernel go to local memory only if this much holds them, so that several groups fit a compute unit.
const MOST_STAGED_BYTES: usize = 72 << 10;
/// The exact division in `share.cl` ends here.
const MOST_STAGED_ELEMENTS: usize = 1 << 15;
/// The largest team, which takes the panels of large matrices.
const TALL_TEAM: usize = 512;

/// What a kernel does. `task.cl` knows these by their names in capitals.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
enum Work {
    Lu,
    Cholesky,
    LuSolve,
    TransposedLuSolve,
    CholeskySolve,
    Invert,
    Qr,
}

impl Work {
    fn is_on_triangle(self) -> bool {
        matches!(self, Self::Cholesky | Self::CholeskySolve)
    }
}

const WORK_NAMES: [&str; 7] = ["lu", "cholesky", "lu_solve", "transposed_lu_solve", "cholesky_solve", "invert", "qr"];

/// How a team holds its matrix.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
struct Shape {
    team: usize,
    /// The rows of each member, or 0 if they are in scratch.
    rows: usize,
    /// The columns in a panel. In QR, those that are reflected at a time.
    width: usize,
}

/// One build of the kernel. Without `fixed` sizes, it serves all those of a class.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Variant {
    dtype: DataType,
    work: Work,
    has_pivots: bool,
    solves: bool,
    by_rows: bool,
    shape: Shape,
    is_one_panel: bool,
    is_staged: bool,
    fixed: Option<(usize, usize)>,
}

/// The columns that fit in so many registers of 32 bits, beside those of other rows.
fn columns_in(registers: usize, rows: usize, dtype: DataType) -> usize {
    (registers * 4 / dtype.size() / rows).max(1)
}

/// The team and its members' rows, for a matrix of `m` rows. Each member of a smaller team does more, so fewer shuffles and
/// searches are needed, until the registers run out.
fn team_for(work: Work, m: usize, dtype: DataType, is_fixed: bool) -> (usize, usize) {
    let only_solves = matches!(work, Work::LuSolve | Work::TransposedLuSolve | Work::CholeskySolve);
    let has_room = dtype.size() <= 8;
    match m {
        ..=4 => (1, 4),
        5 if only_solves && has_room && is_fixed => (1, 5),
        5..=6 => (2, 3),
        7..=10 if only_solves && has_room && is_fixed => (2, 5),
        7..=8 => (4, 2),
        9..=12 if has_room => (4, 3),
        9..=16 if has_room => (8, 2),
        9..=16 => (16, 1),
        17..=24 if has_room && work != Work::Invert => (8, 3),
        25..=32 if has_room && is_fixed && work.is_on_triangle() => (16, 2),
        17..=32 => (32, 1),
        33..=48 if has_room && is_fixed && work == Work::CholeskySolve => (16, 3),
        33..=40 if has_room && is_fixed && matches!(work, Work::Lu | Work::LuSolve) => (16, 3),
        _ if only_solves => (SUB_GROUP_SIZE, m.div_ceil(SUB_GROUP_SIZE).next_power_of_two()),
        33..=64 if work == Work::Lu => (SUB_GROUP_SIZE, 2),
        33..=WHOLE_SIDE => (m.next_multiple_of(SUB_GROUP_SIZE), 1),
        _ => (TALL_TEAM, m.div_ceil(TALL_TEAM).next_power_of_two()),
    }
}

fn shape_of(work: Work, task: &Task, dtype: DataType, is_fixed: bool) -> Shape {
    let Task { m, n, .. } = *task;
    if work == Work::Qr {
        if m > LONGEST_QR_CHAIN {
            let runs = m.div_ceil(qr_run_rows(m)).next_power_of_two();
            let width = if n <= 8 { 8 } else { 32.min(TALL_TEAM / runs) };
            return Shape { team: width * runs, rows: 1, width };
        }
        let team = match m.max(staged_columns(task)) {
            ..=5 => 1,
            6..=8 => 2,
            9..=12 => 4,
            13..=18 => 8,
            19..=26 => 16,
            27..=48 => 32,
            49..=96 => 64,
            _ => 128,
        };
        return Shape { team, rows: 1, width: team };
    }
    let (team, rows) = team_for(work, m, dtype, is_fixed);
    let rows = if is_fixed && team != TALL_TEAM { m.div_ceil(team) } else { rows };
    if team == TALL_TEAM {
        // Each row also has its place and a multiplier.
        let width = columns_in(64, rows, dtype).min(16);
        return if width >= 2 && rows <= 16 { Shape { team, rows, width } } else { Shape { team, rows: 0, width: 4 } };
    }
    let most = match work {
        Work::Invert if team > SUB_GROUP_SIZE => 16,
        Work::Lu if m > SUB_GROUP_SIZE && team < SUB_GROUP_SIZE => 16,
        Work::Lu if (33..=64).contains(&m) => columns_in(64, rows, dtype).min(16),
        _ if team < SUB_GROUP_SIZE => columns_in(144, rows, dtype),
        _ => columns_in(64, rows, dtype).min(32),
    };
    let class = if team * rows > 24 && n <= 24 { 24 } else { team * rows };
    Shape { team, rows, width: most.min(if is_fixed { n } else { class }) }
}

/// Least squares keeps its right-hand sides beside the matrix.
pub fn staged_columns(task: &Task) -> usize {
    if task.operation == Operation::Qr { task.n + task.right_sides } else { task.n }
}

impl Variant {
    pub fn new(task: &Task, dtype: DataType, capabilities: &Capabilities, is_fixed: bool) -> Self {
        let work = match task.operation {
            Operation::Lu => Work::Lu,
            Operation::Cholesky => Work::Cholesky,
            Operation::LuSolve { is_transposed: false } => Work::LuSolve,
            Operation::LuSolve { is_transposed: true } => Work::TransposedLuSolve,
            Operation::CholeskySolve => Work::CholeskySolve,
            Operation::Invert => Work::Invert,
            Operation::Qr => Work::Qr,
            Operation::Chore(_) => unreachable!("a chore has no teams"),
        };
        let shape = shape_of(work, task, dtype, is_fixed);
        let mut variant = Self {
            dtype,
            work,
            has_pivots: task.has_pivots,
            solves: task.right_sides > 0,
            by_rows: task.a.is_transposed,
            shape,
            is_one_panel: false,
            is_staged: true,
            fixed: is_fixed.then_some((task.m, task.n)),
        };
        let room = capabilities.local_memory_bytes.saturating_sub(RESERVE_BYTES);
        let room = if work == Work::Qr { room } else { room.min(MOST_STAGED_BYTES) };
        let fits = |variant: &Self| variant.local_bytes(task) <= room.min(MOST_STAGED_ELEMENTS * dtype.size());
        if !fits(&variant) && shape.team < SUB_GROUP_SIZE {
            let (rows, width) =
                if work == Work::Qr { (1, SUB_GROUP_SIZE) } else { (task.m.div_ceil(SUB_GROUP_SIZE), 16) };
            variant.shape = Shape { team: SUB_GROUP_SIZE, rows, width };
        }
        variant.is_staged = variant.gains_by_staging(task) && fits(&variant);
        variant.is_one_panel = work != Work::Qr && task.n <= variant.shape.width;
        variant
    }

    /// A whole sub-group reads a column of global memory well, and more groups then fit on a compute unit.
    fn gains_by_staging(&self, task: &Task) -> bool {
        match self.work {
            Work::Qr | Work::Invert => true,
            _ if task.m > WHOLE_SIDE => false,
            _ if self.by_rows || self.shape.team < SUB_GROUP_SIZE => true,
            Work::Lu if !self.solves => false,
            Work::CholeskySolve => task.m <= 2 * SUB_GROUP_SIZE,
            _ => task.m <= SUB_GROUP_SIZE,
        }
    }

    pub fn group_size(&self) -> usize {
        if self.shape.team < 8 { SMALL_TEAMS_GROUP } else { self.shape.team.max(SUB_GROUP_SIZE) }
    }

    pub fn entries_in_group(&self) -> usize {
        self.group_size() / self.shape.team
    }

    /// The pitch of the columns in local memory, if the build knows it.
    fn constant_pitch(&self) -> Option<usize> {
        let rows_of_class = (self.work != Work::Qr).then_some(self.shape.team * self.shape.rows);
        // With an odd pitch, neither a row nor a column meets a bank twice.
        self.fixed.map(|(m, _)| m).or(rows_of_class).map(|rows| rows | 1)
    }

    pub fn pitch(&self, m: usize) -> usize {
        self.constant_pitch().unwrap_or(m | 1)
    }

    /// An odd multiple of the team, so that the teams of a sub-group use different banks.
    pub fn entry_pitch(&self, m: usize, n: usize) -> usize {
        let elements =
            self.pitch(m).saturating_mul(n) - if self.work.is_on_triangle() { n * n.saturating_sub(1) / 2 } else { 0 };
        if self.entries_in_group() == 1 { elements } else { (elements.div_ceil(self.shape.team) | 1) * self.shape.team }
    }

    pub fn local_bytes(&self, task: &Task) -> usize {
        let staged_entries = if self.is_staged { self.entries_in_group() } else { 0 };
        (staged_entries * self.entry_pitch(task.m, staged_columns(task)) * self.dtype.size())
            .next_multiple_of(16)
            .max(16)
    }

    /// The scratch that each entry needs for the `Row`s of `lu.cl`.
    pub fn scratch_bytes(&self, task: &Task) -> usize {
        let Shape { team, rows, width } = self.shape;
        if rows == 0 { task.m.next_multiple_of(team) * (width + 2) * self.dtype.size() } else { 0 }
    }

    /// The work-groups that should fit on a compute unit, which limits the registers.
    fn resident(&self) -> usize {
        const REGISTERS: usize = 64 << 10;
        /// What a work-item needs beside its panel.
        const OTHER_REGISTERS: usize = 64;
        let Shape { rows, width, .. } = self.shape;
        let has_panel = matches!(self.work, Work::Lu | Work::Cholesky | Work::Invert);
        let own = if has_panel { rows * width } else { 4 * rows } * self.dtype.size() / 4;
        (REGISTERS / (own + OTHER_REGISTERS) / self.group_size()).clamp(1, 32)
    }

    fn text(&self) -> String {
        let codes =
            WORK_NAMES.iter().enumerate().map(|(code, name)| format!("#define {} {code}\n", name.to_ascii_uppercase()));
        let operation = match self.work {
            Work::Lu => include_str!("../../../kernels/lapack/lu.cl"),
            Work::Cholesky => include_str!("../../../kernels/lapack/cholesky.cl"),
            Work::Invert => include_str!("../../../kernels/lapack/invert.cl"),
            Work::Qr => include_str!("../../../kernels/lapack/qr.cl"),
            Work::LuSolve | Work::TransposedLuSolve | Work::CholeskySolve => "",
        };
        program_text(&[
            &codes.collect::<String>(),
            include_str!("../../../kernels/lapack/team.cl"),
            operation,
            if self.solves && self.work != Work::Qr { include_str!("../../../kernels/lapack/solve.cl") } else { "" },
            include_str!("../../../kernels/lapack/task.cl"),
        ])
    }

    fn label(&self, is_shared: bool) -> String {
        let Shape { team, rows, width } = self.shape;
        let size = self.fixed.map_or(format!("team{team}_{rows}x{width}"), |(m, n)| format!("{m}x{n}"));
        format!(
            "{}_{}_{size}{}",
            self.dtype.letter(),
            WORK_NAMES[self.work as usize],
            if is_shared { "_many" } else { "" }
        )
    }

    pub fn with_program<R>(&self, is_shared: bool, take: impl FnOnce(Program) -> R) -> R {
        let Shape { team, rows, width } = self.shape;
        let (m, n) = self.fixed.unwrap_or_default();
        let own = [
            ("OPERATION", self.work as usize),
            ("PIVOTS", self.has_pivots.into()),
            ("SOLVES", self.solves.into()),
            ("BY_ROWS", self.by_rows.into()),
            ("GROUP_SIZE", self.group_size()),
            ("RESIDENT", self.resident()),
            ("TEAM", team),
            ("ROWS", rows),
            ("WIDTH", width),
            ("ONE_PANEL", self.is_one_panel.into()),
            ("MOST_STEPS", if rows == 0 { WHOLE_SIDE } else { (team * rows).min(WHOLE_SIDE) }),
            ("INVERSE_BLOCK", INVERSE_BLOCK),
            ("STAGED", self.is_staged.into()),
            ("PITCH", self.constant_pitch().unwrap_or(0)),
            ("FIXED_SHAPE", self.fixed.is_some().into()),
            ("M", m),
            ("N", n),
            ("ENTRY_PITCH", self.entry_pitch(m, n)),
        ];
        let defines = common_defines(self.dtype, is_shared).into_iter().chain(own);
        let defines: Vec<_> = defines.map(|(name, value)| (name, value as i64)).collect();
        take(Program {
            name: if self.fixed.is_some() { "lapack_fixed" } else { "lapack" },
            defines: &defines,
            label: &|| self.label(is_shared),
            text: &|| self.text(),
        })
    }
}
