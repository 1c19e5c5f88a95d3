package submission

import (
	"bytes"
	"fmt"
	"io"
	"os"
	"unicode/utf8"

	"golang.org/x/text/encoding/unicode"
	"golang.org/x/text/transform"
)

// ReadText reads a file that a person typed: UTF-8, or UTF-16 with its mark.
// Text in another encoding is returned as it is, with an error.
func ReadText(path string, maxMiB int) (string, error) {
	file, err := os.Open(path)
	if err != nil {
		return "", err
	}
	defer file.Close()
	data, err := io.ReadAll(io.LimitReader(transform.NewReader(file, unicode.BOMOverride(transform.Nop)), int64(maxMiB)<<20+1))
	if err != nil {
		return "", err
	}
	if len(data) > maxMiB<<20 {
		return "", fmt.Errorf("%s is over the limit of %d MiB: is it the right file?", path, maxMiB)
	}
	for i, line := range bytes.Split(data, []byte("\n")) {
		if !utf8.Valid(line) {
			return string(data), fmt.Errorf("%s:%d: the text is not UTF-8: save the file again with the encoding UTF-8", path, i+1)
		}
	}
	return string(data), nil
}
