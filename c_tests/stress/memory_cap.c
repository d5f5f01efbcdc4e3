/* Under a cap on the address space, a call gives the right result or says that it is out of memory; and it works again
 * once the cap is lifted. The room runs from none at all, with even the heap's free lists used up, to plenty. */

#include "harness.h"

#include <mkl.h>
#include <sys/resource.h>
#include <sys/wait.h>
#include <unistd.h>

enum { N = 150000, REFUSED = 2 };

static int32_t offsets[N + 1], columns[2 * N];
static double ones[2 * N], results[N];
static int64_t sizes[N];
static const void *inputs[N];
static void *outputs[N];
static invar_transpose plain[N];

/* Row r has the columns r / 2 and N - 1. */
static const invar_csr MATRIX = {N, N, 2 * N, 0, INVAR_INDEX_32, INVAR_INDEX_32, INVAR_F64, offsets, columns, ones};

static invar_status sparse(invar_queue *queue, int variant) {
    invar_sparse_matrix *a = NULL, *c = NULL;
    invar_status status = invar_sparse_matrix_create(&a);
    status = status ? status : invar_sparse_matrix_create(&c);
    status = status ? status : invar_sparse_set_csr(a, &MATRIX);
    const invar_scalar one = {1, 0};
    status = status         ? status
             : variant == 0 ? invar_sparse_multiply(queue, a, a, c, NULL, NULL, NULL, 0, NULL)
             : variant == 1 ? invar_sparse_transpose(queue, INVAR_TRANSPOSE, a, c, NULL, NULL, 0, NULL)
                            : invar_sparse_add(queue, one, plain[0], a, one, plain[0], a, c, NULL, NULL, 0, NULL);
    invar_csr csr;
    CHECK(status || (invar_sparse_get_csr(c, &csr) == INVAR_SUCCESS && csr.nnz == (variant ? 2 * N : 3 * N)));
    invar_sparse_matrix_destroy(a);
    invar_sparse_matrix_destroy(c);
    return status;
}

static invar_status dense(invar_queue *queue, int variant) {
    results[N - 1] = 0;
    invar_status status =
        variant == 0
            ? invar_blas_gemm_batch(queue, INVAR_F64, INVAR_ROW_MAJOR, plain, plain, sizes, sizes, sizes, ones, inputs,
                                    sizes, inputs, sizes, ones, outputs, sizes, N, sizes, NULL, 0, NULL)
        : variant == 1 ? invar_blas_dgemm_batch_strided(queue, INVAR_ROW_MAJOR, INVAR_TRANSPOSE, INVAR_TRANSPOSE, 500,
                                                        300, 256, 1.0 / 256, ones, 500, 0, ones, 256, 0, 0, results,
                                                        300, N, 1, NULL, 0, NULL)
                       : invar_vm_compute(queue, INVAR_VM_SQRT, INVAR_F64, N, &(invar_vm_input){ones, 2}, 1, NULL, 0,
                                          &(invar_vm_output){results, 1}, 1, NULL, NULL, 0, NULL);
    CHECK(status || results[N - 1] == 1);
    return status;
}

static invar_status algorithm(invar_queue *queue, int variant) {
    for (int i = 0; i < N; i++) {
        results[i] = (i * 7919LL + 1) % N;
    }
    invar_status status =
        variant == 0   ? invar_sort(queue, N, INVAR_F64, results, NULL, NULL, NULL, 0, NULL)
        : variant == 1 ? invar_sort_by_key(queue, N, INVAR_F64, results, INVAR_I64, sizes, NULL, NULL, NULL, 0, NULL)
                       : invar_exclusive_scan(queue, N, INVAR_F64, ones, INVAR_F64, results, &(double){0}, INVAR_PLUS,
                                              NULL, 0, NULL);
    CHECK(status || results[N - 1] == N - 1);
    return status;
}

static invar_status classic(invar_queue *queue, int variant) {
    (void)queue;
    sparse_matrix_t a = NULL, c = NULL;
    sparse_status_t status =
        mkl_sparse_d_create_csr(&a, SPARSE_INDEX_BASE_ZERO, N, N, offsets, offsets + 1, columns, ones);
    status = status         ? status
             : variant == 0 ? mkl_sparse_spmm(SPARSE_OPERATION_NON_TRANSPOSE, a, a, &c)
             : variant == 1
                 ? mkl_sparse_convert_csr(a, SPARSE_OPERATION_TRANSPOSE, &c)
                 : mkl_sparse_d_mv(SPARSE_OPERATION_TRANSPOSE, 1, a,
                                   (struct matrix_descr){.type = SPARSE_MATRIX_TYPE_GENERAL}, ones, 0, results);
    if (a) mkl_sparse_destroy(a);
    if (c) mkl_sparse_destroy(c);
    return status == SPARSE_STATUS_ALLOC_FAILED ? INVAR_ERROR_OUT_OF_MEMORY : status ? INVAR_ERROR_INTERNAL : 0;
}

/* Each variant has groups that take many steps, of which the last needs the most memory. A call that fails has written nothing. */
static invar_status lapack(invar_queue *queue, int variant) {
    enum { GROUPS = 3, LARGEST = 520 };
    static double a[GROUPS][LARGEST * LARGEST], b[GROUPS][LARGEST];
    static int32_t pivots[GROUPS][LARGEST];
    const int64_t n[GROUPS] = {4, 270, LARGEST}, one[GROUPS] = {1, 1, 1};
    const invar_uplo lower[GROUPS] = {INVAR_LOWER, INVAR_LOWER, INVAR_LOWER};
    double *as[GROUPS] = {a[0], a[1], a[2]}, *bs[GROUPS] = {b[0], b[1], b[2]};
    int32_t *lists[GROUPS] = {pivots[0], pivots[1], pivots[2]}, info[GROUPS] = {7, 7, 7};
    for (int group = 0; group < GROUPS; group++) {
        for (int i = 0; i < n[group] * n[group]; i++) a[group][i] = i % (n[group] + 1) == 0 ? 4 : 0;
        for (int i = 0; i < n[group]; i++) b[group][i] = 8;
    }
    const invar_status status =
        variant == 0   ? invar_lapack_dgesv_batch(queue, INVAR_COLUMN_MAJOR, n, one, as, n, lists, bs, n, info, GROUPS, one, NULL, 0, NULL)
        : variant == 1 ? invar_lapack_dposv_batch(queue, INVAR_COLUMN_MAJOR, lower, n, one, as, n, bs, n, info, GROUPS, one, NULL, 0, NULL)
                       : invar_lapack_dgels_batch(queue, INVAR_COLUMN_MAJOR, plain, n, n, one, as, n, bs, n, info, GROUPS, one, NULL, 0, NULL);
    for (int group = 0; group < GROUPS; group++) {
        CHECK(info[group] == (status ? 7 : 0) && (!status || a[group][0] == 4));
        for (int i = 0; i < n[group]; i++) CHECK(b[group][i] == (status ? 8 : 2));
    }
    return status;
}

/* A long run of zeros, as a comment before a file's banner, within one of its numbers, and in an operator's source. */
static char zeros[2 * N];
static FILE *files[2];

static void write_files(void) {
    const char *banner = "%%MatrixMarket matrix coordinate real general";
    memset(zeros, '0', sizeof zeros - 1);
    CHECK((files[0] = tmpfile()) && (files[1] = tmpfile()));
    fprintf(files[0], "%%%s\n%s\n1 1 1\n1 1 1\n", zeros, banner);
    fprintf(files[1], "%s\n1 1 1\n1 1 1.%sD0\n", banner, zeros);
    CHECK(fflush(NULL) == 0);
}

static invar_status long_text(invar_queue *queue, int variant) {
    (void)queue;
    invar_sparse_matrix *matrix = NULL;
    invar_op *op = NULL;
    const invar_op_definition definition = {
        sizeof definition, 1, 1, 1, .result_type = "char", .a_type = "char", .b_type = "char", .state_type = "char",
        .declarations = zeros, .body = "return a;"};
    char path[32];
    snprintf(path, sizeof path, "/dev/fd/%d", fileno(files[variant % 2]));
    const invar_status status =
        variant < 2 ? invar_sparse_read_matrix_market(path, INVAR_INDEX_32, INVAR_INDEX_32, INVAR_F64, &matrix)
                    : invar_op_create(&definition, NULL, &op);
    invar_sparse_matrix_destroy(matrix);
    invar_op_destroy(op);
    return status;
}

static invar_status (*const FAMILIES[])(invar_queue *, int) = {sparse, dense, algorithm, classic, lapack, long_text};
enum { VARIANTS = 3 };

/* The hard limit stays, since only root may raise it. */
static void cap(rlim_t bytes) {
    struct rlimit limit;
    CHECK(getrlimit(RLIMIT_AS, &limit) == 0);
    limit.rlim_cur = bytes < limit.rlim_max ? bytes : limit.rlim_max;
    CHECK(setrlimit(RLIMIT_AS, &limit) == 0);
}

/* Exits with 0 if the call succeeded under the cap, and with REFUSED if it ran out of memory. */
static void try_with_room(int which, long room) {
    cap((rlim_t)(address_space_bytes() + room));
    for (size_t bytes = 1024; room == 0 && bytes > 0;) {
        static void *volatile taken;
        bytes -= (taken = malloc(bytes)) ? 0 : 16;
    }
    invar_status status = FAMILIES[which / VARIANTS](test.queues[0], which % VARIANTS);
    cap(RLIM_INFINITY);
    CHECK(status == INVAR_SUCCESS || (status == INVAR_ERROR_OUT_OF_MEMORY && strstr(invar_last_error(), "memory")));
    CHECK_OK(FAMILIES[which / VARIANTS](test.queues[0], which % VARIANTS));
    _exit(status ? REFUSED : 0);
}

int main(void) {
    test_begin();
    write_files();
    for (int i = 0; i < N; i++) {
        offsets[i + 1] = 2 * i + 2;
        columns[2 * i] = i / 2;
        columns[2 * i + 1] = N - 1;
        ones[2 * i] = ones[2 * i + 1] = 1;
        sizes[i] = 1;
        inputs[i] = ones;
        outputs[i] = &results[i];
        plain[i] = INVAR_NO_TRANSPOSE;
    }
    int refused = 0;
    for (int which = 0; which < VARIANTS * COUNT(FAMILIES); which++) {
        int status = 0;
        for (long room = 0; room <= 256 << 20; room = room ? 2 * room : 128 << 10) {
            test_context("call %d with %ld bytes of room", which, room);
            pid_t child = fork();
            if (child == 0) {
                try_with_room(which, room);
            }
            status = child_status(child);
            CHECK(status == 0 || status == W_EXITCODE(REFUSED, 0));
            refused += status != 0;
        }
        CHECK(status == 0);
    }
    CHECK(refused > COUNT(FAMILIES) * VARIANTS);
    return test_end();
}
