package provider

import (
	"math/rand/v2"
	"reflect"
	"regexp"
	"strings"
	"testing"

	"github.com/hashicorp/terraform-plugin-go/tfprotov6"
	"github.com/hashicorp/terraform-plugin-go/tftypes"
)

func FuzzReadScaleTarget(f *testing.F) { fuzzRead(f, "dwcu_scale_target") }

func FuzzReadSyncParams(f *testing.F) { fuzzRead(f, "dwcu_sync_params") }

func FuzzReadScalePlan(f *testing.F) { fuzzRead(f, "dwcu_scale_plan") }

func fuzzRead(f *testing.F, name string) {
	random := rand.NewChaCha8([32]byte{})
	for range 150 {
		seed := make([]byte, 160)
		_, _ = random.Read(seed)
		f.Add(seed)
	}
	f.Fuzz(func(t *testing.T, data []byte) {
		c := newClient(t, name)
		known, partlyUnknown := drawConfig(c.schema, data, false), drawConfig(c.schema, data, true)
		encoded := c.encode(t, known)

		validated, first, second := c.validate(t, encoded), c.read(t, encoded), c.read(t, encoded)
		early, earlyRead := c.validate(t, c.encode(t, partlyUnknown)), c.read(t, c.encode(t, partlyUnknown))
		for _, diagnostics := range [][]*tfprotov6.Diagnostic{validated, first.Diagnostics, early, earlyRead.Diagnostics} {
			checkTone(t, diagnostics)
		}
		if !reflect.DeepEqual(first.Diagnostics, second.Diagnostics) || !hasError(first.Diagnostics) && !c.decode(t, first.State).Equal(c.decode(t, second.State)) {
			t.Fatalf("two answers for %v", known)
		}
		if hasError(early) && !hasError(validated) {
			t.Fatalf("%v is accepted, but was refused while unknown: %s", known, early[0].Detail)
		}
		if hasError(validated) {
			return
		}
		for _, d := range first.Diagnostics {
			if d.Severity == tfprotov6.DiagnosticSeverityError && !strings.Contains(d.Detail, "because strict is true") {
				t.Fatalf("%v passed validate, but the read says: %s", known, d.Detail)
			}
		}
		checkState(t, c.decode(t, encoded), c.decode(t, first.State))
	})
}

var blame = regexp.MustCompile(`(?i)report (this|the following)|(issue|error|problem|bug) (in|with) (the provider|terraform-plugin)|%!`)

func checkTone(t *testing.T, diagnostics []*tfprotov6.Diagnostic) {
	t.Helper()
	for _, d := range diagnostics {
		if blame.MatchString(d.Detail) || len(d.Detail) > 1200 {
			t.Fatalf("%s: %s", d.Summary, d.Detail)
		}
	}
}

// checkState holds that the state is known, and keeps all that was set.
func checkState(t *testing.T, configured, state tftypes.Value) {
	t.Helper()
	var given, stored map[string]tftypes.Value
	if configured.As(&given) != nil || state.As(&stored) != nil || !state.IsFullyKnown() {
		t.Fatalf("bad state: %v", state)
	}
	for name, value := range given {
		if !value.IsNull() && !value.Equal(stored[name]) {
			t.Fatalf("%s was %v, and is stored as %v", name, value, stored[name])
		}
	}
}
