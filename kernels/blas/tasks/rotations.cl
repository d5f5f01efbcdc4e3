// Makes a rotation for each work-item, by the steps of src/blas/tasks/cpu/rotations.rs.

// rotmg keeps its weights between the square of this and the reciprocal of that.
#define RESCALING ((real_t)4096)

FUNCTION real_t larger(real_t x, real_t y) { return x >= y ? x : y; }
FUNCTION real_t length_of(real_t x, real_t y) { return sqrt(x * x + y * y); }

#if MODIFIED
// What the row of a weight is to be multiplied by: 1 unless the weight is finite, not 0 and out of range.
FUNCTION real_t row_factor(real_t weight) {
    const real_t size = fabs(weight);
    const bool is_finite = size - size == 0;
    return size > 0 && size <= 1 / (RESCALING * RESCALING) ? 1 / RESCALING : size >= RESCALING * RESCALING && is_finite ? RESCALING : 1;
}

FUNCTION void make_rotation(GLOBAL real_t* at_d1, GLOBAL real_t* at_d2, GLOBAL real_t* at_x1, real_t y1, GLOBAL real_t* param) {
    const real_t p1 = *at_d1 * *at_x1;
    const real_t p2 = *at_d2 * y1;
    const real_t q1 = p1 * *at_x1;
    const real_t q2 = p2 * y1;
    const bool is_valid = !(*at_d1 < 0);
    if (is_valid && p2 == 0) {
        param[0] = -2;
        return;
    }
    // These are the results of a failure.
    real_t d1 = 0, d2 = 0, x1 = 0, h11 = 0, h21 = 0, h12 = 0, h22 = 0;
    i32 flag = -1;
    if (is_valid && fabs(q1) > fabs(q2)) {
        const real_t below = -y1 / *at_x1;
        const real_t above = p2 / p1;
        const real_t u = 1 - above * below;
        if (u > 0) {
            flag = 0;
            d1 = *at_d1 / u;
            d2 = *at_d2 / u;
            x1 = *at_x1 * u;
            h11 = h22 = 1;
            h21 = below;
            h12 = above;
        }
    } else if (is_valid && !(q2 < 0)) {
        flag = 1;
        h11 = p1 / p2;
        h21 = -1;
        h12 = 1;
        h22 = *at_x1 / y1;
        const real_t u = 1 + h11 * h22;
        d1 = *at_d2 / u;
        d2 = *at_d1 / u;
        x1 = y1 * u;
    }
    for (real_t factor = row_factor(d1); factor != 1; factor = row_factor(d1)) {
        flag = -1;
        d1 /= factor * factor;
        x1 *= factor;
        h11 *= factor;
        h12 *= factor;
    }
    for (real_t factor = row_factor(d2); factor != 1; factor = row_factor(d2)) {
        flag = -1;
        d2 /= factor * factor;
        h21 *= factor;
        h22 *= factor;
    }
    *at_d1 = d1;
    *at_d2 = d2;
    *at_x1 = x1;
    param[0] = flag;
    if (flag != 0) {
        param[1] = h11;
        param[4] = h22;
    }
    if (flag != 1) {
        param[2] = h21;
        param[3] = h12;
    }
}
#elif PARTS == 1
FUNCTION void make_rotation(GLOBAL real_t* at_a, GLOBAL real_t* at_b, GLOBAL real_t* at_c, GLOBAL real_t* at_s) {
    const real_t a = *at_a;
    const real_t b = *at_b;
    if (b == 0) {
        *at_b = *at_s = 0;
        *at_c = 1;
        return;
    }
    const real_t scale = larger(fabs(a), fabs(b));
    const bool a_leads = fabs(a) > fabs(b);
    const real_t length = length_of(a / scale, b / scale);
    const real_t hypotenuse = (a_leads ? a : b) < 0 ? -length : length;
    const real_t c = a == 0 ? 0 : a / scale / hypotenuse;
    const real_t s = b / scale / hypotenuse;
    *at_a = hypotenuse * scale;
    *at_b = a_leads ? s : c == 0 ? 1 : 1 / c;
    *at_c = c;
    *at_s = s;
}
#else
// A number that is not 0, as (re, im) length scale.
typedef struct {
    real_t re, im, length, scale;
} Polar;

FUNCTION Polar polar(GLOBAL const real_t* z) {
    Polar made;
    made.scale = larger(fabs(z[0]), fabs(z[1]));
    made.length = length_of(z[0] / made.scale, z[1] / made.scale);
    made.re = z[0] / made.scale / made.length;
    made.im = z[1] / made.scale / made.length;
    return made;
}

FUNCTION void make_rotation(GLOBAL real_t* a, GLOBAL const real_t* b, GLOBAL real_t* c, GLOBAL real_t* s) {
    if (b[0] == 0 && b[1] == 0) {
        *c = 1;
        store_element(s, zero());
        return;
    }
    const Polar second = polar(b);
    if (a[0] == 0 && a[1] == 0) {
        *c = 0;
        store_element(s, element_of(second.re, -second.im));
        store_element(a, element_of(second.length * second.scale, 0));
        return;
    }
    const Polar first = polar(a);
    const real_t scale = larger(first.scale, second.scale);
    const real_t x = first.length * (first.scale / scale);
    const real_t y = second.length * (second.scale / scale);
    const real_t hypotenuse = length_of(x, y);
    const real_t turn_re = first.re * second.re + first.im * second.im;
    const real_t turn_im = first.im * second.re - first.re * second.im;
    *c = x / hypotenuse;
    store_element(s, element_of(turn_re * (y / hypotenuse), turn_im * (y / hypotenuse)));
    store_element(a, element_of(first.re * hypotenuse * scale, first.im * hypotenuse * scale));
}
#endif

KERNEL(GROUP_SIZE) void NAMED(rotations)(BATCH_PARAMETERS) {
    const Share share = MY_SHARE;
    const Batch batch = share.batch;
    const u64 entry = share.group * GROUP_SIZE + local_id();
    if (is_closed(gate) || entry >= batch.count) {
        return;
    }
#define OPERAND(place) global_at(real_t, view_address(batch.views[place], entry, 0, 0))
#if MODIFIED
    make_rotation(OPERAND(A), OPERAND(X), OPERAND(Y), *OPERAND(EXTRA), OPERAND(RESULT));
#else
    make_rotation(OPERAND(A), OPERAND(X), OPERAND(Y), OPERAND(RESULT));
#endif
}
