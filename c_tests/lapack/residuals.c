#include "residuals.h"

#include "harness.h"

#include <math.h>

/* LAPACK's own limit on its ratios. */
enum { THRESHOLD = 30 };
/* A residual looks at about this many of a large matrix's columns. */
enum { SAMPLED_COLUMNS = 12, MOST_MATRICES = 64 };

static number *live[MOST_MATRICES];
static int live_count;

matrix new_matrix(int64_t rows, int64_t columns) {
    CHECK(live_count < MOST_MATRICES);
    return (matrix){rows, columns, live[live_count++] = calloc(rows * columns + 1, sizeof(number))};
}

void release_matrices(void) {
    while (live_count > 0) free(live[--live_count]);
}

#define FOR_EACH(x, i, j) for (int64_t j = 0; j < (x).columns; j++) for (int64_t i = 0; i < (x).rows; i++)

static int64_t lesser(int64_t a, int64_t b) {
    return a < b ? a : b;
}

static matrix op(invar_transpose trans, matrix x) {
    if (trans == INVAR_NO_TRANSPOSE) return x;
    const matrix turned = new_matrix(x.columns, x.rows);
    FOR_EACH(x, i, j) AT(turned, j, i) = trans == INVAR_TRANSPOSE ? AT(x, i, j) : conjl(AT(x, i, j));
    return turned;
}

static matrix adjoint(matrix x) {
    return op(INVAR_CONJUGATE_TRANSPOSE, x);
}

/* Some columns, with the first and the last. */
static matrix sample(matrix x) {
    const matrix taken = new_matrix(x.rows, x.columns <= 3 * SAMPLED_COLUMNS ? x.columns : SAMPLED_COLUMNS);
    FOR_EACH(taken, i, j) AT(taken, i, j) = AT(x, i, j == 0 ? 0 : j * (x.columns - 1) / (taken.columns - 1));
    return taken;
}

/* The first rows of `x`, with zeros where `x` has none. `side` keeps the upper triangle if positive, and the lower if negative. */
static matrix part(matrix x, int64_t rows, int64_t columns, int side) {
    const matrix taken = new_matrix(rows, columns);
    FOR_EACH(taken, i, j) AT(taken, i, j) = i < x.rows && (j - i) * side >= 0 ? AT(x, i, j) : 0;
    return taken;
}

static matrix identity(int64_t rows, int64_t columns) {
    const matrix made = new_matrix(rows, columns);
    FOR_EACH(made, i, j) AT(made, i, j) = i == j;
    return made;
}

static matrix product(matrix x, matrix y) {
    const matrix result = new_matrix(x.rows, y.columns);
    FOR_EACH(y, k, j) for (int64_t i = 0; i < x.rows; i++) AT(result, i, j) += AT(x, i, k) * AT(y, k, j);
    return result;
}

static matrix difference(matrix x, matrix y) {
    const matrix result = new_matrix(x.rows, x.columns);
    FOR_EACH(x, i, j) AT(result, i, j) = AT(x, i, j) - AT(y, i, j);
    return result;
}

static long double size_of(number x) {
    return fabsl(creall(x)) + fabsl(cimagl(x));
}

/* The greatest sum of a column, or a NaN if there is one. */
static long double norm(matrix x) {
    long double greatest = 0;
    for (int64_t j = 0; j < x.columns; j++) {
        long double sum = 0;
        for (int64_t i = 0; i < x.rows; i++) sum += size_of(AT(x, i, j));
        greatest = sum > greatest || isnan(sum) ? sum : greatest;
    }
    return greatest;
}

static void check_ratio(const entry *done, const char *what, matrix residual, long double scale) {
    const long double error = norm(residual);
    if (!(error <= THRESHOLD * scale * done->epsilon)) FAIL("the ratio of %s is %Lg", what, error / scale / done->epsilon);
}

static int64_t info_of(const entry *done) {
    return creall(AT(done->after[INFO], 0, 0));
}

static int64_t first_zero_on_diagonal(matrix x) {
    for (int64_t k = 0; k < lesser(x.rows, x.columns); k++) {
        if (AT(x, k, k) == 0) return k + 1;
    }
    return 0;
}

static void check_unchanged(const entry *done, int operand) {
    CHECK(norm(difference(done->before[operand], done->after[operand])) == 0);
}

static void check_lu(const entry *done) {
    const matrix factors = done->after[A], pivots = done->after[LIST];
    const int64_t m = factors.rows, n = factors.columns, steps = lesser(m, n);
    const matrix l = part(factors, m, steps, -1), permuted = part(done->original, m, n, 0);
    for (int64_t k = 0; k < steps; k++) AT(l, k, k) = 1;
    for (int64_t k = 0; k < pivots.rows; k++) {
        const int64_t other = creall(AT(pivots, k, 0)) - 1;
        CHECK(other >= k && other < m);
        for (int64_t j = 0; j < n; j++) {
            const number kept = AT(permuted, k, j);
            AT(permuted, k, j) = AT(permuted, other, j);
            AT(permuted, other, j) = kept;
        }
        /* No element of the column was larger than its pivot. */
        for (int64_t i = k + 1; i < m; i++) CHECK(size_of(AT(l, i, k) * AT(factors, k, k)) <= size_of(AT(factors, k, k)) * (1 + 8 * done->epsilon));
    }
    CHECK(info_of(done) == first_zero_on_diagonal(factors));
    check_ratio(done, "P A - L U", difference(sample(permuted), product(l, sample(part(factors, steps, n, 1)))), n * norm(done->original));
}

static void check_cholesky(const entry *done) {
    const int64_t n = done->group->n;
    /* The only indefinite matrices that are drawn have a negative number on the diagonal. */
    int64_t first_negative = 0;
    for (int64_t k = n; k > 0; k--) first_negative = creall(AT(done->original, k - 1, k - 1)) < 0 ? k : first_negative;
    CHECK(info_of(done) == first_negative);
    const int64_t side = first_negative ? first_negative - 1 : n;
    const matrix l = part(done->group->uplo == INVAR_UPPER ? adjoint(done->after[A]) : done->after[A], side, side, -1);
    for (int64_t k = 0; k < side; k++) CHECK(creall(AT(l, k, k)) > 0 && cimagl(AT(l, k, k)) == 0);
    const matrix minor = part(done->original, side, side, 0);
    check_ratio(done, "A - L L^H", difference(sample(minor), product(l, sample(adjoint(l)))), n * norm(minor));
}

static void check_solution(const entry *done, matrix system) {
    const matrix x = sample(part(done->after[B], system.columns, done->group->k, 0));
    const matrix b = sample(part(done->before[B], system.rows, done->group->k, 0));
    check_ratio(done, "B - A X", difference(b, product(system, x)), norm(system) * norm(x));
}

static void check_inverse(const entry *done, int result) {
    CHECK(info_of(done) == first_zero_on_diagonal(done->before[A]));
    if (info_of(done) != 0) return check_unchanged(done, result);
    const int64_t n = done->group->n;
    const matrix residual = difference(sample(identity(n, n)), product(done->after[result], sample(done->original)));
    check_ratio(done, "I - X A", residual, n * norm(done->original) * norm(done->after[result]));
}

/* Q times `c`, or its adjoint times `c`, one reflector at a time. */
static matrix reflected(matrix reflectors, matrix tau, bool is_adjoint, matrix c) {
    const matrix result = part(c, c.rows, c.columns, 0);
    for (int64_t turn = 0; turn < tau.rows; turn++) {
        const int64_t k = is_adjoint ? turn : tau.rows - 1 - turn;
        for (int64_t j = 0; j < c.columns; j++) {
            number w = AT(result, k, j);
            for (int64_t i = k + 1; i < c.rows; i++) w += conjl(AT(reflectors, i, k)) * AT(result, i, j);
            w *= is_adjoint ? conjl(AT(tau, k, 0)) : AT(tau, k, 0);
            AT(result, k, j) -= w;
            for (int64_t i = k + 1; i < c.rows; i++) AT(result, i, j) -= AT(reflectors, i, k) * w;
        }
    }
    return result;
}

static void check_qr(const entry *done) {
    const matrix factors = done->after[A], tau = done->after[LIST];
    const int64_t m = factors.rows;
    const matrix whole = reflected(factors, tau, false, sample(part(factors, m, factors.columns, 1)));
    check_ratio(done, "A - Q R", difference(sample(done->original), whole), m * norm(done->original));
    const matrix columns = sample(identity(m, tau.rows));
    check_ratio(done, "I - Q^H Q", difference(columns, reflected(factors, tau, true, reflected(factors, tau, false, columns))), m);
    for (int64_t k = 0; k < tau.rows; k++) CHECK(cimagl(AT(factors, k, k)) == 0);
}

static void check_product_with_q(const entry *done) {
    /* C op(Q) is the adjoint of the other op(Q) times C's adjoint. */
    const bool on_left = done->group->side == INVAR_LEFT, is_adjoint = (done->group->trans != INVAR_NO_TRANSPOSE) == on_left;
    const matrix c = on_left ? done->before[B] : adjoint(done->before[B]), found = on_left ? done->after[B] : adjoint(done->after[B]);
    const matrix expected = reflected(done->before[A], done->before[LIST], is_adjoint, sample(c));
    check_ratio(done, "op(Q) C", difference(sample(found), expected), c.rows * norm(c));
}

/* What is left of `x` once it is made orthogonal to the columns of `basis`, which are orthogonalised on the way. */
static matrix outside_span(matrix basis, matrix x) {
    const matrix both = new_matrix(basis.rows, basis.columns + x.columns);
    FOR_EACH(both, i, j) AT(both, i, j) = j < basis.columns ? AT(basis, i, j) : AT(x, i, j - basis.columns);
    for (int64_t k = 0; k < basis.columns; k++) {
        number squares = 0;
        for (int64_t i = 0; i < both.rows; i++) squares += conjl(AT(both, i, k)) * AT(both, i, k);
        for (int64_t j = k + 1; j < both.columns; j++) {
            number dot = 0;
            for (int64_t i = 0; i < both.rows; i++) dot += conjl(AT(both, i, k)) * AT(both, i, j);
            for (int64_t i = 0; i < both.rows; i++) AT(both, i, j) -= AT(both, i, k) * (dot / creall(squares));
        }
    }
    return (matrix){x.rows, x.columns, &AT(both, 0, basis.columns)};
}

static void check_least_squares(const entry *done) {
    const matrix system = op(done->group->trans, done->original);
    const int64_t k = done->group->k, longer = done->after[B].rows;
    if (k == 0) return;
    if (norm(system) == 0) return CHECK(info_of(done) == 0 && norm(done->after[B]) == 0);
    CHECK(info_of(done) == first_zero_on_diagonal(done->after[A]));
    if (info_of(done) != 0) return check_unchanged(done, B);
    const matrix x = sample(part(done->after[B], system.columns, k, 0)), b = sample(part(done->before[B], system.rows, k, 0));
    if (system.rows > system.columns) {
        const matrix gradient = product(adjoint(system), difference(b, product(system, x)));
        return check_ratio(done, "A^H (B - A X)", gradient, longer * norm(system) * (norm(b) + norm(system) * norm(x)));
    }
    check_solution(done, system);
    /* The solution of least norm is in the span of the rows. A system that is nearly square may be ill-conditioned. */
    if (2 * system.rows < system.columns) check_ratio(done, "X outside A's rows", outside_span(adjoint(system), x), longer * norm(x));
}

void check_entry(const entry *done) {
    const lapack_group *group = done->group;
    const matrix original = done->original;
    switch (group->routine) {
    case GETRF:
    case GETRFNP: return check_lu(done);
    case GETRI:
    case GETRINP: return check_inverse(done, A);
    case GETRI_OOP: return check_inverse(done, B);
    case POTRF: return check_cholesky(done);
    case GELS: return check_least_squares(done);
    case GESV:
    case POSV:
        group->routine == GESV ? check_lu(done) : check_cholesky(done);
        return info_of(done) == 0 ? check_solution(done, original) : check_unchanged(done, B);
    case GETRS:
    case GETRSNP:
        if (first_zero_on_diagonal(done->before[A]) == 0) check_solution(done, op(group->trans, original));
        break;
    case POTRS: check_solution(done, original); break;
    case GEQRF: check_qr(done); break;
    case ORMQR: check_product_with_q(done); break;
    default: {
        const matrix expected = reflected(done->before[A], done->before[LIST], false, sample(identity(group->m, group->n)));
        check_ratio(done, "Q", difference(sample(done->after[A]), expected), group->m);
    }
    }
    CHECK(info_of(done) == 0);
}
