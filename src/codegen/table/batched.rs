//! The rows of the batched routines, and the forms that each one has. Every emitter of a batched interface starts here.

#[path = "../../blas/problem/table.rs"]
mod blas;
#[path = "../../lapack/problem/table.rs"]
mod lapack;
#[path = "../../batch/row.rs"]
#[allow(dead_code, reason = "operands' shapes are read by validation")]
pub mod row;
#[path = "../../blas/tasks/problem/table.rs"]
#[allow(dead_code, reason = "one row is in no interface")]
mod tasks;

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
}

/// A routine in its strided form, in its form with groups, or in its plain form, which counts as strided too.
#[derive(Clone, Copy)]
pub struct Call {
    pub family: Family,
    pub routine: &'static Routine,
    pub is_strided: bool,
    pub is_plain: bool,
}

/// Every form of every routine of a family.
pub fn calls(family: Family) -> impl Iterator<Item = Call> {
    let routines = match family {
        Family::Blas => [blas::ROUTINES, tasks::ROUTINES].concat(),
        Family::Lapack => lapack::ROUTINES.to_vec(),
    };
    let forms = move |routine: &'static Routine| {
        let strided = Call { family, routine, is_strided: true, is_plain: false };
        let groups = routine.has_groups.then_some(Call { is_strided: false, ..strided });
        [groups, Some(strided), routine.has_plain_form.then_some(Call { is_plain: true, ..strided })]
    };
    routines.into_iter().flat_map(forms).flatten()
}

/// The plain form of BLAS's routine `name`.
pub fn plain_call(name: &str) -> Call {
    let only_classic = Call { family: Family::Blas, routine: &blas::OMATCOPY2, is_strided: true, is_plain: true };
    let mut all = calls(Family::Blas).chain([only_classic]);
    all.find(|call| call.is_plain && call.routine.name == name).expect("a routine of that name")
}

impl Call {
    /// The routine's name, with what tells this form from the others in every interface.
    pub fn stem(self) -> String {
        let suffix = match (self.is_plain, self.is_strided) {
            (true, _) => "",
            (false, true) => "_batch_strided",
            (false, false) => "_batch",
        };
        format!("{}{suffix}", self.routine.name)
    }

    /// The native export, or with a type's `letter` the typed name in C.
    pub fn native_name(self, letter: &str) -> String {
        format!("invar_{}_{letter}{}", self.family.name(), self.stem())
    }

    /// Rust source for the routine's row, and for its entry point.
    pub fn row_and_entry_point(self) -> (String, String) {
        let name = self.routine.name;
        let is_task = tasks::ROUTINES.iter().any(|task| task.name == name);
        let library = format!("invar_{}{}", self.family.name(), if is_task { "_tasks" } else { "" });
        (format!("&{library}::table::{}", name.to_ascii_uppercase()), format!("{library}::{name}"))
    }

    pub fn elements(self) -> impl Iterator<Item = &'static Element> {
        ELEMENTS.iter().filter(move |element| self.routine.types.contains(element.letter))
    }

    /// Whether `src/blas/tasks/short.rs` has a routine for it.
    pub fn has_shortcut(self) -> bool {
        self.is_plain && tasks::WITH_SHORTCUTS.contains(&self.routine.name)
    }

    /// Whether it has operands of integers, whose type the native interface is told.
    pub fn has_integers(self) -> bool {
        self.routine.operands.iter().any(|operand| operand.element == row::Element::Integer)
    }

    fn has(self, parameter: Parameter) -> bool {
        parameter.kind != Kind::Stride || self.is_strided && !self.is_plain
    }

    /// The row's parameters that this form has.
    pub fn own_parameters(self) -> impl Iterator<Item = Parameter> {
        self.routine.parameters.iter().copied().filter(move |&own| self.has(own))
    }

    /// Those, and then the ones that count the entries.
    pub fn parameters(self) -> impl Iterator<Item = Parameter> {
        let counts: &[_] = match (self.is_plain, self.is_strided) {
            (true, _) => &[],
            (false, true) => &["batch_size"],
            (false, false) => &["group_count", "group_size"],
        };
        self.own_parameters().chain(counts.iter().map(|name| parameter(name, Kind::Size)))
    }

    /// What a scalar or an operand is made of.
    pub fn element(self, parameter: Parameter) -> row::Element {
        match parameter.kind {
            Kind::Data => self.routine.operand(parameter.name).element,
            Kind::RealScalar => row::Element::Real,
            _ => row::Element::Data,
        }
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
        let entries = if self.is_plain {
            "Entries::Strided { batch_size: Argument::value(1) }".into()
        } else if self.is_strided {
            format!("Entries::Strided {{ {} }}", count("batch_size"))
        } else {
            format!("Entries::Groups {{ {}, {} }}", count("group_count"), count("group_size"))
        };
        let argument = |&own: &Parameter| {
            if self.has(own) { convert(own) } else { "Argument::ABSENT".into() }
        };
        (entries, self.routine.parameters.iter().map(argument).collect())
    }
}
