package meter

import "encoding/binary"

// writer produces wasm's binary format.
type writer []byte

func (w *writer) op(bytes ...byte) { *w = append(*w, bytes...) }

func (w *writer) u32(n uint32) { *w = binary.AppendUvarint(*w, uint64(n)) }

func (w *writer) signed(n int64) {
	for ; n < -64 || n > 63; n >>= 7 {
		*w = append(*w, byte(n)|0x80)
	}
	*w = append(*w, byte(n)&0x7f)
}

func (w *writer) sized(bytes []byte) {
	w.u32(uint32(len(bytes)))
	w.op(bytes...)
}

// with writes an instruction that has one index.
func (w *writer) with(op byte, index uint32) {
	*w = binary.AppendUvarint(append(*w, op), uint64(index))
}

func (w *writer) i32(n int32) {
	w.op(opI32Const)
	w.signed(int64(n))
}

func (w *writer) i64(n int64) {
	w.op(opI64Const)
	w.signed(n)
}

// list is a section in the making.
type list struct {
	writer
	length uint32
}

// add counts an item, and returns its index.
func (l *list) add() uint32 {
	l.length++
	return l.length - 1
}

func (w *writer) section(id byte, items list) {
	if items.length == 0 {
		return
	}
	var length writer
	length.u32(items.length)
	w.with(id, uint32(len(length)+len(items.writer)))
	w.op(length...)
	w.op(items.writer...)
}

func (l *list) addExport(name string, kind byte, index uint32) {
	l.add()
	l.sized([]byte(name))
	l.with(kind, index)
}
