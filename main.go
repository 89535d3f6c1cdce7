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
	"runtime"
	"runtime/debug"
	"syscall"

	"example.com/lockkey/wasm_exec/build"
	"example.com/lockkey/web"
)

// sources are the files from which the wasm is built on the first start.
//
//go:embed go.mod go.sum app solver wasm_exec/main.go wasm_exec/build/nohttp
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

// options are what the command line asks for.
type options struct {
	addr, export string
	place        web.Place
	version      bool
}

func parse(args []string, stdout io.Writer) (o options, err error) {
	flags := flag.NewFlagSet("lockkey", flag.ContinueOnError)
	flags.StringVar(&o.addr, "addr", "127.0.0.1:8000", "serve on this `host:port`")
	flags.Func("export", "do not serve, but write the site into this `folder`, for a static host", func(dir string) error {
		if o.export = dir; dir == "" {
			return errors.New("want a folder")
		}
		return nil
	})
	flags.Func("base", "with -export, the `path` at which the host serves the folder (default: that of -public-url, or /)", o.place.SetBase)
	flags.Func("public-url", "the `URL` at which people reach the page, for link previews", o.place.SetPublicURL)
	flags.BoolVar(&o.version, "version", false, "print the version")
	flags.SetOutput(io.Discard)
	switch err := flags.Parse(args); {
	case errors.Is(err, flag.ErrHelp):
		fmt.Fprint(stdout, "Serves Lock and Key, or writes it out as a static site.\n\nUsage: lockkey [flags]\n\n")
		flags.SetOutput(stdout)
		flags.PrintDefaults()
		return o, err
	case err != nil:
		return o, fmt.Errorf("%w; see -help", err)
	case flags.NArg() > 0:
		return o, fmt.Errorf("unexpected argument %q; see -help", flags.Arg(0))
	case o.export == "" && o.place.Base != "" && o.place.Base != "/":
		return o, errors.New("-base goes with -export; for a server behind a proxy, use -public-url")
	case o.place.PublicURL != "" && o.place.Path() != web.Place{PublicURL: o.place.PublicURL}.Path():
		return o, fmt.Errorf("-base %s is not the path of -public-url %s", o.place.Base, o.place.PublicURL)
	}
	return o, nil
}

func run(ctx context.Context, args []string, stdout io.Writer) error {
	switch o, err := parse(args, stdout); {
	case errors.Is(err, flag.ErrHelp):
		return nil
	case err != nil:
		return err
	case o.version:
		fmt.Fprintln(stdout, "lockkey", version(), runtime.Version())
		return nil
	case o.export != "":
		return export(ctx, o, stdout)
	default:
		return serve(ctx, o, stdout)
	}
}

// version returns the tag or commit that the Go toolchain recorded in the build.
func version() string {
	if info, ok := debug.ReadBuildInfo(); ok && info.Main.Version != "" {
		return info.Main.Version
	}
	return "(devel)"
}

func newSite(ctx context.Context, place web.Place, stdout io.Writer) (*web.Site, error) {
	client, err := build.Client(ctx, sources, func() {
		fmt.Fprintln(stdout, "Compiling the browser's part. The first time, this takes about half a minute.")
	})
	if err != nil {
		return nil, err
	}
	packages, err := build.Packages(ctx, build.Quick, func() {
		fmt.Fprintln(stdout, "Installing Pyodide and acorn with npm.")
	})
	if ctx.Err() != nil {
		return nil, ctx.Err()
	}
	if err != nil {
		fmt.Fprintf(stdout, "Could not install them: %v\nThe page will work, except for running code in it. That needs npm, and a network on the first start.\n", err)
	}
	return web.NewSiteWithPackages(client, packages, place)
}

func export(ctx context.Context, o options, stdout io.Writer) error {
	site, err := newSite(ctx, o.place, stdout)
	if err != nil {
		return err
	}
	if err := site.Export(o.export); err != nil {
		return err
	}
	fmt.Fprintf(stdout, "Wrote the site to %s. Serve that folder at %s\n", o.export, o.place.Path())
	return nil
}

func serve(ctx context.Context, o options, stdout io.Writer) error {
	// Listening comes first, so that a port in use is reported before a long build.
	listener, err := web.Listen(ctx, o.addr)
	if err != nil {
		return err
	}
	defer func() { _ = listener.Close() }()
	site, err := newSite(ctx, o.place, stdout)
	if err != nil {
		return err
	}
	fmt.Fprintf(stdout, "Lock and Key is at %s\n", web.URL(listener))
	return web.Serve(ctx, listener, site)
}
