package class

import (
	"context"
	"crypto/tls"
	"net"
	"slices"
	"strconv"
	"strings"

	"github.com/gladcode-arena/gladcode/replay/web"
)

// Serve answers on a listener until the context ends. With a certificate it speaks HTTPS.
func (c *Class) Serve(ctx context.Context, listener net.Listener, certificate *tls.Certificate) error {
	listener = &web.LimitedListener{Listener: listener, Most: mostConnections, MostPerAddress: connectionsPerAddress}
	if certificate != nil {
		listener = tls.NewListener(listener, &tls.Config{Certificates: []tls.Certificate{*certificate}})
	}
	return web.ServeGuarded(ctx, listener, c)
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
