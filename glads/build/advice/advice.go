// Package advice is the table of what builds say about a program in our own words:
// each cause with its mend. What a compiler says is not here.
package advice

import (
	"slices"

	"github.com/gladcode-arena/gladcode/engine/diagnostic"
	"github.com/gladcode-arena/gladcode/engine/message"
)

// Advice is the wording of one kind of diagnostic. The mend may be nil.
type Advice struct {
	severity    diagnostic.Severity
	cause, mend *message.Key
}

func refusal(cause, mend *message.Key) Advice { return Advice{diagnostic.Error, cause, mend} }

func warning(cause, mend *message.Key) Advice { return Advice{diagnostic.Warning, cause, mend} }

// Say takes a value for each place of the cause, and then for each that only the mend has.
func (a Advice) Say(values ...any) diagnostic.Diagnostic {
	d := diagnostic.Diagnostic{Severity: a.severity, Message: a.cause.With(values...)}
	if a.mend != nil {
		mend := a.mend.Text(message.English)
		places := message.Places(a.cause.Text(message.English) + mend)
		var mendValues []any
		for _, place := range message.Places(mend) {
			mendValues = append(mendValues, values[slices.Index(places, place)])
		}
		d.Mend = a.mend.With(mendValues...)
	}
	return d
}

// At is Say with a position.
func (a Advice) At(file string, line, column int, values ...any) diagnostic.Diagnostic {
	return a.Say(values...).At(file, line, column)
}
