//! Runs a routine that is unlike BLAS's through validation and staging. Beside matrices of doubles it has integer pivots,
//! a real norm and an `info` for each entry, which makes five operands, of which four are outputs.

use crate::row::{self, Access, Element, Extent, Form, Kind, Routine, Shape, matrix, name, operand, parameter, size};
use crate::*;
use invar_base::{Addr, DataType, Result};
use invar_runtime::{Caller, Order, Queue};

const fn one_for_each_entry(data: &'static str, element: Element) -> row::Operand {
    let array = operand(data, Access::Out, Shape::Array { len: Extent::Fixed(1) }, "");
    row::Operand { element, form: Form::OneForEachEntry, ..array }
}

/// B = 2 A. Pivot j is the row of the largest element of column j, from 1. `info` is the first column whose pivot is 0.
const SURVEY: Routine = Routine {
    name: "survey",
    summary: "",
    types: "sdcz",
    has_plain_form: false,
    awaits_scalars: true,
    has_groups: true,
    has_classic_names: false,
    checks_steps_first: false,
    parameters: &[
        parameter("m", Kind::Size),
        parameter("n", Kind::Size),
        parameter("a", Kind::Data),
        parameter("lda", Kind::Step),
        parameter("stride_a", Kind::Stride),
        parameter("b", Kind::Data),
        parameter("ldb", Kind::Step),
        parameter("stride_b", Kind::Stride),
        parameter("pivots", Kind::Data),
        parameter("stride_pivots", Kind::Stride),
        parameter("norm", Kind::Data),
        parameter("info", Kind::Data),
    ],
    operands: &[
        operand("a", Access::In, matrix(size("m"), size("n"), "lda"), "stride_a"),
        operand("b", Access::Out, matrix(size("m"), size("n"), "ldb"), "stride_b"),
        row::Operand {
            element: Element::Integer,
            ..operand(
                "pivots",
                Access::Out,
                Shape::Array { len: Extent::Lesser(name("m"), name("n")) },
                "stride_pivots",
            )
        },
        one_for_each_entry("norm", Element::Real),
        one_for_each_entry("info", Element::Integer),
    ],
};

#[derive(Clone, Copy)]
struct Survey {
    count: usize,
    operands: [BatchOperand; 5],
}

impl Described<5> for Survey {
    const ROW: &'static Routine = &SURVEY;
    type Group = Self;

    fn group(checked: &Checked<Self, 5>) -> Result<Self> {
        Ok(Self { count: checked.count, operands: checked.operands })
    }
}

// SAFETY: `kernel` touches only the operands' elements.
unsafe impl Group<5> for Survey {
    fn count(&self) -> usize {
        self.count
    }

    fn has_work(&self) -> bool {
        self.count > 0 && !self.operands[0].is_empty()
    }

    fn set_count(&mut self, count: usize) {
        self.count = count;
    }

    fn operands(&self) -> [BatchOperand; 5] {
        self.operands
    }

    fn relocate(&mut self, index: usize, matrices: Matrices, ld: usize) {
        self.operands[index] = BatchOperand { matrices, ld, ..self.operands[index] };
    }
}

/// # Safety
/// The host can read the operand's table, if it has one.
unsafe fn start<T>(operand: BatchOperand, entry: usize) -> *mut T {
    let start = match operand.matrices.skip(entry, size_of::<T>()) {
        Matrices::Strided { base, .. } => base.as_ptr::<T>(),
        // SAFETY: the table has the entry.
        Matrices::Table(table) => unsafe { table.as_ptr::<*mut T>().read() },
    };
    assert!(start.is_aligned(), "staging must align what the caller did not");
    start
}

fn kernel(job: Job<Survey>) -> Result<()> {
    let Job::Cpu(job) = job else { unreachable!("the queue is the CPU's") };
    for &Survey { count, operands: [a, b, pivots, norm, info] } in job.groups() {
        for entry in 0..count {
            // SAFETY: the job's operands are accessible, and these are their elements.
            unsafe {
                let element = |row, column| start::<f64>(a, entry).add(row + column * a.ld).read();
                let mut sum = 0.0;
                for column in 0..a.columns {
                    for row in 0..a.rows {
                        start::<f64>(b, entry).add(row + column * b.ld).write(2.0 * element(row, column));
                        sum += element(row, column);
                    }
                }
                start::<f64>(norm, entry).write(sum);
                start::<i32>(info, entry).write(0);
                for column in (0..pivots.rows).rev() {
                    let largest =
                        (0..a.rows).max_by(|&i, &j| element(i, column).total_cmp(&element(j, column))).unwrap();
                    start::<i32>(pivots, entry).add(column).write(largest as i32 + 1);
                    if element(largest, column) == 0.0 {
                        start::<i32>(info, entry).write(column as i32 + 1);
                    }
                }
            }
        }
    }
    Ok(())
}

/// Runs it as one of oneMKL's names would, which stage operands that are off their alignment.
fn survey(entries: Entries, list: &mut [Argument]) -> Result<()> {
    let types = Types { data: DataType::F64, integer_bytes: 4 };
    let mut arguments = Arguments { types, rules: Rules::Classic, entries, list };
    let order = Order { caller: Caller::Classic, ..Order::default() };
    // SAFETY: the tests' arguments describe their own arrays.
    let outcome = Queue::classic().submit("survey", order, |call| unsafe {
        let validator = Validator::<Survey, 5>::new(call, &mut arguments)?;
        let mut groups = Groups::default();
        validator.collect(&mut groups)?;
        Batch::run(call, types, &validator.sources(), &mut groups, kernel)
    });
    outcome.map(drop)
}

/// An array that starts so many bytes past its alignment.
struct Shifted<T> {
    room: Vec<T>,
    shift: usize,
}

impl<T: Copy> Shifted<T> {
    fn new(items: &[T], shift: usize) -> Self {
        let mut room = [items, &items[..1]].concat();
        // SAFETY: the room has one item to spare, which is more than the shift.
        unsafe { room.as_mut_ptr().cast::<u8>().add(shift).copy_from(items.as_ptr().cast(), size_of_val(items)) };
        Self { room, shift }
    }

    fn at(&mut self, index: usize) -> Addr {
        Addr::of(self.room.as_mut_ptr()).plus(self.shift + index * size_of::<T>())
    }

    fn items(&mut self) -> Vec<T> {
        // SAFETY: each item lies within the room.
        (0..self.room.len() - 1).map(|index| unsafe { self.at(index).as_ptr::<T>().read_unaligned() }).collect()
    }
}

/// Three matrices of 2 by 2.
const A: [f64; 12] = [1.0, 2.0, 4.0, 3.0, 5.0, 1.0, -1.0, 0.0, 7.0, 6.0, 8.0, 9.0];

#[test]
fn a_strided_call_takes_integer_operands_and_many_outputs() {
    let (value, address) = (Argument::value, Argument::address);
    // Bit i says whether operand i is off its alignment, and so has to be staged.
    for staged in 0..32 {
        let shift = |operand: usize| staged >> operand & 1;
        let mut a = Shifted::new(&A, shift(0));
        let mut b = Shifted::new(&[0.0; 12], shift(1));
        let mut pivots = Shifted::new(&[-1; 9], shift(2));
        let mut norm = Shifted::new(&[0.0; 3], shift(3));
        let mut info = Shifted::new(&[-1; 4], shift(4));
        #[rustfmt::skip]
        let mut list = [
            value(2), value(2), address(a.at(0)), value(2), value(4), address(b.at(0)), value(2), value(4),
            address(pivots.at(0)), value(3), address(norm.at(0)), address(info.at(0)),
        ];
        let entries = Entries::Strided { batch_size: value(3) };
        survey(entries, &mut list).unwrap();
        assert_eq!(b.items(), A.map(|x| 2.0 * x));
        assert_eq!(pivots.items(), [2, 1, -1, 1, 2, -1, 1, 2, -1]);
        assert_eq!(norm.items(), [10.0, 5.0, 30.0]);
        assert_eq!(info.items(), [0, 2, 0, -1]);

        let message = |name: &str, argument| {
            let mut list = list;
            list[SURVEY.position(name)] = argument;
            survey(entries, &mut list).unwrap_err().to_string()
        };
        assert_eq!(message("stride_pivots", value(1)), "stride_pivots is 1, but must be at least 2");
        assert_eq!(message("info", address(Addr::NULL)), "info is NULL");
    }
}

#[test]
fn groups_take_tables_beside_one_value_for_each_entry() {
    let (address, absent) = (Argument::address, Argument::ABSENT);
    let array = |items: &[i32; 3]| Argument::i32s(Addr::of(items));
    let table = |pointers: &[Addr; 4]| address(Addr::of(pointers));
    // The second group has no work, so its `norm` and `info` must stay as they are.
    let (sides, group_sizes, leading) = ([2, 0, 2], [1, 1, 2], [2; 3]);
    for staged in 0..32 {
        let shift = |operand: usize| staged >> operand & 1;
        let mut a = Shifted::new(&A, shift(0));
        let mut b = Shifted::new(&[0.0; 12], shift(1));
        let mut pivots = Shifted::new(&[-1; 6], shift(2));
        let mut norm = Shifted::new(&[-1.0; 4], shift(3));
        let mut info = Shifted::new(&[-1; 4], shift(4));
        let a_table = [a.at(8), Addr::NULL, a.at(0), a.at(4)];
        let b_table = [b.at(8), Addr::NULL, b.at(0), b.at(4)];
        let pivot_table = [pivots.at(0), Addr::NULL, pivots.at(2), pivots.at(4)];
        #[rustfmt::skip]
        let mut list = [
            array(&sides), array(&sides), table(&a_table), array(&leading), absent, table(&b_table), array(&leading),
            absent, table(&pivot_table), absent, address(norm.at(0)), address(info.at(0)),
        ];
        survey(Entries::Groups { group_count: Argument::value(3), group_size: array(&group_sizes) }, &mut list)
            .unwrap();
        assert_eq!(b.items(), A.map(|x| 2.0 * x));
        assert_eq!(pivots.items(), [1, 2, 2, 1, 1, 2]);
        assert_eq!(norm.items(), [30.0, -1.0, 10.0, 5.0]);
        assert_eq!(info.items(), [0, -1, 0, 2]);
    }
}
