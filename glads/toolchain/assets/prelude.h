// Read before every C program: gladCode's users call libc without including it.
#include <ctype.h>
#include <limits.h>
#include <math.h>
#include <stdio.h>
#include <stdlib.h>
#include <string.h>
#include <time.h>
#include <unistd.h>

#ifndef GLADCODE_OWN_BOOL
#include <stdbool.h>
#endif

// WASI has no processor clock, so clock() gives the game time since its first call.
__attribute__((weak)) clock_t gladcode_clock(void) {
    static clock_t first;
    struct timespec now;
    clock_gettime(CLOCK_MONOTONIC, &now);
    clock_t ticks = now.tv_sec * (clock_t)CLOCKS_PER_SEC + now.tv_nsec / (1000000000 / CLOCKS_PER_SEC);
    if (!first)
        first = ticks;
    return ticks - first;
}
#define clock gladcode_clock

// A print must reach the console on its own tick, with or without a line end.
#ifdef GLADCODE_PRINTS
__attribute__((constructor)) static void gladcode_unbuffer(void) { setvbuf(stdout, NULL, _IONBF, 0); }
#endif
