package test

import (
	"os"
	"os/exec"
	"path/filepath"
	"slices"
	"strings"
	"testing"
)

// runMake takes the build as done, and gives make only these variables of the environment besides PATH.
func runMake(t *testing.T, environment []string, args ...string) (string, error) {
	t.Helper()
	command := exec.CommandContext(t.Context(), "make", append([]string{"-C", "..", "-o", "build", "BINARY=" + binaryOf("dwcu/dwcu")}, args...)...)
	command.Env = slices.Concat(environment, []string{"PATH=" + os.Getenv("PATH")})
	printed, err := command.CombinedOutput()
	return string(printed), err
}

func TestMakeInstallsWhereInitLooks(t *testing.T) {
	t.Parallel()
	for folder, args := range map[string][]string{
		".terraform.d/plugins/registry.terraform.io/dwcu/dwcu/0.2.0": {"VERSION=v0.2.0"},
		"x y/registry.opentofu.org/dwcu/dwcu/0.2.1":                  {"VERSION=0.2.1", "PLUGIN_DIR=~/x y"},
	} {
		home := t.TempDir()
		printed, err := runMake(t, []string{"HOME=" + home, "XDG_CONFIG_HOME=" + os.DevNull}, append(args, "install")...)
		if installed, _ := filepath.Glob(filepath.Join(home, folder, "*", "terraform-provider-dwcu_v*")); err != nil || len(installed) != 1 {
			t.Errorf("%v: %v\n%s", args, err, printed)
		}
	}
}

func TestMakeNamesTheCause(t *testing.T) {
	t.Parallel()
	for cause, args := range map[string][]string{
		"HOME": {"install"}, `"latest"`: {"install", "VERSION=latest"}, `"~other/x"`: {"install", "PLUGIN_DIR=~other/x"}, "CLI=nope": {"testacc", "CLI=nope"},
	} {
		if printed, err := runMake(t, nil, append(args, "-s")...); err == nil || !strings.Contains(printed, cause) {
			t.Errorf("%v: %v\n%s", args, err, printed)
		}
	}
}
