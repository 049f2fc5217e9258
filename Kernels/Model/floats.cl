// Steps that work in floats. Every operation here is correctly rounded and in a fixed order, so the results are the
// same bits on every device.

#pragma OPENCL FP_CONTRACT OFF

#include "rows.h"

// These values must match those in OpenNet/Model/Plan.h.
enum Elementwise
{
    COPY,
    ROUND,
    TRUNCATE,
    SIGMOID,
    ADD,
    SUB,
    MUL,
    DIV,
};

enum Reduction
{
    MEAN,
    MAXIMUM,
    FIRST_MAXIMUM,
    LAST_MAXIMUM,
};

// These values must match those in OpenNet/Model/Runtime/FloatSteps.cpp.
enum Stored
{
    NUMBERS,
    BYTES,
    INTEGERS,
    FLOATS,
};

typedef struct
{
    global const uchar* row;
    global const int* index;
    global const float* numbers;
    int stored;
} Operand;

#define OPERAND_DECLARATION(name)                                                                                      \
    IMAGE_DECLARATION(name), VECTOR_DECLARATION(name##_index), VECTOR_DECLARATION(name##_numbers), int name##_stored
#define OPERAND(name, count)                                                                                           \
    {                                                                                                                  \
        ROW(name, count), LIST(int, name##_index), LIST(float, name##_numbers), name##_stored                          \
    }

// Padding reads as 0.
static inline float Load(Operand operand, uint element)
{
    const int position = operand.index[element];
    if (position < 0)
        return 0;
    if (operand.stored == BYTES)
        return operand.numbers[operand.row[position]];
    if (operand.stored == FLOATS)
        return ((global const float*)operand.row)[position];
    if (operand.stored == INTEGERS)
        return ((global const int*)operand.row)[position];
    return operand.numbers[position];
}

typedef struct
{
    global uchar* row;
    float low;
    float high;
    // The scale is 0 if the result is stored as floats.
    float scale;
    int zeroPoint;
} Result;

#define RESULT_DECLARATION IMAGE_DECLARATION(result), float low, float high, float scale, int zeroPoint
#define RESULT(count)                                                                                                  \
    {                                                                                                                  \
        ROW(result, count), low, high, scale, zeroPoint                                                                \
    }

// NaN becomes `low`.
static inline float Clamp(float x, float low, float high)
{
    x = x > low ? x : low;
    return x < high ? x : high;
}

// Adding this to a float of under 2^22 rounds it to an integer, ties to even, and leaves that in its low bits.
#define ROUNDER 0x1.8p23f

static inline void Store(Result result, uint element, float x)
{
    x = Clamp(x, result.low, result.high);
    if (result.scale == 0)
        ((global float*)result.row)[element] = x;
    else
    {
        const float steps = Clamp(x / result.scale, -result.zeroPoint, 255 - result.zeroPoint);
        result.row[element] = as_int(steps + ROUNDER) + result.zeroPoint;
    }
}

// The built-in exp may differ by 3 ulp between devices. This computes 2^n times a Taylor series of the remainder, and
// clamps its input so that the result stays a normal number.
static inline float Exp(float x)
{
    x = Clamp(x, -80, 80);
    const float shifted = fma(x, M_LOG2E_F, ROUNDER);
    const float n = shifted - ROUNDER;
    const float r = fma(n, -0x1.7f7d1cp-20f, fma(n, -0x1.62e4p-1f, x));
    float sum = fma(r, 0x1.a01a02p-13f, 0x1.6c16c2p-10f);
    sum = fma(r, sum, 0x1.111112p-7f);
    sum = fma(r, sum, 0x1.555556p-5f);
    sum = fma(r, sum, 0x1.555556p-3f);
    sum = fma(r, sum, 0.5f);
    sum = fma(r, sum, 1.0f);
    sum = fma(r, sum, 1.0f);
    return as_float(as_uint(sum) + (as_uint(shifted) << 23));
}

static inline float Apply(int operation, float a, float b)
{
    switch (operation)
    {
    case ROUND:
        return rint(a);
    case TRUNCATE:
        return trunc(a);
    case SIGMOID:
        return 1 / (1 + Exp(-a));
    case ADD:
        return a + b;
    case SUB:
        return a - b;
    case MUL:
        return a * b;
    case DIV:
        return a / b;
    default:
        return a;
    }
}

kernel void Arithmetic(OPERAND_DECLARATION(a), OPERAND_DECLARATION(b), RESULT_DECLARATION, uint count, int operation)
{
    const Operand a = OPERAND(a, count);
    const Operand b = OPERAND(b, count);
    const Result result = RESULT(count);
    FOR_EACH_ITEM(item, count)
    {
        Store(result, item, Apply(operation, Load(a, item), Load(b, item)));
    }
}

// Here and in Softmax, one item reduces one window.
kernel void Reduce(OPERAND_DECLARATION(a), VECTOR_DECLARATION(divisors), RESULT_DECLARATION, uint count, uint window,
                   int operation)
{
    const Operand a = OPERAND(a, count);
    const Result result = RESULT(count);
    FOR_EACH_ITEM(item, count)
    {
        float sum = Load(a, item * window);
        float largest = sum;
        uint place = 0;
        for (uint tap = 1; tap < window; ++tap)
        {
            const float x = Load(a, item * window + tap);
            const bool better = operation == LAST_MAXIMUM ? x >= largest : x > largest;
            sum += x;
            largest = better ? x : largest;
            place = better ? tap : place;
        }
        if (operation == MEAN)
            Store(result, item, sum / LIST(float, divisors)[item]);
        else
            Store(result, item, operation == MAXIMUM ? largest : place);
    }
}

kernel void Softmax(OPERAND_DECLARATION(a), RESULT_DECLARATION, uint count, uint window)
{
    const Operand a = OPERAND(a, count);
    const Result result = RESULT(count);
    FOR_EACH_ITEM(item, count)
    {
        const uint first = item * window;
        float largest = -INFINITY;
        for (uint element = first; element < first + window; ++element)
            largest = Clamp(Load(a, element), largest, INFINITY);

        // A float result has room to cache the exponentials. For a byte result, they are computed twice.
        global float* powers = (global float*)result.row;
        float sum = 0;
        for (uint element = first; element < first + window; ++element)
        {
            const float power = Exp(Load(a, element) - largest);
            sum += power;
            if (scale == 0)
                powers[element] = power;
        }
        for (uint element = first; element < first + window; ++element)
            Store(result, element, (scale == 0 ? powers[element] : Exp(Load(a, element) - largest)) / sum);
    }
}
