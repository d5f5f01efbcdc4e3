//! Puts together a typed procedure that queues one C call.
//!
//! There are hundreds of them, and every program compiles them all. So each *specific* procedure only passes its arguments
//! and a few constants on to a *body*, which does the work and serves many types.

use super::{Number, Specific};
use std::fmt::Write;

/// What every queued call declares.
pub const QUEUED: &str = "integer(c_int32_t) :: status
  type(c_ptr), intent(in) :: queue
  type(c_ptr), intent(in), optional, contiguous :: deps(:)
  type(c_ptr), intent(inout), optional :: event_out";

pub const READ: &str = "intent(in), target";
pub const WRITTEN: &str = "intent(inout), target";
pub const READ_IF_PRESENT: &str = "intent(in), target, optional";

/// Each list of attributes, with the entities that have it. An entity is a name, and its shape if it has one.
#[derive(Default)]
struct Declarations(Vec<(String, Vec<String>)>);

impl Declarations {
    fn add(&mut self, attributes: &str, entity: &str) {
        match self.0.iter_mut().find(|(known, _)| known == attributes) {
            Some((_, entities)) => entities.push(entity.into()),
            None => self.0.push((attributes.into(), vec![entity.into()])),
        }
    }

    fn text(&self) -> String {
        let line =
            |(attributes, entities): &(String, Vec<String>)| format!("  {attributes} :: {}\n", entities.join(", "));
        format!("  {QUEUED}\n") + &self.0.iter().map(line).collect::<String>()
    }
}

#[derive(Default)]
pub struct QueuedCall {
    generic: String,
    /// They end the specific procedure's name.
    tags: Vec<&'static str>,
    /// The specific procedure's own dummy arguments. The optional ones come last.
    required: Vec<String>,
    optional: Vec<String>,
    declarations: Declarations,
    /// What it gives the body, and what the body calls those.
    forwarded: Vec<String>,
    body_dummies: Vec<String>,
    body_declarations: Declarations,
    /// The body's statements before the C call. They fail it by setting `status`.
    statements: Vec<String>,
    callee: String,
    /// The C call's arguments between the queue and the dependencies.
    arguments: Vec<String>,
}

impl QueuedCall {
    pub fn new(generic: &str, callee: &str, tags: Vec<&'static str>) -> Self {
        let mut call = Self { generic: generic.into(), callee: callee.into(), tags, ..Self::default() };
        call.give_body("character(*), intent(in)", "routine", format!("'{generic}'"));
        call
    }

    fn give_body(&mut self, attributes: &str, entity: &str, value: String) {
        self.body_declarations.add(attributes, entity);
        self.body_dummies.push(name_of(entity));
        self.forwarded.push(value);
    }

    fn add_dummy(&mut self, attributes: &str, entity: &str) {
        self.declarations.add(attributes, entity);
        let dummies = if attributes.contains("optional") { &mut self.optional } else { &mut self.required };
        dummies.push(name_of(entity));
    }

    /// Gives the body a code or a small number, which it knows as `name`.
    pub fn constant(&mut self, name: &str, value: impl Into<String>) {
        self.give_body("integer(c_int32_t), value", name, value.into());
    }

    /// A dummy argument that the body declares in the same way.
    pub fn take(&mut self, attributes: &str, entity: &str) {
        self.add_dummy(attributes, entity);
        self.give_body(attributes, entity, name_of(entity));
    }

    /// A scalar or an array that the body sees as an array of any type and rank.
    pub fn take_untyped(&mut self, declared: &str, usage: &str, entity: &str) {
        self.add_dummy(&format!("{declared}, {usage}"), entity);
        let name = name_of(entity);
        self.give_body(&format!("type(*), {usage}"), &format!("{name}(..)"), name.clone());
    }

    /// An integer that the body sees in 64 bits.
    pub fn take_integer(&mut self, integer: Number, name: &str) {
        self.add_dummy(&format!("{}, intent(in)", integer.declared), name);
        self.give_body("integer(c_int64_t), value", name, format!("int({name}, c_int64_t)"));
    }

    pub fn local(&mut self, attributes: &str, entity: &str) {
        self.body_declarations.add(attributes, entity);
    }

    pub fn statement(&mut self, statement: String) {
        self.statements.push(statement);
    }

    /// Calls a helper on the argument `name`, with these further arguments.
    pub fn check(&mut self, helper: &str, name: &str, further: &str) {
        self.statement(format!("call {helper}(routine, '{name}', {name}, {further}, status)"));
    }

    /// Adds an argument to the C call.
    pub fn pass(&mut self, argument: impl Into<String>) {
        self.arguments.push(argument.into());
    }

    /// The body's text from its dummy arguments on.
    fn body(&self) -> String {
        let mut text = format!("(queue, {}, deps, event_out) result(status)\n", self.body_dummies.join(", "));
        text += &self.body_declarations.text();
        text += "  status = INVAR_SUCCESS\n";
        for statement in &self.statements {
            writeln!(text, "  {statement}").unwrap();
        }
        let call = format!("{}(queue, {}, deps, count_of(deps), event_out)", self.callee, self.arguments.join(", "));
        text + &format!("  if (status == INVAR_SUCCESS) status = {call}\nend function\n")
    }

    fn name(&self) -> String {
        format!("{}_{}", self.generic.trim_start_matches("invar_"), self.tags.join("_"))
    }

    fn specific(self, body_name: &str) -> Specific {
        let name = self.name();
        let text = format!(
            "function {name}(queue, {}, deps, event_out) result(status)\n{}  \
             status = {body_name}(queue, {}, deps, event_out)\nend function\n",
            [self.required, self.optional].concat().join(", "),
            self.declarations.text(),
            self.forwarded.join(", ")
        );
        Specific { generic: self.generic, name, text }
    }
}

fn name_of(entity: &str) -> String {
    entity.split('(').next().unwrap().into()
}

/// The specific procedures, and the text of their bodies. A body is named after the first procedure that uses it.
pub fn specifics_and_bodies(calls: impl Iterator<Item = QueuedCall>) -> (Vec<Specific>, String) {
    let mut names_of_bodies = std::collections::HashMap::new();
    let mut bodies = String::new();
    let mut specifics = Vec::new();
    for call in calls {
        let body_name = names_of_bodies.entry(call.body()).or_insert_with_key(|body| {
            let name = format!("like_{}", call.name());
            write!(bodies, "function {name}{body}").unwrap();
            name
        });
        specifics.push(call.specific(body_name));
    }
    (specifics, bodies)
}
