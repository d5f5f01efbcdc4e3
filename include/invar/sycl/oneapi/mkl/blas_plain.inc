// The plain BLAS routines, for one layout.
// Generated from the tables in src/blas by src/codegen; do not edit.

// C = alpha op(A) op(B) + beta C, where op(A) is m by k and op(B) is k by n. With beta = 0, C is not read. With alpha =
// 0 or k = 0, A and B are not read, and may be NULL. No element of a C may belong to another C, or to an A or a B.
template <class T>
binding::event gemm(binding::queue &queue, transpose transa, transpose transb, int64_t m, int64_t n, int64_t k,
        value_or_pointer<as_is<T>> alpha, const as_is<T> *a, int64_t lda, const as_is<T> *b, int64_t ldb,
        value_or_pointer<as_is<T>> beta, T *c, int64_t ldc, const binding::events &deps = {}) {
    return binding::strided(queue, deps, 1, invar_blas_gemm_batch_strided, floating_type<T>(), storage_, transa, transb,
            m, n, k, alpha, a, lda, int64_t{0}, b, ldb, int64_t{0}, beta, c, ldc, int64_t{0});
}

// Solves op(A) X = alpha B, or X op(A) = alpha B on the right side, and overwrites the m by n B with X. Only A's `uplo`
// triangle is used, and a unit diagonal is not read. A zero on the diagonal gives infinities or NaNs, and no error.
// With alpha = 0, B is cleared and A may be NULL.
template <class T>
binding::event trsm(binding::queue &queue, side left_right, uplo upper_lower, transpose trans, diag unit_diag,
        int64_t m, int64_t n, value_or_pointer<as_is<T>> alpha, const as_is<T> *a, int64_t lda, T *b, int64_t ldb,
        const binding::events &deps = {}) {
    return binding::strided(queue, deps, 1, invar_blas_trsm_batch_strided, floating_type<T>(), storage_, left_right,
            upper_lower, trans, unit_diag, m, n, alpha, a, lda, int64_t{0}, b, ldb, int64_t{0});
}

// C = alpha op(A) op(A)^T + beta C, in the `uplo` triangle of the n by n C. op(A) is n by k, and is never conjugated.
// The other triangle is not written. With beta = 0, C is not read; with alpha = 0 or k = 0, A is not.
template <class T>
binding::event syrk(binding::queue &queue, uplo upper_lower, transpose trans, int64_t n, int64_t k,
        value_or_pointer<as_is<T>> alpha, const as_is<T> *a, int64_t lda, value_or_pointer<as_is<T>> beta, T *c,
        int64_t ldc, const binding::events &deps = {}) {
    return binding::strided(queue, deps, 1, invar_blas_syrk_batch_strided, floating_type<T>(), storage_, upper_lower,
            trans, n, k, alpha, a, lda, int64_t{0}, beta, c, ldc, int64_t{0});
}

// y = alpha op(A) x + beta y, where A is m by n. Increments must not be 0. With a negative one the pointer is still the
// lowest address, and the vector runs backwards. With beta = 0, y is not read; with alpha = 0, A and x are not. If m or
// n is 0, y is left as it is.
template <class T>
binding::event gemv(binding::queue &queue, transpose trans, int64_t m, int64_t n, value_or_pointer<as_is<T>> alpha,
        const as_is<T> *a, int64_t lda, const as_is<T> *x, int64_t incx, value_or_pointer<as_is<T>> beta, T *y,
        int64_t incy, const binding::events &deps = {}) {
    return binding::strided(queue, deps, 1, invar_blas_gemv_batch_strided, floating_type<T>(), storage_, trans, m, n,
            alpha, a, lda, int64_t{0}, x, incx, int64_t{0}, beta, y, incy, int64_t{0});
}

// C = diag(x) A, or A diag(x) on the right side, where A and C are m by n. `incx` is as for gemv. C may be A.
template <class T>
binding::event dgmm(binding::queue &queue, side left_right, int64_t m, int64_t n, const as_is<T> *a, int64_t lda,
        const as_is<T> *x, int64_t incx, T *c, int64_t ldc, const binding::events &deps = {}) {
    return binding::strided(queue, deps, 1, invar_blas_dgmm_batch_strided, floating_type<T>(), storage_, left_right, m,
            n, a, lda, int64_t{0}, x, incx, int64_t{0}, c, ldc, int64_t{0});
}

// y = alpha x + y, for vectors of n elements. Increments are as for gemv, but may also be 0: such an x is one number,
// and such a y receives the sum of all the terms. With alpha = 0, nothing is touched.
template <class T>
binding::event axpy(binding::queue &queue, int64_t n, value_or_pointer<as_is<T>> alpha, const as_is<T> *x, int64_t incx,
        T *y, int64_t incy, const binding::events &deps = {}) {
    return binding::strided(queue, deps, 1, invar_blas_axpy_batch_strided, floating_type<T>(), n, alpha, x, incx,
            int64_t{0}, y, incy, int64_t{0});
}

// y = x, bit for bit, for vectors of n elements. Increments are as for axpy. A y with the increment 0 receives the last
// element.
template <class T>
binding::event copy(binding::queue &queue, int64_t n, const as_is<T> *x, int64_t incx, T *y, int64_t incy,
        const binding::events &deps = {}) {
    return binding::strided(queue, deps, 1, invar_blas_copy_batch_strided, floating_type<T>(), n, x, incx, int64_t{0},
            y, incy, int64_t{0});
}

// B = alpha op(A), where A is m by n. `trans` may also conjugate without transposing. With alpha = 1 the bits are
// copied, and with alpha = 0, A is still read.
template <class T>
binding::event omatcopy(binding::queue &queue, transpose trans, int64_t m, int64_t n, value_or_pointer<as_is<T>> alpha,
        const as_is<T> *a, int64_t lda, T *b, int64_t ldb, const binding::events &deps = {}) {
    return binding::strided(queue, deps, 1, invar_blas_omatcopy_batch_strided, floating_type<T>(), storage_, trans, m,
            n, alpha, a, lda, int64_t{0}, b, ldb, int64_t{0});
}

// omatcopy in place: A has the leading dimension `lda` before the call, and `ldb` after it. Only the elements of the
// result are written.
template <class T>
binding::event imatcopy(binding::queue &queue, transpose trans, int64_t m, int64_t n, value_or_pointer<as_is<T>> alpha,
        T *a, int64_t lda, int64_t ldb, const binding::events &deps = {}) {
    return binding::strided(queue, deps, 1, invar_blas_imatcopy_batch_strided, floating_type<T>(), storage_, trans, m,
            n, alpha, a, lda, ldb, int64_t{0});
}

// C = alpha op(A) + beta op(B), where C is m by n. A transpose may also conjugate without transposing. An input whose
// scalar is 0 is not read. C may be an input that is not transposed and has the same leading dimension.
template <class T>
binding::event omatadd(binding::queue &queue, transpose transa, transpose transb, int64_t m, int64_t n,
        value_or_pointer<as_is<T>> alpha, const as_is<T> *a, int64_t lda, value_or_pointer<as_is<T>> beta,
        const as_is<T> *b, int64_t ldb, T *c, int64_t ldc, const binding::events &deps = {}) {
    return binding::strided(queue, deps, 1, invar_blas_omatadd_batch_strided, floating_type<T>(), storage_, transa,
            transb, m, n, alpha, a, lda, int64_t{0}, beta, b, ldb, int64_t{0}, c, ldc, int64_t{0});
}

// Solves op(A) x = b for the n by n triangular A, and overwrites b, which `x` holds. It is trsm with one column.
template <class T>
binding::event trsv(binding::queue &queue, uplo upper_lower, transpose trans, diag unit_diag, int64_t n,
        const as_is<T> *a, int64_t lda, T *x, int64_t incx, const binding::events &deps = {}) {
    return binding::strided(queue, deps, 1, invar_blas_trsv_batch_strided, floating_type<T>(), storage_, upper_lower,
            trans, unit_diag, n, a, lda, int64_t{0}, x, incx, int64_t{0});
}

// y = alpha x + beta y, for vectors of n elements. A vector whose scalar is 0 is not read. `incx` may be 0.
template <class T>
binding::event axpby(binding::queue &queue, int64_t n, value_or_pointer<as_is<T>> alpha, const as_is<T> *x,
        int64_t incx, value_or_pointer<as_is<T>> beta, T *y, int64_t incy, const binding::events &deps = {}) {
    return binding::strided(queue, deps, 1, invar_blas_axpby_batch_strided, floating_type<T>(), n, alpha, x, incx,
            int64_t{0}, beta, y, incy, int64_t{0});
}

// x = alpha x, for a vector of n elements. With alpha = 0, x is still read, so a NaN stays one.
template <class T>
binding::event scal(binding::queue &queue, int64_t n, value_or_pointer<as_is<T>> alpha, T *x, int64_t incx,
        const binding::events &deps = {}) {
    return binding::strided(queue, deps, 1, invar_blas_scal_batch_strided, floating_type<T>(), n, alpha, x, incx,
            int64_t{0});
}

// The sum of the absolute values of the real and imaginary parts of x's n elements. The result is real. A batch has an
// array of results, with one for each entry.
template <class T>
binding::event asum(binding::queue &queue, int64_t n, const T *x, int64_t incx, real_of<T> *result,
        const binding::events &deps = {}) {
    return binding::strided(queue, deps, 1, invar_blas_asum_batch_strided, floating_type<T>(), n, x, incx, int64_t{0},
            result);
}

// The Euclidean norm of x's n elements. The result is real, and overflows or underflows only if the norm does.
template <class T>
binding::event nrm2(binding::queue &queue, int64_t n, const T *x, int64_t incx, real_of<T> *result,
        const binding::events &deps = {}) {
    return binding::strided(queue, deps, 1, invar_blas_nrm2_batch_strided, floating_type<T>(), n, x, incx, int64_t{0},
            result);
}

// The position of the first of x's n elements that has the largest |re| + |im|, or of the first NaN. Positions start at
// `base`, which is 0 or 1. With n = 0, the result is 0.
template <class T, class Index>
binding::event iamax(binding::queue &queue, int64_t n, const T *x, int64_t incx, Index *result, int64_t base,
        const binding::events &deps = {}) {
    return binding::strided(queue, deps, 1, invar_blas_iamax_batch_strided, floating_type<T>(),
            invar::detail::index_type<Index>(), n, x, incx, int64_t{0}, result, base);
}

// iamax, for the smallest element.
template <class T, class Index>
binding::event iamin(binding::queue &queue, int64_t n, const T *x, int64_t incx, Index *result, int64_t base,
        const binding::events &deps = {}) {
    return binding::strided(queue, deps, 1, invar_blas_iamin_batch_strided, floating_type<T>(),
            invar::detail::index_type<Index>(), n, x, incx, int64_t{0}, result, base);
}

// The sum of x[i] y[i] over n elements, with no conjugation.
template <class T>
binding::event dot(binding::queue &queue, int64_t n, const as_is<T> *x, int64_t incx, const as_is<T> *y, int64_t incy,
        T *result, const binding::events &deps = {}) {
    return binding::strided(queue, deps, 1, invar_blas_dot_batch_strided, floating_type<T>(), n, x, incx, int64_t{0}, y,
            incy, int64_t{0}, result);
}

// dot, with x conjugated.
template <class T>
binding::event dotc(binding::queue &queue, int64_t n, const as_is<T> *x, int64_t incx, const as_is<T> *y, int64_t incy,
        T *result, const binding::events &deps = {}) {
    return binding::strided(queue, deps, 1, invar_blas_dotc_batch_strided, floating_type<T>(), n, x, incx, int64_t{0},
            y, incy, int64_t{0}, result);
}

// dot of single-precision vectors, summed in double precision. The result is a double.
template <class T>
binding::event dsdot(binding::queue &queue, int64_t n, const T *x, int64_t incx, const T *y, int64_t incy,
        double *result, const binding::events &deps = {}) {
    return binding::strided(queue, deps, 1, invar_blas_dsdot_batch_strided, floating_type<T>(), n, x, incx, int64_t{0},
            y, incy, int64_t{0}, result);
}

// alpha plus dsdot, rounded to single precision.
template <class T>
binding::event sdsdot(binding::queue &queue, int64_t n, value_or_pointer<as_is<T>> alpha, const as_is<T> *x,
        int64_t incx, const as_is<T> *y, int64_t incy, T *result, const binding::events &deps = {}) {
    return binding::strided(queue, deps, 1, invar_blas_sdsdot_batch_strided, floating_type<T>(), n, alpha, x, incx,
            int64_t{0}, y, incy, int64_t{0}, result);
}

// Exchanges the n elements of x and y, bit for bit. With the increment 0, the elements go in order.
template <class T>
binding::event swap(binding::queue &queue, int64_t n, T *x, int64_t incx, T *y, int64_t incy,
        const binding::events &deps = {}) {
    return binding::strided(queue, deps, 1, invar_blas_swap_batch_strided, floating_type<T>(), n, x, incx, int64_t{0},
            y, incy, int64_t{0});
}

// Multiplies both parts of x's n complex elements by the real alpha.
template <class T>
binding::event scal_real(binding::queue &queue, int64_t n, value_or_pointer<real_of<T>> alpha, T *x, int64_t incx,
        const binding::events &deps = {}) {
    return binding::strided(queue, deps, 1, invar_blas_scal_real_batch_strided, floating_type<T>(), n, alpha, x, incx,
            int64_t{0});
}

// Rotates n pairs of elements: (x, y) = (c x + s y, c y - s x), where c and s are real.
template <class T>
binding::event rot(binding::queue &queue, int64_t n, T *x, int64_t incx, T *y, int64_t incy,
        value_or_pointer<real_of<T>> c, value_or_pointer<real_of<T>> s, const binding::events &deps = {}) {
    return binding::strided(queue, deps, 1, invar_blas_rot_batch_strided, floating_type<T>(), n, x, incx, int64_t{0}, y,
            incy, int64_t{0}, c, s);
}

// rot with a complex s: (x, y) = (c x + s y, c y - conj(s) x).
template <class T>
binding::event rot_complex(binding::queue &queue, int64_t n, T *x, int64_t incx, T *y, int64_t incy,
        value_or_pointer<real_of<T>> c, value_or_pointer<as_is<T>> s, const binding::events &deps = {}) {
    return binding::strided(queue, deps, 1, invar_blas_rot_complex_batch_strided, floating_type<T>(), n, x, incx,
            int64_t{0}, y, incy, int64_t{0}, c, s);
}

// Applies to n pairs of elements the modified rotation that rotmg has stored in the five numbers of `param`.
template <class T>
binding::event rotm(binding::queue &queue, int64_t n, T *x, int64_t incx, T *y, int64_t incy, const as_is<T> *param,
        const binding::events &deps = {}) {
    return binding::strided(queue, deps, 1, invar_blas_rotm_batch_strided, floating_type<T>(), n, x, incx, int64_t{0},
            y, incy, int64_t{0}, param, int64_t{0});
}

// Finds the real c and the s that rotate (a, b) to (r, 0), and sets a to r. A real b is replaced by BLAS's encoding of
// c and s. In a batch each operand is an array with one number for each entry.
template <class T>
binding::event rotg(binding::queue &queue, T *a, T *b, real_of<T> *c, T *s, const binding::events &deps = {}) {
    return binding::strided(queue, deps, 1, invar_blas_rotg_batch_strided, floating_type<T>(), a, b, c, s);
}

// Finds the modified rotation that clears the second of (sqrt(d1) x1, sqrt(d2) y1), stores it in `param`, and updates
// d1, d2 and x1. In a batch those four are arrays with one number for each entry.
template <class T>
binding::event rotmg(binding::queue &queue, T *d1, T *d2, T *x1, value_or_pointer<as_is<T>> y1, T *param,
        const binding::events &deps = {}) {
    return binding::strided(queue, deps, 1, invar_blas_rotmg_batch_strided, floating_type<T>(), d1, d2, x1, y1, param,
            int64_t{0});
}

// gemv for an m by n band matrix with kl diagonals below the main one and ku above it.
template <class T>
binding::event gbmv(binding::queue &queue, transpose trans, int64_t m, int64_t n, int64_t kl, int64_t ku,
        value_or_pointer<as_is<T>> alpha, const as_is<T> *a, int64_t lda, const as_is<T> *x, int64_t incx,
        value_or_pointer<as_is<T>> beta, T *y, int64_t incy, const binding::events &deps = {}) {
    return binding::strided(queue, deps, 1, invar_blas_gbmv_batch_strided, floating_type<T>(), storage_, trans, m, n,
            kl, ku, alpha, a, lda, int64_t{0}, x, incx, int64_t{0}, beta, y, incy, int64_t{0});
}

// y = alpha A x + beta y, where the n by n A is symmetric, and only its `uplo` triangle is used. With beta = 0, y is
// not read; with alpha = 0, A and x are not.
template <class T>
binding::event symv(binding::queue &queue, uplo upper_lower, int64_t n, value_or_pointer<as_is<T>> alpha,
        const as_is<T> *a, int64_t lda, const as_is<T> *x, int64_t incx, value_or_pointer<as_is<T>> beta, T *y,
        int64_t incy, const binding::events &deps = {}) {
    return binding::strided(queue, deps, 1, invar_blas_symv_batch_strided, floating_type<T>(), storage_, upper_lower, n,
            alpha, a, lda, int64_t{0}, x, incx, int64_t{0}, beta, y, incy, int64_t{0});
}

// symv for a Hermitian A, whose diagonal is taken to be real.
template <class T>
binding::event hemv(binding::queue &queue, uplo upper_lower, int64_t n, value_or_pointer<as_is<T>> alpha,
        const as_is<T> *a, int64_t lda, const as_is<T> *x, int64_t incx, value_or_pointer<as_is<T>> beta, T *y,
        int64_t incy, const binding::events &deps = {}) {
    return binding::strided(queue, deps, 1, invar_blas_hemv_batch_strided, floating_type<T>(), storage_, upper_lower, n,
            alpha, a, lda, int64_t{0}, x, incx, int64_t{0}, beta, y, incy, int64_t{0});
}

// symv for a band matrix with k diagonals on each side of the main one.
template <class T>
binding::event sbmv(binding::queue &queue, uplo upper_lower, int64_t n, int64_t k, value_or_pointer<as_is<T>> alpha,
        const as_is<T> *a, int64_t lda, const as_is<T> *x, int64_t incx, value_or_pointer<as_is<T>> beta, T *y,
        int64_t incy, const binding::events &deps = {}) {
    return binding::strided(queue, deps, 1, invar_blas_sbmv_batch_strided, floating_type<T>(), storage_, upper_lower, n,
            k, alpha, a, lda, int64_t{0}, x, incx, int64_t{0}, beta, y, incy, int64_t{0});
}

// sbmv for a Hermitian A.
template <class T>
binding::event hbmv(binding::queue &queue, uplo upper_lower, int64_t n, int64_t k, value_or_pointer<as_is<T>> alpha,
        const as_is<T> *a, int64_t lda, const as_is<T> *x, int64_t incx, value_or_pointer<as_is<T>> beta, T *y,
        int64_t incy, const binding::events &deps = {}) {
    return binding::strided(queue, deps, 1, invar_blas_hbmv_batch_strided, floating_type<T>(), storage_, upper_lower, n,
            k, alpha, a, lda, int64_t{0}, x, incx, int64_t{0}, beta, y, incy, int64_t{0});
}

// symv for a packed triangle.
template <class T>
binding::event spmv(binding::queue &queue, uplo upper_lower, int64_t n, value_or_pointer<as_is<T>> alpha,
        const as_is<T> *ap, const as_is<T> *x, int64_t incx, value_or_pointer<as_is<T>> beta, T *y, int64_t incy,
        const binding::events &deps = {}) {
    return binding::strided(queue, deps, 1, invar_blas_spmv_batch_strided, floating_type<T>(), storage_, upper_lower, n,
            alpha, ap, int64_t{0}, x, incx, int64_t{0}, beta, y, incy, int64_t{0});
}

// spmv for a Hermitian A.
template <class T>
binding::event hpmv(binding::queue &queue, uplo upper_lower, int64_t n, value_or_pointer<as_is<T>> alpha,
        const as_is<T> *ap, const as_is<T> *x, int64_t incx, value_or_pointer<as_is<T>> beta, T *y, int64_t incy,
        const binding::events &deps = {}) {
    return binding::strided(queue, deps, 1, invar_blas_hpmv_batch_strided, floating_type<T>(), storage_, upper_lower, n,
            alpha, ap, int64_t{0}, x, incx, int64_t{0}, beta, y, incy, int64_t{0});
}

// x = op(A) x, where the n by n A is triangular. A unit diagonal is not read.
template <class T>
binding::event trmv(binding::queue &queue, uplo upper_lower, transpose trans, diag unit_diag, int64_t n,
        const as_is<T> *a, int64_t lda, T *x, int64_t incx, const binding::events &deps = {}) {
    return binding::strided(queue, deps, 1, invar_blas_trmv_batch_strided, floating_type<T>(), storage_, upper_lower,
            trans, unit_diag, n, a, lda, int64_t{0}, x, incx, int64_t{0});
}

// trmv for a band matrix with k diagonals beside the main one.
template <class T>
binding::event tbmv(binding::queue &queue, uplo upper_lower, transpose trans, diag unit_diag, int64_t n, int64_t k,
        const as_is<T> *a, int64_t lda, T *x, int64_t incx, const binding::events &deps = {}) {
    return binding::strided(queue, deps, 1, invar_blas_tbmv_batch_strided, floating_type<T>(), storage_, upper_lower,
            trans, unit_diag, n, k, a, lda, int64_t{0}, x, incx, int64_t{0});
}

// trmv for a packed triangle.
template <class T>
binding::event tpmv(binding::queue &queue, uplo upper_lower, transpose trans, diag unit_diag, int64_t n,
        const as_is<T> *ap, T *x, int64_t incx, const binding::events &deps = {}) {
    return binding::strided(queue, deps, 1, invar_blas_tpmv_batch_strided, floating_type<T>(), storage_, upper_lower,
            trans, unit_diag, n, ap, int64_t{0}, x, incx, int64_t{0});
}

// trsv for a band matrix with k diagonals beside the main one.
template <class T>
binding::event tbsv(binding::queue &queue, uplo upper_lower, transpose trans, diag unit_diag, int64_t n, int64_t k,
        const as_is<T> *a, int64_t lda, T *x, int64_t incx, const binding::events &deps = {}) {
    return binding::strided(queue, deps, 1, invar_blas_tbsv_batch_strided, floating_type<T>(), storage_, upper_lower,
            trans, unit_diag, n, k, a, lda, int64_t{0}, x, incx, int64_t{0});
}

// trsv for a packed triangle.
template <class T>
binding::event tpsv(binding::queue &queue, uplo upper_lower, transpose trans, diag unit_diag, int64_t n,
        const as_is<T> *ap, T *x, int64_t incx, const binding::events &deps = {}) {
    return binding::strided(queue, deps, 1, invar_blas_tpsv_batch_strided, floating_type<T>(), storage_, upper_lower,
            trans, unit_diag, n, ap, int64_t{0}, x, incx, int64_t{0});
}

// A = A + alpha x y^T, where A is m by n. With alpha = 0, nothing is touched.
template <class T>
binding::event ger(binding::queue &queue, int64_t m, int64_t n, value_or_pointer<as_is<T>> alpha, const as_is<T> *x,
        int64_t incx, const as_is<T> *y, int64_t incy, T *a, int64_t lda, const binding::events &deps = {}) {
    return binding::strided(queue, deps, 1, invar_blas_ger_batch_strided, floating_type<T>(), storage_, m, n, alpha, x,
            incx, int64_t{0}, y, incy, int64_t{0}, a, lda, int64_t{0});
}

// ger, with y conjugated.
template <class T>
binding::event gerc(binding::queue &queue, int64_t m, int64_t n, value_or_pointer<as_is<T>> alpha, const as_is<T> *x,
        int64_t incx, const as_is<T> *y, int64_t incy, T *a, int64_t lda, const binding::events &deps = {}) {
    return binding::strided(queue, deps, 1, invar_blas_gerc_batch_strided, floating_type<T>(), storage_, m, n, alpha, x,
            incx, int64_t{0}, y, incy, int64_t{0}, a, lda, int64_t{0});
}

// A = A + alpha x x^T, in the `uplo` triangle of the n by n A. With alpha = 0, nothing is touched.
template <class T>
binding::event syr(binding::queue &queue, uplo upper_lower, int64_t n, value_or_pointer<as_is<T>> alpha,
        const as_is<T> *x, int64_t incx, T *a, int64_t lda, const binding::events &deps = {}) {
    return binding::strided(queue, deps, 1, invar_blas_syr_batch_strided, floating_type<T>(), storage_, upper_lower, n,
            alpha, x, incx, int64_t{0}, a, lda, int64_t{0});
}

// syr for A + alpha x x^H, with a real alpha. It clears the imaginary parts of the diagonal.
template <class T>
binding::event her(binding::queue &queue, uplo upper_lower, int64_t n, value_or_pointer<real_of<T>> alpha,
        const as_is<T> *x, int64_t incx, T *a, int64_t lda, const binding::events &deps = {}) {
    return binding::strided(queue, deps, 1, invar_blas_her_batch_strided, floating_type<T>(), storage_, upper_lower, n,
            alpha, x, incx, int64_t{0}, a, lda, int64_t{0});
}

// syr for a packed triangle.
template <class T>
binding::event spr(binding::queue &queue, uplo upper_lower, int64_t n, value_or_pointer<as_is<T>> alpha,
        const as_is<T> *x, int64_t incx, T *ap, const binding::events &deps = {}) {
    return binding::strided(queue, deps, 1, invar_blas_spr_batch_strided, floating_type<T>(), storage_, upper_lower, n,
            alpha, x, incx, int64_t{0}, ap, int64_t{0});
}

// her for a packed triangle.
template <class T>
binding::event hpr(binding::queue &queue, uplo upper_lower, int64_t n, value_or_pointer<real_of<T>> alpha,
        const as_is<T> *x, int64_t incx, T *ap, const binding::events &deps = {}) {
    return binding::strided(queue, deps, 1, invar_blas_hpr_batch_strided, floating_type<T>(), storage_, upper_lower, n,
            alpha, x, incx, int64_t{0}, ap, int64_t{0});
}

// A = A + alpha x y^T + alpha y x^T, in the `uplo` triangle of the n by n A. With alpha = 0, nothing is touched.
template <class T>
binding::event syr2(binding::queue &queue, uplo upper_lower, int64_t n, value_or_pointer<as_is<T>> alpha,
        const as_is<T> *x, int64_t incx, const as_is<T> *y, int64_t incy, T *a, int64_t lda,
        const binding::events &deps = {}) {
    return binding::strided(queue, deps, 1, invar_blas_syr2_batch_strided, floating_type<T>(), storage_, upper_lower, n,
            alpha, x, incx, int64_t{0}, y, incy, int64_t{0}, a, lda, int64_t{0});
}

// syr2 for A + alpha x y^H + conj(alpha) y x^H. It clears the imaginary parts of the diagonal.
template <class T>
binding::event her2(binding::queue &queue, uplo upper_lower, int64_t n, value_or_pointer<as_is<T>> alpha,
        const as_is<T> *x, int64_t incx, const as_is<T> *y, int64_t incy, T *a, int64_t lda,
        const binding::events &deps = {}) {
    return binding::strided(queue, deps, 1, invar_blas_her2_batch_strided, floating_type<T>(), storage_, upper_lower, n,
            alpha, x, incx, int64_t{0}, y, incy, int64_t{0}, a, lda, int64_t{0});
}

// syr2 for a packed triangle.
template <class T>
binding::event spr2(binding::queue &queue, uplo upper_lower, int64_t n, value_or_pointer<as_is<T>> alpha,
        const as_is<T> *x, int64_t incx, const as_is<T> *y, int64_t incy, T *ap, const binding::events &deps = {}) {
    return binding::strided(queue, deps, 1, invar_blas_spr2_batch_strided, floating_type<T>(), storage_, upper_lower, n,
            alpha, x, incx, int64_t{0}, y, incy, int64_t{0}, ap, int64_t{0});
}

// her2 for a packed triangle.
template <class T>
binding::event hpr2(binding::queue &queue, uplo upper_lower, int64_t n, value_or_pointer<as_is<T>> alpha,
        const as_is<T> *x, int64_t incx, const as_is<T> *y, int64_t incy, T *ap, const binding::events &deps = {}) {
    return binding::strided(queue, deps, 1, invar_blas_hpr2_batch_strided, floating_type<T>(), storage_, upper_lower, n,
            alpha, x, incx, int64_t{0}, y, incy, int64_t{0}, ap, int64_t{0});
}

// gemm in the `uplo` triangle of the n by n C. The other triangle is not written.
template <class T>
binding::event gemmt(binding::queue &queue, uplo upper_lower, transpose transa, transpose transb, int64_t n, int64_t k,
        value_or_pointer<as_is<T>> alpha, const as_is<T> *a, int64_t lda, const as_is<T> *b, int64_t ldb,
        value_or_pointer<as_is<T>> beta, T *c, int64_t ldc, const binding::events &deps = {}) {
    return binding::strided(queue, deps, 1, invar_blas_gemmt_batch_strided, floating_type<T>(), storage_, upper_lower,
            transa, transb, n, k, alpha, a, lda, int64_t{0}, b, ldb, int64_t{0}, beta, c, ldc, int64_t{0});
}

// C = alpha A B + beta C, or alpha B A + beta C on the right side, where B and C are m by n. A is symmetric, and only
// its `uplo` triangle is used. With beta = 0, C is not read; with alpha = 0, A and B are not.
template <class T>
binding::event symm(binding::queue &queue, side left_right, uplo upper_lower, int64_t m, int64_t n,
        value_or_pointer<as_is<T>> alpha, const as_is<T> *a, int64_t lda, const as_is<T> *b, int64_t ldb,
        value_or_pointer<as_is<T>> beta, T *c, int64_t ldc, const binding::events &deps = {}) {
    return binding::strided(queue, deps, 1, invar_blas_symm_batch_strided, floating_type<T>(), storage_, left_right,
            upper_lower, m, n, alpha, a, lda, int64_t{0}, b, ldb, int64_t{0}, beta, c, ldc, int64_t{0});
}

// symm for a Hermitian A, whose diagonal is taken to be real.
template <class T>
binding::event hemm(binding::queue &queue, side left_right, uplo upper_lower, int64_t m, int64_t n,
        value_or_pointer<as_is<T>> alpha, const as_is<T> *a, int64_t lda, const as_is<T> *b, int64_t ldb,
        value_or_pointer<as_is<T>> beta, T *c, int64_t ldc, const binding::events &deps = {}) {
    return binding::strided(queue, deps, 1, invar_blas_hemm_batch_strided, floating_type<T>(), storage_, left_right,
            upper_lower, m, n, alpha, a, lda, int64_t{0}, b, ldb, int64_t{0}, beta, c, ldc, int64_t{0});
}

// syrk for alpha op(A) op(A)^H + beta C, with real scalars. op(A) is A or its conjugate transpose. It clears the
// imaginary parts of C's diagonal, unless it leaves all of C as it is.
template <class T>
binding::event herk(binding::queue &queue, uplo upper_lower, transpose trans, int64_t n, int64_t k,
        value_or_pointer<real_of<T>> alpha, const as_is<T> *a, int64_t lda, value_or_pointer<real_of<T>> beta, T *c,
        int64_t ldc, const binding::events &deps = {}) {
    return binding::strided(queue, deps, 1, invar_blas_herk_batch_strided, floating_type<T>(), storage_, upper_lower,
            trans, n, k, alpha, a, lda, int64_t{0}, beta, c, ldc, int64_t{0});
}

// C = alpha op(A) op(B)^T + alpha op(B) op(A)^T + beta C, in the `uplo` triangle of the n by n C. op(A) and op(B) are n
// by k, and are never conjugated. With beta = 0, C is not read; with alpha = 0 or k = 0, A and B are not.
template <class T>
binding::event syr2k(binding::queue &queue, uplo upper_lower, transpose trans, int64_t n, int64_t k,
        value_or_pointer<as_is<T>> alpha, const as_is<T> *a, int64_t lda, const as_is<T> *b, int64_t ldb,
        value_or_pointer<as_is<T>> beta, T *c, int64_t ldc, const binding::events &deps = {}) {
    return binding::strided(queue, deps, 1, invar_blas_syr2k_batch_strided, floating_type<T>(), storage_, upper_lower,
            trans, n, k, alpha, a, lda, int64_t{0}, b, ldb, int64_t{0}, beta, c, ldc, int64_t{0});
}

// syr2k for alpha op(A) op(B)^H + conj(alpha) op(B) op(A)^H + beta C, with a real beta. op and C's diagonal are as for
// herk.
template <class T>
binding::event her2k(binding::queue &queue, uplo upper_lower, transpose trans, int64_t n, int64_t k,
        value_or_pointer<as_is<T>> alpha, const as_is<T> *a, int64_t lda, const as_is<T> *b, int64_t ldb,
        value_or_pointer<real_of<T>> beta, T *c, int64_t ldc, const binding::events &deps = {}) {
    return binding::strided(queue, deps, 1, invar_blas_her2k_batch_strided, floating_type<T>(), storage_, upper_lower,
            trans, n, k, alpha, a, lda, int64_t{0}, b, ldb, int64_t{0}, beta, c, ldc, int64_t{0});
}

// B = alpha op(A) B, or alpha B op(A) on the right side, where B is m by n and A is triangular. A unit diagonal is not
// read. With alpha = 0, B is cleared and A may be NULL.
template <class T>
binding::event trmm(binding::queue &queue, side left_right, uplo upper_lower, transpose trans, diag unit_diag,
        int64_t m, int64_t n, value_or_pointer<as_is<T>> alpha, const as_is<T> *a, int64_t lda, T *b, int64_t ldb,
        const binding::events &deps = {}) {
    return binding::strided(queue, deps, 1, invar_blas_trmm_batch_strided, floating_type<T>(), storage_, left_right,
            upper_lower, trans, unit_diag, m, n, alpha, a, lda, int64_t{0}, b, ldb, int64_t{0});
}
