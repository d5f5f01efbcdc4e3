// invar.hpp on the best device: a batch of products, vector math, algorithms, a sparse product, and an error.

#include <invar.hpp>

#include <cmath>
#include <iostream>

int main() try {
    const invar::queue queue;
    std::cout << "device: " << queue.get_device().info().name << '\n';

    // A thousand products of 4 by 4 matrices. The queue is in order, so the calls need no events.
    const std::int64_t n = 4, size = n * n, batch = 1000;
    const invar::array<double> a(queue, size * batch), c(queue, size * batch);
    const auto none = invar::transpose::nontrans;
    queue.fill(a.data(), 1.5, a.size());
    invar::blas::gemm_batch(queue, none, none, n, n, n, 1, a.data(), n, size, a.data(), n, size, 0, c.data(), n, size, batch);
    invar::vm::sqrt(queue, c.size(), c.data(), c.data());
    const double sum = invar::reduce(queue, c.begin(), c.end());
    std::cout << "the square roots of their elements add up to " << sum << '\n';

    // A lambda runs on the CPU, whatever the queue.
    std::vector<int> keys{3, -7, 1, -2};
    invar::sort(queue, keys.begin(), keys.end(), [](int x, int y) { return std::abs(x) < std::abs(y); });
    std::cout << "the key of greatest size is " << keys.back() << '\n';

    // The square of [1 2; 0 3], from the heap.
    int offsets[] = {0, 2, 3}, columns[] = {0, 1, 1};
    double values[] = {1, 2, 3};
    invar::sparse::matrix matrix(invar::sparse::csr<double>{2, 2, 3, offsets, columns, values}), square;
    invar::sparse::multiply(queue, matrix, matrix, square);
    const auto result = square.get_csr<double>();
    const double largest = invar::reduce(queue, result.values, result.values + result.nnz, 0.0, invar::maximum<>());
    std::cout << "the sparse square has " << result.nnz << " entries, up to " << largest << '\n';

    try {
        invar::blas::gemm_batch(queue, none, none, n, n, n, 1, a.data(), 1, size, a.data(), n, size, 0, c.data(), n, size, batch);
    } catch (const invar::error &error) {
        std::cout << "a mistake gives: " << error.what() << '\n';
    }
    return sum == 3 * size * batch && keys.back() == -7 && largest == 9 ? 0 : 1;
} catch (const invar::error &error) {
    std::cerr << error.what() << '\n';
    return 1;
}
