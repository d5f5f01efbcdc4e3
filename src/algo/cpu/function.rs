//! A function of either kind, applied to blocks; and `transform`.

use super::numbers::{Loop, conversion, elementwise};
use super::{Array, BLOCK_BYTES, STACK_ROOM_BYTES, TASK_BLOCKS, copy, in_pieces, pieces, with_buffer};
use crate::problem::{Arrays, Builtin, Element, Function, Map, Type};
use invar_base::{Addr, Result};
use std::mem::MaybeUninit;
use std::ops::Range;

/// What is converted on the way to or from a function goes through buffers of this size, a strip of a block at a time.
const STRIP_BYTES: usize = 3072;

type Strip = MaybeUninit<[Element; STRIP_BYTES / size_of::<Element>()]>;

#[derive(Clone, Copy)]
enum Code {
    Identity,
    Builtin { run: Loop, swapped: bool },
    User(Map),
}

type Conversion = Option<(Option<Loop>, Loop)>;

pub struct Callable {
    code: Code,
    pub state: Addr,
    is_bound: bool,
    conversions: [Conversion; 2],
    /// From a test's flags to its result.
    widening: Conversion,
    /// The sizes of a and b, which is 0 if there is none; of what a built-in works in; and of the result.
    operand_sizes: [usize; 2],
    working_size: usize,
    pub result_size: usize,
    /// The most elements in one call.
    pub block: usize,
}

#[inline(never)]
unsafe fn convert((first, second): (Option<Loop>, Loop), n: usize, mut from: Addr, to: Addr) {
    let mut widest = Strip::uninit();
    // SAFETY: the caller vouches for the arrays, and a strip is short enough to be widened in a buffer.
    unsafe {
        if let Some(first) = first {
            first(n, from, from, Addr::of(widest.as_mut_ptr()));
            from = Addr::of(widest.as_ptr());
        }
        second(n, from, from, to);
    }
}

impl Callable {
    #[inline(always)]
    pub fn new(function: &Function) -> Self {
        let working = function.works_in();
        let code = match (function.builtin(), function.user()) {
            (Some(Builtin::Identity), _) => Code::Identity,
            (Some(builtin), _) => {
                let (run, swapped) = elementwise(builtin, working, function.is_order);
                Code::Builtin { run, swapped }
            }
            (None, user) => {
                Code::User(user.and_then(|user| user.map).expect("only operators with a map come to the CPU"))
            }
        };
        let converting = |from: Option<Type>| {
            from.filter(|&from| from != working && function.builtin().is_some()).map(|from| conversion(from, working))
        };
        let conversions = [converting(Some(function.a)), converting(function.b)];
        let widening =
            (function.is_test && function.result != Type::FLAG).then(|| conversion(Type::FLAG, function.result));
        let (operand_sizes, result_size) =
            ([function.a.size(), function.b.map_or(0, Type::size)], function.result.size());
        let widest = if conversions.iter().any(Option::is_some) { size_of::<u64>() } else { 1 };
        let block = BLOCK_BYTES / widest.max(operand_sizes[0]).max(operand_sizes[1]).max(result_size);
        let (state, is_bound, working_size) = (Addr::of(&function.operator.state), function.is_bound(), working.size());
        Self { code, state, is_bound, conversions, widening, operand_sizes, working_size, result_size, block }
    }

    /// Whether its results are its first operands.
    pub fn is_identity(&self) -> bool {
        matches!(self.code, Code::Identity) && self.conversions[0].is_none()
    }

    /// The most elements that go through the buffers at once.
    fn strip(&self) -> usize {
        let widens = |conversion: Conversion| matches!(conversion, Some((Some(_), _)));
        let [of_a, of_b] = self.conversions;
        if widens(of_a) || widens(of_b) || self.widening.is_some() {
            STRIP_BYTES / self.working_size.max(size_of::<u64>())
        } else if self.is_bound || of_b.is_some() || of_a.is_some() && !matches!(self.code, Code::Identity) {
            STRIP_BYTES / self.working_size
        } else {
            self.block
        }
    }

    /// For a binary function that converts nothing. `out` overlaps neither operand.
    #[inline]
    pub unsafe fn call(&self, n: usize, a: Addr, b: Addr, out: Addr) {
        // SAFETY: the caller vouches for the arrays, and the user for the callback.
        unsafe {
            match self.code {
                Code::Identity => copy(out, a, n * self.result_size),
                Code::Builtin { run, swapped: false } => run(n, a, b, out),
                Code::Builtin { run, swapped: true } => run(n, b, a, out),
                Code::User(map) => map(self.state.as_ptr(), n as i64, a.as_ptr(), 1, b.as_ptr(), 1, out.as_ptr()),
            }
        }
    }

    /// What a binary test says of two elements.
    pub unsafe fn holds(&self, a: Addr, b: Addr) -> bool {
        let mut flag = 0u8;
        // SAFETY: the caller vouches for the elements, and a test gives one byte.
        unsafe { self.call(1, a, b, Addr::of(&raw mut flag)) };
        flag != 0
    }

    /// The function of the elements `range` of x and y, at most a block of them. `out` overlaps neither.
    #[inline(never)]
    pub unsafe fn apply(&self, range: Range<usize>, [x, y]: [Addr; 2], out: Addr) {
        let [x_size, y_size] = self.operand_sizes;
        let strip = self.strip();
        let mut buffers = [Strip::uninit(); 2];
        let [for_a, for_b] = buffers.each_mut().map(|buffer| Addr::of(buffer.as_mut_ptr()));
        // Only a test has flags, and it converts no operand.
        let flags = for_a;
        // SAFETY: the caller vouches for the arrays, and each buffer holds a strip of any type that is put in it.
        unsafe {
            if self.is_bound {
                self.repeat_bound_operand(strip.min(range.len()), for_b);
            }
            let mut start = range.start;
            while start < range.end {
                let n = strip.min(range.end - start);
                let (mut a, mut b) = (x.plus(start * x_size), y.plus(start * y_size));
                let to = out.plus((start - range.start) * self.result_size);
                start += n;
                if let Some(conversion) = self.conversions[0] {
                    if matches!(self.code, Code::Identity) {
                        convert(conversion, n, a, to);
                        continue;
                    }
                    convert(conversion, n, std::mem::replace(&mut a, for_a), for_a);
                }
                if let Some(conversion) = self.conversions[1] {
                    convert(conversion, n, std::mem::replace(&mut b, for_b), for_b);
                } else if self.is_bound {
                    b = for_b;
                } else if y_size == 0 {
                    // A user's unary function reads a byte of each b, which every a has.
                    b = a;
                }
                match self.widening {
                    None => self.call(n, a, b, to),
                    Some(widening) => {
                        self.call(n, a, b, flags);
                        convert(widening, n, flags, to);
                    }
                }
            }
        }
    }

    /// Fills `to` with `n` copies of the fixed second operand, or with one if `n` is 0.
    unsafe fn repeat_bound_operand(&self, n: usize, to: Addr) {
        // SAFETY: the caller vouches for the room, and the state is one value of the working type.
        unsafe {
            copy(to, self.state, self.working_size);
            for filled in (0..n.next_power_of_two().ilog2()).map(|doublings| 1 << doublings) {
                copy(to.plus(filled * self.working_size), to, filled.min(n - filled) * self.working_size);
            }
        }
    }

    /// Like `apply`, but gives the place of the results, which is x itself if they need no work.
    #[inline]
    pub unsafe fn values(&self, range: Range<usize>, inputs: [Addr; 2], buffer: Addr) -> Addr {
        if self.is_identity() {
            return inputs[0].plus(range.start * self.result_size);
        }
        // SAFETY: the caller vouches for the arrays and the buffer.
        unsafe { self.apply(range, inputs, buffer) };
        buffer
    }
}

/// # Safety
/// See the module above.
pub unsafe fn transform(n: usize, function: &Function, Arrays { x, y, out, .. }: Arrays) -> Result<()> {
    let callable = Callable::new(function);
    let (in_place, out) = (out == x || out == y, Array { addr: out, size: callable.result_size });
    let piece = if in_place { callable.block.min(STACK_ROOM_BYTES / out.size) } else { callable.block };
    let run = |task: Range<usize>, buffer: Addr| {
        for block in pieces(task, piece) {
            let to = if in_place { buffer } else { out.at(block.start) };
            // SAFETY: the caller vouches for the arrays, and the buffer holds a block.
            unsafe {
                callable.apply(block.clone(), [x, y], to);
                if in_place {
                    copy(out.at(block.start), to, block.len() * out.size);
                }
            }
        }
    };
    in_pieces(0..n, TASK_BLOCKS * callable.block, &|_, task| with_buffer(STACK_ROOM_BYTES, |buffer| run(task, buffer)))
}
