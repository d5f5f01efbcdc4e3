//! The search for the first hit of a test: the use of `find.cl`.

use super::elementwise::GROUP_SIZE;
use super::returned::{Destination, Request, with_result};
use super::variant::{Template, Variant};
use super::{Arguments, Array, fitting, grid};
use crate::problem::{Find, Function, Reply};
use invar_base::{Addr, Result};
use invar_runtime::gpu::Channel;

static FIND: Template =
    Template { name: "find", structs: String::new, files: &[include_str!("../../../kernels/algo/find.cl")] };

/// What a work-item loads at once from each array, and the most elements.
const LOADED_BYTES: usize = 64;
const MOST_ITEMS: usize = 16;
/// The work-groups that run at once on a compute unit.
const RESIDENT: usize = 4;
/// The ticket's low bits count the work-groups.
const TICKET_BITS: usize = 12;

fn items(test: &Function) -> usize {
    fitting(LOADED_BYTES, test.a().size(), MOST_ITEMS)
}

pub fn find_variant(test: Function) -> Variant {
    let mut variant = Variant::new(&FIND);
    variant.define("GROUP_SIZE", GROUP_SIZE);
    variant.define("RESIDENT", if test.a().size() <= 16 { RESIDENT } else { 1 });
    variant.define("ITEMS", items(&test));
    variant.define("BINARY", test.b().is_some());
    variant.define("TICKET_BITS", TICKET_BITS);
    variant.add_type("X", test.a());
    variant.add_function("test", test);
    variant
}

/// Gives the reply for the test of `a` and `b` `to` its destination. A unary test ignores `b`.
pub fn find(channel: &mut Channel, find: &Find, a: Array, b: Array, to: Destination) -> Result<()> {
    let n = a.len();
    let a = a.checked(n, find.test.a().layout());
    let b = if find.test.b().is_some() { b.checked(n, find.test.a().layout()) } else { Addr::NULL };
    let variant = find_variant(find.test);
    let kernel = variant.kernel(channel.gpu(), "find_first");
    let most_groups = (RESIDENT * channel.capabilities().compute_units).clamp(1, (1 << TICKET_BITS) - 1);
    let grid = grid(n.div_ceil(GROUP_SIZE * items(&find.test)).min(most_groups), GROUP_SIZE, 0)?;
    let has_partials = grid.groups > 1;
    let scratch_bytes = if has_partials { grid.groups * size_of::<u64>() } else { 0 };
    let request = Request { scratch_bytes, result_bytes: size_of::<i64>(), is_watchable: true };
    with_result(channel, request, to, |channel, places| {
        let ticket = if has_partials { channel.ticket()? } else { Addr::NULL };
        #[rustfmt::skip]
        let arguments: Arguments = &[
            &a, &b, &n, &u32::from(find.answer), &u32::from(find.reply == Reply::Index), &find.reply_for(Some(0)),
            &find.reply_for(None), &places.scratch, &ticket, &places.result, &places.watched, &variant.constants(None),
        ];
        // SAFETY: the kernel reads the n operands, and writes only the ticket and the places that were requested.
        unsafe { channel.launch(&kernel, grid, arguments) }
    })
}
