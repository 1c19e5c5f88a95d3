package main

import (
	"bufio"
	"errors"
	"fmt"
	"math"
	"os"
	"strconv"
	"strings"
	"sync"

	"github.com/urfave/cli/v2"

	"github.com/gladcode-arena/gladcode/tournament"
)

// askAtTerminal returns the function that lets a master choose a gladiator.
// It speaks on stderr, so that stdout holds only results.
func askAtTerminal(c *cli.Context, field *tournament.Field, bar progress) func(tournament.Question) (int, error) {
	answers := sync.OnceValue(typedLines)
	return func(question tournament.Question) (int, error) {
		bar.clear()
		note(c, "\n%s, whom do you send?", field.Masters[question.Master].Name)
		var rows [][]string
		for _, choice := range question.Choices {
			rows = append(rows, []string{strconv.Itoa(choice.Slot + 1), choice.Name, fmt.Sprintf("%.0f hp", math.Ceil(choice.HP)), choice.Summary})
		}
		printTable(c.App.ErrWriter, "rlrl", rows)
		for {
			fmt.Fprint(c.App.ErrWriter, "Type a number or a name from the list: ")
			select {
			case <-c.Done():
				return 0, c.Err()
			case answer, ok := <-answers():
				if !ok {
					return 0, errors.New("the input ended before a pick was made")
				}
				if slot, ok := slotMeant(strings.TrimSpace(answer), question.Choices); ok {
					return slot, nil
				}
			}
		}
	}
}

// slotMeant takes a number, or a name that only one of the choices has.
func slotMeant(answer string, choices []tournament.Choice) (slot int, ok bool) {
	namesakes := 0
	for _, choice := range choices {
		if answer == strconv.Itoa(choice.Slot+1) {
			return choice.Slot, true
		}
		if strings.EqualFold(answer, choice.Name) {
			slot, namesakes = choice.Slot, namesakes+1
		}
	}
	return slot, namesakes == 1
}

// typedLines reads stdin on its own goroutine, so that Ctrl-C need not wait for Enter.
func typedLines() <-chan string {
	lines := make(chan string)
	go func() {
		defer close(lines)
		for input := bufio.NewScanner(os.Stdin); input.Scan(); {
			lines <- input.Text()
		}
	}()
	return lines
}
