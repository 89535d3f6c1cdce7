package check

import (
	"context"
	"encoding/json"
	"errors"
	"slices"
	"strings"

	"github.com/maxence-charriere/go-app/v9/pkg/app"

	"example.com/lockkey/app/internal/browser"
	"example.com/lockkey/app/internal/checker/language"
	"example.com/lockkey/app/internal/checker/protocol"
	"example.com/lockkey/solver/diagnose"
)

// The bundle with the files of the checker and of the sandbox, and the checker's two.
const (
	runnerBundle  = "runner"
	checkerScript = "checker.js"
	checkerWasm   = "checker.wasm"
)

// A link is the page's connection to the checker, which it downloads for the first request.
// It also opens the sandboxes that the checker asks for.
type link struct {
	onReply    func(protocol.Reply)
	onFailure  func(*protocol.Failure)
	onProgress func()
	download   download

	end    context.CancelFunc // nil until the checker is wanted, and once it has ended
	worker *browser.Worker    // nil until it has started
	queue  []protocol.Request // what waits for that
	frames map[int]context.CancelFunc
}

// A download is how many bytes of a language's runtime have arrived. Without a language, it is the checker's.
type download struct {
	language    diagnose.Language
	done, total int
}

func (d download) underWay() bool { return d.done < d.total }

func (l *link) send(r protocol.Request) {
	switch {
	case l.worker != nil:
		l.post(r)
	case r.Stop:
		l.queue = slices.DeleteFunc(l.queue, func(queued protocol.Request) bool { return queued.Job == r.Job })
		if len(l.queue) == 0 {
			l.close()
		}
	default:
		l.queue = append(l.queue, r)
		if l.end == nil {
			var ctx context.Context
			ctx, l.end = context.WithCancel(context.Background())
			go l.connect(ctx)
		}
	}
}

func (l *link) post(r protocol.Request, ports ...app.Value) {
	text, _ := json.Marshal(r) // A request has nothing that JSON cannot hold.
	l.worker.Send(string(text), ports...)
}

// close ends the checker and its sandboxes. The next request starts them anew.
func (l *link) close() {
	if l.end != nil {
		l.end()
	}
	l.end, l.worker, l.queue, l.download = nil, nil, nil, download{}
}

func (l *link) connect(ctx context.Context) {
	fail := func(err error) {
		if ctx.Err() == nil {
			l.close()
			l.onFailure(failureOf(err))
		}
	}
	files := browser.Bundle(runnerBundle)
	worker := &browser.Worker{
		Script: browser.Named(files, checkerScript), Wasm: browser.Named(files, checkerWasm),
		OnProgress: l.progressOf(ctx, ""),
		OnMessage:  func(text string) { l.receive(ctx, text) },
		OnEnd:      func(reason string) { fail(errors.New(reason)) },
	}
	if err := worker.Start(ctx); err != nil || ctx.Err() != nil {
		fail(err)
		return
	}
	l.worker, l.frames = worker, map[int]context.CancelFunc{}
	for _, r := range l.queue {
		l.post(r)
	}
	l.queue = nil
}

func (l *link) receive(ctx context.Context, text string) {
	var r protocol.Reply
	_ = json.Unmarshal([]byte(text), &r) // The checker is of the same release.
	switch {
	case r.Open != "":
		ctx, l.frames[r.Job] = context.WithCancel(ctx)
		go l.openSandbox(ctx, r.Job, r.Open)
	case r.Close:
		l.frames[r.Job]()
		delete(l.frames, r.Job)
		l.download = download{}
	default:
		l.onReply(r)
	}
}

func (l *link) openSandbox(ctx context.Context, id int, chosen diagnose.Language) {
	answer := protocol.Request{Job: id, Opened: &protocol.Opened{}}
	name := language.Of(chosen).Package
	if name != "" && browser.Bundle(name) == nil {
		answer.Opened.Failure = &protocol.Failure{Kind: protocol.NoPackage, Detail: name}
		l.post(answer)
		return
	}
	files := slices.DeleteFunc(append(browser.Bundle(name), browser.Bundle(runnerBundle)...), func(f browser.File) bool {
		return f.Name == checkerWasm || strings.HasPrefix(f.Name, "LICENSE")
	})
	port, err := browser.OpenSandbox(ctx, string(chosen), files, l.progressOf(ctx, chosen))
	switch {
	case ctx.Err() != nil:
	case err != nil:
		answer.Opened.Failure = failureOf(err)
		l.post(answer)
	default:
		l.post(answer, port)
	}
}

func (l *link) progressOf(ctx context.Context, chosen diagnose.Language) func(done, total int) {
	return func(done, total int) {
		if ctx.Err() == nil {
			l.download = download{chosen, done, total}
			l.onProgress()
		}
	}
}

func failureOf(err error) *protocol.Failure {
	if errors.Is(err, browser.ErrDownload) {
		return &protocol.Failure{Kind: protocol.NotDownloaded}
	}
	return &protocol.Failure{Kind: protocol.NotStarted, Detail: err.Error()}
}
