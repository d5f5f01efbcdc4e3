/* By oneMKL's names, a bad value of any variable gives one warning and the default, and INVAR_VERBOSE gives the name. */
#include "calls.h"

#include <mkl.h>

void dgemm_batch_strided_64_();

static void make_classic_calls(void) {
    for (const call *call = calls; call < calls + call_count; call++) {
        if (call->is_classic) call->make();
    }
}

static void bad_values(void) {
    const char *const settings[] = {
        "INVAR_NUM_THREADS=0", "INVAR_NUM_THREADS=many", "INVAR_ISA=sse", "INVAR_DEVICE=tpu", "INVAR_DEVICE=gpu:99",
#ifdef __x86_64__
        "INVAR_ISA=neon",
#endif
        "INVAR_RESULT_PLACEMENT=here", "INVAR_VERBOSE=loud", "INVAR_USE_OPENMP=maybe", "MKL_INTERFACE_LAYER=INTEL",
        "MKL_NUM_THREADS=-1", "OMP_NUM_THREADS=all", "MKL_DYNAMIC=perhaps", "MKL_VML_MODE=fast",
    };
    for (int i = 0; i < COUNT(settings); i++) {
        test_context("%s", settings[i]);
        char opening[64];
        snprintf(opening, sizeof opening, "Invar warning: %.*s ", (int)strcspn(settings[i], "="), settings[i]);
        const char *text = in_child(SETTINGS("INVAR_NUM_THREADS=3", settings[i]), make_classic_calls);
        CHECK(occurrences(text, opening) == 1 && occurrences(text, "Invar warning") == 1);
    }
}

static void native_calls_still_fail(void) {
    make_classic_calls();
    const invar_device *cpu;
    invar_device_info info = {.struct_size = sizeof info};
    CHECK_OK(invar_device_get(0, &cpu));
    CHECK_ERROR(invar_device_get_info(cpu, &info), INVAR_ERROR_INVALID_ARGUMENT, "INVAR_NUM_THREADS");
}

static void call_many_names(void) {
    double x = 1, y;
    const MKL_INT64 one = 1, zero = 0;
    make_classic_calls();
    vdExp(1, &x, &y);
    vmdAddI_64(1, &x, 1, &x, 1, &y, 1, VML_LA);
    vdUnpackI(1, &x, &y, 2);
    vdPackM(1, &x, (int[]){1}, &y);
    vdexp_(&(int){1}, &x, &y);
    vdpackv_64_(&one, &x, &zero, &y);
    dgemm_batch_strided_64_("N", "N", &one, &one, &one, &x, &x, &one, &one, &x, &one, &one, &x, &y, &one, &one, &one);
    mkl_domatcopy_batch_strided('C', 'N', 1, 1, 1, &x, 1, 1, &y, 1, 1, 1);
}

static void verbose_names(void) {
    const char *const lines[] = {
        "invar: vdExp function=Exp ", "invar: vmdAddI_64 ", "invar: vdUnpackI ", "invar: vdPackM ", "invar: VDEXP ",
        "invar: VDPACKV_64 ", "invar: DGEMM_BATCH_STRIDED_64 ", "invar: cblas_dgemm_batch_strided ",
        "invar: mkl_domatcopy_batch_strided ", "invar: mkl_sparse_d_mv ", "Invar error: vdExp: n is -1",
    };
    const char *text = in_child(SETTINGS("INVAR_VERBOSE=1"), call_many_names);
    for (int i = 0; i < COUNT(lines); i++) {
        test_context("\"%s\" in:\n%s", lines[i], text);
        CHECK(strstr(text, lines[i]));
    }
}

int main(void) {
    bad_values();
    in_child(SETTINGS("INVAR_NUM_THREADS=0"), native_calls_still_fail);
    verbose_names();
    return EXIT_SUCCESS;
}
