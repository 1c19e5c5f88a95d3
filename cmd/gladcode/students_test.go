package main

import (
	"fmt"
	"regexp"
	"strconv"
	"strings"

	"github.com/gladcode-arena/gladcode/engine"
)

// habit is a few statements, in C and in Python. "<2-9>" stands for any number in that range.
type habit struct{ c, python string }

var (
	reactions = []habit{
		{"", "pass"},
		{"if (getMyHp() < hp) turnToHeading(whereThatCameFrom());", "if getMyHp() < hp: turnToHeading(whereThatCameFrom())"},
		{"if (getMyHp() < hp && getMyAp() > <30-70>) block();", "if getMyHp() < hp and getMyAp() > <30-70>: block()"},
		{"if (getMyHp() < hp) for (int i = 0; i < <2-9>; i++) moveLeft();", "if getMyHp() < hp:\n  for i in range(<2-9>): moveLeft()"},
		{`if (getMyHp() < hp) printf("hit: %f\n", hp);`, `if getMyHp() < hp: print("hit:", hp)`},
	}
	attacks = []habit{
		{"attackRanged(x, y);", "attackRanged(x, y)"},
		{"if (getDist(x, y) <= 1) attackMelee(x, y); else moveTo(x, y);", "if getDist(x, y) <= 1: attackMelee(x, y)\nelse: moveTo(x, y)"},
		{"if (getMyAp() > <40-90>) fireball(x, y); else attackRanged(x, y);", "if getMyAp() > <40-90>: fireball(x, y)\nelse: attackRanged(x, y)"},
		{
			"if (hypot(x - getMyX(), y - getMyY()) < <2-5>) moveBackwards(); attackRanged(x, y);",
			"if math.hypot(x - getMyX(), y - getMyY()) < <2-5>: moveBackwards()\nattackRanged(x, y)",
		},
		{
			"lockOnTarget(x, y); while (isLockedTargetVisible()) { getLockedTargetCoords(&x, &y); attackRanged(x, y); }",
			"lockOnTarget(x, y)\nwhile isLockedTargetVisible():\n  x, y = getLockedTargetCoords()\n  attackRanged(x, y)",
		},
	}
	searches = []habit{
		{"turn(<10-90>);", "turn(<10-90>)"},
		{"moveForward(); turn(<3-20>);", "moveForward()\nturn(<3-20>)"},
		{"if (getDist(12, 12) > <1-4>) moveTo(12, 12); else turn(<20-60>);", "if getDist(12, 12) > <1-4>: moveTo(12, 12)\nelse: turn(<20-60>)"},
		{"if (rand() % <3-9>) moveForward(); else turn(rand() % 180);", "if random.randrange(<3-9>): moveForward()\nelse: turn(random.randint(0, 180))"},
		{
			"float spots[] = {<3-9>, <16-22>}; moveTo(spots[steps / 90 % 2], spots[steps / 180 % 2]);",
			"spots = [<3-9>, <16-22>]\nmoveTo(spots[steps // 90 % 2], spots[steps // 180 % 2])",
		},
	}
	student = habit{`#include <math.h>
#include <stdio.h>
#include <stdlib.h>
int steps = <0-999>;
float hp;
void setup() { setSTR(<1-5>); setAGI(<1-5>); setINT(<1-5>); }
void loop() {
  float x, y;
  steps++;
  REACT
  hp = getMyHp();
  if (getCloseEnemy(&x, &y)) { ATTACK } else { SEARCH }
}
`, `import math, random
steps, hp = <0-999>, 0
def setup():
  setSTR(<1-5>); setAGI(<1-5>); setINT(<1-5>)
def react():
  REACT
def attack(x, y):
  ATTACK
def search():
  SEARCH
def loop():
  global steps, hp
  steps += 1
  react()
  hp = getMyHp()
  enemy = getCloseEnemy()
  if enemy: attack(*enemy)
  else: search()
`}
	numberRange = regexp.MustCompile(`<\d+-\d+>`)
)

// studentProgram returns one of many plain programs for the benchmarks, put together from habits by chance.
func studentProgram(extension string, index int) string {
	random := engine.NewRand(uint64(index), "student")
	pick := func(habits ...habit) string {
		h := habits[random.IntN(len(habits))]
		return map[string]string{".c": h.c, ".py": h.python}[extension]
	}
	body := func(habits []habit) string { return strings.ReplaceAll(pick(habits...), "\n", "\n  ") }
	source := strings.NewReplacer("REACT", body(reactions), "ATTACK", body(attacks), "SEARCH", body(searches)).Replace(pick(student))
	return numberRange.ReplaceAllStringFunc(source, func(bounds string) string {
		var least, most int
		_, _ = fmt.Sscanf(bounds, "<%d-%d>", &least, &most) // the pattern has matched
		return strconv.Itoa(least + random.IntN(most-least+1))
	})
}
