/* A driver that cannot classify pointers gives an error. Taking device memory for the heap would crash the host. */

#include "harness.h"

#include <dlfcn.h>

int main(void) {
    test_begin();
    buffer on_device = buffer_new(INVAR_MEMORY_DEVICE, &(int){1}, sizeof(int), 0);
    void (*lose_devices)(void) = dlsym(dlopen("libcuda.so.1", RTLD_NOW), "emulator_lose_devices");
    CHECK(lose_devices);
    lose_devices();
    for (int queue = 0; queue < test.queue_count; queue++) {
        int copy = 7;
        CHECK_ERROR(invar_copy(test.queues[queue], &copy, on_device.data, sizeof copy, NULL, 0, NULL),
                    INVAR_ERROR_DEVICE_FAILED, "cuPointerGetAttributes");
        CHECK(copy == 7);
    }
    return test_end();
}
