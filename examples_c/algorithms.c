/* Algorithms with operators of our own, which one macro defines for the CPU and for GPUs. */
#include "example.h"

#include <stdbool.h>

/* The greatest sum of consecutive values in a stretch, with what it takes to join two stretches. */
INVAR_DECLARE(stretch_source,
    typedef struct { int64_t sum, best_prefix, best_suffix, best; } stretch;
    INVAR_FUNCTION int64_t larger(int64_t a, int64_t b) { return a > b ? a : b; });

/*             name        declarations    result   a        b           state */
INVAR_OPERATOR(stretch_of, stretch_source, stretch, int32_t, invar_none, int32_t,
    const int64_t gain = a - state, best = larger(gain, 0);
    const stretch alone = {gain, best, best, best};
    return alone;);

/* It is associative, but does not commute. */
INVAR_OPERATOR(join, stretch_source, stretch, stretch, stretch, invar_none,
    const stretch both = {a.sum + b.sum, larger(a.best_prefix, a.sum + b.best_prefix),
                          larger(b.best_suffix, b.sum + a.best_suffix),
                          larger(larger(a.best, b.best), a.best_suffix + b.best_prefix)};
    return both;);

int main(void) {
    enum { DAYS = 1000000 };
    static int32_t takings[DAYS];
    const int32_t daily_cost = 50;
    int64_t expected = 0, running = 0;
    for (int day = 0; day < DAYS; day++) {
        takings[day] = rand() % 101;
        running = larger(running + takings[day] - daily_cost, 0);
        expected = larger(expected, running);
    }

    invar_queue *queue = open_queue();
    int32_t *x = allocate(queue, INVAR_MEMORY_DEVICE, takings, sizeof takings);
    invar_op *transform, *op;
    check(invar_op_create(&stretch_of, &daily_cost, &transform));
    check(invar_op_create(&join, NULL, &op));

    /* The result is on the stack, so the call waits for it. */
    stretch all;
    check(invar_transform_reduce(queue, DAYS, INVAR_I32, x, 0, NULL, INVAR_TYPE_OF(stretch), &all, NULL, op, transform, NULL, 0, NULL));
    printf("the best run of days gains %ld, and a plain loop says %ld\n", (long)all.best, (long)expected);

    int64_t distinct;
    check(invar_sort(queue, DAYS, INVAR_I32, x, INVAR_LESS, NULL, NULL, 0, NULL));
    check(invar_unique(queue, DAYS, INVAR_I32, x, x, INVAR_EQUAL_TO, &distinct, NULL, 0, NULL));
    printf("the takings have %ld distinct values\n", (long)distinct);

    check(invar_op_destroy(transform));
    check(invar_op_destroy(op));
    check(invar_free(x));
    check(invar_queue_destroy(queue));
    return all.best == expected && distinct == 101 ? EXIT_SUCCESS : EXIT_FAILURE;
}
