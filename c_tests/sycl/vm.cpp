// Every function but sincospi (see docs/sycl.md) in each type, contiguous and sliced; then modes,
// statuses, error handlers, dependencies and exceptions.

#include "support.hpp"

namespace vm = mkl::vm;
using mkl::slice;
using vm::mode, vm::status;

constexpr int64_t N = 6;

// Each library is within 1 ulp for most functions. This leaves room for the rest, and still tells any two functions apart.
template <class T> constexpr double TOLERANCE = 16 * std::numeric_limits<decltype(std::abs(T()))>::epsilon();

template <class T> std::vector<T> arguments(double first) {
    std::vector<T> values;
    for (int i = 0; i < 2 * N; i++) {
        values.push_back(T(first + 0.15625 * i));
        if constexpr (is_complex<T>) {
            values.back().imag(0.75 - 0.3125 * i);
        }
    }
    return values;
}

template <class In, class Out = In> struct arrays {
    explicit arrays(sycl::queue &queue)
        : a(queue, arguments<In>(0.125)), b(queue, arguments<In>(0.4375), alloc::shared), y(queue, std::vector<Out>(2 * N)),
          z(queue, std::vector<Out>(2 * N), alloc::host) {}

    void report(const std::string &name, sycl::event done) {
        std::vector<Out> results = y.read(done), second = z.read(done);
        results.insert(results.end(), second.begin(), second.end());
        // oneMKL's linearfrac has only half the bits, and its jn in single precision has fewer.
        const double tolerance = name == "linearfrac" ? std::sqrt(TOLERANCE<Out>) : name == "jn" && sizeof(In) == 4 ? 0.01 : TOLERANCE<Out>;
        print(letter<In> + " " + name, results, tolerance);
    }

    usm<In> a, b;
    usm<Out> y, z;
};

// The sliced call writes the other half of each output.
const slice SA(1, N, 2), SB(2 * N - 1, N, -1), SY(N, N, 1);

#define BOTH(name, contiguous, sliced) x.report(#name, vm::name(queue, LIST sliced, {vm::name(queue, N, LIST contiguous)}));
#define LIST(...) __VA_ARGS__
#define UNARY(name) BOTH(name, (x.a.get(), x.y.get()), (x.a.get(), SA, x.y.get(), SY))
#define BINARY(name) BOTH(name, (x.a.get(), x.b.get(), x.y.get()), (x.a.get(), SA, x.b.get(), SB, x.y.get(), SY))
#define PAIR(name) BOTH(name, (x.a.get(), x.y.get(), x.z.get()), (x.a.get(), SA, x.y.get(), SY, x.z.get(), SY))
#define WITH_SCALAR(name) BOTH(name, (x.a.get(), 3, x.y.get()), (x.a.get(), SA, 2, x.y.get(), SY))
#define FRACTION(name) BOTH(name, (x.a.get(), x.b.get(), 2, 3, 4, 5, x.y.get()), (x.a.get(), SA, x.b.get(), SB, 5, 4, 3, 2, x.y.get(), SY))

template <class T> void of_any_type(sycl::queue &queue) {
    arrays<T> x(queue);
    BINARY(add) BINARY(sub) BINARY(mul) BINARY(div) BINARY(pow) WITH_SCALAR(powx) UNARY(sqrt) UNARY(exp) UNARY(ln) UNARY(log10)
    UNARY(sin) UNARY(cos) UNARY(tan) UNARY(asin) UNARY(acos) UNARY(atan) UNARY(sinh) UNARY(cosh) UNARY(tanh) UNARY(asinh)
    UNARY(acosh) UNARY(atanh)
}

template <class T> void whole(sycl::queue &queue) {
    using Complex = std::complex<T>;
    of_any_type<T>(queue);
    of_any_type<Complex>(queue);
    {
        arrays<T> x(queue);
        UNARY(sqr) UNARY(inv) UNARY(abs) FRACTION(linearfrac) BINARY(fmod) BINARY(remainder) UNARY(invsqrt) UNARY(cbrt) UNARY(invcbrt)
        UNARY(pow2o3) UNARY(pow3o2) BINARY(powr) BINARY(hypot) UNARY(exp2) UNARY(exp10) UNARY(expm1) UNARY(log2) UNARY(log1p)
        UNARY(logb) PAIR(sincos) BINARY(atan2) UNARY(sinpi) UNARY(cospi) UNARY(tanpi) UNARY(asinpi) UNARY(acospi)
        UNARY(atanpi) BINARY(atan2pi) UNARY(sind) UNARY(cosd) UNARY(tand) UNARY(erf) UNARY(erfc) UNARY(erfcx) UNARY(cdfnorm)
        UNARY(erfinv) UNARY(erfcinv) UNARY(cdfnorminv) UNARY(lgamma) UNARY(tgamma) UNARY(expint1) UNARY(i0) UNARY(i1) UNARY(j0)
        UNARY(j1) WITH_SCALAR(jn) UNARY(y0) UNARY(y1) WITH_SCALAR(yn) UNARY(floor) UNARY(ceil) UNARY(trunc) UNARY(round)
        UNARY(nearbyint) UNARY(rint) PAIR(modf) UNARY(frac) BINARY(copysign) BINARY(nextafter) BINARY(fdim) BINARY(fmax)
        BINARY(fmin) BINARY(maxmag) BINARY(minmag)
    }
    {
        arrays<Complex> x(queue);
        UNARY(conj) BINARY(mulbyconj)
    }
    {
        arrays<Complex, T> x(queue);
        UNARY(abs) UNARY(arg)
    }
    arrays<T, Complex> x(queue);
    UNARY(cis)
}

void sample(sycl::queue &queue) {
    arrays<double> x(queue);
    UNARY(ln) BINARY(add) PAIR(modf) FRACTION(linearfrac)
}

void statuses(sycl::queue &queue) {
    const usm<double> a(queue, {1, -1, 0, -4}), y(queue, {9, 9, 9, 9});
    const auto ln = [&](mode chosen, const vm::error_handler<double> &handler) { return vm::ln(queue, 4, a.get(), y.get(), {}, chosen, handler); };
    const usm<status> each(queue, std::vector<status>(4), alloc::shared), one(queue, {status::success}, alloc::shared);
    ln(mode::not_defined, {}).wait();
    print<status>("queue's status, quiet", {vm::get_status(queue)});
    print("each status", each.read(ln(mode::not_defined, {each.get(), 4})));
    print("one status", one.read(ln(mode::not_defined, {one.get()})));
    print("one status, with no error", one.read(vm::ln(queue, 1, a.get(), y.get(), {}, mode::not_defined, {one.get()})));
    print("fixed", y.read(ln(mode::ha, {status::errdom, 7.0})));
    print("fixed with signs", y.read(ln(mode::ha, {status::errdom | status::sing, 7.0, true})));
    print("all fixed", y.read(ln(mode::ha, {each.get(), 4, status::fix_all, 5.0})));

    print<status>("queue's status, after handlers", {vm::clear_status(queue)});
    ln(mode::global_status_report, {}).wait();
    print<status>("queue's status", {vm::get_status(queue), vm::set_status(queue, status::overflow), vm::clear_status(queue), vm::get_status(queue)});
}

void modes(sycl::queue &queue) {
    sycl::queue copy = queue, other(queue.get_context(), queue.get_device());
    print<mode>("modes", {vm::get_mode(queue), vm::set_mode(queue, mode::ep), vm::get_mode(copy), vm::get_mode(other)});
    print<mode>("more modes", {vm::set_mode(queue, mode::slice_minimum), vm::set_mode(queue, mode::default_mode), vm::get_mode(queue)});

    arrays<double> x(queue);
    const auto add = [&](slice a, slice b, slice y, mode chosen) { return vm::add(queue, x.a.get(), a, x.b.get(), b, x.y.get(), y, {}, chosen); };
    x.report("least", add({0, 5, 1}, {1, 3, 2}, {0, 4, 1}, mode::slice_minimum));
    x.report("cyclic", add({0, 3, 2}, {5, 2, -1}, {1, 10, 1}, mode::slice_cyclic));
    x.report("cyclic, of one size", add({0, 4, 3}, {0, 4, 1}, {0, 4, 1}, mode::slice_cyclic));
    x.report("cyclic, by one", add({0, 4, 3}, {2, 1, 1}, {0, 9, 1}, mode::slice_cyclic));
    x.report("one repeated", add({2, 1, 1}, {0, 4, 0}, {0, 4, 3}, mode::slice_cyclic));
    print_exception("unequal slices", [&] { add({0, 5, 1}, {0, 3, 1}, {0, 5, 1}, mode::not_defined).wait(); });
    print_exception("negative n, quietly", [&] { vm::ln(queue, -1, x.a.get(), x.y.get(), {}, mode::badarg_quiet | mode::global_status_report).wait(); });
    print<status>("status of an empty computation", {vm::clear_status(queue)});
    print_exception("negative n", [&] { vm::ln(queue, -1, x.a.get(), x.y.get()).wait(); });
    x.report("after exceptions", {});
}

// The program's own kernels come before and after. There is no gate, because oneMKL's vector math waits for its dependencies.
void ordering(sycl::queue &queue) {
    arrays<double> x(queue);
    double *const a = x.a.get(), *const y = x.y.get();
    const sycl::nd_range<1> elements(N, N);
    const sycl::event written = queue.parallel_for(elements, [=](sycl::nd_item<1> item) { a[item.get_global_id(0)] = 3; });
    const sycl::event added = vm::add(queue, N, a, x.b.get(), y, {written});
    const sycl::event done = vm::ln(queue, N, y, y, {added});
    x.report("chain", queue.parallel_for(elements, done, [=](sycl::nd_item<1> item) { y[item.get_global_id(0)] *= 2; }));
}

int main(int argc, char **argv) {
    sycl::queue queue = open_queue();
    if (is_sample(argc, argv)) {
        sample(queue);
    } else {
        whole<float>(queue);
        whole<double>(queue);
    }
    statuses(queue);
    modes(queue);
    ordering(queue);
}
