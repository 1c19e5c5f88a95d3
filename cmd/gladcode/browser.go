package main

import (
	"io"
	"net"

	"github.com/pkg/browser"
	"github.com/urfave/cli/v2"
)

func noOpenFlag() cli.Flag { return switchFlag("no-open", "print the address, and open no browser") }

// openPage prints the address at which a path is served, and opens it in the browser.
func openPage(c *cli.Context, verb, path string, listener net.Listener, fragment string) error {
	url := "http://" + listener.Addr().String() + "/" + fragment
	switch {
	case c.Bool("json"):
		if err := printJSON(c, map[string]string{"url": url, "path": path}); err != nil {
			return err
		}
	case c.Bool("quiet"):
		say(c, "%s", url)
	default:
		say(c, "%s %s at %s", verb, path, url)
		note(c, "Press Ctrl-C to stop.")
	}
	if !c.Bool("no-open") {
		go openBrowser(c, url)
	}
	return nil
}

// openBrowser may not return until the browser closes.
func openBrowser(c *cli.Context, url string) {
	browser.Stdout, browser.Stderr = io.Discard, io.Discard
	if browser.OpenURL(url) != nil {
		note(c, "No browser would start: open the address yourself.")
	}
}
