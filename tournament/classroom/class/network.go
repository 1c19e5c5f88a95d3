package class

import (
	"context"
	"crypto/tls"
	"errors"
	"io"
	"log"
	"net"
	"net/http"
	"net/url"
	"os"
	"slices"
	"strconv"
	"strings"
	"sync"
	"time"

	"github.com/gladcode-arena/gladcode/replay/web"
)

// Serve answers on a listener until the context ends. With a certificate it speaks HTTPS.
func (c *Class) Serve(ctx context.Context, listener net.Listener, certificate *tls.Certificate) error {
	server := &http.Server{
		Handler:           c,
		ReadHeaderTimeout: 10 * time.Second,
		ReadTimeout:       30 * time.Second,
		IdleTimeout:       time.Minute,
		MaxHeaderBytes:    32 << 10,
		ErrorLog:          log.New(io.Discard, "", 0), // a browser that distrusts the certificate is no news to the teacher
	}
	listener = &boundedListener{Listener: listener, byAddress: crowd{most: connectionsPerAddress}, all: crowd{most: mostConnections}}
	if certificate != nil {
		listener = tls.NewListener(listener, &tls.Config{Certificates: []tls.Certificate{*certificate}})
	}
	defer context.AfterFunc(ctx, func() { server.Close() })()
	if err := server.Serve(listener); !errors.Is(err, http.ErrServerClosed) {
		return err
	}
	return nil
}

// boundedListener hangs up on connections past the limits.
type boundedListener struct {
	net.Listener
	byAddress, all crowd
}

func (l *boundedListener) Accept() (net.Conn, error) {
	for {
		conn, err := l.Listener.Accept()
		if err != nil {
			return nil, err
		}
		address := hostOf(conn.RemoteAddr().String())
		if l.byAddress.enter(address) {
			if l.all.enter("") {
				return &countedConn{conn, sync.OnceFunc(func() { l.byAddress.leave(address); l.all.leave("") })}, nil
			}
			l.byAddress.leave(address)
		}
		conn.Close()
	}
}

type countedConn struct {
	net.Conn
	closed func()
}

func (c countedConn) Close() error {
	c.closed()
	return c.Conn.Close()
}

func hostOf(address string) string {
	host, _, _ := net.SplitHostPort(address) // a connection's always has a port
	return host
}

// ownNamesOnly refuses requests made under a name that is not this machine's, as a web
// site's are when it points its own name here. With HTTPS the certificate sees to that.
func (c *Class) ownNamesOnly(next http.Handler) http.Handler {
	machine, _ := os.Hostname() // without it, the numeric addresses still work
	return http.HandlerFunc(func(w http.ResponseWriter, r *http.Request) {
		name := strings.ToLower((&url.URL{Host: r.Host}).Hostname())
		own := net.ParseIP(name) != nil || machine != "" && strings.EqualFold(strings.TrimSuffix(name, ".local"), machine)
		if web.IsLoopback(r.Host) || r.TLS != nil || c.Room && own {
			next.ServeHTTP(w, r)
			return
		}
		http.Error(w, "this server answers only at the address on the projector", http.StatusForbidden)
	})
}

// Addresses returns where browsers find a listener, the likeliest first.
func Addresses(listening *net.TCPAddr, certificate *tls.Certificate) (addresses []string) {
	scheme, hosts := "http", hostsOf(listening.IP)
	if certificate != nil {
		scheme = "https"
	}
	if certificate != nil && !listening.IP.IsLoopback() {
		named := slices.DeleteFunc(slices.Clone(certificate.Leaf.DNSNames), func(name string) bool { return strings.HasPrefix(name, "*") })
		hosts = append(named, hosts...)
	}
	for _, host := range hosts {
		addresses = append(addresses, scheme+"://"+net.JoinHostPort(host, strconv.Itoa(listening.Port)))
	}
	return addresses
}

// hostsOf returns an address, or for "any" each IPv4 address that this machine has on a network.
func hostsOf(ip net.IP) (hosts []string) {
	if !ip.IsUnspecified() {
		return []string{ip.String()}
	}
	devices, _ := net.Interfaces() // without them, only loopback is offered
	for _, device := range devices {
		addresses, _ := device.Addrs()
		for _, address := range addresses {
			if network, ok := address.(*net.IPNet); ok && device.Flags&net.FlagRunning != 0 && network.IP.To4() != nil && network.IP.IsGlobalUnicast() {
				hosts = append(hosts, network.IP.String())
			}
		}
	}
	if hosts == nil {
		return []string{"127.0.0.1"}
	}
	return hosts
}
