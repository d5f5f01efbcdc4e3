/* The solver names that sparse-dot-mkl binds when it is imported. The tests that are run call none of them. */
#include <stdlib.h>

#define NEVER_CALLED(name) \
    void name(void) {      \
        abort();           \
    }
#define ITERATIVE(name) NEVER_CALLED(name) NEVER_CALLED(name##_init) NEVER_CALLED(name##_check) NEVER_CALLED(name##_get)

ITERATIVE(dcg)
ITERATIVE(dcgmrhs)
ITERATIVE(dfgmres)
NEVER_CALLED(pardiso)
NEVER_CALLED(pardisoinit)
