// The steps that work on each float alone, or on windows of them.

#define WIDTH 1
#include "functions.h"
#include "rows.h"

// These values must match those in OpenNet/Model/Plan.h.
enum Elementwise
{
    COPY,
    ROUND,
    TRUNCATE,
    SIGMOID,
    TANH,
    ERF,
    GELU,
    GELU_BY_TANH,
    EXP,
    LOG,
    SQRT,
    ABS,
    ADD,
    SUB,
    MUL,
    DIV,
    POW,
    SMALLER,
    LARGER,
    LEAKY_RELU,
    ELU,
    MASK,
    EQUAL,
    LESS,
    LESS_OR_EQUAL,
};

enum Reduction
{
    MEAN,
    MAXIMUM,
    FIRST_MAXIMUM,
    LAST_MAXIMUM,
    SOFTMAX,
    SUM,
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

// NaN is quantised to 0.
static inline void Store(Result result, uint element, float x)
{
    x = Clamp(x, result.low, result.high);
    if (result.scale == 0)
        ((global float*)result.row)[element] = WithPlainNan(x);
    else
    {
        const float steps = Clamp(x == x ? x / result.scale : -INFINITY, -result.zeroPoint, 255 - result.zeroPoint);
        result.row[element] = as_int(steps + ROUNDER) + result.zeroPoint;
    }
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
        return Sigmoid(a);
    case TANH:
        return Tanh(a);
    case ERF:
        return Erf(a);
    case GELU:
        return 0.5f * a * (1 + Erf(a * M_SQRT1_2_F));
    case GELU_BY_TANH:
        return 0.5f * a * (1 + Tanh(0.7978846f * fma(0.044715f * a, a * a, a)));
    case EXP:
        return Exp(a);
    case LOG:
        return Log(a);
    case SQRT:
        return sqrt(a);
    case ABS:
        return Abs(a);
    case ADD:
        return a + b;
    case SUB:
        return a - b;
    case MUL:
        return a * b;
    case DIV:
        return a / b;
    case POW:
        return Pow(a, b);
    case SMALLER:
        return b < a || b != b ? b : a;
    case LARGER:
        return b > a || b != b ? b : a;
    case LEAKY_RELU:
        return a < 0 ? a * b : a;
    case ELU:
        return a < 0 ? (ClampedExp(a) - 1) * b : a;
    case MASK:
        return b != 0 ? a : -0.0f;
    case EQUAL:
        return a == b;
    case LESS:
        return a < b;
    case LESS_OR_EQUAL:
        return a <= b;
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
            Store(result, item, operation == SUM ? sum : operation == MAXIMUM ? largest : place);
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
            largest = Clamp(largest, Load(a, element), INFINITY);

        // A float result has room to cache the exponentials. For a byte result, they are computed twice.
        global float* powers = (global float*)result.row;
        float sum = 0;
        for (uint element = first; element < first + window; ++element)
        {
            const float power = ClampedExp(Load(a, element) - largest);
            sum += power;
            if (scale == 0)
                powers[element] = power;
        }
        for (uint element = first; element < first + window; ++element)
            Store(result, element, (scale == 0 ? powers[element] : ClampedExp(Load(a, element) - largest)) / sum);
    }
}
