/* Every routine fits in a small stack. Each call is made on a thread of its own, whose stack is painted first. */

#include "case.h"

#include <mkl.h>
#include <pthread.h>

/* What a call may use, with the test's own frames that make it. */
enum { ALLOWED_BYTES = 32 << 10, STACK_BYTES = 256 << 10, PAINT = 0xa5 };

typedef struct {
    void (*body)(const void *);
    const void *argument;
    const char *first_frame;
} job;

static void *run_job(void *argument) {
    job *call = argument;
    call->first_frame = __builtin_frame_address(0);
    call->body(call->argument);
    return NULL;
}

static void check_stack(void (*body)(const void *), const void *argument) {
    static _Alignas(4096) char stack[STACK_BYTES];
    memset(stack, PAINT, sizeof stack);
    job call = {body, argument, NULL};
    pthread_attr_t attributes;
    pthread_t thread;
    CHECK(pthread_attr_init(&attributes) == 0 && pthread_attr_setstack(&attributes, stack, sizeof stack) == 0);
    CHECK(pthread_create(&thread, &attributes, run_job, &call) == 0 && pthread_join(thread, NULL) == 0);
    pthread_attr_destroy(&attributes);

    const char *deepest = stack;
    while (*deepest == (char)PAINT) {
        deepest++;
    }
    if (call.first_frame - deepest > ALLOWED_BYTES) {
        FAIL("the call took %td bytes of stack", call.first_frame - deepest);
    }
}

typedef struct {
    const blas_arguments *arguments;
    blas_placement placement;
} case_call;

void __real_blas_make_call(const blas_arguments *arguments, blas_placement placement);

static void make_case_call(const void *argument) {
    const case_call *call = argument;
    __real_blas_make_call(call->arguments, call->placement);
}

/* The linker sends the cases' calls here. */
void __wrap_blas_make_call(const blas_arguments *arguments, blas_placement placement) {
    check_stack(make_case_call, &(case_call){arguments, placement});
}

/* Data that is off its alignment goes through copies, which takes more frames. */
static void make_misaligned_calls(const void *unused) {
    enum { ORDER = 100 };
    static _Alignas(double) char bytes[2][sizeof(double[ORDER][ORDER]) + 4];
    const double *a = (const double *)(bytes[0] + 4);
    double *c = (double *)(bytes[1] + 4);
    const MKL_INT n = ORDER, k = 3, count = 1;
    const double one = 1;
    (void)unused;
    cblas_dsyrk_batch_strided(CblasColMajor, CblasLower, CblasTrans, n, k, 1, a, n, 0, 1, c, n, n * n, 1);
    cblas_dtrsm_batch_strided(CblasColMajor, CblasLeft, CblasLower, CblasNoTrans, CblasUnit, n, k, 1, a, n, n * n, c, n, n * n, 1);
    dsyrk_batch("L", "T", &n, &k, &one, &a, &n, &one, &c, &n, &count, &count);
    dtrsm_batch("L", "L", "N", "U", &n, &k, &one, &a, &n, &c, &n, &count, &count);
}

int main(void) {
    /* Tiny entries; enough for threads; a deep syrk; long sums, thin and not; and tiles. */
    static const int64_t SHAPES[][4] = {{3, 4, 2, 70}, {16, 16, 16, 60}, {20, 400, 2, 1}, {3, 3, 300, 2}, {270, 9, 260, 1}, {60, 60, 5, 1}};
    static const invar_data_type TYPES[] = {INVAR_F32, INVAR_F64, INVAR_COMPLEX_F32, INVAR_COMPLEX_F64};
    static blas_case current;
    test_begin();
    for (current.routine = GEMM; current.routine < ROUTINES; current.routine++) {
        for (int i = 0; i < COUNT(TYPES) * COUNT(SHAPES); i++) {
            const int64_t *shape = SHAPES[i / COUNT(TYPES)];
            current.dtype = TYPES[current.routine == GEMM3M ? 2 + i % 2 : i % COUNT(TYPES)];
            current.layout = random_between(INVAR_ROW_MAJOR, INVAR_COLUMN_MAJOR);
            current.strided = current.routine == OMATADD || random_bits() & 1;
            current.in_place = current.routine == IMATCOPY;
            current.group_count = current.strided ? 1 : 2;
            for (int g = 0; g < current.group_count; g++) {
                blas_group *group = &current.groups[g];
                *group = random_group(current.routine, 0, 0, 0);
                group->m = shape[0];
                group->n = shape[1];
                group->k = shape[2];
                group->count = shape[3];
                group->alpha[0] += group->alpha[0] == 0;
            }
            blas_problem *problem = blas_prepare(&current);
            for (blas_interface interface = NATIVE; interface <= FORTRAN; interface++) {
                blas_placement placement = at_home(0);
                placement.interface = interface;
                blas_check(problem, placement);
            }
            blas_release(problem);
        }
    }
    test_context("misaligned data");
    check_stack(make_misaligned_calls, NULL);
    return test_end();
}
