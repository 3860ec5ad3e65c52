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
// It shows what terraform-plugin-testing cannot: warnings, several errors at once, exit codes.
type workspace struct {
	testing.TB
	dir string
}

func emptyWorkspace(tb testing.TB) workspace { return workspace{TB: tb, dir: tb.TempDir()} }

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

func (w workspace) write(name, content string) {
	w.Helper()
	if err := os.WriteFile(filepath.Join(w.dir, name), []byte(content), 0o600); err != nil {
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
	command.Dir = w.dir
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

// settle applies a saved plan, and expects the next plan to be empty.
func (w workspace) settle(args ...string) {
	w.Helper()
	w.must("plan", append(args, "-out=saved.tfplan")...)
	w.must("apply", "saved.tfplan")
	w.must("plan", append(args, "-detailed-exitcode")...)
}

// expectExit compares the exit code, and looks for each phrase however the CLI wrapped it.
func (w workspace) expectExit(want int, command []string, phrases ...string) {
	w.Helper()
	printed, code := w.run(command[0], command[1:]...)
	if code != want {
		w.Errorf("%v exited with %d, want %d:\n%s", command, code, want, printed)
	}
	for _, phrase := range phrases {
		if !strings.Contains(strings.Join(strings.Fields(printed), " "), phrase) {
			w.Errorf("%v did not say %q:\n%s", command, phrase, printed)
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

// expectOutput compares an output with an HCL expression.
func (w workspace) expectOutput(name, want string) {
	w.Helper()
	got := bytes.TrimSpace([]byte(w.must("output", "-json", name)))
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
