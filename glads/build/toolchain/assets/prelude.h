// Read before every C program: gladCode's users call libc without including it.
#include <ctype.h>
#include <limits.h>
#include <math.h>
#include <stdarg.h>
#include <stdbool.h>
#include <stdio.h>
#include <stdlib.h>
#include <string.h>
#include <time.h>
#include <unistd.h>

// What beginners on Windows call from habit. There is no shell and no keyboard.
__attribute__((weak)) int system(const char *command) { return 0; }
static inline int getch(void) { return EOF; }
static inline int getche(void) { return EOF; }
static inline int kbhit(void) { return 0; }
static inline void Sleep(unsigned milliseconds) { usleep(1000 * milliseconds); }

// Beginners compare its result with 1 and -1. zig's gives only those and 0, and clang's any number.
__attribute__((weak)) int strcmp(const char *a, const char *b) {
    while (*a && *a == *b)
        a++, b++;
    return ((unsigned char)*a > (unsigned char)*b) - ((unsigned char)*a < (unsigned char)*b);
}

// Takes the spare arguments of a function that has no parameters.
static inline void gladcode_ignore(int none, ...) {}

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

#ifdef GLADCODE_SEEDS_RAND
__attribute__((constructor)) static void gladcode_seed_rand(void) {
    unsigned seeds[2];
    getentropy(seeds, sizeof seeds);
    srand(seeds[0]);
    srandom(seeds[1]);
}
#endif
