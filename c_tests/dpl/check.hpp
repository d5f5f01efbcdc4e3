// What the programs share that are built both against oneDPL and against Invar. It names nothing of Invar's.
#pragma once

#include <oneapi/dpl/algorithm>
#include <oneapi/dpl/execution>
#include <oneapi/dpl/iterator>
#include <oneapi/dpl/numeric>

#include <cstdio>
#include <cstdlib>
#include <random>
#include <string>
#include <vector>

inline long current_length;

#define EXPECT(...) ((__VA_ARGS__) ? (void)0 : (std::printf("%s:%d: n = %ld: %s\n", __FILE__, __LINE__, current_length, #__VA_ARGS__), std::exit(1)))
#define ALL(range) (range).begin(), (range).end()

inline long random_below(long limit) {
    static std::mt19937 generator(21);
    return static_cast<long>(generator() % static_cast<unsigned long>(limit));
}

// An element that grows with a number that is not negative. Strings are not plain data.
template <class T> T element_of(long number) {
    if constexpr (std::is_same_v<T, std::string>) {
        return std::to_string(1000000 + number);
    } else {
        return static_cast<T>(number);
    }
}

template <class T> std::vector<T> random_vector(long n, long limit) {
    std::vector<T> made;
    for (long i = 0; i < n; i++) {
        made.push_back(element_of<T>(random_below(limit)));
    }
    return made;
}

// Calls `check` with lengths up to `longest`, of which the last is long enough for several threads.
template <class Check> void for_lengths(long longest, Check check) {
    for (const long n : {0L, 1L, 2L, 3 + random_below(60), 100 + random_below(900), longest}) {
        check(current_length = n);
    }
}

// Whether two calls, each given its own output, write the same elements and return the same end.
template <class T, class Ours, class Standard> bool write_alike(std::size_t room, Ours ours, Standard standard) {
    std::vector<T> found(room), expected(room);
    const auto count = ours(found.begin()) - found.begin();
    return count == standard(expected.begin()) - expected.begin() && found == expected;
}

// The same for two calls that each change their own copy. What lies after the returned place counts only if `keeps_all`.
template <class T, class Ours, class Standard> bool change_alike(const std::vector<T> &given, bool keeps_all, Ours ours, Standard standard) {
    std::vector<T> found = given, expected = given;
    const auto count = ours(found.begin(), found.end()) - found.begin();
    return count == standard(expected.begin(), expected.end()) - expected.begin() &&
           (keeps_all ? found == expected : std::equal(found.begin(), found.begin() + count, expected.begin()));
}

// Each compares an algorithm, under `policy`, with the standard library's. `out`, `first` and `last` may be among the arguments.
#define RETURNS_ALIKE(name, ...) EXPECT(dpl::name(policy, __VA_ARGS__) == std::name(__VA_ARGS__))
#define WRITES_ALIKE(T, room, name, ...) \
    EXPECT(write_alike<T>(room, [&](auto out) { return dpl::name(policy, __VA_ARGS__); }, [&](auto out) { return std::name(__VA_ARGS__); }))
#define CHANGES_ALIKE(given, keeps_all, name, ...)                                                                 \
    EXPECT(change_alike(given, keeps_all, [&](auto first, auto last) { return dpl::name(policy, __VA_ARGS__); }, \
                        [&](auto first, auto last) { return std::name(__VA_ARGS__); }))
#define LEAVES_ALIKE(given, name, ...)                                                                              \
    EXPECT(change_alike(given, true, [&](auto first, auto last) { return dpl::name(policy, __VA_ARGS__), last; }, \
                        [&](auto first, auto last) { return std::name(__VA_ARGS__), last; }))
