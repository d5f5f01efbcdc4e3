//! The description of a batched routine. Validation, locating and staging read it, and so do the emitters of the
//! exports and of the typed interfaces. The build script compiles this file too, so it uses nothing else.

/// One row of a family's table.
#[derive(Clone, Copy)]
pub struct Routine {
    pub name: &'static str,
    /// What it computes. This becomes the comment in the headers.
    pub summary: &'static str,
    /// The letters of the data types that it takes.
    pub types: &'static str,
    /// Whether it also has a plain form, for one entry, which is the strided one without the strides.
    pub has_plain_form: bool,
    /// Whether its strided form has read its scalars when it returns, as the form with groups has. A plain form, and any other
    /// strided one, reads those that a GPU can reach in queue order.
    pub awaits_scalars: bool,
    /// Whether it has a form with groups as well as the strided one.
    pub has_groups: bool,
    /// Whether oneMKL has it, so that it is exported under oneMKL's names too.
    pub has_classic_names: bool,
    /// Whether a bad leading dimension is reported before any bad stride, even one that comes earlier.
    pub checks_steps_first: bool,
    /// Those of the strided form, up to `batch_size`. The form with groups has the same ones without the strides.
    pub parameters: &'static [Parameter],
    pub operands: &'static [Operand],
}

#[derive(Clone, Copy)]
pub struct Parameter {
    /// Its name in the native interface, and so in messages.
    pub name: &'static str,
    pub kind: Kind,
}

/// In a call with groups, a parameter is an array with an item for each group, unless its kind says otherwise.
#[derive(Clone, Copy, PartialEq, Eq)]
pub enum Kind {
    /// Row major or column major, once for the whole call. A routine without it is column major.
    Layout,
    Choice(Choice),
    /// An integer that must not be negative.
    Size,
    /// A size that oneMKL's names take to be 0 if it is negative.
    Length,
    /// A number of the call's data type.
    Scalar,
    /// A number of its real part's type.
    RealScalar,
    /// The address of an operand, whose [`Form`] says what is there.
    Data,
    /// An operand's leading dimension or increment.
    Step,
    /// The elements from one entry's operand to the next one's. Only the strided form has it.
    Stride,
}

/// The kinds of option.
#[derive(Clone, Copy, PartialEq, Eq)]
pub enum Choice {
    Transpose,
    /// A complex matrix may not be conjugated.
    PlainTranspose,
    /// A matrix may also be conjugated without being transposed.
    CopyTranspose,
    Uplo,
    Diag,
    Side,
}

/// What each entry reads or writes through one parameter. Two operands may share a parameter, if the routine writes it in
/// another shape than it reads it.
#[derive(Clone, Copy)]
pub struct Operand {
    pub data: Name,
    pub element: Element,
    /// The most that the routine does with it. A group may do less, as when its scalar is 0.
    pub access: Access,
    pub shape: Shape,
    pub form: Form,
    pub classic_stride: ClassicStride,
}

#[derive(Clone, Copy, PartialEq, Eq)]
pub enum Element {
    /// The call's data type.
    Data,
    /// The real part of that type.
    Real,
    /// A real number in double precision, whatever that type is.
    Double,
    /// An integer of the interface's width.
    Integer,
}

#[derive(Clone, Copy, PartialEq, Eq)]
pub enum Access {
    In,
    Out,
    InOut,
}

#[derive(Clone, Copy)]
pub enum Shape {
    /// The rows and columns are as the caller sees them, in either layout.
    Matrix { rows: Extent, columns: Extent, leading: Name },
    /// With a negative increment it runs backwards. With the increment 0, where that is allowed, it is one element.
    Vector { len: Extent, increment: Name, allows_zero: bool },
    /// The diagonals of a matrix, with so many `below` and `above` the main one, in BLAS's band storage.
    Band { rows: Extent, columns: Extent, below: Extent, above: Extent, leading: Name },
    /// Adjacent elements.
    Array { len: Extent },
}

/// The length of one side of an operand.
#[derive(Clone, Copy)]
pub enum Extent {
    Fixed(usize),
    Size(Name),
    /// The elements in a triangle of this side.
    Triangle(Name),
    /// The size `turned` if the option transposes or names the right side, and otherwise the size `plain`.
    Either {
        option: Name,
        plain: Name,
        turned: Name,
    },
    Lesser(Name, Name),
    Greater(Name, Name),
}

/// How an entry finds its operand.
#[derive(Clone, Copy)]
pub enum Form {
    /// By this stride in a strided call, and through a table in a call with groups.
    StridedOrTable { stride: Name },
    /// In either form of call, the parameter is an array with one value for each entry.
    OneForEachEntry,
}

/// What oneMKL's names demand of a stride. Native calls demand only that no two entries share an element of an output.
#[derive(Clone, Copy, PartialEq, Eq)]
pub enum ClassicStride {
    AsNative,
    /// It must clear a whole matrix or vector, even in a batch of one.
    Whole,
    /// It must also be at least 1.
    WholeAndPositive,
}

/// Refers to a parameter of the same row.
#[derive(Clone, Copy)]
pub struct Name {
    pub text: &'static str,
    /// The parameter's place in the row. [`Routine::resolved_operands`] fills it in.
    pub position: usize,
}

pub const fn name(text: &'static str) -> Name {
    Name { text, position: usize::MAX }
}

pub const fn parameter(name: &'static str, kind: Kind) -> Parameter {
    Parameter { name, kind }
}

pub const fn size(text: &'static str) -> Extent {
    Extent::Size(name(text))
}

pub const fn either(option: &'static str, plain: &'static str, turned: &'static str) -> Extent {
    Extent::Either { option: name(option), plain: name(plain), turned: name(turned) }
}

pub const fn matrix(rows: Extent, columns: Extent, leading: &'static str) -> Shape {
    Shape::Matrix { rows, columns, leading: name(leading) }
}

/// A matrix X, where op(X) has these rows and columns, and `option` chooses op.
pub const fn op(option: &'static str, rows: &'static str, columns: &'static str, leading: &'static str) -> Shape {
    matrix(either(option, rows, columns), either(option, columns, rows), leading)
}

/// An operand of the call's data type, found by a stride or through a table.
pub const fn operand(data: &'static str, access: Access, shape: Shape, stride: &'static str) -> Operand {
    let form = Form::StridedOrTable { stride: name(stride) };
    Operand { data: name(data), element: Element::Data, access, shape, form, classic_stride: ClassicStride::AsNative }
}

/// The parameters and shapes that several tables have.
pub mod common {
    use super::{Choice, Extent, Kind, Parameter, Routine, Shape, matrix, name, parameter, size};

    pub const LAYOUT: Parameter = parameter("layout", Kind::Layout);
    pub const SIDE: Parameter = parameter("side", Kind::Choice(Choice::Side));
    pub const UPLO: Parameter = parameter("uplo", Kind::Choice(Choice::Uplo));
    pub const DIAG: Parameter = parameter("diag", Kind::Choice(Choice::Diag));
    pub const TRANS: Parameter = parameter("trans", Kind::Choice(Choice::Transpose));
    pub const TRANSA: Parameter = parameter("transa", Kind::Choice(Choice::Transpose));
    pub const TRANSB: Parameter = parameter("transb", Kind::Choice(Choice::Transpose));
    pub const PLAIN_TRANS: Parameter = parameter("trans", Kind::Choice(Choice::PlainTranspose));
    pub const M: Parameter = parameter("m", Kind::Size);
    pub const N: Parameter = parameter("n", Kind::Size);
    pub const K: Parameter = parameter("k", Kind::Size);
    pub const LENGTH_N: Parameter = parameter("n", Kind::Length);
    pub const ALPHA: Parameter = parameter("alpha", Kind::Scalar);
    pub const BETA: Parameter = parameter("beta", Kind::Scalar);
    pub const A: Parameter = parameter("a", Kind::Data);
    pub const B: Parameter = parameter("b", Kind::Data);
    pub const C: Parameter = parameter("c", Kind::Data);
    pub const X: Parameter = parameter("x", Kind::Data);
    pub const Y: Parameter = parameter("y", Kind::Data);
    pub const LDA: Parameter = parameter("lda", Kind::Step);
    pub const LDB: Parameter = parameter("ldb", Kind::Step);
    pub const LDC: Parameter = parameter("ldc", Kind::Step);
    pub const INCX: Parameter = parameter("incx", Kind::Step);
    pub const INCY: Parameter = parameter("incy", Kind::Step);
    pub const STRIDE_A: Parameter = parameter("stride_a", Kind::Stride);
    pub const STRIDE_B: Parameter = parameter("stride_b", Kind::Stride);
    pub const STRIDE_C: Parameter = parameter("stride_c", Kind::Stride);
    pub const STRIDE_X: Parameter = parameter("stride_x", Kind::Stride);
    pub const STRIDE_Y: Parameter = parameter("stride_y", Kind::Stride);

    /// What a row has unless it says otherwise.
    pub const USUAL: Routine = Routine {
        name: "",
        summary: "",
        types: "sdcz",
        has_plain_form: false,
        awaits_scalars: false,
        has_groups: true,
        has_classic_names: false,
        checks_steps_first: false,
        parameters: &[],
        operands: &[],
    };

    pub const fn m_by_n(leading: &'static str) -> Shape {
        matrix(size("m"), size("n"), leading)
    }

    pub const fn vector(len: Extent, increment: &'static str) -> Shape {
        Shape::Vector { len, increment: name(increment), allows_zero: false }
    }

    /// A vector of `n` elements whose increment may be 0.
    pub const fn level_one_vector(increment: &'static str) -> Shape {
        Shape::Vector { len: size("n"), increment: name(increment), allows_zero: true }
    }
}

impl Operand {
    pub const fn with_classic_stride(self, classic_stride: ClassicStride) -> Self {
        Self { classic_stride, ..self }
    }
}

pub const fn is_same(left: &str, right: &str) -> bool {
    left.len() == right.len() && left.as_bytes().eq_ignore_ascii_case(right.as_bytes())
}

/// These are evaluated while compiling, so a mistake in a row stops the build.
impl Routine {
    pub const fn position(&self, name: &str) -> usize {
        let mut position = 0;
        while !is_same(self.parameters[position].name, name) {
            position += 1;
            assert!(position < self.parameters.len(), "the row has no parameter of this name");
        }
        position
    }

    /// Whether any operand writes through the parameter `name`.
    pub const fn writes(&self, name: &str) -> bool {
        let mut operands = self.operands;
        while let [operand, others @ ..] = operands {
            if is_same(operand.data.text, name) && !matches!(operand.access, Access::In) {
                return true;
            }
            operands = others;
        }
        false
    }

    /// The first operand that the parameter `name` leads to.
    pub const fn operand(&self, name: &str) -> &'static Operand {
        let mut index = 0;
        while !is_same(self.operands[index].data.text, name) {
            index += 1;
        }
        &self.operands[index]
    }

    /// The operands, with the position of each parameter that they name.
    pub const fn resolved_operands<const N: usize>(&self) -> [Operand; N] {
        assert!(self.operands.len() == N, "the row has another number of operands");
        let mut operands = *self.operands.first_chunk().unwrap();
        let mut index = 0;
        while index < N {
            let Operand { data, shape, form, .. } = &mut operands[index];
            self.resolve(data);
            if let Form::StridedOrTable { stride } = form {
                self.resolve(stride);
            }
            match shape {
                Shape::Matrix { rows, columns, leading } => {
                    self.resolve_extent(rows);
                    self.resolve_extent(columns);
                    self.resolve(leading);
                }
                Shape::Vector { len, increment, .. } => {
                    self.resolve_extent(len);
                    self.resolve(increment);
                }
                Shape::Band { rows, columns, below, above, leading } => {
                    self.resolve_extent(rows);
                    self.resolve_extent(columns);
                    self.resolve_extent(below);
                    self.resolve_extent(above);
                    self.resolve(leading);
                }
                Shape::Array { len } => self.resolve_extent(len),
            }
            index += 1;
        }
        operands
    }

    const fn resolve(&self, name: &mut Name) {
        name.position = self.position(name.text);
    }

    const fn resolve_extent(&self, extent: &mut Extent) {
        match extent {
            Extent::Fixed(_) => {}
            Extent::Size(size) | Extent::Triangle(size) => self.resolve(size),
            Extent::Either { option, plain, turned } => {
                self.resolve(option);
                self.resolve(plain);
                self.resolve(turned);
            }
            Extent::Lesser(first, second) | Extent::Greater(first, second) => {
                self.resolve(first);
                self.resolve(second);
            }
        }
    }
}
