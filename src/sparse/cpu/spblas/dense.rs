//! The routines whose matrices are mostly dense.

use super::entries::{Pattern, for_each_entry};
use super::number::Scaling;
use super::{Owned, for_each_share, tasks_for, threads_for};
use crate::cpu::arrays::Array;
use crate::problem::spblas::{Application, Grid, Operator, Stored};
use invar_base::{Addr, DataType, Result, try_filled};
use invar_host::number::Element;
use invar_host::pool;

#[inline(always)]
fn element<V: Element>(grid: &Grid, row: i64, column: i64) -> *mut V {
    let (row_stride, column_stride) = grid.strides();
    Array::new(grid.values).at(row * row_stride + column * column_stride)
}

/// The lines of a matrix that have elements, and the elements in each, as they lie in memory.
fn lines(grid: &Grid, rows: usize, cols: usize) -> (usize, usize) {
    let (count, run) = if grid.row_major { (rows, cols) } else { (cols, rows) };
    (if run == 0 { 0 } else { count }, run)
}

/// Writes every element of the operator.
///
/// # Safety
/// The module's contract.
pub unsafe fn to_dense(operator: &Operator, grid: &Grid) -> Result<()> {
    unsafe fn write<V: Element>(operator: &Operator, grid: &Grid) -> Result<()> {
        let (rows, cols) = operator.shape();
        let (count, run) = lines(grid, rows, cols);
        // SAFETY: the caller's promise; each share clears its own rows or columns.
        unsafe {
            for_each_share(count, rows * cols / 8, &|lines| {
                for start in lines.map(|line| line * grid.ld as i64) {
                    Array::new(grid.values).slice_mut(start..start + run as i64).fill(V::ZERO);
                }
            })?;
            for_each_entry(operator, 0..operator.stored.majors() as i64, |row, column, value: V| {
                let place = element::<V>(grid, row, column);
                place.write(if *place == V::ZERO { value } else { *place + value });
            });
        }
        Ok(())
    }
    // SAFETY: the caller's promise.
    unsafe { typed!(operator.stored.value_type, write)(operator, grid) }
}

/// CSR of `like`'s description, with the elements that are not zero.
///
/// # Safety
/// The module's contract.
pub unsafe fn from_dense(like: &Stored, grid: &Grid) -> Result<Owned> {
    unsafe fn read<V: Element>(like: &Stored, grid: &Grid) -> Result<Owned> {
        // Both passes go through the elements as they lie in memory.
        let for_each = |visit: &mut dyn FnMut(usize, i64, V)| {
            let (count, run) = lines(grid, like.rows, like.cols);
            for (line, index) in (0..count as i64).flat_map(|line| (0..run as i64).map(move |index| (line, index))) {
                let (row, column) = if grid.row_major { (line, index) } else { (index, line) };
                // SAFETY: the caller vouches for the grid.
                let value = unsafe { element::<V>(grid, row, column).read() };
                if value != V::ZERO {
                    visit(row as usize, column, value);
                }
            }
        };
        let mut next = try_filled(0, like.rows)?;
        for_each(&mut |row, _, _| next[row] += 1);
        let csr = Owned::with_rows(*like, &mut next, true)?;
        // SAFETY: each row fills exactly its room.
        for_each(&mut |row, column, value| unsafe {
            Pattern::new(&csr.stored).set_column(next[row] as i64, column);
            Array::new(csr.stored.values).set(next[row] as i64, value);
            next[row] += 1;
        });
        Ok(csr)
    }
    // SAFETY: the caller's promise.
    unsafe { typed!(like.value_type, read)(like, grid) }
}

/// Writes the sum of conj(x) y to `result`. The order of the sum depends only on `len`.
///
/// # Safety
/// The module's contract.
pub unsafe fn dot(dtype: DataType, len: usize, [x, y, result]: [Addr; 3]) -> Result<()> {
    unsafe fn sum<V: Element>(len: usize, [x, y, result]: [Addr; 3]) -> Result<()> {
        const PIECE: usize = 1 << 12;
        const LANES: usize = 8;
        let mut sums = try_filled(V::ZERO, len.div_ceil(PIECE))?;
        let slots = Array::<V>::new(Addr::of(sums.as_mut_ptr()));
        // SAFETY: the caller vouches for the vectors, and each piece has its own slot.
        unsafe {
            for_each_share(sums.len(), len / 2, &|pieces| {
                for piece in pieces {
                    let range = piece * PIECE as i64..((piece + 1) * PIECE as i64).min(len as i64);
                    let [x, y] = [x, y].map(|vector| Array::<V>::new(vector).slice(range.clone()));
                    let ((x, x_rest), (y, y_rest)) = (x.as_chunks::<LANES>(), y.as_chunks::<LANES>());
                    let lanes = x.iter().zip(y).fold([V::ZERO; LANES], |lanes, (x, y)| {
                        std::array::from_fn(|lane| lanes[lane] + x[lane].conjugate() * y[lane])
                    });
                    let rest = x_rest.iter().zip(y_rest).map(|(x, &y)| x.conjugate() * y);
                    slots.set(piece, lanes.into_iter().chain(rest).fold(V::ZERO, V::add));
                }
            })?;
            result.as_ptr::<V>().write(sums.into_iter().fold(V::ZERO, V::add));
        }
        Ok(())
    }
    // SAFETY: the caller's promise.
    unsafe { typed!(dtype, sum)(len, [x, y, result]) }
}

/// The upper triangle of Y = alpha A X A^H + beta Y, for CSR and the Hermitian X that an upper triangle stands for.
/// X and Y may differ in layout.
///
/// # Safety
/// The module's contract.
pub unsafe fn sandwich(a: &Stored, job: &Application) -> Result<()> {
    unsafe fn compute<V: Element>(a: &Stored, job: &Application) -> Result<()> {
        let (pattern, values, scaling) =
            (Pattern::new(a), Array::<V>::new(a.values), Scaling::<V>::new(job.alpha, job.beta));
        let (rows, inner) = (a.rows as i64, a.cols as i64);
        let reads = scaling.alpha != V::ZERO;
        let mut whole = try_filled(V::ZERO, if reads { a.cols * a.cols } else { 0 })?;
        let x = Array::<V>::new(Addr::of(whole.as_mut_ptr()));
        let work = a.len.saturating_mul(a.rows + a.cols) + a.rows * a.rows;
        let threads = threads_for(work)?;
        let (tasks, mut rooms) = (tasks_for(work, threads), try_filled(V::ZERO, threads * a.cols)?);
        let rooms = Array::<V>::new(Addr::of(rooms.as_mut_ptr()));
        // SAFETY: the caller's promise. Each task writes its own rows of `whole` and of Y, and each worker has a room.
        unsafe {
            for_each_share(if reads { a.cols } else { 0 }, whole.len(), &|lines| {
                for (i, j) in lines.flat_map(|i| (0..inner).map(move |j| (i, j))) {
                    x.set(i * inner + j, element::<V>(&job.x, i.min(j), i.max(j)).read().conjugate_if(i > j));
                }
            })?;
            let entries = |row| if reads { pattern.row(row) } else { 0..0 };
            pool::for_each(threads, tasks, |worker, task| {
                let ax = rooms.slice_mut(worker as i64 * inner..(worker as i64 + 1) * inner);
                for i in (task as i64..rows).step_by(tasks) {
                    ax.fill(V::ZERO);
                    for (start, value) in entries(i).map(|at| (pattern.column(at) * inner, values.get(at))) {
                        ax.iter_mut().zip(x.slice(start..start + inner)).for_each(|(sum, &x)| *sum = *sum + value * x);
                    }
                    for j in i..rows {
                        let terms = entries(j).map(|at| ax[pattern.column(at) as usize] * values.get(at).conjugate());
                        scaling.store(element(&job.y, i, j), terms.fold(V::ZERO, V::add));
                    }
                }
            });
        }
        Ok(())
    }
    // SAFETY: the caller's promise.
    unsafe { typed!(a.value_type, compute)(a, job) }
}
