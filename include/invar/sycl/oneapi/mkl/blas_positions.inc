// iamax and iamin with oneMKL's index_base, for one layout.

template <class T, class Index>
sycl::event iamax(sycl::queue &queue, int64_t n, const T *x, int64_t incx, Index *result, index_base base, const binding::events &deps = {}) {
    return iamax(queue, n, x, incx, result, static_cast<int64_t>(base), deps);
}

template <class T, class Index>
sycl::event iamin(sycl::queue &queue, int64_t n, const T *x, int64_t incx, Index *result, index_base base, const binding::events &deps = {}) {
    return iamin(queue, n, x, incx, result, static_cast<int64_t>(base), deps);
}
