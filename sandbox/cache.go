package sandbox

import (
	"bytes"
	"crypto/sha256"
	"io"
	"reflect"
	"runtime"

	"github.com/tetratelabs/wazero"

	"github.com/gladcode-arena/gladcode/sandbox/diskcache"
)

// newCodeCache returns a cache of machine code that keeps its entries in a folder.
//
// wazero's own files have no checksum on their table of functions, and damage there
// crashes the process. It has no option for another store, so this sets its field.
func newCodeCache(disk *diskcache.Cache) wazero.CompilationCache {
	cache := wazero.NewCompilationCache()
	field := reflect.ValueOf(cache).Elem().FieldByName("fileCache")
	reflect.NewAt(field.Type(), field.Addr().UnsafePointer()).Elem().Set(reflect.ValueOf(codeStore{disk}))
	return cache
}

// codeStore is wazero's filecache.Cache.
type codeStore struct{ disk *diskcache.Cache }

func (s codeStore) Get(key diskcache.Key) (io.ReadCloser, bool, error) {
	content, ok := s.disk.Get(forThisSystem(key))
	return io.NopCloser(bytes.NewReader(content)), ok, nil
}

func (s codeStore) Add(key diskcache.Key, content io.Reader) error {
	var whole bytes.Buffer
	_, err := io.Copy(&whole, content)
	s.disk.Put(forThisSystem(key), whole.Bytes())
	return err
}

// Delete is for an entry of another version of wazero, which Add then writes over.
func (codeStore) Delete(diskcache.Key) error { return nil }

func forThisSystem(key diskcache.Key) diskcache.Key {
	return sha256.Sum256(append(key[:], runtime.GOOS+"/"+runtime.GOARCH...))
}
