/* What the LAPACK benchmarks share: a batch of column-major matrices with no gaps, its data, and its timing. */
#ifndef LAPACK_WORK_H
#define LAPACK_WORK_H

#include "../../c_tests/lapack/call.h"
#include "../support/sweep.h"

/* Pivots and `info` have 32 bits. */
typedef struct {
    char type;
    lapack_group group;
    /* Of one entry. */
    size_t bytes[OPERANDS];
} lapack_work;

/* Without options, but for the lower triangle. */
lapack_work work_of(char type, routine routine, int64_t m, int64_t n, int64_t k);
size_t entry_bytes(const lapack_work *work);

/* Draws and describes a case of one of these routines, which moves at most so many bytes. */
lapack_work draw_work(const routine *routines, size_t count, int64_t largest_side, size_t most_bytes);

/* Fills so many entries on the heap. For a check, the pivots that LU will choose are far larger than their rivals. */
void fill_work(const lapack_work *work, int64_t count, char *const data[OPERANDS], bool is_for_check);

/* The strided call of Invar's. */
lapack_arguments invar_arguments(const lapack_work *work, char *const data[OPERANDS]);

/* The calls in a sample. A routine works in place, so each takes the output of the one before, which serves as well. */
enum { CALLS_IN_SAMPLE = 4 };

typedef struct {
    /* `run` is NULL if this side cannot do the case. `restore` gives it fresh inputs, and `wait` may be NULL. */
    void (*run)(void *context), (*restore)(void *context), (*wait)(void);
    void *context;
    /* The result: the least seconds for one call, or NaN. */
    double best;
} lapack_side;

void race_in_place(lapack_side *sides, size_t count, int rounds, double pause_seconds);

/* The command line's routines, types and sizes. Each list has its default if the line names none. */
typedef struct {
    bool routines[ROUTINES];
    char types[5];
    int sizes[32], size_count;
} selection;

/* `sections` are the other words that the program knows, with a space after each. */
selection select_work(int argc, char **argv, const char *sections);
bool has_word(int argc, char **argv, const char *word);

#endif
