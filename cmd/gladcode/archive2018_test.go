package main

import (
	"encoding/json"
	"fmt"
	"path/filepath"
	"strings"
	"testing"

	"github.com/gladcode-arena/gladcode/engine/testkit"
	"github.com/gladcode-arena/gladcode/replay"
)

// programs2018 have the habits of the students of 2018. Each takes its name and three attributes.
var programs2018 = []struct{ file, source string }{
	{"guerreiro.c", `int start = 1, max = 2;
setup(){
	setName("%s"); setSpritesheet("0123456789abcdef0123456789abcdef");
	setSTR(%d); setAGI(%d); setINT(%d);
	upgradeSTR();
}
loop(){
	if (getSTR() >= 12) upgradeAGI();
	if (getCloseEnemy()) { lutar(); return; }
	if (getHit()) while (!turnToLastHit());
	else if (start) { if (moveTo(12.5, 12.5)) start = 0; }
	else turn(50);
}
lutar(){ // só depois de usada
	if (getDistToTarget() <= max) attackMelee(getTargetX(), getTargetY());
	else if (getAp() >= 30) charge();
	else while (!moveToTarget() && getDistToTarget() > max);
}
`},
	{"Ladrão Ágil.cpp", `#include <stdio.h>
#include <stdlib.h>
#include <time.h>
float hp; int move, new;
void fugir(float x, float y);
void setup(){
	setName("%s"); setSTR(%d); setAGI(%d); setINT(%d);
	srand(time(NULL));
}
loop(){
	void lembrar(){ hp = getHp(); }
	upgradeAGI();
	if (getLowHp() && isTargetVisible) {
		if (getAmbushTimeLeft() > 2 || isStunned()) assassinate();
		else if (getAp() > 100) ambush();
		else while (!attackRanged(getTargetX(), getTargetY()));
	} else if (!isSafeHere() || getDist(12, 12) > 5) moveTo(10 + rand() %% 2, 12);
	else turnLeft(30 + random() %% 9);
}
`},
	{"mago (final).c", `/* Mago: bola de fogo à vontade */
setup(){ setName("%s"); setSTR(%d); setAGI(%d); setINT(%d); upgradeINT(); }
loop(){
	if (pegaInimigoProximo()) {
		speak("%%d de INT, %%.1f de PH", getINT(), getAp());
		if (getAp() >= 40) fireball(getTargetX(), getTargetY());
		else attackRanged(getTargetX(), getTargetY());
	} else if (getDist(12.5, 12.5) > 3) moveForward(1 - moveTo(12.5, 12.5));
	else turn(45);
}
`},
}

func TestThirteenTeamsOf2018PlayToAChampion(t *testing.T) {
	testkit.NeedCompiler(t, ".c")
	t.Parallel()
	teams := []string{
		"Os Três Mosqueteiros", "C++ & Cia.", "Não sei, só sei que foi assim", "#include 'vitória'", "Ação & Reação", "100% Gaúcho", "Equipe (sem nome)",
		"Zé, João e Inês", "--force", "¡Olé!", "[IFSul] Turma 3ª", "Pão_de_Queijo", "São Jorge; o dragão",
	}
	// Each costs 25 on the old scale.
	attributes := [][2][3]int{{{10, 2, 1}, {8, 4, 4}}, {{2, 9, 4}, {0, 10, 3}}, {{3, 0, 10}, {4, 4, 8}}}
	files := map[string]string{}
	for i, team := range teams {
		for slot, program := range programs2018 {
			points := attributes[slot][i%2]
			source := fmt.Sprintf(program.source, fmt.Sprintf("Campeão %d.%d", i, slot), points[0], points[1], points[2])
			files[filepath.Join("torneio 2018", team, program.file)] = strings.ReplaceAll(source, "\n", "\r\n")
		}
	}
	dir := testkit.Folder(t, files)
	logs := filepath.Join(dir, "log")
	run := gladcode(t, "run", filepath.Join(dir, "torneio 2018"), "--seed", "2018", "--log-dir", logs, "--json")
	var complaints strings.Builder
	run.Stderr = &complaints
	output, err := run.Output()
	// isTargetVisible without its brackets is a real mistake, and builds with a warning.
	if err != nil || !strings.HasPrefix(complaints.String(), "The sources have 13 compiler warnings") {
		t.Fatalf("%v: %s", err, &complaints)
	}

	var result struct {
		Rounds    []replay.Round
		Standings []replay.Standing
	}
	testkit.Check(t, json.Unmarshal(output, &result))
	if len(result.Standings) != len(teams) || result.Standings[1].Place != 2 {
		t.Errorf("the standings are %+v", result.Standings)
	}
	for _, standing := range result.Standings {
		if standing.Damage == 0 {
			t.Errorf("%s dealt no damage", standing.Master)
		}
	}
	for _, round := range result.Rounds {
		for _, seat := range round.Seats {
			if seat.Fault != "" {
				t.Errorf("%s forfeited: %s", programs2018[seat.Bot].file, seat.Fault)
			}
		}
	}
	if output, err := gladcode(t, "verify", logs).CombinedOutput(); err != nil {
		t.Errorf("%v: %s", err, output)
	}
}
