/* One call of a plain BLAS routine with its data, as the benchmarks on the CPU and on the GPU use it. */
#ifndef PLAIN_WORK_H
#define PLAIN_WORK_H

#include "../../c_tests/plain/case.h"
#include "../support/sweep.h"

typedef struct {
    plain_case call;
    void *operands[OPERANDS];
    /* cuBLAS wants them aligned. */
    _Alignas(16) double _Complex scalars[2];
    /* memcpy, or its like for the memory that the operands are in. */
    void (*copy)(void *to, const void *from, size_t bytes);
    void (*invar)(void);
    intptr_t invar_words[MOST_WORDS];
} plain_work;

/* The routines and types that a command line names. If it names none, it has all. */
bool is_chosen(const plain_routine *routine, char type);
void choose(int argc, char **argv, const char *other_words);
bool has_word(const char *word);

/* The sets of options that a list times for each size. */
int count_variants(const plain_routine *routine);
/* A square case, with unit increments. */
plain_case listed_case(const plain_routine *routine, char type, int64_t n, int variant);
/* A random case of a routine of this level that is not banded or packed, and that `is_timed`. */
plain_case drawn_case(int level, double most_bytes, double most_flops, bool (*is_timed)(const plain_routine *, char type));
const char *options_of(const plain_case *call);

size_t operand_bytes(const plain_case *call, int operand);
/* The bytes that must be read and written. */
double traffic_of(const plain_case *call);
double flops_of(const plain_case *call);
/* BLAS's name in lower case, such as "dznrm2". */
const char *blas_name(const plain_routine *routine, char type);

/* Sets the scalars and Invar's arguments, once the operands have their memory. */
void prepare(plain_work *work, invar_queue *queue);
void call_invar(void *work);

/* Fills the operands, calls each side once, and compares the two ends of everything that they write. It leaves data that stay
 * in range however often the call is repeated. */
void check_against_peer(plain_work *work, void (*call_peer)(void *work), void (*wait)(void));

#endif
