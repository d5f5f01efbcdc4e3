//! The options of a product, and their validation against its operands.

use crate::problem::{Addend, Arrangement, Band, Csr, MatrixView, Parts, Product, Role, Shape, default_budget};
use crate::run::input::{Input, Reading, check_view};
use crate::run::matrix::{Matrix, Version};
use crate::run::operands::{Use, run_near};
use invar_base::{DataType, Error, Result, Scalar};
use invar_runtime::{Call, Device, Needs};
use std::sync::Arc;

/// The options of C = alpha op(A) op(B) + beta D.
#[derive(Clone)]
pub struct Descriptor {
    pub a: Reading,
    pub b: Reading,
    pub d: Option<Arc<Matrix>>,
    pub settings: Settings,
}

impl Default for Descriptor {
    fn default() -> Self {
        Self { a: Reading::PLAIN, b: Reading::PLAIN, d: None, settings: Settings::default() }
    }
}

/// The options that do not concern how the operands are read.
#[derive(Clone, Copy)]
pub struct Settings {
    pub alpha: Scalar,
    /// This and `union` count only if there is a D.
    pub beta: Scalar,
    /// Whether C's pattern takes in D's.
    pub union: bool,
    /// Says which part of C is computed.
    pub view: MatrixView,
    pub scratch_limit: Option<usize>,
}

impl Default for Settings {
    fn default() -> Self {
        Self { alpha: Scalar::ONE, beta: Scalar::ZERO, union: true, view: MatrixView::General, scratch_limit: None }
    }
}

/// A product whose shapes and types agree, with scalars that are rounded to its type.
pub(in crate::run) struct Problem {
    /// A, B and perhaps D.
    pub inputs: Vec<Input>,
    pub shape: Shape,
    alpha: Scalar,
    beta: Scalar,
    union: bool,
    pub band: Band,
    /// The most scratch, copies of operands aside.
    pub budget: usize,
}

/// All that C's pattern depends on. The arrays are by input, with `None` for an absent D.
#[derive(Clone, Copy, PartialEq)]
pub(super) struct Identity {
    pub patterns: [Option<Version>; 3],
    arrangements: [Option<Arrangement>; 3],
    unites: bool,
    band: Band,
}

impl Problem {
    pub fn of_matrices(a: &Matrix, b: &Matrix, descriptor: &Descriptor) -> Result<Self> {
        let mut inputs = Vec::with_capacity(3);
        inputs.push(Input::of_matrix(Role::A, a, descriptor.a)?);
        inputs.push(Input::of_matrix(Role::B, b, descriptor.b)?);
        if let Some(d) = &descriptor.d {
            inputs.push(Input::of_matrix(Role::D, d, Reading::PLAIN)?);
        }
        Self::new(inputs, &descriptor.settings)
    }

    pub fn new(inputs: Vec<Input>, settings: &Settings) -> Result<Self> {
        let a = &inputs[0];
        let shape = a.shape().times(inputs[1].shape())?;
        let d = inputs.get(2);
        if let Some(d) = d {
            check_shape(Role::D, d.shape(), shape)?;
        }
        inputs.iter().try_for_each(|input| a.check_types_of(input.role, &input.csr))?;
        check_view(Role::C, settings.view, shape)?;
        Ok(Self {
            shape,
            alpha: rounded("alpha", settings.alpha, a.csr.value_type)?,
            beta: if d.is_some() { rounded("beta", settings.beta, a.csr.value_type)? } else { Scalar::ZERO },
            union: d.is_some() && settings.union,
            band: settings.view.band(),
            budget: settings.scratch_limit.unwrap_or(default_budget(shape)),
            inputs,
        })
    }

    pub fn a(&self) -> &Input {
        &self.inputs[0]
    }

    pub fn b(&self) -> &Input {
        &self.inputs[1]
    }

    pub fn needs(&self) -> Needs {
        Needs::arithmetic(self.a().csr.value_type)
    }

    /// Whether a numeric pass reads the values of this input.
    pub fn reads_values_of(&self, input: &Input) -> bool {
        input.role != Role::D || self.beta != Scalar::ZERO
    }

    pub fn patterns(&self) -> Vec<Use> {
        self.inputs.iter().map(|input| input.reading(Parts::Pattern)).collect()
    }

    /// Moves the call to the queue's device, or to the one that is nearest the patterns.
    pub fn choose_device(&self, call: &mut Call) -> Result<Device> {
        run_near(call, &self.patterns(), self.needs())
    }

    pub(super) fn identity(&self) -> Identity {
        let inputs = [0, 1, 2].map(|index| self.inputs.get(index));
        Identity {
            patterns: inputs.map(|input| input?.pattern),
            arrangements: inputs.map(|input| Some(input?.arrangement)),
            unites: self.union,
            band: self.band,
        }
    }

    /// Refuses a C that cannot be this product's result.
    pub fn check_result(&self, c: &Csr) -> Result<()> {
        check_shape(Role::C, c.shape(), self.shape)?;
        self.a().check_types_of(Role::C, c)?;
        let shares =
            |input: &&Input| input.csr.arrays().iter().any(|array| !array.is_null() && c.arrays().contains(array));
        match self.inputs.iter().find(shares) {
            Some(input) => Err(Error::argument("C", format_args!("shares an array with {}", input.role.name()))),
            None => Ok(()),
        }
    }

    /// The product for a back end, which sees input `index` as the general matrix `general(index)`.
    pub fn product(&self, general: impl Fn(usize) -> Csr) -> Product {
        let addend = self.inputs.get(2).map(|_| Addend { d: general(2), beta: self.beta, union: self.union });
        Product { a: general(0), b: general(1), alpha: self.alpha, addend, band: self.band }
    }

    pub fn describe(&self, call: &mut Call, what: &str) {
        let Shape { rows: m, cols: n } = self.shape;
        let k = self.a().shape().cols;
        let [a, b] = [&self.a().csr, &self.b().csr];
        let letter = a.value_type.letter();
        call.describe(format_args!("{what} type={letter} m={m} n={n} k={k} nnz_a={} nnz_b={}", a.nnz, b.nnz));
    }

    pub fn used_by(&self, call: &mut Call) -> Result<()> {
        self.inputs.iter().try_for_each(|input| input.used_by(call))
    }
}

/// The scalar as the value type holds it, so that every back end sees the same 0 and 1.
pub fn rounded(name: &'static str, value: Scalar, dtype: DataType) -> Result<Scalar> {
    if !dtype.is_complex() && value.im != 0.0 {
        return Err(Error::argument(name, format_args!("is {value}, but the matrices are real")));
    }
    let single = |part: f64| f64::from(part as f32);
    Ok(match dtype {
        DataType::F32 | DataType::C32 => Scalar::new(single(value.re), single(value.im)),
        DataType::F64 | DataType::C64 => value,
    })
}

fn check_shape(role: Role, found: Shape, wanted: Shape) -> Result<()> {
    if found == wanted {
        return Ok(());
    }
    Err(Error::argument(role.name(), format_args!("is {found}, but the result is {wanted}")))
}
