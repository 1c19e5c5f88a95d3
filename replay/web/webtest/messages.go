package webtest

import "regexp"

var inEachLanguage = regexp.MustCompile(`\{"en":("(?:[^"\\]|\\.)*"),"pt-BR":"(?:[^"\\]|\\.)*"\}`)

// InEnglish returns a server's JSON with each message as a page in English reads it.
func InEnglish(answer []byte) []byte { return inEachLanguage.ReplaceAll(answer, []byte("$1")) }
