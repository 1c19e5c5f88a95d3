package class

import (
	"fmt"
	"net/http"
	"strconv"
	"strings"
	"time"

	"github.com/gladcode-arena/gladcode/replay/web"
)

// The cookies, each of which holds a key and the time at which it stops counting.
const (
	studentCookie = "student"
	teacherCookie = "teacher"
)

// A lab's machine is soon somebody else's, so a cookie ends when its browser is closed.
// For one that stays open, or restores its tabs, signedInFor is a school day.
const signedInFor = 12 * time.Hour

// formBytes bounds a request that has only names and codes.
const formBytes = 4 << 10

// cookieName has the class's id, since browsers share cookies among all ports of a machine.
func (c *Class) cookieName(kind string) string {
	return "gladcode-" + c.store.current().ID + "-" + kind
}

// cookie returns the key that a browser is signed in with, or "".
func (c *Class) cookie(r *http.Request, kind string) string {
	cookie, err := r.Cookie(c.cookieName(kind))
	if err != nil {
		return ""
	}
	key, digits, _ := strings.Cut(cookie.Value, ".")
	if until, _ := strconv.ParseInt(digits, 10, 64); time.Now().Unix() >= until { // what is no number counts as 0
		return ""
	}
	return key
}

func cookieValue(key string, signedInAt time.Time) string {
	return fmt.Sprint(key, ".", signedInAt.Add(signedInFor).Unix())
}

// withKey sets a cookie, or with no key clears it, and then answers.
func (c *Class) withKey(kind, key string, answer http.Handler) http.Handler {
	return http.HandlerFunc(func(w http.ResponseWriter, r *http.Request) {
		cookie := &http.Cookie{
			Name: c.cookieName(kind), Value: cookieValue(key, time.Now()), Path: "/",
			HttpOnly: true, SameSite: http.SameSiteLaxMode, Secure: r.TLS != nil,
		}
		if key == "" {
			cookie.MaxAge = -1
		}
		http.SetCookie(w, cookie)
		answer.ServeHTTP(w, r)
	})
}

var done = web.Func(func(*http.Request) (any, error) { return nil, nil })

func (c *Class) door(v visit) (any, error) {
	id, _ := c.store.idOf(c.cookie(v.Request, studentCookie))
	return map[string]any{"title": c.Config.Name, "student": id}, nil
}

// guess checks a secret, no faster than guessing is allowed.
func (c *Class) guess(v visit, wrong error, try func() bool) error {
	switch allowed, right := c.guesses.guess(web.HostOf(v.RemoteAddr), try); {
	case !allowed:
		return errTooFast
	case !right:
		return wrong
	}
	return nil
}

func (c *Class) join(v visit) (any, error) {
	form, err := web.Read[struct{ Code, Name string }](v.Request, formBytes)
	if err != nil {
		return nil, err
	}
	if err := c.guess(v, errWrongCode, func() bool { return isSecret(form.Code, c.Code()) }); err != nil {
		return nil, err
	}
	if !c.joins.take(web.HostOf(v.RemoteAddr)) {
		return nil, errTooFast
	}
	key, err := c.store.join(form.Name)
	return c.withKey(studentCookie, key, done), err
}

func (c *Class) comeBack(v visit) (any, error) {
	form, err := web.Read[struct{ Key string }](v.Request, formBytes)
	if err != nil {
		return nil, err
	}
	return c.withKey(studentCookie, plainSecret(form.Key), done), c.guess(v, errWrongKey, func() bool {
		_, known := c.store.idOf(form.Key)
		return known
	})
}

func (c *Class) leave(visit) (any, error) { return c.withKey(studentCookie, "", done), nil }

// enterAsTeacher moves the key from the address, which a projector may show, into a cookie.
func (c *Class) enterAsTeacher(v visit) (any, error) {
	if !isSecret(v.URL.Query().Get("key"), c.TeacherKey) {
		return nil, errNotTeacher
	}
	return c.withKey(teacherCookie, c.TeacherKey, http.RedirectHandler("/teacher/", http.StatusSeeOther)), nil
}
