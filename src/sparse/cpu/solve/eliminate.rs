//! Solving with one full block of a block diagonal.
//!
//! This is Gaussian elimination with partial pivoting. A block that happens to be triangular is solved by plain
//! substitution, and rows at either end of the type's range are first scaled towards 1.

use invar_host::number::Element;

/// Replaces `vector` by the solution. `matrix` is row-major, and is overwritten.
pub fn eliminate<V: Element>(matrix: &mut [V], vector: &mut [V]) {
    let side = vector.len();
    let solved = substitute_forwards(matrix, vector);
    let at = |row: usize, column: usize| row * side + column;
    let is_upper = (solved..side).all(|row| matrix[at(row, solved)..at(row, row)].iter().all(|&a| a == V::ZERO));
    if !is_upper {
        for row in solved..side {
            rescale(&mut matrix[at(row, solved)..at(row, side)], &mut vector[row]);
        }
        (solved..side).for_each(|k| clear_column(matrix, vector, k));
    }
    for k in (solved..side).rev() {
        let rest = (k + 1..side).fold(vector[k], |rest, column| rest - matrix[at(k, column)] * vector[column]);
        vector[k] = rest.divide(matrix[at(k, k)]);
    }
}

/// Solves the leading rows that have nothing right of the diagonal, takes their unknowns out of the other rows, and
/// returns how many they are.
fn substitute_forwards<V: Element>(matrix: &[V], vector: &mut [V]) -> usize {
    let side = vector.len();
    for (k, row) in matrix.chunks(side).enumerate() {
        if row[k + 1..].iter().any(|&element| element != V::ZERO) {
            return k;
        }
        vector[k] = vector[k].divide(row[k]);
        for later in k + 1..side {
            vector[later] = vector[later] - matrix[later * side + k] * vector[k];
        }
    }
    side
}

/// Divides an equation by its largest coefficient, if products of its coefficients could overflow or lose digits.
fn rescale<V: Element>(coefficients: &mut [V], right_side: &mut V) {
    let largest = coefficients.iter().copied().max_by(|a, b| a.magnitude().total_cmp(&b.magnitude()));
    if let Some(largest) = largest.filter(|&largest| largest != V::ZERO && !(largest * largest).is_moderate()) {
        coefficients.iter_mut().chain([right_side]).for_each(|number| *number = number.divide(largest));
    }
}

/// Brings the largest element of column `k` to the diagonal, and subtracts its row from those below.
fn clear_column<V: Element>(matrix: &mut [V], vector: &mut [V], k: usize) {
    let side = vector.len();
    let size = |row: usize| matrix[row * side + k].magnitude();
    let pivot = (k..side).fold(k, |best, row| if size(row) > size(best) { row } else { best });
    (k..side).for_each(|column| matrix.swap(k * side + column, pivot * side + column));
    vector.swap(k, pivot);
    for row in k + 1..side {
        let factor = matrix[row * side + k].divide(matrix[k * side + k]);
        for column in k + 1..side {
            matrix[row * side + column] = matrix[row * side + column] - factor * matrix[k * side + column];
        }
        vector[row] = vector[row] - factor * vector[k];
    }
}
