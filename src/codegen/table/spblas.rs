//! Sparse BLAS. A routine is one list of parameters, from which its C and Fortran forms follow. The Fortran name is the
//! C name in upper case, and takes everything by reference.

use super::{ELEMENTS, Element, Header, Symbol, Type};

pub const HEADER: Header =
    Header { file: "mkl_spblas.h", summary: "oneMKL's names for sparse BLAS.", includes: "mkl_spblas_types.h" };
pub const QR_HEADER: Header = Header {
    file: "mkl_sparse_qr.h",
    summary: "Sparse QR, which Invar passes on to oneMKL.",
    includes: "mkl_spblas.h",
};
pub const EIGEN_HEADER: Header = Header {
    file: "mkl_solvers_ee.h",
    summary: "The sparse eigensolvers, which Invar passes on to oneMKL.",
    includes: "mkl_spblas.h",
};

#[derive(Clone, Copy, PartialEq)]
enum Kind {
    /// A value of this enumeration.
    Choice(&'static str),
    Integer,
    Scalar,
    Descr,
    Handle,
    /// The address of a handle that the routine makes or continues.
    NewHandle,
    /// An address, in both languages. In the type, `INT` is the integer and `T` the element.
    To(&'static str),
}

use Kind::{Choice, Descr, Handle, Integer, NewHandle, Scalar, To};

type Parameter = (&'static str, Kind);

struct Routine {
    /// Without its type's letter.
    name: &'static str,
    /// The letters of its types. With none, it takes a handle of any.
    types: &'static str,
    parameters: &'static [Parameter],
    /// The function of `mkl::spblas` that it shares with others, and the constant that tells that which it is.
    /// Without these, the function has the routine's name.
    shared: Option<(&'static str, &'static str)>,
}

const fn routine(name: &'static str, types: &'static str, parameters: &'static [Parameter]) -> Routine {
    Routine { name, types, parameters, shared: None }
}

impl Routine {
    const fn through(self, function: &'static str, constant: &'static str) -> Self {
        Self { shared: Some((function, constant)), ..self }
    }
}

const ANY: &str = "";
const ALL: &str = "sdcz";
const REAL: &str = "sd";

const OPERATION: Kind = Choice("sparse_operation_t");
const LAYOUT: Kind = Choice("sparse_layout_t");

const IN: Kind = To("const T");
const OUT: Kind = To("T");
const INDICES: Kind = To("INT");

const A: Parameter = ("A", Handle);
const B: Parameter = ("B", Handle);
const SOURCE: Parameter = ("source", Handle);
const DEST: Parameter = ("dest", NewHandle);
const OP: Parameter = ("operation", OPERATION);
const DESCR: Parameter = ("descr", Descr);
const BASE: Parameter = ("indexing", Choice("sparse_index_base_t"));
const ROWS: Parameter = ("rows", Integer);
const COLS: Parameter = ("cols", Integer);
const ALPHA: Parameter = ("alpha", Scalar);
const BETA: Parameter = ("beta", Scalar);
const CALLS: Parameter = ("expected_calls", Integer);
const REQUEST: Parameter = ("req", Choice("sparse_request_t"));
const SORT_PROPERTY: Parameter = ("sort_prop", Choice("sparse_sort_property_t"));
const SWEEP: Parameter = ("type", Choice("sparse_sor_type_t"));

#[rustfmt::skip]
const BLAS: &[Routine] = &[
    routine("create_coo", ALL, &[
        ("A", NewHandle), BASE, ROWS, COLS, ("nnz", Integer), ("row_indx", INDICES), ("col_indx", INDICES),
        ("values", OUT),
    ]),
    routine("create_csr", ALL, &[
        ("A", NewHandle), BASE, ROWS, COLS, ("rows_start", INDICES), ("rows_end", INDICES), ("col_indx", INDICES),
        ("values", OUT),
    ]).through("create_compressed", "Format::Rows"),
    routine("create_csc", ALL, &[
        ("A", NewHandle), BASE, ROWS, COLS, ("cols_start", INDICES), ("cols_end", INDICES), ("row_indx", INDICES),
        ("values", OUT),
    ]).through("create_compressed", "Format::Columns"),
    routine("create_bsr", ALL, &[
        ("A", NewHandle), BASE, ("block_layout", LAYOUT), ROWS, COLS, ("block_size", Integer),
        ("rows_start", INDICES), ("rows_end", INDICES), ("col_indx", INDICES), ("values", OUT),
    ]),
    routine("copy", ANY, &[SOURCE, DESCR, DEST]),
    routine("destroy", ANY, &[A]),
    routine("get_error_info", ANY, &[A, ("info", To("INT"))]),
    routine("convert_csr", ANY, &[SOURCE, OP, DEST]).through("convert", "Target::Csr"),
    routine("convert_csc", ANY, &[SOURCE, OP, DEST]).through("convert", "Target::Csc"),
    routine("convert_coo", ANY, &[SOURCE, OP, DEST]).through("convert", "Target::Coo"),
    routine("convert_bsr", ANY, &[SOURCE, ("block_size", Integer), ("block_layout", LAYOUT), OP, DEST]),
    routine("convert_dense", ALL, &[SOURCE, DESCR, ("dense_layout", LAYOUT), ("lda", Integer), ("adns", OUT)]),
    routine("dense2csr", ALL, FROM_DENSE).through("dense2", "Target::Csr"),
    routine("dense2csc", ALL, FROM_DENSE).through("dense2", "Target::Csc"),
    routine("dense2coo", ALL, FROM_DENSE).through("dense2", "Target::Coo"),
    routine("dense2bsr", ALL, &[
        ROWS, COLS, ("dense_layout", LAYOUT), ("lda", Integer), ("adns", IN), BASE,
        ("block_size", Integer), ("block_layout", LAYOUT), DESCR, DEST,
    ]),
    routine("export_csr", ALL, &[
        SOURCE, ("indexing", To("sparse_index_base_t")), ("rows", To("INT")), ("cols", To("INT")),
        ("rows_start", To("INT *")), ("rows_end", To("INT *")), ("col_indx", To("INT *")), ("values", To("T *")),
    ]).through("export_compressed", "Format::Rows"),
    routine("export_csc", ALL, &[
        SOURCE, ("indexing", To("sparse_index_base_t")), ("rows", To("INT")), ("cols", To("INT")),
        ("cols_start", To("INT *")), ("cols_end", To("INT *")), ("row_indx", To("INT *")), ("values", To("T *")),
    ]).through("export_compressed", "Format::Columns"),
    routine("export_coo", ALL, &[
        SOURCE, ("indexing", To("sparse_index_base_t")), ("rows", To("INT")), ("cols", To("INT")), ("nnz", To("INT")),
        ("row_indx", To("INT *")), ("col_indx", To("INT *")), ("values", To("T *")),
    ]),
    routine("export_bsr", ALL, &[
        SOURCE, ("indexing", To("sparse_index_base_t")), ("block_layout", To("sparse_layout_t")),
        ("rows", To("INT")), ("cols", To("INT")), ("block_size", To("INT")),
        ("rows_start", To("INT *")), ("rows_end", To("INT *")), ("col_indx", To("INT *")), ("values", To("T *")),
    ]),
    routine("order", ANY, &[A]),
    routine("order_coo", ANY, &[A, SORT_PROPERTY]),
    routine("set_sort_property", ANY, &[A, SORT_PROPERTY]),
    routine("get_sort_property", ANY, &[A, ("p_sort_prop", To("sparse_sort_property_t"))]),
    routine("set_pattern_property", ANY, &[A, ("pattern_prop", Choice("sparse_pattern_property_t"))]),
    routine("get_pattern_property", ANY, &[A, ("p_pattern_prop", To("sparse_pattern_property_t"))]),
    routine("set_value", ALL, &[A, ("row", Integer), ("col", Integer), ("value", Scalar)]),
    routine("update_values", ALL, &[
        A, ("nvalues", Integer), ("indx", To("const INT")), ("indy", To("const INT")), ("values", OUT),
    ]),

    routine("set_mv_hint", ANY, VECTOR_HINT).through("vector_hint", "sparse::Routine::Mv"),
    routine("set_dotmv_hint", ANY, VECTOR_HINT).through("vector_hint", "sparse::Routine::Dotmv"),
    routine("set_sv_hint", ANY, VECTOR_HINT).through("vector_hint", "sparse::Routine::Trsv"),
    routine("set_symgs_hint", ANY, VECTOR_HINT),
    routine("set_lu_smoother_hint", ANY, VECTOR_HINT),
    routine("set_mm_hint", ANY, MATRIX_HINT),
    routine("set_sm_hint", ANY, MATRIX_HINT),
    routine("set_sorv_hint", ANY, &[SWEEP, A, DESCR, CALLS]),
    routine("set_memory_hint", ANY, &[A, ("policy", Choice("sparse_memory_usage_t"))]),
    routine("optimize", ANY, &[A]),

    routine("mv", ALL, &[OP, ALPHA, A, DESCR, ("x", IN), BETA, ("y", OUT)]),
    routine("dotmv", ALL, &[OP, ALPHA, A, DESCR, ("x", IN), BETA, ("y", OUT), ("d", OUT)]),
    routine("trsv", ALL, &[OP, ALPHA, A, DESCR, ("x", IN), ("y", OUT)]),
    routine("mm", ALL, &[
        OP, ALPHA, A, DESCR, ("layout", LAYOUT), ("x", IN), ("columns", Integer), ("ldx", Integer), BETA,
        ("y", OUT), ("ldy", Integer),
    ]),
    routine("trsm", ALL, &[
        OP, ALPHA, A, DESCR, ("layout", LAYOUT), ("x", IN), ("columns", Integer), ("ldx", Integer), ("y", OUT),
        ("ldy", Integer),
    ]),
    routine("add", ALL, &[OP, A, ALPHA, B, ("C", NewHandle)]),
    routine("spmm", ANY, &[OP, A, B, ("C", NewHandle)]),
    routine("sp2m", ANY, &[
        ("opA", OPERATION), ("descrA", Descr), A, ("opB", OPERATION), ("descrB", Descr), B, REQUEST, ("C", NewHandle),
    ]),
    routine("syrk", ANY, &[OP, A, ("C", NewHandle)]),
    routine("sypr", ANY, &[OP, A, B, ("descrB", Descr), ("C", NewHandle), REQUEST]),
    routine("spmmd", ALL, &[OP, A, B, ("layout", LAYOUT), ("C", OUT), ("ldc", Integer)]),
    routine("sp2md", ALL, &[
        ("opA", OPERATION), ("descrA", Descr), A, ("opB", OPERATION), ("descrB", Descr), B,
        ALPHA, BETA, ("C", OUT), ("layout", LAYOUT), ("ldc", Integer),
    ]),
    routine("syrkd", ALL, &[OP, A, ALPHA, BETA, ("C", OUT), ("layout", LAYOUT), ("ldc", Integer)]),
    routine("syprd", ALL, &[
        ("op", OPERATION), A, ("B", IN), ("layoutB", LAYOUT), ("ldb", Integer),
        ALPHA, BETA, ("C", OUT), ("layoutC", LAYOUT), ("ldc", Integer),
    ]),

    routine("symgs", ALL, &[OP, A, DESCR, ALPHA, ("b", IN), ("x", OUT)]),
    routine("symgs_mv", ALL, &[OP, A, DESCR, ALPHA, ("b", IN), ("x", OUT), ("y", OUT)]),
    routine("lu_smoother", ALL, &[OP, A, DESCR, ("diag", IN), ("approx_diag_inverse", IN), ("x", OUT), ("rhs", IN)]),
    routine("sorv", REAL, &[SWEEP, DESCR, A, ("omega", Scalar), ALPHA, ("x", OUT), ("b", IN)]),
];

#[rustfmt::skip]
const FROM_DENSE: &[Parameter] =
    &[ROWS, COLS, ("dense_layout", LAYOUT), ("lda", Integer), ("adns", IN), BASE, DESCR, DEST];
const VECTOR_HINT: &[Parameter] = &[A, OP, DESCR, CALLS];
const MATRIX_HINT: &[Parameter] = &[A, OP, DESCR, ("layout", LAYOUT), ("dense_matrix_size", Integer), CALLS];

#[rustfmt::skip]
const QR: &[Routine] = &[
    routine("set_qr_hint", ANY, &[A, ("hint", Choice("sparse_qr_hint_t"))]),
    routine("qr_reorder", ANY, &[A, DESCR]),
    routine("qr_factorize", REAL, &[A, ("alt_values", OUT)]),
    routine("qr", REAL, &[
        OP, A, DESCR, ("layout", LAYOUT), ("columns", Integer), ("x", OUT), ("ldx", Integer), ("b", IN),
        ("ldb", Integer),
    ]),
    routine("qr_solve", REAL, &[
        OP, A, ("alt_values", OUT), ("layout", LAYOUT), ("columns", Integer), ("x", OUT), ("ldx", Integer),
        ("b", IN), ("ldb", Integer),
    ]),
    routine("qr_qmult", REAL, QR_STEP),
    routine("qr_rsolve", REAL, QR_STEP),
];

#[rustfmt::skip]
const QR_STEP: &[Parameter] =
    &[OP, A, ("layout", LAYOUT), ("columns", Integer), ("x", OUT), ("ldx", Integer), ("b", IN), ("ldb", Integer)];

#[rustfmt::skip]
const EIGEN: &[Routine] = &[
    routine("ev", REAL, &[
        ("which", To("char")), ("pm", To("INT")), A, ("descrA", Descr),
        ("k0", Integer), ("k", To("INT")), ("E", OUT), ("X", OUT), ("res", OUT),
    ]),
    routine("gv", REAL, &[
        ("which", To("char")), ("pm", To("INT")), A, ("descrA", Descr), B, ("descrB", Descr),
        ("k0", Integer), ("k", To("INT")), ("E", OUT), ("X", OUT), ("res", OUT),
    ]),
    routine("svd", REAL, &[
        ("whichE", To("char")), ("whichV", To("char")), ("pm", To("INT")), A, ("descrA", Descr),
        ("k0", Integer), ("k", To("INT")), ("E", OUT), ("XL", OUT), ("XR", OUT), ("res", OUT),
    ]),
];

/// A parameter's type, and the expression that passes it on.
fn parameter((name, kind): Parameter, element: Option<&Element>, fortran: bool, wide: bool) -> (Type, String) {
    let integer = if wide { "MKL_INT64" } else { "MKL_INT" };
    let &Element { c: value, rust, .. } = element.unwrap_or(&ELEMENTS[0]);
    let name = format!("r#{name}");
    let by_value = match kind {
        To(target) => {
            let spelled = |word| match word {
                "INT" => integer,
                "T" => value,
                _ => word,
            };
            return (Type::pointer(target.split(' ').map(spelled).collect::<Vec<_>>().join(" ")), name);
        }
        NewHandle => {
            return (Type::pointer(String::from("sparse_matrix_t")), format!("spblas::HandleSlot::new({name})"));
        }
        Choice(enumeration) => Type::new(enumeration, "i32"),
        Integer => Type::new(integer, "i64"),
        Scalar => Type::new(value, rust),
        Descr => Type::new("struct matrix_descr", "spblas::MatrixDescr"),
        Handle => Type::new("sparse_matrix_t", "Addr"),
    };
    let read = if fortran { format!("spblas::read({name})") } else { name.clone() };
    let passed = match kind {
        Integer if fortran => format!("ENTRY.read({name})"),
        Integer => format!("ENTRY.value({name})"),
        Scalar if fortran => format!("spblas::ScalarArg::new(&ENTRY, {name})"),
        Scalar => format!("spblas::ScalarArg::new(&ENTRY, Addr::of(&raw const {name}))"),
        Handle => format!("spblas::HandleArg::new({read})"),
        _ => read,
    };
    (if fortran { Type::pointer(format!("const {}", by_value.c)) } else { by_value }, passed)
}

fn symbol(routine: &Routine, header: &Header, element: Option<&Element>, fortran: bool, wide: bool) -> Symbol {
    let letter = element.map(|element| format!("{}_", element.letter)).unwrap_or_default();
    let name = format!("mkl_sparse_{letter}{}{}", routine.name, if wide { "_64" } else { "" });
    let name = if fortran { name.to_ascii_uppercase() } else { name };
    let (parameters, arguments): (Vec<_>, Vec<_>) = routine
        .parameters
        .iter()
        .map(|&described| {
            let (kind, argument) = parameter(described, element, fortran, wide);
            ((described.0, kind), argument)
        })
        .unzip();
    let dtype = element.map_or("None".into(), |element| format!("Some(DataType::{})", element.dtype));
    let entry = format!("spblas::Entry {{ name: {name:?}, dtype: {dtype}, wide: {wide} }}");
    let (function, constant) = routine.shared.unzip();
    let arguments: Vec<_> = constant.map(String::from).into_iter().chain(arguments).collect();
    let (function, arguments) = (function.unwrap_or(routine.name), arguments.join(", "));
    let call = format!("const ENTRY: spblas::Entry = {entry}; spblas::{function}(&ENTRY, {arguments})");
    Symbol {
        name,
        parameters,
        returns: Type::new("sparse_status_t", "i32"),
        call,
        header: (!fortran).then_some(header.file),
    }
}

pub fn symbols() -> Vec<Symbol> {
    let mut symbols = Vec::new();
    // The solvers have no names for 64-bit integers.
    let tables = [(BLAS, &HEADER, &[false, true][..]), (QR, &QR_HEADER, &[false]), (EIGEN, &EIGEN_HEADER, &[false])];
    for (routines, header, widths) in tables {
        for routine in routines {
            let typed = ELEMENTS.iter().filter(|element| routine.types.contains(element.letter)).map(Some);
            for element in typed.chain((routine.types == ANY).then_some(None)) {
                for &wide in widths {
                    symbols.extend([false, true].map(|fortran| symbol(routine, header, element, fortran, wide)));
                }
            }
        }
    }
    symbols
}
