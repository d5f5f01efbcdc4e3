/* Scalars and results in device memory make no call wait. The proof is that the calls can be captured in a graph, whose replays
 * follow the scalars' new values. */

#include "../cuda/driver_api.h"

enum { N = 600, GLOBAL_MODE = 0 };

int main(void) {
    cuda_begin();
    void *stream = new_stream(), *graph, *instance;
    invar_queue *queue = queue_on(stream, 0);
    double *x = device_doubles(N, 0), *y = device_doubles(N, 0), *a = device_doubles(4, 1), *c = device_doubles(4, 0);
    double *alpha = device_doubles(1, 0);
    const invar_layout layout = INVAR_COLUMN_MAJOR;
    const invar_transpose plain = INVAR_NO_TRANSPOSE;

    CU(cuStreamBeginCapture_v2, stream, GLOBAL_MODE);
    CHECK_OK(invar_blas_ddot(queue, N, x, 1, x, 1, alpha, UNORDERED));
    CHECK_OK(invar_blas_axpy(queue, INVAR_F64, N, alpha, x, 1, y, 1, UNORDERED));
    CHECK_OK(invar_blas_gemm(queue, INVAR_F64, layout, plain, plain, 2, 2, 2, alpha, a, 2, a, 2, &(double){0}, c, 2, UNORDERED));
    CHECK_OK(invar_blas_ger(queue, INVAR_F64, layout, 2, 2, alpha, x, 1, x, 1, c, 2, UNORDERED));
    CHECK_ERROR(invar_blas_ddot(queue, N, x, 1, x, 1, &(double){0}, UNORDERED), INVAR_ERROR_UNSUPPORTED, "captur");
    CU(cuStreamEndCapture, stream, &graph);
    CU(cuGraphInstantiateWithFlags, &instance, graph, 0ull);

    for (double value = 0; value < 4; value++) {
        set_doubles(x, N, value);
        set_doubles(y, N, 5);
        CU(cuGraphLaunch, instance, stream);
        CU(cuStreamSynchronize, stream);
        const double squares = N * value * value;
        CHECK(doubles_are(alpha, 1, squares) && doubles_are(y, N, 5 + squares * value));
        CHECK(doubles_are(c, 4, squares * (2 + value * value)));
    }
    return test_end();
}
