//! Chooses the kernel for a product that has its launch to itself, by estimating the time that each candidate would take.
//!
//! Times are in nanoseconds, and were fitted to 900 random products on a Hopper GPU. Only their order matters, so the time
//! that all kernels need to move the same bytes is left out.

use super::common::{CACHE_LINE, Sharing, Tile};
use super::tuning::{self, MODEST, TiledTuning, matrix_tiling, tiling};
use super::{direct, tiled};
use crate::problem::{GemmGroup, GemmShape};
use invar_base::{DataType, Transpose};
use invar_runtime::gpu::{Capabilities, SUB_GROUP_SIZE};

/// The launch that joins slices.
const JOIN_TIME: f32 = 4000.0;
/// A product with this many terms keeps the tiling that groups share, if its C fills this much of the tiles, and they fill
/// the device this many times. Those tilings were tuned for such products.
const REGULAR_TERMS: usize = 32;
const REGULAR_FILL: f32 = 0.6;
const REGULAR_WAVES: usize = 2;

pub enum Kernel {
    /// With this tile for each work-item.
    Direct(Tile),
    Tiled(&'static TiledTuning),
}

struct DirectTimes {
    /// What a sub-group takes of a compute unit's time: once, for each term, and for each cache line that a term reads.
    start: f32,
    term: f32,
    line: f32,
    /// How long a work-item waits for a term, whatever else runs.
    wait: f32,
}

struct Direct {
    tile: Tile,
    times: DirectTimes,
}

struct Tiled {
    tuning: TiledTuning,
    /// What a work-group takes of a compute unit's time: once, and for each panel.
    start: f32,
    panel: f32,
    /// How long it waits for a panel, whatever else runs.
    wait: f32,
}

pub struct Candidates {
    direct: &'static [Direct],
    tiled: &'static [Tiled],
}

const fn direct(rows: usize, columns: usize, times: DirectTimes) -> Direct {
    Direct { tile: Tile::new(rows, columns), times }
}

const fn tiled(tuning: TiledTuning, start: f32, panel: f32, wait: f32) -> Tiled {
    Tiled { tuning, start, panel, wait }
}

const SINGLE: Candidates = Candidates {
    direct: &[
        direct(4, 4, DirectTimes { start: 124.0, term: 14.3, wait: 127.0, line: 0.0513 }),
        direct(1, 4, DirectTimes { start: 37.4, term: 5.14, wait: 130.0, line: 0.0607 }),
        direct(1, 1, DirectTimes { start: 21.1, term: 2.45, wait: 101.0, line: 0.0478 }),
        direct(4, 1, DirectTimes { start: 33.0, term: 6.03, wait: 144.0, line: 0.0668 }),
    ],
    tiled: &[
        tiled(tuning::SINGLE[0], 202.0, 146.0, 466.0),
        tiled(tuning::SINGLE[1], 466.0, 297.0, 551.0),
        tiled(tuning::SINGLE[2], 583.0, 828.0, 849.0),
        tiled(tiling(16, 16, 32, Tile::new(1, 1)).staged(3, 16), 78.5, 118.0, 442.0),
        tiled(tiling(64, 16, 16, Tile::new(2, 1)).staged(3, 12), 154.0, 172.0, 382.0),
        tiled(tiling(8, 32, 32, Tile::new(1, 2)).staged(3, 12), 149.0, 133.0, 418.0),
        tiled(tiling(64, 8, 32, Tile::new(2, 1)).staged(3, 8), 158.0, 234.0, 510.0),
    ],
};

const DOUBLE: Candidates = Candidates {
    direct: &[
        direct(1, 4, DirectTimes { start: 30.7, term: 11.3, wait: 184.0, line: 0.163 }),
        direct(1, 1, DirectTimes { start: 21.3, term: 1.98, wait: 66.0, line: 0.173 }),
    ],
    tiled: &[
        tiled(tuning::DOUBLE[0], 438.0, 247.0, 421.0),
        tiled(tuning::DOUBLE[1], 694.0, 323.0, 402.0),
        tiled(matrix_tiling(16, 16, 32, Tile::new(1, 1)).staged(2, 12), 81.0, 143.0, 154.0),
        tiled(matrix_tiling(8, 32, 32, Tile::new(1, 2)).staged(2, 10), 128.0, 151.0, 166.0),
        tiled(matrix_tiling(64, 16, 16, Tile::new(4, 1)).staged(3, 6), 339.0, 145.0, 195.0),
    ],
};

const SINGLE_COMPLEX: Candidates = Candidates {
    direct: &[
        direct(1, 4, DirectTimes { start: 42.7, term: 7.02, wait: 124.0, line: 0.272 }),
        direct(1, 1, DirectTimes { start: 23.0, term: 3.34, wait: 117.0, line: 0.221 }),
    ],
    tiled: &[
        tiled(MODEST, 307.0, 229.0, 385.0),
        tiled(tiling(16, 16, 16, Tile::new(1, 1)).staged(3, 14), 109.0, 132.0, 427.0),
        tiled(tiling(8, 32, 16, Tile::new(1, 2)).staged(3, 12), 153.0, 162.0, 365.0),
        tiled(tiling(32, 8, 16, Tile::new(2, 1)).staged(3, 12), 161.0, 152.0, 398.0),
        tiled(tiling(8, 8, 16, Tile::new(1, 1)).staged(4, 20), 65.5, 55.8, 258.0),
        tiled(tiling(64, 4, 16, Tile::new(4, 1)).staged(3, 6), 285.0, 178.0, 463.0),
    ],
};

const DOUBLE_COMPLEX: Candidates = Candidates {
    direct: &[
        direct(2, 2, DirectTimes { start: 51.6, term: 23.1, wait: 167.0, line: 0.301 }),
        direct(1, 1, DirectTimes { start: 24.2, term: 6.91, wait: 134.0, line: 0.357 }),
    ],
    tiled: &[
        tiled(tuning::DOUBLE_COMPLEX[0], 382.0, 168.0, 407.0),
        tiled(tuning::DOUBLE_COMPLEX[1], 587.0, 179.0, 329.0),
        tiled(matrix_tiling(16, 32, 16, Tile::new(2, 2)).staged(3, 5), 370.0, 194.0, 237.0),
        tiled(matrix_tiling(32, 16, 8, Tile::new(2, 1)).staged(3, 8), 273.0, 102.0, 236.0),
        tiled(tiling(8, 4, 16, Tile::new(1, 1)).staged(3, 20), 54.0, 64.3, 214.0),
        tiled(matrix_tiling(4, 32, 16, Tile::new(1, 2)).staged(2, 10), 148.0, 118.0, 293.0),
    ],
};

/// The others would not fit in 32 KiB of local memory with the largest elements.
const MODEST_DOUBLE_COMPLEX: Candidates = Candidates { tiled: SINGLE_COMPLEX.tiled.split_at(2).0, ..SINGLE_COMPLEX };

impl Direct {
    fn time(&self, dtype: DataType, group: &GemmGroup, compute_units: usize) -> f32 {
        let GemmShape { transa, transb, m, n, k, lda, ldb, .. } = group.shape;
        let (down, across) = (m.div_ceil(self.tile.rows), n.div_ceil(self.tile.columns));
        // A sub-group's lanes have these rows and columns, in each of these entries.
        let rows = down.min(SUB_GROUP_SIZE);
        let columns = across.min(SUB_GROUP_SIZE.div_ceil(rows));
        let entries = SUB_GROUP_SIZE.div_ceil(down * across);
        let scattered = |lines: usize, ld: usize| lines.min((lines * ld * dtype.size()).div_ceil(CACHE_LINE));
        let lines_of_a = if transa == Transpose::None { 1 } else { scattered(rows, lda) };
        let lines_of_b = if transb == Transpose::None { scattered(columns, ldb) } else { 1 };
        let lines = entries * (self.tile.rows * lines_of_a + self.tile.columns * lines_of_b);

        let DirectTimes { start, term, line, wait } = self.times;
        let sub_groups = (down * across * group.count) as f32 / (SUB_GROUP_SIZE * compute_units) as f32;
        sub_groups * (start + k as f32 * (term + lines as f32 * line)) + k as f32 * wait
    }
}

impl Tiled {
    fn time(&self, dtype: DataType, group: &GemmGroup, compute_units: usize) -> f32 {
        let shape = &group.shape;
        let tiles = self.tuning.tile.covering(shape.m, shape.n).saturating_mul(group.count);
        let slice_terms = tiled::slice_terms(dtype, shape, &self.tuning, tiles, compute_units, Sharing::OneBatch);
        let slices = slice_terms.map_or(1, |terms| shape.k.div_ceil(terms));
        let panels = |terms: usize| terms.div_ceil(self.tuning.panel_terms) as f32;
        let tile_time = slices as f32 * self.start + panels(shape.k) * self.panel;
        let waiting = panels(slice_terms.unwrap_or(shape.k).min(shape.k)) * self.wait;
        tiles as f32 / compute_units as f32 * tile_time + waiting + slice_terms.map_or(0.0, |_| JOIN_TIME)
    }
}

impl Candidates {
    pub fn of(dtype: DataType, capabilities: &Capabilities) -> &'static Self {
        match dtype {
            DataType::F32 if capabilities.local_memory_bytes >= tuning::SINGLE_LOCAL_BYTES => &SINGLE,
            DataType::F64 if capabilities.matrix_f64 => &DOUBLE,
            DataType::C64 if capabilities.matrix_f64 => &DOUBLE_COMPLEX,
            DataType::F32 | DataType::F64 | DataType::C32 => &SINGLE_COMPLEX,
            DataType::C64 => &MODEST_DOUBLE_COMPLEX,
        }
    }

    /// For a group that is neither thin nor a triangle.
    pub fn quickest(&'static self, dtype: DataType, group: &GemmGroup, compute_units: usize) -> Kernel {
        let usable_direct = if direct::takes(group) { self.direct } else { &[] };
        let direct = usable_direct.iter().map(|one| (one.time(dtype, group, compute_units), Kernel::Direct(one.tile)));
        let tiled = self.tiled.iter().map(|one| (one.time(dtype, group, compute_units), Kernel::Tiled(&one.tuning)));
        let (_, kernel) = direct.chain(tiled).min_by(|(x, _), (y, _)| x.total_cmp(y)).expect("there are tilings");
        kernel
    }

    #[cfg(test)]
    pub fn all(&'static self) -> impl Iterator<Item = Kernel> {
        let tiled = self.tiled.iter().map(|one| Kernel::Tiled(&one.tuning));
        self.direct.iter().map(|one| Kernel::Direct(one.tile)).chain(tiled)
    }
}

/// Whether a group should keep `shared`, which is the best for it of the tilings that groups share.
pub fn is_regular(group: &GemmGroup, shared: &TiledTuning, compute_units: usize) -> bool {
    let GemmShape { m, n, k, .. } = group.shape;
    let tiles = shared.tile.covering(m, n);
    let fills_tiles = m as f32 * n as f32 >= REGULAR_FILL * tiles as f32 * shared.tile.elements() as f32;
    let fills_device = tiles.saturating_mul(group.count) >= REGULAR_WAVES * compute_units * shared.resident;
    k >= REGULAR_TERMS && fills_tiles && fills_device
}
