//! Cuts a block of C into panels of rows, and each panel into tiles. All are as equal in size as they can be, since a
//! thin remainder has too few independent sums to keep the multipliers busy.

use super::tables::{Height, Kernels};

/// Equal parts of a length.
#[derive(Clone, Copy, Default)]
pub struct Parts {
    pub size: usize,
    pub count: usize,
}

/// `total` items in the fewest parts of at most `limit`: the larger parts, if there are any, and then the smaller ones.
#[inline]
fn even_parts(total: usize, limit: usize) -> [Parts; 2] {
    if total <= limit {
        return [Parts::default(), Parts { size: total, count: 1 }];
    }
    // Blocks are small, and 32-bit division is the quicker.
    let count = (total as u32).div_ceil(limit as u32);
    let size = (total as u32 / count) as usize;
    let larger = (total as u32 % count) as usize;
    [Parts { size: size + 1, count: larger }, Parts { size, count: count as usize - larger }]
}

/// Panels of one height.
pub struct Band {
    pub panels: usize,
    /// The last panel of all may have fewer.
    pub rows: usize,
    pub height: &'static Height,
    /// A panel's wider tiles, and its narrower ones.
    pub tiles: [Parts; 2],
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
        let band = |Parts { size: registers, count: panels }| {
            if panels == 0 {
                return Band { panels, rows: 0, height: kernels.tallest, tiles: [Parts::default(); 2] };
            }
            let rows = rows.min(registers << lanes_log);
            let height = kernels.height(rows);
            Band { panels, rows, height, tiles: even_parts(columns, height.tiles.len()) }
        };
        let [taller, shorter] = even_parts(registers, kernels.tallest.registers);
        Self { rows, columns, bands: [band(taller), band(shorter)] }
    }

    pub fn tiles(&self) -> usize {
        self.bands.iter().map(|band| band.panels * band.tiles.iter().map(|tiles| tiles.count).sum::<usize>()).sum()
    }

    pub fn is_one_kernel(&self) -> bool {
        let [taller, shorter] = &self.bands;
        let [wider, _] = shorter.tiles;
        taller.panels == 0 && shorter.panels == 1 && wider.count == 0
    }
}
