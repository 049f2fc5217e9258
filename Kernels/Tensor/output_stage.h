// The output stage applies zero points, bias and requantisation to a product before it is stored. Every multiply and
// the stand-alone stage share this code, so merging them gives bit-identical results.
//
// The including file defines STAGE_WIDTH, the number of adjacent columns handled at once. The build option STAGE
// selects the stage; without it, the product is stored as it is and the kernel has none of the stage's arguments. The
// build option ROW_SUMS is set if row sums are given.
#ifndef OPEN_NET_TENSOR_OUTPUT_STAGE_H
#define OPEN_NET_TENSOR_OUTPUT_STAGE_H

#include "helpers.h"

#pragma OPENCL FP_CONTRACT OFF

#define STAGE_OFFSETS 1
#define STAGE_FIXED_POINT 2
#define STAGE_FLOAT 3
#define STAGE_DEQUANTIZE 4

#if STAGE_WIDTH == 1
#define LANES(type) type
#define LOAD_LANES(from) (*(from))
#define STORE_LANES(values, to) (*(to) = (values))
#else
#define LANES(type) VEC_DATA_TYPE(type, STAGE_WIDTH)
#define LOAD_LANES(from) VLOAD(STAGE_WIDTH)(0, from)
#define STORE_LANES(values, to) VSTORE(STAGE_WIDTH)(values, 0, to)
#endif
#define AS_STR(x, type) as_##type(x)
#define AS(x, type) AS_STR(x, type)

typedef LANES(int) Ints;
typedef LANES(uint) Uints;
typedef LANES(long) Longs;
typedef LANES(float) Floats;

// Results are stored as raw bits: a uchar holds either 8-bit type, and an int also holds a float.
#if defined(STAGE) && (STAGE == STAGE_FIXED_POINT || STAGE == STAGE_FLOAT)
#define OUT_TYPE uchar
#else
#define OUT_TYPE int
#endif

/// Stores the first `count` lanes, at any alignment.
static inline void store_lanes(Ints values, global uchar* to, uint count)
{
    if (count >= STAGE_WIDTH)
    {
        STORE_LANES(CONVERT(values, LANES(OUT_TYPE)), (global OUT_TYPE*)to);
        return;
    }
    int each[STAGE_WIDTH];
    STORE_LANES(values, each);
#pragma unroll
    for (int i = 0; i < STAGE_WIDTH; ++i)
        if (i < count)
            ((global OUT_TYPE*)to)[i] = each[i];
}

#ifndef STAGE

#define STAGE_DECLARATION
#define CONVERT_TO_STAGE_STRUCT(batch) 0
typedef int Stage;
typedef int StageColumns;
#define stage_columns(stage, column) 0
#define stage_row_sum(stage, row) 0
#define stage_apply(stage, columns, row_sum, product) (product)

#else

// An input that is absent has a null pointer.
#define STAGE_INPUT(name) global const uchar *name##_ptr, uint name##_offset
#define STAGE_POINTER(name, skip) (name##_ptr ? (global const int*)(name##_ptr + name##_offset) + (skip) : 0)

#define STAGE_DECLARATION                                                                                              \
    , STAGE_INPUT(column_sums), STAGE_INPUT(row_sums), STAGE_INPUT(bias), STAGE_INPUT(rhs_zero_points),                \
        STAGE_INPUT(multipliers), STAGE_INPUT(shifts), uint stage_m, uint stage_n, uint stage_k, uint stage_planes,    \
        int lhs_zero_point, int rhs_zero_point, int multiplier, int shift, int out_zero_point, int out_min,            \
        int out_max

#define CONVERT_TO_STAGE_STRUCT(batch)                                                                                 \
    {                                                                                                                  \
        STAGE_POINTER(column_sums, (batch) % stage_planes * stage_n), STAGE_POINTER(row_sums, (batch)*stage_m),        \
            STAGE_POINTER(bias, 0), STAGE_POINTER(rhs_zero_points, 0), STAGE_POINTER(multipliers, 0),                  \
            STAGE_POINTER(shifts, 0), stage_m, stage_n, stage_k, lhs_zero_point, rhs_zero_point, multiplier, shift,    \
            out_zero_point, out_min, out_max                                                                           \
    }

typedef struct
{
    global const int* column_sums;
    global const int* row_sums;
    global const int* bias;
    global const int* rhs_zero_points;
    global const int* multipliers;
    global const int* shifts;
    uint m;
    uint n;
    uint k;
    int lhs_zero_point;
    int rhs_zero_point;
    // The bits of a float, for the float stages.
    int multiplier;
    int shift;
    int zero_point;
    int low;
    int high;
} Stage;

/// The values that depend only on the column. Sums are unsigned, since they may wrap even if the result fits.
typedef struct
{
    Uints addend;
    Uints rhs_zero_point;
    Ints multiplier;
    Ints shift;
} StageColumns;

/// Loads one value for each column. Lanes past the last column repeat its value.
#if defined(__x86_64__) && !defined(OPEN_NET_GPU)
__attribute__((always_inline))
#endif
static inline Ints
load_columns(global const int* values, uint column, uint n, int if_absent)
{
    if (!values)
        return (Ints)(if_absent);
    if (column + STAGE_WIDTH <= n)
        return LOAD_LANES(values + column);
    int each[STAGE_WIDTH];
#pragma unroll
    for (int i = 0; i < STAGE_WIDTH; ++i)
        each[i] = values[min(column + i, n - 1)];
    return LOAD_LANES(each);
}

static inline StageColumns stage_columns(const Stage* stage, uint column)
{
    const Uints bias = AS(load_columns(stage->bias, column, stage->n, 0), LANES(uint));
    const Uints sums = AS(load_columns(stage->column_sums, column, stage->n, 0), LANES(uint));
    StageColumns result;
    result.rhs_zero_point =
        AS(load_columns(stage->rhs_zero_points, column, stage->n, stage->rhs_zero_point), LANES(uint));
    result.addend = bias + (uint)stage->lhs_zero_point * (stage->k * result.rhs_zero_point - sums);
    result.multiplier = load_columns(stage->multipliers, column, stage->n, stage->multiplier);
#if STAGE == STAGE_FIXED_POINT
    result.shift = clamp(load_columns(stage->shifts, column, stage->n, stage->shift), (Ints)(-31), (Ints)(62));
#else
    result.shift = 0;
#endif
    return result;
}

static inline uint stage_row_sum(const Stage* stage, uint row)
{
#ifdef ROW_SUMS
    return stage->row_sums[min(row, stage->m - 1)];
#else
    return 0;
#endif
}

#if STAGE == STAGE_FIXED_POINT
// Every bound is a vector: Oclgrind miscomputes min, max and clamp of a vector and a scalar.
static inline Ints requantize_fixed_point(const Stage* stage, const StageColumns* columns, Ints sum)
{
    const Longs left = CONVERT(max(-columns->shift, (Ints)(0)), LANES(long));
    const Longs right = CONVERT(max(columns->shift, (Ints)(0)), LANES(long));
    const Longs scaled = clamp(CONVERT(sum, LANES(long)) << left, (Longs)(INT_MIN), (Longs)(INT_MAX));
    const Longs high = min((scaled * CONVERT(columns->multiplier, LANES(long)) + (1L << 30)) >> 31, (Longs)(INT_MAX));

    // Ties go away from zero.
    const Longs magnitude = ((high < 0L ? -high : high) + ((Longs)(1L) << right >> 1)) >> right;
    const Longs rounded = high < 0L ? -magnitude : magnitude;
    return CONVERT(clamp(rounded + (long)stage->zero_point, (Longs)(stage->low), (Longs)(stage->high)), LANES(int));
}
#endif

static inline Ints requantize_float(const Stage* stage, Floats real)
{
    // The bounds are integers, so clamping before rounding gives the same result. A NaN becomes the lower one.
    const Floats low = (float)(stage->low - stage->zero_point);
    const Floats high = (float)(stage->high - stage->zero_point);
#ifdef OPEN_NET_GPU
    real = fmin(fmax(real, low), high);
#else
    real = real > low ? real : low;
    real = real < high ? real : high;
#endif
    // Adding 1.5 * 2^23 rounds half to even and leaves the integer in the low bits, faster than a GPU converts.
    return AS(real + 12582912.0f, LANES(int)) + (stage->zero_point - 0x4B400000);
}

static inline Ints stage_apply(const Stage* stage, const StageColumns* columns, uint row_sum, Ints product)
{
    const Ints sum = AS(AS(product, LANES(uint)) + columns->addend - columns->rhs_zero_point * row_sum, LANES(int));
#if STAGE == STAGE_OFFSETS
    return sum;
#elif STAGE == STAGE_FIXED_POINT
    return requantize_fixed_point(stage, columns, sum);
#else
    const Floats real = CONVERT(sum, LANES(float)) * AS(columns->multiplier, LANES(float));
    return STAGE == STAGE_FLOAT ? requantize_float(stage, real) : AS(real, LANES(int));
#endif
}

#endif
#endif
