/* oneMKL's thread settings. libinvar reads them through MKL_Domain_Get_Max_Threads, and OpenBLAS is told them. */
#define _GNU_SOURCE
#include "rt.h"

#include <invar.h>
#include <limits.h>
#include <stdatomic.h>
#include <string.h>
#include <strings.h>
#include <unistd.h>

enum { UNDECIDED = -1 };

static const char *const DOMAIN_NAMES[] = {"MKL_DOMAIN_ALL", "MKL_DOMAIN_BLAS",    "MKL_DOMAIN_FFT",
                                           "MKL_DOMAIN_VML", "MKL_DOMAIN_PARDISO", "MKL_DOMAIN_LAPACK"};

/* A count of 0 is unset. */
static atomic_int domain_counts[COUNT(DOMAIN_NAMES)];
static _Thread_local int local_count;
static atomic_int dynamic = 1, layer = UNDECIDED;
static int cpus;

void openblas_set_num_threads(int count) __attribute__((weak));

static bool is_domain(int domain) { return domain >= 0 && domain < COUNT(DOMAIN_NAMES); }

/* What libinvar uses when left alone. Inside a parallel region it answers 1, so that answer is not kept. */
static int default_count(void) {
    static atomic_int known;
    if (known <= 1) {
        const invar_device *cpu;
        invar_device_info info = {.struct_size = sizeof info};
        const bool found =
            invar_device_get(0, &cpu) == INVAR_SUCCESS && invar_device_get_info(cpu, &info) == INVAR_SUCCESS;
        known = found ? (int)info.compute_units : 1;
    }
    return known;
}

/* The count for `domain` on a thread whose own is `count`. */
static int count_in_force(int count, int domain) {
    if (layer == MKL_THREADING_SEQUENTIAL) {
        return 1;
    }
    if (count == 0 && is_domain(domain)) {
        count = domain_counts[domain];
    }
    if (count == 0) {
        count = domain_counts[MKL_DOMAIN_ALL];
    }
    if (count == 0) {
        return default_count();
    }
    return dynamic && count > cpus ? cpus : count;
}

/* OpenBLAS has one count for the whole process. */
static void tell_openblas(void) {
    if (openblas_set_num_threads) {
        openblas_set_num_threads(count_in_force(0, MKL_DOMAIN_BLAS));
    }
}

static int count_at(const char *text) {
    const long count = text ? strtol(text, NULL, 10) : 0;
    return count > 0 && count <= INT_MAX ? (int)count : 0;
}

static bool variable_is(const char *name, const char *word) {
    const char *value = getenv(name);
    return value && strcasecmp(value, word) == 0;
}

/* Dense calls do not pass through this library, so the variables cannot wait for the first of them. */
__attribute__((constructor)) static void read_environment(void) {
    cpus = (int)sysconf(_SC_NPROCESSORS_ONLN);
    dynamic = !variable_is("MKL_DYNAMIC", "FALSE");
    if (variable_is("MKL_THREADING_LAYER", "SEQUENTIAL")) {
        layer = MKL_THREADING_SEQUENTIAL;
    }
    domain_counts[MKL_DOMAIN_ALL] = count_at(getenv("MKL_NUM_THREADS"));
    const char *list = getenv("MKL_DOMAIN_NUM_THREADS");
    for (int domain = 0; list && domain < COUNT(DOMAIN_NAMES); domain++) {
        const char *entry = strstr(list, DOMAIN_NAMES[domain]);
        if (entry) {
            entry += strlen(DOMAIN_NAMES[domain]);
            domain_counts[domain] = count_at(entry + strspn(entry, " =:,;"));
        }
    }
    if (layer != UNDECIDED || domain_counts[MKL_DOMAIN_ALL] || domain_counts[MKL_DOMAIN_BLAS]) {
        tell_openblas();
    }
}

int MKL_Domain_Set_Num_Threads(int count, int domain) {
    if (count < 0 || !is_domain(domain)) {
        return 0;
    }
    domain_counts[domain] = count;
    tell_openblas();
    return 1;
}

void MKL_Set_Num_Threads(int count) {
    if (count > 0) {
        MKL_Domain_Set_Num_Threads(count, MKL_DOMAIN_ALL);
    }
}

int MKL_Set_Num_Threads_Local(int count) {
    const int earlier = local_count;
    local_count = count < 0 ? earlier : count;
    return earlier;
}

int MKL_Domain_Get_Max_Threads(int domain) { return count_in_force(local_count, domain); }

int MKL_Get_Max_Threads(void) { return count_in_force(local_count, MKL_DOMAIN_ALL); }

void MKL_Set_Dynamic(int on) { dynamic = on != 0; }

int MKL_Get_Dynamic(void) { return dynamic; }

int MKL_Set_Threading_Layer(int wanted) {
    if (wanted != MKL_THREADING_INTEL && wanted != MKL_THREADING_SEQUENTIAL && wanted != MKL_THREADING_GNU &&
        wanted != MKL_THREADING_TBB) {
        return layer == UNDECIDED ? MKL_THREADING_INTEL : layer;
    }
    int earlier = UNDECIDED;
    if (atomic_compare_exchange_strong(&layer, &earlier, wanted) && wanted == MKL_THREADING_SEQUENTIAL) {
        tell_openblas();
    }
    return layer;
}
