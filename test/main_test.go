// Package test runs the provider, its examples and its module on a real CLI.
//
// Tests named TestAcc... run on every CLI. Those named TestAccDataSource... use
// no provider function, so that they can run on Terraform before 1.8 too.
package test

import (
	"bufio"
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
	// attached is the environment in which a CLI uses one running provider, and launches none of its own.
	attached []string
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
	if err := errors.Join(chooseCLI(scratch), buildMirror()); err != nil {
		log.Fatal(errors.Join(err, os.RemoveAll(scratch)))
	}
	stop := func() error { return nil }
	if flag.Lookup("test.bench").Value.String() == "" {
		stop = cutOverheads()
	}
	m.Run()
	if err := errors.Join(stop(), os.RemoveAll(scratch)); err != nil {
		log.Fatal(err)
	}
}

// cutOverheads spares each command most of the work that is not under test. Benchmarks keep it.
func cutOverheads() (stop func() error) {
	running, reattach, err := startProvider()
	if err = errors.Join(err, os.Setenv("TF_DISABLE_PLUGIN_TLS", "1"), os.Setenv("GOGC", "400")); err != nil {
		log.Fatal(err)
	}
	attached = []string{reattach}
	return func() error { return errors.Join(running.Process.Signal(os.Interrupt), running.Wait()) }
}

// startProvider runs the built provider, and returns the variable that attaches a CLI to it.
func startProvider() (running *exec.Cmd, reattach string, err error) {
	running = exec.Command(binaryOf("dwcu/dwcu"), "-debug")
	printed, err := running.StdoutPipe()
	if err = errors.Join(err, running.Start()); err != nil {
		return nil, "", err
	}
	for lines := bufio.NewScanner(printed); lines.Scan(); {
		if variable := strings.TrimSpace(lines.Text()); strings.HasPrefix(variable, "TF_REATTACH_PROVIDERS=") {
			return running, strings.NewReplacer("'", "", "registry.terraform.io", registryHost()).Replace(variable), nil
		}
	}
	return nil, "", errors.New("the provider did not say how to attach")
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

// buildMirror keeps its binaries between runs, so that go build need not link them again.
func buildMirror() (err error) {
	if mirror, err = filepath.Abs("../.build/test-mirror"); err != nil {
		return err
	}
	for source, folder := range map[string]string{"dwcu/dwcu": "..", "aliyun/alicloud": "./standin", "dwcu/baseline": "./baseline"} {
		if output, err := exec.Command("go", "build", "-ldflags=-s -w", "-o", binaryOf(source), folder).CombinedOutput(); err != nil {
			return fmt.Errorf("building %s: %w\n%s", folder, err, output)
		}
	}
	return nil
}

func binaryOf(source string) string {
	// The lowest that the examples allow.
	version := "0.7.0"
	if source == "aliyun/alicloud" {
		version = "1.241.0"
	}
	platform := runtime.GOOS + "_" + runtime.GOARCH
	return filepath.Join(mirror, registryHost(), source, version, platform, "terraform-provider-"+filepath.Base(source))
}
