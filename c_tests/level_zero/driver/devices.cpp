// The driver, its devices and their properties, and contexts.

#include "driver.h"

#include <algorithm>
#include <cstdio>

ze_api_version_t api_version;

namespace {

constexpr uint32_t PONTE_VECCHIO = 0x0bd5, ARC_A770 = 0x56a0;

const Device DEVICES[] = {{"Test GPU 0", nullptr}, {"Test GPU 1", nullptr}, {"Test GPU 1", &DEVICES[1]}, {"Test GPU 1", &DEVICES[1]}};
char the_driver;

// Answers the query for a count, or for at most that many items.
template <class Fill> ze_result_t enumerate(uint32_t available, uint32_t *count, const void *items, Fill fill) {
    const bool wants_items = *count > 0 && items;
    *count = wants_items ? std::min(*count, available) : available;
    for (uint32_t index = 0; wants_items && index < *count; index++) {
        fill(index);
    }
    return ZE_RESULT_SUCCESS;
}

template <class T> T &blanked(T *properties, ze_structure_type_t type) {
    void *const chained = properties->pNext;
    REQUIRE(properties->stype == type && (!chained || profile().under_sycl), "a structure has type %#x, not %#x, or is chained", properties->stype, type);
    *properties = {};
    properties->stype = type;
    properties->pNext = chained;
    return *properties;
}

ze_result_t init(ze_init_flags_t) { return ZE_RESULT_SUCCESS; }

ze_result_t init_drivers(uint32_t *count, ze_driver_handle_t *drivers, const void *) {
    return enumerate(1, count, drivers, [&](uint32_t) { *drivers = (ze_driver_handle_t)&the_driver; });
}

ze_result_t get_drivers(uint32_t *count, ze_driver_handle_t *drivers) {
    REQUIRE(!profile().newer_functions, "zeDriverGet in a process that uses zeInitDrivers");
    return init_drivers(count, drivers, nullptr);
}

// Puts a function that is later than the header into a newer loader's table.
template <class Function> void offer_newer(void *table, ze_api_version_t version, size_t slot, Function function) {
    if (profile().newer_functions) {
        REQUIRE(version >= ZE_MAKE_VERSION(1, 14), "the loader is too old for the profile newer-functions");
        ((void **)table)[slot] = (void *)function;
    }
}

ze_result_t get_api_version(ze_driver_handle_t, ze_api_version_t *version) {
    *version = api_version;
    return ZE_RESULT_SUCCESS;
}

ze_result_t get_driver_properties(ze_driver_handle_t, ze_driver_properties_t *properties) {
    blanked(properties, ZE_STRUCTURE_TYPE_DRIVER_PROPERTIES).driverVersion = 2;
    return ZE_RESULT_SUCCESS;
}

ze_result_t get_extensions(ze_driver_handle_t, uint32_t *count, ze_driver_extension_properties_t *) {
    *count = 0;
    return ZE_RESULT_SUCCESS;
}

ze_result_t get_devices(ze_driver_handle_t, uint32_t *count, ze_device_handle_t *devices) {
    return enumerate(2, count, devices, [&](uint32_t index) { devices[index] = (ze_device_handle_t)&DEVICES[index]; });
}

ze_result_t get_tiles(ze_device_handle_t device, uint32_t *count, ze_device_handle_t *tiles) {
    return enumerate(device_of(device) == &DEVICES[1] ? 2 : 0, count, tiles,
                     [&](uint32_t index) { tiles[index] = (ze_device_handle_t)&DEVICES[2 + index]; });
}

ze_result_t get_properties(ze_device_handle_t handle, ze_device_properties_t *properties) {
    const Device *device = device_of(handle);
    auto &basic = blanked(properties, ZE_STRUCTURE_TYPE_DEVICE_PROPERTIES);
    basic.type = ZE_DEVICE_TYPE_GPU;
    basic.vendorId = 0x8086;
    basic.deviceId = profile().fp64 ? PONTE_VECCHIO : ARC_A770;
    basic.flags = device->parent ? ZE_DEVICE_PROPERTY_FLAG_SUBDEVICE : 0;
    basic.subdeviceId = device == &DEVICES[3];
    basic.maxMemAllocSize = profile().max_allocation_bytes;
    basic.numSlices = 1;
    basic.numSubslicesPerSlice = 3;
    snprintf(basic.name, sizeof basic.name, "%s", device->name);
    return ZE_RESULT_SUCCESS;
}

ze_result_t get_compute_properties(ze_device_handle_t, ze_device_compute_properties_t *properties) {
    auto &compute = blanked(properties, ZE_STRUCTURE_TYPE_DEVICE_COMPUTE_PROPERTIES);
    compute.maxTotalGroupSize = compute.maxGroupSizeX = MAX_GROUP_SIZE;
    compute.maxGroupCountX = UINT32_MAX;
    compute.maxGroupSizeY = compute.maxGroupSizeZ = compute.maxGroupCountY = compute.maxGroupCountZ = 1;
    compute.maxSharedLocalMemory = profile().local_bytes;
    compute.numSubGroupSizes = 2;
    compute.subGroupSizes[0] = 16;
    compute.subGroupSizes[1] = 32;
    return ZE_RESULT_SUCCESS;
}

ze_result_t get_module_properties(ze_device_handle_t, ze_device_module_properties_t *properties) {
    auto &module = blanked(properties, ZE_STRUCTURE_TYPE_DEVICE_MODULE_PROPERTIES);
    module.spirvVersionSupported = ZE_MAKE_VERSION(1, 2);
    module.flags = ZE_DEVICE_MODULE_FLAG_INT64_ATOMICS | (profile().fp64 ? ZE_DEVICE_MODULE_FLAG_FP64 : 0);
    return ZE_RESULT_SUCCESS;
}

ze_result_t get_queue_groups(ze_device_handle_t, uint32_t *count, ze_command_queue_group_properties_t *groups) {
    return enumerate(2, count, groups, [&](uint32_t index) {
        auto &group = blanked(&groups[index], ZE_STRUCTURE_TYPE_COMMAND_QUEUE_GROUP_PROPERTIES);
        group.flags = ZE_COMMAND_QUEUE_GROUP_PROPERTY_FLAG_COPY | (index == COMPUTE_GROUP ? ZE_COMMAND_QUEUE_GROUP_PROPERTY_FLAG_COMPUTE : 0);
        group.maxMemoryFillPatternSize = index == COMPUTE_GROUP ? 16 : 1;
        group.numQueues = 1;
    });
}

ze_result_t get_memories(ze_device_handle_t, uint32_t *count, ze_device_memory_properties_t *memories) {
    return enumerate(1, count, memories, [&](uint32_t) { blanked(memories, ZE_STRUCTURE_TYPE_DEVICE_MEMORY_PROPERTIES).totalSize = MEMORY_BYTES; });
}

ze_result_t get_memory_access(ze_device_handle_t, ze_device_memory_access_properties_t *properties) {
    auto &access = blanked(properties, ZE_STRUCTURE_TYPE_DEVICE_MEMORY_ACCESS_PROPERTIES);
    access.deviceAllocCapabilities = ZE_MEMORY_ACCESS_CAP_FLAG_RW | ZE_MEMORY_ACCESS_CAP_FLAG_ATOMIC;
    if (profile().host_and_shared_memory) {
        access.hostAllocCapabilities = ZE_MEMORY_ACCESS_CAP_FLAG_RW;
        access.sharedSingleDeviceAllocCapabilities = access.deviceAllocCapabilities;
    }
    return ZE_RESULT_SUCCESS;
}

ze_result_t create_context(ze_driver_handle_t driver, const ze_context_desc_t *description, ze_context_handle_t *context) {
    REQUIRE((char *)driver == &the_driver && description->stype == ZE_STRUCTURE_TYPE_CONTEXT_DESC, "a bad driver or description");
    *context = (ze_context_handle_t)create<Context>(nullptr);
    return ZE_RESULT_SUCCESS;
}

// All of a context's own memory is resident for its copies, and a kernel must still declare what it uses.
ze_result_t make_resident(ze_context_handle_t context, ze_device_handle_t device, void *, size_t) {
    get<Context>(context);
    device_of(device);
    return ZE_RESULT_SUCCESS;
}

} // namespace

const Device *device_of(ze_device_handle_t handle) {
    REQUIRE((uintptr_t)handle - (uintptr_t)DEVICES < sizeof DEVICES, "%p is not a device", (void *)handle);
    return (const Device *)handle;
}

TABLE(Global, ze_global_dditable_t) {
    api_version = std::min(version, IN_ORDER_VERSION);
    table->pfnInit = init;
    offer_newer(table, version, 1, init_drivers);
    return ZE_RESULT_SUCCESS;
}

TABLE(Driver, ze_driver_dditable_t) {
    table->pfnGet = get_drivers;
    table->pfnGetApiVersion = get_api_version;
    table->pfnGetProperties = get_driver_properties;
    table->pfnGetExtensionProperties = get_extensions;
    return ZE_RESULT_SUCCESS;
}

TABLE(Device, ze_device_dditable_t) {
    table->pfnGet = get_devices;
    table->pfnGetSubDevices = get_tiles;
    table->pfnGetProperties = get_properties;
    table->pfnGetComputeProperties = get_compute_properties;
    table->pfnGetModuleProperties = get_module_properties;
    table->pfnGetCommandQueueGroupProperties = get_queue_groups;
    table->pfnGetMemoryProperties = get_memories;
    table->pfnGetMemoryAccessProperties = get_memory_access;
    offer_newer(table, version, 22, Entry<synchronize_device>::fallible);
    return ZE_RESULT_SUCCESS;
}

TABLE(Context, ze_context_dditable_t) {
    table->pfnCreate = Entry<create_context>::fallible;
    table->pfnMakeMemoryResident = Entry<make_resident>::fallible;
    table->pfnDestroy = Entry<destroy_handle<Context, ze_context_handle_t>>::sure;
    return ZE_RESULT_SUCCESS;
}
