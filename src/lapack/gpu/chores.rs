//! The plan of `chores.cl`.

use super::batch::{common_defines, program_text};
use crate::problem::{Chore, Task};
use invar_base::DataType;
use invar_runtime::gpu::{Program, SUB_GROUP_SIZE};

pub const GROUP_SIZE: usize = 128;
const ELEMENTS_OF_ITEM: usize = 4;
const EXCHANGED_COLUMNS: usize = 4;

const CODES: [(&str, Chore); 16] = [
    ("COPY", Chore::Copy),
    ("COPY_LOWER", Chore::CopyLower),
    ("COPY_IF_SOUND", Chore::CopyIfSound),
    ("ZERO", Chore::Zero),
    ("IDENTITY", Chore::Identity),
    ("REFLECTORS", Chore::Reflectors),
    ("EXCHANGE", Chore::Exchange),
    ("EXCHANGE_BACKWARDS", Chore::ExchangeBackwards),
    ("FIND_HUGE", Chore::FindHuge),
    ("SHRINK", Chore::Shrink),
    ("GROW", Chore::Grow),
    ("GROW_UPPER", Chore::GrowUpper),
    ("CLEAR_INFO", Chore::ClearInfo),
    ("CHECK_PIVOTS", Chore::CheckPivots),
    ("CHECK_DIAGONAL", Chore::CheckDiagonal),
    ("CLEAR_IF_ZERO", Chore::ClearIfZero),
];

pub fn work_groups(chore: Chore, task: &Task) -> usize {
    let items = match chore {
        Chore::ClearInfo => task.count,
        Chore::Exchange | Chore::ExchangeBackwards => task.count * task.n.div_ceil(EXCHANGED_COLUMNS) * SUB_GROUP_SIZE,
        _ if chore.writes_columns() => (task.count * task.m * task.n).div_ceil(ELEMENTS_OF_ITEM),
        _ => task.count * SUB_GROUP_SIZE,
    };
    items.div_ceil(GROUP_SIZE)
}

pub fn with_program<R>(dtype: DataType, is_shared: bool, take: impl FnOnce(Program) -> R) -> R {
    let own = [
        ("FIXED_SHAPE", 0),
        ("GROUP_SIZE", GROUP_SIZE),
        ("ELEMENTS_OF_ITEM", ELEMENTS_OF_ITEM),
        ("EXCHANGED_COLUMNS", EXCHANGED_COLUMNS),
    ];
    let defines = common_defines(dtype, is_shared).into_iter().chain(own);
    let defines: Vec<_> = defines.map(|(name, value)| (name, value as i64)).collect();
    let codes = || CODES.map(|(name, chore)| format!("#define {name} {}\n", chore as u8)).concat();
    take(Program {
        name: "lapack_chores",
        defines: &defines,
        label: &|| format!("{}{}", dtype.letter(), if is_shared { "_many" } else { "" }),
        text: &|| program_text(&[&codes(), include_str!("../../../kernels/lapack/chores.cl")]),
    })
}
