/* The list of cases for every routine but gemm. As there, each must give exactly the reference's bits.
 *
 * The first argument picks a data type (s, d, c or z). Any others name the routines to run. */

#include "case.h"

static blas_case current;

static void begin_case(bool strided) {
    const blas_routine routine = current.routine;
    current.layout = random_between(INVAR_ROW_MAJOR, INVAR_COLUMN_MAJOR);
    current.strided = strided || routine == OMATADD;
    current.in_place = routine == IMATCOPY || ((routine == DGMM || routine == OMATADD) && random_bits() % 4 == 0);
    current.shuffled = random_bits() & 1;
    current.group_count = 0;
}

static blas_group *add_group(blas_group group) {
    if (current.in_place && current.routine != IMATCOPY) {
        group.transa = transposes(group.transa) ? INVAR_NO_TRANSPOSE : group.transa;
        group.padding[A] = group.padding[C];
    }
    /* This halves the kernels that are compiled. The types take turns. */
    if (test.emulated && current.routine == SYRK) {
        group.uplo = (current.layout + current.dtype) % 2 ? INVAR_UPPER : INVAR_LOWER;
    }
    current.groups[current.group_count] = group;
    return &current.groups[current.group_count++];
}

static void random_cases(int cases, int most_groups, int64_t smallest, int64_t largest, int64_t most_entries) {
    for (int i = 0; i < cases; i++) {
        begin_case(random_bits() % 3 == 0);
        for (int64_t groups = current.strided ? 1 : random_between(0, most_groups); groups > 0; groups--) {
            add_group(random_group(current.routine, smallest, largest, most_entries));
        }
        blas_run(&current, 2);
    }
}

/* One group of this shape, with random options and scalars that leave it work to do. */
static blas_group *begin_shape(int64_t m, int64_t n, int64_t k, int64_t count, bool dense) {
    begin_case(random_bits() & 1);
    blas_group *group = add_group(random_group(current.routine, 0, 0, 0));
    const bool vector = current.routine == AXPY || current.routine == COPY;
    group->m = m;
    group->n = vector ? m * n : n;
    group->k = k;
    group->count = count;
    group->alpha[0] += group->alpha[0] == 0;
    for (int operand = A; dense && operand <= C; operand++) {
        group->padding[operand] = group->gap[operand] = 0;
        group->increment[operand] = 1;
    }
    return group;
}

/* Each queue with each kind of memory for each operand. Staging must leave gaps and the other triangle alone. */
static void every_combination_of_kinds(void) {
    begin_shape(5, 3, 7, 6, false);
    blas_problem *problem = blas_prepare(&current);
    const int kinds = test.kind_count;
    for (int queue = 0; queue < test.queue_count; queue++) {
        for (int combination = 0; combination < kinds * kinds; combination++) {
            const invar_memory_kind a = combination % kinds, c = combination / kinds, b = (a + c + queue) % kinds;
            blas_check(problem, (blas_placement){NATIVE, test.queues[queue], {a, b, c}, {c, a, b}, INVAR_MEMORY_HEAP, 0});
        }
    }
    blas_release(problem);
}

/* Sizes on both sides of the kernels' tiles, and long thin ones. */
static void tile_edges(int rounds) {
    static const int64_t SHAPES[][3] = {{33, 47, 17}, {64, 64, 64}, {65, 31, 130}, {97, 97, 5},  {129, 130, 33}, {203, 203, 2},
                                        {1, 300, 3},  {300, 1, 600}, {2, 150, 9},  {260, 40, 520}, {150, 420, 1}};
    for (int i = 0; i < rounds * COUNT(SHAPES); i++) {
        const int64_t *shape = SHAPES[i % COUNT(SHAPES)];
        begin_shape(shape[0], shape[1], shape[2], shape[0] * shape[1] > 10000 ? 1 : 2, random_bits() & 1);
        blas_run(&current, i % 4 == 0);
    }
    for (int i = 0; current.routine == SYRK && !test.emulated && i < rounds; i++) {
        begin_shape(0, 560, 1 + 11 * i, 1 + i, random_bits() & 1);
        blas_run(&current, 0);
    }
    /* The CPU transposes several hundred rows at a time. */
    for (int i = 0; (current.routine == OMATCOPY || current.routine == OMATADD) && !test.emulated && i < 4 * rounds; i++) {
        begin_shape(i % 2 ? 53 : 1601, i % 2 ? 1601 : 53, 0, 1, random_bits() & 1);
        blas_run(&current, 0);
    }
    for (int i = 0; current.routine > SYRK && i < 2 * rounds; i++) {
        begin_shape(i % 2 ? 3 : 9001, i % 2 ? 9001 : 3, 0, 2, random_bits() & 1);
        blas_run(&current, 0);
    }
}

/* Enough entries to fill a GPU's work-groups, and if there are megabytes, for the CPU to use its threads and for a GPU
 * to specialise syrk. */
static void long_batches(int shapes, int64_t bytes) {
    static const int64_t SIDES[] = {8, 5, 32, 4, 23, 12, 2, 16};
    for (int i = 0; i < shapes; i++) {
        begin_shape(SIDES[i], SIDES[i], SIDES[i], 1 + bytes / (2 * SIDES[i] * SIDES[i] * element_size(current.dtype)), i < 5);
        blas_run(&current, 1);
    }
}

/* Around the largest grid that some launches allow. The types take the three counts in turn. */
static void batch_of_65536(void) {
    begin_shape(1, 1, 1, 65535 + (current.dtype + current.routine) % 3, true);
    blas_problem *problem = blas_prepare(&current);
    blas_check(problem, at_home(0));
    blas_release(problem);
}

/* More than is staged at a time, in pieces that end inside a matrix. */
static void several_chunks(void) {
    begin_shape(61, 61, 1, (40 << 20) / (61 * 61 * element_size(current.dtype)), false);
    blas_problem *problem = blas_prepare(&current);
    blas_check(problem, (blas_placement){NATIVE, test.queues[0], .controls = INVAR_MEMORY_HEAP});
    blas_placement on_cpu = at_home(0);
    on_cpu.queue = test.queues[test.queue_count - 1];
    blas_check(problem, on_cpu);
    blas_check(problem, at_home(0));
    blas_release(problem);
}

int main(int argc, char **argv) {
    current.dtype = blas_begin(argc, argv);
    int named = 0;
    for (current.routine = GEMM3M; current.routine < ROUTINES; current.routine++) {
        bool wanted = argc == 2;
        for (int i = 2; i < argc; i++) {
            wanted |= strcmp(argv[i], routine_name(current.routine)) == 0;
        }
        if (!wanted || (current.routine == GEMM3M && parts_of(current.dtype) == 1)) {
            continue;
        }
        named += argc > 2;
        random_seed(current.dtype * ROUTINES + current.routine);
        random_cases(test.emulated ? 10 : 60, 5, 0, 9, 40);
        if (current.routine == GEMM3M) {
            continue;
        }
        every_combination_of_kinds();
        random_cases(test.emulated ? 4 : 30, 4, 1, 36, 7);
        random_cases(test.emulated ? 1 : 6, 4, 8, 140, 2);
        random_cases(test.emulated ? 1 : 2, MAX_GROUPS, 1, 20, 2);
        tile_edges(test.emulated ? 1 : 2);
        if (!test.emulated) {
            long_batches(8, current.routine == SYRK ? 5 << 20 : 1 << 20);
        } else {
            long_batches(2, current.routine == SYRK ? 5 << 20 : 200 << 10);
        }
        /* A test driver has the time for this only in the run of all routines. */
        if (!test.emulated || argc == 2) {
            batch_of_65536();
        }
        if (current.dtype == INVAR_F64 && test.gpu && !test.emulated && (current.routine == SYRK || current.routine == IMATCOPY)) {
            several_chunks();
        }
    }
    CHECK(named == argc - 2);
    return blas_end();
}
