package workbench

import (
	"errors"
	"io/fs"
	"net/http"
	"strconv"

	"github.com/gladcode-arena/gladcode/replay/web"
)

// listVersions leaves out the newest if it is only the text that is saved now.
func (d *Desk) listVersions(*http.Request) (any, error) {
	saved, err := d.Document.Read()
	if err != nil {
		return nil, err
	}
	versions, err := d.History.Versions()
	if len(versions) > 0 {
		if newest, err := d.History.Text(versions[0].Number); err == nil && newest == saved.Text {
			versions = versions[1:]
		}
	}
	return append([]Version{}, versions...), err
}

func (d *Desk) readVersion(r *http.Request) (any, error) {
	number, _ := strconv.Atoi(r.PathValue("number")) // no version is numbered 0
	text, err := d.History.Text(number)
	if errors.Is(err, fs.ErrNotExist) {
		return nil, web.Refuse(http.StatusNotFound, versionGone.With(MostVersions))
	}
	return NewSource(text), err
}
