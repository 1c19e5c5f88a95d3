package message

import "encoding/json"

// GobEncode keeps the words in each language, for the cache of builds.
func (m Message) GobEncode() ([]byte, error) {
	return json.Marshal(map[Language]string{English: m.In(English), Portuguese: m.In(Portuguese)})
}

// GobDecode gives a message with those words, and no key.
func (m *Message) GobDecode(data []byte) error {
	var words map[Language]string
	err := json.Unmarshal(data, &words)
	*m = Message{}
	if words[English] != "" {
		*m = languageTag.With().Map(func(tag string) string { return words[Language(tag)] })
	}
	return err
}

// languageTag says which language it is worded in.
var languageTag = &Key{string(English), string(Portuguese)}
