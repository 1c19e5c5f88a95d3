package web

import (
	"net"
	"net/http"
	"net/url"
	"os"
	"strings"
)

// Protect keeps an answer out of caches, and away from other sites' pages.
func Protect(header http.Header) {
	header.Set("Cache-Control", "no-store")
	header.Set("Content-Security-Policy", "frame-ancestors 'none'")
	header.Set("Cross-Origin-Resource-Policy", "same-origin")
	header.Set("X-Content-Type-Options", "nosniff")
}

// IsLoopback reports whether a host, with or without a port, can only mean this machine.
func IsLoopback(host string) bool {
	name := (&url.URL{Host: host}).Hostname()
	return strings.EqualFold(name, "localhost") || net.ParseIP(name).IsLoopback()
}

// OwnNamesOnly refuses requests whose Host is not a name of this machine, which stops a web site that
// points its own name here (DNS rebinding). Only loopback names count, unless other machines are let in.
// HTTPS requests pass, since the browser checks the name against the certificate.
func OwnNamesOnly(othersLetIn bool, next http.Handler) http.Handler {
	machine, _ := os.Hostname() // without it, the numeric addresses still work
	return http.HandlerFunc(func(w http.ResponseWriter, r *http.Request) {
		switch {
		case IsLoopback(r.Host) || r.TLS != nil || othersLetIn && namesMachine(r.Host, machine):
			next.ServeHTTP(w, r)
		case othersLetIn:
			writeError(w, r, Refuse(http.StatusForbidden, onlyAtProjected.With()))
		default:
			writeError(w, r, Refuse(http.StatusForbidden, onlyAsLoopback.With()))
		}
	})
}

// namesMachine takes any numeric address, and the machine's name in full, alone or with ".local".
func namesMachine(host, machine string) bool {
	name, machine := strings.ToLower((&url.URL{Host: host}).Hostname()), strings.ToLower(machine)
	short, _, _ := strings.Cut(machine, ".")
	return net.ParseIP(name) != nil || short != "" && (name == machine || name == short || name == short+".local")
}

// SameOrigin refuses requests from another site's page, except when a person follows a link on it.
func SameOrigin(next http.Handler) http.Handler {
	changes := http.NewCrossOriginProtection()
	return http.HandlerFunc(func(w http.ResponseWriter, r *http.Request) {
		// The library guards only the methods that change something.
		origin, err := url.Parse(r.Header.Get("Origin"))
		foreign := err != nil || origin.String() != "" && origin.Host != r.Host
		site := r.Header.Get("Sec-Fetch-Site")
		embedded := (site == "cross-site" || site == "same-site") && r.Header.Get("Sec-Fetch-Dest") != "document"
		if foreign || embedded || changes.Check(r) != nil {
			writeError(w, r, Refuse(http.StatusForbidden, onlyOwnPages.With()))
			return
		}
		next.ServeHTTP(w, r)
	})
}
