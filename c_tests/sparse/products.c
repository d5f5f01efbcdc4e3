/* Seeded random products against the reference, bit for bit: every shape of row that has its own path, with every
 * option, queue and kind of memory. An optional argument multiplies the number of cases. */

#include "model.h"

#include <inttypes.h>

typedef struct {
    int64_t rows, inner, cols, longest_a, longest_b;
} shape;

static const shape SHAPES[] = {
    {40, 40, 40, 6, 6},           /* short rows */
    {300, 300, 300, 3, 3},        /* several panels under a low limit */
    {20, 20, 20, 30, 30},         /* nearly dense */
    {6, 60, 200000, 20, 40},      /* light and wide: hashed */
    {4, 90, 3000000, 70, 100},    /* like a mesh, but with too many columns for a sub-group's table */
    {3, 400, 9000, 600, 300},     /* heavy: several tiles and chunks */
    {2, 40, 600000, 30, 3000},    /* wider than a bitmap or a window */
    {2, 30, 2000000000, 30, 900}, /* heavy and scattered: hashed in pieces */
    {700, 3, 700, 3, 700},        /* long columns of A */
    {5, 0, 5, 0, 0},
    {0, 4, 0, 0, 0},
};

static invar_scalar random_scalar(invar_data_type type) {
    int choice = (int)random_between(0, 7);
    return choice == 0 ? (invar_scalar){0, 0} : choice < 4 ? (invar_scalar){1, 0} : random_value(type);
}

static invar_matrix_view random_view(int64_t rows, int64_t cols) {
    if (random_bits() % (rows == cols ? 3 : 5) >= (rows == cols ? 2 : 1)) {
        return INVAR_VIEW_GENERAL;
    }
    return (invar_matrix_view)(rows == cols ? random_between(INVAR_VIEW_SYMMETRIC_FULL, INVAR_VIEW_UNIT_LOWER)
                                            : random_between(INVAR_VIEW_UPPER, INVAR_VIEW_LOWER));
}

static invar_transpose random_op(void) {
    return random_bits() % 2 ? INVAR_NO_TRANSPOSE
                             : (invar_transpose)random_between(INVAR_TRANSPOSE, INVAR_CONJUGATE_TRANSPOSE);
}

static options random_options(invar_data_type type, shape s) {
    options o = DEFAULT_OPTIONS;
    o.view_a = random_view(s.rows, s.inner);
    o.view_b = random_view(s.inner, s.cols);
    o.view_c = random_view(s.rows, s.cols);
    o.op_a = random_op();
    o.op_b = s.cols < 10000 ? random_op() : INVAR_NO_TRANSPOSE;
    o.alpha = random_scalar(type);
    o.beta = random_scalar(type);
    o.pattern =
        (invar_addend_pattern)(random_bits() % 2 ? 0 : random_between(INVAR_PATTERN_UNION, INVAR_PATTERN_OF_PRODUCT));
    o.scratch_limit = (int64_t[]){INVAR_SCRATCH_DEFAULT, 0, 200000}[random_between(0, 2)];
    return o;
}

/* A stored matrix that `op` turns into one of this shape. */
static model random_operand(invar_data_type type, int64_t rows, int64_t cols, int64_t longest, invar_transpose op) {
    model m = model_random(type, rows, cols, longest, random_bits() % 3 != 0);
    if (op == INVAR_NO_TRANSPOSE) {
        return m;
    }
    model stored = reference_arranged(m, INVAR_VIEW_GENERAL, op);
    model_free(m);
    return stored;
}

/* The product in stages and in one call, and then with new values: in place, and in another array. */
static void check_product(invar_queue *queue, model m[3], options o, invar_data_type type,
                          invar_index_type index_type) {
    placed p[3];
    for (int i = 0; i < 3; i++) {
        p[i] = place(m[i], random_storage(type, index_type));
    }
    invar_matmat_descr *descr = descr_of(o, p[2].handle);
    model expected = reference_product(type, m[0], m[1], m[2], o);
    placed c = place_result(expected.rows, expected.cols, random_storage(type, index_type));
    bool values = random_bits() % 4 != 0;
    run_stages(queue, p[0], p[1], &c, descr, values, random_bits() % 2);
    check_holds(c.handle, expected, values);
    invar_sparse_matrix *whole;
    CHECK_OK(invar_sparse_matrix_create(&whole));
    CHECK_OK(invar_sparse_multiply(queue, p[0].handle, p[1].handle, whole, descr, NULL, NULL, 0, NULL));
    CHECK_OK(invar_queue_wait(queue));
    check_holds(whole, expected, true);
    CHECK_OK(invar_sparse_matrix_destroy(whole));

    for (int pass = 0; pass < 2; pass++) {
        int changed = (int)random_between(0, 2);
        randomise_values(type, m[changed]);
        if (pass == 1) {
            buffer old = p[changed].arrays[2];
            p[changed].arrays[2] = buffer_new(random_kind(), NULL, old.bytes, 0);
            buffer_free(old);
        }
        write_values(p[changed], m[changed]);
        /* Values that change in place need no announcement. */
        if (pass == 1) CHECK_OK(invar_sparse_set_values(p[changed].handle, p[changed].arrays[2].data));
        CHECK_OK(MATMAT(queue, p[0], p[1], c, FINALIZE, descr, NULL, NULL));
        CHECK_OK(invar_queue_wait(queue));
        model_free(expected);
        expected = reference_product(type, m[0], m[1], m[2], o);
        check_holds(c.handle, expected, true);
    }
    for (int i = 0; i < 3; i++) {
        check_holds(p[i].handle, m[i], true);
        placed_free(p[i]);
        model_free(m[i]);
    }
    CHECK_OK(invar_matmat_descr_destroy(descr));
    placed_free(c);
    model_free(expected);
}

static void random_case(int number) {
    random_seed((uint64_t)number);
    int round = number / COUNT(SHAPES);
    shape s = SHAPES[number % COUNT(SHAPES)];
    /* Each pair of types is a kernel variant, so a GPU takes each value type with one index type. */
    int variant = test.emulated ? round % 2 : round % 4;
    invar_data_type type = (invar_data_type[]){INVAR_F64, INVAR_COMPLEX_F32, INVAR_F32, INVAR_COMPLEX_F64}[variant];
    invar_index_type index_type = (test.gpu ? (uint64_t)variant : random_bits()) % 2 ? INVAR_INDEX_64 : INVAR_INDEX_32;
    if (index_type == INVAR_INDEX_64 && s.cols > 1000000000) {
        s.cols <<= 20;
    }
    options o = round % 5 == 0 ? DEFAULT_OPTIONS : random_options(type, s);
    int queue = random_bits() % 4 ? 0 : (int)random_between(0, test.queue_count - 1);
    test_context("case %d, %s queue: %" PRId64 " x %" PRId64 " x %" PRId64
                 ", type %d, views %d %d %d, ops %d %d, addend %d, limit %" PRId64,
                 number, test.queue_names[queue], s.rows, s.inner, s.cols, type, o.view_a, o.view_b, o.view_c, o.op_a,
                 o.op_b, o.pattern, o.scratch_limit);
    model m[3];
    m[0] = random_operand(type, s.rows, s.inner, s.longest_a, o.op_a);
    m[1] = random_operand(type, s.inner, s.cols, s.longest_b, o.op_b);
    m[2] = random_operand(type, s.rows, s.cols, s.longest_b, INVAR_NO_TRANSPOSE);
    check_product(test.queues[queue], m, o, type, index_type);
}

/* Enough rows that a GPU takes the short ones apart: by merging, or in tables of several sizes. Some are too long. */
static void many_short_rows(int variant) {
    const int64_t rows = test.emulated ? 1300 : 41000;
    const shape shapes[] = {{rows, 50, rows, 9, 9}, {rows, 50, 40, 24, 8}, {rows, 50, 130, 10, 50}};
    const shape s = shapes[variant % COUNT(shapes)];
    const bool plain = variant < COUNT(shapes);
    test_context("many short rows, variant %d", variant);
    invar_data_type type = plain ? INVAR_F64 : INVAR_COMPLEX_F32;
    options o = DEFAULT_OPTIONS;
    o.view_c = plain ? INVAR_VIEW_GENERAL : s.cols == rows ? INVAR_VIEW_UPPER : INVAR_VIEW_LOWER;
    o.scratch_limit = plain ? INVAR_SCRATCH_DEFAULT : 20 * rows;
    o.alpha = random_value(type);
    model m[3] = {model_random(type, rows, s.inner, s.longest_a, false),
                  model_random(type, s.inner, s.cols, s.longest_b, true), model_new(rows, s.cols)};
    check_product(test.queues[0], m, o, type, plain ? INVAR_INDEX_32 : INVAR_INDEX_64);
}

/* Row r meets the columns near r * numerator / denominator, with a flaw in a few rows. */
static model grid_operator(int64_t rows, int64_t cols, int numerator, int denominator) {
    model m = model_new(rows, cols);
    for (int64_t row = 0; row < rows; row++) {
        const int64_t neighbours[] = {-12, -1, 0, 1, random_bits() % 50 ? 12 : 11};
        for (int n = 0; n < COUNT(neighbours) - row % denominator; n++) {
            int64_t column = row * numerator / denominator + neighbours[n];
            if (column >= 0 && column < cols) {
                model_add(&m, row, column, random_value(INVAR_F64));
            }
        }
    }
    return m;
}

/* A P and R P, where the coarse grid has one in `ratio` of the points. */
static void transfer_case(int64_t coarse, int ratio, bool restricts) {
    test_context("a transfer to one in %d points", ratio);
    int64_t fine = coarse * ratio, rows = restricts ? coarse : fine;
    model m[3] = {grid_operator(rows, fine, restricts ? ratio : 1, 1), grid_operator(fine, coarse, 1, ratio),
                  model_new(rows, coarse)};
    check_product(test.queues[0], m, DEFAULT_OPTIONS, INVAR_F64, INVAR_INDEX_32);
}

/* Rows that repeat the one before, or repeat it one column on, and rows that only seem to. */
static void mesh_case(int64_t nodes, int unknowns) {
    test_context("a mesh of %" PRId64 " nodes with %d unknowns", nodes, unknowns);
    model m[3];
    for (int i = 0; i < 3; i++) {
        m[i] = model_new(nodes * unknowns, nodes * unknowns);
        for (int64_t row = 0; row < nodes * unknowns; row++) {
            const int64_t neighbours[] = {-20, -1, 0, 1, i == 1 && row / unknowns % 37 == 0 ? 7 : 20};
            for (int n = 0; n < COUNT(neighbours) * unknowns; n++) {
                int64_t node = row / unknowns + neighbours[n / unknowns];
                if (node >= 0 && node < nodes) {
                    model_add(&m[i], row, node * unknowns + n % unknowns, random_value(INVAR_F64));
                }
            }
        }
    }
    check_product(test.queues[0], m, DEFAULT_OPTIONS, INVAR_F64, INVAR_INDEX_32);
}

/* Long rows of A, most of whose entries meet an empty row of B. In one stretch of B, none is empty. */
static void dense_rows_case(int64_t inner, bool tidy) {
    test_context("dense rows of %" PRId64 " entries", inner);
    const int64_t cols = 900, stretch = random_between(0, inner);
    model m[3] = {model_new(4, inner), model_new(inner, cols), model_new(4, cols)};
    for (int64_t row = 0; row < 4; row++) {
        for (int64_t column = 0; column < inner >> row; column++) {
            model_add(&m[0], row, tidy ? column : random_between(0, inner - 1), random_value(INVAR_F64));
        }
    }
    for (int64_t row = 0; row < inner; row++) {
        const bool is_used = (row >= stretch && row < stretch + 600) || random_bits() % 40 == 0;
        for (int64_t column = random_between(0, cols - 1); is_used && column < cols; column += random_between(1, 2 * cols)) {
            model_add(&m[1], row, tidy ? column : random_between(0, cols - 1), random_value(INVAR_F64));
        }
    }
    check_product(test.queues[0], m, DEFAULT_OPTIONS, INVAR_F64, INVAR_INDEX_32);
}

int main(int argc, char **argv) {
    test_begin();
    int rounds = (test.emulated ? 4 : 12) * (argc > 1 ? atoi(argv[1]) : 1);
    for (int number = 0; number < rounds * COUNT(SHAPES); number++) {
        random_case(number);
    }
    for (int variant = 0; variant < 6; variant++) {
        many_short_rows(variant);
    }
    for (int variant = 0; variant < (test.emulated ? 1 : 4); variant++) {
        transfer_case(test.emulated ? 100 : 9000, 2 + variant / 2, variant % 2);
    }
    mesh_case(test.emulated ? 300 : 50000, 1);
    mesh_case(test.emulated ? 60 : 3000, 3);
    dense_rows_case(7000, true);
    dense_rows_case(4500, false);
    return test_end();
}
