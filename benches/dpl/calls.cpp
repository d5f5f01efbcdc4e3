/* A oneDPL program. It is built once for each side, against oneDPL's headers or Invar's, with SIDE as its function's name
 * and POLICY as its policy. */
#include <oneapi/dpl/algorithm>
#include <oneapi/dpl/execution>
#include <oneapi/dpl/iterator>
#include <oneapi/dpl/numeric>

#include "job.h"

#if LIMITS_THREADS
#include <oneapi/tbb/global_control.h>
void limit_onedpl_threads(int threads) { static tbb::global_control limit(tbb::global_control::max_allowed_parallelism, threads); }
#endif

namespace {

constexpr auto policy = dpl::execution::POLICY;

template <class T, class Less, class Equal> int64_t compare(const dpl_job &job, Less less, Equal equal) {
    const T *x = (const T *)job.x, *end = x + job.n, *y = (const T *)job.y, *y_end = y + job.m;
    T *out = (T *)job.out;
    switch (job.routine) {
    case EQUAL: return dpl::equal(policy, x, end, y, equal);
    case MISMATCH: return dpl::mismatch(policy, x, end, y, equal).first - x;
    case IS_SORTED: return dpl::is_sorted(policy, x, end, less);
    case ADJACENT_FIND: return dpl::adjacent_find(policy, x, end, equal) - x;
    case UPPER_BOUND: return dpl::upper_bound(policy, x, end, y, y_end, (int64_t *)job.out, less), 0;
    case BINARY_SEARCH: return dpl::binary_search(policy, x, end, y, y_end, (bool *)job.out, less), 0;
    case MERGE: return dpl::merge(policy, x, end, y, y_end, out, less), 0;
    case SET_UNION: return dpl::set_union(policy, x, end, y, y_end, out, less) - out;
    case SET_INTERSECTION: return dpl::set_intersection(policy, x, end, y, y_end, out, less) - out;
    case SET_DIFFERENCE: return dpl::set_difference(policy, x, end, y, y_end, out, less) - out;
    case SET_SYMMETRIC_DIFFERENCE: return dpl::set_symmetric_difference(policy, x, end, y, y_end, out, less) - out;
    case NTH_ELEMENT: return dpl::nth_element(policy, out, out + job.rank, out + job.n, less), 0;
    default: return dpl::partial_sort(policy, out, out + job.rank, out + job.n, less), 0;
    }
}

template <class T> int64_t call(const dpl_job &job) {
    const T *x = (const T *)job.x, *end = x + job.n, *y = (const T *)job.y;
    T *out = (T *)job.out, *out_end = out + job.n;
    const auto is_below = [threshold = T(job.threshold)](T value) { return value < threshold; };
    const auto less = [](T a, T b) { return a < b; };
    const auto add = [](T a, T b) { return a + b; };
    const auto *map = (const int32_t *)job.y;
    const dpl::counting_iterator<uint32_t> zero(0);
    switch (job.routine) {
    case FIND_IF: return dpl::find_if(policy, x, end, is_below) - x;
    case ANY_OF: return dpl::any_of(policy, x, end, is_below);
    case ALL_OF: return dpl::all_of(policy, x, end, is_below);
    case NONE_OF: return dpl::none_of(policy, x, end, is_below);
    case REMOVE_IF: return dpl::remove_if(policy, out, out_end, is_below) - out;
    case PARTITION: return dpl::partition(policy, out, out_end, is_below) - out;
    case STABLE_PARTITION: return dpl::stable_partition(policy, out, out_end, is_below) - out;
    case PARTITION_COPY: return dpl::partition_copy(policy, x, end, out, (T *)job.rejected, is_below).first - out;
    case REPLACE_IF: return dpl::replace_if(policy, out, out_end, is_below, T(0)), 0;
    case REVERSE: return dpl::reverse(policy, out, out_end), 0;
    case ADJACENT_DIFFERENCE: return dpl::adjacent_difference(policy, x, end, out), 0;
    case IOTA: return dpl::copy(policy, zero, zero + job.n, out), 0;
    case GATHER: return dpl::copy_n(policy, dpl::make_permutation_iterator(x, map), job.n, out), 0;
    case SCATTER: return dpl::copy(policy, x, end, dpl::make_permutation_iterator(out, map)), 0;
    case HISTOGRAM_EVEN: return dpl::histogram(policy, x, end, job.rank, T(0), T(job.threshold), (int64_t *)job.out), 0;
    case HISTOGRAM: return dpl::histogram(policy, x, end, y, y + job.m, (int64_t *)job.out), 0;
    case FOR_EACH: return dpl::for_each(policy, out, out_end, [](T &value) { value = 3 * value + 1; }), 0;
    case TRANSFORM_REDUCE: return dpl::transform_reduce(policy, x, end, T(0), std::plus<T>(), [](T value) { return value * value; });
    case INCLUSIVE_SCAN: return dpl::inclusive_scan(policy, x, end, out, add), 0;
    case SORT: return dpl::sort(policy, out, out_end, less), 0;
    default: return job.has_lambda ? compare<T>(job, less, [](T a, T b) { return a == b; }) : compare<T>(job, std::less<T>(), std::equal_to<T>());
    }
}

} // namespace

int64_t SIDE(const dpl_job *job) { return job->is_real ? call<double>(*job) : call<uint32_t>(*job); }
