package viewer

import (
	"bytes"
	"crypto/sha256"
	"embed"
	"encoding/base64"
	"encoding/json"
	"fmt"
	"io/fs"
	"path"
	"regexp"
	"strings"
)

//go:embed page
var pageFiles embed.FS

// buildPage returns the whole page as one file, with these elements of data in
// it. The modules go in as they are written, as data URLs behind an import map.
func buildPage(data []byte, startWithShow bool) ([]byte, error) {
	relativeImport := regexp.MustCompile(`(?m)^((?:import|export|\}).* from ")(\.[^"]+)";$`)
	imports := map[string]string{}
	var style, skeleton []byte
	err := fs.WalkDir(pageFiles, "page", func(name string, entry fs.DirEntry, err error) error {
		if err != nil || entry.IsDir() {
			return err
		}
		content, err := pageFiles.ReadFile(name)
		content = bytes.ReplaceAll(content, []byte("\r"), nil) // browsers hash the text without them
		switch path.Ext(name) {
		case ".css":
			style = append(style, content...)
		case ".html":
			skeleton = content
		case ".js":
			// A data URL has no folder, so each module goes by its full name.
			source := relativeImport.ReplaceAllStringFunc(string(content), func(line string) string {
				parts := relativeImport.FindStringSubmatch(line)
				return parts[1] + path.Join(path.Dir(name), parts[2]) + `";`
			})
			imports[name] = "data:text/javascript;base64," + base64.StdEncoding.EncodeToString([]byte(source+"//# sourceURL="+name))
		}
		return err
	})
	if err != nil {
		return nil, err
	}
	importMap, err := json.Marshal(map[string]any{"imports": imports})
	if err != nil {
		return nil, err
	}

	const start = `import "page/main.js";`
	policy := fmt.Sprintf("default-src 'none'; base-uri 'none'; img-src data:; connect-src 'self' data:; style-src %s; script-src data: %s %s",
		allowed(style), allowed(importMap), allowed([]byte(start)))
	head := fmt.Sprintf("<meta http-equiv=\"Content-Security-Policy\" content=\"%s\">\n<style>%s</style>\n"+
		"<script type=\"importmap\">%s</script>\n<script type=\"module\">%s</script>", policy, style, importMap, start)
	if startWithShow {
		head += "\n<meta name=\"start\" content=\"show\">"
	}
	return []byte(strings.NewReplacer("<!-- code -->", head, "<!-- data -->", string(data)).Replace(string(skeleton))), nil
}

// allowed names an inline script or style in a content security policy.
func allowed(content []byte) string {
	sum := sha256.Sum256(content)
	return "'sha256-" + base64.StdEncoding.EncodeToString(sum[:]) + "'"
}
