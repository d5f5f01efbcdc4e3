//! Cuts a block of C into panels of rows, and each panel into tiles. All are as equal in size as they can be, since a
//! thin remainder has too few independent sums to keep the multipliers busy.

use super::tables::{Height, Kernels};

/// `total` items in the fewest parts of at most `limit`, as (size, count) of the larger parts and of the smaller ones.
/// There may be no larger ones.
#[inline]
fn even_parts(total: usize, limit: usize) -> [(usize, usize); 2] {
    if total <= limit {
        return [(0, 0), (total, 1)];
    }
    // Blocks are small, and 32-bit division is the quicker.
    let parts = (total as u32).div_ceil(limit as u32);
    let (size, larger) = (total as u32 / parts, total as u32 % parts);
    [(size as usize + 1, larger as usize), (size as usize, (parts - larger) as usize)]
}

/// Panels of one height.
pub struct Band {
    pub panels: usize,
    /// The last panel of all may have fewer.
    pub rows: usize,
    pub height: &'static Height,
    /// The width and count of the tiles in a panel.
    pub tiles: [(usize, usize); 2],
}

/// How a block of C is cut up.
pub struct Tiling {
    pub rows: usize,
    pub columns: usize,
    pub bands: [Band; 2],
}

impl Tiling {
    #[inline]
    pub fn new(kernels: &Kernels, rows: usize, columns: usize) -> Self {
        let lanes_log = kernels.lanes_log();
        let registers = ((rows - 1) >> lanes_log) + 1;
        let band = |(registers, panels): (usize, usize)| {
            if panels == 0 {
                return Band { panels, rows: 0, height: kernels.tallest, tiles: [(0, 0); 2] };
            }
            let rows = rows.min(registers << lanes_log);
            let height = kernels.height(rows);
            Band { panels, rows, height, tiles: even_parts(columns, height.tiles.len()) }
        };
        let [taller, shorter] = even_parts(registers, kernels.tallest.registers);
        Self { rows, columns, bands: [band(taller), band(shorter)] }
    }

    pub fn tiles(&self) -> usize {
        self.bands.iter().map(|band| band.panels * (band.tiles[0].1 + band.tiles[1].1)).sum()
    }

    pub fn is_one_kernel(&self) -> bool {
        let [taller, shorter] = &self.bands;
        taller.panels == 0 && shorter.panels == 1 && shorter.tiles[0].1 == 0
    }
}
