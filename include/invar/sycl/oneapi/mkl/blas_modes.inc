// The overloads that take a compute_mode, for one layout. Each mode only permits less accuracy, which is never used.
// Generated from the tables in src/blas by src/codegen; do not edit.

template <class T, class Int>
binding::event gemm_batch(binding::queue &queue, const transpose *transa, const transpose *transb, const Int *m,
        const Int *n, const Int *k, const as_is<T> *alpha, const as_is<T> *const *a, const Int *lda,
        const as_is<T> *const *b, const Int *ldb, const as_is<T> *beta, T *const *c, const Int *ldc,
        int64_t group_count, const Int *group_size, compute_mode mode, const binding::events &deps = {}) {
    binding::accept(mode);
    return gemm_batch(queue, transa, transb, m, n, k, alpha, a, lda, b, ldb, beta, c, ldc, group_count, group_size,
            deps);
}

template <class T>
binding::event gemm_batch(binding::queue &queue, transpose transa, transpose transb, int64_t m, int64_t n, int64_t k,
        value_or_pointer<as_is<T>> alpha, const as_is<T> *a, int64_t lda, int64_t stride_a, const as_is<T> *b,
        int64_t ldb, int64_t stride_b, value_or_pointer<as_is<T>> beta, T *c, int64_t ldc, int64_t stride_c,
        int64_t batch_size, compute_mode mode, const binding::events &deps = {}) {
    binding::accept(mode);
    return gemm_batch(queue, transa, transb, m, n, k, alpha, a, lda, stride_a, b, ldb, stride_b, beta, c, ldc, stride_c,
            batch_size, deps);
}

template <class T>
binding::event gemm(binding::queue &queue, transpose transa, transpose transb, int64_t m, int64_t n, int64_t k,
        value_or_pointer<as_is<T>> alpha, const as_is<T> *a, int64_t lda, const as_is<T> *b, int64_t ldb,
        value_or_pointer<as_is<T>> beta, T *c, int64_t ldc, compute_mode mode, const binding::events &deps = {}) {
    binding::accept(mode);
    return gemm(queue, transa, transb, m, n, k, alpha, a, lda, b, ldb, beta, c, ldc, deps);
}

template <class T, class Int>
binding::event trsm_batch(binding::queue &queue, const side *left_right, const uplo *upper_lower,
        const transpose *trans, const diag *unit_diag, const Int *m, const Int *n, const as_is<T> *alpha,
        const as_is<T> *const *a, const Int *lda, T *const *b, const Int *ldb, int64_t group_count,
        const Int *group_size, compute_mode mode, const binding::events &deps = {}) {
    binding::accept(mode);
    return trsm_batch(queue, left_right, upper_lower, trans, unit_diag, m, n, alpha, a, lda, b, ldb, group_count,
            group_size, deps);
}

template <class T>
binding::event trsm_batch(binding::queue &queue, side left_right, uplo upper_lower, transpose trans, diag unit_diag,
        int64_t m, int64_t n, value_or_pointer<as_is<T>> alpha, const as_is<T> *a, int64_t lda, int64_t stride_a, T *b,
        int64_t ldb, int64_t stride_b, int64_t batch_size, compute_mode mode, const binding::events &deps = {}) {
    binding::accept(mode);
    return trsm_batch(queue, left_right, upper_lower, trans, unit_diag, m, n, alpha, a, lda, stride_a, b, ldb, stride_b,
            batch_size, deps);
}

template <class T>
binding::event trsm(binding::queue &queue, side left_right, uplo upper_lower, transpose trans, diag unit_diag,
        int64_t m, int64_t n, value_or_pointer<as_is<T>> alpha, const as_is<T> *a, int64_t lda, T *b, int64_t ldb,
        compute_mode mode, const binding::events &deps = {}) {
    binding::accept(mode);
    return trsm(queue, left_right, upper_lower, trans, unit_diag, m, n, alpha, a, lda, b, ldb, deps);
}

template <class T, class Int>
binding::event syrk_batch(binding::queue &queue, const uplo *upper_lower, const transpose *trans, const Int *n,
        const Int *k, const as_is<T> *alpha, const as_is<T> *const *a, const Int *lda, const as_is<T> *beta,
        T *const *c, const Int *ldc, int64_t group_count, const Int *group_size, compute_mode mode,
        const binding::events &deps = {}) {
    binding::accept(mode);
    return syrk_batch(queue, upper_lower, trans, n, k, alpha, a, lda, beta, c, ldc, group_count, group_size, deps);
}

template <class T>
binding::event syrk_batch(binding::queue &queue, uplo upper_lower, transpose trans, int64_t n, int64_t k,
        value_or_pointer<as_is<T>> alpha, const as_is<T> *a, int64_t lda, int64_t stride_a,
        value_or_pointer<as_is<T>> beta, T *c, int64_t ldc, int64_t stride_c, int64_t batch_size, compute_mode mode,
        const binding::events &deps = {}) {
    binding::accept(mode);
    return syrk_batch(queue, upper_lower, trans, n, k, alpha, a, lda, stride_a, beta, c, ldc, stride_c, batch_size,
            deps);
}

template <class T>
binding::event syrk(binding::queue &queue, uplo upper_lower, transpose trans, int64_t n, int64_t k,
        value_or_pointer<as_is<T>> alpha, const as_is<T> *a, int64_t lda, value_or_pointer<as_is<T>> beta, T *c,
        int64_t ldc, compute_mode mode, const binding::events &deps = {}) {
    binding::accept(mode);
    return syrk(queue, upper_lower, trans, n, k, alpha, a, lda, beta, c, ldc, deps);
}

template <class T>
binding::event gemmt(binding::queue &queue, uplo upper_lower, transpose transa, transpose transb, int64_t n, int64_t k,
        value_or_pointer<as_is<T>> alpha, const as_is<T> *a, int64_t lda, const as_is<T> *b, int64_t ldb,
        value_or_pointer<as_is<T>> beta, T *c, int64_t ldc, compute_mode mode, const binding::events &deps = {}) {
    binding::accept(mode);
    return gemmt(queue, upper_lower, transa, transb, n, k, alpha, a, lda, b, ldb, beta, c, ldc, deps);
}

template <class T>
binding::event symm(binding::queue &queue, side left_right, uplo upper_lower, int64_t m, int64_t n,
        value_or_pointer<as_is<T>> alpha, const as_is<T> *a, int64_t lda, const as_is<T> *b, int64_t ldb,
        value_or_pointer<as_is<T>> beta, T *c, int64_t ldc, compute_mode mode, const binding::events &deps = {}) {
    binding::accept(mode);
    return symm(queue, left_right, upper_lower, m, n, alpha, a, lda, b, ldb, beta, c, ldc, deps);
}

template <class T>
binding::event hemm(binding::queue &queue, side left_right, uplo upper_lower, int64_t m, int64_t n,
        value_or_pointer<as_is<T>> alpha, const as_is<T> *a, int64_t lda, const as_is<T> *b, int64_t ldb,
        value_or_pointer<as_is<T>> beta, T *c, int64_t ldc, compute_mode mode, const binding::events &deps = {}) {
    binding::accept(mode);
    return hemm(queue, left_right, upper_lower, m, n, alpha, a, lda, b, ldb, beta, c, ldc, deps);
}

template <class T>
binding::event herk(binding::queue &queue, uplo upper_lower, transpose trans, int64_t n, int64_t k,
        value_or_pointer<real_of<T>> alpha, const as_is<T> *a, int64_t lda, value_or_pointer<real_of<T>> beta, T *c,
        int64_t ldc, compute_mode mode, const binding::events &deps = {}) {
    binding::accept(mode);
    return herk(queue, upper_lower, trans, n, k, alpha, a, lda, beta, c, ldc, deps);
}

template <class T>
binding::event syr2k(binding::queue &queue, uplo upper_lower, transpose trans, int64_t n, int64_t k,
        value_or_pointer<as_is<T>> alpha, const as_is<T> *a, int64_t lda, const as_is<T> *b, int64_t ldb,
        value_or_pointer<as_is<T>> beta, T *c, int64_t ldc, compute_mode mode, const binding::events &deps = {}) {
    binding::accept(mode);
    return syr2k(queue, upper_lower, trans, n, k, alpha, a, lda, b, ldb, beta, c, ldc, deps);
}

template <class T>
binding::event her2k(binding::queue &queue, uplo upper_lower, transpose trans, int64_t n, int64_t k,
        value_or_pointer<as_is<T>> alpha, const as_is<T> *a, int64_t lda, const as_is<T> *b, int64_t ldb,
        value_or_pointer<real_of<T>> beta, T *c, int64_t ldc, compute_mode mode, const binding::events &deps = {}) {
    binding::accept(mode);
    return her2k(queue, upper_lower, trans, n, k, alpha, a, lda, b, ldb, beta, c, ldc, deps);
}

template <class T>
binding::event trmm(binding::queue &queue, side left_right, uplo upper_lower, transpose trans, diag unit_diag,
        int64_t m, int64_t n, value_or_pointer<as_is<T>> alpha, const as_is<T> *a, int64_t lda, T *b, int64_t ldb,
        compute_mode mode, const binding::events &deps = {}) {
    binding::accept(mode);
    return trmm(queue, left_right, upper_lower, trans, unit_diag, m, n, alpha, a, lda, b, ldb, deps);
}
