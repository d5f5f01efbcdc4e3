#include "draw.h"

#include <math.h>
#include <stdlib.h>
#include <string.h>

typedef enum { STENCIL, UNIFORM, POWER_LAW, DENSE_ROWS, HYPERSPARSE } structure_kind;
static const char *const STRUCTURE_NAMES[] = {"stencil", "uniform", "power-law", "dense-rows", "hypersparse"};

enum { FEWEST_ENTRIES = 16, MOST_DEGREE = 64, MOST_DENSE_ROWS = 4 };

typedef struct {
    structure_kind kind;
    /* The mean length of a row. */
    double degree;
    int dense_rows;
} structure;

/* A pattern whose rows are being appended. */
typedef struct {
    pattern made;
    int len, room;
} builder;

int entries_of(pattern p) {
    return p.offsets[p.rows];
}

void free_pattern(pattern p) {
    free(p.offsets);
    free(p.columns);
}

static int *zeros(size_t count) {
    return memset(bench_alloc((count + 1) * sizeof(int)), 0, (count + 1) * sizeof(int));
}

pattern copied(pattern p) {
    pattern copy = p;
    copy.offsets = memcpy(zeros(p.rows + 1), p.offsets, (p.rows + 1) * sizeof(int));
    copy.columns = memcpy(zeros(entries_of(p)), p.columns, entries_of(p) * sizeof(int));
    return copy;
}

pattern transposed(pattern p) {
    pattern t = {p.cols, p.rows, zeros(p.cols + 2), zeros(entries_of(p)), p.structure};
    for (int at = 0; at < entries_of(p); at++) t.offsets[p.columns[at] + 2]++;
    for (int row = 0; row < t.rows; row++) t.offsets[row + 2] += t.offsets[row + 1];
    for (int row = 0; row < p.rows; row++) {
        for (int at = p.offsets[row]; at < p.offsets[row + 1]; at++) t.columns[t.offsets[p.columns[at] + 1]++] = row;
    }
    return t;
}

void shuffle_rows(pattern p) {
    for (int row = 0; row < p.rows; row++) {
        for (int at = p.offsets[row] + 1; at < p.offsets[row + 1]; at++) {
            const int other = sweep_uniform(p.offsets[row], at), column = p.columns[at];
            p.columns[at] = p.columns[other];
            p.columns[other] = column;
        }
    }
}

void describe_pattern(pattern p) {
    sweep_describe(" %dx%d:%d %s", p.rows, p.cols, entries_of(p), p.structure);
}

static structure draw_structure(void) {
    static const int STENCIL_POINTS[] = {3, 5, 7, 9, 27};
    structure drawn = {.kind = sweep_uniform(STENCIL, HYPERSPARSE)};
    switch (drawn.kind) {
    case STENCIL: drawn.degree = SWEEP_ONE_OF(STENCIL_POINTS); break;
    case UNIFORM:
    case POWER_LAW: drawn.degree = sweep_log_uniform(1, MOST_DEGREE); break;
    case DENSE_ROWS:
        drawn.degree = sweep_log_uniform(1, 8);
        drawn.dense_rows = sweep_uniform(1, MOST_DENSE_ROWS);
        break;
    case HYPERSPARSE: drawn.degree = 1.0 / sweep_log_uniform(4, 256);
    }
    return drawn;
}

static int rows_for(structure s, int entries) {
    const double rows = entries / fmax(1, s.degree + s.dense_rows);
    return (int)fmax(rows, sqrt(entries));
}

/* Does nothing unless the column is in range and follows the row's last. */
static void append(builder *b, int row, int64_t column) {
    const int64_t least = b->len > b->made.offsets[row] ? b->made.columns[b->len - 1] + 1 : 0;
    if (column < least || column >= b->made.cols) return;
    if (b->len == b->room) {
        b->room *= 2;
        b->made.columns = realloc(b->made.columns, b->room * sizeof(int));
        if (!b->made.columns) bench_fail("cannot allocate a pattern");
    }
    b->made.columns[b->len++] = column;
}

static void append_stencil(builder *b, int row, int points) {
    const int dimensions = points == 3 ? 1 : points == 5 || points == 9 ? 2 : 3;
    const int reach = points == 9 || points == 27 ? dimensions : 1;
    const int64_t side = ceil(dimensions == 3 ? cbrt(b->made.cols) : sqrt(b->made.cols));
    const int64_t centre = (int64_t)row * b->made.cols / b->made.rows;
    for (int dz = -(dimensions > 2); dz <= (dimensions > 2); dz++) {
        for (int dy = -(dimensions > 1); dy <= (dimensions > 1); dy++) {
            for (int dx = -1; dx <= 1; dx++) {
                if (abs(dx) + abs(dy) + abs(dz) <= reach) append(b, row, centre + (dz * side + dy) * side + dx);
            }
        }
    }
}

/* The arrivals of a Poisson process in [0, 1) are sorted and uniform. Their cubes crowd into the first columns. */
static void append_random(builder *b, int row, double mean_len, bool crowded) {
    for (double place = 0; (place -= log1p(-sweep_fraction()) / mean_len) < 1;) {
        append(b, row, (crowded ? place * place * place : place) * b->made.cols);
    }
}

static void add_diagonal(builder *b, int row) {
    for (int at = b->made.offsets[row]; at < b->len; at++) {
        if (b->made.columns[at] < row) continue;
        b->made.columns[at] = row;
        return;
    }
    append(b, row, row);
}

static pattern build(structure s, int rows, int cols, bool with_diagonal) {
    builder b = {{rows, cols, zeros(rows + 1), zeros(FEWEST_ENTRIES), STRUCTURE_NAMES[s.kind]}, 0, FEWEST_ENTRIES};
    int dense[MOST_DENSE_ROWS];
    for (int index = 0; index < s.dense_rows; index++) dense[index] = sweep_uniform(0, rows - 1);
    for (int row = 0; row < rows; row++) {
        bool is_dense = false;
        for (int index = 0; index < s.dense_rows; index++) is_dense |= dense[index] == row;
        if (is_dense) {
            for (int column = 0; column < cols; column++) append(&b, row, column);
        } else if (s.kind == STENCIL) {
            append_stencil(&b, row, s.degree);
        } else if (s.kind == POWER_LAW) {
            /* The rows' lengths follow the same law as the columns', so the hubs of a square pattern meet. */
            append_random(&b, row, s.degree / 3 * pow((row + 0.5) / rows, -2.0 / 3), true);
        } else {
            append_random(&b, row, s.degree, false);
        }
        if (with_diagonal) add_diagonal(&b, row);
        if (row == rows - 1 && b.len == 0) append(&b, row, sweep_uniform(0, cols - 1));
        b.made.offsets[row + 1] = b.len;
    }
    return b.made;
}

/* Between an eighth of the size and twice it. */
static int draw_size_near(int size) {
    return sweep_log_uniform(size / 8 + 1, 2 * size);
}

static pattern draw_with_entries(pattern_shape shape, int entries) {
    const structure s = draw_structure();
    const int rows = rows_for(s, entries);
    const int cols = shape == ANY_SHAPE && sweep_chance(0.3) ? draw_size_near(rows) : rows;
    return build(s, rows, cols, shape == SQUARE_WITH_DIAGONAL);
}

pattern draw_pattern(pattern_shape shape, int most_entries) {
    return draw_with_entries(shape, sweep_log_uniform(FEWEST_ENTRIES, most_entries));
}

/* Its rows are short enough that it has at most about four times the entries or the rows of `other`. */
static pattern draw_beside(pattern other, int rows, int cols) {
    structure s;
    do s = draw_structure();
    while (s.degree * rows > 4 * fmax(entries_of(other), other.rows));
    return build(s, rows, cols, false);
}

pattern draw_pattern_like(pattern first) {
    return sweep_chance(0.25) ? copied(first) : draw_beside(first, first.rows, first.cols);
}

double terms_of(factors f) {
    double terms = 0;
    for (int at = 0; at < entries_of(f.left); at++) {
        terms += f.right.offsets[f.left.columns[at] + 1] - f.right.offsets[f.left.columns[at]];
    }
    return terms;
}

/* Of L R L^T, with R's upper triangle mirrored. */
static double terms_of_congruence(factors f) {
    int *column_lens = zeros(f.left.cols);
    double terms = 0;
    for (int at = 0; at < entries_of(f.left); at++) column_lens[f.left.columns[at]]++;
    for (int row = 0; row < f.right.rows; row++) {
        for (int at = f.right.offsets[row]; at < f.right.offsets[row + 1]; at++) {
            if (f.right.columns[at] >= row) terms += 2.0 * column_lens[row] * column_lens[f.right.columns[at]];
        }
    }
    free(column_lens);
    return terms;
}

factors draw_factors(int most_entries, double most_terms, bool congruence) {
    enum { ITSELF, TRANSPOSE, UNRELATED, ONE_ROW };
    static const int LEFT_FACTORS[] = {ITSELF, ITSELF, TRANSPOSE, UNRELATED, UNRELATED, UNRELATED, ONE_ROW};
    const int left = SWEEP_ONE_OF(LEFT_FACTORS);
    int entries = sweep_log_uniform(FEWEST_ENTRIES, most_entries);
    for (;;) {
        factors f = {.right = draw_with_entries(congruence || left == ITSELF ? SQUARE : ANY_SHAPE, entries)};
        const int inner = f.right.rows;
        switch (left) {
        case ITSELF: f.left = copied(f.right); break;
        case TRANSPOSE: f.left = transposed(f.right); break;
        case UNRELATED: f.left = draw_beside(f.right, draw_size_near(inner), inner); break;
        default: f.left = build((structure){UNIFORM, sweep_log_uniform(1, MOST_DEGREE), 0}, 1, inner, false);
        }
        const double terms = congruence ? terms_of_congruence(f) : terms_of(f);
        if (terms > 0 && terms <= most_terms) return f;
        if (terms > 0) entries /= 2;
        free_pattern(f.left);
        free_pattern(f.right);
    }
}
