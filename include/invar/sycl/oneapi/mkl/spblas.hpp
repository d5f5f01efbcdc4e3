// oneapi::mkl::sparse on matrices in USM: products, solves, copies, and the calls for their handles. These calls change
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
    // An optimize call has been made since its data was set, so its pattern may be taken to stay as it is.
    bool is_optimized = false;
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

// `set` gives the matrix its arrays.
template <class Set> sycl::event set_data(sycl::queue &queue, const char *function, matrix_handle_t handle, const events &deps, Set set) {
    matrix_handle &target = required(handle, function, "the handle");
    const submission call(queue, deps, "sparse");
    return call.run_here([&](const invar::queue &) {
        set(use(call, target, false));
        target.lacks_count = target.is_optimized = false;
    });
}

inline sycl::event set_csr(sycl::queue &queue, matrix_handle_t handle, const invar_csr &csr, bool lacks_count, const events &deps) {
    const sycl::event done = set_data(queue, "set_csr_data", handle, deps, [&](invar::sparse::matrix &matrix) { matrix.set_csr(csr); });
    handle->lacks_count = lacks_count;
    return done;
}

// Runs `work` with the queue's twin and the matrix. Unless that has been optimized, what earlier calls found in its pattern is forgotten.
template <class Work> sycl::event apply(sycl::queue &queue, const char *function, matrix_handle_t handle, const events &deps, Work work) {
    matrix_handle &source = required(handle, function, "A");
    const submission call(queue, deps, "sparse");
    return call.run_here([&](const invar::queue &calls) {
        invar::sparse::matrix &matrix = use(call, source);
        if (!source.is_optimized) {
            matrix.drop_plans();
        }
        work(calls, matrix);
    });
}

inline invar::transpose op_of(transpose op) { return invar::transpose(translate(op)); }
inline invar::layout layout_of(layout order) { return invar::layout(translate(order)); }

inline invar::sparse::view triangle_of(uplo half, diag unit) {
    using invar::sparse::view;
    const bool is_unit = translate(unit) == INVAR_UNIT;
    return translate(half) == INVAR_UPPER ? (is_unit ? view::unit_upper : view::upper) : (is_unit ? view::unit_lower : view::lower);
}

inline void require_plain(const char *function, transpose op_x) {
    if (op_x != transpose::nontrans) {
        throw unimplemented("sparse", function, "the dense matrix is transposed");
    }
}

// The calls that an optimize call announces.
struct announcement {
    invar::sparse::routine calls;
    transpose op;
    layout order = layout::col_major;
    std::int64_t columns = 1;
    // These count only for a triangle.
    bool is_triangle = false;
    uplo half = uplo::lower;
    diag unit = diag::nonunit;
};

// What a call that is not told the dense operands' columns plans for.
constexpr std::int64_t usual_columns = 8;

inline sycl::event optimize(sycl::queue &queue, const char *function, matrix_handle_t handle, const announcement &of, const events &deps) {
    return apply(queue, function, handle, deps, [&](const invar::queue &calls, invar::sparse::matrix &matrix) {
        const auto as = of.is_triangle ? triangle_of(of.half, of.unit) : invar::sparse::view::general;
        invar::sparse::plan(calls, of.calls, op_of(of.op), as, matrix, layout_of(of.order), of.columns);
        handle->is_optimized = true;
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

template <class Int, class T>
sycl::event set_csc_data(sycl::queue &queue, matrix_handle_t handle, std::int64_t rows, std::int64_t cols, std::int64_t nnz, index_base base,
                         Int *col_ptr, invar::detail::as_is<Int> *row_ind, T *values, const binding::events &deps = {}) {
    const invar::sparse::csc<T, Int> csc{rows, cols, nnz, col_ptr, row_ind, values, static_cast<std::int32_t>(base)};
    return binding::set_data(queue, "set_csc_data", handle, deps, [&](auto &matrix) { matrix.set_csc(csc); });
}

template <class Int, class T>
sycl::event set_coo_data(sycl::queue &queue, matrix_handle_t handle, std::int64_t rows, std::int64_t cols, std::int64_t nnz, index_base base,
                         Int *row_ind, invar::detail::as_is<Int> *col_ind, T *values, const binding::events &deps = {}) {
    const invar::sparse::coo<T, Int> coo{rows, cols, nnz, row_ind, col_ind, values, static_cast<std::int32_t>(base)};
    return binding::set_data(queue, "set_coo_data", handle, deps, [&](auto &matrix) { matrix.set_coo(coo); });
}

// The first three sizes count blocks, which must be square.
template <class Int, class T>
sycl::event set_bsr_data(sycl::queue &queue, matrix_handle_t handle, std::int64_t rows, std::int64_t cols, std::int64_t nnz,
                         std::int64_t block_rows, std::int64_t block_cols, layout block_layout, index_base base, Int *row_ptr,
                         invar::detail::as_is<Int> *col_ind, T *values, const binding::events &deps = {}) {
    if (block_rows != block_cols) {
        throw unimplemented("sparse", "set_bsr_data", "the blocks are not square");
    }
    return binding::set_data(queue, "set_bsr_data", handle, deps, [&](auto &matrix) {
        const auto order = binding::layout_of(block_layout);
        matrix.set_bsr(invar::sparse::bsr<T, Int>{rows, cols, nnz, block_rows, order, row_ptr, col_ind, values, static_cast<std::int32_t>(base)});
    });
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

// B = op(A), into B's own arrays, with sorted rows. Both are in CSR. It waits for the copy.
inline sycl::event omatcopy(sycl::queue &queue, transpose op, matrix_handle_t a, matrix_handle_t b, const binding::events &deps = {}) {
    using binding::required, binding::use;
    const binding::submission call(queue, deps, "sparse");
    return call.run_here([&](const invar::queue &calls) {
        auto &source = use(call, required(a, "omatcopy", "A")), &target = use(call, required(b, "omatcopy", "B"), false);
        const invar_csr to = target.untyped();
        // The copy takes the base and the offsets' type of the data that it has.
        invar::sparse::matrix copy;
        copy.set_csr(to);
        invar::sparse::omatcopy(calls, binding::op_of(op), source, copy).wait();
        const invar_csr from = copy.untyped();
        const bool has_types = to.index_type == from.index_type && to.value_type == from.value_type;
        if (to.rows != from.rows || to.cols != from.cols || !has_types || (!b->lacks_count && to.nnz < from.nnz)) {
            throw invalid_argument("sparse", "omatcopy", "B must have the shape and the types of op(A), and room for its entries");
        }
        const std::int64_t value_bytes = to.value_type == INVAR_F32 ? 4 : to.value_type == INVAR_COMPLEX_F64 ? 16 : 8;
        calls.memcpy(to.row_offsets, from.row_offsets, (from.rows + 1) * from.offset_type);
        calls.memcpy(to.columns, from.columns, from.nnz * from.index_type);
        calls.memcpy(to.values, from.values, from.values ? from.nnz * value_bytes : 0).wait();
        target.set_csr(to);
        b->is_optimized = false;
    });
}

// y = alpha op(A) x + beta y.
template <class T>
sycl::event gemv(sycl::queue &queue, transpose op, invar::detail::as_is<T> alpha, matrix_handle_t a, const invar::detail::as_is<T> *x,
                 invar::detail::as_is<T> beta, T *y, const binding::events &deps = {}) {
    return binding::apply(queue, "gemv", a, deps, [&](auto &calls, auto &matrix) {
        invar::sparse::mv(calls, binding::op_of(op), invar::sparse::view::general, alpha, matrix, x, beta, y);
    });
}

// The same, and then *d = x^H y.
template <class T>
sycl::event gemvdot(sycl::queue &queue, transpose op, invar::detail::as_is<T> alpha, matrix_handle_t a, const invar::detail::as_is<T> *x,
                    invar::detail::as_is<T> beta, T *y, invar::detail::as_is<T> *d, const binding::events &deps = {}) {
    return binding::apply(queue, "gemvdot", a, deps, [&](auto &calls, auto &matrix) {
        invar::sparse::mv_dot(calls, binding::op_of(op), invar::sparse::view::general, alpha, matrix, x, beta, y, d);
    });
}

template <class T>
sycl::event symv(sycl::queue &queue, uplo half, invar::detail::as_is<T> alpha, matrix_handle_t a, const invar::detail::as_is<T> *x,
                 invar::detail::as_is<T> beta, T *y, const binding::events &deps = {}) {
    return binding::apply(queue, "symv", a, deps, [&](auto &calls, auto &matrix) {
        using invar::sparse::view;
        const view as = binding::translate(half) == INVAR_UPPER ? view::symmetric_upper : view::symmetric_lower;
        invar::sparse::mv(calls, invar::transpose::nontrans, as, alpha, matrix, x, beta, y);
    });
}

template <class T>
sycl::event trmv(sycl::queue &queue, uplo half, transpose op, diag unit, invar::detail::as_is<T> alpha, matrix_handle_t a,
                 const invar::detail::as_is<T> *x, invar::detail::as_is<T> beta, T *y, const binding::events &deps = {}) {
    return binding::apply(queue, "trmv", a, deps, [&](auto &calls, auto &matrix) {
        invar::sparse::mv(calls, binding::op_of(op), binding::triangle_of(half, unit), alpha, matrix, x, beta, y);
    });
}

// Solves op(A) y = alpha x.
template <class T>
sycl::event trsv(sycl::queue &queue, uplo half, transpose op, diag unit, invar::detail::as_is<T> alpha, matrix_handle_t a,
                 const invar::detail::as_is<T> *x, T *y, const binding::events &deps = {}) {
    return binding::apply(queue, "trsv", a, deps, [&](auto &calls, auto &matrix) {
        invar::sparse::trsv(calls, binding::op_of(op), binding::triangle_of(half, unit), alpha, matrix, x, y);
    });
}

// The older form, with an alpha of 1.
template <class T>
sycl::event trsv(sycl::queue &queue, uplo half, transpose op, diag unit, matrix_handle_t a, const invar::detail::as_is<T> *x, T *y,
                 const binding::events &deps = {}) {
    return trsv(queue, half, op, unit, T(1), a, x, y, deps);
}

// Y = alpha op(A) X + beta Y.
template <class T>
sycl::event gemm(sycl::queue &queue, layout order, transpose op_a, transpose op_x, invar::detail::as_is<T> alpha, matrix_handle_t a,
                 const invar::detail::as_is<T> *x, std::int64_t columns, std::int64_t ldx, invar::detail::as_is<T> beta, T *y,
                 std::int64_t ldy, const binding::events &deps = {}) {
    binding::require_plain("gemm", op_x);
    return binding::apply(queue, "gemm", a, deps, [&](auto &calls, auto &matrix) {
        const auto as = invar::sparse::view::general;
        invar::sparse::mm(calls, binding::op_of(op_a), as, binding::layout_of(order), columns, alpha, matrix, x, ldx, beta, y, ldy);
    });
}

// Solves op(A) Y = alpha X.
template <class T>
sycl::event trsm(sycl::queue &queue, layout order, transpose op_a, transpose op_x, uplo half, diag unit, invar::detail::as_is<T> alpha,
                 matrix_handle_t a, const invar::detail::as_is<T> *x, std::int64_t columns, std::int64_t ldx, T *y, std::int64_t ldy,
                 const binding::events &deps = {}) {
    binding::require_plain("trsm", op_x);
    return binding::apply(queue, "trsm", a, deps, [&](auto &calls, auto &matrix) {
        const auto as = binding::triangle_of(half, unit);
        invar::sparse::trsm(calls, binding::op_of(op_a), as, binding::layout_of(order), columns, alpha, matrix, x, ldx, y, ldy);
    });
}

inline sycl::event optimize_gemv(sycl::queue &queue, transpose op, matrix_handle_t a, const binding::events &deps = {}) {
    return binding::optimize(queue, "optimize_gemv", a, {invar::sparse::routine::mv, op}, deps);
}

inline sycl::event optimize_trmv(sycl::queue &queue, uplo half, transpose op, diag unit, matrix_handle_t a, const binding::events &deps = {}) {
    return binding::optimize(queue, "optimize_trmv", a, {invar::sparse::routine::mv, op, layout::col_major, 1, true, half, unit}, deps);
}

inline sycl::event optimize_trsv(sycl::queue &queue, uplo half, transpose op, diag unit, matrix_handle_t a, const binding::events &deps = {}) {
    return binding::optimize(queue, "optimize_trsv", a, {invar::sparse::routine::trsv, op, layout::col_major, 1, true, half, unit}, deps);
}

inline sycl::event optimize_gemm(sycl::queue &queue, layout order, transpose op_a, transpose op_x, matrix_handle_t a, std::int64_t columns,
                                 const binding::events &deps = {}) {
    binding::require_plain("optimize_gemm", op_x);
    return binding::optimize(queue, "optimize_gemm", a, {invar::sparse::routine::mm, op_a, order, columns}, deps);
}

inline sycl::event optimize_gemm(sycl::queue &queue, transpose op_a, matrix_handle_t a, const binding::events &deps = {}) {
    return optimize_gemm(queue, layout::row_major, op_a, transpose::nontrans, a, binding::usual_columns, deps);
}

inline sycl::event optimize_trsm(sycl::queue &queue, layout order, uplo half, transpose op, diag unit, matrix_handle_t a, std::int64_t columns,
                                 const binding::events &deps = {}) {
    return binding::optimize(queue, "optimize_trsm", a, {invar::sparse::routine::trsm, op, order, columns, true, half, unit}, deps);
}

inline sycl::event optimize_trsm(sycl::queue &queue, uplo half, transpose op, diag unit, matrix_handle_t a, const binding::events &deps = {}) {
    return optimize_trsm(queue, layout::col_major, half, op, unit, a, binding::usual_columns, deps);
}

} // namespace oneapi::mkl::sparse
