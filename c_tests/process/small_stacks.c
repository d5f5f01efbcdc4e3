/* Every vector function and every algorithm takes at most 32 KiB of its caller's stack, which is painted to see. */
#include "functions.h"
#include "harness.h"

#include <ctype.h>
#include <dlfcn.h>
#include <math.h>
#include <mkl.h>
#include <pthread.h>

enum { MOST_BYTES = 32 << 10, STACK_BYTES = 256 << 10, PAINT = 0xa5, LONG = 300000, VM_LONG = 33000 };

static _Alignas(4096) unsigned char stack[STACK_BYTES];
static unsigned char *top;
static size_t deepest;

/* Paints the stack below the test's own frame. */
static __attribute__((noinline)) void paint(void) {
    top = __builtin_frame_address(0);
    memset(top - 4 * MOST_BYTES, PAINT, 4 * MOST_BYTES - 512);
}

static void check_depth(const char *what) {
    const unsigned char *low = top - 4 * MOST_BYTES;
    while (memcmp(low, (const uint64_t[]){0xa5a5a5a5a5a5a5a5, 0xa5a5a5a5a5a5a5a5}, 16) == 0) low += 16;
    if (top - low > MOST_BYTES) FAIL("%s takes %d bytes of stack", what, (int)(top - low));
    if ((size_t)(top - low) > deepest) deepest = top - low;
}

#define MEASURE(call) (paint(), (call), check_depth(#call))
#define MEASURE_OK(call) (paint(), CHECK_OK(call), check_depth(#call))

static _Alignas(16) double x[2 * LONG], y[2 * LONG], z[2 * LONG];

/* A Fortran name takes only addresses, so one call serves every function. */
static void call_classic(const vm_routine *routine, int n, int stride, long long mode) {
    const vm_function *function = routine->function;
    char name[40];
    snprintf(name, sizeof name, "vm%c%s%s_", routine->letter, function->name, stride == 1 ? "" : "i");
    for (char *letter = name; *letter; letter++) *letter = (char)tolower(*letter);
    void (*const classic)() = (void (*)())dlsym(RTLD_DEFAULT, name);
    if (!classic) return;
    void *w[12] = {&n};
    int count = 1;
    for (int i = 0; i < function->inputs + function->scalars + function->outputs; i++) {
        const int output = i - function->inputs - function->scalars;
        w[count++] = output < 0 ? x : output == 0 ? y : z;
        if (stride != 1 && (i < function->inputs || output >= 0)) w[count++] = &stride;
    }
    w[count] = &mode;
    MEASURE(classic(w[0], w[1], w[2], w[3], w[4], w[5], w[6], w[7], w[8], w[9], w[10], w[11]));
}

static void call_native(const vm_routine *routine, int n, int stride, invar_vm_mode mode) {
    const vm_function *function = routine->function;
    const invar_vm_input inputs[] = {{x, stride}, {x, stride}, {x, stride}};
    const invar_vm_output outputs[] = {{y, stride}, {z, stride}};
    const invar_vm_options options = {.struct_size = sizeof options, .mode = mode, .fixup_statuses = INVAR_VM_DOMAIN};
    MEASURE_OK(invar_vm_compute(test.queues[0], function->code, routine->type, n, inputs, function->inputs, x,
                                function->scalars, outputs, function->outputs, &options, UNORDERED));
}

static int ignore(DefVmlErrorContext *context) { return context->iCode; }

static void vector_math(void) {
    const double rare[] = {1.5, -2, 0, INFINITY, NAN, 1e30, -1e30, 1e-40, 700, 0.5, 30};
    const invar_vm_mode modes[] = {INVAR_VM_HA, INVAR_VM_LA, INVAR_VM_EP};
    vm_routine routine;
    for (int index = 0; index < 4 * vm_function_count; index++) {
        if (!vm_routine_at(index, &routine)) continue;
        test_context("%c%s", routine.letter, routine.function->name);
        for (int i = 0; i < 1000; i++) vm_set(&routine, x, i, i < 2 ? 2 : rare[random_between(0, COUNT(rare) - 1)]);
        for (int mode = 0; mode < COUNT(modes); mode++) {
            for (int stride = 1; stride <= 2; stride++) {
                call_native(&routine, 100, stride, modes[mode]);
                call_classic(&routine, 100, stride, vm_classic_modes[mode]);
            }
        }
        vmlSetErrorCallBack(ignore);
        call_classic(&routine, 100, 2, VML_FTZDAZ_ON);
        vmlClearErrorCallBack();
        if (routine.function->flags & VM_HOT) call_classic(&routine, VM_LONG, 2, VML_HA);
    }
    MEASURE(vdPackV(3, x, (int[]){2, 1, 3}, y));
}

INVAR_DECLARE(largest, typedef struct { double parts[32]; } large;);
INVAR_OPERATOR(add, largest, large, large, large, invar_none, a.parts[0] += b.parts[0]; return a;);
INVAR_OPERATOR(before, largest, bool, large, large, invar_none, return a.parts[0] < b.parts[0];);

typedef struct {
    invar_data_type element, sum;
    /* NULL for the built-in ones. */
    invar_op *op, *order;
    int64_t longest;
} kind;

static void algorithms(kind of, int64_t n) {
    invar_queue *queue = test.queues[0];
    const invar_data_type element = of.element, sum = of.sum;
    const int32_t offsets[] = {0, 1, (int32_t)n};
    static int64_t places[LONG];
    static large result;
    int64_t found[2];
    MEASURE_OK(invar_reduce(queue, n, element, x, sum, &result, NULL, of.op, UNORDERED));
    MEASURE_OK(invar_transform_reduce(queue, n, element, x, element, x, sum, &result, NULL, of.op, of.op, UNORDERED));
    MEASURE_OK(invar_transform(queue, n, element, x, element, x, sum, y, of.op, UNORDERED));
    MEASURE_OK(invar_inclusive_scan(queue, n, element, x, sum, y, NULL, of.op, UNORDERED));
    MEASURE_OK(invar_transform_exclusive_scan(queue, n, element, x, element, x, sum, y, NULL, of.op, of.op, UNORDERED));
    MEASURE_OK(invar_segmented_reduce(queue, n, element, x, 2, INVAR_INDEX_32, offsets, sum, y, NULL, of.op, NULL, UNORDERED));
    MEASURE_OK(invar_segmented_inclusive_scan(queue, n, element, x, 2, INVAR_INDEX_32, offsets, sum, y, NULL, of.op, NULL, UNORDERED));
    MEASURE_OK(invar_reduce_by_segment(queue, n, element, x, element, x, sum, z, y, of.order, of.op, found, UNORDERED));
    MEASURE_OK(invar_inclusive_scan_by_segment(queue, n, element, x, element, x, sum, y, NULL, of.order, of.op, UNORDERED));
    MEASURE_OK(invar_minmax_element(queue, n, element, x, of.order, found, UNORDERED));
    MEASURE_OK(invar_unique(queue, n, element, x, y, of.order, found, UNORDERED));
    if (!of.op) {
        invar_op *is_less;
        CHECK_OK(invar_op_bind(INVAR_LESS, element, x, &is_less));
        MEASURE_OK(invar_count_if(queue, n, element, x, is_less, found, UNORDERED));
        MEASURE_OK(invar_copy_if(queue, n, element, x, y, is_less, found, UNORDERED));
        MEASURE_OK(invar_replace_if(queue, n, element, x, y, is_less, x, UNORDERED));
        MEASURE_OK(invar_partition(queue, n, element, y, is_less, found, UNORDERED));
        CHECK_OK(invar_op_destroy(is_less));
    }
    memcpy(y, x, sizeof y);
    MEASURE_OK(invar_segmented_sort(queue, n, element, y, 0, NULL, 2, INVAR_INDEX_32, offsets, of.order, NULL, UNORDERED));
    memcpy(y, x, sizeof y);
    MEASURE_OK(invar_sort_by_key(queue, n, element, y, INVAR_I16, z, of.order, NULL, UNORDERED));
    MEASURE_OK(invar_lower_bound(queue, n, element, y, n / 8, x, places, of.order, UNORDERED));
    MEASURE_OK(invar_histogram(queue, n, element, x, n / 8, y, places, of.order, UNORDERED));
    MEASURE_OK(invar_is_sorted(queue, n, element, y, of.order, found, UNORDERED));
    MEASURE_OK(invar_merge(queue, n / 4, element, y, n / 4, y, z, of.order, UNORDERED));
    MEASURE_OK(invar_set_union(queue, n / 4, element, y, n / 4, y, z, of.order, found, UNORDERED));
    memcpy(y, x, sizeof y);
    MEASURE_OK(invar_partial_sort(queue, n, element, y, n / 2, of.order, UNORDERED));
}

static void *run(void *unused) {
    vector_math();

    kind kinds[] = {{INVAR_I16, INVAR_F32, NULL, NULL, LONG},
                    {INVAR_F64, INVAR_F64, NULL, NULL, LONG},
                    {INVAR_TYPE_OF(large), INVAR_TYPE_OF(large), NULL, NULL, sizeof x / (sizeof(large))}};
    CHECK_OK(invar_op_create(&add, NULL, &kinds[2].op));
    CHECK_OK(invar_op_create(&before, NULL, &kinds[2].order));
    /* Keys of every magnitude make a radix sort recurse the most. */
    for (int i = 0; i < COUNT(x); i++) x[i] = ldexp(1 + ldexp(1, -(int)random_between(0, 52)), (int)random_between(-200, 200));
    for (int i = 0; i < COUNT(kinds); i++) {
        const int64_t lengths[] = {10, 4000, kinds[i].longest};
        for (int j = 0; j < COUNT(lengths); j++) {
            test_context("%d elements of kind %d", (int)lengths[j], i);
            algorithms(kinds[i], lengths[j]);
        }
    }
    CHECK_OK(invar_op_destroy(kinds[2].op));
    CHECK_OK(invar_op_destroy(kinds[2].order));
    return unused;
}

int main(void) {
    test_begin();
    pthread_t thread;
    pthread_attr_t attributes;
    CHECK(pthread_attr_init(&attributes) == 0 && pthread_attr_setstack(&attributes, stack, sizeof stack) == 0);
    CHECK(pthread_create(&thread, &attributes, run, NULL) == 0 && pthread_join(thread, NULL) == 0);
    printf("the deepest call took %zu bytes\n", deepest);
    return test_end();
}
