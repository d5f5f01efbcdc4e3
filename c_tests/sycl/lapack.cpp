// oneMKL's LAPACK for one matrix, in strided batches and in groups, with its exceptions.
#include "support.hpp"

namespace lapack = mkl::lapack;

constexpr int64_t M = 5, N = 4, LD = 6, STRIDE = 30, COUNT = 3;

// A call's operands. Each A is far from singular, and its diagonal is real and positive.
template <class T> struct operands {
    static std::vector<T> matrices() {
        std::vector<T> all = integers<T>(STRIDE * COUNT, 1);
        for (int64_t i = 0; i < N * COUNT; i++) {
            all[i / N * STRIDE + i % N * (LD + 1)] = T(20 + i);
        }
        return all;
    }

    explicit operands(sycl::queue &queue)
        : a(queue, matrices()), b(queue, integers<T>(STRIDE * COUNT, 2)), tau(queue, std::vector<T>(N * COUNT)),
          pivots(queue, std::vector<int64_t>(N * COUNT)) {}

    void show(const std::string &label, sycl::event done) const {
        const double tolerance = sizeof(T) == (is_complex<T> ? 8 : 4) ? 1e-3 : 1e-9;
        for (const usm<T> *each : {&a, &b, &tau}) {
            // The offset keeps the tolerance from being relative to a result that is nearly 0.
            std::vector<T> values = each->read(done);
            std::for_each(values.begin(), values.end(), [](T &value) { value += T(100); });
            print(letter<T> + label, values, tolerance / 100);
        }
        print(letter<T> + label, pivots.read());
    }

    usm<T> a, b, tau;
    usm<int64_t> pivots;
};

// Makes a call with the scratchpad that it asks for, and prints the operands.
#define CALL(routine, query, ...)                                                       \
    {                                                                                   \
        const int64_t size = lapack::routine##_scratchpad_size<T> query;                \
        const usm<T> scratchpad(queue, std::vector<T>(size));                           \
        x.show(#routine, lapack::routine(queue, __VA_ARGS__, scratchpad.get(), size)); \
    }

constexpr auto PLAIN = mkl::transpose::nontrans;
constexpr auto UPPER = mkl::uplo::upper;

template <class T> void single(sycl::queue &queue) {
    const operands<T> x(queue);
    T *const a = x.a.get(), *const b = x.b.get(), *const tau = x.tau.get();
    int64_t *const pivots = x.pivots.get();
    CALL(getrf, (queue, N, N, LD), N, N, a, LD, pivots)
    CALL(getrs, (queue, mkl::transpose::conjtrans, N, 2, LD, LD), mkl::transpose::conjtrans, N, 2, a, LD, pivots, b, LD)
    CALL(getri, (queue, N, LD), N, a, LD, pivots)
    CALL(gesv, (queue, N, 1, LD, LD), N, 1, a, LD, pivots, b, LD)
    CALL(potrf, (queue, UPPER, N, LD), UPPER, N, a + STRIDE, LD)
    CALL(potrs, (queue, UPPER, N, 2, LD, LD), UPPER, N, 2, a + STRIDE, LD, b, LD)
    CALL(geqrf, (queue, M, N, LD), M, N, a + 2 * STRIDE, LD, tau)
    if constexpr (is_complex<T>) {
        CALL(unmqr, (queue, mkl::side::left, PLAIN, M, 2, N, LD, LD), mkl::side::left, PLAIN, M, 2, N, a + 2 * STRIDE, LD, tau, b, LD)
        CALL(ungqr, (queue, M, N, N, LD), M, N, N, a + 2 * STRIDE, LD, tau)
    } else {
        CALL(ormqr, (queue, mkl::side::left, PLAIN, M, 2, N, LD, LD), mkl::side::left, PLAIN, M, 2, N, a + 2 * STRIDE, LD, tau, b, LD)
        CALL(orgqr, (queue, M, N, N, LD), M, N, N, a + 2 * STRIDE, LD, tau)
    }
}

template <class T> void strided(sycl::queue &queue) {
    const operands<T> x(queue);
    T *const a = x.a.get(), *const b = x.b.get();
    int64_t *const pivots = x.pivots.get();
    CALL(potrf_batch, (queue, UPPER, N, LD, STRIDE, COUNT), UPPER, N, a, LD, STRIDE, COUNT)
    CALL(potrs_batch, (queue, UPPER, N, 2, LD, STRIDE, LD, STRIDE, COUNT), UPPER, N, 2, a, LD, STRIDE, b, LD, STRIDE, COUNT)
    CALL(getrf_batch, (queue, N, N, LD, STRIDE, N, COUNT), N, N, a, LD, STRIDE, pivots, N, COUNT)
    CALL(getrs_batch, (queue, PLAIN, N, 2, LD, STRIDE, N, LD, STRIDE, COUNT), PLAIN, N, 2, a, LD, STRIDE, pivots, N, b, LD, STRIDE, COUNT)
    CALL(getri_batch, (queue, N, LD, STRIDE, N, LD, STRIDE, COUNT), N, a, LD, STRIDE, pivots, N, b, LD, STRIDE, COUNT)
    CALL(geqrf_batch, (queue, M, N, LD, STRIDE, N, COUNT), M, N, a, LD, STRIDE, x.tau.get(), N, COUNT)
}

template <class T> void groups(sycl::queue &queue) {
    const operands<T> x(queue);
    const auto table = [](auto *first, int64_t stride) { return std::vector{first, first + stride, first + 2 * stride}; };
    const usm<T *> a(queue, table(x.a.get(), STRIDE), alloc::shared), b(queue, table(x.b.get(), STRIDE), alloc::shared);
    const usm<int64_t *> pivots(queue, table(x.pivots.get(), N), alloc::shared);
    int64_t n[] = {3, N}, nrhs[] = {2, 1}, ld[] = {LD, LD}, sizes[] = {2, 1};
    mkl::transpose trans[] = {PLAIN, mkl::transpose::trans};
    CALL(getrf_batch, (queue, n, n, ld, 2, sizes), n, n, a.get(), ld, pivots.get(), 2, sizes)
    CALL(getrs_batch, (queue, trans, n, nrhs, ld, ld, 2, sizes), trans, n, nrhs, a.get(), ld, pivots.get(), b.get(), ld, 2, sizes)
    CALL(getri_batch, (queue, n, ld, 2, sizes), n, a.get(), ld, pivots.get(), 2, sizes)
}

template <class Call> void print_failure(const std::string &label, Call call) {
    std::vector<int64_t> told;
    try {
        call().wait_and_throw();
    } catch (const lapack::batch_error &failure) {
        told = failure.ids();
        told.push_back(1000 + failure.info());
    } catch (const lapack::computation_error &failure) {
        told = {2000 + failure.info()};
    } catch (const lapack::invalid_argument &failure) {
        told = {3000 + failure.info()};
    }
    print(label, told);
}

void exceptions(const sycl::queue &usual) {
    const auto rethrow = [](const sycl::exception_list &list) { std::for_each(list.begin(), list.end(), std::rethrow_exception); };
    sycl::queue queue(usual.get_context(), usual.get_device(), rethrow);
    const usm<double> a(queue, {1, 0, 0, 1, /* singular: */ 1, 2, 2, 4}), scratchpad(queue, std::vector<double>(1000));
    const usm<int64_t> pivots(queue, std::vector<int64_t>(4));
    print_failure("a singular entry", [&] { return lapack::getrf_batch(queue, 2, 2, a.get(), 2, 4, pivots.get(), 2, 2, scratchpad.get(), 1000); });
    print_failure("an indefinite matrix", [&] { return lapack::potrf(queue, UPPER, 2, a.get() + 4, 2, scratchpad.get(), 1000); });
    print_failure("a bad lda", [&] { return lapack::getrf(queue, 2, 2, a.get(), 1, pivots.get(), scratchpad.get(), 1000); });
}

int main(int argc, char **argv) {
    sycl::queue queue = open_queue();
    groups<double>(queue);
    exceptions(queue);
    if (!is_sample(argc, argv)) {
        single<double>(queue);
        single<std::complex<float>>(queue);
        strided<float>(queue);
        strided<std::complex<double>>(queue);
    }
}
