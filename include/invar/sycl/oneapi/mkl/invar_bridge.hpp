// Runs Invar's calls in the order of a sycl::queue.
//
// Each sycl::queue has a twin: an Invar queue on the same device and native context. The two are ordered through the host.
// A call whose dependencies have happened is issued at once, and a host task that waits for it gives its event. Any other
// call is issued and waited for by a host task.
#pragma once

#include "exceptions.hpp"
#include "types.hpp"

#include <sycl/sycl.hpp>

#include <atomic>
#include <functional>
#include <map>
#include <mutex>
#include <shared_mutex>
#include <utility>

namespace invar::bridge {

using sycl_events = std::vector<sycl::event>;

// Runs `work`, and throws oneMKL's exception in place of Invar's.
template <class Work> auto translating(const char *domain, const sycl::device *gpu, Work work) {
    namespace mkl = oneapi::mkl;
    try {
        return work();
    } catch (const error &failure) {
        const invar_status status = failure.status();
        if (status == INVAR_ERROR_INVALID_ARGUMENT || status == INVAR_ERROR_INVALID_DATA) {
            throw mkl::invalid_argument(domain, "", failure.what());
        } else if (status == INVAR_ERROR_INVALID_STATE) {
            throw mkl::uninitialized(domain, "", failure.what());
        } else if (status == INVAR_ERROR_OUT_OF_MEMORY && gpu) {
            throw mkl::device_bad_alloc(domain, "", *gpu, failure.what());
        } else if (status == INVAR_ERROR_OUT_OF_MEMORY) {
            throw mkl::host_bad_alloc(domain, "", failure.what());
        } else if ((status == INVAR_ERROR_UNSUPPORTED || status == INVAR_ERROR_UNAVAILABLE) && gpu) {
            throw mkl::unsupported_device(domain, "", *gpu, failure.what());
        } else if (status == INVAR_ERROR_UNSUPPORTED) {
            throw mkl::unimplemented(domain, "", failure.what());
        }
        throw mkl::computation_error(domain, "", failure.what());
    }
}

inline queue native_queue(const sycl::context &context, const sycl::device &on) {
    using sycl::backend;
    if (on.is_cpu()) {
        return queue(device::cpu());
    }
    if (on.get_backend() == backend::ext_oneapi_level_zero) {
        return queue::on_level_zero(sycl::get_native<backend::ext_oneapi_level_zero>(context),
                                    sycl::get_native<backend::ext_oneapi_level_zero>(on));
    }
#ifdef SYCL_EXT_ONEAPI_BACKEND_CUDA
    // DPC++ and Invar both work in the device's primary context.
    if (on.get_backend() == backend::ext_oneapi_cuda) {
        const int ordinal = sycl::get_native<backend::ext_oneapi_cuda>(on);
        for (const device candidate : device::all()) {
            const invar_device_info info = candidate.info();
            if (info.backend == INVAR_BACKEND_CUDA && info.ordinal == ordinal) {
                return queue(candidate);
            }
        }
    }
#endif
    throw error(INVAR_ERROR_UNAVAILABLE, "it is neither a CPU nor a Level Zero or CUDA device that Invar can open");
}

struct twin {
    twin(const sycl::queue &of, const char *domain)
        : context(of.get_context()), on(of.get_device()), is_cpu(on.is_cpu()),
          calls(translating(domain, &on, [&] { return native_queue(context, on); })) {}

    template <class Work> auto guard(const char *domain, Work work) const { return translating(domain, is_cpu ? nullptr : &on, work); }

    // It comes first, so that the native context outlives Invar's queue.
    const sycl::context context;
    const sycl::device on;
    const bool is_cpu;
    const queue calls;

    // Vector math's settings: the mode, which is 0 until it is set, and the status.
    std::atomic<std::uint32_t> vm_mode{0}, vm_status{0};
    // A call that reports its status must be the only one to change that of Invar's queue.
    std::shared_mutex vm_reporting;
};

// A twin does not keep its sycl::queue alive. It is dropped when a new queue is next seen after that has gone.
inline std::shared_ptr<twin> twin_of(const sycl::queue &of, const char *domain) {
    using key = sycl::ext::oneapi::weak_object<sycl::queue>;
    // Never destroyed: at exit, SYCL's runtime may have gone first.
    static auto &twins = *new std::map<key, std::shared_ptr<twin>, sycl::ext::oneapi::owner_less<sycl::queue>>;
    static auto &lock = *new std::mutex;

    const std::lock_guard held(lock);
    if (const auto found = twins.find(of); found != twins.end()) {
        return found->second;
    }
    // It is made before the others go, so that a context's compiled kernels stay loaded.
    const auto made = std::make_shared<twin>(of, domain);
    for (auto entry = twins.begin(); entry != twins.end();) {
        entry = entry->first.expired() ? twins.erase(entry) : std::next(entry);
    }
    return twins[of] = made;
}

// One call. Its `work` issues commands on Invar's queue, and need not wait for them.
class submission {
public:
    using work = std::function<void(const queue &)>;

    submission(sycl::queue &on, const sycl_events &deps, const char *domain)
        : queue_(on), deps_(deps), domain_(domain), twin_(twin_of(on, domain)), is_ready_(nothing_precedes()) {}

    const std::shared_ptr<twin> &state() const { return twin_; }
    // Whether run() issues the work before it returns.
    bool is_ready() const { return is_ready_; }

    // Does not wait for the dependencies, so `issue` must own what it needs.
    sycl::event run(const work &issue) const {
        if (is_ready_) {
            return run_here(issue);
        }
        return host_task(deps_, [state = twin_, issue] {
            issue(state->calls);
            state->calls.wait();
        });
    }

    // Waits for the dependencies, and issues the work on this thread.
    sycl::event run_here(const work &issue) const {
        if (!is_ready_) {
            sycl::event::wait(deps_);
            if (queue_.is_in_order()) {
                queue_.wait();
            }
        }
        return twin_->guard(domain_, [&] {
            issue(twin_->calls);
            return twin_->is_cpu ? sycl::event() : host_task({}, [done = twin_->calls.barrier()] { done.wait(); });
        });
    }

private:
    bool nothing_precedes() const {
        const auto has_happened = [](const sycl::event &event) {
            return event.get_info<sycl::info::event::command_execution_status>() == sycl::info::event_command_status::complete;
        };
        return std::all_of(deps_.begin(), deps_.end(), has_happened) && (!queue_.is_in_order() || queue_.ext_oneapi_empty());
    }

    // What `task` holds is released before the twin, because an event must not outlive its context.
    sycl::event host_task(const sycl_events &after, std::function<void()> task) const {
        struct guarded {
            std::shared_ptr<twin> state;
            const char *domain;
            std::function<void()> task;
            void operator()() const { state->guard(domain, task); }
        };
        return queue_.submit([&](sycl::handler &handler) {
            handler.depends_on(after);
            handler.host_task(guarded{twin_, domain_, std::move(task)});
        });
    }

    sycl::queue &queue_;
    const sycl_events &deps_;
    const char *domain_;
    std::shared_ptr<twin> twin_;
    bool is_ready_;
};

// A copy on the heap of items in any kind of memory.
template <class T> std::vector<T> fetch(const queue &on, const T *items, std::size_t count) {
    if (invar_memory_kind kind; items && (check(invar_pointer_kind(items, &kind, nullptr)), kind == INVAR_MEMORY_HEAP)) {
        return {items, items + count};
    }
    std::vector<T> copy(count);
    on.copy(items, copy.data(), static_cast<std::int64_t>(count)).wait();
    return copy;
}

} // namespace invar::bridge
