package message

import "strconv"

var (
	or  = New("{others} or {last}", "{others} ou {last}")
	and = New("{others} and {last}", "{others} e {last}")
)

// OneOf lists choices, quoted: "a", "b" or "c".
func OneOf[Word ~string](choices []Word) Message {
	quoted := make([]string, len(choices))
	for i, choice := range choices {
		quoted[i] = strconv.Quote(string(choice))
	}
	return Or(quoted)
}

// Or lists parts as they are: a, b or c.
func Or[Part any](parts []Part) Message { return list(or, parts) }

// And lists parts as they are: a, b and c.
func And[Part any](parts []Part) Message { return list(and, parts) }

func list[Part any](ending *Key, parts []Part) Message {
	if last := len(parts) - 1; last > 0 {
		return ending.With(Join(", ", parts[:last]...), parts[last])
	}
	return Join("", parts...)
}
