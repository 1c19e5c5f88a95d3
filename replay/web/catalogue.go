package web

import (
	"encoding/json"
	"errors"
	"fmt"
	"io/fs"
	"maps"
)

// Catalogue gives the Brazilian Portuguese for each English text. Either may
// have places for values, such as {name}.
type Catalogue struct {
	// Page has the texts that modules ask for by t, rich and plural.
	Page map[string]string `json:"page"`
	// Terms has the keys that arrive in data, such as the names of abilities, which modules pass to term.
	Terms map[string]string `json:"terms"`
}

// Catalogue reads the part's page/texts.json, which it need not have.
func (p Part) Catalogue() (texts Catalogue, err error) {
	data, err := fs.ReadFile(p.Files, "page/texts.json")
	if errors.Is(err, fs.ErrNotExist) {
		return texts, nil
	}
	if err := errors.Join(err, json.Unmarshal(data, &texts)); err != nil {
		return texts, fmt.Errorf("%s/page/texts.json: %w", p.Name, err)
	}
	return texts, nil
}

// Catalogue joins those of the page's parts.
func (p Page) Catalogue() (Catalogue, error) {
	all := Catalogue{map[string]string{}, map[string]string{}}
	for _, part := range append([]Part{Modules}, p.Parts...) {
		texts, err := part.Catalogue()
		if err != nil {
			return all, err
		}
		maps.Copy(all.Page, texts.Page)
		maps.Copy(all.Terms, texts.Terms)
	}
	return all, nil
}
