//! Copies of a few rows and columns of a matrix, at a cost that follows those rows.
//!
//! The rows and columns that are kept are numbered again, in their order. Entries keep their order too, so a product of
//! such copies sums its terms as that of the whole matrices would.

use crate::cpu::arrays::Integers;
use crate::cpu::check::{Checked, check_csr};
use crate::cpu::entries::{Pattern, for_each_used_row};
use crate::cpu::heap::HeapMatrix;
use crate::problem::{Form, Role, Stored};
use invar_base::Result;
use invar_host::memory::Scratch;
use invar_host::shares::bisect;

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
                for_each_used_row(matrix, 0..matrix.rows as i64, |row| {
                    if !pattern.row(row).is_empty() {
                        insert(row as usize);
                    }
                });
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

/// The matrix with only these columns, and so without the entries of the others.
///
/// # Safety
/// It has one array of offsets, which starts at the base. The subset has its bound.
pub unsafe fn restrict_columns(matrix: &Checked, columns: &Subset) -> Result<HeapMatrix> {
    let from = Pattern::new(matrix);
    // SAFETY: the matrix is checked, and its rows have no gaps. The copy has room for the entries that are kept.
    unsafe {
        let mut kept = Scratch::<i64>::with_capacity(matrix.len)?;
        let words = &*columns.words;
        let is_kept = |column: usize| words[column / 64].members >> (column % 64) & 1 != 0;
        kept.extend((0..matrix.len as i64).filter(|&at| is_kept(from.column(at) as usize)));
        let copy = HeapMatrix::new(Stored { cols: columns.len, len: kept.len(), ..**matrix }, matrix.parts())?;
        for (to, &at) in (0..).zip(kept.iter()) {
            let column = columns.rank(from.column(at) as usize).expect("the entry is in one of the columns");
            copy_entry(matrix, at, &copy, to, column);
        }
        let offsets = Integers::new(copy.starts, copy.offset_type);
        // Each kept entry is the start of the rows up to its own that have no start yet.
        let mut started = 0;
        for (position, &at) in kept.iter().enumerate() {
            let end = bisect(started..matrix.rows, |row| from.row(row as i64).start <= at);
            (started..end).for_each(|row| offsets.set(row as i64, (position + copy.base) as i64));
            started = end;
        }
        (started..=matrix.rows).for_each(|row| offsets.set(row as i64, (copy.len + copy.base) as i64));
        Ok(copy.filled())
    }
}

/// Gives position `to` of the copy this column, and any values that the matrix has at `at`.
///
/// # Safety
/// Each has its position, and they have the same parts, blocks and types.
#[inline(always)]
unsafe fn copy_entry(matrix: &Stored, at: i64, copy: &Stored, to: i64, column: usize) {
    let bytes = if matrix.values.is_null() { 0 } else { matrix.block * matrix.block * matrix.value_type.size() };
    // SAFETY: each has its position, and a block of so many bytes there.
    unsafe {
        Pattern::new(copy).set_column(to, column as i64);
        let block = matrix.values.plus(at as usize * bytes).as_ptr::<u8>();
        block.copy_to_nonoverlapping(copy.values.plus(to as usize * bytes).as_ptr(), bytes);
    }
}

/// The part of a compressed matrix that lies in these rows and columns, where `None` stands for all. The rows that are
/// read are checked, and an error gives the matrix this role.
///
/// # Safety
/// The host can read its one array of offsets, and `len` entries of the other arrays. Each subset has the matrix's bound.
pub unsafe fn restrict(matrix: &Stored, role: Role, rows: &Subset, columns: Option<&Subset>) -> Result<HeapMatrix> {
    let mut kept_rows = Scratch::<usize>::with_capacity(rows.len)?;
    kept_rows.extend(rows.members());
    let from = Pattern::new(matrix);
    // SAFETY: a row's offsets are checked before they lead to its entries. The copy has room for all of those.
    unsafe {
        let mut most = 0usize;
        for positions in kept_rows.iter().map(|&row| from.row(row as i64)) {
            let is_within =
                0 <= positions.start && positions.start <= positions.end && positions.end <= matrix.len as i64;
            if !is_within || !positions.clone().all(|at| (0..matrix.cols as i64).contains(&from.column(at))) {
                return Err(check_csr(&matrix.csr(), role).expect_err("the whole matrix has the fault of its row"));
            }
            most = most.saturating_add(positions.count());
        }
        let cols = columns.map_or(matrix.cols, |columns| columns.len);
        let mut copy = HeapMatrix::new(Stored { rows: kept_rows.len(), cols, len: most, ..*matrix }, matrix.parts())?;
        let offsets = Integers::new(copy.starts, copy.offset_type);
        let mut len = 0;
        offsets.set(0, copy.base as i64);
        for (nth, &row) in (0..).zip(kept_rows.iter()) {
            for at in from.row(row as i64) {
                let column = from.column(at) as usize;
                let Some(column) = columns.map_or(Some(column), |columns| columns.rank(column)) else { continue };
                copy_entry(matrix, at, &copy, len as i64, column);
                len += 1;
            }
            offsets.set(nth + 1, (len + copy.base) as i64);
        }
        copy.stored.len = len;
        Ok(copy.filled())
    }
}
