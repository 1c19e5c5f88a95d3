package sandbox

import (
	"bytes"
	"encoding/binary"
	"math"
	"strings"
	"sync"
	"time"

	"github.com/gladcode-arena/gladcode/sandbox/meter"
)

const wasiModule = "wasi_snapshot_preview1"

// errno is the result of a WASI function.
type errno uint32

const (
	success       errno = 0
	errBadFile    errno = 8
	errInvalid    errno = 28
	errNoSystem   errno = 52
	errCannotSeek errno = 70
)

const stdin, stdout, stderr = 0, 1, 2

type wasiFunc func(*wasiCall) errno

type wasiFunction struct {
	signature meter.Signature
	serve     wasiFunc
}

// wasiFunctions lists all of WASI preview 1, so that any standard library links.
var wasiFunctions = sync.OnceValue(func() map[string]wasiFunction {
	// In params, i is an i32 and I an i64.
	types := strings.NewReplacer("i", string(rune(meter.I32)), "I", string(rune(meter.I64)))
	functions := map[string]wasiFunction{}
	add := func(params string, serve wasiFunc, names ...string) {
		for _, name := range names {
			functions[name] = wasiFunction{meter.Signature{Params: types.Replace(params), Results: types.Replace("i")}, serve}
		}
	}
	always := func(result errno) wasiFunc { return func(*wasiCall) errno { return result } }

	add("ii", (*wasiCall).emptyList, "args_sizes_get", "environ_sizes_get")
	add("ii", always(success), "args_get", "environ_get")
	add("ii", (*wasiCall).clockResolution, "clock_res_get")
	add("iIi", (*wasiCall).clockTime, "clock_time_get")
	add("ii", (*wasiCall).random, "random_get")
	add("iiii", (*wasiCall).poll, "poll_oneoff")
	add("", always(success), "sched_yield")
	add("i", always(errNoSystem), "proc_raise")
	functions["proc_exit"] = wasiFunction{meter.Signature{Params: types.Replace("i")}, (*wasiCall).exit}

	add("iiii", (*wasiCall).read, "fd_read")
	add("iiii", (*wasiCall).write, "fd_write")
	add("ii", (*wasiCall).describeStream, "fd_fdstat_get")
	add("i", onStream(success), "fd_close", "fd_sync", "fd_datasync")
	add("ii", onStream(success), "fd_fdstat_set_flags")
	add("ii", onStream(errCannotSeek), "fd_tell")
	add("iIii", onStream(errCannotSeek), "fd_seek")
	add("iiiIi", onStream(errCannotSeek), "fd_pread", "fd_pwrite")

	noFile := always(errBadFile)
	add("ii", noFile, "fd_filestat_get", "fd_prestat_get", "fd_renumber", "sock_shutdown")
	add("iI", noFile, "fd_filestat_set_size")
	add("iII", noFile, "fd_allocate", "fd_fdstat_set_rights")
	add("iIIi", noFile, "fd_advise", "fd_filestat_set_times")
	add("iii", noFile, "fd_prestat_dir_name", "path_create_directory", "path_remove_directory", "path_unlink_file", "sock_accept")
	add("iiiIi", noFile, "fd_readdir")
	add("iiiii", noFile, "path_filestat_get", "path_symlink", "sock_send")
	add("iiiiii", noFile, "path_readlink", "path_rename", "sock_recv")
	add("iiiiiii", noFile, "path_link")
	add("iiiiIIi", noFile, "path_filestat_set_times")
	add("iiiiiIIii", noFile, "path_open")
	return functions
})

// wasiCall is one call of a WASI function.
type wasiCall struct {
	*Guest
	args       []uint64
	movedBytes int64
}

// bytes returns part of the program's memory, and charges for it.
func (c *wasiCall) bytes(address, length uint64) []byte {
	c.movedBytes += int64(length)
	return c.bytesAt("the system", address, length)
}

func (c *wasiCall) put32(address uint64, value uint32) errno {
	binary.LittleEndian.PutUint32(c.bytes(address, 4), value)
	return success
}

func (c *wasiCall) put64(address uint64, value uint64) errno {
	binary.LittleEndian.PutUint64(c.bytes(address, 8), value)
	return success
}

func (c *wasiCall) emptyList() errno {
	c.put32(c.args[0], 0)
	return c.put32(c.args[1], 0)
}

func (c *wasiCall) exit() errno {
	trap(exited, int32(c.args[0]))
	return success
}

const realtimeClock, lastClock = 0, 3

func (c *wasiCall) now(clock uint64) time.Duration {
	now := c.environment.epoch() + time.Duration(c.environment.earlierTicks+c.tick)*tickDuration
	if shared := c.environment.shared; shared != nil && (!shared.isGo || clock == realtimeClock) {
		c.environment.requireOwnLife()
	}
	if clock != realtimeClock {
		now += c.environment.slept
	}
	return now
}

func (c *wasiCall) clockResolution() errno {
	if c.args[0] > lastClock {
		return errInvalid
	}
	return c.put64(c.args[1], uint64(tickDuration))
}

func (c *wasiCall) clockTime() errno {
	if c.args[0] > lastClock {
		return errInvalid
	}
	return c.put64(c.args[2], uint64(c.now(c.args[0])))
}

func (c *wasiCall) random() errno {
	buffer := c.bytes(c.args[0], c.args[1])
	c.movedBytes += int64(len(buffer)) // making them takes as long again
	c.environment.fillRandom(buffer)
	if shared := c.environment.shared; shared != nil && shared.isGo && shared.seed == nil {
		shared.seed = bytes.Clone(buffer)
	} else {
		c.environment.requireOwnLife()
	}
	return success
}

// poll reports at once that everything asked for has happened.
func (c *wasiCall) poll() errno {
	const subscriptionBytes, eventBytes = 48, 32
	const clockTag, absoluteFlag = 0, 1
	const longestSleep = 100 * 365 * 24 * time.Hour
	c.environment.requireOwnLife()
	count := c.args[2]
	if count == 0 {
		return errInvalid
	}
	subscriptions, events := c.bytes(c.args[0], count*subscriptionBytes), c.bytes(c.args[1], count*eventBytes)
	sleep := uint64(math.MaxUint64)
	for i := range count {
		subscription := [subscriptionBytes]byte(subscriptions[i*subscriptionBytes:])
		tag, timeout := subscription[8], binary.LittleEndian.Uint64(subscription[24:])
		if tag != clockTag {
			timeout = 0
		} else if subscription[40]&absoluteFlag != 0 {
			timeout -= min(timeout, uint64(c.now(uint64(subscription[16]))))
		}
		sleep = min(sleep, timeout)
		event := [eventBytes]byte{10: tag}
		copy(event[:8], subscription[:]) // the program's own label
		copy(events[i*eventBytes:], event[:])
	}
	c.environment.slept += time.Duration(min(sleep, uint64(longestSleep-c.environment.slept)))
	return c.put32(c.args[3], uint32(count))
}

// onStream gives a result for the three standard streams, the only files there are.
func onStream(result errno) wasiFunc {
	return func(c *wasiCall) errno {
		if c.args[0] > stderr {
			return errBadFile
		}
		return result
	}
}

// describeStream passes for a terminal, so that C flushes its output at each line.
func (c *wasiCall) describeStream() errno {
	const characterDevice, readRight, writeRight = 2, 1 << 1, 1 << 6
	if c.args[0] > stderr {
		return errBadFile
	}
	status := [24]byte{0: characterDevice, 8: readRight | writeRight}
	copy(c.bytes(c.args[1], uint64(len(status))), status[:])
	return success
}

func (c *wasiCall) read() errno {
	if c.args[0] != stdin {
		return errBadFile
	}
	return c.put32(c.args[3], 0)
}

func (c *wasiCall) write() errno {
	const mostVectors, vectorBytes = 1024, 8
	if c.args[0] != stdout && c.args[0] != stderr {
		return errBadFile
	}
	if c.args[2] > mostVectors {
		return errInvalid
	}
	c.environment.requireOwnLife()
	c.movedBytes += int64(c.args[2]) * vectorBytes // even an empty one takes time
	var written uint64
	for rest := c.bytes(c.args[1], c.args[2]*vectorBytes); len(rest) > 0; rest = rest[vectorBytes:] {
		address, length := uint64(binary.LittleEndian.Uint32(rest)), uint64(binary.LittleEndian.Uint32(rest[4:]))
		text := c.bytes(address, length)
		if written+length > math.MaxInt32 {
			break
		}
		c.console.write(text)
		written += length
	}
	return c.put32(c.args[3], uint32(written))
}
