/* 9000 x 9000 with ten million entries, squared: eleven billion terms, in scratch that does not grow with them. */

#include "model.h"

enum { N = 9000, SAMPLE_EVERY = 1000 };

int main(void) {
    test_begin();
    invar_queue *queue = test.queues[0];
    model m = model_new(N, N), sample = model_new(N, N);
    for (int64_t at = 0; at < (int64_t)N * N; at++) {
        if (random_bits() % 81 < 10) {
            model_add(&m, at / N, at % N, random_value(INVAR_F64));
            if (at / N % SAMPLE_EVERY == 0) {
                model_add(&sample, at / N, at % N, m.entries[m.nnz - 1].value);
            }
        }
    }
    model expected = reference_product(INVAR_F64, sample, m, m, DEFAULT_OPTIONS);
    placed a = place(m, plain_storage()), c[2];
    for (int limited = 0; limited < 2; limited++) {
        test_context("limited %d", limited);
        options o = DEFAULT_OPTIONS;
        o.scratch_limit = limited ? 64 << 20 : INVAR_SCRATCH_DEFAULT;
        invar_matmat_descr *descr = descr_of(o, NULL);
        c[limited] = place_result(N, N, (storage){INVAR_F64, INVAR_INDEX_32, INVAR_INDEX_32, 0, {0}});
        int64_t first, second;
        CHECK_OK(MATMAT(queue, a, a, c[limited], GET_WORK_ESTIMATION_BUF_SIZE, descr, &first, NULL));
        CHECK_OK(MATMAT(queue, a, a, c[limited], WORK_ESTIMATION, descr, NULL, NULL));
        CHECK_OK(MATMAT(queue, a, a, c[limited], GET_COMPUTE_BUF_SIZE, descr, &second, NULL));
        CHECK(first + second <= 64 << 20);
        run_stages(queue, a, a, &c[limited], descr, true, false);
        CHECK(c[limited].csr.nnz == (int64_t)N * N);
        CHECK_OK(invar_matmat_descr_destroy(descr));
    }
    for (const entry *e = expected.entries; e < expected.entries + expected.nnz; e++) {
        int64_t at = e->row * N + e->column;
        CHECK(((int32_t *)c[0].csr.columns)[at] == e->column && ((double *)c[0].csr.values)[at] == e->value.real);
    }
    for (int array = 0; array < 3; array++) {
        CHECK(memcmp(c[0].arrays[array].data, c[1].arrays[array].data, c[0].arrays[array].bytes) == 0);
    }
    return test_end();
}
