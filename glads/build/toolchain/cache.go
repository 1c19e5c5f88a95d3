package toolchain

import (
	"bytes"
	"context"
	"crypto/sha256"
	"encoding/gob"
	"errors"
	"fmt"
	"maps"
	"os"
	"slices"

	"github.com/gladcode-arena/gladcode/sandbox/diskcache"
)

// cached returns what produce gave for the same files, compiler and gladcode, or else calls it.
func cached[T any](j *job, produce func() (T, error)) (value T, err error) {
	key := j.cacheKey()
	if entry, ok := j.diskCache().Get(key); ok && gob.NewDecoder(bytes.NewReader(entry)).Decode(&value) == nil {
		return value, nil
	}
	value, err = produce()
	var entry bytes.Buffer
	if err == nil && gob.NewEncoder(&entry).Encode(value) == nil {
		j.diskCache().Put(key, entry.Bytes())
	}
	return value, err
}

// SealCache keeps all later builds out of the CacheDir.
func (b *Builder) SealCache() { b.diskCache().Seal() }

func (b *Builder) diskCache() *diskcache.Cache {
	b.opening.Do(func() { b.cache = diskcache.New(b.CacheDir) })
	return b.cache
}

func (j *job) cacheKey() diskcache.Key {
	key := sha256.New()
	self, _ := os.Executable() // without it, the key rests on the compiler alone
	fmt.Fprintf(key, "%q %q %v %v\n", fileIdentity(self), j.compilerIdentity, j.Checking, j.Unoptimised)
	for _, name := range slices.Sorted(maps.Keys(j.files)) {
		fmt.Fprintf(key, "%q %d\n%s", name, len(j.files[name]), j.files[name])
	}
	return diskcache.Key(key.Sum(nil))
}

// fileIdentity returns a text that changes when the file does.
func fileIdentity(path string) string {
	info, err := os.Stat(path)
	if err != nil {
		return path
	}
	return fmt.Sprintln(path, info.Size(), info.ModTime().UnixNano())
}

// identifyByVersion sets the compiler's identity from what a command prints, asked
// once for each Builder. The file on the path is often a wrapper, which outlasts compilers.
func (j *job) identifyByVersion(ctx context.Context, version command) error {
	j.asking.Lock()
	defer j.asking.Unlock()
	if j.versions[j.compiler] == "" {
		var output string
		err := j.inFolder(func() (err error) {
			output, err = j.run(ctx, version)
			return err
		})
		if errors.Is(err, errRefused) {
			return doesNotRun.With(j.compiler, output)
		} else if err != nil {
			return err
		}
		if j.versions == nil {
			j.versions = map[string]string{}
		}
		j.versions[j.compiler] = fileIdentity(j.compiler) + output
	}
	j.compilerIdentity = j.versions[j.compiler]
	return nil
}
