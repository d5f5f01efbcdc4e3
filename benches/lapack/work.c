#include "work.h"

#include <math.h>
#include <stdio.h>
#include <stdlib.h>
#include <string.h>
#include <unistd.h>

static const char TYPES[] = "sdcz";

lapack_work work_of(char type, routine routine, int64_t m, int64_t n, int64_t k) {
    lapack_work work = {type, {routine, INVAR_NO_TRANSPOSE, INVAR_LOWER, INVAR_LEFT, is_square(routine) ? n : m, n, k, 1, {0}, {0}}, {0}};
    lay_out(&work.group, INVAR_COLUMN_MAJOR, 0);
    for (int operand = A; operand < OPERANDS; operand++) {
        const bool holds_integers = operand == INFO || (operand == LIST && has_pivots(routine));
        work.bytes[operand] = work.group.stride[operand] * (holds_integers ? sizeof(int32_t) : bench_element_bytes(type));
    }
    return work;
}

size_t entry_bytes(const lapack_work *work) {
    return work->bytes[A] + work->bytes[LIST] + work->bytes[B] + work->bytes[INFO];
}

lapack_work draw_work(const routine *routines, size_t count, int64_t largest_side, size_t most_bytes) {
    const routine routine = routines[sweep_uniform(0, count - 1)];
    const char type = sweep_letter(TYPES);
    const int64_t n = sweep_log_uniform(2, largest_side);
    const int64_t m = routine == GELS || sweep_chance(0.3) ? n + sweep_log_uniform(1, 4 * n) : n;
    const int64_t k = sweep_chance(0.6) ? 1 : sweep_log_uniform(2, 64);
    lapack_work work = work_of(type, routine, m, n, k);
    const int64_t most = most_bytes / entry_bytes(&work);
    lapack_group *group = &work.group;
    group->count = sweep_log_uniform(1, most < 1 ? 1 : most < 100000 ? most : 100000);
    if (routine == GETRS && sweep_chance(0.3)) group->trans = INVAR_CONJUGATE_TRANSPOSE;
    if (sweep_chance(0.5)) group->uplo = INVAR_UPPER;
    sweep_describe("%c%s m=%ld n=%ld", type, ROUTINE_NAMES[routine], group->m, n);
    if (work.bytes[B] && routine != GETRI_OOP) sweep_describe(" nrhs=%ld", k);
    if (group->trans != INVAR_NO_TRANSPOSE) sweep_describe(" transposed");
    if (routine >= POTRF && routine <= POSV) sweep_describe(group->uplo == INVAR_UPPER ? " upper" : " lower");
    sweep_describe(" count=%ld", group->count);
    return work;
}

void fill_work(const lapack_work *work, int64_t count, char *const data[OPERANDS], bool is_for_check) {
    const routine routine = work->group.routine;
    const int64_t m = work->group.m, n = work->group.n, parts = bench_parts(work->type), steps = m < n ? m : n;
    const bool chooses_pivots = routine == GETRF || routine == GESV;
    /* Any other matrix is near the identity, so that repeated solves stay in range. */
    const bool is_random = (chooses_pivots || routine == GEQRF) && !is_for_check;
    for (int64_t entry = 0; entry < count; entry++) {
        char *a = data[A] + entry * work->bytes[A];
        for (int64_t i = 0; i < m * n * parts; i++) bench_set(work->type, a, i, bench_random() / (is_random ? 1 : 2 * m));
        for (int64_t k = 0; !is_random && k < steps; k++) {
            const int64_t diagonal = parts * ((chooses_pivots ? (k + entry + 1) % m : k) + k * m);
            bench_set(work->type, a, diagonal + parts - 1, 0);
            bench_set(work->type, a, diagonal, 1.5);
        }
        memset(data[LIST] + entry * work->bytes[LIST], 0, work->bytes[LIST]);
        for (int64_t k = 0; has_pivots(routine) && k < steps; k++) {
            ((int32_t *)data[LIST])[entry * steps + k] = k + 1 + (int)((bench_random() + 1) / 2 * (m - k));
        }
    }
    for (size_t i = 0; i < count * work->bytes[B] * parts / bench_element_bytes(work->type); i++) bench_set(work->type, data[B], i, bench_random());
    memset(data[INFO], 0, count * work->bytes[INFO]);
}

lapack_arguments invar_arguments(const lapack_work *work, char *const data[OPERANDS]) {
    static const invar_data_type CODES[] = {INVAR_F32, INVAR_F64, INVAR_COMPLEX_F32, INVAR_COMPLEX_F64};
    const lapack_call call = {CODES[strchr(TYPES, work->type) - TYPES], INVAR_INDEX_32, INVAR_COLUMN_MAJOR, true, &work->group, 1,
                              {data[A], data[LIST], data[B], data[INFO]}};
    return lapack_prepare(&call, bench_invar);
}

void race_in_place(lapack_side *sides, size_t count, int rounds, double pause_seconds) {
    /* A side that takes this long is timed by one call. */
    const double SLOW_SECONDS = 5e-3;
    for (size_t index = 0; index < count; index++) sides[index].best = NAN;
    for (int round = 0; round < rounds; round++) {
        for (lapack_side *side = sides; side < sides + count; side++) {
            if (!side->run || (round > 1 && side->best > SLOW_SECONDS)) continue;
            side->restore(side->context);
            if (pause_seconds > 0) usleep(pause_seconds * 1e6);
            double start = bench_now();
            side->run(side->context);
            if (side->wait) side->wait();
            double seconds = bench_now() - start;
            if (seconds < SLOW_SECONDS) {
                start = bench_now();
                for (int call = 0; call < CALLS_IN_SAMPLE; call++) side->run(side->context);
                if (side->wait) side->wait();
                seconds = (bench_now() - start) / CALLS_IN_SAMPLE;
            }
            side->best = fmin(side->best, seconds);
        }
    }
}

bool has_word(int argc, char **argv, const char *word) {
    for (int index = 1; index < argc; index++) {
        if (strcmp(argv[index], word) == 0) return true;
    }
    return false;
}

selection select_work(int argc, char **argv, const char *sections) {
    static const int SIZES[] = {3, 4, 5, 8, 9, 12, 16, 17, 23, 32, 33, 53, 64, 96, 128, 192, 256};
    selection chosen = {0};
    bool names_routine = false;
    for (int index = 1; index < argc; index++) {
        const char *word = argv[index];
        char spaced[32];
        snprintf(spaced, sizeof spaced, "%s ", word);
        if (routine_named(word) < ROUTINES) {
            names_routine = chosen.routines[routine_named(word)] = true;
        } else if (strlen(word) == 1 && strchr(TYPES, *word)) {
            if (!strchr(chosen.types, *word)) strcat(chosen.types, word);
        } else if (atoi(word) > 0 && chosen.size_count < (int)BENCH_LENGTH(chosen.sizes)) {
            chosen.sizes[chosen.size_count++] = atoi(word);
        } else if (!strstr(sections, spaced)) {
            bench_fail("%s is not a routine, a type, a size or one of: %s", word, sections);
        }
    }
    if (!names_routine) memset(chosen.routines, true, sizeof chosen.routines);
    if (!chosen.types[0]) strcpy(chosen.types, TYPES);
    if (chosen.size_count == 0) {
        memcpy(chosen.sizes, SIZES, sizeof SIZES);
        chosen.size_count = BENCH_LENGTH(SIZES);
    }
    return chosen;
}
