package lesson

import (
	"testing"

	"example.com/lockkey/solver/diagnose"
)

func TestEveryMistakeLeadsBackToOneTask(t *testing.T) {
	for _, m := range diagnose.Mistakes() {
		if _, _, ok := Teaching(m.Name); !ok {
			t.Errorf("no task teaches %s: add it to taughtIn", m.Name)
		}
	}
	listed := 0
	for _, names := range taughtIn {
		listed += len(names)
	}
	if listed != len(diagnose.Mistakes()) {
		t.Errorf("%d names are listed for %d mistakes", listed, len(diagnose.Mistakes()))
	}
}
