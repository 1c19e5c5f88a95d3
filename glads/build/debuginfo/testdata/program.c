#include <stdbool.h>
#include <string.h>
#include "game.h"

int count = -3;
unsigned char small = 200;
float ratio = 0.1f;
double wide = 1e100;
long long big = -5000000000;
bool ready = true;
char letter = 'a';
char name[16] = "Zé \"Z\"";
char cells[4] = {0, 1, 2, 0};
const char *motto = "never", *nothing;
enum { HIDE, FIGHT } mood = FIGHT;
typedef struct { float x, y; } Point;
struct { Point at[2]; unsigned seen : 3; int mark : 4; } enemy = {{{1, 2}, {3, 4.5}}, 5, -2};
int grid[2][2] = {{1, 2}, {3, 4}};
int many[100000] = {7};
static int shrunk = 4;
static Point split;

static int share(int whole, int parts) {
	static volatile int shares;
	shares++;
	return whole / parts; // divides
}

__attribute__((noinline)) static void report(int n) {
	tellThroughTheHeader(n); // reports
	count++;
}

static void *volatile kept;
#define KEEP(variable) kept = &variable;

__attribute__((export_name("setup"))) void setup(void) {
	KEEP(count) KEEP(small) KEEP(ratio) KEEP(wide) KEEP(big) KEEP(ready) KEEP(letter) KEEP(name) KEEP(cells)
	KEEP(motto) KEEP(nothing) KEEP(mood) KEEP(enemy) KEEP(grid) KEEP(many)
	tell((int)kept);
}

__attribute__((export_name("loop"))) void loop(void) {
	static int calls;
	calls++;
	if (tell(shrunk + split.x + split.y)) { // asks
		shrunk = 9;
		split.x += 1.5f;
		split.y -= 1;
		tell(1); // first branch
	} else {
		tell(2); // second branch
	}
	report(calls); // calls report
	count += share(100, 3 - calls) % 2; // calls share
}
