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

// ServeGuarded is Serve for a handler that the caller has wrapped in OwnNamesOnly.
func ServeGuarded(ctx context.Context, listener net.Listener, handler http.Handler) error {
	server := &http.Server{
		Handler:           handler,
		ReadHeaderTimeout: 10 * time.Second,
		ReadTimeout:       30 * time.Second,
		IdleTimeout:       time.Minute,
		MaxHeaderBytes:    32 << 10,
		ErrorLog:          log.New(io.Discard, "", 0), // or each browser that distrusts the certificate would print an error
	}
	defer context.AfterFunc(ctx, func() { server.Close() })()
	if err := server.Serve(listener); !errors.Is(err, http.ErrServerClosed) {
		return err
	}
	return nil
}
