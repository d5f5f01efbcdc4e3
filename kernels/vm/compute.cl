// Vector math: one function, applied to each element.
//
// Two functions are traced from src/vm/math and put in place of the marker below. main_path gives most elements, and
// rare_path the others, with their faults. A work-item takes PER_ITEM elements. If the call is dense they are
// consecutive and move 16 bytes at a time. Otherwise they are a work-group apart, and move one by one.
//
// src/vm/gpu/compute.rs declares GpuJob and GpuOutcome, and program.rs beside it defines these:
//   STORED_BITS, REAL_BITS     the width of a component in memory, and in the computation
//   INPUTS, SCALARS, OUTPUTS   the counts of arguments
//   INPUT_PARTS, OUTPUT_PARTS  2 for complex elements, or else 1
//   FLUSH                      whether subnormal arguments and results become zero
//   FAULT_BITS                 the bits that hold a set of faults

#if REAL_BITS == 64
typedef double real;
typedef u64 word;
#define AS_WORD(value) bits_of_f64(value)
#define AS_SIGNED(value) ((i64)bits_of_f64(value))
#define AS_REAL(bits) f64_of_bits(bits)
#else
typedef float real;
typedef u32 word;
#define AS_WORD(value) bits_of_f32(value)
#define AS_SIGNED(value) ((i32)bits_of_f32(value))
#define AS_REAL(bits) f32_of_bits(bits)
#endif

#if STORED_BITS == 64
typedef double stored;
#define STORED_OF(bits) f64_of_bits(bits)
#define MIN_NORMAL 0x1p-1022
#else
typedef float stored;
#define STORED_OF(bits) f32_of_bits((u32)(bits))
#define MIN_NORMAL 0x1p-126f
#endif

typedef struct {
    stored x[(INPUTS + SCALARS) * INPUT_PARTS];
} Arguments;

typedef struct {
    stored y[OUTPUTS * OUTPUT_PARTS];
    u32 fault;
    // Set by main_path where its results do not hold.
    bool rare;
} Results;

// The traced functions.

typedef struct ALIGNED(16) {
    stored part[PER_ITEM * INPUT_PARTS];
} InputRun;

typedef struct ALIGNED(16) {
    stored part[PER_ITEM * OUTPUT_PARTS];
} OutputRun;

FUNCTION stored flushed(stored value) { return FLUSH && fabs(value) < MIN_NORMAL ? value * 0 : value; }

// Looking first spares the atomics when many elements have the same fault.
FUNCTION void add_fault(GLOBAL u32* set, u32 fault) {
    if (!(*(volatile GLOBAL u32*)set & fault)) {
        fetch_or(set, fault);
    }
}

KERNEL(GROUP_SIZE) void NAMED(compute)(GpuJob job) {
    const u64 step = job.dense ? 1 : GROUP_SIZE;
    const u64 first = (u64)group_id() * (GROUP_SIZE * PER_ITEM) + local_id() * (job.dense ? PER_ITEM : 1);
    // Whether this work-item moves each array as one run.
    const bool whole = job.dense && first + PER_ITEM <= job.n;

    InputRun input[INPUTS];
    if (whole) {
        UNROLL for (int a = 0; a < INPUTS; a++) {
            input[a] = *(const GLOBAL InputRun*)((const GLOBAL stored*)job.input[a] + first * INPUT_PARTS);
        }
    } else {
        if (first >= job.n) {
            return;
        }
        // Elements past the end repeat the first.
        UNROLL for (int e = 0; e < PER_ITEM; e++) {
            const i64 index = first + e * step < job.n ? first + e * step : first;
            UNROLL for (int a = 0; a < INPUTS; a++) {
                const GLOBAL stored* const from = (const GLOBAL stored*)job.input[a];
                UNROLL for (int p = 0; p < INPUT_PARTS; p++) {
                    input[a].part[e * INPUT_PARTS + p] = from[index * job.input_stride[a] + p];
                }
            }
        }
    }

    Arguments arguments[PER_ITEM];
    Results results[PER_ITEM];
    bool any_rare = false;
    UNROLL for (int e = 0; e < PER_ITEM; e++) {
        UNROLL for (int i = 0; i < INPUTS * INPUT_PARTS; i++) {
            arguments[e].x[i] = flushed(input[i / INPUT_PARTS].part[e * INPUT_PARTS + i % INPUT_PARTS]);
        }
        UNROLL for (int i = 0; i < SCALARS * INPUT_PARTS; i++) {
            arguments[e].x[INPUTS * INPUT_PARTS + i] = flushed(STORED_OF(job.scalar[i]));
        }
        results[e] = main_path(arguments[e]);
        any_rare |= results[e].rare;
    }

    if (any_rare || job.status_stride) {
        GLOBAL GpuOutcome* const outcome = (GLOBAL GpuOutcome*)job.outcome;
        UNROLL for (int e = 0; e < PER_ITEM; e++) {
            const u64 index = first + e * step;
            if (index >= job.n) {
                continue;
            }
            if (results[e].rare) {
                results[e] = rare_path(arguments[e]);
            }
            const u32 fault = results[e].fault;
            if (job.status_stride) {
                ((GLOBAL u32*)job.statuses)[index] = fault;
            }
            if (!fault) {
                continue;
            }
            add_fault(&outcome->all, fault);
            if (job.statuses && !job.status_stride) {
                add_fault((GLOBAL u32*)job.statuses, fault);
            }
            if (job.origin >= 0) {
                fetch_max(&outcome->last, (job.origin + index) << FAULT_BITS | fault);
            }
            if (fault & job.fixup_faults) {
                UNROLL for (int i = 0; i < OUTPUTS * OUTPUT_PARTS; i++) {
                    const stored value = STORED_OF(job.fixup[i % OUTPUT_PARTS]);
                    results[e].y[i] = job.fixup_copies_sign ? copysign(value, arguments[e].x[i % INPUT_PARTS]) : value;
                }
            }
        }
    }

    UNROLL for (int o = 0; o < OUTPUTS; o++) {
        OutputRun output;
        UNROLL for (int i = 0; i < PER_ITEM * OUTPUT_PARTS; i++) {
            output.part[i] = flushed(results[i / OUTPUT_PARTS].y[o * OUTPUT_PARTS + i % OUTPUT_PARTS]);
        }
        GLOBAL stored* const to = (GLOBAL stored*)job.output[o];
        if (whole) {
            *(GLOBAL OutputRun*)(to + first * OUTPUT_PARTS) = output;
            continue;
        }
        UNROLL for (int i = 0; i < PER_ITEM * OUTPUT_PARTS; i++) {
            const u64 index = first + i / OUTPUT_PARTS * step;
            if (index < job.n) {
                to[(i64)index * job.output_stride[o] + i % OUTPUT_PARTS] = output.part[i];
            }
        }
    }
}
