// Matrix products in floats. Each sum is a chain of fused multiply-adds in the order of the depth, whatever the device.
// An item is WIDTH columns of one row of the result.

#ifdef OPEN_NET_GPU
#define WIDTH 4
#else
#define WIDTH 16
#endif
#include "functions.h"
#include "rows.h"

// This must match PanelWidth in OpenNet/Model/Plan.h.
#define PANEL 16

// The rows whose sums fit into the registers at once.
#if defined(OPEN_NET_GPU) || defined(__AVX512F__)
#define HELD TOGETHER
#else
#define HELD 4
#endif

// A GPU loads a panel's floats as one word, since they are aligned.
#ifdef OPEN_NET_GPU
#define LOAD_PANEL(from) (*(global const Floats*)(from))
#else
#define LOAD_PANEL LOAD
#endif

INLINE void StoreColumns(Floats sums, global float* to, uint count)
{
    sums = WithPlainNan(sums);
    if (count >= WIDTH)
        STORE(sums, to);
    else
    {
        const union
        {
            Floats all;
            float each[WIDTH];
        } parts = {sums};
        for (uint i = 0; i < count; ++i)
            to[i] = parts.each[i];
    }
}

// The weights are [panels][depth + 1][PANEL], and the last row of a panel is its bias.
kernel void MultiplyByWeights(IMAGE_DECLARATION(source), VECTOR_DECLARATION(weights), IMAGE_DECLARATION(result),
                              uint count, uint depth, uint columns, float low, float high)
{
    const uint blocks = (columns + WIDTH - 1) / WIDTH;
    FOR_EACH_ITEM(item, count)
    {
        const uint line = item / blocks;
        const uint column = item % blocks * WIDTH;
        global const float* panel =
            LIST(float, weights) + (size_t)(column / PANEL) * (depth + 1) * PANEL + column % PANEL;
        for (uint first = 0; first < TOGETHER; first += HELD)
        {
            global const float* inputs[HELD];
            Floats sums[HELD];
            UNROLLED_FOR(row, HELD)
            {
                inputs[row] = ROW_AT(float, source, count, first + row) + line * depth;
                sums[row] = 0;
            }
#pragma unroll 4
            for (size_t k = 0; k < depth; ++k)
            {
                const Floats weight = LOAD_PANEL(panel + k * PANEL);
                UNROLLED_FOR(row, HELD)
                {
                    sums[row] = FMA(inputs[row][k], weight, sums[row]);
                }
            }
            const Floats bias = LOAD_PANEL(panel + (size_t)depth * PANEL);
            UNROLLED_FOR(row, HELD)
            {
                StoreColumns(Clamp(sums[row] + bias, low, high),
                             ROW_AT(float, result, count, first + row) + line * columns + column, columns - column);
            }
        }
    }
}

// `left` is [groups][lines][depth], and `right` is [groups][depth][columns], padded to whole panels.
kernel void MultiplyStacks(IMAGE_DECLARATION(left), IMAGE_DECLARATION(right), IMAGE_DECLARATION(result), uint count,
                           uint lines, uint depth, uint columns)
{
    const uint blocks = (columns + WIDTH - 1) / WIDTH;
    const uint padded = (columns + PANEL - 1) / PANEL * PANEL;
    FOR_EACH_ITEM(item, count)
    {
        const uint line = item / blocks;
        const uint column = item % blocks * WIDTH;
        for (uint row = 0; row < TOGETHER; ++row)
        {
            global const float* inputs = ROW_AT(float, left, count, row) + line * depth;
            global const float* matrix = ROW_AT(float, right, count, row) + line / lines * depth * padded + column;
            Floats sums = 0;
            for (size_t k = 0; k < depth; ++k)
                sums = FMA(inputs[k], LOAD_PANEL(matrix + k * padded), sums);
            StoreColumns(sums, ROW_AT(float, result, count, row) + line * columns + column, columns - column);
        }
    }
}
