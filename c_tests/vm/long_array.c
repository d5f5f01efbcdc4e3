/* An array whose length does not fit 32 bits, in place. */
#include "harness.h"

#include <mkl.h>

int main(void) {
    const int64_t n = 1ll << 31;
    void *memory;
    float *x, last[2];
    test_begin();
    if (invar_malloc(test.queues[0], INVAR_MEMORY_DEVICE, n * sizeof *x, &memory) != INVAR_SUCCESS) {
        test_skip("needs hardware: %s", invar_last_error());
    }
    x = memory;
    CHECK_OK(invar_fill(test.queues[0], x, &(float){1}, sizeof *x, n, NULL, 0, NULL));
    CHECK_OK(invar_queue_wait(test.queues[0]));
    vsExp_64(n, x, x);
    /* Any element other than e then makes a domain error. */
    vsSubI_64(n, x, 1, &(float){2.7182817f}, 0, x, 1);
    vsAbs_64(n, x, x);
    vsSubI_64(n, &(float){0}, 0, x, 1, x, 1);
    vsSqrt_64(n, x, x);
    CHECK(vmlGetErrStatus() == VML_STATUS_OK);
    vsPackI_64(2, x, n - 1, last);
    CHECK(last[0] == 0 && last[1] == 0);
    CHECK_OK(invar_free(memory));
    return test_end();
}
