#include "heap.h"

#ifdef __APPLE__
#include <malloc/malloc.h>
#else
#include <malloc.h>
#endif

long heap_bytes_in_use(void) {
#if defined(__APPLE__)
    return (long)mstats().bytes_used;
#elif defined(__GLIBC__)
    return (long)(mallinfo2().uordblks + mallinfo2().hblkhd);
#else
    return (long)mallinfo().uordblks;
#endif
}
