// Eigen's array functions with EIGEN_USE_MKL_VML, against the standard library's. It prints how many it has tried.

#include <Eigen/Core>
#include <complex>
#include <cstdio>

static int tried, wrong;

// Eigen hands an assignment to oneMKL if its right side is one function of a plain array.
#define TRY(expression, reference)                                                        \
    y = expression;                                                                       \
    for (int i = 0; i < x.size(); i++) {                                                  \
        const T v = x[i], expected = reference;                                           \
        if (!(std::abs(y[i] - expected) <= 16 * epsilon * (1 + std::abs(expected)))) {    \
            wrong += std::printf("%s is wrong at element %d\n", #expression, i) > 0;      \
        }                                                                                 \
    }                                                                                     \
    tried++
#define TRY_STANDARD(name) TRY(x.name(), std::name(v))

template <class T> static void check() {
    using Array = Eigen::Array<T, Eigen::Dynamic, 1>;
    const auto epsilon = Eigen::NumTraits<T>::epsilon();
    const Array x = Array::Random(1001) * T(0.45) + T(0.5);
    Array y(x.size());
    TRY_STANDARD(sin);
    TRY_STANDARD(cos);
    TRY_STANDARD(tan);
    TRY_STANDARD(asin);
    TRY_STANDARD(acos);
    TRY_STANDARD(atan);
    TRY_STANDARD(sinh);
    TRY_STANDARD(cosh);
    TRY_STANDARD(tanh);
    TRY_STANDARD(exp);
    TRY_STANDARD(log);
    TRY_STANDARD(log10);
    TRY_STANDARD(sqrt);
    TRY(x.pow(T(2.5)), std::pow(v, T(2.5)));
    if constexpr (!Eigen::NumTraits<T>::IsComplex) {
        TRY_STANDARD(round);
        TRY_STANDARD(floor);
        TRY_STANDARD(ceil);
        TRY(x.square(), v * v);
    }
}

int main() {
    check<float>();
    check<double>();
    check<std::complex<float>>();
    check<std::complex<double>>();
    std::printf("%d\n", tried);
    return wrong != 0;
}
