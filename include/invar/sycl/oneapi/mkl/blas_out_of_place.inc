// trmm and trsm that leave B as it is and add to beta C, for one layout. They work on a copy of B.

// `apply` works in place on the matrix and the leading dimension that it is given, after the event.
template <class T, class Apply>
sycl::event through_copy_(sycl::queue &queue, int64_t m, int64_t n, const T *b, int64_t ldb, value_or_pointer<T> beta, T *c, int64_t ldc,
                          const binding::events &deps, Apply apply) {
    const int64_t ld = std::max<int64_t>(1, storage_ == INVAR_COLUMN_MAJOR ? m : n);
    const int64_t lines = std::max<int64_t>(1, storage_ == INVAR_COLUMN_MAJOR ? n : m);
    std::size_t bytes;
    T *copy = nullptr;
    if (!__builtin_mul_overflow(ld, lines, &bytes) && !__builtin_mul_overflow(bytes, sizeof(T), &bytes)) {
        copy = static_cast<T *>(sycl::malloc_device(bytes, queue));
    }
    if (!copy) {
        throw device_bad_alloc("blas", "", queue.get_device());
    }
    sycl::event last;
    try {
        last = omatcopy(queue, transpose::N, m, n, T(1), b, ldb, copy, ld, deps);
        last = apply(copy, ld, last);
        last = omatadd(queue, transpose::N, transpose::N, m, n, T(1), copy, ld, beta, c, ldc, c, ldc, {last});
    } catch (...) {
        last.wait();
        sycl::free(copy, queue);
        throw;
    }
    return queue.submit([&](sycl::handler &handler) {
        handler.depends_on(last);
        handler.host_task([copy, context = queue.get_context()] { sycl::free(copy, context); });
    });
}

#define INVAR_OUT_OF_PLACE_(routine)                                                                                                         \
    template <class T>                                                                                                                       \
    sycl::event routine(sycl::queue &queue, side left_right, uplo upper_lower, transpose trans, diag unit_diag, int64_t m, int64_t n,        \
                        value_or_pointer<as_is<T>> alpha, const as_is<T> *a, int64_t lda, const as_is<T> *b, int64_t ldb,                    \
                        value_or_pointer<as_is<T>> beta, T *c, int64_t ldc, const binding::events &deps = {}) {                              \
        return through_copy_<T>(queue, m, n, b, ldb, beta, c, ldc, deps, [&](T *copy, int64_t ld, const sycl::event &copied) {               \
            return routine(queue, left_right, upper_lower, trans, unit_diag, m, n, alpha, a, lda, copy, ld, binding::events{copied});        \
        });                                                                                                                                  \
    }                                                                                                                                        \
    template <class T>                                                                                                                       \
    sycl::event routine(sycl::queue &queue, side left_right, uplo upper_lower, transpose trans, diag unit_diag, int64_t m, int64_t n,        \
                        value_or_pointer<as_is<T>> alpha, const as_is<T> *a, int64_t lda, const as_is<T> *b, int64_t ldb,                    \
                        value_or_pointer<as_is<T>> beta, T *c, int64_t ldc, compute_mode mode, const binding::events &deps = {}) {           \
        binding::accept(mode);                                                                                                               \
        return routine(queue, left_right, upper_lower, trans, unit_diag, m, n, alpha, a, lda, b, ldb, beta, c, ldc, deps);                   \
    }

INVAR_OUT_OF_PLACE_(trmm)
INVAR_OUT_OF_PLACE_(trsm)
#undef INVAR_OUT_OF_PLACE_
