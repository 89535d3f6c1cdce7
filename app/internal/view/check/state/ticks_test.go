package state

import (
	"testing"

	"example.com/lockkey/app/internal/address"
	"example.com/lockkey/solver/diagnose"
)

func TestTicksSurviveTheirLink(t *testing.T) {
	first := newPage().open("", diagnose.Report{})
	if _, failed := first.Smallest(); failed || first.Diagnosis() != nil || first.Kit != diagnose.Python {
		t.Fatalf("a check without a report is %+v", first)
	}
	first.Tick(2, true)
	first.Tick(5, true)
	first.Tick(7, true)
	first.Tick(2, false)

	second := newPage().open("", first.TickReport())
	for i := range diagnose.QuickCases() {
		if second.Ticked(i) != (i == 5 || i == 7) {
			t.Errorf("case %d: ticked is %t", i, second.Ticked(i))
		}
	}
	if smallest, _ := second.Smallest(); second.Kit != address.QuickKit || smallest.Case != diagnose.QuickCases()[5] {
		t.Errorf("the kit is %s, and the smallest failure case %d", second.Kit, smallest.Number)
	}
	if third := newPage().open(diagnose.Java, first.TickReport()); third.Kit != diagnose.Java {
		t.Errorf("the link asks for Java, and gets %s", third.Kit)
	}
}

func TestStoredTicksGiveWayToAReport(t *testing.T) {
	for report, want := range map[diagnose.Report]bool{{}: true, diagnose.QuickReport([]bool{true}): false} {
		p := newPage()
		_ = p.tab.Set(ticksEntry, "junk")
		p.open("", diagnose.Report{})
		_ = p.tab.Set(ticksEntry, diagnose.QuickReport([]bool{false, true}).Code())
		if c := p.open("", report); c.Ticked(1) != want || c.Report() != report {
			t.Errorf("with the report %v, the stored tick is %t", report, c.Ticked(1))
		}
	}
}

func TestUntickingAfterADiagnosisSurvivesAReload(t *testing.T) {
	report := diagnose.QuickReport([]bool{true, true})
	p := newPage()
	p.open("", report).Tick(0, false)

	after := p.open("", report)
	if after.Ticked(0) || !after.Ticked(1) || after.Report() != report {
		t.Errorf("after a reload: %+v", after)
	}
	other := p.open("", diagnose.QuickReport([]bool{true}))
	if !other.Ticked(0) || other.Ticked(1) {
		t.Errorf("under another report: %+v", other)
	}
}
