// Functions of WIDTH floats at once. OpenCL's own may differ by a few ulp between devices, so these use only correctly
// rounded operations, in a fixed order, and give the same bits everywhere.

#pragma OPENCL FP_CONTRACT OFF

#define JOIN_STR(a, b) a##b
#define JOIN(a, b) JOIN_STR(a, b)

#if WIDTH == 1
#define Floats float
#define AS(type, x) as_##type(x)
#define LOAD(from) (*(from))
#define STORE(x, to) (*(to) = (x))
#else
#define Floats JOIN(float, WIDTH)
#define AS(type, x) JOIN(as_##type, WIDTH)(x)
#if defined(__x86_64__) && !defined(OPEN_NET_GPU)
// PoCL's vload and vstore go element by element.
typedef Floats __attribute__((aligned(4))) UnalignedFloats;
#define LOAD(from) (*(global const UnalignedFloats*)(from))
#define STORE(x, to) (*(global UnalignedFloats*)(to) = (x))
#else
#define LOAD(from) JOIN(vload, WIDTH)(0, from)
#define STORE(x, to) JOIN(vstore, WIDTH)(x, 0, to)
#endif
#endif

#define INLINE static inline __attribute__((always_inline))
#define FMA(a, b, c) fma((Floats)(a), (Floats)(b), (Floats)(c))

// NaN stays NaN.
INLINE Floats Clamp(Floats x, float low, float high)
{
    x = x < low ? (Floats)low : x;
    return x > high ? (Floats)high : x;
}

// Devices make NaNs of different bits, so every result that is stored passes through this.
INLINE Floats WithPlainNan(Floats x)
{
    return x == x ? x : (Floats)as_float(0x7fc00000);
}

INLINE Floats Abs(Floats x)
{
    return AS(float, AS(uint, x) & 0x7fffffffu);
}

// Adding this to a float of under 2^22 rounds it to an integer, ties to even, and leaves that in its low bits.
#define ROUNDER 0x1.8p23f

// Computes 2^n times a Taylor series of the remainder. It clamps its input, so that the result stays a normal number.
INLINE Floats ClampedExp(Floats x)
{
    x = Clamp(x, -80, 80);
    const Floats shifted = FMA(x, M_LOG2E_F, ROUNDER);
    const Floats n = shifted - ROUNDER;
    const Floats r = FMA(n, -0x1.7f7d1cp-20f, FMA(n, -0x1.62e4p-1f, x));
    Floats sum = FMA(r, 0x1.a01a02p-13f, 0x1.6c16c2p-10f);
    sum = FMA(r, sum, 0x1.111112p-7f);
    sum = FMA(r, sum, 0x1.555556p-5f);
    sum = FMA(r, sum, 0x1.555556p-3f);
    sum = FMA(r, sum, 0.5f);
    sum = FMA(r, sum, 1.0f);
    sum = FMA(r, sum, 1.0f);
    return x == x ? AS(float, AS(uint, sum) + (AS(uint, shifted) << 23)) : x;
}

INLINE Floats Sigmoid(Floats x)
{
    return 1.0f / (1.0f + ClampedExp(-x));
}

// Near 0, where the difference would lose its digits, this is a Taylor series.
INLINE Floats Tanh(Floats x)
{
    const Floats square = x * x;
    Floats sum = FMA(square, 0.021869488f, -0.053968254f);
    sum = FMA(square, sum, 0.13333334f);
    sum = FMA(square, sum, -0.33333334f);
    return square < 0.0625f ? FMA(square * x, sum, x) : 1.0f - 2.0f / (ClampedExp(x + x) + 1.0f);
}

#if WIDTH == 1

INLINE float Exp(float x)
{
    const bool isExtreme = Abs(x) > 80;
    const float power = ClampedExp(isExtreme ? x * 0.5f : x);
    return isExtreme ? power * power : power;
}

// With x = 2^n m, and m within a factor of the root of 2 from 1, log m is twice the atanh of (m - 1) / (m + 1).
INLINE float Log(float x)
{
    if (!(x > 0 && x < INFINITY))
        return x == 0 ? -INFINITY : x > 0 ? x : NAN;
    const bool isDenormal = x < FLT_MIN;
    const int bits = as_int(isDenormal ? x * 0x1p23f : x);
    const int exponent = (bits - as_int(M_SQRT1_2_F)) >> 23;
    const float m = as_float(bits - exponent * (1 << 23));
    const float n = exponent - (isDenormal ? 23 : 0);
    const float ratio = (m - 1) / (m + 1);
    const float square = ratio * ratio;
    const float sum = fma(square, fma(square, fma(square, 0.22222222f, 0.2857143f), 0.4f), 0.6666667f);
    return fma(n, M_LN2_F, fma(square * ratio, sum, ratio + ratio));
}

INLINE float Pow(float x, float y)
{
    const bool isWhole = trunc(y) == y;
    const bool isOdd = isWhole && trunc(y * 0.5f) != y * 0.5f;
    if (y == 0 || x == 1 || (x == -1 && isWhole))
        return isOdd ? x : 1;
    if (x < 0 && x > -INFINITY && !isWhole)
        return NAN;
    const float power = Exp(y * Log(Abs(x)));
    return as_int(x) < 0 && isOdd ? -power : power;
}

// A Taylor series near 0, and otherwise formula 7.1.26 of Abramowitz and Stegun, which is within 1.5e-7.
INLINE float Erf(float x)
{
    const float square = x * x;
    if (square < 0.25f)
    {
        const float sum =
            fma(square, fma(square, fma(square, -0.0008548327f, 0.0052239776f), -0.026866171f), 0.11283792f);
        return x * fma(square, fma(square, sum, -0.3761264f), M_2_SQRTPI_F);
    }
    const float t = 1 / fma(Abs(x), 0.3275911f, 1.0f);
    const float sum =
        fma(t, fma(t, fma(t, fma(t, 1.061405429f, -1.453152027f), 1.421413741f), -0.284496736f), 0.254829592f);
    const float size = fma(-t * sum, ClampedExp(-square), 1.0f);
    return x < 0 ? -size : size;
}

#endif
