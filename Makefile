ADDR ?= 127.0.0.1:8000
AXE = web/e2e/node_modules/axe-core
# The Brotli level of a release. 5 builds in seconds, for downloads a fifth larger.
BROTLI = 11
LINTERS = .ci/lint/node_modules/.bin
NPM_CI = npm ci --ignore-scripts --no-audit --no-fund
PROGRAM = bin/lockkey
SYSTEMS = linux/amd64 linux/arm64 darwin/amd64 darwin/arm64 windows/amd64 windows/arm64
TOOLCHAINS = python3 node npm javac g++ kotlinc python3.8 node16

.PHONY: run test test-full test-browsers build dist wasm program lint lint-go lint-js lint-python mutants bench pictures clean

run:
	go run . -addr $(ADDR)

# -count=1, because Go's test cache cannot see that the browser tests build the program. They come
# first because they take longest, and run four at once because each mostly waits for frames.
test: LENGTH = -short
# Chromium without its toolbars opens a tab in two thirds of the time.
test: export CHROME ?= $(shell command -v chromium-headless-shell || command -v chrome-headless-shell)
test test-full:
	@if command -v npm >/dev/null; then $(MAKE) -s $(AXE); fi
	@chrome=$$(sh web/e2e/find-chrome.sh --install) && set -x && \
	CHROME="$$chrome" go test $(LENGTH) -count=1 -parallel 4 -timeout 45m ./web/e2e ./...
	@for tool in $(TOOLCHAINS); do \
		command -v $$tool >/dev/null || echo "Left out: the tests that need $$tool, which is not installed."; \
	done

# Firefox and WebKit, on Linux. .ci/run installs what this needs. The tests have no network,
# so an export first has the program build its wasm and fetch its npm packages.
test-browsers:
	dir=$$(mktemp -d) && trap 'rm -rf "$$dir"' EXIT && \
	go build -o "$$dir/lockkey" . && "$$dir/lockkey" -export "$$dir/site" && \
	LOCKKEY="$$dir/lockkey" go test -count=1 -timeout 30m -tags webdriver -exec "$(CURDIR)/web/e2e/webdriver/isolate.sh" ./web/e2e/webdriver

$(AXE): web/e2e/package-lock.json
	cd web/e2e && $(NPM_CI)
	touch $@

build: wasm
	$(MAKE) program

dist: wasm
	go run ./wasm_exec/build/archives $(SYSTEMS)

# A release is built in two steps: the browser's files, then the program that embeds them.
wasm:
	go run ./wasm_exec/build/release -brotli $(BROTLI)

program:
	CGO_ENABLED=0 go build -tags release -trimpath -ldflags="-s -w" -o "$(PROGRAM)" .

lint: lint-go lint-js lint-python

lint-go:
	go vet -tags mutation,pictures,webdriver ./...
	GOOS=js GOARCH=wasm go vet ./wasm_exec ./app/internal/checker/worker ./solver/...
	golangci-lint run
	GOOS=js GOARCH=wasm golangci-lint run ./app/internal/checker/worker

lint-js: $(LINTERS)
	$(LINTERS)/eslint --config .ci/lint/eslint.config.mjs .
	for project in .ci/lint/tsc/tsconfig.*.json; do $(LINTERS)/tsc --project $$project || failed=1; done; test -z "$$failed"

$(LINTERS): .ci/lint/package-lock.json
	cd .ci/lint && $(NPM_CI)
	touch $@

lint-python:
	.ci/lint/python.sh

# Checks that the kit's cases catch small changes to right solutions.
mutants:
	go test -count=1 -timeout 30m -tags mutation -run Mutants -v ./solver/diagnose

# One package at a time, so that none disturbs another. The wasm runs in Node.js.
BENCH = go test -p 1 -timeout 30m -run '^$$' -bench
bench: build
	$(BENCH) . ./solver/... ./app/...
	GOOS=js GOARCH=wasm $(BENCH) . -exec "env -i 'PATH=$$PATH' '$$(go env GOROOT)/lib/wasm/go_js_wasm_exec'" ./solver ./solver/generate ./app/internal/view/draw/craft
	LOCKKEY="$(CURDIR)/$(PROGRAM)" $(BENCH) 'Stroke|Scrub' -benchtime 60x ./web/e2e
	LOCKKEY="$(CURDIR)/$(PROGRAM)" $(BENCH) 'Memory|Load|Paste|Solutions|Search' -benchtime 1x ./web/e2e
	LOCKKEY="$(CURDIR)/$(PROGRAM)" $(BENCH) 'FirstVisit|ColdStart' -benchtime 9x ./web/e2e

pictures:
	go test -count=1 -tags pictures -run TestPictures ./web/e2e

clean:
	rm -rf bin dist .ci/lint/node_modules web/e2e/node_modules wasm_exec/build/dist
