#include "case.h"

#include "elements.h"
#include "harness.h"
#include "residuals.h"

#include <dlfcn.h>
#include <float.h>

/* So many entries of a group have their residuals checked, and so many are run alone. */
enum { CHECKED_ENTRIES = 3, LONE_ENTRIES = 40 };
/* Every byte that is no element starts as this. */
enum { GAP_BYTE = 0x4b };

typedef enum { PLAIN, GRADED, NEAR_OVERFLOW, NEAR_UNDERFLOW, ILL_CONDITIONED, TIED, DEFICIENT, ALL_ZERO, KINDS } matrix_kind;

/* The operands of a whole call, on the heap. */
typedef struct {
    char *data[OPERANDS];
} contents;

static lapack_call call;
static size_t item_bytes[OPERANDS], total_bytes[OPERANDS];

/* An entry, with the items that come before it in each operand. */
typedef struct {
    const lapack_group *group;
    int64_t index, first[OPERANDS];
} place;

static bool next_place(place *at) {
    if (at->group) {
        for (int operand = A; operand < OPERANDS; operand++) at->first[operand] += at->group->stride[operand];
        at->index++;
    } else {
        at->group = call.groups;
    }
    for (; at->group < call.groups + call.group_count && at->index == at->group->count; at->group++) at->index = 0;
    return at->group < call.groups + call.group_count;
}

#define FOR_ENTRIES(at) for (place at = {0}; next_place(&at);)
#define FOR_ELEMENTS(size, i, j) for (int64_t j = 0; j < (size).columns; j++) for (int64_t i = 0; i < (size).rows; i++)

static bool holds_integers(int operand) {
    return operand == INFO || (operand == LIST && has_pivots(call.groups->routine));
}

static char *item_at(contents all, place at, int operand, int64_t i, int64_t j) {
    const int64_t ld = at.group->ld[operand];
    const bool by_rows = call.layout == INVAR_ROW_MAJOR && (operand == A || operand == B);
    return all.data[operand] + (at.first[operand] + (by_rows ? i * ld + j : i + j * ld)) * item_bytes[operand];
}

static double real_at(const char *reals, int64_t index) {
    return is_single(call.type) ? ((const float *)reals)[index] : ((const double *)reals)[index];
}

static matrix read_matrix(contents all, place at, int operand) {
    const extents size = extents_of(at.group, operand);
    const matrix x = new_matrix(size.rows, size.columns);
    FOR_ELEMENTS(size, i, j) {
        const char *item = item_at(all, at, operand, i, j);
        AT(x, i, j) = holds_integers(operand) ? index_at(call.index_type, item, 0) : CMPLXL(real_at(item, 0), is_complex(call.type) ? real_at(item, 1) : 0);
    }
    return x;
}

static void write_matrix(contents all, place at, int operand, matrix x) {
    FOR_ELEMENTS(x, i, j) {
        const double doubles[] = {creall(AT(x, i, j)), cimagl(AT(x, i, j))};
        const float singles[] = {doubles[0], doubles[1]};
        memcpy(item_at(all, at, operand, i, j), is_single(call.type) ? (const void *)singles : doubles, item_bytes[operand]);
    }
}

static contents copy_of(contents from) {
    contents copy;
    for (int operand = A; operand < OPERANDS; operand++) {
        copy.data[operand] = memset(malloc(total_bytes[operand] + 1), GAP_BYTE, total_bytes[operand]);
        if (from.data[operand]) memcpy(copy.data[operand], from.data[operand], total_bytes[operand]);
    }
    return copy;
}

static void release(contents all) {
    for (int operand = A; operand < OPERANDS; operand++) free(all.data[operand]);
}

static bool is_hermitian(routine routine) {
    return routine == POTRF || routine == POTRS || routine == POSV;
}

/* Numbers of few bits, so that the matrices are the same wherever they are drawn. */
static number random_number(void) {
    const double re = random_between(-4096, 4096) / 4096.0;
    return CMPLXL(re, is_complex(call.type) ? random_between(-4096, 4096) / 4096.0 : 0);
}

/* A matrix of low rank plus a multiple of the identity. */
static void make_definite(matrix x, matrix_kind kind) {
    const matrix g = new_matrix(x.rows, 4);
    FOR_ELEMENTS(g, i, j) AT(g, i, j) = random_number();
    FOR_ELEMENTS(x, i, j) {
        AT(x, i, j) = i != j ? 0 : kind == ILL_CONDITIONED ? ldexp(x.rows, is_single(call.type) ? -15 : -26) : 1;
        for (int k = 0; k < g.columns; k++) AT(x, i, j) += AT(g, i, k) * conjl(AT(g, j, k));
    }
}

static void draw_entry(contents all, place at) {
    const routine routine = at.group->routine;
    const bool needs_no_pivots = routine == GETRFNP || routine == GETRSNP || routine == GETRINP;
    const extents size = extents_of(at.group, A), right = extents_of(at.group, B);
    const matrix a = new_matrix(size.rows, size.columns), b = new_matrix(right.rows, right.columns);
    const matrix_kind kind = random_between(0, 1) ? PLAIN : random_between(0, KINDS - 1);
    const int64_t chosen = random_between(0, size.columns > 0 ? size.columns - 1 : 0);

    FOR_ELEMENTS(size, i, j) AT(a, i, j) = random_number();
    if (is_hermitian(routine)) {
        make_definite(a, kind);
        if (kind == DEFICIENT && routine != POTRS && size.rows > 0) AT(a, chosen, chosen) = -1;
    } else if (needs_no_pivots) {
        for (int64_t k = 0; k < size.rows && k < size.columns; k++) AT(a, k, k) += 2 * size.rows;
    } else {
        FOR_ELEMENTS(size, i, j) {
            if (kind == TIED && routine != GELS) AT(a, i, j) = random_between(-1, 1);
            if (kind == ILL_CONDITIONED && routine != GELS && j > 0) AT(a, i, j) = AT(a, i, 0) + AT(a, i, j) / 2048;
            if (kind == ALL_ZERO || (kind == DEFICIENT && j == chosen)) AT(a, i, j) = 0;
        }
    }
    const int extreme = is_single(call.type) ? 103 : 1003;
    const int exponent = kind == NEAR_OVERFLOW ? extreme : kind == NEAR_UNDERFLOW ? -extreme : 0;
    const bool is_graded = kind == GRADED && routine != GELS;
    FOR_ELEMENTS(size, i, j) AT(a, i, j) *= ldexpl(1, is_graded ? (i * 7 % 23) + (j * 7 % 23) - 22 : exponent);
    FOR_ELEMENTS(right, i, j) AT(b, i, j) = random_number() * ldexpl(1, exponent);
    write_matrix(all, at, A, a);
    write_matrix(all, at, B, b);
    release_matrices();
}

static void (*find(const char *name))(void) {
    void *const function = dlsym(RTLD_DEFAULT, name);
    CHECK(function);
    return (void (*)(void))function;
}

static void run(invar_queue *queue, const lapack_call *made) {
    const lapack_arguments arguments = lapack_prepare(made, find);
    CHECK_OK(lapack_run(queue, &arguments));
    CHECK_OK(invar_queue_wait(queue));
    free(arguments.arrays);
}

/* Runs a group's entries from `at` on, on the CPU. */
static void run_on_cpu(contents all, place at, lapack_group group, int64_t count) {
    static invar_queue *queue;
    if (!queue) CHECK_OK(invar_queue_create(test.cpu, 0, &queue));
    lapack_call part = {call.type, call.index_type, call.layout, true, &group, 1, {0}};
    for (int operand = A; operand < OPERANDS; operand++) part.operands[operand] = item_at(all, at, operand, 0, 0);
    group.count = count;
    run(queue, &part);
}

/* Replaces each A by the factors that the routine takes, if it takes any. */
static void factor_first(contents all) {
    FOR_ENTRIES(at) {
        lapack_group group = *at.group;
        switch (group.routine) {
        case GETRS:
        case GETRI:
        case GETRI_OOP: group.routine = GETRF; break;
        case GETRSNP:
        case GETRINP: group.routine = GETRFNP; break;
        case POTRS: group.routine = POTRF; break;
        case ORMQR:
        case ORGQR:
            group.m = extents_of(&group, A).rows;
            group.n = group.k;
            group.routine = GEQRF;
            break;
        default: return;
        }
        if (at.index == 0) run_on_cpu(all, at, group, group.count);
    }
    memset(all.data[INFO], GAP_BYTE, total_bytes[INFO]);
}

/* The triangle that a Hermitian routine must not use is made a gap. */
static bool is_element(const lapack_group *group, int operand, int64_t i, int64_t j) {
    return operand != A || !is_hermitian(group->routine) || (group->uplo == INVAR_UPPER ? i <= j : i >= j);
}

/* Fills the elements with GAP_BYTE, or else those that only seem to be. */
static void blank(contents all, bool elements) {
    FOR_ENTRIES(at) {
        for (int operand = A; operand < OPERANDS; operand++) {
            const extents size = extents_of(at.group, operand);
            FOR_ELEMENTS(size, i, j) {
                if (is_element(at.group, operand, i, j) == elements) memset(item_at(all, at, operand, i, j), GAP_BYTE, item_bytes[operand]);
            }
        }
    }
}

static void run_on_device(contents all) {
    const int64_t entries = total_bytes[INFO] / item_bytes[INFO];
    const invar_memory_kind usual = random_between(0, 1) || !test.gpu ? random_kind() : INVAR_MEMORY_DEVICE;
    const bool is_mixed = random_between(0, 3) == 0;
    buffer data[OPERANDS], tables[INFO];
    lapack_call made = call;
    for (int operand = A; operand < OPERANDS; operand++) {
        const size_t misalignment = holds_integers(operand) ? 0 : random_between(0, 1) * real_size(call.type);
        data[operand] = buffer_new(is_mixed ? random_kind() : usual, all.data[operand], total_bytes[operand], misalignment);
        made.operands[operand] = data[operand].data;
        if (operand == INFO) break;
        char **pointers = malloc((entries + 1) * sizeof *pointers);
        FOR_ENTRIES(at) pointers[at.first[INFO]] = (char *)data[operand].data + at.first[operand] * item_bytes[operand];
        tables[operand] = buffer_new(is_mixed ? random_kind() : usual, pointers, entries * sizeof *pointers, 0);
        if (!call.is_strided) made.operands[operand] = tables[operand].data;
        free(pointers);
    }
    const int queue = random_between(0, 3) > 0 || test.emulated ? 0 : random_between(0, test.queue_count - 1);
    run(test.queues[queue], &made);
    for (int operand = A; operand < OPERANDS; operand++) {
        buffer_read(data[operand], all.data[operand]);
        buffer_free(data[operand]);
        if (operand != INFO) buffer_free(tables[operand]);
    }
}

/* Compares the bits, but for those of NaNs, and returns a digest of them. */
static uint64_t check_same_bits(contents found, contents expected) {
    uint64_t digest = 0;
    for (int operand = A; operand < OPERANDS; operand++) {
        const size_t bytes = holds_integers(operand) ? item_bytes[operand] : real_size(call.type);
        for (size_t index = 0; index < total_bytes[operand] / bytes; index++) {
            uint64_t bits[2] = {0, 0};
            for (int side = 0; side < 2; side++) {
                const char *data = side == 0 ? found.data[operand] : expected.data[operand];
                if (holds_integers(operand) || !isnan(real_at(data, index))) memcpy(&bits[side], data + index * bytes, bytes);
            }
            if (bits[0] != bits[1]) FAIL("word %zu of operand %d is %#lx, but %#lx on the CPU", index, operand, bits[0], bits[1]);
            digest = (digest ^ bits[0] ^ digest >> 29) * 0x9e3779b97f4a7c15;
        }
    }
    return digest;
}

lapack_group draw_group(routine routine, invar_data_type type, int64_t m, int64_t n, int64_t k, int64_t count) {
    lapack_group group = {.routine = routine, .m = is_square(routine) ? n : m, .n = n, .k = k, .count = count};
    group.uplo = random_between(INVAR_UPPER, INVAR_LOWER);
    group.side = random_between(INVAR_LEFT, INVAR_RIGHT);
    group.trans = random_between(0, 1) ? INVAR_NO_TRANSPOSE : random_between(INVAR_TRANSPOSE, INVAR_CONJUGATE_TRANSPOSE);
    if (group.trans == INVAR_TRANSPOSE && is_complex(type) && (routine == ORMQR || routine == GELS)) group.trans = INVAR_CONJUGATE_TRANSPOSE;
    if (routine == ORGQR && n > m) group.n = m;
    const int64_t most_reflectors = routine == ORMQR && group.side == INVAR_LEFT ? m : group.n;
    if ((routine == ORMQR || routine == ORGQR) && k > most_reflectors) group.k = most_reflectors;
    return group;
}

uint64_t run_case(invar_data_type type, lapack_group *groups, int64_t group_count) {
    call = (lapack_call){.type = type, .groups = groups, .group_count = group_count};
    call.index_type = random_between(0, 1) ? INVAR_INDEX_32 : INVAR_INDEX_64;
    call.layout = random_between(0, 2) ? INVAR_COLUMN_MAJOR : INVAR_ROW_MAJOR;
    call.is_strided = random_between(0, 2) && group_count == 1;
    const int64_t gap = random_between(0, 1) ? 0 : random_between(1, 3);
    for (int operand = A; operand < OPERANDS; operand++) {
        item_bytes[operand] = holds_integers(operand) ? (size_t)call.index_type : element_size(type);
        total_bytes[operand] = 0;
        for (int64_t index = 0; index < group_count; index++) {
            lay_out(&groups[index], call.layout, gap);
            total_bytes[operand] += groups[index].count * groups[index].stride[operand] * item_bytes[operand];
        }
    }
    test_context("%s of type %d, %s, layout %d, gap %ld, %ld groups from m=%ld n=%ld k=%ld count=%ld trans=%d uplo=%d side=%d",
                 ROUTINE_NAMES[groups->routine], type, call.is_strided ? "strided" : "pointers", call.layout, gap, group_count, groups->m,
                 groups->n, groups->k, groups->count, groups->trans, groups->uplo, groups->side);

    const contents original = copy_of((contents){0});
    FOR_ENTRIES(at) draw_entry(original, at);
    const contents before = copy_of(original);
    blank(before, false);
    factor_first(before);
    const contents expected = copy_of(before), found = copy_of(before);
    FOR_ENTRIES(at) {
        if (at.index <= LONE_ENTRIES) run_on_cpu(expected, at, *at.group, at.index < LONE_ENTRIES ? 1 : at.group->count - at.index);
    }
    /* The kinds of memory take a number of random draws that depends on the device. */
    const uint64_t seed = random_bits();
    run_on_device(found);
    random_seed(seed);
    const uint64_t digest = check_same_bits(found, expected);

    FOR_ENTRIES(at) {
        if (at.index >= CHECKED_ENTRIES) continue;
        entry done = {at.group, is_single(type) ? FLT_EPSILON / 2 : DBL_EPSILON / 2, read_matrix(original, at, A), {{0}}, {{0}}};
        for (int operand = A; operand < OPERANDS; operand++) {
            done.before[operand] = read_matrix(before, at, operand);
            done.after[operand] = read_matrix(found, at, operand);
        }
        check_entry(&done);
        release_matrices();
    }
    blank(found, true);
    for (int operand = A; operand < OPERANDS; operand++) {
        for (size_t byte = 0; byte < total_bytes[operand]; byte++) CHECK(found.data[operand][byte] == GAP_BYTE);
    }
    release(original);
    release(before);
    release(expected);
    release(found);
    return digest;
}
