//! Operators.

use super::convert::element_type;
use crate::capi::handles::{borrow, give, release, store, struct_size};
use crate::capi::status::{export, invar_status};
use crate::capi::types::invar_data_type;
use invar_algo::{Callbacks, Definition, Operator, Source};
use invar_base::{Addr, Error, Result, non_negative};
use std::ffi::{CStr, c_char, c_void};

/// An operator, predicate or comparison. Built-in ones, such as INVAR_PLUS, are constants of invar/algorithms.h. The
/// caller destroys any other, as soon as the calls that were given it have returned. Any number may use it at once.
pub struct invar_op(Operator);

/// A user's function f(a, b), with a state. INVAR_OPERATOR makes one of these from one body. A unary function has a b
/// of one byte, which it ignores; a predicate or comparison has a result of one byte, which is 0 or 1.
///
/// The callbacks are for the CPU. Several threads call them at once, on arrays that are aligned for their types, and
/// they must return normally. The source is for GPUs: a call with an operator that has none runs on the CPU.
#[repr(C)]
pub struct invar_op_definition {
    /// sizeof(invar_op_definition).
    pub struct_size: usize,
    /// At most 256 bytes each.
    pub result_size: usize,
    pub a_size: usize,
    pub b_size: usize,
    /// At most 128 bytes.
    pub state_size: usize,
    /// out[i] = f(a[i * a_step], b[i * b_step]) for each i below n. Each step is 0 or 1, and `out` may be `a` or `b`.
    /// If it is NULL, the operator is for GPUs alone.
    pub map: Option<
        unsafe extern "C" fn(
            state: *const c_void,
            n: i64,
            a: *const c_void,
            a_step: i64,
            b: *const c_void,
            b_step: i64,
            out: *mut c_void,
        ),
    >,
    /// Optional, and makes a reduction quick. For each r below `runs`, sums[r] is the total, from left to right, of the
    /// n values from x[r * n] on. n is at least 1.
    pub fold:
        Option<unsafe extern "C" fn(state: *const c_void, runs: i64, n: i64, x: *const c_void, sums: *mut c_void)>,
    /// Optional, and makes a scan quick. With s[i] the total from left to right of x[0] to x[i], it sets *total to
    /// s[n - 1] and, unless `out` is NULL, out[i] to f(*carry, s[i]). n is at least 1, and `out` may be `x`.
    pub scan: Option<
        unsafe extern "C" fn(
            state: *const c_void,
            n: i64,
            x: *const c_void,
            carry: *const c_void,
            out: *mut c_void,
            total: *mut c_void,
        ),
    >,
    /// Optional, and makes a comparison quick. Merges a and b into `out`, taking from b only where f(b[j], a[i]).
    /// Unless `out_tags` is NULL, each element's tag moves with it.
    pub merge: Option<
        unsafe extern "C" fn(
            state: *const c_void,
            a_length: i64,
            a: *const c_void,
            b_length: i64,
            b: *const c_void,
            out: *mut c_void,
            a_tags: *const i64,
            b_tags: *const i64,
            out_tags: *mut i64,
        ),
    >,
    /// NULL, or the types and functions that the body needs. Operators of one call may have the same text.
    pub declarations: *const c_char,
    /// The names of the types.
    pub result_type: *const c_char,
    pub a_type: *const c_char,
    pub b_type: *const c_char,
    pub state_type: *const c_char,
    /// Statements that return the result, from `a`, `b` and `state`. If it is NULL, the operator is for the CPU alone.
    pub body: *const c_char,
    /// Optional beside `fold`, and makes a reduction of floating-point numbers or structs quicker. For each r below
    /// `count`, sums[r] is ((x0 f x1) f (x2 f x3)) f ((x4 f x5) f (x6 f x7)) of the 8 values from x[8 r] on.
    pub octets: Option<unsafe extern "C" fn(state: *const c_void, count: i64, x: *const c_void, sums: *mut c_void)>,
    /// Optional beside `scan`, and makes short segments quick, and any scan of floating-point numbers or structs. It
    /// scans, in the manual's order of sums, each of the `count` segments between the offsets, which have 4 or 8 bytes
    /// each. x[0] is the value whose index is the first offset, `init` may be NULL, and no segment is longer than 1,024
    /// runs. With an `output` of 1 the inclusive scan goes to `out`, which may be `x`, and with 2 the exclusive one. Then,
    /// unless `node` is NULL, there is one segment, which is not empty. *node gets the nodes before its last run and that
    /// run's total, summed from right to left. With 0, out[s] is segment s's total, or else `init` or zero bytes.
    /// If `is_exact` is not 0, the operator rounds nothing, and any grouping will do.
    pub segments: Option<
        unsafe extern "C" fn(
            state: *const c_void,
            output: i32,
            is_exact: i32,
            count: i64,
            offsets: *const c_void,
            offset_size: usize,
            x: *const c_void,
            init: *const c_void,
            out: *mut c_void,
            node: *mut c_void,
        ),
    >,
    /// Optional beside `merge`, and makes the set operations quick. It walks along a and b, from the indices at[0] and
    /// at[1], until either ends, and stores the indices back. A step passes a[i] if f(a[i], b[j]), or b[j] if
    /// f(b[j], a[i]), or else both. It appends a[i], b[j] or a[i] to `out` if `keeps` has the bit 1, 2 or 4 for those
    /// three cases. The bit 16 is a hint that most steps are alike. The bit 8, which comes only with that one, turns the
    /// third case into the first. It returns the number appended, and may overwrite one more.
    pub sift: Option<
        unsafe extern "C" fn(
            state: *const c_void,
            keeps: i32,
            a_end: i64,
            a: *const c_void,
            b_end: i64,
            b: *const c_void,
            at: *mut i64,
            out: *mut c_void,
        ) -> i64,
    >,
}

/// No object has an address below this. The handle of a built-in operator is its position among them, plus one.
const FIRST_ADDRESS: usize = 4096;

/// The operator that the argument `name` stands for, or `None` if it is null.
///
/// # Safety
/// `op` is null, built in or live.
#[inline]
pub(super) unsafe fn operator<'a>(name: &'static str, op: *const invar_op) -> Result<Option<&'a Operator>> {
    match op.addr() {
        0 => Ok(None),
        code @ 1..FIRST_ADDRESS => match Operator::builtin(code - 1) {
            None => Err(Error::argument(name, format_args!("is {code}, which is not an operator"))),
            builtin => Ok(builtin),
        },
        // SAFETY: any other handle is live.
        _ => Ok(Some(&unsafe { borrow(name, op) }?.0)),
    }
}

/// A copy of the text `name`.
///
/// # Safety
/// `text` is null, or ends in 0.
unsafe fn copy_text(name: &'static str, text: *const c_char) -> Result<String> {
    if text.is_null() {
        return Err(Error::null(name));
    }
    // SAFETY: it is not null, so it ends in 0.
    let text = unsafe { CStr::from_ptr(text) }.to_string_lossy();
    let mut copy = String::new();
    copy.try_reserve_exact(text.len())?;
    Ok(copy + &text)
}

impl invar_op_definition {
    /// # Safety
    /// The texts are null, or end in 0.
    unsafe fn converted(&self) -> Result<Definition> {
        let &Self { result_size, a_size, b_size, state_size, map, fold, scan, merge, .. } = self;
        let (octets, segments, sift) = (fold.and(self.octets), scan.and(self.segments), merge.and(self.sift));
        let declarations = if self.declarations.is_null() { c"".as_ptr() } else { self.declarations };
        // SAFETY: each text is null, or ends in 0.
        let source = || unsafe {
            Result::<_>::Ok(Source {
                result_type: copy_text("result_type", self.result_type)?,
                state_type: copy_text("state_type", self.state_type)?,
                a_type: copy_text("a_type", self.a_type)?,
                b_type: copy_text("b_type", self.b_type)?,
                declarations: copy_text("declarations", declarations)?,
                body: copy_text("body", self.body)?,
            })
        };
        let source = if self.body.is_null() { None } else { Some(source()?) };
        Ok(Definition {
            result_size,
            a_size,
            b_size,
            state_size,
            callbacks: Callbacks { map, fold, scan, merge, octets, segments, sift },
            source,
        })
    }
}

/// Makes an operator, with copies of the definition and of `state`, which is zeroes if it is NULL. The source is
/// compiled by the first call that needs it, which gives INVAR_ERROR_COMPILE_FAILED and the compiler's log if it is
/// wrong.
#[unsafe(no_mangle)]
pub unsafe extern "C" fn invar_op_create(
    definition: *const invar_op_definition,
    state: *const c_void,
    op: *mut *mut invar_op,
) -> invar_status {
    // SAFETY: the arguments keep the contract of `invar.h`.
    export("invar_op_create", || unsafe {
        // The fields that a shorter definition lacks are null.
        let given = struct_size("definition", definition, std::mem::offset_of!(invar_op_definition, octets))?;
        let mut whole: invar_op_definition = std::mem::zeroed();
        let bytes = (given - given % size_of::<usize>()).min(size_of::<invar_op_definition>());
        (&raw mut whole).cast::<u8>().copy_from_nonoverlapping(definition.cast(), bytes);
        let made = invar_algo::create_operator(whole.converted()?, Addr::of(state))?;
        store("op", op, || Ok(give(invar_op(made))))
    })
}

/// Makes the unary operator f(a) = builtin(a, *value), such as the predicate a < 5. `value_type` must be the type that
/// it works in: that of the elements for a comparison, and otherwise that of the result.
#[unsafe(no_mangle)]
pub unsafe extern "C" fn invar_op_bind(
    builtin: *const invar_op,
    value_type: invar_data_type,
    value: *const c_void,
    op: *mut *mut invar_op,
) -> invar_status {
    // SAFETY: the arguments keep the contract of `invar.h`.
    export("invar_op_bind", || unsafe {
        let value_type = element_type("value_type", value_type)?;
        let made = invar_algo::bind_operator(operator("builtin", builtin)?, value_type, Addr::of(value))?;
        store("op", op, || Ok(give(invar_op(made))))
    })
}

/// NULL and built-in operators are accepted.
#[unsafe(no_mangle)]
pub unsafe extern "C" fn invar_op_destroy(op: *const invar_op) -> invar_status {
    export("invar_op_destroy", || {
        if op.addr() >= FIRST_ADDRESS {
            // SAFETY: it came from `give`, and `invar.h` forbids using it again.
            unsafe { release(op.cast_mut()) };
        }
        Ok(())
    })
}

/// Calls task(context, index) once for each index below `tasks`, on the threads that the CPU's algorithms use, and
/// returns when all have. The tasks must return normally, and must not wait for each other.
#[unsafe(no_mangle)]
pub unsafe extern "C" fn invar_parallel_for(
    tasks: i64,
    task: Option<unsafe extern "C" fn(context: *mut c_void, index: i64)>,
    context: *mut c_void,
) -> invar_status {
    export("invar_parallel_for", || {
        let tasks = non_negative("tasks", tasks)?;
        let task = task.ok_or_else(|| Error::null("task"))?;
        let context = Addr::of(context);
        // SAFETY: `invar.h` lets any thread call the task with this context.
        invar_algo::parallel_for(tasks, &|index| unsafe { task(context.as_ptr(), index as i64) })
    })
}
