// Each function of vm_list.inc, on n contiguous elements and on slices. This file is included by invar.hpp and by the SYCL
// headers. They supply `mode`, and the namespace `binding`, which has the types of the queue and the events, and makes the call.

using invar::detail::real_of;
using invar::detail::as_is;

#define INVAR_VM_LIST_(...) __VA_ARGS__

// One overload. `parameters` is in parentheses, and the rest are the lists of inputs, scalars and outputs.
#define INVAR_VM_OVERLOAD_(name, code, takes, Result, parameters, ...)                                                    \
    template <class T, class = std::enable_if_t<invar::detail::takes<T>>>                                                 \
    binding::event name(binding::queue &queue, INVAR_VM_LIST_ parameters, const binding::events &deps = {},               \
                        mode call_mode = mode::not_defined, const error_handler<as_is<Result<T>>> &handler = {}) {         \
        return binding::compute(queue, deps, call_mode, invar::detail::vm_call(code, __VA_ARGS__, handler, T{}));         \
    }

// An array of the contiguous form.
#define INVAR_VM_N_(array) {array, invar::detail::first(n)}

#define INVAR_VM_UNARY_(name, code, takes, Result)                                                                        \
    INVAR_VM_OVERLOAD_(name, code, takes, Result, (std::int64_t n, const T *a, as_is<Result<T>> *y),                       \
                       {INVAR_VM_N_(a)}, {}, {INVAR_VM_N_(y)})                                                            \
    INVAR_VM_OVERLOAD_(name, code, takes, Result, (const T *a, slice sa, as_is<Result<T>> *y, slice sy),                   \
                       {{a, sa}}, {}, {{y, sy}})

#define INVAR_VM_BINARY_(name, code, takes)                                                                               \
    INVAR_VM_OVERLOAD_(name, code, takes, as_is, (std::int64_t n, const as_is<T> *a, const as_is<T> *b, T *y),               \
                       {INVAR_VM_N_(a), INVAR_VM_N_(b)}, {}, {INVAR_VM_N_(y)})                                            \
    INVAR_VM_OVERLOAD_(name, code, takes, as_is, (const as_is<T> *a, slice sa, const as_is<T> *b, slice sb, T *y, slice sy), \
                       {{a, sa}, {b, sb}}, {}, {{y, sy}})

#define INVAR_VM_TERNARY_(name, code, takes)                                                                              \
    INVAR_VM_OVERLOAD_(name, code, takes, as_is, (std::int64_t n, const T *a, const T *b, const T *c, T *y),               \
                       {INVAR_VM_N_(a), INVAR_VM_N_(b), INVAR_VM_N_(c)}, {}, {INVAR_VM_N_(y)})                            \
    INVAR_VM_OVERLOAD_(name, code, takes, as_is,                                                                           \
                       (const T *a, slice sa, const T *b, slice sb, const T *c, slice sc, T *y, slice sy),                \
                       {{a, sa}, {b, sb}, {c, sc}}, {}, {{y, sy}})

#define INVAR_VM_PAIR_(name, code, takes)                                                                                 \
    INVAR_VM_OVERLOAD_(name, code, takes, as_is, (std::int64_t n, const as_is<T> *a, T *y, T *z),                           \
                       {INVAR_VM_N_(a)}, {}, {INVAR_VM_N_(y), INVAR_VM_N_(z)})                                            \
    INVAR_VM_OVERLOAD_(name, code, takes, as_is, (const as_is<T> *a, slice sa, T *y, slice sy, T *z, slice sz),             \
                       {{a, sa}}, {}, {{y, sy}, {z, sz}})

#define INVAR_VM_WITH_SCALAR_(name, code, takes)                                                                          \
    INVAR_VM_OVERLOAD_(name, code, takes, as_is, (std::int64_t n, const as_is<T> *a, as_is<T> b, T *y),                      \
                       {INVAR_VM_N_(a)}, {b}, {INVAR_VM_N_(y)})                                                           \
    INVAR_VM_OVERLOAD_(name, code, takes, as_is, (const as_is<T> *a, slice sa, as_is<T> b, T *y, slice sy),                  \
                       {{a, sa}}, {b}, {{y, sy}})

// y = (c a + d) / (e b + f).
#define INVAR_VM_FRACTION_(name, code, takes)                                                                             \
    INVAR_VM_OVERLOAD_(name, code, takes, as_is,                                                                           \
                       (std::int64_t n, const T *a, const T *b, as_is<T> c, as_is<T> d, as_is<T> e, as_is<T> f, T *y),        \
                       {INVAR_VM_N_(a), INVAR_VM_N_(b)}, {c, d, e, f}, {INVAR_VM_N_(y)})                                  \
    INVAR_VM_OVERLOAD_(name, code, takes, as_is,                                                                           \
                       (const T *a, slice sa, const T *b, slice sb, as_is<T> c, as_is<T> d, as_is<T> e, as_is<T> f, T *y, slice sy), \
                       {{a, sa}, {b, sb}}, {c, d, e, f}, {{y, sy}})

#include "vm_list.inc"

#undef INVAR_VM_LIST_
#undef INVAR_VM_OVERLOAD_
#undef INVAR_VM_N_
#undef INVAR_VM_UNARY_
#undef INVAR_VM_BINARY_
#undef INVAR_VM_TERNARY_
#undef INVAR_VM_PAIR_
#undef INVAR_VM_WITH_SCALAR_
#undef INVAR_VM_FRACTION_
