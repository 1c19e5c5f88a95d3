package closing

import (
	"archive/tar"
	"bytes"
	"errors"
	"io"
	"maps"
	"os"
	"path/filepath"
	"slices"

	"github.com/klauspost/compress/zstd"

	"github.com/gladcode-arena/gladcode/engine/interned"
	"github.com/gladcode-arena/gladcode/replay"
	"github.com/gladcode-arena/gladcode/tournament/arena"
)

// modules has each module once, by its hash.
type modules map[string]interned.Bytes

func (m modules) add(program *arena.Program) Program {
	if program.Hash != "" {
		m[program.Hash] = program.Module
	}
	return Program{File: program.File, Module: program.Hash, DefaultName: program.DefaultName, Loadout: program.Loadout}
}

// pack makes one stream of them all, in which the runtime that every Python module holds takes room only once.
func (m modules) pack() ([]byte, error) {
	var packed bytes.Buffer
	packer, err := zstd.NewWriter(&packed, zstd.WithEncoderLevel(zstd.SpeedBetterCompression), zstd.WithEncoderConcurrency(1))
	if err != nil {
		return nil, err
	}
	archive := tar.NewWriter(packer)
	for _, hash := range slices.Sorted(maps.Keys(m)) {
		if err := archive.WriteHeader(&tar.Header{Name: hash + ".wasm", Mode: 0o644, Size: int64(m[hash].Len())}); err != nil {
			return nil, err
		}
		if _, err := archive.Write(m[hash].Bytes()); err != nil {
			return nil, err
		}
	}
	err = errors.Join(archive.Close(), packer.Close())
	return packed.Bytes(), err
}

// source returns a program as its module alone.
func (m modules) source(program Program) arena.Source {
	source := arena.InMemory(program.Module+".wasm", m[program.Module].Bytes())
	source.File, source.DefaultName, source.Loadout = program.File, program.DefaultName, program.Loadout
	if program.Module == "" {
		source.Problem = errors.New("it did not build")
	}
	return source
}

func (m modules) sources(programs []Program) (sources []arena.Source) {
	for _, program := range programs {
		sources = append(sources, m.source(program))
	}
	return sources
}

// unpack returns the modules of some programs. It knows each by its content, so a changed one is missing.
func (c *Closing) unpack(a *arena.Arena, programs []Program) (modules, error) {
	path := filepath.Join(c.Dir, modulesFile)
	found := modules{}
	for _, program := range programs {
		found[program.Module] = interned.Bytes{}
	}
	if err := found.fill(path, int64(a.Limits.ModuleMiB)<<20+1); err != nil {
		return nil, damaged.With(path, err)
	}
	for _, program := range programs {
		if program.Module != "" && found[program.Module].Len() == 0 {
			return nil, damaged.With(path, moduleMissing.With(program.File))
		}
	}
	return found, nil
}

// fill reads those modules whose hashes are its keys.
func (m modules) fill(path string, mostBytes int64) error {
	file, err := os.Open(path)
	if err != nil {
		return err
	}
	defer file.Close()
	unpacker, err := zstd.NewReader(file, zstd.WithDecoderConcurrency(1))
	if err != nil {
		return err
	}
	defer unpacker.Close()
	for archive := tar.NewReader(unpacker); ; {
		if _, err := archive.Next(); errors.Is(err, io.EOF) {
			return nil
		} else if err != nil {
			return err
		}
		module, err := io.ReadAll(io.LimitReader(archive, mostBytes))
		if err != nil {
			return err
		}
		hash := replay.Hash(module)
		if _, wanted := m[hash]; wanted {
			m[hash] = interned.Of(module)
		}
	}
}
