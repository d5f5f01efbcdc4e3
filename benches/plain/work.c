#include "work.h"

#include <complex.h>
#include <math.h>
#include <stdio.h>
#include <stdlib.h>
#include <string.h>

/* The data repeat after this many elements. */
enum { PERIOD = 4099 };
enum { COMPARED_BYTES = 1 << 20 };

static int word_count;
static char **words;

bool has_word(const char *word) {
    for (int i = 0; i < word_count; i++) {
        if (strcmp(words[i], word) == 0) return true;
    }
    return false;
}

void choose(int argc, char **argv, const char *other_words) {
    char allowed[1024];
    int length = snprintf(allowed, sizeof allowed, "%s s d c z", other_words);
    for (int i = 0; i < PLAIN_ROUTINE_COUNT; i++) length += snprintf(allowed + length, sizeof allowed - length, " %s", PLAIN_ROUTINES[i].name);
    bench_allow(argc, argv, allowed);
    word_count = argc - 1;
    words = argv + 1;
}

bool is_chosen(const plain_routine *routine, char type) {
    bool names_routines = false;
    for (int i = 0; i < word_count; i++) names_routines |= plain_routine_named(words[i]) != NULL;
    const bool names_types = has_word("s") || has_word("d") || has_word("c") || has_word("z");
    const bool has_routine = names_routines ? has_word(routine->name) : routine->storage == FULL;
    return has_routine && strchr(routine->types, type) && (!names_types || has_word((char[]){type, 0}));
}

static bool is_triangle_applied(const plain_routine *routine) {
    return plain_takes(routine, "diag");
}

/* Scalars of which repeated calls make nothing huge or tiny. */
static void set_scalars(plain_case *call, double complex beta) {
    const plain_routine *routine = call->routine;
    const bool is_rotation = strstr(routine->name, "rot");
    const bool scales = is_triangle_applied(routine) || strstr(routine->name, "scal");
    call->alpha = is_rotation ? 0.6 : scales ? -1 : CMPLX(0.7, 0.2);
    call->beta = is_rotation ? 0.8 : beta;
}

static invar_transpose transpose_of(const plain_routine *routine) {
    return routine->structure == HERMITIAN ? INVAR_CONJUGATE_TRANSPOSE : INVAR_TRANSPOSE;
}

static const char *const VARIED[] = {"trans", "uplo", "side", "transb"};

int count_variants(const plain_routine *routine) {
    int count = 1;
    for (size_t i = 0; i < BENCH_LENGTH(VARIED); i++) count <<= plain_takes(routine, VARIED[i]);
    return count;
}

plain_case listed_case(const plain_routine *routine, char type, int64_t n, int variant) {
    bool is_set[BENCH_LENGTH(VARIED)] = {0};
    for (size_t i = 0; i < BENCH_LENGTH(VARIED); i++) {
        if (!plain_takes(routine, VARIED[i])) continue;
        is_set[i] = variant & 1;
        variant >>= 1;
    }
    plain_case call = {
        .routine = routine,
        .type = type,
        .layout = INVAR_COLUMN_MAJOR,
        .trans = is_set[0] ? transpose_of(routine) : INVAR_NO_TRANSPOSE,
        .uplo = is_set[1] ? INVAR_UPPER : INVAR_LOWER,
        .side = is_set[2] ? INVAR_RIGHT : INVAR_LEFT,
        .transb = is_set[3] ? INVAR_TRANSPOSE : INVAR_NO_TRANSPOSE,
        .diag = INVAR_NON_UNIT,
        .m = n,
        .n = n,
        .k = routine->storage == BANDED ? 8 : n,
        .kl = 8,
        .ku = 8,
        .base = 1,
    };
    set_scalars(&call, 0.5);
    for (int operand = 0; operand < OPERAND_RESULT; operand++) {
        call.steps[operand] = plain_shape_of(&call, operand).is_vector ? 1 : plain_least_ld(&call, operand);
    }
    return call;
}

plain_case drawn_case(int level, double most_bytes, double most_flops, bool (*is_timed)(const plain_routine *, char type)) {
    const plain_routine *routine;
    char type;
    do {
        routine = &PLAIN_ROUTINES[sweep_uniform(0, PLAIN_ROUTINE_COUNT - 1)];
        type = sweep_letter(routine->types);
    } while (routine->level != level || routine->storage != FULL || !is_timed(routine, type));

    plain_case call = listed_case(routine, type, 1, (int)sweep_uniform(0, count_variants(routine) - 1));
    set_scalars(&call, SWEEP_ONE_OF(((const double[]){0, 1, 0.5})));
    call.diag = sweep_chance(0.25) ? INVAR_UNIT : INVAR_NON_UNIT;
    const int64_t most = level == 1 ? 1 << 27 : level == 2 ? 1 << 15 : 1 << 13;
    const bool is_spaced = sweep_chance(0.2);
    double bytes;
    do {
        call.m = sweep_log_uniform(2, most);
        call.n = sweep_log_uniform(2, most);
        call.k = sweep_log_uniform(2, most);
        bytes = 0;
        for (int operand = 0; operand < OPERAND_RESULT; operand++) {
            const int64_t spacing = is_spaced ? sweep_uniform(0, 2) : 0;
            call.steps[operand] = spacing + (plain_shape_of(&call, operand).is_vector ? 1 : plain_least_ld(&call, operand));
            bytes += operand_bytes(&call, operand);
        }
    } while (bytes > most_bytes || flops_of(&call) > most_flops);

    sweep_describe("%s %s", blas_name(routine, type), options_of(&call));
    plain_parameter parameters[MOST_PARAMETERS];
    const int count = plain_parameters(&call, parameters);
    for (const plain_parameter *own = parameters; own < parameters + count; own++) {
        if (own->kind == INTEGER && (is_spaced || own->name[1] == 0)) sweep_describe(" %s=%ld", own->name, own->value);
    }
    if (plain_takes(routine, "beta")) sweep_describe(" beta=%g", creal(call.beta));
    return call;
}

const char *options_of(const plain_case *call) {
    static char letters[MOST_PARAMETERS];
    plain_parameter parameters[MOST_PARAMETERS];
    const int count = plain_parameters(call, parameters);
    int length = 0;
    for (const plain_parameter *own = parameters; own < parameters + count; own++) {
        if (own->kind != OPTION || strcmp(own->name, "layout") == 0) continue;
        const int64_t code = own->value;
        const bool is_u = code == INVAR_UPPER || code == INVAR_UNIT, is_l = code == INVAR_LOWER || code == INVAR_LEFT;
        const bool is_t = code == INVAR_TRANSPOSE, is_c = code == INVAR_CONJUGATE_TRANSPOSE;
        letters[length++] = is_u ? 'U' : is_l ? 'L' : is_t ? 'T' : is_c ? 'C' : code == INVAR_RIGHT ? 'R' : 'N';
    }
    letters[length] = 0;
    return letters;
}

size_t operand_bytes(const plain_case *call, int operand) {
    return plain_span(call, operand) * plain_shape_of(call, operand).element_bytes;
}

static bool is_written(const plain_case *call, int operand) {
    plain_parameter parameters[MOST_PARAMETERS];
    const int count = plain_parameters(call, parameters);
    for (const plain_parameter *own = parameters; own < parameters + count; own++) {
        if (own->kind == OPERAND && own->value == operand) return own->is_written;
    }
    return false;
}

double traffic_of(const plain_case *call) {
    double bytes = 0;
    for (int operand = 0; operand < OPERAND_RESULT; operand++) {
        const plain_shape shape = plain_shape_of(call, operand);
        const bool is_half = !shape.is_vector && call->routine->structure != GENERAL;
        const double elements = shape.rows * (is_half ? (shape.columns + 1) / 2.0 : shape.columns);
        const bool is_read_too = is_written(call, operand) && strcmp(call->routine->name, "copy") != 0;
        bytes += elements * shape.element_bytes * (is_read_too ? 2 : 1);
    }
    return bytes;
}

double flops_of(const plain_case *call) {
    const plain_routine *routine = call->routine;
    const double m = plain_takes(routine, "m") ? call->m : call->n, n = call->n;
    const double depth = plain_takes(routine, "side") ? (call->side == INVAR_LEFT ? m : n) : call->k;
    const bool is_half = is_triangle_applied(routine) || (!plain_takes(routine, "m") && !strstr(routine->name, "2k"));
    const double terms = routine->level == 1 ? n : routine->level == 2 ? m * n : m * n * depth / (is_half ? 2 : 1);
    return terms * (bench_parts(call->type) == 2 ? 8 : 2);
}

const char *blas_name(const plain_routine *routine, char type) {
    static char name[16];
    const char *own = routine->name;
    const bool is_complex = bench_parts(type) == 2;
    const char real = bench_is_single(type) ? 's' : 'd';
    if (own[0] == 'i') {
        snprintf(name, sizeof name, "i%c%s", type, own + 1);
    } else if (strstr(own, "sdot")) {
        snprintf(name, sizeof name, "%s", own);
    } else if (is_complex && (strcmp(own, "asum") == 0 || strcmp(own, "nrm2") == 0)) {
        snprintf(name, sizeof name, "%c%c%s", real, type, own);
    } else if (is_complex && (strcmp(own, "rot") == 0 || strcmp(own, "scal_real") == 0)) {
        snprintf(name, sizeof name, "%c%c%.*s", type, real, (int)strcspn(own, "_"), own);
    } else {
        const bool is_unconjugated = is_complex && (strcmp(own, "dot") == 0 || strcmp(own, "ger") == 0);
        snprintf(name, sizeof name, "%c%.*s%s", type, (int)strcspn(own, "_"), own, is_unconjugated ? "u" : "");
    }
    return name;
}

void prepare(plain_work *work, invar_queue *queue) {
    const plain_case *call = &work->call;
    plain_store(call->type, strstr(call->routine->parameters, "#alpha"), &work->scalars[0], call->alpha);
    plain_store(call->type, strstr(call->routine->parameters, "#beta"), &work->scalars[1], call->beta);
    const void *const scalars[] = {&work->scalars[0], &work->scalars[1]};
    plain_native_words(call, queue, work->operands, scalars, work->invar_words);
    char name[32];
    snprintf(name, sizeof name, "invar_blas_%s", call->routine->name);
    work->invar = bench_invar(name);
}

void call_invar(void *context) {
    const plain_work *work = context;
    bench_check((int)plain_invoke(work->invar, work->invar_words));
}

/* A triangle repeats after a column and an element, so that its diagonal has the period's first value. `off_diagonal` bounds the
 * sum of each row's other values. */
static void fill_operand(const plain_work *work, int operand, double off_diagonal) {
    const plain_case *call = &work->call;
    const size_t bytes = operand_bytes(call, operand), element_bytes = bench_element_bytes(call->type);
    const bool is_triangle = operand == OPERAND_A && is_triangle_applied(call->routine);
    const int64_t period = is_triangle ? call->steps[operand] + (call->routine->storage == FULL) : PERIOD;
    const double scale = is_triangle ? off_diagonal / plain_shape_of(call, operand).rows : 1;
    const int64_t diagonal = call->routine->storage == BANDED && call->uplo == INVAR_UPPER ? call->k : 0;
    char *pattern = bench_alloc(period * element_bytes);
    unsigned short seed[3] = {1, 2, operand};
    for (int64_t i = 0; i < period; i++) {
        const double re = 2 * erand48(seed) - 1, im = 2 * erand48(seed) - 1;
        plain_store(call->type, false, pattern + i * element_bytes, is_triangle && i == diagonal ? -1 : scale * CMPLX(re, im));
    }
    char *to = work->operands[operand];
    size_t done = period * element_bytes < bytes ? period * element_bytes : bytes;
    work->copy(to, pattern, done);
    for (; done < bytes; done *= 2) work->copy(to + done, to, bytes - done < done ? bytes - done : done);
    free(pattern);
}

static void fill(const plain_work *work) {
    for (int operand = 0; operand < OPERAND_RESULT; operand++) fill_operand(work, operand, 0.5);
    // rotm's parameters. The other routines' result starts as zeros, since a peer's index has only 32 bits.
    const bool is_rotm = plain_takes(work->call.routine, "param");
    const double values[] = {-1, 0.6, -0.8, 0.8, 0.6};
    double stored[BENCH_LENGTH(values)] = {0};
    for (size_t i = 0; is_rotm && i < BENCH_LENGTH(values); i++) bench_set(work->call.type, stored, i, values[i]);
    work->copy(work->operands[OPERAND_RESULT], stored, operand_bytes(&work->call, OPERAND_RESULT));
}

static size_t end_bytes(const plain_case *call, int operand) {
    const size_t bytes = is_written(call, operand) ? operand_bytes(call, operand) : 0;
    return bytes < COMPARED_BYTES ? bytes : COMPARED_BYTES;
}

/* Runs one side on fresh data, and keeps the two ends of each operand that is written. */
static void keep_ends(plain_work *work, void (*call)(void *), void (*wait)(void), char *ends[OPERANDS]) {
    fill(work);
    call(work);
    wait();
    for (int operand = 0; operand < OPERANDS; operand++) {
        const size_t bytes = end_bytes(&work->call, operand);
        const char *from = work->operands[operand];
        ends[operand] = bench_alloc(2 * bytes + 1);
        work->copy(ends[operand], from, bytes);
        work->copy(ends[operand] + bytes, from + operand_bytes(&work->call, operand) - bytes, bytes);
    }
}

static void compare_ends(const plain_case *call, int operand, const char *found, const char *expected) {
    const size_t bytes = 2 * end_bytes(call, operand);
    if (operand == OPERAND_RESULT && plain_takes(call->routine, "base")) {
        if (memcmp(found, expected, bytes) != 0) sweep_fail("%s: the index differs from the peer's", blas_name(call->routine, call->type));
        return;
    }
    const char type = operand == OPERAND_RESULT && strcmp(call->routine->name, "dsdot") == 0 ? 'd' : call->type;
    const double longest = fmax(call->n, call->routine->level > 1 ? fmax(call->m, call->k) : 0);
    const double terms = call->routine->level > 1 || operand == OPERAND_RESULT ? longest : 1;
    // The data repeat, and so do the errors of a peer that adds in one chain.
    const double tolerance = (bench_is_single(type) ? 0x1p-23 : 0x1p-52) * 16 * (terms + 4);
    for (size_t i = 0; i < bytes / (bench_is_single(type) ? 4 : 8); i++) {
        const double ours = bench_get(type, found, i), theirs = bench_get(type, expected, i);
        if (fabs(ours - theirs) <= tolerance * (1 + fabs(theirs) / sqrt(terms))) continue;
        sweep_fail("%s %s, n = %ld: Invar has %.9g where the peer has %.9g", blas_name(call->routine, call->type), options_of(call), call->n, ours,
                   theirs);
    }
}

void check_against_peer(plain_work *work, void (*call_peer)(void *work), void (*wait)(void)) {
    char *found[OPERANDS], *expected[OPERANDS];
    keep_ends(work, call_invar, wait, found);
    keep_ends(work, call_peer, wait, expected);
    for (int operand = 0; operand < OPERANDS; operand++) {
        compare_ends(&work->call, operand, found[operand], expected[operand]);
        free(found[operand]);
        free(expected[operand]);
    }
    if (is_triangle_applied(work->call.routine)) fill_operand(work, OPERAND_A, 1e-7);
}
