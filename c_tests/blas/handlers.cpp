// The headers from C++, and the error handlers: one that throws, and the default message.

#include <invar.h>
#include <mkl.h>

#include <complex>
#include <cstdio>
#include <cstdlib>
#include <string>
#include <unistd.h>

#define CHECK(condition) ((condition) ? (void)0 : (std::printf("line %d: %s\n", __LINE__, #condition), std::exit(1)))

struct Refusal {
    std::string name;
    int position;
};

// It gets the C names' errors only.
extern "C" void cblas_xerbla(const char *name, int position) {
    throw Refusal{name, position};
}

int main() {
    const std::complex<double> a(1, 2), b(3, 4), one(1), zero(0);
    std::complex<double> c(7);
    for (int round = 0; round < 2; round++) {
        try {
            cblas_zgemm_batch_strided(CblasColMajor, CblasNoTrans, CblasNoTrans, 1, -1, 1, &one, &a, 1, 0, &b, 1, 0, &zero, &c, 1, 1, 1);
            CHECK(!"an exception");
        } catch (const Refusal &refusal) {
            CHECK(refusal.name == "cblas_zgemm_batch_strided" && refusal.position == 5 && c == 7.0);
        }
    }

    invar_queue *queue;
    CHECK(invar_queue_create_automatic(0, &queue) == INVAR_SUCCESS);
    CHECK(invar_blas_zgemm_batch_strided(queue, INVAR_COLUMN_MAJOR, INVAR_CONJUGATE_TRANSPOSE, INVAR_NO_TRANSPOSE, 1, 1, 1, &one, &a, 1, 0, &b, 1,
                                         0, &zero, &c, 1, 1, 1, nullptr, 0, nullptr) == INVAR_SUCCESS);
    CHECK(invar_queue_destroy(queue) == INVAR_SUCCESS && c == std::conj(a) * b);

    std::FILE *errors = std::tmpfile();
    CHECK(dup2(fileno(errors), STDERR_FILENO) >= 0);
    const int size = 1;
    double x = 1;
    dgemm_batch_strided("N", "x", &size, &size, &size, &x, &x, &size, &size, &x, &size, &size, &x, &x, &size, &size, &size);
    char line[200];
    std::rewind(errors);
    CHECK(std::fgets(line, sizeof line, errors));
    CHECK(std::string(line) == "Invar error: DGEMM_BATCH_STRIDED: transb is 'X', but must be N, T or C\n");
}
