/* The library's own life in a process that is not linked to it: dlopen and dlclose again and again, and exit while
 * work is in flight. Each ending runs in a child, which is made before any GPU driver starts. */

#define _GNU_SOURCE
#include <dlfcn.h>
#include <invar.h>
#include <pthread.h>
#include <stdatomic.h>
#include <stdbool.h>
#include <stdio.h>
#include <stdlib.h>
#include <string.h>
#include <sys/wait.h>
#include <unistd.h>

#define CHECK(condition) \
    ((condition) ? (void)0 : (fprintf(stderr, "line %d: failed: %s\n", __LINE__, #condition), _exit(1)))
#define FIND(name) ((__typeof__(invar_##name) *)dlsym(library, "invar_" #name))
#define CALL(name, ...) \
    (FIND(name)(__VA_ARGS__) == INVAR_SUCCESS ? (void)0 \
                                              : (fprintf(stderr, "line %d: %s\n", __LINE__, FIND(last_error)()), _exit(1)))

/* Enough that the CPU's threads share a fill. */
enum { COUNT = 1 << 19, SKIPPED = 77 };

static const char *path;
static void *library;

/* The first of the back end under test. A test driver is never missing hardware. */
static const invar_device *find_gpu(void) {
    const char *name = getenv("INVAR_TEST_GPU");
    int64_t count;
    CALL(device_count, &count);
    for (int64_t index = 1; index < count; index++) {
        const invar_device *device;
        invar_device_info info = {.struct_size = sizeof info};
        CALL(device_get, index, &device);
        CALL(device_get_info, device, &info);
        if (info.can_compute && info.backend == (strcmp(name, "cuda") == 0 ? INVAR_BACKEND_CUDA : INVAR_BACKEND_LEVEL_ZERO)) {
            return device;
        }
    }
    printf("%sno %s GPU can compute\n", getenv("INVAR_TEST_EMULATED") ? "" : "needs hardware: ", name);
    exit(SKIPPED);
}

static invar_queue *open_queue(bool on_gpu) {
    const invar_device *cpu;
    invar_queue *queue;
    CALL(device_get, 0, &cpu);
    CALL(queue_create, on_gpu ? find_gpu() : cpu, 0, &queue);
    return queue;
}

/* Fills memory of the queue's device, and doubles the start of it there. Nothing waits. */
static double *start_work(invar_queue *queue, double value) {
    void *memory;
    CALL(malloc, queue, INVAR_MEMORY_DEVICE, COUNT * sizeof value, &memory);
    CALL(fill, queue, memory, &value, sizeof value, COUNT, NULL, 0, NULL);
    CALL(vm_compute, queue, INVAR_VM_ADD, INVAR_F64, 64, (invar_vm_input[]){{memory, 1}, {memory, 1}}, 2, NULL, 0,
         &(invar_vm_output){memory, 1}, 1, NULL, NULL, 0, NULL);
    return memory;
}

static void finish_work(invar_queue *queue, double *memory, double value) {
    double found;
    CALL(copy, queue, &found, memory + 63, sizeof found, NULL, 0, NULL);
    CHECK(found == 2 * value);
    CALL(free, memory);
    CALL(queue_destroy, queue);
}

static atomic_int rounds;

static void *work_for_ever(void *unused) {
    for (;; rounds++) {
        invar_queue *queue = open_queue(false);
        finish_work(queue, start_work(queue, 1), 1);
    }
    return unused;
}

/* Spends most of its time in the look-up of pointers, so that the drivers' shutdown meets one. */
static void *add_for_ever(void *queue) {
    __typeof__(invar_vm_compute) *compute = FIND(vm_compute);
    for (double one = 1, sum = 0;; sum = 0) {
        CHECK(compute(queue, INVAR_VM_ADD, INVAR_F64, 1, (invar_vm_input[]){{&one, 1}, {&one, 1}}, 2, NULL, 0,
                      &(invar_vm_output){&sum, 1}, 1, NULL, NULL, 0, NULL) == INVAR_SUCCESS);
        CHECK(sum == 2);
    }
    return NULL;
}

static void work_at_exit(void) {
    invar_queue *queue = open_queue(false);
    finish_work(queue, start_work(queue, 5), 5);
}

typedef enum { CYCLES, QUEUED_WORK, BUSY_THREAD, WORK_IN_HANDLER, ENDINGS } ending;

static void live(ending how, bool on_gpu) {
    if (how == WORK_IN_HANDLER) {
        atexit(work_at_exit);
    }
    CHECK((library = dlopen(path, RTLD_NOW)));
    for (int cycle = 0; cycle < (how == CYCLES ? 40 : 1); cycle++) {
        invar_queue *queue = open_queue(on_gpu);
        double *memory = start_work(queue, cycle);
        CHECK(dlclose(library) == 0 && (library = dlopen(path, RTLD_NOW)));
        finish_work(queue, memory, cycle);
    }
    if (how == BUSY_THREAD) {
        /* On the CPU, since a GPU's driver shuts down at exit and then fails the thread's calls. */
        pthread_t thread;
        CHECK(pthread_create(&thread, NULL, work_for_ever, NULL) == 0);
        CHECK(pthread_create(&thread, NULL, add_for_ever, open_queue(false)) == 0);
        while (rounds < 3) {
            usleep(1000);
        }
    }
    if (how != CYCLES) {
        start_work(open_queue(on_gpu), 3);
    }
    exit(0);
}

int main(int argc, char **argv) {
    CHECK(argc == 2);
    path = argv[1];
    for (ending how = 0; how < ENDINGS; how++) {
        int status;
        pid_t child = fork();
        if (child == 0) {
            alarm(200);
            live(how, getenv("INVAR_TEST_GPU"));
        }
        CHECK(child > 0 && waitpid(child, &status, 0) == child);
        if (status != 0) {
            if (!WIFEXITED(status) || WEXITSTATUS(status) != SKIPPED) {
                printf("ending %d gave the status %#x\n", how, status);
            }
            return WIFEXITED(status) ? WEXITSTATUS(status) : 1;
        }
    }
    return 0;
}
