#include "reference.h"

#include "elements.h"
#include "harness.h"

#include <complex.h>

typedef double complex number;

/* The case, and the type in which it rounds. */
static const plain_case *call;
static invar_data_type type;

static bool is(const char *name) { return strcmp(call->routine->name, name) == 0; }
static bool takes(const char *parameter) { return plain_takes(call->routine, parameter); }
static bool is_hermitian(void) { return call->routine->structure == HERMITIAN; }

static double rounded(double x) { return is_single(type) ? (float)x : x; }
static double product_of(double x, double y) { return fused(type, x, y, -0.0); }
static double sum_of(double x, double y) { return fused(type, x, 1, y); }
static number plus(number x, number y) { return CMPLX(sum_of(creal(x), creal(y)), sum_of(cimag(x), cimag(y))); }
static number conjugated_if(bool wanted, number x) { return wanted ? conj(x) : x; }

static number madd(number x, number y, number z) {
    const double re = fused(type, creal(x), creal(y), creal(z));
    if (!is_complex(type)) return re;
    const double im = fused(type, cimag(x), creal(y), cimag(z));
    return CMPLX(fused(type, -cimag(x), cimag(y), re), fused(type, creal(x), cimag(y), im));
}

static number times(number x, number y) { return madd(x, y, CMPLX(-0.0, -0.0)); }
static number scaled(number x, number factor) { return factor == 0 ? 0 : factor == 1 ? x : times(x, factor); }
static number stretched(double factor, number x) { return CMPLX(product_of(factor, creal(x)), product_of(factor, cimag(x))); }

static number mixed(double own, number x, number other) {
    return CMPLX(fused(type, own, creal(x), creal(other)), fused(type, own, cimag(x), cimag(other)));
}

/* Adds each even one to the next, and so on with the results. */
static number tree_of(number *sums, int64_t count) {
    for (int64_t apart = 1; apart < count; apart *= 2) {
        for (int64_t i = 0; i + apart < count; i += 2 * apart) sums[i] = plus(sums[i], sums[i + apart]);
    }
    return count > 0 ? sums[0] : 0;
}

/* Adds the second half to the first, until one is left. */
static number by_halves(number *sums, int count) {
    for (int half = count / 2; half > 0; half /= 2) {
        for (int i = 0; i < half; i++) sums[i] = plus(sums[i], sums[i + half]);
    }
    return sums[0];
}

enum { LANES = 32, RUN = 512, BLOCK = 4096, PANEL = 64, STRETCH = 256, LINE_BYTES = 64 };

/* The sum over a block of one part of x times one part of y. With no y, it is that of the part's absolute values. */
static double block_sum(dense x, int x_part, const dense *y, int y_part, int64_t first) {
    number lanes[LANES];
    for (int lane = 0; lane < LANES; lane++) {
        number runs[BLOCK / RUN] = {0};
        for (int64_t p = first + lane; p < x.rows && p < first + BLOCK; p += LANES) {
            const double own = ((double *)&x.elements[p])[x_part];
            number *sum = &runs[(p - first) / RUN];
            *sum = y ? fused(type, own, ((double *)&y->elements[p])[y_part], creal(*sum)) : sum_of(fabs(own), creal(*sum));
        }
        lanes[lane] = tree_of(runs, BLOCK / RUN);
    }
    return creal(by_halves(lanes, LANES));
}

static number reduction(dense x, dense y) {
    const int64_t blocks = (x.rows + BLOCK - 1) / BLOCK;
    number *sums = calloc(blocks + 1, sizeof *sums);
    const double sign = is("dotc") ? -1 : 1;
    for (int64_t block = 0; block < blocks; block++) {
        const int64_t first = block * BLOCK;
        if (is("asum") || is("nrm2")) {
            const dense *other = is("nrm2") ? &x : NULL;
            sums[block] = sum_of(block_sum(x, 0, other, 0, first), block_sum(x, 1, other, 1, first));
        } else {
            const double re = sum_of(block_sum(x, 0, &y, 0, first), -sign * block_sum(x, 1, &y, 1, first));
            sums[block] = CMPLX(re, sum_of(block_sum(x, 0, &y, 1, first), sign * block_sum(x, 1, &y, 0, first)));
        }
    }
    const number total = tree_of(sums, blocks);
    free(sums);
    return is("nrm2") ? rounded(sqrt(creal(total))) : is("sdsdot") ? (float)creal(call->alpha + total) : total;
}

static int64_t extreme_position(dense x) {
    int64_t best = 0;
    for (int64_t i = 0; i < x.rows; i++) {
        const double key = sum_of(fabs(creal(x.elements[i])), fabs(cimag(x.elements[i])));
        const double best_key = sum_of(fabs(creal(x.elements[best])), fabs(cimag(x.elements[best])));
        if (is("iamax") ? key > best_key : key < best_key) best = i;
    }
    return x.rows > 0 ? best + call->base : 0;
}

static void map_pair(number *x, number *y, const number *param) {
    const number old_x = *x, old_y = *y, alpha = call->alpha, beta = call->beta;
    if (is("swap")) *x = old_y;
    if (is("swap") || is("copy")) *y = old_x;
    if (is("scal") && alpha != 1) *x = times(old_x, alpha);
    if (is("scal_real")) *x = stretched(creal(alpha), old_x);
    if (is("axpy") && alpha != 0) *y = madd(old_x, alpha, old_y);
    if (is("axpby")) *y = alpha == 0 ? scaled(old_y, beta) : beta == 0 ? scaled(old_x, alpha) : madd(old_x, alpha, scaled(old_y, beta));
    if (is("rot_complex")) {
        *x = mixed(creal(alpha), old_x, times(old_y, beta));
        *y = mixed(creal(alpha), old_y, times(old_x, -conj(beta)));
    }
    const double flag = is("rotm") ? creal(param[0]) : -2;
    if (is("rot") || flag != -2) {
        const double h11 = is("rot") ? alpha : flag == 0 ? 1 : param[1], h22 = is("rot") ? alpha : flag == 0 ? 1 : param[4];
        const double h12 = is("rot") ? beta : flag == 1 ? 1 : param[3], h21 = is("rot") ? -beta : flag == 1 ? -1 : param[2];
        *x = mixed(h11, old_x, stretched(h12, old_y));
        *y = mixed(h22, old_y, stretched(h21, old_x));
    }
}

static void level_one(dense x, dense y, dense result) {
    if (takes("base")) {
        result.elements[0] = extreme_position(x);
    } else if (takes("result")) {
        type = strstr(call->routine->name, "dsdot") ? INVAR_F64 : type;
        result.elements[0] = reduction(x, y);
    } else {
        for (int64_t i = 0; i < x.rows; i++) map_pair(&x.elements[i], y.rows > 0 ? &y.elements[i] : &(number){0}, result.elements);
    }
}

/* An element of op(A), with what its structure implies. */
typedef struct {
    number value;
    bool is_stored;
    /* Whether its row is the line that it is stored in: a column in column major, and a row in row major. */
    bool is_in_own_line;
} factor;

static factor factor_of(dense a, invar_transpose trans, int64_t i, int64_t j) {
    const plain_structure structure = call->routine->structure;
    bool is_turned = trans != INVAR_NO_TRANSPOSE;
    bool is_conjugated = trans == INVAR_CONJUGATE_TRANSPOSE;
    const bool is_half = (structure == SYMMETRIC || structure == HERMITIAN) && (call->routine->level == 2 || takes("side"));
    if (is_half && i != j && (i > j) != (call->uplo == INVAR_LOWER)) {
        is_turned = true;
        is_conjugated = is_hermitian();
    }
    const int64_t row = is_turned ? j : i, column = is_turned ? i : j;
    if (!plain_uses(call, OPERAND_A, row, column)) return (factor){.value = i == j};
    const number value = conjugated_if(is_conjugated, AT(a, row, column));
    return (factor){is_half && is_hermitian() && i == j ? creal(value) : value, true, is_turned != (call->layout == INVAR_ROW_MAJOR)};
}

static invar_transpose op_of_a(void) { return takes("trans") ? call->trans : INVAR_NO_TRANSPOSE; }

static number row_times(dense a, dense x, int64_t i) {
    const bool has_diagonal_apart = call->routine->structure != GENERAL;
    const int line = LINE_BYTES / (int)element_size(type);
    number along = 0, down = 0, chain = 0, chains[LINE_BYTES] = {0};
    for (int64_t j = 0; j < x.rows; j++) {
        const factor own = factor_of(a, op_of_a(), i, j);
        if (own.is_stored && !(i == j && has_diagonal_apart)) {
            number *sum = own.is_in_own_line ? &chains[j % line] : &chain;
            *sum = madd(own.value, x.elements[j], *sum);
        }
        if ((j + 1) % PANEL == 0 || j + 1 == x.rows) {
            along = plus(along, chain);
            chain = 0;
        }
        if ((j + 1) % STRETCH == 0 || j + 1 == x.rows) {
            down = plus(down, by_halves(chains, line));
            memset(chains, 0, sizeof chains);
        }
    }
    const number sum = plus(along, down);
    return has_diagonal_apart ? madd(factor_of(a, op_of_a(), i, i).value, x.elements[i], sum) : sum;
}

static void multiply_vector(dense a, dense x, dense y) {
    const dense output = takes("y") ? y : x;
    if (x.rows == 0) return;
    number *sums = calloc(output.rows + 1, sizeof *sums);
    for (int64_t i = 0; i < output.rows; i++) sums[i] = row_times(a, x, i);
    for (int64_t i = 0; i < output.rows; i++) {
        const number old = takes("y") ? scaled(y.elements[i], call->beta) : 0;
        output.elements[i] = !takes("y") ? sums[i] : call->alpha == 0 ? old : madd(sums[i], call->alpha, old);
    }
    free(sums);
}

static void update_by_vectors(dense a, dense x, dense y) {
    const bool conjugates = is_hermitian() || is("gerc"), is_row_major = call->layout == INVAR_ROW_MAJOR;
    const int ranks = takes("y") && call->routine->structure != GENERAL ? 2 : 1;
    const dense vectors[] = {x, takes("y") ? y : x};
    for (int64_t j = 0; j < a.columns && call->alpha != 0; j++) {
        for (int64_t i = 0; i < a.rows; i++) {
            if (!plain_uses(call, OPERAND_A, i, j)) continue;
            for (int turn = 0; turn < ranks; turn++) {
                const int rank = is_row_major ? ranks - 1 - turn : turn;
                const number left = vectors[rank].elements[i], right = conjugated_if(conjugates, vectors[1 - rank].elements[j]);
                const number alpha = conjugated_if(rank == 1 && is_hermitian(), call->alpha);
                AT(a, i, j) = is_row_major ? madd(right, times(left, alpha), AT(a, i, j)) : madd(left, times(right, alpha), AT(a, i, j));
            }
            if (is_hermitian() && i == j) AT(a, i, j) = creal(AT(a, i, j));
        }
    }
}

static dense new_dense(int64_t rows, int64_t columns) {
    return (dense){calloc(rows * columns + 1, sizeof(number)), rows, columns};
}

static dense expanded(dense a, invar_transpose trans) {
    const dense whole = trans == INVAR_NO_TRANSPOSE ? new_dense(a.rows, a.columns) : new_dense(a.columns, a.rows);
    for (int64_t j = 0; j < whole.columns; j++) {
        for (int64_t i = 0; i < whole.rows; i++) AT(whole, i, j) = factor_of(a, trans, i, j).value;
    }
    return whole;
}

static number element_of(dense matrix, invar_transpose trans, int64_t i, int64_t j) {
    return trans == INVAR_NO_TRANSPOSE ? AT(matrix, i, j) : conjugated_if(trans == INVAR_CONJUGATE_TRANSPOSE, AT(matrix, j, i));
}

static void solve(dense a, dense b, number alpha) {
    const dense whole = expanded(a, op_of_a());
    const bool on_left = !takes("side") || call->side == INVAR_LEFT;
    const bool goes_forwards = ((call->uplo == INVAR_LOWER) == (call->trans == INVAR_NO_TRANSPOSE)) == on_left;
    for (int64_t system = 0; system < (on_left ? b.columns : b.rows); system++) {
        for (int64_t turn = 0; turn < whole.rows; turn++) {
            const int64_t i = goes_forwards ? turn : whole.rows - 1 - turn;
            number *unknown = on_left ? &AT(b, i, system) : &AT(b, system, i);
            number rest = alpha * *unknown;
            for (int64_t p = goes_forwards ? 0 : i + 1; p < (goes_forwards ? i : whole.rows); p++) {
                rest -= on_left ? AT(whole, i, p) * AT(b, p, system) : AT(b, system, p) * AT(whole, p, i);
            }
            *unknown = alpha == 0 ? 0 : rest / AT(whole, i, i);
        }
    }
    free(whole.elements);
}

/* Adds alpha op(left) op(right) to the sums. */
static void add_product(dense sums, number alpha, dense left, invar_transpose op_left, dense right, invar_transpose op_right) {
    const int64_t terms = op_left == INVAR_NO_TRANSPOSE ? left.columns : left.rows;
    for (int64_t j = 0; j < sums.columns && alpha != 0; j++) {
        for (int64_t i = 0; i < sums.rows; i++) {
            number sum = 0;
            for (int64_t p = 0; p < terms; p++) sum += element_of(left, op_left, i, p) * element_of(right, op_right, p, j);
            AT(sums, i, j) += alpha * sum;
        }
    }
}

static void multiply_matrices(dense a, dense b, dense c) {
    const dense output = takes("c") ? c : b, sums = new_dense(output.rows, output.columns);
    const number alpha = call->alpha, beta = takes("beta") ? call->beta : 0;
    const invar_transpose plain = INVAR_NO_TRANSPOSE;
    if (takes("side")) {
        const dense whole = expanded(a, op_of_a());
        add_product(sums, alpha, call->side == INVAR_LEFT ? whole : b, plain, call->side == INVAR_LEFT ? b : whole, plain);
        free(whole.elements);
    } else if (takes("transb")) {
        add_product(sums, alpha, a, call->trans, b, call->transb);
    } else {
        const invar_transpose other = call->trans != plain ? plain : is_hermitian() ? INVAR_CONJUGATE_TRANSPOSE : INVAR_TRANSPOSE;
        add_product(sums, alpha, a, call->trans, takes("b") ? b : a, other);
        if (takes("b")) add_product(sums, conjugated_if(is_hermitian(), alpha), b, call->trans, a, other);
    }
    const bool does_nothing = beta == 1 && (alpha == 0 || (takes("k") && call->k == 0));
    for (int64_t j = 0; j < output.columns && !does_nothing; j++) {
        for (int64_t i = 0; i < output.rows; i++) {
            const bool is_real = is_hermitian() && !takes("side") && i == j;
            const number old = beta == 0 ? 0 : beta * (is_real ? creal(AT(output, i, j)) : AT(output, i, j));
            if (plain_uses(call, OPERAND_Y, i, j)) AT(output, i, j) = is_real ? creal(AT(sums, i, j) + old) : AT(sums, i, j) + old;
        }
    }
    free(sums.elements);
}

bool plain_reference(const plain_case *the_call, dense operands[OPERANDS]) {
    call = the_call;
    type = plain_data_type(call->type);
    const dense a = operands[OPERAND_A], x = operands[OPERAND_X], y = operands[OPERAND_Y];
    if (is("trsv") || is("tbsv") || is("tpsv") || is("trsm")) {
        solve(a, x, is("trsm") ? call->alpha : 1);
        return false;
    }
    switch (call->routine->level) {
    case 1: level_one(x, y, operands[OPERAND_RESULT]); return true;
    case 3: multiply_matrices(a, x, y); return false;
    default: strstr(call->routine->parameters, "*a") ? update_by_vectors(a, x, y) : multiply_vector(a, x, y); return !is("gemv");
    }
}
