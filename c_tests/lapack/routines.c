/* Every LAPACK routine, on sizes either side of each place where the kernels change.
 *
 *     lapack TYPE                        a fixed list, whose bits must be the same on every device and instruction set
 *     lapack TYPE large [ROUTINE...]     large matrices and large batches
 *     lapack TYPE ROUTINE:M,N,K,COUNT... only these; a COUNT of 0 stands for several groups of up to those sizes
 */
#include "case.h"
#include "harness.h"

static const invar_data_type TYPES[] = {INVAR_F32, INVAR_F64, INVAR_COMPLEX_F32, INVAR_COMPLEX_F64};
/* What the fixed list gives for each type. These change only if the order of rounding does. */
static const uint64_t DIGESTS[] = {0xfee10a5859701f0d, 0x5a2b90ef7f0a90e6, 0x1134bb69cbb3316b, 0x816c967a495c8ca6};

static invar_data_type type;
static uint64_t digest;

static void run_groups(lapack_group *groups, int64_t count) {
    digest = digest * 31 + run_case(type, groups, count);
}

static void run_sizes(routine routine, int64_t m, int64_t n, int64_t k, int64_t count) {
    lapack_group group = draw_group(routine, type, m, n, k, count);
    run_groups(&group, 1);
}

static void run_mixed(routine routine, int64_t m, int64_t n, int64_t k, int group_count) {
    lapack_group *groups = malloc(group_count * sizeof *groups);
    for (int index = 0; index < group_count; index++) {
        const int64_t sizes[] = {random_between(0, m), random_between(0, n), random_between(0, k), random_between(0, 5)};
        groups[index] = draw_group(routine, type, sizes[0], sizes[1], sizes[2], sizes[3]);
    }
    run_groups(groups, group_count);
    free(groups);
}

/* Right-hand sides, or reflectors. */
static int64_t draw_k(routine routine, int64_t n) {
    if (routine == ORMQR || routine == ORGQR) return random_between(n / 2, n + 1);
    return random_between(0, 1) ? 1 : random_between(2, 20);
}

static void run_fixed_list(routine routine) {
    static const int SIDES[] = {1, 2, 3, 4, 5, 7, 8, 9, 13, 16, 17, 24, 31, 33, 49, 65};
    for (int index = 0; index < COUNT(SIDES); index++) {
        const int64_t n = SIDES[index], m = random_between(0, 1) ? n : random_between(1, 2 * n);
        const int64_t k = draw_k(routine, n);
        run_sizes(routine, m, n, k, random_between(1, n < 20 ? 37 : n < 40 ? 17 : 2));
    }
    run_mixed(routine, 12, 12, 6, 30);
    run_sizes(routine, 140, 131, draw_k(routine, 131), 1);
    run_sizes(routine, 290, is_square(routine) ? 261 : 70, draw_k(routine, 70), 1);
    if (!is_square(routine)) {
        run_sizes(routine, 1100, 5, 3, 2);
        run_sizes(routine, 3, 300, 2, 2);
    }
}

static void run_large(routine routine) {
    static const int SIDES[] = {3, 6, 12, 16, 23, 32, 53, 64};
    for (int index = 0; index < COUNT(SIDES); index++) {
        const int64_t n = SIDES[index];
        run_sizes(routine, n, n, routine == ORMQR || routine == ORGQR ? n : 1, (1 << 19) / (n * n) + 3);
    }
    run_mixed(routine, 70, 70, 6, 200);
    run_mixed(routine, 330, 330, 40, 4);
    run_sizes(routine, 256, 256, draw_k(routine, 256), 3);
    run_sizes(routine, 700, 650, draw_k(routine, 650), 1);
    if (!is_square(routine)) {
        run_sizes(routine, 3000, 40, 3, 1);
        run_sizes(routine, 20000, 7, 3, 2);
        run_sizes(routine, 40, 1500, 3, 1);
    }
}

static void run_named(const char *word) {
    char name[16];
    int64_t m, n, k, count;
    CHECK(sscanf(word, "%15[a-z_]:%ld,%ld,%ld,%ld", name, &m, &n, &k, &count) == 5 && routine_named(name) < ROUTINES);
    count > 0 ? run_sizes(routine_named(name), m, n, k, count) : run_mixed(routine_named(name), m, n, k, 6);
}

int main(int argc, char **argv) {
    static const char LETTERS[] = "sdcz";
    test_begin();
    CHECK(argc >= 2 && strchr(LETTERS, argv[1][0]));
    const int letter = strchr(LETTERS, argv[1][0]) - LETTERS;
    type = TYPES[letter];
    if (argc == 2) {
        for (routine routine = 0; routine < ROUTINES; routine++) run_fixed_list(routine);
        if (digest != DIGESTS[letter]) FAIL("the digest of all the results is %#lx", digest);
    } else if (strcmp(argv[2], "large") == 0) {
        for (routine routine = 0; argc == 3 && routine < ROUTINES; routine++) run_large(routine);
        for (int index = 3; index < argc; index++) run_large(routine_named(argv[index]));
    } else {
        for (int index = 2; index < argc; index++) run_named(argv[index]);
    }
    return test_end();
}
