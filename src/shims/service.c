/* The version, the integer width, the error handler, and the calls that have nothing to do here. */
#define _GNU_SOURCE
#include "rt.h"

#include <invar.h>
#include <mkl_solvers_ee.h>
#include <mkl_version.h>
#include <stdatomic.h>
#include <stdio.h>
#include <string.h>
#include <time.h>

enum { UNDECIDED = -1 };

void MKL_Get_Version(MKLVersion *version) {
    if (version) {
        *version = (MKLVersion){.MajorVersion = __INTEL_MKL__,
                                .MinorVersion = __INTEL_MKL_MINOR__,
                                .UpdateVersion = __INTEL_MKL_UPDATE__,
                                .PatchVersion = __INTEL_MKL_PATCH__,
                                .ProductStatus = "Invar",
                                .Build = (char *)invar_version_string(),
                                .Processor = "Any that Invar supports",
                                .Platform = "64-bit Linux"};
    }
}

void MKL_Get_Version_String(char *buffer, int length) {
    if (buffer && length > 0) {
        snprintf(buffer, (size_t)length, "Invar %s, with the interface of oneMKL Version %d.%d", invar_version_string(),
                 __INTEL_MKL__, __INTEL_MKL_UPDATE__);
    }
}

/* libinvar warns of a value that names no layer. */
static int layer_of_environment(void) {
    const char *value = getenv("MKL_INTERFACE_LAYER");
    if (!value) {
        return MKL_INTERFACE_LP64;
    }
    const int gnu = strcasestr(value, "GNU") ? MKL_INTERFACE_GNU : 0;
    return gnu | (strcasestr(value, "ILP64") ? MKL_INTERFACE_ILP64 : MKL_INTERFACE_LP64);
}

/* libinvar asks with a layer that does not exist, which settles on the environment's. */
int MKL_Set_Interface_Layer(int layer) {
    static atomic_int chosen = UNDECIDED;
    if (layer < 0 || layer > (MKL_INTERFACE_ILP64 | MKL_INTERFACE_GNU)) {
        layer = layer_of_environment();
    }
    int earlier = UNDECIDED;
    return atomic_compare_exchange_strong(&chosen, &earlier, layer) ? layer : earlier;
}

XerblaEntry mkl_set_xerbla(XerblaEntry handler) {
    static _Atomic(XerblaEntry) chosen = xerbla;
    return atomic_exchange(&chosen, handler ? handler : xerbla);
}

int MKL_CBWR_Get(int what) {
    return what == MKL_CBWR_BRANCH || what == MKL_CBWR_ALL ? MKL_CBWR_BRANCH_OFF : MKL_CBWR_ERR_INVALID_INPUT;
}

int MKL_CBWR_Set(int branch) {
    return branch >= MKL_CBWR_OFF && branch <= MKL_CBWR_AUTO ? MKL_CBWR_SUCCESS : MKL_CBWR_ERR_UNSUPPORTED_BRANCH;
}

int MKL_CBWR_Get_Auto_Branch(void) { return MKL_CBWR_AUTO; }

int MKL_Disable_Fast_MM(void) { return 0; }

int MKL_Verbose(int level) {
    (void)level;
    return 0;
}

/* The eigensolvers need a real oneMKL. */
sparse_status_t mkl_sparse_ee_init(MKL_INT *pm) {
    (void)pm;
    return SPARSE_STATUS_NOT_SUPPORTED;
}

ALIAS(mkl_sparse_ee_init, mkl_sparse_ee_init_upper, "MKL_SPARSE_EE_INIT");

double dsecnd(void) {
    struct timespec now;
    clock_gettime(CLOCK_MONOTONIC, &now);
    return (double)now.tv_sec + 1e-9 * (double)now.tv_nsec;
}

ALIAS(dsecnd, dsecnd_upper, "DSECND");
ALIAS(dsecnd, dsecnd_gnu, "dsecnd_");
