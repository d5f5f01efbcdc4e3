//! The arguments that several algorithms share.

use super::operator::{invar_op, operator_or};
use super::scratchpad::{checked_scratchpad, invar_scratchpad};
use crate::capi::sparse::matrix::{index_type, invar_index_type};
use crate::capi::types::*;
use invar_algo::problem::{
    Arrays, Builtin, Element, Fold, Function, MAX_ELEMENT_BYTES, Offsets, Output, Segments, Type,
};
use invar_base::{Addr, Error, Result, non_negative};
use invar_runtime::Call;
use invar_sparse::problem::IndexType;
use std::ffi::c_void;

/// The bit that INVAR_TYPE_OF sets, above the alignment and the size.
const STRUCT_BIT: i32 = 1 << 30;
const SIZE_BITS: u32 = 20;
const MAX_ALIGNMENT: i32 = 16;

pub(super) fn element_type(name: &'static str, code: invar_data_type) -> Result<Type> {
    let (size, align) = (code & ((1 << SIZE_BITS) - 1), (code ^ STRUCT_BIT) >> SIZE_BITS);
    match code {
        INVAR_F32 => Ok(Type::Real(4)),
        INVAR_F64 => Ok(Type::Real(8)),
        INVAR_COMPLEX_F32 => Ok(Type::Complex(8)),
        INVAR_COMPLEX_F64 => Ok(Type::Complex(16)),
        INVAR_I8 | INVAR_I16 | INVAR_I32 | INVAR_I64 => Ok(Type::Signed(1 << ((code - INVAR_I8) / 2))),
        INVAR_U8 | INVAR_U16 | INVAR_U32 | INVAR_U64 => Ok(Type::Unsigned(1 << ((code - INVAR_U8) / 2))),
        _ if code < STRUCT_BIT || align.count_ones() != 1 || size == 0 || size % align != 0 => {
            Err(Error::argument(name, format_args!("is {code}, which is not a data type")))
        }
        _ if size as usize > MAX_ELEMENT_BYTES || align > MAX_ALIGNMENT => {
            let complaint = format_args!("has size {size} and alignment {align}, but the most are 256 and 16");
            Err(Error::argument(name, complaint))
        }
        _ => Ok(Type::Struct { size: size as u16, align: align as u16 }),
    }
}

/// 0 stands for no array.
pub(super) fn optional_type(name: &'static str, code: invar_data_type) -> Result<Option<Type>> {
    (code != 0).then(|| element_type(name, code)).transpose()
}

pub(super) fn checked_offsets(segments: i64, offset_type: invar_index_type) -> Result<Offsets> {
    let wide = index_type("offset_type", offset_type)? == IndexType::I64;
    Ok(Offsets { count: non_negative("segments", segments)?, wide })
}

/// # Safety
/// `op` is null, built in or live.
pub(super) unsafe fn checked_order<'a>(op: *const invar_op, keys: Type) -> Result<Function<'a>> {
    // SAFETY: the caller vouches for the operator.
    Function::order("order", unsafe { operator_or("order", op, Builtin::Less) }?, keys)
}

/// # Safety
/// As above.
pub(super) unsafe fn checked_equality<'a>(op: *const invar_op, keys: Type) -> Result<Function<'a>> {
    // SAFETY: the caller vouches for the operator.
    Function::test("equal", unsafe { operator_or("equal", op, Builtin::EqualTo) }?, keys, true)
}

/// # Safety
/// As above.
pub(super) unsafe fn checked_predicate<'a>(op: *const invar_op, elements: Type) -> Result<Function<'a>> {
    if op.is_null() {
        return Err(Error::null("predicate"));
    }
    // SAFETY: the caller vouches for the operator.
    Function::test("predicate", unsafe { operator_or("predicate", op, Builtin::Identity) }?, elements, false)
}

/// An array argument, and its type.
pub(super) type Typed = (invar_data_type, *const c_void);
pub(super) const NO_ARRAY: Typed = (0, std::ptr::null());

/// # Safety
/// As above.
pub(super) unsafe fn checked_transform<'a>(
    op: *const invar_op,
    x: Typed,
    y: Typed,
    result: Type,
) -> Result<Function<'a>> {
    let (x, y) = (element_type("x_type", x.0)?, optional_type("y_type", y.0)?);
    if op.is_null() && y.is_none() && !x.converts_to(result) {
        return Err(Error::argument("x_type", format_args!("is {x}, which does not convert to {result}")));
    }
    let default = if y.is_some() { Builtin::Multiplies } else { Builtin::Identity };
    // SAFETY: the caller vouches for the operator.
    Function::transform("transform", unsafe { operator_or("transform", op, default) }?, x, y, result)
}

/// What divides a fold's elements into segments.
pub(super) enum Division {
    Whole,
    Keys {
        keys: Typed,
        equal: *const invar_op,
        keys_out: *mut c_void,
        count: *mut i64,
    },
    Offsets {
        segments: i64,
        offset_type: invar_index_type,
        offsets: *const c_void,
        scratchpad: *const invar_scratchpad,
    },
}

impl Division {
    pub(super) fn by_keys(keys: Typed, equal: *const invar_op) -> Self {
        Self::Keys { keys, equal, keys_out: std::ptr::null_mut(), count: std::ptr::null_mut() }
    }
}

/// The arguments of a reduction or a scan.
pub(super) struct FoldArguments {
    pub n: i64,
    pub x: Typed,
    pub y: Typed,
    pub transform: *const invar_op,
    pub out: (invar_data_type, *mut c_void),
    pub init: *const c_void,
    pub op: *const invar_op,
}

impl FoldArguments {
    /// With no transform.
    pub(super) fn plain(
        n: i64,
        x: Typed,
        out: (invar_data_type, *mut c_void),
        init: *const c_void,
        op: *const invar_op,
    ) -> Self {
        Self { n, x, y: NO_ARRAY, transform: std::ptr::null(), out, init, op }
    }

    /// # Safety
    /// The handles are null or live, and the arrays are as the export says.
    pub(super) unsafe fn run(self, call: &mut Call, output: Output, division: Division) -> Result<()> {
        let (n, values) = (non_negative("n", self.n)?, element_type("accumulator_type", self.out.0)?);
        let mut arrays =
            Arrays { x: Addr::of(self.x.1), y: Addr::of(self.y.1), out: Addr::of(self.out.1), ..Arrays::default() };
        // SAFETY: the caller vouches for all that is read here.
        unsafe {
            let transform = checked_transform(self.transform, self.x, self.y, values)?;
            let combine = Function::combine("op", operator_or("op", self.op, Builtin::Plus)?, values)?;
            let (segments, scratchpad, count) = match division {
                Division::Whole => (Segments::Whole, None, Addr::NULL),
                Division::Keys { keys, equal, keys_out, count } => {
                    (arrays.marks, arrays.keys_out) = (Addr::of(keys.1), Addr::of(keys_out));
                    (Segments::Keys(checked_equality(equal, element_type("key_type", keys.0)?)?), None, Addr::of(count))
                }
                Division::Offsets { segments, offset_type, offsets, scratchpad } => {
                    arrays.marks = Addr::of(offsets);
                    (
                        Segments::Offsets(checked_offsets(segments, offset_type)?),
                        checked_scratchpad(scratchpad)?,
                        Addr::NULL,
                    )
                }
            };
            let init = match Addr::of(self.init) {
                Addr::NULL => (output == Output::Exclusive).then_some(Element::ZERO),
                init => Some(Element::read(call.read_control("init", init, 1, values.size())?, values.size())),
            };
            let fold = Fold { n, transform, combine, init: init.as_ref(), segments, output, scratchpad };
            match (segments, output) {
                (Segments::Whole, Output::Totals) => invar_algo::run::reduce(call, &fold, arrays, "result"),
                _ => invar_algo::run::fold(call, &fold, arrays, count),
            }
        }
    }
}
