// These kernels work on raw bytes. An item is a word of WIDTH bytes, which the host has checked to be contiguous and
// aligned in both the source and the result. Indices and offsets count words.

#include "rows.h"

#if WIDTH == 1
#define Word uchar
#define Largest max
#elif WIDTH == 4
#define Word uint
#define Largest(a, b) as_uint(max(as_uchar4(a), as_uchar4(b)))
#elif WIDTH == 8
#define Word uint2
#define Largest(a, b) as_uint2(max(as_uchar8(a), as_uchar8(b)))
#else
#define Word uint4
#define Largest(a, b) as_uint4(max(as_uchar16(a), as_uchar16(b)))
#endif

// A negative index selects `fill`, which holds the same byte four times.
kernel void Copy(IMAGE_DECLARATION(source), IMAGE_DECLARATION(result), VECTOR_DECLARATION(index), uint count,
                 uint offset, uint fill)
{
    global const Word* source = (global const Word*)ROW(source, count);
    global Word* result = (global Word*)ROW(result, count) + offset;
    FOR_EACH_ITEM(item, count)
    {
        const int position = LIST(int, index)[item];
        result[item] = position < 0 ? (Word)(fill) : source[position];
    }
}

// Replaces each indexed byte with its row of the table. A row is `words` words long.
kernel void LookUp(IMAGE_DECLARATION(source), IMAGE_DECLARATION(result), VECTOR_DECLARATION(index),
                   VECTOR_DECLARATION(table), uint count, uint offset, uint words)
{
    global const uchar* source = ROW(source, count);
    global Word* result = (global Word*)ROW(result, count) + offset;
    FOR_EACH_ITEM(item, count)
    {
        if (words == 1)
            result[item] = LIST(Word, table)[source[LIST(int, index)[item]]];
        else
            result[item] = LIST(Word, table)[source[LIST(int, index)[item / words]] * words + item % words];
    }
}

// The index is [window][count].
kernel void MaxBytes(IMAGE_DECLARATION(source), IMAGE_DECLARATION(result), VECTOR_DECLARATION(index), uint count,
                     uint window)
{
    global const Word* source = (global const Word*)ROW(source, count);
    global Word* result = (global Word*)ROW(result, count);
    FOR_EACH_ITEM(item, count)
    {
        Word largest = 0;
        for (uint tap = 0; tap < window; ++tap)
            largest = Largest(largest, source[LIST(int, index)[tap * count + item]]);
        result[item] = largest;
    }
}
