// Loops on the host for what the library cannot be given. They are compiled with the caller's function objects, and run on
// the library's threads.
#pragma once

#include "staging.hpp"

#include <atomic>
#include <thread>

namespace oneapi::dpl::bridge {

template <class Policy>
inline constexpr bool is_parallel = !detail::is_one_of<std::decay_t<Policy>, execution::sequenced_policy, execution::unsequenced_policy>;

template <class... Its> inline constexpr bool are_random_access = (std::is_base_of_v<std::random_access_iterator_tag, category_of<Its>> && ...);

// Whether several threads may take parts of these ranges. The elements of a std::vector<bool> share their bytes.
template <class Policy, class... Its>
inline constexpr bool shares = is_parallel<Policy> && are_random_access<Its...> && !(std::is_same_v<reference_of<Its>, std::vector<bool>::reference> || ...);

// The fewest elements that are worth a task, if each is known to cost little, and if each may cost much.
inline constexpr size LIGHT = 1 << 13, HEAVY = 1;

// Calls `task` with each index below `tasks`. As in the standard's parallel algorithms, an exception ends the program.
template <bool Shares, class Task> void run_tasks(size tasks, const Task &task) {
    const auto call = [](void *context, size index) noexcept { (*static_cast<const Task *>(context))(index); };
    void *const context = const_cast<Task *>(&task);
    if (Shares && tasks > 1) {
        check(invar_parallel_for(tasks, call, context));
    } else {
        for (size index = 0; index < tasks; index++) {
            call(context, index);
        }
    }
}

// The number of tasks for n elements: enough for every CPU, and several for each if they are long.
template <bool Shares> size tasks_for(size n, size grain) {
    static const size cpus = std::max(1u, std::thread::hardware_concurrency());
    return std::min(Shares ? std::clamp(n / LIGHT, 2 * cpus, 16 * cpus) : 1, (n + grain - 1) / grain);
}

inline size start_of_task(size n, size task, size tasks) { return n / tasks * task + std::min(task, n % tasks); }

// Calls `body(task, start, count)` for each of so many nearly equal parts of n elements.
template <bool Shares, class Body> void for_parts(size n, size tasks, const Body &body) {
    run_tasks<Shares>(tasks, [&](size task) {
        const size start = start_of_task(n, task, tasks);
        body(task, start, start_of_task(n, task + 1, tasks) - start);
    });
}

// Calls `body` with the iterators at each index of ranges of `n` elements.
template <class Policy, class Body, class... Its> void each(const Policy &policy, size grain, size n, const Body &body, const range<Its> &...ranges) {
    constexpr bool is_shared = shares<Policy, Its...>;
    const auto loop = [&body](size count, Its... at) {
        for (size i = 0; i < count; i++, (static_cast<void>(++at), ...)) {
            body(at...);
        }
    };
    const auto loop_in_parts = [&](Its... firsts) {
        for_parts<is_shared>(n, tasks_for<is_shared>(n, grain), [&](size, size start, size count) { loop(count, std::next(firsts, start)...); });
    };
    on_host(policy, loop_in_parts, ranges...);
}

// The first index of ranges of `n` elements whose iterators pass the test, or n. Threads draw the parts in order.
template <class Policy, class Test, class... Its> size first_index(const Policy &policy, size n, const Test &test, const range<Its> &...ranges) {
    constexpr bool is_shared = shares<Policy, Its...>;
    const size length = is_shared ? LIGHT / 8 : n;
    std::atomic<size> drawn = 0, first_hit = n;
    const auto search = [&](size start, size end, Its... at) {
        for (; start < end && !test(at...); start++, (static_cast<void>(++at), ...)) {
        }
        for (size known = first_hit; start < std::min(end, known) && !first_hit.compare_exchange_weak(known, start);) {
        }
    };
    const auto search_in_parts = [&](Its... firsts) {
        run_tasks<is_shared>(tasks_for<is_shared>(n, LIGHT), [&](size) {
            for (size start = drawn.fetch_add(length); start < first_hit; start = drawn.fetch_add(length)) {
                search(start, std::min(start + length, n), std::next(firsts, start)...);
            }
        });
    };
    on_host(policy, search_in_parts, ranges...);
    return first_hit;
}

// The node of the next Count values, which is a power of two.
template <int Count, class T, class Op, class Next> __attribute__((always_inline)) inline T next_node(Op &op, Next &next) {
    if constexpr (Count == 1) {
        return next();
    } else {
        T earlier = next_node<Count / 2, T>(op, next);
        T later = next_node<Count / 2, T>(op, next);
        return static_cast<T>(op(earlier, later));
    }
}

// The root of the library's tree over the next `count` values, of which there is at least one. Integers may be summed in
// any grouping.
template <class T, class Op, class Next> T tree_total(size count, Op &op, Next &next) {
    if constexpr (std::is_integral_v<T>) {
        T sum = next();
        for (size i = 1; i < count; i++) {
            T value = next();
            sum = static_cast<T>(op(sum, value));
        }
        return sum;
    } else if constexpr (std::is_arithmetic_v<T>) {
        if (count == 256) {
            // A loop for each two levels is what compilers turn into vectors.
            T lower[64], upper[16];
            for (T &node : lower) {
                node = next_node<4, T>(op, next);
            }
            auto take = [node = +lower]() mutable { return *node++; };
            for (T &node : upper) {
                node = next_node<4, T>(op, take);
            }
            auto take_upper = [node = +upper]() mutable { return *node++; };
            return next_node<16, T>(op, take_upper);
        }
    }
    if (count == 1) {
        return next();
    }
    const size half = size{1} << (63 - __builtin_clzll(static_cast<unsigned long long>(count - 1)));
    T earlier = half == 1 ? next() : tree_total<T>(half, op, next);
    T later = count == half + 1 ? next() : tree_total<T>(count - half, op, next);
    return static_cast<T>(op(earlier, later));
}

// `init op` the total of what `leaf` makes of the iterators at each index, in the order that the library's sums have.
template <class Policy, class T, class Op, class Leaf, class... Its> T total(const Policy &policy, size n, T init, Op op, const Leaf &leaf, const range<Its> &...ranges) {
    constexpr bool is_shared = shares<Policy, Its...>;
    if (n == 0) {
        return init;
    }
    size length = 1;
    while (length * tasks_for<is_shared>(n, LIGHT / 32) < n) {
        length *= 2;
    }
    std::vector<std::optional<T>> nodes(static_cast<std::size_t>((n + length - 1) / length));
    const auto node_from = [&](size count, Its... at) {
        auto next = [&] {
            T value = static_cast<T>(leaf(at...));
            (static_cast<void>(++at), ...);
            return value;
        };
        return tree_total<T>(count, op, next);
    };
    const auto find_nodes = [&](Its... firsts) {
        run_tasks<is_shared>(static_cast<size>(nodes.size()), [&](size task) {
            nodes[static_cast<std::size_t>(task)].emplace(node_from(std::min(length, n - task * length), std::next(firsts, task * length)...));
        });
    };
    on_host(policy, find_nodes, ranges...);
    auto take = [node = nodes.begin()]() mutable { return std::move(**node++); };
    T sum = tree_total<T>(static_cast<size>(nodes.size()), op, take);
    return static_cast<T>(op(init, sum));
}

// The index of the best element. `best_in(first, last)` finds it in a part, and `beats(later, earlier)` takes two iterators.
template <class Policy, class It, class BestIn, class Beats> size best_index(const Policy &policy, const range<It> &all, const BestIn &best_in, const Beats &beats) {
    constexpr bool is_shared = shares<Policy, It>;
    const auto find = [&](It first) {
        std::vector<size> bests(static_cast<std::size_t>(tasks_for<is_shared>(all.n, LIGHT / 8)));
        for_parts<is_shared>(all.n, static_cast<size>(bests.size()), [&](size task, size start, size count) {
            bests[static_cast<std::size_t>(task)] = std::distance(first, best_in(std::next(first, start), std::next(first, start + count)));
        });
        size best = bests.empty() ? 0 : bests[0];
        for (std::size_t task = 1; task < bests.size(); task++) {
            best = beats(std::next(first, bests[task]), std::next(first, best)) ? bests[task] : best;
        }
        return best;
    };
    return on_host(policy, find, all);
}

template <class It, class Element> decltype(auto) as_sorted(Element &element) {
    if constexpr (std::is_same_v<Element, const value_of<It>> && std::is_lvalue_reference_v<reference_of<It>>) {
        return const_cast<value_of<It> &>(element);
    } else {
        return (element);
    }
}

// Sorts parts of the range side by side with `sort_part(first, last)`, and merges those in pairs.
template <class Policy, class It, class Order, class SortPart> void sort_in_parts(const Policy &policy, const range<It> &all, Order &order, const SortPart &sort_part) {
    constexpr bool is_shared = shares<Policy, It>;
    // The buffer of std::inplace_merge may lack an unusual alignment.
    constexpr bool merges = is_shared && alignof(value_of<It>) <= alignof(std::max_align_t);
    const size parts = std::min(tasks_for<merges>(all.n, LIGHT / 8), tasks_for<merges>(LIGHT, HEAVY));
    // Unlike std::sort, it passes some elements as constants.
    const auto in_merge = [&](auto &&a, auto &&b) { return static_cast<bool>(order(as_sorted<It>(a), as_sorted<It>(b))); };
    const auto sort_all = [&](It first) {
        const auto at = [&](size part) { return first + start_of_task(all.n, std::min(part, parts), parts); };
        run_tasks<is_shared>(parts, [&](size part) { sort_part(at(part), at(part + 1)); });
        for (size width = 1; width < parts; width *= 2) {
            run_tasks<is_shared>((parts + 2 * width - 1) / (2 * width), [&](size pair) {
                std::inplace_merge(at(2 * pair * width), at((2 * pair + 1) * width), at((2 * pair + 2) * width), in_merge);
            });
        }
    };
    on_host(policy, sort_all, all);
}

} // namespace oneapi::dpl::bridge
