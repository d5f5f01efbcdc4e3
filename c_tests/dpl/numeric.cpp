// <oneapi/dpl/numeric> and <oneapi/dpl/iterator>, against the standard library and plain loops. Every sum is exact.
#include "check.hpp"

#include <cstdint>
#include <tuple>

template <class T, class Policy, class Op> void sums(Policy policy, long n, Op op) {
    const std::vector<T> x = random_vector<T>(n, 9), y = random_vector<T>(n, 9);
    const T init = element_of<T>(5);
    const auto twice = [](const T &element) -> T { return element + element; };
    EXPECT(dpl::reduce(policy, ALL(x), init, op) == std::accumulate(ALL(x), init, op));
    EXPECT(dpl::transform_reduce(policy, ALL(x), init, op, twice) == std::accumulate(ALL(x), init, [&](T sum, T next) { return op(sum, twice(next)); }));
    EXPECT(dpl::transform_reduce(policy, ALL(x), y.begin(), init, op, op) == std::inner_product(ALL(x), y.begin(), init, op, op));
    WRITES_ALIKE(T, n, inclusive_scan, ALL(x), out, op);
    WRITES_ALIKE(T, n, inclusive_scan, ALL(x), out, op, init);
    WRITES_ALIKE(T, n, exclusive_scan, ALL(x), out, init, op);
    WRITES_ALIKE(T, n, transform_inclusive_scan, ALL(x), out, op, twice);
    WRITES_ALIKE(T, n, transform_exclusive_scan, ALL(x), out, init, op, twice);
    WRITES_ALIKE(T, n, adjacent_difference, ALL(x), out, op);
}

template <class Policy, class Equal, class Op> void segments(Policy policy, long n, Equal equal, Op op) {
    const std::vector<int> keys = random_vector<int>(n, 2), x = random_vector<int>(n, 9);
    std::vector<int> firsts, totals, inclusive, exclusive;
    for (long i = 0; i < n; i++) {
        if (i == 0 || keys[i] != keys[i - 1]) {
            firsts.push_back(keys[i]);
            totals.push_back(0);
        }
        exclusive.push_back(3 + totals.back());
        inclusive.push_back(totals.back() += x[i]);
    }
    std::vector<int> keys_out(n), out(n);
    const auto ends = dpl::reduce_by_segment(policy, ALL(keys), x.begin(), keys_out.begin(), out.begin(), equal, op);
    EXPECT(std::equal(keys_out.begin(), ends.first, ALL(firsts)) && std::equal(out.begin(), ends.second, ALL(totals)));
    EXPECT(dpl::inclusive_scan_by_segment(policy, ALL(keys), x.begin(), out.begin(), equal, op) == out.end() && out == inclusive);
    EXPECT(dpl::exclusive_scan_by_segment(policy, ALL(keys), x.begin(), out.begin(), 3, equal, op) == out.end() && out == exclusive);
}

// A sum has the type of its initial value, or else that of the elements, whatever the output's is.
void accumulators(long n) {
    const auto policy = dpl::execution::par;
    const std::vector<std::uint8_t> bytes = random_vector<std::uint8_t>(n, 256);
    static_assert(std::is_same_v<decltype(dpl::reduce(policy, ALL(bytes))), std::uint8_t>);
    EXPECT(dpl::reduce(policy, ALL(bytes)) == std::accumulate(ALL(bytes), std::uint8_t{0}));
    EXPECT(std::reduce(policy, ALL(bytes), 0L) == std::accumulate(ALL(bytes), 0L));
    const std::vector<int> weights = random_vector<int>(n, 100);
    EXPECT(dpl::transform_reduce(policy, ALL(weights), bytes.begin(), 0L) == std::inner_product(ALL(weights), bytes.begin(), 0L));
    WRITES_ALIKE(long, n, inclusive_scan, ALL(bytes), out);
    WRITES_ALIKE(long, n, exclusive_scan, ALL(bytes), out, 0L);
    EXPECT(dpl::reduce(policy, ALL(bytes), 0, dpl::maximum<int>()) == (n ? *std::max_element(ALL(bytes)) : 0));
}

void iterators(long n) {
    const auto policy = dpl::execution::par;
    const std::vector<int> x = random_vector<int>(n, 50);
    const dpl::counting_iterator<int> zero(0);
    std::vector<int> order(n), keys = x, out(n), expected(n);
    EXPECT(dpl::copy(policy, zero, zero + n, order.begin()) == order.end());
    std::iota(ALL(expected), 0);
    EXPECT(order == expected);

    // Sorting a zip moves both of its arrays.
    const auto pairs = dpl::make_zip_iterator(keys.begin(), order.begin());
    dpl::stable_sort(policy, pairs, pairs + n, [](const auto &a, const auto &b) { return std::get<0>(a) < std::get<0>(b); });
    std::stable_sort(ALL(expected), [&](int i, int j) { return x[i] < x[j]; });
    EXPECT(order == expected && std::is_sorted(ALL(keys)));

    // A permutation gathers, and scatters.
    const auto gathered = dpl::make_permutation_iterator(x.begin(), order.begin());
    EXPECT(dpl::equal(policy, gathered, gathered + n, keys.begin()));
    dpl::copy(policy, ALL(keys), dpl::make_permutation_iterator(out.begin(), order.begin()));
    EXPECT(out == x);
    const auto every_other = dpl::make_permutation_iterator(x.begin(), [](std::ptrdiff_t i) { return 2 * i; });
    WRITES_ALIKE(int, n, inclusive_scan, every_other, every_other + n / 2, out);

    const auto squares = dpl::make_transform_iterator(zero, [](int i) { return long{i} * i; });
    EXPECT(dpl::reduce(policy, squares, squares + n) == (n - 1) * n * (2 * n - 1) / 6);
    RETURNS_ALIKE(find_if, squares, squares + n, [&](long square) { return square > n; });
    RETURNS_ALIKE(min_element, gathered, gathered + n);

    const auto is_even = [](const auto &pair) { return std::get<0>(pair) % 2 == 0; };
    const auto indexed = dpl::make_zip_iterator(x.begin(), zero);
    const auto only_indices = dpl::make_zip_iterator(dpl::discard_iterator(), out.begin());
    const auto count = dpl::copy_if(policy, indexed, indexed + n, only_indices, is_even) - only_indices;
    expected.clear();
    std::copy_if(zero, zero + n, std::back_inserter(expected), [&](int i) { return x[i] % 2 == 0; });
    EXPECT(std::equal(out.begin(), out.begin() + count, ALL(expected)));
    EXPECT(dpl::count_if(policy, indexed, indexed + n, is_even) == count);

    dpl::for_each(policy, pairs, pairs + n, [](auto pair) {
        auto [key, place] = pair;
        key = place;
    });
    EXPECT(keys == order);

    // The same with elements that are not plain data.
    std::vector<std::string> names = random_vector<std::string>(n % 3000, 50), sorted = names;
    const auto named = dpl::make_zip_iterator(names.begin(), order.begin());
    dpl::sort(policy, named, named + n % 3000, [](const auto &a, const auto &b) { return std::get<0>(a) < std::get<0>(b); });
    std::sort(ALL(sorted));
    EXPECT(names == sorted);
}

void histograms(long n) {
    const auto policy = dpl::execution::par;
    const std::vector<int> x = random_vector<int>(n, 120), boundaries = {3, 10, 11, 64, 100};
    std::vector<unsigned> even(7), between(4), expected_even(7), expected_between(4);
    for (const int key : x) {
        if (key >= 3 && key < 100) {
            expected_even[(key - 3) * 7 / 97]++;
            expected_between[std::upper_bound(ALL(boundaries), key) - boundaries.begin() - 1]++;
        }
    }
    EXPECT(dpl::histogram(policy, ALL(x), 7, 3, 100, even.begin()) == even.end() && even == expected_even);
    EXPECT(dpl::histogram(policy, ALL(x), ALL(boundaries), between.begin()) == between.end() && between == expected_between);
}

int main() {
    using namespace dpl::execution;
    const auto add = [](auto a, auto b) { return a + b; };
    for_lengths(70001, [&](long n) {
        sums<double>(par_unseq, n, std::plus<double>());
        sums<float>(par, n, add);
        sums<int>(seq, n, add);
        segments(par, n, std::equal_to<int>(), std::plus<int>());
        segments(par, n, [](int a, int b) { return a == b; }, add);
        segments(seq, n, std::equal_to<int>(), add);
        accumulators(n);
        iterators(n);
        histograms(n);
    });
    // Joining strings does not commute.
    for_lengths(1200, [&](long n) { sums<std::string>(par, n, std::plus<>()); });
}
