// oneapi::mkl::sparse::matmat and matmatd on CSR matrices in USM, and the calls for their handles. These calls change
// handles on the host, in the order in which they are made, so each one waits for its dependencies before it returns.
#pragma once

#include "../../../cpp/sparse.hpp"
#include "invar_bridge.hpp"

namespace oneapi::mkl::sparse {

using invar::sparse::matmat_request;
enum class matrix_view_descr : std::int32_t { general = INVAR_VIEW_GENERAL };
enum class property : char { symmetric = 0, sorted = 1 };

struct matrix_handle {
    // The twins of the queues that have used it, whose contexts must outlive `matrix`.
    std::vector<std::shared_ptr<invar::bridge::twin>> users;
    std::mutex lock;
    invar::sparse::matrix matrix;
    // Its data came from the form of set_csr_data that has no nnz, so each use reads that from the offsets as they now are.
    bool lacks_count = false;
};
using matrix_handle_t = matrix_handle *;

struct matmat_descr {
    transpose op_a = transpose::nontrans;
    transpose op_b = transpose::nontrans;
    invar::sparse::matmat_descr options;
};
using matmat_descr_t = matmat_descr *;

namespace binding {

using events = invar::bridge::sycl_events;
using invar::bridge::submission;
using invar::bridge::translate;

template <class T> T &required(T *pointer, const char *function, const char *name) {
    if (!pointer) {
        throw uninitialized("sparse", function, std::string(name) + " is null");
    }
    return *pointer;
}

template <class Work> auto guard(Work work) { return invar::bridge::translating("sparse", nullptr, work); }

template <class Offset> std::int64_t last_offset(const invar::queue &on, const invar_csr &csr) {
    return invar::bridge::fetch(on, static_cast<const Offset *>(csr.row_offsets) + csr.rows, 1)[0];
}

// The handle's matrix, for a call. A result's offsets are not `written` before the last stage.
inline invar::sparse::matrix &use(const submission &call, matrix_handle &handle, bool written = true) {
    const std::lock_guard held(handle.lock);
    if (std::find(handle.users.begin(), handle.users.end(), call.state()) == handle.users.end()) {
        handle.users.push_back(call.state());
    }
    if (handle.lacks_count && written) {
        invar_csr csr = handle.matrix.untyped();
        const auto read = csr.offset_type == INVAR_INDEX_32 ? last_offset<std::int32_t> : last_offset<std::int64_t>;
        const std::int64_t count = csr.row_offsets ? read(call.state()->calls, csr) - csr.base : 0;
        if (count != csr.nnz) {
            csr.nnz = count;
            handle.matrix.set_csr(csr);
        }
    }
    return handle.matrix;
}

inline sycl::event set_csr(sycl::queue &queue, matrix_handle_t handle, const invar_csr &csr, bool lacks_count, const events &deps) {
    matrix_handle &target = required(handle, "set_csr_data", "the handle");
    const submission call(queue, deps, "sparse");
    return call.run_here([&](const invar::queue &) {
        use(call, target, false).set_csr(csr);
        target.lacks_count = lacks_count;
    });
}

} // namespace binding

inline void init_matrix_handle(matrix_handle_t *handle) {
    matrix_handle_t &place = binding::required(handle, "init_matrix_handle", "the handle's address");
    place = binding::guard([] { return new matrix_handle; });
}

inline sycl::event release_matrix_handle(sycl::queue &queue, matrix_handle_t *handle, const binding::events &deps = {}) {
    matrix_handle_t &place = binding::required(handle, "release_matrix_handle", "the handle's address");
    return binding::submission(queue, deps, "sparse").run_here([&](const invar::queue &) { delete std::exchange(place, nullptr); });
}

// Invar finds out for itself whether rows are sorted.
inline void set_matrix_property(matrix_handle_t handle, property) { binding::required(handle, "set_matrix_property", "the handle"); }

template <class Int, class T>
sycl::event set_csr_data(sycl::queue &queue, matrix_handle_t handle, std::int64_t rows, std::int64_t cols, std::int64_t nnz, index_base base,
                         Int *row_ptr, invar::detail::as_is<Int> *col_ind, T *values, const binding::events &deps = {}) {
    const invar::sparse::csr<T, Int> csr{rows, cols, nnz, row_ptr, col_ind, values, static_cast<std::int32_t>(base)};
    return binding::set_csr(queue, handle, csr.untyped(), false, deps);
}

// The older form. The number of entries is read from the offsets whenever the matrix is used.
template <class Int, class T>
sycl::event set_csr_data(sycl::queue &queue, matrix_handle_t handle, std::int64_t rows, std::int64_t cols, index_base base, Int *row_ptr,
                         invar::detail::as_is<Int> *col_ind, T *values, const binding::events &deps = {}) {
    const invar::sparse::csr<T, Int> csr{rows, cols, 0, row_ptr, col_ind, values, static_cast<std::int32_t>(base)};
    return binding::set_csr(queue, handle, csr.untyped(), true, deps);
}

inline sycl::event sort_matrix(sycl::queue &queue, matrix_handle_t handle, const binding::events &deps = {}) {
    matrix_handle &target = binding::required(handle, "sort_matrix", "the handle");
    const binding::submission call(queue, deps, "sparse");
    return call.run_here([&](const invar::queue &calls) { invar::sparse::sort_matrix(calls, binding::use(call, target)); });
}

inline void init_matmat_descr(matmat_descr_t *descr) {
    matmat_descr_t &place = binding::required(descr, "init_matmat_descr", "the descriptor's address");
    place = binding::guard([] { return new matmat_descr; });
}

inline void release_matmat_descr(matmat_descr_t *descr) {
    delete std::exchange(binding::required(descr, "release_matmat_descr", "the descriptor's address"), nullptr);
}

inline void set_matmat_data(matmat_descr_t descr, matrix_view_descr view_a, transpose op_a, matrix_view_descr view_b, transpose op_b,
                            matrix_view_descr view_c) {
    matmat_descr &target = binding::required(descr, "set_matmat_data", "the descriptor");
    if (view_a != matrix_view_descr::general || view_b != view_a || view_c != view_a) {
        throw invalid_argument("sparse", "set_matmat_data", "a view is not general");
    }
    const auto general = invar::sparse::view::general;
    binding::guard([&] {
        target.options.set_data(general, invar::transpose(binding::translate(op_a)), general, invar::transpose(binding::translate(op_b)), general);
    });
    target.op_a = op_a;
    target.op_b = op_b;
}

inline void get_matmat_data(matmat_descr_t descr, matrix_view_descr &view_a, transpose &op_a, matrix_view_descr &view_b, transpose &op_b,
                            matrix_view_descr &view_c) {
    const matmat_descr &source = binding::required(descr, "get_matmat_data", "the descriptor");
    view_a = view_b = view_c = matrix_view_descr::general;
    op_a = source.op_a;
    op_b = source.op_b;
}

inline sycl::event matmat(sycl::queue &queue, matrix_handle_t a, matrix_handle_t b, matrix_handle_t c, matmat_request request,
                          matmat_descr_t descr, std::int64_t *size, void *buffer, const binding::events &deps = {}) {
    using binding::required, binding::use;
    const binding::submission call(queue, deps, "sparse");
    return call.run_here([&](const invar::queue &calls) {
        const bool is_last = request == matmat_request::finalize || request == matmat_request::finalize_structure;
        auto &left = use(call, required(a, "matmat", "A")), &right = use(call, required(b, "matmat", "B"));
        auto &result = use(call, required(c, "matmat", "C"), is_last);
        invar::sparse::matmat(calls, left, right, result, request, required(descr, "matmat", "the descriptor").options, size, buffer);
    });
}

// C = alpha op(A) op(B) + beta C, for a dense C.
template <class T>
sycl::event matmatd(sycl::queue &queue, layout order, transpose op_a, transpose op_b, invar::detail::as_is<T> alpha, matrix_handle_t a,
                    matrix_handle_t b, invar::detail::as_is<T> beta, T *c, std::int64_t c_rows, std::int64_t c_cols, std::int64_t ldc,
                    const binding::events &deps = {}) {
    using binding::required, binding::use;
    const binding::submission call(queue, deps, "sparse");
    return call.run_here([&](const invar::queue &calls) {
        auto &left = use(call, required(a, "matmatd", "A")), &right = use(call, required(b, "matmatd", "B"));
        const std::int64_t rows = op_a == transpose::nontrans ? left.untyped().rows : left.untyped().cols;
        const std::int64_t cols = op_b == transpose::nontrans ? right.untyped().cols : right.untyped().rows;
        if (c_rows != rows || c_cols != cols) {
            throw invalid_argument("sparse", "matmatd", "C must be " + std::to_string(rows) + " by " + std::to_string(cols));
        }
        matmat_descr descr;
        set_matmat_data(&descr, matrix_view_descr::general, op_a, matrix_view_descr::general, op_b, matrix_view_descr::general);
        descr.options.set_alpha(alpha);
        invar::sparse::multiply_to_dense(calls, left, right, beta, invar::layout(binding::translate(order)), c, ldc, descr.options);
    });
}

} // namespace oneapi::mkl::sparse
