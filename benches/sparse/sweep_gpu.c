/* The sweep of the sparse product on a GPU, in f64, beside cuSPARSE's best algorithm. It is timed as the table is. cuSPARSE always
 * gets sorted rows. */
#include "cusparse.h"
#include "draw.h"
#include "staged.h"
#include "sweeps.h"

#include <math.h>

enum { MOST_ENTRIES = 1 << 20, MOST_TERMS = 1 << 25 };
/* cuSPARSE's chunks are there to save memory, so only a product with this many rows and terms tries them. */
enum { CHUNKED_ROWS = 1 << 10, CHUNKED_TERMS = 1 << 20 };

static invar_csr with_values(pattern p) {
    double *values = bench_alloc(entries_of(p) * sizeof *values);
    for (int at = 0; at < entries_of(p); at++) values[at] = 2 * sweep_fraction() - 1;
    return (invar_csr){p.rows, p.cols, entries_of(p), 0, INVAR_INDEX_32, INVAR_INDEX_32, INVAR_F64, p.offsets, p.columns, values};
}

static sweep_times measure_product(void) {
    sweep_times times = {.peer = NAN};
    /* A product that cuSPARSE cannot do is drawn again. */
    while (isnan(times.peer)) {
        const factors f = draw_factors(MOST_ENTRIES, MOST_TERMS, false);
        const invar_csr a = with_values(f.left), b = with_values(f.right);
        staged_product p = begin_product(a, b);
        times.peer = cusparse_product(p.left, p.right, p.result, a.rows >= CHUNKED_ROWS && terms_of(f) >= CHUNKED_TERMS).seconds;
        if (!isnan(times.peer)) {
            sweep_describe("%.0f terms:", terms_of(f));
            describe_pattern(f.left);
            describe_pattern(f.right);
            if (sweep_chance(0.3)) {
                sweep_describe(" unsorted");
                shuffle_rows(f.left);
                shuffle_rows(f.right);
                replace_columns(&p, a, b);
            }
            poison(p.result);
            times.invar = time_on_queue(gpu_queue, run_stages, &p, false);
            check_product(gpu_queue, "Invar", a, b, p.result, true);
        }
        end_product(&p);
        free_operands(a, b);
    }
    return times;
}

int sweep_sparse_gpu(void) {
    static const sweep_family FAMILIES[] = {{"sparse-product", "cuSPARSE", 80, measure_product}};
    sweep_run(FAMILIES, BENCH_LENGTH(FAMILIES));
    return 0;
}
