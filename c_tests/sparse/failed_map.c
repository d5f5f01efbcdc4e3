/* A numeric pass that fails while it maps a product's terms leaves the product fit for the next pass. The emulator's compiler
 * works in a temporary folder, so it fails while there is none to be made. */
#include "model.h"

#include <stdlib.h>

int main(void) {
    /* With no folder for it, there is no kernel cache. */
    CHECK(unsetenv("INVAR_CACHE_DIR") == 0 && unsetenv("XDG_CACHE_HOME") == 0 && unsetenv("HOME") == 0);
    test_begin();
    invar_queue *queue = test.queues[0];
    /* Enough rows that the short ones have kernels of their own, which a map does not use. */
    enum { ROWS = 1300, INNER = 50 };
    model left = model_random(INVAR_F64, ROWS, INNER, 4, true);
    model right = model_random(INVAR_F64, INNER, ROWS, 4, true);
    model none = model_new(ROWS, ROWS);
    placed a = place(left, plain_storage()), b = place(right, plain_storage()), c;
    CHECK_OK(invar_sparse_matrix_create(&c.handle));
    CHECK_OK(invar_sparse_multiply(queue, a.handle, b.handle, c.handle, NULL, NULL, NULL, 0, NULL));
    CHECK_OK(invar_queue_wait(queue));

    CHECK(setenv("TMPDIR", "/proc", 1) == 0);
    CHECK(MATMAT(queue, a, b, c, FINALIZE, NULL, NULL, NULL) != INVAR_SUCCESS);
    CHECK(unsetenv("TMPDIR") == 0);

    for (int pass = 0; pass < 2; pass++) {
        randomise_values(INVAR_F64, left);
        write_values(a, left);
        CHECK_OK(MATMAT(queue, a, b, c, FINALIZE, NULL, NULL, NULL));
        CHECK_OK(invar_queue_wait(queue));
        model expected = reference_product(INVAR_F64, left, right, none, DEFAULT_OPTIONS);
        check_holds(c.handle, expected, true);
        model_free(expected);
    }
    CHECK_OK(invar_sparse_matrix_destroy(c.handle));
    placed_free(a);
    placed_free(b);
    model_free(left);
    model_free(right);
    model_free(none);
    return test_end();
}
