//! Vector math.

use super::event::invar_event;
use super::handles::{Events, borrow, store, struct_size, submit};
use super::queue::invar_queue;
use super::status::{export, invar_status};
use super::types::{data_type, invar_data_type};
use invar_base::{Addr, Error, Result, Scalar, non_negative};
use invar_runtime::Call;
use invar_vm::problem::{
    Accuracy, Array, Computation, Direction, Fixup, Function, Outcome, Packing, Routine, Selection, Selector, fault,
};
use invar_vm::run::Ledger;
use std::ffi::c_void;
use std::ptr::{null, null_mut};
use std::sync::atomic::AtomicU32;
use std::sync::atomic::Ordering::Relaxed;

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
    // Codes count from 1.
    let position = usize::try_from(function).ok().and_then(|code| code.checked_sub(1));
    let Some(&function) = position.and_then(|position| Function::ALL.get(position)) else {
        return Err(Error::argument("function", format_args!("is {function}, which is not a function")));
    };
    let routine = Routine {
        function,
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

/// Refuses a set of statuses that has unknown bits.
fn known_statuses(name: &'static str, statuses: invar_vm_status) -> Result<u32> {
    if statuses & !fault::ALL != 0 {
        return Err(Error::argument(name, format_args!("is {statuses:#x}, which has unknown bits")));
    }
    Ok(statuses)
}

fn set_error_handler(work: &mut Computation, options: &invar_vm_options) -> Result<()> {
    let faults = known_statuses("fixup_statuses", options.fixup_statuses)?;
    let [re, im] = options.fixup_value;
    work.fixup = Fixup { faults, value: Scalar::new(re, im), copy_sign: options.fixup_copy_sign != 0 };
    work.statuses = if options.element_statuses.is_null() {
        Array { first: Addr::of(options.call_status), stride: 0 }
    } else if options.call_status.is_null() {
        Array { first: Addr::of(options.element_statuses), stride: 1 }
    } else {
        return Err(Error::argument("call_status", "is given, but so is element_statuses"));
    };
    Ok(())
}

/// A list that `invar_vm_compute` is given, with the names of its two parameters.
struct List<T> {
    first: *const T,
    name: &'static str,
    count: i64,
    count_name: &'static str,
}

impl<T> List<T> {
    /// Checks that the list has an item for each of a function's `parameters`.
    fn check(&self, function: Function, parameters: &[&str]) -> Result<()> {
        let Self { count, .. } = *self;
        let wanted = parameters.len();
        if count != wanted as i64 {
            let function = function.signature().name;
            return Err(Error::argument(self.count_name, format_args!("is {count}, but {function} has {wanted}")));
        }
        if wanted > 0 && self.first.is_null() { Err(Error::null(self.name)) } else { Ok(()) }
    }
}

/// Fills in the arrays and scalars of `work`.
///
/// # Safety
/// Each list is null or has as many items as its count says. Those of the inputs and outputs are in host memory.
#[inline]
unsafe fn read_lists(
    call: &mut Call,
    work: &mut Computation,
    inputs: List<invar_vm_input>,
    scalars: List<c_void>,
    outputs: List<invar_vm_output>,
) -> Result<()> {
    let Routine { function, dtype, .. } = work.routine;
    let signature = function.signature();
    inputs.check(function, signature.inputs)?;
    scalars.check(function, signature.scalars)?;
    outputs.check(function, signature.outputs)?;
    for i in 0..signature.inputs.len() {
        // SAFETY: the list has been found to have this item.
        let invar_vm_input { data, stride } = unsafe { inputs.first.add(i).read() };
        work.inputs[i] = Array { first: Addr::of(data), stride: stride as isize };
    }
    for i in 0..signature.outputs.len() {
        // SAFETY: the list has been found to have this item.
        let invar_vm_output { data, stride } = unsafe { outputs.first.add(i).read() };
        work.outputs[i] = Array { first: Addr::of(data), stride: stride as isize };
    }
    if !signature.scalars.is_empty() {
        let on_host =
            call.read_control(scalars.name, Addr::of(scalars.first), signature.scalars.len(), dtype.size())?;
        for i in 0..signature.scalars.len() {
            // SAFETY: the host can read a control array, and this one has the item.
            work.scalars[i] = unsafe { dtype.read(on_host, i) };
        }
    }
    Ok(())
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
    let inputs = List { first: inputs, name: "inputs", count: n_inputs, count_name: "n_inputs" };
    let scalars = List { first: scalars, name: "scalars", count: n_scalars, count_name: "n_scalars" };
    let outputs = List { first: outputs, name: "outputs", count: n_outputs, count_name: "n_outputs" };
    // SAFETY: the header requires live handles, lists as long as their counts, and arrays that hold `n` elements. The
    // options are read only once they have been found to be long enough.
    unsafe {
        submit("invar_vm_compute", queue, Events { deps, n_deps, event_out }, |call, queue| {
            if !options.is_null() {
                struct_size("options", options, size_of::<invar_vm_options>())?;
            }
            let options = options.as_ref();
            let mode = completed(options.map_or(0, |options| options.mode), queue.vm.mode.load(Relaxed))?;
            let mut work = Computation::new(routine(function, r#type, mode)?, non_negative("n", n)?);
            if let Some(options) = options {
                set_error_handler(&mut work, options)?;
            }
            read_lists(call, &mut work, inputs, scalars, outputs)?;
            work.check_overlaps()?;
            invar_vm::run::compute(call, &work, &queue.vm.ledger, None)
        })
    }
}

/// Changes the parts of the queue's mode that `mode` names, for the calls that follow.
#[unsafe(no_mangle)]
pub unsafe extern "C" fn invar_vm_set_mode(queue: *mut invar_queue, mode: invar_vm_mode) -> invar_status {
    export("invar_vm_set_mode", || {
        // SAFETY: the header requires a queue that is live or null.
        let current = &unsafe { borrow("queue", queue) }?.vm.mode;
        match current.fetch_update(Relaxed, Relaxed, |base| completed(mode, base).ok()) {
            Ok(_) => Ok(()),
            // The mode is not valid, and this gives the reason.
            Err(base) => completed(mode, base).map(drop),
        }
    })
}

#[unsafe(no_mangle)]
pub unsafe extern "C" fn invar_vm_get_mode(queue: *const invar_queue, mode: *mut invar_vm_mode) -> invar_status {
    // SAFETY: the header requires a live queue and a place for the result. Either may be null.
    export("invar_vm_get_mode", || unsafe { store("mode", mode, || Ok(borrow("queue", queue)?.vm.mode.load(Relaxed))) })
}

const NO_EVENTS: Events = Events { deps: null(), n_deps: 0, event_out: null_mut() };

/// Waits for the queue's vector math, and gives the statuses of all its elements since the status was last set.
#[unsafe(no_mangle)]
pub unsafe extern "C" fn invar_vm_get_status(queue: *mut invar_queue, status: *mut invar_vm_status) -> invar_status {
    // SAFETY: the header requires a live queue and a place for the result. Either may be null.
    unsafe {
        submit("invar_vm_get_status", queue, NO_EVENTS, |call, queue| {
            store("status", status, || {
                queue.vm.ledger.fetch(call)?;
                Ok(queue.vm.ledger.known().all)
            })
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
    // SAFETY: the header requires a live queue and a place for the result. Either may be null.
    unsafe {
        submit("invar_vm_set_status", queue, NO_EVENTS, |call, queue| {
            let faults = known_statuses("status", status)?;
            let ledger = &queue.vm.ledger;
            ledger.fetch(call)?;
            let old = ledger.take_known().all;
            ledger.add(Outcome::of_set(faults));
            if previous.is_null() { Ok(()) } else { store("previous", previous, || Ok(old)) }
        })
    }
}

/// Converts the arguments that `invar_vm_pack` and `invar_vm_unpack` share.
fn packing(
    direction: Direction,
    dtype: invar_data_type,
    n: i64,
    [source, target]: [Addr; 2],
    selection: invar_vm_selection,
    selector: *const c_void,
    selector_size: i64,
) -> Result<Packing> {
    let selection = match selection {
        INVAR_VM_BY_INDICES => Selection::Indices,
        INVAR_VM_BY_MASK => Selection::Mask,
        _ => {
            return Err(Error::argument("selection", format_args!("is {selection}, which is not a kind of selection")));
        }
    };
    let wide = match selector_size {
        4 => false,
        8 => true,
        _ => return Err(Error::argument("selector_size", format_args!("is {selector_size}, but must be 4 or 8"))),
    };
    let dtype = data_type("type", dtype)?;
    let len = non_negative("n", n)?;
    let selector = Selector { selection, first: Addr::of(selector), len, wide, allows_negative: false };
    Ok(Packing { dtype, direction, selector, source, target })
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
    // SAFETY: the header requires live handles, a selector of `n` integers, and arrays that hold what it chooses.
    unsafe {
        submit("invar_vm_pack", queue, Events { deps, n_deps, event_out }, |call, _| {
            let arrays = [Addr::of(a), Addr::of(y)];
            let packing = packing(Direction::Pack, r#type, n, arrays, selection, selector, selector_size)?;
            invar_vm::run::pack(call, &packing)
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
    // SAFETY: the header requires live handles, a selector of `n` integers, and arrays that hold what it chooses.
    unsafe {
        submit("invar_vm_unpack", queue, Events { deps, n_deps, event_out }, |call, _| {
            let arrays = [Addr::of(a), Addr::of(y)];
            let packing = packing(Direction::Unpack, r#type, n, arrays, selection, selector, selector_size)?;
            invar_vm::run::pack(call, &packing)
        })
    }
}
