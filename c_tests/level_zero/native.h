/* What the tests that call Level Zero themselves share. They run only on the test driver. */
#ifndef NATIVE_H
#define NATIVE_H

#include "driver/control.h"
#include "harness.h"

#include <level_zero/ze_api.h>

#define CHECK_ZE(call) CHECK((call) == ZE_RESULT_SUCCESS)

/* The two GPUs, then the second one's tiles. */
enum { ZE_DEVICES = 4 };

typedef struct {
    ze_driver_handle_t driver;
    ze_device_handle_t devices[ZE_DEVICES];
    const driver_control *control;
} native_setup;

extern native_setup native;

bool native_has_profile(const char *word);
void native_begin(void);
ze_context_handle_t native_context(void);
/* `kind` is not the heap. */
void *native_allocate(ze_context_handle_t context, ze_device_handle_t device, invar_memory_kind kind, size_t bytes);

#endif
