// oneMKL's exception types. The messages are Invar's own.
#pragma once

#include <sycl/sycl.hpp>

#include <exception>
#include <stdexcept>
#include <string>

namespace oneapi::mkl {

class exception : public std::exception {
public:
    using text = const std::string &;

    exception(text domain = "", text function = "", text info = "")
        : message_("oneapi::mkl" + after("::", domain) + after("::", function) + after(": ", info)) {}

    const char *what() const noexcept override { return message_.what(); }

protected:
    static std::string after(const char *separator, text part) { return part.empty() ? part : separator + part; }
    static std::string name_of(const sycl::device &device) { return device.get_info<sycl::info::device::name>(); }

private:
    // Its copies cannot throw.
    std::runtime_error message_;
};

struct unsupported_device : exception {
    unsupported_device(text domain, text function, const sycl::device &device, text info = "")
        : exception(domain, function, "cannot run on " + name_of(device) + after(": ", info)) {}
};

struct host_bad_alloc : exception {
    host_bad_alloc(text domain, text function, text info = "") : exception(domain, function, "out of host memory" + after(": ", info)) {}
};

struct device_bad_alloc : exception {
    device_bad_alloc(text domain, text function, const sycl::device &device, text info = "")
        : exception(domain, function, "out of memory for " + name_of(device) + after(": ", info)) {}
};

struct unimplemented : exception {
    unimplemented(text domain, text function, text info = "") : exception(domain, function, "not supported" + after(": ", info)) {}
};

struct invalid_argument : exception {
    invalid_argument(text domain, text function, text info = "") : exception(domain, function, "bad argument" + after(": ", info)) {}
};

struct uninitialized : exception {
    uninitialized(text domain, text function, text info = "") : exception(domain, function, "not ready" + after(": ", info)) {}
};

struct computation_error : exception {
    computation_error(text domain, text function, text info = "") : exception(domain, function, "failed" + after(": ", info)) {}
};

struct batch_error : exception {
    batch_error(text domain, text function, text info = "") : exception(domain, function, "a batch failed" + after(": ", info)) {}
};

} // namespace oneapi::mkl
