//! Products of CSR with several columns at once.
//!
//! The kernel takes row-major operands, and keeps a panel of each row of Y in registers while it goes through that
//! row's entries. A column-major X is repacked a panel at a time, and Y's rows pass through a small tile.

use super::entries::{Pattern, for_each_rows};
use super::for_each_share;
use super::number::{Number, Scaling};
#[cfg(target_arch = "x86_64")]
use crate::base::settings::IsaName;
use crate::base::{Addr, Result};
use crate::cpu::isa;
use crate::cpu::memory::HostBlock;
use crate::cpu::simd::{Simd, portable::Portable};
use crate::cpu::sparse::arrays::Array;
use crate::problem::sparse::Source;
use crate::problem::spblas::{Application, Operator};
use std::mem::MaybeUninit;
use std::ops::Range;
use std::sync::Mutex;

/// The widest panel, and the width of a repacked one.
const PANEL_BYTES: usize = 256;
const PACKED_BYTES: usize = 128;
/// Rows take all their panels this many at a time, so that their entries stay in cache.
const STRIP: i64 = 64;

/// The memory for a repacked panel, which a plan keeps from call to call.
pub type Room = Mutex<Option<HostBlock>>;

/// Row-major operands, from the first column of a panel.
#[derive(Clone, Copy)]
struct Panel<V> {
    x: Array<V>,
    ldx: i64,
    y: Array<V>,
    ldy: i64,
    scaling: Scaling<V>,
}

/// Computes the widest panel that it can of at most so many columns, and returns its width.
type Kernel<V> = unsafe fn(&Operator, Range<i64>, &Panel<V>, usize) -> usize;

/// # Safety
/// The module's contract. The operator's rows are the stored ones.
pub unsafe fn multiply<V: Number>(csr: &Operator, job: &Application, room: Option<&Room>) -> Result<()> {
    let kernel: Kernel<V> = match isa::selected()?.kind() {
        #[cfg(target_arch = "x86_64")]
        IsaName::Avx512 => on_avx512::<V>,
        #[cfg(target_arch = "x86_64")]
        IsaName::Avx2 => widest::<crate::cpu::simd::avx2::Avx2, V, 0, PANEL_BYTES>,
        _ => widest::<Portable, V, 0, PACKED_BYTES>,
    };
    let (x, y, scaling) = (Array::new(job.x.values), Array::new(job.y.values), Scaling::new(job.alpha, job.beta));
    let whole = Panel::<V> { x, ldx: job.x.ld as i64, y, ldy: job.y.ld as i64, scaling };
    let strips = |rows: Range<i64>| {
        (rows.start..rows.end).step_by(STRIP as usize).map(move |row| row..rows.end.min(row + STRIP))
    };
    let weight = |columns: usize| (columns * size_of::<V>()).div_ceil(32);
    // SAFETY: the caller's promise; each task writes its own rows of Y, or of the packed panel.
    unsafe {
        if job.x.row_major {
            return for_each_rows(&csr.stored, weight(job.columns), &|rows| {
                strips(rows).for_each(|strip| across(kernel, csr, strip, whole, job.columns));
            });
        }
        // Calls that share a plan take turns with its room, or bring their own.
        let (mut kept, mut own) = (room.and_then(|room| room.try_lock().ok()), None);
        let packed = match kept.as_deref_mut().unwrap_or(&mut own) {
            Some(block) => block.addr(),
            empty => empty.insert(HostBlock::new(csr.stored.cols.saturating_mul(PACKED_BYTES))?).addr(),
        };
        let (packed, most) = (Array::<V>::new(packed), PACKED_BYTES / size_of::<V>());
        for first in (0..job.columns).step_by(most) {
            let width = most.min(job.columns - first);
            let (columns, pitch) = (first as i64..(first + width) as i64, width.next_power_of_two() as i64);
            for_each_share(csr.stored.cols, csr.stored.cols * width / 2, &|rows| {
                for strip in strips(rows) {
                    for (lane, column) in (0..).zip(columns.clone()) {
                        strip.clone().for_each(|row| packed.set(row * pitch + lane, x.get(column * whole.ldx + row)));
                    }
                }
            })?;
            for_each_rows(&csr.stored, weight(width), &|rows| {
                let mut tile = MaybeUninit::<[[u128; PACKED_BYTES / 16]; STRIP as usize]>::uninit();
                for strip in strips(rows) {
                    let tile = Array::<V>::new(Addr::of(tile.as_mut_ptr())).numbered_from(strip.start * pitch);
                    let panel = Panel { x: packed, ldx: pitch, y: tile, ldy: pitch, scaling: Scaling::NONE };
                    across(kernel, csr, strip.clone(), panel, width);
                    for (lane, column) in (0..).zip(columns.clone()) {
                        let place = |row| y.at(column * whole.ldy + row);
                        strip.clone().for_each(|row| scaling.store(place(row), tile.get(row * pitch + lane)));
                    }
                }
            })?;
        }
    }
    Ok(())
}

unsafe fn across<V: Number>(kernel: Kernel<V>, csr: &Operator, rows: Range<i64>, mut panel: Panel<V>, mut left: usize) {
    while left > 0 {
        // SAFETY: the caller vouches for these rows and columns.
        let width = unsafe { kernel(csr, rows.clone(), &panel, left) };
        [panel.x, panel.y] = [panel.x, panel.y].map(|array| array.numbered_from(-(width as i64)));
        left -= width;
    }
}

#[cfg(target_arch = "x86_64")]
unsafe fn on_avx512<V: Number>(csr: &Operator, rows: Range<i64>, panel: &Panel<V>, left: usize) -> usize {
    use crate::cpu::simd::{avx2::Avx2, avx512::Avx512};
    let kernel: Kernel<V> = if left * size_of::<V>() >= 64 {
        widest::<Avx512, V, 64, PANEL_BYTES>
    } else {
        widest::<Avx2, V, 0, PANEL_BYTES>
    };
    // SAFETY: the caller's promise.
    unsafe { kernel(csr, rows, panel, left) }
}

/// Only the panels of `LEAST` to `MOST` bytes are compiled.
unsafe fn widest<S: Simd, V: Number, const LEAST: usize, const MOST: usize>(
    csr: &Operator,
    rows: Range<i64>,
    panel: &Panel<V>,
    left: usize,
) -> usize {
    const fn compiled(bytes: usize, least: usize, most: usize) -> bool {
        least <= bytes && bytes <= most
    }
    // SAFETY: the caller's promise; the panel is no wider than what is left.
    unsafe {
        if const { compiled(32 * size_of::<V>(), LEAST, MOST) } && left >= 32 {
            sum_panel::<S, V, 32>(csr, rows, panel)
        } else if const { compiled(16 * size_of::<V>(), LEAST, MOST) } && left >= 16 {
            sum_panel::<S, V, 16>(csr, rows, panel)
        } else if const { compiled(8 * size_of::<V>(), LEAST, MOST) } && left >= 8 {
            sum_panel::<S, V, 8>(csr, rows, panel)
        } else if const { compiled(4 * size_of::<V>(), LEAST, MOST) } && left >= 4 {
            sum_panel::<S, V, 4>(csr, rows, panel)
        } else if const { LEAST != 0 } {
            unreachable!("narrow panels go to another instruction set")
        } else if left >= 2 {
            sum_panel::<S, V, 2>(csr, rows, panel)
        } else {
            sum_panel::<S, V, 1>(csr, rows, panel)
        }
    }
}

unsafe fn sum_panel<S: Simd, V: Number, const WIDTH: usize>(
    csr: &Operator,
    rows: Range<i64>,
    panel: &Panel<V>,
) -> usize {
    S::outline(
        #[inline(always)]
        || {
            let (pattern, values) = (Pattern::new(&csr.stored), Array::<V>::new(csr.stored.values));
            let (conjugate, Panel { x, ldx, y, ldy, scaling }) = (csr.form.how.diagonal == Source::Conjugate, *panel);
            for row in rows {
                // SAFETY: the caller vouches for the matrix and the panel, and owns these rows of Y.
                unsafe {
                    let mut sums = [V::ZERO; WIDTH];
                    for position in pattern.row(row) {
                        let value = values.get(position).conjugate_if(conjugate);
                        let line = &*x.at(pattern.column(position) * ldx).cast::<[V; WIDTH]>();
                        for lane in 0..WIDTH {
                            sums[lane] = line[lane].madd(value, sums[lane]);
                        }
                    }
                    let line = &mut *y.at(row * ldy).cast::<[V; WIDTH]>();
                    match scaling.beta {
                        None => (0..WIDTH).for_each(|lane| line[lane] = scaling.alpha * sums[lane]),
                        Some(beta) => {
                            (0..WIDTH).for_each(|lane| line[lane] = scaling.alpha * sums[lane] + beta * line[lane])
                        }
                    }
                }
            }
        },
    );
    WIDTH
}
