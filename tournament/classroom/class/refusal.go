package class

import (
	"net/http"

	"github.com/gladcode-arena/gladcode/replay/web"
)

// The limits of a class, which docs/class.md states.
const (
	maxStudents    = 500
	maxFiles       = 50
	maxAssignments = 100
	maxTaskBytes   = 16 << 10
	maxRivalBytes  = 16 << 20
	maxSourceBytes = 64 << 10
	maxNameLetters = 60
	maxFileLetters = 40
	// mostOpenRequests is above what a student's browsers make, on two machines.
	mostOpenRequests = 16
	// A whole class may be behind one address.
	connectionsPerAddress = 3 * maxStudents
	mostConnections       = 3 * connectionsPerAddress
)

// What a class refuses.
var (
	errSignedOut      = web.Refuse(http.StatusUnauthorized, signedOut.With())
	errOthersPage     = web.Refuse(http.StatusForbidden, othersPage.With())
	errNoPage         = web.Refuse(http.StatusNotFound, noPage.With())
	errNameTakenSince = web.Refuse(http.StatusConflict, nameTakenSince.With())
	errNotTeacher     = web.Refuse(http.StatusForbidden, notTeacher.With())
	errWrongCode      = web.Refuse(http.StatusForbidden, wrongCode.With())
	errWrongKey       = web.Refuse(http.StatusForbidden, wrongKey.With())
	errTooFast        = web.Refuse(http.StatusTooManyRequests, tooFast.With())
	errMachine        = web.Refuse(http.StatusInternalServerError, machineFailed.With())
	errJoiningClosed  = web.Refuse(http.StatusForbidden, joiningClosed.With())
	errFull           = web.Refuse(http.StatusForbidden, classFull.With(maxStudents))
	errBadName        = web.Refuse(http.StatusBadRequest, badName.With(maxNameLetters))
	errNameTaken      = web.Refuse(http.StatusConflict, nameTaken.With())
	errNoStudent      = web.Refuse(http.StatusNotFound, noStudent.With())
	errNoFile         = web.Refuse(http.StatusNotFound, noFile.With())
	errBadFileName    = web.Refuse(http.StatusBadRequest, badFileName.With(maxFileLetters))
	errFileExists     = web.Refuse(http.StatusConflict, fileExists.With())
	errNotText        = web.Refuse(http.StatusBadRequest, notText.With())
	errTooManyFiles   = web.Refuse(http.StatusForbidden, tooManyFiles.With(maxFiles))
	errHandInsClosed  = web.Refuse(http.StatusForbidden, handInsClosed.With())
	errHandedIn       = web.Refuse(http.StatusConflict, stillHandedIn.With())

	errNoAssignment       = web.Refuse(http.StatusNotFound, noAssignment.With())
	errTooManyAssignments = web.Refuse(http.StatusForbidden, tooManyAssignments.With(maxAssignments))
	errClosedForGood      = web.Refuse(http.StatusConflict, closedForGood.With())
	errHasHandIns         = web.Refuse(http.StatusConflict, hasHandIns.With())
	errLastAssignment     = web.Refuse(http.StatusConflict, lastAssignment.With())
	errNotKeptYet         = web.Refuse(http.StatusConflict, notKeptYet.With())
	errDeadlinePassed     = web.Refuse(http.StatusBadRequest, deadlinePassed.With())
	errNoLoss             = web.Refuse(http.StatusNotFound, noLoss.With())
)

func errTeamFull(size int) error {
	return web.Refuse(http.StatusConflict, teamFull.With(size))
}
