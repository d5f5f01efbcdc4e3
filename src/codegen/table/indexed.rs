//! oneMKL's names for level-1 sparse BLAS.

use super::blas::{C_HEADER, FORTRAN_HEADER};
use super::{ELEMENTS, Element, Symbol, Type};

/// Each name after its type's letter, its types, its `Operation`, and its parameters. One that is written has a star.
const ROUTINES: &[(&str, &str, &str, &str)] = &[
    ("axpyi", "sdcz", "Axpyi", "nz alpha x indx *y"),
    ("doti", "sd", "Doti", "nz x indx y"),
    ("dotui", "cz", "Doti", "nz x indx y"),
    ("dotci", "cz", "Dotci", "nz x indx y"),
    ("gthr", "sdcz", "Gthr", "nz y *x indx"),
    ("gthrz", "sdcz", "Gthrz", "nz *y *x indx"),
    ("sctr", "sdcz", "Sctr", "nz x indx *y"),
    ("roti", "sd", "Roti", "nz *x indx *y c s"),
];

/// How a name gives a dot product's result.
#[derive(Clone, Copy, PartialEq)]
enum Giving {
    Nothing,
    Returned,
    ThroughLast,
    ThroughFirst,
    /// It is returned unless a real oneMKL takes it first. There is a word to spare for that.
    AsOnemkl,
}

struct Variant {
    operation: &'static str,
    words: &'static str,
    element: &'static Element,
    is_fortran: bool,
    is_wide: bool,
}

impl Variant {
    fn declared(&self, word: &'static str) -> (&'static str, Type) {
        let name = word.trim_start_matches('*');
        let integer = if self.is_wide { "MKL_INT64" } else { "MKL_INT" };
        let number = if self.is_fortran || self.element.is_real() { self.element.c } else { "void" };
        let declared = match name {
            "nz" if !self.is_fortran => Type::new(integer, "i64"),
            "nz" | "indx" => Type::pointer(format!("const {integer}")),
            "alpha" | "c" | "s" if !self.is_fortran && number != "void" => Type::new(number, self.element.rust),
            _ if word.starts_with('*') => Type::pointer(number),
            _ => Type::pointer(format!("const {number}")),
        };
        (name, declared)
    }

    fn symbol(&self, name: String, reported: &str, giving: Giving, header: Option<&'static str>) -> Symbol {
        let mut parameters: Vec<_> = self.words.split(' ').map(|word| self.declared(word)).collect();
        let address = |name: &str| match parameters.iter().find(|(own, _)| *own == name) {
            Some((_, declared)) if declared.rust == "Addr" => name.into(),
            Some(_) => format!("Addr::of(&raw const {name})"),
            None => "Addr::NULL".into(),
        };
        let first_scalar = address(if self.operation == "Roti" { "c" } else { "alpha" });
        let names: Vec<_> = parameters.iter().map(|(name, _)| name).collect();
        let routine = format!(
            "indexed::Routine {{ name: {reported:?}, parameters: &{names:?}, operation: indexed::Operation::{}, \
             dtype: DataType::{}, is_fortran: {}, is_wide: {} }}",
            self.operation, self.element.dtype, self.is_fortran, self.is_wide
        );
        let vectors = format!("[{}, x, indx, y]", address("nz"));
        let call = match giving {
            Giving::Nothing => format!("{routine}.call({vectors}, [{first_scalar}, {}], Addr::NULL)", address("s")),
            Giving::ThroughLast | Giving::ThroughFirst => format!("{routine}.call({vectors}, [Addr::NULL; 2], result)"),
            Giving::Returned => format!("{routine}.returning({vectors})"),
            Giving::AsOnemkl => format!("{routine}.giving_as_onemkl([nz, x, indx, y, result])"),
        };
        match giving {
            Giving::ThroughFirst => parameters.insert(0, self.declared("*result")),
            Giving::ThroughLast | Giving::AsOnemkl => parameters.push(self.declared("*result")),
            Giving::Nothing | Giving::Returned => {}
        }
        let returns = match giving {
            Giving::Returned | Giving::AsOnemkl => Type::new(self.element.c, self.element.rust),
            _ => Type::void(),
        };
        Symbol { name, parameters, returns, call, header }
    }

    fn symbols(&self, stem: &str) -> Vec<Symbol> {
        let ending = if self.is_wide { "_64" } else { "" };
        let plain = format!("{}{stem}", self.element.letter);
        let giving = |if_complex| match (stem.starts_with("dot"), self.element.is_real()) {
            (false, _) => Giving::Nothing,
            (true, true) => Giving::Returned,
            (true, false) => if_complex,
        };
        if !self.is_fortran {
            let giving = giving(Giving::ThroughLast);
            let name = format!("cblas_{plain}{}{ending}", if giving == Giving::ThroughLast { "_sub" } else { "" });
            return vec![self.symbol(name.clone(), &name, giving, Some(C_HEADER.file))];
        }
        let bare = plain + ending;
        let capitals = bare.to_ascii_uppercase();
        vec![
            self.symbol(format!("{bare}_"), &capitals, giving(Giving::AsOnemkl), None),
            self.symbol(bare, &capitals, giving(Giving::ThroughFirst), Some(FORTRAN_HEADER.file)),
            self.symbol(capitals.clone(), &capitals, giving(Giving::ThroughFirst), Some(FORTRAN_HEADER.file)),
        ]
    }
}

pub fn symbols() -> Vec<Symbol> {
    let mut symbols = Vec::new();
    for &(stem, letters, operation, words) in ROUTINES {
        for element in ELEMENTS.iter().filter(|element| letters.contains(element.letter)) {
            for (is_fortran, is_wide) in [(false, false), (false, true), (true, false), (true, true)] {
                symbols.extend(Variant { operation, words, element, is_fortran, is_wide }.symbols(stem));
            }
        }
    }
    symbols
}
