// Every plain routine of BLAS in each type and layout.

#include "support.hpp"

using mkl::diag, mkl::side, mkl::transpose, mkl::uplo;

constexpr int64_t LD = 6;

#define BLAS(routine, ...) (by_rows ? mkl::blas::row_major::routine(queue, __VA_ARGS__) : mkl::blas::column_major::routine(queue, __VA_ARGS__))
// Prints all that a routine may have written, and restores it.
#define SHOW(routine, ...) show(#routine, BLAS(routine, __VA_ARGS__))

template <class T> void plain(sycl::queue &queue, bool by_rows) {
    using Real = decltype(std::abs(T()));
    const std::string prefix = letter<T> + (by_rows ? " rows " : " columns ");
    const std::vector<T> first_outputs = integers<T>(2 * LD * LD, 3);
    const usm<T> inputs(queue, integers<T>(2 * LD * LD, 1)), outputs(queue, first_outputs), on_device(queue, {T(-2)});
    const usm<Real> real(queue, {0});
    const usm<int64_t> position(queue, {-1});
    const usm<std::int32_t> narrow_position(queue, {-1});
    const T *a = inputs.get(), *b = a + LD * LD, alpha = integers<T>(1, 5)[0] + T(4), *beta = on_device.get();
    T *c = outputs.get(), *d = c + LD * LD;
    const auto show = [&](const char *routine, sycl::event done) {
        print(prefix + routine, outputs.read(done));
        queue.memcpy(c, first_outputs.data(), first_outputs.size() * sizeof(T)).wait();
    };

    print(prefix + "asum", real.read(BLAS(asum, 9, a, 2, real.get())));
    print(prefix + "nrm2", real.read(BLAS(nrm2, 9, a, 2, real.get())), 1e-6);
    print(prefix + "iamax", position.read(BLAS(iamax, 9, a + 1, 2, position.get())));
    print(prefix + "iamin", position.read(BLAS(iamin, 9, a + 1, 2, position.get(), mkl::index_base::one)));
    print(prefix + "iamax, 32 bits", narrow_position.read(BLAS(iamax, 9, a + 1, 2, narrow_position.get(), mkl::index_base::one)));
    SHOW(axpy, 5, alpha, a, 2, c, 3);
    SHOW(axpby, 5, alpha, a, 2, beta, c, 3);
    SHOW(copy, 5, a, 2, c, 3);
    SHOW(swap, 5, c, 2, d, 3);
    SHOW(scal, 5, alpha, c, 2);
    SHOW(rot, 5, c, 2, d, 3, Real(2), Real(-3));

    SHOW(gemv, transpose::C, 3, 4, alpha, a, LD, b, 2, beta, c, 3);
    SHOW(gbmv, transpose::N, 5, 4, 1, 2, alpha, a, LD, b, 2, beta, c, 3);
    SHOW(trmv, uplo::U, transpose::C, diag::N, 4, a, LD, c, 2);
    SHOW(tbmv, uplo::L, transpose::N, diag::N, 5, 2, a, LD, c, 2);
    SHOW(tpmv, uplo::L, transpose::T, diag::U, 4, a, c, 2);
    SHOW(trsv, uplo::U, transpose::C, diag::U, 4, a, LD, c, 2);
    SHOW(tbsv, uplo::L, transpose::N, diag::U, 5, 2, a, LD, c, 2);
    SHOW(tpsv, uplo::U, transpose::T, diag::U, 4, a, c, 2);

    SHOW(gemm, transpose::C, transpose::N, 3, 4, 5, alpha, a, LD, b, LD, beta, c, LD);
    SHOW(gemm, transpose::N, transpose::T, 3, 4, 5, alpha, a, LD, b, LD, beta, c, LD, mkl::blas::compute_mode::standard);
    SHOW(gemmt, uplo::L, transpose::N, transpose::T, 4, 5, alpha, a, LD, b, LD, beta, c, LD);
    SHOW(symm, side::R, uplo::U, 3, 4, alpha, a, LD, b, LD, beta, c, LD);
    SHOW(syrk, uplo::U, transpose::T, 4, 3, alpha, a, LD, beta, c, LD);
    SHOW(syr2k, uplo::L, transpose::N, 4, 3, alpha, a, LD, b, LD, beta, c, LD);
    SHOW(trmm, side::L, uplo::U, transpose::C, diag::N, 3, 4, alpha, a, LD, c, LD);
    SHOW(trsm, side::R, uplo::L, transpose::T, diag::U, 3, 4, alpha, a, LD, c, LD);
    SHOW(trmm, side::R, uplo::U, transpose::N, diag::N, 3, 4, alpha, a, LD, b, LD, beta, c, LD);
    SHOW(trsm, side::L, uplo::L, transpose::C, diag::U, 3, 4, alpha, a, LD, b, LD, beta, c, LD, mkl::blas::compute_mode::standard);
    SHOW(omatcopy, transpose::C, 3, 4, alpha, a, LD, c, LD);
    SHOW(imatcopy, transpose::T, 4, 4, alpha, c, LD, LD);
    SHOW(omatadd, transpose::T, transpose::N, 3, 4, alpha, a, LD, T(3), b, LD, c, LD);

    if constexpr (is_complex<T>) {
        SHOW(dotu, 5, a, 2, b, 3, c);
        SHOW(dotc, 5, a, 2, b, 3, c);
        SHOW(scal, 5, Real(3), c, 2);
        SHOW(rot, 5, c, 2, d, 3, Real(2), alpha);
        SHOW(hemv, uplo::U, 4, alpha, a, LD, b, 2, beta, c, 3);
        SHOW(hbmv, uplo::L, 5, 2, alpha, a, LD, b, 2, beta, c, 3);
        SHOW(hpmv, uplo::L, 4, alpha, a, b, 2, beta, c, 3);
        SHOW(geru, 3, 4, alpha, a, 2, b, 3, c, LD);
        SHOW(gerc, 3, 4, alpha, a, 2, b, 3, c, LD);
        SHOW(her, uplo::U, 4, Real(2), a, 2, c, LD);
        SHOW(hpr, uplo::L, 4, Real(2), a, 2, c);
        SHOW(her2, uplo::U, 4, alpha, a, 2, b, 3, c, LD);
        SHOW(hpr2, uplo::L, 4, alpha, a, 2, b, 3, c);
        SHOW(hemm, side::L, uplo::U, 3, 4, alpha, a, LD, b, LD, beta, c, LD);
        SHOW(herk, uplo::U, transpose::C, 4, 3, Real(2), a, LD, Real(-1), c, LD);
        SHOW(her2k, uplo::L, transpose::N, 4, 3, alpha, a, LD, b, LD, Real(-1), c, LD);
    } else {
        const usm<T> param(queue, {-1, 2, 3, -1, 4}), pair(queue, {3, 4, 0, 0}), weighted(queue, {4, 1, 2, 0, 0, 0, 0, 0});
        SHOW(dot, 5, a, 2, b, 3, c);
        SHOW(rotm, 5, c, 2, d, 3, param.get());
        print(prefix + "rotg", pair.read(BLAS(rotg, pair.get(), pair.get() + 1, pair.get() + 2, pair.get() + 3)), 1e-6);
        print(prefix + "rotmg", weighted.read(BLAS(rotmg, weighted.get(), weighted.get() + 1, weighted.get() + 2, T(1), weighted.get() + 3)), 1e-6);
        SHOW(symv, uplo::U, 4, alpha, a, LD, b, 2, beta, c, 3);
        SHOW(sbmv, uplo::L, 5, 2, alpha, a, LD, b, 2, beta, c, 3);
        SHOW(spmv, uplo::L, 4, alpha, a, b, 2, beta, c, 3);
        SHOW(ger, 3, 4, alpha, a, 2, b, 3, c, LD);
        SHOW(syr, uplo::U, 4, alpha, a, 2, c, LD);
        SHOW(spr, uplo::L, 4, alpha, a, 2, c);
        SHOW(syr2, uplo::U, 4, alpha, a, 2, b, 3, c, LD);
        SHOW(spr2, uplo::L, 4, alpha, a, 2, b, 3, c);
    }
    if constexpr (std::is_same_v<T, float>) {
        const usm<double> wide(queue, {0});
        SHOW(sdsdot, 5, 7.0f, a, 2, b, 3, c);
        print(prefix + "dot in double precision", wide.read(BLAS(dot, 5, a, 2, b, 3, wide.get())));
    }
    print_exception(prefix + "gemv with a short lda", [&] { BLAS(gemv, transpose::N, 3, 4, alpha, a, 1, b, 1, beta, c, 1); });
}

int main(int argc, char **argv) {
    sycl::queue queue = open_queue();
    plain<double>(queue, false);
    if (!is_sample(argc, argv)) {
        plain<double>(queue, true);
        for (const bool by_rows : {false, true}) {
            plain<float>(queue, by_rows);
            plain<std::complex<float>>(queue, by_rows);
            plain<std::complex<double>>(queue, by_rows);
        }
    }
}
