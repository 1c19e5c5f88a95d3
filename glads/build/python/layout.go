package python

// The memory of an adapted module, from address 0:
//
//	the adapter's variables, where the interpreter had its C stack
//	the interpreter's constants and variables
//	the collector's stacks
//	the C stack
//	what the build hands to the prelude
//	the stack of Python's values, and the heap
const (
	// atGiven points to the tuple for the prelude. It is 0 once the program is built.
	atGiven = 0x400 + 4*iota
	atPrelude
	// The prelude fills these with Python objects. See _lib/prelude.py.
	atRunTopLevel
	atRunSetup
	atLoop
	atReport
	atMendCall
	atSlice
	atModules
	// atTraceback is the str that reports an uncaught exception or a syntax error.
	atTraceback
	// atFrame points to the innermost of the running frames.
	atFrame
	// atRequests counts the heap's requests for a collection since the last one,
	// and atAge those since the start.
	atRequests
	atAge
	// atCursors has two places from which to look for free blocks, each an area and an index in its table.
	atCursors

	// atSourceLines points to a tuple for each file: its name, and its lines from withLineMarks. It is 0 in older modules.
	atSourceLines = 0x470
	// atScratch is for results that come back through memory.
	atScratch = 0x480
	// atHandler is the nlr_buf_t that catches what the program does not.
	atHandler   = 0x500
	atFaultText = 0x600
	atText      = 0x700
	textBytes   = 0x100

	atMarkStacks = endOfVariables
	markDepth    = 8 << 10

	stackTop = 0x60000
	// stackBytes allows about 380 nested calls, so that a RecursionError comes before the sandbox's own limit.
	stackBytes = 0x15000
	valueWords = 16 << 10
	heapBytes  = 384 << 10

	pageBytes = 64 << 10
	// leastPages holds any program of up to a few thousand lines. Modules of one size share their machine code.
	leastPages = 16
)

// The fields of a frame, which stands on the C stack while a Python function runs.
const (
	frameCode   = 0 // its mp_code_state_t
	frameCaller = 4
	frameAge    = 8 // atAge as it began
	framePins   = 12
	frameBytes  = 16
)
