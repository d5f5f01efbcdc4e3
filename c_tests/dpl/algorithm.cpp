// <oneapi/dpl/algorithm>, against the standard library: on numbers, on strings, and under a policy with one thread.
#include "check.hpp"

#include <atomic>
#include <list>

template <class T, class Policy, class Order> void searches(Policy policy, long n, Order order) {
    const std::vector<T> x = random_vector<T>(n, n + 1), needle(x.begin() + n / 2, x.begin() + std::min(n, n / 2 + 3));
    std::vector<T> sorted = x, changed = x;
    std::sort(ALL(sorted), order);
    const T value = element_of<T>(random_below(n + 1)), low = element_of<T>(2);
    if (n > 0) {
        changed[random_below(n)] = value;
    }
    const auto is_low = [&](const T &element) { return element < low; };
    const auto is_high = [&](const T &element) { return !(element < low); };
    RETURNS_ALIKE(find, ALL(x), value);
    RETURNS_ALIKE(find_if, ALL(x), is_low);
    RETURNS_ALIKE(find_if_not, ALL(x), is_high);
    RETURNS_ALIKE(any_of, ALL(x), is_low);
    RETURNS_ALIKE(all_of, ALL(x), is_high);
    RETURNS_ALIKE(none_of, ALL(x), is_low);
    RETURNS_ALIKE(count, ALL(x), value);
    RETURNS_ALIKE(count_if, ALL(x), is_high);
    RETURNS_ALIKE(mismatch, ALL(x), changed.begin());
    RETURNS_ALIKE(mismatch, ALL(x), changed.begin(), changed.begin() + n / 2);
    RETURNS_ALIKE(equal, ALL(x), ALL(changed));
    RETURNS_ALIKE(equal, ALL(x), x.begin(), [](const T &a, const T &b) { return a == b; });
    RETURNS_ALIKE(adjacent_find, ALL(sorted));
    RETURNS_ALIKE(is_sorted, ALL(sorted), order);
    RETURNS_ALIKE(is_sorted_until, ALL(x), order);
    RETURNS_ALIKE(is_partitioned, ALL(sorted), is_low);
    RETURNS_ALIKE(min_element, ALL(x), order);
    RETURNS_ALIKE(max_element, ALL(x), order);
    RETURNS_ALIKE(minmax_element, ALL(x), order);
    RETURNS_ALIKE(search, ALL(x), ALL(needle));
    RETURNS_ALIKE(find_end, ALL(x), ALL(needle));
    RETURNS_ALIKE(find_first_of, ALL(x), ALL(needle));
    RETURNS_ALIKE(search_n, ALL(sorted), 2, value);
    RETURNS_ALIKE(includes, ALL(sorted), sorted.begin() + n / 2, sorted.end(), order);
    RETURNS_ALIKE(lexicographical_compare, ALL(x), ALL(changed));
    RETURNS_ALIKE(is_heap_until, ALL(x));

    // oneDPL's own searches for many keys need some to search among.
    if (n > 0) {
        const std::vector<T> wanted = random_vector<T>(n / 8 + 1, n + 1);
        std::vector<int> lower(wanted.size()), upper(wanted.size()), found(wanted.size());
        EXPECT(dpl::lower_bound(policy, ALL(sorted), ALL(wanted), lower.begin(), order) == lower.end());
        EXPECT(dpl::upper_bound(policy, ALL(sorted), ALL(wanted), upper.begin(), order) == upper.end());
        EXPECT(dpl::binary_search(policy, ALL(sorted), ALL(wanted), found.begin(), order) == found.end());
        for (std::size_t i = 0; i < wanted.size(); i++) {
            const auto [from, to] = std::equal_range(ALL(sorted), wanted[i], order);
            EXPECT(lower[i] == from - sorted.begin() && upper[i] == to - sorted.begin() && found[i] == (from != to));
        }
    }
}

template <class T, class Policy> void moves(Policy policy, long n) {
    const std::vector<T> x = random_vector<T>(n, 5), y = random_vector<T>(n, 9);
    const T value = element_of<T>(2), other = element_of<T>(7);
    const auto is_low = [&](const T &element) { return element < value; };
    WRITES_ALIKE(T, n, copy, ALL(x), out);
    WRITES_ALIKE(T, n, copy_n, x.begin(), n / 2, out);
    WRITES_ALIKE(T, n, move, ALL(x), out);
    WRITES_ALIKE(T, n, fill_n, out, n / 2, value);
    WRITES_ALIKE(T, n, generate_n, out, n, [&] { return value; });
    WRITES_ALIKE(T, n, transform, ALL(x), out, [](const T &element) { return element + element; });
    WRITES_ALIKE(T, n, transform, ALL(x), y.begin(), out, std::plus<T>());
    WRITES_ALIKE(T, n, copy_if, ALL(x), out, is_low);
    WRITES_ALIKE(T, n, remove_copy, ALL(x), out, value);
    WRITES_ALIKE(T, n, remove_copy_if, ALL(x), out, is_low);
    WRITES_ALIKE(T, n, unique_copy, ALL(x), out);
    WRITES_ALIKE(T, n, replace_copy, ALL(x), out, value, other);
    WRITES_ALIKE(T, n, replace_copy_if, ALL(x), out, is_low, other);
    WRITES_ALIKE(T, n, reverse_copy, ALL(x), out);
    WRITES_ALIKE(T, n, rotate_copy, x.begin(), x.begin() + n / 3, x.end(), out);
    CHANGES_ALIKE(x, false, remove, first, last, value);
    CHANGES_ALIKE(x, false, remove_if, first, last, is_low);
    CHANGES_ALIKE(x, false, unique, first, last);
    CHANGES_ALIKE(x, true, stable_partition, first, last, is_low);
    CHANGES_ALIKE(x, true, rotate, first, first + (last - first) / 3, last);
    CHANGES_ALIKE(x, true, swap_ranges, first, first + (last - first) / 2, first + (last - first) / 2);
    LEAVES_ALIKE(x, for_each, first, last, [&](T &element) { element += other; });
    LEAVES_ALIKE(x, replace, first, last, value, other);
    LEAVES_ALIKE(x, replace_if, first, last, is_low, other);
    LEAVES_ALIKE(x, reverse, first, last);

    std::vector<T> low(n), high(n), expected = x, parted = x;
    const auto middle = std::stable_partition(ALL(expected), is_low);
    const auto ends = dpl::partition_copy(policy, ALL(x), low.begin(), high.begin(), is_low);
    EXPECT(std::equal(low.begin(), ends.first, expected.begin(), middle) && std::equal(high.begin(), ends.second, middle, expected.end()));
    EXPECT(dpl::partition(policy, ALL(parted), is_low) - parted.begin() == middle - expected.begin() && std::is_partitioned(ALL(parted), is_low));
    std::sort(ALL(parted));
    std::sort(ALL(expected));
    EXPECT(parted == expected);
}

template <class T, class Policy, class Order> void sorts(Policy policy, long n, Order order) {
    std::vector<T> x = random_vector<T>(n, n / 2 + 1), a = x, b = random_vector<T>(n / 3, n / 2 + 1);
    std::sort(ALL(a), order);
    std::sort(ALL(b), order);
    LEAVES_ALIKE(x, sort, first, last, order);
    LEAVES_ALIKE(x, stable_sort, first, last, order);
    WRITES_ALIKE(T, 2 * n, merge, ALL(a), ALL(b), out, order);
    WRITES_ALIKE(T, 2 * n, set_union, ALL(a), ALL(b), out, order);
    WRITES_ALIKE(T, 2 * n, set_intersection, ALL(a), ALL(b), out, order);
    WRITES_ALIKE(T, 2 * n, set_difference, ALL(a), ALL(b), out, order);
    WRITES_ALIKE(T, 2 * n, set_symmetric_difference, ALL(a), ALL(b), out, order);
    WRITES_ALIKE(T, n, partial_sort_copy, ALL(x), out, out + n / 4, order);
    std::vector<T> both = a;
    both.insert(both.end(), ALL(b));
    LEAVES_ALIKE(both, inplace_merge, first, first + n, last, order);

    const long rank = random_below(n + 1);
    std::vector<T> partly = x, ranked = x, keys = x;
    dpl::partial_sort(policy, partly.begin(), partly.begin() + rank, partly.end(), order);
    std::sort(partly.begin() + rank, partly.end(), order);
    dpl::nth_element(policy, ranked.begin(), ranked.begin() + rank, ranked.end(), order);
    std::sort(ranked.begin(), ranked.begin() + rank, order);
    std::sort(ranked.begin() + std::min(n, rank + 1), ranked.end(), order);
    EXPECT(partly == a && ranked == a);

    std::vector<int> places(n), expected(n);
    std::iota(ALL(places), 0);
    std::iota(ALL(expected), 0);
    std::stable_sort(ALL(expected), [&](int i, int j) { return order(x[i], x[j]); });
    dpl::stable_sort_by_key(policy, ALL(keys), places.begin(), order);
    EXPECT(keys == a && places == expected);
}

// The standard's own names take the policies, ranges need not allow random access, and `seq` keeps to one thread.
void manners(long n) {
    const auto policy = dpl::execution::par;
    const std::vector<int> x = random_vector<int>(n, 50);
    std::vector<int> sorted = x, visited;
    std::sort(oneapi::dpl::execution::par_unseq, ALL(sorted));
    EXPECT(std::is_sorted(policy, ALL(sorted)));
    dpl::for_each(dpl::execution::seq, ALL(x), [&](int element) { visited.push_back(element); });
    EXPECT(visited == x);
    std::atomic<long> calls = 0;
    EXPECT(dpl::for_each_n(policy, x.begin(), n, [&](int) { calls++; }) == x.end() && calls == n);

    const std::list<int> list(ALL(x));
    RETURNS_ALIKE(find, ALL(list), 7);
    RETURNS_ALIKE(count, ALL(list), 7);
    WRITES_ALIKE(long, n, copy_if, ALL(list), out, [](int element) { return element % 3 == 0; });

    std::vector<int> odd_negated = x, shifted = x;
    dpl::transform_if(policy, ALL(x), odd_negated.begin(), std::negate<int>(), [](int element) { return element % 2 == 1; });
    EXPECT(std::equal(ALL(x), odd_negated.begin(), [](int given, int made) { return made == (given % 2 ? -given : given); }));
    if (n > 2) {
        EXPECT(dpl::shift_left(policy, ALL(shifted), 2) == shifted.end() - 2 && std::equal(x.begin() + 2, x.end(), shifted.begin()));
        EXPECT(dpl::shift_right(policy, ALL(shifted), 2) == shifted.begin() + 2 && std::equal(x.begin() + 2, x.end(), shifted.begin() + 2));
    }
}

template <class T> void sorts_and_reverses(std::vector<T> x) {
    std::vector<T> expected = x;
    std::sort(ALL(expected), std::greater<T>());
    dpl::sort(dpl::execution::par, ALL(x));
    dpl::reverse(dpl::execution::par, ALL(x));
    EXPECT(x == expected);
}

static void unusual_elements() {
    enum class colour : char { red, green, blue };
    int numbers[3];
    sorts_and_reverses<colour>({colour::green, colour::blue, colour::red});
    sorts_and_reverses<int *>({numbers + 1, numbers, numbers + 2});
}

int main() {
    unusual_elements();
    using namespace dpl::execution;
    const auto descending = [](int a, int b) { return a > b; };
    for_lengths(70001, [&](long n) {
        searches<int>(par_unseq, n, std::less<int>());
        moves<int>(par_unseq, n);
        sorts<int>(par_unseq, n, std::less<int>());
        sorts<int>(par, n, descending);
        manners(n);
    });
    for_lengths(9001, [&](long n) {
        searches<std::string>(par, n, std::greater<>());
        moves<std::string>(par, n);
        sorts<std::string>(par, n, std::less<>());
        searches<int>(seq, n, descending);
    });
}
