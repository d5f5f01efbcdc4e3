/* The list of gemm_batch cases. The reference rounds as the library promises to, so every back end, instruction set,
 * thread count, alignment and kind of memory must give exactly its bits.
 *
 * The argument picks a data type (s, d, c or z). */

#include "case.h"

static const invar_transpose TRANSPOSES[] = {INVAR_NO_TRANSPOSE, INVAR_TRANSPOSE, INVAR_CONJUGATE_TRANSPOSE};

static invar_data_type dtype;
static blas_case current;

static blas_group plain_group(int64_t m, int64_t n, int64_t k, int64_t count) {
    return (blas_group){INVAR_NO_TRANSPOSE, INVAR_NO_TRANSPOSE, m, n, k, count, .alpha = {1.5, -0.25}, .beta = {-0.75, 0.5}};
}

static void begin_case(bool strided, invar_layout layout) {
    current.dtype = dtype;
    current.layout = layout;
    current.strided = strided;
    current.shuffled = random_bits() & 1;
    current.group_count = 0;
}

static invar_layout random_layout(void) {
    return random_bits() & 1 ? INVAR_ROW_MAJOR : INVAR_COLUMN_MAJOR;
}

static void run_group(blas_group group, bool strided, int random_placements) {
    begin_case(strided, INVAR_COLUMN_MAJOR);
    current.groups[current.group_count++] = group;
    blas_run(&current, random_placements);
}

static void random_cases(int cases, int most_groups, int64_t smallest, int64_t largest, int64_t most_entries) {
    for (int i = 0; i < cases; i++) {
        begin_case(random_bits() % 3 == 0, random_layout());
        for (int64_t groups = current.strided ? 1 : random_between(0, most_groups); groups > 0; groups--) {
            current.groups[current.group_count++] = random_group(GEMM, smallest, largest, most_entries);
        }
        blas_run(&current, 2);
    }
}

/* Each queue with each kind for A, B and C, and with each kind for their pointer arrays and the control arrays. */
static void every_combination_of_kinds(bool strided) {
    begin_case(strided, random_layout());
    current.groups[current.group_count++] = (blas_group){INVAR_TRANSPOSE, INVAR_NO_TRANSPOSE, 5, 3, 7, 6, {2, 1}, {1, 0}, {1, 0, 2}, .gap = {0, 3, 1}};
    if (!strided) {
        current.groups[current.group_count++] = (blas_group){INVAR_NO_TRANSPOSE, INVAR_TRANSPOSE, 4, 8, 2, 3, {1, 0}, {0, 0}, {0, 2, 1}, {2, 0, 0}, .common = {1}};
    }
    blas_problem *problem = blas_prepare(&current);
    const int kinds = test.kind_count;
    for (int queue = 0; queue <= test.queue_count; queue++) {
        for (int combination = 0; combination < kinds * kinds * kinds; combination++) {
            const invar_memory_kind a = combination % kinds, b = combination / kinds % kinds, c = combination / kinds / kinds;
            const bool classic = queue == test.queue_count;
            blas_placement placement = {classic ? CLASSIC_C : NATIVE, classic ? NULL : test.queues[queue], {a, b, c},
                                        {(b + queue) % kinds, c, a}, combination % 16 ? INVAR_MEMORY_HEAP : c, 0};
            blas_check(problem, placement);
        }
    }
    blas_release(problem);
}

/* Sizes on both sides of the kernels' tiles, with every pair of transposes. */
static void tile_edges(void) {
    static const int64_t SHAPES[][3] = {{33, 47, 17}, {64, 64, 64}, {65, 31, 130}, {48, 96, 40}, {128, 128, 16},
                                        {129, 130, 33}, {256, 192, 140}, {1, 1, 3000}, {2000, 1, 3}, {2, 1500, 9}};
    for (int shape = 0; shape < COUNT(SHAPES); shape++) {
        for (int pair = 0; pair < 9; pair++) {
            if (test.emulated && pair != (shape % 2 ? 0 : 8)) {
                continue;
            }
            blas_group group = plain_group(SHAPES[shape][0], SHAPES[shape][1], SHAPES[shape][2], shape == 6 ? 1 : 2);
            group.transa = TRANSPOSES[pair % 3];
            group.transb = TRANSPOSES[pair / 3];
            run_group(group, pair % 2, 0);
        }
    }
}

/* One side is long and the others are short, or C is large and has few terms. Each has kernels of its own. */
static void lopsided_shapes(void) {
    static const int64_t MOST[][3] = {{1, 700, 256}, {700, 1, 256}, {1, 1, 256}, {3, 900, 40}, {900, 6, 40}, {1, 500, 3}, {500, 1, 3}, {12, 12, 256}};
    for (int i = 0; i < COUNT(MOST) * (test.emulated ? 1 : 6); i++) {
        const int64_t *most = MOST[i % COUNT(MOST)];
        blas_group group = random_group(GEMM, 0, 0, 0);
        group.m = random_between(1, most[0]);
        group.n = random_between(1, most[1]);
        group.k = random_between(1, most[2]);
        group.count = random_between(1, 9);
        run_group(group, random_bits() & 1, 0);
    }
    /* A large operand whose elements are each used a few times. */
    for (int i = 0; i < (test.emulated ? 0 : 8); i++) {
        blas_group group = random_group(GEMM, 0, 0, 0);
        const int64_t few = random_between(2, 8), many = i < 4 ? random_between(300, 900) : random_between(3000, 9000);
        group.m = i % 2 ? few : many;
        group.n = i % 2 ? many : few;
        group.k = (2200 << 10) / element_size(dtype) / many + random_between(3, 30);
        group.transa = i % 2 ? group.transa : INVAR_NO_TRANSPOSE;
        group.transb = i % 2 ? INVAR_CONJUGATE_TRANSPOSE : group.transb;
        group.count = 1 + i / 6;
        run_group(group, random_bits() & 1, 0);
    }
    for (int i = 0; i < (test.emulated ? 0 : 8); i++) {
        blas_group group = random_group(GEMM, 0, 0, 0);
        group.m = random_between(200, 1000);
        group.n = (1100 << 10) / element_size(dtype) / group.m + random_between(1, 40);
        group.k = random_between(1, i % 2 ? 8 : i == 0 ? 190 : 60);
        group.count = 1 + i % 2;
        run_group(group, random_bits() & 1, 0);
    }
}

/* Batches large enough for a GPU to specialise its kernel, for the CPU to use its threads, and to be inspected. */
static void long_batches(void) {
    static const int64_t SHAPES[][3] = {{8, 8, 8}, {5, 7, 3}, {32, 32, 32}, {4, 4, 4}, {12, 20, 6}, {23, 23, 23}, {1, 16, 9}, {30, 2, 16}};
    for (int shape = 0; shape < (test.emulated ? 2 : COUNT(SHAPES)); shape++) {
        blas_group group = random_group(GEMM, 0, 0, 0);
        group.m = SHAPES[shape][0];
        group.n = SHAPES[shape][1];
        group.k = SHAPES[shape][2];
        group.alpha[0] = 0.5;
        group.count = 1 + (5 << 20) / ((group.m * group.k + group.k * group.n + group.m * group.n) * element_size(dtype));
        run_group(group, shape % 2, 1);
        /* A specialised kernel keeps one copy of an input that all the entries share. */
        if (shape % 3 == 1) {
            group.common[0] = shape != 4;
            group.common[1] = shape != 1;
            run_group(group, true, 0);
        }
    }
}

/* More than is staged at a time, with an operand that all entries share. */
static void several_chunks(bool strided) {
    begin_case(strided, INVAR_COLUMN_MAJOR);
    blas_group *group = &current.groups[current.group_count++];
    *group = plain_group(60, 50, 1, (75 << 20) / (3000 * element_size(dtype)));
    group->common[1] = true;
    group->padding[2] = 1;
    blas_problem *problem = blas_prepare(&current);
    /* The emulator's memory is small enough to fill, leaving less than the batch. */
    invar_device_info info = {.struct_size = sizeof info};
    CHECK_OK(invar_device_get_info(test.gpu, &info));
    void *hog;
    const bool fill = strstr(info.name, "Emulated sm_") != NULL;
    CHECK_OK(invar_malloc(test.queues[0], INVAR_MEMORY_DEVICE, fill ? info.memory_bytes - (64 << 20) : 0, &hog));
    blas_check(problem, (blas_placement){NATIVE, test.queues[0], .controls = INVAR_MEMORY_HEAP});
    CHECK_OK(invar_free(hog));
    blas_placement on_cpu = at_home(0);
    on_cpu.queue = test.queues[test.queue_count - 1];
    blas_check(problem, on_cpu);
    blas_release(problem);
}

int main(int argc, char **argv) {
    dtype = blas_begin(argc, argv);

    every_combination_of_kinds(dtype % 2);
    random_cases(test.emulated ? 20 : 60, 5, 0, 9, 40);
    random_cases(test.emulated ? 8 : 30, 4, 1, 36, 7);
    random_cases(test.emulated ? 1 : 8, 6, 8, 140, 2);
    random_cases(test.emulated ? 1 : 3, MAX_GROUPS, 1, 20, 2);
    tile_edges();
    lopsided_shapes();
    long_batches();
    if (dtype == INVAR_F64 && test.gpu) {
        several_chunks(true);
        several_chunks(false);
    }

    return blas_end();
}
