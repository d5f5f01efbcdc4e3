// A user's oneDPL program.
#include <oneapi/dpl/execution>
#include <oneapi/dpl/numeric>

#include <cstdio>

int main() {
    const double x[] = {1, 2, 3};
    std::printf("%g\n", oneapi::dpl::reduce(oneapi::dpl::execution::par, x, x + 3));
}
