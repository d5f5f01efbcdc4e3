//! Validated descriptions of work. Every one is column-major: a row-major call is turned into its transpose on the way in.
//!
//! `madd`, `times` and `over` are those of `invar_blas`, and [`order`] says how sums are cut.

mod band;
pub mod compound;
pub mod level_one;
pub mod level_three;
pub mod level_two;
pub mod order;
pub mod table;

pub use band::{Band, Storage};

use compound::Compound;
use invar_base::{Addr, Scalar};
use invar_batch::row::{self, Element, Routine, Shape};
use invar_batch::{BatchOperand, Checked, Described, Group, Matrices, Types};
use invar_blas::View;

/// The places of a task's operands. [`place_of`] says which parameter goes where.
pub const A: usize = 0;
pub const X: usize = 1;
pub const Y: usize = 2;
pub const RESULT: usize = 3;
pub const EXTRA: usize = 4;
pub const OPERANDS: usize = 5;

const fn place_of(name: &str) -> usize {
    match name.as_bytes() {
        b"a" | b"ap" | b"d1" => A,
        b"x" | b"b" | b"d2" => X,
        b"y" | b"c" | b"x1" => Y,
        b"result" | b"param" | b"s" => RESULT,
        b"indx" | b"y1" => EXTRA,
        _ => panic!("an operand has no place"),
    }
}

/// The place of each operand of a row.
pub const fn places<const N: usize>(row: &Routine) -> [usize; N] {
    let mut places = [0; N];
    let mut index = 0;
    while index < N {
        places[index] = place_of(row.operands[index].data.text);
        index += 1;
    }
    places
}

/// What a task computes. Vectors have `m` elements, unless the band says otherwise.
#[derive(Clone, Copy, Debug, PartialEq)]
pub enum Goal {
    Reduce(Reduction),
    Pairs(Pairing),
    /// Pairs X's element i with the element of Y that EXTRA's item i names.
    Indexed(Indexing),
    /// rotg and rotmg.
    Rotation,
    ModifiedRotation,
    /// Y = alpha sum + beta Y, or else X = sum. The sums go along the band's rows, or down its columns, or both ways.
    Multiply {
        along_rows: bool,
        down_columns: bool,
        in_place: bool,
    },
    /// Solves for X with the band and its diagonal, or with their transpose. In the order of solving,
    /// `r = x[i];  for p { r = madd(x[p], -a[i, p], r) };  x[i] = over(r, a[i, i])`.
    Solve {
        is_transposed: bool,
    },
    /// `a[i, j] = madd(x[i], times(y[j], alpha), a[i, j])` within the band. The second rank then adds
    /// `y[i] times(x[j], beta)`. A task with no Y uses X for it.
    Update {
        has_two_ranks: bool,
    },
    Fill(Filling),
    Compound(Compound),
}

#[derive(Clone, Copy, Debug, PartialEq)]
pub enum Reduction {
    /// With EXTRA, Y is indexed.
    Dot,
    /// Of single-precision vectors, in a job whose type is double. A result in single precision has alpha added to it.
    WideDot,
    AbsoluteSum,
    Norm,
    /// The result is the element's position plus `base`.
    Largest,
    Smallest,
}

/// What becomes of each pair of elements of X and Y. Real factors multiply each part by itself.
#[derive(Clone, Copy, Debug, PartialEq)]
pub enum Pairing {
    Swap,
    /// `x = alpha x`, with no Y.
    RealScale,
    /// `(x, y) = (fma(h11, x, h12 y), fma(h22, y, h21 x))`, where H is `(alpha, beta; -beta, alpha)`.
    Rotate,
    /// The same, with the H that RESULT holds.
    RotateByMatrix,
    /// `(x, y) = (fma(alpha, x, times(y, beta)), fma(alpha, y, times(x, -conj(beta))))`
    RotateByComplex,
}

#[derive(Clone, Copy, Debug, PartialEq)]
pub enum Indexing {
    /// `y = madd(x, alpha, y)`
    Add,
    Gather,
    GatherAndClear,
    Scatter,
    /// As [`Pairing::Rotate`].
    Rotate,
}

/// How Y is filled from A's band and diagonal. They have the same sizes.
#[derive(Clone, Copy, Debug, PartialEq)]
pub enum Filling {
    /// With zeros elsewhere.
    Copy,
    /// With the band's mirror image elsewhere, which is conjugated if the diagonal is real.
    Mirror,
    /// It only clears the imaginary parts of Y's diagonal, and not even those if alpha is 0 and beta is 1.
    RealDiagonal,
}

/// What a matrix has on its main diagonal.
#[derive(Clone, Copy, Debug, PartialEq)]
pub enum Diagonal {
    /// It is part of the band.
    InBand,
    Stored,
    /// The real parts of what is stored. An update clears the others.
    Real,
    Unit,
}

/// How an operand is read.
#[derive(Clone, Copy, Debug, PartialEq)]
enum Reading {
    AsStored,
    Vector,
    VectorBackwards,
}

/// `count` entries of one shape.
#[derive(Clone, Copy, Debug)]
pub struct Task {
    pub goal: Goal,
    pub m: usize,
    pub count: usize,
    pub alpha: Scalar,
    pub beta: Scalar,
    pub band: Band,
    pub diagonal: Diagonal,
    /// In a product or a solve, whether A is conjugated in the sums along its rows, and in those down its columns. In an update,
    /// whether the vectors are where they go with A's rows, and with its columns. A dot product conjugates X by the first.
    pub conjugates_rows: bool,
    pub conjugates_columns: bool,
    /// The number of a vector's first element, in a position or an index.
    pub base: usize,
    /// The heap address of the one entry's result, which is then no operand.
    pub landing: Option<Addr>,
    /// Whether X and Y change places.
    exchanges_vectors: bool,
    pub operands: [BatchOperand; OPERANDS],
    readings: [Reading; OPERANDS],
    /// 0 for integers, whose size is the call's.
    element_bytes: [u8; OPERANDS],
}

impl Task {
    /// A task with no operands, whose scalars are 1 and whose band is one column.
    #[inline(always)]
    fn bare(goal: Goal, m: usize, count: usize, element_bytes: usize) -> Self {
        Self {
            goal,
            m,
            count,
            alpha: Scalar::ONE,
            beta: Scalar::ONE,
            band: Band::whole(m, 1),
            diagonal: Diagonal::InBand,
            conjugates_rows: false,
            conjugates_columns: false,
            base: 0,
            landing: None,
            exchanges_vectors: false,
            operands: [BatchOperand::ABSENT; OPERANDS],
            readings: [Reading::AsStored; OPERANDS],
            element_bytes: [element_bytes as u8; OPERANDS],
        }
    }

    /// The same on a group's operands.
    #[inline(always)]
    fn new<R: Described<N>, const N: usize>(checked: &Checked<R, N>, goal: Goal, m: usize) -> Self {
        let mut task = Self::bare(goal, m, checked.count, checked.dtype.size());
        for (index, place) in const { places::<N>(R::ROW) }.into_iter().enumerate() {
            let described = &R::ROW.operands[index];
            task.operands[place] = checked.operands[index];
            if matches!(described.shape, Shape::Vector { .. }) {
                task.readings[place] =
                    if checked.runs_backwards[index] { Reading::VectorBackwards } else { Reading::Vector };
            }
            match described.element {
                Element::Data => {}
                Element::Real => task.element_bytes[place] = checked.dtype.real().size() as u8,
                Element::Double => task.element_bytes[place] = size_of::<f64>() as u8,
                Element::Integer => task.element_bytes[place] = 0,
            }
        }
        task
    }

    /// Says that these operands are not touched, so that they may be null.
    #[inline(always)]
    pub fn ignore<const K: usize>(&mut self, places: [usize; K]) {
        for place in places {
            self.operands[place].rows = 0;
        }
    }

    #[inline(always)]
    fn do_nothing(&mut self) {
        self.count = 0;
    }

    #[inline(always)]
    pub fn has(&self, place: usize) -> bool {
        !self.operands[place].is_empty()
    }

    /// The operand that kernels see in this place.
    #[inline(always)]
    fn seen_in(&self, place: usize) -> usize {
        match place {
            X if self.exchanges_vectors => Y,
            Y if self.exchanges_vectors || matches!(self.goal, Goal::Update { .. }) && !self.has(Y) => X,
            place => place,
        }
    }

    /// Whether kernels see any.
    #[inline(always)]
    pub fn uses(&self, place: usize) -> bool {
        self.has(self.seen_in(place))
    }

    #[inline(always)]
    pub fn element_bytes(&self, place: usize, types: Types) -> usize {
        match self.element_bytes[place] {
            0 => types.integer_bytes.into(),
            bytes => bytes.into(),
        }
    }

    /// The operand as kernels see it. A vector is a column. The step from one of A's columns to the next is its leading
    /// dimension, which the band interprets.
    #[inline(always)]
    pub fn view(&self, place: usize) -> View {
        let place = self.seen_in(place);
        let BatchOperand { matrices, columns, ld, .. } = self.operands[place];
        let step = if columns > 1 { ld as isize } else { 0 };
        let (first, steps) = match self.readings[place] {
            Reading::AsStored => (0, [1, ld as isize]),
            Reading::Vector => (0, [step, 0]),
            Reading::VectorBackwards => ((columns as isize - 1) * step, [-step, 0]),
        };
        View { matrices, first, steps, conjugate: false }
    }

    /// Whether some vector of a pairing is one number, so that the pairs must go in order.
    pub fn is_sequential(&self) -> bool {
        [X, Y].into_iter().any(|place| self.has(place) && self.operands[place].columns < self.m)
    }

    /// These of its entries.
    pub fn entries(mut self, entries: std::ops::Range<usize>, types: Types) -> Self {
        for place in 0..OPERANDS {
            let bytes = self.element_bytes(place, types);
            self.operands[place].matrices = self.operands[place].matrices.skip(entries.start, bytes);
        }
        Self { count: entries.len(), ..self }
    }
}

// SAFETY: the kernels touch only the views and the landing, which the entry point vouches for. A band lies within A.
unsafe impl Group<OPERANDS> for Task {
    #[inline]
    fn count(&self) -> usize {
        self.count
    }

    /// Even an empty vector has a sum.
    #[inline]
    fn has_work(&self) -> bool {
        self.count > 0 && (matches!(self.goal, Goal::Reduce(_)) || self.band.rows > 0 && self.band.columns > 0)
    }

    fn set_count(&mut self, count: usize) {
        self.count = count;
    }

    #[inline]
    fn operands(&self) -> [BatchOperand; OPERANDS] {
        self.operands
    }

    fn scalars(&self) -> [Scalar; 2] {
        [self.alpha, self.beta]
    }

    fn relocate(&mut self, index: usize, matrices: Matrices, ld: usize) {
        self.operands[index].matrices = matrices;
        self.operands[index].ld = ld;
    }
}

/// Implements `Described` for a row, by a function from a checked group to its task.
macro_rules! described {
    ($routine:ident, $row:ident, $operands:literal, |$checked:ident| $task:expr) => {
        pub struct $routine;

        impl invar_batch::Described<$operands> for $routine {
            const ROW: &'static invar_batch::row::Routine = &super::table::$row;
            type Group = Task;

            #[inline(always)]
            fn group($checked: &Checked<Self, $operands>) -> Result<Task> {
                $task
            }
        }
    };
}
use described;
