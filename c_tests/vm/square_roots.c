/* Square roots are correctly rounded, also where an instruction set works them out with FMAs. */
#include "harness.h"

#include <math.h>

enum { BLOCK = 1 << 16 };

/* Every number in two binades, which is every significand with either parity of exponent. */
static void all_singles(void) {
    static float x[BLOCK], y[BLOCK];
    for (float next = 1; next < 4;) {
        for (int i = 0; i < BLOCK; i++, next = nextafterf(next, 5)) {
            x[i] = next;
        }
        CHECK_OK(invar_vm_ssqrt(test.queues[0], BLOCK, x, y, NULL, NULL, 0, NULL));
        for (int i = 0; i < BLOCK; i++) {
            if (y[i] != sqrtf(x[i])) {
                FAIL("the root of %a is %a", x[i], y[i]);
            }
        }
    }
}

/* A rounding boundary is an odd integer m of 54 bits. The numbers whose roots are nearest to one are m * m - k, for a
 * small k, where that has only 53 significant bits. So m is a square root of k modulo a power of two. */
static void hardest_doubles(void) {
    static double x[BLOCK], y[BLOCK];
    int n = 0;
    for (int64_t k = 1 - 8 * 4000; k < 8 * 4000; k += 8) {
        uint64_t root = 1;
        for (int bit = 3; bit < 56; bit++) {
            root += ((root * root - k) >> bit & 1) << (bit - 1);
        }
        for (int negative = 0; negative < 2; negative++) {
            const unsigned __int128 m = (negative ? -root : root) % (1ull << 53) + (1ull << 53);
            x[n++] = ldexp((double)(m * m - k), 2 * (int)random_between(-500, 450));
        }
    }
    CHECK_OK(invar_vm_dsqrt(test.queues[0], n, x, y, NULL, NULL, 0, NULL));
    for (int i = 0; i < n; i++) {
        if (y[i] != sqrt(x[i])) {
            FAIL("the root of %a is %a", x[i], y[i]);
        }
    }
}

int main(void) {
    test_begin();
    all_singles();
    hardest_doubles();
    return test_end();
}
