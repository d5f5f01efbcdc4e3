/* The operations besides the staged product: the one-call product, sums, transposes, sorting and dense results. */

#include "model.h"

#include <math.h>
#include <sys/mman.h>
#include <unistd.h>

/* A pool that hands out guarded buffers of any kind, and can run dry. */
typedef struct {
    buffer live[8];
    int count, allowed;
} pool;

static void *pool_allocate(void *context, size_t bytes, invar_allocation_purpose purpose) {
    pool *p = context;
    CHECK(bytes > 0 && p->count < COUNT(p->live) && purpose >= INVAR_ALLOCATION_SCRATCH &&
          purpose <= INVAR_ALLOCATION_VALUES);
    return p->allowed-- > 0 ? (p->live[p->count++] = buffer_new(random_kind(), NULL, (bytes + 15) / 16 * 16, 0)).data
                            : NULL;
}

static void pool_release(void *context, void *pointer, invar_allocation_purpose purpose) {
    (void)purpose;
    pool *p = context;
    for (int i = 0; i < p->count; i++) {
        if (p->live[i].data == pointer) {
            buffer_free(p->live[i]);
            p->live[i] = p->live[--p->count];
            return;
        }
    }
    FAIL("released what was not allocated");
}

static pool the_pool;
static const invar_allocator ALLOCATOR = {sizeof ALLOCATOR, &the_pool, pool_allocate, pool_release};

typedef struct {
    invar_queue *queue;
    invar_data_type type;
    invar_index_type index_type;
    const invar_allocator *allocator;
    invar_sparse_matrix *c;
} setting;

static placed place_in(setting s, model m) {
    return place(m, random_storage(s.type, s.index_type));
}

static invar_transpose random_op(void) {
    return (invar_transpose)random_between(INVAR_NO_TRANSPOSE, INVAR_CONJUGATE_TRANSPOSE);
}

static model random_operand(setting s, invar_transpose op, int64_t rows, int64_t cols, int64_t longest) {
    return model_random(s.type, op == INVAR_NO_TRANSPOSE ? rows : cols, op == INVAR_NO_TRANSPOSE ? cols : rows, longest,
                        random_bits() % 2);
}

/* Checks an allocated result, and that only its arrays are still out of the pool. */
static void check_result(setting s, model expected) {
    CHECK_OK(invar_queue_wait(s.queue));
    check_holds(s.c, expected, true);
    invar_csr csr;
    CHECK_OK(invar_sparse_get_csr(s.c, &csr));
    CHECK(csr.nnz == expected.nnz);
    void *arrays[] = {csr.row_offsets, csr.columns, csr.values};
    for (int i = 0; i < COUNT(arrays) && s.allocator && arrays[i]; i++) {
        pool_release(&the_pool, arrays[i], 0);
    }
    CHECK(the_pool.count == 0);
    the_pool.allowed = COUNT(the_pool.live);
    model_free(expected);
}

static void multiply(setting s) {
    model m = model_random(s.type, 30, 30, 12, false);
    placed a = place_in(s, m);
    for (int allowed = 0; s.allocator && allowed < 5; allowed++) {
        the_pool.allowed = allowed;
        CHECK_ERROR(invar_sparse_multiply(s.queue, a.handle, a.handle, s.c, NULL, s.allocator, NULL, 0, NULL),
                    INVAR_ERROR_OUT_OF_MEMORY, "allocator");
        CHECK(the_pool.count == 0);
    }
    the_pool.allowed = COUNT(the_pool.live);
    CHECK_OK(invar_sparse_multiply(s.queue, a.handle, a.handle, s.c, NULL, s.allocator, NULL, 0, NULL));
    CHECK_OK(invar_queue_wait(s.queue));
    randomise_values(s.type, m);
    write_values(a, m);
    CHECK_OK(invar_sparse_values_changed(a.handle));
    CHECK_OK(MATMAT(s.queue, a, a, (placed){.handle = s.c}, FINALIZE, NULL, NULL, NULL));
    check_result(s, reference_product(s.type, m, m, m, DEFAULT_OPTIONS));

    /* The result may be an operand. */
    if (!s.allocator) {
        model square = fetch(s.c);
        CHECK_OK(invar_sparse_multiply(s.queue, s.c, a.handle, s.c, NULL, NULL, NULL, 0, NULL));
        check_result(s, reference_product(s.type, square, m, m, DEFAULT_OPTIONS));
        model_free(square);
    }
    placed_free(a);
    model_free(m);
}

static void add(setting s) {
    options o = DEFAULT_OPTIONS;
    o.op_b = random_op();
    o.alpha = random_bits() % 2 ? random_value(s.type) : (invar_scalar){(double)(random_bits() % 2), 0};
    o.beta = random_bits() % 2 ? random_value(s.type) : (invar_scalar){(double)(random_bits() % 2), 0};
    o.pattern = INVAR_PATTERN_UNION;
    invar_transpose op_second = random_op();
    model first = random_operand(s, o.op_b, 25, 40, 20), second = random_operand(s, op_second, 25, 40, 20),
          identity = model_new(25, 25);
    for (int64_t row = 0; row < 25; row++) {
        model_add(&identity, row, row, (invar_scalar){1, 0});
    }
    /* The CPU merges rows that ascend, and has a shorter way for terms of one pattern. */
    if (random_bits() % 3 == 0) {
        model_free(second);
        second = reference_arranged(first, INVAR_VIEW_GENERAL, INVAR_NO_TRANSPOSE);
        randomise_values(s.type, second);
        op_second = o.op_b;
    }
    placed a = place_in(s, first), b = place_in(s, second);
    CHECK_OK(invar_sparse_add(s.queue, o.alpha, o.op_b, a.handle, o.beta, op_second, b.handle, s.c, s.allocator, NULL,
                              0, NULL));
    model added = reference_arranged(second, INVAR_VIEW_GENERAL, op_second);
    check_result(s, reference_product(s.type, identity, first, added, o));
    invar_transpose other = op_second == INVAR_NO_TRANSPOSE ? INVAR_TRANSPOSE : INVAR_NO_TRANSPOSE;
    CHECK_ERROR(invar_sparse_add(s.queue, o.alpha, o.op_b, a.handle, o.beta, other, b.handle, s.c, NULL, NULL, 0, NULL),
                INVAR_ERROR_INVALID_ARGUMENT, "op(A) is 25 x 40 and op(B) is 40 x 25");
    placed_free(a);
    placed_free(b);
    model_free(first);
    model_free(second);
    model_free(identity);
    model_free(added);
}

/* Rows of every length that has its own sort. */
static void transpose_and_sort(setting s) {
    model m = model_random(s.type, 12, 50, (int64_t[]){20, 200, 1500}[random_between(0, 2)], false);
    placed a = place_in(s, m);
    invar_transpose op = random_op();
    CHECK_OK(invar_sparse_transpose(s.queue, op, a.handle, s.c, s.allocator, NULL, 0, NULL));
    check_result(s, reference_arranged(m, INVAR_VIEW_GENERAL, op));
    check_holds(a.handle, m, true);

    bool values = random_bits() % 4 != 0;
    CHECK_OK(invar_sparse_set_values(a.handle, values ? a.csr.values : NULL));
    CHECK_OK(invar_sparse_sort(s.queue, a.handle, NULL, 0, NULL));
    CHECK_OK(invar_queue_wait(s.queue));
    model sorted = reference_arranged(m, INVAR_VIEW_GENERAL, INVAR_NO_TRANSPOSE);
    check_holds(a.handle, sorted, values);
    placed_free(a);
    model_free(m);
    model_free(sorted);
}

/* Enough entries for several threads, in rows and columns of very different lengths. */
static void transpose_on_threads(setting s) {
    model m = model_random(s.type, random_between(600, 1500), random_between(1, 1 << random_between(1, 13)), 60, false);
    placed a = place_in(s, m);
    CHECK_OK(invar_sparse_transpose(s.queue, INVAR_TRANSPOSE, a.handle, s.c, s.allocator, NULL, 0, NULL));
    check_result(s, reference_arranged(m, INVAR_VIEW_GENERAL, INVAR_TRANSPOSE));
    placed_free(a);
    model_free(m);
}

static void to_dense(setting s) {
    const int64_t rows = 9, cols = random_bits() % 2 ? 14 : 4000;
    options o = DEFAULT_OPTIONS;
    o.op_a = random_op();
    o.view_c =
        random_bits() % 2 ? INVAR_VIEW_GENERAL : (invar_matrix_view)random_between(INVAR_VIEW_UPPER, INVAR_VIEW_LOWER);
    o.alpha = random_value(s.type);
    o.scratch_limit = random_bits() % 2 ? 0 : INVAR_SCRATCH_DEFAULT;
    bool row_major = random_bits() % 2, reads = random_bits() % 2;
    invar_scalar beta = reads ? random_value(s.type) : (invar_scalar){0, 0}, zero = {0, 0};
    model left = random_operand(s, o.op_a, rows, 20, 10), right = random_operand(s, o.op_b, 20, cols, cols / 8 + 5);
    model product = reference_product(s.type, left, right, left, o);

    int64_t ld = (row_major ? cols : rows) + 2, count = ld * (row_major ? rows : cols);
    size_t bytes = (size_t)count * element_size(s.type);
    void *expected = malloc(bytes), *found = malloc(bytes);
    for (int64_t at = 0; at < count; at++) {
        pack_value(s.type, expected, at, reads ? random_value(s.type) : (invar_scalar){NAN, NAN});
    }
    buffer c = buffer_new(random_kind(), expected, bytes, 0);
    for (int64_t element = 0, next = 0; element < rows * cols; element++) {
        int64_t row = element / cols, column = element % cols, at = row_major ? row * ld + column : column * ld + row;
        bool stored = next < product.nnz && product.entries[next].row == row && product.entries[next].column == column;
        invar_scalar value = stored ? product.entries[next++].value : madd(s.type, zero, o.alpha, zero);
        if (in_view(o.view_c, row, column)) {
            pack_value(s.type, expected, at,
                       reads ? madd(s.type, unpack_value(s.type, expected, at), beta, value) : value);
        }
    }
    placed a = place_in(s, left), b = place_in(s, right);
    invar_matmat_descr *descr = descr_of(o, NULL);
    invar_layout layout = row_major ? INVAR_ROW_MAJOR : INVAR_COLUMN_MAJOR;
    CHECK_ERROR(
        invar_sparse_multiply_to_dense(s.queue, a.handle, b.handle, beta, layout, c.data, ld - 3, descr, NULL, 0, NULL),
        INVAR_ERROR_INVALID_ARGUMENT, "ldc");
    CHECK_OK(
        invar_sparse_multiply_to_dense(s.queue, a.handle, b.handle, beta, layout, c.data, ld, descr, NULL, 0, NULL));
    CHECK_OK(invar_queue_wait(s.queue));
    buffer_read(c, found);
    CHECK(memcmp(found, expected, bytes) == 0);
    CHECK_OK(invar_matmat_descr_destroy(descr));
    buffer_free(c);
    free(expected);
    free(found);
    placed_free(a);
    placed_free(b);
    model_free(left);
    model_free(right);
    model_free(product);
}

/* Another thread may own the half of a dense result that is not computed. Here it is on a page that cannot be written:
 * the 2 x 2 result has its first row or column across the start of that page, and its second after the end. */
static void the_other_half_is_not_written(invar_layout layout, invar_matrix_view view) {
    test_context("view %d of a dense result with layout %d", view, layout);
    const size_t page = (size_t)sysconf(_SC_PAGESIZE);
    const int64_t ld = (int64_t)(page / sizeof(double)) + 1;
    char *pages = mmap(NULL, 3 * page, PROT_READ | PROT_WRITE, MAP_PRIVATE | MAP_ANONYMOUS, -1, 0);
    CHECK(pages != MAP_FAILED && mprotect(pages + page, page, PROT_READ) == 0);
    double *c = (double *)(pages + page) - 1;

    const model full = {2, 2, 4, 4, (entry[]){{0, 0, {1, 0}}, {0, 1, {2, 0}}, {1, 0, {2, 0}}, {1, 1, {3, 0}}}};
    placed a = place(full, plain_storage());
    options o = DEFAULT_OPTIONS;
    o.view_c = view;
    invar_matmat_descr *descr = descr_of(o, NULL);
    CHECK_OK(invar_sparse_multiply_to_dense(test.queues[0], a.handle, a.handle, (invar_scalar){0, 0}, layout, c, ld,
                                            descr, NULL, 0, NULL));
    CHECK(c[0] == 5 && c[1] == 0 && c[ld] == 8 && c[ld + 1] == 13);
    CHECK_OK(invar_matmat_descr_destroy(descr));
    placed_free(a);
    CHECK(munmap(pages, 3 * page) == 0);
}

int main(void) {
    test_begin();
    the_other_half_is_not_written(INVAR_COLUMN_MAJOR, INVAR_VIEW_UPPER);
    the_other_half_is_not_written(INVAR_ROW_MAJOR, INVAR_VIEW_SYMMETRIC_LOWER);
    for (int number = 0; number < (test.emulated ? 8 : 48); number++) {
        random_seed((uint64_t)number);
        /* The same pairs of types as in the other tests, so that a GPU compiles few kernels. */
        int variant = number % (test.gpu ? 2 : 4),
            queue = number % 8 < 6 ? 0 : (int)random_between(0, test.queue_count - 1);
        setting s = {test.queues[queue],
                     (invar_data_type[]){INVAR_F64, INVAR_COMPLEX_F32, INVAR_F32, INVAR_COMPLEX_F64}[variant],
                     variant % 2 ? INVAR_INDEX_64 : INVAR_INDEX_32, random_bits() % 2 ? &ALLOCATOR : NULL, NULL};
        void (*const operations[])(setting) = {multiply, add, add, add, transpose_and_sort, to_dense};
        CHECK_OK(invar_sparse_matrix_create(&s.c));
        for (int operation = 0; operation < COUNT(operations); operation++) {
            test_context("case %d, operation %d, %s queue", number, operation, test.queue_names[queue]);
            operations[operation](s);
        }
        if (!test.gpu) {
            test_context("case %d, a transpose on threads", number);
            transpose_on_threads(s);
        }
        CHECK_OK(invar_sparse_matrix_destroy(s.c));
    }
    return test_end();
}
