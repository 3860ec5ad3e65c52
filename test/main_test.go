// Package test runs the provider, its examples and its module on a real CLI.
//
// Tests named TestAccDataSource... use no provider function, so that they can
// run on Terraform before 1.8 too.
package test

import (
	"errors"
	"flag"
	"fmt"
	"log"
	"os"
	"os/exec"
	"path/filepath"
	"runtime"
	"strings"
	"testing"
)

var (
	// cli is the terraform or tofu under test.
	cli string
	// mirror holds this provider and the two that the tests bring along.
	mirror string
)

func TestMain(m *testing.M) {
	if flag.Parse(); testing.Short() {
		fmt.Println("-short skips the acceptance tests, which need a CLI.")
		return
	}
	scratch, err := os.MkdirTemp("", "dwcu-test")
	if err != nil {
		log.Fatal(err)
	}
	if err := errors.Join(chooseCLI(scratch), buildMirror(scratch)); err != nil {
		log.Fatal(errors.Join(err, os.RemoveAll(scratch)))
	}
	m.Run()
	if err := os.RemoveAll(scratch); err != nil {
		log.Fatal(err)
	}
}

func isOpenTofu() bool { return strings.HasPrefix(filepath.Base(cli), "tofu") }

func registryHost() string {
	if isOpenTofu() {
		return "registry.opentofu.org"
	}
	return "registry.terraform.io"
}

// chooseCLI also keeps the user's settings out, and stops the harness from downloading a CLI.
func chooseCLI(scratch string) error {
	for _, candidate := range []string{os.Getenv("TF_ACC_TERRAFORM_PATH"), "terraform", "tofu"} {
		if path, err := exec.LookPath(candidate); err == nil {
			cli = path
			break
		}
	}
	if cli == "" {
		return errors.New("these tests need terraform or tofu on PATH; make test installs one, and go test -short skips them")
	}
	settings := filepath.Join(scratch, "empty.tfrc")
	return errors.Join(
		os.WriteFile(settings, nil, 0o600),
		os.Setenv("TF_CLI_CONFIG_FILE", settings),
		os.Unsetenv("TF_PLUGIN_CACHE_DIR"),
		os.Setenv("CHECKPOINT_DISABLE", "1"),
		os.Setenv("TF_ACC_TERRAFORM_PATH", cli),
		os.Setenv("TF_ACC_PROVIDER_HOST", registryHost()),
		os.Setenv("TF_ACC_PROVIDER_NAMESPACE", "dwcu"),
	)
}

func buildMirror(scratch string) error {
	mirror = filepath.Join(scratch, "mirror")
	for source, folder := range map[string]string{"dwcu/dwcu": "..", "aliyun/alicloud": "./standin", "dwcu/baseline": "./baseline"} {
		if output, err := exec.Command("go", "build", "-ldflags=-s -w", "-o", binaryOf(source), folder).CombinedOutput(); err != nil {
			return fmt.Errorf("building %s: %w\n%s", folder, err, output)
		}
	}
	return nil
}

func binaryOf(source string) string {
	// The lowest that the examples allow.
	version := "0.3.0"
	if source == "aliyun/alicloud" {
		version = "1.241.0"
	}
	return filepath.Join(mirror, registryHost(), source, version, runtime.GOOS+"_"+runtime.GOARCH, "terraform-provider-"+filepath.Base(source))
}
