// Decision trees. Forest in OpenNet/Model/Plan.h describes the lists. Several rows are taken together, so that their
// waits for memory overlap.

#define WIDTH 1
#include "functions.h"
#include "rows.h"

typedef struct __attribute__((aligned(16)))
{
    float low;
    float high;
    uint feature;
    uint children;
} Node;

// An item is a tree. Its result is the index of the first weight of the row's leaf.
kernel void FindLeaves(IMAGE_DECLARATION(source), VECTOR_DECLARATION(nodes), VECTOR_DECLARATION(trees),
                       IMAGE_DECLARATION(leaves), uint count)
{
    global const Node* nodes = LIST(Node, nodes);
    FOR_EACH_ITEM(item, count)
    {
        const uint2 tree = LIST(uint2, trees)[item];
        uint at[TOGETHER];
        UNROLLED_FOR(row, TOGETHER)
        {
            at[row] = tree.x;
        }
        for (uint level = 0, moved = 1; level < tree.y && moved != 0; ++level)
        {
            moved = 0;
            UNROLLED_FOR(row, TOGETHER)
            {
                const Node node = nodes[at[row]];
                const float x = ROW_AT(float, source, count, row)[node.feature];
                const uint next = node.children + 1 - ((x >= node.low) & (x <= node.high));
                moved |= next ^ at[row];
                at[row] = next;
            }
        }
        UNROLLED_FOR(row, TOGETHER)
        {
            ROW_AT(uint, leaves, count, row)[item] = as_uint(nodes[at[row]].high);
        }
    }
}

// An item is a target.
kernel void AddLeaves(IMAGE_DECLARATION(leaves), VECTOR_DECLARATION(weights), VECTOR_DECLARATION(terms),
                      VECTOR_DECLARATION(firstTerms), IMAGE_DECLARATION(result), uint count)
{
    FOR_EACH_ITEM(item, count)
    {
        float sums[TOGETHER] = {0};
        for (uint i = LIST(uint, firstTerms)[item]; i < LIST(uint, firstTerms)[item + 1]; ++i)
        {
            const uint2 term = LIST(uint2, terms)[i];
            UNROLLED_FOR(row, TOGETHER)
            {
                sums[row] += LIST(float, weights)[ROW_AT(uint, leaves, count, row)[term.x] + term.y];
            }
        }
        UNROLLED_FOR(row, TOGETHER)
        {
            ROW_AT(float, result, count, row)[item] = WithPlainNan(sums[row]);
        }
    }
}
