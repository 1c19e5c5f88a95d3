package class

import (
	"net/http"

	"github.com/gladcode-arena/gladcode/tournament/endpoint"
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
	errSignedOut     = endpoint.Refuse(http.StatusUnauthorized, "You are not signed in: open the class's address, and give your key.")
	errNotTeacher    = endpoint.Refuse(http.StatusForbidden, "This is the teacher's page: open the link that gladcode class printed.")
	errWrongCode     = endpoint.Refuse(http.StatusForbidden, "That is not the class code: look at the projector.")
	errWrongKey      = endpoint.Refuse(http.StatusForbidden, "That key lets nobody in: check it, or ask the teacher for a new one.")
	errTooFast       = endpoint.Refuse(http.StatusTooManyRequests, "Too many requests: wait a few seconds.")
	errMachine       = endpoint.Refuse(http.StatusInternalServerError, "The teacher's machine could not do this: tell the teacher, whose terminal says why.")
	errJoiningClosed = endpoint.Refuse(http.StatusForbidden, "Joining is closed: ask the teacher.")
	errFull          = endpoint.Refuse(http.StatusForbidden, "The class is full, at %d students.", maxStudents)
	errBadName       = endpoint.Refuse(http.StatusBadRequest, "Write a name of up to %d letters, digits, spaces, dots, dashes and apostrophes.", maxNameLetters)
	errNameTaken     = endpoint.Refuse(http.StatusConflict, "That name is taken. If it is yours, come back with your key; if not, add a surname.")
	errNoStudent     = endpoint.Refuse(http.StatusNotFound, "There is no such student.")
	errNoFile        = endpoint.Refuse(http.StatusNotFound, "There is no such program.")
	errBadFileName   = endpoint.Refuse(http.StatusBadRequest, "Name it with up to %d letters, digits and dashes, ending in .c or .py.", maxFileLetters)
	errFileExists    = endpoint.Refuse(http.StatusConflict, "You have a program of that name already.")
	errNotText       = endpoint.Refuse(http.StatusBadRequest, "That file is not text: upload the source itself.")
	errTooManyFiles  = endpoint.Refuse(http.StatusForbidden, "You have %d programs, which is the limit: delete one.", maxFiles)
	errFrozen        = endpoint.Refuse(http.StatusForbidden, "Hand-ins are frozen: ask the teacher.")
	errHandedIn      = endpoint.Refuse(http.StatusConflict, "It is handed in: take it back first.")
)

func errTeamFull(size int) error {
	return endpoint.Refuse(http.StatusConflict, "A team has room for %d: take one back first.", size)
}
