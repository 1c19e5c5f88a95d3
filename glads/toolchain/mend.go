package toolchain

import (
	"fmt"
	"path/filepath"
	"regexp"
	"strings"
)

// renamed ends the new name of a program's own use of a name of libc's.
const renamed = "_"

// undeclaredCall matches clang's complaint, in its older and its newer words.
const undeclaredCall = `error: (?:implicit declaration of|call to undeclared|implicitly declaring)(?: library)? function '(\w+)'.*`

func undeclaredNames(output string) map[string]bool {
	names := map[string]bool{}
	for _, found := range regexp.MustCompile(undeclaredCall).FindAllStringSubmatch(output, -1) {
		names[found[1]] = true
	}
	return names
}

// renameClashes mends a program that has its own use for a name of libc's, such
// as y1 or random: it never asked for the header that declares it.
func renameClashes(j *job, complaints string) (file, mended string) {
	clash := regexp.MustCompile(`error: (?:conflicting types for|redefinition of|static declaration of) '(\w+)'.*\n(?:.*\n){0,2}?(.+):\d+:\d+: note: previous`)
	mended = j.files[preludeFile]
	for _, found := range clash.FindAllStringSubmatch(complaints, -1) {
		if name, declaredIn := found[1], found[2]; filepath.IsAbs(declaredIn) && !strings.HasPrefix(declaredIn, j.dir) {
			mended += rename(name)
		}
	}
	return preludeFile, mended
}

// renameDuplicates is renameClashes for a linker's complaints: zig's libc does not
// give way to a program's own abs.
func renameDuplicates(complaints string) (directives string) {
	for _, found := range regexp.MustCompile(`duplicate symbol: (\w+)`).FindAllStringSubmatch(complaints, -1) {
		directives += rename(found[1])
	}
	return directives
}

func rename(name string) (directives string) {
	return fmt.Sprintf("#undef %s\n#define %[1]s %[1]s%[2]s\n", name, renamed)
}

// declareAhead mends a program that calls its functions before it declares them.
// Each gets a prototype just before its first caller, and lines keep their numbers.
func declareAhead(j *job, complaints string) (file, mended string) {
	source, names := j.files[j.main], undeclaredNames(complaints)
	code := blankNonCode(source)
	definitions := functionsOf(code)
	prototypes := map[string]string{}
	// Only a definition may list parameters without their types.
	untyped := regexp.MustCompile(`\( ?\w+( ?, ?\w+)* ?\)$`)
	for _, f := range definitions {
		if names[f.name] || names[f.name+renamed] {
			head := strings.Join(strings.Fields(code[f.start:f.body]), " ")
			prototypes[f.name] = untyped.ReplaceAllString(head, "()") + ";"
		}
	}
	word := regexp.MustCompile(`\w+`)
	var text strings.Builder
	copied, line := 0, 1
	for _, f := range definitions {
		var needed []string
		for _, used := range word.FindAllString(code[f.body:f.end], -1) {
			if prototype, ok := prototypes[used]; ok {
				needed = append(needed, prototype)
				delete(prototypes, used)
			}
		}
		if len(needed) > 0 {
			line += strings.Count(source[copied:f.start], "\n")
			fmt.Fprintf(&text, "%s%s\n#line %d\n", source[copied:f.start], strings.Join(needed, " "), line)
			copied = f.start
		}
	}
	return j.main, text.String() + source[copied:]
}
