/* oneMKL's service calls. They are in libinvar_rt, or in a real oneMKL, and not in libinvar. */
#ifndef INVAR_MKL_SERVICE_H
#define INVAR_MKL_SERVICE_H

#include "mkl_types.h"

#include <stdlib.h>

#ifdef __cplusplus
extern "C" {
#endif

/* The numbers are those of mkl_version.h, and the strings say that this is Invar. */
void MKL_Get_Version(MKLVersion *version);
void MKL_Get_Version_String(char *buffer, int length);

/* The thread's own count comes first, then the domain's, then the process's. A count of 0 withdraws the first two. */
void MKL_Set_Num_Threads(int count);
int MKL_Set_Num_Threads_Local(int count);
int MKL_Domain_Set_Num_Threads(int count, int domain);
int MKL_Get_Max_Threads(void);
int MKL_Domain_Get_Max_Threads(int domain);
/* While this is on, as it is at first, no count exceeds the machine's CPUs. */
void MKL_Set_Dynamic(int on);
int MKL_Get_Dynamic(void);

#define MKL_THREADING_INTEL 0
#define MKL_THREADING_SEQUENTIAL 1
#define MKL_THREADING_GNU 3
#define MKL_THREADING_TBB 4
/* SEQUENTIAL means one thread, and the others Invar's pool. The first choice stands, and is returned. */
int MKL_Set_Threading_Layer(int layer);

#define MKL_INTERFACE_LP64 0
#define MKL_INTERFACE_ILP64 1
#define MKL_INTERFACE_GNU 2
/* The integers of names that do not end in _64. The first choice or computing call fixes them. Returns the layer. */
int MKL_Set_Interface_Layer(int layer);

/* Heap memory. An alignment that is not a power of two means 64. */
void *MKL_malloc(size_t bytes, int alignment);
void *MKL_calloc(size_t count, size_t size, int alignment);
void *MKL_realloc(void *block, size_t bytes);
void MKL_free(void *block);

#define MKL_PEAK_MEM_RESET (-1)
#define MKL_PEAK_MEM_DISABLE 0
#define MKL_PEAK_MEM_ENABLE 1
#define MKL_PEAK_MEM 2
/* These count the blocks of the four calls above. */
MKL_INT64 MKL_Mem_Stat(int *blocks);
MKL_INT64 MKL_Peak_Mem_Usage(int mode);

/* The handler of errors in arguments. NULL restores the default. Returns the one before. */
typedef void (*XerblaEntry)(const char *name, const int *info, const int length);
XerblaEntry mkl_set_xerbla(XerblaEntry handler);

/* Invar's own routines give the same bits on every path, so there is none to choose: a branch is refused. */
int MKL_CBWR_Get(int what);
int MKL_CBWR_Set(int branch);
int MKL_CBWR_Get_Auto_Branch(void);

/* These do nothing, and return 0 where they return anything. */
void MKL_Free_Buffers(void);
void MKL_Thread_Free_Buffers(void);
void MKL_Finalize(void);
int MKL_Disable_Fast_MM(void);
int MKL_Verbose(int level);

/* Seconds since some fixed time. */
double dsecnd(void);
double DSECND(void);

#ifdef __cplusplus
}
#endif

#define mkl_calloc MKL_calloc
#define mkl_cbwr_get MKL_CBWR_Get
#define mkl_cbwr_get_auto_branch MKL_CBWR_Get_Auto_Branch
#define mkl_cbwr_set MKL_CBWR_Set
#define mkl_disable_fast_mm MKL_Disable_Fast_MM
#define mkl_domain_get_max_threads MKL_Domain_Get_Max_Threads
#define mkl_domain_set_num_threads MKL_Domain_Set_Num_Threads
#define mkl_finalize MKL_Finalize
#define mkl_free MKL_free
#define mkl_free_buffers MKL_Free_Buffers
#define mkl_get_dynamic MKL_Get_Dynamic
#define mkl_get_max_threads MKL_Get_Max_Threads
#define mkl_get_version MKL_Get_Version
#define mkl_get_version_string MKL_Get_Version_String
#define mkl_malloc MKL_malloc
#define mkl_mem_stat MKL_Mem_Stat
#define mkl_peak_mem_usage MKL_Peak_Mem_Usage
#define mkl_realloc MKL_realloc
#define mkl_set_dynamic MKL_Set_Dynamic
#define mkl_set_interface_layer MKL_Set_Interface_Layer
#define mkl_set_num_threads MKL_Set_Num_Threads
#define mkl_set_num_threads_local MKL_Set_Num_Threads_Local
#define mkl_set_threading_layer MKL_Set_Threading_Layer
#define mkl_thread_free_buffers MKL_Thread_Free_Buffers
#define mkl_verbose MKL_Verbose

#endif
