//! A dense matrix between a sparse one and its conjugate transpose.

use crate::cpu::arrays::{Array, element};
use crate::cpu::check::Checked;
use crate::cpu::entries::Pattern;
use crate::cpu::shares::{for_each_share, tasks_for, threads_for};
use crate::problem::{Application, Dense, Stored};
use invar_base::Result;
use invar_host::memory::Scratch;
use invar_host::number::Element;
use invar_host::pool;

/// The upper triangle of Y = alpha A X A^H + beta Y, for the Hermitian X that an upper triangle stands for. X and Y may
/// differ in layout.
///
/// # Safety
/// A is CSR with values. The host can read X and write Y, which have its type and the shapes that it gives them.
pub unsafe fn triple_product_to_dense(a: &Checked, job: &Application) -> Result<()> {
    // SAFETY: this is the type of all three.
    unsafe { typed!(a.value_type, compute)(a, job) }
}

unsafe fn compute<V: Element>(a: &Stored, job: &Application) -> Result<()> {
    let pattern = Pattern::new(a);
    let values = Array::<V>::new(a.values);
    let [alpha, beta] = [job.alpha, job.beta].map(V::from_scalar);
    // With an alpha of 0, neither A nor X is read.
    let inner = if alpha == V::ZERO { 0 } else { a.cols };
    // SAFETY: the host can read X.
    let x = unsafe { both_triangles::<V>(&job.x, inner) }?;
    let x = &*x;
    let work = a.len.saturating_mul(a.rows + a.cols) + a.rows * a.rows;
    let threads = threads_for(work)?;
    let tasks = tasks_for(work, threads);
    let mut rooms = Scratch::<V>::filled(V::ZERO, threads * inner)?;
    let rooms = Array::of(rooms.as_mut_ptr());
    // SAFETY: A is valid. Each task writes its own rows of Y, and each worker has its own room for a row of A X.
    pool::for_each(threads, tasks, |worker, task| unsafe {
        let entries = |row| if inner == 0 { 0..0 } else { pattern.row(row) };
        let row_of_ax = rooms.slice_mut((worker * inner) as i64..((worker + 1) * inner) as i64);
        for i in (task as i64..a.rows as i64).step_by(tasks) {
            row_of_ax.fill(V::ZERO);
            for at in entries(i) {
                let value = values.get(at);
                let row_of_x = &x[pattern.column(at) as usize * inner..][..inner];
                row_of_ax.iter_mut().zip(row_of_x).for_each(|(sum, &x)| *sum = *sum + value * x);
            }
            for j in i..a.rows as i64 {
                let terms = entries(j).map(|at| row_of_ax[pattern.column(at) as usize] * values.get(at).conjugate());
                let product = alpha * terms.fold(V::ZERO, V::add);
                let y = element::<V>(&job.y, i, j);
                y.write(if job.reads_y() { product + beta * y.read() } else { product });
            }
        }
    });
    Ok(())
}

/// The whole Hermitian matrix, by rows.
///
/// # Safety
/// The host can read the upper triangle of a square matrix with this side.
unsafe fn both_triangles<V: Element>(upper: &Dense, side: usize) -> Result<Scratch<V>> {
    let len = side.saturating_mul(side);
    let mut whole = Scratch::<V>::with_capacity(len)?;
    let elements = Array::of(whole.as_mut_ptr());
    // SAFETY: each share writes its own rows, and together they write all.
    unsafe {
        for_each_share(side, len, &|rows| {
            for i in rows {
                for j in 0..side as i64 {
                    let stored = element::<V>(upper, i.min(j), i.max(j)).read();
                    elements.set(i * side as i64 + j, stored.conjugate_if(i > j));
                }
            }
        })?;
        whole.set_len(len);
    }
    Ok(whole)
}
