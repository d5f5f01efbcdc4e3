// invar.hpp's algorithms against the standard library's: with standard functors, with lambdas and with an invar::op.

#include "check.hpp"

#include <algorithm>
#include <numeric>

using std::int64_t;
using ints = std::vector<int>;

// Which functors become built-in operators: only those whose results would be the same.
namespace mapping {
using namespace invar::detail;
template <class Functor, class Result, class A, class B> constexpr bool built_in = is_builtin<role::transform, Functor, Result, A, B>();
static_assert(built_in<std::plus<>, double, double, int> && built_in<std::plus<double>, double, float, float>);
static_assert(built_in<std::negate<>, short, short, invar_none> && built_in<std::logical_or<>, bool, bool, bool>);
static_assert(built_in<std::multiplies<>, std::complex<float>, std::complex<float>, std::complex<float>>);
static_assert(!built_in<std::plus<>, int, double, int> && !built_in<std::plus<>, double, float, float> && !built_in<std::plus<int>, double, double, double>);
static_assert(!built_in<std::plus<>, bool, bool, bool> && !built_in<std::divides<>, int, int, int> && !built_in<std::logical_and<>, float, float, float>);
static_assert(is_builtin<role::order, std::greater<>, bool, float, float>() && !is_builtin<role::order, std::less<int>, bool, float, float>());
} // namespace mapping

// x -> a x + b. Composing them is associative, and does not commute.
struct affine {
    unsigned a, b;
    bool operator==(const affine &other) const { return a == other.a && b == other.b; }
};
static affine then(affine f, affine g) { return {g.a * f.a, g.a * f.b + g.b}; }

INVAR_OPERATOR(is_multiple, NULL, bool, int, invar_none, int, return a % state == 0;);

static ints random_ints(int64_t n) {
    ints x(n);
    std::generate(x.begin(), x.end(), [] { return int(random_between(-50, 50)); });
    return x;
}

static void with_functors(const invar::queue &queue, const ints &x) {
    const invar::array<int> in(queue, x), out(queue, in.size());
    ints expected(x.size());
    const auto wrote = [&](int *end, ints::iterator expected_end) {
        const ints found = out.to_vector();
        return end - out.begin() == expected_end - expected.begin() && std::equal(expected.begin(), expected_end, found.begin());
    };
    EXPECT(invar::reduce(queue, in.begin(), in.end()) == std::reduce(x.begin(), x.end()));
    EXPECT(wrote(invar::exclusive_scan(queue, in.begin(), in.end(), out.begin(), 3), std::exclusive_scan(x.begin(), x.end(), expected.begin(), 3)));
    EXPECT(invar::count_if(queue, in.begin(), in.end(), invar::op(is_multiple, 3)) == std::count_if(x.begin(), x.end(), [](int a) { return a % 3 == 0; }));
    // A lambda on device memory runs on the CPU.
    const auto is_odd = [](int a) { return a % 2; };
    EXPECT(wrote(invar::copy_if(queue, in.begin(), in.end(), out.begin(), is_odd), std::copy_if(x.begin(), x.end(), expected.begin(), is_odd)));
    if (test.emulated) {
        return;
    }

    const auto larger = [](int a, int b) { return std::max(a, b); };
    EXPECT(invar::reduce(queue, x.begin(), x.end(), 0.5) == std::reduce(x.begin(), x.end(), 0.5));
    EXPECT(invar::transform_reduce(queue, in.begin(), in.end(), x.begin(), int64_t{1}) == std::inner_product(x.begin(), x.end(), x.begin(), int64_t{1}));
    EXPECT(invar::transform_reduce(queue, in.begin(), in.end(), -99, invar::maximum<>(), std::negate<>()) ==
           std::transform_reduce(x.begin(), x.end(), -99, larger, std::negate<>()));
    EXPECT(invar::count_if(queue, in.begin(), in.end(), invar::bind_second(std::less<>(), 5)) == std::count_if(x.begin(), x.end(), [](int a) { return a < 5; }));
    EXPECT(invar::minmax_element(queue, x.begin(), x.end()) == std::minmax_element(x.begin(), x.end()));
    EXPECT(invar::min_element(queue, x.begin(), x.end(), std::greater<>()) == std::min_element(x.begin(), x.end(), std::greater<>()));
    EXPECT(wrote(invar::inclusive_scan(queue, in.begin(), in.end(), out.begin(), std::bit_xor<>(), 9),
                 std::inclusive_scan(x.begin(), x.end(), expected.begin(), std::bit_xor<>(), 9)));
    EXPECT(wrote(invar::transform(queue, in.begin(), in.end(), x.begin(), out.begin(), std::multiplies<>()),
                 std::transform(x.begin(), x.end(), x.begin(), expected.begin(), std::multiplies<>())));

    expected = x;
    std::sort(expected.begin(), expected.end(), std::greater<>());
    queue.copy(in.data(), out.data(), in.size());
    invar::sort(queue, out.begin(), out.end(), std::greater<>());
    EXPECT(wrote(out.end(), expected.end()));
    const ints wanted{60, 7, -60};
    std::vector<int64_t> places(3);
    EXPECT(invar::lower_bound(queue, out.begin(), out.end(), wanted.begin(), wanted.end(), places.begin(), std::greater<>()) == places.end());
    EXPECT(places == std::vector<int64_t>{0, std::count_if(x.begin(), x.end(), [](int a) { return a > 7; }), in.size()});
    EXPECT(wrote(invar::unique(queue, out.begin(), out.end()), std::unique(expected.begin(), expected.end())));
}

static void with_lambdas(const invar::queue &queue, const ints &x) {
    // It captures more than the C interface's state holds, and something that is not plain data.
    const auto to_map = [table = ints{3, 5, 7}, padding = std::array<char, 200>{}](int a) { return affine{unsigned(table[(a + 50) % 3] + padding[0]), unsigned(a)}; };
    const affine start{3, 4};
    std::vector<affine> maps(x.size()), found(x.size()), expected(x.size());
    EXPECT(invar::transform(queue, x.begin(), x.end(), maps.begin(), to_map) == maps.end());
    EXPECT(std::equal(x.begin(), x.end(), maps.begin(), [&](int a, affine map) { return to_map(a) == map; }));
    const affine total = std::accumulate(maps.begin(), maps.end(), start, then);
    EXPECT(invar::reduce(queue, maps.begin(), maps.end(), start, then) == total);
    EXPECT(invar::transform_reduce(queue, x.begin(), x.end(), start, then, to_map) == total);

    std::partial_sum(maps.begin(), maps.end(), expected.begin(), then);
    invar::transform_inclusive_scan(queue, x.begin(), x.end(), found.begin(), then, to_map);
    EXPECT(found == expected);
    std::exclusive_scan(maps.begin(), maps.end(), expected.begin(), start, then);
    invar::transform_exclusive_scan(queue, x.begin(), x.end(), found.begin(), start, then, to_map);
    EXPECT(found == expected);

    const auto by_size = [](int a, int b) { return std::abs(a) < std::abs(b); };
    EXPECT(invar::max_element(queue, x.begin(), x.end(), by_size) == std::max_element(x.begin(), x.end(), by_size));
    ints sorted = x, keys = x, places(x.size());
    std::stable_sort(sorted.begin(), sorted.end(), by_size);
    std::iota(places.begin(), places.end(), 0);
    invar::sort_by_key(queue, keys.begin(), keys.end(), places.begin(), by_size);
    EXPECT(keys == sorted && std::equal(keys.begin(), keys.end(), places.begin(), [&](int key, int place) { return x[place] == key; }));

    // std::less on what is not a number is a callback too.
    std::vector<std::pair<int, short>> pairs;
    for (const int a : x) {
        pairs.emplace_back(a / 10, a % 7);
    }
    auto sorted_pairs = pairs;
    std::stable_sort(sorted_pairs.begin(), sorted_pairs.end());
    invar::stable_sort(queue, pairs.begin(), pairs.end());
    EXPECT(pairs == sorted_pairs);
}

static void segments_and_errors(const invar::queue &queue) {
    const ints keys{1, 1, 2, 4, 4, 4}, x{1, 2, 3, 4, 5, 6};
    ints keys_out(6), out(6);
    const auto [keys_end, end] = invar::reduce_by_segment(queue, keys.begin(), keys.end(), x.begin(), keys_out.begin(), out.begin());
    EXPECT(ints(keys_out.begin(), keys_end) == ints{1, 2, 4} && ints(out.begin(), end) == ints{3, 3, 15});
    invar::inclusive_scan_by_segment(queue, keys.begin(), keys.end(), x.begin(), out.begin(), [](int a, int b) { return a % 2 == b % 2; });
    EXPECT(out == ints{1, 3, 3, 7, 12, 18});
    invar::exclusive_scan_by_segment(queue, keys.begin(), keys.end(), x.begin(), out.begin(), 1, std::equal_to<>(), std::multiplies<>());
    EXPECT(out == ints{1, 1, 1, 1, 4, 20});

    const bool flags[] = {true, true, false};
    EXPECT(invar::reduce(queue, flags, flags + 3, 0) == 2 && invar::reduce(queue, flags, flags + 2, false));
    EXPECT(!invar::reduce(queue, flags, flags + 3, true, std::logical_and<>()));

    EXPECT(throws(INVAR_ERROR_INVALID_ARGUMENT, "n is -6", [&] { invar::sort(queue, out.end(), out.begin()); }));
    EXPECT(throws(INVAR_ERROR_INVALID_ARGUMENT, "8 bytes", [&] { invar::op(is_multiple, 3.0); }));
}

// The calls that oneDPL's headers do not make for their own tests.
static void maps_and_answers(const invar::queue &queue) {
    const std::vector<int> x = {5, 7, 9}, map = {2, 0};
    std::vector<int> out(3);
    EXPECT(invar::gather(queue, map.begin(), map.end(), x.begin(), x.end(), out.begin()) == out.begin() + 2 && out == std::vector<int>{9, 5, 0});
    invar::scatter(queue, x.begin(), x.begin() + 2, map.begin(), out.begin(), out.end());
    EXPECT(out == std::vector<int>{7, 5, 5});
    EXPECT(throws(INVAR_ERROR_INVALID_DATA, "map[0]", [&] { invar::gather(queue, map.begin(), map.end(), x.begin(), x.begin() + 2, out.begin()); }));

    const auto is_five = [](int value) { return value == 5; };
    EXPECT(invar::any_of(queue, x.begin(), x.end(), is_five) && !invar::all_of(queue, x.begin(), x.end(), is_five));
    EXPECT(!invar::none_of(queue, x.begin(), x.end(), is_five) && !invar::equal(queue, x.begin(), x.end(), out.begin(), [](int a, int b) { return a == b; }));
    EXPECT(invar::is_sorted(queue, out.begin(), out.end(), [](int a, int b) { return a > b; }));
    invar::replace_if(queue, out.begin(), out.end(), is_five, 1);
    EXPECT(out == std::vector<int>{7, 1, 1});
}

int main() {
    test_begin();
    {
        const invar::queue queue = tested_queue();
        for (const int64_t n : {0, 1, 1000, test.emulated ? 2 : 70001}) {
            test_context("%d elements", int(n));
            const ints x = random_ints(n);
            with_functors(queue, x);
            with_lambdas(queue, x);
        }
        if (!test.emulated) {
            segments_and_errors(queue);
        }
    }
    maps_and_answers(tested_queue());
    return test_end();
}
