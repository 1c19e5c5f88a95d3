package toolchain

import (
	"context"
	"errors"
	"fmt"

	"github.com/gladcode-arena/gladcode/glads/sdk"
)

// MachineError is a failure of this machine, which no program may be made to pay for.
type MachineError struct{ Err error }

func (e MachineError) Error() string { return e.Err.Error() }

// IsMachineError reports whether there is a MachineError in err's chain.
func IsMachineError(err error) bool { return errors.As(err, new(MachineError)) }

// blame returns a MachineError in place of a build's error, if a blank program
// does not build either. What a compiler prints cannot settle this, since a
// source can make it print anything.
func (j *job) blame(ctx context.Context, language *sdk.Language, err error) error {
	if IsMachineError(err) {
		return err
	}
	recipe := recipes[language]
	blank := j.newJob(Request{API: j.API}, language, recipe.blank)
	if cause := recipe.prepare(ctx, blank); cause != nil {
		return MachineError{cause}
	}
	if _, cause := blank.staged(func() ([]byte, error) { return nil, recipe.compile(ctx, blank) }); cause != nil {
		return MachineError{fmt.Errorf("this machine builds no %s at all: %w", language.Title, cause)}
	}
	return err
}
