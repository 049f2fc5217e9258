// What the string search and the host that builds its tables share. This header also compiles as C++.
#ifndef OPEN_NET_SEARCH_H
#define OPEN_NET_SEARCH_H

#define SEARCH_KEY_SIZE 4
#define SEARCH_FILTER_WORDS 8192
// The work-items in a group, and the packets that they share.
#define SEARCH_GROUP 256
#define SEARCH_PACKETS 32
// As a string's result, and as a bit in a packet's number of matches: the host must search this packet.
#define SEARCH_ASK_HOST 0x80000000u

#define SEARCH_INLINE static inline __attribute__((unused, always_inline))

typedef struct __attribute__((aligned(16)))
{
    unsigned int key;
    // Where its bytes start among the texts. Those of a caseless string are in lower case.
    unsigned int text;
    unsigned int result;
    unsigned char size;
    unsigned char keyOffset;
    unsigned char isCaseless;
    unsigned char unused;
} SearchEntry;

// The key of the first `size` bytes of a little-endian word. It is the same for both cases of a letter.
SEARCH_INLINE unsigned int SearchKey(unsigned int word, unsigned int size)
{
    return (word | 0x20202020u) & (0xffffffffu >> (32 - 8 * size));
}

SEARCH_INLINE unsigned int SearchFilterWord(unsigned int key)
{
    return key * 0x9e3779b1u >> 19;
}

SEARCH_INLINE unsigned int SearchFilterBits(unsigned int key)
{
    const unsigned int hash = key * 0x9e3779b1u;
    return 1u << (hash >> 14 & 31) | 1u << (hash >> 9 & 31);
}

SEARCH_INLINE unsigned int SearchBucket(unsigned int key, unsigned int bits)
{
    return key * 0x85ebca6bu >> (32 - bits);
}

SEARCH_INLINE unsigned char SearchLower(unsigned char byte)
{
    return byte >= 'A' && byte <= 'Z' ? byte + ('a' - 'A') : byte;
}

#endif
