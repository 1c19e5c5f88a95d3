package overlay

import (
	"errors"
	"slices"
	"testing"
)

func TestViewsAreApartAndKnowTheirWrites(t *testing.T) {
	base, err := NewBase([][]byte{[]byte("a"), nil, []byte("c"), nil})
	if errors.Is(err, errors.ErrUnsupported) {
		t.Skip("this system cannot tell which pages were written")
	} else if err != nil {
		t.Fatal(err)
	}
	defer base.Close()
	var views [2]*View
	for i := range views {
		if views[i], err = base.NewView(8 * PageBytes); err != nil {
			t.Fatal(err)
		}
		defer views[i].Close()
	}
	written, read := views[0], views[1]
	written.Bytes[PageBytes], written.Bytes[3*PageBytes-1] = written.Bytes[0], 'x'
	written.Bytes[:8*PageBytes][7*PageBytes] = 'y'

	if read.Bytes[PageBytes] != 0 || read.Bytes[2*PageBytes] != 'c' || read.Bytes[:8*PageBytes][7*PageBytes] != 0 {
		t.Error("a write shows in another view")
	}
	if got := slices.Collect(written.Written); !slices.Equal(got, []int{1, 2}) {
		t.Errorf("pages %v were written", got)
	}
	if got := slices.Collect(read.Written); len(got) > 0 {
		t.Errorf("reading wrote pages %v", got)
	}
}
