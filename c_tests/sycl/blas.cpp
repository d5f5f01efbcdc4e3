// Every batch routine in each form, type and layout; then dependencies and exceptions.

#include "support.hpp"

using mkl::diag, mkl::side, mkl::transpose, mkl::uplo;

// Every matrix lies in a block of LD by LD. There are three entries, in groups of two and one.
constexpr int64_t LD = 6, STRIDE = LD * LD, BATCH = 3, GROUPS = 2;

#define BLAS(routine, ...) (by_rows ? mkl::blas::row_major::routine(queue, __VA_ARGS__) : mkl::blas::column_major::routine(queue, __VA_ARGS__))

// With powers of two on the diagonal, so that solutions are exact too.
template <class T> std::vector<T> solvable() {
    std::vector<T> a = integers<T>(BATCH * STRIDE, 1);
    for (int64_t i = 0; i < BATCH * LD; i++) {
        a[i / LD * STRIDE + i % LD * (LD + 1)] = T(i % 2 ? 2 : -1);
    }
    return a;
}

template <class T, class Pointer> std::vector<Pointer> entries(const usm<T> &data) { return {data.get(), data.get() + STRIDE, data.get() + 2 * STRIDE}; }

template <class T> struct operands {
    operands(sycl::queue &on, std::string name, alloc kind)
        : queue(on), prefix(name), a(on, solvable<T>(), kind), b(on, integers<T>(BATCH * STRIDE, 2), kind), c(on, first_c, kind) {}

    void report(const char *routine, sycl::event done) {
        print(prefix + routine, c.read(done));
        queue.memcpy(c.get(), first_c.data(), first_c.size() * sizeof(T)).wait();
    }

    sycl::queue &queue;
    std::string prefix;
    std::vector<T> first_c = integers<T>(BATCH * STRIDE, 3);
    usm<T> a, b, c;
};

template <class T> void strided(sycl::queue &queue, bool by_rows, alloc kind) {
    operands<T> x(queue, letter<T> + (by_rows ? " rows" : " columns") + " strided ", kind);
    const T *a = x.a.get(), *b = x.b.get(), alpha = integers<T>(1, 5)[0] + T(4);
    T *c = x.c.get();
    const usm<T> beta(queue, {T(-2)}, kind);
    x.report("gemm", BLAS(gemm_batch, transpose::C, transpose::N, 3, 4, 5, alpha, a, LD, STRIDE, b, LD, STRIDE, beta.get(), c, LD, STRIDE, BATCH));
    x.report("gemm, mode", BLAS(gemm_batch, transpose::C, transpose::N, 3, 4, 5, 2, a, LD, 0, b, LD, STRIDE, 1.0, c, LD, STRIDE, BATCH,
                                mkl::blas::compute_mode::standard));
    x.report("trsm", BLAS(trsm_batch, side::R, uplo::L, transpose::T, diag::N, 3, 4, alpha, a, LD, STRIDE, c, LD, STRIDE, BATCH));
    x.report("syrk", BLAS(syrk_batch, uplo::U, transpose::T, 4, 3, alpha, a, LD, STRIDE, beta.get(), c, LD, STRIDE, BATCH));
    x.report("gemv", BLAS(gemv_batch, transpose::T, 3, 4, alpha, a, LD, STRIDE, b, 2, STRIDE, T(3), c, 3, STRIDE, BATCH));
    x.report("dgmm", BLAS(dgmm_batch, side::L, 3, 4, a, LD, STRIDE, b, 2, STRIDE, c, LD, STRIDE, BATCH));
    x.report("axpy", BLAS(axpy_batch, 5, alpha, a, 2, STRIDE, c, 3, STRIDE, BATCH));
    x.report("copy", BLAS(copy_batch, 5, a, 2, STRIDE, c, 3, STRIDE, BATCH));
    x.report("omatcopy", BLAS(omatcopy_batch, transpose::C, 3, 4, alpha, a, LD, STRIDE, c, LD, STRIDE, BATCH));
    x.report("imatcopy", BLAS(imatcopy_batch, transpose::T, 4, 4, alpha, c, LD, LD, STRIDE, BATCH));
    x.report("omatadd", BLAS(omatadd_batch, transpose::T, transpose::N, 3, 4, alpha, a, LD, STRIDE, T(3), b, LD, STRIDE, c, LD, STRIDE, BATCH));
}

template <class T, class Int> void grouped(sycl::queue &queue, bool by_rows, alloc kind) {
    operands<T> x(queue, letter<T> + (by_rows ? " rows" : " columns") + " groups of " + std::to_string(8 * sizeof(Int)) + " bits ", kind);
    const usm<const T *> as(queue, entries<T, const T *>(x.a), kind), bs(queue, entries<T, const T *>(x.b), kind);
    const usm<T *> cs(queue, entries<T, T *>(x.c), kind);
    const usm<Int> numbers(queue, {3, 2, 4, 5, 5, 1, LD, LD, 2, 1, 1, 3}, alloc::shared);
    const usm<T> scalars(queue, {T(2), T(-1), T(3), T(0)}, alloc::shared);
    const usm<transpose> transposes(queue, {transpose::N, transpose::T, transpose::C}, alloc::shared);
    const usm<side> sides(queue, {side::L, side::R}, alloc::shared);
    const usm<uplo> uplos(queue, {uplo::U, uplo::L}, alloc::shared);
    const usm<diag> diags(queue, {diag::U, diag::N}, alloc::shared);
    const Int *m = numbers.get(), *n = m + 2, *k = m + 4, *ld = m + 6, *sizes = m + 8, *inc = m + 10;
    const T *alpha = scalars.get(), *beta = alpha + 2, **a = as.get(), **b = bs.get();
    T **c = cs.get();
    const transpose *plain = transposes.get(), *other = plain + 1;
    x.report("gemm", BLAS(gemm_batch, plain, other, m, n, k, alpha, a, ld, b, ld, beta, c, ld, GROUPS, sizes));
    x.report("trsm", BLAS(trsm_batch, sides.get(), uplos.get(), other, diags.get(), m, n, alpha, a, ld, c, ld, GROUPS, sizes));
    x.report("syrk", BLAS(syrk_batch, uplos.get(), plain, n, k, alpha, a, ld, beta, c, ld, GROUPS, sizes, mkl::blas::compute_mode::unset));
    x.report("gemv", BLAS(gemv_batch, other, m, n, alpha, a, ld, b, sizes, beta, c, inc, GROUPS, sizes));
    x.report("dgmm", BLAS(dgmm_batch, sides.get(), m, n, a, ld, b, inc, c, ld, GROUPS, sizes));
    x.report("axpy", BLAS(axpy_batch, n, alpha, a, m, c, inc, GROUPS, sizes));
    x.report("copy", BLAS(copy_batch, n, a, m, c, inc, GROUPS, sizes));
    x.report("omatcopy", BLAS(omatcopy_batch, other, m, n, alpha, a, ld, c, ld, GROUPS, sizes));
    x.report("imatcopy", BLAS(imatcopy_batch, other, n, n, alpha, c, ld, ld, GROUPS, sizes));
}

void with_spans(sycl::queue &queue) {
    operands<double> x(queue, "spans ", alloc::device);
    const usm<const double *> as(queue, entries<double, const double *>(x.a), alloc::shared);
    const usm<double *> cs(queue, entries<double, double *>(x.c), alloc::shared);
    const usm<int64_t> numbers(queue, {3, 2, 4, LD}, alloc::shared);
    const usm<std::size_t> sizes(queue, {2, 1}, alloc::shared);
    const usm<double> scalars(queue, {2, -1}, alloc::shared);
    const usm<transpose> transposes(queue, {transpose::N, transpose::T}, alloc::shared);
    const auto span = [](auto &items, std::size_t start, std::size_t size) { return sycl::span(items.get() + start, size); };
    const auto ld = span(numbers, 3, 1);
    for (const std::size_t count_of_a : {1, 2, 3}) {
        x.report("gemm", mkl::blas::gemm_batch(queue, span(transposes, 0, 2), span(transposes, 1, 1), span(numbers, 0, 2), span(numbers, 2, 1),
                                               span(numbers, 1, 2), span(scalars, 0, 2), span(as, 0, count_of_a), ld, span(as, 0, 3), ld,
                                               span(scalars, 1, 1), span(cs, 0, 3), ld, GROUPS, span(sizes, 0, 2)));
    }
}

// Calls return before their dependencies have happened, and see what those wrote. An in-order queue needs no events.
void ordering(sycl::queue &queue) {
    operands<double> x(queue, queue.is_in_order() ? "in order " : "by events ", alloc::device);
    const usm<double> alpha(queue, {0}, alloc::shared);
    const usm<const double *> as(queue, entries<double, const double *>(x.a), alloc::shared);
    const usm<double *> cs(queue, entries<double, double *>(x.c), alloc::shared);
    const usm<int> numbers(queue, {7, 1, BATCH}, alloc::shared);
    const auto after = [&](sycl::event event) { return queue.is_in_order() ? std::vector<sycl::event>{} : std::vector{event}; };
    const double five = 5;

    gate start(queue);
    sycl::event last = queue.memcpy(alpha.get(), &five, sizeof five, after(start.event));
    last = queue.memcpy(x.a.get(), x.b.get(), BATCH * STRIDE * sizeof(double), after(last));
    last = mkl::blas::axpy_batch(queue, 9, alpha.get(), x.a.get(), 1, STRIDE, x.c.get(), 1, STRIDE, BATCH, after(last));
    const int *n = numbers.get(), *inc = n + 1;
    last = mkl::blas::copy_batch(queue, n, as.get(), inc, cs.get(), inc, 1, n + 2, after(last));
    last = mkl::blas::axpy_batch(queue, 8, 2.0, x.b.get(), 1, STRIDE, x.c.get(), 1, STRIDE, BATCH, after(last));
    print_exception("lda too small, while waiting", [&] {
        mkl::blas::gemm_batch(queue, transpose::N, transpose::N, 3, 3, 3, 1, x.a.get(), 2, STRIDE, x.b.get(), LD, STRIDE, 0, x.c.get(), LD, STRIDE, BATCH, after(last));
    });
    start.open();
    x.report("chain", queue.is_in_order() ? sycl::event() : last);
}

void exceptions(sycl::queue &queue) {
    operands<double> x(queue, "after exceptions ", alloc::device);
    const auto gemm = [&](int64_t m, int64_t ldc) {
        mkl::blas::gemm_batch(queue, transpose::N, transpose::N, m, 3, 3, 1, x.a.get(), LD, STRIDE, x.b.get(), LD, STRIDE, 0, x.c.get(), ldc, STRIDE, BATCH).wait();
    };
    print_exception("negative m", [&] { gemm(-1, LD); });
    print_exception("ldc too small", [&] { gemm(3, 2); });
    print_exception("no rows", [&] { gemm(0, LD); });
    x.report("c", {});
}

template <class T> void whole(sycl::queue &queue) {
    for (const bool by_rows : {false, true}) {
        strided<T>(queue, by_rows, by_rows ? alloc::host : alloc::device);
        grouped<T, int64_t>(queue, by_rows, alloc::device);
        grouped<T, std::int32_t>(queue, by_rows, alloc::shared);
    }
}

int main(int argc, char **argv) {
    sycl::queue queue = open_queue(), in_order = open_queue(sycl::property::queue::in_order());
    if (is_sample(argc, argv)) {
        strided<double>(queue, false, alloc::device);
        grouped<double, std::int32_t>(queue, true, alloc::shared);
    } else {
        whole<float>(queue);
        whole<double>(queue);
        whole<std::complex<float>>(queue);
        whole<std::complex<double>>(queue);
    }
    with_spans(queue);
    ordering(queue);
    ordering(in_order);
    exceptions(queue);
}
