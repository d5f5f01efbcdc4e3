#include "calls.h"

#include <mkl.h>
#include <unistd.h>

enum { LONG = 1 << 16, SIDE = 16, SIZE = SIDE * SIDE, PATIENCE_SECONDS = 200 };

static double *filled(double value) {
    double *x = malloc(LONG * sizeof *x);
    CHECK(x);
    for (int i = 0; i < LONG; i++) x[i] = value;
    return x;
}

static void short_vm(void) {
    for (int repeat = 0; repeat < 2; repeat++) {
        double root = 0;
        vdSqrt(1, &(double){9}, &root);
        CHECK(root == 3);
    }
}

static void long_vm(void) {
    double *x = filled(4);
    vdSqrt(LONG, x, x);
    CHECK(x[0] == 2 && x[LONG - 1] == 2);
    free(x);
}

static void gemm(void) {
    double *a = filled(1), *c = filled(0);
    cblas_dgemm_batch_strided(CblasColMajor, CblasNoTrans, CblasNoTrans, SIDE, SIDE, SIDE, 1, a, SIDE, SIZE, a, SIDE,
                              SIZE, 0, c, SIDE, SIZE, LONG / SIZE);
    CHECK(c[0] == SIDE && c[LONG - 1] == SIDE);
    free(a);
    free(c);
}

static void sparse_mv(void) {
    int starts[] = {0, 1}, columns[] = {0};
    double values[] = {3}, y = 0;
    sparse_matrix_t a;
    CHECK(mkl_sparse_d_create_csr(&a, SPARSE_INDEX_BASE_ZERO, 1, 1, starts, starts + 1, columns, values) == 0);
    const struct matrix_descr general = {.type = SPARSE_MATRIX_TYPE_GENERAL};
    CHECK(mkl_sparse_d_mv(SPARSE_OPERATION_NON_TRANSPOSE, 1, a, general, &(double){2}, 0, &y) == 0 && y == 6);
    CHECK(mkl_sparse_destroy(a) == 0);
}

static void printed_error(void) {
    double x = 1;
    vdExp(-1, &x, &x);
    CHECK(vmlClearErrStatus() == VML_STATUS_BADSIZE);
}

/* Sleeping is a cancellation point. */
static int sleepy_callback(DefVmlErrorContext *context) {
    usleep(1);
    context->dbR1 = 7;
    return 0;
}

static void observed_vm(void) {
    double x = 0;
    vmlSetErrorCallBack(sleepy_callback);
    vmdLn(1, &x, &x, VML_ERRMODE_CALLBACK | VML_ERRMODE_STDERR);
    vmlClearErrorCallBack();
    CHECK(x == 7 && vmlClearErrStatus() == VML_STATUS_SING);
}

static invar_queue *default_queue(void) {
    const invar_device *device = test.device;
    invar_queue *queue;
    if (!device) CHECK_OK(invar_device_default(&device));
    CHECK_OK(invar_queue_create(device, 0, &queue));
    return queue;
}

static void native_sum(void) {
    invar_queue *queue = default_queue();
    double *x = filled(1), sum = 0;
    CHECK_OK(invar_reduce(queue, test.emulated ? 9 : LONG, INVAR_F64, x, INVAR_F64, &sum, NULL, NULL, UNORDERED));
    CHECK(sum == (test.emulated ? 9 : LONG));
    CHECK_OK(invar_queue_destroy(queue));
    free(x);
}

static void sleepy_negation(const void *state, int64_t n, const void *a, int64_t a_step, const void *b, int64_t b_step,
                            void *out) {
    (void)state, (void)b, (void)b_step;
    usleep(1);
    for (int64_t i = 0; i < n; i++) ((int *)out)[i] = -((const int *)a)[i * a_step];
}

static void users_operator(void) {
    const invar_op_definition definition = {.struct_size = sizeof definition, .result_size = sizeof(int),
                                            .a_size = sizeof(int), .b_size = 1, .state_size = 1, .map = sleepy_negation};
    invar_queue *queue = default_queue();
    invar_op *op;
    int x = 5, y = 0, sum = 0;
    CHECK_OK(invar_op_create(&definition, NULL, &op));
    CHECK_OK(invar_transform(queue, 1, INVAR_I32, &x, 0, NULL, INVAR_I32, &y, op, UNORDERED));
    CHECK_OK(invar_transform_reduce(queue, 1, INVAR_I32, &x, 0, NULL, INVAR_I32, &sum, NULL, NULL, op, UNORDERED));
    CHECK(y == -5 && sum == -5);
    CHECK_OK(invar_op_destroy(op));
    CHECK_OK(invar_queue_destroy(queue));
}

static void native_error(void) {
    const invar_device *device;
    CHECK_ERROR(invar_device_get(-1, &device), INVAR_ERROR_INVALID_ARGUMENT, "index");
}

/* This starts the drivers, or finds that there are none. */
static void list_devices(void) {
    int64_t count = 0;
    CHECK_OK(invar_device_count(&count));
    CHECK(count >= 1);
}

const call calls[] = {
    {"short vector math", short_vm, true},
    {"long vector math", long_vm, true},
    {"batched gemm", gemm, true},
    {"sparse mv", sparse_mv, true},
    {"a printed error", printed_error, true},
    {"a callback of vector math", observed_vm, true},
    {"a native sum", native_sum, false},
    {"a user's operator", users_operator, false},
    {"a native error", native_error, false},
    {"a list of the devices", list_devices, false},
};
const int call_count = COUNT(calls);

const char *in_child(const char *const *settings, void (*body)(void)) {
    static char text[1 << 16];
    FILE *errors = tmpfile();
    CHECK(errors);
    const pid_t child = fork();
    if (child == 0) {
        alarm(PATIENCE_SECONDS);
        CHECK(dup2(fileno(errors), STDERR_FILENO) >= 0);
        for (; *settings; settings++) CHECK(putenv((char *)*settings) == 0);
        body();
        _exit(EXIT_SUCCESS);
    }
    const int status = child_status(child);
    rewind(errors);
    text[fread(text, 1, sizeof text - 1, errors)] = 0;
    fclose(errors);
    if (status != 0) FAIL("the child's status is %#x, after:\n%s", status, text);
    return text;
}

int occurrences(const char *text, const char *words) {
    int count = 0;
    for (; (text = strstr(text, words)); text++) count++;
    return count;
}
