package class

import (
	"path"
	"slices"
	"strings"
	"unicode/utf8"

	"golang.org/x/text/unicode/norm"

	"github.com/gladcode-arena/gladcode/engine/text"
	"github.com/gladcode-arena/gladcode/glads/sdk"
)

// A student's name becomes a folder's, so both kinds of name are held to what every system can store.
var (
	studentName = text.Pattern(`^[\pL\pN]([\pL\pM\pN '’.-]*[\pL\pM\pN])?$`)
	fileStem    = text.Pattern(`^[\pL\pN][\pL\pM\pN_-]*$`)
	// Windows takes these for devices, whatever follows a dot.
	deviceName = text.Pattern(`(?i)^(con|prn|aux|nul|(com|lpt)[0-9¹²³]) *(\.|$)`)
)

// maxNameBytes is within what file systems allow, with room for a version's number.
const maxNameBytes = 200

// extensions are those of the languages that the teacher's machine builds for a class.
var extensions = []string{".c", ".py"}

// checkName returns a student's name as it is kept.
func checkName(typed string) (string, error) {
	name := strings.TrimSuffix(strings.Join(strings.Fields(norm.NFC.String(typed)), " "), ".")
	// A team folder that ends in .zip is named without it.
	if !studentName().MatchString(name) || !canStore(name, maxNameLetters) || strings.EqualFold(path.Ext(name), ".zip") {
		return "", errBadName
	}
	return name, nil
}

// checkFileName returns a program's file name as it is kept.
func checkFileName(typed string) (string, error) {
	name := norm.NFC.String(strings.TrimSpace(typed))
	extension := strings.ToLower(path.Ext(name))
	stem := strings.Join(strings.Fields(strings.TrimSuffix(name, path.Ext(name))), "_")
	if !slices.Contains(extensions, extension) || !fileStem().MatchString(stem) || !canStore(stem, maxFileLetters) || sdk.IsFile(stem+extension) {
		return "", errBadFileName
	}
	return stem + extension, nil
}

func canStore(name string, maxLetters int) bool {
	return utf8.RuneCountInString(name) <= maxLetters && len(name) <= maxNameBytes && !deviceName().MatchString(name)
}

// sameName reports whether a person or a file system could take one name for the other.
func sameName(a, b string) bool {
	return strings.EqualFold(text.WithoutAccents(a), text.WithoutAccents(b))
}
