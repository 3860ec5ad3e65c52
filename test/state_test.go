package test

import (
	"encoding/json"
	"fmt"
	"path/filepath"
	"regexp"
	"slices"
	"strings"
	"testing"

	tfjson "github.com/hashicorp/terraform-json"
)

type values = map[string]json.RawMessage

// Each folder that is named for a release has a configuration, and the state that a release wrote for it.
func TestAccDataSourceReleasedStatesOpenAndPlanClean(t *testing.T) {
	t.Parallel()
	states, _ := filepath.Glob("testdata/released/[0-9]*/state.json")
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

// fromTheFifthReleaseOn runs a test on the fixtures of each release that has the same jobs.
func fromTheFifthReleaseOn(t *testing.T, test func(t *testing.T, release string)) {
	t.Helper()
	t.Parallel()
	for _, release := range []string{"0.5.0", "0.6.0"} {
		t.Run(release, func(t *testing.T) { test(t, release) })
	}
}

func TestAccReleasedReviewKeepsItsGuards(t *testing.T) {
	fromTheFifthReleaseOn(t, reviewKeepsItsGuards)
}

func TestAccReleasedModuleKeepsItsGuards(t *testing.T) {
	fromTheFifthReleaseOn(t, moduleKeepsItsGuards)
}

func reviewKeepsItsGuards(t *testing.T, release string) {
	w := releasedCaller(t, "review-"+release, "review")
	for _, name := range []string{"jobs.yaml", "next-jobs.yaml"} {
		jobs := readFile(t, "testdata/released/review-"+release+"/"+name)
		w.write("jobs.yaml", jobs)
		w.expectSameGuardsAndOutputs(5)

		// Each plan stays valid, so only the guard can stop these.
		jobs = strings.NewReplacer("initial_cu: 6", "initial_cu: 11.5", `"20:00": 6`, `"20:00": 11.5`, `initial_cu: "9"`, "initial_cu: 12",
			"initial_cu: 10.5", "initial_cu: 17", `"06:00": 10.5`, `"06:00": 17`, "initial_cu: 4", "initial_cu: 5").Replace(jobs)
		w.write("jobs.yaml", jobs)
		w.expectGuardsToStop("0123", "billing", "clicks", "orders", "views")
		w.write("jobs.yaml", startedOn.ReplaceAllString(jobs, "$1 again"))
		w.must("plan")
	}
}

func moduleKeepsItsGuards(t *testing.T, release string) {
	w := releasedCaller(t, "module-"+release, "modules/sync-task")
	w.expectSameGuardsAndOutputs(3)

	calls := regexp.MustCompile(`initial_cu +=.*`).ReplaceAllString(w.read("main.tf"), "initial_cu = 14")
	calls = strings.ReplaceAll(calls, `"00:00" = 17`, `"00:00" = 14`)
	w.write("main.tf", calls)
	w.expectGuardsToStop("billing", "clicks", "orders")
	w.write("main.tf", startedOn.ReplaceAllString(calls, `$1 "again"`))
	w.must("plan")
}

var startedOn = regexp.MustCompile(`(started_on *[:=]).*`)

// releasedCaller has a configuration and a state of a release, and the module of today.
func releasedCaller(t *testing.T, fixture, module string) workspace {
	t.Helper()
	t.Parallel()
	w := copyWorkspace(t, "testdata/released/"+fixture)
	w.copy("../examples/"+module, filepath.Base(module))
	w.restore(filepath.Join(w.dir, "state.json"))
	return w.init()
}

// A guard that is made anew would accept any initial_cu.
func (w workspace) expectSameGuardsAndOutputs(guards int) {
	w.Helper()
	plan, kept := w.plan(), 0
	for _, resource := range plan.ResourceChanges {
		if resource.Name == "start" && resource.Change.Actions.NoOp() {
			kept++
		}
	}
	if kept != guards {
		w.Errorf("%d of %d guards stay:\n%s", kept, guards, w.must("show", "saved.tfplan"))
	}
	w.expectSameOutputs(plan)
}

// workersInTheConsole is the one value that the changelog says may differ: in console_settings, it is now that of the start.
var workersInTheConsole = regexp.MustCompile(`(Global flush interval \(seconds\):\d+ Number of workers:)\d+`)

func (w workspace) expectSameOutputs(plan tfjson.Plan) {
	w.Helper()
	for name, output := range plan.OutputChanges {
		was, is := fmt.Sprint(output.Before), fmt.Sprint(output.After)
		if workersInTheConsole.ReplaceAllString(was, "$1") != workersInTheConsole.ReplaceAllString(is, "$1") {
			w.Errorf("output %s was %s, and is now %s", name, was, is)
		}
	}
}

func (w workspace) expectGuardsToStop(jobs ...string) {
	w.Helper()
	said := w.diagnostics("plan")
	for _, job := range jobs {
		if !slices.ContainsFunc(said, func(d tfjson.Diagnostic) bool {
			return d.Severity == tfjson.DiagnosticSeverityError && strings.Contains(d.Detail, job) && strings.Contains(d.Detail, "started_on")
		}) {
			w.Errorf("no guard stops %s: %v", job, said)
		}
	}
}

func (w workspace) restore(state string) {
	w.Helper()
	// Terraform wrote it. OpenTofu would have named its own host.
	w.write("terraform.tfstate", strings.ReplaceAll(readFile(w, state), "registry.terraform.io", registryHost()))
}

func (w workspace) expectNoChangeAndWarnings(count int) {
	w.Helper()
	plan := w.plan()
	w.expectSameOutputs(plan)
	for _, resource := range plan.ResourceChanges {
		if !resource.Change.Actions.NoOp() {
			w.Errorf("%s would change: %v", resource.Address, resource.Change.Actions)
		}
	}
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
