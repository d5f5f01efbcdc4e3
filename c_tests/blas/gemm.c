/* The list of gemm_batch cases. The reference rounds as the library promises to, so every back end, instruction set,
 * thread count, alignment and kind of memory must give exactly its bits.
 *
 * The argument picks a data type (s, d, c or z). */

#include "gemm_case.h"

static const invar_transpose TRANSPOSES[] = {INVAR_NO_TRANSPOSE, INVAR_TRANSPOSE, INVAR_CONJUGATE_TRANSPOSE};

static invar_data_type dtype;
static invar_queue *trusting_queue;
static gemm_case current;

static gemm_group plain_group(int64_t m, int64_t n, int64_t k, int64_t count) {
    return (gemm_group){INVAR_NO_TRANSPOSE, INVAR_NO_TRANSPOSE, m, n, k, count, .alpha = {1.5, -0.25}, .beta = {-0.75, 0.5}};
}

static gemm_group random_group(int64_t smallest, int64_t largest, int64_t most_entries) {
    static const double SCALARS[][2] = {{0, 0}, {1, 0}, {1, 0}, {-1, 0}, {0.3, 0}, {1, 0.7}, {0, -2.1}, {-1.7, 0.4}};
    gemm_group group = {TRANSPOSES[random_between(0, 2)], TRANSPOSES[random_between(0, 2)], .count = random_between(0, most_entries)};
    const int64_t multiple = random_bits() % 3 ? 1 : 4;
    group.m = random_between(smallest, largest) / multiple * multiple;
    group.n = random_between(smallest, largest) / multiple * multiple;
    group.k = random_between(smallest, largest) / multiple * multiple;
    memcpy(group.alpha, SCALARS[random_between(0, COUNT(SCALARS) - 1)], sizeof group.alpha);
    memcpy(group.beta, SCALARS[random_between(0, COUNT(SCALARS) - 1)], sizeof group.beta);
    for (int operand = 0; operand < 3; operand++) {
        group.padding[operand] = random_bits() & 1 ? 0 : multiple * random_between(1, 3);
        group.gap[operand] = random_bits() & 1 ? 0 : multiple * random_between(1, 5);
    }
    group.common[0] = random_bits() % 8 == 0;
    group.common[1] = random_bits() % 8 == 0;
    return group;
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

/* Everything where the device under test has it nearest. */
static gemm_placement at_home(int misalignment) {
    const invar_memory_kind kind = test.kind_count - 1;
    return (gemm_placement){NATIVE, test.queues[0], {kind, kind, kind}, {kind, kind, kind}, INVAR_MEMORY_HEAP, misalignment};
}

static gemm_placement anywhere(void) {
    gemm_placement placement = {random_bits() & 1 ? NATIVE : (gemm_interface)random_between(CBLAS, FORTRAN),
                                test.queues[random_between(0, test.queue_count - 1)], .controls = random_bits() % 4 ? INVAR_MEMORY_HEAP : ANY_KIND};
    for (int operand = 0; operand < 3; operand++) {
        placement.matrices[operand] = (invar_memory_kind)random_between(ANY_KIND, test.kind_count - 1);
        placement.pointer_arrays[operand] = ANY_KIND;
    }
    placement.misalignment = (int)random_between(0, 3);
    return placement;
}

/* Runs the current case at home, aligned and not, and then in some random places. */
static void run_case(int random_placements) {
    gemm_problem *problem = gemm_prepare(&current);
    gemm_check(problem, at_home(0));
    gemm_placement trusted = at_home(1);
    trusted.queue = trusting_queue;
    gemm_check(problem, trusted);
    for (int i = 0; i < random_placements; i++) {
        gemm_check(problem, anywhere());
    }
    gemm_release(problem);
}

static void run_group(gemm_group group, bool strided, int random_placements) {
    begin_case(strided, INVAR_COLUMN_MAJOR);
    current.groups[current.group_count++] = group;
    run_case(random_placements);
}

static void random_cases(int cases, int most_groups, int64_t smallest, int64_t largest, int64_t most_entries) {
    for (int i = 0; i < cases; i++) {
        begin_case(random_bits() % 3 == 0, random_layout());
        for (int64_t groups = current.strided ? 1 : random_between(0, most_groups); groups > 0; groups--) {
            current.groups[current.group_count++] = random_group(smallest, largest, most_entries);
        }
        run_case(2);
    }
}

/* Each queue with each kind for A, B and C, and with each kind for their pointer arrays and the control arrays. */
static void every_combination_of_kinds(bool strided) {
    begin_case(strided, random_layout());
    current.groups[current.group_count++] = (gemm_group){INVAR_TRANSPOSE, INVAR_NO_TRANSPOSE, 5, 3, 7, 6, {2, 1}, {1, 0}, {1, 0, 2}, {0, 3, 1}, {0}};
    if (!strided) {
        current.groups[current.group_count++] = (gemm_group){INVAR_NO_TRANSPOSE, INVAR_TRANSPOSE, 4, 8, 2, 3, {1, 0}, {0, 0}, {0, 2, 1}, {2, 0, 0}, {1}};
    }
    gemm_problem *problem = gemm_prepare(&current);
    const int kinds = test.kind_count;
    for (int queue = 0; queue <= test.queue_count; queue++) {
        for (int combination = 0; combination < kinds * kinds * kinds; combination++) {
            const invar_memory_kind a = combination % kinds, b = combination / kinds % kinds, c = combination / kinds / kinds;
            const bool classic = queue == test.queue_count;
            gemm_placement placement = {classic ? CBLAS : NATIVE, classic ? NULL : test.queues[queue], {a, b, c},
                                        {(b + queue) % kinds, c, a}, combination % 16 ? INVAR_MEMORY_HEAP : c, 0};
            gemm_check(problem, placement);
        }
    }
    gemm_release(problem);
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
            gemm_group group = plain_group(SHAPES[shape][0], SHAPES[shape][1], SHAPES[shape][2], shape == 6 ? 1 : 2);
            group.transa = TRANSPOSES[pair % 3];
            group.transb = TRANSPOSES[pair / 3];
            run_group(group, pair % 2, 0);
        }
    }
}

/* Batches large enough for a GPU to specialise its kernel, for the CPU to use its threads, and to be inspected. */
static void long_batches(void) {
    static const int64_t SHAPES[][3] = {{8, 8, 8}, {5, 7, 3}, {32, 32, 32}, {4, 4, 4}, {12, 20, 6}, {23, 23, 23}, {1, 16, 9}, {30, 2, 16}};
    for (int shape = 0; shape < (test.emulated ? 2 : COUNT(SHAPES)); shape++) {
        gemm_group group = random_group(0, 0, 0);
        group.m = SHAPES[shape][0];
        group.n = SHAPES[shape][1];
        group.k = SHAPES[shape][2];
        group.alpha[0] = 0.5;
        group.count = 1 + (5 << 20) / ((group.m * group.k + group.k * group.n + group.m * group.n) * element_size(dtype));
        run_group(group, shape % 2, 1);
    }
}

/* More than is staged at a time, with an operand that all entries share. */
static void several_chunks(bool strided) {
    begin_case(strided, INVAR_COLUMN_MAJOR);
    gemm_group *group = &current.groups[current.group_count++];
    *group = plain_group(60, 50, 1, (75 << 20) / (3000 * element_size(dtype)));
    group->common[1] = true;
    group->padding[2] = 1;
    gemm_problem *problem = gemm_prepare(&current);
    /* The emulator's memory is small enough to fill, leaving less than the batch. */
    invar_device_info info = {.struct_size = sizeof info};
    CHECK_OK(invar_device_get_info(test.gpu, &info));
    void *hog;
    const bool fill = test.emulated && info.backend == INVAR_BACKEND_CUDA;
    CHECK_OK(invar_malloc(test.queues[0], INVAR_MEMORY_DEVICE, fill ? info.memory_bytes - (64 << 20) : 0, &hog));
    gemm_check(problem, (gemm_placement){NATIVE, test.queues[0], .controls = INVAR_MEMORY_HEAP});
    CHECK_OK(invar_free(hog));
    gemm_placement on_cpu = at_home(0);
    on_cpu.queue = test.queues[test.queue_count - 1];
    gemm_check(problem, on_cpu);
    gemm_release(problem);
}

int main(int argc, char **argv) {
    CHECK(argc == 2 && strchr("sdcz", argv[1][0]));
    dtype = (invar_data_type[]){INVAR_F32, INVAR_F64, INVAR_COMPLEX_F32, INVAR_COMPLEX_F64}[strcspn("sdcz", argv[1])];
    test_begin();
    random_seed(dtype);
    CHECK_OK(invar_queue_create(test.gpu ? test.gpu : test.cpu, INVAR_QUEUE_TRUST_POINTER_ARRAYS, &trusting_queue));

    every_combination_of_kinds(dtype % 2);
    random_cases(test.emulated ? 20 : 60, 5, 0, 9, 40);
    random_cases(test.emulated ? 8 : 30, 4, 1, 36, 7);
    random_cases(test.emulated ? 1 : 8, 6, 8, 140, 2);
    random_cases(test.emulated ? 1 : 3, MAX_GROUPS, 1, 20, 2);
    tile_edges();
    long_batches();
    if (dtype == INVAR_F64 && test.gpu) {
        several_chunks(true);
        several_chunks(false);
    }

    CHECK_OK(invar_queue_destroy(trusting_queue));
    return test_end();
}
