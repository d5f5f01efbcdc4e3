// Scans, reductions and transforms whose elements, initial values and outputs differ in type, against the standard library's.

#include "check.hpp"

#include <algorithm>
#include <numeric>

using std::int64_t;
template <class T> using list = std::vector<T>;

// Both calls write a list of Out from `x`, which Invar is given in the device's memory.
template <class Out, class In, class Ours, class Standard> static bool agree(const invar::queue &queue, const list<In> &x, Ours ours, Standard standard) {
    const invar::array<In> in(queue, x);
    const invar::array<Out> out(queue, in.size());
    list<Out> expected(x.size());
    standard(x.begin(), x.end(), expected.begin());
    return ours(in.begin(), in.end(), out.begin()) == out.end() && out.to_vector() == expected;
}

#define AS_STANDARD(Out, x, algorithm, ...)                                                                                        \
    EXPECT(agree<Out>(                                                                                                             \
        queue, x, [&](auto first, auto last, auto out) { return invar::algorithm(queue, first, last, out, __VA_ARGS__); },         \
        [&](auto first, auto last, auto out) { return std::algorithm(first, last, out, __VA_ARGS__); }))

static const list<double> halves{.5, .5, .5, .5};

static void scans(const invar::queue &queue) {
    const auto halve = [](int a) { return a / 2.0; };
    AS_STANDARD(int, halves, inclusive_scan, std::plus<>());
    AS_STANDARD(int, list<double>(), inclusive_scan, std::plus<>());
    AS_STANDARD(int, halves, inclusive_scan, std::plus<>(), 0.75);
    AS_STANDARD(int, halves, exclusive_scan, 0.75);
    AS_STANDARD(int, halves, exclusive_scan, 0);
    AS_STANDARD(int, (list<int>{1, 1, 1, 1}), transform_inclusive_scan, std::plus<>(), halve);
    AS_STANDARD(int, (list<int>{1, 1, 1, 1}), transform_exclusive_scan, 0.5, std::plus<>(), halve);
    AS_STANDARD(float, (list<double>{1 << 24, 1, 1, -(1 << 24)}), inclusive_scan, std::plus<>());
    AS_STANDARD(float, (list<int>{1 << 24, 1, 1, -(1 << 24)}), inclusive_scan, std::plus<>());
    AS_STANDARD(short, (list<int>{1, 1 << 16, 2}), inclusive_scan, invar::maximum<>());
    AS_STANDARD(std::size_t, (list<int>{1, -1, 2}), inclusive_scan, invar::minimum<>());
    AS_STANDARD(int, halves, inclusive_scan, std::logical_and<>(), 1);
}

static void wider_outputs(const invar::queue &queue) {
    const list<unsigned char> bytes{200, 200};
    list<int> sums(2);
    invar::inclusive_scan(queue, bytes.begin(), bytes.end(), sums.begin());
    EXPECT(sums == list<int>{200, 400});
    const list<int> counts{2000000000, 2000000000, 2000000000};
    list<std::size_t> offsets(3);
    invar::exclusive_scan(queue, counts.begin(), counts.end(), offsets.begin(), 0, [](auto a, auto b) { return a + b; });
    EXPECT(offsets[2] == 4000000000);
    list<float> reals(4);
    invar::exclusive_scan(queue, halves.begin(), halves.end(), reals.begin(), 0);
    EXPECT(reals == list<float>{0, .5, 1, 1.5});
}

static void segments(const invar::queue &queue) {
    const list<int> keys{1, 1, 1, 2};
    list<int> keys_out(4), out(4, 9);
    const auto [keys_end, end] = invar::reduce_by_segment(queue, keys.begin(), keys.end(), halves.begin(), keys_out.begin(), out.begin());
    EXPECT(keys_end == keys_out.begin() + 2 && end == out.begin() + 2 && out == list<int>{1, 0, 9, 9});
    invar::inclusive_scan_by_segment(queue, keys.begin(), keys.end(), halves.begin(), out.begin());
    EXPECT(out == list<int>{0, 1, 1, 0});
    invar::exclusive_scan_by_segment(queue, keys.begin(), keys.end(), halves.begin(), out.begin());
    EXPECT(out == list<int>{0, 0, 1, 0});
}

static void reductions_and_transforms(const invar::queue &queue) {
    const list<double> fours{4, 4, .25, 0};
    EXPECT(invar::transform_reduce(queue, halves.begin(), halves.begin() + 2, fours.begin(), 0) == 4);
    const list<double> huge{1e60}, tiny{2e-60};
    EXPECT(invar::transform_reduce(queue, huge.begin(), huge.end(), tiny.begin(), 0.f) == 2);
    EXPECT(invar::reduce(queue, halves.begin(), halves.end(), 1, std::logical_and<>()) == 1);
    list<double> less(4);
    invar::transform(queue, halves.begin(), halves.end(), fours.begin(), less.begin(), std::less<>());
    EXPECT(less == list<double>{1, 1, 0, 0});
    const bool flags[] = {true, false, true};
    EXPECT(invar::count_if(queue, flags, flags + 3, invar::identity()) == 2);
}

int main() {
    test_begin();
    {
        const invar::queue queue = tested_queue();
        if (test.emulated) {
            AS_STANDARD(int, halves, inclusive_scan, std::plus<>());
        } else {
            scans(queue);
            wider_outputs(queue);
            segments(queue);
            reductions_and_transforms(queue);
        }
    }
    return test_end();
}
