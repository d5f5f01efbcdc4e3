// The USM forms of oneapi::mkl::lapack, for one matrix and for batches. The signatures are in lapack_routines.inc.
//
// A call keeps each entry's `info` in its scratchpad. One that can fail on its data waits for that, and throws.
#pragma once

#include "blas.hpp"

#include <numeric>

namespace oneapi::mkl::lapack {

using invar::detail::as_is;
using std::int64_t;

// What LAPACK's exceptions add to oneMKL's.
class exception {
public:
    exception(const mkl::exception &general, int64_t info, int64_t detail) : message_(general.what()), info_(info), detail_(detail) {}

    int64_t info() const { return info_; }
    int64_t detail() const { return detail_; }
    const char *what() const { return message_.what(); }

private:
    std::runtime_error message_;
    int64_t info_, detail_;
};

struct computation_error : mkl::computation_error, lapack::exception {
    computation_error(const std::string &function, const std::string &info, int64_t code)
        : mkl::computation_error("lapack", function, info), lapack::exception(*this, code, 0) {}
    using mkl::computation_error::what;
};

struct invalid_argument : mkl::invalid_argument, lapack::exception {
    invalid_argument(const std::string &function, const std::string &info, int64_t position = 0, int64_t detail = 0)
        : mkl::invalid_argument("lapack", function, info), lapack::exception(*this, position, detail) {}
    using mkl::invalid_argument::what;
};

class batch_error : public mkl::batch_error, public lapack::exception {
public:
    batch_error(const std::string &function, const std::string &info, int64_t failures, std::vector<int64_t> ids = {},
                std::vector<std::exception_ptr> exceptions = {})
        : mkl::batch_error("lapack", function, info), lapack::exception(*this, failures, 0), ids_(std::move(ids)),
          exceptions_(std::move(exceptions)) {}
    using mkl::batch_error::what;

    // The entries that have failed, and the exception of each.
    const std::vector<int64_t> &ids() const { return ids_; }
    const std::vector<std::exception_ptr> &exceptions() const { return exceptions_; }

private:
    std::vector<int64_t> ids_;
    std::vector<std::exception_ptr> exceptions_;
};

namespace binding {

using events = invar::bridge::sycl_events;

template <class T> std::vector<T> fetch(sycl::queue &queue, const T *items, int64_t count) {
    const auto twin = invar::bridge::twin_of(queue, "lapack");
    return twin->guard("lapack", [&] { return invar::bridge::fetch(twin->calls, items, items && count > 0 ? count : 0); });
}

// A bad count is left for the call itself to refuse.
inline int64_t entries(sycl::queue &, int64_t batch_size) { return std::max<int64_t>(batch_size, 0); }
inline int64_t entries(sycl::queue &queue, int64_t group_count, const int64_t *group_size) {
    const std::vector<int64_t> sizes = fetch(queue, group_size, group_count);
    return std::accumulate(sizes.begin(), sizes.end(), int64_t{0}, [&](int64_t sum, int64_t size) { return sum + entries(queue, size); });
}

// Room for an integer of each entry, wherever it starts.
template <class T> int64_t scratchpad_for(int64_t entries) { return ((entries + 1) * sizeof(int64_t) + sizeof(T) - 1) / sizeof(T); }

// How a routine reports entries that it cannot factor or invert.
enum class fails { never, alone, in_batch };

template <class T> struct call {
    sycl::queue &queue;
    const events &deps;
    T *scratchpad;
    int64_t scratchpad_size;
    const char *name;
    // Those after the queue, which is the first. They give a bad argument its position.
    std::vector<const char *> parameters;
    fails failing;

    template <class Function, class... Arguments> sycl::event strided(int64_t batch_size, Function function, const Arguments &...arguments) const {
        return run(entries(queue, batch_size), [&](void *info) {
            return blas::binding::strided_in("lapack", queue, deps, batch_size, function, invar::detail::floating_type<T>(), INVAR_INDEX_64,
                                             INVAR_COLUMN_MAJOR, arguments..., info);
        });
    }

    template <class Function, class... Arguments>
    sycl::event grouped(int64_t group_count, const int64_t *group_size, Function function, const Arguments &...arguments) const {
        return run(entries(queue, group_count, group_size), [&](void *info) {
            return blas::binding::grouped_in("lapack", queue, deps, group_count, group_size, function, invar::detail::floating_type<T>(),
                                             INVAR_INDEX_64, INVAR_COLUMN_MAJOR, arguments..., blas::binding::unchanged<void *>{info});
        });
    }

    template <class Issue> sycl::event run(int64_t count, Issue issue) const {
        if (const int64_t needed = scratchpad_for<T>(count); count > 0 && (!scratchpad || scratchpad_size < needed)) {
            throw invalid_argument(name, "the scratchpad must have " + std::to_string(needed) + " elements", scratchpad_size, needed);
        }
        const auto address = reinterpret_cast<std::uintptr_t>(scratchpad);
        const auto info = reinterpret_cast<int64_t *>((address + sizeof(int64_t) - 1) / sizeof(int64_t) * sizeof(int64_t));
        if (failing != fails::never) {
            sycl::event::wait(deps);
            if (queue.is_in_order()) {
                queue.wait();
            }
        }
        sycl::event done;
        try {
            done = issue(info);
        } catch (const mkl::invalid_argument &refusal) {
            refuse(refusal.what());
        }
        if (failing != fails::never) {
            done.wait();
            throw_failures(fetch(queue, info, count));
        }
        return done;
    }

    // Invar's message names the bad argument first, after the function and any group.
    [[noreturn]] void refuse(const std::string &message) const {
        const std::string reason = message.substr(std::min(message.find("invar_lapack_"), message.size()));
        const auto is_named = [&](const char *parameter) { return reason.find(std::string(": ") + parameter + " ") != std::string::npos; };
        const auto found = std::find_if(parameters.begin(), parameters.end(), is_named);
        throw invalid_argument(name, reason, found == parameters.end() ? 0 : -(found - parameters.begin() + 2));
    }

    void throw_failures(const std::vector<int64_t> &infos) const {
        std::vector<int64_t> ids;
        std::vector<std::exception_ptr> exceptions;
        for (std::size_t entry = 0; entry < infos.size(); entry++) {
            if (infos[entry] < 0) {
                refuse("invar_lapack_getri: ipiv holds a pivot that is not between 1 and n");
            } else if (infos[entry] > 0) {
                ids.push_back(entry);
                const std::string reason = "the pivot of step " + std::to_string(infos[entry]) + " is not usable";
                exceptions.push_back(std::make_exception_ptr(computation_error(name, reason, infos[entry])));
            }
        }
        if (!ids.empty() && failing == fails::alone) {
            std::rethrow_exception(exceptions[0]);
        } else if (!ids.empty()) {
            throw batch_error(name, "the first is entry " + std::to_string(ids[0]), ids.size(), ids, exceptions);
        }
    }
};

} // namespace binding

#include "lapack_routines.inc"

} // namespace oneapi::mkl::lapack
