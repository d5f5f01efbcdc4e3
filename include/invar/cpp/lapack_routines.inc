// The batched LAPACK routines.
// Generated from the tables in src/lapack by src/codegen; do not edit.
//
// This file is included once for each layout. The header that does so supplies `storage_`, the options' enums, and the
// namespace `binding`, which has the types of the queue and the events, and makes the call.

using invar::detail::floating_type;
using invar::detail::as_is;
using invar::detail::real_of;
using std::int64_t;

// Factors the m by n A as P L U with partial pivoting, in place. `ipiv` receives min(m, n) pivots, which count from 1.
// `info` is 0, or else the position of the first zero on U's diagonal.
template <class T, class Index, class Int>
binding::event getrf_batch(binding::queue &queue, const Int *m, const Int *n, T *const *a, const Int *lda,
        Index *const *ipiv, Index *info, int64_t group_count, const Int *group_size, const binding::events &deps = {}) {
    return binding::grouped(queue, deps, group_count, group_size, invar_lapack_getrf_batch, floating_type<T>(),
            invar::detail::index_type<Index>(), storage_, m, n, a, lda, ipiv, info);
}

// Factors the m by n A as P L U with partial pivoting, in place. `ipiv` receives min(m, n) pivots, which count from 1.
// `info` is 0, or else the position of the first zero on U's diagonal.
template <class T, class Index>
binding::event getrf_batch(binding::queue &queue, int64_t m, int64_t n, T *a, int64_t lda, int64_t stride_a,
        Index *ipiv, int64_t stride_ipiv, Index *info, int64_t batch_size, const binding::events &deps = {}) {
    return binding::strided(queue, deps, batch_size, invar_lapack_getrf_batch_strided, floating_type<T>(),
            invar::detail::index_type<Index>(), storage_, m, n, a, lda, stride_a, ipiv, stride_ipiv, info);
}

// getrf without pivoting: A = L U.
template <class T, class Index, class Int>
binding::event getrfnp_batch(binding::queue &queue, const Int *m, const Int *n, T *const *a, const Int *lda,
        Index *info, int64_t group_count, const Int *group_size, const binding::events &deps = {}) {
    return binding::grouped(queue, deps, group_count, group_size, invar_lapack_getrfnp_batch, floating_type<T>(),
            invar::detail::index_type<Index>(), storage_, m, n, a, lda, info);
}

// getrf without pivoting: A = L U.
template <class T, class Index>
binding::event getrfnp_batch(binding::queue &queue, int64_t m, int64_t n, T *a, int64_t lda, int64_t stride_a,
        Index *info, int64_t batch_size, const binding::events &deps = {}) {
    return binding::strided(queue, deps, batch_size, invar_lapack_getrfnp_batch_strided, floating_type<T>(),
            invar::detail::index_type<Index>(), storage_, m, n, a, lda, stride_a, info);
}

// Solves op(A) X = B with getrf's factors of the n by n A, and overwrites the n by nrhs B with X. `info` is 0. A pivot
// that is not between 1 and n is INVAR_ERROR_INVALID_DATA.
template <class T, class Index, class Int>
binding::event getrs_batch(binding::queue &queue, const transpose *trans, const Int *n, const Int *nrhs,
        const as_is<T> *const *a, const Int *lda, const as_is<Index> *const *ipiv, T *const *b, const Int *ldb,
        Index *info, int64_t group_count, const Int *group_size, const binding::events &deps = {}) {
    return binding::grouped(queue, deps, group_count, group_size, invar_lapack_getrs_batch, floating_type<T>(),
            invar::detail::index_type<Index>(), storage_, trans, n, nrhs, a, lda, ipiv, b, ldb, info);
}

// Solves op(A) X = B with getrf's factors of the n by n A, and overwrites the n by nrhs B with X. `info` is 0. A pivot
// that is not between 1 and n is INVAR_ERROR_INVALID_DATA.
template <class T, class Index>
binding::event getrs_batch(binding::queue &queue, transpose trans, int64_t n, int64_t nrhs, const as_is<T> *a,
        int64_t lda, int64_t stride_a, const as_is<Index> *ipiv, int64_t stride_ipiv, T *b, int64_t ldb,
        int64_t stride_b, Index *info, int64_t batch_size, const binding::events &deps = {}) {
    return binding::strided(queue, deps, batch_size, invar_lapack_getrs_batch_strided, floating_type<T>(),
            invar::detail::index_type<Index>(), storage_, trans, n, nrhs, a, lda, stride_a, ipiv, stride_ipiv, b, ldb,
            stride_b, info);
}

// getrs with the factors of getrfnp.
template <class T, class Index, class Int>
binding::event getrsnp_batch(binding::queue &queue, const transpose *trans, const Int *n, const Int *nrhs,
        const as_is<T> *const *a, const Int *lda, T *const *b, const Int *ldb, Index *info, int64_t group_count,
        const Int *group_size, const binding::events &deps = {}) {
    return binding::grouped(queue, deps, group_count, group_size, invar_lapack_getrsnp_batch, floating_type<T>(),
            invar::detail::index_type<Index>(), storage_, trans, n, nrhs, a, lda, b, ldb, info);
}

// getrs with the factors of getrfnp.
template <class T, class Index>
binding::event getrsnp_batch(binding::queue &queue, transpose trans, int64_t n, int64_t nrhs, const as_is<T> *a,
        int64_t lda, int64_t stride_a, T *b, int64_t ldb, int64_t stride_b, Index *info, int64_t batch_size,
        const binding::events &deps = {}) {
    return binding::strided(queue, deps, batch_size, invar_lapack_getrsnp_batch_strided, floating_type<T>(),
            invar::detail::index_type<Index>(), storage_, trans, n, nrhs, a, lda, stride_a, b, ldb, stride_b, info);
}

// Overwrites getrf's factors of the n by n A with its inverse. `info` is 0, or else the position of the first zero on
// U's diagonal, and that entry is left as it was. Pivots are checked as by getrs.
template <class T, class Index, class Int>
binding::event getri_batch(binding::queue &queue, const Int *n, T *const *a, const Int *lda,
        const as_is<Index> *const *ipiv, Index *info, int64_t group_count, const Int *group_size,
        const binding::events &deps = {}) {
    return binding::grouped(queue, deps, group_count, group_size, invar_lapack_getri_batch, floating_type<T>(),
            invar::detail::index_type<Index>(), storage_, n, a, lda, ipiv, info);
}

// Overwrites getrf's factors of the n by n A with its inverse. `info` is 0, or else the position of the first zero on
// U's diagonal, and that entry is left as it was. Pivots are checked as by getrs.
template <class T, class Index>
binding::event getri_batch(binding::queue &queue, int64_t n, T *a, int64_t lda, int64_t stride_a,
        const as_is<Index> *ipiv, int64_t stride_ipiv, Index *info, int64_t batch_size,
        const binding::events &deps = {}) {
    return binding::strided(queue, deps, batch_size, invar_lapack_getri_batch_strided, floating_type<T>(),
            invar::detail::index_type<Index>(), storage_, n, a, lda, stride_a, ipiv, stride_ipiv, info);
}

// getri with the factors of getrfnp.
template <class T, class Index, class Int>
binding::event getrinp_batch(binding::queue &queue, const Int *n, T *const *a, const Int *lda, Index *info,
        int64_t group_count, const Int *group_size, const binding::events &deps = {}) {
    return binding::grouped(queue, deps, group_count, group_size, invar_lapack_getrinp_batch, floating_type<T>(),
            invar::detail::index_type<Index>(), storage_, n, a, lda, info);
}

// getri with the factors of getrfnp.
template <class T, class Index>
binding::event getrinp_batch(binding::queue &queue, int64_t n, T *a, int64_t lda, int64_t stride_a, Index *info,
        int64_t batch_size, const binding::events &deps = {}) {
    return binding::strided(queue, deps, batch_size, invar_lapack_getrinp_batch_strided, floating_type<T>(),
            invar::detail::index_type<Index>(), storage_, n, a, lda, stride_a, info);
}

// getri out of place: the factors stay in A, and the inverse goes to `ainv`.
template <class T, class Index, class Int>
binding::event getri_oop_batch(binding::queue &queue, const Int *n, const as_is<T> *const *a, const Int *lda,
        const as_is<Index> *const *ipiv, T *const *ainv, const Int *ldainv, Index *info, int64_t group_count,
        const Int *group_size, const binding::events &deps = {}) {
    return binding::grouped(queue, deps, group_count, group_size, invar_lapack_getri_oop_batch, floating_type<T>(),
            invar::detail::index_type<Index>(), storage_, n, a, lda, ipiv, ainv, ldainv, info);
}

// getri out of place: the factors stay in A, and the inverse goes to `ainv`.
template <class T, class Index>
binding::event getri_oop_batch(binding::queue &queue, int64_t n, const as_is<T> *a, int64_t lda, int64_t stride_a,
        const as_is<Index> *ipiv, int64_t stride_ipiv, T *ainv, int64_t ldainv, int64_t stride_ainv, Index *info,
        int64_t batch_size, const binding::events &deps = {}) {
    return binding::strided(queue, deps, batch_size, invar_lapack_getri_oop_batch_strided, floating_type<T>(),
            invar::detail::index_type<Index>(), storage_, n, a, lda, stride_a, ipiv, stride_ipiv, ainv, ldainv,
            stride_ainv, info);
}

// getrf and then getrs, with the same results: solves A X = B for the n by n A. An entry whose `info` is not 0 keeps
// its B.
template <class T, class Index, class Int>
binding::event gesv_batch(binding::queue &queue, const Int *n, const Int *nrhs, T *const *a, const Int *lda,
        Index *const *ipiv, T *const *b, const Int *ldb, Index *info, int64_t group_count, const Int *group_size,
        const binding::events &deps = {}) {
    return binding::grouped(queue, deps, group_count, group_size, invar_lapack_gesv_batch, floating_type<T>(),
            invar::detail::index_type<Index>(), storage_, n, nrhs, a, lda, ipiv, b, ldb, info);
}

// getrf and then getrs, with the same results: solves A X = B for the n by n A. An entry whose `info` is not 0 keeps
// its B.
template <class T, class Index>
binding::event gesv_batch(binding::queue &queue, int64_t n, int64_t nrhs, T *a, int64_t lda, int64_t stride_a,
        Index *ipiv, int64_t stride_ipiv, T *b, int64_t ldb, int64_t stride_b, Index *info, int64_t batch_size,
        const binding::events &deps = {}) {
    return binding::strided(queue, deps, batch_size, invar_lapack_gesv_batch_strided, floating_type<T>(),
            invar::detail::index_type<Index>(), storage_, n, nrhs, a, lda, stride_a, ipiv, stride_ipiv, b, ldb,
            stride_b, info);
}

// Factors the Hermitian positive definite n by n A as L L^H or U^H U, in its `uplo` triangle. The other triangle is not
// written. `info` is 0, or else the order of the first leading minor that is not positive definite.
template <class T, class Index, class Int>
binding::event potrf_batch(binding::queue &queue, const uplo *upper_lower, const Int *n, T *const *a, const Int *lda,
        Index *info, int64_t group_count, const Int *group_size, const binding::events &deps = {}) {
    return binding::grouped(queue, deps, group_count, group_size, invar_lapack_potrf_batch, floating_type<T>(),
            invar::detail::index_type<Index>(), storage_, upper_lower, n, a, lda, info);
}

// Factors the Hermitian positive definite n by n A as L L^H or U^H U, in its `uplo` triangle. The other triangle is not
// written. `info` is 0, or else the order of the first leading minor that is not positive definite.
template <class T, class Index>
binding::event potrf_batch(binding::queue &queue, uplo upper_lower, int64_t n, T *a, int64_t lda, int64_t stride_a,
        Index *info, int64_t batch_size, const binding::events &deps = {}) {
    return binding::strided(queue, deps, batch_size, invar_lapack_potrf_batch_strided, floating_type<T>(),
            invar::detail::index_type<Index>(), storage_, upper_lower, n, a, lda, stride_a, info);
}

// Solves A X = B with potrf's factor of the n by n A, and overwrites the n by nrhs B with X. `info` is 0.
template <class T, class Index, class Int>
binding::event potrs_batch(binding::queue &queue, const uplo *upper_lower, const Int *n, const Int *nrhs,
        const as_is<T> *const *a, const Int *lda, T *const *b, const Int *ldb, Index *info, int64_t group_count,
        const Int *group_size, const binding::events &deps = {}) {
    return binding::grouped(queue, deps, group_count, group_size, invar_lapack_potrs_batch, floating_type<T>(),
            invar::detail::index_type<Index>(), storage_, upper_lower, n, nrhs, a, lda, b, ldb, info);
}

// Solves A X = B with potrf's factor of the n by n A, and overwrites the n by nrhs B with X. `info` is 0.
template <class T, class Index>
binding::event potrs_batch(binding::queue &queue, uplo upper_lower, int64_t n, int64_t nrhs, const as_is<T> *a,
        int64_t lda, int64_t stride_a, T *b, int64_t ldb, int64_t stride_b, Index *info, int64_t batch_size,
        const binding::events &deps = {}) {
    return binding::strided(queue, deps, batch_size, invar_lapack_potrs_batch_strided, floating_type<T>(),
            invar::detail::index_type<Index>(), storage_, upper_lower, n, nrhs, a, lda, stride_a, b, ldb, stride_b,
            info);
}

// potrf and then potrs, with the same results. An entry whose `info` is not 0 keeps its B.
template <class T, class Index, class Int>
binding::event posv_batch(binding::queue &queue, const uplo *upper_lower, const Int *n, const Int *nrhs, T *const *a,
        const Int *lda, T *const *b, const Int *ldb, Index *info, int64_t group_count, const Int *group_size,
        const binding::events &deps = {}) {
    return binding::grouped(queue, deps, group_count, group_size, invar_lapack_posv_batch, floating_type<T>(),
            invar::detail::index_type<Index>(), storage_, upper_lower, n, nrhs, a, lda, b, ldb, info);
}

// potrf and then potrs, with the same results. An entry whose `info` is not 0 keeps its B.
template <class T, class Index>
binding::event posv_batch(binding::queue &queue, uplo upper_lower, int64_t n, int64_t nrhs, T *a, int64_t lda,
        int64_t stride_a, T *b, int64_t ldb, int64_t stride_b, Index *info, int64_t batch_size,
        const binding::events &deps = {}) {
    return binding::strided(queue, deps, batch_size, invar_lapack_posv_batch_strided, floating_type<T>(),
            invar::detail::index_type<Index>(), storage_, upper_lower, n, nrhs, a, lda, stride_a, b, ldb, stride_b,
            info);
}

// Factors the m by n A as Q R, in place. Q is the product of min(m, n) reflectors I - tau v v^H, whose vectors lie
// below the diagonal without their leading ones. `info` is 0.
template <class T, class Index, class Int>
binding::event geqrf_batch(binding::queue &queue, const Int *m, const Int *n, T *const *a, const Int *lda,
        T *const *tau, Index *info, int64_t group_count, const Int *group_size, const binding::events &deps = {}) {
    return binding::grouped(queue, deps, group_count, group_size, invar_lapack_geqrf_batch, floating_type<T>(),
            invar::detail::index_type<Index>(), storage_, m, n, a, lda, tau, info);
}

// Factors the m by n A as Q R, in place. Q is the product of min(m, n) reflectors I - tau v v^H, whose vectors lie
// below the diagonal without their leading ones. `info` is 0.
template <class T, class Index>
binding::event geqrf_batch(binding::queue &queue, int64_t m, int64_t n, T *a, int64_t lda, int64_t stride_a, T *tau,
        int64_t stride_tau, Index *info, int64_t batch_size, const binding::events &deps = {}) {
    return binding::strided(queue, deps, batch_size, invar_lapack_geqrf_batch_strided, floating_type<T>(),
            invar::detail::index_type<Index>(), storage_, m, n, a, lda, stride_a, tau, stride_tau, info);
}

// Overwrites the m by n C with op(Q) C, or C op(Q) on the right side, where Q is the product of geqrf's first k
// reflectors. A complex Q cannot be transposed without being conjugated. `info` is 0.
template <class T, class Index, class Int>
binding::event ormqr_batch(binding::queue &queue, const side *left_right, const transpose *trans, const Int *m,
        const Int *n, const Int *k, const as_is<T> *const *a, const Int *lda, const as_is<T> *const *tau, T *const *c,
        const Int *ldc, Index *info, int64_t group_count, const Int *group_size, const binding::events &deps = {}) {
    return binding::grouped(queue, deps, group_count, group_size, invar_lapack_ormqr_batch, floating_type<T>(),
            invar::detail::index_type<Index>(), storage_, left_right, trans, m, n, k, a, lda, tau, c, ldc, info);
}

// Overwrites the m by n C with op(Q) C, or C op(Q) on the right side, where Q is the product of geqrf's first k
// reflectors. A complex Q cannot be transposed without being conjugated. `info` is 0.
template <class T, class Index>
binding::event ormqr_batch(binding::queue &queue, side left_right, transpose trans, int64_t m, int64_t n, int64_t k,
        const as_is<T> *a, int64_t lda, int64_t stride_a, const as_is<T> *tau, int64_t stride_tau, T *c, int64_t ldc,
        int64_t stride_c, Index *info, int64_t batch_size, const binding::events &deps = {}) {
    return binding::strided(queue, deps, batch_size, invar_lapack_ormqr_batch_strided, floating_type<T>(),
            invar::detail::index_type<Index>(), storage_, left_right, trans, m, n, k, a, lda, stride_a, tau, stride_tau,
            c, ldc, stride_c, info);
}

// LAPACK's name for ormqr on complex types.
template <class T, class Index, class Int>
binding::event unmqr_batch(binding::queue &queue, const side *left_right, const transpose *trans, const Int *m,
        const Int *n, const Int *k, const as_is<T> *const *a, const Int *lda, const as_is<T> *const *tau, T *const *c,
        const Int *ldc, Index *info, int64_t group_count, const Int *group_size, const binding::events &deps = {}) {
    return binding::grouped(queue, deps, group_count, group_size, invar_lapack_unmqr_batch, floating_type<T>(),
            invar::detail::index_type<Index>(), storage_, left_right, trans, m, n, k, a, lda, tau, c, ldc, info);
}

// LAPACK's name for ormqr on complex types.
template <class T, class Index>
binding::event unmqr_batch(binding::queue &queue, side left_right, transpose trans, int64_t m, int64_t n, int64_t k,
        const as_is<T> *a, int64_t lda, int64_t stride_a, const as_is<T> *tau, int64_t stride_tau, T *c, int64_t ldc,
        int64_t stride_c, Index *info, int64_t batch_size, const binding::events &deps = {}) {
    return binding::strided(queue, deps, batch_size, invar_lapack_unmqr_batch_strided, floating_type<T>(),
            invar::detail::index_type<Index>(), storage_, left_right, trans, m, n, k, a, lda, stride_a, tau, stride_tau,
            c, ldc, stride_c, info);
}

// Overwrites the m by n A with the first n columns of the product of geqrf's first k reflectors, which it holds. k must
// be at most n, and n at most m. `info` is 0.
template <class T, class Index, class Int>
binding::event orgqr_batch(binding::queue &queue, const Int *m, const Int *n, const Int *k, T *const *a, const Int *lda,
        const as_is<T> *const *tau, Index *info, int64_t group_count, const Int *group_size,
        const binding::events &deps = {}) {
    return binding::grouped(queue, deps, group_count, group_size, invar_lapack_orgqr_batch, floating_type<T>(),
            invar::detail::index_type<Index>(), storage_, m, n, k, a, lda, tau, info);
}

// Overwrites the m by n A with the first n columns of the product of geqrf's first k reflectors, which it holds. k must
// be at most n, and n at most m. `info` is 0.
template <class T, class Index>
binding::event orgqr_batch(binding::queue &queue, int64_t m, int64_t n, int64_t k, T *a, int64_t lda, int64_t stride_a,
        const as_is<T> *tau, int64_t stride_tau, Index *info, int64_t batch_size, const binding::events &deps = {}) {
    return binding::strided(queue, deps, batch_size, invar_lapack_orgqr_batch_strided, floating_type<T>(),
            invar::detail::index_type<Index>(), storage_, m, n, k, a, lda, stride_a, tau, stride_tau, info);
}

// LAPACK's name for orgqr on complex types.
template <class T, class Index, class Int>
binding::event ungqr_batch(binding::queue &queue, const Int *m, const Int *n, const Int *k, T *const *a, const Int *lda,
        const as_is<T> *const *tau, Index *info, int64_t group_count, const Int *group_size,
        const binding::events &deps = {}) {
    return binding::grouped(queue, deps, group_count, group_size, invar_lapack_ungqr_batch, floating_type<T>(),
            invar::detail::index_type<Index>(), storage_, m, n, k, a, lda, tau, info);
}

// LAPACK's name for orgqr on complex types.
template <class T, class Index>
binding::event ungqr_batch(binding::queue &queue, int64_t m, int64_t n, int64_t k, T *a, int64_t lda, int64_t stride_a,
        const as_is<T> *tau, int64_t stride_tau, Index *info, int64_t batch_size, const binding::events &deps = {}) {
    return binding::strided(queue, deps, batch_size, invar_lapack_ungqr_batch_strided, floating_type<T>(),
            invar::detail::index_type<Index>(), storage_, m, n, k, a, lda, stride_a, tau, stride_tau, info);
}

// Solves op(A) X = B for an m by n A of full rank: by least squares if op(A) is tall, and with the least norm if it is
// wide. B has max(m, n) rows, and X overwrites the first of them. A receives its QR factors, or its LQ factors if m <
// n. `info` is 0, or else the position of the first zero on the triangle's diagonal, and that entry keeps its B. A
// complex A cannot be transposed without being conjugated.
template <class T, class Index, class Int>
binding::event gels_batch(binding::queue &queue, const transpose *trans, const Int *m, const Int *n, const Int *nrhs,
        T *const *a, const Int *lda, T *const *b, const Int *ldb, Index *info, int64_t group_count,
        const Int *group_size, const binding::events &deps = {}) {
    return binding::grouped(queue, deps, group_count, group_size, invar_lapack_gels_batch, floating_type<T>(),
            invar::detail::index_type<Index>(), storage_, trans, m, n, nrhs, a, lda, b, ldb, info);
}

// Solves op(A) X = B for an m by n A of full rank: by least squares if op(A) is tall, and with the least norm if it is
// wide. B has max(m, n) rows, and X overwrites the first of them. A receives its QR factors, or its LQ factors if m <
// n. `info` is 0, or else the position of the first zero on the triangle's diagonal, and that entry keeps its B. A
// complex A cannot be transposed without being conjugated.
template <class T, class Index>
binding::event gels_batch(binding::queue &queue, transpose trans, int64_t m, int64_t n, int64_t nrhs, T *a, int64_t lda,
        int64_t stride_a, T *b, int64_t ldb, int64_t stride_b, Index *info, int64_t batch_size,
        const binding::events &deps = {}) {
    return binding::strided(queue, deps, batch_size, invar_lapack_gels_batch_strided, floating_type<T>(),
            invar::detail::index_type<Index>(), storage_, trans, m, n, nrhs, a, lda, stride_a, b, ldb, stride_b, info);
}
