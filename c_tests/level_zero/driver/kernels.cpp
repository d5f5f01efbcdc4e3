// Modules, kernels and launches. A native binary is the SPIR-V together with the CPU runtime's own binary.

#include "driver.h"

#include <optional>
#include <thread>

long launch_count;
unsigned indirect_access_declared;

namespace {

constexpr size_t HEADER_WORDS = 5;

// What the driver reads from SPIR-V.
struct Interface {
    bool needs_fp64 = false;
    std::map<std::string, std::vector<Parameter>> kernels;
};

Interface read_interface(const std::string &spirv) {
    enum : uint32_t { ENTRY_POINT = 15, CAPABILITY = 17, TYPE_POINTER = 32, FUNCTION = 54, FUNCTION_PARAMETER = 55 };
    enum : uint32_t { FLOAT64 = 10, WORKGROUP = 4, FUNCTION_STORAGE = 7 };
    std::vector<uint32_t> words(spirv.size() / 4);
    memcpy(words.data(), spirv.data(), 4 * words.size());
    Interface found;
    std::map<uint32_t, std::string> entry_points;
    std::map<uint32_t, Parameter> pointer_types;
    std::vector<Parameter> *parameters = nullptr;
    for (size_t at = HEADER_WORDS; at < words.size() && words[at] >> 16; at += words[at] >> 16) {
        const uint32_t opcode = words[at] & 0xffff, *operands = &words[at + 1];
        if (opcode == CAPABILITY) {
            found.needs_fp64 |= operands[0] == FLOAT64;
        } else if (opcode == ENTRY_POINT) {
            entry_points[operands[1]] = (const char *)&operands[2];
        } else if (opcode == TYPE_POINTER && operands[1] != FUNCTION_STORAGE) {
            // A structure that is passed by value is a pointer to function storage.
            pointer_types[operands[0]] = operands[1] == WORKGROUP ? Parameter::Local : Parameter::Pointer;
        } else if (opcode == FUNCTION) {
            parameters = entry_points.count(operands[1]) ? &found.kernels[entry_points[operands[1]]] : nullptr;
        } else if (opcode == FUNCTION_PARAMETER && parameters) {
            parameters->push_back(pointer_types.count(operands[0]) ? pointer_types[operands[0]] : Parameter::Value);
        }
    }
    return found;
}

// Unrolling, on top of vectorising 32 wide, makes the CPU runtime take minutes over the kernels.
std::string without_unrolling(std::string spirv) {
    enum : uint32_t { LOOP_MERGE_OF_FOUR_WORDS = 4 << 16 | 246, CONTROL_WORD = 3, DONT_UNROLL = 2 };
    uint32_t *words = (uint32_t *)spirv.data();
    for (size_t at = HEADER_WORDS; at + CONTROL_WORD < spirv.size() / 4 && words[at] >> 16; at += words[at] >> 16) {
        if (words[at] == LOOP_MERGE_OF_FOUR_WORDS) {
            words[at + CONTROL_WORD] = DONT_UNROLL;
        }
    }
    return spirv;
}

struct Compiled {
    uint64_t number, group_size, local_bytes;
};

// A program in the worker. They are kept by their native binaries, so that loading one again costs nothing.
struct Program {
    uint64_t number;
    Interface interface;
    std::map<std::string, Compiled> kernels;
};
auto &programs = *new std::map<std::string, Program>;

struct Module : Object {
    static constexpr const char *KIND = "module";
    const Device *device;
    const std::string *binary;
    Program *program;
};

struct Log : Object {
    static constexpr const char *KIND = "build log";
    std::string text;
};

struct Argument {
    Parameter parameter;
    std::optional<std::string> value;
    std::thread::id setter;
};

struct Kernel : Object {
    static constexpr const char *KIND = "kernel";
    std::string name;
    Compiled compiled;
    uint32_t group_size = 0;
    ze_kernel_indirect_access_flags_t indirect = 0;
    std::vector<Argument> arguments;
};

const std::string BINARY_MARK = "test driver binary\n";

// Returns the program, or sets `error`.
decltype(programs.begin()) build(const ze_module_desc_t &description, std::string &error) {
    const bool is_spirv = description.format == ZE_MODULE_FORMAT_IL_SPIRV;
    std::string input((const char *)description.pInputModule, description.inputSize), spirv = input;
    if (programs.count(input)) {
        return programs.find(input);
    }
    std::string code = is_spirv ? without_unrolling(input) : "";
    if (!is_spirv) {
        const size_t mark = input.rfind(BINARY_MARK);
        spirv = input.substr(0, mark);
        code = mark == std::string::npos ? "" : input.substr(mark + BINARY_MARK.size());
    }
    const char *exact = "-cl-fp32-correctly-rounded-divide-sqrt";
    const bool is_exact = description.pBuildFlags && strstr(description.pBuildFlags, exact);
    // Under OpenCL C 1.2, its default, the runtime widens a sub-group's barrier to the work-group.
    const std::string options = std::string("-cl-std=CL2.0 ") + (is_exact ? exact : "");
    Message reply = ask_worker(Message().number(Request::Build).number(is_spirv).text(code).text(options), error);
    if (!error.empty()) {
        return programs.end();
    }
    const uint64_t number = reply.next_number();
    return programs.emplace(is_spirv ? spirv + BINARY_MARK + reply.next_text() : input, Program{number, read_interface(spirv), {}}).first;
}

ze_result_t create_module(ze_context_handle_t context, ze_device_handle_t device, const ze_module_desc_t *description, ze_module_handle_t *handle,
                          ze_module_build_log_handle_t *log_handle) {
    REQUIRE(description->stype == ZE_STRUCTURE_TYPE_MODULE_DESC, "a bad description of a module");
    std::string error;
    const auto built = build(*description, error);
    if (error.empty() && built->second.interface.needs_fp64 && !profile().fp64) {
        error = "the module uses double, which the device does not have";
    }
    if (log_handle) {
        Log *log = create<Log>(get<Context>(context));
        log->text = error;
        *log_handle = (ze_module_build_log_handle_t)log;
    }
    if (!error.empty()) {
        return description->format == ZE_MODULE_FORMAT_NATIVE ? ZE_RESULT_ERROR_INVALID_NATIVE_BINARY : ZE_RESULT_ERROR_MODULE_BUILD_FAILURE;
    }
    Module *module = create<Module>(get<Context>(context));
    module->device = device_of(device);
    module->binary = &built->first;
    module->program = &built->second;
    *handle = (ze_module_handle_t)module;
    return ZE_RESULT_SUCCESS;
}

ze_result_t give_bytes(const char *bytes, size_t size, size_t *room, void *to) {
    if (to) {
        REQUIRE(*room >= size, "there is room for %zu bytes of %zu", *room, size);
        memcpy(to, bytes, size);
    }
    *room = size;
    return ZE_RESULT_SUCCESS;
}

ze_result_t get_binary(ze_module_handle_t handle, size_t *room, uint8_t *to) {
    const std::string &binary = *get<Module>(handle)->binary;
    return give_bytes(binary.data(), binary.size(), room, to);
}

// No module has symbols still to be linked.
ze_result_t get_module_flags(ze_module_handle_t handle, ze_module_properties_t *properties) {
    get<Module>(handle);
    properties->flags = 0;
    return ZE_RESULT_SUCCESS;
}

ze_result_t get_log(ze_module_build_log_handle_t handle, size_t *room, char *to) {
    const std::string &text = get<Log>(handle)->text;
    return give_bytes(text.c_str(), text.size() + 1, room, to);
}

ze_result_t create_kernel(ze_module_handle_t module_handle, const ze_kernel_desc_t *description, ze_kernel_handle_t *handle) {
    REQUIRE(description->stype == ZE_STRUCTURE_TYPE_KERNEL_DESC, "a bad description of a kernel");
    Module *module = get<Module>(module_handle);
    Program &program = *module->program;
    const std::string name = description->pKernelName;
    if (!program.interface.kernels.count(name)) {
        return ZE_RESULT_ERROR_INVALID_KERNEL_NAME;
    }
    if (!program.kernels.count(name)) {
        std::string error;
        Message reply = ask_worker(Message().number(Request::Describe).number(program.number).text(name), error);
        REQUIRE(error.empty(), "kernel %s: %s", name.c_str(), error.c_str());
        program.kernels[name] = {reply.next_number(), reply.next_number(), reply.next_number()};
    }
    Kernel *kernel = create<Kernel>(module);
    kernel->name = name;
    kernel->compiled = program.kernels[name];
    for (Parameter parameter : program.interface.kernels[name]) {
        kernel->arguments.push_back({parameter, {}, {}});
    }
    *handle = (ze_kernel_handle_t)kernel;
    return ZE_RESULT_SUCCESS;
}

ze_result_t get_properties(ze_kernel_handle_t handle, ze_kernel_properties_t *properties) {
    REQUIRE(properties->stype == ZE_STRUCTURE_TYPE_KERNEL_PROPERTIES, "a bad structure for a kernel's properties");
    const Kernel *kernel = get<Kernel>(handle);
    properties->numKernelArgs = kernel->arguments.size();
    properties->requiredGroupSizeX = kernel->compiled.group_size;
    properties->requiredGroupSizeY = properties->requiredGroupSizeZ = kernel->compiled.group_size > 0;
    properties->localMemSize = kernel->compiled.local_bytes;
    return ZE_RESULT_SUCCESS;
}

ze_result_t set_group_size(ze_kernel_handle_t handle, uint32_t x, uint32_t y, uint32_t z) {
    Kernel *kernel = get<Kernel>(handle);
    const uint64_t required = kernel->compiled.group_size;
    if (x == 0 || x > MAX_GROUP_SIZE || y != 1 || z != 1 || (required && x != required)) {
        return ZE_RESULT_ERROR_INVALID_GROUP_SIZE_DIMENSION;
    }
    kernel->group_size = x;
    return ZE_RESULT_SUCCESS;
}

ze_result_t set_indirect_access(ze_kernel_handle_t handle, ze_kernel_indirect_access_flags_t flags) {
    get<Kernel>(handle)->indirect = flags;
    return ZE_RESULT_SUCCESS;
}

ze_result_t set_argument(ze_kernel_handle_t handle, uint32_t index, size_t size, const void *value) {
    Kernel *kernel = get<Kernel>(handle);
    if (index >= kernel->arguments.size()) {
        return ZE_RESULT_ERROR_INVALID_KERNEL_ARGUMENT_INDEX;
    }
    Argument &argument = kernel->arguments[index];
    const bool fits = argument.parameter == Parameter::Pointer ? size == sizeof(void *) : size > 0 && !value == (argument.parameter == Parameter::Local);
    if (!fits) {
        return ZE_RESULT_ERROR_INVALID_KERNEL_ARGUMENT_SIZE;
    }
    argument.value = value ? std::string((const char *)value, size) : std::string(size, '\0');
    argument.setter = std::this_thread::get_id();
    return ZE_RESULT_SUCCESS;
}

// The allocations that the arguments point into.
std::vector<Object *> check_arguments(List *list, const Kernel *kernel) {
    const char *name = kernel->name.c_str();
    std::vector<Object *> direct;
    size_t local_bytes = kernel->compiled.local_bytes;
    for (const Argument &argument : kernel->arguments) {
        REQUIRE(argument.value, "kernel %s lacks an argument", name);
        REQUIRE(argument.setter == std::this_thread::get_id(), "kernel %s has an argument from another thread", name);
        local_bytes += argument.parameter == Parameter::Local ? argument.value->size() : 0;
        void *pointer = nullptr;
        if (argument.parameter == Parameter::Pointer) {
            memcpy(&pointer, argument.value->data(), sizeof pointer);
        }
        if (pointer) {
            Allocation *found = allocation_at(pointer);
            REQUIRE(found && found->is_usable_by(list->context(), list->device), "kernel %s is given %p, which its device cannot use", name, pointer);
            direct.push_back(found);
        }
    }
    REQUIRE(local_bytes <= profile().local_bytes, "kernel %s needs %zu bytes of local memory", name, local_bytes);
    return direct;
}

// Adds the ranges that a launch may touch: those of its arguments, and the kinds that it accesses indirectly.
void add_resident_ranges(Message &request, List *list, const std::vector<Object *> &direct, ze_kernel_indirect_access_flags_t indirect) {
    std::vector<const Allocation *> resident;
    for (const Object *object : direct) {
        resident.push_back(static_cast<const Allocation *>(object));
    }
    for (auto [start, allocation] : allocations()) {
        const auto flag = allocation->type == ZE_MEMORY_TYPE_HOST     ? ZE_KERNEL_INDIRECT_ACCESS_FLAG_HOST
                          : allocation->type == ZE_MEMORY_TYPE_DEVICE ? ZE_KERNEL_INDIRECT_ACCESS_FLAG_DEVICE
                                                                      : ZE_KERNEL_INDIRECT_ACCESS_FLAG_SHARED;
        if ((indirect & flag) && allocation->is_usable_by(list->context(), list->device)) {
            resident.push_back(allocation);
        }
    }
    request.number(resident.size());
    for (const Allocation *allocation : resident) {
        request.number(allocation->pages_start).number(allocation->pages_bytes);
    }
}

} // namespace

ze_result_t append_launch(ze_command_list_handle_t list_handle, ze_kernel_handle_t kernel_handle, const ze_group_count_t *groups,
                          ze_event_handle_t signal, uint32_t wait_count, ze_event_handle_t *waits) {
    List *list = get<List>(list_handle);
    Kernel *kernel = get<Kernel>(kernel_handle);
    const char *name = kernel->name.c_str();
    REQUIRE(list->computes && kernel->context() == list->context() && list->device->can_use(static_cast<Module *>(kernel->parent)->device),
            "kernel %s is launched on the wrong engine, context or device", name);
    REQUIRE(kernel->group_size > 0 && groups->groupCountX > 0 && groups->groupCountY == 1 && groups->groupCountZ == 1, "kernel %s has a bad grid", name);
    const std::vector<Object *> direct = check_arguments(list, kernel);

    Message request;
    request.number(Request::Launch).number(kernel->compiled.number).number(groups->groupCountX).number(kernel->group_size);
    request.number(kernel->arguments.size());
    for (const Argument &argument : kernel->arguments) {
        request.number(argument.parameter).text(*argument.value);
    }
    const auto work = [=, indirect = kernel->indirect]() mutable {
        add_resident_ranges(request, list, direct, indirect);
        std::string error;
        ask_worker(request, error, name);
        REQUIRE(error.empty(), "kernel %s: %s", name, error.c_str());
    };
    std::vector<Object *> used = direct;
    used.push_back(kernel);
    launch_count++;
    indirect_access_declared |= kernel->indirect;
    return append(list, work, used, signal, wait_count, waits);
}

TABLE(Module, ze_module_dditable_t) {
    table->pfnCreate = Entry<create_module>::fallible;
    table->pfnDestroy = Entry<destroy_handle<Module, ze_module_handle_t>>::sure;
    table->pfnGetProperties = Entry<get_module_flags>::fallible;
    table->pfnGetNativeBinary = Entry<get_binary>::fallible;
    return ZE_RESULT_SUCCESS;
}

TABLE(ModuleBuildLog, ze_module_build_log_dditable_t) {
    table->pfnDestroy = Entry<destroy_handle<Log, ze_module_build_log_handle_t>>::sure;
    table->pfnGetString = Entry<get_log>::fallible;
    return ZE_RESULT_SUCCESS;
}

TABLE(Kernel, ze_kernel_dditable_t) {
    table->pfnCreate = Entry<create_kernel>::fallible;
    table->pfnDestroy = Entry<destroy_handle<Kernel, ze_kernel_handle_t>>::sure;
    table->pfnGetProperties = Entry<get_properties>::fallible;
    table->pfnSetGroupSize = Entry<set_group_size>::fallible;
    table->pfnSetIndirectAccess = Entry<set_indirect_access>::fallible;
    table->pfnSetArgumentValue = Entry<set_argument>::fallible;
    return ZE_RESULT_SUCCESS;
}
