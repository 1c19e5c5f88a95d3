package toolchain

import (
	"crypto/sha256"
	"fmt"
	"maps"
	"os"
	"slices"

	"github.com/gladcode-arena/gladcode/sandbox/diskcache"
)

// cached returns what produce gave for the same files, compiler and gladcode,
// or else stages the files and calls it.
func (j *job) cached(produce func() ([]byte, error)) ([]byte, error) {
	j.opening.Do(func() { j.cache = diskcache.New(j.CacheDir) })
	key := j.cacheKey()
	if content, ok := j.cache.Get(key); ok {
		return content, nil
	}
	content, err := j.staged(produce)
	if err == nil {
		j.cache.Put(key, content)
	}
	return content, err
}

func (j *job) cacheKey() diskcache.Key {
	key := sha256.New()
	self, _ := os.Executable() // without it, the key rests on the compiler alone
	for _, program := range []string{self, j.compiler} {
		if info, err := os.Stat(program); err == nil {
			fmt.Fprintln(key, info.Size(), info.ModTime().UnixNano())
		}
	}
	fmt.Fprintf(key, "%q\n", j.compiler)
	for _, name := range slices.Sorted(maps.Keys(j.files)) {
		fmt.Fprintf(key, "%q %d\n%s", name, len(j.files[name]), j.files[name])
	}
	return diskcache.Key(key.Sum(nil))
}
