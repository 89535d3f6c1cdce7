// Package protocol is what the page and the checker say to each other, as JSON.
// It is all that the page knows of the checker: the page draws, and the checker thinks.
package protocol

import "example.com/lockkey/solver/diagnose"

// A Request goes from the page to the checker. It has one field set besides Job.
type Request struct {
	// Job numbers a check or a watch, and the replies carry it. For Opened, it numbers the sandbox.
	Job int

	Check *Code    `json:",omitempty"` // run the cases, and search for a fix if one fails
	Watch *Subject `json:",omitempty"` // record a call
	Show  *Show    `json:",omitempty"`
	Stop  bool     `json:",omitempty"` // end the job

	Opened *Opened `json:",omitempty"` // the answer to Open
}

// A Reply goes from the checker to the page. It has one field set besides Job.
type Reply struct {
	Job int

	Progress  *Progress  `json:",omitempty"`
	Suspect   *Suspect   `json:",omitempty"`
	Search    *Search    `json:",omitempty"`
	Recording *Recording `json:",omitempty"`
	Step      *Step      `json:",omitempty"`
	Failure   *Failure   `json:",omitempty"` // the job has ended without a result

	// Only the page can make the frame that a sandbox needs. With these two, Job numbers the sandbox.
	Open  diagnose.Language `json:",omitempty"`
	Close bool              `json:",omitempty"`
}

// Code is a student's file.
type Code struct {
	Source   string
	Language diagnose.Language
}

// Opened comes with the port of a new sandbox, unless it has a Failure.
type Opened struct{ Failure *Failure }

// A Failure is why the page cannot run code. It is never the code's fault.
type Failure struct {
	Kind   FailureKind
	Detail string
}

// A FailureKind tells what a [Failure] is, and what its Detail holds.
type FailureKind string

// The kinds of failure.
const (
	NoPackage     FailureKind = "no-package" // the npm package that the site was built without
	NotDownloaded FailureKind = "not-downloaded"
	NotStarted    FailureKind = "not-started" // the browser's reason
)

func (f *Failure) Error() string { return string(f.Kind) + ": " + f.Detail }
