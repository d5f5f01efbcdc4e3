// NVRTC's interface over the host's compiler. A "cubin" is its own length, and then a shared object.

#include <atomic>
#include <cstdlib>
#include <cstring>
#include <filesystem>
#include <fstream>
#include <spawn.h>
#include <sstream>
#include <string>
#include <fcntl.h>
#include <sys/wait.h>
#include <unistd.h>
#include <vector>

namespace {

enum { SUCCESS = 0, COMPILATION_FAILED = 6 };

struct Program {
    std::string source, log, binary;
};

std::string read_file(const std::string &path) {
    std::ostringstream text;
    text << std::ifstream(path).rdbuf();
    return text.str();
}

bool run_compiler(std::vector<const char *> words, const std::string &log) {
    words.insert(words.begin(), {COMPILER, "-std=c++17", "-O1", "-w", "-march=native", "-ffp-contract=off", "-fno-strict-aliasing"});
    words.push_back(nullptr);
    posix_spawn_file_actions_t actions;
    posix_spawn_file_actions_init(&actions);
    posix_spawn_file_actions_addopen(&actions, STDERR_FILENO, log.c_str(), O_WRONLY | O_CREAT | O_APPEND, 0600);
    pid_t child;
    int status = 1;
    if (posix_spawn(&child, words[0], &actions, nullptr, (char **)words.data(), environ) == 0) {
        waitpid(child, &status, 0);
    }
    posix_spawn_file_actions_destroy(&actions);
    return status == 0;
}

std::string without_instructions(std::string source) {
    size_t start = source.find("// What follows is beyond a host compiler");
    return source.erase(start, source.find("// End of the prelude") - start);
}

std::string entries_for(const std::string &text) {
    const std::string marker = "__attribute__((no_icf))";
    std::string entries;
    for (size_t at = text.find(marker); at != std::string::npos; at = text.find(marker, at + 1)) {
        size_t start = at + marker.size();
        std::string returns, name;
        std::istringstream(text.substr(start, text.find('(', start) - start)) >> returns >> name;
        entries += "extern \"C\" const auto sizes_" + name + " = sizes_of(" + name + ");\n";
        entries += "extern \"C\" void entry_" + name + "(Machine *m, void **a) { machine = m; call(" + name + ", a); }\n";
    }
    return entries;
}

} // namespace

extern "C" {

// For tests: if it is set, each compilation begins by calling it.
void (*emulator_compile_hook)();
// For tests: this many more compilations succeed, and all later ones fail.
std::atomic<int> emulator_compilations_left{1 << 30};

int nvrtcVersion(int *major, int *minor) {
    *major = 0;
    *minor = VERSION;
    return SUCCESS;
}

int nvrtcGetNumSupportedArchs(int *count) {
    *count = 2;
    return SUCCESS;
}

int nvrtcGetSupportedArchs(int *architectures) {
    architectures[0] = 75;
    architectures[1] = 90;
    return SUCCESS;
}

int nvrtcCreateProgram(Program **program, const char *source, const char *, int, const char **, const char **) {
    *program = new Program{source, "", ""};
    return SUCCESS;
}

int nvrtcDestroyProgram(Program **program) {
    delete *program;
    return SUCCESS;
}

int nvrtcCompileProgram(Program *program, int, const char **) {
    if (emulator_compile_hook) {
        emulator_compile_hook();
    }
    if (--emulator_compilations_left < 0) {
        return COMPILATION_FAILED;
    }
    std::string folder = std::filesystem::temp_directory_path() / "invar-kernel-XXXXXX";
    if (!mkdtemp(folder.data())) {
        return COMPILATION_FAILED;
    }
    const std::string source = folder + "/kernel.cpp", expanded = folder + "/kernel.ii";
    const std::string object = folder + "/kernel.so", log = folder + "/log";
    std::ofstream(source) << without_instructions(program->source);
    bool built = run_compiler({"-E", "-P", "-include", DEVICE_HEADER, source.c_str(), "-o", expanded.c_str()}, log);
    std::string entries = entries_for(read_file(expanded));
    std::ofstream(expanded, std::ios::app) << entries;
    // A misaligned access traps, as it does on a GPU.
    built = built && run_compiler({"-shared", "-fPIC", "-fsanitize=alignment", "-fsanitize-undefined-trap-on-error", "-fno-gnu-unique",
                                   "-Wl,-Bsymbolic", expanded.c_str(), "-o", object.c_str()}, log);
    program->log = read_file(log);
    std::string binary = read_file(object);
    size_t bytes = binary.size();
    program->binary = std::string((const char *)&bytes, sizeof bytes) + binary;
    std::filesystem::remove_all(folder);
    return built ? SUCCESS : COMPILATION_FAILED;
}

int nvrtcGetProgramLogSize(Program *program, size_t *bytes) {
    *bytes = program->log.size() + 1;
    return SUCCESS;
}

int nvrtcGetProgramLog(Program *program, char *log) {
    memcpy(log, program->log.c_str(), program->log.size() + 1);
    return SUCCESS;
}

int nvrtcGetCUBINSize(Program *program, size_t *bytes) {
    *bytes = program->binary.size();
    return SUCCESS;
}

int nvrtcGetCUBIN(Program *program, char *binary) {
    memcpy(binary, program->binary.data(), program->binary.size());
    return SUCCESS;
}
}
