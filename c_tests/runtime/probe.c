/* For the suites on settings and ranks: one product on the queue that the argument names, with A in device memory if there is any.
 * It prints the CPU's threads and the result, or the error. */

#include <invar.h>
#include <stdio.h>
#include <stdlib.h>
#include <string.h>

static void check(invar_status status) {
    if (status != INVAR_SUCCESS) {
        printf("%s: %s\n", invar_status_string(status), invar_last_error());
        exit(EXIT_SUCCESS);
    }
}

int main(int argc, char **argv) {
    const char *choice = argc > 1 ? argv[1] : "automatic";
    const invar_device *cpu, *gpu;
    invar_device_info info = {.struct_size = sizeof info};
    check(invar_device_get(0, &cpu));
    check(invar_device_get_info(cpu, &info));
    printf("threads=%d %s\n", (int)info.compute_units, info.name);

    invar_queue *queue, *allocator;
    if (strcmp(choice, "automatic") == 0) {
        check(invar_queue_create_automatic(0, &queue));
    } else if (strcmp(choice, "default") == 0) {
        check(invar_device_default(&gpu));
        check(invar_device_get_info(gpu, &info));
        printf("ordinal=%d\n", info.ordinal);
        check(invar_queue_create(gpu, 0, &queue));
    } else {
        check(invar_device_get(1, &gpu));
        check(invar_queue_create(gpu, strcmp(choice, "fallback") == 0 ? INVAR_QUEUE_CPU_FALLBACK : 0, &queue));
    }
    check(invar_queue_create(invar_device_get(1, &gpu) == INVAR_SUCCESS ? gpu : cpu, 0, &allocator));

    const double row[] = {1, 2, 3, 4}, b = 10;
    double *a, c = 5;
    check(invar_malloc(allocator, INVAR_MEMORY_DEVICE, sizeof row, (void **)&a));
    check(invar_copy(allocator, a, row, sizeof row, NULL, 0, NULL));
    check(invar_queue_wait(allocator));
    check(invar_blas_dgemm_batch_strided(queue, INVAR_COLUMN_MAJOR, INVAR_NO_TRANSPOSE, INVAR_NO_TRANSPOSE, 1, 1, 4, b, a, 1, 0, a, 4, 0, 1, &c, 1, 1,
                                         1, NULL, 0, NULL));
    printf("result=%g\n", c);
    return EXIT_SUCCESS;
}
