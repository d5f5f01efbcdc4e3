#include "formats.h"

#include <inttypes.h>

enum { STARTS, INDICES, VALUES };
/* What the gaps of a dense matrix hold. */
static const invar_scalar GAP = {-77, 55};

static buffer indices_new(const int64_t *indices, int64_t count, invar_index_type type, int base, invar_memory_kind kind) {
    void *packed = malloc((size_t)count * (size_t)type + 1);
    CHECK(packed);
    for (int64_t at = 0; at < count; at++) {
        pack_index(type, packed, at, indices[at] + base);
    }
    buffer made = buffer_new(kind, packed, (size_t)count * (size_t)type, (size_t)type);
    free(packed);
    return made;
}

static model elements_of(model pattern, arrangement form, invar_data_type type) {
    int64_t side = form.block;
    bool transposes = form.format == INVAR_FORMAT_CSC;
    model all = model_new(side * (transposes ? pattern.cols : pattern.rows), side * (transposes ? pattern.rows : pattern.cols));
    for (const entry *e = pattern.entries; e < pattern.entries + pattern.nnz; e++) {
        for (int64_t at = 0; at < side * side; at++) {
            bool by_rows = form.block_layout == INVAR_ROW_MAJOR;
            int64_t row = e->row * side + (by_rows ? at / side : at % side);
            int64_t column = e->column * side + (by_rows ? at % side : at / side);
            model_add(&all, transposes ? column : row, transposes ? row : column, random_value(type));
        }
    }
    for (int64_t at = 1; form.format == INVAR_FORMAT_COO && all.rows % 2 && at < all.nnz; at++) {
        entry *other = &all.entries[random_between(0, at)], kept = *other;
        *other = all.entries[at];
        all.entries[at] = kept;
    }
    return all;
}

static void give_arrays(formatted a, int64_t entries) {
    storage how = a.how;
    int64_t rows = a.elements.rows, cols = a.elements.cols, side = a.form.block;
    void *starts = a.arrays[STARTS].data, *indices = a.arrays[INDICES].data, *values = a.arrays[VALUES].data;
    if (entries == 0) {
        indices = values = NULL;
    }
    invar_csr csr = {rows, cols, entries, how.base, how.offset_type, how.index_type, how.type, starts, indices, values};
    invar_csc csc = {rows, cols, entries, how.base, how.offset_type, how.index_type, how.type, starts, indices, values};
    invar_coo coo = {rows, cols, entries, how.base, how.index_type, how.type, entries ? starts : NULL, indices, values};
    invar_bsr bsr = {rows / side,    cols / side, entries, side,    a.form.block_layout, how.base,
                     how.index_type, how.type,    starts,  indices, values};
    switch (a.form.format) {
    case INVAR_FORMAT_CSR: CHECK_OK(invar_sparse_set_csr(a.handle, &csr)); break;
    case INVAR_FORMAT_CSC: CHECK_OK(invar_sparse_set_csc(a.handle, &csc)); break;
    case INVAR_FORMAT_COO: CHECK_OK(invar_sparse_set_coo(a.handle, &coo)); break;
    default: CHECK_OK(invar_sparse_set_bsr(a.handle, &bsr));
    }
}

formatted formatted_new(model pattern, arrangement form, storage how) {
    bool is_coo = form.format == INVAR_FORMAT_COO;
    if (is_coo || form.format == INVAR_FORMAT_BSR) {
        how.offset_type = how.index_type;
    }
    formatted a = {.form = form, .how = how, .elements = elements_of(pattern, form, how.type)};
    int64_t entries = pattern.nnz + (is_coo || random_bits() % 4 ? 0 : 3);
    int64_t start_count = is_coo ? entries : pattern.rows + 1;
    int64_t *starts = calloc((size_t)start_count + 1, sizeof *starts), *indices = calloc((size_t)entries + 1, sizeof *indices);
    CHECK(starts && indices);
    for (int64_t at = 0; at < entries; at++) {
        if (is_coo) {
            starts[at] = a.elements.entries[at].row;
            indices[at] = a.elements.entries[at].column;
        } else if (at < pattern.nnz) {
            starts[pattern.entries[at].row + 1]++;
            indices[at] = pattern.entries[at].column;
        } else {
            indices[at] = -5;
        }
    }
    for (int64_t row = 0; !is_coo && row < pattern.rows; row++) {
        starts[row + 1] += starts[row];
    }
    a.length = entries * form.block * form.block;
    a.arrays[STARTS] = indices_new(starts, start_count, how.offset_type, how.base, how.kinds[STARTS]);
    a.arrays[INDICES] = indices_new(indices, entries, how.index_type, how.base, how.kinds[INDICES]);
    a.arrays[VALUES] = buffer_new(how.kinds[VALUES], NULL, (size_t)a.length * element_size(how.type), real_size(how.type));
    free(starts);
    free(indices);
    formatted_write(a);
    CHECK_OK(invar_sparse_matrix_create(&a.handle));
    give_arrays(a, entries);
    return a;
}

void formatted_write(formatted a) {
    void *values = malloc(a.arrays[VALUES].bytes + 1);
    CHECK(values);
    for (int64_t at = 0; at < a.length; at++) {
        pack_value(a.how.type, values, at, at < a.elements.nnz ? a.elements.entries[at].value : (invar_scalar){NAN, NAN});
    }
    buffer_write(a.arrays[VALUES], values);
    free(values);
}

void formatted_free(formatted a) {
    CHECK_OK(invar_sparse_matrix_destroy(a.handle));
    for (int array = STARTS; array <= VALUES; array++) {
        buffer_free(a.arrays[array]);
    }
    model_free(a.elements);
}

int64_t plan_bytes(const invar_sparse_matrix *a) {
    invar_sparse_info info = {.struct_size = sizeof info};
    CHECK_OK(invar_sparse_get_info(a, &info));
    return info.plan_bytes;
}

grid grid_random(invar_data_type type, int64_t rows, int64_t cols) {
    grid g = {rows, cols, malloc((size_t)(rows * cols + 1) * sizeof *g.at)};
    CHECK(g.at);
    for (int64_t at = 0; at < rows * cols; at++) {
        g.at[at] = random_value(type);
    }
    return g;
}

static int64_t length_of(dense d) {
    return (int64_t)(d.memory.bytes / element_size(d.type));
}

static invar_scalar value_at(dense d, grid values, int64_t at) {
    bool by_rows = d.layout == INVAR_ROW_MAJOR;
    int64_t row = by_rows ? at / d.ld : at % d.ld, column = by_rows ? at % d.ld : at / d.ld;
    return row < values.rows && column < values.cols ? values.at[column * values.rows + row] : GAP;
}

dense dense_new(invar_data_type type, grid values, invar_layout layout, int64_t gap, invar_memory_kind kind) {
    int64_t run = layout == INVAR_ROW_MAJOR ? values.cols : values.rows;
    int64_t lines = layout == INVAR_ROW_MAJOR ? values.rows : values.cols;
    int64_t length = lines * run == 0 ? 0 : (lines - 1) * (run + gap) + run;
    dense d = {.type = type, .layout = layout, .ld = run + gap};
    void *packed = malloc((size_t)length * element_size(type) + 1);
    CHECK(packed);
    for (int64_t at = 0; at < length; at++) {
        pack_value(type, packed, at, value_at(d, values, at));
    }
    /* Only a matrix with gaps is misaligned, so that a GPU's widest loads are tested too. */
    d.memory = buffer_new(kind, packed, (size_t)length * element_size(type), gap ? real_size(type) : 0);
    free(packed);
    return d;
}

static bool is_same(double x, double y) {
    return !memcmp(&x, &y, sizeof x) || (isnan(x) && isnan(y));
}

void check_dense(dense found, grid expected) {
    void *packed = malloc(found.memory.bytes + 1);
    CHECK(packed);
    buffer_read(found.memory, packed);
    for (int64_t at = 0; at < length_of(found); at++) {
        invar_scalar x = unpack_value(found.type, packed, at), y = value_at(found, expected, at);
        if (!is_same(x.real, y.real) || (is_complex(found.type) && !is_same(x.imag, y.imag))) {
            FAIL("element %" PRId64 " of %" PRId64 " is %a%+ai, not %a%+ai", at, length_of(found), x.real, x.imag, y.real, y.imag);
        }
    }
    free(packed);
}

dense scalar_new(invar_data_type type, invar_scalar value, invar_memory_kind kind) {
    return dense_new(type, (grid){1, 1, &value}, INVAR_COLUMN_MAJOR, 1, kind);
}
