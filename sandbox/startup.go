package sandbox

import (
	"context"

	"github.com/gladcode-arena/gladcode/sandbox/meter"
)

// startUpStages run in this order. All but the last may be shared.
var startUpStages = []uint64{entryStartSection, entryInitialize, entrySetup}

// mostSharedFuel bounds a shared start-up to half a second. Go's takes a tenth of this.
const mostSharedFuel = 64 * mostMeterFuel

// sharedStartUp marks a start-up that runs once for all lives of a module.
type sharedStartUp struct {
	// isGo allows what Go's runtime always does as it starts: it reads the monotonic clock
	// and asks once for random bytes. Each life then has its own clock and is reseeded.
	isGo bool
	// seed is those random bytes.
	seed []byte
}

// requireOwnLife abandons a shared start-up at a call whose answer differs from
// life to life, or whose effect each life must show.
func (e *environment) requireOwnLife() {
	if e.shared != nil {
		trap(stopped) // nobody reads the cause: each life then runs the start-up itself
	}
}

// shareStartUp runs the stages that give the same result in every life, and returns
// the image after the last of them. The start-up of Go or of an interpreter takes
// longer than a whole match.
func (m *Module) shareStartUp(in *instance, parsed *meter.Module) *image {
	g, latest := m.newGuest(context.Background(), in, Start{}), in.image
	notForSharing := max(g.withheld-mostSharedFuel, 0)
	g.withheld -= notForSharing
	watched := in.code.metered.Watched
	shared := &sharedStartUp{isGo: watched != ""}
	g.environment.shared = shared
	for stage, entry := range startUpStages[:len(startUpStages)-1] {
		if _, present := parsed.Export(entryNames[entry]); !present {
			continue
		}
		if g.runEntry(entry, 0, 0) != nil || !g.coverOverdraft() || in.memory.refusedGrowth {
			break
		}
		var generator *goGenerator
		if shared.isGo {
			// Each life reseeds the generator, which is too late once the program has drawn from it.
			generator = findGoGenerator(in.memory.bytes, shared.seed)
			if generator == nil || in.global(watched).Get() != 0 {
				break
			}
		}
		latest = in.capture()
		latest.stagesDone, latest.tank, latest.generator = stage+1, g.tank, generator
		latest.tank.withheld += notForSharing
	}
	return latest
}

// startUp runs the stages that the guest's image does not hold already.
func (g *Guest) startUp() *Fault {
	if g.image.stagesDone > 0 {
		g.tank = g.image.tank
	}
	if generator := g.image.generator; generator != nil {
		generator.reseed(g.memory.bytes, &g.environment)
	}
	for _, entry := range startUpStages[g.image.stagesDone:] {
		if fault := g.runEntry(entry, 0, 0); fault != nil {
			return fault
		}
	}
	if !g.coverOverdraft() {
		return g.outOfSetupFuel()
	}
	g.ready, g.setupFuel, g.fuel = true, int(g.granted-g.fuel), 0
	g.effort = int64(g.setupFuel) * g.drawRate() * g.drawRate()
	g.renewRoundFuel()
	return nil
}
