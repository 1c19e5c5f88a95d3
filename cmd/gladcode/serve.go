package main

import (
	"encoding/json"
	"fmt"
	"net"
	"net/url"
	"os"
	"os/signal"
	"strconv"
	"strings"
	"syscall"
	"time"

	"github.com/urfave/cli/v2"

	"github.com/gladcode-arena/gladcode/engine"
	"github.com/gladcode-arena/gladcode/engine/message"
	"github.com/gladcode-arena/gladcode/engine/wording"
	"github.com/gladcode-arena/gladcode/replay/web"
	"github.com/gladcode-arena/gladcode/tournament/arena"
	"github.com/gladcode-arena/gladcode/tournament/live"
	"github.com/gladcode-arena/gladcode/tournament/live/battleia"
	"github.com/gladcode-arena/gladcode/tournament/live/codebattle"
)

// protocols is the one list of the games that can be served.
var protocols = []live.Protocol{codebattle.Protocol, battleia.Protocol}

func serveCommand() *cli.Command {
	var ports []string
	for _, protocol := range protocols {
		ports = append(ports, fmt.Sprintf("127.0.0.1:%d for %s", protocol.Port, protocol.Game.Name))
	}
	return &cli.Command{
		Name:  "serve",
		Usage: "let bots play over a sister game's own network protocol",
		Description: "Seats the bots that connect, plays their matches in real time, and stores each\nwith a record. Ctrl-C stores what is in play, and ends it.\n" +
			"gladcode init writes the protocols (docs/serve.md) and Python bots (docs/clients)." + examples(
			"gladcode serve --game marines --bot glads/marines/rusher.wasm",
			"gladcode serve --game grid --players 4 --speed 2",
			"gladcode serve --game grid --listen 127.0.0.1:0 --matches 1 --json"),
		Flags: []cli.Flag{
			&cli.StringFlag{Name: "game", Usage: "the `GAME`: " + servedGames()},
			&cli.StringFlag{Name: "listen", Usage: "take bots at `ADDR`; port 0 is any free one", DefaultText: strings.Join(ports, ", ")},
			&cli.StringSliceFlag{Name: "bot", Usage: "seat this `BOT` in every match; may be repeated"},
			&cli.IntFlag{Name: "players", Usage: "start a match when `N` network bots have joined", DefaultText: "enough to make two bots"},
			&cli.Float64Flag{Name: "speed", Value: 1, Usage: "play `X` times as fast as real time"},
			&cli.StringFlag{Name: "turn-time", Value: live.DefaultLimits().Turn.String(), Usage: "in a game of turns, wait `TIME` for a bot's answers"},
			&cli.IntFlag{Name: "matches", Usage: "stop after `N` matches", DefaultText: "never"},
			&cli.StringFlag{Name: "watch", Value: "127.0.0.1:0", Usage: "show the matches to browsers at the loopback address `ADDR`"},
			&cli.StringSliceFlag{Name: "allow-origin", Usage: "let web pages from `ORIGIN` connect; may be repeated"},
			seedFlag(), ruleFlag(), logDirFlag(), ccFlag(),
			switchFlag("json", "print one JSON object a line, the first with the addresses"), quietFlag(),
		},
		Action: serve,
	}
}

func servedGames() string {
	var names []string
	for _, protocol := range protocols {
		names = append(names, protocol.Game.Name)
	}
	return message.OneOf(names).String()
}

func serve(c *cli.Context) error {
	options, err := serveOptions(c)
	if err != nil {
		return err
	}
	options.Arena, err = openArena(c, arena.DefaultTerms(options.Protocol.Game))
	if err != nil {
		return err
	}
	defer options.Arena.Close()
	bots := c.StringSlice("bot")
	if options.Bots, err = options.Arena.AdmitFiles(c.Context, bots, options.Admission(len(bots))); err != nil {
		return inputFault(c, err)
	}
	options.Notify = func(notice live.Notice) { printNotice(c, notice, options.Players) }
	options.OnBreach = func(client net.Addr, breach live.Breach) {
		note(c, "Closed the connection from %s: %s", client, breach)
	}
	hall, err := live.NewHall(options)
	if err != nil {
		return badInput(err)
	}

	address := net.JoinHostPort("127.0.0.1", strconv.Itoa(options.Protocol.Port))
	if c.IsSet("listen") {
		address = c.String("listen")
	}
	players, err := listenAt("listen", address, true)
	if err != nil {
		return err
	}
	defer players.Close()
	watchers, err := listenAt("watch", c.String("watch"), false)
	if err != nil {
		return err
	}
	defer watchers.Close()
	signal.Ignore(syscall.SIGPIPE) // a script may read the address, and no more
	printAddresses(c, options, players.Addr().String(), "http://"+watchers.Addr().String()+"/")
	return hall.Serve(c.Context, players, watchers)
}

// serveOptions reads the flags that need no arena.
func serveOptions(c *cli.Context) (options live.Options, err error) {
	const slowest, fastest, longestTurn = 0.01, 10_000, time.Hour
	options = live.Options{Speed: c.Float64("speed"), Matches: c.Int("matches"), LogDir: c.String("log-dir"), Limits: live.DefaultLimits()}
	options.Limits.Turn, _ = time.ParseDuration(c.String("turn-time")) // what is no time is 0, and refused
	for _, protocol := range protocols {
		if strings.EqualFold(protocol.Game.Name, c.String("game")) {
			options.Protocol = protocol
		}
	}
	switch {
	case c.Args().Present():
		return options, badInputf("serve takes no arguments: to seat a bot, write --bot %s", shellWord(c.Args().First()))
	case options.Protocol.Game == nil:
		return options, badInputf("serve needs a game that has a network protocol: use --game %s", servedGames())
	case !(options.Speed >= slowest && options.Speed <= fastest):
		return options, badInputf("--speed cannot be %v: use a number from %v to %d", options.Speed, slowest, fastest)
	case options.Limits.Turn < time.Millisecond || options.Limits.Turn > longestTurn:
		return options, badInputf("--turn-time cannot be %q: use a time from 1ms to 1h with its unit, such as 500ms or 2s", c.String("turn-time"))
	case c.IsSet("matches") && options.Matches < 1:
		return options, badInputf("--matches cannot be %d: use 1 or more, or leave it out to serve until Ctrl-C", options.Matches)
	}
	options.Players, err = chosenPlayers(c, options.Protocol.Game)
	if err != nil {
		return options, err
	}
	options.Origins, err = chosenOrigins(c)
	if err != nil {
		return options, err
	}
	options.Seed, err = chosenSeed(c, nil)
	return options, err
}

func chosenPlayers(c *cli.Context, game *engine.Game) (int, error) {
	bots := len(c.StringSlice("bot"))
	players, fewest, most := c.Int("players"), max(2-bots, 1), game.MaxSeats-bots
	switch {
	case most < 1:
		return 0, badInputf("a match of %s has %d seats, and --bot leaves none for the network: name at most %s, or use gladcode fight",
			game.Name, game.MaxSeats, wording.Count(game.MaxSeats-1, "bot"))
	case !c.IsSet("players"):
		return fewest, nil
	case players < fewest || players > most:
		mend := strconv.Itoa(fewest)
		if most > fewest {
			mend += fmt.Sprint(" to ", most)
		}
		if players == 1 {
			mend += ", or add a --bot"
		}
		return 0, badInputf("--players cannot be %d: for a match of %s with %s of the server's, use %s", players, game.Name, wording.Count(bots, "bot"), mend)
	}
	return players, nil
}

// chosenOrigins returns --allow-origin as browsers spell it.
func chosenOrigins(c *cli.Context) (origins []string, err error) {
	for _, typed := range c.StringSlice("allow-origin") {
		origin := strings.ToLower(strings.TrimSpace(typed))
		page, err := url.Parse(origin)
		switch {
		case origin == "null" || origin == "file://":
		case err != nil || page.Scheme == "" || page.Host == "" || strings.Contains(page.Host, "*"):
			return nil, badInputf("--allow-origin cannot be %q: use a page's scheme, host and any port, such as http://localhost:8080, or null for a page opened from a file", typed)
		default:
			origin = page.Scheme + "://" + page.Host
		}
		origins = append(origins, origin)
	}
	return origins, nil
}

func printAddresses(c *cli.Context, options live.Options, listen, watch string) {
	game, connect := options.Protocol.Game, fmt.Sprintf(options.Protocol.URL, listen)
	if c.Bool("json") {
		printJSONLine(c, map[string]any{"event": "serve", "game": game.Name, "listen": listen, "url": connect, "watch": watch, "seed": options.Seed})
	} else {
		say(c, "Serving %s at %s with seed %d\nWatch at %s", game.Title, connect, options.Seed, watch)
	}
	if !web.IsLoopback(listen) {
		note(c, "Anyone who can reach this machine can join: the protocol has no passwords.")
	}
	if isTerminal(os.Stderr) && !c.Bool("quiet") {
		note(c, "For a bot to connect, see docs/serve.md, which gladcode init writes. Press Ctrl-C to stop.")
	}
}

func printNotice(c *cli.Context, notice live.Notice, players int) {
	switch {
	case c.Bool("json"):
		printJSONLine(c, notice)
	case notice.Event == live.EventOpen:
		say(c, "Opened room %d for %s", notice.Room, wording.Count(players, "player"))
	case notice.Event == live.EventEnd && notice.Summary == nil:
		say(c, "Room %d could not start: %s", notice.Room, notice.Reason)
	case notice.Event == live.EventEnd:
		say(c, "Room %d is over. %s", notice.Room, notice.Words)
		if !c.Bool("quiet") {
			var rows [][]string
			for _, standing := range notice.Standings {
				rows = append(rows, []string{strconv.Itoa(standing.Place), standing.Master, standing.Note})
			}
			printTable(c.App.Writer, "rll", rows)
		}
		say(c, "Record: %s", notice.Record)
	case c.Bool("quiet"):
	case notice.Event == live.EventJoin:
		say(c, "%s joins room %d", notice.Client, notice.Room)
	case notice.Event == live.EventLeave:
		say(c, "%s leaves room %d", notice.Client, notice.Room)
	case notice.Event == live.EventStart:
		say(c, "Room %d starts", notice.Room)
	}
}

// printJSONLine ignores a closed output, which must not end the matches in play.
func printJSONLine(c *cli.Context, value any) { _ = json.NewEncoder(c.App.Writer).Encode(value) }
