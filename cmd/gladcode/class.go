package main

import (
	"crypto/tls"
	"errors"
	"net"
	"strconv"
	"strings"

	"github.com/urfave/cli/v2"

	"github.com/gladcode-arena/gladcode/replay/web"
	"github.com/gladcode-arena/gladcode/tournament"
	"github.com/gladcode-arena/gladcode/tournament/classroom/class"
	"github.com/gladcode-arena/gladcode/tournament/classroom/workbench"
)

// classPort stays the same, so that open tabs find a server that was started again.
const classPort = "8042"

func classCommand() *cli.Command {
	return &cli.Command{
		Name:      "class",
		Usage:     "let a whole class write, hand in and fight from their browsers",
		ArgsUsage: "DIR",
		Description: "Serves the class that is kept in DIR, which is made if it is missing, and opens the\nteacher's page. Only this machine can reach it until you add --room. Ctrl-C ends it." + examples(
			"gladcode class 3B --room",
			"gladcode class 3B --room --tls-cert lab.crt --tls-key lab.key"),
		Flags: []cli.Flag{
			switchFlag("room", "let other machines in; plain HTTP is for a network that you trust"),
			&cli.StringFlag{Name: "listen", Usage: "serve on the address `ADDR`", DefaultText: "port " + classPort},
			&cli.StringFlag{Name: "tls-cert", Usage: "speak HTTPS, with the PEM certificate in `FILE`"},
			&cli.StringFlag{Name: "tls-key", Usage: "the `FILE` with the certificate's private key"},
			noOpenFlag(), gameFlag(), ccFlag(), workersFlag(), jsonFlag(),
		},
		Action: serveClass,
	}
}

func serveClass(c *cli.Context) error {
	if c.NArg() != 1 {
		return badInputf("class takes one folder, to keep the students' work in: gladcode class 3B")
	}
	certificate, err := chosenCertificate(c)
	if err != nil {
		return err
	}
	listener, err := listenForClass(c)
	if err != nil {
		return err
	}
	defer listener.Close()
	config, err := class.LoadConfig(c.Args().First(), namedGame(c))
	if err != nil {
		return badInput(err)
	}
	installLacking(c, workbench.Libraries...)
	a, err := openArena(c, config.Terms)
	if err != nil {
		return err
	}
	defer a.Close()

	tools, _ := chosenTools(c) // the arena has them
	listening := listener.Addr().(*net.TCPAddr)
	lesson, err := class.Open(c.Context, class.Options{
		Dir: c.Args().First(), Config: config, Arena: a, Addresses: class.Addresses(listening, certificate), Room: !listening.IP.IsLoopback(),
		Tools: tools, ResumeCommand: resumeCommand, Failed: func(err error) { note(c, "A student's request failed: %s", err) },
	})
	if err != nil {
		return inputFault(c, err)
	}
	defer lesson.Close()
	if err := announceClass(c, lesson, teachersAddress(lesson, listening, certificate), certificate != nil); err != nil {
		return err
	}
	return lesson.Serve(c.Context, listener, certificate)
}

// takeAssignmentsRungs lets a class's assignment stand in for --against, so that ladder gives the marks of the class's page.
func takeAssignmentsRungs(c *cli.Context, config *tournament.Config) error {
	if c.IsSet("against") {
		return nil
	}
	paths, err := class.Against(config, c.Args().First())
	for _, path := range paths {
		err = errors.Join(err, c.Set("against", path))
	}
	if len(paths) > 0 && !c.Bool("quiet") {
		note(c, "The assignment is marked against %s.", strings.Join(paths, ", "))
	}
	return badInput(err)
}

func chosenCertificate(c *cli.Context) (*tls.Certificate, error) {
	if c.IsSet("tls-cert") != c.IsSet("tls-key") {
		return nil, badInputf("--tls-cert and --tls-key go together: give both")
	}
	if !c.IsSet("tls-cert") {
		return nil, nil
	}
	certificate, err := tls.LoadX509KeyPair(c.String("tls-cert"), c.String("tls-key"))
	if err != nil {
		return nil, badInputf("%s and %s: %w: name a PEM certificate and its key", c.String("tls-cert"), c.String("tls-key"), err)
	}
	return &certificate, nil
}

func listenForClass(c *cli.Context) (*net.TCPListener, error) {
	address := c.String("listen")
	switch _, _, malformed := net.SplitHostPort(address); {
	case address == "" && c.Bool("room"):
		address = ":" + classPort
	case address == "":
		address = "127.0.0.1:" + classPort
	case malformed == nil && !c.Bool("room") && !web.IsLoopback(address):
		return nil, badInputf("--listen %s would let other machines in: add --room if you mean that", address)
	}
	return listenAt("listen", address, true)
}

// teachersAddress keeps the teacher's key off the network where it can.
func teachersAddress(lesson *class.Class, listening *net.TCPAddr, certificate *tls.Certificate) string {
	address := lesson.Addresses[0]
	if certificate == nil && listening.IP.IsUnspecified() {
		address = "http://127.0.0.1:" + strconv.Itoa(listening.Port)
	}
	return address + "/teacher/enter?key=" + lesson.TeacherKey
}

func announceClass(c *cli.Context, lesson *class.Class, teachersPage string, encrypted bool) error {
	if c.Bool("json") {
		if err := printJSON(c, map[string]string{"url": lesson.Addresses[0], "code": lesson.Code(), "teacher": teachersPage}); err != nil {
			return err
		}
	} else {
		say(c, "Students open %s and give the class code %s.\nYour own page, whose link is secret: %s", lesson.Addresses[0], lesson.Code(), teachersPage)
	}
	switch {
	case !lesson.Room:
		note(c, "Only this machine can reach it. To let the room in, add --room.")
	case !encrypted:
		note(c, "This is plain HTTP, which is for a network that you trust. On any other, add --tls-cert and --tls-key.")
	}
	noteEach(c, lesson.Lacks(c.Context))
	if !c.Bool("no-open") {
		go openBrowser(c, teachersPage)
	}
	return nil
}
