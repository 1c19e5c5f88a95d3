package battleia

import (
	"encoding/binary"
	"strings"

	"github.com/gladcode-arena/gladcode/engine/grid"
	"github.com/gladcode-arena/gladcode/tournament/live"
)

var (
	okMessage   = []byte("OK")
	deadMessage = []byte("D")
)

// append16 appends values as 16 bits each, little-endian.
func append16(message []byte, values ...int) []byte {
	for _, value := range values {
		message = binary.LittleEndian.AppendUint16(message, uint16(value))
	}
	return message
}

func pointMessage(letter byte, points ...grid.Point) []byte {
	message := []byte{letter}
	for _, point := range points {
		message = append(message, byte(point.X), byte(point.Y))
	}
	return message
}

func turnMessage(s grid.State) []byte {
	return append16([]byte("T"), s.Turn, s.Energy, s.Shield, s.Cloak)
}

func levelsMessage(l grid.Levels) []byte {
	return append16([]byte("C"), l.Energy, l.Shield, l.Cloak, l.Score)
}

// scanMessage has one byte for the side, which wraps above a radius of 127.
func scanMessage(radius int, cells []grid.Cell) []byte {
	return append([]byte{'I', byte(2*radius + 1)}, cells...)
}

func mapMessage(width int, cells []grid.Cell) []byte {
	return append(append16([]byte("M"), width, len(cells)/width), cells...)
}

// mirrored converts between the compass and the protocol's directions for a
// shot, which have east and west the other way round from those for a move.
func mirrored(direction grid.Direction) grid.Direction {
	switch direction {
	case grid.East:
		return grid.West
	case grid.West:
		return grid.East
	}
	return direction
}

// readGUID reads a connection's first message. It returns the digits in lower
// case, so that a cockpit may spell them otherwise than its bot.
func readGUID(s socket) (string, error) {
	message, err := s.read()
	if err != nil {
		return "", err
	}
	guid := strings.ToLower(string(message))
	if len(guid) == 38 && (guid[0] == '{' && guid[37] == '}' || guid[0] == '(' && guid[37] == ')') {
		guid = guid[1:37]
	}
	if len(guid) == 36 {
		guid = strings.ReplaceAll(guid, "-", "")
	}
	if len(guid) != 32 || strings.Trim(guid, "0123456789abcdef") != "" {
		return "", live.Breach("the first message must be a GUID: 32 hexadecimal digits, 36 characters with hyphens, or 38 with braces")
	}
	return guid, nil
}

// answer is a bot's part of a turn: the radius of its scan, or else its action.
type answer struct {
	isScan bool
	radius int
	// function and args are the action's in the game's API.
	function string
	args     []float64
}

// parseAnswer takes actions by their numbers or by their letters.
func parseAnswer(message []byte) (answer, error) {
	switch rest := message[1:]; message[0] {
	case 'D':
		if len(rest) != 1 {
			return answer{}, live.Breachf("D takes a radius of 1 byte, not %d", len(rest))
		}
		return answer{isScan: true, radius: int(rest[0])}, nil
	case 0, 'N':
		if len(rest) != 0 {
			return answer{}, live.Breach("doing nothing is 1 byte, 0 or N")
		}
		return answer{function: "skipTurn"}, nil
	case 1, 'M':
		return directed("move", rest, func(d grid.Direction) grid.Direction { return d })
	case 2, 'S':
		return levelled("setShield", rest)
	case 3, 'C':
		return levelled("setCloak", rest)
	case 4, 'F':
		return directed("shoot", rest, mirrored)
	}
	return answer{}, live.Breachf("no message starts with the byte 0x%02x", message[0])
}

func directed(function string, rest []byte, toCompass func(grid.Direction) grid.Direction) (answer, error) {
	if len(rest) != 1 || rest[0] < 1 || rest[0] > 4 {
		return answer{}, live.Breach("a move or a shot takes a direction of 1 byte, from 1 to 4")
	}
	return answer{function: function, args: []float64{float64(toCompass(grid.Direction(rest[0])))}}, nil
}

func levelled(function string, rest []byte) (answer, error) {
	if len(rest) != 1 && len(rest) != 2 {
		return answer{}, live.Breachf("a shield or a cloak takes a level of 1 or 2 bytes, not %d", len(rest))
	}
	var level [2]byte
	copy(level[:], rest)
	return answer{function: function, args: []float64{float64(binary.LittleEndian.Uint16(level[:]))}}, nil
}
