package copies

import (
	"strings"
	"testing"

	"github.com/gladcode-arena/gladcode/engine/games"
	"github.com/gladcode-arena/gladcode/engine/gladiator"
	"github.com/gladcode-arena/gladcode/engine/testkit"
	"github.com/gladcode-arena/gladcode/glads/sdk"
	"github.com/gladcode-arena/gladcode/tournament"
)

func TestThoseWhoKeptTheStarterInBlocksAreNotAccused(t *testing.T) {
	for _, game := range games.Editions {
		code := string(testkit.Must(sdk.BlockStarter(game))(t))
		r := Find(game, []tournament.Master{handIn("a.py", code), handIn("b.py", code)}, Given{})
		if accusesAnyone(r) || originOf(r.Masters[0]) != "it is the starter, unchanged" {
			t.Errorf("%s: %+v", game.Name, r.Masters)
		}
	}
}

func TestTheCommentWithTheBlocksNeitherHidesACopyNorMakesOne(t *testing.T) {
	starter := string(testkit.Must(sdk.BlockStarter(gladiator.Game))(t))
	code, blocks, _ := strings.Cut(starter, "    pass\n")
	program := func(name, blocks string, lines ...string) tournament.Master {
		return handIn(name+".py", sdk.BlockFinder+code+"    "+strings.Join(lines, "\n    ")+"\n"+blocks)
	}
	plan := []string{
		"if getMyHp() < 40 and getMyAp() > 30:", "    teleport(25 - getMyX(), 25 - getMyY())", "elif found(getLowHp()):", "    lockOnTarget(found_x, found_y)",
		"    if doYouSeeMe(found_x, found_y):", "        moveLeft()", "        block()", "    while getDist(found_x, found_y) < 3:", "        moveBackwards()",
		"    fireball(found_x + 1, found_y)", "else:", "    turnToHeading(whereThatCameFrom() + 15)", "    upgradeINT()",
	}
	moved := strings.ReplaceAll(blocks, `"x":20`, `"x":310`)
	if !accusesAnyone(Find(gladiator.Game, []tournament.Master{program("a", blocks, plan...), program("b", moved, plan...)}, Given{})) {
		t.Error("moving the blocks hid a copy")
	}
	honest := []tournament.Master{program("a", blocks, plan...), program("b", blocks, "if found(getFarEnemy()):", "    charge()")}
	if r := Find(gladiator.Game, honest, Given{}); accusesAnyone(r) {
		t.Errorf("they share only the comment and the finder's helper: %+v", r.Masters)
	}
}
