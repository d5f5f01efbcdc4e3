/* The plain routines of BLAS as data, so that one piece of code can call any of them. The benchmarks use it too. */
#ifndef PLAIN_CASE_H
#define PLAIN_CASE_H

#include <invar.h>
#include <stdbool.h>

/* What a routine's matrix A is, and how it is stored. */
typedef enum { NO_MATRIX, GENERAL, SYMMETRIC, HERMITIAN, TRIANGULAR } plain_structure;
typedef enum { FULL, BANDED, PACKED } plain_storage;

typedef struct {
    const char *name, *types;
    /* The native plain call's, by name. A scalar that is real has # before it, and an operand that is written has a star. */
    const char *parameters;
    /* 1, 2 or 3. */
    int level;
    /* In the routines that update a triangle of C, it is C's. */
    plain_structure structure;
    plain_storage storage;
} plain_routine;

extern const plain_routine PLAIN_ROUTINES[];
extern const int PLAIN_ROUTINE_COUNT;
const plain_routine *plain_routine_named(const char *name);
bool plain_takes(const plain_routine *routine, const char *parameter);
/* The place of the operand that has the routine's structure. */
int plain_structured_operand(const plain_routine *routine);

/* The places of operands. A routine has either x or b, and either y or c. */
enum { OPERAND_A, OPERAND_X, OPERAND_Y, OPERAND_RESULT, OPERANDS };

typedef struct {
    const plain_routine *routine;
    char type;
    invar_layout layout;
    invar_side side;
    invar_uplo uplo;
    invar_transpose trans, transb;
    invar_diag diag;
    int64_t m, n, k, kl, ku, base;
    /* Each operand's leading dimension or increment. */
    int64_t steps[OPERANDS];
    /* A rotation's c and s are these too. */
    double _Complex alpha, beta;
} plain_case;

/* One parameter of a case. */
typedef struct {
    char name[8];
    enum { OPTION, INTEGER, SCALAR, OPERAND } kind;
    /* An option's code or an integer, or else the place of an operand, or 0 for alpha and 1 for beta. */
    int64_t value;
    bool is_real, is_written;
} plain_parameter;

enum { MOST_PARAMETERS = 16 };
/* Returns their number. */
int plain_parameters(const plain_case *call, plain_parameter *parameters);

typedef struct {
    /* As the caller sees it. A vector is one column, and an absent operand has no rows. */
    int64_t rows, columns;
    bool is_vector;
    size_t element_bytes;
} plain_shape;

invar_data_type plain_data_type(char type);
plain_shape plain_shape_of(const plain_case *call, int operand);
/* The least leading dimension of a matrix. */
int64_t plain_least_ld(const plain_case *call, int operand);
/* The elements from an operand's first to its last. */
int64_t plain_span(const plain_case *call, int operand);
/* Whether the routine reads or writes this element. */
bool plain_uses(const plain_case *call, int operand, int64_t row, int64_t column);
/* Where such an element is, in elements. */
int64_t plain_position(const plain_case *call, int operand, int64_t row, int64_t column);

/* Calls a function whose arguments are all integers or addresses. On these machines each takes one word, and any that are left
 * over do no harm. */
enum { MOST_WORDS = 28 };
intptr_t plain_invoke(void (*function)(void), const intptr_t words[MOST_WORDS]);
/* Writes the native plain call's words. */
void plain_native_words(const plain_case *call, invar_queue *queue, void *const operands[OPERANDS], const void *const scalars[2],
                        intptr_t words[MOST_WORDS]);
/* Stores a number of the case's type, or only its real part. */
void plain_store(char type, bool is_real, void *to, double _Complex value);
double _Complex plain_load(char type, bool is_real, const void *from);

#endif
