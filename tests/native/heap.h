// How much of the heap is taken, which no standard says how to ask.
#pragma once

long heap_bytes_in_use(void);
