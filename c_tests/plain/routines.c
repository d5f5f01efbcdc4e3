/* plain_routines TYPE [ROUTINE...]: random cases of each plain routine, alone and in both forms of batch.
 *
 * Each runs on the CPU with heap memory, where it must agree with the reference. It then runs on a random queue, with each
 * operand and scalar in a random kind of memory, and must give the same bits. What a routine may not read is NaN. */

#include "elements.h"
#include "harness.h"
#include "reference.h"

#include <complex.h>
#include <dlfcn.h>

enum { MOST_ENTRIES = 4, CASES = 20, SPECIAL_CASES = 12, SHORT_CASES = 60 };

typedef enum { PLAIN, STRIDED, GROUPS } form;

typedef struct {
    plain_case call;
    form form;
    int entries;
    /* In elements. */
    int64_t strides[OPERANDS];
    size_t bytes[OPERANDS];
    /* If it is not 0, its bits say whether alpha and beta are on the device, and the others are on the heap. */
    int scalars_on_device;
} batch;

#define ONE_OF(...) ((const int64_t[]){__VA_ARGS__}[random_between(0, COUNT(((const int64_t[]){__VA_ARGS__})) - 1)])

static double complex random_number(char type, bool is_real) {
    double complex stored = 0;
    plain_store(type, is_real, &stored, CMPLX(random_real(), random_real()));
    return plain_load(type, is_real, &stored);
}

static double complex random_scalar(char type, bool is_real) {
    const int64_t choice = random_between(0, 7);
    return choice < 2 ? (double)choice : random_number(type, is_real);
}

/* Mostly small, and sometimes across the lengths at which sums are cut. */
static int64_t random_size(int64_t most) {
    return random_between(0, 11) == 0 ? random_between(0, 2) : random_between(1, ONE_OF(9, most / 8, most / 3, most));
}

static plain_case random_case(const plain_routine *routine, char type) {
    const int64_t most = test.emulated ? (const int64_t[]){9000, 290, 70}[routine->level - 1] : (const int64_t[]){40000, 560, 140}[routine->level - 1];
    plain_case call = {
        .routine = routine,
        .type = type,
        .layout = ONE_OF(INVAR_ROW_MAJOR, INVAR_COLUMN_MAJOR),
        .side = ONE_OF(INVAR_LEFT, INVAR_RIGHT),
        .uplo = ONE_OF(INVAR_UPPER, INVAR_LOWER),
        .diag = ONE_OF(INVAR_UNIT, INVAR_NON_UNIT),
        .base = random_between(0, 1),
    };
    call.trans = random_between(INVAR_NO_TRANSPOSE, INVAR_CONJUGATE_TRANSPOSE);
    call.transb = random_between(INVAR_NO_TRANSPOSE, INVAR_CONJUGATE_TRANSPOSE);
    if (routine->level == 3 && !plain_takes(routine, "side") && !plain_takes(routine, "transb") && call.trans != INVAR_NO_TRANSPOSE) {
        call.trans = routine->structure == HERMITIAN ? INVAR_CONJUGATE_TRANSPOSE : INVAR_TRANSPOSE;
    }
    call.m = random_size(most);
    call.n = random_size(most);
    call.k = random_size(routine->level == 3 ? 3 * most : most);
    call.kl = random_size(most);
    call.ku = random_size(most);
    call.alpha = random_scalar(type, strstr(routine->parameters, "#alpha"));
    call.beta = random_scalar(type, strstr(routine->parameters, "#beta"));
    for (int operand = 0; operand < OPERAND_RESULT; operand++) {
        const bool is_vector = plain_shape_of(&call, operand).is_vector;
        call.steps[operand] = is_vector ? ONE_OF(1, 1, 1, 1, 2, -1, -3) : plain_least_ld(&call, operand) + ONE_OF(0, 0, 1, 4);
    }
    return call;
}

/* After the first CASES, a GPU gets each placing of the scalars 0 and 1. Then come short vectors of adjacent elements, which have
 * kernels of their own. */
static batch random_batch(const plain_routine *routine, char type, int number) {
    batch made = {.call = random_case(routine, type), .form = number >= CASES ? PLAIN : ONE_OF(PLAIN, PLAIN, STRIDED, GROUPS)};
    const int special = number - CASES;
    if (special >= 0 && special < SPECIAL_CASES) {
        made.call.m = made.call.n = made.call.k = 3;
        made.call.alpha = special & 1;
        made.call.beta = special >> 1 & 1;
        made.scalars_on_device = special / 4 + 1;
        for (int operand = 0; operand < OPERAND_RESULT; operand++) {
            made.call.steps[operand] = plain_shape_of(&made.call, operand).is_vector ? 1 : plain_least_ld(&made.call, operand);
        }
    } else if (special >= 0) {
        made.call.n = random_between(1, ONE_OF(8, 70, 70, 1100, 5000));
        made.call.steps[OPERAND_X] = made.call.steps[OPERAND_Y] = 1;
    }
    made.entries = made.form == PLAIN ? 1 : (int)random_between(1, MOST_ENTRIES);
    for (int operand = 0; operand < OPERANDS; operand++) {
        const int64_t span = plain_span(&made.call, operand);
        made.strides[operand] = span + (operand == OPERAND_RESULT ? 0 : random_between(0, 3));
        const int64_t elements = span == 0 ? 0 : (made.entries - 1) * made.strides[operand] + span;
        made.bytes[operand] = elements * plain_shape_of(&made.call, operand).element_bytes;
    }
    return made;
}

static bool is_written(const plain_case *call, int operand) {
    const char *const marks[][2] = {{"*a", "*a"}, {"*x", "*b"}, {"*y", "*c"}, {"*r", "*r"}};
    return strstr(call->routine->parameters, marks[operand][0]) || strstr(call->routine->parameters, marks[operand][1]);
}

/* Whether the scalars keep the routine from reading the operand. */
static bool is_unread(const plain_case *call, int operand) {
    const plain_routine *routine = call->routine;
    if (plain_takes(routine, "result")) return operand == OPERAND_RESULT;
    if (strstr(routine->name, "rot") || strstr(routine->name, "scal")) return false;
    if (!is_written(call, operand)) return plain_takes(routine, "alpha") && call->alpha == 0;
    const bool has_no_terms = routine->level == 2 && plain_shape_of(call, OPERAND_X).rows == 0;
    return plain_takes(routine, "beta") ? call->beta == 0 && !has_no_terms : routine->level == 3 && call->alpha == 0;
}

static double complex random_element(const plain_case *call, int operand, int64_t row, int64_t column) {
    const plain_routine *routine = call->routine;
    double complex value = random_number(call->type, false);
    if (operand == OPERAND_RESULT && row == 0) return (double)random_between(-2, 1);
    if (operand == OPERAND_A && routine->structure == TRIANGULAR && plain_structured_operand(routine) == OPERAND_A) {
        // A triangle that is well conditioned.
        const int64_t side = routine->level == 3 && call->side == INVAR_LEFT ? call->m : call->n;
        return row == column ? (creal(value) < 0 ? value - 2 : value + 2) : value / (double)side;
    }
    if (operand == plain_structured_operand(routine) && routine->structure == HERMITIAN && row == column) return CMPLX(creal(value), NAN);
    // Ties.
    return routine->name[0] == 'i' && random_between(0, 1) ? CMPLX(round(4 * creal(value)), round(4 * cimag(value))) : value;
}

typedef enum { DRAW, READ, COMPARE } visit;

typedef struct {
    visit visit;
    /* For comparing. */
    double tolerance;
} purpose;

static bool agrees(double found, double expected, double tolerance) {
    return found == expected || (isnan(found) && isnan(expected)) || fabs(found - expected) <= tolerance;
}

static double complex load_result(const plain_case *call, const void *from) {
    const size_t bytes = plain_shape_of(call, OPERAND_RESULT).element_bytes;
    if (plain_takes(call->routine, "base")) return (double)*(const int64_t *)from;
    if (strcmp(call->routine->name, "dsdot") == 0) return *(const double *)from;
    return plain_load(call->type, bytes < element_size(plain_data_type(call->type)), from);
}

/* Goes through the elements of one entry's operand that the routine uses. Comparing sets them to NaN. */
static void visit_elements(const batch *cases, int operand, int entry, char *memory, dense matrix, purpose purpose) {
    const plain_case *call = &cases->call;
    const plain_shape shape = plain_shape_of(call, operand);
    const bool is_result = operand == OPERAND_RESULT && plain_takes(call->routine, "result");
    for (int64_t column = 0; column < shape.columns; column++) {
        for (int64_t row = 0; row < shape.rows; row++) {
            if (!plain_uses(call, operand, row, column)) continue;
            char *at = memory + (entry * cases->strides[operand] + plain_position(call, operand, row, column)) * shape.element_bytes;
            if (purpose.visit == DRAW) {
                plain_store(call->type, false, at, random_element(call, operand, row, column));
                continue;
            }
            const double complex found = is_result ? load_result(call, at) : plain_load(call->type, false, at);
            const double complex expected = AT(matrix, row, column);
            if (purpose.visit == READ) {
                AT(matrix, row, column) = found;
            } else if (agrees(creal(found), creal(expected), purpose.tolerance) && agrees(cimag(found), cimag(expected), purpose.tolerance)) {
                memset(at, 0xff, shape.element_bytes);
            } else {
                FAIL("operand %d of entry %d has (%.17g, %.17g) at (%ld, %ld), and not (%.17g, %.17g)", operand, entry, creal(found),
                     cimag(found), row, column, creal(expected), cimag(expected));
            }
        }
    }
}

/* The buffers of one call. */
typedef struct {
    buffer items[2 * MOST_PARAMETERS];
    int count;
    bool is_anywhere;
} buffers;

static void *keep_in(invar_memory_kind kind, buffers *all, const void *contents, size_t bytes, size_t alignment) {
    all->items[all->count] = buffer_new(all->is_anywhere ? kind : INVAR_MEMORY_HEAP, contents, bytes, alignment * random_between(0, 1));
    return all->items[all->count++].data;
}

static void *keep(buffers *all, const void *contents, size_t bytes, size_t alignment) {
    return keep_in(random_kind(), all, contents, bytes, alignment);
}

static bool has_own_stride(const plain_parameter *own) {
    return strcmp(own->name, "result") != 0;
}

/* The words of a batch. In the form with groups, its entries are cut into two groups, of which one may be empty. */
static void batch_words(const batch *cases, buffers *all, void *const operands[], const void *const scalars[], intptr_t *words) {
    const plain_case *call = &cases->call;
    plain_parameter parameters[MOST_PARAMETERS];
    const int count = plain_parameters(call, parameters);
    for (int i = 0; i < count; i++) {
        const plain_parameter *own = &parameters[i];
        if (own->kind == SCALAR) {
            *words++ = (intptr_t)scalars[own->value];
        } else if (cases->form == STRIDED || strcmp(own->name, "layout") == 0 || !has_own_stride(own)) {
            *words++ = own->kind == OPERAND ? (intptr_t)operands[own->value] : own->value;
        } else if (own->kind == OPERAND) {
            char *table[MOST_ENTRIES];
            const size_t pitch = cases->strides[own->value] * plain_shape_of(call, own->value).element_bytes;
            for (int entry = 0; entry < cases->entries; entry++) table[entry] = (char *)operands[own->value] + entry * pitch;
            *words++ = (intptr_t)keep(all, table, cases->entries * sizeof(char *), 0);
        } else {
            const int32_t codes[] = {own->value, own->value};
            const int64_t integers[] = {own->value, own->value};
            *words++ = (intptr_t)(own->kind == OPTION ? keep(all, codes, sizeof codes, 0) : keep(all, integers, sizeof integers, 0));
        }
        // A stride follows its operand's step, or the operand itself if that has none.
        const bool step_follows = i + 1 < count && (strncmp(own[1].name, "ld", 2) == 0 || strncmp(own[1].name, "inc", 3) == 0);
        const bool is_step = strncmp(own->name, "ld", 2) == 0 || strncmp(own->name, "inc", 3) == 0;
        if (cases->form == STRIDED && (is_step || (own->kind == OPERAND && has_own_stride(own) && !step_follows))) {
            *words++ = cases->strides[is_step ? own[-1].value : own->value];
        }
    }
    const int64_t first = random_between(0, cases->entries), sizes[] = {first, cases->entries - first};
    *words++ = cases->form == STRIDED ? cases->entries : 2;
    *words++ = cases->form == STRIDED ? 0 : (intptr_t)keep(all, sizes, sizeof sizes, 0);
}

static void run(const batch *cases, invar_queue *queue, bool is_anywhere, char *const inputs[], char *const outputs[]) {
    const plain_case *call = &cases->call;
    const size_t real_bytes = real_size(plain_data_type(call->type));
    buffers all = {.is_anywhere = is_anywhere};
    void *operands[OPERANDS];
    for (int operand = 0; operand < OPERANDS; operand++) {
        operands[operand] = keep(&all, inputs[operand], cases->bytes[operand], operand == OPERAND_RESULT ? 0 : real_bytes);
    }
    const void *scalars[2];
    for (int i = 0; i < 2; i++) {
        const bool is_real = strstr(call->routine->parameters, i == 0 ? "#alpha" : "#beta");
        const size_t bytes = is_real ? real_bytes : element_size(plain_data_type(call->type));
        double complex twice[2];
        for (int group = 0; group < 2; group++) plain_store(call->type, is_real, (char *)twice + group * bytes, i == 0 ? call->alpha : call->beta);
        const invar_memory_kind placed = cases->scalars_on_device >> i & 1 ? INVAR_MEMORY_DEVICE : INVAR_MEMORY_HEAP;
        scalars[i] = keep_in(cases->scalars_on_device ? placed : random_kind(), &all, twice, cases->form == GROUPS ? 2 * bytes : bytes, real_bytes);
    }

    intptr_t words[MOST_WORDS];
    plain_native_words(call, queue, operands, scalars, words);
    if (cases->form != PLAIN) batch_words(cases, &all, operands, scalars, words + 2 + plain_takes(call->routine, "base"));
    char name[64];
    snprintf(name, sizeof name, "invar_blas_%s%s", call->routine->name, (const char *[]){"", "_batch_strided", "_batch"}[cases->form]);
    CHECK_OK((invar_status)plain_invoke((void (*)(void))dlsym(RTLD_DEFAULT, name), words));
    CHECK_OK(invar_queue_wait(queue));
    for (int operand = 0; operand < OPERANDS; operand++) buffer_read(all.items[operand], outputs[operand]);
    for (int i = 0; i < all.count; i++) buffer_free(all.items[i]);
}

/* It leaves nothing of the outputs but NaNs. */
static void compare_with_reference(const batch *cases, char *const inputs[], char *const outputs[]) {
    const plain_case *call = &cases->call;
    const double epsilon = is_single(plain_data_type(call->type)) ? 0x1p-23 : 0x1p-52;
    for (int entry = 0; entry < cases->entries; entry++) {
        dense matrices[OPERANDS];
        int64_t longest = 1;
        for (int operand = 0; operand < OPERANDS; operand++) {
            const plain_shape shape = plain_shape_of(call, operand);
            const size_t bytes = (shape.rows * shape.columns + 1) * sizeof(double complex);
            matrices[operand] = (dense){memset(malloc(bytes), 0xff, bytes), shape.rows, shape.columns};
            visit_elements(cases, operand, entry, inputs[operand], matrices[operand], (purpose){.visit = READ});
            longest = shape.rows > longest ? shape.rows : longest;
            longest = shape.columns > longest ? shape.columns : longest;
        }
        const purpose compare = {COMPARE, plain_reference(call, matrices) ? 0 : 8 * epsilon * (double)(longest + 4)};
        for (int operand = 0; operand < OPERANDS; operand++) {
            visit_elements(cases, operand, entry, outputs[operand], matrices[operand], compare);
            free(matrices[operand].elements);
        }
    }
    for (int operand = 0; operand < OPERANDS; operand++) {
        for (size_t i = 0; i < cases->bytes[operand]; i++) CHECK(outputs[operand][i] == (char)0xff);
    }
}

/* Devices may differ in the payloads of NaNs. */
static void compare_bits(const batch *cases, int operand, const char *found, const char *expected) {
    const bool is_plain = operand == OPERAND_RESULT;
    const size_t bytes = real_size(plain_data_type(cases->call.type));
    for (size_t at = 0; at < cases->bytes[operand]; at += bytes) {
        const double x = plain_load(cases->call.type, true, found + at), y = plain_load(cases->call.type, true, expected + at);
        if (memcmp(found + at, expected + at, bytes) != 0 && (is_plain || !isnan(x) || !isnan(y))) {
            FAIL("operand %d has %.17g in place %zu, where the CPU has %.17g", operand, x, at / bytes, y);
        }
    }
}

static void check_random_batch(const plain_routine *routine, char type, int number) {
    const batch cases = random_batch(routine, type, number);
    const plain_case *call = &cases.call;
    test_context("%c%s case %d: form %d of %d, layout %d side %d uplo %d trans %d %d diag %d, m %ld n %ld k %ld kl %ld ku %ld, steps %ld %ld %ld, "
                 "alpha %g beta %g", type, routine->name, number, cases.form, cases.entries, call->layout, call->side, call->uplo, call->trans,
                 call->transb, call->diag, call->m, call->n, call->k, call->kl, call->ku, call->steps[0], call->steps[1], call->steps[2],
                 creal(call->alpha), creal(call->beta));
    char *inputs[OPERANDS], *on_cpu[OPERANDS], *anywhere[OPERANDS];
    for (int operand = 0; operand < OPERANDS; operand++) {
        inputs[operand] = memset(malloc(cases.bytes[operand] + 1), 0xff, cases.bytes[operand]);
        on_cpu[operand] = malloc(cases.bytes[operand] + 1);
        anywhere[operand] = malloc(cases.bytes[operand] + 1);
        for (int entry = 0; entry < cases.entries && !is_unread(call, operand); entry++) {
            visit_elements(&cases, operand, entry, inputs[operand], (dense){0}, (purpose){.visit = DRAW});
        }
    }
    run(&cases, test.queues[test.gpu ? test.queue_count - 1 : 0], false, inputs, on_cpu);
    run(&cases, test.queues[cases.scalars_on_device || random_between(0, 2) ? 0 : random_between(0, test.queue_count - 1)], true, inputs, anywhere);
    for (int operand = 0; operand < OPERANDS; operand++) compare_bits(&cases, operand, anywhere[operand], on_cpu[operand]);
    // The CPU's own tests have compared it with the reference.
    if (!test.gpu) compare_with_reference(&cases, inputs, on_cpu);
    for (int operand = 0; operand < OPERANDS; operand++) {
        free(inputs[operand]);
        free(on_cpu[operand]);
        free(anywhere[operand]);
    }
}

int main(int argc, char **argv) {
    test_begin();
    CHECK(argc >= 2);
    const char type = argv[1][0];
    if (test.gpu && !test.gpu_info.has_fp64 && strchr("dz", type)) test_skip("needs hardware: the GPU has no double precision");
    for (const plain_routine *routine = PLAIN_ROUTINES; routine < PLAIN_ROUTINES + PLAIN_ROUTINE_COUNT; routine++) {
        bool is_wanted = argc == 2;
        for (int i = 2; i < argc; i++) is_wanted |= strcmp(argv[i], routine->name) == 0;
        if (!is_wanted || !strchr(routine->types, type)) continue;
        random_seed(1000 * (routine - PLAIN_ROUTINES) + type);
        for (int number = 0; number < CASES + SPECIAL_CASES + SHORT_CASES; number++) {
            const bool is_run = number < CASES                   ? !test.emulated || number < CASES / 2
                                : number < CASES + SPECIAL_CASES ? test.gpu && plain_takes(routine, "alpha")
                                                                 : !test.emulated && routine->level == 1;
            if (is_run) check_random_batch(routine, type, number);
        }
    }
    return test_end();
}
