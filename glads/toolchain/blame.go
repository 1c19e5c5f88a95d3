package toolchain

import (
	"context"
	"errors"
	"fmt"

	"github.com/gladcode-arena/gladcode/glads/sdk"
	"github.com/gladcode-arena/gladcode/sandbox/text"
)

// MachineError is a failure of this machine, which no program may be made to pay for.
type MachineError struct{ Err error }

func (e MachineError) Error() string { return e.Err.Error() }

// IsMachineError reports whether there is a MachineError in err's chain.
func IsMachineError(err error) bool { return errors.As(err, new(MachineError)) }

// buildError is why a source that could be read gave no module.
type buildError struct {
	path     string
	language *sdk.Language
	cause    error
}

func (e *buildError) Error() string { return text.Printable(e.path + ": " + e.cause.Error()) }
func (e *buildError) Unwrap() error { return e.cause }

// Blame returns a MachineError in place of an error of Build, if a blank program
// does not build either. Any other error it returns as it is. What a compiler
// prints cannot settle this, since a source can make it print anything.
func (b *Builder) Blame(ctx context.Context, err error) error {
	failed, ok := errors.AsType[*buildError](err)
	if !ok || IsMachineError(err) {
		return err
	}
	recipe := recipes[failed.language]
	j := b.newJob("blank"+failed.language.Extensions[0], failed.language, recipe.blank)
	cause := recipe.prepare(ctx, j)
	if cause == nil {
		_, cause = j.staged(func() ([]byte, error) { return nil, recipe.compile(ctx, j) })
	}
	if cause == nil {
		return err
	}
	cause = fmt.Errorf("this machine builds no %s at all: %w", failed.language.Title, cause)
	return &buildError{failed.path, failed.language, MachineError{cause}}
}
