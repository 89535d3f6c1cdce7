package check

import (
	"context"
	"errors"
	"slices"
	"strings"

	"example.com/lockkey/app/internal/browser"
	"example.com/lockkey/app/internal/checker/runner"
	"example.com/lockkey/app/internal/locale"
	"example.com/lockkey/app/internal/view/check/words"
	"example.com/lockkey/solver/diagnose"
)

// packages names the bundle that each language needs besides the runner's own.
// The page runs no other languages.
var packages = map[diagnose.Language]string{diagnose.Python: "pyodide", diagnose.JavaScript: "acorn"}

func runsInPage(language diagnose.Language) bool { return packages[language] != "" }

var errNoPackage = errors.New("the site was built without the package")

// runtimes keeps a sandbox for each language, and knows how far its download has come.
type runtimes struct {
	sandboxes   map[diagnose.Language]*runner.Sandbox
	onProgress  func()
	done, total int // bytes of the download in progress, or zeros
}

// sandbox returns the shared sandbox of a language.
func (r *runtimes) sandbox(language diagnose.Language) *runner.Sandbox {
	if r.sandboxes[language] == nil {
		r.sandboxes[language] = r.newSandbox(language)
	}
	return r.sandboxes[language]
}

// newSandbox returns a sandbox with a worker of its own, which starts when first used.
func (r *runtimes) newSandbox(language diagnose.Language) *runner.Sandbox {
	return runner.NewSandbox(func(ctx context.Context) (runner.Worker, error) {
		files := browser.Bundle(packages[language])
		if files == nil {
			return nil, errNoPackage
		}
		files = slices.DeleteFunc(append(files, browser.Bundle("runner")...), func(f browser.File) bool { return strings.HasPrefix(f.Name, "LICENSE") })
		defer r.setProgress(0, 0)
		worker, err := browser.StartWorker(ctx, string(language), files, r.setProgress)
		if err != nil {
			return nil, err
		}
		return worker, nil
	})
}

func (r *runtimes) setProgress(done, total int) {
	r.done, r.total = done, total
	r.onProgress()
}

func (r *runtimes) downloading() bool { return r.done < r.total }

// runtimeProblem explains why a sandbox did not start.
func runtimeProblem(language diagnose.Language, err error) (title, detail locale.Text) {
	switch {
	case errors.Is(err, errNoPackage):
		return words.RuntimeMissing(language, packages[language])
	case errors.Is(err, browser.ErrDownload):
		return words.RuntimeNotDownloaded(language)
	default:
		return words.RuntimeFailed(language, err)
	}
}
