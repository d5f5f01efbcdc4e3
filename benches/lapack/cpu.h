/* What the parts of lapack-cpu share. */
#ifndef LAPACK_CPU_H
#define LAPACK_CPU_H

#include "work.h"

void start_on_threads(int count);
/* Checks Invar's results against oneMKL's, and times both. oneMKL's time is the better of its batch and a loop of plain calls. */
sweep_times measure_on_cpu(const lapack_work *work);
/* Ends the program unless so many reals agree to about half their digits. */
void compare_reals(char type, const void *found, const void *expected, size_t count, const char *what);

int sweep_lapack(void);
void measure_compact(const selection *chosen);

#endif
