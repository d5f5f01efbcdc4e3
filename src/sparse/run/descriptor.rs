//! The options of a product, and their validation against its operands.

use super::Handle;
use super::handle::{Matrix, Version};
use crate::problem::{Addend, Arrangement, Band, Csr, Product, Role, View, misfit};
use invar_base::Transpose;
use invar_base::{DataType, Error, Result, Scalar};
use invar_runtime::{Call, Needs};
use std::sync::Arc;

/// The default scratch limit is this, and `DEFAULT_BYTES_PER_ROW` for each row of C.
const DEFAULT_BYTES: usize = 64 << 20;
const DEFAULT_BYTES_PER_ROW: usize = 64;

#[derive(Clone)]
pub struct Descriptor {
    /// Of A, B and C.
    pub views: [View; 3],
    /// Of A and B.
    pub ops: [Transpose; 2],
    pub alpha: Scalar,
    pub added: Option<Added>,
    pub scratch_limit: Option<usize>,
}

#[derive(Clone)]
pub struct Added {
    pub d: Arc<Handle>,
    pub op: Transpose,
    pub beta: Scalar,
    pub union: bool,
}

impl Default for Descriptor {
    fn default() -> Self {
        Self {
            views: [View::General; 3],
            ops: [Transpose::None; 2],
            alpha: Scalar::ONE,
            added: None,
            scratch_limit: None,
        }
    }
}

/// An operand, and what is applied to it.
pub(super) struct Input {
    pub role: Role,
    pub matrix: Matrix,
    pub arrangement: Arrangement,
}

impl Input {
    pub fn new(role: Role, handle: &Handle, view: View, op: Transpose) -> Result<Self> {
        let matrix = handle.matrix(role)?;
        check_view(role, view, (matrix.csr.rows, matrix.csr.cols))?;
        Ok(Self { role, arrangement: Arrangement::new(view, op, matrix.csr.value_type.is_complex()), matrix })
    }

    pub fn shape(&self) -> (usize, usize) {
        self.arrangement.shape(&self.matrix.csr)
    }

    pub fn is_copied(&self) -> bool {
        self.arrangement != Arrangement::PLAIN
    }
}

/// A product whose shapes and types agree.
pub(super) struct Problem {
    /// A, B and perhaps D.
    pub inputs: Vec<Input>,
    pub alpha: Scalar,
    /// beta, and whether C takes the union pattern.
    pub added: Option<(Scalar, bool)>,
    pub band: Band,
    /// The most scratch, copies of operands aside.
    pub budget: usize,
}

/// All that C's pattern depends on.
#[derive(Clone, Copy, PartialEq)]
pub(super) struct Identity {
    pub inputs: [Option<(Version, Arrangement)>; 3],
    union: Option<bool>,
    band: Band,
}

impl Problem {
    pub fn new(a: &Handle, b: &Handle, descriptor: &Descriptor) -> Result<Self> {
        let Descriptor { views, ops, alpha, added, scratch_limit } = descriptor;
        let mut inputs = Vec::with_capacity(3);
        inputs.extend([Input::new(Role::A, a, views[0], ops[0])?, Input::new(Role::B, b, views[1], ops[1])?]);
        let ((rows, inner), (b_rows, cols), like) = (inputs[0].shape(), inputs[1].shape(), inputs[0].matrix.csr);
        if inner != b_rows {
            return Err(misfit((rows, inner), (b_rows, cols)));
        }
        if let Some(added) = added {
            inputs.push(Input::new(Role::D, &added.d, View::General, added.op)?);
            check_shape(Role::D, inputs[2].shape(), (rows, cols))?;
        }
        inputs.iter().try_for_each(|input| check_types(input.role, &input.matrix.csr, &like))?;
        check_view(Role::C, views[2], (rows, cols))?;
        let beta = |added: &Added| Ok::<_, Error>((rounded("beta", added.beta, like.value_type)?, added.union));
        Ok(Self {
            inputs,
            alpha: rounded("alpha", *alpha, like.value_type)?,
            added: added.as_ref().map(beta).transpose()?,
            band: views[2].band(),
            budget: scratch_limit.unwrap_or(rows.saturating_mul(DEFAULT_BYTES_PER_ROW).saturating_add(DEFAULT_BYTES)),
        })
    }

    /// A, which stands for all the operands' index and value types.
    pub fn like(&self) -> &Csr {
        &self.inputs[0].matrix.csr
    }

    pub fn shape(&self) -> (usize, usize) {
        (self.inputs[0].shape().0, self.inputs[1].shape().1)
    }

    pub fn needs(&self) -> Needs {
        Needs::arithmetic(self.like().value_type)
    }

    pub fn identity(&self) -> Identity {
        let input = |index: usize| self.inputs.get(index).map(|input| (input.matrix.pattern, input.arrangement));
        Identity { inputs: [0, 1, 2].map(input), union: self.added.map(|(_, union)| union), band: self.band }
    }

    /// Refuses a C that cannot be this product's result.
    pub fn check_result(&self, c: &Csr) -> Result<()> {
        check_shape(Role::C, (c.rows, c.cols), self.shape())?;
        check_types(Role::C, c, self.like())?;
        let arrays = |csr: &Csr| [csr.offsets, csr.columns, csr.values];
        let shares = |input: &&Input| {
            arrays(&input.matrix.csr).iter().any(|array| !array.is_null() && arrays(c).contains(array))
        };
        match self.inputs.iter().find(shares) {
            Some(input) => Err(Error::argument("C", format_args!("shares an array with {}", input.role.name()))),
            None => Ok(()),
        }
    }

    /// The product of `general`, which are the inputs as a back end sees them.
    pub fn product(&self, general: &[Csr]) -> Product {
        let addend = self.added.map(|(beta, union)| Addend { d: general[2], beta, union });
        Product { a: general[0], b: general[1], alpha: self.alpha, addend, band: self.band }
    }

    pub fn describe(&self, call: &mut Call, what: &str) {
        let ((m, n), k, letter) = (self.shape(), self.inputs[0].shape().1, self.like().value_type.letter());
        let [a, b] = [0, 1].map(|index| self.inputs[index].matrix.csr.nnz);
        call.describe(format_args!("{what} type={letter} m={m} n={n} k={k} nnz_a={a} nnz_b={b}"));
    }

    pub fn used_by(&self, call: &mut Call) -> Result<()> {
        self.inputs.iter().try_for_each(|input| input.matrix.used_by(call))
    }
}

/// The scalar as the value type holds it, so that every back end sees the same 0 and 1.
pub(super) fn rounded(name: &'static str, value: Scalar, dtype: DataType) -> Result<Scalar> {
    if !dtype.is_complex() && value.im != 0.0 {
        return Err(Error::argument(name, format_args!("is {value}, but the matrices are real")));
    }
    let single = |part: f64| f64::from(part as f32);
    Ok(if dtype.real() == DataType::F32 { Scalar::new(single(value.re), single(value.im)) } else { value })
}

fn check_view(role: Role, view: View, (rows, cols): (usize, usize)) -> Result<()> {
    if rows == cols || matches!(view, View::General | View::Triangular(_)) {
        return Ok(());
    }
    Err(Error::argument(role.name(), format_args!("is {rows} x {cols}, but its view needs a square matrix")))
}

pub(super) fn check_shape(role: Role, (rows, cols): (usize, usize), wanted: (usize, usize)) -> Result<()> {
    if (rows, cols) == wanted {
        return Ok(());
    }
    Err(Error::argument(role.name(), format_args!("is {rows} x {cols}, but the result is {} x {}", wanted.0, wanted.1)))
}

pub(super) fn check_types(role: Role, csr: &Csr, like: &Csr) -> Result<()> {
    if csr.value_type != like.value_type {
        let (found, wanted) = (csr.value_type.letter(), like.value_type.letter());
        return Err(Error::argument(role.name(), format_args!("has value type {found}, but A has {wanted}")));
    }
    if csr.index_type != like.index_type {
        let (found, wanted) = (csr.index_type.bits(), like.index_type.bits());
        return Err(Error::argument(role.name(), format_args!("has {found}-bit columns, but A has {wanted}-bit ones")));
    }
    Ok(())
}
