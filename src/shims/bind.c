/* Finds the system's dense routines, in a library whose integers are as wide as the program's. The names of BLAS lead to
 * libinvar_blas first, which asks here for the routine behind each.
 *
 * No library is opened until one of its routines is called, since the program may choose its interface layer until
 * then. A library that the program has linked comes before those that are listed here. */
#define _GNU_SOURCE
#include "blas/route.h"
#include "rt.h"

#include "dense_libraries.h"

#include <dlfcn.h>
#include <stdio.h>

typedef enum { UNKNOWN, NARROW, WIDE } width;

/* Each list ends with NULL. */
static const char *const LIBRARIES[][16] = {[NARROW] = {NARROW_LIBRARIES NULL}, [WIDE] = {WIDE_LIBRARIES NULL}};

/* mkl_lapack.h defines it in a program that says that its LAPACK has 64-bit integers. */
extern const int invar_lapack_is_ilp64 __attribute__((weak));

typedef struct {
    const char *symbol;
    /* What was found, or else why a library could not be opened. */
    void *address;
    width width;
    char complaint[256];
} search;

static width width_of_program(void) {
    enum { NO_LAYER = -1 };
    return &invar_lapack_is_ilp64 || MKL_Set_Interface_Layer(NO_LAYER) & MKL_INTERFACE_ILP64 ? WIDE : NARROW;
}

static Dl_info object_of(const void *address) {
    Dl_info object = {0};
    dladdr(address, &object);
    return object;
}

static bool is_in_same_object(const void *first, const void *second) {
    return first && object_of(first).dli_fbase == object_of(second).dli_fbase;
}

/* dlsym, but never one of this library's own names, nor one of libinvar_blas's. */
static void *foreign(void *scope, const char *symbol) {
    void *address = dlsym(scope, symbol);
    if (is_in_same_object(address, invar_dense_next)) {
        address = invar_dense_next(symbol);
    }
    return is_in_same_object(address, LIBRARIES) ? NULL : address;
}

/* Looks in the library that holds `address`, and in those that it needs. That library then stays loaded. */
static void *beside(const void *address, const char *symbol) {
    void *library = dlopen(object_of(address).dli_fname, RTLD_LAZY | RTLD_NOLOAD);
    return library ? dlsym(library, symbol) : NULL;
}

static width width_of_isamax(void *address) {
    if (!address || is_in_same_object(address, LIBRARIES)) {
        return UNKNOWN;
    }
    return isamax_is_wide(address) ? WIDE : NARROW;
}

/* A library with no BLAS of its own is taken to be of the usual kind. */
static width width_of_routine(const void *address) {
    return width_of_isamax(beside(address, "isamax_")) == WIDE ? WIDE : NARROW;
}

/* Whether a library of this width must be bound to its own symbols first, since the process's have the other width.
 * Builds of OpenBLAS share even their private names. It is avoided where it can be, as it hides the program's xerbla. */
static bool needs_deep_binding(width own) {
    const width other = own == WIDE ? NARROW : WIDE;
    return width_of_program() == other || width_of_isamax(foreign(RTLD_DEFAULT, "isamax_")) == other ||
           width_of_isamax(foreign(RTLD_NEXT, "isamax_")) == other;
}

static bool accept(search *search, void *address, width wanted) {
    if (address && width_of_routine(address) == wanted) {
        search->address = address;
        search->width = wanted;
    }
    return search->address != NULL;
}

static bool find_of_width(search *search, width wanted) {
    if (accept(search, foreign(RTLD_NEXT, search->symbol), wanted)) {
        return true;
    }
    const int flags = RTLD_LAZY | RTLD_LOCAL | (needs_deep_binding(wanted) ? RTLD_DEEPBIND : 0);
    for (const char *const *file = LIBRARIES[wanted]; *file; file++) {
        const char *complaint = NULL;
        void *library = open_dense_library(*file, flags, &complaint);
        if (library && accept(search, foreign(library, search->symbol), wanted)) {
            return true;
        }
        if (complaint && !search->complaint[0]) {
            snprintf(search->complaint, sizeof search->complaint, "%s", complaint);
        }
    }
    return false;
}

/* A library of either width serves a name with 64-bit integers, since libinvar_blas checks that they fit. */
void invar_rt_find_behind(const char *symbol, bool is_wide_name, behind *found) {
    search search = {.symbol = symbol};
    check_room_for_linked_openblas();
    void *linked_first = is_wide_name ? foreign(RTLD_DEFAULT, symbol) : NULL;
    if (linked_first) {
        search.address = linked_first;
        search.width = width_of_routine(linked_first);
    } else if (width_of_program() == NARROW || !find_of_width(&search, WIDE)) {
        find_of_width(&search, NARROW);
    }
    dlerror();
    *found = (behind){.address = search.address, .is_wide = search.width == WIDE};
}

bool invar_rt_program_is_wide(void) { return width_of_program() == WIDE; }

static void find_for_plain_name(void *argument) {
    search *search = argument;
    void *in_front = beside(invar_dense_next, search->symbol);
    if (is_in_same_object(in_front, invar_dense_next)) {
        search->address = in_front;
    } else {
        check_room_for_linked_openblas();
        find_of_width(search, width_of_program());
    }
    dlerror();
}

/* A routine whose signature is unknown cannot report a failure, and its caller would read results that were never
 * written. So the program ends, as it does when the loader cannot bind a symbol. */
static _Noreturn void give_up(const search *search, width wanted) {
    const char *advice = wanted == WIDE ? " with 64-bit integers, which this program uses. Install one, such as "
                                          "libopenblas64-0, and liblapacke64 for LAPACKE"
                                        : "";
    fprintf(stderr, "Invar error: %s needs a BLAS or LAPACK%s (%s)\n", search->symbol, advice,
            search->complaint[0] ? search->complaint : "no library that was found has it");
    exit(LOADERS_STATUS);
}

/* The slot that plain.S jumps through. */
typedef struct {
    void *_Atomic address;
    const char *symbol;
} plain_name;

__attribute__((visibility("hidden"))) void *bind_plain_name(plain_name *name) {
    search search = {.symbol = name->symbol};
    invar_rt_run_undisturbed(find_for_plain_name, &search);
    if (!search.address) {
        give_up(&search, width_of_program());
    }
    invar_rt_keep_library(search.address);
    name->address = search.address;
    return search.address;
}
