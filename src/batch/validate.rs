//! Checks a call's arguments against its routine's row. Each group's options and sizes are checked first, in the order
//! of the parameters, and then each operand's step and stride, and last the number of entries.
//!
//! The code is generic in the row, and its loops are unrolled, so that a routine gets the straight code that one would
//! write for it by hand. Interpreting the row would take longer than a small product does.

use crate::arguments::too_small;
use crate::options::{LAYOUTS, Menu};
use crate::row::{self, ClassicStride, Extent, Form, Kind, Name, Parameter, Routine, Shape};
use crate::{Argument, Arguments, BatchOperand, Entries, LateScalar, Matrices, Rules, Setting, Source, Types};
use invar_base::{Access, Addr, DataType, Error, Result, Scalar, non_negative};
use invar_runtime::Call;
use std::marker::PhantomData;

/// The most parameters in a row.
const MAX_PARAMETERS: usize = 32;
/// The most entries whose pointers an array can hold.
const MAX_ENTRIES: usize = isize::MAX as usize / size_of::<Addr>();

/// A `for` loop whose constant length is at most [`MAX_PARAMETERS`], and whose index is a constant in each turn.
macro_rules! unrolled {
    (for $index:ident in 0..$len:expr => $turn:expr) => {
        const { assert!($len <= MAX_PARAMETERS) };
        unrolled!(@ $index, $len, $turn, 0 1 2 3 4 5 6 7 8 9 10 11 12 13 14 15 16 17 18 19 20 21 22 23 24 25 26 27 28 29 30 31)
    };
    (@ $index:ident, $len:expr, $turn:expr, $($value:literal)*) => {$(
        if const { $value < $len } {
            let $index: usize = std::convert::identity($value);
            $turn;
        }
    )*};
}

/// A routine with `N` operands: its row, and what its arguments mean.
pub trait Described<const N: usize>: Sized {
    const ROW: &'static Routine;
    type Group;

    /// The work of one group, which may be empty. It may refuse what a row cannot express.
    fn group(checked: &Checked<Self, N>) -> Result<Self::Group>;
}

/// A call of the routine `R` whose options, sizes and scalars the host can read.
pub struct Validator<'a, R, const N: usize> {
    types: Types,
    rules: Rules,
    entries: Entries,
    list: &'a [Argument],
    is_row_major: bool,
    /// Each array in `list` has this many items.
    group_count: usize,
    routine: PhantomData<fn() -> R>,
}

impl<R, const N: usize> Copy for Validator<'_, R, N> {}

impl<R, const N: usize> Clone for Validator<'_, R, N> {
    fn clone(&self) -> Self {
        *self
    }
}

/// One group whose arguments have passed the row's checks.
pub struct Checked<'a, R, const N: usize> {
    pub dtype: DataType,
    pub is_row_major: bool,
    pub count: usize,
    /// The row's operands, as they are stored: a row-major matrix is described as its column-major transpose.
    pub operands: [BatchOperand; N],
    /// Whether each operand is a vector whose first element is its last in memory.
    pub runs_backwards: [bool; N],
    /// These two are indexed by the parameter's position.
    settings: [Setting; MAX_PARAMETERS],
    sizes: [usize; MAX_PARAMETERS],
    validator: &'a Validator<'a, R, N>,
    index: usize,
}

impl<'a, R: Described<N>, const N: usize> Validator<'a, R, N> {
    const PARAMETERS: &'static [Parameter] = R::ROW.parameters;
    const OPERANDS: &'static [row::Operand; N] = &R::ROW.resolved_operands();
    /// Whether each operand's parameter is written, by that operand or by another.
    const IS_WRITTEN: &'static [bool; N] = &{
        let mut is_written = [false; N];
        let mut index = 0;
        while index < N {
            is_written[index] = R::ROW.writes(R::ROW.operands[index].data.text);
            index += 1;
        }
        is_written
    };

    /// Brings the arrays of options, sizes and scalars to the host.
    ///
    /// # Safety
    /// Each such array in `arguments` has an item for each group. The result does not outlive the call.
    #[inline(always)]
    pub unsafe fn new(call: &mut Call, arguments: &'a mut Arguments) -> Result<Self> {
        let Arguments { types, rules, mut entries, .. } = *arguments;
        let list = &mut arguments.list[..Self::PARAMETERS.len()];

        let mut is_row_major = false;
        if const { matches!(Self::PARAMETERS[0].kind, Kind::Layout) } {
            list[0].bring_to_host(call, "layout", 1)?;
            // SAFETY: it was just brought to the host.
            let layout = unsafe { list[0].item(0) };
            is_row_major = decode(&LAYOUTS, "layout", list[0], layout)? == Setting::RowMajor;
        }

        let mut groups = 1;
        if let Entries::Groups { group_count, .. } = &mut entries {
            group_count.bring_to_host(call, "group_count", 1)?;
            // SAFETY: it was just brought to the host.
            groups = non_negative("group_count", unsafe { group_count.item(0) })?;
        }

        unrolled!(for position in 0..Self::PARAMETERS.len() => {
            Self::bring_to_host(call, types, position, &mut list[position], groups)?
        });
        match &mut entries {
            Entries::Strided { batch_size } => batch_size.bring_to_host(call, "batch_size", 1)?,
            Entries::Groups { group_size, .. } => group_size.bring_to_host(call, "group_size", groups)?,
        }
        Ok(Self { types, rules, entries, list, is_row_major, group_count: groups, routine: PhantomData })
    }

    #[inline(always)]
    fn bring_to_host(
        call: &mut Call,
        types: Types,
        position: usize,
        argument: &mut Argument,
        len: usize,
    ) -> Result<()> {
        let Parameter { name, kind } = Self::PARAMETERS[position];
        match kind {
            Kind::Layout | Kind::Data => {}
            Kind::Scalar | Kind::RealScalar if argument.is_late => {}
            Kind::Scalar | Kind::RealScalar => {
                let size = scalar_type(kind, types.data).size();
                *argument = Argument::address(call.read_control(name, argument.addr(), len, size)?);
            }
            Kind::Choice(_) | Kind::Size | Kind::Length | Kind::Step | Kind::Stride => {
                argument.bring_to_host(call, name, len)?;
            }
        }
        Ok(())
    }

    #[inline(always)]
    pub fn is_row_major(&self) -> bool {
        self.is_row_major
    }

    /// `None` for a strided call.
    #[inline(always)]
    pub(crate) fn group_count(&self) -> Option<usize> {
        matches!(self.entries, Entries::Groups { .. }).then_some(self.group_count)
    }

    /// What locating and staging need to know of each operand of the row.
    #[inline(always)]
    pub fn sources(&self) -> [Source; N] {
        let mut sources = [Source::ABSENT; N];
        unrolled!(for index in 0..N => sources[index] = self.source(&Self::OPERANDS[index]));
        sources
    }

    #[inline(always)]
    fn source(&self, operand: &row::Operand) -> Source {
        Source {
            name: operand.data.text,
            addr: self.list[operand.data.position].addr(),
            is_table: self.group_count().is_some() && matches!(operand.form, Form::StridedOrTable { .. }),
            element_bytes: self.types.size(operand.element) as u8,
            element_alignment: self.types.alignment(operand.element) as u8,
        }
    }

    /// The argument that counts a group's entries, with its name and its item for group `index`.
    #[inline(always)]
    fn given_count(&self, index: usize) -> (&'static str, i64) {
        assert!(index < self.group_count);
        let (name, counts) = match self.entries {
            Entries::Strided { batch_size } => ("batch_size", batch_size),
            Entries::Groups { group_size, .. } => ("group_size", group_size),
        };
        // SAFETY: `new` brought an item for each group to the host.
        (name, unsafe { counts.item(index) })
    }

    /// The entries of group `index`, which follows `earlier` entries.
    #[inline(always)]
    pub(crate) fn count(&self, index: usize, earlier: usize) -> Result<usize> {
        let (name, given) = self.given_count(index);
        let count = non_negative(name, given)?;
        if count > MAX_ENTRIES - earlier {
            return Err(Error::argument(name, format_args!("is {given}, which makes more than {MAX_ENTRIES} entries")));
        }
        Ok(count)
    }

    /// Validates group `index`, which follows `earlier` entries. Returns its work and the number of its entries.
    #[inline(always)]
    pub(crate) fn group(&self, index: usize, earlier: usize) -> Result<(R::Group, usize)> {
        assert!(index < self.group_count && self.list.len() == Self::PARAMETERS.len());
        let mut checked = Checked {
            dtype: self.types.data,
            is_row_major: self.is_row_major,
            count: 0,
            operands: [BatchOperand::ABSENT; N],
            runs_backwards: [false; N],
            settings: [Setting::Plain; MAX_PARAMETERS],
            sizes: [0; MAX_PARAMETERS],
            validator: self,
            index,
        };
        unrolled!(for position in 0..Self::PARAMETERS.len() => checked.check_option_or_size(position)?);
        if R::ROW.checks_steps_first {
            unrolled!(for operand in 0..N => checked.storage(operand)?);
        }
        unrolled!(for operand in 0..N => checked.check_operand(operand, earlier)?);
        checked.count = self.count(index, earlier)?;
        Ok((R::group(&checked)?, checked.count))
    }
}

/// The setting that `item`, of the option `argument`, stands for.
#[inline(always)]
fn decode(menu: &Menu, name: &'static str, argument: Argument, item: i64) -> Result<Setting> {
    if argument.is_spelled_in_letters() { menu.by_letter(name, item as u8) } else { menu.by_code(name, item) }
}

#[inline(always)]
fn scalar_type(kind: Kind, data: DataType) -> DataType {
    if kind == Kind::RealScalar { data.real() } else { data }
}

/// The kinds of parameter whose values a family asks for.
#[derive(Clone, Copy)]
enum Wanted {
    Options,
    Sizes,
    Scalars,
}

/// The positions of the `K` parameters of one kind.
const fn positions<const K: usize>(parameters: &[Parameter], wanted: Wanted) -> [usize; K] {
    let mut positions = [0; K];
    let (mut position, mut found) = (0, 0);
    while position < parameters.len() {
        if let (Wanted::Options, Kind::Choice(_))
        | (Wanted::Sizes, Kind::Size | Kind::Length)
        | (Wanted::Scalars, Kind::Scalar | Kind::RealScalar) = (wanted, parameters[position].kind)
        {
            positions[found] = position;
            found += 1;
        }
        position += 1;
    }
    assert!(found == K, "the row has another number of such parameters");
    positions
}

/// Each of these gives all the values of one kind in the row's order, as in `let [m, n, k] = checked.sizes()`.
impl<R: Described<N>, const N: usize> Checked<'_, R, N> {
    /// The options, apart from the layout.
    #[inline(always)]
    pub fn options<const K: usize>(&self) -> [Setting; K] {
        let positions = const { positions::<K>(R::ROW.parameters, Wanted::Options) };
        let mut options = [Setting::Plain; K];
        unrolled!(for index in 0..K => options[index] = self.settings[positions[index]]);
        options
    }

    #[inline(always)]
    pub fn sizes<const K: usize>(&self) -> [usize; K] {
        let positions = const { positions::<K>(R::ROW.parameters, Wanted::Sizes) };
        let mut sizes = [0; K];
        unrolled!(for index in 0..K => sizes[index] = self.sizes[positions[index]]);
        sizes
    }

    #[inline(always)]
    pub fn scalars<const K: usize>(&self) -> [Scalar; K] {
        let positions = const { positions::<K>(R::ROW.parameters, Wanted::Scalars) };
        let mut scalars = [Scalar::ZERO; K];
        unrolled!(for index in 0..K => scalars[index] = self.scalar(positions[index]));
        scalars
    }
}

impl<R: Described<N>, const N: usize> Checked<'_, R, N> {
    #[inline(always)]
    pub fn rules(&self) -> Rules {
        self.validator.rules
    }

    /// The increment of operand `index`, which is a vector, as the caller gave it.
    #[inline(always)]
    pub fn increment(&self, index: usize) -> i64 {
        let Shape::Vector { increment, .. } = Validator::<R, N>::OPERANDS[index].shape else {
            unreachable!("only a vector has an increment")
        };
        self.item(increment.position)
    }

    /// This group's item of an integer or an option, which is not the layout.
    #[inline(always)]
    fn item(&self, position: usize) -> i64 {
        // SAFETY: `Validator::new` brought an item for each group to the host, and `group` checked the index.
        unsafe { self.validator.list[position].item(self.index) }
    }

    #[inline(always)]
    fn scalar(&self, position: usize) -> Scalar {
        let (argument, kind) = (self.validator.list[position], R::ROW.parameters[position].kind);
        if argument.is_late {
            return LateScalar { addr: argument.addr(), is_real: kind == Kind::RealScalar, is_conjugated: false }
                .stand_in();
        }
        // SAFETY: as for `item`.
        LateScalar::genuine(unsafe { scalar_type(kind, self.dtype).read(argument.addr(), self.index) })
    }

    #[inline(always)]
    fn check_option_or_size(&mut self, position: usize) -> Result<()> {
        let Parameter { name, kind } = R::ROW.parameters[position];
        match kind {
            Kind::Choice(choice) => {
                let argument = self.validator.list[position];
                self.settings[position] = decode(Menu::of(choice, self.dtype), name, argument, self.item(position))?;
            }
            Kind::Length if self.validator.rules != Rules::Native => {
                self.sizes[position] = self.item(position).max(0) as usize;
            }
            Kind::Size | Kind::Length => self.sizes[position] = non_negative(name, self.item(position))?,
            Kind::Layout | Kind::Scalar | Kind::RealScalar | Kind::Data | Kind::Step | Kind::Stride => {}
        }
        Ok(())
    }

    #[inline(always)]
    fn extent(&self, extent: &Extent) -> usize {
        let size = |name: &Name| self.sizes[name.position];
        match extent {
            Extent::Fixed(len) => *len,
            Extent::Size(name) => size(name),
            Extent::Triangle(name) => size(name).saturating_mul(size(name) + 1) / 2,
            Extent::Either { option, plain, turned } => {
                let setting = self.settings[option.position];
                let (plain, turned) = (size(plain), size(turned));
                if setting.transposes() || setting == Setting::Right { turned } else { plain }
            }
            Extent::Lesser(first, second) => size(first).min(size(second)),
            Extent::Greater(first, second) => size(first).max(size(second)),
        }
    }

    /// Checks the leading dimension or the increment of operand `index`.
    #[inline(always)]
    fn storage(&mut self, index: usize) -> Result<Storage> {
        let described = &Validator::<R, N>::OPERANDS[index];
        let element_bytes = self.validator.types.size(described.element);
        match &described.shape {
            Shape::Matrix { rows, columns, leading } => {
                let (rows, columns) = (self.extent(rows), self.extent(columns));
                let (rows, columns) = if self.is_row_major { (columns, rows) } else { (rows, columns) };
                Storage::matrix(rows, columns, leading.text, self.item(leading.position), element_bytes)
            }
            Shape::Vector { len, increment, allows_zero } => {
                let value = self.item(increment.position);
                if value == 0 && !allows_zero {
                    return Err(Error::argument(increment.text, "is 0, but must not be"));
                }
                self.runs_backwards[index] = value < 0;
                Storage::vector(self.extent(len), increment.text, value, element_bytes)
            }
            Shape::Band { rows, columns, below, above, leading } => {
                let diagonals = self.extent(below) + self.extent(above) + 1;
                let lines = self.extent(if self.is_row_major { rows } else { columns });
                Storage::matrix(diagonals, lines, leading.text, self.item(leading.position), element_bytes)
            }
            Shape::Array { len } => Ok(Storage::array(self.extent(len))),
        }
    }

    #[inline(always)]
    fn check_operand(&mut self, index: usize, earlier: usize) -> Result<()> {
        let described = &Validator::<R, N>::OPERANDS[index];
        let source = self.validator.source(described);
        let storage = self.storage(index)?;
        let matrices = match &described.form {
            Form::OneForEachEntry => Matrices::Strided { base: source.addr, stride: 1 }.skip(earlier, source.size()),
            Form::StridedOrTable { .. } if source.is_table => Matrices::Table(source.addr).skip(earlier, source.size()),
            Form::StridedOrTable { stride: name } => {
                let stride = non_negative(name.text, self.item(name.position))?;
                if Validator::<R, N>::IS_WRITTEN[index] || self.follows_classic(described.classic_stride) {
                    self.check_stride(name.text, stride, &storage, described.classic_stride)?;
                }
                Matrices::Strided { base: source.addr, stride }
            }
        };
        let access = match described.access {
            row::Access::In => Access::Read,
            row::Access::Out => Access::Write,
            row::Access::InOut => Access::ReadWrite,
        };
        let Storage { rows, columns, ld, .. } = storage;
        self.operands[index] = BatchOperand { matrices, rows, columns, ld, access, triangle: None };
        Ok(())
    }

    #[inline(always)]
    fn follows_classic(&self, rule: ClassicStride) -> bool {
        self.validator.rules == Rules::Classic && rule != ClassicStride::AsNative
    }

    /// Outputs may follow one another, or lie side by side within the leading dimension.
    #[inline(always)]
    fn check_stride(&self, name: &'static str, stride: usize, storage: &Storage, rule: ClassicStride) -> Result<()> {
        let Storage { rows, columns, ld, whole } = *storage;
        let least = if self.follows_classic(rule) {
            whole.max(usize::from(rule == ClassicStride::WholeAndPositive))
        } else {
            // A negative `batch_size` is reported later.
            let (_, batch_size) = self.validator.given_count(0);
            let others = batch_size.max(1) as usize - 1;
            let side_by_side = stride >= rows && others.saturating_mul(stride) <= ld - rows;
            if others == 0 || rows == 0 || columns == 0 || side_by_side { 0 } else { ld * (columns - 1) + rows }
        };
        if stride < least { Err(too_small(name, stride, least)) } else { Ok(()) }
    }
}

/// One entry's operand in memory, in elements. `ld` is at least `rows`, and at least 1.
#[derive(Clone, Copy)]
struct Storage {
    rows: usize,
    columns: usize,
    ld: usize,
    /// What oneMKL takes to be its length.
    whole: usize,
}

impl Storage {
    #[inline(always)]
    fn matrix(rows: usize, columns: usize, name: &'static str, leading: i64, element_bytes: usize) -> Result<Self> {
        let least = rows.max(1);
        let Some(ld) = usize::try_from(leading).ok().filter(|&ld| ld >= least) else {
            return Err(too_small(name, leading, least));
        };
        let whole = ld.saturating_mul(columns);
        if rows > 0 && whole.saturating_mul(element_bytes) > isize::MAX as usize {
            return Err(too_large(name, leading, "matrix"));
        }
        Ok(Self { rows, columns, ld, whole })
    }

    #[inline(always)]
    fn vector(len: usize, name: &'static str, increment: i64, element_bytes: usize) -> Result<Self> {
        if increment == 0 || len <= 1 {
            return Ok(Self { rows: 1, columns: len.min(1), ld: 1, whole: len.min(1) });
        }
        let ld = increment.unsigned_abs() as usize;
        let whole = ld.saturating_mul(len - 1).saturating_add(1);
        if whole.saturating_mul(element_bytes) > isize::MAX as usize {
            return Err(too_large(name, increment, "vector"));
        }
        Ok(Self { rows: 1, columns: len, ld, whole })
    }

    #[inline(always)]
    fn array(len: usize) -> Self {
        Self { rows: len, columns: 1, ld: len.max(1), whole: len }
    }
}

#[cold]
fn too_large(name: &'static str, value: i64, what: &str) -> Error {
    Error::argument(name, format_args!("is {value}, which makes a {what} larger than the address space"))
}
