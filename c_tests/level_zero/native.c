#include "native.h"

#include <dlfcn.h>

native_setup native;

bool native_has_profile(const char *word) {
    const char *profile = getenv("INVAR_TEST_PROFILE");
    return profile && strstr(profile, word);
}

void native_begin(void) {
    uint32_t one = 1, two = 2;
    if (native_has_profile("newer-functions")) {
        /* The function and its description are later than the header. */
        enum { DESCRIPTION_TYPE = 0x20021, GPUS = 1 };
        ze_result_t (*init_drivers)(uint32_t *, ze_driver_handle_t *, void *) = dlsym(RTLD_DEFAULT, "zeInitDrivers");
        CHECK(init_drivers);
        CHECK_ZE(init_drivers(&one, &native.driver, &(ze_context_desc_t){.stype = (ze_structure_type_t)DESCRIPTION_TYPE, .flags = GPUS}));
    } else {
        CHECK_ZE(zeInit(ZE_INIT_FLAG_GPU_ONLY));
        CHECK_ZE(zeDriverGet(&one, &native.driver));
    }
    CHECK_ZE(zeDeviceGet(native.driver, &two, native.devices));
    CHECK_ZE(zeDeviceGetSubDevices(native.devices[1], &two, native.devices + 2));
    void *library = dlopen(getenv("ZE_ENABLE_ALT_DRIVERS"), RTLD_NOW | RTLD_NOLOAD);
    CHECK(library && two == 2);
    native.control = dlsym(library, "test_driver");
    CHECK(native.control);
}

ze_context_handle_t native_context(void) {
    ze_context_handle_t context;
    CHECK_ZE(zeContextCreate(native.driver, &(ze_context_desc_t){.stype = ZE_STRUCTURE_TYPE_CONTEXT_DESC}, &context));
    return context;
}

void *native_allocate(ze_context_handle_t context, ze_device_handle_t device, invar_memory_kind kind, size_t bytes) {
    const ze_device_mem_alloc_desc_t on_device = {.stype = ZE_STRUCTURE_TYPE_DEVICE_MEM_ALLOC_DESC};
    const ze_host_mem_alloc_desc_t on_host = {.stype = ZE_STRUCTURE_TYPE_HOST_MEM_ALLOC_DESC};
    void *memory;
    CHECK_ZE(kind == INVAR_MEMORY_PINNED   ? zeMemAllocHost(context, &on_host, bytes, 0, &memory)
             : kind == INVAR_MEMORY_SHARED ? zeMemAllocShared(context, &on_device, &on_host, bytes, 0, device, &memory)
                                           : zeMemAllocDevice(context, &on_device, bytes, 0, device, &memory));
    return memory;
}
