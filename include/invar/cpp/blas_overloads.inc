// The overloads by which oneMKL's SYCL interface reaches some of the plain routines. It follows their own definitions.

template <class T>
binding::event dotu(binding::queue &queue, int64_t n, const as_is<T> *x, int64_t incx, const as_is<T> *y, int64_t incy, T *result,
                    const binding::events &deps = {}) {
    return dot(queue, n, x, incx, y, incy, result, deps);
}

inline binding::event dot(binding::queue &queue, int64_t n, const float *x, int64_t incx, const float *y, int64_t incy,
                          double *result, const binding::events &deps = {}) {
    return dsdot(queue, n, x, incx, y, incy, result, deps);
}

template <class T>
binding::event geru(binding::queue &queue, int64_t m, int64_t n, value_or_pointer<as_is<T>> alpha, const as_is<T> *x, int64_t incx,
                    const as_is<T> *y, int64_t incy, T *a, int64_t lda, const binding::events &deps = {}) {
    return ger(queue, m, n, alpha, x, incx, y, incy, a, lda, deps);
}

// A complex vector and a real scalar, or its address.
template <class R, class Scalar, class = std::enable_if_t<std::is_convertible_v<Scalar, value_or_pointer<R>>>>
binding::event scal(binding::queue &queue, int64_t n, Scalar alpha, std::complex<R> *x, int64_t incx, const binding::events &deps = {}) {
    return scal_real(queue, n, alpha, x, incx, deps);
}

// A complex sine, or its address.
template <class R, class Sine, class = std::enable_if_t<!std::is_convertible_v<Sine, value_or_pointer<R>>>>
binding::event rot(binding::queue &queue, int64_t n, std::complex<R> *x, int64_t incx, std::complex<R> *y, int64_t incy,
                   value_or_pointer<as_is<R>> c, Sine s, const binding::events &deps = {}) {
    return rot_complex(queue, n, x, incx, y, incy, c, s, deps);
}

// Positions start at 0.
template <class T, class Index>
binding::event iamax(binding::queue &queue, int64_t n, const T *x, int64_t incx, Index *result, const binding::events &deps = {}) {
    return iamax(queue, n, x, incx, result, int64_t{0}, deps);
}

template <class T, class Index>
binding::event iamin(binding::queue &queue, int64_t n, const T *x, int64_t incx, Index *result, const binding::events &deps = {}) {
    return iamin(queue, n, x, incx, result, int64_t{0}, deps);
}
