package test

import (
	"encoding/json"
	"path/filepath"
	"strings"
	"testing"
)

type values = map[string]json.RawMessage

// Each folder has a configuration, and the state that a release wrote for it.
func TestAccDataSourceReleasedStatesOpenAndPlanClean(t *testing.T) {
	t.Parallel()
	states, _ := filepath.Glob("testdata/released/*/state.json")
	if len(states) == 0 {
		t.Fatal("no released state")
	}
	for _, state := range states {
		w := copyWorkspace(t, filepath.Dir(state))
		w.restore(state)
		w.init()

		var stored struct {
			Resources []struct {
				Type, Name string
				Instances  []struct{ Attributes values }
			}
		}
		var shown struct {
			Values struct {
				Root struct {
					Resources []struct {
						Type, Name string
						Values     values
					}
				} `json:"root_module"`
			}
		}
		decode(t, readFile(t, state), &stored)
		decode(t, w.must("show", "-json"), &shown)
		opened := map[string]values{}
		for _, source := range shown.Values.Root.Resources {
			opened[source.Type+"."+source.Name] = source.Values
		}
		for _, source := range stored.Resources {
			for name, want := range source.Instances[0].Attributes {
				if got := opened[source.Type+"."+source.Name][name]; compact(t, got) != compact(t, want) {
					t.Errorf("%s: %s.%s.%s was %s, and opens as %s", state, source.Type, source.Name, name, want, got)
				}
			}
		}
		w.expectNoChangeAndWarnings(strings.Count(readFile(t, state), `"severity": "warning"`))
	}
}

func (w workspace) restore(state string) {
	w.Helper()
	// Terraform wrote it. OpenTofu would have named its own host.
	w.write("terraform.tfstate", strings.ReplaceAll(readFile(w, state), "registry.terraform.io", registryHost()))
}

func (w workspace) expectNoChangeAndWarnings(count int) {
	w.Helper()
	w.must("plan", "-detailed-exitcode")
	if said := w.diagnostics("plan"); len(said) != count {
		w.Errorf("got %v, want %d warnings", said, count)
	}
}

func decode[T any](t testing.TB, text string, into *T) {
	t.Helper()
	if err := json.Unmarshal([]byte(text), into); err != nil {
		t.Fatalf("%v in:\n%s", err, text)
	}
}

func compact(t testing.TB, value json.RawMessage) string {
	t.Helper()
	text, err := json.Marshal(value)
	if err != nil {
		t.Fatal(err)
	}
	return string(text)
}
