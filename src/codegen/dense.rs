//! Plain dense BLAS, which is the system's. This emits its declarations with oneMKL's types, and for `libinvar_rt` the
//! `_64` names, which pass their integers on if the system's routine can take them.

use std::fmt::Write;

/// A routine's name, types and parameters.
///
/// In a name, `?` is the type's letter and `#` that of its real part. A parameter's name gives its kind; `#` before it
/// makes it real, and `*` an array that is written. What is returned follows `->`. `layout` is for C only, and so is
/// any name that ends in `_sub`.
const ROUTINES: &[(&str, &str, &str)] = &[
    ("?asum", "sd", "n x incx -> real"),
    ("#?asum", "cz", "n x incx -> real"),
    ("?nrm2", "sd", "n x incx -> real"),
    ("#?nrm2", "cz", "n x incx -> real"),
    ("?dot", "sd", "n x incx y incy -> real"),
    ("sdsdot", "s", "n alpha x incx y incy -> real"),
    ("dsdot", "s", "n x incx y incy -> double"),
    ("?dotc_sub", "cz", "n x incx y incy *result"),
    ("?dotu_sub", "cz", "n x incx y incy *result"),
    ("i?amax", "sdcz", "n x incx -> index"),
    ("i?amin", "sdcz", "n x incx -> index"),
    ("?axpy", "sdcz", "n alpha x incx *y incy"),
    ("?axpby", "sdcz", "n alpha x incx beta *y incy"),
    ("?copy", "sdcz", "n x incx *y incy"),
    ("?swap", "sdcz", "n *x incx *y incy"),
    ("?scal", "sdcz", "n alpha *x incx"),
    ("?#scal", "cz", "n #alpha *x incx"),
    ("?rot", "sd", "n *x incx *y incy cosine sine"),
    ("?#rot", "cz", "n *x incx *y incy #cosine #sine"),
    ("?rotg", "sd", "*a *b *c *s"),
    ("?rotg", "cz", "*a b *#c *s"),
    ("?rotm", "sd", "n *x incx *y incy p"),
    ("?rotmg", "sd", "*d1 *d2 *x1 y1 *p"),
    ("?gemv", "sdcz", "layout trans m n alpha a lda x incx beta *y incy"),
    ("?gbmv", "sdcz", "layout trans m n kl ku alpha a lda x incx beta *y incy"),
    ("?symv", "sd", "layout uplo n alpha a lda x incx beta *y incy"),
    ("?hemv", "cz", "layout uplo n alpha a lda x incx beta *y incy"),
    ("?sbmv", "sd", "layout uplo n k alpha a lda x incx beta *y incy"),
    ("?hbmv", "cz", "layout uplo n k alpha a lda x incx beta *y incy"),
    ("?spmv", "sd", "layout uplo n alpha ap x incx beta *y incy"),
    ("?hpmv", "cz", "layout uplo n alpha ap x incx beta *y incy"),
    ("?trmv", "sdcz", "layout uplo trans diag n a lda *x incx"),
    ("?trsv", "sdcz", "layout uplo trans diag n a lda *x incx"),
    ("?tbmv", "sdcz", "layout uplo trans diag n k a lda *x incx"),
    ("?tbsv", "sdcz", "layout uplo trans diag n k a lda *x incx"),
    ("?tpmv", "sdcz", "layout uplo trans diag n ap *x incx"),
    ("?tpsv", "sdcz", "layout uplo trans diag n ap *x incx"),
    ("?ger", "sd", "layout m n alpha x incx y incy *a lda"),
    ("?gerc", "cz", "layout m n alpha x incx y incy *a lda"),
    ("?geru", "cz", "layout m n alpha x incx y incy *a lda"),
    ("?syr", "sd", "layout uplo n alpha x incx *a lda"),
    ("?her", "cz", "layout uplo n #alpha x incx *a lda"),
    ("?spr", "sd", "layout uplo n alpha x incx *ap"),
    ("?hpr", "cz", "layout uplo n #alpha x incx *ap"),
    ("?syr2", "sd", "layout uplo n alpha x incx y incy *a lda"),
    ("?her2", "cz", "layout uplo n alpha x incx y incy *a lda"),
    ("?spr2", "sd", "layout uplo n alpha x incx y incy *ap"),
    ("?hpr2", "cz", "layout uplo n alpha x incx y incy *ap"),
    ("?gemm", "sdcz", "layout transa transb m n k alpha a lda b ldb beta *c ldc"),
    ("?gemm3m", "cz", "layout transa transb m n k alpha a lda b ldb beta *c ldc"),
    ("?symm", "sdcz", "layout side uplo m n alpha a lda b ldb beta *c ldc"),
    ("?hemm", "cz", "layout side uplo m n alpha a lda b ldb beta *c ldc"),
    ("?syrk", "sdcz", "layout uplo trans n k alpha a lda beta *c ldc"),
    ("?herk", "cz", "layout uplo trans n k #alpha a lda #beta *c ldc"),
    ("?syr2k", "sdcz", "layout uplo trans n k alpha a lda b ldb beta *c ldc"),
    ("?her2k", "cz", "layout uplo trans n k alpha a lda b ldb #beta *c ldc"),
    ("?trmm", "sdcz", "layout side uplo transa diag m n alpha a lda *b ldb"),
    ("?trsm", "sdcz", "layout side uplo transa diag m n alpha a lda *b ldb"),
];

fn is_integer(name: &str) -> bool {
    ["m", "n", "k", "kl", "ku"].contains(&name) || name.starts_with("ld") || name.starts_with("inc")
}

/// One routine, for one type and language.
struct Routine {
    name: String,
    letter: char,
    fortran: bool,
    parameters: Vec<&'static str>,
    returns: &'static str,
}

fn routines(fortran: bool) -> Vec<Routine> {
    let mut routines = Vec::new();
    for &(pattern, letters, signature) in ROUTINES {
        if fortran && pattern.ends_with("_sub") {
            continue;
        }
        let (parameters, returns) = signature.split_once(" -> ").unwrap_or((signature, "void"));
        let parameters: Vec<_> = parameters.split(' ').filter(|&word| !(fortran && word == "layout")).collect();
        let prefix = if fortran { "" } else { "cblas_" };
        for letter in letters.chars() {
            let real_letter = if "sc".contains(letter) { "s" } else { "d" };
            let name = prefix.to_owned() + &pattern.replace('?', &letter.to_string()).replace('#', real_letter);
            routines.push(Routine { name, letter, fortran, parameters: parameters.clone(), returns });
        }
    }
    routines
}

impl Routine {
    fn real(&self) -> &'static str {
        if "sc".contains(self.letter) { "float" } else { "double" }
    }

    fn names(&self) -> impl Iterator<Item = &'static str> {
        self.parameters.iter().map(|word| word.trim_start_matches(['*', '#']))
    }

    /// Whether it also has a name that ends in `_64`.
    fn has_twin(&self) -> bool {
        self.fortran || self.names().any(is_integer)
    }

    /// The C declaration of a `word` of the table. `integer` is the type of its integers.
    fn parameter(&self, word: &str, name: &str, integer: &str) -> String {
        let element = match (self.letter, self.fortran) {
            _ if word.contains('#') => self.real(),
            ('c' | 'z', false) => "void",
            ('c', true) => "MKL_Complex8",
            ('z', true) => "MKL_Complex16",
            _ => self.real(),
        };
        let by_value = match name {
            "layout" | "uplo" | "diag" | "side" | "trans" | "transa" | "transb" if self.fortran => "char".into(),
            "layout" | "uplo" | "diag" | "side" => format!("CBLAS_{}", name.to_ascii_uppercase()),
            "trans" | "transa" | "transb" => "CBLAS_TRANSPOSE".into(),
            "alpha" | "beta" | "cosine" | "sine" | "y1" if element != "void" => element.into(),
            _ if is_integer(name) => integer.into(),
            _ => return format!("{}{element} *{name}", if word.starts_with('*') { "" } else { "const " }),
        };
        if self.fortran { format!("const {by_value} *{name}") } else { format!("{by_value} {name}") }
    }

    fn result<'a>(&self, name: &str, integer: &'a str) -> &'a str {
        match self.returns {
            "real" => self.real(),
            "index" if self.fortran => integer,
            "index" if name.ends_with("_64") => "MKL_UINT64",
            "index" => "CBLAS_INDEX",
            other => other,
        }
    }

    fn prototype(&self, name: &str, integer: &str) -> String {
        let returns = self.result(name, integer);
        let parameters =
            self.parameters.iter().zip(self.names()).map(|(word, name)| self.parameter(word, name, integer));
        format!("{returns} {name}({})", parameters.collect::<Vec<_>>().join(", "))
    }
}

/// The Fortran functions, and the C types of their results.
pub fn fortran_functions() -> impl Iterator<Item = (String, &'static str)> {
    let functions = routines(true).into_iter().filter(|routine| routine.returns != "void");
    functions.map(|routine| (routine.name.clone(), routine.result(&routine.name, "MKL_INT")))
}

const EIGENSOLVER_SETUP: &str = "
/* It takes no handle, so it is oneMKL's own. That of libinvar_rt returns SPARSE_STATUS_NOT_SUPPORTED. */
sparse_status_t mkl_sparse_ee_init(MKL_INT *pm);
";

/// What the header `file` declares that is not in `libinvar`.
pub fn declarations(file: &str) -> String {
    let fortran = match file {
        "mkl_cblas.h" => false,
        "mkl_blas.h" => true,
        "mkl_solvers_ee.h" => return EIGENSOLVER_SETUP.into(),
        _ => return String::new(),
    };
    let mut text =
        "\n/* Plain dense routines. They are the system's, and the _64 names are in libinvar_rt. */\n".to_owned();
    for routine in routines(fortran) {
        let name = &routine.name;
        if !routine.has_twin() {
            writeln!(text, "{};", routine.prototype(name, "MKL_INT")).unwrap();
            continue;
        }
        let label = if fortran { format!("INVAR_MKL_FORTRAN({name})") } else { format!("INVAR_MKL_WIDE({name}_64)") };
        let capitals = fortran.then(|| name.to_ascii_uppercase());
        for spelling in std::iter::once(name).chain(&capitals) {
            writeln!(text, "{} {label};", routine.prototype(spelling, "MKL_INT")).unwrap();
            writeln!(text, "{};", routine.prototype(&format!("{spelling}_64"), "MKL_INT64")).unwrap();
        }
    }
    text
}

const WIDE_OPENING: &str = "\
/* The dense routines' _64 names. Generated from src/codegen/dense.rs; do not edit.
 *
 * Integers go on as they came. On these little-endian machines a routine that reads 32 bits finds the low half. */
#include \"rt.h\"

#define SYSTEM(wide, name) static system_routine system_##wide = {.symbol = name}
#define CALL(wide) ((__typeof__(wide) *)system_##wide.address)
/* A 32-bit index leaves the rest of its register undefined. */
#define INDEX(wide, result) (system_##wide.is_wide ? (MKL_UINT64)(result) : (unsigned)(result))
";

/// The source file of the `_64` names.
pub fn wide_names() -> String {
    let mut text = WIDE_OPENING.to_owned();
    for routine in routines(false).into_iter().chain(routines(true)).filter(Routine::has_twin) {
        let wide = format!("{}_64", routine.name);
        let suffix = if routine.fortran { "_" } else { "" };
        let dereference = if routine.fortran { "*" } else { "" };
        let reported = if routine.fortran { wide.to_ascii_uppercase() } else { wide.clone() };
        let integer = |name| if is_integer(name) { format!("{dereference}{name}") } else { "0".into() };
        let integers: Vec<_> = routine.names().map(integer).collect();
        let allowed = format!("CAN_FORWARD(\"{reported}\", system_{wide}, {})", integers.join(", "));
        let call = format!("CALL({wide})({})", routine.names().collect::<Vec<_>>().join(", "));
        let body = match routine.returns {
            "void" => format!("if ({allowed}) {call};"),
            "index" => format!("return {allowed} ? INDEX({wide}, {call}) : 0;"),
            _ => format!("return {allowed} ? {call} : 0;"),
        };
        writeln!(text, "\nSYSTEM({wide}, \"{}{suffix}\");", routine.name).unwrap();
        writeln!(text, "{} {{ {body} }}", routine.prototype(&wide, "MKL_INT64")).unwrap();
        if routine.fortran {
            writeln!(text, "ALIAS({wide}, {wide}_gnu, \"{wide}_\");\nALIAS({wide}, {wide}_upper, \"{reported}\");")
                .unwrap();
        }
    }
    text
}
