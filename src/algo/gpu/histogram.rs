//! Histograms: the use of `histogram.cl`.

use super::elementwise::{INPUT, Rows, VECTOR_BYTES};
use super::variant::{Template, Variant};
use super::{Arguments, Array, ArrayMut, grid};
use crate::problem::{Bins, EvenBins, Layout};
use invar_base::{Addr, Result};
use invar_runtime::gpu::Channel;

static HISTOGRAM: Template = Template {
    name: "histogram",
    structs: EvenBins::declaration,
    files: &[INPUT, include_str!("../../../kernels/algo/histogram.cl")],
};

const GROUP_SIZE: usize = 512;
/// What a work-item loads at once.
const LOADED_BYTES: usize = 64;
/// The work-groups that run at once on a compute unit, if their bins are few.
const RESIDENT: usize = 3;
/// The most keys of one work-group, whose own counts have 32 bits.
const MOST_COUNTED: usize = 1 << 31;
/// The most local memory that the kernel declares besides its bins.
const FIXED_LOCAL_BYTES: usize = 1 << 10;

pub fn histogram_variant<'a>(bins: &Bins<'a>, counts_locally: bool) -> (Variant<'a>, Rows) {
    let key = bins.key();
    let rows = Rows { group_size: GROUP_SIZE, ..Rows::new(key.size(), key.size(), LOADED_BYTES) };
    let mut variant = Variant::new(&HISTOGRAM);
    variant.define("RESIDENT", if key.size() <= 8 { RESIDENT } else { 1 });
    variant.define("COUNTS_LOCALLY", counts_locally);
    variant.define("EVEN", matches!(bins, Bins::Even(..)));
    variant.define("KEY_FLOAT", key.is_real());
    rows.define_inputs(&mut variant, key, None);
    match *bins {
        Bins::Even(..) => variant.label_with_type(key),
        Bins::Between(order) => variant.add_function("less", order),
    }
    (variant, rows)
}

/// Writes the number of keys in each bin. `boundaries` is read unless the bins are even. There may be no keys.
pub fn histogram(channel: &mut Channel, bins: &Bins, keys: Array, boundaries: Array, counts: ArrayMut) -> Result<()> {
    let (n, count) = (keys.len(), counts.len());
    let capabilities = channel.capabilities();
    let keys = keys.checked(n, bins.key().layout());
    let (even, boundaries) = match *bins {
        Bins::Even(_, even) => (even, Addr::NULL),
        Bins::Between(order) => (EvenBins::default(), boundaries.checked(count + 1, order.a().layout())),
    };
    let counts = counts.checked(count, Layout::INDEX);
    // SAFETY: the view holds the counts.
    unsafe { channel.fill(counts, &[0], count * size_of::<u64>()) }?;
    if n == 0 {
        return Ok(());
    }

    let own_bytes = (count * size_of::<u32>()).next_multiple_of(VECTOR_BYTES);
    let fitting_groups = capabilities.local_memory_bytes / (own_bytes + FIXED_LOCAL_BYTES);
    let counts_locally = fitting_groups > 0;
    let (variant, rows) = histogram_variant(bins, counts_locally);
    let resident = capabilities.compute_units * if counts_locally { fitting_groups.min(RESIDENT) } else { RESIDENT };
    let groups = n.div_ceil(rows.tile()).min(resident).max(n.div_ceil(MOST_COUNTED));
    let grid = grid(groups, GROUP_SIZE, if counts_locally { own_bytes } else { VECTOR_BYTES })?;
    let aligned = u32::from(keys.0.is_multiple_of(VECTOR_BYTES));
    let arguments: Arguments =
        &[&keys, &n, &aligned, &even, &boundaries, &(count as u32), &counts, &variant.constants(None)];
    // SAFETY: the views hold the keys, the boundaries and the counts, and the kernel checks each bin that it finds.
    unsafe { channel.launch(&variant.kernel(channel.gpu(), "count_keys"), grid, arguments) }
}
