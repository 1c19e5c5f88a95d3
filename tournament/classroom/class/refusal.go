package class

import (
	"net/http"

	"github.com/gladcode-arena/gladcode/replay/web"
)

// The limits of a class, which docs/class.md states.
const (
	maxStudents     = 500
	maxFiles        = 10
	maxSourceBytes  = 64 << 10
	maxNameLetters  = 60
	maxFileLetters  = 40
	earlierVersions = 100
	// mostOpenRequests is above what a student's browsers make, on two machines.
	mostOpenRequests = 16
	// A whole class may be behind one address.
	connectionsPerAddress = 3 * maxStudents
	mostConnections       = 3 * connectionsPerAddress
)

// What a class refuses. Each message has its Portuguese in page/texts.json.
var (
	errSignedOut     = web.Refuse(http.StatusUnauthorized, "You are not signed in: open the class's address, and give your key.")
	errNotTeacher    = web.Refuse(http.StatusForbidden, "This is the teacher's page: open the link that gladcode class printed.")
	errWrongCode     = web.Refuse(http.StatusForbidden, "That is not the class code: look at the projector.")
	errWrongKey      = web.Refuse(http.StatusForbidden, "That key lets nobody in: check it, or ask the teacher for a new one.")
	errTooFast       = web.Refuse(http.StatusTooManyRequests, "Too many requests: wait a few seconds.")
	errMachine       = web.Refuse(http.StatusInternalServerError, "The teacher's machine could not do this: tell the teacher, whose terminal says why.")
	errJoiningClosed = web.Refuse(http.StatusForbidden, "Joining is closed: ask the teacher.")
	errFull          = web.Refuse(http.StatusForbidden, "The class is full, at %d students.", maxStudents)
	errBadName       = web.Refuse(http.StatusBadRequest, "Write a name of up to %d letters, digits, spaces, dots, dashes and apostrophes.", maxNameLetters)
	errNameTaken     = web.Refuse(http.StatusConflict, "That name is taken. If it is yours, come back with your key; if not, add a surname.")
	errNoStudent     = web.Refuse(http.StatusNotFound, "There is no such student.")
	errNoFile        = web.Refuse(http.StatusNotFound, "There is no such program.")
	errBadFileName   = web.Refuse(http.StatusBadRequest, "Name it with up to %d letters, digits and dashes, ending in .c or .py.", maxFileLetters)
	errFileExists    = web.Refuse(http.StatusConflict, "You have a program of that name already.")
	errNotText       = web.Refuse(http.StatusBadRequest, "That file is not text: upload the source itself.")
	errTooManyFiles  = web.Refuse(http.StatusForbidden, "You have %d programs, which is the limit: delete one.", maxFiles)
	errFrozen        = web.Refuse(http.StatusForbidden, "Hand-ins are frozen: ask the teacher.")
	errHandedIn      = web.Refuse(http.StatusConflict, "It is handed in: take it back first.")
)

func errTeamFull(size int) error {
	return web.Refuse(http.StatusConflict, "A team has room for %d: take one back first.", size)
}
