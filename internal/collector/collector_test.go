package collector

import (
	"runtime/debug"
	"testing"
)

func TestGOGCIsLeftAlone(t *testing.T) {
	defer debug.SetGCPercent(debug.SetGCPercent(77))
	for gogc, want := range map[string]int{"": 20, "77": 77} {
		t.Setenv("GOGC", gogc)
		ballast = nil
		Tune()
		if got := debug.SetGCPercent(77); got != want || (ballast == nil) != (gogc != "") {
			t.Errorf("with GOGC=%q, got %d%% and a ballast of %d bytes", gogc, got, len(ballast))
		}
	}
}
