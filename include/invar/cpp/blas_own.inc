// The plain BLAS routines, and the batched ones that oneMKL lacks. It follows blas_routines.inc.
// Generated from the tables in src/blas by src/codegen; do not edit.

// C = alpha op(A) op(B) + beta C, where op(A) is m by k and op(B) is k by n. With beta = 0, C is not read. With alpha =
// 0 or k = 0, A and B are not read, and may be NULL. No element of a C may belong to another C, or to an A or a B.
template <class T>
binding::event gemm(binding::queue &queue, transpose transa, transpose transb, int64_t m, int64_t n, int64_t k,
        value_or_pointer<as_is<T>> alpha, const as_is<T> *a, int64_t lda, const as_is<T> *b, int64_t ldb,
        value_or_pointer<as_is<T>> beta, T *c, int64_t ldc, const binding::events &deps = {}) {
    return binding::plain(queue, deps, invar_blas_gemm, floating_type<T>(), storage_, transa, transb, m, n, k, alpha, a,
            lda, b, ldb, beta, c, ldc);
}

// gemm with two levels of batch. For each i below inner_size and each j below batch_size, an operand's matrix starts i
// * inner_stride + j * stride elements after its first. An input's strides may be 0.
template <class T>
binding::event gemm_nested_batch(binding::queue &queue, transpose transa, transpose transb, int64_t m, int64_t n,
        int64_t k, value_or_pointer<as_is<T>> alpha, const as_is<T> *a, int64_t lda, int64_t inner_stride_a,
        int64_t stride_a, const as_is<T> *b, int64_t ldb, int64_t inner_stride_b, int64_t stride_b,
        value_or_pointer<as_is<T>> beta, T *c, int64_t ldc, int64_t inner_stride_c, int64_t stride_c,
        int64_t inner_size, int64_t batch_size, const binding::events &deps = {}) {
    return binding::strided(queue, deps, batch_size, invar_blas_gemm_nested_batch_strided, floating_type<T>(), storage_,
            transa, transb, m, n, k, alpha, a, lda, inner_stride_a, stride_a, b, ldb, inner_stride_b, stride_b, beta, c,
            ldc, inner_stride_c, stride_c, inner_size);
}

// Solves op(A) X = alpha B, or X op(A) = alpha B on the right side, and overwrites the m by n B with X. Only A's `uplo`
// triangle is used, and a unit diagonal is not read. A zero on the diagonal gives infinities or NaNs, and no error.
// With alpha = 0, B is cleared and A may be NULL.
template <class T>
binding::event trsm(binding::queue &queue, side left_right, uplo upper_lower, transpose trans, diag unit_diag,
        int64_t m, int64_t n, value_or_pointer<as_is<T>> alpha, const as_is<T> *a, int64_t lda, T *b, int64_t ldb,
        const binding::events &deps = {}) {
    return binding::plain(queue, deps, invar_blas_trsm, floating_type<T>(), storage_, left_right, upper_lower, trans,
            unit_diag, m, n, alpha, a, lda, b, ldb);
}

// C = alpha op(A) op(A)^T + beta C, in the `uplo` triangle of the n by n C. op(A) is n by k, and is never conjugated.
// The other triangle is not written. With beta = 0, C is not read; with alpha = 0 or k = 0, A is not.
template <class T>
binding::event syrk(binding::queue &queue, uplo upper_lower, transpose trans, int64_t n, int64_t k,
        value_or_pointer<as_is<T>> alpha, const as_is<T> *a, int64_t lda, value_or_pointer<as_is<T>> beta, T *c,
        int64_t ldc, const binding::events &deps = {}) {
    return binding::plain(queue, deps, invar_blas_syrk, floating_type<T>(), storage_, upper_lower, trans, n, k, alpha,
            a, lda, beta, c, ldc);
}

// y = alpha op(A) x + beta y, where A is m by n. Increments must not be 0. With a negative one the pointer is still the
// lowest address, and the vector runs backwards. With beta = 0, y is not read; with alpha = 0, A and x are not. If m or
// n is 0, y is left as it is.
template <class T>
binding::event gemv(binding::queue &queue, transpose trans, int64_t m, int64_t n, value_or_pointer<as_is<T>> alpha,
        const as_is<T> *a, int64_t lda, const as_is<T> *x, int64_t incx, value_or_pointer<as_is<T>> beta, T *y,
        int64_t incy, const binding::events &deps = {}) {
    return binding::plain(queue, deps, invar_blas_gemv, floating_type<T>(), storage_, trans, m, n, alpha, a, lda, x,
            incx, beta, y, incy);
}

// C = diag(x) A, or A diag(x) on the right side, where A and C are m by n. `incx` is as for gemv. C may be A.
template <class T>
binding::event dgmm(binding::queue &queue, side left_right, int64_t m, int64_t n, const as_is<T> *a, int64_t lda,
        const as_is<T> *x, int64_t incx, T *c, int64_t ldc, const binding::events &deps = {}) {
    return binding::plain(queue, deps, invar_blas_dgmm, floating_type<T>(), storage_, left_right, m, n, a, lda, x, incx,
            c, ldc);
}

// y = alpha x + y, for vectors of n elements. Increments are as for gemv, but may also be 0: such an x is one number,
// and such a y receives the sum of all the terms. With alpha = 0, nothing is touched.
template <class T>
binding::event axpy(binding::queue &queue, int64_t n, value_or_pointer<as_is<T>> alpha, const as_is<T> *x, int64_t incx,
        T *y, int64_t incy, const binding::events &deps = {}) {
    return binding::plain(queue, deps, invar_blas_axpy, floating_type<T>(), n, alpha, x, incx, y, incy);
}

// y = x, bit for bit, for vectors of n elements. Increments are as for axpy. A y with the increment 0 receives the last
// element.
template <class T>
binding::event copy(binding::queue &queue, int64_t n, const as_is<T> *x, int64_t incx, T *y, int64_t incy,
        const binding::events &deps = {}) {
    return binding::plain(queue, deps, invar_blas_copy, floating_type<T>(), n, x, incx, y, incy);
}

// B = alpha op(A), where A is m by n. `trans` may also conjugate without transposing. With alpha = 1 the bits are
// copied, and with alpha = 0, A is still read.
template <class T>
binding::event omatcopy(binding::queue &queue, transpose trans, int64_t m, int64_t n, value_or_pointer<as_is<T>> alpha,
        const as_is<T> *a, int64_t lda, T *b, int64_t ldb, const binding::events &deps = {}) {
    return binding::plain(queue, deps, invar_blas_omatcopy, floating_type<T>(), storage_, trans, m, n, alpha, a, lda, b,
            ldb);
}

// omatcopy in place: A has the leading dimension `lda` before the call, and `ldb` after it. Only the elements of the
// result are written.
template <class T>
binding::event imatcopy(binding::queue &queue, transpose trans, int64_t m, int64_t n, value_or_pointer<as_is<T>> alpha,
        T *a, int64_t lda, int64_t ldb, const binding::events &deps = {}) {
    return binding::plain(queue, deps, invar_blas_imatcopy, floating_type<T>(), storage_, trans, m, n, alpha, a, lda,
            ldb);
}

// C = alpha op(A) + beta op(B), where C is m by n. A transpose may also conjugate without transposing. An input whose
// scalar is 0 is not read. C may be an input that is not transposed and has the same leading dimension.
template <class T>
binding::event omatadd(binding::queue &queue, transpose transa, transpose transb, int64_t m, int64_t n,
        value_or_pointer<as_is<T>> alpha, const as_is<T> *a, int64_t lda, value_or_pointer<as_is<T>> beta,
        const as_is<T> *b, int64_t ldb, T *c, int64_t ldc, const binding::events &deps = {}) {
    return binding::plain(queue, deps, invar_blas_omatadd, floating_type<T>(), storage_, transa, transb, m, n, alpha, a,
            lda, beta, b, ldb, c, ldc);
}

// Solves op(A) x = b for the n by n triangular A, and overwrites b, which `x` holds. It is trsm with one column.
template <class T, class Int>
binding::event trsv_batch(binding::queue &queue, const uplo *upper_lower, const transpose *trans, const diag *unit_diag,
        const Int *n, const as_is<T> *const *a, const Int *lda, T *const *x, const Int *incx, int64_t group_count,
        const Int *group_size, const binding::events &deps = {}) {
    return binding::grouped(queue, deps, group_count, group_size, invar_blas_trsv_batch, floating_type<T>(), storage_,
            upper_lower, trans, unit_diag, n, a, lda, x, incx);
}

// Solves op(A) x = b for the n by n triangular A, and overwrites b, which `x` holds. It is trsm with one column.
template <class T>
binding::event trsv_batch(binding::queue &queue, uplo upper_lower, transpose trans, diag unit_diag, int64_t n,
        const as_is<T> *a, int64_t lda, int64_t stride_a, T *x, int64_t incx, int64_t stride_x, int64_t batch_size,
        const binding::events &deps = {}) {
    return binding::strided(queue, deps, batch_size, invar_blas_trsv_batch_strided, floating_type<T>(), storage_,
            upper_lower, trans, unit_diag, n, a, lda, stride_a, x, incx, stride_x);
}

// Solves op(A) x = b for the n by n triangular A, and overwrites b, which `x` holds. It is trsm with one column.
template <class T>
binding::event trsv(binding::queue &queue, uplo upper_lower, transpose trans, diag unit_diag, int64_t n,
        const as_is<T> *a, int64_t lda, T *x, int64_t incx, const binding::events &deps = {}) {
    return binding::plain(queue, deps, invar_blas_trsv, floating_type<T>(), storage_, upper_lower, trans, unit_diag, n,
            a, lda, x, incx);
}

// y = alpha x + beta y, for vectors of n elements. A vector whose scalar is 0 is not read. `incx` may be 0.
template <class T, class Int>
binding::event axpby_batch(binding::queue &queue, const Int *n, const as_is<T> *alpha, const as_is<T> *const *x,
        const Int *incx, const as_is<T> *beta, T *const *y, const Int *incy, int64_t group_count, const Int *group_size,
        const binding::events &deps = {}) {
    return binding::grouped(queue, deps, group_count, group_size, invar_blas_axpby_batch, floating_type<T>(), n, alpha,
            x, incx, beta, y, incy);
}

// y = alpha x + beta y, for vectors of n elements. A vector whose scalar is 0 is not read. `incx` may be 0.
template <class T>
binding::event axpby_batch(binding::queue &queue, int64_t n, value_or_pointer<as_is<T>> alpha, const as_is<T> *x,
        int64_t incx, int64_t stride_x, value_or_pointer<as_is<T>> beta, T *y, int64_t incy, int64_t stride_y,
        int64_t batch_size, const binding::events &deps = {}) {
    return binding::strided(queue, deps, batch_size, invar_blas_axpby_batch_strided, floating_type<T>(), n, alpha, x,
            incx, stride_x, beta, y, incy, stride_y);
}

// y = alpha x + beta y, for vectors of n elements. A vector whose scalar is 0 is not read. `incx` may be 0.
template <class T>
binding::event axpby(binding::queue &queue, int64_t n, value_or_pointer<as_is<T>> alpha, const as_is<T> *x,
        int64_t incx, value_or_pointer<as_is<T>> beta, T *y, int64_t incy, const binding::events &deps = {}) {
    return binding::plain(queue, deps, invar_blas_axpby, floating_type<T>(), n, alpha, x, incx, beta, y, incy);
}

// x = alpha x, for a vector of n elements. With alpha = 0, x is still read, so a NaN stays one.
template <class T, class Int>
binding::event scal_batch(binding::queue &queue, const Int *n, const as_is<T> *alpha, T *const *x, const Int *incx,
        int64_t group_count, const Int *group_size, const binding::events &deps = {}) {
    return binding::grouped(queue, deps, group_count, group_size, invar_blas_scal_batch, floating_type<T>(), n, alpha,
            x, incx);
}

// x = alpha x, for a vector of n elements. With alpha = 0, x is still read, so a NaN stays one.
template <class T>
binding::event scal_batch(binding::queue &queue, int64_t n, value_or_pointer<as_is<T>> alpha, T *x, int64_t incx,
        int64_t stride_x, int64_t batch_size, const binding::events &deps = {}) {
    return binding::strided(queue, deps, batch_size, invar_blas_scal_batch_strided, floating_type<T>(), n, alpha, x,
            incx, stride_x);
}

// x = alpha x, for a vector of n elements. With alpha = 0, x is still read, so a NaN stays one.
template <class T>
binding::event scal(binding::queue &queue, int64_t n, value_or_pointer<as_is<T>> alpha, T *x, int64_t incx,
        const binding::events &deps = {}) {
    return binding::plain(queue, deps, invar_blas_scal, floating_type<T>(), n, alpha, x, incx);
}

// The sum of the absolute values of the real and imaginary parts of x's n elements. The result is real. A batch has an
// array of results, with one for each entry.
template <class T, class Int>
binding::event asum_batch(binding::queue &queue, const Int *n, const T *const *x, const Int *incx, real_of<T> *result,
        int64_t group_count, const Int *group_size, const binding::events &deps = {}) {
    return binding::grouped(queue, deps, group_count, group_size, invar_blas_asum_batch, floating_type<T>(), n, x, incx,
            result);
}

// The sum of the absolute values of the real and imaginary parts of x's n elements. The result is real. A batch has an
// array of results, with one for each entry.
template <class T>
binding::event asum_batch(binding::queue &queue, int64_t n, const T *x, int64_t incx, int64_t stride_x,
        real_of<T> *result, int64_t batch_size, const binding::events &deps = {}) {
    return binding::strided(queue, deps, batch_size, invar_blas_asum_batch_strided, floating_type<T>(), n, x, incx,
            stride_x, result);
}

// The sum of the absolute values of the real and imaginary parts of x's n elements. The result is real. A batch has an
// array of results, with one for each entry.
template <class T>
binding::event asum(binding::queue &queue, int64_t n, const T *x, int64_t incx, real_of<T> *result,
        const binding::events &deps = {}) {
    return binding::plain(queue, deps, invar_blas_asum, floating_type<T>(), n, x, incx, result);
}

// The Euclidean norm of x's n elements. The result is real, and overflows or underflows only if the norm does.
template <class T, class Int>
binding::event nrm2_batch(binding::queue &queue, const Int *n, const T *const *x, const Int *incx, real_of<T> *result,
        int64_t group_count, const Int *group_size, const binding::events &deps = {}) {
    return binding::grouped(queue, deps, group_count, group_size, invar_blas_nrm2_batch, floating_type<T>(), n, x, incx,
            result);
}

// The Euclidean norm of x's n elements. The result is real, and overflows or underflows only if the norm does.
template <class T>
binding::event nrm2_batch(binding::queue &queue, int64_t n, const T *x, int64_t incx, int64_t stride_x,
        real_of<T> *result, int64_t batch_size, const binding::events &deps = {}) {
    return binding::strided(queue, deps, batch_size, invar_blas_nrm2_batch_strided, floating_type<T>(), n, x, incx,
            stride_x, result);
}

// The Euclidean norm of x's n elements. The result is real, and overflows or underflows only if the norm does.
template <class T>
binding::event nrm2(binding::queue &queue, int64_t n, const T *x, int64_t incx, real_of<T> *result,
        const binding::events &deps = {}) {
    return binding::plain(queue, deps, invar_blas_nrm2, floating_type<T>(), n, x, incx, result);
}

// The position of the first of x's n elements that has the largest |re| + |im|, or of the first NaN. Positions start at
// `base`, which is 0 or 1. With n = 0, the result is 0.
template <class T, class Index, class Int>
binding::event iamax_batch(binding::queue &queue, const Int *n, const T *const *x, const Int *incx, Index *result,
        const Int *base, int64_t group_count, const Int *group_size, const binding::events &deps = {}) {
    return binding::grouped(queue, deps, group_count, group_size, invar_blas_iamax_batch, floating_type<T>(),
            invar::detail::index_type<Index>(), n, x, incx, result, base);
}

// The position of the first of x's n elements that has the largest |re| + |im|, or of the first NaN. Positions start at
// `base`, which is 0 or 1. With n = 0, the result is 0.
template <class T, class Index>
binding::event iamax_batch(binding::queue &queue, int64_t n, const T *x, int64_t incx, int64_t stride_x, Index *result,
        int64_t base, int64_t batch_size, const binding::events &deps = {}) {
    return binding::strided(queue, deps, batch_size, invar_blas_iamax_batch_strided, floating_type<T>(),
            invar::detail::index_type<Index>(), n, x, incx, stride_x, result, base);
}

// The position of the first of x's n elements that has the largest |re| + |im|, or of the first NaN. Positions start at
// `base`, which is 0 or 1. With n = 0, the result is 0.
template <class T, class Index>
binding::event iamax(binding::queue &queue, int64_t n, const T *x, int64_t incx, Index *result, int64_t base,
        const binding::events &deps = {}) {
    return binding::plain(queue, deps, invar_blas_iamax, floating_type<T>(), invar::detail::index_type<Index>(), n, x,
            incx, result, base);
}

// iamax, for the smallest element.
template <class T, class Index, class Int>
binding::event iamin_batch(binding::queue &queue, const Int *n, const T *const *x, const Int *incx, Index *result,
        const Int *base, int64_t group_count, const Int *group_size, const binding::events &deps = {}) {
    return binding::grouped(queue, deps, group_count, group_size, invar_blas_iamin_batch, floating_type<T>(),
            invar::detail::index_type<Index>(), n, x, incx, result, base);
}

// iamax, for the smallest element.
template <class T, class Index>
binding::event iamin_batch(binding::queue &queue, int64_t n, const T *x, int64_t incx, int64_t stride_x, Index *result,
        int64_t base, int64_t batch_size, const binding::events &deps = {}) {
    return binding::strided(queue, deps, batch_size, invar_blas_iamin_batch_strided, floating_type<T>(),
            invar::detail::index_type<Index>(), n, x, incx, stride_x, result, base);
}

// iamax, for the smallest element.
template <class T, class Index>
binding::event iamin(binding::queue &queue, int64_t n, const T *x, int64_t incx, Index *result, int64_t base,
        const binding::events &deps = {}) {
    return binding::plain(queue, deps, invar_blas_iamin, floating_type<T>(), invar::detail::index_type<Index>(), n, x,
            incx, result, base);
}

// The sum of x[i] y[i] over n elements, with no conjugation.
template <class T, class Int>
binding::event dot_batch(binding::queue &queue, const Int *n, const as_is<T> *const *x, const Int *incx,
        const as_is<T> *const *y, const Int *incy, T *result, int64_t group_count, const Int *group_size,
        const binding::events &deps = {}) {
    return binding::grouped(queue, deps, group_count, group_size, invar_blas_dot_batch, floating_type<T>(), n, x, incx,
            y, incy, result);
}

// The sum of x[i] y[i] over n elements, with no conjugation.
template <class T>
binding::event dot_batch(binding::queue &queue, int64_t n, const as_is<T> *x, int64_t incx, int64_t stride_x,
        const as_is<T> *y, int64_t incy, int64_t stride_y, T *result, int64_t batch_size,
        const binding::events &deps = {}) {
    return binding::strided(queue, deps, batch_size, invar_blas_dot_batch_strided, floating_type<T>(), n, x, incx,
            stride_x, y, incy, stride_y, result);
}

// The sum of x[i] y[i] over n elements, with no conjugation.
template <class T>
binding::event dot(binding::queue &queue, int64_t n, const as_is<T> *x, int64_t incx, const as_is<T> *y, int64_t incy,
        T *result, const binding::events &deps = {}) {
    return binding::plain(queue, deps, invar_blas_dot, floating_type<T>(), n, x, incx, y, incy, result);
}

// dot, with x conjugated.
template <class T, class Int>
binding::event dotc_batch(binding::queue &queue, const Int *n, const as_is<T> *const *x, const Int *incx,
        const as_is<T> *const *y, const Int *incy, T *result, int64_t group_count, const Int *group_size,
        const binding::events &deps = {}) {
    return binding::grouped(queue, deps, group_count, group_size, invar_blas_dotc_batch, floating_type<T>(), n, x, incx,
            y, incy, result);
}

// dot, with x conjugated.
template <class T>
binding::event dotc_batch(binding::queue &queue, int64_t n, const as_is<T> *x, int64_t incx, int64_t stride_x,
        const as_is<T> *y, int64_t incy, int64_t stride_y, T *result, int64_t batch_size,
        const binding::events &deps = {}) {
    return binding::strided(queue, deps, batch_size, invar_blas_dotc_batch_strided, floating_type<T>(), n, x, incx,
            stride_x, y, incy, stride_y, result);
}

// dot, with x conjugated.
template <class T>
binding::event dotc(binding::queue &queue, int64_t n, const as_is<T> *x, int64_t incx, const as_is<T> *y, int64_t incy,
        T *result, const binding::events &deps = {}) {
    return binding::plain(queue, deps, invar_blas_dotc, floating_type<T>(), n, x, incx, y, incy, result);
}

// dot of single-precision vectors, summed in double precision. The result is a double.
template <class T, class Int>
binding::event dsdot_batch(binding::queue &queue, const Int *n, const T *const *x, const Int *incx, const T *const *y,
        const Int *incy, double *result, int64_t group_count, const Int *group_size, const binding::events &deps = {}) {
    return binding::grouped(queue, deps, group_count, group_size, invar_blas_dsdot_batch, floating_type<T>(), n, x,
            incx, y, incy, result);
}

// dot of single-precision vectors, summed in double precision. The result is a double.
template <class T>
binding::event dsdot_batch(binding::queue &queue, int64_t n, const T *x, int64_t incx, int64_t stride_x, const T *y,
        int64_t incy, int64_t stride_y, double *result, int64_t batch_size, const binding::events &deps = {}) {
    return binding::strided(queue, deps, batch_size, invar_blas_dsdot_batch_strided, floating_type<T>(), n, x, incx,
            stride_x, y, incy, stride_y, result);
}

// dot of single-precision vectors, summed in double precision. The result is a double.
template <class T>
binding::event dsdot(binding::queue &queue, int64_t n, const T *x, int64_t incx, const T *y, int64_t incy,
        double *result, const binding::events &deps = {}) {
    return binding::plain(queue, deps, invar_blas_dsdot, floating_type<T>(), n, x, incx, y, incy, result);
}

// alpha plus dsdot, rounded to single precision.
template <class T, class Int>
binding::event sdsdot_batch(binding::queue &queue, const Int *n, const as_is<T> *alpha, const as_is<T> *const *x,
        const Int *incx, const as_is<T> *const *y, const Int *incy, T *result, int64_t group_count,
        const Int *group_size, const binding::events &deps = {}) {
    return binding::grouped(queue, deps, group_count, group_size, invar_blas_sdsdot_batch, floating_type<T>(), n, alpha,
            x, incx, y, incy, result);
}

// alpha plus dsdot, rounded to single precision.
template <class T>
binding::event sdsdot_batch(binding::queue &queue, int64_t n, value_or_pointer<as_is<T>> alpha, const as_is<T> *x,
        int64_t incx, int64_t stride_x, const as_is<T> *y, int64_t incy, int64_t stride_y, T *result,
        int64_t batch_size, const binding::events &deps = {}) {
    return binding::strided(queue, deps, batch_size, invar_blas_sdsdot_batch_strided, floating_type<T>(), n, alpha, x,
            incx, stride_x, y, incy, stride_y, result);
}

// alpha plus dsdot, rounded to single precision.
template <class T>
binding::event sdsdot(binding::queue &queue, int64_t n, value_or_pointer<as_is<T>> alpha, const as_is<T> *x,
        int64_t incx, const as_is<T> *y, int64_t incy, T *result, const binding::events &deps = {}) {
    return binding::plain(queue, deps, invar_blas_sdsdot, floating_type<T>(), n, alpha, x, incx, y, incy, result);
}

// Exchanges the n elements of x and y, bit for bit. With the increment 0, the elements go in order.
template <class T, class Int>
binding::event swap_batch(binding::queue &queue, const Int *n, T *const *x, const Int *incx, T *const *y,
        const Int *incy, int64_t group_count, const Int *group_size, const binding::events &deps = {}) {
    return binding::grouped(queue, deps, group_count, group_size, invar_blas_swap_batch, floating_type<T>(), n, x, incx,
            y, incy);
}

// Exchanges the n elements of x and y, bit for bit. With the increment 0, the elements go in order.
template <class T>
binding::event swap_batch(binding::queue &queue, int64_t n, T *x, int64_t incx, int64_t stride_x, T *y, int64_t incy,
        int64_t stride_y, int64_t batch_size, const binding::events &deps = {}) {
    return binding::strided(queue, deps, batch_size, invar_blas_swap_batch_strided, floating_type<T>(), n, x, incx,
            stride_x, y, incy, stride_y);
}

// Exchanges the n elements of x and y, bit for bit. With the increment 0, the elements go in order.
template <class T>
binding::event swap(binding::queue &queue, int64_t n, T *x, int64_t incx, T *y, int64_t incy,
        const binding::events &deps = {}) {
    return binding::plain(queue, deps, invar_blas_swap, floating_type<T>(), n, x, incx, y, incy);
}

// Multiplies both parts of x's n complex elements by the real alpha.
template <class T, class Int>
binding::event scal_real_batch(binding::queue &queue, const Int *n, const real_of<T> *alpha, T *const *x,
        const Int *incx, int64_t group_count, const Int *group_size, const binding::events &deps = {}) {
    return binding::grouped(queue, deps, group_count, group_size, invar_blas_scal_real_batch, floating_type<T>(), n,
            alpha, x, incx);
}

// Multiplies both parts of x's n complex elements by the real alpha.
template <class T>
binding::event scal_real_batch(binding::queue &queue, int64_t n, value_or_pointer<real_of<T>> alpha, T *x, int64_t incx,
        int64_t stride_x, int64_t batch_size, const binding::events &deps = {}) {
    return binding::strided(queue, deps, batch_size, invar_blas_scal_real_batch_strided, floating_type<T>(), n, alpha,
            x, incx, stride_x);
}

// Multiplies both parts of x's n complex elements by the real alpha.
template <class T>
binding::event scal_real(binding::queue &queue, int64_t n, value_or_pointer<real_of<T>> alpha, T *x, int64_t incx,
        const binding::events &deps = {}) {
    return binding::plain(queue, deps, invar_blas_scal_real, floating_type<T>(), n, alpha, x, incx);
}

// Rotates n pairs of elements: (x, y) = (c x + s y, c y - s x), where c and s are real.
template <class T, class Int>
binding::event rot_batch(binding::queue &queue, const Int *n, T *const *x, const Int *incx, T *const *y,
        const Int *incy, const real_of<T> *c, const real_of<T> *s, int64_t group_count, const Int *group_size,
        const binding::events &deps = {}) {
    return binding::grouped(queue, deps, group_count, group_size, invar_blas_rot_batch, floating_type<T>(), n, x, incx,
            y, incy, c, s);
}

// Rotates n pairs of elements: (x, y) = (c x + s y, c y - s x), where c and s are real.
template <class T>
binding::event rot_batch(binding::queue &queue, int64_t n, T *x, int64_t incx, int64_t stride_x, T *y, int64_t incy,
        int64_t stride_y, value_or_pointer<real_of<T>> c, value_or_pointer<real_of<T>> s, int64_t batch_size,
        const binding::events &deps = {}) {
    return binding::strided(queue, deps, batch_size, invar_blas_rot_batch_strided, floating_type<T>(), n, x, incx,
            stride_x, y, incy, stride_y, c, s);
}

// Rotates n pairs of elements: (x, y) = (c x + s y, c y - s x), where c and s are real.
template <class T>
binding::event rot(binding::queue &queue, int64_t n, T *x, int64_t incx, T *y, int64_t incy,
        value_or_pointer<real_of<T>> c, value_or_pointer<real_of<T>> s, const binding::events &deps = {}) {
    return binding::plain(queue, deps, invar_blas_rot, floating_type<T>(), n, x, incx, y, incy, c, s);
}

// rot with a complex s: (x, y) = (c x + s y, c y - conj(s) x).
template <class T, class Int>
binding::event rot_complex_batch(binding::queue &queue, const Int *n, T *const *x, const Int *incx, T *const *y,
        const Int *incy, const real_of<T> *c, const as_is<T> *s, int64_t group_count, const Int *group_size,
        const binding::events &deps = {}) {
    return binding::grouped(queue, deps, group_count, group_size, invar_blas_rot_complex_batch, floating_type<T>(), n,
            x, incx, y, incy, c, s);
}

// rot with a complex s: (x, y) = (c x + s y, c y - conj(s) x).
template <class T>
binding::event rot_complex_batch(binding::queue &queue, int64_t n, T *x, int64_t incx, int64_t stride_x, T *y,
        int64_t incy, int64_t stride_y, value_or_pointer<real_of<T>> c, value_or_pointer<as_is<T>> s,
        int64_t batch_size, const binding::events &deps = {}) {
    return binding::strided(queue, deps, batch_size, invar_blas_rot_complex_batch_strided, floating_type<T>(), n, x,
            incx, stride_x, y, incy, stride_y, c, s);
}

// rot with a complex s: (x, y) = (c x + s y, c y - conj(s) x).
template <class T>
binding::event rot_complex(binding::queue &queue, int64_t n, T *x, int64_t incx, T *y, int64_t incy,
        value_or_pointer<real_of<T>> c, value_or_pointer<as_is<T>> s, const binding::events &deps = {}) {
    return binding::plain(queue, deps, invar_blas_rot_complex, floating_type<T>(), n, x, incx, y, incy, c, s);
}

// Applies to n pairs of elements the modified rotation that rotmg has stored in the five numbers of `param`.
template <class T, class Int>
binding::event rotm_batch(binding::queue &queue, const Int *n, T *const *x, const Int *incx, T *const *y,
        const Int *incy, const as_is<T> *const *param, int64_t group_count, const Int *group_size,
        const binding::events &deps = {}) {
    return binding::grouped(queue, deps, group_count, group_size, invar_blas_rotm_batch, floating_type<T>(), n, x, incx,
            y, incy, param);
}

// Applies to n pairs of elements the modified rotation that rotmg has stored in the five numbers of `param`.
template <class T>
binding::event rotm_batch(binding::queue &queue, int64_t n, T *x, int64_t incx, int64_t stride_x, T *y, int64_t incy,
        int64_t stride_y, const as_is<T> *param, int64_t stride_param, int64_t batch_size,
        const binding::events &deps = {}) {
    return binding::strided(queue, deps, batch_size, invar_blas_rotm_batch_strided, floating_type<T>(), n, x, incx,
            stride_x, y, incy, stride_y, param, stride_param);
}

// Applies to n pairs of elements the modified rotation that rotmg has stored in the five numbers of `param`.
template <class T>
binding::event rotm(binding::queue &queue, int64_t n, T *x, int64_t incx, T *y, int64_t incy, const as_is<T> *param,
        const binding::events &deps = {}) {
    return binding::plain(queue, deps, invar_blas_rotm, floating_type<T>(), n, x, incx, y, incy, param);
}

// Finds the real c and the s that rotate (a, b) to (r, 0), and sets a to r. A real b is replaced by BLAS's encoding of
// c and s. In a batch each operand is an array with one number for each entry.
template <class T, class Int>
binding::event rotg_batch(binding::queue &queue, T *a, T *b, real_of<T> *c, T *s, int64_t group_count,
        const Int *group_size, const binding::events &deps = {}) {
    return binding::grouped(queue, deps, group_count, group_size, invar_blas_rotg_batch, floating_type<T>(), a, b, c,
            s);
}

// Finds the real c and the s that rotate (a, b) to (r, 0), and sets a to r. A real b is replaced by BLAS's encoding of
// c and s. In a batch each operand is an array with one number for each entry.
template <class T>
binding::event rotg_batch(binding::queue &queue, T *a, T *b, real_of<T> *c, T *s, int64_t batch_size,
        const binding::events &deps = {}) {
    return binding::strided(queue, deps, batch_size, invar_blas_rotg_batch_strided, floating_type<T>(), a, b, c, s);
}

// Finds the real c and the s that rotate (a, b) to (r, 0), and sets a to r. A real b is replaced by BLAS's encoding of
// c and s. In a batch each operand is an array with one number for each entry.
template <class T>
binding::event rotg(binding::queue &queue, T *a, T *b, real_of<T> *c, T *s, const binding::events &deps = {}) {
    return binding::plain(queue, deps, invar_blas_rotg, floating_type<T>(), a, b, c, s);
}

// Finds the modified rotation that clears the second of (sqrt(d1) x1, sqrt(d2) y1), stores it in `param`, and updates
// d1, d2 and x1. In a batch those four are arrays with one number for each entry.
template <class T, class Int>
binding::event rotmg_batch(binding::queue &queue, T *d1, T *d2, T *x1, const as_is<T> *y1, T *const *param,
        int64_t group_count, const Int *group_size, const binding::events &deps = {}) {
    return binding::grouped(queue, deps, group_count, group_size, invar_blas_rotmg_batch, floating_type<T>(), d1, d2,
            x1, y1, param);
}

// Finds the modified rotation that clears the second of (sqrt(d1) x1, sqrt(d2) y1), stores it in `param`, and updates
// d1, d2 and x1. In a batch those four are arrays with one number for each entry.
template <class T>
binding::event rotmg_batch(binding::queue &queue, T *d1, T *d2, T *x1, const as_is<T> *y1, T *param,
        int64_t stride_param, int64_t batch_size, const binding::events &deps = {}) {
    return binding::strided(queue, deps, batch_size, invar_blas_rotmg_batch_strided, floating_type<T>(), d1, d2, x1, y1,
            param, stride_param);
}

// Finds the modified rotation that clears the second of (sqrt(d1) x1, sqrt(d2) y1), stores it in `param`, and updates
// d1, d2 and x1. In a batch those four are arrays with one number for each entry.
template <class T>
binding::event rotmg(binding::queue &queue, T *d1, T *d2, T *x1, value_or_pointer<as_is<T>> y1, T *param,
        const binding::events &deps = {}) {
    return binding::plain(queue, deps, invar_blas_rotmg, floating_type<T>(), d1, d2, x1, y1, param);
}

// gemv for an m by n band matrix with kl diagonals below the main one and ku above it.
template <class T, class Int>
binding::event gbmv_batch(binding::queue &queue, const transpose *trans, const Int *m, const Int *n, const Int *kl,
        const Int *ku, const as_is<T> *alpha, const as_is<T> *const *a, const Int *lda, const as_is<T> *const *x,
        const Int *incx, const as_is<T> *beta, T *const *y, const Int *incy, int64_t group_count, const Int *group_size,
        const binding::events &deps = {}) {
    return binding::grouped(queue, deps, group_count, group_size, invar_blas_gbmv_batch, floating_type<T>(), storage_,
            trans, m, n, kl, ku, alpha, a, lda, x, incx, beta, y, incy);
}

// gemv for an m by n band matrix with kl diagonals below the main one and ku above it.
template <class T>
binding::event gbmv_batch(binding::queue &queue, transpose trans, int64_t m, int64_t n, int64_t kl, int64_t ku,
        value_or_pointer<as_is<T>> alpha, const as_is<T> *a, int64_t lda, int64_t stride_a, const as_is<T> *x,
        int64_t incx, int64_t stride_x, value_or_pointer<as_is<T>> beta, T *y, int64_t incy, int64_t stride_y,
        int64_t batch_size, const binding::events &deps = {}) {
    return binding::strided(queue, deps, batch_size, invar_blas_gbmv_batch_strided, floating_type<T>(), storage_, trans,
            m, n, kl, ku, alpha, a, lda, stride_a, x, incx, stride_x, beta, y, incy, stride_y);
}

// gemv for an m by n band matrix with kl diagonals below the main one and ku above it.
template <class T>
binding::event gbmv(binding::queue &queue, transpose trans, int64_t m, int64_t n, int64_t kl, int64_t ku,
        value_or_pointer<as_is<T>> alpha, const as_is<T> *a, int64_t lda, const as_is<T> *x, int64_t incx,
        value_or_pointer<as_is<T>> beta, T *y, int64_t incy, const binding::events &deps = {}) {
    return binding::plain(queue, deps, invar_blas_gbmv, floating_type<T>(), storage_, trans, m, n, kl, ku, alpha, a,
            lda, x, incx, beta, y, incy);
}

// y = alpha A x + beta y, where the n by n A is symmetric, and only its `uplo` triangle is used. With beta = 0, y is
// not read; with alpha = 0, A and x are not.
template <class T, class Int>
binding::event symv_batch(binding::queue &queue, const uplo *upper_lower, const Int *n, const as_is<T> *alpha,
        const as_is<T> *const *a, const Int *lda, const as_is<T> *const *x, const Int *incx, const as_is<T> *beta,
        T *const *y, const Int *incy, int64_t group_count, const Int *group_size, const binding::events &deps = {}) {
    return binding::grouped(queue, deps, group_count, group_size, invar_blas_symv_batch, floating_type<T>(), storage_,
            upper_lower, n, alpha, a, lda, x, incx, beta, y, incy);
}

// y = alpha A x + beta y, where the n by n A is symmetric, and only its `uplo` triangle is used. With beta = 0, y is
// not read; with alpha = 0, A and x are not.
template <class T>
binding::event symv_batch(binding::queue &queue, uplo upper_lower, int64_t n, value_or_pointer<as_is<T>> alpha,
        const as_is<T> *a, int64_t lda, int64_t stride_a, const as_is<T> *x, int64_t incx, int64_t stride_x,
        value_or_pointer<as_is<T>> beta, T *y, int64_t incy, int64_t stride_y, int64_t batch_size,
        const binding::events &deps = {}) {
    return binding::strided(queue, deps, batch_size, invar_blas_symv_batch_strided, floating_type<T>(), storage_,
            upper_lower, n, alpha, a, lda, stride_a, x, incx, stride_x, beta, y, incy, stride_y);
}

// y = alpha A x + beta y, where the n by n A is symmetric, and only its `uplo` triangle is used. With beta = 0, y is
// not read; with alpha = 0, A and x are not.
template <class T>
binding::event symv(binding::queue &queue, uplo upper_lower, int64_t n, value_or_pointer<as_is<T>> alpha,
        const as_is<T> *a, int64_t lda, const as_is<T> *x, int64_t incx, value_or_pointer<as_is<T>> beta, T *y,
        int64_t incy, const binding::events &deps = {}) {
    return binding::plain(queue, deps, invar_blas_symv, floating_type<T>(), storage_, upper_lower, n, alpha, a, lda, x,
            incx, beta, y, incy);
}

// symv for a Hermitian A, whose diagonal is taken to be real.
template <class T, class Int>
binding::event hemv_batch(binding::queue &queue, const uplo *upper_lower, const Int *n, const as_is<T> *alpha,
        const as_is<T> *const *a, const Int *lda, const as_is<T> *const *x, const Int *incx, const as_is<T> *beta,
        T *const *y, const Int *incy, int64_t group_count, const Int *group_size, const binding::events &deps = {}) {
    return binding::grouped(queue, deps, group_count, group_size, invar_blas_hemv_batch, floating_type<T>(), storage_,
            upper_lower, n, alpha, a, lda, x, incx, beta, y, incy);
}

// symv for a Hermitian A, whose diagonal is taken to be real.
template <class T>
binding::event hemv_batch(binding::queue &queue, uplo upper_lower, int64_t n, value_or_pointer<as_is<T>> alpha,
        const as_is<T> *a, int64_t lda, int64_t stride_a, const as_is<T> *x, int64_t incx, int64_t stride_x,
        value_or_pointer<as_is<T>> beta, T *y, int64_t incy, int64_t stride_y, int64_t batch_size,
        const binding::events &deps = {}) {
    return binding::strided(queue, deps, batch_size, invar_blas_hemv_batch_strided, floating_type<T>(), storage_,
            upper_lower, n, alpha, a, lda, stride_a, x, incx, stride_x, beta, y, incy, stride_y);
}

// symv for a Hermitian A, whose diagonal is taken to be real.
template <class T>
binding::event hemv(binding::queue &queue, uplo upper_lower, int64_t n, value_or_pointer<as_is<T>> alpha,
        const as_is<T> *a, int64_t lda, const as_is<T> *x, int64_t incx, value_or_pointer<as_is<T>> beta, T *y,
        int64_t incy, const binding::events &deps = {}) {
    return binding::plain(queue, deps, invar_blas_hemv, floating_type<T>(), storage_, upper_lower, n, alpha, a, lda, x,
            incx, beta, y, incy);
}

// symv for a band matrix with k diagonals on each side of the main one.
template <class T, class Int>
binding::event sbmv_batch(binding::queue &queue, const uplo *upper_lower, const Int *n, const Int *k,
        const as_is<T> *alpha, const as_is<T> *const *a, const Int *lda, const as_is<T> *const *x, const Int *incx,
        const as_is<T> *beta, T *const *y, const Int *incy, int64_t group_count, const Int *group_size,
        const binding::events &deps = {}) {
    return binding::grouped(queue, deps, group_count, group_size, invar_blas_sbmv_batch, floating_type<T>(), storage_,
            upper_lower, n, k, alpha, a, lda, x, incx, beta, y, incy);
}

// symv for a band matrix with k diagonals on each side of the main one.
template <class T>
binding::event sbmv_batch(binding::queue &queue, uplo upper_lower, int64_t n, int64_t k,
        value_or_pointer<as_is<T>> alpha, const as_is<T> *a, int64_t lda, int64_t stride_a, const as_is<T> *x,
        int64_t incx, int64_t stride_x, value_or_pointer<as_is<T>> beta, T *y, int64_t incy, int64_t stride_y,
        int64_t batch_size, const binding::events &deps = {}) {
    return binding::strided(queue, deps, batch_size, invar_blas_sbmv_batch_strided, floating_type<T>(), storage_,
            upper_lower, n, k, alpha, a, lda, stride_a, x, incx, stride_x, beta, y, incy, stride_y);
}

// symv for a band matrix with k diagonals on each side of the main one.
template <class T>
binding::event sbmv(binding::queue &queue, uplo upper_lower, int64_t n, int64_t k, value_or_pointer<as_is<T>> alpha,
        const as_is<T> *a, int64_t lda, const as_is<T> *x, int64_t incx, value_or_pointer<as_is<T>> beta, T *y,
        int64_t incy, const binding::events &deps = {}) {
    return binding::plain(queue, deps, invar_blas_sbmv, floating_type<T>(), storage_, upper_lower, n, k, alpha, a, lda,
            x, incx, beta, y, incy);
}

// sbmv for a Hermitian A.
template <class T, class Int>
binding::event hbmv_batch(binding::queue &queue, const uplo *upper_lower, const Int *n, const Int *k,
        const as_is<T> *alpha, const as_is<T> *const *a, const Int *lda, const as_is<T> *const *x, const Int *incx,
        const as_is<T> *beta, T *const *y, const Int *incy, int64_t group_count, const Int *group_size,
        const binding::events &deps = {}) {
    return binding::grouped(queue, deps, group_count, group_size, invar_blas_hbmv_batch, floating_type<T>(), storage_,
            upper_lower, n, k, alpha, a, lda, x, incx, beta, y, incy);
}

// sbmv for a Hermitian A.
template <class T>
binding::event hbmv_batch(binding::queue &queue, uplo upper_lower, int64_t n, int64_t k,
        value_or_pointer<as_is<T>> alpha, const as_is<T> *a, int64_t lda, int64_t stride_a, const as_is<T> *x,
        int64_t incx, int64_t stride_x, value_or_pointer<as_is<T>> beta, T *y, int64_t incy, int64_t stride_y,
        int64_t batch_size, const binding::events &deps = {}) {
    return binding::strided(queue, deps, batch_size, invar_blas_hbmv_batch_strided, floating_type<T>(), storage_,
            upper_lower, n, k, alpha, a, lda, stride_a, x, incx, stride_x, beta, y, incy, stride_y);
}

// sbmv for a Hermitian A.
template <class T>
binding::event hbmv(binding::queue &queue, uplo upper_lower, int64_t n, int64_t k, value_or_pointer<as_is<T>> alpha,
        const as_is<T> *a, int64_t lda, const as_is<T> *x, int64_t incx, value_or_pointer<as_is<T>> beta, T *y,
        int64_t incy, const binding::events &deps = {}) {
    return binding::plain(queue, deps, invar_blas_hbmv, floating_type<T>(), storage_, upper_lower, n, k, alpha, a, lda,
            x, incx, beta, y, incy);
}

// symv for a packed triangle.
template <class T, class Int>
binding::event spmv_batch(binding::queue &queue, const uplo *upper_lower, const Int *n, const as_is<T> *alpha,
        const as_is<T> *const *ap, const as_is<T> *const *x, const Int *incx, const as_is<T> *beta, T *const *y,
        const Int *incy, int64_t group_count, const Int *group_size, const binding::events &deps = {}) {
    return binding::grouped(queue, deps, group_count, group_size, invar_blas_spmv_batch, floating_type<T>(), storage_,
            upper_lower, n, alpha, ap, x, incx, beta, y, incy);
}

// symv for a packed triangle.
template <class T>
binding::event spmv_batch(binding::queue &queue, uplo upper_lower, int64_t n, value_or_pointer<as_is<T>> alpha,
        const as_is<T> *ap, int64_t stride_ap, const as_is<T> *x, int64_t incx, int64_t stride_x,
        value_or_pointer<as_is<T>> beta, T *y, int64_t incy, int64_t stride_y, int64_t batch_size,
        const binding::events &deps = {}) {
    return binding::strided(queue, deps, batch_size, invar_blas_spmv_batch_strided, floating_type<T>(), storage_,
            upper_lower, n, alpha, ap, stride_ap, x, incx, stride_x, beta, y, incy, stride_y);
}

// symv for a packed triangle.
template <class T>
binding::event spmv(binding::queue &queue, uplo upper_lower, int64_t n, value_or_pointer<as_is<T>> alpha,
        const as_is<T> *ap, const as_is<T> *x, int64_t incx, value_or_pointer<as_is<T>> beta, T *y, int64_t incy,
        const binding::events &deps = {}) {
    return binding::plain(queue, deps, invar_blas_spmv, floating_type<T>(), storage_, upper_lower, n, alpha, ap, x,
            incx, beta, y, incy);
}

// spmv for a Hermitian A.
template <class T, class Int>
binding::event hpmv_batch(binding::queue &queue, const uplo *upper_lower, const Int *n, const as_is<T> *alpha,
        const as_is<T> *const *ap, const as_is<T> *const *x, const Int *incx, const as_is<T> *beta, T *const *y,
        const Int *incy, int64_t group_count, const Int *group_size, const binding::events &deps = {}) {
    return binding::grouped(queue, deps, group_count, group_size, invar_blas_hpmv_batch, floating_type<T>(), storage_,
            upper_lower, n, alpha, ap, x, incx, beta, y, incy);
}

// spmv for a Hermitian A.
template <class T>
binding::event hpmv_batch(binding::queue &queue, uplo upper_lower, int64_t n, value_or_pointer<as_is<T>> alpha,
        const as_is<T> *ap, int64_t stride_ap, const as_is<T> *x, int64_t incx, int64_t stride_x,
        value_or_pointer<as_is<T>> beta, T *y, int64_t incy, int64_t stride_y, int64_t batch_size,
        const binding::events &deps = {}) {
    return binding::strided(queue, deps, batch_size, invar_blas_hpmv_batch_strided, floating_type<T>(), storage_,
            upper_lower, n, alpha, ap, stride_ap, x, incx, stride_x, beta, y, incy, stride_y);
}

// spmv for a Hermitian A.
template <class T>
binding::event hpmv(binding::queue &queue, uplo upper_lower, int64_t n, value_or_pointer<as_is<T>> alpha,
        const as_is<T> *ap, const as_is<T> *x, int64_t incx, value_or_pointer<as_is<T>> beta, T *y, int64_t incy,
        const binding::events &deps = {}) {
    return binding::plain(queue, deps, invar_blas_hpmv, floating_type<T>(), storage_, upper_lower, n, alpha, ap, x,
            incx, beta, y, incy);
}

// x = op(A) x, where the n by n A is triangular. A unit diagonal is not read.
template <class T, class Int>
binding::event trmv_batch(binding::queue &queue, const uplo *upper_lower, const transpose *trans, const diag *unit_diag,
        const Int *n, const as_is<T> *const *a, const Int *lda, T *const *x, const Int *incx, int64_t group_count,
        const Int *group_size, const binding::events &deps = {}) {
    return binding::grouped(queue, deps, group_count, group_size, invar_blas_trmv_batch, floating_type<T>(), storage_,
            upper_lower, trans, unit_diag, n, a, lda, x, incx);
}

// x = op(A) x, where the n by n A is triangular. A unit diagonal is not read.
template <class T>
binding::event trmv_batch(binding::queue &queue, uplo upper_lower, transpose trans, diag unit_diag, int64_t n,
        const as_is<T> *a, int64_t lda, int64_t stride_a, T *x, int64_t incx, int64_t stride_x, int64_t batch_size,
        const binding::events &deps = {}) {
    return binding::strided(queue, deps, batch_size, invar_blas_trmv_batch_strided, floating_type<T>(), storage_,
            upper_lower, trans, unit_diag, n, a, lda, stride_a, x, incx, stride_x);
}

// x = op(A) x, where the n by n A is triangular. A unit diagonal is not read.
template <class T>
binding::event trmv(binding::queue &queue, uplo upper_lower, transpose trans, diag unit_diag, int64_t n,
        const as_is<T> *a, int64_t lda, T *x, int64_t incx, const binding::events &deps = {}) {
    return binding::plain(queue, deps, invar_blas_trmv, floating_type<T>(), storage_, upper_lower, trans, unit_diag, n,
            a, lda, x, incx);
}

// trmv for a band matrix with k diagonals beside the main one.
template <class T, class Int>
binding::event tbmv_batch(binding::queue &queue, const uplo *upper_lower, const transpose *trans, const diag *unit_diag,
        const Int *n, const Int *k, const as_is<T> *const *a, const Int *lda, T *const *x, const Int *incx,
        int64_t group_count, const Int *group_size, const binding::events &deps = {}) {
    return binding::grouped(queue, deps, group_count, group_size, invar_blas_tbmv_batch, floating_type<T>(), storage_,
            upper_lower, trans, unit_diag, n, k, a, lda, x, incx);
}

// trmv for a band matrix with k diagonals beside the main one.
template <class T>
binding::event tbmv_batch(binding::queue &queue, uplo upper_lower, transpose trans, diag unit_diag, int64_t n,
        int64_t k, const as_is<T> *a, int64_t lda, int64_t stride_a, T *x, int64_t incx, int64_t stride_x,
        int64_t batch_size, const binding::events &deps = {}) {
    return binding::strided(queue, deps, batch_size, invar_blas_tbmv_batch_strided, floating_type<T>(), storage_,
            upper_lower, trans, unit_diag, n, k, a, lda, stride_a, x, incx, stride_x);
}

// trmv for a band matrix with k diagonals beside the main one.
template <class T>
binding::event tbmv(binding::queue &queue, uplo upper_lower, transpose trans, diag unit_diag, int64_t n, int64_t k,
        const as_is<T> *a, int64_t lda, T *x, int64_t incx, const binding::events &deps = {}) {
    return binding::plain(queue, deps, invar_blas_tbmv, floating_type<T>(), storage_, upper_lower, trans, unit_diag, n,
            k, a, lda, x, incx);
}

// trmv for a packed triangle.
template <class T, class Int>
binding::event tpmv_batch(binding::queue &queue, const uplo *upper_lower, const transpose *trans, const diag *unit_diag,
        const Int *n, const as_is<T> *const *ap, T *const *x, const Int *incx, int64_t group_count,
        const Int *group_size, const binding::events &deps = {}) {
    return binding::grouped(queue, deps, group_count, group_size, invar_blas_tpmv_batch, floating_type<T>(), storage_,
            upper_lower, trans, unit_diag, n, ap, x, incx);
}

// trmv for a packed triangle.
template <class T>
binding::event tpmv_batch(binding::queue &queue, uplo upper_lower, transpose trans, diag unit_diag, int64_t n,
        const as_is<T> *ap, int64_t stride_ap, T *x, int64_t incx, int64_t stride_x, int64_t batch_size,
        const binding::events &deps = {}) {
    return binding::strided(queue, deps, batch_size, invar_blas_tpmv_batch_strided, floating_type<T>(), storage_,
            upper_lower, trans, unit_diag, n, ap, stride_ap, x, incx, stride_x);
}

// trmv for a packed triangle.
template <class T>
binding::event tpmv(binding::queue &queue, uplo upper_lower, transpose trans, diag unit_diag, int64_t n,
        const as_is<T> *ap, T *x, int64_t incx, const binding::events &deps = {}) {
    return binding::plain(queue, deps, invar_blas_tpmv, floating_type<T>(), storage_, upper_lower, trans, unit_diag, n,
            ap, x, incx);
}

// trsv for a band matrix with k diagonals beside the main one.
template <class T, class Int>
binding::event tbsv_batch(binding::queue &queue, const uplo *upper_lower, const transpose *trans, const diag *unit_diag,
        const Int *n, const Int *k, const as_is<T> *const *a, const Int *lda, T *const *x, const Int *incx,
        int64_t group_count, const Int *group_size, const binding::events &deps = {}) {
    return binding::grouped(queue, deps, group_count, group_size, invar_blas_tbsv_batch, floating_type<T>(), storage_,
            upper_lower, trans, unit_diag, n, k, a, lda, x, incx);
}

// trsv for a band matrix with k diagonals beside the main one.
template <class T>
binding::event tbsv_batch(binding::queue &queue, uplo upper_lower, transpose trans, diag unit_diag, int64_t n,
        int64_t k, const as_is<T> *a, int64_t lda, int64_t stride_a, T *x, int64_t incx, int64_t stride_x,
        int64_t batch_size, const binding::events &deps = {}) {
    return binding::strided(queue, deps, batch_size, invar_blas_tbsv_batch_strided, floating_type<T>(), storage_,
            upper_lower, trans, unit_diag, n, k, a, lda, stride_a, x, incx, stride_x);
}

// trsv for a band matrix with k diagonals beside the main one.
template <class T>
binding::event tbsv(binding::queue &queue, uplo upper_lower, transpose trans, diag unit_diag, int64_t n, int64_t k,
        const as_is<T> *a, int64_t lda, T *x, int64_t incx, const binding::events &deps = {}) {
    return binding::plain(queue, deps, invar_blas_tbsv, floating_type<T>(), storage_, upper_lower, trans, unit_diag, n,
            k, a, lda, x, incx);
}

// trsv for a packed triangle.
template <class T, class Int>
binding::event tpsv_batch(binding::queue &queue, const uplo *upper_lower, const transpose *trans, const diag *unit_diag,
        const Int *n, const as_is<T> *const *ap, T *const *x, const Int *incx, int64_t group_count,
        const Int *group_size, const binding::events &deps = {}) {
    return binding::grouped(queue, deps, group_count, group_size, invar_blas_tpsv_batch, floating_type<T>(), storage_,
            upper_lower, trans, unit_diag, n, ap, x, incx);
}

// trsv for a packed triangle.
template <class T>
binding::event tpsv_batch(binding::queue &queue, uplo upper_lower, transpose trans, diag unit_diag, int64_t n,
        const as_is<T> *ap, int64_t stride_ap, T *x, int64_t incx, int64_t stride_x, int64_t batch_size,
        const binding::events &deps = {}) {
    return binding::strided(queue, deps, batch_size, invar_blas_tpsv_batch_strided, floating_type<T>(), storage_,
            upper_lower, trans, unit_diag, n, ap, stride_ap, x, incx, stride_x);
}

// trsv for a packed triangle.
template <class T>
binding::event tpsv(binding::queue &queue, uplo upper_lower, transpose trans, diag unit_diag, int64_t n,
        const as_is<T> *ap, T *x, int64_t incx, const binding::events &deps = {}) {
    return binding::plain(queue, deps, invar_blas_tpsv, floating_type<T>(), storage_, upper_lower, trans, unit_diag, n,
            ap, x, incx);
}

// A = A + alpha x y^T, where A is m by n. With alpha = 0, nothing is touched.
template <class T, class Int>
binding::event ger_batch(binding::queue &queue, const Int *m, const Int *n, const as_is<T> *alpha,
        const as_is<T> *const *x, const Int *incx, const as_is<T> *const *y, const Int *incy, T *const *a,
        const Int *lda, int64_t group_count, const Int *group_size, const binding::events &deps = {}) {
    return binding::grouped(queue, deps, group_count, group_size, invar_blas_ger_batch, floating_type<T>(), storage_, m,
            n, alpha, x, incx, y, incy, a, lda);
}

// A = A + alpha x y^T, where A is m by n. With alpha = 0, nothing is touched.
template <class T>
binding::event ger_batch(binding::queue &queue, int64_t m, int64_t n, value_or_pointer<as_is<T>> alpha,
        const as_is<T> *x, int64_t incx, int64_t stride_x, const as_is<T> *y, int64_t incy, int64_t stride_y, T *a,
        int64_t lda, int64_t stride_a, int64_t batch_size, const binding::events &deps = {}) {
    return binding::strided(queue, deps, batch_size, invar_blas_ger_batch_strided, floating_type<T>(), storage_, m, n,
            alpha, x, incx, stride_x, y, incy, stride_y, a, lda, stride_a);
}

// A = A + alpha x y^T, where A is m by n. With alpha = 0, nothing is touched.
template <class T>
binding::event ger(binding::queue &queue, int64_t m, int64_t n, value_or_pointer<as_is<T>> alpha, const as_is<T> *x,
        int64_t incx, const as_is<T> *y, int64_t incy, T *a, int64_t lda, const binding::events &deps = {}) {
    return binding::plain(queue, deps, invar_blas_ger, floating_type<T>(), storage_, m, n, alpha, x, incx, y, incy, a,
            lda);
}

// ger, with y conjugated.
template <class T, class Int>
binding::event gerc_batch(binding::queue &queue, const Int *m, const Int *n, const as_is<T> *alpha,
        const as_is<T> *const *x, const Int *incx, const as_is<T> *const *y, const Int *incy, T *const *a,
        const Int *lda, int64_t group_count, const Int *group_size, const binding::events &deps = {}) {
    return binding::grouped(queue, deps, group_count, group_size, invar_blas_gerc_batch, floating_type<T>(), storage_,
            m, n, alpha, x, incx, y, incy, a, lda);
}

// ger, with y conjugated.
template <class T>
binding::event gerc_batch(binding::queue &queue, int64_t m, int64_t n, value_or_pointer<as_is<T>> alpha,
        const as_is<T> *x, int64_t incx, int64_t stride_x, const as_is<T> *y, int64_t incy, int64_t stride_y, T *a,
        int64_t lda, int64_t stride_a, int64_t batch_size, const binding::events &deps = {}) {
    return binding::strided(queue, deps, batch_size, invar_blas_gerc_batch_strided, floating_type<T>(), storage_, m, n,
            alpha, x, incx, stride_x, y, incy, stride_y, a, lda, stride_a);
}

// ger, with y conjugated.
template <class T>
binding::event gerc(binding::queue &queue, int64_t m, int64_t n, value_or_pointer<as_is<T>> alpha, const as_is<T> *x,
        int64_t incx, const as_is<T> *y, int64_t incy, T *a, int64_t lda, const binding::events &deps = {}) {
    return binding::plain(queue, deps, invar_blas_gerc, floating_type<T>(), storage_, m, n, alpha, x, incx, y, incy, a,
            lda);
}

// A = A + alpha x x^T, in the `uplo` triangle of the n by n A. With alpha = 0, nothing is touched.
template <class T, class Int>
binding::event syr_batch(binding::queue &queue, const uplo *upper_lower, const Int *n, const as_is<T> *alpha,
        const as_is<T> *const *x, const Int *incx, T *const *a, const Int *lda, int64_t group_count,
        const Int *group_size, const binding::events &deps = {}) {
    return binding::grouped(queue, deps, group_count, group_size, invar_blas_syr_batch, floating_type<T>(), storage_,
            upper_lower, n, alpha, x, incx, a, lda);
}

// A = A + alpha x x^T, in the `uplo` triangle of the n by n A. With alpha = 0, nothing is touched.
template <class T>
binding::event syr_batch(binding::queue &queue, uplo upper_lower, int64_t n, value_or_pointer<as_is<T>> alpha,
        const as_is<T> *x, int64_t incx, int64_t stride_x, T *a, int64_t lda, int64_t stride_a, int64_t batch_size,
        const binding::events &deps = {}) {
    return binding::strided(queue, deps, batch_size, invar_blas_syr_batch_strided, floating_type<T>(), storage_,
            upper_lower, n, alpha, x, incx, stride_x, a, lda, stride_a);
}

// A = A + alpha x x^T, in the `uplo` triangle of the n by n A. With alpha = 0, nothing is touched.
template <class T>
binding::event syr(binding::queue &queue, uplo upper_lower, int64_t n, value_or_pointer<as_is<T>> alpha,
        const as_is<T> *x, int64_t incx, T *a, int64_t lda, const binding::events &deps = {}) {
    return binding::plain(queue, deps, invar_blas_syr, floating_type<T>(), storage_, upper_lower, n, alpha, x, incx, a,
            lda);
}

// syr for A + alpha x x^H, with a real alpha. It clears the imaginary parts of the diagonal.
template <class T, class Int>
binding::event her_batch(binding::queue &queue, const uplo *upper_lower, const Int *n, const real_of<T> *alpha,
        const as_is<T> *const *x, const Int *incx, T *const *a, const Int *lda, int64_t group_count,
        const Int *group_size, const binding::events &deps = {}) {
    return binding::grouped(queue, deps, group_count, group_size, invar_blas_her_batch, floating_type<T>(), storage_,
            upper_lower, n, alpha, x, incx, a, lda);
}

// syr for A + alpha x x^H, with a real alpha. It clears the imaginary parts of the diagonal.
template <class T>
binding::event her_batch(binding::queue &queue, uplo upper_lower, int64_t n, value_or_pointer<real_of<T>> alpha,
        const as_is<T> *x, int64_t incx, int64_t stride_x, T *a, int64_t lda, int64_t stride_a, int64_t batch_size,
        const binding::events &deps = {}) {
    return binding::strided(queue, deps, batch_size, invar_blas_her_batch_strided, floating_type<T>(), storage_,
            upper_lower, n, alpha, x, incx, stride_x, a, lda, stride_a);
}

// syr for A + alpha x x^H, with a real alpha. It clears the imaginary parts of the diagonal.
template <class T>
binding::event her(binding::queue &queue, uplo upper_lower, int64_t n, value_or_pointer<real_of<T>> alpha,
        const as_is<T> *x, int64_t incx, T *a, int64_t lda, const binding::events &deps = {}) {
    return binding::plain(queue, deps, invar_blas_her, floating_type<T>(), storage_, upper_lower, n, alpha, x, incx, a,
            lda);
}

// syr for a packed triangle.
template <class T, class Int>
binding::event spr_batch(binding::queue &queue, const uplo *upper_lower, const Int *n, const as_is<T> *alpha,
        const as_is<T> *const *x, const Int *incx, T *const *ap, int64_t group_count, const Int *group_size,
        const binding::events &deps = {}) {
    return binding::grouped(queue, deps, group_count, group_size, invar_blas_spr_batch, floating_type<T>(), storage_,
            upper_lower, n, alpha, x, incx, ap);
}

// syr for a packed triangle.
template <class T>
binding::event spr_batch(binding::queue &queue, uplo upper_lower, int64_t n, value_or_pointer<as_is<T>> alpha,
        const as_is<T> *x, int64_t incx, int64_t stride_x, T *ap, int64_t stride_ap, int64_t batch_size,
        const binding::events &deps = {}) {
    return binding::strided(queue, deps, batch_size, invar_blas_spr_batch_strided, floating_type<T>(), storage_,
            upper_lower, n, alpha, x, incx, stride_x, ap, stride_ap);
}

// syr for a packed triangle.
template <class T>
binding::event spr(binding::queue &queue, uplo upper_lower, int64_t n, value_or_pointer<as_is<T>> alpha,
        const as_is<T> *x, int64_t incx, T *ap, const binding::events &deps = {}) {
    return binding::plain(queue, deps, invar_blas_spr, floating_type<T>(), storage_, upper_lower, n, alpha, x, incx,
            ap);
}

// her for a packed triangle.
template <class T, class Int>
binding::event hpr_batch(binding::queue &queue, const uplo *upper_lower, const Int *n, const real_of<T> *alpha,
        const as_is<T> *const *x, const Int *incx, T *const *ap, int64_t group_count, const Int *group_size,
        const binding::events &deps = {}) {
    return binding::grouped(queue, deps, group_count, group_size, invar_blas_hpr_batch, floating_type<T>(), storage_,
            upper_lower, n, alpha, x, incx, ap);
}

// her for a packed triangle.
template <class T>
binding::event hpr_batch(binding::queue &queue, uplo upper_lower, int64_t n, value_or_pointer<real_of<T>> alpha,
        const as_is<T> *x, int64_t incx, int64_t stride_x, T *ap, int64_t stride_ap, int64_t batch_size,
        const binding::events &deps = {}) {
    return binding::strided(queue, deps, batch_size, invar_blas_hpr_batch_strided, floating_type<T>(), storage_,
            upper_lower, n, alpha, x, incx, stride_x, ap, stride_ap);
}

// her for a packed triangle.
template <class T>
binding::event hpr(binding::queue &queue, uplo upper_lower, int64_t n, value_or_pointer<real_of<T>> alpha,
        const as_is<T> *x, int64_t incx, T *ap, const binding::events &deps = {}) {
    return binding::plain(queue, deps, invar_blas_hpr, floating_type<T>(), storage_, upper_lower, n, alpha, x, incx,
            ap);
}

// A = A + alpha x y^T + alpha y x^T, in the `uplo` triangle of the n by n A. With alpha = 0, nothing is touched.
template <class T, class Int>
binding::event syr2_batch(binding::queue &queue, const uplo *upper_lower, const Int *n, const as_is<T> *alpha,
        const as_is<T> *const *x, const Int *incx, const as_is<T> *const *y, const Int *incy, T *const *a,
        const Int *lda, int64_t group_count, const Int *group_size, const binding::events &deps = {}) {
    return binding::grouped(queue, deps, group_count, group_size, invar_blas_syr2_batch, floating_type<T>(), storage_,
            upper_lower, n, alpha, x, incx, y, incy, a, lda);
}

// A = A + alpha x y^T + alpha y x^T, in the `uplo` triangle of the n by n A. With alpha = 0, nothing is touched.
template <class T>
binding::event syr2_batch(binding::queue &queue, uplo upper_lower, int64_t n, value_or_pointer<as_is<T>> alpha,
        const as_is<T> *x, int64_t incx, int64_t stride_x, const as_is<T> *y, int64_t incy, int64_t stride_y, T *a,
        int64_t lda, int64_t stride_a, int64_t batch_size, const binding::events &deps = {}) {
    return binding::strided(queue, deps, batch_size, invar_blas_syr2_batch_strided, floating_type<T>(), storage_,
            upper_lower, n, alpha, x, incx, stride_x, y, incy, stride_y, a, lda, stride_a);
}

// A = A + alpha x y^T + alpha y x^T, in the `uplo` triangle of the n by n A. With alpha = 0, nothing is touched.
template <class T>
binding::event syr2(binding::queue &queue, uplo upper_lower, int64_t n, value_or_pointer<as_is<T>> alpha,
        const as_is<T> *x, int64_t incx, const as_is<T> *y, int64_t incy, T *a, int64_t lda,
        const binding::events &deps = {}) {
    return binding::plain(queue, deps, invar_blas_syr2, floating_type<T>(), storage_, upper_lower, n, alpha, x, incx, y,
            incy, a, lda);
}

// syr2 for A + alpha x y^H + conj(alpha) y x^H. It clears the imaginary parts of the diagonal.
template <class T, class Int>
binding::event her2_batch(binding::queue &queue, const uplo *upper_lower, const Int *n, const as_is<T> *alpha,
        const as_is<T> *const *x, const Int *incx, const as_is<T> *const *y, const Int *incy, T *const *a,
        const Int *lda, int64_t group_count, const Int *group_size, const binding::events &deps = {}) {
    return binding::grouped(queue, deps, group_count, group_size, invar_blas_her2_batch, floating_type<T>(), storage_,
            upper_lower, n, alpha, x, incx, y, incy, a, lda);
}

// syr2 for A + alpha x y^H + conj(alpha) y x^H. It clears the imaginary parts of the diagonal.
template <class T>
binding::event her2_batch(binding::queue &queue, uplo upper_lower, int64_t n, value_or_pointer<as_is<T>> alpha,
        const as_is<T> *x, int64_t incx, int64_t stride_x, const as_is<T> *y, int64_t incy, int64_t stride_y, T *a,
        int64_t lda, int64_t stride_a, int64_t batch_size, const binding::events &deps = {}) {
    return binding::strided(queue, deps, batch_size, invar_blas_her2_batch_strided, floating_type<T>(), storage_,
            upper_lower, n, alpha, x, incx, stride_x, y, incy, stride_y, a, lda, stride_a);
}

// syr2 for A + alpha x y^H + conj(alpha) y x^H. It clears the imaginary parts of the diagonal.
template <class T>
binding::event her2(binding::queue &queue, uplo upper_lower, int64_t n, value_or_pointer<as_is<T>> alpha,
        const as_is<T> *x, int64_t incx, const as_is<T> *y, int64_t incy, T *a, int64_t lda,
        const binding::events &deps = {}) {
    return binding::plain(queue, deps, invar_blas_her2, floating_type<T>(), storage_, upper_lower, n, alpha, x, incx, y,
            incy, a, lda);
}

// syr2 for a packed triangle.
template <class T, class Int>
binding::event spr2_batch(binding::queue &queue, const uplo *upper_lower, const Int *n, const as_is<T> *alpha,
        const as_is<T> *const *x, const Int *incx, const as_is<T> *const *y, const Int *incy, T *const *ap,
        int64_t group_count, const Int *group_size, const binding::events &deps = {}) {
    return binding::grouped(queue, deps, group_count, group_size, invar_blas_spr2_batch, floating_type<T>(), storage_,
            upper_lower, n, alpha, x, incx, y, incy, ap);
}

// syr2 for a packed triangle.
template <class T>
binding::event spr2_batch(binding::queue &queue, uplo upper_lower, int64_t n, value_or_pointer<as_is<T>> alpha,
        const as_is<T> *x, int64_t incx, int64_t stride_x, const as_is<T> *y, int64_t incy, int64_t stride_y, T *ap,
        int64_t stride_ap, int64_t batch_size, const binding::events &deps = {}) {
    return binding::strided(queue, deps, batch_size, invar_blas_spr2_batch_strided, floating_type<T>(), storage_,
            upper_lower, n, alpha, x, incx, stride_x, y, incy, stride_y, ap, stride_ap);
}

// syr2 for a packed triangle.
template <class T>
binding::event spr2(binding::queue &queue, uplo upper_lower, int64_t n, value_or_pointer<as_is<T>> alpha,
        const as_is<T> *x, int64_t incx, const as_is<T> *y, int64_t incy, T *ap, const binding::events &deps = {}) {
    return binding::plain(queue, deps, invar_blas_spr2, floating_type<T>(), storage_, upper_lower, n, alpha, x, incx, y,
            incy, ap);
}

// her2 for a packed triangle.
template <class T, class Int>
binding::event hpr2_batch(binding::queue &queue, const uplo *upper_lower, const Int *n, const as_is<T> *alpha,
        const as_is<T> *const *x, const Int *incx, const as_is<T> *const *y, const Int *incy, T *const *ap,
        int64_t group_count, const Int *group_size, const binding::events &deps = {}) {
    return binding::grouped(queue, deps, group_count, group_size, invar_blas_hpr2_batch, floating_type<T>(), storage_,
            upper_lower, n, alpha, x, incx, y, incy, ap);
}

// her2 for a packed triangle.
template <class T>
binding::event hpr2_batch(binding::queue &queue, uplo upper_lower, int64_t n, value_or_pointer<as_is<T>> alpha,
        const as_is<T> *x, int64_t incx, int64_t stride_x, const as_is<T> *y, int64_t incy, int64_t stride_y, T *ap,
        int64_t stride_ap, int64_t batch_size, const binding::events &deps = {}) {
    return binding::strided(queue, deps, batch_size, invar_blas_hpr2_batch_strided, floating_type<T>(), storage_,
            upper_lower, n, alpha, x, incx, stride_x, y, incy, stride_y, ap, stride_ap);
}

// her2 for a packed triangle.
template <class T>
binding::event hpr2(binding::queue &queue, uplo upper_lower, int64_t n, value_or_pointer<as_is<T>> alpha,
        const as_is<T> *x, int64_t incx, const as_is<T> *y, int64_t incy, T *ap, const binding::events &deps = {}) {
    return binding::plain(queue, deps, invar_blas_hpr2, floating_type<T>(), storage_, upper_lower, n, alpha, x, incx, y,
            incy, ap);
}

// gemm in the `uplo` triangle of the n by n C. The other triangle is not written.
template <class T, class Int>
binding::event gemmt_batch(binding::queue &queue, const uplo *upper_lower, const transpose *transa,
        const transpose *transb, const Int *n, const Int *k, const as_is<T> *alpha, const as_is<T> *const *a,
        const Int *lda, const as_is<T> *const *b, const Int *ldb, const as_is<T> *beta, T *const *c, const Int *ldc,
        int64_t group_count, const Int *group_size, const binding::events &deps = {}) {
    return binding::grouped(queue, deps, group_count, group_size, invar_blas_gemmt_batch, floating_type<T>(), storage_,
            upper_lower, transa, transb, n, k, alpha, a, lda, b, ldb, beta, c, ldc);
}

// gemm in the `uplo` triangle of the n by n C. The other triangle is not written.
template <class T>
binding::event gemmt_batch(binding::queue &queue, uplo upper_lower, transpose transa, transpose transb, int64_t n,
        int64_t k, value_or_pointer<as_is<T>> alpha, const as_is<T> *a, int64_t lda, int64_t stride_a,
        const as_is<T> *b, int64_t ldb, int64_t stride_b, value_or_pointer<as_is<T>> beta, T *c, int64_t ldc,
        int64_t stride_c, int64_t batch_size, const binding::events &deps = {}) {
    return binding::strided(queue, deps, batch_size, invar_blas_gemmt_batch_strided, floating_type<T>(), storage_,
            upper_lower, transa, transb, n, k, alpha, a, lda, stride_a, b, ldb, stride_b, beta, c, ldc, stride_c);
}

// gemm in the `uplo` triangle of the n by n C. The other triangle is not written.
template <class T>
binding::event gemmt(binding::queue &queue, uplo upper_lower, transpose transa, transpose transb, int64_t n, int64_t k,
        value_or_pointer<as_is<T>> alpha, const as_is<T> *a, int64_t lda, const as_is<T> *b, int64_t ldb,
        value_or_pointer<as_is<T>> beta, T *c, int64_t ldc, const binding::events &deps = {}) {
    return binding::plain(queue, deps, invar_blas_gemmt, floating_type<T>(), storage_, upper_lower, transa, transb, n,
            k, alpha, a, lda, b, ldb, beta, c, ldc);
}

// C = alpha A B + beta C, or alpha B A + beta C on the right side, where B and C are m by n. A is symmetric, and only
// its `uplo` triangle is used. With beta = 0, C is not read; with alpha = 0, A and B are not.
template <class T, class Int>
binding::event symm_batch(binding::queue &queue, const side *left_right, const uplo *upper_lower, const Int *m,
        const Int *n, const as_is<T> *alpha, const as_is<T> *const *a, const Int *lda, const as_is<T> *const *b,
        const Int *ldb, const as_is<T> *beta, T *const *c, const Int *ldc, int64_t group_count, const Int *group_size,
        const binding::events &deps = {}) {
    return binding::grouped(queue, deps, group_count, group_size, invar_blas_symm_batch, floating_type<T>(), storage_,
            left_right, upper_lower, m, n, alpha, a, lda, b, ldb, beta, c, ldc);
}

// C = alpha A B + beta C, or alpha B A + beta C on the right side, where B and C are m by n. A is symmetric, and only
// its `uplo` triangle is used. With beta = 0, C is not read; with alpha = 0, A and B are not.
template <class T>
binding::event symm_batch(binding::queue &queue, side left_right, uplo upper_lower, int64_t m, int64_t n,
        value_or_pointer<as_is<T>> alpha, const as_is<T> *a, int64_t lda, int64_t stride_a, const as_is<T> *b,
        int64_t ldb, int64_t stride_b, value_or_pointer<as_is<T>> beta, T *c, int64_t ldc, int64_t stride_c,
        int64_t batch_size, const binding::events &deps = {}) {
    return binding::strided(queue, deps, batch_size, invar_blas_symm_batch_strided, floating_type<T>(), storage_,
            left_right, upper_lower, m, n, alpha, a, lda, stride_a, b, ldb, stride_b, beta, c, ldc, stride_c);
}

// C = alpha A B + beta C, or alpha B A + beta C on the right side, where B and C are m by n. A is symmetric, and only
// its `uplo` triangle is used. With beta = 0, C is not read; with alpha = 0, A and B are not.
template <class T>
binding::event symm(binding::queue &queue, side left_right, uplo upper_lower, int64_t m, int64_t n,
        value_or_pointer<as_is<T>> alpha, const as_is<T> *a, int64_t lda, const as_is<T> *b, int64_t ldb,
        value_or_pointer<as_is<T>> beta, T *c, int64_t ldc, const binding::events &deps = {}) {
    return binding::plain(queue, deps, invar_blas_symm, floating_type<T>(), storage_, left_right, upper_lower, m, n,
            alpha, a, lda, b, ldb, beta, c, ldc);
}

// symm for a Hermitian A, whose diagonal is taken to be real.
template <class T, class Int>
binding::event hemm_batch(binding::queue &queue, const side *left_right, const uplo *upper_lower, const Int *m,
        const Int *n, const as_is<T> *alpha, const as_is<T> *const *a, const Int *lda, const as_is<T> *const *b,
        const Int *ldb, const as_is<T> *beta, T *const *c, const Int *ldc, int64_t group_count, const Int *group_size,
        const binding::events &deps = {}) {
    return binding::grouped(queue, deps, group_count, group_size, invar_blas_hemm_batch, floating_type<T>(), storage_,
            left_right, upper_lower, m, n, alpha, a, lda, b, ldb, beta, c, ldc);
}

// symm for a Hermitian A, whose diagonal is taken to be real.
template <class T>
binding::event hemm_batch(binding::queue &queue, side left_right, uplo upper_lower, int64_t m, int64_t n,
        value_or_pointer<as_is<T>> alpha, const as_is<T> *a, int64_t lda, int64_t stride_a, const as_is<T> *b,
        int64_t ldb, int64_t stride_b, value_or_pointer<as_is<T>> beta, T *c, int64_t ldc, int64_t stride_c,
        int64_t batch_size, const binding::events &deps = {}) {
    return binding::strided(queue, deps, batch_size, invar_blas_hemm_batch_strided, floating_type<T>(), storage_,
            left_right, upper_lower, m, n, alpha, a, lda, stride_a, b, ldb, stride_b, beta, c, ldc, stride_c);
}

// symm for a Hermitian A, whose diagonal is taken to be real.
template <class T>
binding::event hemm(binding::queue &queue, side left_right, uplo upper_lower, int64_t m, int64_t n,
        value_or_pointer<as_is<T>> alpha, const as_is<T> *a, int64_t lda, const as_is<T> *b, int64_t ldb,
        value_or_pointer<as_is<T>> beta, T *c, int64_t ldc, const binding::events &deps = {}) {
    return binding::plain(queue, deps, invar_blas_hemm, floating_type<T>(), storage_, left_right, upper_lower, m, n,
            alpha, a, lda, b, ldb, beta, c, ldc);
}

// syrk for alpha op(A) op(A)^H + beta C, with real scalars. op(A) is A or its conjugate transpose. It clears the
// imaginary parts of C's diagonal, unless it leaves all of C as it is.
template <class T, class Int>
binding::event herk_batch(binding::queue &queue, const uplo *upper_lower, const transpose *trans, const Int *n,
        const Int *k, const real_of<T> *alpha, const as_is<T> *const *a, const Int *lda, const real_of<T> *beta,
        T *const *c, const Int *ldc, int64_t group_count, const Int *group_size, const binding::events &deps = {}) {
    return binding::grouped(queue, deps, group_count, group_size, invar_blas_herk_batch, floating_type<T>(), storage_,
            upper_lower, trans, n, k, alpha, a, lda, beta, c, ldc);
}

// syrk for alpha op(A) op(A)^H + beta C, with real scalars. op(A) is A or its conjugate transpose. It clears the
// imaginary parts of C's diagonal, unless it leaves all of C as it is.
template <class T>
binding::event herk_batch(binding::queue &queue, uplo upper_lower, transpose trans, int64_t n, int64_t k,
        value_or_pointer<real_of<T>> alpha, const as_is<T> *a, int64_t lda, int64_t stride_a,
        value_or_pointer<real_of<T>> beta, T *c, int64_t ldc, int64_t stride_c, int64_t batch_size,
        const binding::events &deps = {}) {
    return binding::strided(queue, deps, batch_size, invar_blas_herk_batch_strided, floating_type<T>(), storage_,
            upper_lower, trans, n, k, alpha, a, lda, stride_a, beta, c, ldc, stride_c);
}

// syrk for alpha op(A) op(A)^H + beta C, with real scalars. op(A) is A or its conjugate transpose. It clears the
// imaginary parts of C's diagonal, unless it leaves all of C as it is.
template <class T>
binding::event herk(binding::queue &queue, uplo upper_lower, transpose trans, int64_t n, int64_t k,
        value_or_pointer<real_of<T>> alpha, const as_is<T> *a, int64_t lda, value_or_pointer<real_of<T>> beta, T *c,
        int64_t ldc, const binding::events &deps = {}) {
    return binding::plain(queue, deps, invar_blas_herk, floating_type<T>(), storage_, upper_lower, trans, n, k, alpha,
            a, lda, beta, c, ldc);
}

// C = alpha op(A) op(B)^T + alpha op(B) op(A)^T + beta C, in the `uplo` triangle of the n by n C. op(A) and op(B) are n
// by k, and are never conjugated. With beta = 0, C is not read; with alpha = 0 or k = 0, A and B are not.
template <class T, class Int>
binding::event syr2k_batch(binding::queue &queue, const uplo *upper_lower, const transpose *trans, const Int *n,
        const Int *k, const as_is<T> *alpha, const as_is<T> *const *a, const Int *lda, const as_is<T> *const *b,
        const Int *ldb, const as_is<T> *beta, T *const *c, const Int *ldc, int64_t group_count, const Int *group_size,
        const binding::events &deps = {}) {
    return binding::grouped(queue, deps, group_count, group_size, invar_blas_syr2k_batch, floating_type<T>(), storage_,
            upper_lower, trans, n, k, alpha, a, lda, b, ldb, beta, c, ldc);
}

// C = alpha op(A) op(B)^T + alpha op(B) op(A)^T + beta C, in the `uplo` triangle of the n by n C. op(A) and op(B) are n
// by k, and are never conjugated. With beta = 0, C is not read; with alpha = 0 or k = 0, A and B are not.
template <class T>
binding::event syr2k_batch(binding::queue &queue, uplo upper_lower, transpose trans, int64_t n, int64_t k,
        value_or_pointer<as_is<T>> alpha, const as_is<T> *a, int64_t lda, int64_t stride_a, const as_is<T> *b,
        int64_t ldb, int64_t stride_b, value_or_pointer<as_is<T>> beta, T *c, int64_t ldc, int64_t stride_c,
        int64_t batch_size, const binding::events &deps = {}) {
    return binding::strided(queue, deps, batch_size, invar_blas_syr2k_batch_strided, floating_type<T>(), storage_,
            upper_lower, trans, n, k, alpha, a, lda, stride_a, b, ldb, stride_b, beta, c, ldc, stride_c);
}

// C = alpha op(A) op(B)^T + alpha op(B) op(A)^T + beta C, in the `uplo` triangle of the n by n C. op(A) and op(B) are n
// by k, and are never conjugated. With beta = 0, C is not read; with alpha = 0 or k = 0, A and B are not.
template <class T>
binding::event syr2k(binding::queue &queue, uplo upper_lower, transpose trans, int64_t n, int64_t k,
        value_or_pointer<as_is<T>> alpha, const as_is<T> *a, int64_t lda, const as_is<T> *b, int64_t ldb,
        value_or_pointer<as_is<T>> beta, T *c, int64_t ldc, const binding::events &deps = {}) {
    return binding::plain(queue, deps, invar_blas_syr2k, floating_type<T>(), storage_, upper_lower, trans, n, k, alpha,
            a, lda, b, ldb, beta, c, ldc);
}

// syr2k for alpha op(A) op(B)^H + conj(alpha) op(B) op(A)^H + beta C, with a real beta. op and C's diagonal are as for
// herk.
template <class T, class Int>
binding::event her2k_batch(binding::queue &queue, const uplo *upper_lower, const transpose *trans, const Int *n,
        const Int *k, const as_is<T> *alpha, const as_is<T> *const *a, const Int *lda, const as_is<T> *const *b,
        const Int *ldb, const real_of<T> *beta, T *const *c, const Int *ldc, int64_t group_count, const Int *group_size,
        const binding::events &deps = {}) {
    return binding::grouped(queue, deps, group_count, group_size, invar_blas_her2k_batch, floating_type<T>(), storage_,
            upper_lower, trans, n, k, alpha, a, lda, b, ldb, beta, c, ldc);
}

// syr2k for alpha op(A) op(B)^H + conj(alpha) op(B) op(A)^H + beta C, with a real beta. op and C's diagonal are as for
// herk.
template <class T>
binding::event her2k_batch(binding::queue &queue, uplo upper_lower, transpose trans, int64_t n, int64_t k,
        value_or_pointer<as_is<T>> alpha, const as_is<T> *a, int64_t lda, int64_t stride_a, const as_is<T> *b,
        int64_t ldb, int64_t stride_b, value_or_pointer<real_of<T>> beta, T *c, int64_t ldc, int64_t stride_c,
        int64_t batch_size, const binding::events &deps = {}) {
    return binding::strided(queue, deps, batch_size, invar_blas_her2k_batch_strided, floating_type<T>(), storage_,
            upper_lower, trans, n, k, alpha, a, lda, stride_a, b, ldb, stride_b, beta, c, ldc, stride_c);
}

// syr2k for alpha op(A) op(B)^H + conj(alpha) op(B) op(A)^H + beta C, with a real beta. op and C's diagonal are as for
// herk.
template <class T>
binding::event her2k(binding::queue &queue, uplo upper_lower, transpose trans, int64_t n, int64_t k,
        value_or_pointer<as_is<T>> alpha, const as_is<T> *a, int64_t lda, const as_is<T> *b, int64_t ldb,
        value_or_pointer<real_of<T>> beta, T *c, int64_t ldc, const binding::events &deps = {}) {
    return binding::plain(queue, deps, invar_blas_her2k, floating_type<T>(), storage_, upper_lower, trans, n, k, alpha,
            a, lda, b, ldb, beta, c, ldc);
}

// B = alpha op(A) B, or alpha B op(A) on the right side, where B is m by n and A is triangular. A unit diagonal is not
// read. With alpha = 0, B is cleared and A may be NULL.
template <class T, class Int>
binding::event trmm_batch(binding::queue &queue, const side *left_right, const uplo *upper_lower,
        const transpose *trans, const diag *unit_diag, const Int *m, const Int *n, const as_is<T> *alpha,
        const as_is<T> *const *a, const Int *lda, T *const *b, const Int *ldb, int64_t group_count,
        const Int *group_size, const binding::events &deps = {}) {
    return binding::grouped(queue, deps, group_count, group_size, invar_blas_trmm_batch, floating_type<T>(), storage_,
            left_right, upper_lower, trans, unit_diag, m, n, alpha, a, lda, b, ldb);
}

// B = alpha op(A) B, or alpha B op(A) on the right side, where B is m by n and A is triangular. A unit diagonal is not
// read. With alpha = 0, B is cleared and A may be NULL.
template <class T>
binding::event trmm_batch(binding::queue &queue, side left_right, uplo upper_lower, transpose trans, diag unit_diag,
        int64_t m, int64_t n, value_or_pointer<as_is<T>> alpha, const as_is<T> *a, int64_t lda, int64_t stride_a, T *b,
        int64_t ldb, int64_t stride_b, int64_t batch_size, const binding::events &deps = {}) {
    return binding::strided(queue, deps, batch_size, invar_blas_trmm_batch_strided, floating_type<T>(), storage_,
            left_right, upper_lower, trans, unit_diag, m, n, alpha, a, lda, stride_a, b, ldb, stride_b);
}

// B = alpha op(A) B, or alpha B op(A) on the right side, where B is m by n and A is triangular. A unit diagonal is not
// read. With alpha = 0, B is cleared and A may be NULL.
template <class T>
binding::event trmm(binding::queue &queue, side left_right, uplo upper_lower, transpose trans, diag unit_diag,
        int64_t m, int64_t n, value_or_pointer<as_is<T>> alpha, const as_is<T> *a, int64_t lda, T *b, int64_t ldb,
        const binding::events &deps = {}) {
    return binding::plain(queue, deps, invar_blas_trmm, floating_type<T>(), storage_, left_right, upper_lower, trans,
            unit_diag, m, n, alpha, a, lda, b, ldb);
}
