package engine

import (
	"math"
	"slices"
	"strconv"
	"strings"
	"testing"
)

func TestAppendFixed(t *testing.T) {
	for _, c := range []struct {
		value    float64
		decimals int
		want     string
	}{
		{0, 2, "0.00"}, {-0.004, 2, "0.00"}, {math.Copysign(0, -1), 1, "0.0"}, {-1.25, 1, "-1.3"},
		{12.5, 0, "13"}, {99.996, 2, "100.00"}, {0.0625, 3, "0.063"}, {65535, 0, "65535"},
	} {
		if got := string(AppendFixed(nil, c.value, c.decimals)); got != c.want {
			t.Errorf("%v to %d decimals is %s, want %s", c.value, c.decimals, got, c.want)
		}
	}
}

func TestAppendFixedAgreesWithStrconv(t *testing.T) {
	random := NewRand(1, "test")
	for range 20_000 {
		value, decimals := 1+random.Float64()*math.Pow10(random.IntN(6)), random.IntN(4)
		if got, want := string(AppendFixed(nil, value, decimals)), strconv.FormatFloat(value, 'f', decimals, 64); got != want {
			t.Fatalf("%v is %s, want %s", value, got, want)
		}
	}
}

// Records depend on the stream, so it must be SplitMix64 for good.
func TestRandIsSplitMix64(t *testing.T) {
	random := Rand{state: 1234567}
	for _, want := range []uint64{6457827717110365317, 3203168211198807973, 9817491932198370423} {
		if got := random.Uint64(); got != want {
			t.Fatalf("got %d, want %d", got, want)
		}
	}
}

func TestDerivedSeedsDiffer(t *testing.T) {
	seen := map[uint64]bool{}
	for seed := range uint64(20) {
		for _, purpose := range []string{"round", "guest"} {
			for n := range 400 {
				derived := Derive(seed, purpose, n/20, n%20)
				if seen[derived] || derived > MaxSeed {
					t.Fatalf("seed %d, %s %d gives %d, which is taken or too large", seed, purpose, n, derived)
				}
				seen[derived] = true
			}
		}
	}
}

func TestPermIsEven(t *testing.T) {
	counts := map[[3]int]int{}
	for seed := range uint64(6000) {
		random := NewRand(seed, "test")
		counts[[3]int(random.Perm(3))]++
	}
	for perm, count := range counts {
		// Five standard deviations round 1,000.
		if !slices.Equal(slices.Sorted(slices.Values(perm[:])), []int{0, 1, 2}) || count < 855 || count > 1145 {
			t.Errorf("%v came %d times in 6000", perm, count)
		}
	}
}

func TestNearPath(t *testing.T) {
	from, right := Vec{1, 1}, Vec{1, 0}
	for _, c := range []struct {
		point             Vec
		along, distanceSq float64
	}{{Vec{3, 2}, 2, 1}, {Vec{-2, 5}, 0, 25}, {Vec{8, 1}, 5, 4}} {
		if along, distanceSq := c.point.NearPath(from, right, 5); along != c.along || distanceSq != c.distanceSq {
			t.Errorf("%v: got %v and %v, want %v and %v", c.point, along, distanceSq, c.along, c.distanceSq)
		}
	}
}

func TestSettings(t *testing.T) {
	bonus, ticks, spawn := 0.1, 5, "circle"
	settings := Settings{
		Number("melee_bonus", &bonus, 0, 1, ""), Whole("ticks", &ticks, 1, 9, ""),
		Choice("spawn", &spawn, []string{"circle", "shuffled"}, ""),
	}
	for _, c := range [][3]string{
		{"melee_bonus", "NaN", "use a number from 0 to 1"},
		{"melee_bonus", "0,2", "use a number from 0 to 1"},
		{"ticks", "1.5", "use a whole number from 1 to 9"},
		{"ticks", "10", "use a whole number from 1 to 9"},
		{"spawn", "ring", `use "circle" or "shuffled"`},
		{"mele_bonus", "1", `the nearest is "melee_bonus"`},
	} {
		if err := settings.Set(c[0], c[1]); err == nil || !strings.Contains(err.Error(), c[2]) {
			t.Errorf("%s = %s: got %v, want %s", c[0], c[1], err, c[2])
		}
	}
	if bonus != 0.1 || ticks != 5 || spawn != "circle" {
		t.Error("a refused value was stored")
	}
	if settings.Set("melee_bonus", " 0.25") != nil || settings.Set("spawn", "Shuffled") != nil || bonus != 0.25 || spawn != "shuffled" {
		t.Errorf("got %v", settings.Values())
	}
}

func TestRename(t *testing.T) {
	for given, want := range map[string][2]string{
		"Rolê": {"Rolê", ""}, "": {"file", "empty"}, "Rol\ufffd": {"Rol\ufffd", "UTF-8"},
	} {
		name, call := "file", Call{Text: given}
		if Rename(&name, &call); name != want[0] || (call.Note == nil) != (want[1] == "") || call.Note != nil && !strings.Contains(call.Note.String(), want[1]) {
			t.Errorf("%q gives %q and the note %q", given, name, call.Note)
		}
	}
}

func TestAliasesNameTheSameFunction(t *testing.T) {
	api := API{Funcs: []Func{{Name: "getX"}, {Name: "speak", Aliases: []string{"fala"}}}}
	if api.Find("fala") != &api.Funcs[1] || api.Find("falar") != nil || !slices.Equal(api.Names(), []string{"getX", "speak", "fala"}) {
		t.Errorf("fala is %v, among %v", api.Find("fala"), api.Names())
	}
}
