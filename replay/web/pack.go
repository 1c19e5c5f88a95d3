package web

import (
	"bytes"
	"encoding/base64"
	"fmt"
	"html"
	"sync"

	"github.com/klauspost/compress/gzip"
)

// packers make as few bytes as the standard library's level 4, in a third of its time.
var packers = sync.Pool{New: func() any {
	packer, _ := gzip.NewWriterLevel(nil, 5) // the level is valid
	return packer
}}

// Pack returns an element that holds data in a page, where load.js finds it by
// its name. In base64, no text in the data can end the element.
func Pack(name string, data []byte) []byte {
	packer := packers.Get().(*gzip.Writer)
	defer packers.Put(packer)
	var packed bytes.Buffer
	packer.Reset(&packed)
	_, _ = packer.Write(data) // a bytes.Buffer takes everything
	packer.Close()
	element := fmt.Appendf(nil, `<script type="application/gzip" id="%s">`, html.EscapeString(name))
	return append(base64.StdEncoding.AppendEncode(element, packed.Bytes()), "</script>\n"...)
}
