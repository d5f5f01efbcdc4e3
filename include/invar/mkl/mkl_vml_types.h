/* The constants and types of oneMKL's vector math. */
#ifndef INVAR_MKL_VML_TYPES_H
#define INVAR_MKL_VML_TYPES_H

#include "mkl_types.h"

/* Accuracy. */
#define VML_LA 0x1
#define VML_LA_64 0x1ULL
#define VML_HA 0x2
#define VML_HA_64 0x2ULL
#define VML_EP 0x3
#define VML_EP_64 0x3ULL
#define VML_ACCURACY_MASK 0xF
#define VML_ACCURACY_MASK_64 0xFULL

/* What an element's error does. IGNORE sets only the status, and NOERR not even that. */
#define VML_ERRMODE_IGNORE 0x100
#define VML_ERRMODE_IGNORE_64 0x100ULL
#define VML_ERRMODE_ERRNO 0x200
#define VML_ERRMODE_ERRNO_64 0x200ULL
#define VML_ERRMODE_STDERR 0x400
#define VML_ERRMODE_STDERR_64 0x400ULL
#define VML_ERRMODE_EXCEPT 0x800
#define VML_ERRMODE_EXCEPT_64 0x800ULL
#define VML_ERRMODE_CALLBACK 0x1000
#define VML_ERRMODE_CALLBACK_64 0x1000ULL
#define VML_ERRMODE_NOERR 0x2000
#define VML_ERRMODE_NOERR_64 0x2000ULL
#define VML_ERRMODE_DEFAULT 0x1A00
#define VML_ERRMODE_DEFAULT_64 0x1A00ULL
#define VML_ERRMODE_MASK 0xFF00
#define VML_ERRMODE_MASK_64 0xFF00ULL
#define VML_ERRMODE_STDHANDLER_MASK 0x2F00
#define VML_ERRMODE_STDHANDLER_MASK_64 0x2F00ULL
#define VML_ERRMODE_CALLBACK_MASK 0x1000
#define VML_ERRMODE_CALLBACK_MASK_64 0x1000ULL

/* Whether subnormal arguments and results become zero. */
#define VML_FTZDAZ_ON 0x280000
#define VML_FTZDAZ_ON_64 0x280000ULL
#define VML_FTZDAZ_OFF 0x140000
#define VML_FTZDAZ_OFF_64 0x140000ULL
#define VML_FTZDAZ_CURRENT 0x0
#define VML_FTZDAZ_CURRENT_64 0x0ULL
#define VML_FTZDAZ_MASK 0x3C0000
#define VML_FTZDAZ_MASK_64 0x3C0000ULL

/* These are kept in the mode, and change nothing. */
#define VML_DEFAULT_PRECISION 0x0
#define VML_DEFAULT_PRECISION_64 0x0ULL
#define VML_FLOAT_CONSISTENT 0x10
#define VML_FLOAT_CONSISTENT_64 0x10ULL
#define VML_DOUBLE_CONSISTENT 0x20
#define VML_DOUBLE_CONSISTENT_64 0x20ULL
#define VML_RESTORE 0x30
#define VML_RESTORE_64 0x30ULL
#define VML_FPUMODE_MASK 0xF0
#define VML_FPUMODE_MASK_64 0xF0ULL
#define VML_NUM_THREADS_OMP_AUTO 0x0
#define VML_NUM_THREADS_OMP_AUTO_64 0x0ULL
#define VML_NUM_THREADS_OMP_FIXED 0x10000
#define VML_NUM_THREADS_OMP_FIXED_64 0x10000ULL
#define VML_NUM_THREADS_OMP_MASK 0x30000
#define VML_NUM_THREADS_OMP_MASK_64 0x30000ULL
#define VML_TBB_PARTITIONER_AUTO 0x0
#define VML_TBB_PARTITIONER_AUTO_64 0x0ULL
#define VML_TBB_PARTITIONER_STATIC 0x10000
#define VML_TBB_PARTITIONER_STATIC_64 0x10000ULL
#define VML_TBB_PARTITIONER_SIMPLE 0x20000
#define VML_TBB_PARTITIONER_SIMPLE_64 0x20000ULL
#define VML_TBB_PARTITIONER_MASK 0x30000
#define VML_TBB_PARTITIONER_MASK_64 0x30000ULL
#define VML_TRAP_INVALID 0x1000000
#define VML_TRAP_INVALID_64 0x1000000ULL
#define VML_TRAP_DIVBYZERO 0x2000000
#define VML_TRAP_DIVBYZERO_64 0x2000000ULL
#define VML_TRAP_OVERFLOW 0x4000000
#define VML_TRAP_OVERFLOW_64 0x4000000ULL
#define VML_TRAP_UNDERFLOW 0x8000000
#define VML_TRAP_UNDERFLOW_64 0x8000000ULL
#define VML_TRAP_EXCEPTIONS_MASK 0xF000000
#define VML_TRAP_EXCEPTIONS_MASK_64 0xF000000ULL

/* Statuses. */
#define VML_STATUS_OK 0
#define VML_STATUS_OK_64 0
#define VML_STATUS_BADSIZE (-1)
#define VML_STATUS_BADSIZE_64 (-1)
#define VML_STATUS_BADMEM (-2)
#define VML_STATUS_BADMEM_64 (-2)
#define VML_STATUS_ERRDOM 1
#define VML_STATUS_ERRDOM_64 1
#define VML_STATUS_SING 2
#define VML_STATUS_SING_64 2
#define VML_STATUS_OVERFLOW 3
#define VML_STATUS_OVERFLOW_64 3
#define VML_STATUS_UNDERFLOW 4
#define VML_STATUS_UNDERFLOW_64 4
#define VML_STATUS_ACCURACYWARNING 1000
#define VML_STATUS_ACCURACYWARNING_64 1000

/* An element with an error: its status and index, its arguments and results, and the function's name. */
typedef struct _DefVmlErrorContext {
    int iCode;
    int iIndex;
    double dbA1, dbA2;
    double dbR1, dbR2;
    char cFuncName[64];
    int iFuncNameLen;
    double dbA1Im, dbA2Im;
    double dbR1Im, dbR2Im;
} DefVmlErrorContext;

/* If it returns 0, the context's results are stored and the error has its usual effects. Otherwise the results stay as
 * they were and only the status is set. It must return. */
typedef int (*VMLErrorCallBack)(DefVmlErrorContext *context);

#endif
