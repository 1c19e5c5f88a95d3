package python

// What the adapter knows of the pinned interpreter, whose module has no names.
// Each comment gives the name in MicroPython's or Emscripten's source. The numbers
// hold for the one build whose hash runtime.go pins. For another, find each again
// in wasm-decompile's output, by its messages and callers in MicroPython's source.
// Built modules and records do not depend on the pin.

// Its functions.
const (
	fnRandomSeed      = 10   // mp_js_random_u32
	fnMilliseconds    = 14   // mp_js_ticks_ms
	fnDate            = 15   // mp_js_time_ms
	fnGrowMemory      = 58   // emscripten_resize_heap
	fnConstructors    = 60   // __wasm_call_ctors
	fnPushHandler     = 61   // nlr_push_tail
	fnAllocateZeros   = 70   // m_malloc0
	fnMark            = 78   // gc_collect_start
	fnMarkFrom        = 79   // gc_mark_subtree
	fnSweep           = 80   // gc_collect_end
	fnAllocate        = 82   // gc_alloc
	fnIntern          = 94   // qstr_from_str
	fnPrintPadded     = 123  // mp_print_strn
	fnPrintFloat      = 125  // mp_print_float
	fnPrintf          = 126  // mp_printf
	fnReadCharacter   = 128  // utf8_get_char
	fnSkipCharacter   = 129  // utf8_next_char
	fnCountCharacters = 131  // utf8_charlen
	fnFormatFloat     = 362  // mp_format_float
	fnStoreGlobal     = 387  // mp_store_global
	fnUnary           = 389  // mp_unary_op
	fnCall0           = 398  // mp_call_function_0
	fnCall1           = 399  // mp_call_function_1
	fnHandlePending   = 432  // mp_handle_pending
	fnMapInit         = 446  // mp_map_init
	fnMapLookUp       = 450  // mp_map_lookup
	fnSetLookUp       = 453  // mp_set_lookup
	fnSetGrow         = 454  // mp_set_rehash
	fnIsTrue          = 464  // mp_obj_is_true
	fnEqual           = 468  // mp_obj_equal
	fnToInt           = 469  // mp_obj_get_int
	fnToFloat         = 473  // mp_obj_get_float
	fnToBuffer        = 483  // mp_get_buffer
	fnCallWithSelf    = 508  // mp_call_method_self_n_kw
	fnCallDict        = 540  // mp_obj_dict_make_new
	fnNewDict         = 542  // mp_obj_new_dict
	fnDictNext        = 543  // dict_iter_next
	fnDictCopy        = 545  // mp_obj_dict_copy
	fnDictFromKeys    = 558  // dict_fromkeys
	fnDictPopItem     = 567  // dict_popitem
	fnNewFloat        = 594  // mp_obj_new_float
	fnNewInt          = 636  // mp_obj_new_int
	fnNewModule       = 672  // mp_obj_new_module
	fnNewStr          = 747  // mp_obj_new_str
	fnStrData         = 751  // mp_obj_str_get_data
	fnPrintStr        = 809  // uni_print
	fnStrItem         = 811  // str_subscr
	fnTupleUnary      = 821  // mp_obj_tuple_unary_op
	fnNewTuple        = 824  // mp_obj_new_tuple
	fnTupleItem       = 825  // mp_obj_tuple_subscr
	fnNewInstance     = 832  // mp_obj_new_instance
	fnExecute         = 1032 // mp_execute_bytecode
	fnRandomImport    = 1139 // mod_random___init__
	fnRandomReseed    = 1140 // mod_random_seed
	fnRandomDraw      = 1142 // yasmarang
	fnInit            = 1270 // mp_js_init
	fnRunText         = 1273 // mp_js_do_exec
	fnLargestGrowth   = 1277 // gc_get_max_new_split
	fnAskToCollect    = 1278 // gc_collect
	fnSleepMillis     = 1286 // mp_hal_delay_ms
	fnSleepMicros     = 1288 // mp_hal_delay_us
	fnFree            = 1480 // free
	fnLongjmp         = 1494 // emscripten_longjmp
	fnJumpValue       = 1496 // getTempRet0
)

// Its globals. The rest only point to JavaScript source.
const (
	globalStackPointer = 0
	globalsInUse       = 4
)

// Its variables.
const (
	atBreak        = 179028 // sbrk_val
	atRandomSeeded = 186064 // seeded, a byte
	atThrew        = 186852 // __THREW__
	atThrewValue   = 186856 // __threwValue
	endOfVariables = 186864

	state          = 185108      // mp_state_ctx, of which these are fields
	atStackLimit   = state + 4   // stack_limit
	atValuesStart  = state + 8   // pystack_start
	atValuesEnd    = state + 12  // pystack_end
	atValuesTop    = state + 16  // pystack_cur
	atNames        = state + 48  // last_pool
	atBuiltins     = state + 116 // mp_module_builtins_override_dict
	atScheduler    = state + 252 // sched_state, 16 bits: 0 makes the next jump call fnHandlePending
	atLookUpCache  = state + 256 // map_lookup_cache: a byte for each line, the slot where a key last was
	atFirstArea    = state + 384 // area
	atAllocated    = state + 936 // gc_alloc_amount, in blocks
	atFreeArea     = state + 944 // gc_last_free_area
	atCollectAfter = state + 940 // gc_alloc_threshold
)

// The fields of an area of the heap (mp_state_mem_area_t). Its table has two bits for each block.
const (
	areaNext      = 0
	areaTable     = 4
	areaTableSize = 8
	areaBlocks    = 16
	areaEnd       = 20
	areaFreeIndex = 24
	areaLastUsed  = 28

	blockBytes = 16
	freeBlock  = 0
	firstBlock = 1 // of an object
)

// The collector's two stacks (gc_block_stack and gc_area_stack), as offsets in the state, and their last index.
const markBlocks, markAreas, lastMark = 420, 676, 63

// callStackBytes is the C stack of mp_execute_bytecode and mp_call_function_n_kw together.
const callStackBytes = 192 + 16

// Its types (mp_obj_type_t).
const (
	typeDict              = 93328
	typeFloat             = 94872
	typeGeneratorFunction = 95080
	typeBigInt            = 95280
	typeList              = 95440
	typeSlice             = 97168
	typeStr               = 97940
	typeTuple             = 98216
	typeType              = 98404

	nameFunction = 0x1b5 // MP_QSTR_function
)

// The values that are not addresses. Besides, an odd one is a small int, and one
// that ends in binary 010 is an interned name.
const (
	valueNone  = 6
	valueFalse = 14
	valueTrue  = 30
)

// The fields of its objects, which all start with their type.
const (
	strLength   = 8
	strData     = 12
	tupleCount  = 4
	tupleItems  = 8
	listCount   = 8
	listItems   = 12
	dictMap     = 4
	instanceMap = 4
	typeFlags   = 4 // 16 bits, and then 16 of its name
)

// The fields of an mp_map_t and of an mp_set_t.
const (
	mapFlags     = 0 // below the count of its entries
	mapSlots     = 4
	mapTable     = 8
	mapUsedShift = 3

	mapOnlyNames = 1
	mapFixed     = 2
	mapOrdered   = 4

	entryKey      = 0
	entryValue    = 4
	entryBytesLog = 3
	entryBytes    = 1 << entryBytesLog
	deletedKey    = 4 // MP_OBJ_SENTINEL

	lookUpCacheLines = 128

	setSlots = 0
	setUsed  = 4
	setTable = 8
)

// The purposes of a look-up (mp_map_lookup_kind_t).
const finding, adding, removing = 0, 1, 2

// The fields of a running function (mp_code_state_t), of the function, and of its module's context.
const (
	stateFunction    = 0
	stateNext        = 4
	functionContext  = 4
	functionBytecode = 12
	contextGlobals   = 4
	contextNames     = 8
)
