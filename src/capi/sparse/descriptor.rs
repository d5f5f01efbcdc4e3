//! The descriptor of a sparse product.

use super::matrix::{handle, invar_sparse_matrix};
use crate::capi::handles::{borrow, give, release, store};
use crate::capi::status::{export, invar_status};
use crate::capi::types::*;
use invar_base::{Error, Published, Result, Scalar, Transpose, Triangle, non_negative};
use invar_sparse::{Descriptor, MatrixView, Reading};
use std::sync::Arc;

/// The options of C = alpha op(A) op(B) + beta D. Each call copies them, so the descriptor may be changed or destroyed
/// as soon as the call returns. It starts with general views, no transposes, alpha = 1, no D and the default scratch
/// limit; a NULL descriptor means the same. The caller destroys it.
pub struct invar_matmat_descr {
    options: Published<Descriptor>,
}

/// A scalar of any value type, to which it is rounded. With real matrices, `imag` must be 0.
#[repr(C)]
#[derive(Clone, Copy)]
pub struct invar_scalar {
    pub real: f64,
    pub imag: f64,
}

/// The matrix that the stored entries stand for. In an input, entries in the wrong half are ignored. Of a result, only
/// the stored half is computed, without the diagonal if that is unit.
pub type invar_matrix_view = i32;
pub const INVAR_VIEW_GENERAL: invar_matrix_view = 1;
/// Symmetric, with both halves stored. Transposing it costs nothing.
pub const INVAR_VIEW_SYMMETRIC_FULL: invar_matrix_view = 2;
pub const INVAR_VIEW_SYMMETRIC_UPPER: invar_matrix_view = 3;
pub const INVAR_VIEW_SYMMETRIC_LOWER: invar_matrix_view = 4;
/// The imaginary parts on a Hermitian input's diagonal are ignored.
pub const INVAR_VIEW_HERMITIAN_UPPER: invar_matrix_view = 5;
pub const INVAR_VIEW_HERMITIAN_LOWER: invar_matrix_view = 6;
/// The only views, besides the general one, of a matrix that is not square.
pub const INVAR_VIEW_UPPER: invar_matrix_view = 7;
pub const INVAR_VIEW_LOWER: invar_matrix_view = 8;
/// The diagonal is ones, whatever is stored there.
pub const INVAR_VIEW_UNIT_UPPER: invar_matrix_view = 9;
pub const INVAR_VIEW_UNIT_LOWER: invar_matrix_view = 10;

/// The pattern of a product with an addend.
pub type invar_addend_pattern = i32;
/// Every entry of the product and of D.
pub const INVAR_PATTERN_UNION: invar_addend_pattern = 1;
/// The product's entries. Those of D outside them are dropped.
pub const INVAR_PATTERN_OF_PRODUCT: invar_addend_pattern = 2;

/// 64 MiB, and 64 bytes for each row of C.
pub const INVAR_SCRATCH_DEFAULT: i64 = -1;

impl From<invar_scalar> for Scalar {
    fn from(scalar: invar_scalar) -> Self {
        Self::new(scalar.real, scalar.imag)
    }
}

pub(super) fn view(name: &'static str, code: invar_matrix_view) -> Result<MatrixView> {
    use Triangle::{Lower, Upper};
    Ok(match code {
        INVAR_VIEW_GENERAL => MatrixView::General,
        INVAR_VIEW_SYMMETRIC_FULL => MatrixView::SymmetricFull,
        INVAR_VIEW_SYMMETRIC_UPPER => MatrixView::Symmetric(Upper),
        INVAR_VIEW_SYMMETRIC_LOWER => MatrixView::Symmetric(Lower),
        INVAR_VIEW_HERMITIAN_UPPER => MatrixView::Hermitian(Upper),
        INVAR_VIEW_HERMITIAN_LOWER => MatrixView::Hermitian(Lower),
        INVAR_VIEW_UPPER => MatrixView::Triangular(Upper),
        INVAR_VIEW_LOWER => MatrixView::Triangular(Lower),
        INVAR_VIEW_UNIT_UPPER => MatrixView::UnitTriangular(Upper),
        INVAR_VIEW_UNIT_LOWER => MatrixView::UnitTriangular(Lower),
        _ => return Err(Error::argument(name, format_args!("is {code}, which is not a matrix view"))),
    })
}

pub(super) fn transpose(name: &'static str, code: invar_transpose) -> Result<Transpose> {
    match code {
        INVAR_NO_TRANSPOSE => Ok(Transpose::None),
        INVAR_TRANSPOSE => Ok(Transpose::Transpose),
        INVAR_CONJUGATE_TRANSPOSE => Ok(Transpose::Conjugate),
        _ => Err(Error::argument(name, format_args!("is {code}, but must be a transpose code (111 to 113)"))),
    }
}

pub(super) fn is_row_major(name: &'static str, code: invar_layout) -> Result<bool> {
    match code {
        INVAR_ROW_MAJOR => Ok(true),
        INVAR_COLUMN_MAJOR => Ok(false),
        _ => Err(Error::argument(name, format_args!("is {code}, but must be a layout code (101 or 102)"))),
    }
}

/// # Safety
/// `descr` is null or live.
pub(super) unsafe fn options(descr: *const invar_matmat_descr) -> Descriptor {
    // SAFETY: the descriptor is null or live.
    unsafe { descr.as_ref() }.map_or_else(Descriptor::default, |descr| descr.options.peek(Descriptor::clone))
}

/// # Safety
/// `descr` is null or live.
unsafe fn change(
    routine: &str,
    descr: *mut invar_matmat_descr,
    change: impl FnOnce(&mut Descriptor) -> Result<()>,
) -> invar_status {
    let changed = |old: &Descriptor| {
        let mut options = old.clone();
        change(&mut options).map(|()| options)
    };
    // SAFETY: the descriptor is null or live.
    export(routine, || unsafe { borrow("descr", descr) }?.options.update(changed))
}

/// Makes a descriptor with the default options.
#[unsafe(no_mangle)]
pub unsafe extern "C" fn invar_matmat_descr_create(descr: *mut *mut invar_matmat_descr) -> invar_status {
    let create = || Ok(give(invar_matmat_descr { options: Published::default() }));
    // SAFETY: `descr` is null or writable.
    export("invar_matmat_descr_create", || unsafe { store("descr", descr, create) })
}

/// NULL is accepted.
#[unsafe(no_mangle)]
pub unsafe extern "C" fn invar_matmat_descr_destroy(descr: *mut invar_matmat_descr) -> invar_status {
    export("invar_matmat_descr_destroy", || {
        // SAFETY: the caller gives up the descriptor.
        unsafe { release(descr) };
        Ok(())
    })
}

/// Sets the views and the transposes. A view applies to the stored matrix, and the transpose to the view.
#[unsafe(no_mangle)]
pub unsafe extern "C" fn invar_matmat_descr_set_data(
    descr: *mut invar_matmat_descr,
    view_a: invar_matrix_view,
    op_a: invar_transpose,
    view_b: invar_matrix_view,
    op_b: invar_transpose,
    view_c: invar_matrix_view,
) -> invar_status {
    let set = |options: &mut Descriptor| {
        options.a = Reading { view: view("view_a", view_a)?, op: transpose("op_a", op_a)? };
        options.b = Reading { view: view("view_b", view_b)?, op: transpose("op_b", op_b)? };
        options.settings.view = view("view_c", view_c)?;
        Ok(())
    };
    // SAFETY: the descriptor is null or live.
    unsafe { change("invar_matmat_descr_set_data", descr, set) }
}

/// Gives the transposes of A and B. `descr` may be NULL.
#[unsafe(no_mangle)]
pub unsafe extern "C" fn invar_matmat_descr_get_transposes(
    descr: *const invar_matmat_descr,
    op_a: *mut invar_transpose,
    op_b: *mut invar_transpose,
) -> invar_status {
    let code = |reading: Reading| match reading.op {
        Transpose::None => Ok(INVAR_NO_TRANSPOSE),
        Transpose::Transpose => Ok(INVAR_TRANSPOSE),
        Transpose::Conjugate => Ok(INVAR_CONJUGATE_TRANSPOSE),
    };
    // SAFETY: the descriptor is null or live, and each place is null or writable.
    export("invar_matmat_descr_get_transposes", || unsafe {
        let Descriptor { a, b, .. } = options(descr);
        store("op_a", op_a, || store("op_b", op_b, || code(b)).and(code(a)))
    })
}

/// Sets alpha. It may differ from one numeric pass to the next. With 0, the product's entries are all zero.
#[unsafe(no_mangle)]
pub unsafe extern "C" fn invar_matmat_descr_set_alpha(
    descr: *mut invar_matmat_descr,
    alpha: invar_scalar,
) -> invar_status {
    let set = |options: &mut Descriptor| {
        options.settings.alpha = alpha.into();
        Ok(())
    };
    // SAFETY: the descriptor is null or live.
    unsafe { change("invar_matmat_descr_set_alpha", descr, set) }
}

/// Adds beta D to the product, or nothing if `d` is NULL. The descriptor keeps the handle alive, and each call sees its
/// data as it then is. beta may differ from one numeric pass to the next; with 0, D's values are not read.
#[unsafe(no_mangle)]
pub unsafe extern "C" fn invar_matmat_descr_set_addend(
    descr: *mut invar_matmat_descr,
    beta: invar_scalar,
    d: *const invar_sparse_matrix,
    pattern: invar_addend_pattern,
) -> invar_status {
    let set = |options: &mut Descriptor| {
        if !d.is_null() && !matches!(pattern, INVAR_PATTERN_UNION | INVAR_PATTERN_OF_PRODUCT) {
            return Err(Error::argument("pattern", format_args!("is {pattern}, which is not an addend's pattern")));
        }
        // SAFETY: the handle is null or live.
        options.d = unsafe { handle("d", d) }.ok().map(Arc::clone);
        options.settings.beta = beta.into();
        options.settings.union = pattern == INVAR_PATTERN_UNION;
        Ok(())
    };
    // SAFETY: the descriptor is null or live.
    unsafe { change("invar_matmat_descr_set_addend", descr, set) }
}

/// Limits a product's scratch to `bytes`, or to INVAR_SCRATCH_DEFAULT. A low limit makes it slower, and never changes
/// its result. A high one lets repeated numeric passes on a GPU keep a map of the terms. A copy of an operand that must
/// be transposed or expanded is not counted, and no product takes less than a few kilobytes.
#[unsafe(no_mangle)]
pub unsafe extern "C" fn invar_matmat_descr_set_scratch_limit(
    descr: *mut invar_matmat_descr,
    bytes: i64,
) -> invar_status {
    let set = |options: &mut Descriptor| {
        options.settings.scratch_limit =
            (bytes != INVAR_SCRATCH_DEFAULT).then(|| non_negative("bytes", bytes)).transpose()?;
        Ok(())
    };
    // SAFETY: the descriptor is null or live.
    unsafe { change("invar_matmat_descr_set_scratch_limit", descr, set) }
}
