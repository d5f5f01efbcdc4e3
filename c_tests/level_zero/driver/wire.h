// What the driver and its worker process share: an arena of memory, and messages over a socket.
#pragma once

#include <cstdint>
#include <cstring>
#include <string>
#include <sys/socket.h>

// Both map the arena's file here.
constexpr uintptr_t ARENA_START = uintptr_t{0x2000} << 32;
constexpr size_t ARENA_BYTES = size_t{1} << 40;
// The worker's descriptors.
constexpr int SOCKET_FD = 3;
constexpr int ARENA_FD = 4;

// Each reply starts with a text, which is empty unless the request failed.
enum class Request : uint64_t {
    // Whether it is SPIR-V, the module, the options -> the program's number, its binary.
    Build,
    // A program, a name -> the kernel's number, its group size, its local memory.
    Describe,
    // A kernel, groups, group size, (Parameter, value) for each argument, (start, bytes) for each resident range.
    Launch,
};

enum class Parameter : uint64_t { Value, Pointer, Local };

class Message {
  public:
    template <class T> Message &number(T value) {
        const uint64_t word = (uint64_t)value;
        bytes.append((const char *)&word, sizeof word);
        return *this;
    }
    Message &text(const std::string &value) {
        number(value.size()).bytes += value;
        return *this;
    }

    template <class T = uint64_t> T next_number() {
        uint64_t word;
        memcpy(&word, bytes.data() + position, sizeof word);
        position += sizeof word;
        return (T)word;
    }
    std::string next_text() {
        const size_t size = next_number();
        position += size;
        return bytes.substr(position - size, size);
    }

    // These fail if the other side has gone.
    bool send_to(int socket) const {
        const std::string whole = Message().text(bytes).bytes;
        return send(socket, whole.data(), whole.size(), MSG_NOSIGNAL) == (ssize_t)whole.size();
    }
    bool receive_from(int socket) {
        uint64_t size;
        if (recv(socket, &size, sizeof size, MSG_WAITALL) != sizeof size) {
            return false;
        }
        bytes.resize(size);
        position = 0;
        return recv(socket, bytes.data(), size, MSG_WAITALL) == (ssize_t)size;
    }

  private:
    std::string bytes;
    size_t position = 0;
};
