/* Bad arguments, bad offsets and bad operators give an error that says what is wrong. */
#include "model.h"

#define REFUSED(call, words) CHECK_ERROR(call, INVAR_ERROR_INVALID_ARGUMENT, words)

static int32_t x[8] = {5, 4, 3, 2, 1, 0, 7, 6}, out[8];
static int64_t count;

static void arrays_and_types(void) {
    REFUSED(invar_reduce(NULL, 8, INVAR_I32, x, INVAR_I32, out, NULL, NULL, UNORDERED), "queue is NULL");
    REFUSED(invar_reduce(queue, -1, INVAR_I32, x, INVAR_I32, out, NULL, NULL, UNORDERED), "n is -1");
    REFUSED(invar_reduce(queue, INT64_MAX, INVAR_I32, x, INVAR_I32, out, NULL, NULL, UNORDERED), "x would span");
    REFUSED(invar_reduce(queue, 8, INVAR_I32, NULL, INVAR_I32, out, NULL, NULL, UNORDERED), "x is NULL");
    REFUSED(invar_reduce(queue, 1, INVAR_I32, (char *)x + 1, INVAR_I32, out, NULL, NULL, UNORDERED), "not aligned");
    REFUSED(invar_reduce(queue, 0, INVAR_I32, x, INVAR_I32, NULL, NULL, NULL, UNORDERED), "result is NULL");
    REFUSED(invar_reduce(queue, 8, 99, x, INVAR_I32, out, NULL, NULL, UNORDERED), "x_type is 99");
    REFUSED(invar_reduce(queue, 8, INVAR_I32, x, -1, out, NULL, NULL, UNORDERED), "accumulator_type is -1");
    REFUSED(invar_reduce(queue, 4, INVAR_COMPLEX_F32, x, INVAR_F32, out, NULL, NULL, UNORDERED), "does not convert to f32");
    REFUSED(invar_sort(queue, 0, INVAR_STRUCT_TYPE(260, 4), x, NULL, NULL, UNORDERED), "key_type has size 260");
    REFUSED(invar_sort(queue, 1, INVAR_STRUCT_TYPE(6, 4), x, NULL, NULL, UNORDERED), "not a data type");
    REFUSED(invar_sort_by_key(queue, 4, INVAR_I32, x, INVAR_I32, x + 3, NULL, NULL, UNORDERED), "keys overlaps values");
    REFUSED(invar_inclusive_scan(queue, 4, INVAR_I32, x, INVAR_I32, x + 1, NULL, NULL, UNORDERED), "out overlaps x");
    REFUSED(invar_inclusive_scan(queue, 4, INVAR_I16, x, INVAR_I32, x, NULL, NULL, UNORDERED), "out overlaps x");
    REFUSED(invar_exclusive_scan_by_segment(queue, 8, INVAR_I32, out, INVAR_I32, x, INVAR_I32, out, NULL, NULL, NULL, UNORDERED), "out overlaps keys");
    REFUSED(invar_reduce_by_segment(queue, 8, INVAR_I32, x, INVAR_I32, x, INVAR_I32, out, out, NULL, NULL, &count, UNORDERED), "out overlaps keys_out");
    REFUSED(invar_unique(queue, 8, INVAR_I32, x, x + 1, NULL, &count, UNORDERED), "out overlaps x");
    REFUSED(invar_unique(queue, 8, INVAR_I32, x, out, NULL, NULL, UNORDERED), "count is NULL");
    REFUSED(invar_lower_bound(queue, 8, INVAR_I32, x, -2, x, &count, NULL, UNORDERED), "n_wanted is -2");
    REFUSED(invar_segmented_sort(queue, 8, INVAR_I32, x, 0, NULL, 0, INVAR_INDEX_32, out, NULL, NULL, UNORDERED), "segments is 0");
    REFUSED(invar_segmented_sort(queue, 8, INVAR_I32, x, 0, NULL, INT64_MAX, INVAR_INDEX_32, out, NULL, NULL, UNORDERED), "offsets would span");
    REFUSED(invar_segmented_reduce(queue, 8, INVAR_I32, x, 1, 3, x, INVAR_I32, out, NULL, NULL, NULL, UNORDERED), "offset_type");
}

static void moves_and_sets(void) {
    REFUSED(invar_mismatch(queue, 8, INVAR_I32, x, NULL, NULL, &count, UNORDERED), "y is NULL");
    REFUSED(invar_is_sorted(queue, 0, INVAR_I32, x, NULL, NULL, UNORDERED), "answer is NULL");
    REFUSED(invar_find_if(queue, 8, INVAR_I32, x, NULL, &count, UNORDERED), "predicate is NULL");
    REFUSED(invar_iota(queue, 4, INVAR_COMPLEX_F32, out, NULL, UNORDERED), "x_type is complex_f32");
    REFUSED(invar_gather(queue, 4, 3, x, 8, INVAR_I32, x, out, UNORDERED), "map_type");
    REFUSED(invar_gather(queue, 4, INVAR_INDEX_32, x, -1, INVAR_I32, x, out, UNORDERED), "n_x is -1");
    REFUSED(invar_scatter(queue, 4, INVAR_I32, x, INVAR_INDEX_32, out, 8, out, UNORDERED), "out overlaps map");
    REFUSED(invar_reverse(queue, 4, INVAR_I32, x, x + 1, UNORDERED), "out overlaps x");
    REFUSED(invar_adjacent_difference(queue, 4, INVAR_I32, x, x, NULL, UNORDERED), "out overlaps x");
    REFUSED(invar_merge(queue, 2, INVAR_I32, x, 2, out + 3, out, NULL, UNORDERED), "keys_out overlaps others");
    REFUSED(invar_set_union(queue, 2, INVAR_I32, x, -1, x, out, NULL, &count, UNORDERED), "n_others is -1");
    REFUSED(invar_nth_element(queue, 8, INVAR_I32, x, 9, NULL, UNORDERED), "nth is 9, but n is 8");
    REFUSED(invar_partial_sort(queue, 8, INVAR_I32, x, -1, NULL, UNORDERED), "middle is -1");
    REFUSED(invar_histogram(queue, 8, INVAR_I32, x, INT64_MAX, x, &count, NULL, UNORDERED), "bins is");
    REFUSED(invar_histogram_even(queue, 8, INVAR_I32, x, 1, x, x + 1, &count, UNORDERED), "high must be above low");
    REFUSED(invar_histogram_even(queue, 8, INVAR_F32, x, 1, &(float){0}, &(float){1 / 0.0f}, &count, UNORDERED), "finite width");
    REFUSED(invar_histogram_even(queue, 8, INVAR_I32, x, 1, NULL, x, &count, UNORDERED), "low is NULL");
    REFUSED(invar_parallel_for(1, NULL, NULL), "task is NULL");

    invar_op *is_small;
    CHECK_OK(invar_op_bind(INVAR_LESS, INVAR_I32, x, &is_small));
    REFUSED(invar_replace_if(queue, 8, INVAR_I32, x, out, is_small, NULL, UNORDERED), "value is NULL");
    REFUSED(invar_partition_copy(queue, 8, INVAR_I32, x, out, x, is_small, &count, UNORDERED), "rejected overlaps x");
    REFUSED(invar_partition_copy(test.queues[test.queue_count - 1], 8, INVAR_I32, x, out, out + 4, is_small, &count, UNORDERED), "rejected overlaps out");
    CHECK_OK(invar_op_destroy(is_small));
}

static void operators(void) {
    REFUSED(invar_reduce(queue, 8, INVAR_I32, x, INVAR_I32, out, NULL, INVAR_MINUS, UNORDERED), "not associative");
    REFUSED(invar_reduce(queue, 8, INVAR_I32, x, INVAR_I32, out, NULL, INVAR_LESS, UNORDERED), "must not be a comparison");
    REFUSED(invar_reduce(queue, 8, INVAR_I32, x, INVAR_I32, out, NULL, INVAR_ABS, UNORDERED), "must take two operands");
    REFUSED(invar_reduce(queue, 8, INVAR_F32, x, INVAR_F32, out, NULL, INVAR_BIT_OR, UNORDERED), "does not take f32");
    REFUSED(invar_reduce(queue, 8, INVAR_I32, x, INVAR_I32, out, NULL, INVAR_BUILTIN_(21), UNORDERED), "op is 21");
    REFUSED(invar_sort(queue, 8, INVAR_I32, x, INVAR_LESS_EQUAL, NULL, UNORDERED), "an order is Less or Greater");
    REFUSED(invar_sort(queue, 4, INVAR_COMPLEX_F32, x, NULL, NULL, UNORDERED), "does not take complex_f32");
    REFUSED(invar_count_if(queue, 8, INVAR_I32, x, NULL, &count, UNORDERED), "predicate is NULL");
    REFUSED(invar_count_if(queue, 8, INVAR_I32, x, INVAR_LESS, &count, UNORDERED), "must take one operand");

    invar_op *op;
    REFUSED(invar_op_bind(INVAR_ABS, INVAR_I32, x, &op), "builtin");
    REFUSED(invar_op_bind(INVAR_LESS, INVAR_I32, NULL, &op), "value is NULL");
    CHECK_OK(invar_op_bind(INVAR_LESS, INVAR_F32, x, &op));
    REFUSED(invar_copy_if(queue, 8, INVAR_I32, x, out, op, &count, UNORDERED), "bound to a value of type f32");
    CHECK_OK(invar_op_destroy(op));
    CHECK_OK(invar_op_destroy(INVAR_PLUS));

    invar_op_definition wrong[] = {join_spans, join_spans, join_spans, join_spans, join_spans, join_spans};
    wrong[0].struct_size = 8;
    wrong[1].state_size = 129;
    wrong[2].a_size = 0;
    wrong[3].a_type = NULL;
    wrong[4].map = NULL;
    wrong[5].body = "return misspelt_name;";
    for (int i = 0; i < 4; i++) {
        REFUSED(invar_op_create(&wrong[i], NULL, &op), ((const char *[]){"struct_size", "state_size is 129", "a_size is 0", "a_type is NULL"})[i]);
    }
    op = op_of(&wrong[4], NULL);
    REFUSED(invar_reduce(queue, 8, INVAR_I32, x, INVAR_I32, out, NULL, op, UNORDERED), "(12, 12, 12) bytes");
    CHECK_ERROR(invar_reduce(test.queues[test.queue_count - 1], 2, INVAR_TYPE_OF(span), x, INVAR_TYPE_OF(span), out, NULL, op, UNORDERED),
                INVAR_ERROR_UNSUPPORTED, "no map callback");
    CHECK_OK(invar_op_destroy(op));
    op = op_of(&wrong[5], NULL);
    if (test.gpu) {
        CHECK_ERROR(invar_reduce(queue, 2, INVAR_TYPE_OF(span), x, INVAR_TYPE_OF(span), out, NULL, op, UNORDERED), INVAR_ERROR_COMPILE_FAILED, "misspelt_name");
    }
    CHECK_OK(invar_op_destroy(op));
}

static invar_status describe(invar_scope execution, invar_scope memory, invar_sorter sorter, int64_t length, int32_t group_size, invar_scratchpad *pad) {
    return invar_memory_required(test.device, execution, memory, sorter, INVAR_I32, 0, length, 1000000, group_size, pad);
}

static void scratchpads(void) {
    const invar_scope lanes = INVAR_SCOPE_SUB_GROUP, group = INVAR_SCOPE_WORK_GROUP, device = INVAR_SCOPE_DEVICE;
    const invar_sorter merge = INVAR_SORTER_COMPARISON;
    invar_scratchpad pad;
    for (invar_scope execution = lanes; execution <= device; execution++) {
        for (invar_scope memory = lanes; memory <= device; memory++) {
            if (memory < execution) {
                REFUSED(describe(execution, memory, merge, 100, 128, &pad), "memory_scope");
                continue;
            }
            CHECK_OK(describe(execution, memory, merge, 100, 128, &pad));
            CHECK(pad.execution_scope == execution && pad.memory_scope == memory && pad.bytes >= pad.slices * 400 && pad.bytes % 16 == 0);
            CHECK(memory == device ? pad.slices < 100000 : pad.slices == (memory == execution ? 1 : 4));
        }
    }
    REFUSED(describe(0, device, merge, 100, 128, &pad), "execution_scope is 0");
    REFUSED(describe(lanes, device, 3, 100, 128, &pad), "sorter is 3");
    REFUSED(describe(lanes, device, merge, 100, 100, &pad), "group_size is 100");
    REFUSED(describe(group, group, merge, INT64_MAX, 128, &pad), "length");
    REFUSED(describe(device, device, merge, INT64_MAX, 0, &pad), "length");

    const int32_t whole[] = {0, 8};
    CHECK_OK(describe(group, group, merge, 8, 64, &pad));
    REFUSED(invar_scratchpad_attach(queue, &pad, out, sizeof out, UNORDERED), "a kernel gives it its memory");
    REFUSED(invar_sort(queue, 8, INVAR_I32, x, NULL, &pad, UNORDERED), "for sorts by groups");
    REFUSED(invar_segmented_sort(queue, 8, INVAR_I32, x, INVAR_I32, out, 1, INVAR_INDEX_32, whole, NULL, &pad, UNORDERED), "too small");
    pad.slice_bytes *= 2;
    REFUSED(invar_segmented_sort(queue, 8, INVAR_I32, x, 0, NULL, 1, INVAR_INDEX_32, whole, NULL, &pad, UNORDERED), "not as invar_memory_required made it");
    CHECK_OK(describe(device, device, merge, 7, 0, &pad));
    char *memory = place(NULL, (size_t)pad.bytes, 16);
    REFUSED(invar_sort(queue, 7, INVAR_I32, x, NULL, &pad, UNORDERED), "has 0 bytes of memory");
    REFUSED(invar_scratchpad_attach(queue, &pad, memory, pad.bytes - 1, UNORDERED), "but needs");
    REFUSED(invar_scratchpad_attach(queue, &pad, memory + 4, pad.bytes, UNORDERED), "not aligned");
    CHECK_OK(invar_scratchpad_attach(queue, &pad, memory, pad.bytes, UNORDERED));
    REFUSED(invar_sort(queue, 8, INVAR_I32, x, NULL, &pad, UNORDERED), "at most 7 keys");
    end_case();
}

/* The call reports bad data, or else the next wait does. */
static void expect_bad_segment(invar_status status, const char *words) {
    CHECK_ERROR(status ? status : invar_queue_wait(queue), INVAR_ERROR_INVALID_DATA, words);
}

/* Each tile of a GPU's scan looks at only some of the offsets, and between them they must meet any that is bad. */
static void one_bad_offset_among_many(const invar_op *op) {
    enum { N = 12000, SEGMENTS = N / 3 };
    static const span spans[N];
    static int32_t offsets[SEGMENTS + 1];
    const invar_data_type type = INVAR_TYPE_OF(span);
    for (int round = 0; round < 6; round++) {
        const int64_t spoiled = round == 0 ? SEGMENTS : random_between(1, SEGMENTS - 1);
        test_context("offset %ld is bad", spoiled);
        for (int32_t s = 0; s <= SEGMENTS; s++) offsets[s] = 3 * s;
        offsets[spoiled] += (round % 2 ? -1 : 1) * (int32_t)random_between(4, 2 * N);
        void *sums = place(NULL, sizeof spans, 4);
        expect_bad_segment(invar_segmented_exclusive_scan(queue, N, type, spans, SEGMENTS, INVAR_INDEX_32, offsets, type, sums, NULL, op, NULL, UNORDERED), "segment");
        end_case();
    }
}

static void bad_offsets(void) {
    static const int32_t bad[][4] = {{1, 2, 3, 8}, {0, 5, 3, 8}, {0, 2, 3, 7}, {0, -1, 3, 8}, {0, 2, 3, INT32_MAX}};
    static const span spans[8];
    invar_op *op = op_of(&join_spans, NULL);
    invar_scratchpad pad;
    CHECK_OK(describe(INVAR_SCOPE_WORK_GROUP, INVAR_SCOPE_WORK_GROUP, INVAR_SORTER_COMPARISON, 4, 96, &pad));
    for (int i = 0; i < COUNT(bad); i++) {
        test_context("bad offsets %d", i);
        const void *offsets = place(bad[i], sizeof bad[i], 4);
        void *keys = place(x, 16, 2), *sums = place(NULL, sizeof spans, 4);
        const invar_data_type type = INVAR_TYPE_OF(span);
        expect_bad_segment(invar_segmented_sort(queue, 8, INVAR_I16, keys, 0, NULL, 3, INVAR_INDEX_32, offsets, NULL, NULL, UNORDERED), "offsets must rise");
        expect_equal(NULL, 2, fetch(keys), x, 8);
        expect_bad_segment(invar_segmented_exclusive_scan(queue, 8, type, spans, 3, INVAR_INDEX_32, offsets, type, sums, NULL, op, NULL, UNORDERED), "segment");
        expect_bad_segment(invar_segmented_reduce(queue, 8, type, spans, 3, INVAR_INDEX_32, offsets, type, sums, NULL, op, &pad, UNORDERED), "segment");
        end_case();
    }
    one_bad_offset_among_many(op);
    if (!few_variants) {
        queue = test.queues[0];
        expect_bad_segment(invar_segmented_sort(queue, 8, INVAR_I32, place(x, sizeof x, 4), 0, NULL, 2, INVAR_INDEX_32, (int32_t[]){0, 3, 8}, NULL, &pad, UNORDERED), "segment 1");
        end_case();
    }
    CHECK_OK(invar_op_destroy(op));
}

INVAR_OPERATOR(add, NULL, int32_t, int32_t, int32_t, invar_none, return a + b;);
INVAR_OPERATOR(precedes, NULL, bool, int32_t, int32_t, invar_none, return a < b;);
INVAR_OPERATOR(is_odd, NULL, bool, int32_t, invar_none, invar_none, return a % 2 != 0;);

static invar_op *misspelt(invar_op_definition definition) {
    definition.body = "return misspelt_name;";
    return op_of(&definition, NULL);
}

#define NOT_COMPILED(call) CHECK_ERROR(call, INVAR_ERROR_COMPILE_FAILED, "misspelt_name")

/* The call itself reports an operator that does not compile, and none of the steps that it had planned is run. */
static void compile_errors(void) {
    invar_op *op = misspelt(add), *order = misspelt(precedes), *predicate = misspelt(is_odd);
    const invar_data_type type = INVAR_I32;
    const int64_t untouched[2] = {-1, -1};
    invar_scratchpad pad;
    CHECK_OK(describe(INVAR_SCOPE_WORK_GROUP, INVAR_SCOPE_WORK_GROUP, INVAR_SORTER_COMPARISON, 8, 32, &pad));
    queue = test.queues[0];
    for (int kind = 0; kind < test.kind_count; kind++) {
        const buffer array = buffer_new(kind, x, sizeof x, 4), result = buffer_new(kind, untouched, sizeof untouched, 8);
        test_context("compile errors, with outputs in %s memory", kind_name(array.kind));
        /* The first segment is empty, so its total is written by a step of its own. */
        const int32_t offsets[] = {0, 0, 8};
        void *const a = array.data, *const r = result.data;
        NOT_COMPILED(invar_reduce(queue, 8, type, a, type, r, NULL, op, UNORDERED));
        NOT_COMPILED(invar_inclusive_scan(queue, 8, type, a, type, a, NULL, op, UNORDERED));
        NOT_COMPILED(invar_copy_if(queue, 8, type, a, a, predicate, r, UNORDERED));
        if (!few_variants || array.kind == INVAR_MEMORY_DEVICE) {
            NOT_COMPILED(invar_transform(queue, 8, type, a, type, a, type, a, op, UNORDERED));
            NOT_COMPILED(invar_segmented_reduce(queue, 8, type, a, 2, INVAR_INDEX_32, offsets, type, r, NULL, op, NULL, UNORDERED));
            NOT_COMPILED(invar_segmented_inclusive_scan(queue, 8, type, a, 2, INVAR_INDEX_32, offsets, type, a, NULL, op, &pad, UNORDERED));
            NOT_COMPILED(invar_reduce_by_segment(queue, 2, type, x, type, x, type, out, a, NULL, op, r, UNORDERED));
            NOT_COMPILED(invar_minmax_element(queue, 8, type, a, order, r, UNORDERED));
            NOT_COMPILED(invar_lower_bound(queue, 8, type, a, 2, x, r, order, UNORDERED));
            NOT_COMPILED(invar_partition(queue, 8, type, a, predicate, r, UNORDERED));
            NOT_COMPILED(invar_nth_element(queue, 8, type, a, 3, order, UNORDERED));
            NOT_COMPILED(invar_histogram(queue, 8, type, a, 2, x, r, order, UNORDERED));
            NOT_COMPILED(invar_sort(queue, 8, type, a, order, NULL, UNORDERED));
            NOT_COMPILED(invar_segmented_sort(queue, 8, type, a, 0, NULL, 2, INVAR_INDEX_32, offsets, order, NULL, UNORDERED));
        }
        CHECK_OK(invar_queue_wait(queue));
        int32_t found[8];
        int64_t found_result[2];
        buffer_read(array, found);
        buffer_read(result, found_result);
        expect_equal(NULL, 4, found, x, 8);
        expect_equal(NULL, 8, found_result, untouched, 2);
        buffer_free(array);
        buffer_free(result);
    }
    CHECK_OK(invar_op_destroy(op));
    CHECK_OK(invar_op_destroy(order));
    CHECK_OK(invar_op_destroy(predicate));
}

/* The outputs by key need only hold their count, so an overlap past their first element is found once that is known. */
static void late_overlaps(void) {
    invar_queue *on_cpu = test.queues[test.queue_count - 1];
    int32_t both[10] = {0, 0, 1, 2, 3, 4, 5, 6, 7, 8};
    REFUSED(invar_reduce_by_segment(on_cpu, 8, INVAR_I32, x, INVAR_I32, both + 2, INVAR_I32, out, both, NULL, NULL, &count, UNORDERED), "out overlaps x");
    REFUSED(invar_reduce_by_segment(on_cpu, 8, INVAR_I32, both + 2, INVAR_I32, x, INVAR_I32, both, out, NULL, NULL, &count, UNORDERED), "keys_out overlaps keys");
    CHECK(both[0] == 0 && both[2] == 1);
}

int main(int argc, char **argv) {
    model_begin(argc, argv);
    arrays_and_types();
    moves_and_sets();
    operators();
    scratchpads();
    late_overlaps();
    if (test.gpu) {
        compile_errors();
    }
    expect_equal(NULL, 4, x, (int32_t[]){5, 4, 3, 2, 1, 0, 7, 6}, 8);
    expect_equal(NULL, 4, out, (int32_t[8]){0}, 8);
    bad_offsets();
    return test_end();
}
