// LSTM and GRU. Recurrent in OpenNet/Model/Plan.h describes the lists, and its Kind has the values of KIND.
//
// On a GPU, LANES neighbouring work-items share the units of a sequence, and wait for each other after each time step.
// A launch there is whole work-groups, so all their work-items reach each barrier.

#ifdef OPEN_NET_GPU
#define WIDTH 1
#define LANES 32
#define WAIT_FOR_LANES() barrier(CLK_GLOBAL_MEM_FENCE)
#else
#define WIDTH 8
#define LANES 1
#define WAIT_FOR_LANES()
#endif
#include "functions.h"
#include "rows.h"

#define LSTM 0
#define GRU_RESET_FIRST 2
#define GATES (KIND == LSTM ? 4 : 3)
#define BLOCK 8

// What one row's sequence has at a time step. Each is a state, except that `gates` has one for each gate.
typedef struct
{
    global const float* gates;
    global float* cells;
    global float* hidden;
} Place;

// Multiplies each row's hidden state, or its cells, by the weights of all the gates of some units.
INLINE void Multiply(Floats sums[TOGETHER][GATES], const Place* places, bool ofCells, global const float* weights,
                     uint unit, uint units)
{
    weights += (size_t)(unit / BLOCK) * units * GATES * BLOCK + unit % BLOCK;
    UNROLLED_FOR(i, TOGETHER * GATES)
    {
        sums[i / GATES][i % GATES] = 0;
    }
    for (size_t k = 0; k < units; ++k)
    {
        UNROLLED_FOR(i, TOGETHER * GATES)
        {
            const float x = (ofCells ? places[i / GATES].cells : places[i / GATES].hidden)[k];
            sums[i / GATES][i % GATES] =
                FMA(x, LOAD(weights + (k * GATES + i % GATES) * BLOCK), sums[i / GATES][i % GATES]);
        }
    }
}

#define GATE(number) (LOAD(place.gates + (number)*size + unit) + sums[number])
#define EXTRA(number) LOAD(extras + (number)*size + unit)

// Returns the next hidden state of some units. `afterReset` is a GRU's product for its last gate.
INLINE Floats Advance(Place place, const Floats* sums, Floats afterReset, global const float* extras, uint unit,
                      uint size)
{
#if KIND == LSTM
    const Floats before = LOAD(place.cells + unit);
    const Floats input = Sigmoid(FMA(EXTRA(0), before, GATE(0)));
    const Floats forget = Sigmoid(FMA(EXTRA(2), before, GATE(2)));
    const Floats cells = FMA(forget, before, input * Tanh(GATE(3)));
    STORE(WithPlainNan(cells), place.cells + unit);
    return Sigmoid(FMA(EXTRA(1), cells, GATE(1))) * Tanh(cells);
#else
    const Floats update = Sigmoid(GATE(0));
    const Floats reset = KIND == GRU_RESET_FIRST ? (Floats)1 : Sigmoid(GATE(1));
    const Floats fresh = Tanh(FMA(reset, afterReset + EXTRA(0), LOAD(place.gates + 2 * size + unit)));
    return FMA(update, LOAD(place.hidden + unit) - fresh, fresh);
#endif
}

#define FOR_EACH_UNIT(unit) for (uint unit = item % LANES * WIDTH; unit < size; unit += LANES * WIDTH)

kernel void Recur(IMAGE_DECLARATION(gates), IMAGE_DECLARATION(initial), VECTOR_DECLARATION(weights),
                  VECTOR_DECLARATION(extras), IMAGE_DECLARATION(result), uint count, uint length, uint units)
{
    const uint size = (units + BLOCK - 1) / BLOCK * BLOCK;
    FOR_EACH_ITEM(item, count)
    {
        const uint sequence = item / LANES;
        Place places[TOGETHER];
        UNROLLED_FOR(row, TOGETHER)
        {
            places[row].gates = ROW_AT(float, gates, count, row) + sequence * length * GATES * size;
            places[row].cells = ROW_AT(float, result, count, row) + sequence * (length + 2) * size;
            places[row].hidden = places[row].cells + size;
            global const float* first = ROW_AT(float, initial, count, row) + sequence * 2 * size;
            FOR_EACH_UNIT(unit)
            {
                STORE(LOAD(first + unit), places[row].cells + unit);
                STORE(LOAD(first + size + unit), places[row].hidden + unit);
            }
        }

        for (uint time = 0; time < length; ++time)
        {
            Floats allSums[TOGETHER][GATES];
            Floats resetSums[TOGETHER][GATES];
            WAIT_FOR_LANES();
#if KIND == GRU_RESET_FIRST
            // A GRU has no cells, so their place holds the hidden state after the reset.
            FOR_EACH_UNIT(unit)
            {
                Multiply(allSums, places, false, LIST(float, weights), unit, units);
                UNROLLED_FOR(row, TOGETHER)
                {
                    const Place place = places[row];
                    const Floats* sums = allSums[row];
                    STORE(Sigmoid(GATE(1)) * LOAD(place.hidden + unit), place.cells + unit);
                }
            }
            WAIT_FOR_LANES();
#endif
            FOR_EACH_UNIT(unit)
            {
                Multiply(allSums, places, false, LIST(float, weights), unit, units);
                if (KIND == GRU_RESET_FIRST)
                    Multiply(resetSums, places, true, LIST(float, weights), unit, units);
                UNROLLED_FOR(row, TOGETHER)
                {
                    const Floats afterReset = KIND == GRU_RESET_FIRST ? resetSums[row][2] : allSums[row][2];
                    const Floats next = Advance(places[row], allSums[row], afterReset, LIST(float, extras), unit, size);
                    STORE(WithPlainNan(next), places[row].hidden + size + unit);
                }
            }
            UNROLLED_FOR(row, TOGETHER)
            {
                places[row].gates += GATES * size;
                places[row].hidden += size;
            }
        }
    }
}
