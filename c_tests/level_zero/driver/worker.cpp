// The test driver's "device": a process that runs SPIR-V on a CPU OpenCL runtime.
//
// Of the application's memory it has only the arena, and of that only what is resident for the launch. So a kernel
// that strays ends this process, which the driver reports.

#include "wire.h"

#define CL_TARGET_OPENCL_VERSION 300
#include <CL/cl.h>
#include <csignal>
#include <cstdio>
#include <set>
#include <stdexcept>
#include <sys/mman.h>
#include <sys/prctl.h>
#include <unistd.h>
#include <vector>

namespace {

cl_device_id device;
cl_context context;
cl_command_queue queue;
std::vector<cl_program> programs;
std::vector<cl_kernel> kernels;

void check(cl_int code, const std::string &what) {
    if (code != CL_SUCCESS) {
        throw std::runtime_error(what + " gave OpenCL error " + std::to_string(code));
    }
}

void report_stray_access(int, siginfo_t *info, void *) {
    const bool in_arena = (uintptr_t)info->si_addr - ARENA_START < ARENA_BYTES;
    dprintf(STDERR_FILENO, "a kernel touched %p, which is %s\n", info->si_addr, in_arena ? "not resident" : "heap memory");
    _exit(EXIT_FAILURE);
}

void start() {
    cl_platform_id platform;
    cl_int code;
    check(clGetPlatformIDs(1, &platform, nullptr), "finding the CPU runtime");
    check(clGetDeviceIDs(platform, CL_DEVICE_TYPE_CPU, 1, &device, nullptr), "clGetDeviceIDs");
    context = clCreateContext(nullptr, 1, &device, nullptr, nullptr, &code);
    check(code, "clCreateContext");
    queue = clCreateCommandQueueWithProperties(context, device, nullptr, &code);
    check(code, "clCreateCommandQueueWithProperties");
}

Message build(Message &request) {
    const bool is_spirv = request.next_number();
    const std::string module = request.next_text(), options = request.next_text();
    const unsigned char *data = (const unsigned char *)module.data();
    size_t size = module.size();
    cl_int code;
    cl_program program = is_spirv ? clCreateProgramWithIL(context, data, size, &code)
                                  : clCreateProgramWithBinary(context, 1, &device, &size, &data, nullptr, &code);
    check(code, "creating the program");
    code = clBuildProgram(program, 1, &device, options.c_str(), nullptr, nullptr);
    std::string log(1 << 16, '\0');
    clGetProgramBuildInfo(program, device, CL_PROGRAM_BUILD_LOG, log.size() - 1, log.data(), nullptr);
    check(code, log.c_str() + std::string("clBuildProgram"));

    std::string binary;
    if (is_spirv) {
        check(clGetProgramInfo(program, CL_PROGRAM_BINARY_SIZES, sizeof size, &size, nullptr), "clGetProgramInfo");
        binary.resize(size);
        char *to = binary.data();
        check(clGetProgramInfo(program, CL_PROGRAM_BINARIES, sizeof to, &to, nullptr), "clGetProgramInfo");
    }
    programs.push_back(program);
    return Message().text("").number(programs.size() - 1).text(binary);
}

Message describe(Message &request) {
    cl_program program = programs.at(request.next_number());
    cl_int code;
    cl_kernel kernel = clCreateKernel(program, request.next_text().c_str(), &code);
    check(code, "clCreateKernel");
    size_t group[3];
    cl_ulong local_bytes;
    check(clGetKernelWorkGroupInfo(kernel, device, CL_KERNEL_COMPILE_WORK_GROUP_SIZE, sizeof group, group, nullptr), "the group size");
    check(clGetKernelWorkGroupInfo(kernel, device, CL_KERNEL_LOCAL_MEM_SIZE, sizeof local_bytes, &local_bytes, nullptr), "the local size");
    kernels.push_back(kernel);
    return Message().text("").number(kernels.size() - 1).number(group[0]).number(local_bytes);
}

using Ranges = std::set<std::pair<uintptr_t, size_t>>;

void protect_all_but(const Ranges &ranges, const Ranges &kept, int protection) {
    for (const auto &range : ranges) {
        if (!kept.count(range) && mprotect((void *)range.first, range.second, protection) != 0) {
            throw std::runtime_error("mprotect failed");
        }
    }
}

Message launch(Message &request) {
    cl_kernel kernel = kernels.at(request.next_number());
    const size_t groups = request.next_number(), group_size = request.next_number(), items = groups * group_size;
    for (cl_uint index = 0, count = request.next_number<cl_uint>(); index < count; index++) {
        const auto parameter = request.next_number<Parameter>();
        const std::string value = request.next_text();
        const std::string what = "argument " + std::to_string(index) + ", of " + std::to_string(value.size()) + " bytes,";
        if (parameter == Parameter::Pointer) {
            void *pointer;
            memcpy(&pointer, value.data(), sizeof pointer);
            check(clSetKernelArgSVMPointer(kernel, index, pointer), what);
        } else {
            check(clSetKernelArg(kernel, index, value.size(), parameter == Parameter::Value ? value.data() : nullptr), what);
        }
    }

    static Ranges resident;
    Ranges wanted;
    for (size_t count = request.next_number(); count > 0; count--) {
        const uintptr_t start = request.next_number();
        wanted.emplace(start, request.next_number());
    }
    protect_all_but(resident, wanted, PROT_NONE);
    protect_all_but(wanted, resident, PROT_READ | PROT_WRITE);
    resident = std::move(wanted);

    // The runtime's compiler installs handlers of its own.
    struct sigaction action = {};
    action.sa_sigaction = report_stray_access;
    action.sa_flags = SA_SIGINFO;
    sigaction(SIGSEGV, &action, nullptr);
    check(clEnqueueNDRangeKernel(queue, kernel, 1, nullptr, &items, &group_size, 0, nullptr, nullptr), "clEnqueueNDRangeKernel");
    check(clFinish(queue), "clFinish");
    return Message().text("");
}

Message answer(Message &request) try {
    if (!queue) {
        start();
    }
    const auto kind = request.next_number<Request>();
    return kind == Request::Build ? build(request) : kind == Request::Describe ? describe(request) : launch(request);
} catch (const std::exception &error) {
    return Message().text(error.what());
}

} // namespace

int main() {
    prctl(PR_SET_DUMPABLE, 0);
    if (mmap((void *)ARENA_START, ARENA_BYTES, PROT_NONE, MAP_SHARED | MAP_FIXED_NOREPLACE | MAP_NORESERVE, ARENA_FD, 0) == MAP_FAILED) {
        perror("mapping the arena");
        return EXIT_FAILURE;
    }
    for (Message request; request.receive_from(SOCKET_FD) && answer(request).send_to(SOCKET_FD);) {
    }
    // The runtime takes a long time to unload.
    _exit(EXIT_SUCCESS);
}
