// y = alpha M x + beta y, from a copy in slices. slice_pattern.cl says how that is laid out.

// The lanes hold SUB_GROUP_SIZE of a slice's steps at a time. Those past its last take no terms.
FUNCTION Step own_step(const Slices* slices, Slice head, u32 first) {
    const Step none = {0, 0};
    return first + lane_id() < head.steps ? global_at(Step, slices->steps)[head.first_step + first + lane_id()] : none;
}

// Copies the values.
KERNEL(GROUP_SIZE) void NAMED(fill_slices)(const RowsRecord rows, const Slices slices) {
    const i64 slice = global_id() / SUB_GROUP_SIZE;
    if (slice >= slices.count) {
        return;
    }
    const Slice head = global_at(Slice, slices.heads)[slice];
    const i64 row = least_i64(global_id(), element_rows(&rows));
    const i64 start = first_term(&rows, row);
    GLOBAL Value* values = global_at(Value, slices.values) + head.first_term;
    u32 taken = 0;
    for (u32 first = 0; first < head.steps; first += IN_FLIGHT) {
        const u32 own_lanes = own_step(&slices, head, first).lanes;
        u32 lanes[IN_FLIGHT];
        Value copied[IN_FLIGHT];
        UNROLL
        for (u32 nth = 0; nth < IN_FLIGHT; nth++) {
            lanes[nth] = from_lane(own_lanes, nth);
            if (lanes[nth] >> lane_id() & 1) {
                copied[nth] = value_of(&rows, term_of(&rows, row, taken, start + taken).value);
                taken++;
            }
        }
        UNROLL
        for (u32 nth = 0; nth < IN_FLIGHT; nth++) {
            if (lanes[nth] >> lane_id() & 1) {
                values[lanes_below(lanes[nth])] = copied[nth];
            }
            values += count_ones(lanes[nth]);
        }
    }
}

// Where a slice's next values and rests are.
typedef struct {
    GLOBAL const Value* values;
    u64 rests;
} Cursor;

// Adds IN_FLIGHT steps to a run, from the one that lane `first` holds. Their loads all start before the first is waited for, since
// none is under a branch: a lane that takes no term reads a neighbour's, and the first element of x.
FUNCTION Value add_steps(Value run, Cursor* next, Step own, u32 first, GLOBAL const Value* x, u32 row, u32 rest_bytes) {
    u32 places[IN_FLIGHT];
    u32 columns[IN_FLIGHT];
    bool takes[IN_FLIGHT];
    u32 passed = 0;
    UNROLL
    for (u32 nth = 0; nth < IN_FLIGHT; nth++) {
        const u32 lanes = from_lane(own.lanes, first + nth);
        places[nth] = passed + lanes_below(lanes);
        takes[nth] = lanes >> lane_id() & 1;
        columns[nth] = row + (u32)from_lane(own.shift, first + nth);
        if (rest_bytes == 2) {
            columns[nth] += read_once(global_at(u16, next->rests) + places[nth]);
        } else if (rest_bytes == 4) {
            columns[nth] += read_once(global_at(u32, next->rests) + places[nth]);
        }
        passed += count_ones(lanes);
    }
    Value values[IN_FLIGHT];
    Value fetched[IN_FLIGHT];
    UNROLL
    for (u32 nth = 0; nth < IN_FLIGHT; nth++) {
        values[nth] = streamed(next->values + places[nth]);
    }
    UNROLL
    for (u32 nth = 0; nth < IN_FLIGHT; nth++) {
        fetched[nth] = x[takes[nth] ? columns[nth] : 0];
    }
    UNROLL
    for (u32 nth = 0; nth < IN_FLIGHT; nth++) {
        const Value more = madd(fetched[nth], values[nth], run);
        run = element_of(takes[nth] ? more.part[0] : run.part[0], takes[nth] ? more.part[PARTS - 1] : run.part[PARTS - 1]);
    }
    next->values += passed;
    next->rests += passed * rest_bytes;
    return run;
}

// `rest_bytes` is the slice's, as a constant. Each RUN_TERMS steps are a run of every row.
FUNCTION Value sum_slice(const Slices* slices, Slice head, GLOBAL const Value* x, u32 row, u32 rest_bytes) {
    Cursor next;
    next.values = global_at(Value, slices->values) + head.first_term;
    next.rests = slices->rests + head.first_term * slices->widest_rest;
    Value sum = zero();
    NO_UNROLL
    for (u32 done = 0; done < head.steps; done += RUN_TERMS) {
        const Step own = own_step(slices, head, done);
        const u32 steps = least(head.steps - done, RUN_TERMS);
        Value run = zero();
        NO_UNROLL
        for (u32 first = 0; first < steps; first += IN_FLIGHT) {
            run = add_steps(run, &next, own, first, x, row, rest_bytes);
        }
        sum = plus(sum, run);
    }
    return sum;
}

// If there is a place for them, it also writes the first level of the tree of x^H y, whose vectors then have one length.
KERNEL_RESIDENT(GROUP_SIZE, RESIDENT)
void NAMED(multiply_slices)(const Slices slices, const Operands dense, const Scalars scalars, const i64 rows,
                            const u64 dot_sums) {
    const i64 slice = global_id() / SUB_GROUP_SIZE;
    if (slice >= slices.count) {
        return;
    }
    const Slice head = global_at(Slice, slices.heads)[slice];
    const Scaling scaling = scaling_of(&dense, &scalars);
    const u32 row = (u32)global_id();
    GLOBAL const Value* x = global_at(Value, dense.x.first);
    GLOBAL Value* y = global_at(Value, dense.y.first);
    const Value old = row < rows && reads_y(scaling) ? y[row] : zero();
    Value sum;
    if (head.rest_bytes == 0) {
        sum = sum_slice(&slices, head, x, row, 0);
    } else if (head.rest_bytes == 2) {
        sum = sum_slice(&slices, head, x, row, 2);
    } else {
        sum = sum_slice(&slices, head, x, row, 4);
    }
    const Value result = finished(scaling, sum, old);
    if (row < rows) {
        y[row] = result;
    }
    if (dot_sums != 0) {
        const Value dot = halved_sum(row < rows ? dot_term(x[row], result) : zero());
        if (lane_id() == 0) {
            global_at(Value, dot_sums)[slice] = dot;
        }
    }
}
