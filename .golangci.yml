version: "2"
run:
  build-tags:
    - mutation
    - pictures
    - webdriver
linters:
  default: standard
  enable:
    - bodyclose
    - errorlint
    - gocritic
    - misspell
    - revive
    - unconvert
    - unparam
  settings:
    errcheck:
      exclude-functions:
        - fmt.Fprint
        - fmt.Fprintf
        - fmt.Fprintln
  exclusions:
    rules:
      # A component's methods are exported only because go-app calls them.
      - path: ^app/([^/]+\.go$|internal/(ui|dialog|view)/)
        text: exported method
formatters:
  enable:
    - gofmt
issues:
  max-same-issues: 0
  max-issues-per-linter: 0
