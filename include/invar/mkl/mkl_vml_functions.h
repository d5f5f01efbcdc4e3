/* oneMKL has a part of mkl_vml.h under this name. */
#include "mkl_vml.h"
