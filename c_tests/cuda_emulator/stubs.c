/* Libraries that load but cannot serve. With no macro defined it is the toolkit's stub of the driver. With MAJOR it is an NVRTC
 * of that version that knows only compute capability 9.0, and fails to compile. */

#ifndef MAJOR

enum { STUB_LIBRARY = 34 };

int cuInit(void) { return STUB_LIBRARY; }
int cuDeviceGetCount(void) { return STUB_LIBRARY; }
int cuGetErrorString(void) { return STUB_LIBRARY; }

#else

enum { SUCCESS = 0, INTERNAL_ERROR = 11 };

int nvrtcVersion(int *major, int *minor) {
    *major = MAJOR;
    *minor = 0;
    return SUCCESS;
}

int nvrtcGetNumSupportedArchs(int *count) {
    *count = 1;
    return SUCCESS;
}

int nvrtcGetSupportedArchs(int *architectures) {
    architectures[0] = 90;
    return SUCCESS;
}

#define FAILS(name) \
    int name(void) { return INTERNAL_ERROR; }
FAILS(nvrtcCreateProgram)
FAILS(nvrtcCompileProgram)
FAILS(nvrtcDestroyProgram)
FAILS(nvrtcGetProgramLogSize)
FAILS(nvrtcGetProgramLog)
FAILS(nvrtcGetCUBINSize)
FAILS(nvrtcGetCUBIN)

#endif
