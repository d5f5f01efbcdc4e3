//! Copies of a few rows and columns of a matrix, at a cost that follows those rows.
//!
//! The rows and columns that are kept are numbered again, in their order. Entries keep their order too, so a product of
//! such copies sums its terms as that of the whole matrices would.

use crate::cpu::arrays::Integers;
use crate::cpu::check::{Checked, check_csr};
use crate::cpu::entries::Pattern;
use crate::cpu::heap::HeapMatrix;
use crate::problem::{Form, Role, Stored};
use invar_base::Result;
use invar_host::memory::Scratch;

/// Sixty-four indices.
#[derive(Clone, Copy)]
struct Word {
    members: u64,
    /// The members of all the words before it.
    earlier: usize,
}

/// Some of the indices below a bound.
pub struct Subset {
    words: Scratch<Word>,
    len: usize,
}

impl Subset {
    /// The columns in which a matrix has entries or blocks, under a whole form.
    ///
    /// # Safety
    /// It has one array of offsets, which starts at the base.
    pub unsafe fn of_columns(matrix: &Checked, form: Form) -> Result<Self> {
        let is_transposed = form.how.direct.is_none();
        let bound = if is_transposed { matrix.rows } else { matrix.cols };
        let mut words = Scratch::filled(Word { members: 0, earlier: 0 }, bound.div_ceil(64))?;
        let all = &mut *words;
        let mut insert = |index: usize| all[index / 64].members |= 1 << (index % 64);
        let pattern = Pattern::new(matrix);
        // SAFETY: the matrix is checked, and its rows have no gaps.
        unsafe {
            if is_transposed {
                (0..matrix.rows).filter(|&row| !pattern.row(row as i64).is_empty()).for_each(insert);
            } else {
                (0..matrix.len as i64).for_each(|at| insert(pattern.column(at) as usize));
            }
        }
        let mut len = 0;
        for word in words.iter_mut().filter(|word| word.members != 0) {
            word.earlier = len;
            len += word.members.count_ones() as usize;
        }
        Ok(Self { words, len })
    }

    /// The number of members below `index`, if that is one.
    #[inline]
    fn rank(&self, index: usize) -> Option<usize> {
        let Word { members, earlier } = self.words[index / 64];
        let bit = 1 << (index % 64);
        (members & bit != 0).then(|| earlier + (members & (bit - 1)).count_ones() as usize)
    }

    fn members(&self) -> impl Iterator<Item = usize> {
        self.words.iter().enumerate().flat_map(|(nth, word)| {
            let without_lowest = |bits: &u64| Some(bits & (bits - 1)).filter(|&rest| rest != 0);
            let tails = std::iter::successors(Some(word.members).filter(|&bits| bits != 0), without_lowest);
            tails.map(move |bits| 64 * nth + bits.trailing_zeros() as usize)
        })
    }
}

/// The matrix with only these columns, which hold all its entries.
///
/// # Safety
/// As for [`Subset::of_columns`], which gave the columns for the plain form.
pub unsafe fn without_empty_columns(matrix: &Checked, columns: &Subset) -> Result<HeapMatrix> {
    // SAFETY: the copy has the matrix's positions, and each gets a column in range.
    unsafe {
        let copy = HeapMatrix::copy_of(&Stored { cols: columns.len, ..**matrix })?;
        let pattern = Pattern::new(&copy);
        for at in 0..copy.len as i64 {
            let column = columns.rank(pattern.column(at) as usize).expect("the subset has each column");
            pattern.set_column(at, column as i64);
        }
        Ok(copy.filled())
    }
}

/// The part of a compressed matrix that lies in these rows and columns, where `None` stands for all. The rows that are
/// read are checked.
///
/// # Safety
/// The host can read its one array of offsets, and `len` entries of the other arrays. Each subset has the matrix's bound.
pub unsafe fn restrict(matrix: &Stored, rows: &Subset, columns: Option<&Subset>) -> Result<HeapMatrix> {
    let mut kept_rows = Scratch::<usize>::with_capacity(rows.len)?;
    kept_rows.extend(rows.members());
    let from = Pattern::new(matrix);
    let block_bytes = if matrix.values.is_null() { 0 } else { matrix.block * matrix.block * matrix.value_type.size() };
    // SAFETY: a row's offsets are checked before they lead to its entries. The copy has room for all of those.
    unsafe {
        let mut most = 0usize;
        for positions in kept_rows.iter().map(|&row| from.row(row as i64)) {
            let is_within =
                0 <= positions.start && positions.start <= positions.end && positions.end <= matrix.len as i64;
            if !is_within || !positions.clone().all(|at| (0..matrix.cols as i64).contains(&from.column(at))) {
                return Err(check_csr(&matrix.csr(), Role::B).expect_err("the whole matrix has the fault of its row"));
            }
            most = most.saturating_add(positions.count());
        }
        let cols = columns.map_or(matrix.cols, |columns| columns.len);
        let mut copy = HeapMatrix::new(Stored { rows: kept_rows.len(), cols, len: most, ..*matrix }, matrix.parts())?;
        let to = Pattern::new(&copy);
        let offsets = Integers::new(copy.starts, copy.offset_type);
        let mut len = 0;
        offsets.set(0, copy.base as i64);
        for (nth, &row) in (0..).zip(kept_rows.iter()) {
            for at in from.row(row as i64) {
                let column = from.column(at) as usize;
                let Some(column) = columns.map_or(Some(column), |columns| columns.rank(column)) else { continue };
                to.set_column(len as i64, column as i64);
                let block = matrix.values.plus(at as usize * block_bytes).as_ptr::<u8>();
                block.copy_to_nonoverlapping(copy.values.plus(len * block_bytes).as_ptr(), block_bytes);
                len += 1;
            }
            offsets.set(nth + 1, (len + copy.base) as i64);
        }
        copy.stored.len = len;
        Ok(copy.filled())
    }
}
