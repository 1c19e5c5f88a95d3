package arena

import (
	"context"
	"errors"
	"fmt"
	"io/fs"
	"os"
	"path/filepath"
	"slices"
	"strings"
	"sync"

	"github.com/gladcode-arena/gladcode/engine/games"
	"github.com/gladcode-arena/gladcode/glads/toolchain"
	"github.com/gladcode-arena/gladcode/replay"
	"github.com/gladcode-arena/gladcode/sandbox"
	"github.com/gladcode-arena/gladcode/sandbox/text"
)

// Bot is a compiled program, from which any number of fighters can start.
type Bot struct {
	// File is where it came from, for messages.
	File string
	// Name is what its fighters are called unless they name themselves.
	Name string
	Wasm []byte
	Hash string

	module *sandbox.Module
}

// Load reads a module, or builds a source file. An error names the file.
func (a *Arena) Load(ctx context.Context, path string) (*Bot, error) {
	wasm, err := a.read(ctx, path)
	if err != nil {
		return nil, err
	}
	return a.Compile(path, wasm)
}

// LoadEntry is Load for a program that forfeits if it is invalid. Where the fault
// is this machine's instead, the error is a [toolchain.MachineError].
func (a *Arena) LoadEntry(ctx context.Context, path string) (*Bot, error) {
	return a.Load(ctx, path)
}

// LoadAll loads every path, and reports all their problems at once.
func (a *Arena) LoadAll(ctx context.Context, paths []string) ([]*Bot, error) {
	bots := make([]*Bot, len(paths))
	problems := make([]error, len(paths))
	a.Each(len(paths), func(i int) { bots[i], problems[i] = a.Load(ctx, paths[i]) })
	said := map[string]bool{} // a file may be named twice
	return bots, errors.Join(slices.DeleteFunc(problems, func(problem error) bool {
		if problem == nil || said[problem.Error()] {
			return true
		}
		said[problem.Error()] = true
		return false
	})...)
}

// Compile makes a bot of a module. Equal modules are compiled once.
func (a *Arena) Compile(file string, wasm []byte) (*Bot, error) {
	hash := replay.Hash(wasm)
	compile, _ := a.compiled.LoadOrStore(hash, sync.OnceValues(func() (*sandbox.Module, error) {
		return a.sandbox.Compile(wasm)
	}))
	module, err := compile.(func() (*sandbox.Module, error))()
	if foreign, ok := errors.AsType[*sandbox.ForeignImport](err); ok {
		for _, game := range games.All {
			if game.API.Module == foreign.Module {
				return nil, fmt.Errorf("%s is a %s for the game %q: add --game %s, or game = %[3]q in the config", file, game.Noun, game.Name, game.Name)
			}
		}
	}
	if err != nil {
		return nil, fmt.Errorf("%s: %w", file, err)
	}
	return &Bot{File: file, Name: NameOf(file), Wasm: wasm, Hash: hash, module: module}, nil
}

// NameOf returns the name that a file gives its bot.
func NameOf(file string) string {
	return text.Name(strings.TrimSuffix(filepath.Base(file), filepath.Ext(file)))
}

// IsBot reports whether a file's name is that of a module or a source.
func IsBot(path string) bool {
	return strings.EqualFold(filepath.Ext(path), ".wasm") || toolchain.IsSource(path)
}

func (a *Arena) read(ctx context.Context, path string) ([]byte, error) {
	info, err := os.Stat(path)
	switch {
	case errors.Is(err, fs.ErrNotExist):
		return nil, Missing(path)
	case err != nil:
		return nil, err
	case !info.Mode().IsRegular():
		return nil, fmt.Errorf("%s is not a file: name a .wasm module or a source file", path)
	case toolchain.IsSource(path):
		return a.Builder.BuildFile(ctx, a.Game.API, path)
	case info.Size() > int64(a.Limits.ModuleMiB)<<20:
		return nil, fmt.Errorf("%s: the module is over the limit of %d MiB: build it without debug information", path, a.Limits.ModuleMiB)
	}
	return os.ReadFile(path)
}
