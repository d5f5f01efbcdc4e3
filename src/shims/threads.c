/* oneMKL's thread settings. libinvar reads them through MKL_Domain_Get_Max_Threads, and OpenBLAS is told them. */
#define _GNU_SOURCE
#include "rt.h"

#include <limits.h>
#include <stdatomic.h>
#include <stdio.h>
#include <string.h>
#include <strings.h>

enum { UNDECIDED = -1 };

static const char *const DOMAIN_NAMES[] = {"MKL_DOMAIN_ALL", "MKL_DOMAIN_BLAS",    "MKL_DOMAIN_FFT",
                                           "MKL_DOMAIN_VML", "MKL_DOMAIN_PARDISO", "MKL_DOMAIN_LAPACK"};

/* A count of 0 is unset. */
static atomic_int domain_counts[COUNT(DOMAIN_NAMES)];
static _Thread_local int local_count;
static atomic_int dynamic = 1, layer = UNDECIDED;

static bool is_domain(int domain) { return domain >= 0 && domain < COUNT(DOMAIN_NAMES); }

/* The setting for `domain` on a thread whose own is `count`, or 0 if there is none. */
static int count_wanted(int count, int domain) {
    if (layer == MKL_THREADING_SEQUENTIAL) {
        return 1;
    }
    if (count == 0 && is_domain(domain)) {
        count = domain_counts[domain];
    }
    return count == 0 ? domain_counts[MKL_DOMAIN_ALL] : count;
}

/* This runs as the library is loaded, which is too early for libinvar to count its CPUs. */
int chosen_blas_threads(void) {
    const int count = count_wanted(0, MKL_DOMAIN_BLAS);
    return dynamic && count > starting_cpu_count() ? starting_cpu_count() : count;
}

static int count_at(const char *text) {
    const long count = text ? strtol(text, NULL, 10) : 0;
    return count > 0 && count <= INT_MAX ? (int)count : 0;
}

/* Whether the variable holds `word`, in either case and with any blanks round it. One that is unset holds "". */
static bool variable_is(const char *name, const char *word) {
    const char *value = getenv(name) ? getenv(name) : "";
    value += strspn(value, " \t");
    const size_t length = strlen(word);
    return strncasecmp(value, word, length) == 0 && !value[length + strspn(value + length, " \t")];
}

/* For the variables that libinvar does not read. */
static void warn(const char *name, const char *expected) {
    fprintf(stderr, "Invar warning: %s is \"%s\", but must be %s. The default is used.\n", name, getenv(name), expected);
}

static void read_threading_layer(void) {
    static const char NAME[] = "MKL_THREADING_LAYER";
    if (variable_is(NAME, "SEQUENTIAL")) {
        layer = MKL_THREADING_SEQUENTIAL;
    } else if (!variable_is(NAME, "") && !variable_is(NAME, "INTEL") && !variable_is(NAME, "GNU") &&
               !variable_is(NAME, "TBB")) {
        warn(NAME, "SEQUENTIAL, INTEL, GNU or TBB");
    }
}

static void read_domain_counts(void) {
    static const char NAME[] = "MKL_DOMAIN_NUM_THREADS";
    if (variable_is(NAME, "")) {
        return;
    }
    bool has_count = false, has_bad_count = false;
    for (int domain = 0; domain < COUNT(DOMAIN_NAMES); domain++) {
        const char *entry = strcasestr(getenv(NAME), DOMAIN_NAMES[domain]);
        if (!entry) {
            continue;
        }
        entry += strlen(DOMAIN_NAMES[domain]);
        const int count = count_at(entry + strspn(entry, " =:,;"));
        if (count > 0) {
            domain_counts[domain] = count;
            has_count = true;
        } else {
            has_bad_count = true;
        }
    }
    if (!has_count || has_bad_count) {
        warn(NAME, "a list such as MKL_DOMAIN_ALL=2, MKL_DOMAIN_VML=1");
    }
}

/* An OpenBLAS that the program has linked is called without passing through this library, so the variables cannot wait
 * for the first call. */
__attribute__((constructor)) static void read_environment(void) {
    prepare_for_openblas();
    dynamic = !variable_is("MKL_DYNAMIC", "FALSE");
    domain_counts[MKL_DOMAIN_ALL] = count_at(getenv("MKL_NUM_THREADS"));
    read_threading_layer();
    read_domain_counts();
    if (chosen_blas_threads() > 0) {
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

int MKL_Domain_Get_Max_Threads(int domain) { return invar_rt_threads(count_wanted(local_count, domain), dynamic); }

int MKL_Get_Max_Threads(void) { return MKL_Domain_Get_Max_Threads(MKL_DOMAIN_ALL); }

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
