package sandbox

import (
	"container/list"
	"context"
	"sync"
)

// keeper holds things that are slow to make and large, so that memory follows the
// matches in play. Past its budget it frees those that have been unused for longest.
// It is safe for concurrent use.
type keeper[K comparable, V sized] struct {
	budgetBytes int
	free        func(V)

	mutex   sync.Mutex
	entries map[K]*kept[K, V]
	// byLastUse lists the entries, the most recently released last.
	byLastUse list.List
	bytes     int
}

type sized interface{ sizeBytes() int }

// kept is one thing in a keeper. It stays until every user has released it.
type kept[K comparable, V sized] struct {
	value V

	key K
	// done is closed once value or err is set.
	done  chan struct{}
	err   error
	users int
	place *list.Element
}

// acquire returns the entry for a key, which it makes if need be. Release it when
// done. If the context ends first, the making goes on in the background.
func (k *keeper[K, V]) acquire(ctx context.Context, key K, create func() (V, error)) (*kept[K, V], error) {
	k.mutex.Lock()
	entry := k.entries[key]
	if entry == nil {
		if k.entries == nil {
			k.entries = map[K]*kept[K, V]{}
		}
		entry = &kept[K, V]{key: key, done: make(chan struct{}), users: 1}
		entry.place, k.entries[key] = k.byLastUse.PushBack(entry), entry
		go k.fill(entry, create)
	}
	entry.users++
	k.mutex.Unlock()

	var err error
	select {
	case <-entry.done:
		err = entry.err
	case <-ctx.Done():
		err = ctx.Err()
	}
	if err != nil {
		k.release(entry)
		return nil, err
	}
	return entry, nil
}

// fill makes an entry's value, as its first user.
func (k *keeper[K, V]) fill(entry *kept[K, V], create func() (V, error)) {
	entry.value, entry.err = create()
	if entry.err == nil {
		k.mutex.Lock()
		k.bytes += entry.value.sizeBytes()
		k.mutex.Unlock()
	}
	k.release(entry)
	close(entry.done)
}

func (k *keeper[K, V]) release(entry *kept[K, V]) {
	k.mutex.Lock()
	defer k.mutex.Unlock()
	entry.users--
	k.byLastUse.MoveToBack(entry.place)
	if entry.users == 0 && entry.err != nil {
		k.remove(entry)
	}
	k.shrinkTo(k.budgetBytes)
}

func (k *keeper[K, V]) raiseBudget(bytes int) {
	k.mutex.Lock()
	defer k.mutex.Unlock()
	k.budgetBytes += bytes
}

// freeUnused frees all that nobody has acquired.
func (k *keeper[K, V]) freeUnused() {
	k.mutex.Lock()
	defer k.mutex.Unlock()
	k.shrinkTo(-1)
}

func (k *keeper[K, V]) shrinkTo(bytes int) {
	for place := k.byLastUse.Front(); place != nil && k.bytes > bytes; {
		entry := place.Value.(*kept[K, V])
		place = place.Next()
		if entry.users == 0 {
			k.remove(entry)
		}
	}
}

func (k *keeper[K, V]) remove(entry *kept[K, V]) {
	delete(k.entries, entry.key)
	k.byLastUse.Remove(entry.place)
	if entry.err == nil {
		k.bytes -= entry.value.sizeBytes()
		k.free(entry.value)
	}
}
