package interned

import (
	"bytes"
	"testing"
)

func TestTheContentComesBack(t *testing.T) {
	whole := bytes.Repeat([]byte("seven b"), chunkBytes)
	for _, length := range []int{1, chunkBytes - 1, chunkBytes, chunkBytes + 1, len(whole)} {
		given := bytes.Clone(whole[:length])
		kept := Of(given)
		clear(given)
		clear(kept.Bytes())
		if !bytes.Equal(kept.Bytes(), whole[:length]) || kept.Len() != length {
			t.Errorf("%d bytes came back changed, with length %d", length, kept.Len())
		}
	}
	if got := (Bytes{}).Bytes(); got != nil {
		t.Errorf("the zero value holds %q", got)
	}
}

func TestACommonStartIsKeptOnce(t *testing.T) {
	ending := func(end string) Bytes { return Of(append(make([]byte, chunkBytes), end...)) }
	if one, other := ending("one"), ending("another"); one.chunks[0] != other.chunks[0] {
		t.Error("each has its own copy")
	}
}
