/* The service calls under their Fortran names, which take their arguments by reference. */
#include "rt.h"

#include <string.h>

/* Exports the function that follows under its three spellings. */
#define FORTRAN(returns, lower, UPPER, parameters)                                                                     \
    returns lower##_ parameters;                                                                                       \
    ALIAS(lower##_, lower##_bare, #lower);                                                                             \
    ALIAS(lower##_, lower##_upper, #UPPER);                                                                            \
    returns lower##_ parameters

/* A Fortran string is padded with blanks, and has no terminator. */
FORTRAN(void, mkl_get_version_string, MKL_GET_VERSION_STRING, (char *buffer, int length)) {
    char text[128];
    MKL_Get_Version_String(text, sizeof text);
    const int used = (int)strlen(text);
    for (int i = 0; i < length; i++) {
        buffer[i] = i < used ? text[i] : ' ';
    }
}

FORTRAN(void, mkl_set_num_threads, MKL_SET_NUM_THREADS, (const int *count)) { MKL_Set_Num_Threads(*count); }

FORTRAN(int, mkl_set_num_threads_local, MKL_SET_NUM_THREADS_LOCAL, (const int *count)) {
    return MKL_Set_Num_Threads_Local(*count);
}

FORTRAN(int, mkl_domain_set_num_threads, MKL_DOMAIN_SET_NUM_THREADS, (const int *count, const int *domain)) {
    return MKL_Domain_Set_Num_Threads(*count, *domain);
}

FORTRAN(int, mkl_get_max_threads, MKL_GET_MAX_THREADS, (void)) { return MKL_Get_Max_Threads(); }

FORTRAN(int, mkl_domain_get_max_threads, MKL_DOMAIN_GET_MAX_THREADS, (const int *domain)) {
    return MKL_Domain_Get_Max_Threads(*domain);
}

FORTRAN(void, mkl_set_dynamic, MKL_SET_DYNAMIC, (const int *on)) { MKL_Set_Dynamic(*on); }

FORTRAN(int, mkl_get_dynamic, MKL_GET_DYNAMIC, (void)) { return MKL_Get_Dynamic(); }

FORTRAN(int, mkl_set_threading_layer, MKL_SET_THREADING_LAYER, (const int *layer)) {
    return MKL_Set_Threading_Layer(*layer);
}

FORTRAN(int, mkl_set_interface_layer, MKL_SET_INTERFACE_LAYER, (const int *layer)) {
    return MKL_Set_Interface_Layer(*layer);
}

FORTRAN(void *, mkl_malloc, MKL_MALLOC, (const size_t *bytes, const int *alignment)) {
    return MKL_malloc(*bytes, *alignment);
}

FORTRAN(void *, mkl_calloc, MKL_CALLOC, (const size_t *count, const size_t *size, const int *alignment)) {
    return MKL_calloc(*count, *size, *alignment);
}

FORTRAN(void *, mkl_realloc, MKL_REALLOC, (void *const *block, const size_t *bytes)) {
    return MKL_realloc(*block, *bytes);
}

FORTRAN(void, mkl_free, MKL_FREE, (void *const *block)) { MKL_free(*block); }

FORTRAN(MKL_INT64, mkl_mem_stat, MKL_MEM_STAT, (int *blocks)) { return MKL_Mem_Stat(blocks); }

FORTRAN(MKL_INT64, mkl_peak_mem_usage, MKL_PEAK_MEM_USAGE, (const int *mode)) { return MKL_Peak_Mem_Usage(*mode); }

FORTRAN(int, mkl_cbwr_get, MKL_CBWR_GET, (const int *what)) { return MKL_CBWR_Get(*what); }

FORTRAN(int, mkl_cbwr_set, MKL_CBWR_SET, (const int *branch)) { return MKL_CBWR_Set(*branch); }

FORTRAN(int, mkl_cbwr_get_auto_branch, MKL_CBWR_GET_AUTO_BRANCH, (void)) { return MKL_CBWR_Get_Auto_Branch(); }

FORTRAN(int, mkl_disable_fast_mm, MKL_DISABLE_FAST_MM, (void)) { return MKL_Disable_Fast_MM(); }

FORTRAN(int, mkl_verbose, MKL_VERBOSE, (const int *level)) { return MKL_Verbose(*level); }

/* A procedure is passed as it is in C, whose name is the third spelling. */
XerblaEntry mkl_set_xerbla_(XerblaEntry handler) { return mkl_set_xerbla(handler); }
ALIAS(mkl_set_xerbla_, mkl_set_xerbla_upper, "MKL_SET_XERBLA");
