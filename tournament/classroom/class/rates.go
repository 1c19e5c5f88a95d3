package class

import (
	"sync"
	"time"

	"golang.org/x/time/rate"
)

// allowance is how often each of many may do something: burst times at once, then once every so often.
type allowance struct {
	burst int
	every time.Duration

	mu       sync.Mutex
	limiters map[string]*rate.Limiter
}

// take uses up one of who's allowance, and reports whether there was one.
func (a *allowance) take(who string) bool {
	a.mu.Lock()
	defer a.mu.Unlock()
	return a.limiter(who).Allow()
}

// guess calls try unless who's allowance is used up. Only a wrong guess uses it, so
// that a whole class can join from behind one address.
func (a *allowance) guess(who string, try func() (right bool)) (allowed, right bool) {
	a.mu.Lock()
	defer a.mu.Unlock()
	limiter := a.limiter(who)
	if limiter.Tokens() < 1 {
		return false, false
	}
	if try() {
		return true, true
	}
	limiter.Allow()
	return true, false
}

func (a *allowance) limiter(who string) *rate.Limiter {
	if a.limiters[who] != nil {
		return a.limiters[who]
	}
	if a.limiters == nil {
		a.limiters = map[string]*rate.Limiter{}
	}
	// One whose allowance is whole again need not be remembered.
	if len(a.limiters) > 2*maxStudents {
		for other, limiter := range a.limiters {
			if limiter.Tokens() >= float64(a.burst) {
				delete(a.limiters, other)
			}
		}
	}
	a.limiters[who] = rate.NewLimiter(rate.Every(a.every), a.burst)
	return a.limiters[who]
}
