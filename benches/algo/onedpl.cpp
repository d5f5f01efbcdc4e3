#include "onedpl.h"

#include <oneapi/dpl/algorithm>
#include <oneapi/dpl/execution>
#include <oneapi/dpl/numeric>
#include <oneapi/tbb/global_control.h>
#include <oneapi/tbb/parallel_for.h>

/* oneDPL must come before the standard headers. */
#include "plain.hpp"

namespace {

namespace dpl = oneapi::dpl;

/* Calls `body` with a value of the type. */
template <class Body> void with_type(invar_data_type type, Body body) {
    type == INVAR_U32 ? body(uint32_t{}) : type == INVAR_U64 ? body(uint64_t{}) : type == INVAR_F32 ? body(float{}) : body(double{});
}

template <class T, class Policy> void fold(const algo_job &job, Policy policy) {
    const T *x = (const T *)job.x, *end = x + job.n;
    T *out = (T *)job.out;
    switch (job.routine) {
    case REDUCE: with_operator<T>(job, [=](auto op) { *out = dpl::reduce(policy, x + 1, end, *x, op); }); break;
    case INCLUSIVE_SCAN: with_operator<T>(job, [=](auto op) { dpl::inclusive_scan(policy, x, end, out, op); }); break;
    default: dpl::exclusive_scan(policy, x, end, out, T{});
    }
}

template <class T> void run(const algo_job &job, bool vectors) {
    const auto policy = dpl::execution::par_unseq;
    const T *x = (const T *)job.x, *end = x + job.n, *wanted = (const T *)job.wanted;
    const uint32_t *labels = job.labels;
    T *out = (T *)job.out;
    switch (job.routine) {
    case REDUCE:
    case INCLUSIVE_SCAN:
    case EXCLUSIVE_SCAN: vectors ? fold<T>(job, policy) : fold<T>(job, dpl::execution::par); break;
    case MIN_ELEMENT: *job.count = dpl::min_element(policy, x, end) - x; break;
    case COUNT_IF: *job.count = dpl::count_if(policy, x, end, predicate_of<T>(job)); break;
    case COPY_IF: *job.count = dpl::copy_if(policy, x, end, out, predicate_of<T>(job)) - out; break;
    case UNIQUE: *job.count = dpl::unique_copy(policy, x, end, out) - out; break;
    case LOWER_BOUND: dpl::lower_bound(policy, x, end, wanted, wanted + job.searches, (int64_t *)job.out); break;
    case REDUCE_BY_SEGMENT: *job.count = dpl::reduce_by_segment(policy, labels, labels + job.n, x, job.labels_out, out).second - out; break;
    case SCAN_BY_SEGMENT: dpl::inclusive_scan_by_segment(policy, labels, labels + job.n, x, out); break;
    case SORT: dpl::sort(policy, out, out + job.n); break;
    case STABLE_SORT: dpl::stable_sort(policy, out, out + job.n); break;
    case SORT_BY_KEY: dpl::stable_sort_by_key(policy, out, out + job.n, job.values); break;
    default:
        tbb::parallel_for(tbb::blocked_range<int64_t>(0, job.segments), [&](auto range) { plain_segments<T>(job, range.begin(), range.end()); });
    }
}

} // namespace

void onedpl_set_threads(int threads) { static tbb::global_control limit(tbb::global_control::max_allowed_parallelism, threads); }

void onedpl_sum(invar_data_type type, bool vectors, int64_t n, const void *x, void *sum) {
    with_type(type, [=](auto zero) {
        const auto *first = (const decltype(zero) *)x;
        *(decltype(zero) *)sum = vectors ? dpl::reduce(dpl::execution::par_unseq, first, first + n) : dpl::reduce(dpl::execution::par, first, first + n);
    });
}

void onedpl_scan(invar_data_type type, bool vectors, int64_t n, const void *x, void *out) {
    with_type(type, [=](auto zero) {
        const auto *first = (const decltype(zero) *)x;
        auto *to = (decltype(zero) *)out;
        vectors ? dpl::inclusive_scan(dpl::execution::par_unseq, first, first + n, to) : dpl::inclusive_scan(dpl::execution::par, first, first + n, to);
    });
}

void onedpl_sort(invar_data_type type, int64_t n, void *keys) {
    with_type(type, [=](auto zero) { dpl::sort(dpl::execution::par_unseq, (decltype(zero) *)keys, (decltype(zero) *)keys + n); });
}

void onedpl_run(const algo_job *job, bool vectors) {
    with_element(job->element, [=](auto zero) { run<decltype(zero)>(*job, vectors); });
}

void plain_run(const algo_job *job) {
    with_element(job->element, [=](auto zero) { plain<decltype(zero)>(*job); });
}
