package copies

import (
	"slices"
	"strings"

	"github.com/gladcode-arena/gladcode/engine"
	"github.com/gladcode-arena/gladcode/glads/build/tokens"
	"github.com/gladcode-arena/gladcode/glads/sdk"
	"github.com/gladcode-arena/gladcode/replay"
	"github.com/gladcode-arena/gladcode/sandbox/meter"
	"github.com/gladcode-arena/gladcode/tournament/arena"
)

// program is all that is compared of one program, valid or not.
type program struct {
	*arena.Program
	files []File
	texts []string
	// fingerprints has the hash of its module and the fingerprint of its source, where it has them.
	fingerprints []string
	// plain is equal for sources whose statements are the same, apart from names and attributes.
	plain string
	// forms has its statements that can matter to a fight, and written also those that nothing uses yet.
	forms, written []form
	// outline is that of its module, if it came as one.
	outline outline
}

func read(game *engine.Game, from *arena.Program) *program {
	source := readSource(from.Source)
	p := &program{Program: from, files: source.files, texts: source.texts}
	if from.Hash != "" {
		p.fingerprints = []string{from.Hash}
	}
	language := languageOf(from.Main)
	if language == nil {
		p.outline = outlineOf(from.Module.Bytes())
		return p
	}
	api := apiNames(game.API, language)
	if hash := fingerprint(source.code, api, from.Name); hash != "" {
		p.fingerprints = append(p.fingerprints, hash)
	}
	all := split(source.code, language)
	var plain []tokens.Token
	for _, s := range all {
		if !s.isSetup(api) && s.code[0].Kind != tokens.String {
			plain = append(plain, s.code...)
		}
	}
	if p.plain = fingerprint(plain, api, from.Name); p.plain == "" && len(all) > 0 {
		p.plain = "only attributes, in " + language.Name // as 2.x's starter in blocks has
	}
	all = withoutChatter(withoutNever(all), api)
	p.written = formsOf(all, api)
	// In the other languages, the SDK calls functions whose names the author chooses.
	if language == sdk.C || language == sdk.Python {
		all = withoutUnused(all)
	}
	p.forms = formsOf(all, api)
	return p
}

// outline is a module's code without its numbers, its data and its setup.
type outline struct {
	// hash is empty for a module that cannot be read.
	hash         string
	instructions int
}

// largestOutlined is in bytes. Larger modules are mostly a language's runtime, and the program may be in their data.
const largestOutlined = 32 << 10

func outlineOf(module []byte) (o outline) {
	const call = 0x10
	if len(module) == 0 || len(module) > largestOutlined {
		return o
	}
	parsed, err := meter.Parse(module)
	if err != nil {
		return o
	}
	all, err := parsed.Functions()
	if err != nil {
		return o
	}
	var functions []string
	for _, function := range all {
		var words []byte
		isSetup := false
		for _, instruction := range function.Code {
			words = append(words, instruction.Op())
			if instruction.Op() == call && int(instruction.Operand()) < len(all) {
				imported := all[instruction.Operand()].Name
				words, isSetup = append(words, imported...), isSetup || strings.HasPrefix(imported, "set")
			}
		}
		if len(words) > 0 && !isSetup {
			functions, o.instructions = append(functions, string(words)), o.instructions+len(function.Code)
		}
	}
	if slices.Sort(functions); len(functions) > 0 {
		o.hash = replay.Hash([]byte(strings.Join(functions, "\n")))
	}
	return o
}
