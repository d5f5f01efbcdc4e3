// The overloads that take a compute_mode, for one layout. Each mode only permits less accuracy, which is never used.

template <class T>
sycl::event gemm_batch(sycl::queue &queue, transpose transa, transpose transb, int64_t m, int64_t n, int64_t k,
                       value_or_pointer<as_is<T>> alpha, const as_is<T> *a, int64_t lda, int64_t stride_a, const as_is<T> *b,
                       int64_t ldb, int64_t stride_b, value_or_pointer<as_is<T>> beta, T *c, int64_t ldc, int64_t stride_c,
                       int64_t batch_size, compute_mode mode, const binding::events &deps = {}) {
    binding::accept(mode);
    return gemm_batch(queue, transa, transb, m, n, k, alpha, a, lda, stride_a, b, ldb, stride_b, beta, c, ldc, stride_c,
                      batch_size, deps);
}

template <class T, class Int>
sycl::event gemm_batch(sycl::queue &queue, const transpose *transa, const transpose *transb, const Int *m, const Int *n,
                       const Int *k, const as_is<T> *alpha, const as_is<T> *const *a, const Int *lda, const as_is<T> *const *b,
                       const Int *ldb, const as_is<T> *beta, T *const *c, const Int *ldc, int64_t group_count,
                       const Int *group_size, compute_mode mode, const binding::events &deps = {}) {
    binding::accept(mode);
    return gemm_batch(queue, transa, transb, m, n, k, alpha, a, lda, b, ldb, beta, c, ldc, group_count, group_size, deps);
}

template <class T>
sycl::event trsm_batch(sycl::queue &queue, side left_right, uplo upper_lower, transpose trans, diag unit_diag, int64_t m,
                       int64_t n, value_or_pointer<as_is<T>> alpha, const as_is<T> *a, int64_t lda, int64_t stride_a, T *b,
                       int64_t ldb, int64_t stride_b, int64_t batch_size, compute_mode mode,
                       const binding::events &deps = {}) {
    binding::accept(mode);
    return trsm_batch(queue, left_right, upper_lower, trans, unit_diag, m, n, alpha, a, lda, stride_a, b, ldb, stride_b,
                      batch_size, deps);
}

template <class T, class Int>
sycl::event trsm_batch(sycl::queue &queue, const side *left_right, const uplo *upper_lower, const transpose *trans,
                       const diag *unit_diag, const Int *m, const Int *n, const as_is<T> *alpha, const as_is<T> *const *a,
                       const Int *lda, T *const *b, const Int *ldb, int64_t group_count, const Int *group_size,
                       compute_mode mode, const binding::events &deps = {}) {
    binding::accept(mode);
    return trsm_batch(queue, left_right, upper_lower, trans, unit_diag, m, n, alpha, a, lda, b, ldb, group_count,
                      group_size, deps);
}

template <class T>
sycl::event syrk_batch(sycl::queue &queue, uplo upper_lower, transpose trans, int64_t n, int64_t k,
                       value_or_pointer<as_is<T>> alpha, const as_is<T> *a, int64_t lda, int64_t stride_a,
                       value_or_pointer<as_is<T>> beta, T *c, int64_t ldc, int64_t stride_c, int64_t batch_size,
                       compute_mode mode, const binding::events &deps = {}) {
    binding::accept(mode);
    return syrk_batch(queue, upper_lower, trans, n, k, alpha, a, lda, stride_a, beta, c, ldc, stride_c, batch_size, deps);
}

template <class T, class Int>
sycl::event syrk_batch(sycl::queue &queue, const uplo *upper_lower, const transpose *trans, const Int *n, const Int *k,
                       const as_is<T> *alpha, const as_is<T> *const *a, const Int *lda, const as_is<T> *beta, T *const *c,
                       const Int *ldc, int64_t group_count, const Int *group_size, compute_mode mode,
                       const binding::events &deps = {}) {
    binding::accept(mode);
    return syrk_batch(queue, upper_lower, trans, n, k, alpha, a, lda, beta, c, ldc, group_count, group_size, deps);
}

// Each span has one item for all groups, or one for each. Those of A and B may, and that of C must, have one for each product.
template <class T>
sycl::event gemm_batch(sycl::queue &queue, const sycl::span<transpose> &transa, const sycl::span<transpose> &transb,
                       const sycl::span<int64_t> &m, const sycl::span<int64_t> &n, const sycl::span<int64_t> &k,
                       const sycl::span<as_is<T>> &alpha, const sycl::span<const as_is<T> *> &a, const sycl::span<int64_t> &lda,
                       const sycl::span<const as_is<T> *> &b, const sycl::span<int64_t> &ldb, const sycl::span<as_is<T>> &beta,
                       const sycl::span<T *> &c, const sycl::span<int64_t> &ldc, std::size_t group_count,
                       const sycl::span<std::size_t> &group_size, compute_mode mode, const binding::events &deps = {}) {
    binding::accept(mode);
    return invar::bridge::submission(queue, deps, "blas").run_here([&](const invar::queue &on) {
        const binding::spans each(on, group_count, group_size);
        on.submit({}, invar_blas_gemm_batch, floating_type<T>(), storage_, each.group("transa", transa).data(),
                  each.group("transb", transb).data(), each.group("m", m).data(), each.group("n", n).data(),
                  each.group("k", k).data(), each.group("alpha", alpha).data(), each.product("a", a).data(),
                  each.group("lda", lda).data(), each.product("b", b).data(), each.group("ldb", ldb).data(),
                  each.group("beta", beta).data(), each.product("c", c).data(), each.group("ldc", ldc).data(),
                  static_cast<int64_t>(group_count), each.sizes());
    });
}

template <class T>
sycl::event gemm_batch(sycl::queue &queue, const sycl::span<transpose> &transa, const sycl::span<transpose> &transb,
                       const sycl::span<int64_t> &m, const sycl::span<int64_t> &n, const sycl::span<int64_t> &k,
                       const sycl::span<as_is<T>> &alpha, const sycl::span<const as_is<T> *> &a, const sycl::span<int64_t> &lda,
                       const sycl::span<const as_is<T> *> &b, const sycl::span<int64_t> &ldb, const sycl::span<as_is<T>> &beta,
                       const sycl::span<T *> &c, const sycl::span<int64_t> &ldc, std::size_t group_count,
                       const sycl::span<std::size_t> &group_size, const binding::events &deps = {}) {
    return gemm_batch(queue, transa, transb, m, n, k, alpha, a, lda, b, ldb, beta, c, ldc, group_count, group_size,
                      compute_mode::unset, deps);
}
