/* Finds where each name leads, at its first call. */
#define _GNU_SOURCE
#include "route.h"

#include <dlfcn.h>
#include <stdio.h>

void *invar_dense_next(const char *symbol) {
    /* The loader tells who asks by the return address, so this must not be a tail call. */
    void *volatile address = dlsym(RTLD_NEXT, symbol);
    if (!address) {
        dlerror();
    }
    return address;
}

static void *of_runtime(const char *symbol) {
    void *address = dlsym(RTLD_DEFAULT, symbol);
    if (!address) {
        dlerror();
    }
    return address;
}

bool is_under_runtime(void) { return of_runtime("invar_rt_find_behind") != NULL; }

/* The width of the plain names: that of the BLAS which the program was built for, if that is in the process. */
static bool program_is_wide(void) {
    __typeof__(invar_rt_program_is_wide) *ask_runtime = of_runtime("invar_rt_program_is_wide");
    if (ask_runtime) {
        return ask_runtime();
    }
    void *isamax = invar_dense_next("isamax_");
    return isamax ? isamax_is_wide(isamax) : invar_rt_ilp64();
}

static behind find_behind(const route *route) {
    behind found = {0};
    __typeof__(invar_rt_find_behind) *ask_runtime = of_runtime("invar_rt_find_behind");
    if (ask_runtime) {
        ask_runtime(route->symbol, route->is_wide_name, &found);
        return found;
    }
    if (route->is_wide_name) {
        char twin[32];
        snprintf(twin, sizeof twin, "%s%s", route->symbol, route->is_fortran ? "64_" : "_64");
        found = (behind){.address = invar_dense_next(twin), .is_wide = true};
    }
    return found.address ? found : (behind){.address = invar_dense_next(route->symbol), .is_wide = program_is_wide()};
}

static void fill_in(void *argument) {
    route *route = argument;
    const behind found = invar_rt_keeps_blas() ? (behind){0} : find_behind(route);
    invar_rt_keep_library(found.address);
    route->routine = invar_rt_find_blas(route->row);
    route->behind = found.address;
    route->is_wide = route->is_wide_name || program_is_wide();
    route->behind_is_wide = found.is_wide;
    route->is_bound = true;
    route->is_direct = found.address && found.is_wide == route->is_wide;
}

void bind_route(route *route) {
    if (!route->is_bound) {
        invar_rt_run_undisturbed(fill_in, route);
    }
}

bool is_served(route *route, const word *words) {
    bind_route(route);
    return invar_rt_serve_blas(route, words);
}
