// Starts the worker, which lies beside this library, and talks to it.

#include "driver.h"

#include <csignal>
#include <dlfcn.h>
#include <fcntl.h>
#include <poll.h>
#include <spawn.h>
#include <unistd.h>

namespace {

pid_t worker;

int start_worker() {
    Dl_info self;
    dladdr((void *)start_worker, &self);
    std::string path = self.dli_fname;
    path = path.substr(0, path.rfind('/') + 1) + "worker";

    // The runtime is the only one that the worker's OpenCL loader sees.
    std::vector<std::string> settings = {"OCL_ICD_VENDORS=" OPENCL_RUNTIME, "CL_CONFIG_CPU_FORCE_LOCAL_MEM_SIZE=256KB"};
    // Building a kernel takes far longer than running it does, so the compiler is told to hurry.
    settings.push_back("CL_CONFIG_LLVM_OPTIONS=-fast-isel -optimize-regalloc=false -enable-misched=false -unroll-threshold=0 -pragma-unroll-threshold=0");
    if (!profile().forward_progress) {
        settings.push_back("CL_CONFIG_CPU_TBB_NUM_WORKERS=1");
    }
    std::vector<char *> environment;
    for (std::string &setting : settings) {
        environment.push_back(setting.data());
    }
    environment.push_back(nullptr);

    int ends[2];
    REQUIRE(socketpair(AF_UNIX, SOCK_STREAM | SOCK_CLOEXEC, 0, ends) == 0, "socketpair failed");
    // Copies that are clear of the numbers which the worker expects.
    const int socket = fcntl(ends[1], F_DUPFD_CLOEXEC, ARENA_FD + 1), arena = fcntl(arena_file(), F_DUPFD_CLOEXEC, ARENA_FD + 1);
    posix_spawn_file_actions_t actions;
    posix_spawn_file_actions_init(&actions);
    posix_spawn_file_actions_adddup2(&actions, socket, SOCKET_FD);
    posix_spawn_file_actions_adddup2(&actions, arena, ARENA_FD);
    char *arguments[] = {path.data(), nullptr};
    REQUIRE(posix_spawn(&worker, path.c_str(), &actions, nullptr, arguments, environment.data()) == 0, "cannot start %s", path.c_str());
    posix_spawn_file_actions_destroy(&actions);
    for (int file : {ends[1], socket, arena}) {
        close(file);
    }
    return ends[0];
}

} // namespace

Message ask_worker(const Message &request, std::string &error, const std::string &launched) {
    static const int socket = start_worker();
    Message reply;
    pollfd readable = {socket, POLLIN, 0};
    const bool sent = request.send_to(socket);
    const int seconds = launched.empty() ? -1 : profile().seconds_per_launch;
    if (sent && poll(&readable, 1, 1000 * seconds) == 0) {
        kill(worker, SIGKILL);
        violation("kernel %s hangs", launched.c_str());
    }
    REQUIRE(sent && reply.receive_from(socket), "the worker died%s%s", launched.empty() ? "" : " in kernel ", launched.c_str());
    error = reply.next_text();
    return reply;
}
