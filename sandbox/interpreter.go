package sandbox

import _ "unsafe" // for go:linkname

// interpreterFrames is the call depth at which wazero's interpreter gives up. It
// is 2,000 and has no option, while the meter has to be the one that decides.
//
//go:linkname interpreterFrames github.com/tetratelabs/wazero/internal/engine/interpreter.callStackCeiling
var interpreterFrames int

func init() { interpreterFrames = 1 << 15 }
