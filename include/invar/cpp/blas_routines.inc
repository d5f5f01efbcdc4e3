// The batched BLAS routines.
// Generated from the tables in src/blas by src/codegen; do not edit.
//
// This file is included once for each layout. The header that does so supplies `storage_`, the options' enums, and the
// namespace `binding`, which has the types of the queue and the events, and makes the call.

using invar::detail::floating_type;
using invar::detail::as_is;
using invar::detail::real_of;
using std::int64_t;

// C = alpha op(A) op(B) + beta C, where op(A) is m by k and op(B) is k by n. With beta = 0, C is not read. With alpha =
// 0 or k = 0, A and B are not read, and may be NULL. No element of a C may belong to another C, or to an A or a B.
template <class T, class Int>
binding::event gemm_batch(binding::queue &queue, const transpose *transa, const transpose *transb, const Int *m,
        const Int *n, const Int *k, const as_is<T> *alpha, const as_is<T> *const *a, const Int *lda,
        const as_is<T> *const *b, const Int *ldb, const as_is<T> *beta, T *const *c, const Int *ldc,
        int64_t group_count, const Int *group_size, const binding::events &deps = {}) {
    return binding::grouped(queue, deps, group_count, group_size, invar_blas_gemm_batch, floating_type<T>(), storage_,
            transa, transb, m, n, k, alpha, a, lda, b, ldb, beta, c, ldc);
}

// C = alpha op(A) op(B) + beta C, where op(A) is m by k and op(B) is k by n. With beta = 0, C is not read. With alpha =
// 0 or k = 0, A and B are not read, and may be NULL. No element of a C may belong to another C, or to an A or a B.
template <class T>
binding::event gemm_batch(binding::queue &queue, transpose transa, transpose transb, int64_t m, int64_t n, int64_t k,
        value_or_pointer<as_is<T>> alpha, const as_is<T> *a, int64_t lda, int64_t stride_a, const as_is<T> *b,
        int64_t ldb, int64_t stride_b, value_or_pointer<as_is<T>> beta, T *c, int64_t ldc, int64_t stride_c,
        int64_t batch_size, const binding::events &deps = {}) {
    return binding::strided(queue, deps, batch_size, invar_blas_gemm_batch_strided, floating_type<T>(), storage_,
            transa, transb, m, n, k, alpha, a, lda, stride_a, b, ldb, stride_b, beta, c, ldc, stride_c);
}

// Solves op(A) X = alpha B, or X op(A) = alpha B on the right side, and overwrites the m by n B with X. Only A's `uplo`
// triangle is used, and a unit diagonal is not read. A zero on the diagonal gives infinities or NaNs, and no error.
// With alpha = 0, B is cleared and A may be NULL.
template <class T, class Int>
binding::event trsm_batch(binding::queue &queue, const side *left_right, const uplo *upper_lower,
        const transpose *trans, const diag *unit_diag, const Int *m, const Int *n, const as_is<T> *alpha,
        const as_is<T> *const *a, const Int *lda, T *const *b, const Int *ldb, int64_t group_count,
        const Int *group_size, const binding::events &deps = {}) {
    return binding::grouped(queue, deps, group_count, group_size, invar_blas_trsm_batch, floating_type<T>(), storage_,
            left_right, upper_lower, trans, unit_diag, m, n, alpha, a, lda, b, ldb);
}

// Solves op(A) X = alpha B, or X op(A) = alpha B on the right side, and overwrites the m by n B with X. Only A's `uplo`
// triangle is used, and a unit diagonal is not read. A zero on the diagonal gives infinities or NaNs, and no error.
// With alpha = 0, B is cleared and A may be NULL.
template <class T>
binding::event trsm_batch(binding::queue &queue, side left_right, uplo upper_lower, transpose trans, diag unit_diag,
        int64_t m, int64_t n, value_or_pointer<as_is<T>> alpha, const as_is<T> *a, int64_t lda, int64_t stride_a, T *b,
        int64_t ldb, int64_t stride_b, int64_t batch_size, const binding::events &deps = {}) {
    return binding::strided(queue, deps, batch_size, invar_blas_trsm_batch_strided, floating_type<T>(), storage_,
            left_right, upper_lower, trans, unit_diag, m, n, alpha, a, lda, stride_a, b, ldb, stride_b);
}

// C = alpha op(A) op(A)^T + beta C, in the `uplo` triangle of the n by n C. op(A) is n by k, and is never conjugated.
// The other triangle is not written. With beta = 0, C is not read; with alpha = 0 or k = 0, A is not.
template <class T, class Int>
binding::event syrk_batch(binding::queue &queue, const uplo *upper_lower, const transpose *trans, const Int *n,
        const Int *k, const as_is<T> *alpha, const as_is<T> *const *a, const Int *lda, const as_is<T> *beta,
        T *const *c, const Int *ldc, int64_t group_count, const Int *group_size, const binding::events &deps = {}) {
    return binding::grouped(queue, deps, group_count, group_size, invar_blas_syrk_batch, floating_type<T>(), storage_,
            upper_lower, trans, n, k, alpha, a, lda, beta, c, ldc);
}

// C = alpha op(A) op(A)^T + beta C, in the `uplo` triangle of the n by n C. op(A) is n by k, and is never conjugated.
// The other triangle is not written. With beta = 0, C is not read; with alpha = 0 or k = 0, A is not.
template <class T>
binding::event syrk_batch(binding::queue &queue, uplo upper_lower, transpose trans, int64_t n, int64_t k,
        value_or_pointer<as_is<T>> alpha, const as_is<T> *a, int64_t lda, int64_t stride_a,
        value_or_pointer<as_is<T>> beta, T *c, int64_t ldc, int64_t stride_c, int64_t batch_size,
        const binding::events &deps = {}) {
    return binding::strided(queue, deps, batch_size, invar_blas_syrk_batch_strided, floating_type<T>(), storage_,
            upper_lower, trans, n, k, alpha, a, lda, stride_a, beta, c, ldc, stride_c);
}

// y = alpha op(A) x + beta y, where A is m by n. Increments must not be 0. With a negative one the pointer is still the
// lowest address, and the vector runs backwards. With beta = 0, y is not read; with alpha = 0, A and x are not. If m or
// n is 0, y is left as it is.
template <class T, class Int>
binding::event gemv_batch(binding::queue &queue, const transpose *trans, const Int *m, const Int *n,
        const as_is<T> *alpha, const as_is<T> *const *a, const Int *lda, const as_is<T> *const *x, const Int *incx,
        const as_is<T> *beta, T *const *y, const Int *incy, int64_t group_count, const Int *group_size,
        const binding::events &deps = {}) {
    return binding::grouped(queue, deps, group_count, group_size, invar_blas_gemv_batch, floating_type<T>(), storage_,
            trans, m, n, alpha, a, lda, x, incx, beta, y, incy);
}

// y = alpha op(A) x + beta y, where A is m by n. Increments must not be 0. With a negative one the pointer is still the
// lowest address, and the vector runs backwards. With beta = 0, y is not read; with alpha = 0, A and x are not. If m or
// n is 0, y is left as it is.
template <class T>
binding::event gemv_batch(binding::queue &queue, transpose trans, int64_t m, int64_t n,
        value_or_pointer<as_is<T>> alpha, const as_is<T> *a, int64_t lda, int64_t stride_a, const as_is<T> *x,
        int64_t incx, int64_t stride_x, value_or_pointer<as_is<T>> beta, T *y, int64_t incy, int64_t stride_y,
        int64_t batch_size, const binding::events &deps = {}) {
    return binding::strided(queue, deps, batch_size, invar_blas_gemv_batch_strided, floating_type<T>(), storage_, trans,
            m, n, alpha, a, lda, stride_a, x, incx, stride_x, beta, y, incy, stride_y);
}

// C = diag(x) A, or A diag(x) on the right side, where A and C are m by n. `incx` is as for gemv. C may be A.
template <class T, class Int>
binding::event dgmm_batch(binding::queue &queue, const side *left_right, const Int *m, const Int *n,
        const as_is<T> *const *a, const Int *lda, const as_is<T> *const *x, const Int *incx, T *const *c,
        const Int *ldc, int64_t group_count, const Int *group_size, const binding::events &deps = {}) {
    return binding::grouped(queue, deps, group_count, group_size, invar_blas_dgmm_batch, floating_type<T>(), storage_,
            left_right, m, n, a, lda, x, incx, c, ldc);
}

// C = diag(x) A, or A diag(x) on the right side, where A and C are m by n. `incx` is as for gemv. C may be A.
template <class T>
binding::event dgmm_batch(binding::queue &queue, side left_right, int64_t m, int64_t n, const as_is<T> *a, int64_t lda,
        int64_t stride_a, const as_is<T> *x, int64_t incx, int64_t stride_x, T *c, int64_t ldc, int64_t stride_c,
        int64_t batch_size, const binding::events &deps = {}) {
    return binding::strided(queue, deps, batch_size, invar_blas_dgmm_batch_strided, floating_type<T>(), storage_,
            left_right, m, n, a, lda, stride_a, x, incx, stride_x, c, ldc, stride_c);
}

// y = alpha x + y, for vectors of n elements. Increments are as for gemv, but may also be 0: such an x is one number,
// and such a y receives the sum of all the terms. With alpha = 0, nothing is touched.
template <class T, class Int>
binding::event axpy_batch(binding::queue &queue, const Int *n, const as_is<T> *alpha, const as_is<T> *const *x,
        const Int *incx, T *const *y, const Int *incy, int64_t group_count, const Int *group_size,
        const binding::events &deps = {}) {
    return binding::grouped(queue, deps, group_count, group_size, invar_blas_axpy_batch, floating_type<T>(), n, alpha,
            x, incx, y, incy);
}

// y = alpha x + y, for vectors of n elements. Increments are as for gemv, but may also be 0: such an x is one number,
// and such a y receives the sum of all the terms. With alpha = 0, nothing is touched.
template <class T>
binding::event axpy_batch(binding::queue &queue, int64_t n, value_or_pointer<as_is<T>> alpha, const as_is<T> *x,
        int64_t incx, int64_t stride_x, T *y, int64_t incy, int64_t stride_y, int64_t batch_size,
        const binding::events &deps = {}) {
    return binding::strided(queue, deps, batch_size, invar_blas_axpy_batch_strided, floating_type<T>(), n, alpha, x,
            incx, stride_x, y, incy, stride_y);
}

// y = x, bit for bit, for vectors of n elements. Increments are as for axpy. A y with the increment 0 receives the last
// element.
template <class T, class Int>
binding::event copy_batch(binding::queue &queue, const Int *n, const as_is<T> *const *x, const Int *incx, T *const *y,
        const Int *incy, int64_t group_count, const Int *group_size, const binding::events &deps = {}) {
    return binding::grouped(queue, deps, group_count, group_size, invar_blas_copy_batch, floating_type<T>(), n, x, incx,
            y, incy);
}

// y = x, bit for bit, for vectors of n elements. Increments are as for axpy. A y with the increment 0 receives the last
// element.
template <class T>
binding::event copy_batch(binding::queue &queue, int64_t n, const as_is<T> *x, int64_t incx, int64_t stride_x, T *y,
        int64_t incy, int64_t stride_y, int64_t batch_size, const binding::events &deps = {}) {
    return binding::strided(queue, deps, batch_size, invar_blas_copy_batch_strided, floating_type<T>(), n, x, incx,
            stride_x, y, incy, stride_y);
}

// B = alpha op(A), where A is m by n. `trans` may also conjugate without transposing. With alpha = 1 the bits are
// copied, and with alpha = 0, A is still read.
template <class T, class Int>
binding::event omatcopy_batch(binding::queue &queue, const transpose *trans, const Int *m, const Int *n,
        const as_is<T> *alpha, const as_is<T> *const *a, const Int *lda, T *const *b, const Int *ldb,
        int64_t group_count, const Int *group_size, const binding::events &deps = {}) {
    return binding::grouped(queue, deps, group_count, group_size, invar_blas_omatcopy_batch, floating_type<T>(),
            storage_, trans, m, n, alpha, a, lda, b, ldb);
}

// B = alpha op(A), where A is m by n. `trans` may also conjugate without transposing. With alpha = 1 the bits are
// copied, and with alpha = 0, A is still read.
template <class T>
binding::event omatcopy_batch(binding::queue &queue, transpose trans, int64_t m, int64_t n,
        value_or_pointer<as_is<T>> alpha, const as_is<T> *a, int64_t lda, int64_t stride_a, T *b, int64_t ldb,
        int64_t stride_b, int64_t batch_size, const binding::events &deps = {}) {
    return binding::strided(queue, deps, batch_size, invar_blas_omatcopy_batch_strided, floating_type<T>(), storage_,
            trans, m, n, alpha, a, lda, stride_a, b, ldb, stride_b);
}

// omatcopy in place: A has the leading dimension `lda` before the call, and `ldb` after it. Only the elements of the
// result are written.
template <class T, class Int>
binding::event imatcopy_batch(binding::queue &queue, const transpose *trans, const Int *m, const Int *n,
        const as_is<T> *alpha, T *const *a, const Int *lda, const Int *ldb, int64_t group_count, const Int *group_size,
        const binding::events &deps = {}) {
    return binding::grouped(queue, deps, group_count, group_size, invar_blas_imatcopy_batch, floating_type<T>(),
            storage_, trans, m, n, alpha, a, lda, ldb);
}

// omatcopy in place: A has the leading dimension `lda` before the call, and `ldb` after it. Only the elements of the
// result are written.
template <class T>
binding::event imatcopy_batch(binding::queue &queue, transpose trans, int64_t m, int64_t n,
        value_or_pointer<as_is<T>> alpha, T *a, int64_t lda, int64_t ldb, int64_t stride_a, int64_t batch_size,
        const binding::events &deps = {}) {
    return binding::strided(queue, deps, batch_size, invar_blas_imatcopy_batch_strided, floating_type<T>(), storage_,
            trans, m, n, alpha, a, lda, ldb, stride_a);
}

// C = alpha op(A) + beta op(B), where C is m by n. A transpose may also conjugate without transposing. An input whose
// scalar is 0 is not read. C may be an input that is not transposed and has the same leading dimension.
template <class T>
binding::event omatadd_batch(binding::queue &queue, transpose transa, transpose transb, int64_t m, int64_t n,
        value_or_pointer<as_is<T>> alpha, const as_is<T> *a, int64_t lda, int64_t stride_a,
        value_or_pointer<as_is<T>> beta, const as_is<T> *b, int64_t ldb, int64_t stride_b, T *c, int64_t ldc,
        int64_t stride_c, int64_t batch_size, const binding::events &deps = {}) {
    return binding::strided(queue, deps, batch_size, invar_blas_omatadd_batch_strided, floating_type<T>(), storage_,
            transa, transb, m, n, alpha, a, lda, stride_a, beta, b, ldb, stride_b, c, ldc, stride_c);
}
