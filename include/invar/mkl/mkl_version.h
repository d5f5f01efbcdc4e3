/* The release of oneMKL whose interface these headers follow. Programs test it to choose among oneMKL's calls. */
#ifndef INVAR_MKL_VERSION_H
#define INVAR_MKL_VERSION_H

#define __INTEL_MKL__ 2026
#define __INTEL_MKL_MINOR__ 0
#define __INTEL_MKL_UPDATE__ 2
#define __INTEL_MKL_PATCH__ 0
#define INTEL_MKL_VERSION 20260200

/* Defined by Invar's headers and not by Intel's. */
#define INVAR_MKL 1

#endif
