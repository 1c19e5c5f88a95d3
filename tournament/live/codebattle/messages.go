package codebattle

import (
	"encoding/binary"

	"google.golang.org/protobuf/proto"

	"github.com/gladcode-arena/gladcode/engine"
	"github.com/gladcode-arena/gladcode/engine/marines"
	"github.com/gladcode-arena/gladcode/tournament/live"
	"github.com/gladcode-arena/gladcode/tournament/live/codebattle/wire"
)

// The protocol's codes that the game's orders do not have.
const (
	codeUnreadable    marines.Code = 10
	codeUnsupported   marines.Code = 11
	codeAlreadyInRoom marines.Code = 13
	codeNoRoom        marines.Code = 14
	codeRoomFull      marines.Code = 15
	codeNotInRoom     marines.Code = 19
)

// firstID is the id of log unit 0. Real clients take 0 for "none".
const firstID = 1

// orders maps the status that an Operate asks for to the API function that sets it.
var orders = map[wire.Status]struct {
	function string
	aimed    bool
}{
	wire.Status_IDLE:       {"halt", false},
	wire.Status_RUN:        {"runTo", true},
	wire.Status_FLARES:     {"fireFlare", false},
	wire.Status_GUN_ATTACK: {"shootAt", true},
}

// command is a parsed Cmd. A code other than CodeOK says why it cannot be carried out.
type command struct {
	// kind is nil if the Cmd could not be read, or is of an unknown kind.
	kind    *wire.Cmd_Kind
	code    marines.Code
	join    *wire.Join
	operate *wire.Operate
}

func parse(body []byte) command {
	var cmd wire.Cmd
	if (proto.UnmarshalOptions{DiscardUnknown: true}).Unmarshal(body, &cmd) != nil {
		return command{code: codeUnreadable}
	}
	parsed := command{kind: cmd.Kind}
	order, known := orders[cmd.Operate.GetStatus()]
	switch kind := cmd.GetKind(); {
	case kind == wire.Cmd_JOIN && cmd.Join != nil:
		parsed.join = cmd.Join
	case kind == wire.Cmd_CREATE, kind == wire.Cmd_OPERATE && !known:
		parsed.code = codeUnsupported
	case kind == wire.Cmd_OPERATE && cmd.Operate != nil && (!order.aimed || cmd.Operate.Target != nil):
		parsed.operate = cmd.Operate
	case kind == wire.Cmd_JOIN, kind == wire.Cmd_OPERATE:
		parsed.code = codeUnreadable
	default:
		parsed = command{code: codeUnsupported}
	}
	return parsed
}

func frame(message *wire.Message) []byte {
	data, err := proto.MarshalOptions{}.MarshalAppend(make([]byte, lengthBytes), message)
	if err != nil {
		panic(err) // a required field is not set
	}
	binary.BigEndian.PutUint32(data, uint32(len(data)-lengthBytes))
	return data
}

func responseMessage(code marines.Code, kind *wire.Cmd_Kind, joined *wire.Joined) []byte {
	return frame(&wire.Message{
		Kind:     wire.Message_RESPONSE.Enum(),
		Response: &wire.Response{Code: new(int32(code)), Cmd: kind, Joined: joined},
	})
}

func joinedMessage(roomID, fieldSize int, squad []marines.Marine) []byte {
	side := new(int32(fieldSize))
	return responseMessage(marines.CodeOK, wire.Cmd_JOIN.Enum(),
		&wire.Joined{Room: new(int32(roomID)), Size: &wire.Size{X: side, Z: side}, Marines: wireMarines(squad, true)})
}

func startMessage() []byte { return frame(&wire.Message{Kind: wire.Message_START.Enum()}) }

func updateMessage(report marines.Report) []byte {
	return frame(&wire.Message{
		Kind:   wire.Message_UPDATE.Enum(),
		Update: &wire.Update{Own: wireMarines(report.Own, true), Others: wireMarines(report.Others, false)},
	})
}

func endMessage(ending live.Ending) []byte {
	return frame(&wire.Message{Kind: wire.Message_END.Enum(), End: &wire.End{Reason: &ending.Reason, Win: &ending.Won}})
}

func wireMarines(list []marines.Marine, own bool) (converted []*wire.Marine) {
	for _, m := range list {
		marine := &wire.Marine{
			Id: new(int32(m.Unit + firstID)), Hp: new(int32(m.HP)), Position: wireVector(m.Position),
			Status: wire.Status(m.Status).Enum(), Role: wire.Role(m.Role).Enum(),
		}
		if own {
			marine.Target, marine.Flares = wireVector(m.Target), new(int32(m.Flares))
		}
		converted = append(converted, marine)
	}
	return converted
}

func wireVector(v engine.Vec) *wire.Vector {
	return &wire.Vector{X: new(float32(v.X)), Z: new(float32(v.Y))}
}
