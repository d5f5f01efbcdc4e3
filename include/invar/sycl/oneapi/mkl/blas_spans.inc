// The overloads of gemm_batch that take spans, for one layout.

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
