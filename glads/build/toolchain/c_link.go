package toolchain

import (
	"context"
	"errors"
	"regexp"
	"slices"

	"github.com/gladcode-arena/gladcode/engine/diagnostic"
	"github.com/gladcode-arena/gladcode/engine/text"
	"github.com/gladcode-arena/gladcode/glads/build/advice"
	"github.com/gladcode-arena/gladcode/glads/build/cdialect"
)

// Every match restores a program's whole memory, so only one with large local
// variables, or an unoptimised one, gets the large stack.
const (
	smallStackBytes = 64 << 10
	largeStackBytes = 1 << 20
	largeFrameBytes = 4 << 10
)

var (
	missingExport   = text.Pattern(`--export not found: (\w+)`)
	duplicateSymbol = text.Pattern(`(?:duplicate symbol|symbol type mismatch): (\w+)`)
	undefinedSymbol = text.Pattern(`undefined symbol: (\S+)`)
)

func namesIn(output string, complaint func() *regexp.Regexp) (names []string) {
	for _, found := range complaint().FindAllStringSubmatch(output, maxDiagnostics) {
		names = append(names, found[1])
	}
	return slices.Compact(names)
}

func (c *cBuild) link(ctx context.Context) error {
	stackBytes, exports := smallStackBytes, []string{"setup", "loop"}
	if c.Unoptimised || slices.ContainsFunc(c.messages, func(m clangMessage) bool { return m.flag == "frame-larger-than" }) {
		stackBytes = largeStackBytes
	}
	if c.API.SetupOptional && !c.adapted.MayMention("setup") {
		exports = []string{"loop"}
	}
	output, err := c.run(ctx, c.cc.link(c.job, stackBytes, exports, c.libraries()...))
	if !errors.Is(err, errRefused) {
		return err
	}
	onlyMentionsSetup := c.API.SetupOptional && slices.Contains(namesIn(output, missingExport), "setup") && !slices.Contains(c.adapted.Functions(), "setup")
	if onlyMentionsSetup {
		exports = []string{"loop"}
	}
	// The C library also defines names that none of the prelude's headers declare. A program's own use of one is renamed now.
	var renames string
	for _, name := range namesIn(output, duplicateSymbol) {
		renames += cdialect.Rename(name)
	}
	if renames != "" {
		if err := c.compileAgain(ctx, renames); err != nil {
			return err
		}
	}
	if onlyMentionsSetup || renames != "" {
		output, err = c.run(ctx, c.cc.link(c.job, stackBytes, exports, c.libraries()...))
	}
	if errors.Is(err, errRefused) {
		return c.linkRefusal(output)
	}
	return err
}

var longDoubleFormat = text.Pattern(`%[-+ #*.\d]*L[aefgAEFG]`)

// libraries lets clang's printf and scanf take %Lf, as zig's do. Otherwise they abort.
func (c *cBuild) libraries() []string {
	for _, source := range c.adapted.Files {
		if !c.cc.isZig() && longDoubleFormat().MatchString(source) {
			return []string{"-lc-printscan-long-double"}
		}
	}
	return nil
}

func (c *cBuild) linkRefusal(output string) error {
	var errs diagnostic.List
	for _, name := range namesIn(output, missingExport) {
		errs = append(errs, advice.NoEntry.At(c.main, 0, 0, name))
	}
	for _, name := range namesIn(output, undefinedSymbol) {
		if d := c.adapted.AtFirstUse(name, advice.NeverDefined.Say(name)); !slices.ContainsFunc(errs, d.Same) {
			errs = append(errs, d)
		}
	}
	return c.refusal(errs, output)
}
