/* Opens the system's libraries, and looks after OpenBLAS's threads.
 *
 * OpenBLAS starts a thread for each CPU as it is loaded. Each thread, and each caller, maps a large buffer, and tries
 * for ever if the system refuses. So where the address space is limited it is loaded with no threads, and is then given
 * as many as there is room for. */
#define _GNU_SOURCE
#include "rt.h"

#include <dlfcn.h>
#include <limits.h>
#include <pthread.h>
#include <sched.h>
#include <stdatomic.h>
#include <stdio.h>
#include <sys/mman.h>
#include <sys/resource.h>
#include <unistd.h>

/* OpenBLAS's buffer, with its padding. */
static const size_t BUFFER_BYTES = (size_t)129 << 20;
/* The least that the libraries themselves take. */
static const size_t CODE_BYTES = (size_t)48 << 20;
/* A thread's buffer, stack and arena, and as much again that is left to the program. */
static const size_t THREAD_BYTES = (size_t)400 << 20;

/* Ample for a new thread to be scheduled. */
static const useconds_t STARTING_MICROSECONDS = 250000;

typedef void (*setter)(int count);

/* Those of an OpenBLAS that the program has linked. */
int openblas_get_num_threads(void) __attribute__((weak));
void openblas_set_num_threads(int count) __attribute__((weak));
/* Those of the ones that have been opened here, of which there can be one of each width. */
static _Atomic(setter) opened[2];
static atomic_int most_threads = INT_MAX;

/* A thread that makes the first call may since have been bound to one CPU, and OpenBLAS's would inherit that. */
static cpu_set_t starting_cpus;

int starting_cpu_count(void) { return CPU_COUNT(&starting_cpus) > 0 ? CPU_COUNT(&starting_cpus) : INT_MAX; }

static void set_threads(int count) {
    count = count < most_threads ? count : most_threads;
    if (openblas_set_num_threads) {
        openblas_set_num_threads(count);
    }
    for (int i = 0; i < COUNT(opened) && opened[i]; i++) {
        opened[i](count);
    }
}

void tell_openblas(void) {
    const int count = chosen_blas_threads();
    set_threads(count > 0 ? count : invar_rt_threads(0, 1));
}

/* The least of the limits that count private mappings. */
static rlim_t limit_on_mappings(void) {
    struct rlimit space = {.rlim_cur = RLIM_INFINITY}, data = space;
    getrlimit(RLIMIT_AS, &space);
    getrlimit(RLIMIT_DATA, &data);
    return space.rlim_cur < data.rlim_cur ? space.rlim_cur : data.rlim_cur;
}

static bool has_room(size_t bytes) {
    void *trial = mmap(NULL, bytes, PROT_READ | PROT_WRITE, MAP_PRIVATE | MAP_ANONYMOUS | MAP_NORESERVE, -1, 0);
    return trial != MAP_FAILED && munmap(trial, bytes) == 0;
}

/* Remembers `set`, and tells whether it is new. */
static bool remember(setter set) {
    for (int i = 0; i < COUNT(opened); i++) {
        setter earlier = NULL;
        if (atomic_compare_exchange_strong(&opened[i], &earlier, set) || earlier == set) {
            return earlier == NULL;
        }
    }
    return false;
}

/* For an OpenBLAS that has no threads yet, and room for one buffer. */
static void start_threads_that_fit(void *library) {
    /* It keeps its buffers, so the caller's is mapped before the program or the threads can take the room. */
    void *(*take_buffer)(int) = dlsym(library, "blas_memory_alloc");
    void (*return_buffer)(void *) = dlsym(library, "blas_memory_free");
    if (take_buffer && return_buffer) {
        return_buffer(take_buffer(0));
    }
    int threads = starting_cpu_count();
    while (threads > 1 && !has_room((size_t)threads * THREAD_BYTES)) {
        threads /= 2;
    }
    most_threads = threads;
    const char *own_setting = getenv("OPENBLAS_NUM_THREADS");
    if (chosen_blas_threads() == 0 && own_setting && atoi(own_setting) > 0) {
        set_threads(atoi(own_setting));
    } else {
        tell_openblas();
    }
}

static void *open_with_no_threads(const char *file, int flags, const char **complaint) {
    cpu_set_t one;
    CPU_ZERO(&one);
    CPU_SET(sched_getcpu(), &one);
    sched_setaffinity(0, sizeof one, &one);
    void *library = dlopen(file, flags);
    sched_setaffinity(0, sizeof starting_cpus, &starting_cpus);

    const setter set = library ? dlsym(library, "openblas_set_num_threads") : NULL;
    if (!set || set == openblas_set_num_threads || set == opened[0] || set == opened[1]) {
        return library;
    }
    if (!has_room(BUFFER_BYTES)) {
        *complaint = "OpenBLAS needs 128 MiB more than the limit on the address space leaves";
        return NULL;
    }
    if (remember(set)) {
        start_threads_that_fit(library);
    }
    return library;
}

static void *open_freely(const char *file, int flags) {
    sched_setaffinity(0, sizeof starting_cpus, &starting_cpus);
    void *library = dlopen(file, flags);
    const setter set = library ? dlsym(library, "openblas_set_num_threads") : NULL;
    if (set && remember(set) && chosen_blas_threads() > 0) {
        tell_openblas();
    }
    return library;
}

void *open_dense_library(const char *file, int flags, const char **complaint) {
    cpu_set_t own_cpus = starting_cpus;
    sched_getaffinity(0, sizeof own_cpus, &own_cpus);
    const bool is_cramped = limit_on_mappings() != RLIM_INFINITY;
    void *library = is_cramped ? open_with_no_threads(file, flags, complaint) : open_freely(file, flags);
    sched_setaffinity(0, sizeof own_cpus, &own_cpus);
    if (!library && !*complaint) {
        *complaint = dlerror();
    }
    return library;
}

/* `exit` would wait for the threads that are still trying to map their buffers. */
static _Noreturn void end_for_want_of_room(void) {
    fprintf(stderr, "Invar error: the OpenBLAS that this program links needs 128 MiB for each thread, which the limit on "
                    "the address space does not leave. Raise the limit, or lower OPENBLAS_NUM_THREADS\n");
    fflush(NULL);
    _exit(LOADERS_STATUS);
}

/* Whether the limit is too low for so many buffers, even if nothing else is mapped. */
static bool cannot_hold(int buffers) { return limit_on_mappings() < (size_t)buffers * BUFFER_BYTES + CODE_BYTES; }

void check_room_for_linked_openblas(void) {
    static atomic_flag is_checked = ATOMIC_FLAG_INIT;
    if (!openblas_get_num_threads || limit_on_mappings() == RLIM_INFINITY || atomic_flag_test_and_set(&is_checked)) {
        return;
    }
    /* Its threads map their buffers as they start, so if they could take the caller's room they are given time to. */
    const int threads = openblas_get_num_threads();
    if (!has_room((size_t)threads * BUFFER_BYTES)) {
        usleep(STARTING_MICROSECONDS);
    }
    if (cannot_hold(threads) || !has_room(BUFFER_BYTES)) {
        end_for_want_of_room();
    }
}

static int count_opened(void) { return (opened[0] != NULL) + (opened[1] != NULL); }

static _Thread_local int opened_before_fork;

static void before_fork(void) { opened_before_fork = count_opened(); }

/* A fork waits while a library is being opened, but ignores the handlers that the library adds meanwhile. OpenBLAS
 * then does not know that the child lacks its threads. */
static void in_child(void) {
    if (count_opened() != opened_before_fork) {
        most_threads = 1;
        set_threads(1);
    }
}

void prepare_for_openblas(void) {
    sched_getaffinity(0, sizeof starting_cpus, &starting_cpus);
    pthread_atfork(before_fork, NULL, in_child);

    /* An OpenBLAS that is already loaded has started its threads, and the program could not even exit without them. */
    const int workers = openblas_get_num_threads ? openblas_get_num_threads() - 1 : 0;
    if (workers > 0 && cannot_hold(workers)) {
        end_for_want_of_room();
    }
}
