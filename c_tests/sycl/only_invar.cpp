// What oneMKL's CPU device cannot vouch for, checked against known values: see the differences in docs/sycl.md.

#include "support.hpp"

#include <cmath>
#include <cstring>

namespace vm = mkl::vm;
namespace sparse = mkl::sparse;
using mkl::transpose;

#define CHECK(...) ((__VA_ARGS__) ? (void)0 : (std::fprintf(stderr, "line %d: %s\n", __LINE__, #__VA_ARGS__), std::exit(EXIT_FAILURE)))

template <class Exception, class Call> bool throws(const char *words, Call call) {
    try {
        call();
    } catch (const Exception &failure) {
        return std::strstr(failure.what(), words);
    }
    return false;
}

using doubles = std::vector<double>;

void vector_math(sycl::queue &queue) {
    const usm<double> a(queue, {0.5, 1}), y(queue, {7, 7}), z(queue, {7, 7});
    const sycl::event done = vm::sincospi(queue, 2, a.get(), y.get(), z.get());
    CHECK(y.read(done) == doubles{1, 0} && z.read(done) == doubles{0, -1});
    CHECK(y.read(vm::sincospi(queue, 0, a.get(), z.get(), y.get())) == doubles{1, 0});
    CHECK(throws<mkl::invalid_argument>("input is null", [&] { vm::sincospi(queue, 2, nullptr, y.get(), z.get()); }));

    // The heap is accepted too.
    doubles in{0.5, 1}, sines(2), cosines(2);
    vm::sincospi(queue, 2, in.data(), sines.data(), cosines.data()).wait();
    CHECK(sines == doubles{1, 0} && cosines == doubles{0, -1});
}

// A = [1 2; 0 3].
void sparse_products(sycl::queue &queue) {
    const usm<int> offsets(queue, {0, 2, 3}), columns(queue, {0, 1, 1});
    const usm<double> values(queue, {1, 2, 3}), c(queue, {1, 1, 1, 1});
    sparse::matrix_handle_t a = nullptr;
    sparse::init_matrix_handle(&a);
    sparse::set_csr_data(queue, a, 2, 2, 3, mkl::index_base::zero, offsets.get(), columns.get(), values.get());
    const auto product = [&](mkl::layout order, int64_t rows) { return sparse::matmatd(queue, order, transpose::N, transpose::N, 2, a, a, -1, c.get(), rows, 2, 2); };
    CHECK(c.read(product(mkl::layout::row_major, 2)) == doubles{1, 15, -1, 17});
    CHECK(c.read(product(mkl::layout::col_major, 2)) == doubles{1, -15, 17, 1});
    CHECK(throws<mkl::invalid_argument>("2 by 2", [&] { product(mkl::layout::row_major, 3); }));

    // A A^T in stages, and again with new values, of which oneMKL's interface gives no notice.
    const usm<int> c_offsets(queue, {0, 0, 0}), c_columns(queue, {0, 0, 0, 0});
    const auto general = sparse::matrix_view_descr::general;
    sparse::matrix_handle_t result = nullptr;
    sparse::matmat_descr_t descr = nullptr;
    sparse::init_matrix_handle(&result);
    sparse::init_matmat_descr(&descr);
    sparse::set_matmat_data(descr, general, transpose::N, general, transpose::T, general);
    const auto set_result = [&](int rows) { sparse::set_csr_data(queue, result, rows, 2, 4, mkl::index_base::zero, c_offsets.get(), c_columns.get(), c.get()); };
    const auto stage = [&](sparse::matmat_request request) { return sparse::matmat(queue, a, a, result, request, descr, nullptr, nullptr, {}); };
    set_result(1);
    CHECK(throws<mkl::invalid_argument>("invar_sparse_matmat", [&] { stage(sparse::matmat_request::work_estimation); }));
    set_result(2);
    CHECK(throws<mkl::uninitialized>("work_estimation", [&] { stage(sparse::matmat_request::compute); }));
    stage(sparse::matmat_request::work_estimation).wait();
    stage(sparse::matmat_request::compute).wait();
    CHECK(c.read(stage(sparse::matmat_request::finalize)) == doubles{5, 6, 6, 9});
    for (const double last : {4, 5}) {
        queue.memcpy(values.get() + 2, &last, sizeof last).wait();
        CHECK(c.read(stage(sparse::matmat_request::finalize)) == doubles{5, 2 * last, 2 * last, last * last});
    }
    sparse::release_matmat_descr(&descr);
    sparse::release_matrix_handle(queue, &result).wait();
    sparse::release_matrix_handle(queue, &a).wait();
    CHECK(!a);
}

void waiting_groups(sycl::queue &plain) {
    std::vector<std::exception_ptr> failures;
    sycl::queue queue(plain.get_context(), plain.get_device(), [&](sycl::exception_list list) { failures.assign(list.begin(), list.end()); });
    const usm<double> x(queue, {1, 2, 3}), y(queue, {0, 0, 0});
    const usm<const double *> xs(queue, {x.get()});
    const usm<double *> ys(queue, {y.get()});
    const usm<int> later(queue, {0});
    const int one = 1, two = 2;

    // Sizes on the stack are read during the call, and those in USM after the dependencies.
    gate start(queue);
    int increment = 1, negative = -1;
    const sycl::event sized = queue.memcpy(later.get(), &two, sizeof two, start.event);
    const sycl::event copied = mkl::blas::copy_batch(queue, later.get(), xs.get(), &increment, ys.get(), &one, 1, &one, {sized});
    sycl::event refused = mkl::blas::copy_batch(queue, &one, xs.get(), &one, ys.get(), &one, 1, &negative, {copied});
    increment = 2;
    start.open();
    CHECK(y.read(copied) == doubles{1, 2, 0});

    // A bad group is found only then, and goes to the queue's handler.
    refused.wait();
    queue.wait_and_throw();
    CHECK(failures.size() == 1 && throws<mkl::invalid_argument>("group_size", [&] { std::rethrow_exception(failures[0]); }));
    CHECK(throws<mkl::invalid_argument>("group_size", [&] { mkl::blas::copy_batch(queue, &one, xs.get(), &one, ys.get(), &one, 1, &negative); }));
    CHECK(throws<mkl::unimplemented>("force_alternate", [&] {
        mkl::blas::syrk_batch(queue, mkl::uplo::U, transpose::N, 1, 1, 1, x.get(), 1, 1, 0, y.get(), 1, 1, 1, mkl::blas::compute_mode::force_alternate);
    }));
}

// Invar lets go of a context whose queues have gone. The test driver would object if anything of Invar's were left in it.
void short_lived_contexts(sycl::queue &first) {
    std::vector<sycl::ext::oneapi::weak_object<sycl::context>> contexts;
    for (int round = 0; round < 3; round++) {
        sycl::queue queue(sycl::context(first.get_device()), first.get_device());
        contexts.emplace_back(queue.get_context());
        const usm<double> x(queue, {1, 2}), y(queue, {0, 0});
        CHECK(y.read(mkl::blas::copy_batch(queue, 2, x.get(), 1, 2, y.get(), 1, 2, 1)) == doubles{1, 2});
        queue.wait();
    }
    CHECK(contexts[0].expired());
}

int main() {
    sycl::queue queue = open_queue();
    vector_math(queue);
    sparse_products(queue);
    waiting_groups(queue);
    short_lived_contexts(queue);
}
