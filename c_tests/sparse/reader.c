/* The Matrix Market reader: each type, the largest values, and files that it must refuse. */

#include "model.h"

static invar_status read_text(const char *text, invar_index_type index_type, invar_data_type type,
                              invar_sparse_matrix **matrix) {
    FILE *file = tmpfile();
    CHECK(file && fputs(text, file) >= 0 && fflush(file) == 0);
    rewind(file);
    invar_status status = read_stream(file, index_type, type, matrix);
    fclose(file);
    return status;
}

static void check_reads(const char *text, model expected) {
    invar_sparse_matrix *matrix;
    test_context("%s", text);
    CHECK_OK(read_text(text, INVAR_INDEX_32, INVAR_TYPE_OF_FILE, &matrix));
    check_holds(matrix, expected, true);
    CHECK_OK(invar_sparse_matrix_destroy(matrix));
    model_free(expected);
}

static void arrays_and_patterns(void) {
#define ARRAY "%%MatrixMarket matrix array "
    check_reads(ARRAY "real general\n%\n2 3\n1\n2\n0\n4\n5e0\n-0\n", model_of(2, 3, (double[]){1, 0, 5, 2, 4, 0}));
    check_reads(ARRAY "integer symmetric\n2 2\n1\n2\n3\n", model_of(2, 2, (double[]){1, 2, 2, 3}));
    check_reads(ARRAY "real skew-symmetric\n3 3\n1\n2\n3", model_of(3, 3, (double[]){0, -1, -2, 1, 0, -3, 2, 3, 0}));
    model hermitian = model_new(2, 2);
    model_add(&hermitian, 0, 1, (invar_scalar){3, -4});
    model_add(&hermitian, 1, 0, (invar_scalar){3, 4});
    check_reads(ARRAY "complex hermitian\n2 2\n0 0\n3 4\n0 0\n", hermitian);
    check_reads(ARRAY "real general\n0 2000000000\n", model_new(0, 2000000000));
    check_reads("%%MatrixMarket matrix coordinate pattern symmetric\n2 2 2\n2 1 7\n2 2\n",
                model_of(2, 2, (double[]){0, 1, 1, 1}));

    invar_sparse_matrix *matrix;
    const char *refusals[][2] = {{ARRAY "real general\n2 2\n1\n2\n3\n", "ends after 3 entries"},
                                 {ARRAY "real symmetric\n2 2\n1\n2\n2\n3\n", "line 6: the file goes on"},
                                 {ARRAY "real general\n2 2\n1 2\n3 4\n", "line 3: expected 1 number"},
                                 {ARRAY "real general\n9000000000 9000000000\n", "no file can hold"},
                                 {ARRAY "pattern general\n1 1\n", "cannot be a pattern"}};
    for (int i = 0; i < COUNT(refusals); i++) {
        CHECK_ERROR(read_text(refusals[i][0], INVAR_INDEX_64, INVAR_F64, &matrix), INVAR_ERROR_INVALID_DATA, refusals[i][1]);
    }
    CHECK_ERROR(read_text("%%MatrixMarket matrix coordinate real general\n5000000000000 1 1\n1 1 1\n", INVAR_INDEX_64,
                          INVAR_F64, &matrix),
                INVAR_ERROR_OUT_OF_MEMORY, "the offsets of 5000000000000 rows take");
}

static invar_status read_output(const char *command, invar_sparse_matrix **matrix) {
    FILE *pipe = popen(command, "r");
    CHECK(pipe);
    invar_status status = read_stream(pipe, INVAR_INDEX_32, INVAR_F64, matrix);
    pclose(pipe);
    return status;
}

/* A file may be several gzip members, and is checked to its last byte. */
static void compressed(void) {
#define MEMBERS "(echo '%%MatrixMarket matrix coordinate real general' | gzip; printf '1 2 1\\n1 2 5\\n' | gzip)"
    invar_sparse_matrix *matrix;
    CHECK_OK(read_output(MEMBERS, &matrix));
    check_holds(matrix, (model){1, 2, 1, 1, (entry[]){{0, 1, {5, 0}}}}, true);
    CHECK_OK(invar_sparse_matrix_destroy(matrix));
    CHECK_ERROR(read_output(MEMBERS " | head -c -3", &matrix), INVAR_ERROR_INVALID_DATA, "gzip data is damaged");
    CHECK_ERROR(read_output("tar -cz -C /dev null", &matrix), INVAR_ERROR_UNSUPPORTED, "tar archive");
}

int main(void) {
    test_begin();
    const char *real = "%%MatrixMarket matrix coordinate real symmetric\r\n3 3 2\r\n3 1 .5\r\n1 1 1D+00\r\n";
    const char *hermitian = "%%MatrixMarket matrix coordinate complex hermitian\n2 2 1\n2 1 3 4\n";
    invar_sparse_matrix *matrix;
    for (invar_data_type type = INVAR_TYPE_OF_FILE; type <= INVAR_COMPLEX_F64; type++) {
        test_context("reading as type %d", type);
        CHECK_OK(read_text(real, type % 2 ? INVAR_INDEX_64 : INVAR_INDEX_32, type, &matrix));
        check_holds(matrix, (model){3, 3, 3, 3, (entry[]){{0, 0, {1, 0}}, {0, 2, {0.5, 0}}, {2, 0, {0.5, 0}}}}, true);
        CHECK_OK(invar_sparse_matrix_destroy(matrix));
    }
    CHECK_OK(read_text(hermitian, INVAR_INDEX_32, INVAR_TYPE_OF_FILE, &matrix));
    check_holds(matrix, (model){2, 2, 2, 2, (entry[]){{0, 1, {3, -4}}, {1, 0, {3, 4}}}}, true);
    CHECK_OK(invar_sparse_matrix_destroy(matrix));

    const char *largest = "%%MatrixMarket matrix coordinate real general\n1 1 1\n1 1 3.4028235e38\n";
    const char *beyond = "%%MatrixMarket matrix coordinate real general\n1 1 1\n1 1 -3.4028236e38\n";
    CHECK_OK(read_text(largest, INVAR_INDEX_32, INVAR_F32, &matrix));
    check_holds(matrix, (model){1, 1, 1, 1, (entry[]){{0, 0, {0x1.fffffep127, 0}}}}, true);
    CHECK_OK(invar_sparse_matrix_destroy(matrix));
    CHECK_ERROR(read_text(beyond, INVAR_INDEX_32, INVAR_F32, &matrix), INVAR_ERROR_INVALID_DATA, "too large");

    const char *huge =
        "%%MatrixMarket matrix coordinate real general\n2000000000 2000000000 4000000000000\n1 1 1e300\n";
    CHECK_ERROR(read_text(hermitian, INVAR_INDEX_32, INVAR_F64, &matrix), INVAR_ERROR_INVALID_ARGUMENT,
                "the file is complex");
    CHECK_ERROR(read_text(huge, INVAR_INDEX_32, INVAR_F64, &matrix), INVAR_ERROR_INVALID_DATA,
                "line 3: the file ends after 1 entries");
    CHECK_ERROR(read_text(huge, INVAR_INDEX_32, INVAR_F32, &matrix), INVAR_ERROR_INVALID_DATA,
                "line 3: the value 1e300 is too large");
    CHECK_ERROR(invar_sparse_read_matrix_market("no/such.mtx", 4, 4, 0, &matrix), INVAR_ERROR_IO,
                "no/such.mtx: No such file");
    CHECK_ERROR(read_text("\xfd" "7zXZ", INVAR_INDEX_32, INVAR_F64, &matrix), INVAR_ERROR_UNSUPPORTED, "compressed with xz");
    arrays_and_patterns();
    compressed();
    return test_end();
}
