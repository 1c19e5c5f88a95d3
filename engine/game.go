// Package engine is what every game shares: the contract between a game and
// the tools that run it, seeded randomness and geometry.
//
// A game is pure. It has no files, no clock and no wazero, and its arithmetic
// rounds the same on every CPU.
package engine

import "github.com/gladcode-arena/gladcode/engine/message"

// TicksPerSecond converts ticks, in which all time is counted, to game time.
const TicksPerSecond = 10

// Ticks rounds a time that is not negative to whole ticks.
func Ticks(seconds float64) int { return int(float64(seconds*TicksPerSecond) + 0.5) }

// Seconds is the inverse of Ticks.
func Seconds(ticks int) float64 { return float64(ticks) / TicksPerSecond }

// Time writes ticks as seconds for a message, as logs do: "1.5".
func Time(ticks int) string { return string(AppendTime(nil, ticks)) }

// Game describes one game. Commands, the sandbox and the replay tools know a
// game through this alone.
type Game struct {
	// Name is what --game and the config call it.
	Name string
	// Title is the name of the original game.
	Title string
	Noun  Noun
	// RulesVersion rises whenever the same modules and seed can play differently.
	RulesVersion int
	// EarlierRules has the earlier rules versions that can still be played. Each has the
	// settings that were added since, with the values that give its rounds.
	EarlierRules map[int]map[string]string
	// MaxSeats is the most programs in one match. The least is two.
	MaxSeats int
	// BotsPerMaster is how many programs a master brings to a tournament.
	BotsPerMaster int
	// NothingCarriesOver says that a survivor starts its next round with fresh memory, and runs setup again.
	NothingCarriesOver bool
	// Formats lists the tournament formats that suit the game, the default first.
	Formats []Format
	API     *API
	Log     Layout
	// NewRules returns the default rules, ready to be changed through Settings.
	NewRules func() Rules
}

// Format names a way to turn matches into a tournament.
type Format string

// The tournament formats.
const (
	// Classic sends one bot a master into each round until one master is left.
	Classic Format = "classic"
	// Groups plays classic heats of about five masters, up to a final.
	Groups Format = "groups"
	// Knockout plays single rounds of about five masters, dealt again until one master is left.
	Knockout Format = "knockout"
	// RoundRobin plays every pair of masters.
	RoundRobin Format = "round-robin"
	// Melee plays all masters in one match.
	Melee Format = "melee"
)

// Rules is a game with its numbers chosen. After Prepare it is only read, so
// matches on many goroutines may share it.
type Rules interface {
	Settings() Settings
	// Prepare checks the settings against each other and derives what matches
	// need. Call it once, after the last change.
	Prepare() error
	// NewPlayer returns a player in its setup phase, with a default name.
	NewPlayer(name string) Player
	// Deal returns the start place of each seat, a permutation of 0 to seats-1.
	Deal(seed uint64, seats int) []int
	NewMatch(Lineup) Match
}

// Confined is Rules under which fewer than Game.MaxSeats may fit.
type Confined interface {
	// Fit returns nil if NewMatch can take that many seats, or else says which
	// settings to change.
	Fit(seats int) error
}

// Shuffled is the Rules.Deal of a game in which the seed deals the places.
func Shuffled(seed uint64, seats int) []int {
	random := NewRand(seed, "places")
	return random.Perm(seats)
}

// Player is the game's side of one program: what API calls act on. It lasts a
// whole tournament, and sits in one match at a time.
type Player interface {
	// Ready ends the setup phase. An error says why the player is invalid.
	Ready() error
	Profile() Profile
}

// Equipped is a Player that can be given things beside its code.
type Equipped interface {
	// Loadout lists them. Set them before setup.
	Loadout() Settings
	// Remark tells, after Ready, of anything that was assumed or ignored. It may be empty.
	Remark() message.Message
}

// Profile is what a master, or a listing, sees of a player between matches.
type Profile struct {
	Name string
	// Master is whom the program names as its master, in a game where it can.
	Master string
	// HP is hit points, or what stands for them in this game.
	HP float64
	// Summary is the rest in a few words: "level 2, STR 9, AGI 5, INT 2".
	Summary string
}

// Lineup is everything that decides a match, apart from the programs.
type Lineup struct {
	Seed uint64
	// Players are ready, and in seat order: the order of listing and of log ids.
	Players []Player
	// Places gives each seat's start, from Rules.Deal. Outcomes may depend on
	// places, never on seats.
	Places []int
	// Starts, if set, has one for each seat. Only the gladiator editions read it.
	Starts []Start
	// Emit receives the events of the tick in play. It is nil when nobody
	// records, and then events must cost nothing.
	Emit func(Event)
}

// Start is a seat's set start. What is nil stays as the rules deal it.
type Start struct {
	X, Y, Heading *float64
	// HP and AP are cut to the gladiator's maxima.
	HP, AP *float64
}

// Match is one round in play. Its caller repeats: let each seat that Next
// names make API calls on its Player, then Step.
type Match interface {
	// Next names the next seat to decide in this tick, or false when all have.
	// A seat that starts no action before the following call is idle.
	Next() (seat int, ok bool)
	// Forfeit kills the seat that Next last named, on this tick.
	Forfeit(seat int, cause string)
	// Step plays out the tick, and reports whether the match goes on.
	Step() bool
	// Living counts the seats still in play. It is cheap enough for every tick.
	Living() int
	// Results has one entry a seat.
	Results() []Result
	// Verdict says how the match ended. Ask once Step has returned false.
	Verdict() Verdict
	// Header describes the start for the log. Ask before the first tick.
	Header() Header
	// AppendFrame appends the log rows of the tick that Step last played.
	AppendFrame(log []byte) []byte
}
