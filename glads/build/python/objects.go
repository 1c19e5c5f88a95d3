package python

import (
	"encoding/binary"

	"github.com/gladcode-arena/gladcode/sandbox/meter"
)

// objects lays out Python objects in memory, outside the heap. Each method
// returns the value that stands for the new object.
type objects struct{ meter.Segment }

// end is the next address that suits an object.
func (o *objects) end() uint32 {
	o.Bytes = append(o.Bytes, make([]byte, -len(o.Bytes)&(blockBytes-1))...)
	return o.Address + uint32(len(o.Bytes))
}

func (o *objects) words(words ...uint32) uint32 {
	address := o.end()
	o.Bytes = append(o.Bytes, littleEndian(words...)...)
	return address
}

func littleEndian(words ...uint32) (bytes []byte) {
	for _, word := range words {
		bytes = binary.LittleEndian.AppendUint32(bytes, word)
	}
	return bytes
}

func smallInt(n int) uint32 { return uint32(n)<<1 | 1 }

func (o *objects) str(text string) uint32 {
	const unhashed, headerBytes = 0, 16
	address := o.words(typeStr, unhashed, uint32(len(text)), o.end()+headerBytes)
	o.Bytes = append(append(o.Bytes, text...), 0)
	return address
}

func (o *objects) tuple(items ...uint32) uint32 {
	return o.words(append([]uint32{typeTuple, uint32(len(items))}, items...)...)
}

func (o *objects) strs(texts ...string) uint32 {
	items := make([]uint32, len(texts))
	for i, text := range texts {
		items[i] = o.str(text)
	}
	return o.tuple(items...)
}

func (o *objects) ints(list []int) uint32 {
	items := make([]uint32, len(list))
	for i, n := range list {
		items[i] = smallInt(n)
	}
	return o.tuple(items...)
}

// native has a type of its own, so that a call goes straight to the function in a table slot.
func (o *objects) native(slot uint32) uint32 {
	const callIsFirstSlot = 1 << 16 // The type's third index byte is for calling.
	return o.words(o.words(typeType, nameFunction<<16, callIsFirstSlot, 0, 0, slot))
}
