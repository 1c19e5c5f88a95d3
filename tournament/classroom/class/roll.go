package class

import (
	"cmp"
	"os"
	"slices"
	"strings"

	"github.com/gladcode-arena/gladcode/tournament"
)

// join adds a student, and returns the key that lets them in.
func (s *store) join(typedName string) (key string, err error) {
	s.mu.Lock()
	defer s.mu.Unlock()
	switch {
	case s.settings.JoiningClosed:
		return "", errJoiningClosed
	case len(s.students) >= maxStudents:
		return "", errFull
	}
	name, err := s.freeName(typedName, nil)
	if err != nil {
		return "", err
	}
	student, key := s.newStudent(strings.ToLower(newSecret(keyLetters))), newSecret(keyLetters)
	if err := student.setRecord(record{Name: name, KeyHash: hashKey(key)}); err != nil {
		return "", err
	}
	s.students[student.id] = student
	return key, nil
}

// freeName checks a name, and that it is nobody's but self's, who may be nil.
// Teams that the teacher put into the folder have names too.
func (s *store) freeName(typed string, self *student) (string, error) {
	name, err := checkName(typed)
	if err != nil {
		return "", err
	}
	// Commands would take these for an unpacked zip of teams, and for the folder's config.
	taken := []string{teamsDir, tournament.DefaultConfig}
	for _, a := range s.assignments {
		teams, err := os.ReadDir(a.teamsDir)
		if ignoreMissing(err) != nil {
			return "", err
		}
		for _, team := range teams {
			taken = append(taken, team.Name())
		}
	}
	for _, student := range s.students {
		taken = append(taken, student.Name)
	}
	if slices.ContainsFunc(taken, func(other string) bool { return (self == nil || other != self.Name) && sameName(other, name) }) {
		return "", errNameTaken
	}
	return name, nil
}

// idOf returns the id of the student whom a key lets in.
func (s *store) idOf(key string) (id string, ok bool) {
	s.mu.RLock()
	defer s.mu.RUnlock()
	hash := hashKey(key)
	for id, student := range s.students {
		student.recordMu.Lock()
		theirs := student.KeyHash
		student.recordMu.Unlock()
		if theirs == hash {
			return id, true
		}
	}
	return "", false
}

// with lends a student to use, who has their files to itself meanwhile.
func (s *store) with(id string, use func(*student) error) error {
	s.mu.RLock()
	defer s.mu.RUnlock()
	student := s.students[id]
	if student == nil {
		return errNoStudent
	}
	student.filesMu.Lock()
	defer student.filesMu.Unlock()
	return use(student)
}

// member is a student as a list shows them.
type member struct {
	ID      string `json:"id"`
	Name    string `json:"name"`
	handIns map[string]handed
	sortKey string
}

// members lists the class by name.
func (s *store) members() []member {
	s.mu.RLock()
	defer s.mu.RUnlock()
	members := []member{}
	for _, student := range s.students {
		members = append(members, student.member())
	}
	slices.SortFunc(members, func(a, b member) int { return cmp.Compare(a.sortKey, b.sortKey) })
	return members
}

func (s *store) namesByID() map[string]string {
	names := map[string]string{}
	for _, member := range s.members() {
		names[member.ID] = member.Name
	}
	return names
}

// renewKey gives a student a new key, which ends the old one.
func (s *store) renewKey(id string) (key string, err error) {
	key = newSecret(keyLetters)
	return key, s.with(id, func(student *student) error {
		renewed := student.record
		renewed.KeyHash = hashKey(key)
		return student.setRecord(renewed)
	})
}

func (s *store) rename(id, typedName string) error {
	s.mu.Lock()
	defer s.mu.Unlock()
	student := s.students[id]
	if student == nil {
		return errNoStudent
	}
	name, err := s.freeName(typedName, student)
	if err != nil {
		return err
	}
	if err := student.finishRenaming(); err != nil {
		return err
	}
	renamed := student.record
	renamed.Name, renamed.FormerName = name, student.Name
	if err := student.setRecord(renamed); err != nil {
		return err
	}
	return student.finishRenaming()
}
