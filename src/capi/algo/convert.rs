//! The codes that several algorithms share.

pub(super) use crate::capi::sparse::matrix::invar_index_type;

use super::operator::{invar_op, operator};
use crate::capi::sparse::matrix::index_type;
use crate::capi::types::*;
use invar_algo::{Function, Offsets, Type};
use invar_base::{Error, Result, non_negative};
use invar_sparse::IndexType;

/// The code of a struct has its size in its low bits, then its alignment, and then this bit.
const STRUCT_BIT: i32 = 1 << 30;
const SIZE_BITS: u32 = 20;

/// The code that stands for no array.
pub(super) const NO_TYPE: invar_data_type = 0;

pub(super) fn element_type(name: &'static str, code: invar_data_type) -> Result<Type> {
    match code {
        INVAR_I8 => Ok(Type::I8),
        INVAR_U8 => Ok(Type::U8),
        INVAR_I16 => Ok(Type::I16),
        INVAR_U16 => Ok(Type::U16),
        INVAR_I32 => Ok(Type::I32),
        INVAR_U32 => Ok(Type::U32),
        INVAR_I64 => Ok(Type::I64),
        INVAR_U64 => Ok(Type::U64),
        INVAR_F32 => Ok(Type::F32),
        INVAR_F64 => Ok(Type::F64),
        INVAR_COMPLEX_F32 => Ok(Type::ComplexF32),
        INVAR_COMPLEX_F64 => Ok(Type::ComplexF64),
        STRUCT_BIT.. => {
            let fields = (code - STRUCT_BIT) as usize;
            Type::of_struct(name, fields % (1 << SIZE_BITS), fields >> SIZE_BITS)
        }
        _ => Err(Error::argument(name, format_args!("is {code}, which is not a data type"))),
    }
}

#[inline]
pub(super) fn optional_type(name: &'static str, code: invar_data_type) -> Result<Option<Type>> {
    (code != NO_TYPE).then(|| element_type(name, code)).transpose()
}

pub(super) fn integer_type(name: &'static str, code: invar_index_type) -> Result<Type> {
    Ok(match index_type(name, code)? {
        IndexType::I32 => Type::I32,
        IndexType::I64 => Type::I64,
    })
}

pub(super) fn checked_offsets(segments: i64, offset_type: invar_index_type) -> Result<Offsets> {
    let element = integer_type("offset_type", offset_type)?;
    Ok(Offsets { segments: non_negative("segments", segments)?, element })
}

/// The arguments `predicate` and `x_type`. For this function and the next two, the operator is null, built in or live.
pub(super) unsafe fn predicate_of<'a>(predicate: *const invar_op, x_type: invar_data_type) -> Result<Function<'a>> {
    // SAFETY: the contract is the same.
    Function::predicate(unsafe { operator("predicate", predicate) }?, element_type("x_type", x_type)?)
}

/// The arguments `equal` and `x_type`.
pub(super) unsafe fn equality_of<'a>(equal: *const invar_op, x_type: invar_data_type) -> Result<Function<'a>> {
    // SAFETY: the contract is the same.
    Function::equality(unsafe { operator("equal", equal) }?, element_type("x_type", x_type)?)
}

/// The argument `order`, and the type that is the argument `name`.
pub(super) unsafe fn order_of<'a>(
    order: *const invar_op,
    name: &'static str,
    code: invar_data_type,
) -> Result<Function<'a>> {
    // SAFETY: the contract is the same.
    Function::order(unsafe { operator("order", order) }?, element_type(name, code)?)
}
