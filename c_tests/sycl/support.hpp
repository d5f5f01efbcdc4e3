// What the SYCL programs share. They use only oneMKL's interface, and print their results for compare.py, as lines of
// "label | relative tolerance | numbers". With the argument "sample" they keep to few kernels, for a slow device.
#pragma once

#include <oneapi/mkl.hpp>
#include <sycl/sycl.hpp>

#include <complex>
#include <cstdio>
#include <future>
#include <limits>
#include <memory>
#include <string>
#include <vector>

namespace mkl = oneapi::mkl;
using std::int64_t;
using alloc = sycl::usm::alloc;

inline bool is_sample(int argc, char **argv) { return argc > 1 && std::string(argv[1]) == "sample"; }

inline sycl::queue open_queue(const sycl::property_list &properties = {}) {
    sycl::queue queue(sycl::default_selector_v, properties);
    std::fprintf(stderr, "on %s\n", queue.get_device().get_info<sycl::info::device::name>().c_str());
    return queue;
}

template <class T> constexpr bool is_complex = !std::is_arithmetic_v<T> && !std::is_enum_v<T>;
template <class T> const std::string letter = is_complex<T> ? (sizeof(T) == 8 ? "c" : "z") : (sizeof(T) == 4 ? "s" : "d");

template <class T> void print(const std::string &label, const std::vector<T> &values, double tolerance = 0) {
    std::printf("%s | %g |", label.c_str(), tolerance);
    for (const T value : values) {
        if constexpr (is_complex<T>) {
            std::printf(" %.17g%+.17gj", double(value.real()), double(value.imag()));
        } else {
            std::printf(" %.17g", double(value));
        }
    }
    std::printf("\n");
    std::fflush(stdout);
}

// Prints which exception is thrown, as part of the label.
template <class Call> void print_exception(const std::string &label, Call call) {
    const char *thrown = "nothing";
    try {
        call();
    } catch (const mkl::invalid_argument &) {
        thrown = "invalid_argument";
    } catch (const mkl::uninitialized &) {
        thrown = "uninitialized";
    } catch (const mkl::exception &) {
        thrown = "another exception of oneMKL";
    }
    print<int>(label + " throws " + thrown, {});
}

// Small integers, with which sums and products are exact.
template <class T> std::vector<T> integers(std::size_t count, unsigned seed) {
    const auto next = [&] { return int((seed = seed * 1664525 + 1013904223) >> 16) % 7 - 3; };
    std::vector<T> values(count);
    for (T &value : values) {
        value = T(next());
        if constexpr (is_complex<T>) {
            value.imag(next());
        }
    }
    return values;
}

template <class T> class usm {
public:
    usm(sycl::queue &queue, const std::vector<T> &contents, alloc kind = alloc::device)
        : queue_(queue), size_(contents.size()), data_(sycl::malloc<T>(size_ + 1, queue, kind)) {
        if (size_ > 0) {
            queue.memcpy(data_, contents.data(), size_ * sizeof(T)).wait();
        }
    }
    usm(const usm &) = delete;
    ~usm() { sycl::free(data_, queue_); }

    T *get() const { return data_; }

    // It waits for nothing but `after`.
    std::vector<T> read(sycl::event after = {}) const {
        std::vector<T> contents(size_);
        queue_.memcpy(contents.data(), data_, size_ * sizeof(T), after).wait();
        return contents;
    }

private:
    sycl::queue &queue_;
    std::size_t size_;
    T *data_;
};

// An event that happens only once open() has been called. A call that waited for it would never return.
class gate {
public:
    explicit gate(sycl::queue &queue) {
        event = queue.submit([&](sycl::handler &handler) { handler.host_task([opened = opener_.get_future().share()] { opened.wait(); }); });
    }
    void open() { opener_.set_value(); }

    sycl::event event;

private:
    std::promise<void> opener_;
};
