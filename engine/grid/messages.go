package grid

import (
	"github.com/gladcode-arena/gladcode/engine"
	"github.com/gladcode-arena/gladcode/engine/message"
)

// Notes on calls, and errors of rules.
var (
	scannedTwice  = engine.NewNote("scan works once a turn, and not in setup", "scan funciona uma vez por turno, e não no setup")
	badRadius     = engine.NewNote("scan takes a radius from 0 to 255", "scan aceita um raio de 0 a 255")
	noRoomForScan = engine.NewNote("scan needs room for (2 × radius + 1)² cells", "scan precisa de espaço para (2 × radius + 1)² casas")
	actedInSetup  = engine.NewNote("actions do not work in setup", "ações não funcionam no setup")
	badDirection  = engine.NewNote("a direction is NORTH, EAST, SOUTH or WEST: the turn is lost", "uma direção é NORTH, EAST, SOUTH ou WEST: o turno foi perdido")
	badLevel      = engine.NewNote("a level cannot be negative: the turn is lost", "um nível não pode ser negativo: o turno foi perdido")
	floorTooHigh  = message.New("pod_energy_floor ({floor}) is above pod_energy ({most}): lower the floor too",
		"pod_energy_floor ({floor}) passa de pod_energy ({most}): diminua também pod_energy_floor")
	mapTooSmall = message.New("a map of {width} × {height} has room for {room} bots, not {n}: raise the rules width and height",
		"em um mapa de {width} × {height} cabem {room} robôs, e não {n}: aumente as regras width e height")
)
