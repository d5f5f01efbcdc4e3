//! Each instruction set as data: its kernels for each height of panel. A tile's sums, a column of A and an element
//! of B must fit in the registers.

use super::grid::MAX_BLOCK_ROWS;
use super::pack::{self, FinishKernel, PackKernel};
use super::tile::{TileKernel, kernel};
use crate::cpu::views::few_terms::{self, FewTermsKernel};
use crate::cpu::views::interleaved::InterleavedKernel;
use crate::cpu::views::{Block, interleaved};
use crate::problem::sums::THIN_SIDE;
use invar_base::DataType;
use invar_host::isa::Isa;
use invar_host::number::Element;
use invar_host::simd::register::{Cover, One, Register, Two, Whole, most_bytes};
use invar_host::{by_isa, simd};
use num_complex::{Complex32, Complex64};

/// Rows in the tallest panel of any table: four AVX-512 registers of `f32`.
const MAX_ROWS: usize = 64;

/// The kernels for panels of A and C within some range of heights.
pub struct Height {
    /// The longest column that they cover.
    bytes: usize,
    pub registers: usize,
    /// Bytes in each piece of a column.
    pub piece: usize,
    /// Kernel `j` has `j + 1` columns.
    pub tiles: &'static [TileKernel],
    pub pack: PackKernel,
    /// For thin products of one column, and of several.
    pub thin_column: InterleavedKernel,
    pub thin_columns: InterleavedKernel,
}

pub struct Kernels {
    /// Bytes in an element.
    pub size: usize,
    pub complex: bool,
    pub finish: FinishKernel,
    pub few_terms: FewTermsKernel,
    /// For thin products of one column that is taller than a register.
    pub thin_tall_column: unsafe fn(&Block),
    /// At least 3 registers tall. Then a column of several panels gives each at least two, and no register has to
    /// overlap another panel.
    pub tallest: &'static Height,
    by_rows: [&'static Height; MAX_ROWS],
}

impl Kernels {
    pub fn of(isa: Isa, dtype: DataType) -> &'static Self {
        match dtype {
            DataType::F32 => Self::typed::<f32>(isa),
            DataType::F64 => Self::typed::<f64>(isa),
            DataType::C32 => Self::typed::<Complex32>(isa),
            DataType::C64 => Self::typed::<Complex64>(isa),
        }
    }

    fn typed<E: Element>(isa: Isa) -> &'static Self {
        by_isa!(isa, {
            avx512: const { &avx512::<E>() },
            avx2: const { &avx2::<E>() },
            neon: const { &neon::<E>() },
            portable: const { &portable::<E>() },
        })
    }

    /// The base-2 logarithm of the elements in a whole register.
    #[inline]
    pub fn lanes_log(&self) -> u32 {
        self.tallest.piece.trailing_zeros() - self.size.trailing_zeros()
    }

    /// Rows in the tallest panel.
    #[inline]
    pub fn panel_rows(&self) -> usize {
        self.tallest.registers << self.lanes_log()
    }

    /// The step between a packed panel's columns of `bytes` bytes, which keeps registers from crossing cache lines.
    #[inline]
    pub fn panel_step(&self, bytes: usize) -> usize {
        let register = self.tallest.piece;
        if bytes < register { bytes.next_power_of_two() } else { (bytes + register - 1) & !(register - 1) }
    }

    /// For a panel no taller than the tallest.
    #[inline]
    pub fn height(&self, rows: usize) -> &'static Height {
        self.by_rows[rows - 1]
    }

    /// The kernel that copies or transposes blocks of this many rows.
    #[inline]
    pub fn packer(&self, rows: usize) -> PackKernel {
        self.height(rows.min(self.panel_rows())).pack
    }

    /// `heights` ascend. Those that no column of `E` can need are left out, and so are never compiled.
    const fn new<E: Element, R: Register>(heights: &[&'static Height]) -> Self {
        let tallest = heights[heights.len() - 1];
        assert!(tallest.registers >= 3 && MAX_BLOCK_ROWS.is_multiple_of(tallest.bytes / size_of::<E>()));
        let mut by_rows = [tallest; MAX_ROWS];
        let (mut rows, mut index) = (1, 0);
        while rows * size_of::<E>() <= tallest.bytes {
            while heights[index].bytes < rows * size_of::<E>() {
                index += 1;
            }
            by_rows[rows - 1] = heights[index];
            rows += 1;
        }
        Self {
            size: size_of::<E>(),
            complex: E::COMPLEX,
            finish: pack::finish::<E, R::Simd>,
            few_terms: few_terms::kernel::<E, R>,
            thin_tall_column: interleaved::tall_column::<E, R>,
            tallest,
            by_rows,
        }
    }
}

/// The kernels for one height, up to `WIDEST` columns. The wider ones are never compiled.
const fn height<E: Element, C: Cover, const MV: usize, const WIDEST: usize>() -> &'static Height {
    const {
        &Height {
            bytes: most_bytes::<C>(MV),
            registers: MV,
            piece: C::PIECE,
            tiles: const { &tiles::<E, C, MV, WIDEST>() },
            pack: pack::kernel::<E, C>,
            thin_column: interleaved::kernel::<E, C, 1>,
            thin_columns: interleaved::kernel::<E, C, THIN_SIDE>,
        }
    }
}

const fn tiles<E: Element, C: Cover, const MV: usize, const WIDEST: usize>() -> [TileKernel; WIDEST] {
    let all: [TileKernel; 16] = [
        kernel::<E, C, MV, 1>,
        kernel::<E, C, MV, 2>,
        kernel::<E, C, MV, 3>,
        kernel::<E, C, MV, 4>,
        kernel::<E, C, MV, 5>,
        kernel::<E, C, MV, 6>,
        kernel::<E, C, MV, 7>,
        kernel::<E, C, MV, 8>,
        kernel::<E, C, MV, 9>,
        kernel::<E, C, MV, 10>,
        kernel::<E, C, MV, 11>,
        kernel::<E, C, MV, 12>,
        kernel::<E, C, MV, 13>,
        kernel::<E, C, MV, 14>,
        kernel::<E, C, MV, 15>,
        kernel::<E, C, MV, 16>,
    ];
    *all.first_chunk().unwrap()
}

#[cfg(target_arch = "x86_64")]
const fn avx2<E: Element>() -> Kernels {
    use simd::avx2::Ymm;
    Kernels::new::<E, Ymm>(&[
        height::<E, One<Ymm, 4>, 1, 8>(),
        height::<E, One<Ymm, 8>, 1, 8>(),
        height::<E, Two<Ymm, 8>, 1, 8>(),
        height::<E, One<Ymm, 16>, 1, 8>(),
        height::<E, Two<Ymm, 16>, 1, 8>(),
        height::<E, Whole<Ymm>, 1, 8>(),
        height::<E, Whole<Ymm>, 2, 6>(),
        height::<E, Whole<Ymm>, 3, 4>(),
        // A complex tile of this shape would need one more register.
        if E::COMPLEX { height::<E, Whole<Ymm>, 3, 4>() } else { height::<E, Whole<Ymm>, 4, 3>() },
    ])
}

#[cfg(target_arch = "x86_64")]
const fn avx512<E: Element>() -> Kernels {
    use simd::avx2::Ymm;
    use simd::avx512::Zmm;
    Kernels::new::<E, Zmm>(&[
        height::<E, One<Ymm, 4>, 1, 8>(),
        height::<E, One<Ymm, 8>, 1, 8>(),
        height::<E, Two<Ymm, 8>, 1, 8>(),
        height::<E, One<Ymm, 16>, 1, 8>(),
        height::<E, Two<Ymm, 16>, 1, 8>(),
        height::<E, Whole<Ymm>, 1, 8>(),
        if E::COMPLEX { height::<E, Two<Zmm, 32>, 1, 8>() } else { height::<E, Two<Zmm, 32>, 1, 16>() },
        if E::COMPLEX { height::<E, Whole<Zmm>, 1, 8>() } else { height::<E, Whole<Zmm>, 1, 16>() },
        height::<E, Whole<Zmm>, 2, 8>(),
        height::<E, Whole<Zmm>, 3, 8>(),
        height::<E, Whole<Zmm>, 4, 6>(),
    ])
}

#[cfg(target_arch = "aarch64")]
const fn neon<E: Element>() -> Kernels {
    use simd::neon::Quad;
    Kernels::new::<E, Quad>(&[
        height::<E, One<Quad, 4>, 1, 4>(),
        height::<E, One<Quad, 8>, 1, 4>(),
        height::<E, Two<Quad, 8>, 1, 4>(),
        height::<E, Whole<Quad>, 1, 8>(),
        height::<E, Whole<Quad>, 2, 8>(),
        height::<E, Whole<Quad>, 3, 6>(),
        height::<E, Whole<Quad>, 4, 4>(),
    ])
}

const fn portable<E: Element>() -> Kernels {
    use simd::portable::Plain;
    Kernels::new::<E, Plain>(&[
        height::<E, One<Plain, 4>, 1, 2>(),
        height::<E, One<Plain, 8>, 1, 2>(),
        height::<E, Two<Plain, 8>, 1, 2>(),
        height::<E, Whole<Plain>, 1, 2>(),
        height::<E, Whole<Plain>, 2, 2>(),
        height::<E, Whole<Plain>, 3, 2>(),
    ])
}
