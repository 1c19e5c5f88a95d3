package message

import "encoding/json"

// GobEncode keeps the words in each language, for the cache of builds.
func (m Message) GobEncode() ([]byte, error) {
	return json.Marshal(m.Translations())
}

// Translations is the inverse of Translated.
func (m Message) Translations() map[Language]string {
	return map[Language]string{English: m.In(English), Portuguese: m.In(Portuguese)}
}

// GobDecode gives a message with those words, and no key.
func (m *Message) GobDecode(data []byte) error {
	var words map[Language]string
	err := json.Unmarshal(data, &words)
	*m = Message{}
	if words[English] != "" {
		*m = Translated(words)
	}
	return err
}

// Translated returns a message whose words are given in each language, as a drill's author gives them.
func Translated(words map[Language]string) Message {
	return languageTag.With().Map(func(tag string) string { return words[Language(tag)] })
}

// languageTag's text in each language is that language's tag. Translated uses it to learn which language is being asked for.
var languageTag = &Key{string(English), string(Portuguese)}
