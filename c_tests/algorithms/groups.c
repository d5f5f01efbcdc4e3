/* The group algorithms in a user's CUDA kernels, which NVRTC compiles from the installed headers.
 *
 *   algorithms_groups FOLDER    which holds groups.cl and invar/group
 */
#include "model.h"

#include <dlfcn.h>

enum { GROUP_SIZE = 96, GROUPS = 3, ALL_RIGHT = 31 };

static void *function_of(const char *library, const char *name) {
    void *handle = NULL;
    for (int i = 0; i < 4 && !handle; i++) {
        char file[64];
        snprintf(file, sizeof file, "lib%s.so%s", library, (const char *[]){"", ".1", ".13", ".12"}[i]);
        handle = strcmp(library, "cuda") == 0 && i == 0 ? NULL : dlopen(file, RTLD_LAZY);
    }
    CHECK(handle && dlsym(handle, name));
    return dlsym(handle, name);
}

#define CALL(library, name, parameters, ...) ((int(*) parameters)function_of(library, #name))(__VA_ARGS__)

static void *load(const char *folder) {
    int major, minor;
    CHECK(CALL("cuda", cuDeviceGetAttribute, (int *, int, int), &major, 75, 0) == 0);
    CHECK(CALL("cuda", cuDeviceGetAttribute, (int *, int, int), &minor, 76, 0) == 0);
    char architecture[32], include[4200];
    snprintf(architecture, sizeof architecture, "-arch=sm_%d%d", major, minor);
    snprintf(include, sizeof include, "-I%s", folder);
    /* The emulator's compiler takes no options, and looks for the prelude's two comments. */
    setenv("CPATH", folder, 1);
    const char *source = "// What follows is beyond a host compiler\n// End of the prelude\n#include <groups.cl>\n";
    void *program, *module, *context;
    static char output[4 << 20];
    CHECK(CALL("nvrtc", nvrtcCreateProgram, (void **, const char *, const char *, int, void *, void *), &program, source, "user.cu", 0, NULL, NULL) == 0);
    if (CALL("nvrtc", nvrtcCompileProgram, (void *, int, const char **), program, 2, (const char *[]){architecture, include}) != 0) {
        CALL("nvrtc", nvrtcGetProgramLog, (void *, char *), program, output);
        FAIL("%s", output);
    }
    CHECK(CALL("nvrtc", nvrtcGetCUBIN, (void *, char *), program, output) == 0);
    CHECK(CALL("cuda", cuDevicePrimaryCtxRetain, (void **, int), &context, 0) == 0);
    CHECK(CALL("cuda", cuCtxPushCurrent_v2, (void *), context) == 0);
    CHECK(CALL("cuda", cuModuleLoadData, (void **, const void *), &module, output) == 0);
    return module;
}

static void launch(void *module, const char *name, int64_t groups, void **arguments) {
    void *kernel, *stream;
    CHECK_OK(invar_queue_get_cuda_stream(test.queues[0], &stream));
    CHECK(CALL("cuda", cuModuleGetFunction, (void **, void *, const char *), &kernel, module, name) == 0);
    CHECK(CALL("cuda", cuLaunchKernel, (void *, int, int, int, int, int, int, int, void *, void **, void *), kernel, (int)groups, 1, 1, GROUP_SIZE, 1, 1, 0,
               stream, arguments, NULL) == 0);
    CHECK_OK(invar_queue_wait(test.queues[0]));
}

static void check_folds(void *module, invar_scope scope, int n) {
    test_context("folds by scope %d of %d spans", scope, n);
    int verdicts[GROUPS * GROUP_SIZE];
    buffer arrays = buffer_new(INVAR_MEMORY_DEVICE, NULL, (size_t)n * 8 * GROUPS * 3, 0), results = buffer_new(INVAR_MEMORY_DEVICE, NULL, sizeof verdicts, 0);
    launch(module, "folds", GROUPS, (void *[]){&scope, &n, &arrays.data, &results.data});
    buffer_read(results, verdicts);
    for (int i = 0; i < COUNT(verdicts); i++) {
        CHECK(verdicts[i] == ALL_RIGHT);
    }
    buffer_free(arrays);
    buffer_free(results);
}

/* Returns the kernel's status. Sorted values prove that the keys are a stable permutation. */
static int run_sorts(void *module, invar_scratchpad pad, int64_t groups, int n, bool pairs) {
    const int size = pad.execution_scope == INVAR_SCOPE_SUB_GROUP ? 32 : GROUP_SIZE, length = n < 0 ? size : n;
    const int64_t total = groups * (GROUP_SIZE / size) * length;
    float *keys = temporary((size_t)total * 4), *sorted = temporary((size_t)total * 4);
    int32_t *values = temporary((size_t)total * 4), status;
    for (int64_t i = 0; i < total; i++) {
        keys[i] = (float)random_between(-20, 20) / 3;
        values[i] = (int32_t)i;
    }
    buffer placed[] = {buffer_new(INVAR_MEMORY_DEVICE, keys, (size_t)total * 4, 4), buffer_new(INVAR_MEMORY_DEVICE, values, (size_t)total * 4, 0),
                       buffer_new(INVAR_MEMORY_DEVICE, &(int){0}, 4, 0)};
    launch(module, "sorts", groups, (void *[]){&pad, &n, &placed[0].data, pairs ? &placed[1].data : &(void *){NULL}, &placed[2].data});
    for (int i = 0; i < 3; i++) {
        buffer_read(placed[i], (void *[]){sorted, values, &status}[i]);
        buffer_free(placed[i]);
    }
    double balance = 0;
    for (int64_t i = 0; i < total; i++) {
        const bool first = i % length == 0;
        balance += (double)sorted[i] - keys[i];
        if (status != INVAR_SUCCESS) {
            CHECK(sorted[i] == keys[i] && values[i] == i);
        } else if (pairs) {
            CHECK(values[i] / length == i / length && sorted[i] == keys[values[i]]);
            CHECK(first || sorted[i - 1] < sorted[i] || (sorted[i - 1] == sorted[i] && values[i - 1] < values[i]));
        } else {
            CHECK(first || sorted[i - 1] >= sorted[i]);
        }
    }
    CHECK(balance == 0);
    end_case();
    return status;
}

static void check_sorts(void *module, invar_scope execution, invar_scope memory, invar_sorter sorter) {
    enum { LENGTH = 201 };
    test_context("sorts by scope %d in scope %d with sorter %d", execution, memory, sorter);
    invar_scratchpad pad;
    CHECK_OK(invar_memory_required(test.gpu, execution, memory, sorter, INVAR_F32, INVAR_I32, LENGTH, 3 * GROUPS, GROUP_SIZE, &pad));
    const buffer scratch = buffer_new(INVAR_MEMORY_DEVICE, NULL, (size_t)pad.bytes, 16);
    if (memory == INVAR_SCOPE_DEVICE) {
        CHECK(run_sorts(module, pad, 1, 5, true) == INVAR_ERROR_INVALID_ARGUMENT);
        CHECK_OK(invar_scratchpad_attach(test.queues[0], &pad, scratch.data, pad.bytes, UNORDERED));
    }
    /* On a GPU, far more groups than slices contend for them. */
    const int sizes[] = {0, 1, 33, 64, LENGTH, -1};
    for (int i = 0; i < COUNT(sizes); i++) {
        CHECK(run_sorts(module, pad, test.emulated ? GROUPS : 200, sizes[i], true) == INVAR_SUCCESS);
    }
    CHECK(run_sorts(module, pad, GROUPS, 77, false) == (sorter == INVAR_SORTER_RADIX ? INVAR_ERROR_INVALID_ARGUMENT : INVAR_SUCCESS));
    CHECK(run_sorts(module, pad, 1, LENGTH + 1, true) == INVAR_ERROR_INVALID_ARGUMENT);
    if (memory != INVAR_SCOPE_DEVICE) {
        CHECK_OK(invar_memory_required(test.gpu, execution, memory, sorter, INVAR_F32, INVAR_I32, 2000, 1, GROUP_SIZE, &pad));
        CHECK(run_sorts(module, pad, 1, 5, true) == INVAR_ERROR_INVALID_ARGUMENT);
    }
    buffer_free(scratch);
}

static void check_a_million_groups(void *module) {
    enum { MILLION = 1000000, LENGTH = 8 };
    test_context("a million groups");
    invar_scratchpad pad;
    CHECK_OK(invar_memory_required(test.gpu, INVAR_SCOPE_WORK_GROUP, INVAR_SCOPE_DEVICE, INVAR_SORTER_COMPARISON, INVAR_F32, INVAR_I32, LENGTH, MILLION,
                                   GROUP_SIZE, &pad));
    printf("a million groups share %ld slices: %ld bytes, not %ld\n", pad.slices, pad.bytes, MILLION * pad.slice_bytes);
    CHECK(pad.bytes < MILLION * pad.slice_bytes / 100);
    const buffer scratch = buffer_new(INVAR_MEMORY_DEVICE, NULL, (size_t)pad.bytes, 0);
    CHECK_OK(invar_scratchpad_attach(test.queues[0], &pad, scratch.data, pad.bytes, UNORDERED));
    CHECK(run_sorts(module, pad, test.emulated ? pad.slices + 50 : MILLION, LENGTH, true) == INVAR_SUCCESS);
    buffer_free(scratch);
}

int main(int argc, char **argv) {
    model_begin(1, argv);
    CHECK(argc == 2 && test.gpu);
    void *module = load(argv[1]);
    for (invar_scope execution = INVAR_SCOPE_SUB_GROUP; execution <= INVAR_SCOPE_WORK_GROUP; execution++) {
        for (int n = 0; n < 341; n = 3 * n + 1 + n % 2) {
            check_folds(module, execution, n);
        }
        for (invar_scope memory = execution; memory <= INVAR_SCOPE_DEVICE; memory++) {
            check_sorts(module, execution, memory, INVAR_SORTER_COMPARISON);
            check_sorts(module, execution, memory, INVAR_SORTER_RADIX);
        }
    }
    check_a_million_groups(module);
    return test_end();
}
