#include "model.h"

#include <inttypes.h>

enum { OFFSETS, COLUMNS, VALUES };

storage plain_storage(void) {
    invar_memory_kind kind = test.gpu ? INVAR_MEMORY_DEVICE : INVAR_MEMORY_HEAP;
    return (storage){INVAR_F64, INVAR_INDEX_32, INVAR_INDEX_32, 0, {kind, kind, kind}};
}

storage random_storage(invar_data_type type, invar_index_type index_type) {
    storage how = {type, random_bits() % 2 ? INVAR_INDEX_64 : index_type, index_type, (int)(random_bits() % 2), {0}};
    for (int array = 0; array < 3; array++) {
        how.kinds[array] = random_kind();
    }
    return how;
}

static void *room_for(int64_t count, size_t size) {
    void *room = malloc((size_t)count * size + 1);
    CHECK(room);
    return room;
}

void pack_index(invar_index_type type, void *array, int64_t at, int64_t value) {
    if (type == INVAR_INDEX_32) {
        ((int32_t *)array)[at] = (int32_t)value;
    } else {
        ((int64_t *)array)[at] = value;
    }
}

/* Each array has only the alignment that C gives it. */
static void *new_array(placed *p, int array, int64_t count, size_t size, size_t alignment) {
    p->arrays[array] = buffer_new(p->how.kinds[array], NULL, (size_t)count * size, alignment);
    return count > 0 ? p->arrays[array].data : NULL;
}

placed place_result(int64_t rows, int64_t cols, storage how) {
    placed p = {.how = how,
                .csr = {rows, cols, 0, how.base, how.offset_type, how.index_type, how.type, NULL, NULL, NULL}};
    p.csr.row_offsets = new_array(&p, OFFSETS, rows + 1, (size_t)how.offset_type, (size_t)how.offset_type);
    CHECK_OK(invar_sparse_matrix_create(&p.handle));
    CHECK_OK(invar_sparse_set_csr(p.handle, &p.csr));
    return p;
}

void give_room(placed *p, int64_t nnz) {
    for (int array = COLUMNS; array <= VALUES && p->arrays[array].allocation; array++) {
        buffer_free(p->arrays[array]);
    }
    p->csr.nnz = nnz;
    p->csr.columns = new_array(p, COLUMNS, nnz, (size_t)p->how.index_type, (size_t)p->how.index_type);
    p->csr.values = new_array(p, VALUES, nnz, element_size(p->how.type), real_size(p->how.type));
    CHECK_OK(invar_sparse_set_csr(p->handle, &p->csr));
}

void write_values(placed p, model m) {
    void *values = room_for(m.nnz, element_size(p.how.type));
    for (int64_t at = 0; at < m.nnz; at++) {
        pack_value(p.how.type, values, at, m.entries[at].value);
    }
    buffer_write(p.arrays[VALUES], values);
    free(values);
}

placed place(model m, storage how) {
    placed p = place_result(m.rows, m.cols, how);
    give_room(&p, m.nnz);
    void *offsets = room_for(m.rows + 1, 8), *columns = room_for(m.nnz, 8);
    for (int64_t row = 0, at = 0; row <= m.rows; row++) {
        for (; at < m.nnz && m.entries[at].row < row; at++) {
            pack_index(how.index_type, columns, at, m.entries[at].column + how.base);
        }
        pack_index(how.offset_type, offsets, row, at + how.base);
    }
    buffer_write(p.arrays[OFFSETS], offsets);
    buffer_write(p.arrays[COLUMNS], columns);
    write_values(p, m);
    free(offsets);
    free(columns);
    return p;
}

void placed_free(placed p) {
    CHECK_OK(invar_sparse_matrix_destroy(p.handle));
    for (int array = 0; array < 3 && p.arrays[array].allocation; array++) {
        buffer_free(p.arrays[array]);
    }
}

static void *on_host(const void *array, int64_t count, size_t size) {
    void *copy = room_for(count, size);
    CHECK_OK(invar_copy(test.queues[test.queue_count - 1], copy, array, count * (int64_t)size, NULL, 0, NULL));
    return copy;
}

model fetch(const invar_sparse_matrix *handle) {
    invar_csr csr;
    CHECK_OK(invar_sparse_get_csr(handle, &csr));
    void *offsets = on_host(csr.row_offsets, csr.rows + 1, (size_t)csr.offset_type);
    int64_t nnz = index_at(csr.offset_type, offsets, csr.rows) - csr.base;
    CHECK(index_at(csr.offset_type, offsets, 0) == csr.base && nnz >= 0 && nnz <= csr.nnz);
    void *columns = on_host(csr.columns, nnz, (size_t)csr.index_type);
    void *values = csr.values ? on_host(csr.values, nnz, element_size(csr.value_type)) : NULL;
    model m = model_new(csr.rows, csr.cols);
    for (int64_t row = 0; row < csr.rows; row++) {
        int64_t end = index_at(csr.offset_type, offsets, row + 1) - csr.base;
        CHECK(end >= m.nnz && end <= nnz);
        while (m.nnz < end) {
            invar_scalar value = values ? unpack_value(csr.value_type, values, m.nnz) : (invar_scalar){0, 0};
            model_add(&m, row, index_at(csr.index_type, columns, m.nnz) - csr.base, value);
        }
    }
    free(offsets);
    free(columns);
    free(values);
    return m;
}

void check_holds(const invar_sparse_matrix *handle, model expected, bool values) {
    invar_csr csr;
    CHECK_OK(invar_sparse_get_csr(handle, &csr));
    bool real = !is_complex(csr.value_type);
    model found = fetch(handle);
    CHECK(found.rows == expected.rows && found.cols == expected.cols);
    for (int64_t at = 0; at < found.nnz && at < expected.nnz; at++) {
        entry x = found.entries[at], y = expected.entries[at];
        if (x.row != y.row || x.column != y.column ||
            (values && memcmp(&x.value, &y.value, real ? sizeof(double) : sizeof x.value))) {
            FAIL("entry %" PRId64 " is (%" PRId64 ", %" PRId64 ") = %a%+ai, not (%" PRId64 ", %" PRId64 ") = %a%+ai",
                 at, x.row, x.column, x.value.real, x.value.imag, y.row, y.column, y.value.real, y.value.imag);
        }
    }
    CHECK(found.nnz == expected.nnz);
    model_free(found);
}

/* Makes a GET request, whose answer goes to any kind of memory. */
static int64_t ask(invar_queue *queue, placed a, placed b, placed c, invar_matmat_request request,
                   const invar_matmat_descr *descr, buffer size) {
    int64_t answer;
    CHECK_OK(invar_sparse_matmat(queue, a.handle, b.handle, c.handle, request, descr, size.data, NULL, NULL, 0, NULL));
    if (size.kind != INVAR_MEMORY_HEAP) {
        CHECK_OK(invar_queue_wait(queue));
    }
    buffer_read(size, &answer);
    return answer;
}

void run_stages(invar_queue *queue, placed a, placed b, placed *c, const invar_matmat_descr *descr, bool values,
                bool buffers) {
    const invar_matmat_request queries[] = {INVAR_MATMAT_GET_WORK_ESTIMATION_BUF_SIZE,
                                            values ? INVAR_MATMAT_GET_COMPUTE_BUF_SIZE
                                                   : INVAR_MATMAT_GET_COMPUTE_STRUCTURE_BUF_SIZE};
    const invar_matmat_request stages[] = {INVAR_MATMAT_WORK_ESTIMATION,
                                           values ? INVAR_MATMAT_COMPUTE : INVAR_MATMAT_COMPUTE_STRUCTURE};
    buffer size = buffer_new(random_kind(), NULL, sizeof(int64_t), 0), scratch[2] = {{0}};
    for (int stage = 0; stage < 2; stage++) {
        if (buffers) {
            scratch[stage] =
                buffer_new(random_kind(), NULL, (size_t)ask(queue, a, b, *c, queries[stage], descr, size), 16);
        }
        CHECK_OK(invar_sparse_matmat(queue, a.handle, b.handle, c->handle, stages[stage], descr,
                                     buffers ? size.data : NULL, scratch[stage].data, NULL, 0, NULL));
    }
    give_room(c, ask(queue, a, b, *c, INVAR_MATMAT_GET_NNZ, descr, size));
    CHECK_OK(values ? MATMAT(queue, a, b, *c, FINALIZE, descr, NULL, NULL)
                    : MATMAT(queue, a, b, *c, FINALIZE_STRUCTURE, descr, NULL, NULL));
    CHECK_OK(invar_queue_wait(queue));
    buffer_free(size);
    for (int stage = 0; stage < 2 && buffers; stage++) {
        buffer_free(scratch[stage]);
    }
}

invar_status read_stream(FILE *stream, invar_index_type index_type, invar_data_type type, invar_sparse_matrix **matrix) {
    char path[64];
    snprintf(path, sizeof path, "/dev/fd/%d", fileno(stream));
    return invar_sparse_read_matrix_market(path, index_type, index_type, type, matrix);
}
