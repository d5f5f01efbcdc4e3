#include "onedpl.h"

#include <oneapi/dpl/algorithm>
#include <oneapi/dpl/execution>
#include <oneapi/dpl/numeric>
#include <oneapi/tbb/global_control.h>

namespace {

namespace dpl = oneapi::dpl;

/* Calls `body` with a value of the type. */
template <class Body> void with_type(invar_data_type type, Body body) {
    type == INVAR_U32 ? body(uint32_t{}) : type == INVAR_U64 ? body(uint64_t{}) : type == INVAR_F32 ? body(float{}) : body(double{});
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
