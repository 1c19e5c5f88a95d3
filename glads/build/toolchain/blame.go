package toolchain

import (
	"context"
	"errors"

	"github.com/gladcode-arena/gladcode/engine/diagnostic"
	"github.com/gladcode-arena/gladcode/engine/message"
)

// MachineError is a failure of this machine, which no program may be made to pay for.
type MachineError struct{ Err error }

func (e MachineError) Error() string { return e.Err.Error() }

// Said keeps the languages of the error.
func (e MachineError) Said() message.Message { return message.Of(e.Err) }

func (e MachineError) Unwrap() error { return e.Err }

// IsMachineError reports whether there is a MachineError in err's chain.
func IsMachineError(err error) bool { return errors.As(err, new(MachineError)) }

// blame returns a MachineError in place of an error that is not plainly the
// program's, if a blank program does not build either. What a compiler prints
// cannot prove the machine at fault, since a source can make it print anything.
func (j *job) blame(ctx context.Context, err error) error {
	if IsMachineError(err) || errors.As(err, new(diagnostic.List)) {
		return err
	}
	recipe := recipes[j.language]
	blank := j.newJob(Request{API: j.API}, j.language, recipe.blank)
	if cause := recipe.prepare(ctx, blank); cause != nil {
		return MachineError{cause}
	}
	if cause := blank.inFolder(func() error { return recipe.compile(ctx, blank) }); cause != nil {
		return MachineError{buildsNothing.With(j.language.Title, cause)}
	}
	return err
}
