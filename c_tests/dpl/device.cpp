// oneDPL's algorithms on device memory, which only Invar's headers take: in place where the library has the function, and
// through copies where it has not.
//
//   dpl_device [copies]    with `copies`, it makes just one call of each kind, for a test of INVAR_VERBOSE
#include "../cpp/check.hpp"

#include <oneapi/dpl/algorithm>
#include <oneapi/dpl/execution>
#include <oneapi/dpl/iterator>
#include <oneapi/dpl/numeric>

#include <cstring>
#include <optional>

#define ALL(range) (range).begin(), (range).end()

INVAR_OPERATOR(is_odd, NULL, bool, int, invar_none, invar_none, return a % 2 != 0;);

static std::vector<int> random_integers(long n) {
    std::vector<int> made(n);
    std::generate(ALL(made), [] { return static_cast<int>(random_between(0, 99)); });
    return made;
}

template <class Policy> static void in_the_library(const Policy &policy, const invar::queue &queue) {
    std::vector<int> x = random_integers(3000), expected(2 * x.size());
    const invar::array<int> on_device(queue, x), out(queue, 6000);
    const auto holds = [&](int *end, std::vector<int>::iterator expected_end) {
        return end - out.begin() == expected_end - expected.begin() && std::equal(expected.begin(), expected_end, out.to_vector().begin());
    };
    EXPECT(dpl::reduce(policy, ALL(on_device)) == std::accumulate(ALL(x), 0));
    EXPECT(dpl::find(policy, ALL(on_device), 7) - on_device.begin() == std::find(ALL(x), 7) - x.begin());
    EXPECT(holds(dpl::copy_if(policy, ALL(on_device), out.begin(), invar::op(is_odd)), std::copy_if(ALL(x), expected.begin(), [](int a) { return a % 2; })));
    EXPECT(holds(dpl::fill_n(policy, out.begin(), 9, 4), std::fill_n(expected.begin(), 9, 4)));
    EXPECT(holds(dpl::copy(policy, ALL(x), out.begin()), std::copy(ALL(x), expected.begin())));
    dpl::sort(policy, ALL(on_device));
    std::sort(ALL(x));
    EXPECT(holds(dpl::set_union(policy, ALL(on_device), x.begin() + 9, x.end(), out.begin()), std::set_union(ALL(x), x.begin() + 9, x.end(), expected.begin())));
}

template <class Policy> static void through_copies(const Policy &policy, const invar::queue &queue) {
    std::vector<int> x = random_integers(3000), map = random_integers(500), expected(x.size());
    const invar::array<int> on_device(queue, x), device_map(queue, map), out(queue, 3000);
    dpl::for_each(policy, ALL(on_device), [](int &element) { element += 3; });
    std::for_each(ALL(x), [](int &element) { element += 3; });
    EXPECT(on_device.to_vector() == x);

    const auto is_small = [](int element) { return element < 20; };
    const auto count = dpl::copy_if(policy, ALL(on_device), out.begin(), is_small) - out.begin();
    EXPECT(count == std::copy_if(ALL(x), expected.begin(), is_small) - expected.begin() && std::equal(expected.begin(), expected.begin() + count, out.to_vector().begin()));

    // A permutation's source is copied only as far as its map reaches, even from before its base.
    const auto less_fifty = dpl::make_transform_iterator(device_map.begin(), [](int index) { return index - 50; });
    const auto gathered = dpl::make_permutation_iterator(on_device.begin() + 2950, less_fifty);
    EXPECT(dpl::reduce(policy, gathered, gathered + 500) == std::accumulate(ALL(map), 0, [&](int sum, int index) { return sum + x[2900 + index]; }));

    // Ranges that overlap share one copy, so no write is lost.
    const auto neighbours = dpl::make_zip_iterator(on_device.begin(), on_device.begin() + 1);
    dpl::for_each(dpl::execution::seq, neighbours, neighbours + 2999, [](auto pair) { std::get<1>(pair) += std::get<0>(pair); });
    std::partial_sum(ALL(x), x.begin());
    EXPECT(on_device.to_vector() == x);

    dpl::copy(policy, std::make_reverse_iterator(on_device.end()), std::make_reverse_iterator(on_device.begin()), out.begin());
    EXPECT(out.to_vector() == std::vector<int>(x.rbegin(), x.rend()));
}

// A sum has one set of bits, whether the library or a loop in the headers takes it.
static void same_bits(const invar::queue &queue) {
    std::vector<float> x(20011);
    std::generate(ALL(x), [] { return static_cast<float>(random_real()); });
    const invar::array<float> on_device(queue, x);
    const auto same = dpl::make_transform_iterator(x.begin(), [](float value) { return value; });
    const float sums[] = {dpl::reduce(dpl::execution::par, ALL(on_device), 0.5f), dpl::reduce(dpl::execution::par, ALL(x), 0.5f),
                          dpl::reduce(dpl::execution::par, same, same + 20011, 0.5f),
                          dpl::reduce(dpl::execution::seq, ALL(x), 0.5f, [](float a, float b) { return a + b; })};
    EXPECT(std::memcmp(sums, sums + 1, sizeof sums - sizeof *sums) == 0);
}

// These sums have the standard's types, where oneDPL has narrower ones.
void standard_types() {
    const auto policy = dpl::execution::par;
    const std::vector<unsigned char> bytes(1000, 200);
    EXPECT(dpl::transform_reduce(policy, ALL(bytes), bytes.begin(), 0L) == 40000000);
    const std::vector<double> halves(70001, 0.5);
    std::vector<int> sums(halves.size());
    dpl::exclusive_scan(policy, ALL(halves), sums.begin(), 0.0);
    for (int i = 0; i < 70001; i++) {
        EXPECT(sums[i] == i / 2);
    }
}

// The standard library's own sort takes these too.
static void lenient_functions_and_aligned_elements() {
    struct alignas(64) wide {
        int key;
    };
    std::vector<wide> elements(70001);
    std::vector<int> keys(elements.size());
    for (std::size_t i = 0; i < keys.size(); i++) {
        elements[i].key = keys[i] = static_cast<int>(i * 7919 % 101);
    }
    dpl::sort(dpl::execution::par, elements.begin(), elements.end(), [](const wide &a, const wide &b) {
        EXPECT((reinterpret_cast<std::uintptr_t>(&a) | reinterpret_cast<std::uintptr_t>(&b)) % alignof(wide) == 0);
        return a.key < b.key;
    });
    dpl::sort(dpl::execution::par, keys.begin(), keys.end(), [](int &a, int &b) { return a < b; });
    EXPECT(std::equal(keys.begin(), keys.end(), elements.begin(), [](int key, const wide &element) { return key == element.key; }));
    const auto if_positive = [](int key) { return key > 0 ? std::optional<int>(key) : std::nullopt; };
    EXPECT(*dpl::find_if(dpl::execution::par, keys.begin(), keys.end(), if_positive) == 1);
}

int main(int argc, char **) {
    test_begin();
    const invar::queue queue = tested_queue();
    if (argc > 1) {
        const invar::array<int> on_device(queue, 1000);
        dpl::fill(dpl::execution::par, ALL(on_device), 1);
        EXPECT(dpl::reduce(dpl::execution::par, ALL(on_device)) == 1000);
        EXPECT(dpl::count_if(dpl::execution::par, ALL(on_device), [](int element) { return element == 1; }) == 1000);
        dpl::for_each(dpl::execution::par, ALL(on_device), [](int &element) { element++; });
        return test_end();
    }
    lenient_functions_and_aligned_elements();
    in_the_library(dpl::execution::par_unseq, queue);
    in_the_library(dpl::execution::queue_policy(queue), queue);
    through_copies(dpl::execution::queue_policy(queue), queue);
    through_copies(dpl::execution::seq, queue);
    same_bits(queue);
    standard_types();
    return test_end();
}
