/* Reductions and scans by one sub-group or work-group. Define these, and include this file once for each set:
 *
 *   INVAR_NAME      the prefix of the functions: `sum` gives sum_joint_reduce
 *   INVAR_T         the values' type, which is plain data
 *   INVAR_OP(a, b)  an associative operator. It is given values in order, and never padding
 *   INVAR_STATE     optional: a type. Each function then ends with `const INVAR_STATE *state`, which INVAR_OP may use
 *
 * `scope` is INVAR_SCOPE_SUB_GROUP or INVAR_SCOPE_WORK_GROUP. `partials` has room for one value for each sub-group of
 * the work-group, and is free again on return. A sub-group needs none, and may pass 0.
 */
#ifndef INVAR_GROUP_BASE_H
#include "base.h"
#endif

#ifdef INVAR_STATE
#define INVAR_STATE_PARAMETER , const INVAR_STATE *state
#define INVAR_STATE_ARGUMENT , state
#else
#define INVAR_STATE_PARAMETER
#define INVAR_STATE_ARGUMENT
#endif

/* The value of another lane of the sub-group, modulo 32. */
INVAR_DEVICE_FUNCTION INVAR_T INVAR_NAMED(shuffle)(INVAR_T x, unsigned lane) {
    union {
        INVAR_T value;
        unsigned words[(sizeof(INVAR_T) + 3) / 4];
    } parts;
    parts.words[(sizeof(INVAR_T) - 1) / 4] = 0;
    parts.value = x;
    _Pragma("unroll") for (unsigned word = 0; word < (sizeof(INVAR_T) + 3) / 4; word++) {
        parts.words[word] = invar_shuffle(parts.words[word], lane);
    }
    return parts.value;
}

/* The inclusive scan of the sub-group's first `count` lanes. The others get their own value back. */
INVAR_DEVICE_FUNCTION INVAR_T INVAR_NAMED(scan_lanes)(INVAR_T x, unsigned count INVAR_STATE_PARAMETER) {
    const unsigned lane = invar_lane();
    _Pragma("unroll") for (unsigned distance = 1; distance < INVAR_SUB_GROUP_SIZE; distance *= 2) {
        const INVAR_T before = INVAR_NAMED(shuffle)(x, lane - distance);
        if (lane >= distance && lane < count) {
            x = INVAR_OP(before, x);
        }
    }
    return x;
}

/* The reduction of the sub-group's first `count` lanes, from 1 to 32, in every lane. */
INVAR_DEVICE_FUNCTION INVAR_T INVAR_NAMED(reduce_lanes)(INVAR_T x, unsigned count INVAR_STATE_PARAMETER) {
    return INVAR_NAMED(shuffle)(INVAR_NAMED(scan_lanes)(x, count INVAR_STATE_ARGUMENT), count - 1);
}

typedef struct {
    INVAR_T inclusive, exclusive, total;
} INVAR_NAMED(prefixes);

/* Scans the group's first `count` members, at least 1, after `carry` if `carried`. Every member gets the total. */
INVAR_DEVICE_FUNCTION INVAR_NAMED(prefixes)
INVAR_NAMED(scan_members)(int scope, INVAR_T x, unsigned count, bool carried, INVAR_T carry,
                          INVAR_T *partials INVAR_STATE_PARAMETER) {
    const unsigned lane = invar_lane(), rank = invar_rank(scope), first = rank - lane;
    const unsigned lanes = count > first ? (unsigned)invar_least(count - first, INVAR_SUB_GROUP_SIZE) : 0;
    INVAR_NAMED(prefixes) found;
    if (carried && rank == 0) {
        x = INVAR_OP(carry, x);
    }
    found.inclusive = INVAR_NAMED(scan_lanes)(x, lanes INVAR_STATE_ARGUMENT);
    found.total = INVAR_NAMED(shuffle)(found.inclusive, lanes - 1);
    if (scope != INVAR_SCOPE_SUB_GROUP) {
        if (lane == 0 && lanes > 0) {
            partials[rank / INVAR_SUB_GROUP_SIZE] = found.total;
        }
        invar_work_group_barrier();
        found.total = partials[0];
        for (unsigned next = INVAR_SUB_GROUP_SIZE; next < count; next += INVAR_SUB_GROUP_SIZE) {
            if (next == first) {
                carry = found.total;
            }
            const INVAR_T partial = partials[next / INVAR_SUB_GROUP_SIZE];
            found.total = INVAR_OP(found.total, partial);
        }
        invar_work_group_barrier();
        if (first > 0 && lane < lanes) {
            found.inclusive = INVAR_OP(carry, found.inclusive);
        }
    }
    found.exclusive = INVAR_NAMED(shuffle)(found.inclusive, lane - 1);
    if (lane == 0) {
        found.exclusive = carry;
    }
    return found;
}

/* Scans a range into `out`, if that is not 0, and returns the total. `out` may be `first`. */
INVAR_DEVICE_FUNCTION INVAR_T
INVAR_NAMED(scan_range)(int scope, const INVAR_T *first, invar_i64 n, INVAR_T *out, bool exclusive, bool carried,
                        INVAR_T carry, INVAR_T *partials INVAR_STATE_PARAMETER) {
    const unsigned rank = invar_rank(scope), size = invar_size(scope);
    invar_barrier(scope);
    for (invar_i64 at = 0; at < n; at += size) {
        const unsigned count = (unsigned)invar_least(n - at, size);
        INVAR_T x = carry;
        if (rank < count) {
            x = first[at + rank];
        }
        const INVAR_NAMED(prefixes) found =
            INVAR_NAMED(scan_members)(scope, x, count, carried || at > 0, carry, partials INVAR_STATE_ARGUMENT);
        if (out && rank < count) {
            out[at + rank] = exclusive ? found.exclusive : found.inclusive;
        }
        carry = found.total;
    }
    invar_barrier(scope);
    return carry;
}

/* One value from each member. */

INVAR_DEVICE_FUNCTION INVAR_T
INVAR_NAMED(reduce_over_group)(int scope, INVAR_T x, INVAR_T *partials INVAR_STATE_PARAMETER) {
    return INVAR_NAMED(scan_members)(scope, x, invar_size(scope), false, x, partials INVAR_STATE_ARGUMENT).total;
}

INVAR_DEVICE_FUNCTION INVAR_T INVAR_NAMED(inclusive_scan_over_group)(int scope, INVAR_T x,
                                                                     INVAR_T *partials INVAR_STATE_PARAMETER) {
    return INVAR_NAMED(scan_members)(scope, x, invar_size(scope), false, x, partials INVAR_STATE_ARGUMENT).inclusive;
}

INVAR_DEVICE_FUNCTION INVAR_T INVAR_NAMED(exclusive_scan_over_group)(int scope, INVAR_T x, INVAR_T init,
                                                                     INVAR_T *partials INVAR_STATE_PARAMETER) {
    return INVAR_NAMED(scan_members)(scope, x, invar_size(scope), true, init, partials INVAR_STATE_ARGUMENT).exclusive;
}

/* A range that the members share. Each call starts and ends with a barrier. */

INVAR_DEVICE_FUNCTION INVAR_T
INVAR_NAMED(joint_reduce)(int scope, const INVAR_T *first, const INVAR_T *last, INVAR_T init,
                          INVAR_T *partials INVAR_STATE_PARAMETER) {
    return INVAR_NAMED(scan_range)(scope, first, last - first, 0, false, true, init, partials INVAR_STATE_ARGUMENT);
}

INVAR_DEVICE_FUNCTION void
INVAR_NAMED(joint_inclusive_scan)(int scope, const INVAR_T *first, const INVAR_T *last, INVAR_T *out,
                                  INVAR_T *partials INVAR_STATE_PARAMETER) {
    invar_barrier(scope);
    if (first < last) {
        INVAR_NAMED(scan_range)(scope, first, last - first, out, false, false, *first, partials INVAR_STATE_ARGUMENT);
    }
}

INVAR_DEVICE_FUNCTION void
INVAR_NAMED(joint_exclusive_scan)(int scope, const INVAR_T *first, const INVAR_T *last, INVAR_T *out, INVAR_T init,
                                  INVAR_T *partials INVAR_STATE_PARAMETER) {
    INVAR_NAMED(scan_range)(scope, first, last - first, out, true, true, init, partials INVAR_STATE_ARGUMENT);
}

#undef INVAR_NAME
#undef INVAR_T
#undef INVAR_OP
#undef INVAR_STATE
#undef INVAR_STATE_PARAMETER
#undef INVAR_STATE_ARGUMENT
