//! An associative operator of either kind, as the total and the scan of a block of at least one value, or of each
//! segment of a batch. One that rounds keeps to `problem::order`, and an exact one groups its values as is quickest.

use super::batches::{MarkedLoop, ScanStart};
use super::callbacks::UserSums;
use super::folds::Loops;
use super::operation::Operation;
use super::ordered::{Arithmetic, Join, Nodes, Sweep, Wanted, most_levelled};
use super::room::{let_value, with_array};
use super::rounded::RoundedLoops;
use super::segments::Batch;
use crate::problem::order::is_exact;
use crate::problem::{Builtin, Element, Function, Kind, Layout, Output, Type};
use crate::view::{Array, ArrayMut, Room};
use invar_base::{Addr, Result};
use invar_host::{by_isa, isa};
use std::mem::MaybeUninit;

/// The runs that a user's callback takes side by side, which is `INVAR_FOLD_RUNS`.
const RUNS: usize = 8;
/// The fewest values that are worth splitting into runs.
const SHORTEST_SPLIT: usize = 8 * RUNS;

enum Code<'a> {
    Exact(Loops),
    Rounded(RoundedLoops),
    ExactUser(UserSums<'a>),
    RoundedUser(UserSums<'a>),
}

pub struct Combiner<'a> {
    code: Code<'a>,
    operation: Operation<'a>,
    /// The values' type, if the operator is the built-in sum.
    summands: Option<Type>,
    /// That of the values which `code` was chosen for, or checked against.
    layout: Layout,
}

impl<'a> Combiner<'a> {
    #[inline(always)]
    pub fn new(combine: &Function<'a>) -> Result<Self> {
        let values = combine.result();
        assert!(!combine.is_test() && combine.a() == values && combine.b() == Some(values));
        let code = match *combine.kind() {
            Kind::Builtin(builtin) | Kind::Bound(builtin, _) if is_exact(combine) => {
                Code::Exact(Loops::new(builtin, values)?)
            }
            Kind::Builtin(builtin) | Kind::Bound(builtin, _) => Code::Rounded(RoundedLoops::new(builtin, values)?),
            Kind::User(ref user) => {
                let sums = UserSums {
                    callbacks: &user.callbacks,
                    state: combine.state(),
                    size: values.size(),
                    is_exact: is_exact(combine),
                };
                if sums.is_exact { Code::ExactUser(sums) } else { Code::RoundedUser(sums) }
            }
        };
        let summands = (combine.builtin() == Some(Builtin::Plus)).then_some(values);
        Ok(Self { code, operation: Operation::new(combine), summands, layout: values.layout() })
    }

    #[inline(always)]
    pub fn is_exact(&self) -> bool {
        matches!(self.code, Code::Exact(_) | Code::ExactUser(_))
    }

    /// The address of `values`, which must be of the operator's type, and at least one.
    #[inline(always)]
    fn checked(&self, values: Array) -> Addr {
        values.checked(values.len().max(1), self.layout)
    }

    /// `sum = carry op sum`.
    #[inline]
    pub fn prepend(&self, carry: Array, sum: ArrayMut) {
        self.operation.apply(carry, *sum, sum);
    }

    /// Writes the total of `values`, as that of a whole array.
    #[inline(always)]
    pub fn total(&self, values: Array, total: ArrayMut) {
        let (n, x, sum) = (values.len(), self.checked(values), total.checked(1, self.layout));
        // SAFETY: the loops were chosen for this layout and this CPU, and the views are checked against it.
        unsafe {
            match self.code {
                Code::Exact(loops) => (loops.total)(n, x, sum),
                Code::ExactUser(sums) if n < SHORTEST_SPLIT => sums.chain(n, x, sum),
                Code::ExactUser(sums) => self.total_in_runs(sums, values, total),
                _ if n > most_levelled(self.layout.size()) => self.total_by_halves(values, total),
                Code::Rounded(loops) => (loops.root)(n, x, sum),
                Code::RoundedUser(sums) => sums.root(n, x, sum),
            }
        }
    }

    /// Joins the two children of a large tree's root.
    #[inline(never)]
    fn total_by_halves(&self, values: Array, total: ArrayMut) {
        let middle = values.len().next_power_of_two() / 2;
        let_value!(earlier: self.layout);
        self.total(values.part(0..middle), earlier);
        self.total(values.part(middle..values.len()), total);
        self.prepend(*earlier, total);
    }

    /// Folds some runs side by side, and then their totals and the rest. Its room stays out of the frame that goes on
    /// to apply a transform.
    #[inline(never)]
    fn total_in_runs(&self, sums: UserSums, values: Array, total: ArrayMut) {
        let length = values.len() / RUNS;
        let rest = values.part(RUNS * length..values.len());
        let mut room = MaybeUninit::<[Element; 2 * RUNS]>::uninit();
        let totals = Room::of_uninit(&mut room).cast(RUNS + rest.len(), self.layout);
        totals.part(RUNS..totals.len()).copy_from(rest);
        // SAFETY: the values include those runs, and the views are checked against the operator's layout.
        unsafe {
            sums.chains(RUNS, length, self.checked(values), totals.addr());
            sums.chain(totals.len(), totals.addr(), total.checked(1, self.layout));
        }
    }

    /// Makes a [`Sweep`] of `values`, of which the first has the index `first`. They are at most a task's.
    #[inline(always)]
    pub fn sweep(&self, first: usize, values: Array, carry: Option<Array>, wanted: Wanted<ArrayMut>, result: ArrayMut) {
        let n = values.len();
        let sweep = Sweep {
            first,
            n,
            x: self.checked(values),
            carry: carry.map(|carry| carry.checked(1, self.layout)),
            wanted: wanted.map(|out| out.checked(n, self.layout)),
        };
        let sum = result.checked(1, self.layout);
        // SAFETY: the loops were chosen for this layout and this CPU, and the views are checked against it.
        unsafe {
            match self.code {
                Code::Rounded(loops) => (loops.sweep)(&sweep, sum),
                Code::RoundedUser(sums) => sums.sweep(&sweep, sum),
                Code::Exact(_) | Code::ExactUser(_) => self.sweep_exactly(values, carry, wanted, result),
            }
        }
    }

    /// The node that it writes is a total which gives the right carry, but may have taken that carry in.
    fn sweep_exactly(&self, values: Array, carry: Option<Array>, wanted: Wanted<ArrayMut>, result: ArrayMut) {
        let n = values.len();
        match (wanted, carry) {
            (Wanted::Node, _) | (Wanted::Last, None) => self.total(values, result),
            (Wanted::Last, Some(carry)) => {
                self.total(values, result);
                self.prepend(carry, result);
            }
            (Wanted::Inclusive(out), Some(carry)) => self.scan_exactly(values, carry, out, result),
            (Wanted::Inclusive(out), None) => {
                out.at(0).copy_from(values.at(0));
                if n > 1 {
                    self.scan_exactly(values.part(1..n), *out.at(0), out.part(1..n), result);
                }
                result.copy_from(*out.at(n - 1));
            }
            (Wanted::Exclusive(out), carry) => {
                let carry = carry.expect("an exclusive scan has a carry");
                out.at(0).copy_from(carry);
                if n == 1 {
                    return result.copy_from(values);
                }
                self.scan_exactly(values.part(0..n - 1), carry, out.part(1..n), result);
                self.operation.apply(*result, values.at(n - 1), result);
            }
        }
    }

    #[inline(always)]
    fn scan_exactly(&self, values: Array, carry: Array, out: ArrayMut, total: ArrayMut) {
        let (n, x) = (values.len(), self.checked(values));
        let carry = carry.checked(1, self.layout);
        let (out, total) = (out.checked(n, self.layout), total.checked(1, self.layout));
        // SAFETY: the loops were chosen for this layout and this CPU, and the views are checked against it.
        unsafe {
            match self.code {
                Code::Exact(loops) => (loops.scan)(n, x, carry, out, total),
                Code::ExactUser(sums) => sums.scan(n, x, Some(carry), out, total),
                Code::Rounded(_) | Code::RoundedUser(_) => unreachable!("the operator is exact"),
            }
        }
    }

    fn marked_loop(&self) -> Option<MarkedLoop> {
        let _summands = self.summands?;
        by_isa!(isa::selected().ok()?, { avx2: super::marked::marked_loop(_summands), portable: None })
    }

    /// Writes the `output` of each segment of the batch, which has some. Its elements are `values`, and `out` is as
    /// [`Wanted`] says, or has a total for each segment and overlaps nothing.
    pub fn fold_batch(&self, batch: Batch, values: Array, init: Option<Array>, output: Output, out: ArrayMut) {
        let x = values.checked(batch.elements().len(), self.layout);
        let to = out.checked(if output == Output::Totals { batch.segments().len() } else { values.len() }, self.layout);
        let start = init.map(|init| init.checked(1, self.layout));
        // SAFETY: the loops were chosen for this layout and this CPU, and the views are checked against it and the
        // batch.
        unsafe {
            if self.marked_loop().is_some_and(|fold| fold(&batch, x, start, output, to)) {
                return;
            }
            match (&self.code, output) {
                (Code::Exact(loops), Output::Totals) => (loops.totals_of_batch)(&batch, x, start, to, loops.total),
                (Code::Exact(loops), _) => (loops.scan_batch)(&batch, x, ScanStart::new(start, output), to, loops.scan),
                (Code::Rounded(loops), _) => (loops.fold_batch)(loops, &batch, x, start, output, to),
                (Code::ExactUser(sums) | Code::RoundedUser(sums), _) => sums.fold_batch(&batch, x, start, output, to),
            }
        }
    }

    /// Calls `body` with the carries of a segment that starts from `init`, and is swept in so many `parts`.
    pub fn with_carries<R>(
        &self,
        init: Option<Array>,
        parts: usize,
        body: impl FnOnce(&mut Carries) -> Result<R>,
    ) -> Result<R> {
        with_array(Nodes::<&Self>::room_for(parts), self.layout, |room| {
            let init = init.map(|init| init.checked(1, self.layout));
            // SAFETY: the room is new, and it and `init` outlive the body.
            let nodes = unsafe { Nodes::new(self, init, room.addr(), room.len()) };
            body(&mut Carries { nodes, layout: self.layout })
        })
    }
}

impl Join for &Combiner<'_> {
    fn size(self) -> usize {
        self.layout.size()
    }

    unsafe fn join(self, a: Addr, b: Addr, out: Addr) {
        let layout = self.layout;
        // SAFETY: each holds one of the operator's values.
        unsafe {
            self.operation.apply(Array::new(a, 1, layout), Array::new(b, 1, layout), ArrayMut::new(out, 1, layout))
        }
    }
}

/// Turns the nodes of a segment's parts into their carries. The parts end at the multiples of one length, which is a
/// power of two unless the operator is exact.
pub struct Carries<'c> {
    nodes: Nodes<&'c Combiner<'c>>,
    layout: Layout,
}

impl Carries<'_> {
    /// The carry of the next part.
    pub fn next(&self) -> Option<Array<'_>> {
        // SAFETY: it is `init` or is in the room, and changes only through `push`.
        self.nodes.carry().map(|carry| unsafe { Array::new(carry, 1, self.layout) })
    }

    /// Takes in the node of the part with this `number`, counted from the start of the whole array.
    pub fn push(&mut self, number: usize, node: Array) {
        // SAFETY: the leaf is in the room, and is written before it is pushed.
        unsafe {
            ArrayMut::new(self.nodes.next_leaf(), 1, self.layout).copy_from(node);
            self.nodes.push(number);
        }
    }
}
