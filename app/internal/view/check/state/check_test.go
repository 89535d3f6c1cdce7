package state

import (
	"testing"

	"example.com/lockkey/app/internal/address"
	"example.com/lockkey/solver/diagnose"
)

func TestTicksSurviveTheirLink(t *testing.T) {
	first := New("", diagnose.Report{})
	if _, failed := first.Smallest(); failed || first.Diagnosis() != nil || first.Kit != diagnose.Python {
		t.Fatalf("a check without a report is %+v", first)
	}
	first.Tick(2, true)
	first.Tick(5, true)
	first.Tick(7, true)
	first.Tick(2, false)

	second := New("", first.TickReport())
	for i := range diagnose.QuickCases() {
		if second.Ticked(i) != (i == 5 || i == 7) {
			t.Errorf("case %d: ticked is %t", i, second.Ticked(i))
		}
	}
	if smallest, _ := second.Smallest(); second.Kit != address.QuickKit || smallest.Case != diagnose.QuickCases()[5] {
		t.Errorf("the kit is %s, and the smallest failure case %d", second.Kit, smallest.Number)
	}
	if third := New(diagnose.Java, first.TickReport()); third.Kit != diagnose.Java {
		t.Errorf("the link asks for Java, and gets %s", third.Kit)
	}
}

func TestStoredTicksGiveWayToAReport(t *testing.T) {
	stored := diagnose.QuickReport([]bool{false, true}).Code()
	for report, want := range map[diagnose.Report]bool{{}: true, diagnose.QuickReport([]bool{true}): false} {
		c := New("", report)
		c.RestoreTicks("junk")
		if c.RestoreTicks(stored); c.Ticked(1) != want || c.Report() != report {
			t.Errorf("with the report %v, the stored tick is %t", report, c.Ticked(1))
		}
	}
}

func TestUntickingAfterADiagnosisSurvivesAReload(t *testing.T) {
	report := diagnose.QuickReport([]bool{true, true})
	before := New("", report)
	before.Tick(0, false)

	after := New("", report)
	after.RestoreTicks(before.SavedTicks())
	if after.Ticked(0) || !after.Ticked(1) || after.Report() != report {
		t.Errorf("after a reload: %+v", after)
	}
	other := New("", diagnose.QuickReport([]bool{true}))
	other.RestoreTicks(before.SavedTicks())
	if !other.Ticked(0) || other.Ticked(1) {
		t.Errorf("under another report: %+v", other)
	}
}
