// Read before every C program: gladCode's users call libc without including it.

// These names of libc's are likelier to be a student's variables.
#define y0 gladcode_y0
#define y1 gladcode_y1
#define j0 gladcode_j0
#define j1 gladcode_j1
#define index gladcode_index
#include <ctype.h>
#include <limits.h>
#include <math.h>
#include <stdio.h>
#include <stdlib.h>
#include <string.h>
#include <time.h>
#undef y0
#undef y1
#undef j0
#undef j1
#undef index

#ifndef GLADCODE_OWN_BOOL
#include <stdbool.h>
#endif

// WASI has no processor clock, so clock() gives game time, as every clock does.
__attribute__((weak)) clock_t gladcode_clock(void) {
    struct timespec now;
    clock_gettime(CLOCK_MONOTONIC, &now);
    return now.tv_sec * (clock_t)CLOCKS_PER_SEC + now.tv_nsec / (1000000000 / CLOCKS_PER_SEC);
}
#define clock gladcode_clock

// A print must reach the console on its own tick, with or without a line end.
#ifdef GLADCODE_PRINTS
__attribute__((constructor)) static void gladcode_unbuffer(void) { setvbuf(stdout, NULL, _IONBF, 0); }
#endif
