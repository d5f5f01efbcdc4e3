/* Sparse products on a CUDA GPU beside cuSPARSE's best algorithm for each. Every stage and wait is timed, by the
 * host's clock, and both sides have all their buffers beforehand.
 *
 * The numeric stage alone is timed with as much scratch as cuSPARSE's reuse needs at its peak, and with the default.
 *
 *   sparse-gpu [alone] [SET or CASE ...]      `alone` leaves the peer out
 *   sparse-gpu sweep [...]
 */

#include "cusparse.h"
#include "staged.h"
#include "sweeps.h"

#include <math.h>

static double time_numeric(staged_product *p, invar_csr a, invar_csr b, int64_t limit) {
    INVAR_CALL(matmat_descr_set_scratch_limit, p->descr, limit);
    run_numeric(p);
    poison(p->result);
    double seconds = time_on_queue(gpu_queue, run_numeric, p, true);
    check_product(gpu_queue, "Invar's numeric stage", a, b, p->result, true);
    return seconds;
}

enum { WHOLE, AS_MUCH, DEFAULT_SCRATCH, RATIOS };

static void run_case(const sparse_case *which, bool with_peer, bench_mean means[RATIOS]) {
    invar_csr a, b;
    make_operands(which, &a, &b);
    staged_product p = begin_product(a, b);

    peer_result peer = {NAN, NAN, "-"}, reuse = peer;
    if (with_peer) {
        poison(p.result);
        peer = cusparse_product(p.left, p.right, p.result, true);
        if (!isnan(peer.seconds)) {
            check_product(gpu_queue, "cuSPARSE", a, b, p.result, false);
        }
        reuse = cusparse_reuse(p.left, p.right, p.result);
    }
    poison(p.result);
    double whole = time_on_queue(gpu_queue, run_stages, &p, false);
    check_product(gpu_queue, "Invar", a, b, p.result, true);
    double frugal = time_numeric(&p, a, b, INVAR_SCRATCH_DEFAULT);
    double ample = !with_peer             ? time_numeric(&p, a, b, 16LL << 30)
                   : isnan(reuse.seconds) ? NAN
                                          : time_numeric(&p, a, b, (int64_t)reuse.workspace_bytes);

    const double ratios[RATIOS] = {peer.seconds / whole, reuse.seconds / ample, reuse.seconds / frugal};
    printf("%-17s %10lld", which->name, (long long)p.result.nnz);
    bench_cell(1e3 * whole, 8, 3);
    bench_cell(1e-6 * (double)(p.sizes[0] + p.sizes[1]), 6, 1);
    bench_cell(1e3 * peer.seconds, 8, 3);
    bench_cell(1e-6 * peer.workspace_bytes, 6, 0);
    printf(" %4s", peer.algorithm);
    bench_cell(ratios[WHOLE], 5, 2);
    bench_cell(1e3 * reuse.seconds, 8, 3);
    bench_cell(1e-6 * reuse.workspace_bytes, 6, 0);
    bench_cell(1e3 * ample, 7, 3);
    bench_cell(ratios[AS_MUCH], 5, 2);
    bench_cell(1e3 * frugal, 7, 3);
    bench_cell(ratios[DEFAULT_SCRATCH], 5, 2);
    printf("\n");
    fflush(stdout);
    for (int i = 0; i < RATIOS; i++) {
        bench_mean_add(&means[i], ratios[i]);
    }

    end_product(&p);
    free_operands(a, b);
}

int main(int argc, char **argv) {
    const invar_device *gpu;
    invar_device_info info = {.struct_size = sizeof info};
    const bool sweeps = sweep_requested(argc, argv);
    if (!sweeps) {
        allow_cases_and(argc, argv, "alone");
    }
    if (INVAR(invar_device_default_gpu)(&gpu) != INVAR_SUCCESS) {
        printf("needs a GPU\n");
        return BENCH_SKIPPED;
    }
    INVAR_CALL(device_get_info, gpu, &info);
    INVAR_CALL(queue_create, gpu, 0, &gpu_queue);
    bool with_peer = sweeps || !has_argument(argc, argv, "alone");
    if (with_peer && !cusparse_open(gpu_queue)) {
        bench_fail("cuSPARSE (libcusparse.so.12) cannot be used; `alone` runs without it");
    }
    if (sweeps) {
        printf("GPU: %s\n", info.name);
        return sweep_sparse_gpu();
    }
    printf("%s, median time in ms, scratch in MB\n%28s %15s %20s %5s %15s %13s %13s\n", info.name, "nnz(C)", "Invar",
           "cuSPARSE", "ratio", "its reuse", "as much", "default");
    for (case_set set = 0; set < SETS; set++) {
        bench_mean means[RATIOS] = {{0}};
        for (const sparse_case *which = CASES; which < CASES + CASE_COUNT; which++) {
            if (which->set == set && case_selected(argc, argv, which)) {
                run_case(which, with_peer, means);
            }
        }
        const char *const names[RATIOS] = {"whole product", "numeric, as much scratch", "numeric, default scratch"};
        for (int i = 0; i < RATIOS && means[i].count > 1; i++) {
            printf("%s, %s: geometric mean %.2f, lowest %.2f\n", SET_NAMES[set], names[i], bench_mean_value(&means[i]),
                   means[i].lowest);
        }
    }
    return 0;
}
