package provider

import (
	"math/rand/v2"
	"reflect"
	"regexp"
	"slices"
	"testing"

	"github.com/hashicorp/terraform-plugin-go/tfprotov6"
	"github.com/hashicorp/terraform-plugin-go/tftypes"
)

const seedsForEach = 150

// eachSeed gives the same seeds on every run.
func eachSeed(count int, use func(data []byte)) {
	random := rand.NewChaCha8([32]byte{})
	for range count {
		seed := make([]byte, 400)
		_, _ = random.Read(seed)
		use(seed)
	}
}

func addSeeds(f *testing.F, targets int) {
	for target := range uint8(targets) {
		eachSeed(seedsForEach, func(data []byte) { f.Add(target, data) })
	}
}

func (c client) parameters() (parameters []parameterOf) {
	for _, a := range c.schema.Block.Attributes {
		if a.Required || a.Optional {
			parameters = append(parameters, parameterOf{a.Name, a.ValueType(), a.Required})
		}
	}
	return parameters
}

func FuzzDataSources(f *testing.F) {
	clients := newClients(f)
	addSeeds(f, len(clients))
	f.Fuzz(func(t *testing.T, target uint8, data []byte) {
		c := clients[int(target)%len(clients)]
		known, partlyUnknown := draw(c.parameters(), data, false), draw(c.parameters(), data, true)
		encoded := c.encode(t, known)

		validated, first, second := c.validate(t, encoded), c.read(t, encoded), c.read(t, encoded)
		early, earlyRead := c.validate(t, c.encode(t, partlyUnknown)), c.read(t, c.encode(t, partlyUnknown))
		for _, d := range slices.Concat(validated, first.Diagnostics, early, earlyRead.Diagnostics) {
			checkTone(t, d.Detail)
		}
		if !reflect.DeepEqual(first.Diagnostics, second.Diagnostics) ||
			!hasError(first.Diagnostics) && !c.decode(t, first.State).Equal(c.decode(t, second.State)) {
			t.Fatalf("two answers for %v", known)
		}
		if hasError(early) && !hasError(validated) {
			t.Fatalf("%v is accepted, but was refused while unknown: %s", known, early[0].Detail)
		}
		if hasError(validated) {
			return
		}
		// Only strict may fail a read, and its errors are not about an attribute.
		if slices.ContainsFunc(first.Diagnostics, func(d *tfprotov6.Diagnostic) bool { return d.Attribute != nil }) {
			t.Fatalf("%v passed validate, but the read says: %v", known, first.Diagnostics[0])
		}
		checkState(t, c.decode(t, encoded), c.decode(t, first.State))
	})
}

func FuzzFunctions(f *testing.F) {
	callers := newCallers(f)
	addSeeds(f, len(callers))
	f.Fuzz(func(t *testing.T, target uint8, data []byte) {
		c := callers[int(target)%len(callers)]
		known := draw(c.parameters, data, false)
		first, refusal := c.call(t, known)
		second, again := c.call(t, known)
		early, earlyRefusal := c.call(t, draw(c.parameters, data, true))
		checkTone(t, refusal+earlyRefusal)
		switch {
		case refusal != again || refusal == "" && (!first.Equal(second) || !first.IsFullyKnown()):
			t.Fatalf("%v gave %v, and then %v", known, first, second)
		case refusal == "" && (earlyRefusal != "" || early.IsKnown() && !early.Equal(first)):
			t.Fatalf("%v gave %v, but while unknown %v %s", known, first, early, earlyRefusal)
		}
	})
}

// A seed that is refused at the door tests nothing behind it.
func TestManySeedsGetPastValidation(t *testing.T) {
	check := func(name string, isAccepted func(data []byte) bool) {
		accepted := 0
		eachSeed(seedsForEach, func(data []byte) {
			if isAccepted(data) {
				accepted++
			}
		})
		if t.Logf("%s accepts %d", name, accepted); accepted <= seedsForEach/2 || accepted == seedsForEach {
			t.Errorf("%s accepts %d of %d seeds", name, accepted, seedsForEach)
		}
	}
	for _, c := range newClients(t) {
		check(c.name, func(data []byte) bool {
			return !hasError(c.validate(t, c.encode(t, draw(c.parameters(), data, false))))
		})
	}
	for _, c := range newCallers(t) {
		check(c.name, func(data []byte) bool { _, refusal := c.call(t, draw(c.parameters, data, false)); return refusal == "" })
	}
}

var blame = regexp.MustCompile(`(?i)report (this|the following)|(issue|error|problem|bug) (in|with) (the provider|terraform-plugin)|%!`)

func checkTone(t *testing.T, message string) {
	t.Helper()
	if blame.MatchString(message) || len(message) > 1200 {
		t.Fatal(message)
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
