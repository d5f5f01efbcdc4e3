// A CUDA kernel that calls joint_sort: a million thread blocks each find the median of a row, and share scratch that is
// only as large as the blocks that can run at once need.
#include <invar.h>

#include <algorithm>
#include <cstdio>
#include <cstdlib>
#include <vector>

#define INVAR_NAME floats
#define INVAR_KEY float
#define INVAR_RADIX(key) invar_radix_f32(key)
#include <invar/group/sort.h>

constexpr int ROWS = 1000000, LENGTH = 101, BLOCK_SIZE = 128;

__global__ void find_medians(invar_scratchpad scratchpad, float *rows, float *medians) {
    float *row = rows + size_t{blockIdx.x} * LENGTH;
    const int status = floats_joint_sort(scratchpad, row, LENGTH);
    if (threadIdx.x == 0) {
        medians[blockIdx.x] = status == INVAR_SUCCESS ? row[LENGTH / 2] : NAN;
    }
}

static void check(invar_status status) {
    if (status != INVAR_SUCCESS) {
        fprintf(stderr, "%s\n", invar_last_error());
        exit(EXIT_FAILURE);
    }
}

template <class T> static T *allocate(invar_queue *queue, int64_t count) {
    void *memory;
    check(invar_malloc(queue, INVAR_MEMORY_DEVICE, count * sizeof(T), &memory));
    return static_cast<T *>(memory);
}

int main() {
    const invar_device *gpu;
    if (invar_device_default_gpu(&gpu) != INVAR_SUCCESS) {
        printf("this example needs a GPU (%s)\n", invar_last_error());
        return EXIT_SUCCESS;
    }
    invar_queue *queue;
    check(invar_queue_create_on_cuda_stream(nullptr, 0, &queue));

    // A block works on each sort, and all of them share one allocation.
    invar_scratchpad scratchpad;
    check(invar_memory_required(gpu, INVAR_SCOPE_WORK_GROUP, INVAR_SCOPE_DEVICE, INVAR_SORTER_COMPARISON, INVAR_F32, 0, LENGTH,
                                ROWS, BLOCK_SIZE, &scratchpad));
    printf("%d sorts share %ld slices: %.1f MB, where a slice for each would take %.1f MB\n", ROWS, scratchpad.slices,
           scratchpad.bytes / 1e6, ROWS * scratchpad.slice_bytes / 1e6);
    char *scratch = allocate<char>(queue, scratchpad.bytes);
    check(invar_scratchpad_attach(queue, &scratchpad, scratch, scratchpad.bytes, nullptr, 0, nullptr));

    // The rows repeat a thousand different ones.
    std::vector<float> different(1000 * LENGTH), medians(ROWS);
    std::generate(different.begin(), different.end(), [] { return float(rand() % 1000); });
    float *rows = allocate<float>(queue, int64_t{ROWS} * LENGTH), *found = allocate<float>(queue, ROWS);
    for (int row = 0; row < ROWS; row += 1000) {
        check(invar_copy(queue, rows + row * LENGTH, different.data(), different.size() * sizeof(float), nullptr, 0, nullptr));
    }
    find_medians<<<ROWS, BLOCK_SIZE>>>(scratchpad, rows, found);
    check(invar_copy(queue, medians.data(), found, ROWS * sizeof(float), nullptr, 0, nullptr));

    int wrong = 0;
    for (int row = 0; row < ROWS; row++) {
        const auto first = different.begin() + row % 1000 * LENGTH;
        if (row < 1000) {
            std::sort(first, first + LENGTH);
        }
        wrong += medians[row] != first[LENGTH / 2];
    }
    printf("%d medians differ from the host's\n", wrong);
    for (void *memory : std::initializer_list<void *>{scratch, rows, found}) {
        check(invar_free(memory));
    }
    check(invar_queue_destroy(queue));
    return wrong == 0 ? EXIT_SUCCESS : EXIT_FAILURE;
}
