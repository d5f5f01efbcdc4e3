// Levels of the tree of a dot product. Each level adds up every SUB_GROUP_SIZE items of the one below.

// A work-group takes so many sums of the first of its levels.
#define BUNDLE SUB_GROUP_SIZE
#define SUMS_EACH (BUNDLE / SUB_GROUPS)

// The items are the terms of x^H y, or with no x the elements of y.
FUNCTION Value item_of(const Dot* job, i64 index) {
    if (index >= job->len) {
        return zero();
    }
    const Value y = global_at(Value, job->y)[index];
    return job->x != 0 ? dot_term(global_at(Value, job->x)[index], y) : y;
}

// A work-group sums two levels over each of its bundles, and then a third over those.
KERNEL(GROUP_SIZE) void NAMED(sum_dot)(const Dot job) {
    LOCAL_STORAGE Value sums[MOST_BUNDLES][BUNDLE];
    if (halted(job.report)) {
        return;
    }
    const u32 sub_group = local_id() / SUB_GROUP_SIZE;
    for (u32 bundle = 0; bundle < job.bundles; bundle++) {
        const i64 first = ((i64)group_id() * job.bundles + bundle) * BUNDLE * SUB_GROUP_SIZE;
        Value items[SUMS_EACH];
        UNROLL
        for (u32 nth = 0; nth < SUMS_EACH; nth++) {
            items[nth] = item_of(&job, first + nth * GROUP_SIZE + local_id());
        }
        UNROLL
        for (u32 nth = 0; nth < SUMS_EACH; nth++) {
            const Value sum = halved_sum(items[nth]);
            if (lane_id() == 0) {
                sums[bundle][nth * SUB_GROUPS + sub_group] = sum;
            }
        }
    }
    group_sync();
    if (sub_group == 0) {
        Value own = zero();
        for (u32 bundle = 0; bundle < job.bundles; bundle++) {
            const Value sum = halved_sum(sums[bundle][lane_id()]);
            own = lane_id() == bundle ? sum : own;
        }
        const Value total = plus(halved_sum(own), zero());
        if (lane_id() == 0) {
            global_at(Value, job.sums)[group_id()] = total;
        }
    }
}
