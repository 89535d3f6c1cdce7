package address

import (
	"testing"
	"time"
)

// bar is an address bar with a clock that the test moves.
type bar struct {
	Writer
	now, due     time.Duration
	pending      func()
	state, shown int
	refusing     bool
	writes       []time.Duration
}

func newBar() *bar {
	b := &bar{}
	b.After = func(d time.Duration, f func()) { b.due, b.pending = b.now+d, f }
	b.Write = func() bool {
		b.writes = append(b.writes, b.now)
		if !b.refusing {
			b.shown = b.state
		}
		return !b.refusing
	}
	return b
}

func (b *bar) edit() {
	b.state++
	b.Touch()
}

func (b *bar) pass(d time.Duration) {
	end := b.now + d
	for b.pending != nil && b.due <= end {
		f := b.pending
		b.now, b.pending = b.due, nil
		f()
	}
	b.now = end
}

func TestABurstIsRationedAndEndsOnTheLatestState(t *testing.T) {
	b := newBar()
	if b.edit(); b.shown != 1 {
		t.Error("the first edit waits")
	}
	for range 500 {
		b.pass(10 * time.Millisecond)
		b.edit()
	}
	b.pass(time.Minute)
	for i := 2; i < len(b.writes); i++ {
		if b.writes[i]-b.writes[i-2] <= time.Second {
			t.Fatalf("three writes in a second: %v", b.writes)
		}
	}
	if b.shown != b.state || b.pending != nil {
		t.Errorf("shows state %d of %d; still waking up: %v", b.shown, b.state, b.pending != nil)
	}
}

func TestARefusedWriteIsTriedAgain(t *testing.T) {
	b := newBar()
	b.refusing = true
	b.edit()
	b.pass(time.Minute)
	if len(b.writes) > 20 {
		t.Errorf("%d tries in a minute", len(b.writes))
	}
	b.refusing = false
	if b.pass(longestPause); b.shown != b.state {
		t.Error("the address never caught up")
	}
}
