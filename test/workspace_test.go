package test

import (
	"bytes"
	"encoding/json"
	"errors"
	"os"
	"os/exec"
	"path/filepath"
	"slices"
	"strings"
	"testing"

	tfjson "github.com/hashicorp/terraform-json"
	"github.com/zclconf/go-cty/cty"
	ctyjson "github.com/zclconf/go-cty/cty/json"
)

const requireDWCU = `
terraform {
  required_providers {
    dwcu = { source = "dwcu/dwcu" }
  }
}
`

// workspace is a folder in which the CLI runs with providers from the mirror.
// It is for what terraform-plugin-testing cannot show: warnings, exit codes, folders of modules and stored state.
type workspace struct {
	testing.TB
	dir string
	env []string
}

func emptyWorkspace(tb testing.TB) workspace {
	return workspace{TB: tb, dir: tb.TempDir(), env: attached}
}

func newWorkspace(tb testing.TB, config string) workspace {
	tb.Helper()
	w := emptyWorkspace(tb)
	w.write("main.tf", requireDWCU+config)
	return w.init()
}

func copyWorkspace(tb testing.TB, from string) workspace {
	tb.Helper()
	w := emptyWorkspace(tb)
	w.copy(from, ".")
	return w
}

func (w workspace) copy(from, to string) {
	w.Helper()
	if err := os.CopyFS(filepath.Join(w.dir, to), os.DirFS(from)); err != nil {
		w.Fatal(err)
	}
}

// in is the workspace of a folder within this one.
func (w workspace) in(folder string) workspace {
	w.dir = filepath.Join(w.dir, folder)
	return w
}

// shell runs a command of a guide, with the CLI under test as terraform.
func (w workspace) shell(script string) (string, error) {
	command := exec.CommandContext(w.Context(), "sh", "-c", strings.NewReplacer("terraform init", `"$0" init -plugin-dir="$1"`, "terraform ", `"$0" `).Replace(script), cli, mirror)
	command.Dir, command.Env = w.dir, append(os.Environ(), w.env...)
	printed, err := command.CombinedOutput()
	return string(printed), err
}

func (w workspace) write(name, content string) {
	w.Helper()
	path := filepath.Join(w.dir, name)
	if err := errors.Join(os.MkdirAll(filepath.Dir(path), 0o700), os.WriteFile(path, []byte(content), 0o600)); err != nil {
		w.Fatal(err)
	}
}

func (w workspace) init() workspace {
	w.Helper()
	w.must("init", "-plugin-dir="+mirror)
	return w
}

// run returns all that the CLI printed, and its exit code.
func (w workspace) run(subcommand string, args ...string) (string, int) {
	w.Helper()
	command := exec.CommandContext(w.Context(), cli, slices.Concat(strings.Fields(subcommand), []string{"-no-color"}, args)...)
	command.Dir, command.Env = w.dir, append(os.Environ(), w.env...)
	printed, err := command.CombinedOutput()
	if exit := new(*exec.ExitError); err != nil && !errors.As(err, exit) {
		w.Fatal(err)
	}
	return string(printed), command.ProcessState.ExitCode()
}

func (w workspace) must(subcommand string, args ...string) string {
	w.Helper()
	printed, code := w.run(subcommand, args...)
	if code != 0 {
		w.Fatalf("%s %v exited with %d:\n%s", subcommand, args, code, printed)
	}
	return printed
}

// settle applies a saved plan, and expects the next plan to be empty. Where only outputs matter, apply does.
func (w workspace) settle(args ...string) {
	w.Helper()
	w.must("plan", append(args, "-out=saved.tfplan")...)
	w.must("apply", "saved.tfplan")
	w.must("plan", append(args, "-detailed-exitcode")...)
}

func (w workspace) apply(args ...string) {
	w.Helper()
	w.must("apply", append(args, "-auto-approve")...)
}

// expectExit compares the exit code, and looks for each phrase however the CLI wrapped it.
func (w workspace) expectExit(want int, command []string, phrases ...string) {
	w.Helper()
	printed, code := w.run(command[0], command[1:]...)
	if code != want {
		w.Errorf("%v exited with %d, want %d:\n%s", command, code, want, printed)
	}
	expectPhrases(w, printed, phrases...)
}

func unwrapped(printed string) string { return strings.Join(strings.Fields(printed), " ") }

func expectPhrases(tb testing.TB, printed string, phrases ...string) {
	tb.Helper()
	for _, phrase := range phrases {
		if !strings.Contains(unwrapped(printed), phrase) {
			tb.Errorf("%q is not in:\n%s", phrase, printed)
		}
	}
}

// diagnostics runs validate, plan or apply with -json.
func (w workspace) diagnostics(subcommand string) []tfjson.Diagnostic {
	w.Helper()
	printed, _ := w.run(subcommand, "-json")
	var all []tfjson.Diagnostic
	for decoder := json.NewDecoder(strings.NewReader(printed)); decoder.More(); {
		var message struct {
			Diagnostic  *tfjson.Diagnostic
			Diagnostics []tfjson.Diagnostic
		}
		if err := decoder.Decode(&message); err != nil {
			w.Fatalf("%v in:\n%s", err, printed)
		}
		if all = append(all, message.Diagnostics...); message.Diagnostic != nil {
			all = append(all, *message.Diagnostic)
		}
	}
	return all
}

// stored reads an output from the state file, which saves a run of the CLI.
func (w workspace) stored(name string) string {
	w.Helper()
	var state struct {
		Outputs map[string]struct{ Value json.RawMessage }
	}
	decode(w, w.read("terraform.tfstate"), &state)
	return compact(w, state.Outputs[name].Value)
}

func (w workspace) storedText(name string) (text string) {
	w.Helper()
	decode(w, w.stored(name), &text)
	return text
}

// expectOutput compares an output with an HCL expression.
func (w workspace) expectOutput(name, want string) {
	w.Helper()
	got := []byte(w.stored(name))
	if wanted := asJSON(w, evaluate(w, want)); !bytes.Equal(got, wanted) {
		w.Errorf("output %s\ngot  %s\nwant %s", name, got, wanted)
	}
}

func asJSON(tb testing.TB, value cty.Value) []byte {
	tb.Helper()
	encoded, err := ctyjson.SimpleJSONValue{Value: value}.MarshalJSON()
	if err != nil {
		tb.Fatal(err)
	}
	return encoded
}

func readFile(tb testing.TB, path string) string {
	tb.Helper()
	content, err := os.ReadFile(path)
	if err != nil {
		tb.Fatal(err)
	}
	return string(content)
}
