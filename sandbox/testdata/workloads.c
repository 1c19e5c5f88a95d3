// Computations of many shapes. Each loop runs the one that where() picks, and says its result.
#include <math.h>
#include <stdio.h>
#include <stdlib.h>
#include <string.h>

__attribute__((import_module("game"), import_name("where"))) int where(void);
__attribute__((import_module("game"), import_name("say"))) void say(int);

static unsigned state;
static unsigned next(void) { return (state = state * 1664525 + 1013904223) >> 8; }

static int fibonacci(int n) { return n < 2 ? n : fibonacci(n - 1) + fibonacci(n - 2); }
static int recursion(void) { return fibonacci(24 + (state & 1)); }

static int queens(int row, int *columns) {
  if (row == 8) return 1;
  int found = 0;
  for (int column = 0; column < 8; column++) {
    int above = 0;
    while (above < row && columns[above] != column && abs(columns[above] - column) != row - above) above++;
    if (above < row) continue;
    columns[row] = column;
    found += queens(row + 1, columns);
  }
  return found;
}
static int backtracking(void) { return queens(0, (int[8]){0}); }

static int negamax(unsigned position, int depth, int alpha, int beta) {
  if (depth == 0) return (int)(position * 2654435761u >> 22) - 512;
  for (unsigned move = 1; move <= 7 && alpha < beta; move++) {
    int score = -negamax(position * 31 + move * move, depth - 1, -beta, -alpha);
    if (score > alpha) alpha = score;
  }
  return alpha;
}
static int minimax(void) { return negamax(next(), 7, -1000, 1000); }

static int paths(void) {
  enum { SIDE = 128 };
  static short distance[SIDE * SIDE], queue[SIDE * SIDE];
  static const int steps[] = {1, -1, SIDE, -SIDE};
  for (int i = 0; i < SIDE * SIDE; i++) distance[i] = next() % 5 == 0 ? -1 : 0;
  int head = 0, tail = 0, sum = 0;
  distance[queue[tail++] = SIDE * SIDE / 2 + SIDE / 2] = 1;
  while (head < tail) {
    int here = queue[head++];
    sum += distance[here];
    for (int i = 0; i < 4; i++) {
      int there = here + steps[i];
      if (there >= 0 && there < SIDE * SIDE && distance[there] == 0) distance[queue[tail++] = there] = distance[here] + 1;
    }
  }
  return sum;
}

static int values[4096];
static void shuffle(int count) {
  for (int i = 0; i < count; i++) values[i] = next();
}
static int digest(int count) {
  unsigned sum = 0;
  for (int i = 0; i < count; i++) sum = sum * 31 + values[i];
  return sum;
}

static int insertion(void) {
  shuffle(1000);
  for (int i = 1; i < 1000; i++) {
    int value = values[i], j = i;
    for (; j > 0 && values[j - 1] > value; j--) values[j] = values[j - 1];
    values[j] = value;
  }
  return digest(1000);
}

static int ascending(const void *a, const void *b) { return *(const int *)a - *(const int *)b; }
static int library(void) {
  shuffle(2000);
  qsort(values, 2000, sizeof *values, ascending);
  return digest(2000);
}

static int floats(void) {
  enum { BODIES = 32 };
  static double x[BODIES], y[BODIES], vx[BODIES], vy[BODIES];
  for (int i = 0; i < BODIES; i++) x[i] = sin(i), y[i] = cos(i * 3), vx[i] = vy[i] = 0;
  for (int step = 0; step < 50; step++) {
    for (int i = 0; i < BODIES; i++)
      for (int j = 0; j < i; j++) {
        double dx = x[i] - x[j], dy = y[i] - y[j], d = sqrt(dx * dx + dy * dy + 0.1), pull = 0.001 / (d * d * d);
        vx[i] -= dx * pull, vy[i] -= dy * pull, vx[j] += dx * pull, vy[j] += dy * pull;
      }
    for (int i = 0; i < BODIES; i++) x[i] += vx[i], y[i] += vy[i];
  }
  return (x[0] + y[7]) * 1e6;
}

static int text(void) {
  int sum = 0;
  for (int i = 0; i < 300; i++) {
    char *line = malloc(100 + i);
    snprintf(line, 100, "%d %.3f %s", i, next() / 7.0, "gladius");
    sum += strlen(line) + (int)strtod(strchr(line, ' '), 0) % 1000;
    free(line);
  }
  return sum;
}

static int (*const workloads[])(void) = {recursion, backtracking, minimax, paths, insertion, library, floats, text};

__attribute__((export_name("setup"))) void setup(void) {}

__attribute__((export_name("loop"))) void loop(void) {
  state = where();
  say(workloads[state]());
}
