// invar.hpp's handles, BLAS, vector math and sparse products, against plain loops and known values.

#include "check.hpp"

#include <cmath>
#include <numeric>

using invar::array, invar::transpose;
using std::int64_t;
using doubles = std::vector<double>;
using complex = std::complex<double>;

static void handles(const invar::queue &queue) {
    EXPECT(queue.get_device() == invar::device(test.device));
    EXPECT(invar::device::cpu().info().backend == INVAR_BACKEND_CPU && invar::event().is_complete());

    array<double> a(queue, 3), b(queue, doubles{1, 2, 3}, invar::memory_kind::pinned);
    EXPECT(invar::kind_of(a.data()) == (test.gpu ? invar::memory_kind::device : invar::memory_kind::heap));
    invar::event filled;
    {
        // An event outlives its queue, and orders another.
        const invar::queue other = tested_queue();
        filled = other.fill(a.data(), 7, 3);
    }
    queue.copy(b.data(), a.data(), 2, {filled, invar::event()}).wait();
    EXPECT(filled.is_complete() && a.to_vector() == doubles{1, 2, 7});

    // The array that is replaced, and the last one, go while work on them is pending.
    queue.fill(b.data(), 0, 3);
    b = std::move(a);
    EXPECT(b.size() == 3 && !a.data() && b.to_vector() == doubles{1, 2, 7});
    queue.fill(b.data(), 0, 3);

    EXPECT(throws(INVAR_ERROR_INVALID_ARGUMENT, "too large", [&] { array<double>(queue, INT64_MAX / 4); }));
    EXPECT(throws(INVAR_ERROR_INVALID_ARGUMENT, "flags", [&] { invar::queue::automatic(1 << 20); }));
}

static invar_queue *bound_queue() {
    invar_queue *bound = nullptr;
    invar::check(invar_mkl_bind_queue(nullptr, &bound));
    invar::check(invar_mkl_bind_queue(bound, nullptr));
    return bound;
}

static void bindings_nest(const invar::queue &queue) {
    {
        const invar::mkl_binding outer(queue);
        {
            const invar::mkl_binding inner(invar::queue::automatic());
            EXPECT(bound_queue() && bound_queue() != queue.get());
        }
        EXPECT(bound_queue() == queue.get());
    }
    EXPECT(!bound_queue());
}

// Each C is 2 by 3 and each A is 2 by 4, but stored transposed.
static void gemm(const invar::queue &queue, bool by_rows) {
    doubles a(16), b(24), c(12, 1), expected(12);
    std::iota(a.begin(), a.end(), -5);
    std::iota(b.begin(), b.end(), 2);
    const auto place = [&](int row, int col, int rows, int cols) { return by_rows ? row * cols + col : col * rows + row; };
    for (int index = 0; index < 12; index++) {
        const int entry = index / 6, i = index % 6 / 3, j = index % 3;
        double sum = 0;
        for (int p = 0; p < 4; p++) {
            sum += a[8 * entry + place(p, i, 4, 2)] * b[12 * entry + place(p, j, 4, 3)];
        }
        expected[6 * entry + place(i, j, 2, 3)] = 2 * sum - 3;
    }
    const int64_t m = 2, n = 3, k = 4, lda = by_rows ? m : k, ldb = by_rows ? n : k, ldc = by_rows ? n : m, count = 2;
    const array<double> on_device(queue, c), beta(queue, doubles{-3});
    const auto call = [&](auto... arguments) {
        return by_rows ? invar::blas::row_major::gemm_batch(queue, arguments...) : invar::blas::gemm_batch(queue, arguments...);
    };
    call(transpose::trans, transpose::nontrans, m, n, k, 2, a.data(), lda, 8, b.data(), ldb, 12, beta.data(), on_device.data(), ldc, 6, count);
    EXPECT(on_device.to_vector() == expected);

    const transpose ops[] = {transpose::trans, transpose::nontrans};
    double alpha = 2, *as[] = {&a[0], &a[8]}, *cs[] = {&c[0], &c[6]};
    const double *bs[] = {&b[0], &b[12]};
    call(ops, ops + 1, &m, &n, &k, &alpha, as, &lda, bs, &ldb, beta.data(), cs, &ldc, 1, &count).wait();
    EXPECT(c == expected);
    EXPECT(throws(INVAR_ERROR_INVALID_ARGUMENT, "ldc is 1", [&] { call(ops[0], ops[1], m, n, k, 2, a.data(), lda, 8, b.data(), ldb, 12, 0, c.data(), 1, 6, count); }));
}

// The `sycl` suite runs the same signatures in every form beside oneMKL. These show that each kind of option arrives.
static void other_blas(const invar::queue &queue) {
    using namespace invar::blas;
    const doubles a{2, 1, 9, 4};
    doubles b{2, 9}, c{0, 0, 0, 0};
    trsm_batch(queue, invar::side::left, invar::uplo::lower, transpose::nontrans, invar::diag::nonunit, 2, 1, 1, a.data(), 2, 4, b.data(), 2, 2, 1);
    EXPECT(b == doubles{1, 2});
    dgmm_batch(queue, invar::side::right, 2, 2, a.data(), 2, 4, b.data(), 1, 2, c.data(), 2, 4, 1);
    EXPECT(c == doubles{2, 1, 18, 8});
    complex z[] = {{1, 2}, {3, 4}};
    imatcopy_batch(queue, transpose::conj, 2, 1, complex(0, 1), z, 2, 2, 2, 1);
    EXPECT(z[0] == complex(2, 1) && z[1] == complex(4, 3));
}

// Each name has the code of its place in the list, whose shape and types the library accepts.
static void vm_list() {
    using namespace invar::detail;
    const invar::queue cpu(invar::device::cpu());
    int listed = 0;
    const auto entry = [&](std::string name, int code, const std::string &constant, int inputs, int scalars, int outputs, bool takes_real) {
        test_context("vm::%s", name.c_str());
        std::transform(name.begin(), name.end(), name.begin(), toupper);
        EXPECT(code == ++listed && constant == "INVAR_VM_" + name);
        const invar_vm_input in[3] = {};
        const invar_vm_output out[2] = {};
        const double values[4] = {};
        cpu.submit({}, invar_vm_compute, code, takes_real ? INVAR_F64 : INVAR_COMPLEX_F64, 0, +in, inputs, +values, scalars, +out, outputs, nullptr);
    };
#define INVAR_VM_UNARY_(name, code, takes, Result) entry(#name, code, #code, 1, 0, 1, takes<double> && is_real<Result<double>>);
#define INVAR_VM_BINARY_(name, code, takes) entry(#name, code, #code, 2, 0, 1, takes<double>);
#define INVAR_VM_TERNARY_(name, code, takes) entry(#name, code, #code, 3, 0, 1, takes<double>);
#define INVAR_VM_PAIR_(name, code, takes) entry(#name, code, #code, 1, 0, 2, takes<double>);
#define INVAR_VM_WITH_SCALAR_(name, code, takes) entry(#name, code, #code, 1, 1, 1, takes<double>);
#define INVAR_VM_FRACTION_(name, code, takes) entry(#name, code, #code, 2, 4, 1, takes<double>);
#include <invar/cpp/vm_list.inc>
    EXPECT(throws(INVAR_ERROR_INVALID_ARGUMENT, "function", [&] {
        cpu.submit({}, invar_vm_compute, listed + 1, INVAR_F64, 0, nullptr, 0, nullptr, 0, nullptr, 0, nullptr);
    }));
}

static void vm_shapes(const invar::queue &queue) {
    namespace vm = invar::vm;
    const doubles a{1.5, -2.25, 4}, b{2, 4, 8};
    doubles y(3), z(3);
    vm::sub(queue, a.data(), {0, 3, 1}, b.data(), {2, 3, -1}, y.data(), {0, 3, 1});
    EXPECT(y == doubles{-6.5, -6.25, 2});
    vm::fma(queue, a.data(), {0, 2, 2}, b.data(), {1, 2, 0}, b.data(), {0, 2, 1}, y.data(), {2, 2, -1});
    EXPECT(y == doubles{-6.5, 20, 8});
    vm::modf(queue, 3, a.data(), y.data(), z.data());
    EXPECT(y == doubles{1, -2, 4} && z == doubles{0.5, -0.25, 0});
    vm::powx(queue, 3, b.data(), 2, y.data());
    EXPECT(y == doubles{4, 16, 64});
    vm::linearfrac(queue, 1, a.data(), b.data(), 2, 1, 3, 10, y.data());
    EXPECT(y[0] == 0.25);
    std::complex<float> w[] = {{3, -4}};
    float real[] = {0};
    vm::abs(queue, 1, w, real);
    EXPECT(real[0] == 5);
    real[0] = 0;
    vm::cis(queue, 1, real, w);
    EXPECT(w[0] == 1.0f);
}

static void vm_statuses(const invar::queue &queue) {
    namespace vm = invar::vm;
    using vm::mode, vm::status;
    const array<double> a(queue, doubles{1, -1, 0}), y(queue, 3);
    const array<status> each(queue, 3);
    EXPECT(vm::set_mode(queue, mode::la) == (mode::ha | mode::keep_subnormals) && has_all(vm::get_mode(queue), mode::la));
    vm::ln(queue, 3, a.data(), y.data(), {}, mode::ha, {each.data(), 3, status::errdom | status::sing, 7, true});
    EXPECT(y.to_vector() == doubles{0, -7, 7} && each.to_vector() == std::vector{status::success, status::errdom, status::sing});
    EXPECT(vm::clear_status(queue) == (status::errdom | status::sing) && !vm::get_status(queue));

    const auto refused = [](const char *words, auto call) { return throws(INVAR_ERROR_INVALID_ARGUMENT, words, call); };
    EXPECT(refused("is -1", [&] { vm::ln(queue, -1, a.data(), y.data()); }));
    EXPECT(refused("3 and 2 elements", [&] { vm::ln(queue, a.data(), {0, 3, 1}, y.data(), {0, 2, 1}); }));
    EXPECT(refused("2 statuses", [&] { vm::ln(queue, 3, a.data(), y.data(), {}, mode::ha, {each.data(), 2}); }));
    vm::ln(queue, 0, a.data(), y.data());
    EXPECT(y.to_vector() == doubles{0, -7, 7});
}

// A = [1 2; 0 3].
static void sparse(const invar::queue &queue) {
    namespace sparse = invar::sparse;
    using request = sparse::matmat_request;
    int offsets[] = {0, 2, 3}, columns[] = {1, 0, 1};
    double values[] = {2, 1, 3};
    sparse::matrix a(sparse::csr<double>{2, 2, 3, offsets, columns, values}), c;
    const auto values_of = [&](const sparse::matrix &matrix) {
        const auto arrays = matrix.get_csr<double>();
        doubles copy(arrays.nnz);
        queue.copy(arrays.values, copy.data(), arrays.nnz).wait();
        return copy;
    };
    sparse::multiply(queue, a, a, c);
    EXPECT(values_of(c) == doubles{1, 8, 9});
    values[2] = 4;
    a.values_changed();
    sparse::matmat(queue, a, a, c, request::finalize);
    EXPECT(values_of(c) == doubles{1, 10, 16});

    EXPECT(throws(INVAR_ERROR_INVALID_ARGUMENT, "another type", [&] { c.get_csr<float>(); }));
    EXPECT(throws(INVAR_ERROR_INVALID_ARGUMENT, "4 bytes", [&] { c.get_csr<double, int64_t>(); }));
    EXPECT(throws(INVAR_ERROR_IO, "absent.mtx", [&] { sparse::matrix::read_matrix_market<double>("absent.mtx"); }));

    sparse::matmat_descr descr;
    descr.set_data(sparse::view::general, transpose::trans, sparse::view::general, transpose::nontrans, sparse::view::general).set_alpha(2);
    doubles dense{1, 1, 1, 1};
    sparse::multiply_to_dense(queue, a, a, -1, invar::layout::row_major, dense.data(), 2, descr).wait();
    EXPECT(dense == doubles{1, 3, 3, 39});
    sparse::multiply(queue, a, a, c, descr.set_addend(10, a));
    EXPECT(values_of(c) == doubles{12, 24, 4, 80});
    sparse::add(queue, 1, transpose::nontrans, a, -2, transpose::trans, a, c);
    EXPECT(values_of(c) == doubles{-1, 2, -4, -4});
    sparse::omatcopy(queue, transpose::trans, a, c);
    EXPECT(values_of(c) == doubles{1, 2, 4});
    sparse::sort_matrix(queue, a).wait();
    EXPECT(columns[0] == 0 && values[0] == 1);
}

static void lapack(const invar::queue &queue) {
    // By rows, the matrix is [1 2; 4 4].
    array<double> a(queue, doubles{1, 2, 4, 4}), b(queue, doubles{5, 12});
    std::vector<int> pivots(2), info{7};
    invar::lapack::row_major::getrf_batch(queue, 2, 2, a.data(), 2, 4, pivots.data(), 2, info.data(), 1);
    EXPECT(pivots == std::vector{2, 2} && info[0] == 0);

    const int64_t one = 1, two = 2;
    const transpose plain = transpose::nontrans;
    double *const as[] = {a.data()}, *const bs[] = {b.data()};
    int *const lists[] = {pivots.data()};
    invar::lapack::row_major::getrs_batch(queue, &plain, &two, &one, as, &two, lists, bs, &one, info.data(), 1, &one).wait();
    EXPECT(b.to_vector() == doubles{1, 2});
}

static void sparse_solver(const invar::queue &queue) {
    namespace sparse = invar::sparse;
    using invar::layout, sparse::view;
    const auto plain = transpose::nontrans;
    int rows[] = {1, 0, 1, 1}, columns[] = {1, 0, 0, 1}, offsets[] = {0, 1};
    double values[] = {1, 2, 3, 3}, dot = 0;
    sparse::matrix triplets(sparse::coo<double>{2, 2, 4, rows, columns, values}), a;
    sparse::assemble(queue, triplets, a);
    sparse::plan(queue, sparse::routine::mv, plain, view::general, a);
    doubles x{1, 10}, y(2), lines{1, 2, 10, 20};
    sparse::mv_dot(queue, plain, view::general, 1, a, x.data(), 0, y.data(), &dot).wait();
    EXPECT(y == doubles{2, 43} && dot == 432 && a.info().plan_bytes > 0);
    sparse::trsv(queue, plain, view::lower, &x[1], a, y.data(), y.data()).wait();
    EXPECT(y == doubles{10, 100});
    sparse::mm(queue, transpose::trans, view::general, layout::row_major, 2, 1, a, lines.data(), 2, 0, lines.data(), 2);
    sparse::trsm(queue, transpose::trans, view::lower, layout::row_major, 2, 2, a, lines.data(), 2, lines.data(), 2).wait();
    EXPECT(lines == doubles{2, 4, 20, 40});
    sparse::scale(queue, x.data(), triplets);
    sparse::scale(queue, triplets, x.data());
    sparse::assemble_values(queue, triplets, a);
    sparse::get_diagonal(queue, a, y.data()).wait();
    EXPECT(y == doubles{2, 400});
    a.set_bsr(sparse::bsr<double>{1, 1, 1, 2, layout::col_major, offsets, offsets, lines.data()});
    sparse::mv(queue, plain, view::general, 1, a, x.data(), 0, y.data()).wait();
    EXPECT(y == doubles{202, 404});
    a.set_csc(sparse::csc<double>{2, 1, 1, offsets, rows, lines.data()});
    sparse::mv(queue, plain, view::general, 1, a, x.data(), 0, y.data()).wait();
    EXPECT(y == doubles{0, 2});
    EXPECT(throws(INVAR_ERROR_INVALID_ARGUMENT, "another type", [&] { sparse::get_diagonal<float>(queue, a, nullptr); }));
}

// A step of conjugate gradients, whose scalars stay on the device, and a routine of each other level.
static void plain_blas(const invar::queue &queue) {
    namespace blas = invar::blas;
    const array<double> a(queue, doubles{2, 1, NAN, 3}), p(queue, doubles{1, -2});
    array<double> q(queue, 2), x(queue, doubles{5, 6}), scalar(queue, 1), c(queue, 4);
    blas::symv(queue, invar::uplo::lower, 2, 1, a.data(), 2, p.data(), 1, 0, q.data(), 1);
    blas::dot(queue, 2, p.data(), 1, q.data(), 1, scalar.data());
    blas::axpy(queue, 2, scalar.data(), p.data(), 1, x.data(), 1);
    EXPECT(x.to_vector() == doubles{15, -14});

    double norm = 0;
    int64_t position = -1;
    const complex z[] = {{1, 1}, {3, 4}};
    blas::nrm2(queue, 1, z + 1, 1, &norm).wait();
    blas::iamin(queue, 2, x.data(), 1, &position).wait();
    EXPECT(norm == 5 && position == 1);
    blas::row_major::gemm(queue, transpose::nontrans, transpose::nontrans, 2, 2, 1, 1, p.data(), 1, x.data(), 2, 0, c.data(), 2);
    EXPECT(c.to_vector() == doubles{15, -14, -30, 28});
    EXPECT(throws(INVAR_ERROR_INVALID_ARGUMENT, "incx", [&] { blas::trsv(queue, invar::uplo::lower, transpose::nontrans, invar::diag::unit, 2, a.data(), 2, x.data(), 0); }));
}

int main() {
    test_begin();
    {
        const invar::queue queue = tested_queue();
        handles(queue);
        bindings_nest(queue);
        gemm(queue, false);
        vm_list();
        vm_statuses(queue);
        if (!test.emulated) {
            gemm(queue, true);
            other_blas(queue);
            plain_blas(queue);
            lapack(queue);
            vm_shapes(queue);
            sparse(queue);
            sparse_solver(queue);
        }
    }
    return test_end();
}
