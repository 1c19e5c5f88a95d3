// Package toolchain builds source files into modules.
package toolchain

import (
	"context"
	"errors"
	"path/filepath"
	"slices"
	"strings"

	"github.com/gladcode-arena/gladcode/engine"
)

// Builder builds programs for one API.
type Builder struct {
	API      *engine.API
	CacheDir string
	CC       string
}

// IsSource reports whether a file's name is that of a program's source.
func IsSource(path string) bool {
	name := strings.ToLower(filepath.Base(path))
	return name != "gladcodeapi.c" && slices.Contains([]string{".c", ".cpp", ".go", ".rs", ".ts"}, filepath.Ext(name))
}

// Build compiles a source file.
func (b *Builder) Build(ctx context.Context, path string) ([]byte, error) {
	return nil, errors.ErrUnsupported
}
