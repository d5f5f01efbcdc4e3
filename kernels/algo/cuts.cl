// Cuts two sorted arrays, a and b, at a point of their merge. It is included once for each kind of memory, with
//
//   CUT(name)   the names that it is to declare
//   CUT_INDEX   the type of an index
//   CUT_MEMORY  where the keys are
//
// Whatever the keys and the comparison, a cut lies within both arrays.

typedef struct {
    CUT_INDEX a, b;
} CUT(point);

// How many keys are equivalent to `key`, of the `most` that are next to `at`: from there on, or else before it. They are
// seldom many, so the search widens from there.
FUNCTION CUT_INDEX CUT(alike)(CUT_MEMORY const Key* at, CUT_INDEX most, bool onwards, Key key, const Constants* constants) {
    CUT_INDEX known = 0;
    bool widens = true;
    for (CUT_INDEX step = 1; step > 0; step = widens ? 2 * step : step / 2) {
        const bool is_alike = step <= most - known && !(onwards ? less(key, at[known + step - 1], constants)
                                                                : less(*(at - (known + step)), key, constants));
        known += is_alike ? step : 0;
        widens &= is_alike;
    }
    return known;
}

// The point after `both` keys. A set operation takes equivalent keys from a and b in turn, and its point comes one key
// sooner if it would part such a pair.
FUNCTION CUT(point) CUT(cut)(CUT_MEMORY const Key* a, CUT_INDEX a_length, CUT_MEMORY const Key* b, CUT_INDEX b_length,
                             CUT_INDEX both, const Constants* constants) {
    CUT_INDEX low = max(both, b_length) - b_length;
    CUT_INDEX high = min(both, a_length);
    while (low < high) {
        const CUT_INDEX middle = low + (high - low) / 2;
        if (less(b[both - 1 - middle], a[middle], constants)) {
            high = middle;
        } else {
            low = middle + 1;
        }
    }
    CUT(point) point = {low, both - low};
    if (MERGES || point.b == b_length) {
        return point;
    }
    // The merge has taken the equivalent keys of a first.
    const Key key = b[point.b];
    const CUT_INDEX a_taken = CUT(alike)(a + point.a, point.a, false, key, constants);
    if (a_taken > 0) {
        const CUT_INDEX b_taken = CUT(alike)(b + point.b, point.b, false, key, constants);
        const CUT_INDEX a_run = a_taken + CUT(alike)(a + point.a, a_length - point.a, true, key, constants);
        const CUT_INDEX b_run = b_taken + CUT(alike)(b + point.b, b_length - point.b, true, key, constants);
        const CUT_INDEX taken = a_taken + b_taken;
        const CUT_INDEX pairs = min(min(a_run, b_run), taken / 2);
        const CUT_INDEX unmatched = pairs == min(a_run, b_run) ? taken - 2 * pairs : 0;
        point.a += pairs + (a_run > b_run ? unmatched : 0) - a_taken;
        point.b += pairs + (a_run > b_run ? 0 : unmatched) - b_taken;
    }
    return point;
}

#undef CUT
#undef CUT_INDEX
#undef CUT_MEMORY
