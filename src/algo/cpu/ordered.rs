//! Totals and scans in the order of `problem::order`, written once for built-in operators and users'.
//!
//! Everything here works on addresses. It is safe to call if each address holds the stated number of the operator's
//! values, and the CPU has the operator's instruction set. An *octet* is eight neighbouring leaves of a tree.

use super::segments::Batch;
use crate::problem::{Element, Output, order::run_length};
use invar_base::Addr;
use std::mem::MaybeUninit;

pub const OCTET: usize = 8;
/// The most values that a [`Sweep`] or a segment of a batch may have, in runs.
pub const MOST_SWEPT_RUNS: usize = 1024;
/// The nodes that those can make at once, and one more for a new leaf.
pub const MOST_NODES: usize = 13;
/// The most bytes of values whose tree is summed level by level.
const LEVELLED_BYTES: usize = 16 << 10;

/// An associative operator on values of one size.
pub trait Join: Copy {
    fn size(self) -> usize;

    /// `*out = *a op *b`. `out` may be either operand.
    unsafe fn join(self, a: Addr, b: Addr, out: Addr);

    #[inline(always)]
    fn at(self, values: Addr, index: usize) -> Addr {
        values.plus(index * self.size())
    }

    #[inline(always)]
    unsafe fn copy(self, from: Addr, to: Addr) {
        // SAFETY: each holds one value.
        unsafe { to.as_ptr::<u8>().copy_from(from.as_ptr(), self.size()) };
    }

    /// `*out = *carry op *value`, or `*value` if there is no carry.
    #[inline(always)]
    unsafe fn after(self, carry: Option<Addr>, value: Addr, out: Addr) {
        // SAFETY: each holds one value.
        unsafe {
            match carry {
                Some(carry) => self.join(carry, value, out),
                None => self.copy(value, out),
            }
        }
    }
}

/// The loops from which the order is built. Each is given at least one value.
pub trait Arithmetic: Join {
    /// Room for one value.
    type Room: Copy;

    /// Whether it has a [`Self::scan_octet`].
    const SCANS_OCTETS: bool = false;

    /// Writes the total of `n` values from left to right.
    unsafe fn chain(self, n: usize, x: Addr, total: Addr);

    /// The same, and writes `carry op` each sum on the way to `out`, which may be `x`.
    unsafe fn scan(self, n: usize, x: Addr, carry: Option<Addr>, out: Addr, total: Addr);

    /// Writes the node of each of `count` octets of values to `nodes`, which overlap none.
    unsafe fn octets(self, count: usize, x: Addr, nodes: Addr);

    /// Writes the node of an octet of runs.
    #[inline(always)]
    unsafe fn octet_of_runs(self, x: Addr, node: Addr) {
        let length = run_length(self.size());
        let mut room = MaybeUninit::<[Self::Room; OCTET]>::uninit();
        let totals = Addr::of(room.as_mut_ptr());
        // SAFETY: `x` has eight runs, and there is room for their totals.
        unsafe {
            for run in 0..OCTET {
                self.chain(length, self.at(x, run * length), self.at(totals, run));
            }
            self.octets(1, totals, node);
        }
    }

    /// The same, and writes their scan, given the first run's carry.
    unsafe fn scan_octet(self, _x: Addr, _carry: Option<Addr>, _is_exclusive: bool, _out: Addr, _node: Addr) {
        unreachable!("the operator scans one run at a time")
    }
}

/// The nodes that the leaves so far have made, from the first to the last, and the carry after each.
pub struct Nodes<J> {
    operator: J,
    init: Option<Addr>,
    /// Each node is followed by its carry.
    room: Addr,
    count: usize,
    most: usize,
}

impl<J: Join> Nodes<J> {
    /// The values that it needs room for, if there are to be so many leaves.
    pub fn room_for(leaves: usize) -> usize {
        2 * (leaves.max(1).ilog2() as usize + 3)
    }

    /// # Safety
    /// `room` holds `len` values, and `init` one. Both last as long as the result, which alone uses the room.
    #[inline(always)]
    pub unsafe fn new(operator: J, init: Option<Addr>, room: Addr, len: usize) -> Self {
        Self { operator, init, room, count: 0, most: len / 2 }
    }

    #[inline(always)]
    fn node(&self, index: usize) -> Addr {
        self.operator.at(self.room, 2 * index)
    }

    /// The carry of the next leaf.
    #[inline(always)]
    pub fn carry(&self) -> Option<Addr> {
        if self.count == 0 { self.init } else { Some(self.operator.at(self.room, 2 * self.count - 1)) }
    }

    /// Forgets the leaves so far, for a new segment.
    #[cfg(target_arch = "x86_64")]
    #[inline(always)]
    pub fn restart(&mut self) {
        self.count = 0;
    }

    /// Where the next leaf is to be written.
    #[inline(always)]
    pub fn next_leaf(&self) -> Addr {
        assert!(self.count < self.most);
        self.node(self.count)
    }

    /// Takes in the next leaf, which has this `number` among the nodes of its size.
    ///
    /// # Safety
    /// It has been written.
    #[inline(always)]
    pub unsafe fn push(&mut self, number: usize) {
        // SAFETY: the nodes up to `count` have been written, and `next_leaf` has checked that they are in the room.
        unsafe {
            for _ in 0..self.count.min(number.trailing_ones() as usize) {
                self.count -= 1;
                self.operator.join(self.node(self.count), self.node(self.count + 1), self.node(self.count));
            }
            let node = self.node(self.count);
            self.operator.after(self.carry(), node, self.operator.at(node, 1));
        }
        self.count += 1;
    }
}

/// What a [`Sweep`] is for. A node is meaningful only if the values are all of a segment's that lie under it, and
/// include its last.
#[derive(Clone, Copy)]
pub enum Wanted<Out> {
    Node,
    /// The last output of an inclusive scan.
    Last,
    /// The scan, and the node. `Out` may be the values.
    Inclusive(Out),
    /// The scan, and the node. There is a carry, and `Out` is apart from the values.
    Exclusive(Out),
}

impl<Out> Wanted<Out> {
    #[inline(always)]
    pub fn map<Other>(self, convert: impl FnOnce(Out) -> Other) -> Wanted<Other> {
        match self {
            Self::Node => Wanted::Node,
            Self::Last => Wanted::Last,
            Self::Inclusive(out) => Wanted::Inclusive(convert(out)),
            Self::Exclusive(out) => Wanted::Exclusive(convert(out)),
        }
    }
}

/// A pass over `n` neighbouring values of one segment, which either starts the segment or starts a node.
#[derive(Clone, Copy)]
pub struct Sweep {
    /// The index of the first value in the whole array.
    pub first: usize,
    pub n: usize,
    pub x: Addr,
    pub carry: Option<Addr>,
    pub wanted: Wanted<Addr>,
}

/// Takes `n` values of one run. It writes their total, and their outputs if any are wanted.
#[inline(always)]
unsafe fn take_run<A: Arithmetic>(
    operator: A,
    n: usize,
    x: Addr,
    carry: Option<Addr>,
    wanted: Wanted<Addr>,
    total: Addr,
) {
    // SAFETY: there are n values and outputs, and `Wanted` states which of them may overlap.
    unsafe {
        match wanted {
            Wanted::Node | Wanted::Last => operator.chain(n, x, total),
            Wanted::Inclusive(out) => operator.scan(n, x, carry, out, total),
            Wanted::Exclusive(out) => {
                operator.copy(carry.expect("an exclusive scan has a carry"), out);
                if n == 1 {
                    return operator.copy(x, total);
                }
                operator.scan(n - 1, x, carry, operator.at(out, 1), total);
                operator.join(total, operator.at(x, n - 1), total);
            }
        }
    }
}

/// Writes what the sweep wants, and its node or its last output to `result`.
#[inline(always)]
pub unsafe fn sweep<A: Arithmetic>(operator: A, sweep: &Sweep, result: Addr) {
    let &Sweep { first, n, x, carry, wanted } = sweep;
    let length = run_length(operator.size());
    let octet = OCTET * length;
    let wants_last = matches!(wanted, Wanted::Last);
    let takes_octets = A::SCANS_OCTETS || matches!(wanted, Wanted::Node | Wanted::Last);
    let mut room = MaybeUninit::<[A::Room; 2 * MOST_NODES]>::uninit();
    // SAFETY: the room is ours. Each step takes values that are among the n, and writes its leaf before it is pushed.
    unsafe {
        let mut nodes = Nodes::new(operator, carry, Addr::of(room.as_mut_ptr()), 2 * MOST_NODES);
        let mut done = 0;
        while done < n {
            let index = first + done;
            let values = operator.at(x, done);
            let wanted = wanted.map(|out| operator.at(out, done));
            let leaf = nodes.next_leaf();
            if takes_octets && index & (octet - 1) == 0 && done + octet + usize::from(wants_last) <= n {
                match wanted {
                    Wanted::Node | Wanted::Last => operator.octet_of_runs(values, leaf),
                    Wanted::Inclusive(out) => operator.scan_octet(values, nodes.carry(), false, out, leaf),
                    Wanted::Exclusive(out) => operator.scan_octet(values, nodes.carry(), true, out, leaf),
                }
                nodes.push(index >> octet.trailing_zeros());
                done += octet;
                continue;
            }
            let count = (length - (index & (length - 1))).min(n - done);
            take_run(operator, count, values, nodes.carry(), wanted, leaf);
            done += count;
            if wants_last && done == n {
                return operator.after(nodes.carry(), leaf, result);
            }
            nodes.push(index >> length.trailing_zeros());
        }
        operator.copy(nodes.node(0), result);
    }
}

/// Writes the `output` of each segment of the batch, whose values are at `x`. One that has values of more than two runs
/// goes to `sweep_long`. `out` is as [`Wanted`] says, or has a total for each segment and overlaps nothing.
#[inline(always)]
pub unsafe fn fold_batch<A: Arithmetic>(
    operator: A,
    batch: &Batch,
    x: Addr,
    init: Option<Addr>,
    output: Output,
    out: Addr,
    sweep_long: impl Fn(&Sweep, Addr),
) {
    let length = run_length(operator.size());
    let origin = batch.elements().start;
    batch.for_each(
        #[inline(always)]
        // SAFETY: a segment's values and outputs are among the batch's.
        |segment, elements| unsafe {
            let n = elements.end - elements.start;
            let first = origin + elements.start;
            let x = operator.at(x, elements.start);
            let wanted = match output {
                Output::Totals => Wanted::Last,
                Output::Inclusive => Wanted::Inclusive(operator.at(out, elements.start)),
                Output::Exclusive => Wanted::Exclusive(operator.at(out, elements.start)),
            };
            let total = (output == Output::Totals).then(|| operator.at(out, segment));
            let in_first_run = length - (first & (length - 1));
            if n == 0 {
                if let Some(total) = total {
                    operator.copy(init.unwrap_or(Addr::of(&Element::ZERO)), total);
                }
                return;
            }
            if n > in_first_run + length {
                let mut unused = MaybeUninit::<A::Room>::uninit();
                let result = total.unwrap_or(Addr::of(unused.as_mut_ptr()));
                return sweep_long(&Sweep { first, n, x, carry: init, wanted }, result);
            }
            let mut room = MaybeUninit::<[A::Room; 2]>::uninit();
            let sum = Addr::of(room.as_mut_ptr());
            take_run(operator, n.min(in_first_run), x, init, wanted, sum);
            if n > in_first_run {
                let carry = operator.at(sum, 1);
                operator.after(init, sum, carry);
                let wanted = wanted.map(|out| operator.at(out, in_first_run));
                take_run(operator, n - in_first_run, operator.at(x, in_first_run), Some(carry), wanted, sum);
                if let Some(total) = total {
                    operator.join(carry, sum, total);
                }
            } else if let Some(total) = total {
                operator.after(init, sum, total);
            }
        },
    );
}

/// Writes the root of the tree of fewer values than an octet.
#[inline(always)]
unsafe fn root_of_few<A: Arithmetic>(operator: A, n: usize, x: Addr, root: Addr) {
    let mut room = MaybeUninit::<[A::Room; OCTET / 2]>::uninit();
    let nodes = Addr::of(room.as_mut_ptr());
    let mut level = x;
    let mut count = n;
    // SAFETY: each level has `count` values, and each node is written no later in the room than its children lie.
    unsafe {
        while count > 1 {
            for pair in 0..count / 2 {
                operator.join(operator.at(level, 2 * pair), operator.at(level, 2 * pair + 1), operator.at(nodes, pair));
            }
            if count % 2 == 1 {
                operator.copy(operator.at(level, count - 1), operator.at(nodes, count / 2));
            }
            level = nodes;
            count = count.div_ceil(2);
        }
        operator.copy(level, root);
    }
}

/// The most values of this size that [`root`] takes. It is a power of two.
#[inline(always)]
pub fn most_levelled(size: usize) -> usize {
    LEVELLED_BYTES >> size.next_power_of_two().trailing_zeros()
}

/// Writes the root of the tree of `n` values, three levels at a time.
#[inline(always)]
pub unsafe fn root<A: Arithmetic>(operator: A, n: usize, x: Addr, root: Addr) {
    assert!(n <= most_levelled(operator.size()));
    let mut larger = MaybeUninit::<[Element; LEVELLED_BYTES / OCTET / size_of::<Element>()]>::uninit();
    let mut smaller = MaybeUninit::<[Element; LEVELLED_BYTES / OCTET / OCTET / size_of::<Element>()]>::uninit();
    let mut nodes = Addr::of(larger.as_mut_ptr());
    let mut next_nodes = Addr::of(smaller.as_mut_ptr());
    let mut level = x;
    let mut count = n;
    // SAFETY: each level has an eighth of the values of the one before, rounded up, and so fits in its room.
    unsafe {
        while count > 1 {
            let whole = count / OCTET;
            if whole > 0 {
                operator.octets(whole, level, nodes);
            }
            if !count.is_multiple_of(OCTET) {
                root_of_few(operator, count % OCTET, operator.at(level, whole * OCTET), operator.at(nodes, whole));
            }
            level = nodes;
            count = count.div_ceil(OCTET);
            std::mem::swap(&mut nodes, &mut next_nodes);
        }
        operator.copy(level, root);
    }
}
