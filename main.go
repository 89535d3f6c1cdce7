// Command lockkey serves Lock and Key, a page on which people draw a key and a
// lock and see whether the one opens the other.
package main

import (
	"context"
	"embed"
	"errors"
	"flag"
	"fmt"
	"io"
	"os"
	"os/signal"
	"syscall"

	"example.com/lockkey/wasm_exec/build"
	"example.com/lockkey/web"
)

// sources are what the browser's program is built from.
//
//go:embed go.mod go.sum app solver wasm_exec/main.go
var sources embed.FS

func main() {
	ctx, stop := signal.NotifyContext(context.Background(), os.Interrupt, syscall.SIGTERM)
	err := run(ctx, os.Args[1:], os.Stdout)
	stop()
	if err != nil {
		fmt.Fprintln(os.Stderr, "lockkey:", err)
		os.Exit(1)
	}
}

func run(ctx context.Context, args []string, stdout io.Writer) error {
	flags := flag.NewFlagSet("lockkey", flag.ContinueOnError)
	addr := flags.String("addr", "127.0.0.1:8000", "serve on this `host:port`")
	var public string
	flags.Func("public-url", "the `URL` at which people reach the page through a proxy, for link previews", func(text string) (err error) {
		public, err = web.ParsePublicURL(text)
		return err
	})
	flags.SetOutput(io.Discard)
	switch err := flags.Parse(args); {
	case errors.Is(err, flag.ErrHelp):
		fmt.Fprint(stdout, "Serves Lock and Key.\n\nUsage: lockkey [flags]\n\n")
		flags.SetOutput(stdout)
		flags.PrintDefaults()
		return nil
	case err != nil:
		return fmt.Errorf("%w; see -help", err)
	case flags.NArg() > 0:
		return fmt.Errorf("unexpected argument %q; see -help", flags.Arg(0))
	}

	// Listening comes first, so that a port in use is reported before a long build.
	listener, err := web.Listen(ctx, *addr)
	if err != nil {
		return err
	}
	defer func() { _ = listener.Close() }()
	client, err := build.Client(ctx, sources, func() {
		fmt.Fprintln(stdout, "Compiling the browser's part. The first time, this takes about half a minute.")
	})
	if err != nil {
		return err
	}
	site, err := web.NewSite(client)
	if err != nil {
		return err
	}
	site.PublicURL = public
	fmt.Fprintf(stdout, "Lock and Key is at %s\n", web.URL(listener))
	return web.Serve(ctx, listener, site)
}
