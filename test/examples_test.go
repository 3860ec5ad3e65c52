package test

import (
	"fmt"
	"path/filepath"
	"regexp"
	"strconv"
	"strings"
	"testing"

	"github.com/hashicorp/terraform-plugin-testing/helper/resource"
)

// refusedEight are the values that a task started with 6 CU is offered in place of 8.
const refusedEight = "6 or 9"

func example(t *testing.T, name string) workspace {
	t.Helper()
	t.Parallel()
	return copyWorkspace(t, filepath.Join("../examples", name))
}

var (
	claimedOutput = regexp.MustCompile(`output "(\w+)" \{\n  value = .* # (.*)`)
	variableName  = regexp.MustCompile(`variable "(\w+)"`)
	relativeFile  = regexp.MustCompile(`"([\w./-]+\.(?:csv|json))"`)
)

// The examples on the pages give each output's value in a comment. Each is a module here, so that one plan checks all.
func TestAccDocumentedExamplesGiveWhatTheyClaim(t *testing.T) {
	examples, _ := filepath.Abs("../examples")
	pages, _ := filepath.Glob(examples + "/[df][au]*s/*/*.tf")
	if len(pages) < 12 {
		t.Fatalf("want an example for each data source and function, got %v", pages)
	}
	recipes := []string{examples + "/recipes/day-or-week/main.tf", examples + "/recipes/line-fit/main.tf"}
	root, wants := requireDWCU, map[string]string{}
	for _, file := range append(pages, recipes...) {
		source, folder, module := readFile(t, file), filepath.Dir(file), emptyWorkspace(t)
		module.write("provider.tf", readFile(t, examples+"/provider/provider.tf"))
		withFullPaths := relativeFile.ReplaceAllString(source, `"`+folder+`/${1}"`)
		module.write("main.tf", strings.ReplaceAll(withFullPaths, "path.module", strconv.Quote(folder)))
		name := filepath.Base(folder) + "-" + strings.TrimSuffix(filepath.Base(file), ".tf")
		root += fmt.Sprintf("module %q {\nsource = %q\n}\n", name, module.dir)

		claims := claimedOutput.FindAllStringSubmatch(source, -1)
		if len(claims) != strings.Count(source, `output "`) {
			t.Errorf("an output of %s lacks its value", file)
		}
		for _, claim := range claims {
			root += expression(name+"-"+claim[1], "[module."+name+"."+claim[1]+"]")
			wants[name+"-"+claim[1]] = "[" + claim[2] + "]"
		}
		for _, variable := range variableName.FindAllStringSubmatch(source, -1) {
			root += fmt.Sprintf("module \"%s-null-%s\" {\nsource = %q\n%[2]s = null\n}\n", name, variable[1], module.dir)
		}
	}
	accept(t, onlyPlanned(t, resource.TestStep{ConfigDirectory: withModules(t, root)}, wants))
}

func codeBlock(language string) *regexp.Regexp {
	return regexp.MustCompile("(?s)```" + language + "\n(.*?)```")
}

var printedBlock = codeBlock("text")

func TestAccTheFrontPagesShowWhatIsPrinted(t *testing.T) {
	oneTask, quickstart := example(t, "one-task"), copyWorkspace(t, "../examples/quickstart")
	// Here the CLI installs and launches the provider, as it does for a user.
	oneTask.env = nil
	oneTask.init().settle()
	oneTask.expectOutput("cu", "11.5")
	refusal, code := oneTask.run("plan", "-var=cu_to_check=8")
	if code != 1 {
		t.Errorf("8 CU was accepted:\n%s", refusal)
	}
	quickstart.init().settle()

	printed := unwrapped(oneTask.must("output") + refusal + quickstart.must("output"))
	for _, name := range []string{"../README.md", "../README.zh-CN.md", "../docs/index.md"} {
		page := readFile(t, name)
		configurations, blocks := codeBlock("terraform").FindAllStringSubmatch(page, -1), printedBlock.FindAllStringSubmatch(page, -1)
		if withoutComments(configurations[0][1]) != withoutComments(readFile(t, "../examples/one-task/main.tf")) || len(blocks) < 2 {
			t.Errorf("%s does not begin with the example, or lacks its output", name)
		}
		for _, configuration := range configurations[1:] {
			expectPhrases(t, readFile(t, "../examples/quickstart/main.tf"), unwrapped(configuration[1]))
		}
		for _, block := range blocks {
			for part := range strings.SplitSeq(block[1], "...") {
				// TestAccReview holds those with a verdict.
				if !strings.Contains(printed, unwrapped(part)) && !strings.Contains(block[1], "verdict") {
					t.Errorf("%s shows what was not printed:\n%s", name, part)
				}
			}
		}
	}
}

// withoutComments lets a README translate them.
func withoutComments(configuration string) string {
	return unwrapped(regexp.MustCompile(`#.*`).ReplaceAllString(configuration, ""))
}
