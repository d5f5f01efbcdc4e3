// Sparse matrices, in invar::sparse. docs/sparse.md and docs/sparse-solvers.md have the rules.
#pragma once

#include "queue.hpp"

namespace invar::sparse {

enum class view : invar_matrix_view {
    general = INVAR_VIEW_GENERAL,
    symmetric_full = INVAR_VIEW_SYMMETRIC_FULL,
    symmetric_upper = INVAR_VIEW_SYMMETRIC_UPPER,
    symmetric_lower = INVAR_VIEW_SYMMETRIC_LOWER,
    hermitian_upper = INVAR_VIEW_HERMITIAN_UPPER,
    hermitian_lower = INVAR_VIEW_HERMITIAN_LOWER,
    upper = INVAR_VIEW_UPPER,
    lower = INVAR_VIEW_LOWER,
    unit_upper = INVAR_VIEW_UNIT_UPPER,
    unit_lower = INVAR_VIEW_UNIT_LOWER,
};

enum class matmat_request : invar_matmat_request {
    get_work_estimation_buf_size = INVAR_MATMAT_GET_WORK_ESTIMATION_BUF_SIZE,
    work_estimation = INVAR_MATMAT_WORK_ESTIMATION,
    get_compute_structure_buf_size = INVAR_MATMAT_GET_COMPUTE_STRUCTURE_BUF_SIZE,
    compute_structure = INVAR_MATMAT_COMPUTE_STRUCTURE,
    finalize_structure = INVAR_MATMAT_FINALIZE_STRUCTURE,
    get_compute_buf_size = INVAR_MATMAT_GET_COMPUTE_BUF_SIZE,
    compute = INVAR_MATMAT_COMPUTE,
    get_nnz = INVAR_MATMAT_GET_NNZ,
    finalize = INVAR_MATMAT_FINALIZE,
};

enum class addend_pattern : invar_addend_pattern { both = INVAR_PATTERN_UNION, product = INVAR_PATTERN_OF_PRODUCT };

// A scalar for matrices of any value type.
struct scalar : invar_scalar {
    scalar(double value) : invar_scalar{value, 0} {}
    template <class T> scalar(std::complex<T> value) : invar_scalar{value.real(), value.imag()} {}
};

// The shape and arrays of a matrix: an invar_csr with types.
template <class T, class Index = std::int32_t, class Offset = Index> struct csr {
    std::int64_t rows = 0;
    std::int64_t cols = 0;
    std::int64_t nnz = 0;
    Offset *row_offsets = nullptr;
    Index *columns = nullptr;
    T *values = nullptr;
    std::int32_t base = 0;

    invar_csr untyped() const {
        using namespace detail;
        return {rows, cols, nnz, base, index_type<Offset>(), index_type<Index>(), floating_type<T>(), row_offsets, columns, values};
    }
};

// The same for the other formats.
template <class T, class Index = std::int32_t, class Offset = Index> struct csc {
    std::int64_t rows = 0;
    std::int64_t cols = 0;
    std::int64_t nnz = 0;
    Offset *column_offsets = nullptr;
    Index *row_indices = nullptr;
    T *values = nullptr;
    std::int32_t base = 0;

    invar_csc untyped() const {
        using namespace detail;
        return {rows, cols, nnz, base, index_type<Offset>(), index_type<Index>(), floating_type<T>(), column_offsets, row_indices, values};
    }
};

template <class T, class Index = std::int32_t> struct coo {
    std::int64_t rows = 0;
    std::int64_t cols = 0;
    std::int64_t nnz = 0;
    Index *row_indices = nullptr;
    Index *columns = nullptr;
    T *values = nullptr;
    std::int32_t base = 0;

    invar_coo untyped() const {
        return {rows, cols, nnz, base, detail::index_type<Index>(), detail::floating_type<T>(), row_indices, columns, values};
    }
};

// The first three sizes count blocks.
template <class T, class Index = std::int32_t> struct bsr {
    std::int64_t rows = 0;
    std::int64_t cols = 0;
    std::int64_t nnz = 0;
    std::int64_t block_size = 1;
    layout block_layout = layout::row_major;
    Index *row_offsets = nullptr;
    Index *columns = nullptr;
    T *values = nullptr;
    std::int32_t base = 0;

    invar_bsr untyped() const {
        using namespace detail;
        return {rows, cols, nnz, block_size, lower(block_layout), base, index_type<Index>(), floating_type<T>(), row_offsets, columns, values};
    }
};

// A handle. It borrows the arrays that it is given, and owns those that Invar allocates for it.
class matrix {
public:
    // With no data.
    matrix() {
        invar_sparse_matrix *made = nullptr;
        check(invar_sparse_matrix_create(&made));
        handle_.reset(made);
    }

    template <class T, class Index, class Offset> explicit matrix(const csr<T, Index, Offset> &arrays) : matrix() { set_csr(arrays); }
    template <class T, class Index, class Offset> explicit matrix(const csc<T, Index, Offset> &arrays) : matrix() { set_csc(arrays); }
    template <class T, class Index> explicit matrix(const coo<T, Index> &arrays) : matrix() { set_coo(arrays); }
    template <class T, class Index> explicit matrix(const bsr<T, Index> &arrays) : matrix() { set_bsr(arrays); }
    // Takes ownership.
    explicit matrix(invar_sparse_matrix *handle) noexcept : handle_(handle) {}

    template <class T, class Index = std::int32_t, class Offset = Index> static matrix read_matrix_market(const std::string &path) {
        const invar_csr types = csr<T, Index, Offset>().untyped();
        invar_sparse_matrix *made = nullptr;
        check(invar_sparse_read_matrix_market(path.c_str(), types.offset_type, types.index_type, types.value_type, &made));
        return matrix(made);
    }

    void set_csr(const invar_csr &arrays) { check(invar_sparse_set_csr(get(), &arrays)); }
    template <class T, class Index, class Offset> void set_csr(const csr<T, Index, Offset> &arrays) { set_csr(arrays.untyped()); }

    template <class T, class Index, class Offset> void set_csc(const csc<T, Index, Offset> &arrays) { set(invar_sparse_set_csc, arrays.untyped()); }
    template <class T, class Index> void set_coo(const coo<T, Index> &arrays) { set(invar_sparse_set_coo, arrays.untyped()); }
    template <class T, class Index> void set_bsr(const bsr<T, Index> &arrays) { set(invar_sparse_set_bsr, arrays.untyped()); }

    invar_sparse_info info() const {
        invar_sparse_info found{};
        found.struct_size = sizeof found;
        check(invar_sparse_get_info(get(), &found));
        return found;
    }

    // Only for CSR.
    invar_csr untyped() const {
        invar_csr arrays{};
        check(invar_sparse_get_csr(get(), &arrays));
        return arrays;
    }

    // Throws unless these are the matrix's types.
    template <class T, class Index = std::int32_t, class Offset = Index> csr<T, Index, Offset> get_csr() const {
        const invar_csr has = untyped(), asked = csr<T, Index, Offset>().untyped();
        require_values<T>();
        if (has.index_type != asked.index_type || has.offset_type != asked.offset_type) {
            detail::refuse("get_csr: the matrix has columns of " + std::to_string(has.index_type) + " bytes and offsets of " +
                           std::to_string(has.offset_type));
        }
        return {has.rows, has.cols, has.nnz, static_cast<Offset *>(has.row_offsets), static_cast<Index *>(has.columns),
                static_cast<T *>(has.values), has.base};
    }

    template <class T> void set_values(T *values) {
        require_values<T>();
        check(invar_sparse_set_values(get(), values));
    }

    void values_changed() { check(invar_sparse_values_changed(get())); }
    void drop_plans() { check(invar_sparse_drop_plans(get())); }

    // Throws unless the values have this type.
    template <class T> void require_values() const {
        if (info().value_type != detail::floating_type<T>()) {
            detail::refuse("the matrix's values have another type than the call's");
        }
    }

    invar_sparse_matrix *get() const noexcept { return handle_.get(); }

private:
    template <class Setter, class Arrays> void set(Setter setter, const Arrays &arrays) { check(setter(get(), &arrays)); }

    struct destroy {
        void operator()(invar_sparse_matrix *handle) const noexcept { invar_sparse_matrix_destroy(handle); }
    };
    std::unique_ptr<invar_sparse_matrix, destroy> handle_;
};

// The options of C = alpha op(A) op(B) + beta D.
class matmat_descr {
public:
    matmat_descr() {
        invar_matmat_descr *made = nullptr;
        check(invar_matmat_descr_create(&made));
        handle_.reset(made);
    }

    matmat_descr &set_data(view view_a, transpose op_a, view view_b, transpose op_b, view view_c) {
        return set(invar_matmat_descr_set_data, view_a, op_a, view_b, op_b, view_c);
    }

    matmat_descr &set_alpha(scalar alpha) { return set(invar_matmat_descr_set_alpha, alpha); }

    matmat_descr &set_addend(scalar beta, const matrix &d, addend_pattern pattern = addend_pattern::both) {
        return set(invar_matmat_descr_set_addend, beta, d.get(), pattern);
    }

    matmat_descr &clear_addend() { return set(invar_matmat_descr_set_addend, scalar(0), nullptr, addend_pattern::both); }
    matmat_descr &set_scratch_limit(std::int64_t bytes) { return set(invar_matmat_descr_set_scratch_limit, bytes); }

    invar_matmat_descr *get() const noexcept { return handle_.get(); }

private:
    template <class Setter, class... Arguments> matmat_descr &set(Setter setter, const Arguments &...arguments) {
        check(setter(get(), detail::lower(arguments)...));
        return *this;
    }

    struct destroy {
        void operator()(invar_matmat_descr *handle) const noexcept { invar_matmat_descr_destroy(handle); }
    };
    std::unique_ptr<invar_matmat_descr, destroy> handle_;
};

// One stage of the product, into the caller's arrays. With no buffer, Invar manages the scratch.
inline event matmat(const queue &on, const matrix &a, const matrix &b, matrix &c, matmat_request request, const matmat_descr &descr = {},
                    std::int64_t *size = nullptr, void *buffer = nullptr, const events &deps = {}) {
    return on.submit(deps, invar_sparse_matmat, a.get(), b.get(), c.get(), request, descr.get(), size, buffer);
}

// The whole product, in arrays that C owns.
inline event multiply(const queue &on, const matrix &a, const matrix &b, matrix &c, const matmat_descr &descr = {}, const events &deps = {}) {
    return on.submit(deps, invar_sparse_multiply, a.get(), b.get(), c.get(), descr.get(), nullptr);
}

// C = alpha op(A) op(B) + beta C, for a dense C.
template <class T>
event multiply_to_dense(const queue &on, const matrix &a, const matrix &b, detail::as_is<T> beta, layout order, T *c, std::int64_t ldc,
                        const matmat_descr &descr = {}, const events &deps = {}) {
    a.require_values<T>();
    return on.submit(deps, invar_sparse_multiply_to_dense, a.get(), b.get(), scalar(beta), order, c, ldc, descr.get());
}

// C = alpha op(A) + beta op(B), in arrays that C owns.
inline event add(const queue &on, scalar alpha, transpose op_a, const matrix &a, scalar beta, transpose op_b, const matrix &b, matrix &c,
                 const events &deps = {}) {
    return on.submit(deps, invar_sparse_add, alpha, op_a, a.get(), beta, op_b, b.get(), c.get(), nullptr);
}

// C = op(A), in arrays that C owns.
inline event omatcopy(const queue &on, transpose op, const matrix &a, matrix &c, const events &deps = {}) {
    return on.submit(deps, invar_sparse_transpose, op, a.get(), c.get(), nullptr);
}

inline event sort_matrix(const queue &on, matrix &a, const events &deps = {}) { return on.submit(deps, invar_sparse_sort, a.get()); }

// A scalar of the calls below: a value, or a pointer to any kind of memory, which is read in the order of the queue.
template <class T> using factor = detail::as_is<value_or_pointer<T>>;

// y = alpha op(A) x + beta y.
template <class T>
event mv(const queue &on, transpose op, view as, factor<T> alpha, const matrix &a, const detail::as_is<T> *x, factor<T> beta, T *y,
         const events &deps = {}) {
    a.require_values<T>();
    return on.submit(deps, invar_sparse_mv, op, as, alpha, a.get(), x, beta, y);
}

// The same, and then *dot = x^H y.
template <class T>
event mv_dot(const queue &on, transpose op, view as, factor<T> alpha, const matrix &a, const detail::as_is<T> *x, factor<T> beta, T *y,
             detail::as_is<T> *dot, const events &deps = {}) {
    a.require_values<T>();
    return on.submit(deps, invar_sparse_mv_dot, op, as, alpha, a.get(), x, beta, y, dot);
}

// Y = alpha op(A) X + beta Y, with n columns.
template <class T>
event mm(const queue &on, transpose op, view as, layout order, std::int64_t n, factor<T> alpha, const matrix &a, const detail::as_is<T> *x,
         std::int64_t ldx, factor<T> beta, T *y, std::int64_t ldy, const events &deps = {}) {
    a.require_values<T>();
    return on.submit(deps, invar_sparse_mm, op, as, order, n, alpha, a.get(), x, ldx, beta, y, ldy);
}

// Solves op(A) y = alpha x.
template <class T>
event trsv(const queue &on, transpose op, view as, factor<T> alpha, const matrix &a, const detail::as_is<T> *x, T *y, const events &deps = {}) {
    a.require_values<T>();
    return on.submit(deps, invar_sparse_trsv, op, as, alpha, a.get(), x, y);
}

// Solves op(A) Y = alpha X, with n columns.
template <class T>
event trsm(const queue &on, transpose op, view as, layout order, std::int64_t n, factor<T> alpha, const matrix &a, const detail::as_is<T> *x,
           std::int64_t ldx, T *y, std::int64_t ldy, const events &deps = {}) {
    a.require_values<T>();
    return on.submit(deps, invar_sparse_trsm, op, as, order, n, alpha, a.get(), x, ldx, y, ldy);
}

enum class routine : invar_sparse_routine {
    mv = INVAR_SPARSE_ROUTINE_MV,
    mm = INVAR_SPARSE_ROUTINE_MM,
    trsv = INVAR_SPARSE_ROUTINE_TRSV,
    trsm = INVAR_SPARSE_ROUTINE_TRSM,
};

// Prepares for many calls. Report each later change of the values with values_changed().
inline event plan(const queue &on, routine calls, transpose op, view as, matrix &a, layout order = layout::col_major, std::int64_t n = 1,
                  std::int64_t memory_limit = INVAR_PLAN_NO_LIMIT, const events &deps = {}) {
    return on.submit(deps, invar_sparse_plan, calls, op, as, a.get(), order, n, memory_limit);
}

template <class T> event get_diagonal(const queue &on, const matrix &a, T *diagonal, const events &deps = {}) {
    a.require_values<T>();
    return on.submit(deps, invar_sparse_get_diagonal, a.get(), diagonal);
}

// A = diag(left) A diag(right).
template <class T> event scale(const queue &on, const T *left, matrix &a, const detail::as_is<T> *right = nullptr, const events &deps = {}) {
    a.require_values<T>();
    return on.submit(deps, invar_sparse_scale, left, a.get(), right);
}

// A = A diag(right).
template <class T> event scale(const queue &on, matrix &a, const T *right, const events &deps = {}) { return scale<T>(on, nullptr, a, right, deps); }

// C = A in sorted CSR with no duplicates, in arrays that C owns.
inline event assemble(const queue &on, const matrix &a, matrix &c, const events &deps = {}) {
    return on.submit(deps, invar_sparse_assemble, a.get(), c.get(), nullptr);
}

inline event assemble_values(const queue &on, const matrix &a, matrix &c, const events &deps = {}) {
    return on.submit(deps, invar_sparse_assemble_values, a.get(), c.get());
}

} // namespace invar::sparse
