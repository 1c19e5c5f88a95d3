package sandbox

import (
	"container/list"
	"context"
	"sync"
)

// lru is a cache of things that are large and slow to make. Past its budget it frees
// those that have been unused for longest, but never one in use. It is safe for concurrent use.
type lru[K comparable, V sized] struct {
	// The budget may be raised, up to mostBudgetBytes.
	budgetBytes, mostBudgetBytes int
	free                         func(V)

	mutex   sync.Mutex
	entries map[K]*lruEntry[K, V]
	// byLastUse lists the entries, the most recently released last.
	byLastUse list.List
	bytes     int
}

type sized interface{ sizeBytes() int }

// lruEntry is one thing in the cache. It stays until every user has released it.
type lruEntry[K comparable, V sized] struct {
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
func (c *lru[K, V]) acquire(ctx context.Context, key K, create func() (V, error)) (*lruEntry[K, V], error) {
	c.mutex.Lock()
	entry := c.entries[key]
	if entry == nil {
		if c.entries == nil {
			c.entries = map[K]*lruEntry[K, V]{}
		}
		entry = &lruEntry[K, V]{key: key, done: make(chan struct{}), users: 1}
		entry.place, c.entries[key] = c.byLastUse.PushBack(entry), entry
		go c.fill(entry, create)
	}
	entry.users++
	c.mutex.Unlock()

	var err error
	select {
	case <-entry.done:
		err = entry.err
	case <-ctx.Done():
		err = ctx.Err()
	}
	if err != nil {
		c.release(entry)
		return nil, err
	}
	return entry, nil
}

// fill makes an entry's value, as its first user.
func (c *lru[K, V]) fill(entry *lruEntry[K, V], create func() (V, error)) {
	entry.value, entry.err = create()
	if entry.err == nil {
		c.mutex.Lock()
		c.bytes += entry.value.sizeBytes()
		c.mutex.Unlock()
	}
	c.release(entry)
	close(entry.done)
}

func (c *lru[K, V]) release(entry *lruEntry[K, V]) {
	if entry == nil {
		return
	}
	c.mutex.Lock()
	defer c.mutex.Unlock()
	entry.users--
	c.byLastUse.MoveToBack(entry.place)
	if entry.users == 0 && entry.err != nil {
		c.remove(entry)
	}
	c.shrinkTo(c.budgetBytes)
}

func (c *lru[K, V]) raiseBudget(bytes int) {
	c.mutex.Lock()
	defer c.mutex.Unlock()
	c.budgetBytes = min(c.budgetBytes+bytes, c.mostBudgetBytes)
}

// freeUnused frees all that nobody has acquired.
func (c *lru[K, V]) freeUnused() {
	c.mutex.Lock()
	defer c.mutex.Unlock()
	c.shrinkTo(-1)
}

func (c *lru[K, V]) shrinkTo(bytes int) {
	for place := c.byLastUse.Front(); place != nil && c.bytes > bytes; {
		entry := place.Value.(*lruEntry[K, V])
		place = place.Next()
		if entry.users == 0 {
			c.remove(entry)
		}
	}
}

func (c *lru[K, V]) remove(entry *lruEntry[K, V]) {
	delete(c.entries, entry.key)
	c.byLastUse.Remove(entry.place)
	if entry.err == nil {
		c.bytes -= entry.value.sizeBytes()
		c.free(entry.value)
	}
}
