//! The `iso_c_binding` module of the native interface, translated from the header that cbindgen writes.
//!
//! Handles and data are `c_ptr` by value, since data may be on a device. Other pointers are by reference, and optional
//! so that they can be null. The procedures that take arrays are in `typed`.

use super::typed::{Typed, typed};
use super::{Interface, constants, uncommented};
use std::collections::HashMap;
use std::fmt::Write;

const STRING_FUNCTION: &str = "\
! The text of invar_last_error and its like.
function invar_string(pointer) result(text)
  type(c_ptr), intent(in) :: pointer
  character(:), allocatable :: text
  character(kind=c_char), pointer :: letters(:)
  call c_f_pointer(pointer, letters, [huge(0)])
  text = ''
  do while (letters(len(text) + 1) /= c_null_char)
    text = text // letters(len(text) + 1)
  end do
end function
";

/// The Fortran type of each C type that has one.
struct Types(HashMap<String, String>);

/// A C declaration, such as `const void *const *a` or `char name[256]`.
pub struct Declaration<'a> {
    pub base: &'a str,
    stars: usize,
    /// Whether what the outermost pointer points to is constant.
    pub constant: bool,
    pub name: &'a str,
    length: Option<&'a str>,
}

impl<'a> Declaration<'a> {
    fn parse(text: &'a str) -> Self {
        if let Some((_, rest)) = text.split_once("(*") {
            let name = rest.split(')').next().unwrap();
            return Self { base: "function", stars: 0, constant: false, name, length: None };
        }
        let (text, length) = text.split_once('[').map_or((text, None), |(text, rest)| (text, rest.strip_suffix(']')));
        let words: Vec<_> = text.split([' ', '*']).filter(|word| !["", "const", "struct"].contains(word)).collect();
        let levels: Vec<_> = text.split('*').collect();
        let constant = levels.len() > 1 && levels[levels.len() - 2].contains("const");
        Self { base: words[0], stars: levels.len() - 1, constant, name: words[words.len() - 1], length }
    }
}

/// A C function. The declaration of its result has its name.
pub struct Prototype<'a> {
    pub result: Declaration<'a>,
    pub parameters: Vec<Declaration<'a>>,
}

impl<'a> Prototype<'a> {
    fn parse(text: &'a str) -> Self {
        let (head, list) = text.strip_suffix(')').unwrap().split_once('(').unwrap();
        let parameters = top_level(list, ',').filter(|&text| text != "void").map(Declaration::parse).collect();
        Self { result: Declaration::parse(head), parameters }
    }

    pub fn has(&self, parameter: &str) -> bool {
        self.parameters.iter().any(|own| own.name == parameter)
    }
}

impl Types {
    fn new() -> Self {
        let integers = [8, 16, 32, 64].into_iter().flat_map(|bits| {
            ["int", "uint"].map(|name| (format!("{name}{bits}_t"), format!("integer(c_int{bits}_t)")))
        });
        let others = [
            ("size_t", "integer(c_size_t)"),
            ("float", "real(c_float)"),
            ("double", "real(c_double)"),
            ("char", "character(kind=c_char)"),
            ("function", "type(c_funptr)"),
        ];
        Self(integers.chain(others.map(|(c, fortran)| (c.into(), fortran.into()))).collect())
    }

    /// The type of a field or a result.
    fn of(&self, declaration: &Declaration) -> &str {
        if declaration.stars > 0 { "type(c_ptr)" } else { &self.0[declaration.base] }
    }

    /// `counted` says that another parameter gives this one's length.
    fn parameter(&self, parameter: &Declaration, counted: bool) -> String {
        let (name, known) = (parameter.name, self.0.get(parameter.base));
        let target = match (parameter.stars, known) {
            (0, _) | (1, None) => return format!("{}, value :: {name}", self.of(parameter)),
            (1, Some(known)) => known,
            _ => "type(c_ptr)",
        };
        let array = counted || parameter.constant && !target.starts_with("type(invar");
        let intent = if parameter.constant { "in" } else { "inout" };
        format!("{target}, intent({intent}), optional :: {name}{}", if array { "(*)" } else { "" })
    }

    fn structure(&mut self, name: &str, fields: &str) -> String {
        let mut text = format!("type, bind(c) :: {name}\n");
        for field in fields.split(';').map(str::trim).filter(|field| !field.is_empty()).map(Declaration::parse) {
            let kind = self.of(&field);
            let zero = match kind {
                "type(c_ptr)" => " = c_null_ptr",
                "type(c_funptr)" => " = c_null_funptr",
                "character(kind=c_char)" => " = c_null_char",
                _ if kind.starts_with("type") => "",
                _ => " = 0",
            };
            let length = field.length.map(|length| format!("({length})")).unwrap_or_default();
            writeln!(text, "  {kind} :: {}{length}{zero}", field.name).unwrap();
        }
        self.0.insert(name.into(), format!("type({name})"));
        text + "end type\n"
    }

    fn function(&self, prototype: &Prototype) -> String {
        let Prototype { result, parameters } = prototype;
        let counted = |name| prototype.has(&format!("n_{name}"));
        let interface = Interface {
            arguments: parameters.iter().map(|parameter| parameter.name.into()).collect(),
            declarations: parameters
                .iter()
                .map(|parameter| self.parameter(parameter, counted(parameter.name)))
                .collect(),
            returns: if result.base == "void" && result.stars == 0 { "" } else { self.of(result) }.into(),
        };
        interface.text(result.name, " bind(c)")
    }
}

/// Splits at each `separator` that is outside all brackets.
fn top_level(text: &str, separator: char) -> impl Iterator<Item = &str> {
    let mut depth = 0;
    let ends = move |letter| {
        depth += i32::from("({".contains(letter)) - i32::from(")}".contains(letter));
        letter == separator && depth == 0
    };
    text.split(ends).map(str::trim).filter(|part| !part.is_empty())
}

/// The other two headers have the codes of the vector functions, and of the built-in operators.
pub fn module(header: &str, vm_header: &str, operators: &str) -> String {
    let mut text = "module invar\nuse, intrinsic :: iso_c_binding\nimplicit none\n".to_owned();
    for (name, value) in constants(header).into_iter().chain(constants(vm_header)) {
        writeln!(text, "integer(c_int32_t), parameter :: {name} = {value}").unwrap();
    }
    for (name, code) in
        operators.lines().filter_map(|line| line.strip_prefix("#define ")?.split_once(" INVAR_BUILTIN_("))
    {
        let code = code.split(')').next().unwrap();
        writeln!(text, "type(c_ptr), parameter :: {name} = transfer({code}_c_intptr_t, c_null_ptr)").unwrap();
    }
    let code = uncommented(header);
    let lines =
        code.lines().filter(|line| !line.starts_with('#') && !["extern \"C\" {", "}"].contains(&line.trim_end()));
    let code = lines.map(str::trim).collect::<Vec<_>>().join(" ");
    let mut types = Types::new();
    let mut prototypes = Vec::new();
    for statement in top_level(&code, ';') {
        match (statement.strip_prefix("typedef "), statement.split_once('{')) {
            (None, _) => prototypes.push(Prototype::parse(statement)),
            (_, Some((_, rest))) => {
                let (fields, name) = rest.rsplit_once("} ").unwrap();
                text += &types.structure(name, fields);
            }
            (Some(alias), None) if !alias.starts_with("struct ") => {
                let alias = Declaration::parse(alias);
                types.0.insert(alias.name.into(), types.of(&alias).into());
            }
            _ => {}
        }
    }
    let functions: String = prototypes.iter().map(|prototype| types.function(prototype)).collect();
    let Typed { declarations, procedures } = typed(&prototypes);
    format!(
        "{text}interface\n{functions}end interface\n{declarations}contains\n{STRING_FUNCTION}{procedures}end module\n"
    )
}
