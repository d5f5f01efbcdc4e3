//! Vector math.

use super::event::invar_event;
use super::handles::{Events, borrow, store, struct_size, submit};
use super::queue::invar_queue;
use super::status::{export, invar_status};
use super::types::{data_type, invar_data_type};
use invar_base::{Addr, Error, Result, Scalar, non_negative};
use invar_vm::problem::{Accuracy, Array, Call, Fixup, Function, Outcome, Pack, Routine, Selection, fault};
use invar_vm::run::Ledger;
use std::ffi::c_void;
use std::ptr::{null, null_mut};
use std::sync::atomic::{AtomicU32, Ordering::Relaxed};

/// A function's code, such as INVAR_VM_EXP. invar/vm.h lists them, with the arguments of each.
pub type invar_vm_function = i32;

/// An accuracy, a treatment of subnormal numbers, or one of each joined with |. What a call's mode leaves out comes
/// from its queue's, which starts as INVAR_VM_HA | INVAR_VM_KEEP_SUBNORMALS.
pub type invar_vm_mode = u32;
/// High accuracy: an error below 1 ulp.
pub const INVAR_VM_HA: invar_vm_mode = 1;
/// Low accuracy: an error of at most 4 ulp.
pub const INVAR_VM_LA: invar_vm_mode = 2;
/// Enhanced performance: at least half of the bits are right.
pub const INVAR_VM_EP: invar_vm_mode = 3;
pub const INVAR_VM_KEEP_SUBNORMALS: invar_vm_mode = 0x10;
/// Subnormal arguments and results become zeros of the same sign.
pub const INVAR_VM_FLUSH_SUBNORMALS: invar_vm_mode = 0x20;

/// What went wrong with elements: zero, or several of the following joined with |. None of them fails the call.
pub type invar_vm_status = u32;
/// An argument is outside the function's domain.
pub const INVAR_VM_DOMAIN: invar_vm_status = 1;
/// An argument is at a pole.
pub const INVAR_VM_SINGULAR: invar_vm_status = 2;
pub const INVAR_VM_OVERFLOW: invar_vm_status = 4;
pub const INVAR_VM_UNDERFLOW: invar_vm_status = 8;

/// Element i is `data[i * stride]`, whatever the stride's sign. With a stride of 0, one element serves for all.
#[repr(C)]
pub struct invar_vm_input {
    pub data: *const c_void,
    pub stride: i64,
}

/// Element i is `data[i * stride]`. The stride is not 0, unless there is only one element.
#[repr(C)]
pub struct invar_vm_output {
    pub data: *mut c_void,
    pub stride: i64,
}

/// A call's mode and error handler. Zero every field, then set `struct_size` and the others that you need.
#[repr(C)]
pub struct invar_vm_options {
    /// sizeof(invar_vm_options).
    pub struct_size: usize,
    pub mode: invar_vm_mode,
    /// Elements with one of these statuses get `fixup_value` for their result.
    pub fixup_statuses: invar_vm_status,
    /// The real and the imaginary part.
    pub fixup_value: [f64; 2],
    /// If not 0, each part of `fixup_value` takes the sign of that part of the element's first argument.
    pub fixup_copy_sign: i64,
    /// NULL, or a status for each of the n elements, in any kind of memory. Every one is written.
    pub element_statuses: *mut invar_vm_status,
    /// NULL, or one status, in any kind of memory, that those of all elements are joined to with |. At most one of
    /// this and `element_statuses` is given.
    pub call_status: *mut invar_vm_status,
}

/// How invar_vm_pack and invar_vm_unpack read their selector.
pub type invar_vm_selection = i32;
/// It lists the places of the elements, from 0.
pub const INVAR_VM_BY_INDICES: invar_vm_selection = 1;
/// It is not 0 at the places of the elements.
pub const INVAR_VM_BY_MASK: invar_vm_selection = 2;

const _: () = assert!(
    INVAR_VM_DOMAIN == fault::DOMAIN
        && INVAR_VM_SINGULAR == fault::SINGULAR
        && INVAR_VM_OVERFLOW == fault::OVERFLOW
        && INVAR_VM_UNDERFLOW == fault::UNDERFLOW
);

const ACCURACY_FIELD: u32 = 0x0f;
const SUBNORMALS_FIELD: u32 = 0xf0;

/// A queue's mode and status.
pub(super) struct State {
    mode: AtomicU32,
    ledger: Ledger,
}

impl Default for State {
    fn default() -> Self {
        Self { mode: AtomicU32::new(INVAR_VM_HA | INVAR_VM_KEEP_SUBNORMALS), ledger: Ledger::default() }
    }
}

/// `mode`, with what it leaves out taken from `base`.
fn completed(mode: invar_vm_mode, base: invar_vm_mode) -> Result<invar_vm_mode> {
    if mode & ACCURACY_FIELD > INVAR_VM_EP || mode & !ACCURACY_FIELD > INVAR_VM_FLUSH_SUBNORMALS {
        return Err(Error::argument("mode", format_args!("is {mode:#x}, which is not a mode")));
    }
    let field = |bits: u32| if mode & bits == 0 { base & bits } else { mode & bits };
    Ok(field(ACCURACY_FIELD) | field(SUBNORMALS_FIELD))
}

fn routine(function: invar_vm_function, dtype: invar_data_type, mode: invar_vm_mode) -> Result<Routine> {
    let known = usize::try_from(function).ok().and_then(|code| Function::ALL.get(code.checked_sub(1)?));
    let routine = Routine {
        function: *known
            .ok_or_else(|| Error::argument("function", format_args!("is {function}, which is not a function")))?,
        dtype: data_type("type", dtype)?,
        accuracy: match mode & ACCURACY_FIELD {
            INVAR_VM_HA => Accuracy::High,
            INVAR_VM_LA => Accuracy::Low,
            _ => Accuracy::Enhanced,
        },
        flush: mode & SUBNORMALS_FIELD == INVAR_VM_FLUSH_SUBNORMALS,
    };
    routine.check().map(|()| routine)
}

fn set_error_handler(problem: &mut Call, options: &invar_vm_options) -> Result<()> {
    let faults = options.fixup_statuses;
    if faults & !fault::ALL != 0 {
        return Err(Error::argument("fixup_statuses", format_args!("is {faults:#x}, which has unknown bits")));
    }
    let value = Scalar::new(options.fixup_value[0], options.fixup_value[1]);
    problem.fixup = Fixup { faults, value, copy_sign: options.fixup_copy_sign != 0 };
    problem.statuses = match (options.element_statuses.is_null(), options.call_status.is_null()) {
        (false, false) => return Err(Error::argument("call_status", "is given, but so is element_statuses")),
        (false, true) => Array { first: Addr::of(options.element_statuses), stride: 1 },
        (true, _) => Array { first: Addr::of(options.call_status), stride: 0 },
    };
    Ok(())
}

/// Checks that a list is as long as the function wants.
fn check_list<T>(
    names: [&'static str; 2],
    list: *const T,
    count: i64,
    function: Function,
    wanted: usize,
) -> Result<()> {
    if count != wanted as i64 {
        return Err(Error::argument(
            names[1],
            format_args!("is {count}, but {} has {wanted}", function.signature().name),
        ));
    }
    if wanted > 0 && list.is_null() { Err(Error::null(names[0])) } else { Ok(()) }
}

/// Applies a function to `n` elements. `type` is the complex one if either the arguments or the results are complex.
///
/// `inputs`, `outputs` and `options` are in host memory, and `options` may be NULL. `scalars` is an array of the call's
/// type. An output may be the same array as an input, with the same stride, and shares no element with another array
/// otherwise. The bits of a result depend only on the arguments and the mode, except for the payload and sign of a NaN.
#[unsafe(no_mangle)]
pub unsafe extern "C" fn invar_vm_compute(
    queue: *mut invar_queue,
    function: invar_vm_function,
    r#type: invar_data_type,
    n: i64,
    inputs: *const invar_vm_input,
    n_inputs: i64,
    scalars: *const c_void,
    n_scalars: i64,
    outputs: *const invar_vm_output,
    n_outputs: i64,
    options: *const invar_vm_options,
    deps: *const *mut invar_event,
    n_deps: i64,
    event_out: *mut *mut invar_event,
) -> invar_status {
    // SAFETY: the caller vouches for the handles, the lists and the memory.
    unsafe {
        submit("invar_vm_compute", queue, Events { deps, n_deps, event_out }, |call, queue| {
            if !options.is_null() {
                struct_size("options", options, size_of::<invar_vm_options>())?;
            }
            let options = options.as_ref();
            let mode = completed(options.map_or(0, |options| options.mode), queue.vm.mode.load(Relaxed))?;
            let mut problem = Call::new(routine(function, r#type, mode)?, non_negative("n", n)?);
            options.map_or(Ok(()), |options| set_error_handler(&mut problem, options))?;

            let Routine { function, dtype, .. } = problem.routine;
            let signature = function.signature();
            check_list(["inputs", "n_inputs"], inputs, n_inputs, function, signature.inputs.len())?;
            check_list(["scalars", "n_scalars"], scalars, n_scalars, function, signature.scalars.len())?;
            check_list(["outputs", "n_outputs"], outputs, n_outputs, function, signature.outputs.len())?;
            for i in 0..signature.inputs.len() {
                let invar_vm_input { data, stride } = inputs.add(i).read();
                problem.inputs[i] = Array { first: Addr::of(data), stride: stride as isize };
            }
            for i in 0..signature.outputs.len() {
                let invar_vm_output { data, stride } = outputs.add(i).read();
                problem.outputs[i] = Array { first: Addr::of(data), stride: stride as isize };
            }
            if n_scalars > 0 {
                let scalars = call.read_control("scalars", Addr::of(scalars), signature.scalars.len(), dtype.size())?;
                (0..signature.scalars.len()).for_each(|i| problem.scalars[i] = dtype.read(scalars, i));
            }
            problem.check_overlaps()?;
            invar_vm::run::compute(call, &problem, &queue.vm.ledger, None)
        })
    }
}

/// Changes the parts of the queue's mode that `mode` names, for the calls that follow.
#[unsafe(no_mangle)]
pub unsafe extern "C" fn invar_vm_set_mode(queue: *mut invar_queue, mode: invar_vm_mode) -> invar_status {
    export("invar_vm_set_mode", || {
        // SAFETY: the caller vouches for the queue.
        let current = &unsafe { borrow("queue", queue) }?.vm.mode;
        let changed = current.fetch_update(Relaxed, Relaxed, |base| completed(mode, base).ok());
        changed.or_else(|base| completed(mode, base)).map(drop)
    })
}

#[unsafe(no_mangle)]
pub unsafe extern "C" fn invar_vm_get_mode(queue: *const invar_queue, mode: *mut invar_vm_mode) -> invar_status {
    // SAFETY: the caller vouches for both pointers.
    export("invar_vm_get_mode", || unsafe { store("mode", mode, || Ok(borrow("queue", queue)?.vm.mode.load(Relaxed))) })
}

const NO_EVENTS: Events = Events { deps: null(), n_deps: 0, event_out: null_mut() };

/// Waits for the queue's vector math, and gives the statuses of all its elements since the status was last set.
#[unsafe(no_mangle)]
pub unsafe extern "C" fn invar_vm_get_status(queue: *mut invar_queue, status: *mut invar_vm_status) -> invar_status {
    // SAFETY: the caller vouches for both pointers.
    unsafe {
        submit("invar_vm_get_status", queue, NO_EVENTS, |call, queue| {
            store("status", status, || Ok(queue.vm.ledger.read(call, false)?.all))
        })
    }
}

/// Waits for the queue's vector math, and replaces its status; 0 clears it. `previous` may be NULL.
#[unsafe(no_mangle)]
pub unsafe extern "C" fn invar_vm_set_status(
    queue: *mut invar_queue,
    status: invar_vm_status,
    previous: *mut invar_vm_status,
) -> invar_status {
    // SAFETY: the caller vouches for both pointers.
    unsafe {
        submit("invar_vm_set_status", queue, NO_EVENTS, |call, queue| {
            if status & !fault::ALL != 0 {
                return Err(Error::argument("status", format_args!("is {status:#x}, which has unknown bits")));
            }
            let old = queue.vm.ledger.read(call, true)?.all;
            queue.vm.ledger.add(Outcome { all: status, last: 0 });
            if previous.is_null() { Ok(()) } else { store("previous", previous, || Ok(old)) }
        })
    }
}

fn packing(
    dtype: invar_data_type,
    n: i64,
    selection: invar_vm_selection,
    selector: *const c_void,
    size: i64,
    [source, target]: [Addr; 2],
    unpack: bool,
) -> Result<Pack> {
    let selection = match selection {
        INVAR_VM_BY_INDICES => Selection::Indices,
        INVAR_VM_BY_MASK => Selection::Mask,
        _ => {
            return Err(Error::argument("selection", format_args!("is {selection}, which is not a kind of selection")));
        }
    };
    if size != 4 && size != 8 {
        return Err(Error::argument("selector_size", format_args!("is {size}, but must be 4 or 8")));
    }
    let (dtype, n) = (data_type("type", dtype)?, non_negative("n", n)?);
    Ok(Pack {
        dtype,
        unpack,
        selection,
        n,
        selector: Addr::of(selector),
        wide: size == 8,
        signed: false,
        source,
        target,
    })
}

/// Copies chosen elements of `a` to consecutive elements of `y`. The selector is `n` signed integers of
/// `selector_size` bytes each. The call blocks, and runs wherever `a` is. To pack by a stride, use INVAR_VM_COPY.
#[unsafe(no_mangle)]
pub unsafe extern "C" fn invar_vm_pack(
    queue: *mut invar_queue,
    r#type: invar_data_type,
    n: i64,
    a: *const c_void,
    y: *mut c_void,
    selection: invar_vm_selection,
    selector: *const c_void,
    selector_size: i64,
    deps: *const *mut invar_event,
    n_deps: i64,
    event_out: *mut *mut invar_event,
) -> invar_status {
    // SAFETY: the caller vouches for the handles and the memory.
    unsafe {
        submit("invar_vm_pack", queue, Events { deps, n_deps, event_out }, |call, _| {
            invar_vm::run::pack(
                call,
                &packing(r#type, n, selection, selector, selector_size, [Addr::of(a), Addr::of(y)], false)?,
            )
        })
    }
}

/// The reverse of invar_vm_pack: copies consecutive elements of `a` to chosen elements of `y`, and runs wherever `y`
/// is. Of several elements with one index, the last stays.
#[unsafe(no_mangle)]
pub unsafe extern "C" fn invar_vm_unpack(
    queue: *mut invar_queue,
    r#type: invar_data_type,
    n: i64,
    a: *const c_void,
    y: *mut c_void,
    selection: invar_vm_selection,
    selector: *const c_void,
    selector_size: i64,
    deps: *const *mut invar_event,
    n_deps: i64,
    event_out: *mut *mut invar_event,
) -> invar_status {
    // SAFETY: the caller vouches for the handles and the memory.
    unsafe {
        submit("invar_vm_unpack", queue, Events { deps, n_deps, event_out }, |call, _| {
            invar_vm::run::pack(
                call,
                &packing(r#type, n, selection, selector, selector_size, [Addr::of(a), Addr::of(y)], true)?,
            )
        })
    }
}
