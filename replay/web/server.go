package web

import (
	"context"
	"errors"
	"io"
	"log"
	"net"
	"net/http"
	"time"
)

// Serve answers on a listener, to loopback names only, until the context ends.
func Serve(ctx context.Context, listener net.Listener, handler http.Handler) error {
	return ServeGuarded(ctx, listener, OwnNamesOnly(false, handler))
}

// ServeGuarded is Serve for a handler that is within OwnNamesOnly already.
func ServeGuarded(ctx context.Context, listener net.Listener, handler http.Handler) error {
	server := &http.Server{
		Handler:           handler,
		ReadHeaderTimeout: 10 * time.Second,
		ReadTimeout:       30 * time.Second,
		IdleTimeout:       time.Minute,
		MaxHeaderBytes:    32 << 10,
		ErrorLog:          log.New(io.Discard, "", 0), // a browser that distrusts the certificate is no news
	}
	defer context.AfterFunc(ctx, func() { server.Close() })()
	if err := server.Serve(listener); !errors.Is(err, http.ErrServerClosed) {
		return err
	}
	return nil
}
