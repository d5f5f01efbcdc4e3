/* While one thread's call compiles a kernel, others can use its queue. The compiler does not run on the caller's stack. */

#include "driver_api.h"

#include <dlfcn.h>
#include <pthread.h>
#include <unistd.h>

enum { LENGTH = 1 << 16, SMALL_STACK_BYTES = 64 << 10 };

static double *ones, *sums;
static int compilations;

static void run_on_thread(void *(*work)(void *), size_t stack_bytes) {
    pthread_attr_t attributes;
    pthread_t thread;
    CHECK(pthread_attr_init(&attributes) == 0 && pthread_attr_setstacksize(&attributes, stack_bytes) == 0);
    CHECK(pthread_create(&thread, &attributes, work, NULL) == 0 && pthread_join(thread, NULL) == 0);
}

/* Its kernel is loaded, and it has temporaries of its own. */
static void *use_the_queue(void *unused) {
    static double on_heap[LENGTH];
    on_heap[LENGTH - 1] = 0;
    CHECK_OK(twice(test.queues[0], LENGTH, ones, on_heap));
    CHECK_OK(invar_queue_wait(test.queues[0]));
    CHECK(on_heap[LENGTH - 1] == 2);
    return unused;
}

static void while_compiling(void) {
    volatile char deep[1 << 20];
    for (size_t at = sizeof deep; at > 0; at -= 1024) {
        deep[at - 1] = 0;
    }
    run_on_thread(use_the_queue, 1 << 20);
    compilations++;
}

/* Each call has staged its input by the time that it compiles. */
static void *compile(void *unused) {
    static double threes[LENGTH];
    for (int i = 0; i < LENGTH; i++) {
        threes[i] = 3;
    }
    CHECK_OK(invar_vm_dpow(test.queues[0], LENGTH, threes, ones, sums, NULL, UNORDERED));
    CHECK_OK(invar_reduce(test.queues[0], LENGTH, INVAR_F64, threes, INVAR_F64, sums, NULL, INVAR_PLUS, UNORDERED));
    CHECK_OK(invar_queue_wait(test.queues[0]));
    return unused;
}

int main(void) {
    /* With no folder for it, there is no cache. */
    CHECK(unsetenv("INVAR_CACHE_DIR") == 0 && unsetenv("XDG_CACHE_HOME") == 0 && unsetenv("HOME") == 0);
    cuda_begin();
    alarm(300);
    ones = device_doubles(LENGTH, 1);
    sums = device_doubles(LENGTH, 0);
    use_the_queue(NULL);
    if (test.emulated) {
        void (**hook)(void) = dlsym(dlopen("libnvrtc.so.12", RTLD_NOW), "emulator_compile_hook");
        CHECK(hook);
        *hook = while_compiling;
    }
    run_on_thread(compile, SMALL_STACK_BYTES);
    CHECK(doubles_are(sums, 1, 3 * LENGTH) && doubles_are(sums + 1, LENGTH - 1, 3));
    CHECK(compilations == (test.emulated ? 2 : 0));
    return test_end();
}
