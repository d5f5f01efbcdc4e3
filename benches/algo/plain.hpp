/* Each job as a program with no library would do it: by a loop, or by the standard library on one thread. */
#ifndef ALGO_PLAIN_HPP
#define ALGO_PLAIN_HPP

#include "job.h"

#include <algorithm>
#include <cstring>
#include <functional>
#include <numeric>
#include <vector>

inline bool operator<(const record &a, const record &b) { return a.key < b.key; }
inline bool operator==(const record &a, const record &b) { return a.key == b.key; }
inline record operator+(const record &a, const record &b) { return {a.key + b.key, std::max(a.payload, b.payload)}; }

/* Calls `body` with a value of the element's type. */
template <class Body> void with_element(algo_element element, Body body) {
    switch (element) {
    case U32: return body(uint32_t{});
    case U64: return body(uint64_t{});
    case F32: return body(float{});
    case F64: return body(double{});
    case RECORD: return body(record{});
    }
}

/* Calls `body` with the job's way to combine two values. */
template <class T, class Body> void with_operator(const algo_job &job, Body body) {
    job.takes_least ? body([](T a, T b) { return b < a ? b : a; }) : body(std::plus<T>());
}

template <class T> auto predicate_of(const algo_job &job) {
    T threshold;
    std::memcpy(&threshold, job.threshold, sizeof threshold);
    return [threshold](T value) { return value < threshold; };
}

/* Does the segments from `first` up to `end` of a job that has offsets. */
template <class T> void plain_segments(const algo_job &job, int64_t first, int64_t end) {
    const T *x = (const T *)job.x;
    T *out = (T *)job.out;
    const int32_t *offsets = job.offsets;
    if (job.routine == SEGMENTED_SORT) {
        for (int64_t s = first; s < end; s++) std::sort(out + offsets[s], out + offsets[s + 1]);
    } else if (job.routine == SEGMENTED_SCAN) {
        for (int64_t s = first; s < end; s++) std::partial_sum(x + offsets[s], x + offsets[s + 1], out + offsets[s]);
    } else {
        with_operator<T>(job, [=](auto op) {
            for (int64_t s = first; s < end; s++) {
                out[s] = offsets[s] == offsets[s + 1] ? T{} : std::accumulate(x + offsets[s] + 1, x + offsets[s + 1], x[offsets[s]], op);
            }
        });
    }
}

template <class T> int64_t plain_reduce_by_segment(int64_t n, const uint32_t *labels, const T *x, uint32_t *labels_out, T *out) {
    int64_t count = 0;
    for (int64_t i = 0; i < n; count++) {
        const uint32_t label = labels[i];
        T sum = x[i];
        for (i++; i < n && labels[i] == label; i++) sum = sum + x[i];
        labels_out[count] = label;
        out[count] = sum;
    }
    return count;
}

template <class T> void plain_scan_by_segment(int64_t n, const uint32_t *labels, const T *x, T *out) {
    T sum = out[0] = x[0];
    for (int64_t i = 1; i < n; i++) out[i] = sum = labels[i] == labels[i - 1] ? sum + x[i] : x[i];
}

template <class T> void plain_sort_by_key(int64_t n, T *keys, uint32_t *values) {
    using Pair = std::pair<T, uint32_t>;
    std::vector<Pair> pairs(n);
    for (int64_t i = 0; i < n; i++) pairs[i] = {keys[i], values[i]};
    std::stable_sort(pairs.begin(), pairs.end(), [](const Pair &a, const Pair &b) { return a.first < b.first; });
    for (int64_t i = 0; i < n; i++) std::tie(keys[i], values[i]) = pairs[i];
}

template <class T> void plain(const algo_job &job) {
    const T *x = (const T *)job.x, *end = x + job.n, *wanted = (const T *)job.wanted;
    T *out = (T *)job.out;
    switch (job.routine) {
    case REDUCE: with_operator<T>(job, [=](auto op) { *out = std::accumulate(x + 1, end, *x, op); }); break;
    case INCLUSIVE_SCAN: with_operator<T>(job, [=](auto op) { std::partial_sum(x, end, out, op); }); break;
    case EXCLUSIVE_SCAN: std::exclusive_scan(x, end, out, T{}); break;
    case MIN_ELEMENT: *job.count = std::min_element(x, end) - x; break;
    case COUNT_IF: *job.count = std::count_if(x, end, predicate_of<T>(job)); break;
    case COPY_IF: *job.count = std::copy_if(x, end, out, predicate_of<T>(job)) - out; break;
    case UNIQUE: *job.count = std::unique_copy(x, end, out) - out; break;
    case LOWER_BOUND: std::transform(wanted, wanted + job.searches, (int64_t *)job.out, [=](T key) { return std::lower_bound(x, end, key) - x; }); break;
    case REDUCE_BY_SEGMENT: *job.count = plain_reduce_by_segment(job.n, job.labels, x, job.labels_out, out); break;
    case SCAN_BY_SEGMENT: plain_scan_by_segment(job.n, job.labels, x, out); break;
    case SORT: std::sort(out, out + job.n); break;
    case STABLE_SORT: std::stable_sort(out, out + job.n); break;
    case SORT_BY_KEY: plain_sort_by_key(job.n, out, job.values); break;
    default: plain_segments<T>(job, 0, job.segments);
    }
}

#endif
