package web

import "github.com/gladcode-arena/gladcode/engine/message"

// Blockly is the editor of blocks. Its files are classic scripts, which a page adds as it needs them.
var Blockly = NewLibrary("blocks", message.New("the editor of blocks", "o editor de blocos"), Pinned{
	Name: "blockly", Version: "12.5.1",
	Integrity:       "sha512-etXLpUtEkcRibHGwIJ4BsvnIzMJJs0C0yPIjE/W0NCtj8ACha/a7Q9n7Ib6+j7N4EzQ0p28YPZMnypi5pNIj1g==",
	Files:           []string{"blockly_compressed.js", "blocks_compressed.js", "python_compressed.js", "msg/en.js", "msg/pt-br.js", "media/*"},
	StyleAttributes: []string{"display: none;", "direction: ltr"},
})
