#include "call.h"

#include <stdio.h>
#include <stdlib.h>
#include <string.h>

const char *const ROUTINE_NAMES[ROUTINES] = {"getrf", "getrfnp", "getrs", "getrsnp", "getri", "getrinp", "getri_oop", "gesv",
                                             "potrf", "potrs",   "posv",  "geqrf",   "ormqr", "orgqr",   "gels"};

/* A letter for each option (trans, uplo, side), size, matrix (A, B) and list (pivots, tau), in the order of the parameters. */
static const char *const PARAMETERS[ROUTINES] = {"mnAP", "mnA",   "tnkAPB", "tnkAB", "nAP",      "nA",    "nAPB",  "nkAPB",
                                                 "unA",  "unkAB", "unkAB",  "mnAT",  "stmnkATB", "mnkAT", "tmnkAB"};
enum { MOST_ARRAYS = 8 };

routine routine_named(const char *name) {
    routine found = 0;
    while (found < ROUTINES && strcmp(name, ROUTINE_NAMES[found]) != 0) found++;
    return found;
}

static bool has(routine routine, char letter) {
    return strchr(PARAMETERS[routine], letter);
}

bool has_pivots(routine routine) {
    return has(routine, 'P');
}

bool is_square(routine routine) {
    return !has(routine, 'm');
}

extents extents_of(const lapack_group *group, int operand) {
    const routine routine = group->routine;
    const int64_t m = group->m, n = group->n, k = group->k;
    switch (operand) {
    case A: return routine == ORMQR ? (extents){group->side == INVAR_LEFT ? m : n, k} : (extents){m, n};
    case LIST:
        if (!has(routine, 'P') && !has(routine, 'T')) return (extents){0, 0};
        return (extents){routine == ORMQR || routine == ORGQR ? k : m < n ? m : n, 1};
    case B:
        if (!has(routine, 'B')) return (extents){0, 0};
        return routine == ORMQR || routine == GETRI_OOP ? (extents){m, n} : (extents){m > n ? m : n, k};
    default: return (extents){1, 1};
    }
}

void lay_out(lapack_group *group, invar_layout layout, int64_t gap) {
    for (int operand = A; operand < INFO; operand++) {
        const extents size = extents_of(group, operand);
        const bool by_rows = layout == INVAR_ROW_MAJOR && operand != LIST;
        const int64_t line = by_rows ? size.columns : size.rows;
        group->ld[operand] = (line > 0 ? line : 1) + gap;
        group->stride[operand] = group->ld[operand] * (by_rows ? size.rows : size.columns) + gap;
    }
    group->ld[INFO] = group->stride[INFO] = 1;
}

/* The option, size, leading dimension or count that a letter stands for. */
static int64_t value_of(const lapack_group *group, char letter) {
    switch (letter) {
    case 't': return group->trans;
    case 'u': return group->uplo;
    case 's': return group->side;
    case 'm': return group->m;
    case 'n': return group->n;
    case 'k': return group->k;
    case 'A': return group->ld[A];
    case 'B': return group->ld[B];
    default: return group->count;
    }
}

/* That value, or else an array with each group's, which is taken from `room`. */
static intptr_t word_of(const lapack_call *call, char letter, int64_t **room) {
    if (call->is_strided) return value_of(call->groups, letter);
    int64_t *const array = *room;
    *room += call->group_count;
    for (int64_t index = 0; index < call->group_count; index++) {
        const int64_t value = value_of(&call->groups[index], letter);
        const int32_t code = value;
        const bool is_option = strchr("tus", letter);
        is_option ? memcpy((int32_t *)array + index, &code, sizeof code) : memcpy(array + index, &value, sizeof value);
    }
    return (intptr_t)array;
}

lapack_arguments lapack_prepare(const lapack_call *call, void (*(*find)(const char *name))(void)) {
    const routine routine = call->groups->routine;
    char name[64];
    snprintf(name, sizeof name, "invar_lapack_%s_batch%s", ROUTINE_NAMES[routine], call->is_strided ? "_strided" : "");
    lapack_arguments made = {find(name), {call->type, call->index_type, call->layout}, calloc(MOST_ARRAYS * call->group_count, sizeof(int64_t))};
    intptr_t *word = made.words + 3;
    int64_t *room = made.arrays;
    for (const char *letter = PARAMETERS[routine]; *letter; letter++) {
        const int operand = *letter == 'A' ? A : *letter == 'B' ? B : strchr("PT", *letter) ? LIST : OPERANDS;
        if (operand != OPERANDS) *word++ = (intptr_t)call->operands[operand];
        if (operand != LIST) *word++ = word_of(call, *letter, &room);
        if (operand != OPERANDS && call->is_strided) *word++ = call->groups->stride[operand];
    }
    *word++ = (intptr_t)call->operands[INFO];
    if (!call->is_strided) *word++ = call->group_count;
    *word = word_of(call, '#', &room);
    return made;
}

/* Every argument takes one word, and the zeros that follow are the lack of events. */
invar_status lapack_run(invar_queue *queue, const lapack_arguments *arguments) {
#define EIGHT(item, first) item(first), item(first + 1), item(first + 2), item(first + 3), item(first + 4), item(first + 5), item(first + 6), item(first + 7)
#define TYPE(index) intptr_t
#define WORD(index) arguments->words[index]
    typedef invar_status (*function)(invar_queue *, EIGHT(TYPE, 0), EIGHT(TYPE, 8), EIGHT(TYPE, 16));
    return ((function)arguments->function)(queue, EIGHT(WORD, 0), EIGHT(WORD, 8), EIGHT(WORD, 16));
}
