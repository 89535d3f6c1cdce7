package web

import (
	"context"
	"errors"
	"fmt"
	"net"
	"net/http"
	"syscall"
	"time"
)

// windowsAddrInUse is WSAEADDRINUSE, which package syscall does not name.
const windowsAddrInUse = syscall.Errno(10048)

// shutdownGrace is how long requests in progress may take once the server is told to stop.
const shutdownGrace = 5 * time.Second

// Listen opens the server's port.
func Listen(ctx context.Context, addr string) (net.Listener, error) {
	listener, err := new(net.ListenConfig).Listen(ctx, "tcp", addr)
	if errors.Is(err, syscall.EADDRINUSE) || errors.Is(err, windowsAddrInUse) {
		return nil, fmt.Errorf("%s is already in use: stop the program that has it, or choose another port with -addr", addr)
	}
	return listener, err
}

// URL returns an address at which a browser on this machine finds the listener.
func URL(listener net.Listener) string {
	host, port, _ := net.SplitHostPort(listener.Addr().String())
	if net.ParseIP(host).IsUnspecified() {
		host = "localhost"
	}
	return "http://" + net.JoinHostPort(host, port) + "/"
}

// Serve answers requests until ctx is done, and then finishes those in progress.
func Serve(ctx context.Context, listener net.Listener, handler http.Handler) error {
	server := &http.Server{
		Handler:           handler,
		ReadHeaderTimeout: 5 * time.Second,
		ReadTimeout:       10 * time.Second,
		WriteTimeout:      10 * time.Minute, // enough for Pyodide at 100 kbit/s
		IdleTimeout:       time.Minute,
		MaxHeaderBytes:    4 * maxURL,
	}
	failed := make(chan error, 1)
	go func() { failed <- server.Serve(listener) }()
	select {
	case err := <-failed:
		return err
	case <-ctx.Done():
	}
	grace, cancel := context.WithTimeout(context.WithoutCancel(ctx), shutdownGrace)
	defer cancel()
	if server.Shutdown(grace) != nil {
		return server.Close()
	}
	return nil
}
