// The batched BLAS routines, each in its strided and its group form. This file is included once for each layout, by
// invar.hpp and by the SYCL headers. They supply `storage_`, the options' enums, and the namespace `binding`, which has
// the types of the queue and the events, and makes the call. docs/blas.md has the rules.

using invar::detail::floating_type;
using invar::detail::as_is;
using std::int64_t;

// C = alpha op(A) op(B) + beta C.
template <class T>
binding::event gemm_batch(binding::queue &queue, transpose transa, transpose transb, int64_t m, int64_t n, int64_t k,
                          value_or_pointer<as_is<T>> alpha, const as_is<T> *a, int64_t lda, int64_t stride_a,
                          const as_is<T> *b, int64_t ldb, int64_t stride_b, value_or_pointer<as_is<T>> beta, T *c,
                          int64_t ldc, int64_t stride_c, int64_t batch_size, const binding::events &deps = {}) {
    return binding::strided(queue, deps, batch_size, invar_blas_gemm_batch_strided, floating_type<T>(), storage_, transa,
                            transb, m, n, k, alpha, a, lda, stride_a, b, ldb, stride_b, beta, c, ldc, stride_c);
}

template <class T, class Int>
binding::event gemm_batch(binding::queue &queue, const transpose *transa, const transpose *transb, const Int *m,
                          const Int *n, const Int *k, const as_is<T> *alpha, const as_is<T> *const *a, const Int *lda,
                          const as_is<T> *const *b, const Int *ldb, const as_is<T> *beta, T *const *c, const Int *ldc,
                          int64_t group_count, const Int *group_size, const binding::events &deps = {}) {
    return binding::grouped(queue, deps, group_count, group_size, invar_blas_gemm_batch, floating_type<T>(), storage_,
                            transa, transb, m, n, k, alpha, a, lda, b, ldb, beta, c, ldc);
}

// Solves op(A) X = alpha B, or X op(A) = alpha B. X overwrites B.
template <class T>
binding::event trsm_batch(binding::queue &queue, side left_right, uplo upper_lower, transpose trans, diag unit_diag,
                          int64_t m, int64_t n, value_or_pointer<as_is<T>> alpha, const as_is<T> *a, int64_t lda,
                          int64_t stride_a, T *b, int64_t ldb, int64_t stride_b, int64_t batch_size,
                          const binding::events &deps = {}) {
    return binding::strided(queue, deps, batch_size, invar_blas_trsm_batch_strided, floating_type<T>(), storage_, left_right,
                            upper_lower, trans, unit_diag, m, n, alpha, a, lda, stride_a, b, ldb, stride_b);
}

template <class T, class Int>
binding::event trsm_batch(binding::queue &queue, const side *left_right, const uplo *upper_lower, const transpose *trans,
                          const diag *unit_diag, const Int *m, const Int *n, const as_is<T> *alpha, const as_is<T> *const *a,
                          const Int *lda, T *const *b, const Int *ldb, int64_t group_count, const Int *group_size,
                          const binding::events &deps = {}) {
    return binding::grouped(queue, deps, group_count, group_size, invar_blas_trsm_batch, floating_type<T>(), storage_,
                            left_right, upper_lower, trans, unit_diag, m, n, alpha, a, lda, b, ldb);
}

// One triangle of C = alpha op(A) op(A)^T + beta C.
template <class T>
binding::event syrk_batch(binding::queue &queue, uplo upper_lower, transpose trans, int64_t n, int64_t k,
                          value_or_pointer<as_is<T>> alpha, const as_is<T> *a, int64_t lda, int64_t stride_a,
                          value_or_pointer<as_is<T>> beta, T *c, int64_t ldc, int64_t stride_c, int64_t batch_size,
                          const binding::events &deps = {}) {
    return binding::strided(queue, deps, batch_size, invar_blas_syrk_batch_strided, floating_type<T>(), storage_,
                            upper_lower, trans, n, k, alpha, a, lda, stride_a, beta, c, ldc, stride_c);
}

template <class T, class Int>
binding::event syrk_batch(binding::queue &queue, const uplo *upper_lower, const transpose *trans, const Int *n,
                          const Int *k, const as_is<T> *alpha, const as_is<T> *const *a, const Int *lda, const as_is<T> *beta,
                          T *const *c, const Int *ldc, int64_t group_count, const Int *group_size,
                          const binding::events &deps = {}) {
    return binding::grouped(queue, deps, group_count, group_size, invar_blas_syrk_batch, floating_type<T>(), storage_,
                            upper_lower, trans, n, k, alpha, a, lda, beta, c, ldc);
}

// y = alpha op(A) x + beta y.
template <class T>
binding::event gemv_batch(binding::queue &queue, transpose trans, int64_t m, int64_t n, value_or_pointer<as_is<T>> alpha,
                          const as_is<T> *a, int64_t lda, int64_t stride_a, const as_is<T> *x, int64_t incx, int64_t stride_x,
                          value_or_pointer<as_is<T>> beta, T *y, int64_t incy, int64_t stride_y, int64_t batch_size,
                          const binding::events &deps = {}) {
    return binding::strided(queue, deps, batch_size, invar_blas_gemv_batch_strided, floating_type<T>(), storage_, trans, m,
                            n, alpha, a, lda, stride_a, x, incx, stride_x, beta, y, incy, stride_y);
}

template <class T, class Int>
binding::event gemv_batch(binding::queue &queue, const transpose *trans, const Int *m, const Int *n, const as_is<T> *alpha,
                          const as_is<T> *const *a, const Int *lda, const as_is<T> *const *x, const Int *incx,
                          const as_is<T> *beta, T *const *y, const Int *incy, int64_t group_count, const Int *group_size,
                          const binding::events &deps = {}) {
    return binding::grouped(queue, deps, group_count, group_size, invar_blas_gemv_batch, floating_type<T>(), storage_, trans,
                            m, n, alpha, a, lda, x, incx, beta, y, incy);
}

// C = diag(x) A, or C = A diag(x).
template <class T>
binding::event dgmm_batch(binding::queue &queue, side left_right, int64_t m, int64_t n, const as_is<T> *a, int64_t lda,
                          int64_t stride_a, const as_is<T> *x, int64_t incx, int64_t stride_x, T *c, int64_t ldc,
                          int64_t stride_c, int64_t batch_size, const binding::events &deps = {}) {
    return binding::strided(queue, deps, batch_size, invar_blas_dgmm_batch_strided, floating_type<T>(), storage_, left_right,
                            m, n, a, lda, stride_a, x, incx, stride_x, c, ldc, stride_c);
}

template <class T, class Int>
binding::event dgmm_batch(binding::queue &queue, const side *left_right, const Int *m, const Int *n,
                          const as_is<T> *const *a, const Int *lda, const as_is<T> *const *x, const Int *incx, T *const *c,
                          const Int *ldc, int64_t group_count, const Int *group_size, const binding::events &deps = {}) {
    return binding::grouped(queue, deps, group_count, group_size, invar_blas_dgmm_batch, floating_type<T>(), storage_,
                            left_right, m, n, a, lda, x, incx, c, ldc);
}

// y = alpha x + y.
template <class T>
binding::event axpy_batch(binding::queue &queue, int64_t n, value_or_pointer<as_is<T>> alpha, const as_is<T> *x, int64_t incx,
                          int64_t stride_x, T *y, int64_t incy, int64_t stride_y, int64_t batch_size,
                          const binding::events &deps = {}) {
    return binding::strided(queue, deps, batch_size, invar_blas_axpy_batch_strided, floating_type<T>(), n, alpha, x, incx,
                            stride_x, y, incy, stride_y);
}

template <class T, class Int>
binding::event axpy_batch(binding::queue &queue, const Int *n, const as_is<T> *alpha, const as_is<T> *const *x,
                          const Int *incx, T *const *y, const Int *incy, int64_t group_count, const Int *group_size,
                          const binding::events &deps = {}) {
    return binding::grouped(queue, deps, group_count, group_size, invar_blas_axpy_batch, floating_type<T>(), n, alpha, x,
                            incx, y, incy);
}

// y = x.
template <class T>
binding::event copy_batch(binding::queue &queue, int64_t n, const as_is<T> *x, int64_t incx, int64_t stride_x, T *y,
                          int64_t incy, int64_t stride_y, int64_t batch_size, const binding::events &deps = {}) {
    return binding::strided(queue, deps, batch_size, invar_blas_copy_batch_strided, floating_type<T>(), n, x, incx,
                            stride_x, y, incy, stride_y);
}

template <class T, class Int>
binding::event copy_batch(binding::queue &queue, const Int *n, const as_is<T> *const *x, const Int *incx, T *const *y,
                          const Int *incy, int64_t group_count, const Int *group_size, const binding::events &deps = {}) {
    return binding::grouped(queue, deps, group_count, group_size, invar_blas_copy_batch, floating_type<T>(), n, x, incx, y,
                            incy);
}

// B = alpha op(A).
template <class T>
binding::event omatcopy_batch(binding::queue &queue, transpose trans, int64_t m, int64_t n, value_or_pointer<as_is<T>> alpha,
                              const as_is<T> *a, int64_t lda, int64_t stride_a, T *b, int64_t ldb, int64_t stride_b,
                              int64_t batch_size, const binding::events &deps = {}) {
    return binding::strided(queue, deps, batch_size, invar_blas_omatcopy_batch_strided, floating_type<T>(), storage_, trans,
                            m, n, alpha, a, lda, stride_a, b, ldb, stride_b);
}

template <class T, class Int>
binding::event omatcopy_batch(binding::queue &queue, const transpose *trans, const Int *m, const Int *n,
                              const as_is<T> *alpha, const as_is<T> *const *a, const Int *lda, T *const *b, const Int *ldb,
                              int64_t group_count, const Int *group_size, const binding::events &deps = {}) {
    return binding::grouped(queue, deps, group_count, group_size, invar_blas_omatcopy_batch, floating_type<T>(), storage_,
                            trans, m, n, alpha, a, lda, b, ldb);
}

// A = alpha op(A), whose leading dimension changes from lda to ldb.
template <class T>
binding::event imatcopy_batch(binding::queue &queue, transpose trans, int64_t m, int64_t n, value_or_pointer<as_is<T>> alpha,
                              T *ab, int64_t lda, int64_t ldb, int64_t stride, int64_t batch_size,
                              const binding::events &deps = {}) {
    return binding::strided(queue, deps, batch_size, invar_blas_imatcopy_batch_strided, floating_type<T>(), storage_, trans,
                            m, n, alpha, ab, lda, ldb, stride);
}

template <class T, class Int>
binding::event imatcopy_batch(binding::queue &queue, const transpose *trans, const Int *m, const Int *n,
                              const as_is<T> *alpha, T *const *ab, const Int *lda, const Int *ldb, int64_t group_count,
                              const Int *group_size, const binding::events &deps = {}) {
    return binding::grouped(queue, deps, group_count, group_size, invar_blas_imatcopy_batch, floating_type<T>(), storage_,
                            trans, m, n, alpha, ab, lda, ldb);
}

// C = alpha op(A) + beta op(B).
template <class T>
binding::event omatadd_batch(binding::queue &queue, transpose transa, transpose transb, int64_t m, int64_t n,
                             value_or_pointer<as_is<T>> alpha, const as_is<T> *a, int64_t lda, int64_t stride_a,
                             value_or_pointer<as_is<T>> beta, const as_is<T> *b, int64_t ldb, int64_t stride_b, T *c,
                             int64_t ldc, int64_t stride_c, int64_t batch_size, const binding::events &deps = {}) {
    return binding::strided(queue, deps, batch_size, invar_blas_omatadd_batch_strided, floating_type<T>(), storage_, transa,
                            transb, m, n, alpha, a, lda, stride_a, beta, b, ldb, stride_b, c, ldc, stride_c);
}
