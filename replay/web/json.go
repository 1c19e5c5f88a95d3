package web

import (
	"github.com/go-json-experiment/json"
	jsonv1 "github.com/go-json-experiment/json/v1"

	"github.com/gladcode-arena/gladcode/engine/message"
)

// inEachLanguage words a message for language.js: as one text if all languages agree, or else by language.
var inEachLanguage = json.WithMarshalers(json.MarshalFunc(func(m message.Message) ([]byte, error) {
	words := m.Translations()
	if words[message.English] == words[message.Portuguese] {
		return jsonv1.Marshal(words[message.English])
	}
	return jsonv1.Marshal(words)
}))

// JSON encodes a value for a page, as encoding/json does, but with its messages in each language.
func JSON(value any) ([]byte, error) {
	return json.Marshal(value, jsonv1.DefaultOptionsV1(), inEachLanguage)
}
