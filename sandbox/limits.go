package sandbox

import "github.com/gladcode-arena/gladcode/engine"

// Limits bounds what one program may use. Wall-clock time is never among them.
type Limits struct {
	FuelPerTick       int
	RoundFuelMillions int
	StalledTicks      int
	SetupFuel         int
	MemoryMiB         int
	ArenaMemoryMiB    int
	CallDepth         int
	ConsoleKiB        int
	ModuleMiB         int
}

// DefaultLimits returns the limits of a config without [limits].
func DefaultLimits() Limits {
	return Limits{
		FuelPerTick:       5_000_000,
		RoundFuelMillions: 1000,
		StalledTicks:      100,
		SetupFuel:         500_000_000,
		MemoryMiB:         64,
		ArenaMemoryMiB:    2048,
		CallDepth:         10_000,
		ConsoleKiB:        64,
		ModuleMiB:         32,
	}
}

// Settings lists the keys of [limits].
func (l *Limits) Settings() engine.Settings {
	return engine.Settings{
		engine.Whole("fuel_per_tick", &l.FuelPerTick, 1000, 1_000_000_000, "Fuel for one tick. Past it the program pauses until the next."),
		engine.Whole("round_fuel_millions", &l.RoundFuelMillions, 1, 1_000_000_000, "Fuel for one round, in millions. Past it a tick brings 5,000."),
		engine.Whole("stalled_ticks", &l.StalledTicks, 1, 10_000, "Ticks in a row out of fuel that forfeit."),
		engine.Whole("setup_fuel", &l.SetupFuel, 1000, 2_000_000_000, "Fuel for start-up and setup. Past it the program is invalid."),
		engine.Whole("memory_mib", &l.MemoryMiB, 1, 1024, "Memory for one program. Past it memory.grow fails."),
		engine.Whole("arena_memory_mib", &l.ArenaMemoryMiB, 64, 65_536, "Memory that the programs in one arena share equally."),
		engine.Whole("call_depth", &l.CallDepth, 10, 10_000, "Nested calls. One more forfeits."),
		engine.Whole("console_kib", &l.ConsoleKiB, 0, 4096, "Text that one program may print in a round. The rest is dropped."),
		engine.Whole("module_mib", &l.ModuleMiB, 1, 256, "Size of a module."),
	}
}
