// The staged product in each type, with and without buffers, by both forms of set_csr_data; dense operands; exceptions.

#include "support.hpp"

#pragma GCC diagnostic ignored "-Wdeprecated-declarations"

namespace sparse = mkl::sparse;
using mkl::transpose;
using request = sparse::matmat_request;

constexpr int M = 7, K = 9, N = 8;

struct handle {
    explicit handle(sycl::queue &on) : queue(on) { sparse::init_matrix_handle(&get); }
    ~handle() { sparse::release_matrix_handle(queue, &get).wait(); }

    template <class Int, class T> sycl::event set(bool counted, int rows, int cols, int64_t nnz, int base, Int *offsets, Int *columns, T *values) {
        const auto index = base ? mkl::index_base::one : mkl::index_base::zero;
        return counted ? sparse::set_csr_data(queue, get, rows, cols, nnz, index, offsets, columns, values)
                       : sparse::set_csr_data(queue, get, rows, cols, index, offsets, columns, values);
    }

    sycl::queue &queue;
    sparse::matrix_handle_t get = nullptr;
};

// Its second row is empty.
template <class Int> struct pattern {
    pattern(int rows, int cols, int base, unsigned seed) : offsets{base} {
        const std::vector<int> chances = integers<int>(rows * cols, seed);
        for (int row = 0; row < rows; row++) {
            for (int col = 0; col < cols; col++) {
                if (row != 1 && chances[row * cols + col] > 1) {
                    columns.push_back(col + base);
                }
            }
            offsets.push_back(Int(columns.size()) + base);
        }
    }

    std::vector<Int> offsets, columns;
};

template <class T, class Int> struct input {
    input(sycl::queue &queue, bool counted, int rows, int cols, int base, alloc kind)
        : places(rows, cols, base, rows), offsets(queue, places.offsets, kind), columns(queue, places.columns, kind),
          values(queue, integers<T>(places.columns.size(), cols), kind), matrix(queue) {
        matrix.set(counted, rows, cols, places.columns.size(), base, offsets.get(), columns.get(), values.get()).wait();
    }

    pattern<Int> places;
    usm<Int> offsets, columns;
    usm<T> values;
    handle matrix;
};

template <class T, class Int> void product(sycl::queue &queue, int base, alloc kind, bool counted, bool with_buffers, bool with_values) {
    const std::string label = letter<T> + std::to_string(8 * sizeof(Int)) + (counted ? "" : " uncounted") + (with_buffers ? " buffers" : "");
    input<T, Int> a(queue, counted, M, K, base, kind), b(queue, counted, K, N, base, kind);
    const usm<Int> offsets(queue, std::vector<Int>(M + 1, -77), kind);
    const usm<int64_t> size(queue, {0}, alloc::host);
    std::unique_ptr<usm<Int>> columns;
    std::unique_ptr<usm<T>> values;
    std::vector<std::unique_ptr<usm<char>>> buffers;
    handle c(queue);
    sparse::matmat_descr_t descr = nullptr;
    sparse::init_matmat_descr(&descr);
    const auto general = sparse::matrix_view_descr::general;
    sparse::set_matmat_data(descr, general, transpose::N, general, transpose::N, general);

    sycl::event last = c.set(counted, M, N, 0, base, offsets.get(), static_cast<Int *>(nullptr), static_cast<T *>(nullptr));
    const auto stage = [&](request step, int64_t *count, void *buffer) {
        return last = sparse::matmat(queue, a.matrix.get, b.matrix.get, c.get, step, descr, count, buffer, {last});
    };
    const auto work = [&](request query, request step) {
        if (!with_buffers) {
            return stage(step, nullptr, nullptr);
        }
        stage(query, size.get(), nullptr).wait();
        buffers.push_back(std::make_unique<usm<char>>(queue, std::vector<char>(*size.get()), kind));
        return stage(step, size.get(), buffers.back()->get());
    };
    work(request::get_work_estimation_buf_size, request::work_estimation);
    if (with_values) {
        work(request::get_compute_buf_size, request::compute);
    } else {
        work(request::get_compute_structure_buf_size, request::compute_structure);
    }
    stage(request::get_nnz, size.get(), nullptr).wait();
    const int64_t nnz = *size.get();
    columns = std::make_unique<usm<Int>>(queue, std::vector<Int>(nnz), kind);
    values = std::make_unique<usm<T>>(queue, std::vector<T>(nnz), kind);
    last = c.set(counted, M, N, nnz, base, offsets.get(), columns->get(), values->get());
    stage(with_values ? request::finalize : request::finalize_structure, nullptr, nullptr);
    last = sparse::sort_matrix(queue, c.get, {last});

    print(label + " offsets", offsets.read(last));
    print(label + " columns", columns->read(last));
    print(label + " values", values->read(last));
    sparse::release_matmat_descr(&descr);
}

template <class T, class Int> void dense_operands(sycl::queue &queue, int base, bool optimized) {
    using mkl::diag, mkl::layout, mkl::uplo;
    constexpr int COLUMNS = 3;
    const std::string label = letter<T> + (optimized ? " optimized " : " ");
    input<T, Int> square(queue, true, K, K, base, alloc::device);
    const auto a = square.matrix.get;
    const usm<T> x(queue, integers<T>(K * COLUMNS, 1)), y(queue, integers<T>(K * COLUMNS, 2)), dot(queue, {T(0)});
    if (optimized) {
        sparse::optimize_gemv(queue, transpose::N, a).wait();
        sparse::optimize_trmv(queue, uplo::U, transpose::N, diag::N, a).wait();
        sparse::optimize_trsv(queue, uplo::L, transpose::N, diag::U, a).wait();
        sparse::optimize_gemm(queue, layout::R, transpose::N, transpose::N, a, COLUMNS).wait();
        sparse::optimize_trsm(queue, layout::R, uplo::U, transpose::N, diag::U, a, COLUMNS).wait();
    }
    const T alpha = 2, beta = -1;
    print(label + "gemv", y.read(sparse::gemv(queue, transpose::N, alpha, a, x.get(), beta, y.get())));
    print(label + "gemv adjoint", y.read(sparse::gemv(queue, transpose::C, alpha, a, x.get(), beta, y.get())));
    print(label + "gemvdot", dot.read(sparse::gemvdot(queue, transpose::N, alpha, a, x.get(), beta, y.get(), dot.get())));
    print(label + "symv", y.read(sparse::symv(queue, uplo::L, alpha, a, x.get(), beta, y.get())));
    print(label + "trmv", y.read(sparse::trmv(queue, uplo::U, transpose::N, diag::N, alpha, a, x.get(), beta, y.get())));
    print(label + "trsv", y.read(sparse::trsv(queue, uplo::L, transpose::N, diag::U, alpha, a, x.get(), y.get())));
    print(label + "gemm", y.read(sparse::gemm(queue, layout::R, transpose::N, transpose::N, alpha, a, x.get(), COLUMNS, COLUMNS, beta, y.get(), COLUMNS)));
    print(label + "trsm", y.read(sparse::trsm(queue, layout::R, transpose::N, transpose::N, uplo::U, diag::U, alpha, a, x.get(), COLUMNS, COLUMNS, y.get(), COLUMNS)));

    input<T, Int> copy(queue, true, K, K, base, alloc::shared);
    const sycl::event copied = sparse::sort_matrix(queue, copy.matrix.get, {sparse::omatcopy(queue, transpose::T, a, copy.matrix.get)});
    print(label + "omatcopy offsets", copy.offsets.read(copied));
    print(label + "omatcopy columns", copy.columns.read(copied));
    print(label + "omatcopy values", copy.values.read(copied));

    // Any indices within the shape are triplets.
    handle triplets(queue);
    const auto index = base ? mkl::index_base::one : mkl::index_base::zero;
    const int64_t nnz = square.places.columns.size();
    sparse::set_coo_data(queue, triplets.get, int64_t(K), int64_t(K), nnz, index, copy.columns.get(), square.columns.get(), square.values.get()).wait();
    print(label + "coo", y.read(sparse::gemv(queue, transpose::N, alpha, triplets.get, x.get(), beta, y.get())));
    handle by_columns(queue), blocks(queue);
    sparse::set_csc_data(queue, by_columns.get, K, K, nnz, index, square.offsets.get(), square.columns.get(), square.values.get()).wait();
    print(label + "csc", y.read(sparse::gemv(queue, transpose::N, alpha, by_columns.get, x.get(), beta, y.get())));
    const usm<Int> offsets(queue, {Int(base), Int(base + 1)});
    sparse::set_bsr_data(queue, blocks.get, 1, 1, 1, 3, 3, base ? layout::C : layout::R, index, offsets.get(), offsets.get(), square.values.get()).wait();
    print(label + "bsr", y.read(sparse::gemv(queue, transpose::N, alpha, blocks.get, x.get(), beta, y.get())));
}

void descriptors_and_exceptions(sycl::queue &queue) {
    sparse::matmat_descr_t descr = nullptr;
    sparse::init_matmat_descr(&descr);
    sparse::matrix_view_descr views[3];
    transpose op_a, op_b;
    sparse::get_matmat_data(descr, views[0], op_a, views[1], op_b, views[2]);
    print<int>("default descriptor", {int(views[0]), int(op_a), int(views[1]), int(op_b), int(views[2])});

    input<double, std::int32_t> a(queue, true, M, K, 0, alloc::device);
    sparse::set_matrix_property(a.matrix.get, sparse::property::sorted);
    const usm<std::int32_t> offsets(queue, std::vector<std::int32_t>(M + 1));
    handle c(queue);
    const auto set_c = [&](int rows) { c.set(true, rows, K, 0, 0, offsets.get(), static_cast<std::int32_t *>(nullptr), static_cast<double *>(nullptr)).wait(); };
    print_exception("negative rows", [&] { set_c(-1); });
    set_c(M);
    print_exception("null handle", [&] { sparse::matmat(queue, a.matrix.get, nullptr, c.get, request::work_estimation, descr, nullptr, nullptr, {}); });
    sparse::release_matmat_descr(&descr);
    print<int>("released", {descr == nullptr});
}

template <class T> void whole(sycl::queue &queue) {
    product<T, std::int32_t>(queue, 0, alloc::device, true, true, true);
    product<T, int64_t>(queue, 1, alloc::shared, true, false, true);
    dense_operands<T, std::int32_t>(queue, 0, false);
    dense_operands<T, int64_t>(queue, 1, true);
}

int main(int argc, char **argv) {
    sycl::queue queue = open_queue();
    whole<double>(queue);
    if (!is_sample(argc, argv)) {
        whole<float>(queue);
        whole<std::complex<float>>(queue);
        whole<std::complex<double>>(queue);
    }
    product<double, std::int32_t>(queue, 1, alloc::device, false, true, true);
    product<double, std::int32_t>(queue, 0, alloc::host, true, true, false);
    descriptors_and_exceptions(queue);
}
