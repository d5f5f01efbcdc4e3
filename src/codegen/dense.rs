//! The plain names of BLAS. This emits their declarations with oneMKL's types, and the source of `libinvar_blas`, in which each
//! passes its arguments on to libinvar or to the BLAS behind.

use super::table::batched::row::{self, Kind, Parameter};
use super::table::batched::{Call, plain_call};
use super::table::blas::cblas_enumeration;
use super::table::{ELEMENTS, Element};
use super::text::{code, joined};
use std::fmt::Write;

/// The names that are not a type's letter and then their row's name: each name, its types and its row.
///
/// In a name, `?` is the type's letter and `#` that of its real part. One that ends in `_sub` is for C only.
const IRREGULAR: &[(&str, &str, &str)] = &[
    ("?asum", "sd", "asum"),
    ("#?asum", "cz", "asum"),
    ("?nrm2", "sd", "nrm2"),
    ("#?nrm2", "cz", "nrm2"),
    ("?dot", "sd", "dot"),
    ("sdsdot", "s", "sdsdot"),
    ("dsdot", "s", "dsdot"),
    ("?dotc_sub", "cz", "dotc"),
    ("?dotu_sub", "cz", "dot"),
    ("i?amax", "sdcz", "iamax"),
    ("i?amin", "sdcz", "iamin"),
    ("?#scal", "cz", "scal_real"),
    ("?rot", "sd", "rot"),
    ("?#rot", "cz", "rot"),
    ("?rot", "cz", "rot_complex"),
    ("?symv", "sd", "symv"),
    ("?ger", "sd", "ger"),
    ("?geru", "cz", "ger"),
    ("?syr", "sd", "syr"),
    ("?syr2", "sd", "syr2"),
    ("?gemmtr", "sdcz", "gemmt"),
];

/// The other rows, each in all its types.
const REGULAR: &str = "axpy axpby copy swap scal rotg rotm rotmg gemv gbmv hemv sbmv hbmv spmv hpmv trmv trsv tbmv tbsv tpmv \
    tpsv gerc her spr hpr her2 spr2 hpr2 gemm gemm3m gemmt symm hemm syrk herk syr2k her2k trmm trsm";

/// `src/shims/blas/complex_dots.c` has these.
const COMPLEX_DOTS: [(&str, char); 4] = [("cdotu", 'c'), ("cdotc", 'c'), ("zdotu", 'z'), ("zdotc", 'z')];

/// One routine, for one type and language.
struct Routine {
    name: String,
    call: Call,
    element: &'static Element,
    is_fortran: bool,
}

fn routines(is_fortran: bool) -> Vec<Routine> {
    let irregular = IRREGULAR.iter().map(|&(pattern, letters, row)| (pattern.to_owned(), letters, row));
    let regular = REGULAR.split_whitespace().map(|row| (format!("?{row}"), plain_call(row).routine.types, row));
    let mut routines = Vec::new();
    for (pattern, letters, row) in
        irregular.chain(regular).filter(|(pattern, ..)| !(is_fortran && pattern.ends_with("_sub")))
    {
        for element in ELEMENTS.iter().filter(|element| letters.contains(element.letter)) {
            let name =
                pattern.replace('?', &element.letter.to_string()).replace('#', &element.real().letter.to_string());
            let name = if is_fortran { name } else { format!("cblas_{name}") };
            routines.push(Routine { name, call: plain_call(row), element, is_fortran });
        }
    }
    routines
}

/// The three spellings of a Fortran name, with gfortran's first.
fn spellings(name: &str) -> [String; 3] {
    [format!("{name}_"), name.into(), name.to_ascii_uppercase()]
}

fn is_integer(parameter: Parameter) -> bool {
    matches!(parameter.kind, Kind::Size | Kind::Length | Kind::Step)
}

impl Routine {
    /// What the function returns, if the row's result is not among its arguments.
    fn returned(&self) -> Option<row::Element> {
        let result = self.call.parameters().find(|own| own.name == "result" && !self.name.ends_with("_sub"));
        result.map(|result| self.call.element(result))
    }

    fn parameters(&self) -> impl Iterator<Item = Parameter> {
        self.call.parameters().filter(|own| match own.name {
            "layout" => !self.is_fortran,
            "result" => self.returned().is_none(),
            name => name != "base",
        })
    }

    /// The endings of its names: none, and `_64` if it has such a twin.
    fn widths(&self) -> &'static [&'static str] {
        if self.is_fortran || self.parameters().any(is_integer) { &["", "_64"] } else { &[""] }
    }

    /// The C type of a scalar, or of an operand's elements.
    fn number(&self, parameter: Parameter) -> &'static str {
        match self.call.element(parameter) {
            row::Element::Data if self.is_fortran || self.element.is_real() => self.element.c,
            row::Element::Data => "void",
            _ => self.element.real().c,
        }
    }

    /// Whether C passes it as a floating-point number.
    fn is_float(&self, parameter: Parameter) -> bool {
        let is_scalar = matches!(parameter.kind, Kind::Scalar | Kind::RealScalar) || parameter.name == "y1";
        is_scalar && !self.is_fortran && self.number(parameter) != "void"
    }

    /// `integer` is the type of its integers.
    fn declaration(&self, parameter: Parameter, integer: &str) -> String {
        let (name, number) = (parameter.name, self.number(parameter));
        let by_value = match parameter.kind {
            _ if self.is_float(parameter) => number,
            _ if is_integer(parameter) => integer,
            Kind::Layout | Kind::Choice(_) if self.is_fortran => "char",
            Kind::Layout | Kind::Choice(_) => cblas_enumeration(parameter.kind),
            _ => {
                // A complex rotg leaves its b as it is.
                let is_kept = self.call.routine.name == "rotg" && name == "b" && !self.element.is_real();
                let is_written = parameter.kind == Kind::Data && self.call.writes(parameter) && !is_kept;
                return format!("{}{number} *{name}", if is_written { "" } else { "const " });
            }
        };
        if self.is_fortran { format!("const {by_value} *{name}") } else { format!("{by_value} {name}") }
    }

    /// `position` is the type of one.
    fn result<'a>(&self, position: &'a str) -> &'a str {
        match self.returned() {
            None => "void",
            Some(row::Element::Integer) => position,
            Some(row::Element::Double) => "double",
            Some(row::Element::Data | row::Element::Real) => self.element.real().c,
        }
    }

    fn prototype(&self, name: &str, integer: &str) -> String {
        let position = match name.ends_with("_64") {
            _ if self.is_fortran => integer,
            true => "MKL_UINT64",
            false => "CBLAS_INDEX",
        };
        format!(
            "{} {name}({})",
            self.result(position),
            joined(self.parameters().map(|own| self.declaration(own, integer)))
        )
    }

    /// The function for the name with this ending, and its other spellings.
    fn definition(&self, ending: &str) -> String {
        let name = format!("{}{ending}", self.name);
        let [gfortrans, bare, capitals] = spellings(&name);
        let (function, reported) = if self.is_fortran { (&gfortrans, &capitals) } else { (&name, &name) };
        let symbol = format!("{}{}", self.name, if self.is_fortran { "_" } else { "" });
        let returns = self.result("word");

        let type_of = |own: Parameter| if self.is_float(own) { self.number(own) } else { "word" };
        let word_of =
            |own: Parameter| if self.is_float(own) { format!("(word)&{}", own.name) } else { own.name.into() };
        let declared = joined(self.parameters().map(|own| format!("{} {}", type_of(own), own.name)));
        let words = joined(self.parameters().map(word_of).chain(self.returned().map(|_| "(word)&result".into())));
        // gfortran passes the length of each character after the arguments.
        let lengths = || self.parameters().filter(|own| self.is_fortran && matches!(own.kind, Kind::Choice(_)));
        let types = joined(self.parameters().map(type_of).chain(lengths().map(|_| "word")));
        let arguments = joined(self.parameters().map(|own| own.name).chain(lengths().map(|_| "1")));

        let mut text = code(0, &format!("{returns} {function}({declared}) {{"));
        let (row, letter) = (self.call.routine.name, self.element.letter);
        text += &code(
            1,
            &format!(
                "ROUTE({reported:?}, {symbol:?}, {row:?}, '{letter}', {}, {});",
                self.is_fortran,
                !ending.is_empty()
            ),
        );
        let behind = format!("BEHIND({returns}, {types})({arguments})");
        if returns == "void" {
            text += &code(1, &format!("if (!SERVED({words})) {behind};"));
        } else {
            let behind = if returns == "word" { format!("POSITION({behind})") } else { behind };
            text += &code(1, &format!("{returns} result = 0;"));
            text += &code(1, &format!("return SERVED({words}) ? result : {behind};"));
        }
        text += "}\n";
        if self.is_fortran {
            writeln!(text, "ALIAS({function}, {bare}_bare, {bare:?});\nALIAS({function}, {bare}_upper, {capitals:?});")
                .unwrap();
        }
        text
    }
}

/// The Fortran functions, and the C types of their results.
pub fn fortran_functions() -> impl Iterator<Item = (String, &'static str)> {
    let functions = routines(true).into_iter().filter(|routine| routine.returned().is_some());
    functions.map(|routine| (routine.name.clone(), routine.result("MKL_INT")))
}

const EIGENSOLVER_SETUP: &str = "
/* It takes no handle, so it is oneMKL's own. That of libinvar_rt returns SPARSE_STATUS_NOT_SUPPORTED. */
sparse_status_t mkl_sparse_ee_init(MKL_INT *pm);
";

/// From C, the complex dot products take their result first.
fn complex_dot_declarations() -> String {
    let mut text = String::new();
    for (name, letter) in COMPLEX_DOTS {
        let number = ELEMENTS.iter().find(|element| element.letter == letter).unwrap().c;
        for spelling in &spellings(name)[1..] {
            let prototype = |ending: &str, integer: &str| {
                let vector = |name| format!("const {number} *{name}, const {integer} *inc{name}");
                format!(
                    "void {spelling}{ending}({number} *result, const {integer} *n, {}, {})",
                    vector("x"),
                    vector("y")
                )
            };
            writeln!(
                text,
                "{} INVAR_MKL_WIDE({spelling}_64);\n{};",
                prototype("", "MKL_INT"),
                prototype("_64", "MKL_INT64")
            )
            .unwrap();
        }
    }
    text
}

/// What the header `file` declares that is not in `libinvar`.
pub fn declarations(file: &str) -> String {
    let is_fortran = match file {
        "mkl_cblas.h" => false,
        "mkl_blas.h" => true,
        "mkl_solvers_ee.h" => return EIGENSOLVER_SETUP.into(),
        _ => return String::new(),
    };
    let mut text = "\n/* The plain routines, which are in libinvar_blas. */\n".to_owned();
    for routine in routines(is_fortran) {
        let name = &routine.name;
        if routine.widths().len() == 1 {
            writeln!(text, "{};", routine.prototype(name, "MKL_INT")).unwrap();
            continue;
        }
        let label =
            if is_fortran { format!("INVAR_MKL_FORTRAN({name})") } else { format!("INVAR_MKL_WIDE({name}_64)") };
        let capitals = is_fortran.then(|| name.to_ascii_uppercase());
        for spelling in std::iter::once(name).chain(&capitals) {
            writeln!(text, "{} {label};", routine.prototype(spelling, "MKL_INT")).unwrap();
            writeln!(text, "{};", routine.prototype(&format!("{spelling}_64"), "MKL_INT64")).unwrap();
        }
    }
    if is_fortran { text + &complex_dot_declarations() } else { text }
}

const OPENING: &str = "\
/* The plain names of BLAS. Generated from src/codegen/dense.rs; do not edit. */
#include \"route.h\"

#define ROUTE(name_, symbol_, row_, type_, is_fortran_, is_wide_name_) \\
    static route own = {.name = name_, .symbol = symbol_, .row = row_, .type = type_, .is_fortran = is_fortran_, \\
                        .is_wide_name = is_wide_name_}
#define SERVED(...) (!goes_straight_behind(&own) && is_served(&own, (word[]){__VA_ARGS__}))
#define BEHIND(returns, ...) ((returns (*)(__VA_ARGS__))own.behind)
/* A 32-bit position leaves the rest of its register undefined. */
#define POSITION(found) ((found) & (own.behind_is_wide ? ~(word)0 : (word)UINT32_MAX))
";

fn all_routines() -> impl Iterator<Item = Routine> {
    routines(false).into_iter().chain(routines(true))
}

pub fn source() -> String {
    let definitions =
        |routine: Routine| routine.widths().iter().map(move |ending| "\n".to_owned() + &routine.definition(ending));
    OPENING.to_owned() + &all_routines().flat_map(definitions).collect::<String>()
}

/// Every name of BLAS that `libinvar_blas` exports.
pub fn exports() -> String {
    let mut names = Vec::new();
    for routine in all_routines() {
        for name in routine.widths().iter().map(|ending| format!("{}{ending}", routine.name)) {
            if routine.is_fortran { names.extend(spellings(&name)) } else { names.push(name) }
        }
    }
    for (name, _) in COMPLEX_DOTS {
        names.extend([name, &format!("{name}_64")].map(spellings).concat());
    }
    names.sort_unstable();
    names.join("\n") + "\n"
}
