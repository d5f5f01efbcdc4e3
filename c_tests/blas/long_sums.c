/* Long sums: the edges of runs and blocks, every shape of a small tree, and sums that are shared among threads or
 * work-groups. Each must give exactly the reference's bits.
 *
 * The first argument picks a data type (s, d, c or z). Any others name the routines to run. */

#include "case.h"

static blas_case current;

static void begin_case(bool strided) {
    /* Each of a GPU's kernels takes seconds to compile, so there the layout and the options keep to few of them. */
    current.layout = test.gpu && current.routine <= SYRK ? INVAR_COLUMN_MAJOR : random_between(INVAR_ROW_MAJOR, INVAR_COLUMN_MAJOR);
    current.strided = strided;
    current.shuffled = random_bits() & 1;
    current.group_count = 0;
}

/* Adds `count` entries with `rows` by `columns` sums of `terms` terms, as far as the routine has those sizes. */
static void add_group(int64_t rows, int64_t columns, int64_t terms, int64_t count) {
    blas_group group = random_group(current.routine, 0, 0, 0);
    group.m = rows;
    group.n = current.routine == SYRK ? rows : columns;
    group.k = terms;
    group.count = count;
    group.alpha[0] += group.alpha[0] == 0;
    if (current.routine == GEMV) {
        group.m = transposes(group.transa) ? terms : rows;
        group.n = transposes(group.transa) ? rows : terms;
    } else if (current.routine == AXPY) {
        group.n = terms;
        group.increment[C] = 0;
    } else if (current.routine == TRSM) {
        group.m = group.side == INVAR_LEFT ? terms : columns;
        group.n = group.side == INVAR_LEFT ? columns : terms;
    } else if (test.gpu && rows > 4 && group.n > 1) {
        group.transa = is_single(current.dtype) ? INVAR_TRANSPOSE : INVAR_NO_TRANSPOSE;
        group.transb = is_complex(current.dtype) ? INVAR_CONJUGATE_TRANSPOSE : INVAR_NO_TRANSPOSE;
        group.uplo = is_complex(current.dtype) ? INVAR_UPPER : INVAR_LOWER;
    }
    current.groups[current.group_count++] = group;
}

static void check_case(void) {
    blas_problem *problem = blas_prepare(&current);
    blas_check(problem, random_bits() % 4 ? at_home(random_bits() & 1) : anywhere());
    blas_release(problem);
}

static void check_shape(int64_t rows, int64_t columns, int64_t terms, int64_t count) {
    begin_case(random_bits() & 1);
    add_group(rows, columns, terms, count);
    check_case();
}

/* Every small tree, whose last block is whole, one term short, one term, or anything. */
static void trees(bool thin) {
    static const int64_t THIN[][2] = {{1, 1}, {3, 3}, {1, 9}, {21, 1}, {4, 4}, {2, 1}, {4, 2}};
    static const int64_t WIDE[][2] = {{5, 2}, {8, 8}, {6, 5}};
    const int64_t block = block_terms(current.dtype, thin, 1);
    for (int64_t blocks = 1, turn = 0; blocks <= 17; blocks++) {
        const int64_t lasts[] = {block, block - 1, 1, random_between(2, block - 2)};
        for (int i = 0; i < COUNT(lasts); i++, turn++) {
            const int64_t *shape = thin ? THIN[turn % COUNT(THIN)] : WIDE[turn % COUNT(WIDE)];
            if (blocks < 4 || (blocks + i) % (test.emulated ? 4 : 2) == 0) {
                check_shape(shape[0], shape[1], (blocks - 1) * block + lasts[i], 1 + turn % 2);
            }
        }
    }
}

/* The longest chain, and every length of a thin product's last terms. */
static void first_long_sums(void) {
    for (int64_t terms = LONGEST_CHAIN; terms <= LONGEST_CHAIN + 1 + lanes_of(current.dtype); terms++) {
        check_shape(random_between(1, 4), random_between(1, 4), terms, 3);
        check_shape(random_between(5, 40), 1, terms, 2);
    }
    /* A CPU takes such entries a chunk at a time. */
    for (int round = 0; !test.gpu && round < 12; round++) {
        check_shape(1 + round % 4, 1 + round % 3, random_between(257, 500), random_between(60, 140));
    }
}

/* A CPU reads columns of a few registers in one pass, and goes down tall ones that have few terms. */
static void heights_of_columns(void) {
    for (int64_t rows = 2; rows <= 140; rows++) {
        check_shape(rows, 1, random_between(257, 1300), 1);
        check_shape(random_between(rows, 3 * rows), random_between(1, 5), 1 + rows % 5, random_between(1, 3));
    }
    for (int round = 0; round < 10; round++) {
        check_shape(random_between(760, 900), 3, 1 + round % 4, 1);
    }
}

/* Cs of several tiles, stretches or panels, whose last run may be too short to be packed as the others are. */
static void wide_outputs(void) {
    static const int64_t GEMM_SHAPES[][3] = {{70, 33, 513}, {790, 3, 514}, {1, 300, 1100}, {2100, 1, 270}};
    static const int64_t GEMV_SHAPES[][3] = {{300, 1, 1100}, {2100, 1, 270}, {140, 1, 3100}};
    static const int64_t SYRK_SHAPES[][3] = {{70, 0, 513}, {33, 0, 771}, {100, 0, 300}};
    for (int i = 0; i < (current.routine == GEMM ? COUNT(GEMM_SHAPES) : COUNT(GEMV_SHAPES)); i++) {
        const int64_t *shape = current.routine == GEMM ? GEMM_SHAPES[i] : current.routine == GEMV ? GEMV_SHAPES[i] : SYRK_SHAPES[i];
        for (int round = 0; round < (test.emulated ? 1 : 2); round++) {
            check_shape(shape[0], shape[1], shape[2], 1);
        }
    }
}

/* Both sides of the size from which runs in double precision are longer. */
static void large_outputs(void) {
    check_shape(127, 128, 530, 1);
    check_shape(128, 128, 530, 1);
    if (current.routine == GEMM) {
        check_shape(128, 129, test.gpu && !test.emulated ? 3075 : 1300, 1);
    }
}

/* Enough entries for a GPU to specialise its small kernel, with several runs. */
static void many_small(void) {
    for (int64_t terms = 257; test.gpu && terms < 600; terms += test.emulated ? 600 : 128) {
        begin_case(true);
        add_group(5, 2, terms, (5 << 20) / (5 * terms * element_size(current.dtype)));
        current.groups[0].common[A] = current.groups[0].common[B] = true;
        check_case();
    }
}

/* Few sums, which threads and work-groups share; and on a GPU, so many that it shares only those which it must. */
static void shared_sums(bool thin) {
    const int64_t block = block_terms(current.dtype, thin, 1), side = thin ? 3 : 5;
    check_shape(side, side, 70 * block + 7, 1);
    check_shape(thin ? 1 : 7, thin ? 1 : 2, 270 * block - 1, 2);
    for (int64_t blocks = 7; test.gpu && !test.emulated && blocks < (is_single(current.dtype) ? 600 : 70); blocks = 2 * blocks + 1) {
        /* The entries have one A and one B, to save memory. */
        begin_case(true);
        add_group(thin ? 40 : 5, thin ? 1 : 2, blocks * block + (blocks > 40 || random_bits() & 1), thin ? 150 / (1 + blocks / 20) : 900);
        current.groups[0].common[A] = current.groups[0].common[B] = true;
        check_case();
    }
}

/* More than one of a GPU's bands of tiles. The second group keeps the first from going in slices. */
static void bands(void) {
    begin_case(false);
    add_group(1100, 66, 520, 1);
    add_group(5, 5, 3, 1);
    check_case();
}

/* Short, thin, long and shared sums in one call, where a GPU takes a long sum whole if it can. */
static void mixed_groups(void) {
    const int64_t run = block_terms(current.dtype, false, 1);
    for (int round = 0; round < 2; round++) {
        begin_case(false);
        for (int64_t runs = 1; runs <= 9; runs++) {
            add_group(6, 5, runs * run + round, 1);
            add_group(random_between(1, 4), random_between(1, 4), random_between(0, runs * 500), random_between(0, 3));
        }
        for (int64_t runs = 31; runs < 300; runs = 2 * runs + 1) {
            add_group(5, 2, runs * run + round, 1);
        }
        add_group(1, 1, 300000, 1);
        add_group(2, 2, 70000, 2);
        check_case();
    }
}

/* A CPU goes down the columns of a triangle that has few right-hand sides, and through bands of one that has many. A GPU
 * gives each row a work-item, or else goes through scratch a run at a time. */
static void large_solves(void) {
    for (int round = 0; round < 60; round++) {
        check_shape(0, 1 + round % 4, random_between(40, round % 3 ? 260 : 700), 1 + round % 2);
    }
    for (int round = 0; round < 24; round++) {
        check_shape(0, random_between(100, 1500), 1 + round % 8, 1 + round % 3);
    }
    for (int round = 0; round < (test.gpu ? 3 : 8); round++) {
        check_shape(0, 800 / element_size(current.dtype), random_between(192, 500), 1);
    }
    for (int round = 0; round < (test.gpu ? 1 : 6); round++) {
        check_shape(0, random_between(5, 13), random_between(2100, 2700) / sqrt(element_size(current.dtype)), 1);
    }
    for (int round = 0; round < (test.gpu ? 8 : 0); round++) {
        check_shape(0, random_between(16, 70), random_between(257, 800), 1 + round % 3);
    }
    if (!is_single(current.dtype)) {
        /* The real one has more columns than wait in scratch at once. */
        check_shape(0, is_complex(current.dtype) ? 49 : 300, is_complex(current.dtype) ? 1037 : 1789, 1);
    }
}

static void long_solves(void) {
    static const int64_t SHAPES[][2] = {{256, 3}, {257, 1}, {263, 9}, {384, 2}, {385, 17}, {512, 1}, {513, 5}, {270, 50}, {779, 2}, {259, 200},
                                       {257, 33}};
    for (int i = 0; i < COUNT(SHAPES); i++) {
        for (int round = 0; round < (test.emulated || SHAPES[i][1] > 20 ? 1 : 2); round++) {
            check_shape(0, SHAPES[i][1] / (SHAPES[i][1] > 100 ? element_size(current.dtype) / 4 : 1), SHAPES[i][0], 1 + round);
        }
    }
    if (!test.emulated) {
        large_solves();
    }
    begin_case(false);
    for (int64_t unknowns = 20; unknowns < 400; unknowns += 120) {
        add_group(0, 3, unknowns, 2);
    }
    check_case();
}

int main(int argc, char **argv) {
    static const blas_routine WITH_SUMS[] = {GEMM, SYRK, GEMV, AXPY, TRSM};
    current.dtype = blas_begin(argc, argv);
    for (int index = 0; index < COUNT(WITH_SUMS); index++) {
        const blas_routine routine = current.routine = WITH_SUMS[index];
        bool wanted = argc == 2;
        for (int i = 2; i < argc; i++) {
            wanted |= strcmp(argv[i], routine_name(routine)) == 0;
        }
        if (!wanted) {
            continue;
        }
        random_seed(current.dtype * ROUTINES + routine);
        if (routine == TRSM) {
            long_solves();
            continue;
        }
        first_long_sums();
        trees(true);
        shared_sums(true);
        mixed_groups();
        if (routine == GEMM || routine == SYRK) {
            trees(false);
            shared_sums(false);
            many_small();
        }
        if ((routine == GEMM || routine == SYRK) && current.dtype == INVAR_F64) {
            large_outputs();
        }
        if (routine == GEMM && test.gpu && !is_complex(current.dtype)) {
            bands();
        }
        if (routine != AXPY) {
            wide_outputs();
        }
        if (routine != AXPY && !test.gpu) {
            heights_of_columns();
        }
    }
    return blas_end();
}
