//! The launch plan of `product.cl`.

use super::batch::{Batch, Variant};
use crate::problem::order::{LINE_BYTES, PANEL_COLUMNS, STRETCH_ROWS};
use crate::problem::{Goal, Task};
use invar_base::{Addr, DataType, Result};
use invar_batch::Types;
use invar_batch::launch::Batches;
use invar_runtime::gpu::Channel;
use std::ops::Range;

const GROUP_SIZE: usize = 128;
/// The work-groups that should fit on a compute unit, which bounds their registers.
const RESIDENT: usize = 8;
/// Each output waits for its own sums, so small work-groups spread them over more compute units.
const OUTPUTS_GROUP_SIZE: usize = 64;
/// The bytes of each of a tile's columns.
const TILE_BYTES: usize = 256;

/// How an entry is cut, and what that takes.
struct Cut {
    along_rows: bool,
    down_columns: bool,
    panels: usize,
    /// The most rows and stretches that a panel touches.
    reach: usize,
    stretches: usize,
}

impl Cut {
    fn of(task: &Task) -> Self {
        let Goal::Multiply { along_rows, down_columns, .. } = task.goal else {
            unreachable!("only products come here")
        };
        let band = &task.band;
        let reach = band.rows.min(PANEL_COLUMNS.saturating_add(band.diagonal_count()));
        let stretches = band.rows.div_ceil(STRETCH_ROWS).min(reach.div_ceil(STRETCH_ROWS) + 1);
        let panels = if along_rows || down_columns { band.columns.div_ceil(PANEL_COLUMNS) } else { 0 };
        Self { along_rows, down_columns, panels, reach: if along_rows { reach } else { 0 }, stretches }
    }

    fn scratch_elements(&self, task: &Task) -> usize {
        self.panels * self.reach + if self.down_columns { self.stretches * task.band.columns } else { 0 }
    }
}

/// For one entry.
pub fn scratch_bytes(task: &Task, size: usize) -> usize {
    Cut::of(task).scratch_elements(task) * size
}

pub fn variant(dtype: DataType, along_rows: bool, down_columns: bool) -> Variant {
    let detail = [["scale", "t"], ["n", "both"]][usize::from(along_rows)][usize::from(down_columns)];
    let mut variant =
        Variant::new("band_sums", include_str!("../../../../kernels/blas/tasks/product.cl"), dtype, detail, GROUP_SIZE);
    let defines = &mut variant.defines;
    defines.set("ALONG_ROWS", along_rows);
    defines.set("DOWN_COLUMNS", down_columns);
    defines.set("RESIDENT", RESIDENT);
    defines.set("OUTPUTS_GROUP_SIZE", OUTPUTS_GROUP_SIZE);
    defines.set("TILE_BYTES", TILE_BYTES);
    defines.set("LINE_BYTES", LINE_BYTES);
    defines.set("PANEL_COLUMNS", PANEL_COLUMNS);
    defines.set("STRETCH_ROWS", STRETCH_ROWS);
    variant
}

/// The `room` is scratch for at least one entry.
pub unsafe fn launch(channel: &mut Channel, types: Types, task: &Task, room: Range<Addr>) -> Result<()> {
    let cut = Cut::of(task);
    let variant = variant(types.data, cut.along_rows, cut.down_columns);
    let at_once = (room.end.0 - room.start.0).checked_div(scratch_bytes(task, types.data.size())).unwrap_or(task.count);
    for first in (0..task.count).step_by(at_once) {
        let task = task.entries(first..task.count.min(first + at_once), types);
        let mut batch = Batch::new(&task, types);
        batch.parts = cut.panels * cut.stretches;
        batch.scratch = room.start;
        batch.reach = cut.reach;
        batch.stretches = cut.stretches;
        batch.scratch_elements = cut.scratch_elements(&task);
        batch.in_place = matches!(task.goal, Goal::Multiply { in_place: true, .. }).into();
        // SAFETY: the batch is the task's, and the room has the scratch of so many entries.
        unsafe {
            variant.launch(channel, batch, task.count * batch.parts)?;
            if batch.parts != 1 {
                let work_groups = (task.count * task.m).div_ceil(OUTPUTS_GROUP_SIZE);
                variant.build(channel, "band_outputs", OUTPUTS_GROUP_SIZE).launch(
                    channel,
                    &Batches::One(batch),
                    work_groups,
                )?;
            }
        }
    }
    Ok(())
}
