package meter

import (
	"encoding/binary"
	"fmt"
	"math"

	"github.com/gladcode-arena/gladcode/engine/diagnostic"
	"github.com/gladcode-arena/gladcode/engine/message"
)

// reader consumes wasm's binary format. After its first error it is empty and
// returns zeros, so callers check once, at the end.
type reader struct {
	rest []byte
	err  error
}

var errCutShort = diagnostic.New(cutShort, copyAgain)

func (r *reader) fail(err error) {
	if r.err == nil {
		r.err = err
	}
	r.rest = nil
}

func (r *reader) damaged(format string, args ...any) {
	r.fail(diagnostic.New(isDamaged.With(fmt.Sprintf(format, args...)), copyAgain))
}

func (r *reader) unsupported(feature *message.Key, values ...any) {
	r.fail(diagnostic.New(isUnsupported.With(feature.With(values...)), buildPlain))
}

func (r *reader) byte() byte {
	if len(r.rest) == 0 {
		r.fail(errCutShort)
		return 0
	}
	b := r.rest[0]
	r.rest = r.rest[1:]
	return b
}

func (r *reader) take(n uint32) []byte {
	if uint64(n) > uint64(len(r.rest)) {
		r.fail(errCutShort)
		return nil
	}
	taken := r.rest[:n]
	r.rest = r.rest[n:]
	return taken
}

func (r *reader) u32() uint32 {
	value, size := binary.Uvarint(r.rest)
	if size <= 0 || size > binary.MaxVarintLen32 || value > math.MaxUint32 {
		r.fail(errCutShort)
		return 0
	}
	r.rest = r.rest[size:]
	return uint32(value)
}

// signed returns the bytes of a signed number, undecoded.
func (r *reader) signed() []byte {
	size := 0
	for size < len(r.rest) && r.rest[size] >= 0x80 {
		size++
	}
	return r.take(uint32(size + 1))
}

// i32 reads a signed number, and returns its bits.
func (r *reader) i32() uint32 {
	encoded := r.signed()
	if len(encoded) > binary.MaxVarintLen32 {
		r.fail(errCutShort)
		return 0
	}
	value, size := binary.Uvarint(encoded)
	unusedBits := 64 - 7*size
	return uint32(int64(value) << unusedBits >> unusedBits)
}

// sized returns bytes that follow their own length.
func (r *reader) sized() []byte { return r.take(r.u32()) }

// count reads the length of a list. Every item takes a byte or more, so a
// short file cannot ask for a long loop or a large allocation.
func (r *reader) count(most int, what *message.Key) int {
	n := r.u32()
	switch {
	case uint64(n) > uint64(len(r.rest)):
		r.fail(errCutShort)
	case int(n) > most:
		r.fail(tooMany(most, what))
	default:
		return int(n)
	}
	return 0
}

// index reads an index that must be below n. These checks are what keeps a
// program from naming the things that the meter adds after its own.
func (r *reader) index(n int, what string) uint32 {
	i := r.u32()
	if uint64(i) >= uint64(n) {
		r.damaged("it names %s %d, and has only %d", what, i, n)
		return 0
	}
	return i
}

func tooMany(most int, what *message.Key) error {
	return diagnostic.New(hasTooMany.With(most, what), makeSmaller)
}
