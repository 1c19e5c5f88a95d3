package tournament

import (
	"context"
	"errors"
	"fmt"
	"os"
	"path/filepath"
	"slices"
	"testing"

	"github.com/gladcode-arena/gladcode/engine/testkit"
	"github.com/gladcode-arena/gladcode/replay"
)

func countLogs(t *testing.T, recording *Recording) int {
	return len(testkit.Must(filepath.Glob(filepath.Join(filepath.Dir(recording.Path), "*.txt")))(t))
}

func errorOf(_ Result, err error) error { return err }

// resume goes on with a record, and checks that it ends as the unbroken run did.
func resume(t *testing.T, path string, audience Audience, unbroken *replay.Record) *Recording {
	t.Helper()
	recording := testkit.Must(reopen(t, path))(t)
	if err := errors.Join(recording.Verify(t.Context(), func(int) {}), errorOf(recording.Run(t.Context(), audience)), verify(t, path)); err != nil {
		t.Fatal(err)
	}
	expectSameTournament(t, testkit.Must(replay.ReadRecord(path))(t), unbroken)
	return recording
}

func TestResumeAfterAnyRound(t *testing.T) {
	c := newCup(`format = "groups"`).withMasters(7)
	unbroken := c.run(t, 1).Record
	for stop := range len(unbroken.Rounds) - 1 {
		recording := c.keep(t, 1+stop%2)
		ctx, cancel := context.WithCancel(t.Context())
		_, err := recording.Run(ctx, Audience{OnRound: func(index int) {
			if index == stop {
				cancel()
			}
		}})
		cancel()
		if !errors.Is(err, context.Canceled) {
			t.Fatalf("stopped after round %d: got %v", stop+1, err)
		}
		stopped := testkit.Must(replay.ReadRecord(recording.Path))(t)
		for number, heat := range stopped.Heats {
			var want []int
			if left := unbroken.Rounds[len(stopped.Rounds):]; len(left) == 0 || number < left[0].Heat {
				want = unbroken.Heats[number].Ranking
			}
			if !slices.Equal(heat.Ranking, want) {
				t.Errorf("stopped after round %d: heat %d has the ranking %v, want %v", stop+1, number+1, heat.Ranking, want)
			}
		}
		if logs := countLogs(t, resume(t, recording.Path, nobody, unbroken)); logs != len(unbroken.Rounds) {
			t.Errorf("stopped after round %d: %d logs for %d rounds", stop+1, logs, len(unbroken.Rounds))
		}
	}
}

func TestResumeFindsLogsThatTheRecordLacks(t *testing.T) {
	recording := newCup("").withMasters(4).run(t, 1)
	for _, recorded := range []int{0, 1} {
		edit(t, recording.Path, func(r *replay.Record) { r.Rounds, r.Standings = r.Rounds[:recorded], nil })
		expect(t, fmt.Sprint(resume(t, recording.Path, nobody, recording.Record).Record.Rounds), fmt.Sprint(recording.Record.Rounds))
	}
}

func TestResumeStoresALostLogAgain(t *testing.T) {
	recording := newCup("").withMasters(4).run(t, 1)
	if err := os.Remove(filepath.Join(filepath.Dir(recording.Path), recording.Record.Rounds[1].Log)); err != nil {
		t.Fatal(err)
	}
	if err := errors.Join(errorOf(testkit.Must(reopen(t, recording.Path))(t).Run(t.Context(), nobody)), verify(t, recording.Path)); err != nil {
		t.Error(err)
	}
}

func TestAskedPicksGoOnRecord(t *testing.T) {
	c := newCup("").master("a", PickAsk, quitter(1, 0), quitter(1, 1), quitter(1, 2)).quitters("b", PickOrder, 9, 9, 9)
	var asked []string
	last := Audience{OnRound: func(int) {}, Ask: func(q Question) (int, error) {
		question := fmt.Sprint(q.Master)
		for _, choice := range q.Choices {
			question += fmt.Sprintf("; %d %s %v %s", choice.Slot, choice.Name, choice.HP, choice.Summary)
		}
		asked = append(asked, question)
		return q.Choices[len(q.Choices)-1].Slot, nil
	}}
	unbroken := c.keep(t, 2)
	if _, err := unbroken.Run(t.Context(), last); err != nil {
		t.Fatal(err)
	}
	expect(t, story(unbroken.Record), "a2@1 b0; a1@1 b0; a0@1 b0")
	const second = "0; 0 a0 100 level 1, STR 0, AGI 0, INT 0; 1 a1 120 level 1, STR 1, AGI 0, INT 0"
	expect(t, fmt.Sprint(asked[1:]), "["+second+"]")

	edit(t, unbroken.Path, func(r *replay.Record) { r.Rounds, r.Standings = r.Rounds[:1], nil })
	asked = nil
	resume(t, unbroken.Path, last, unbroken.Record)
	expect(t, fmt.Sprint(asked), "["+second+"]")
}
