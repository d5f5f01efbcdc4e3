/* A segmented sort compiles all the kernels that it may need before it waits for its offsets to be read. */
#include "harness.h"

#include <dlfcn.h>
#include <stdatomic.h>
#include <stdlib.h>

enum { N = 20000 };

static atomic_int compilations;

static void count_compilation(void) { compilations++; }

int main(void) {
    /* With no folder for it, there is no cache. */
    CHECK(unsetenv("INVAR_CACHE_DIR") == 0 && unsetenv("XDG_CACHE_HOME") == 0 && unsetenv("HOME") == 0);
    test_begin();
    void (**hook)(void) = dlsym(dlopen("libnvrtc.so.12", RTLD_NOW), "emulator_compile_hook");
    CHECK(hook);
    *hook = count_compilation;

    static uint16_t keys[N];
    for (int i = 0; i < N; i++) {
        keys[i] = (uint16_t)(N - i);
    }
    /* Bad offsets end the call at that wait. */
    const int32_t bad[] = {1, N}, whole[] = {0, N};
    CHECK_ERROR(invar_segmented_sort(test.queues[0], N, INVAR_U16, keys, 0, NULL, 1, INVAR_INDEX_32, bad, NULL, NULL, UNORDERED),
                INVAR_ERROR_INVALID_DATA, "segment 0");
    CHECK(compilations == 2);
    CHECK_OK(invar_segmented_sort(test.queues[0], N, INVAR_U16, keys, 0, NULL, 1, INVAR_INDEX_32, whole, NULL, NULL, UNORDERED));
    CHECK(compilations == 2);
    for (int i = 0; i < N; i++) {
        CHECK(keys[i] == i + 1);
    }
    return test_end();
}
