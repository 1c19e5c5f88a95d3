package message

import "encoding/json"

// GobEncode keeps the words in each language, for the cache of builds.
func (m Message) GobEncode() ([]byte, error) {
	return json.Marshal(m.Translations())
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
