// The device side of exhaustive_cuda.c, compiled by NVRTC after a list of the functions' codes.
//
// A thread block takes BLOCK consecutive bit patterns. It works out each true value once, with CUDA's double-precision
// library, and holds the three modes' results against it. It leaves a checksum for each mode, raises the largest
// errors, and lists the arguments that seem to break a bound.

typedef unsigned int u32;
typedef unsigned long long u64;

constexpr double PI = 3.14159265358979323846;
constexpr int MODES = 3;

// As the host declares it.
struct Findings {
    // The error's bits as a float, then the argument's.
    u64 worst[MODES];
    u32 doubt_count;
    u32 doubts[MOST_DOUBTS];
};

extern "C" __global__ void fill(u32 first, float *x, double *wide) {
    for (u32 i = blockIdx.x * BLOCK + threadIdx.x; i < (blockIdx.x + 1) * BLOCK; i += blockDim.x) {
        x[i] = __uint_as_float(first + i);
        if (wide) {
            wide[i] = x[i];
        }
    }
}

__device__ double half_turns(double degrees) { return fmod(degrees, 360.0) / 180; }

__device__ double true_value(int function, double x, double &second) {
    switch (function) {
    case Sqrt: return sqrt(x);
    case Cbrt: return cbrt(x);
    case InvSqrt: return 1 / sqrt(x);
    case InvCbrt: return 1 / cbrt(x);
    case Pow2o3: return cbrt(x * x);
    case Pow3o2: return fabs(x) * sqrt(x);
    case Sqr: return x * x;
    case Inv: return 1 / x;
    case Abs: return fabs(x);
    case Exp: return exp(x);
    case Exp2: return exp2(x);
    case Exp10: return exp10(x);
    case Expm1: return expm1(x);
    case Ln: return log(x);
    case Log2: return log2(x);
    case Log10: return log10(x);
    case Log1p: return log1p(x);
    case Logb: return logb(x);
    case Sin: return sin(x);
    case Cos: return cos(x);
    case SinCos: return second = cos(x), sin(x);
    case Tan: return tan(x);
    case Sinpi: return sinpi(x);
    case Cospi: return cospi(x);
    case SinCospi: return second = cospi(x), sinpi(x);
    case Tanpi: return sinpi(x) / cospi(x);
    case Sind: return sinpi(half_turns(x));
    case Cosd: return cospi(half_turns(x));
    case Tand: return sinpi(half_turns(x)) / cospi(half_turns(x));
    case Asin: return asin(x);
    case Acos: return acos(x);
    case Atan: return atan(x);
    case Asinpi: return asin(x) / PI;
    case Acospi: return acos(x) / PI;
    case Atanpi: return atan(x) / PI;
    case Sinh: return sinh(x);
    case Cosh: return cosh(x);
    case Tanh: return tanh(x);
    case Asinh: return asinh(x);
    case Acosh: return acosh(x);
    case Atanh: return atanh(x);
    case Erf: return erf(x);
    case Erfc: return erfc(x);
    case Erfcx: return erfcx(x);
    case CdfNorm: return normcdf(x);
    case ErfInv: return erfinv(x);
    case ErfcInv: return erfcinv(x);
    case CdfNormInv: return normcdfinv(x);
    case TGamma: return tgamma(x);
    case I0: return cyl_bessel_i0(x);
    case I1: return cyl_bessel_i1(x);
    case Floor: return floor(x);
    case Ceil: return ceil(x);
    case Trunc: return trunc(x);
    case Round: return round(x);
    case NearbyInt:
    case Rint: return rint(x);
    case Modf: return second = isinf(x) ? 0 : x - trunc(x), trunc(x);
    case Frac: return isinf(x) ? 0 : x - trunc(x);
    default: return x;
    }
}

// In ulps of the value, or of `floor` if that is larger. Infinity stands for the first number beyond the range.
__device__ double error_of(float y, double value, double floor) {
    if (isnan(y) || isnan(value)) {
        return isnan(y) && isnan(value) ? 0 : 0x1p100;
    }
    const double difference = fmax(-0x1p128, fmin(0x1p128, (double)y)) - fmax(-0x1p128, fmin(0x1p128, value));
    return fmin(0x1p100, ldexp(fabs(difference), 23 - ilogb(fmin(0x1p127, fmax(fabs(value), floor)))));
}

// `results` has an array of `n` for each mode and output. `given` has the true values, or is null.
extern "C" __global__ void screen(int function, int outputs, u32 first, u64 n, const float *results,
                                  const double *given, double3 bounds, u32 *checksums, Findings *findings) {
    u64 worst[MODES] = {};
    u32 sums[MODES] = {};
    for (u32 place = threadIdx.x; place < BLOCK; place += blockDim.x) {
        const u32 i = blockIdx.x * BLOCK + place;
        const double x = __uint_as_float(first + i);
        const bool oscillates = (function == J0 || function == J1 || function == Y0 || function == Y1) && fabs(x) > 24;
        const double floor = oscillates ? fmax(0x1p-126, 0x1p-30 * sqrt(2 / PI / fabs(x))) : 0x1p-126;
        double second = 0;
        const double value = given ? given[i] : true_value(function, x, second);
        bool doubtful = false;
#pragma unroll
        for (int mode = 0; mode < MODES; mode++) {
            for (int output = 0; output < outputs; output++) {
                const float y = results[(2 * mode + output) * n + i];
                const double error = error_of(y, output ? second : value, floor);
                sums[mode] += (isnan(y) ? ~0u : __float_as_uint(y)) * (2 * (place + output * BLOCK) + 1) * SPREAD;
                if (error >= (mode == 0 ? bounds.x : mode == 1 ? bounds.y : bounds.z)) {
                    doubtful = true;
                } else {
                    worst[mode] = max(worst[mode], (u64)__float_as_uint(error) << 32 | (first + i));
                }
            }
        }
        if (doubtful && findings->doubt_count <= MOST_DOUBTS) {
            const u32 slot = atomicAdd(&findings->doubt_count, 1);
            if (slot < MOST_DOUBTS) {
                findings->doubts[slot] = first + i;
            }
        }
    }
#pragma unroll
    for (int mode = 0; mode < MODES; mode++) {
        for (int distance = 16; distance > 0; distance /= 2) {
            sums[mode] += __shfl_xor_sync(~0u, sums[mode], distance);
        }
        if (threadIdx.x % 32 == 0) {
            atomicAdd(&checksums[(first / BLOCK + blockIdx.x) * MODES + mode], sums[mode]);
        }
        if (worst[mode] >> 32 > findings->worst[mode] >> 32) {
            atomicMax(&findings->worst[mode], worst[mode]);
        }
    }
}
