package python

import (
	"bytes"
	"encoding/binary"

	"github.com/gladcode-arena/gladcode/sandbox/meter"
)

// memory is the interpreter's, as seen from outside. A program can write anything
// there, so what lies out of bounds reads as nothing.
type memory []byte

func (m memory) bytes(address, length uint32) []byte {
	if uint64(address)+uint64(length) > uint64(len(m)) {
		return nil
	}
	return m[address:][:length]
}

func (m memory) word(address uint32) uint32 {
	var word [4]byte
	copy(word[:], m.bytes(address, 4))
	return binary.LittleEndian.Uint32(word[:])
}

func (m memory) byte(address uint32) byte { return byte(m.word(address)) }

// name returns the text of an interned name (a qstr).
func (m memory) name(index uint32) string {
	const previous, firstIndex, lengths, texts, sortedFlag, mostPools = 0, 4, 20, 24, 1 << 31, 64
	pool := m.word(atNames)
	for range mostPools {
		if first := m.word(pool+firstIndex) &^ sortedFlag; index >= first {
			return string(m.bytes(m.word(pool+texts+4*(index-first)), uint32(m.byte(m.word(pool+lengths)+index-first))))
		}
		pool = m.word(pool + previous)
	}
	return ""
}

func isName(value uint32) bool { return value&7 == 2 }

// typeOf returns 0 for a value that is not an address.
func (m memory) typeOf(value uint32) uint32 {
	if value&3 != 0 {
		return 0
	}
	return m.word(value)
}

// str returns the text of a str, cut short if long, and "" for any other value.
func (m memory) str(value uint32) string {
	switch {
	case isName(value):
		return m.name(value >> 3)
	case m.typeOf(value) == typeStr:
		const longest = 16 << 10
		return string(m.bytes(m.word(value+strData), min(m.word(value+strLength), longest)))
	}
	return ""
}

// clearFreeBlocks wipes what the compiler left in the heap.
func (m memory) clearFreeBlocks() {
	for area := uint32(atFirstArea); area != 0; area = m.word(area + areaNext) {
		blocks := m.word(area + areaBlocks)
		for i, kinds := range m.bytes(m.word(area+areaTable), m.word(area+areaTableSize)) {
			for j := range 4 {
				if kinds>>(2*j)&3 == freeBlock {
					clear(m.bytes(blocks+uint32(4*i+j)*blockBytes, blockBytes))
				}
			}
		}
	}
}

// segments returns all of the memory but its long runs of zeros.
func (m memory) segments() (segments []meter.Segment) {
	gap := make([]byte, 64)
	for rest := []byte(m); ; {
		if rest = bytes.TrimLeft(rest, "\x00"); len(rest) == 0 {
			return segments
		}
		run, after, _ := bytes.Cut(rest, gap)
		segments, rest = append(segments, meter.Segment{Address: uint32(len(m) - len(rest)), Bytes: run}), after
	}
}

func (m memory) typeName(kind uint32) string { return m.name(m.word(kind+typeFlags) >> 16) }

// items returns the first of a list's or a tuple's items.
func (m memory) items(value, most uint32) (items []uint32) {
	count, first := m.word(value+tupleCount), value+tupleItems
	if m.typeOf(value) == typeList {
		count, first = m.word(value+listCount), m.word(value+listItems)
	}
	for i := range min(count, most) {
		items = append(items, m.word(first+4*i))
	}
	return items
}

type entry struct{ key, value uint32 }

// entries returns the first of the entries of an mp_map_t.
func (m memory) entries(mapping uint32, most int) (entries []entry) {
	for _, at := range m.occupied(m.word(mapping+mapTable), m.word(mapping+mapSlots), entryBytes, most) {
		entries = append(entries, entry{m.word(at + entryKey), m.word(at + entryValue)})
	}
	return entries
}

// occupied returns the addresses of the first slots in use of a hash table.
func (m memory) occupied(table, slots, stride uint32, most int) (addresses []uint32) {
	for i := uint32(0); i < min(slots, uint32(len(m))/stride) && len(addresses) < most; i++ {
		if at := table + i*stride; m.word(at) != 0 && m.word(at) != deletedKey {
			addresses = append(addresses, at)
		}
	}
	return addresses
}
