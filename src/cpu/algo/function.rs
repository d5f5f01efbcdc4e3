//! A function of either kind, applied to blocks; and `transform`.

use super::numbers::{Loop, conversion, elementwise};
use super::{Array, BLOCK_BYTES, Buffer, TASK_BLOCKS, copy, in_pieces, pieces};
use crate::base::{Addr, Result};
use crate::problem::algo::{Arrays, Builtin, Function, Map, Type};
use std::ops::Range;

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
    let mut widest = Buffer::uninit();
    // SAFETY: the caller vouches for the arrays, and a block is short enough to be widened in a buffer.
    unsafe {
        if let Some(first) = first {
            first(n, from, from, Addr::of(widest.as_mut_ptr()));
            from = Addr::of(widest.as_ptr());
        }
        second(n, from, from, to);
    }
}

impl Callable {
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
        let (n, [x_size, y_size]) = (range.len(), self.operand_sizes);
        let (mut a, mut b) = (x.plus(range.start * x_size), y.plus(range.start * y_size));
        let mut buffers = [Buffer::uninit(); 3];
        let [for_a, for_b, flags] = buffers.each_mut().map(|buffer| Addr::of(buffer.as_mut_ptr()));
        let result = if self.widening.is_some() { flags } else { out };
        // SAFETY: the caller vouches for the arrays, and each buffer holds a block of any type that is used here.
        unsafe {
            match (self.code, self.conversions[0]) {
                (Code::Identity, Some(conversion)) => return convert(conversion, n, a, out),
                (_, Some(conversion)) => convert(conversion, n, std::mem::replace(&mut a, for_a), for_a),
                (_, None) => {}
            }
            if let Some(conversion) = self.conversions[1] {
                convert(conversion, n, std::mem::replace(&mut b, for_b), for_b);
            } else if self.is_bound {
                b = for_b;
                copy(b, self.state, self.working_size);
                for filled in (0..n.next_power_of_two().ilog2()).map(|doublings| 1 << doublings) {
                    copy(b.plus(filled * self.working_size), b, filled.min(n - filled) * self.working_size);
                }
            } else if y_size == 0 {
                // A user's unary function reads a byte of each b, which every a has.
                b = a;
            }
            self.call(n, a, b, result);
            if let Some(widening) = self.widening {
                convert(widening, n, flags, out);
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
    in_pieces(0..n, TASK_BLOCKS * callable.block, &|_, task| {
        let mut buffer = Buffer::uninit();
        for block in pieces(task, callable.block) {
            let to = if in_place { Addr::of(buffer.as_mut_ptr()) } else { out.at(block.start) };
            // SAFETY: the caller vouches for the arrays, and the buffer holds a block.
            unsafe {
                callable.apply(block.clone(), [x, y], to);
                if in_place {
                    copy(out.at(block.start), to, block.len() * out.size);
                }
            }
        }
    })
}
