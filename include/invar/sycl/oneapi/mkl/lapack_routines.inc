// The USM forms of oneapi::mkl::lapack.
// Generated from the tables in src/lapack by src/codegen; do not edit.

// Factors the m by n A as P L U with partial pivoting, in place. `ipiv` receives min(m, n) pivots, which count from 1.
template <class T>
sycl::event getrf_batch(sycl::queue &queue, const int64_t *m, const int64_t *n, T *const *a, const int64_t *lda,
        int64_t *const *ipiv, int64_t group_count, const int64_t *group_size, as_is<T> *scratchpad,
        int64_t scratchpad_size, const binding::events &deps = {}) {
    const binding::call<T> call{queue, deps, scratchpad, scratchpad_size, "getrf_batch", {"m", "n", "a", "lda", "ipiv",
            "group_count", "group_size"}, binding::fails::in_batch};
    return call.grouped(group_count, group_size, invar_lapack_getrf_batch, m, n, a, lda, ipiv);
}

template <class T>
int64_t getrf_batch_scratchpad_size(sycl::queue &queue, const int64_t *, const int64_t *, const int64_t *,
        int64_t group_count, const int64_t *group_size) {
    return binding::scratchpad_for<T>(binding::entries(queue, group_count, group_size));
}

// Factors the m by n A as P L U with partial pivoting, in place. `ipiv` receives min(m, n) pivots, which count from 1.
template <class T>
sycl::event getrf_batch(sycl::queue &queue, int64_t m, int64_t n, T *a, int64_t lda, int64_t stride_a, int64_t *ipiv,
        int64_t stride_ipiv, int64_t batch_size, as_is<T> *scratchpad, int64_t scratchpad_size,
        const binding::events &deps = {}) {
    const binding::call<T> call{queue, deps, scratchpad, scratchpad_size, "getrf_batch", {"m", "n", "a", "lda",
            "stride_a", "ipiv", "stride_ipiv", "batch_size"}, binding::fails::in_batch};
    return call.strided(batch_size, invar_lapack_getrf_batch_strided, m, n, a, lda, stride_a, ipiv, stride_ipiv);
}

template <class T>
int64_t getrf_batch_scratchpad_size(sycl::queue &queue, int64_t, int64_t, int64_t, int64_t, int64_t,
        int64_t batch_size) {
    return binding::scratchpad_for<T>(binding::entries(queue, batch_size));
}

// Factors the m by n A as P L U with partial pivoting, in place. `ipiv` receives min(m, n) pivots, which count from 1.
template <class T>
sycl::event getrf(sycl::queue &queue, int64_t m, int64_t n, T *a, int64_t lda, int64_t *ipiv, as_is<T> *scratchpad,
        int64_t scratchpad_size, const binding::events &deps = {}) {
    const binding::call<T> call{queue, deps, scratchpad, scratchpad_size, "getrf", {"m", "n", "a", "lda", "ipiv"},
            binding::fails::alone};
    return call.strided(1, invar_lapack_getrf_batch_strided, m, n, a, lda, int64_t{0}, ipiv, int64_t{0});
}

template <class T>
int64_t getrf_scratchpad_size(sycl::queue &queue, int64_t, int64_t, int64_t) {
    return binding::scratchpad_for<T>(binding::entries(queue, 1));
}

// getrf without pivoting: A = L U.
template <class T>
sycl::event getrfnp_batch(sycl::queue &queue, const int64_t *m, const int64_t *n, T *const *a, const int64_t *lda,
        int64_t group_count, const int64_t *group_size, as_is<T> *scratchpad, int64_t scratchpad_size,
        const binding::events &deps = {}) {
    const binding::call<T> call{queue, deps, scratchpad, scratchpad_size, "getrfnp_batch", {"m", "n", "a", "lda",
            "group_count", "group_size"}, binding::fails::in_batch};
    return call.grouped(group_count, group_size, invar_lapack_getrfnp_batch, m, n, a, lda);
}

template <class T>
int64_t getrfnp_batch_scratchpad_size(sycl::queue &queue, const int64_t *, const int64_t *, const int64_t *,
        int64_t group_count, const int64_t *group_size) {
    return binding::scratchpad_for<T>(binding::entries(queue, group_count, group_size));
}

// getrf without pivoting: A = L U.
template <class T>
sycl::event getrfnp_batch(sycl::queue &queue, int64_t m, int64_t n, T *a, int64_t lda, int64_t stride_a,
        int64_t batch_size, as_is<T> *scratchpad, int64_t scratchpad_size, const binding::events &deps = {}) {
    const binding::call<T> call{queue, deps, scratchpad, scratchpad_size, "getrfnp_batch", {"m", "n", "a", "lda",
            "stride_a", "batch_size"}, binding::fails::in_batch};
    return call.strided(batch_size, invar_lapack_getrfnp_batch_strided, m, n, a, lda, stride_a);
}

template <class T>
int64_t getrfnp_batch_scratchpad_size(sycl::queue &queue, int64_t, int64_t, int64_t, int64_t, int64_t batch_size) {
    return binding::scratchpad_for<T>(binding::entries(queue, batch_size));
}

// getrf without pivoting: A = L U.
template <class T>
sycl::event getrfnp(sycl::queue &queue, int64_t m, int64_t n, T *a, int64_t lda, as_is<T> *scratchpad,
        int64_t scratchpad_size, const binding::events &deps = {}) {
    const binding::call<T> call{queue, deps, scratchpad, scratchpad_size, "getrfnp", {"m", "n", "a", "lda"},
            binding::fails::alone};
    return call.strided(1, invar_lapack_getrfnp_batch_strided, m, n, a, lda, int64_t{0});
}

template <class T>
int64_t getrfnp_scratchpad_size(sycl::queue &queue, int64_t, int64_t, int64_t) {
    return binding::scratchpad_for<T>(binding::entries(queue, 1));
}

// Solves op(A) X = B with getrf's factors of the n by n A, and overwrites the n by nrhs B with X.
template <class T>
sycl::event getrs_batch(sycl::queue &queue, const transpose *trans, const int64_t *n, const int64_t *nrhs,
        const as_is<T> *const *a, const int64_t *lda, const int64_t *const *ipiv, T *const *b, const int64_t *ldb,
        int64_t group_count, const int64_t *group_size, as_is<T> *scratchpad, int64_t scratchpad_size,
        const binding::events &deps = {}) {
    const binding::call<T> call{queue, deps, scratchpad, scratchpad_size, "getrs_batch", {"trans", "n", "nrhs", "a",
            "lda", "ipiv", "b", "ldb", "group_count", "group_size"}, binding::fails::never};
    return call.grouped(group_count, group_size, invar_lapack_getrs_batch, trans, n, nrhs, a, lda, ipiv, b, ldb);
}

template <class T>
int64_t getrs_batch_scratchpad_size(sycl::queue &queue, const transpose *, const int64_t *, const int64_t *,
        const int64_t *, const int64_t *, int64_t group_count, const int64_t *group_size) {
    return binding::scratchpad_for<T>(binding::entries(queue, group_count, group_size));
}

// Solves op(A) X = B with getrf's factors of the n by n A, and overwrites the n by nrhs B with X.
template <class T>
sycl::event getrs_batch(sycl::queue &queue, transpose trans, int64_t n, int64_t nrhs, const as_is<T> *a, int64_t lda,
        int64_t stride_a, const int64_t *ipiv, int64_t stride_ipiv, T *b, int64_t ldb, int64_t stride_b,
        int64_t batch_size, as_is<T> *scratchpad, int64_t scratchpad_size, const binding::events &deps = {}) {
    const binding::call<T> call{queue, deps, scratchpad, scratchpad_size, "getrs_batch", {"trans", "n", "nrhs", "a",
            "lda", "stride_a", "ipiv", "stride_ipiv", "b", "ldb", "stride_b", "batch_size"}, binding::fails::never};
    return call.strided(batch_size, invar_lapack_getrs_batch_strided, trans, n, nrhs, a, lda, stride_a, ipiv,
            stride_ipiv, b, ldb, stride_b);
}

template <class T>
int64_t getrs_batch_scratchpad_size(sycl::queue &queue, transpose, int64_t, int64_t, int64_t, int64_t, int64_t, int64_t,
        int64_t, int64_t batch_size) {
    return binding::scratchpad_for<T>(binding::entries(queue, batch_size));
}

// Solves op(A) X = B with getrf's factors of the n by n A, and overwrites the n by nrhs B with X.
template <class T>
sycl::event getrs(sycl::queue &queue, transpose trans, int64_t n, int64_t nrhs, const as_is<T> *a, int64_t lda,
        const int64_t *ipiv, T *b, int64_t ldb, as_is<T> *scratchpad, int64_t scratchpad_size,
        const binding::events &deps = {}) {
    const binding::call<T> call{queue, deps, scratchpad, scratchpad_size, "getrs", {"trans", "n", "nrhs", "a", "lda",
            "ipiv", "b", "ldb"}, binding::fails::never};
    return call.strided(1, invar_lapack_getrs_batch_strided, trans, n, nrhs, a, lda, int64_t{0}, ipiv, int64_t{0}, b,
            ldb, int64_t{0});
}

template <class T>
int64_t getrs_scratchpad_size(sycl::queue &queue, transpose, int64_t, int64_t, int64_t, int64_t) {
    return binding::scratchpad_for<T>(binding::entries(queue, 1));
}

// getrs with the factors of getrfnp.
template <class T>
sycl::event getrsnp_batch(sycl::queue &queue, const transpose *trans, const int64_t *n, const int64_t *nrhs,
        const as_is<T> *const *a, const int64_t *lda, T *const *b, const int64_t *ldb, int64_t group_count,
        const int64_t *group_size, as_is<T> *scratchpad, int64_t scratchpad_size, const binding::events &deps = {}) {
    const binding::call<T> call{queue, deps, scratchpad, scratchpad_size, "getrsnp_batch", {"trans", "n", "nrhs", "a",
            "lda", "b", "ldb", "group_count", "group_size"}, binding::fails::never};
    return call.grouped(group_count, group_size, invar_lapack_getrsnp_batch, trans, n, nrhs, a, lda, b, ldb);
}

template <class T>
int64_t getrsnp_batch_scratchpad_size(sycl::queue &queue, const transpose *, const int64_t *, const int64_t *,
        const int64_t *, const int64_t *, int64_t group_count, const int64_t *group_size) {
    return binding::scratchpad_for<T>(binding::entries(queue, group_count, group_size));
}

// getrs with the factors of getrfnp.
template <class T>
sycl::event getrsnp_batch(sycl::queue &queue, transpose trans, int64_t n, int64_t nrhs, const as_is<T> *a, int64_t lda,
        int64_t stride_a, T *b, int64_t ldb, int64_t stride_b, int64_t batch_size, as_is<T> *scratchpad,
        int64_t scratchpad_size, const binding::events &deps = {}) {
    const binding::call<T> call{queue, deps, scratchpad, scratchpad_size, "getrsnp_batch", {"trans", "n", "nrhs", "a",
            "lda", "stride_a", "b", "ldb", "stride_b", "batch_size"}, binding::fails::never};
    return call.strided(batch_size, invar_lapack_getrsnp_batch_strided, trans, n, nrhs, a, lda, stride_a, b, ldb,
            stride_b);
}

template <class T>
int64_t getrsnp_batch_scratchpad_size(sycl::queue &queue, transpose, int64_t, int64_t, int64_t, int64_t, int64_t,
        int64_t, int64_t batch_size) {
    return binding::scratchpad_for<T>(binding::entries(queue, batch_size));
}

// getrs with the factors of getrfnp.
template <class T>
sycl::event getrsnp(sycl::queue &queue, transpose trans, int64_t n, int64_t nrhs, const as_is<T> *a, int64_t lda, T *b,
        int64_t ldb, as_is<T> *scratchpad, int64_t scratchpad_size, const binding::events &deps = {}) {
    const binding::call<T> call{queue, deps, scratchpad, scratchpad_size, "getrsnp", {"trans", "n", "nrhs", "a", "lda",
            "b", "ldb"}, binding::fails::never};
    return call.strided(1, invar_lapack_getrsnp_batch_strided, trans, n, nrhs, a, lda, int64_t{0}, b, ldb, int64_t{0});
}

template <class T>
int64_t getrsnp_scratchpad_size(sycl::queue &queue, transpose, int64_t, int64_t, int64_t, int64_t) {
    return binding::scratchpad_for<T>(binding::entries(queue, 1));
}

// Overwrites getrf's factors of the n by n A with its inverse.
template <class T>
sycl::event getri_batch(sycl::queue &queue, const int64_t *n, T *const *a, const int64_t *lda,
        const int64_t *const *ipiv, int64_t group_count, const int64_t *group_size, as_is<T> *scratchpad,
        int64_t scratchpad_size, const binding::events &deps = {}) {
    const binding::call<T> call{queue, deps, scratchpad, scratchpad_size, "getri_batch", {"n", "a", "lda", "ipiv",
            "group_count", "group_size"}, binding::fails::in_batch};
    return call.grouped(group_count, group_size, invar_lapack_getri_batch, n, a, lda, ipiv);
}

template <class T>
int64_t getri_batch_scratchpad_size(sycl::queue &queue, const int64_t *, const int64_t *, int64_t group_count,
        const int64_t *group_size) {
    return binding::scratchpad_for<T>(binding::entries(queue, group_count, group_size));
}

// Overwrites getrf's factors of the n by n A with its inverse.
template <class T>
sycl::event getri_batch(sycl::queue &queue, int64_t n, T *a, int64_t lda, int64_t stride_a, const int64_t *ipiv,
        int64_t stride_ipiv, int64_t batch_size, as_is<T> *scratchpad, int64_t scratchpad_size,
        const binding::events &deps = {}) {
    const binding::call<T> call{queue, deps, scratchpad, scratchpad_size, "getri_batch", {"n", "a", "lda", "stride_a",
            "ipiv", "stride_ipiv", "batch_size"}, binding::fails::in_batch};
    return call.strided(batch_size, invar_lapack_getri_batch_strided, n, a, lda, stride_a, ipiv, stride_ipiv);
}

template <class T>
int64_t getri_batch_scratchpad_size(sycl::queue &queue, int64_t, int64_t, int64_t, int64_t, int64_t batch_size) {
    return binding::scratchpad_for<T>(binding::entries(queue, batch_size));
}

// Overwrites getrf's factors of the n by n A with its inverse.
template <class T>
sycl::event getri(sycl::queue &queue, int64_t n, T *a, int64_t lda, const int64_t *ipiv, as_is<T> *scratchpad,
        int64_t scratchpad_size, const binding::events &deps = {}) {
    const binding::call<T> call{queue, deps, scratchpad, scratchpad_size, "getri", {"n", "a", "lda", "ipiv"},
            binding::fails::alone};
    return call.strided(1, invar_lapack_getri_batch_strided, n, a, lda, int64_t{0}, ipiv, int64_t{0});
}

template <class T>
int64_t getri_scratchpad_size(sycl::queue &queue, int64_t, int64_t) {
    return binding::scratchpad_for<T>(binding::entries(queue, 1));
}

// getri out of place: the factors stay in A, and the inverse goes to `ainv`.
template <class T>
sycl::event getri_batch(sycl::queue &queue, const int64_t *n, const as_is<T> *const *a, const int64_t *lda,
        const int64_t *const *ipiv, T *const *ainv, const int64_t *ldainv, int64_t group_count,
        const int64_t *group_size, as_is<T> *scratchpad, int64_t scratchpad_size, const binding::events &deps = {}) {
    const binding::call<T> call{queue, deps, scratchpad, scratchpad_size, "getri_batch", {"n", "a", "lda", "ipiv",
            "ainv", "ldainv", "group_count", "group_size"}, binding::fails::in_batch};
    return call.grouped(group_count, group_size, invar_lapack_getri_oop_batch, n, a, lda, ipiv, ainv, ldainv);
}

template <class T>
int64_t getri_batch_scratchpad_size(sycl::queue &queue, const int64_t *, const int64_t *, const int64_t *,
        int64_t group_count, const int64_t *group_size) {
    return binding::scratchpad_for<T>(binding::entries(queue, group_count, group_size));
}

// getri out of place: the factors stay in A, and the inverse goes to `ainv`.
template <class T>
sycl::event getri_batch(sycl::queue &queue, int64_t n, const as_is<T> *a, int64_t lda, int64_t stride_a,
        const int64_t *ipiv, int64_t stride_ipiv, T *ainv, int64_t ldainv, int64_t stride_ainv, int64_t batch_size,
        as_is<T> *scratchpad, int64_t scratchpad_size, const binding::events &deps = {}) {
    const binding::call<T> call{queue, deps, scratchpad, scratchpad_size, "getri_batch", {"n", "a", "lda", "stride_a",
            "ipiv", "stride_ipiv", "ainv", "ldainv", "stride_ainv", "batch_size"}, binding::fails::in_batch};
    return call.strided(batch_size, invar_lapack_getri_oop_batch_strided, n, a, lda, stride_a, ipiv, stride_ipiv, ainv,
            ldainv, stride_ainv);
}

template <class T>
int64_t getri_batch_scratchpad_size(sycl::queue &queue, int64_t, int64_t, int64_t, int64_t, int64_t, int64_t,
        int64_t batch_size) {
    return binding::scratchpad_for<T>(binding::entries(queue, batch_size));
}

// getrf and then getrs, with the same results: solves A X = B for the n by n A. An entry whose
template <class T>
sycl::event gesv_batch(sycl::queue &queue, const int64_t *n, const int64_t *nrhs, T *const *a, const int64_t *lda,
        int64_t *const *ipiv, T *const *b, const int64_t *ldb, int64_t group_count, const int64_t *group_size,
        as_is<T> *scratchpad, int64_t scratchpad_size, const binding::events &deps = {}) {
    const binding::call<T> call{queue, deps, scratchpad, scratchpad_size, "gesv_batch", {"n", "nrhs", "a", "lda",
            "ipiv", "b", "ldb", "group_count", "group_size"}, binding::fails::in_batch};
    return call.grouped(group_count, group_size, invar_lapack_gesv_batch, n, nrhs, a, lda, ipiv, b, ldb);
}

template <class T>
int64_t gesv_batch_scratchpad_size(sycl::queue &queue, const int64_t *, const int64_t *, const int64_t *,
        const int64_t *, int64_t group_count, const int64_t *group_size) {
    return binding::scratchpad_for<T>(binding::entries(queue, group_count, group_size));
}

// getrf and then getrs, with the same results: solves A X = B for the n by n A. An entry whose
template <class T>
sycl::event gesv_batch(sycl::queue &queue, int64_t n, int64_t nrhs, T *a, int64_t lda, int64_t stride_a, int64_t *ipiv,
        int64_t stride_ipiv, T *b, int64_t ldb, int64_t stride_b, int64_t batch_size, as_is<T> *scratchpad,
        int64_t scratchpad_size, const binding::events &deps = {}) {
    const binding::call<T> call{queue, deps, scratchpad, scratchpad_size, "gesv_batch", {"n", "nrhs", "a", "lda",
            "stride_a", "ipiv", "stride_ipiv", "b", "ldb", "stride_b", "batch_size"}, binding::fails::in_batch};
    return call.strided(batch_size, invar_lapack_gesv_batch_strided, n, nrhs, a, lda, stride_a, ipiv, stride_ipiv, b,
            ldb, stride_b);
}

template <class T>
int64_t gesv_batch_scratchpad_size(sycl::queue &queue, int64_t, int64_t, int64_t, int64_t, int64_t, int64_t, int64_t,
        int64_t batch_size) {
    return binding::scratchpad_for<T>(binding::entries(queue, batch_size));
}

// getrf and then getrs, with the same results: solves A X = B for the n by n A. An entry whose
template <class T>
sycl::event gesv(sycl::queue &queue, int64_t n, int64_t nrhs, T *a, int64_t lda, int64_t *ipiv, T *b, int64_t ldb,
        as_is<T> *scratchpad, int64_t scratchpad_size, const binding::events &deps = {}) {
    const binding::call<T> call{queue, deps, scratchpad, scratchpad_size, "gesv", {"n", "nrhs", "a", "lda", "ipiv", "b",
            "ldb"}, binding::fails::alone};
    return call.strided(1, invar_lapack_gesv_batch_strided, n, nrhs, a, lda, int64_t{0}, ipiv, int64_t{0}, b, ldb,
            int64_t{0});
}

template <class T>
int64_t gesv_scratchpad_size(sycl::queue &queue, int64_t, int64_t, int64_t, int64_t) {
    return binding::scratchpad_for<T>(binding::entries(queue, 1));
}

// Factors the Hermitian positive definite n by n A as L L^H or U^H U, in its `uplo` triangle. The other triangle is not
// written.
template <class T>
sycl::event potrf_batch(sycl::queue &queue, const uplo *upper_lower, const int64_t *n, T *const *a, const int64_t *lda,
        int64_t group_count, const int64_t *group_size, as_is<T> *scratchpad, int64_t scratchpad_size,
        const binding::events &deps = {}) {
    const binding::call<T> call{queue, deps, scratchpad, scratchpad_size, "potrf_batch", {"uplo", "n", "a", "lda",
            "group_count", "group_size"}, binding::fails::in_batch};
    return call.grouped(group_count, group_size, invar_lapack_potrf_batch, upper_lower, n, a, lda);
}

template <class T>
int64_t potrf_batch_scratchpad_size(sycl::queue &queue, const uplo *, const int64_t *, const int64_t *,
        int64_t group_count, const int64_t *group_size) {
    return binding::scratchpad_for<T>(binding::entries(queue, group_count, group_size));
}

// Factors the Hermitian positive definite n by n A as L L^H or U^H U, in its `uplo` triangle. The other triangle is not
// written.
template <class T>
sycl::event potrf_batch(sycl::queue &queue, uplo upper_lower, int64_t n, T *a, int64_t lda, int64_t stride_a,
        int64_t batch_size, as_is<T> *scratchpad, int64_t scratchpad_size, const binding::events &deps = {}) {
    const binding::call<T> call{queue, deps, scratchpad, scratchpad_size, "potrf_batch", {"uplo", "n", "a", "lda",
            "stride_a", "batch_size"}, binding::fails::in_batch};
    return call.strided(batch_size, invar_lapack_potrf_batch_strided, upper_lower, n, a, lda, stride_a);
}

template <class T>
int64_t potrf_batch_scratchpad_size(sycl::queue &queue, uplo, int64_t, int64_t, int64_t, int64_t batch_size) {
    return binding::scratchpad_for<T>(binding::entries(queue, batch_size));
}

// Factors the Hermitian positive definite n by n A as L L^H or U^H U, in its `uplo` triangle. The other triangle is not
// written.
template <class T>
sycl::event potrf(sycl::queue &queue, uplo upper_lower, int64_t n, T *a, int64_t lda, as_is<T> *scratchpad,
        int64_t scratchpad_size, const binding::events &deps = {}) {
    const binding::call<T> call{queue, deps, scratchpad, scratchpad_size, "potrf", {"uplo", "n", "a", "lda"},
            binding::fails::alone};
    return call.strided(1, invar_lapack_potrf_batch_strided, upper_lower, n, a, lda, int64_t{0});
}

template <class T>
int64_t potrf_scratchpad_size(sycl::queue &queue, uplo, int64_t, int64_t) {
    return binding::scratchpad_for<T>(binding::entries(queue, 1));
}

// Solves A X = B with potrf's factor of the n by n A, and overwrites the n by nrhs B with X.
template <class T>
sycl::event potrs_batch(sycl::queue &queue, const uplo *upper_lower, const int64_t *n, const int64_t *nrhs,
        const as_is<T> *const *a, const int64_t *lda, T *const *b, const int64_t *ldb, int64_t group_count,
        const int64_t *group_size, as_is<T> *scratchpad, int64_t scratchpad_size, const binding::events &deps = {}) {
    const binding::call<T> call{queue, deps, scratchpad, scratchpad_size, "potrs_batch", {"uplo", "n", "nrhs", "a",
            "lda", "b", "ldb", "group_count", "group_size"}, binding::fails::never};
    return call.grouped(group_count, group_size, invar_lapack_potrs_batch, upper_lower, n, nrhs, a, lda, b, ldb);
}

template <class T>
int64_t potrs_batch_scratchpad_size(sycl::queue &queue, const uplo *, const int64_t *, const int64_t *, const int64_t *,
        const int64_t *, int64_t group_count, const int64_t *group_size) {
    return binding::scratchpad_for<T>(binding::entries(queue, group_count, group_size));
}

// Solves A X = B with potrf's factor of the n by n A, and overwrites the n by nrhs B with X.
template <class T>
sycl::event potrs_batch(sycl::queue &queue, uplo upper_lower, int64_t n, int64_t nrhs, const as_is<T> *a, int64_t lda,
        int64_t stride_a, T *b, int64_t ldb, int64_t stride_b, int64_t batch_size, as_is<T> *scratchpad,
        int64_t scratchpad_size, const binding::events &deps = {}) {
    const binding::call<T> call{queue, deps, scratchpad, scratchpad_size, "potrs_batch", {"uplo", "n", "nrhs", "a",
            "lda", "stride_a", "b", "ldb", "stride_b", "batch_size"}, binding::fails::never};
    return call.strided(batch_size, invar_lapack_potrs_batch_strided, upper_lower, n, nrhs, a, lda, stride_a, b, ldb,
            stride_b);
}

template <class T>
int64_t potrs_batch_scratchpad_size(sycl::queue &queue, uplo, int64_t, int64_t, int64_t, int64_t, int64_t, int64_t,
        int64_t batch_size) {
    return binding::scratchpad_for<T>(binding::entries(queue, batch_size));
}

// Solves A X = B with potrf's factor of the n by n A, and overwrites the n by nrhs B with X.
template <class T>
sycl::event potrs(sycl::queue &queue, uplo upper_lower, int64_t n, int64_t nrhs, const as_is<T> *a, int64_t lda, T *b,
        int64_t ldb, as_is<T> *scratchpad, int64_t scratchpad_size, const binding::events &deps = {}) {
    const binding::call<T> call{queue, deps, scratchpad, scratchpad_size, "potrs", {"uplo", "n", "nrhs", "a", "lda",
            "b", "ldb"}, binding::fails::never};
    return call.strided(1, invar_lapack_potrs_batch_strided, upper_lower, n, nrhs, a, lda, int64_t{0}, b, ldb,
            int64_t{0});
}

template <class T>
int64_t potrs_scratchpad_size(sycl::queue &queue, uplo, int64_t, int64_t, int64_t, int64_t) {
    return binding::scratchpad_for<T>(binding::entries(queue, 1));
}

// Factors the m by n A as Q R, in place. Q is the product of min(m, n) reflectors I - tau v v^H, whose vectors lie
// below the diagonal without their leading ones.
template <class T>
sycl::event geqrf_batch(sycl::queue &queue, const int64_t *m, const int64_t *n, T *const *a, const int64_t *lda,
        T *const *tau, int64_t group_count, const int64_t *group_size, as_is<T> *scratchpad, int64_t scratchpad_size,
        const binding::events &deps = {}) {
    const binding::call<T> call{queue, deps, scratchpad, scratchpad_size, "geqrf_batch", {"m", "n", "a", "lda", "tau",
            "group_count", "group_size"}, binding::fails::never};
    return call.grouped(group_count, group_size, invar_lapack_geqrf_batch, m, n, a, lda, tau);
}

template <class T>
int64_t geqrf_batch_scratchpad_size(sycl::queue &queue, const int64_t *, const int64_t *, const int64_t *,
        int64_t group_count, const int64_t *group_size) {
    return binding::scratchpad_for<T>(binding::entries(queue, group_count, group_size));
}

// Factors the m by n A as Q R, in place. Q is the product of min(m, n) reflectors I - tau v v^H, whose vectors lie
// below the diagonal without their leading ones.
template <class T>
sycl::event geqrf_batch(sycl::queue &queue, int64_t m, int64_t n, T *a, int64_t lda, int64_t stride_a, T *tau,
        int64_t stride_tau, int64_t batch_size, as_is<T> *scratchpad, int64_t scratchpad_size,
        const binding::events &deps = {}) {
    const binding::call<T> call{queue, deps, scratchpad, scratchpad_size, "geqrf_batch", {"m", "n", "a", "lda",
            "stride_a", "tau", "stride_tau", "batch_size"}, binding::fails::never};
    return call.strided(batch_size, invar_lapack_geqrf_batch_strided, m, n, a, lda, stride_a, tau, stride_tau);
}

template <class T>
int64_t geqrf_batch_scratchpad_size(sycl::queue &queue, int64_t, int64_t, int64_t, int64_t, int64_t,
        int64_t batch_size) {
    return binding::scratchpad_for<T>(binding::entries(queue, batch_size));
}

// Factors the m by n A as Q R, in place. Q is the product of min(m, n) reflectors I - tau v v^H, whose vectors lie
// below the diagonal without their leading ones.
template <class T>
sycl::event geqrf(sycl::queue &queue, int64_t m, int64_t n, T *a, int64_t lda, T *tau, as_is<T> *scratchpad,
        int64_t scratchpad_size, const binding::events &deps = {}) {
    const binding::call<T> call{queue, deps, scratchpad, scratchpad_size, "geqrf", {"m", "n", "a", "lda", "tau"},
            binding::fails::never};
    return call.strided(1, invar_lapack_geqrf_batch_strided, m, n, a, lda, int64_t{0}, tau, int64_t{0});
}

template <class T>
int64_t geqrf_scratchpad_size(sycl::queue &queue, int64_t, int64_t, int64_t) {
    return binding::scratchpad_for<T>(binding::entries(queue, 1));
}

// Overwrites the m by n C with op(Q) C, or C op(Q) on the right side, where Q is the product of geqrf's first k
// reflectors. A complex Q cannot be transposed without being conjugated.
template <class T>
sycl::event ormqr_batch(sycl::queue &queue, const side *left_right, const transpose *trans, const int64_t *m,
        const int64_t *n, const int64_t *k, const as_is<T> *const *a, const int64_t *lda, const as_is<T> *const *tau,
        T *const *c, const int64_t *ldc, int64_t group_count, const int64_t *group_size, as_is<T> *scratchpad,
        int64_t scratchpad_size, const binding::events &deps = {}) {
    const binding::call<T> call{queue, deps, scratchpad, scratchpad_size, "ormqr_batch", {"side", "trans", "m", "n",
            "k", "a", "lda", "tau", "c", "ldc", "group_count", "group_size"}, binding::fails::never};
    return call.grouped(group_count, group_size, invar_lapack_ormqr_batch, left_right, trans, m, n, k, a, lda, tau, c,
            ldc);
}

template <class T>
int64_t ormqr_batch_scratchpad_size(sycl::queue &queue, const side *, const transpose *, const int64_t *,
        const int64_t *, const int64_t *, const int64_t *, const int64_t *, int64_t group_count,
        const int64_t *group_size) {
    return binding::scratchpad_for<T>(binding::entries(queue, group_count, group_size));
}

// Overwrites the m by n C with op(Q) C, or C op(Q) on the right side, where Q is the product of geqrf's first k
// reflectors. A complex Q cannot be transposed without being conjugated.
template <class T>
sycl::event ormqr_batch(sycl::queue &queue, side left_right, transpose trans, int64_t m, int64_t n, int64_t k,
        const as_is<T> *a, int64_t lda, int64_t stride_a, const as_is<T> *tau, int64_t stride_tau, T *c, int64_t ldc,
        int64_t stride_c, int64_t batch_size, as_is<T> *scratchpad, int64_t scratchpad_size,
        const binding::events &deps = {}) {
    const binding::call<T> call{queue, deps, scratchpad, scratchpad_size, "ormqr_batch", {"side", "trans", "m", "n",
            "k", "a", "lda", "stride_a", "tau", "stride_tau", "c", "ldc", "stride_c", "batch_size"},
            binding::fails::never};
    return call.strided(batch_size, invar_lapack_ormqr_batch_strided, left_right, trans, m, n, k, a, lda, stride_a, tau,
            stride_tau, c, ldc, stride_c);
}

template <class T>
int64_t ormqr_batch_scratchpad_size(sycl::queue &queue, side, transpose, int64_t, int64_t, int64_t, int64_t, int64_t,
        int64_t, int64_t, int64_t, int64_t batch_size) {
    return binding::scratchpad_for<T>(binding::entries(queue, batch_size));
}

// Overwrites the m by n C with op(Q) C, or C op(Q) on the right side, where Q is the product of geqrf's first k
// reflectors. A complex Q cannot be transposed without being conjugated.
template <class T>
sycl::event ormqr(sycl::queue &queue, side left_right, transpose trans, int64_t m, int64_t n, int64_t k,
        const as_is<T> *a, int64_t lda, const as_is<T> *tau, T *c, int64_t ldc, as_is<T> *scratchpad,
        int64_t scratchpad_size, const binding::events &deps = {}) {
    const binding::call<T> call{queue, deps, scratchpad, scratchpad_size, "ormqr", {"side", "trans", "m", "n", "k", "a",
            "lda", "tau", "c", "ldc"}, binding::fails::never};
    return call.strided(1, invar_lapack_ormqr_batch_strided, left_right, trans, m, n, k, a, lda, int64_t{0}, tau,
            int64_t{0}, c, ldc, int64_t{0});
}

template <class T>
int64_t ormqr_scratchpad_size(sycl::queue &queue, side, transpose, int64_t, int64_t, int64_t, int64_t, int64_t) {
    return binding::scratchpad_for<T>(binding::entries(queue, 1));
}

// LAPACK's name for ormqr on complex types.
template <class T>
sycl::event unmqr_batch(sycl::queue &queue, const side *left_right, const transpose *trans, const int64_t *m,
        const int64_t *n, const int64_t *k, const as_is<T> *const *a, const int64_t *lda, const as_is<T> *const *tau,
        T *const *c, const int64_t *ldc, int64_t group_count, const int64_t *group_size, as_is<T> *scratchpad,
        int64_t scratchpad_size, const binding::events &deps = {}) {
    const binding::call<T> call{queue, deps, scratchpad, scratchpad_size, "unmqr_batch", {"side", "trans", "m", "n",
            "k", "a", "lda", "tau", "c", "ldc", "group_count", "group_size"}, binding::fails::never};
    return call.grouped(group_count, group_size, invar_lapack_unmqr_batch, left_right, trans, m, n, k, a, lda, tau, c,
            ldc);
}

template <class T>
int64_t unmqr_batch_scratchpad_size(sycl::queue &queue, const side *, const transpose *, const int64_t *,
        const int64_t *, const int64_t *, const int64_t *, const int64_t *, int64_t group_count,
        const int64_t *group_size) {
    return binding::scratchpad_for<T>(binding::entries(queue, group_count, group_size));
}

// LAPACK's name for ormqr on complex types.
template <class T>
sycl::event unmqr_batch(sycl::queue &queue, side left_right, transpose trans, int64_t m, int64_t n, int64_t k,
        const as_is<T> *a, int64_t lda, int64_t stride_a, const as_is<T> *tau, int64_t stride_tau, T *c, int64_t ldc,
        int64_t stride_c, int64_t batch_size, as_is<T> *scratchpad, int64_t scratchpad_size,
        const binding::events &deps = {}) {
    const binding::call<T> call{queue, deps, scratchpad, scratchpad_size, "unmqr_batch", {"side", "trans", "m", "n",
            "k", "a", "lda", "stride_a", "tau", "stride_tau", "c", "ldc", "stride_c", "batch_size"},
            binding::fails::never};
    return call.strided(batch_size, invar_lapack_unmqr_batch_strided, left_right, trans, m, n, k, a, lda, stride_a, tau,
            stride_tau, c, ldc, stride_c);
}

template <class T>
int64_t unmqr_batch_scratchpad_size(sycl::queue &queue, side, transpose, int64_t, int64_t, int64_t, int64_t, int64_t,
        int64_t, int64_t, int64_t, int64_t batch_size) {
    return binding::scratchpad_for<T>(binding::entries(queue, batch_size));
}

// LAPACK's name for ormqr on complex types.
template <class T>
sycl::event unmqr(sycl::queue &queue, side left_right, transpose trans, int64_t m, int64_t n, int64_t k,
        const as_is<T> *a, int64_t lda, const as_is<T> *tau, T *c, int64_t ldc, as_is<T> *scratchpad,
        int64_t scratchpad_size, const binding::events &deps = {}) {
    const binding::call<T> call{queue, deps, scratchpad, scratchpad_size, "unmqr", {"side", "trans", "m", "n", "k", "a",
            "lda", "tau", "c", "ldc"}, binding::fails::never};
    return call.strided(1, invar_lapack_unmqr_batch_strided, left_right, trans, m, n, k, a, lda, int64_t{0}, tau,
            int64_t{0}, c, ldc, int64_t{0});
}

template <class T>
int64_t unmqr_scratchpad_size(sycl::queue &queue, side, transpose, int64_t, int64_t, int64_t, int64_t, int64_t) {
    return binding::scratchpad_for<T>(binding::entries(queue, 1));
}

// Overwrites the m by n A with the first n columns of the product of geqrf's first k reflectors, which it holds. k must
// be at most n, and n at most m.
template <class T>
sycl::event orgqr_batch(sycl::queue &queue, const int64_t *m, const int64_t *n, const int64_t *k, T *const *a,
        const int64_t *lda, const as_is<T> *const *tau, int64_t group_count, const int64_t *group_size,
        as_is<T> *scratchpad, int64_t scratchpad_size, const binding::events &deps = {}) {
    const binding::call<T> call{queue, deps, scratchpad, scratchpad_size, "orgqr_batch", {"m", "n", "k", "a", "lda",
            "tau", "group_count", "group_size"}, binding::fails::never};
    return call.grouped(group_count, group_size, invar_lapack_orgqr_batch, m, n, k, a, lda, tau);
}

template <class T>
int64_t orgqr_batch_scratchpad_size(sycl::queue &queue, const int64_t *, const int64_t *, const int64_t *,
        const int64_t *, int64_t group_count, const int64_t *group_size) {
    return binding::scratchpad_for<T>(binding::entries(queue, group_count, group_size));
}

// Overwrites the m by n A with the first n columns of the product of geqrf's first k reflectors, which it holds. k must
// be at most n, and n at most m.
template <class T>
sycl::event orgqr_batch(sycl::queue &queue, int64_t m, int64_t n, int64_t k, T *a, int64_t lda, int64_t stride_a,
        const as_is<T> *tau, int64_t stride_tau, int64_t batch_size, as_is<T> *scratchpad, int64_t scratchpad_size,
        const binding::events &deps = {}) {
    const binding::call<T> call{queue, deps, scratchpad, scratchpad_size, "orgqr_batch", {"m", "n", "k", "a", "lda",
            "stride_a", "tau", "stride_tau", "batch_size"}, binding::fails::never};
    return call.strided(batch_size, invar_lapack_orgqr_batch_strided, m, n, k, a, lda, stride_a, tau, stride_tau);
}

template <class T>
int64_t orgqr_batch_scratchpad_size(sycl::queue &queue, int64_t, int64_t, int64_t, int64_t, int64_t, int64_t,
        int64_t batch_size) {
    return binding::scratchpad_for<T>(binding::entries(queue, batch_size));
}

// Overwrites the m by n A with the first n columns of the product of geqrf's first k reflectors, which it holds. k must
// be at most n, and n at most m.
template <class T>
sycl::event orgqr(sycl::queue &queue, int64_t m, int64_t n, int64_t k, T *a, int64_t lda, const as_is<T> *tau,
        as_is<T> *scratchpad, int64_t scratchpad_size, const binding::events &deps = {}) {
    const binding::call<T> call{queue, deps, scratchpad, scratchpad_size, "orgqr", {"m", "n", "k", "a", "lda", "tau"},
            binding::fails::never};
    return call.strided(1, invar_lapack_orgqr_batch_strided, m, n, k, a, lda, int64_t{0}, tau, int64_t{0});
}

template <class T>
int64_t orgqr_scratchpad_size(sycl::queue &queue, int64_t, int64_t, int64_t, int64_t) {
    return binding::scratchpad_for<T>(binding::entries(queue, 1));
}

// LAPACK's name for orgqr on complex types.
template <class T>
sycl::event ungqr_batch(sycl::queue &queue, const int64_t *m, const int64_t *n, const int64_t *k, T *const *a,
        const int64_t *lda, const as_is<T> *const *tau, int64_t group_count, const int64_t *group_size,
        as_is<T> *scratchpad, int64_t scratchpad_size, const binding::events &deps = {}) {
    const binding::call<T> call{queue, deps, scratchpad, scratchpad_size, "ungqr_batch", {"m", "n", "k", "a", "lda",
            "tau", "group_count", "group_size"}, binding::fails::never};
    return call.grouped(group_count, group_size, invar_lapack_ungqr_batch, m, n, k, a, lda, tau);
}

template <class T>
int64_t ungqr_batch_scratchpad_size(sycl::queue &queue, const int64_t *, const int64_t *, const int64_t *,
        const int64_t *, int64_t group_count, const int64_t *group_size) {
    return binding::scratchpad_for<T>(binding::entries(queue, group_count, group_size));
}

// LAPACK's name for orgqr on complex types.
template <class T>
sycl::event ungqr_batch(sycl::queue &queue, int64_t m, int64_t n, int64_t k, T *a, int64_t lda, int64_t stride_a,
        const as_is<T> *tau, int64_t stride_tau, int64_t batch_size, as_is<T> *scratchpad, int64_t scratchpad_size,
        const binding::events &deps = {}) {
    const binding::call<T> call{queue, deps, scratchpad, scratchpad_size, "ungqr_batch", {"m", "n", "k", "a", "lda",
            "stride_a", "tau", "stride_tau", "batch_size"}, binding::fails::never};
    return call.strided(batch_size, invar_lapack_ungqr_batch_strided, m, n, k, a, lda, stride_a, tau, stride_tau);
}

template <class T>
int64_t ungqr_batch_scratchpad_size(sycl::queue &queue, int64_t, int64_t, int64_t, int64_t, int64_t, int64_t,
        int64_t batch_size) {
    return binding::scratchpad_for<T>(binding::entries(queue, batch_size));
}

// LAPACK's name for orgqr on complex types.
template <class T>
sycl::event ungqr(sycl::queue &queue, int64_t m, int64_t n, int64_t k, T *a, int64_t lda, const as_is<T> *tau,
        as_is<T> *scratchpad, int64_t scratchpad_size, const binding::events &deps = {}) {
    const binding::call<T> call{queue, deps, scratchpad, scratchpad_size, "ungqr", {"m", "n", "k", "a", "lda", "tau"},
            binding::fails::never};
    return call.strided(1, invar_lapack_ungqr_batch_strided, m, n, k, a, lda, int64_t{0}, tau, int64_t{0});
}

template <class T>
int64_t ungqr_scratchpad_size(sycl::queue &queue, int64_t, int64_t, int64_t, int64_t) {
    return binding::scratchpad_for<T>(binding::entries(queue, 1));
}

// Solves op(A) X = B for an m by n A of full rank: by least squares if op(A) is tall, and with the least norm if it is
// wide. B has max(m, n) rows, and X overwrites the first of them. A receives its QR factors, or its LQ factors if m <
// n.
template <class T>
sycl::event gels_batch(sycl::queue &queue, const transpose *trans, const int64_t *m, const int64_t *n,
        const int64_t *nrhs, T *const *a, const int64_t *lda, T *const *b, const int64_t *ldb, int64_t group_count,
        const int64_t *group_size, as_is<T> *scratchpad, int64_t scratchpad_size, const binding::events &deps = {}) {
    const binding::call<T> call{queue, deps, scratchpad, scratchpad_size, "gels_batch", {"trans", "m", "n", "nrhs", "a",
            "lda", "b", "ldb", "group_count", "group_size"}, binding::fails::in_batch};
    return call.grouped(group_count, group_size, invar_lapack_gels_batch, trans, m, n, nrhs, a, lda, b, ldb);
}

template <class T>
int64_t gels_batch_scratchpad_size(sycl::queue &queue, const transpose *, const int64_t *, const int64_t *,
        const int64_t *, const int64_t *, const int64_t *, int64_t group_count, const int64_t *group_size) {
    return binding::scratchpad_for<T>(binding::entries(queue, group_count, group_size));
}

// Solves op(A) X = B for an m by n A of full rank: by least squares if op(A) is tall, and with the least norm if it is
// wide. B has max(m, n) rows, and X overwrites the first of them. A receives its QR factors, or its LQ factors if m <
// n.
template <class T>
sycl::event gels_batch(sycl::queue &queue, transpose trans, int64_t m, int64_t n, int64_t nrhs, T *a, int64_t lda,
        int64_t stride_a, T *b, int64_t ldb, int64_t stride_b, int64_t batch_size, as_is<T> *scratchpad,
        int64_t scratchpad_size, const binding::events &deps = {}) {
    const binding::call<T> call{queue, deps, scratchpad, scratchpad_size, "gels_batch", {"trans", "m", "n", "nrhs", "a",
            "lda", "stride_a", "b", "ldb", "stride_b", "batch_size"}, binding::fails::in_batch};
    return call.strided(batch_size, invar_lapack_gels_batch_strided, trans, m, n, nrhs, a, lda, stride_a, b, ldb,
            stride_b);
}

template <class T>
int64_t gels_batch_scratchpad_size(sycl::queue &queue, transpose, int64_t, int64_t, int64_t, int64_t, int64_t, int64_t,
        int64_t, int64_t batch_size) {
    return binding::scratchpad_for<T>(binding::entries(queue, batch_size));
}

// Solves op(A) X = B for an m by n A of full rank: by least squares if op(A) is tall, and with the least norm if it is
// wide. B has max(m, n) rows, and X overwrites the first of them. A receives its QR factors, or its LQ factors if m <
// n.
template <class T>
sycl::event gels(sycl::queue &queue, transpose trans, int64_t m, int64_t n, int64_t nrhs, T *a, int64_t lda, T *b,
        int64_t ldb, as_is<T> *scratchpad, int64_t scratchpad_size, const binding::events &deps = {}) {
    const binding::call<T> call{queue, deps, scratchpad, scratchpad_size, "gels", {"trans", "m", "n", "nrhs", "a",
            "lda", "b", "ldb"}, binding::fails::alone};
    return call.strided(1, invar_lapack_gels_batch_strided, trans, m, n, nrhs, a, lda, int64_t{0}, b, ldb, int64_t{0});
}

template <class T>
int64_t gels_scratchpad_size(sycl::queue &queue, transpose, int64_t, int64_t, int64_t, int64_t, int64_t) {
    return binding::scratchpad_for<T>(binding::entries(queue, 1));
}
