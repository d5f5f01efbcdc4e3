//! The rows of the batched routines, and the forms that each one has. Every emitter of a batched interface starts here.

#[path = "../../blas/problem/table.rs"]
mod blas;
#[path = "../../lapack/problem/table.rs"]
mod lapack;
#[path = "../../batch/row.rs"]
#[allow(dead_code, reason = "operands' shapes are read by validation")]
pub mod row;

use super::{ELEMENTS, Element};
use row::{Form, Kind, Parameter, Routine, parameter};

#[derive(Clone, Copy, PartialEq)]
pub enum Family {
    Blas,
    Lapack,
}

impl Family {
    /// As it is in the names of functions, crates and files.
    pub fn name(self) -> &'static str {
        match self {
            Self::Blas => "blas",
            Self::Lapack => "lapack",
        }
    }

    /// Whether its routines have operands of integers, whose type the native interface is told.
    pub fn has_integers(self) -> bool {
        self == Self::Lapack
    }
}

/// A routine in its strided form, or in its form with groups.
#[derive(Clone, Copy)]
pub struct Call {
    pub family: Family,
    pub routine: &'static Routine,
    pub is_strided: bool,
}

/// Every form of every routine of a family.
pub fn calls(family: Family) -> impl Iterator<Item = Call> {
    let routines = match family {
        Family::Blas => blas::ROUTINES,
        Family::Lapack => lapack::ROUTINES,
    };
    let forms = move |&routine| [false, true].map(|is_strided| Call { family, routine, is_strided });
    routines.iter().flat_map(forms).filter(|call| call.is_strided || call.routine.has_groups)
}

impl Call {
    /// What follows the routine's name in every interface.
    pub fn suffix(self) -> &'static str {
        if self.is_strided { "batch_strided" } else { "batch" }
    }

    /// The native export, or with a type's `letter` the typed name in C.
    pub fn native_name(self, letter: &str) -> String {
        format!("invar_{}_{letter}{}_{}", self.family.name(), self.routine.name, self.suffix())
    }

    pub fn elements(self) -> impl Iterator<Item = &'static Element> {
        ELEMENTS.iter().filter(move |element| !(self.routine.is_complex_only && element.is_real()))
    }

    /// The row's parameters that this form has, and then those that count the entries.
    pub fn parameters(self) -> impl Iterator<Item = Parameter> {
        let counts: &[_] = if self.is_strided { &["batch_size"] } else { &["group_count", "group_size"] };
        let own =
            self.routine.parameters.iter().copied().filter(move |own| self.is_strided || own.kind != Kind::Stride);
        own.chain(counts.iter().map(|name| parameter(name, Kind::Size)))
    }

    /// Whether the parameter is an array with an item for each group, or with a pointer for each entry.
    pub fn is_array(self, parameter: Parameter) -> bool {
        !self.is_strided && parameter.kind != Kind::Layout && parameter.name != "group_count"
    }

    pub fn writes(self, parameter: Parameter) -> bool {
        self.routine.writes(parameter.name)
    }

    /// Whether an operand's parameter is an array of pointers.
    pub fn is_table(self, parameter: Parameter) -> bool {
        !self.is_strided && !matches!(self.routine.operand(parameter.name).form, Form::OneForEachEntry)
    }

    /// Whether an operand's elements are integers.
    pub fn holds_integers(self, parameter: Parameter) -> bool {
        self.routine.operand(parameter.name).element == row::Element::Integer
    }

    /// Rust source for the `entries` and the `list` of `invar_batch::Arguments`. `convert` gives one `Argument`.
    pub fn arguments(self, convert: impl Fn(Parameter) -> String) -> (String, Vec<String>) {
        let count = |name| format!("{name}: {}", convert(parameter(name, Kind::Size)));
        let entries = if self.is_strided {
            format!("Entries::Strided {{ {} }}", count("batch_size"))
        } else {
            format!("Entries::Groups {{ {}, {} }}", count("group_count"), count("group_size"))
        };
        let argument = |&own: &Parameter| {
            if own.kind == Kind::Stride && !self.is_strided { "Argument::ABSENT".into() } else { convert(own) }
        };
        (entries, self.routine.parameters.iter().map(argument).collect())
    }
}
