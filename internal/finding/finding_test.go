package finding

import (
	"slices"
	"testing"
)

func TestEvaluateSortsAndWithoutDrops(t *testing.T) {
	rule := func(kind Kind, applies bool) Rule[string] {
		return Rule[string]{Kind: kind, Applies: func(string) bool { return applies }, Message: func(subject string) string { return subject }}
	}
	findings := Evaluate([]Rule[string]{rule(UnevenShards, true), rule(DiskSpill, false), rule(EarlyFlush, true)}, "task")
	if want := []Finding{{EarlyFlush, "task"}, {UnevenShards, "task"}}; !slices.Equal(findings, want) {
		t.Errorf("got %v, want %v", findings, want)
	}
	if got, want := Without(findings, []Code{"early_flush", "disk_spill"}), []Finding{{UnevenShards, "task"}}; !slices.Equal(got, want) {
		t.Errorf("got %v, want %v", got, want)
	}
}
