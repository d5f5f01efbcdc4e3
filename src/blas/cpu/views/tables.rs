//! Each instruction set as data: its kernels for each number of lanes.

use super::map::{self, MAPS, TriangleKernel};
use super::{Kernel, careful, chains, column_solve, substitute, sums};
use invar_base::DataType;
use invar_host::isa::Isa;
use invar_host::number::Element;
use invar_host::simd::register::{Cover, One, Register, SEGMENT, Whole, most_bytes};
use invar_host::{by_isa, simd};
use num_complex::{Complex32, Complex64};
use std::ops::Range;

/// A kernel, and the most bytes of a line that it covers.
#[derive(Clone, Copy)]
struct Width {
    bytes: usize,
    kernel: Kernel,
}

/// The kernel of each map, for pieces of so many bytes.
struct Maps {
    piece: usize,
    kernels: [Kernel; MAPS],
}

/// Kernels whose lanes each take one line of a block.
pub struct Widths {
    /// For one line, with any steps.
    single: Kernel,
    /// From a segment up, in order. The last has at least two whole registers.
    wide: &'static [Width],
    /// Bytes in each of those.
    register: usize,
}

impl Widths {
    #[inline]
    pub fn most_bytes(&self) -> usize {
        self.wide[self.wide.len() - 1].bytes
    }

    #[inline]
    pub fn widest(&self) -> Kernel {
        self.wide[self.wide.len() - 1].kernel
    }

    /// Cuts `len` lines into nearly equal parts, each with its kernel.
    #[inline]
    pub fn cover(&self, len: usize, size: usize) -> impl Iterator<Item = (Range<usize>, Kernel)> + Clone {
        let mut next = 0;
        std::iter::from_fn(move || {
            let first = next;
            let mut bytes = (len - next) * size;
            if bytes > self.most_bytes() {
                let registers = bytes.div_ceil(self.register);
                bytes = registers / bytes.div_ceil(self.most_bytes()) * self.register;
            }
            let (lines, kernel) = match self.wide.iter().find(|width| bytes <= width.bytes) {
                Some(&Width { kernel, .. }) if bytes >= SEGMENT && bytes > size => {
                    (bytes >> size.trailing_zeros(), kernel)
                }
                _ => (1, self.single),
            };
            next = len.min(first + lines);
            (first < len).then_some((first..next, kernel))
        })
    }
}

pub struct Triangles {
    pub zero: TriangleKernel,
    pub scale: TriangleKernel,
    pub add: TriangleKernel,
}

/// The unknowns that a substitution keeps in registers.
const SHORT_PANEL_ROWS: usize = 4;
const TALL_PANEL_ROWS: usize = 8;

pub struct Kernels {
    /// Each map for each size of piece, from the widest down to one element.
    maps: &'static [Maps],
    pub triangles: Triangles,
    pub(super) accumulate: Kernel,
    pub(super) fill: Kernel,
    pub(super) plain_sums: Widths,
    pub(super) transposed_sums: Widths,
    pub(super) chains: Kernel,
    pub(super) sweep: Kernel,
    /// For one row, for two, for up to four, and for any number.
    dots: [Kernel; 4],
    pub(super) join: sums::JoinKernel,
    pub(super) invert: substitute::InvertKernel,
    pub(super) careful_substitution: Kernel,
    pub(super) column_solve: column_solve::ColumnKernel,
    pub(super) substitutions: Widths,
    /// Those kernels have tall panels if a row of C has more bytes than this.
    short_panel_bytes: usize,
}

impl Kernels {
    pub fn of(isa: Isa, dtype: DataType) -> &'static Self {
        match dtype {
            DataType::F32 => Self::typed::<f32, 4>(isa),
            DataType::F64 => Self::typed::<f64, 8>(isa),
            DataType::C32 => Self::typed::<Complex32, 8>(isa),
            DataType::C64 => Self::typed::<Complex64, 16>(isa),
        }
    }

    /// Here and below, `SIZE` is that of an `E`.
    fn typed<E: Element, const SIZE: usize>(isa: Isa) -> &'static Self {
        // Only the C tests use the x86 kernels. With debug assertions, they would add a minute to the unit tests' build.
        by_isa!(isa, {
            avx512: const { &if cfg!(test) { portable::<E, SIZE>() } else { avx512::<E, SIZE>() } },
            avx2: const { &if cfg!(test) { portable::<E, SIZE>() } else { avx2::<E, SIZE>() } },
            neon: const { &neon::<E, SIZE>() },
            portable: const { &portable::<E, SIZE>() },
        })
    }

    /// For a block of so many rows.
    #[inline]
    pub(super) fn dot(&self, rows: usize) -> Kernel {
        self.dots[rows.min(8).next_power_of_two().ilog2() as usize]
    }

    /// The rows in a panel of every kernel that `substitutions` covers a row of C with, if that has more than [`SEGMENT`]
    /// bytes. Its parts are nearly equal, so none of a wide row's is narrow.
    pub(super) fn panel_rows(&self, row_bytes: usize) -> usize {
        if row_bytes > self.short_panel_bytes { TALL_PANEL_ROWS } else { SHORT_PANEL_ROWS }
    }

    /// For columns that have this many contiguous bytes.
    #[inline]
    pub(super) fn map(&self, bytes: usize, map: usize) -> Kernel {
        self.maps.iter().find(|maps| maps.piece <= bytes).expect("one element fits").kernels[map]
    }
}

const fn maps<E: Element, C: Cover>() -> Maps {
    use map::kernel;
    let kernels = [
        kernel::<E, C, { map::ZERO }>,
        kernel::<E, C, { map::COPY }>,
        kernel::<E, C, { map::SCALE }>,
        kernel::<E, C, { map::ADD }>,
        kernel::<E, C, { map::MULTIPLY }>,
        kernel::<E, C, { map::MULTIPLY_COLUMNS }>,
    ];
    Maps { piece: C::PIECE, kernels }
}

const fn dots<E: Element, R: Register, const MV: usize, const MOST_ROWS: usize>() -> [Kernel; 4] {
    use sums::dot;
    [dot::<E, R, MV, 1>, dot::<E, R, MV, 2>, dot::<E, R, MV, 4>, dot::<E, R, MV, MOST_ROWS>]
}

const fn plain<E: Element, C: Cover, const MV: usize>() -> Width {
    Width { bytes: most_bytes::<C>(MV), kernel: sums::panel::<E, C, MV, false> }
}

const fn transposed<E: Element, C: Cover, const MV: usize>() -> Width {
    Width { bytes: most_bytes::<C>(MV), kernel: sums::panel::<E, C, MV, true> }
}

const fn solver<E: Element, C: Cover, const MV: usize>() -> Width {
    Width { bytes: most_bytes::<C>(MV), kernel: substitute::kernel::<E, C, MV, SHORT_PANEL_ROWS> }
}

/// Twice the rows, where there are registers for them.
#[cfg(target_arch = "x86_64")]
const fn tall_solver<E: Element, C: Cover, const MV: usize>() -> Width {
    Width { bytes: most_bytes::<C>(MV), kernel: substitute::kernel::<E, C, MV, TALL_PANEL_ROWS> }
}

/// The fewest kernels that do everything. The sums of a dot product take `DOT` registers.
const fn fewest<E: Element, const SIZE: usize, R: Register, const DOT: usize>() -> Kernels {
    let single = chains::kernel::<E, R::Simd>;
    let register = R::BYTES;
    Kernels {
        maps: const { &[maps::<E, Whole<R>>(), maps::<E, One<R, SIZE>>()] },
        triangles: Triangles {
            zero: map::triangle::<E, R, { map::ZERO }>,
            scale: map::triangle::<E, R, { map::SCALE }>,
            add: map::triangle::<E, R, { map::ADD }>,
        },
        accumulate: map::accumulate::<E, R::Simd>,
        fill: map::fill::<E>,
        plain_sums: Widths { single, wide: const { &[plain::<E, Whole<R>, 2>()] }, register },
        transposed_sums: Widths { single, wide: const { &[transposed::<E, Whole<R>, 2>()] }, register },
        chains: single,
        sweep: sums::sweep::<E, R>,
        dots: dots::<E, R, DOT, 4>(),
        short_panel_bytes: usize::MAX,
        join: sums::join::<E::Real, R::Simd>,
        invert: substitute::invert::<E, R::Simd>,
        careful_substitution: careful::kernel::<E, R::Simd>,
        column_solve: column_solve::kernel::<E, R, SIZE>,
        substitutions: Widths {
            single: solver::<E, One<R, SIZE>, 1>().kernel,
            wide: const { &[solver::<E, Whole<R>, 2>()] },
            register,
        },
    }
}

const fn portable<E: Element, const SIZE: usize>() -> Kernels {
    fewest::<E, SIZE, simd::portable::Plain, 4>()
}

#[cfg(target_arch = "x86_64")]
const fn avx2<E: Element, const SIZE: usize>() -> Kernels {
    use simd::avx2::Ymm;
    use simd::register::Two;
    type Full = Whole<Ymm>;
    type Halves = Two<Ymm, 16>;
    let mut all = fewest::<E, SIZE, Ymm, 2>();
    all.maps = const { &[maps::<E, Full>(), maps::<E, One<Ymm, 16>>(), maps::<E, One<Ymm, SIZE>>()] };
    all.plain_sums.wide = const {
        &[
            plain::<E, Halves, 1>(),
            plain::<E, Full, 1>(),
            plain::<E, Full, 2>(),
            plain::<E, Full, 3>(),
            plain::<E, Full, 4>(),
        ]
    };
    all.transposed_sums.wide = const {
        &[
            Width { bytes: 32, ..transposed::<E, Halves, 1>() },
            transposed::<E, Full, 2>(),
            transposed::<E, Full, 3>(),
            transposed::<E, Full, 4>(),
        ]
    };
    all.substitutions.single = tall_solver::<E, One<Ymm, SIZE>, 1>().kernel;
    all.substitutions.wide = const { &[solver::<E, Halves, 1>(), solver::<E, Full, 1>(), solver::<E, Full, 2>()] };
    all
}

/// Transposing in registers is no quicker with the wider ones.
#[cfg(target_arch = "x86_64")]
const fn avx512<E: Element, const SIZE: usize>() -> Kernels {
    use simd::avx2::Ymm;
    use simd::avx512::Zmm;
    use simd::register::Two;
    type Full = Whole<Zmm>;
    let mut all = avx2::<E, SIZE>();
    all.maps =
        const { &[maps::<E, Full>(), maps::<E, Whole<Ymm>>(), maps::<E, One<Ymm, 16>>(), maps::<E, One<Ymm, SIZE>>()] };
    all.short_panel_bytes = Zmm::BYTES;
    all.sweep = sums::sweep::<E, Zmm>;
    all.column_solve = column_solve::kernel::<E, Zmm, SIZE>;
    all.dots = if E::COMPLEX { dots::<E, Zmm, 1, 8>() } else { dots::<E, Zmm, 1, 4>() };
    all.plain_sums.register = Zmm::BYTES;
    all.substitutions.register = Zmm::BYTES;
    all.plain_sums.wide = const {
        &[
            plain::<E, Two<Ymm, 16>, 1>(),
            plain::<E, Whole<Ymm>, 1>(),
            plain::<E, Whole<Ymm>, 2>(),
            plain::<E, Full, 2>(),
            plain::<E, Full, 3>(),
            plain::<E, Full, 4>(),
        ]
    };
    all.substitutions.wide = const {
        &[
            solver::<E, Two<Ymm, 16>, 1>(),
            solver::<E, Whole<Ymm>, 1>(),
            solver::<E, Two<Zmm, 32>, 1>(),
            solver::<E, Full, 1>(),
            tall_solver::<E, Full, 2>(),
            tall_solver::<E, Full, 3>(),
        ]
    };
    all
}

#[cfg(target_arch = "aarch64")]
const fn neon<E: Element, const SIZE: usize>() -> Kernels {
    type Full = Whole<simd::neon::Quad>;
    let mut all = fewest::<E, SIZE, simd::neon::Quad, 4>();
    all.plain_sums.wide = const { &[plain::<E, Full, 2>(), plain::<E, Full, 3>(), plain::<E, Full, 4>()] };
    all.transposed_sums.wide =
        const { &[transposed::<E, Full, 2>(), transposed::<E, Full, 3>(), transposed::<E, Full, 4>()] };
    all.substitutions.wide = const { &[solver::<E, Full, 2>(), solver::<E, Full, 3>(), solver::<E, Full, 4>()] };
    all
}
