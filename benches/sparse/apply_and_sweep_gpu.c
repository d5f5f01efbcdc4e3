/* Products with dense operands and triangular solves on a CUDA GPU, in f64, beside cuSPARSE with its preprocessing and its best
 * algorithm. Calls are queued back to back. A cell is cuSPARSE's time over Invar's, except that `refresh` is the cost of new values
 * for a solve, in Invar's planned products with the whole matrix.
 *
 *   sparse-apply-gpu [times] [SET or CASE ...]
 *   sparse-apply-gpu solver
 *   sparse-apply-gpu sweep [...]
 */
#include "applied.h"
#include "draw.h"

#include <math.h>

enum { MV, NO_PLAN, TRANSPOSED, MM_4, MM_32, SOLVE, ANALYSIS, REFRESH, COLUMNS };
static const char *const HEADINGS[COLUMNS] = {"mv", "no plan", "mv-t", "mm-4", "mm-32", "trsv", "analysis", "refresh"};

static void print_times(const char *who, const double *seconds) {
    printf("%18s", who);
    for (int column = 0; column < COLUMNS; column++) bench_cell(1e6 * seconds[column], 8, 1);
    printf("\n");
}

static void run_case(const sparse_case *which, bool prints_times, bench_mean *means) {
    invar_csr whole, unused;
    make_operands(which, &whole, &unused);
    const invar_csr lower = solvable_lower(whole), copies[] = {on_device(whole), on_device(lower)};
    double ours[COLUMNS], theirs[COLUMNS];
    for (int column = MV; column <= SOLVE; column++) {
        application job = {column == SOLVE ? lower : whole, copies[column == SOLVE], .solves = column == SOLVE, .transposed = column == TRANSPOSED,
                           .columns = column == MM_4 ? 4 : column == MM_32 ? 32 : 1, .layout = INVAR_ROW_MAJOR};
        open_application(&job);
        const application_times peer = column == NO_PLAN ? (application_times){.call = theirs[MV]} : time_cusparse(&job);
        const application_times invar = time_invar(&job, column != NO_PLAN);
        ours[column] = invar.call;
        theirs[column] = peer.call;
        ours[ANALYSIS] = invar.analysis;
        theirs[ANALYSIS] = peer.analysis;
        ours[REFRESH] = fmax(invar.refresh, 1e-6);
        theirs[REFRESH] = NAN;
        close_application(&job);
    }
    printf("%-18s", which->name);
    for (int column = 0; column < COLUMNS; column++) {
        const double ratio = column == REFRESH ? ours[REFRESH] / ours[MV] : theirs[column] / ours[column];
        bench_cell(ratio, 8, 2);
        bench_mean_add(&means[column], ratio);
    }
    printf("\n");
    if (prints_times) {
        print_times("Invar, us", ours);
        print_times("cuSPARSE, us", theirs);
    }
    fflush(stdout);
    free_on_device(copies[0]);
    free_on_device(copies[1]);
    free_operands(whole, unused);
    free_operands(lower, lower);
}

static void run_table(int argc, char **argv) {
    bench_mean means[COLUMNS] = {0};
    printf("%18s", "");
    for (int column = 0; column < COLUMNS; column++) printf(" %8s", HEADINGS[column]);
    printf("\n");
    for (const sparse_case *which = CASES; which < CASES + CASE_COUNT; which++) {
        if (which->set <= REAL && case_selected(argc, argv, which)) run_case(which, has_argument(argc, argv, "times"), means);
    }
    for (int line = 0; line < 2; line++) {
        printf("%-18s", line ? "lowest" : "geometric mean");
        for (int column = 0; column < COLUMNS; column++) bench_cell(line ? means[column].lowest : bench_mean_value(&means[column]), 8, 2);
        printf("\n");
    }
}

enum { MOST_ENTRIES = 1 << 22, MOST_SOLVED_ENTRIES = 1 << 19, MOST_DENSE_ELEMENTS = 1 << 23, MOST_COLUMNS = 64 };

/* Half of the cases have a plan. cuSPARSE always gets its preprocessing. */
static sweep_times measure(bool solves, bool has_matrices) {
    const pattern p = draw_pattern(solves ? SQUARE : ANY_SHAPE, solves ? MOST_SOLVED_ENTRIES : MOST_ENTRIES);
    double *values = bench_alloc((size_t)entries_of(p) * sizeof *values);
    for (int at = 0; at < entries_of(p); at++) values[at] = 2 * sweep_fraction() - 1;
    const invar_csr whole = {p.rows, p.cols, entries_of(p), 0, INVAR_INDEX_32, INVAR_INDEX_32, INVAR_F64, p.offsets, p.columns, values};
    application job = {solves ? solvable_lower(whole) : whole, .solves = solves, .transposed = sweep_chance(0.35), .columns = 1};
    job.a = on_device(job.host);
    job.layout = sweep_chance(0.5) ? INVAR_ROW_MAJOR : INVAR_COLUMN_MAJOR;
    job.beta = !solves && sweep_chance(0.4);
    if (has_matrices) job.columns = (int)sweep_log_uniform(2, (int64_t)fmax(2, fmin(MOST_COLUMNS, MOST_DENSE_ELEMENTS / (p.rows + p.cols))));
    const bool planned = sweep_chance(0.5);
    sweep_describe("%c", "NT"[job.transposed]);
    describe_pattern(p);
    if (has_matrices) sweep_describe(" %d %s", job.columns, job.layout == INVAR_ROW_MAJOR ? "row-major" : "column-major");
    sweep_describe("%s", planned ? " planned" : "");
    open_application(&job);
    const sweep_times times = {.peer = time_cusparse(&job).call, .invar = time_invar(&job, planned).call};
    close_application(&job);
    free_on_device(job.a);
    if (solves) free_operands(job.host, job.host);
    free_operands(whole, whole);
    return times;
}

static sweep_times measure_mv(void) {
    return measure(false, false);
}

static sweep_times measure_mm(void) {
    return measure(false, true);
}

static sweep_times measure_trsv(void) {
    return measure(true, false);
}

int main(int argc, char **argv) {
    static const sweep_family FAMILIES[] = {
        {"sparse-mv", "cuSPARSE", 60, measure_mv}, {"sparse-mm", "cuSPARSE", 50, measure_mm}, {"sparse-trsv", "cuSPARSE", 40, measure_trsv}};
    const bool sweeps = sweep_requested(argc, argv);
    if (!sweeps) allow_cases_and(argc, argv, "times solver");
    start_applications();
    if (sweeps) {
        sweep_run(FAMILIES, BENCH_LENGTH(FAMILIES));
        return 0;
    }
    if (!has_argument(argc, argv, "solver")) run_table(argc, argv);
    if (argc == 1 || has_argument(argc, argv, "solver")) compare_solvers(128);
    return 0;
}
