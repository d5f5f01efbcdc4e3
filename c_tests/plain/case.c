#include "case.h"

#include <complex.h>
#include <stdio.h>
#include <stdlib.h>
#include <string.h>

#define PRODUCT "alpha a lda x incx beta *y incy"
#define PACKED_PRODUCT "alpha a x incx beta *y incy"
#define MATRICES "a lda b ldb"

const plain_routine PLAIN_ROUTINES[] = {
    {"asum", "sdcz", "n x incx *result", 1, NO_MATRIX, FULL},
    {"nrm2", "sdcz", "n x incx *result", 1, NO_MATRIX, FULL},
    {"iamax", "sdcz", "n x incx *result base", 1, NO_MATRIX, FULL},
    {"iamin", "sdcz", "n x incx *result base", 1, NO_MATRIX, FULL},
    {"dot", "sdcz", "n x incx y incy *result", 1, NO_MATRIX, FULL},
    {"dotc", "cz", "n x incx y incy *result", 1, NO_MATRIX, FULL},
    {"dsdot", "s", "n x incx y incy *result", 1, NO_MATRIX, FULL},
    {"sdsdot", "s", "n alpha x incx y incy *result", 1, NO_MATRIX, FULL},
    {"axpy", "sdcz", "n alpha x incx *y incy", 1, NO_MATRIX, FULL},
    {"axpby", "sdcz", "n alpha x incx beta *y incy", 1, NO_MATRIX, FULL},
    {"copy", "sdcz", "n x incx *y incy", 1, NO_MATRIX, FULL},
    {"swap", "sdcz", "n *x incx *y incy", 1, NO_MATRIX, FULL},
    {"scal", "sdcz", "n alpha *x incx", 1, NO_MATRIX, FULL},
    {"scal_real", "cz", "n #alpha *x incx", 1, NO_MATRIX, FULL},
    {"rot", "sdcz", "n *x incx *y incy #alpha #beta", 1, NO_MATRIX, FULL},
    {"rot_complex", "cz", "n *x incx *y incy #alpha beta", 1, NO_MATRIX, FULL},
    {"rotm", "sd", "n *x incx *y incy param", 1, NO_MATRIX, FULL},

    {"gemv", "sdcz", "layout trans m n " PRODUCT, 2, GENERAL, FULL},
    {"gbmv", "sdcz", "layout trans m n kl ku " PRODUCT, 2, GENERAL, BANDED},
    {"symv", "sdcz", "layout uplo n " PRODUCT, 2, SYMMETRIC, FULL},
    {"hemv", "cz", "layout uplo n " PRODUCT, 2, HERMITIAN, FULL},
    {"sbmv", "sd", "layout uplo n k " PRODUCT, 2, SYMMETRIC, BANDED},
    {"hbmv", "cz", "layout uplo n k " PRODUCT, 2, HERMITIAN, BANDED},
    {"spmv", "sd", "layout uplo n " PACKED_PRODUCT, 2, SYMMETRIC, PACKED},
    {"hpmv", "cz", "layout uplo n " PACKED_PRODUCT, 2, HERMITIAN, PACKED},
    {"trmv", "sdcz", "layout uplo trans diag n a lda *x incx", 2, TRIANGULAR, FULL},
    {"tbmv", "sdcz", "layout uplo trans diag n k a lda *x incx", 2, TRIANGULAR, BANDED},
    {"tpmv", "sdcz", "layout uplo trans diag n a *x incx", 2, TRIANGULAR, PACKED},
    {"trsv", "sdcz", "layout uplo trans diag n a lda *x incx", 2, TRIANGULAR, FULL},
    {"tbsv", "sdcz", "layout uplo trans diag n k a lda *x incx", 2, TRIANGULAR, BANDED},
    {"tpsv", "sdcz", "layout uplo trans diag n a *x incx", 2, TRIANGULAR, PACKED},
    {"ger", "sdcz", "layout m n alpha x incx y incy *a lda", 2, GENERAL, FULL},
    {"gerc", "cz", "layout m n alpha x incx y incy *a lda", 2, GENERAL, FULL},
    {"syr", "sdcz", "layout uplo n alpha x incx *a lda", 2, SYMMETRIC, FULL},
    {"her", "cz", "layout uplo n #alpha x incx *a lda", 2, HERMITIAN, FULL},
    {"spr", "sd", "layout uplo n alpha x incx *a", 2, SYMMETRIC, PACKED},
    {"hpr", "cz", "layout uplo n #alpha x incx *a", 2, HERMITIAN, PACKED},
    {"syr2", "sdcz", "layout uplo n alpha x incx y incy *a lda", 2, SYMMETRIC, FULL},
    {"her2", "cz", "layout uplo n alpha x incx y incy *a lda", 2, HERMITIAN, FULL},
    {"spr2", "sd", "layout uplo n alpha x incx y incy *a", 2, SYMMETRIC, PACKED},
    {"hpr2", "cz", "layout uplo n alpha x incx y incy *a", 2, HERMITIAN, PACKED},

    {"gemm", "sdcz", "layout trans transb m n k alpha " MATRICES " beta *c ldc", 3, GENERAL, FULL},
    {"gemmt", "sdcz", "layout uplo trans transb n k alpha " MATRICES " beta *c ldc", 3, TRIANGULAR, FULL},
    {"symm", "sdcz", "layout side uplo m n alpha " MATRICES " beta *c ldc", 3, SYMMETRIC, FULL},
    {"hemm", "cz", "layout side uplo m n alpha " MATRICES " beta *c ldc", 3, HERMITIAN, FULL},
    {"syrk", "sdcz", "layout uplo trans n k alpha a lda beta *c ldc", 3, SYMMETRIC, FULL},
    {"herk", "cz", "layout uplo trans n k #alpha a lda #beta *c ldc", 3, HERMITIAN, FULL},
    {"syr2k", "sdcz", "layout uplo trans n k alpha " MATRICES " beta *c ldc", 3, SYMMETRIC, FULL},
    {"her2k", "cz", "layout uplo trans n k alpha " MATRICES " #beta *c ldc", 3, HERMITIAN, FULL},
    {"trmm", "sdcz", "layout side uplo trans diag m n alpha a lda *b ldb", 3, TRIANGULAR, FULL},
    {"trsm", "sdcz", "layout side uplo trans diag m n alpha a lda *b ldb", 3, TRIANGULAR, FULL},
};
const int PLAIN_ROUTINE_COUNT = sizeof PLAIN_ROUTINES / sizeof PLAIN_ROUTINES[0];

const plain_routine *plain_routine_named(const char *name) {
    for (int i = 0; i < PLAIN_ROUTINE_COUNT; i++) {
        if (strcmp(PLAIN_ROUTINES[i].name, name) == 0) return &PLAIN_ROUTINES[i];
    }
    return NULL;
}

bool plain_takes(const plain_routine *routine, const char *parameter) {
    const size_t length = strlen(parameter);
    for (const char *at = routine->parameters; (at = strstr(at, parameter)); at++) {
        if ((at == routine->parameters || strchr(" *#", at[-1])) && (at[length] == ' ' || at[length] == 0)) return true;
    }
    return false;
}

invar_data_type plain_data_type(char type) {
    return type == 's' ? INVAR_F32 : type == 'd' ? INVAR_F64 : type == 'c' ? INVAR_COMPLEX_F32 : INVAR_COMPLEX_F64;
}

static int place_of(char letter) {
    return letter == 'a' ? OPERAND_A : strchr("xb", letter) ? OPERAND_X : strchr("yc", letter) ? OPERAND_Y : OPERAND_RESULT;
}

static void interpret(const plain_case *call, plain_parameter *parameter) {
    const struct {
        const char *name;
        int kind;
        int64_t value;
    } known[] = {
        {"layout", OPTION, call->layout}, {"side", OPTION, call->side},     {"uplo", OPTION, call->uplo},
        {"trans", OPTION, call->trans},   {"transb", OPTION, call->transb}, {"diag", OPTION, call->diag},
        {"m", INTEGER, call->m},          {"n", INTEGER, call->n},          {"k", INTEGER, call->k},
        {"kl", INTEGER, call->kl},        {"ku", INTEGER, call->ku},        {"base", INTEGER, call->base},
        {"alpha", SCALAR, 0},             {"beta", SCALAR, 1},
    };
    const char *name = parameter->name;
    const bool is_step = strncmp(name, "ld", 2) == 0 || strncmp(name, "inc", 3) == 0;
    parameter->kind = is_step ? INTEGER : OPERAND;
    parameter->value = is_step ? call->steps[place_of(name[strlen(name) - 1])] : place_of(name[0]);
    for (size_t i = 0; i < sizeof known / sizeof known[0]; i++) {
        if (strcmp(name, known[i].name) == 0) {
            parameter->kind = known[i].kind;
            parameter->value = known[i].value;
        }
    }
}

int plain_parameters(const plain_case *call, plain_parameter *parameters) {
    int count = 0;
    for (const char *word = call->routine->parameters; *word; count++) {
        plain_parameter *parameter = &parameters[count];
        *parameter = (plain_parameter){.is_real = *word == '#', .is_written = *word == '*'};
        word += parameter->is_real || parameter->is_written;
        const size_t length = strcspn(word, " ");
        memcpy(parameter->name, word, length);
        word += length + (word[length] == ' ');
        interpret(call, parameter);
    }
    return count;
}

static size_t real_bytes(char type) {
    return strchr("sc", type) ? sizeof(float) : sizeof(double);
}

static plain_shape turned_if(bool is_turned, plain_shape shape) {
    return is_turned ? (plain_shape){shape.columns, shape.rows, shape.is_vector, shape.element_bytes} : shape;
}

static plain_shape shape_of_result(const plain_case *call, size_t element_bytes) {
    const char *name = call->routine->name;
    if (strcmp(name, "rotm") == 0) return (plain_shape){5, 1, true, element_bytes};
    const size_t bytes = name[0] == 'i' || strcmp(name, "dsdot") == 0 ? 8 : strstr(name, "dot") ? element_bytes : real_bytes(call->type);
    return (plain_shape){plain_takes(call->routine, "result"), 1, true, bytes};
}

plain_shape plain_shape_of(const plain_case *call, int operand) {
    const plain_routine *routine = call->routine;
    const size_t bytes = real_bytes(call->type) * (strchr("cz", call->type) ? 2 : 1);
    const int64_t n = call->n, k = call->k, m = plain_takes(routine, "m") ? call->m : n;
    const bool is_turned = plain_takes(routine, "trans") && call->trans != INVAR_NO_TRANSPOSE;
    const char *name = (const char *[]){"a", routine->level == 3 ? "b" : "x", routine->level == 3 ? "c" : "y", ""}[operand];
    if (operand == OPERAND_RESULT) return shape_of_result(call, bytes);
    if (!plain_takes(routine, name)) return (plain_shape){0, 1, true, bytes};

    if (routine->level < 3) {
        if (operand == OPERAND_A) return (plain_shape){m, n, false, bytes};
        // An update has x down A's columns, and a product has it along the rows of op(A).
        const bool x_goes_down = !plain_takes(routine, "beta") || is_turned;
        return (plain_shape){(operand == OPERAND_X) == x_goes_down ? m : n, 1, true, bytes};
    }
    if (plain_takes(routine, "side") && operand == OPERAND_A) {
        const int64_t side = call->side == INVAR_LEFT ? m : n;
        return (plain_shape){side, side, false, bytes};
    }
    if (plain_takes(routine, "side") || operand == OPERAND_Y) return (plain_shape){m, n, false, bytes};
    if (operand == OPERAND_X && plain_takes(routine, "transb")) {
        return turned_if(call->transb != INVAR_NO_TRANSPOSE, (plain_shape){k, n, false, bytes});
    }
    return turned_if(is_turned, (plain_shape){m, k, false, bytes});
}

static plain_storage storage_of(const plain_case *call, int operand) {
    return operand == OPERAND_A ? call->routine->storage : FULL;
}

/* The diagonals that a band has below the main one, or above it. */
static int64_t diagonals(const plain_case *call, bool below) {
    if (call->routine->structure == GENERAL) return below ? call->kl : call->ku;
    return below == (call->uplo == INVAR_LOWER) ? call->k : 0;
}

static plain_shape by_columns(const plain_case *call, int operand) {
    return turned_if(call->layout == INVAR_ROW_MAJOR, plain_shape_of(call, operand));
}

int64_t plain_least_ld(const plain_case *call, int operand) {
    const int64_t rows = by_columns(call, operand).rows;
    return storage_of(call, operand) == BANDED ? diagonals(call, true) + diagonals(call, false) + 1 : rows > 1 ? rows : 1;
}

int64_t plain_span(const plain_case *call, int operand) {
    const plain_shape shape = plain_shape_of(call, operand);
    if (shape.rows == 0 || shape.columns == 0) return 0;
    if (shape.is_vector) return operand == OPERAND_RESULT ? shape.rows : (shape.rows - 1) * llabs(call->steps[operand]) + 1;
    if (storage_of(call, operand) == PACKED) return shape.rows * (shape.rows + 1) / 2;
    return (by_columns(call, operand).columns - 1) * call->steps[operand] + plain_least_ld(call, operand);
}

int plain_structured_operand(const plain_routine *routine) {
    // The routines that have a side have it second.
    return routine->level == 3 && routine->parameters[sizeof "layout"] != 's' ? OPERAND_Y : OPERAND_A;
}

bool plain_uses(const plain_case *call, int operand, int64_t row, int64_t column) {
    const plain_routine *routine = call->routine;
    if (operand != plain_structured_operand(routine) || routine->structure == NO_MATRIX) return true;
    if (routine->storage == BANDED && (row - column > diagonals(call, true) || column - row > diagonals(call, false))) return false;
    if (routine->structure == GENERAL) return true;
    if (row == column) return !plain_takes(routine, "diag") || call->diag == INVAR_NON_UNIT;
    return (row > column) == (call->uplo == INVAR_LOWER);
}

int64_t plain_position(const plain_case *call, int operand, int64_t row, int64_t column) {
    const int64_t step = operand == OPERAND_RESULT ? 1 : call->steps[operand];
    if (operand == OPERAND_RESULT || (operand != OPERAND_A && call->routine->level < 3)) {
        if (step >= 0) return row * step;
        const int64_t length = call->routine->level == 1 ? call->n : plain_shape_of(call, operand).rows;
        return (row + 1 - length) * step;
    }
    const bool is_row_major = call->layout == INVAR_ROW_MAJOR;
    const int64_t line = is_row_major ? row : column, place = is_row_major ? column : row;
    switch (storage_of(call, operand)) {
    case BANDED: return line * step + place - line + diagonals(call, is_row_major);
    case PACKED: return place + ((call->uplo == INVAR_UPPER) != is_row_major ? line * (line + 1) : line * (2 * call->n - line - 1)) / 2;
    default: return line * step + place;
    }
}

intptr_t plain_invoke(void (*function)(void), const intptr_t w[MOST_WORDS]) {
#define SEVEN(first) w[first], w[first + 1], w[first + 2], w[first + 3], w[first + 4], w[first + 5], w[first + 6]
    return ((intptr_t(*)())function)(SEVEN(0), SEVEN(7), SEVEN(14), SEVEN(21));
}

void plain_native_words(const plain_case *call, invar_queue *queue, void *const operands[OPERANDS], const void *const scalars[2],
                        intptr_t words[MOST_WORDS]) {
    memset(words, 0, MOST_WORDS * sizeof *words);
    *words++ = (intptr_t)queue;
    *words++ = plain_data_type(call->type);
    if (plain_takes(call->routine, "base")) *words++ = INVAR_INDEX_64;
    plain_parameter parameters[MOST_PARAMETERS];
    const int count = plain_parameters(call, parameters);
    for (const plain_parameter *own = parameters; own < parameters + count; own++) {
        *words++ = own->kind == OPERAND ? (intptr_t)operands[own->value] : own->kind == SCALAR ? (intptr_t)scalars[own->value] : own->value;
    }
}

void plain_store(char type, bool is_real, void *to, double _Complex value) {
    const double parts[] = {creal(value), cimag(value)};
    for (int part = 0; part < (is_real || type == 's' || type == 'd' ? 1 : 2); part++) {
        if (type == 's' || type == 'c') {
            ((float *)to)[part] = (float)parts[part];
        } else {
            ((double *)to)[part] = parts[part];
        }
    }
}

double _Complex plain_load(char type, bool is_real, const void *from) {
    const bool is_single = type == 's' || type == 'c';
    const double re = is_single ? *(const float *)from : *(const double *)from;
    if (is_real || type == 's' || type == 'd') return re;
    return CMPLX(re, is_single ? ((const float *)from)[1] : ((const double *)from)[1]);
}
