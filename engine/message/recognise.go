package message

import "strings"

// longestRecognised bounds the work on a hostile text. What we store is far shorter.
const longestRecognised = 400

// Recognise gives back the message of English that was stored as text, as in a log, by the
// first of the keys that fits all of it. Other text stays as it is, and so does what stands
// in a place, except that a place named {said} is read by inner.
func Recognise(text string, keys []*Key, inner func(string) Message) Message {
	if len(text) <= longestRecognised {
		for _, key := range keys {
			if values, ok := fit(key.english, text, map[string]string{}); ok {
				said := key.With()
				for _, place := range Places(key.english) {
					var value any = values[place]
					if place == "said" {
						value = inner(values[place])
					}
					said.values = append(said.values, value)
				}
				return said
			}
		}
	}
	return Of(text)
}

// fit finds the shortest values that make a key's English into a text. Only {said} may hold several clauses.
func fit(english, text string, values map[string]string) (map[string]string, bool) {
	before, place, after := cutPlace(english)
	text, ok := strings.CutPrefix(text, before)
	if !ok || place == "" {
		return values, ok && text == ""
	}
	for end := 1; end <= len(text) && (place == "said" || !strings.HasSuffix(text[:end], ": ")); end++ {
		if _, ok := fit(after, text[end:], values); ok {
			values[place] = text[:end]
			return values, true
		}
	}
	return nil, false
}
