/* Sparse routines as guests in a process: forks, small stacks, and the memory that they leave behind. */
#include "model.h"

#include <mkl_service.h>
#include <pthread.h>
#include <stdatomic.h>
#include <sys/mman.h>
#include <unistd.h>

static const sparse_operation_t N = SPARSE_OPERATION_NON_TRANSPOSE;
static const struct matrix_descr LOWER = {SPARSE_MATRIX_TYPE_TRIANGULAR, SPARSE_FILL_MODE_LOWER, SPARSE_DIAG_NON_UNIT};
static const struct matrix_descr HALF = {SPARSE_MATRIX_TYPE_HERMITIAN, SPARSE_FILL_MODE_UPPER, SPARSE_DIAG_NON_UNIT};

/* One diagonal matrix of twos, by both interfaces, with its square. */
static struct {
    sparse_matrix_t a, square;
    invar_sparse_matrix *native, *native_square;
    invar_matmat_descr *descr;
    atomic_bool stop;
} shared;

static void use_shared_handles(int step) {
    double x[] = {1, 1, 1}, y[3];
    switch (step % 8) {
    case 0: SUCCEEDS(mkl_sparse_optimize(shared.a)); break;
    case 1: SUCCEEDS(mkl_sparse_d_set_value(shared.a, 0, 0, 2)); break;
    case 2: SUCCEEDS(mkl_sparse_order(shared.square)); break;
    case 3: SUCCEEDS(mkl_sparse_set_pattern_property(shared.a, SPARSE_DATA_IS_DIAGONAL)); break;
    case 4:
        SUCCEEDS(mkl_sparse_sp2m(N, GENERAL, shared.a, N, GENERAL, shared.a, SPARSE_STAGE_FINALIZE_MULT, &shared.square));
        SUCCEEDS(mkl_sparse_d_mv(N, 1, shared.square, GENERAL, x, 0, y));
        CHECK(y[0] == 4 && y[2] == 4);
        break;
    case 5:
        CHECK_OK(invar_sparse_multiply(test.queues[0], shared.native, shared.native, shared.native_square, shared.descr,
                                       NULL, UNORDERED));
        break;
    default: SUCCEEDS(mkl_sparse_d_mv(N, 1, shared.a, GENERAL, x, 0, y)); CHECK(y[0] == 2 && y[2] == 2);
    }
}

static void *keep_using(void *unused) {
    for (int step = 0; !shared.stop; step++) use_shared_handles(step);
    return unused;
}

static void forks(void) {
    static MKL_INT counting[] = {0, 1, 2, 3};
    static double twos[] = {2, 2, 2};
    SUCCEEDS(mkl_sparse_d_create_csr(&shared.a, 0, 3, 3, counting, counting + 1, counting, twos));
    SUCCEEDS(mkl_sparse_set_mv_hint(kept(shared.a), N, GENERAL, 100));
    SUCCEEDS(mkl_sparse_spmm(N, shared.a, shared.a, &shared.square));
    const invar_index_type width = sizeof(MKL_INT) == 4 ? INVAR_INDEX_32 : INVAR_INDEX_64;
    const invar_csr csr = {3, 3, 3, 0, width, width, INVAR_F64, counting, counting, twos};
    CHECK_OK(invar_sparse_matrix_create(&shared.native));
    CHECK_OK(invar_sparse_matrix_create(&shared.native_square));
    CHECK_OK(invar_matmat_descr_create(&shared.descr));
    CHECK_OK(invar_sparse_set_csr(shared.native, &csr));

    pthread_t other;
    CHECK(pthread_create(&other, NULL, keep_using, NULL) == 0);
    for (int round = 0; round < 300; round++) {
        const pid_t child = fork();
        if (child == 0) {
            alarm(60);
            for (int step = 0; step < 8; step++) use_shared_handles(step);
            _exit(0);
        }
        CHECK(child_status(child) == 0);
    }
    shared.stop = true;
    CHECK(pthread_join(other, NULL) == 0);
    kept(shared.square);
    CHECK_OK(invar_sparse_matrix_destroy(shared.native));
    CHECK_OK(invar_sparse_matrix_destroy(shared.native_square));
    CHECK_OK(invar_matmat_descr_destroy(shared.descr));
    release_all();
}

enum { STACK_BYTES = 1 << 20, STACK_ALLOWED = 32 << 10, PAINT = 0xa5 };
static unsigned char *stack;

/* Checks that a call has touched no more of the painted stack than is allowed. */
#define ON_A_SMALL_STACK(call) (call, check_stack(__LINE__, __builtin_frame_address(0)))

static void check_stack(int line, const unsigned char *top) {
    unsigned char *lowest = (unsigned char *)top - 4 * STACK_ALLOWED;
    while (*lowest == PAINT) lowest++;
    if (top - lowest > STACK_ALLOWED) FAIL("%td bytes of stack by line %d", top - lowest, line);
}

static void every_routine(value_type type, format format, int side) {
    const style how = random_style(type, format, format == BSR ? 2 : 1);
    const sparse_matrix_t a = place(random_matrix(type, side, side, how.block, 30), how).handle;
    const sparse_operation_t op = random_operation();
    const sparse_layout_t layout = random_layout();
    void *x = zeros(side, side).values, *y = zeros(side, side).values;
    sparse_matrix_t c;
#define RUN(call) ON_A_SMALL_STACK(SUCCEEDS(call))
    for (int planned = 0; planned < 2; planned++) {
        RUN(TYPED(type, dotmv, op, SCALAR(1), a, GENERAL, x, SCALAR(0), y, x));
        RUN(TYPED(type, mm, op, SCALAR(1), a, GENERAL, layout, x, side, side, SCALAR(0), y, side));
        RUN(TYPED(type, trsv, op, SCALAR(1), a, LOWER, x, y));
        RUN(TYPED(type, trsm, op, SCALAR(1), a, LOWER, layout, x, side, side, y, side));
        RUN(mkl_sparse_set_mv_hint(a, N, GENERAL, 100));
        RUN(mkl_sparse_set_mm_hint(a, op, GENERAL, SPARSE_LAYOUT_ROW_MAJOR, 2, 100));
        RUN(mkl_sparse_set_sv_hint(a, op, LOWER, 100));
        RUN(mkl_sparse_optimize(a));
    }
    RUN(TYPED(type, spmmd, op, a, a, layout, y, side));
    RUN(TYPED(type, syrkd, op, a, SCALAR(1), SCALAR(0), y, layout, side));
    RUN(TYPED(type, syprd, op, a, x, layout, side, SCALAR(1), SCALAR(0), y, layout, side));
    RUN(mkl_sparse_convert_bsr(a, 4, layout, op, &c));
    kept(c);
    if (format == COO) {
        RUN(mkl_sparse_order_coo(a, SPARSE_COO_DATA_SORTED_LIKE_CSC));
        return;
    }
    RUN(mkl_sparse_spmm(op, a, a, &c));
    for (int again = 0; again < 2; again++) {
        RUN(mkl_sparse_sp2m(op, GENERAL, a, N, GENERAL, a, SPARSE_STAGE_FINALIZE_MULT, &c));
    }
    kept(c);
    RUN(mkl_sparse_sypr(op, a, a, HALF, &c, SPARSE_STAGE_FULL_MULT));
    RUN(mkl_sparse_sypr(op, a, a, HALF, &c, SPARSE_STAGE_FINALIZE_MULT));
    kept(c);
    RUN(TYPED(type, add, op, a, SCALAR(1), a, &c));
    kept(c);
    RUN(mkl_sparse_order(a));
}

static void read_a_compressed_file(void) {
    FILE *pipe = popen("printf '%%%%MatrixMarket matrix array real general\\n1 1\\n2\\n' | gzip", "r");
    CHECK(pipe);
    char path[32];
    snprintf(path, sizeof path, "/dev/fd/%d", fileno(pipe));
    invar_sparse_matrix *matrix;
    ON_A_SMALL_STACK(CHECK_OK(invar_sparse_read_matrix_market(path, INVAR_INDEX_32, INVAR_INDEX_32, INVAR_F64, &matrix)));
    CHECK_OK(invar_sparse_matrix_destroy(matrix));
    CHECK(pclose(pipe) == 0);
}

static void *on_the_painted_stack(void *unused) {
    for (int way = 0; way < 64; way++) {
        test_context("type %d, format %d", way % 4, way / 4 % 4);
        every_routine((value_type)(way % 4), (format)(way / 4 % 4), way < 48 ? 8 : 120);
        release_all();
    }
    read_a_compressed_file();
    return unused;
}

static void small_stacks(void) {
    stack = mmap(NULL, STACK_BYTES, PROT_READ | PROT_WRITE, MAP_PRIVATE | MAP_ANONYMOUS, -1, 0);
    CHECK(stack != MAP_FAILED);
    memset(stack, PAINT, STACK_BYTES);
    pthread_attr_t attributes;
    pthread_t thread;
    CHECK(pthread_attr_init(&attributes) == 0 && pthread_attr_setstack(&attributes, stack, STACK_BYTES) == 0);
    CHECK(pthread_create(&thread, &attributes, on_the_painted_stack, NULL) == 0 && pthread_join(thread, NULL) == 0);
    CHECK(munmap(stack, STACK_BYTES) == 0);
}

/* A line of the kernel's totals for the process, in MiB. */
static long mebibytes(const char *name) {
    FILE *file = fopen("/proc/self/smaps_rollup", "r");
    if (!file) test_skip("the kernel has no smaps_rollup");
    long kibibytes = 0;
    for (char line[128]; fgets(line, sizeof line, file);) {
        if (strncmp(line, name, strlen(name)) == 0) kibibytes = atol(line + strlen(name));
    }
    fclose(file);
    return kibibytes >> 10;
}

static void trim(void) { CHECK_OK(invar_device_trim(test.cpu)); }

/* A column times a row, whose result takes 103 MiB. */
static void idle_memory(void (*give_back)(void)) {
    enum { SIDE = 3000, SLACK = 4 };
    static MKL_INT counting[SIDE + 1], zeroes[SIDE], one_row[] = {0, SIDE};
    static double values[SIDE];
    for (int i = 0; i <= SIDE; i++) counting[i] = i;
    trim();
    const long before = mebibytes("Anonymous:");
    sparse_matrix_t column, row, product;
    SUCCEEDS(mkl_sparse_d_create_csr(&column, 0, SIDE, 1, counting, counting + 1, zeroes, values));
    SUCCEEDS(mkl_sparse_d_create_csr(&row, 0, 1, SIDE, one_row, one_row + 1, counting, values));
    SUCCEEDS(mkl_sparse_spmm(N, kept(column), kept(row), &product));
    CHECK(mebibytes("Anonymous:") > before + 100);
    kept(product);
    release_all();
    CHECK(mebibytes("Anonymous:") - mebibytes("LazyFree:") <= before + 64);
    give_back();
    CHECK(mebibytes("Anonymous:") <= before + SLACK);
}

int main(int argc, char **argv) {
    test_begin();
    CHECK(argc == 2);
    if (strcmp(argv[1], "forks") == 0) {
        forks();
    } else if (strcmp(argv[1], "stack") == 0) {
        small_stacks();
    } else {
        void (*const ways[])(void) = {trim, mkl_free_buffers, mkl_thread_free_buffers, mkl_finalize};
        for (int way = 0; way < COUNT(ways); way++) idle_memory(ways[way]);
    }
    return test_end();
}
