/* More than 2^31 entries, work-groups and rows. It needs 9 GB on the device under test. */

#include "harness.h"

static const int64_t LENGTH = (INT64_C(1) << 31) + 5;

static float *c;

/* c = 3 * 3 * k + 2 c, for `count` matrices of `m` rows and one column. */
static void update(int64_t m, int64_t k, int64_t ldb, int64_t count, float expected) {
    const float three = 3;
    CHECK_OK(invar_blas_sgemm_batch_strided(test.queues[0], INVAR_COLUMN_MAJOR, INVAR_NO_TRANSPOSE, INVAR_NO_TRANSPOSE, m, 1, k, 1, &three, m,
                                            0, &three, ldb, 0, 2, c, m, m, count, NULL, 0, NULL));
    const int64_t places[] = {0, 1, LENGTH / 2, LENGTH - 7, LENGTH - 6, LENGTH - 5, LENGTH - 1, LENGTH};
    for (int i = 0; i < COUNT(places); i++) {
        float found;
        test_context("%ld matrices of %ld rows, element %ld", count, m, places[i]);
        CHECK_OK(invar_copy(test.queues[0], &found, c + places[i], sizeof found, NULL, 0, NULL));
        CHECK(found == (places[i] < LENGTH ? expected : 1));
    }
}

int main(void) {
    test_begin();
    if (test.emulated || invar_malloc(test.queues[0], INVAR_MEMORY_DEVICE, (LENGTH + 1) * sizeof *c, (void **)&c) != INVAR_SUCCESS) {
        test_skip("needs hardware: 9 GB of memory on a real device");
    }
    CHECK_OK(invar_fill(test.queues[0], c, &(float){1}, sizeof *c, LENGTH + 1, NULL, 0, NULL));
    update(1, 1, 1, LENGTH, 11);
    /* This leading dimension takes a GPU to the kernel that has a work-group for each entry. */
    update(1, 1, INT64_C(1) << 33, LENGTH, 31);
    update(LENGTH, 0, 1, 1, 62);
    CHECK_OK(invar_free(c));
    return test_end();
}
