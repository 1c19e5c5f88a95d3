#!/usr/bin/env bash
# Measures Debian's Robocode, headless, in bot-turns per CPU second.
# One battle is recorded to count its turns; the same battle is then timed without recording.
set -euo pipefail
work=$(mktemp -d)
trap 'rm -rf "$work"' EXIT
cat >"$work/duel.battle" <<BATTLE
robocode.battleField.width=800
robocode.battleField.height=600
robocode.battle.numRounds=200
robocode.battle.selectedRobots=sample.Crazy,sample.SpinBot
BATTLE

# Robocode 1.9 reaches into parts of Java that 17 has closed.
options="-Djava.awt.headless=true -DRANDOMSEED=1"
for package in java.base/sun.net.www.protocol.jar java.base/java.lang.reflect java.desktop/sun.awt; do
  options+=" --add-opens=$package=ALL-UNNAMED"
done
battle() {
  HOME=$work JAVA_TOOL_OPTIONS=$options /usr/games/robocode -battle "$work/duel.battle" -nodisplay -nosound "$@" >/dev/null 2>&1
}

battle -recordXML "$work/record.xml"
turns=$(grep -c '<robot id=' "$work/record.xml")
TIMEFORMAT='%U %S'
{ time battle; } 2>&1 | awk -v turns="$turns" '{ printf "%d bot-turns in %.1f CPU s: %.3f M a second\n", turns, $1 + $2, turns / ($1 + $2) / 1e6 }'
