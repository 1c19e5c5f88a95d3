package testkit

import (
	"strings"
	"testing"
)

// rules is part of engine.Rules. The engine's own tests import this package, so
// it cannot import the engine.
type rules[Settings any] interface {
	Settings() Settings
	Prepare() error
}

// Prepared changes rules by settings of the form "key=value", and prepares them.
func Prepared[S interface{ Set(key, typed string) error }, R rules[S]](t testing.TB, rules R, settings ...string) R {
	t.Helper()
	for _, setting := range settings {
		key, value, _ := strings.Cut(setting, "=")
		if err := rules.Settings().Set(key, value); err != nil {
			t.Fatal(err)
		}
	}
	if err := rules.Prepare(); err != nil {
		t.Fatal(err)
	}
	return rules
}
