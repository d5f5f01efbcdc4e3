/* Runs a call on matrices of many kinds, in memory of every kind, and checks all that it has done. */
#ifndef LAPACK_CASE_H
#define LAPACK_CASE_H

#include "call.h"

/* A group of these sizes, or the nearest that the routine takes, with random options. */
lapack_group draw_group(routine routine, invar_data_type type, int64_t m, int64_t n, int64_t k, int64_t count);

/* Lays the groups out at random, and runs them on the device under test. The results must pass LAPACK's tests, and have the
 * bits that the CPU gives each entry alone. Returns a digest of those bits. */
uint64_t run_case(invar_data_type type, lapack_group *groups, int64_t group_count);

#endif
