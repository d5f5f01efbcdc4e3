/* The Fortran names of the complex dot products. gfortran returns a complex result as C does, and Intel's compilers through a
 * first argument. Each name here takes the words of either convention, and finds out at its first call which one its callers use.
 *
 * Where the BLAS behind has the same spelling, the program was built for it. Otherwise a name with an underscore is gfortran's,
 * and any other is as Intel's headers declare it. */
#include "route.h"

#include <complex.h>
#include <string.h>

enum { ARGUMENTS = 5 };

typedef struct {
    route route;
    const char *spelling;
    _Atomic bool is_known;
    /* Whether each side passes the result's address first. */
    _Atomic bool caller_passes_result, behind_takes_result;
} dot_route;

/* The length is negative if it is the first argument, and otherwise 0. Only in that case is the first overwritten. */
static bool takes_result(void *address) {
    long long first[2] = {-1, -1}, zero[2] = {0, 0};
    ((void (*)(void *, void *, void *, void *, void *, void *))address)(first, zero, zero, zero, zero, zero);
    return first[0] == 0;
}

static void find_conventions(dot_route *dot) {
    bind_route(&dot->route);
    void *same_spelling = is_under_runtime() ? NULL : invar_dense_next(dot->spelling);
    const bool is_gfortrans = dot->spelling[strlen(dot->spelling) - 1] == '_';
    dot->caller_passes_result = same_spelling ? takes_result(same_spelling) : !is_gfortrans;
    dot->behind_takes_result = dot->route.behind && takes_result(dot->route.behind);
    dot->is_known = true;
}

/* Defines the function that all the names of one type call. */
#define DEFINE_DOT(name, type)                                                                                             \
    static type name(dot_route *dot, const word given[ARGUMENTS + 1]) {                                                    \
        if (!dot->is_known) {                                                                                              \
            find_conventions(dot);                                                                                         \
        }                                                                                                                  \
        type result = 0;                                                                                                   \
        const word *own = given + dot->caller_passes_result;                                                               \
        type *place = dot->caller_passes_result ? (type *)given[0] : &result;                                              \
        const word words[] = {own[0], own[1], own[2], own[3], own[4], (word)place};                                        \
        if (!goes_straight_behind(&dot->route) && is_served(&dot->route, words)) {                                         \
            return result;                                                                                                 \
        }                                                                                                                  \
        if (dot->behind_takes_result) {                                                                                    \
            ((void (*)(type *, word, word, word, word, word))dot->route.behind)(place, own[0], own[1], own[2], own[3], own[4]); \
        } else {                                                                                                           \
            *place = ((type (*)(word, word, word, word, word))dot->route.behind)(own[0], own[1], own[2], own[3], own[4]);  \
        }                                                                                                                  \
        return result;                                                                                                     \
    }

DEFINE_DOT(dot_c, float complex)
DEFINE_DOT(dot_z, double complex)

#define SPELLING(function, reported, plain, wide, row_name, letter, type_)                                                 \
    type_ function(word w0, word w1, word w2, word w3, word w4, word w5) {                                                 \
        static dot_route dot = {                                                                                           \
            .route = {.name = reported, .type = #letter[0], .is_fortran = true, .is_wide_name = wide, .row = row_name,     \
                      .symbol = #plain "_"},                                                                               \
            .spelling = #function};                                                                                        \
        return dot_##letter(&dot, (word[]){w0, w1, w2, w3, w4, w5});                                                       \
    }

#define SPELLINGS(plain, capitals, ...)                                 \
    SPELLING(plain##_, #capitals, plain, false, __VA_ARGS__)            \
    SPELLING(plain, #capitals, plain, false, __VA_ARGS__)               \
    SPELLING(capitals, #capitals, plain, false, __VA_ARGS__)            \
    SPELLING(plain##_64_, #capitals "_64", plain, true, __VA_ARGS__)    \
    SPELLING(plain##_64, #capitals "_64", plain, true, __VA_ARGS__)     \
    SPELLING(capitals##_64, #capitals "_64", plain, true, __VA_ARGS__)

SPELLINGS(cdotu, CDOTU, "dot", c, float complex)
SPELLINGS(cdotc, CDOTC, "dotc", c, float complex)
SPELLINGS(zdotu, ZDOTU, "dot", z, double complex)
SPELLINGS(zdotc, ZDOTC, "dotc", z, double complex)
