package test

import (
	"path/filepath"
	"regexp"
	"strings"
	"testing"
)

// refusedEight are the values that a task started with 6 CU is offered in place of 8.
const refusedEight = "6 or 9"

func example(t *testing.T, name string) workspace {
	t.Helper()
	t.Parallel()
	return copyWorkspace(t, filepath.Join("../examples", name))
}

var claimedOutput = regexp.MustCompile(`output "(\w+)" \{\n  value = .* # (.*)`)

// registryExample has one file of a page's folder, with the files that it reads.
func registryExample(t *testing.T, file string) workspace {
	t.Helper()
	t.Parallel()
	w := copyWorkspace(t, "../examples/provider")
	siblings, _ := filepath.Glob(filepath.Join(filepath.Dir(file), "*"))
	for _, sibling := range siblings {
		if sibling == file || filepath.Ext(sibling) != ".tf" {
			w.write(filepath.Base(sibling), readFile(t, sibling))
		}
	}
	return w.init()
}

// The examples on the registry pages give each output's value in a comment.
func TestAccRegistryExamplesGiveWhatTheyClaim(t *testing.T) {
	t.Parallel()
	files, _ := filepath.Glob("../examples/[df][au]*s/*/*.tf")
	if len(files) < 9 {
		t.Fatalf("want an example for each data source and function, got %v", files)
	}
	for _, file := range files {
		t.Run(strings.TrimPrefix(file, "../examples/"), func(t *testing.T) {
			w, config := registryExample(t, file), readFile(t, file)
			w.must("apply", "-auto-approve")
			claims := claimedOutput.FindAllStringSubmatch(config, -1)
			if len(claims) != strings.Count(config, `output "`) {
				t.Errorf("an output lacks its value: %v", claims)
			}
			for _, claim := range claims {
				w.expectOutput(claim[1], claim[2])
			}
			for _, variable := range regexp.MustCompile(`variable "(\w+)"`).FindAllStringSubmatch(config, -1) {
				w.write("terraform.tfvars", variable[1]+" = null")
				w.must("plan")
			}
		})
	}
}

var printedBlock = regexp.MustCompile("(?s)```text\n(.*?)```")

func TestAccQuickstartIsWhatTheReadmesShow(t *testing.T) {
	w := example(t, "quickstart").init()
	w.settle()
	refusal, code := w.run("plan", "-var=requested_cu=8")
	if code != 1 {
		t.Errorf("8 CU was accepted:\n%s", refusal)
	}
	printed := strings.Join(strings.Fields(w.must("output")+refusal), " ")
	for _, name := range []string{"../README.md", "../README.zh-CN.md"} {
		readme := readFile(t, name)
		blocks := printedBlock.FindAllStringSubmatch(readme, -1)
		if !strings.Contains(readme, readFile(t, "../examples/quickstart/main.tf")) || len(blocks) == 0 {
			t.Errorf("%s lacks the example, or its output", name)
		}
		for _, block := range blocks {
			for part := range strings.SplitSeq(block[1], "...") {
				if !strings.Contains(printed, strings.Join(strings.Fields(part), " ")) {
					t.Errorf("%s shows what was not printed:\n%s", name, part)
				}
			}
		}
	}
}

func TestAccAudit(t *testing.T) {
	w := example(t, "audit").init()
	w.write("probe.tf", expression("codes", `{ for job, remarks in local.remarks : job => [for remark in remarks : split(":", remark)[0]] }`))
	w.settle()
	w.expectOutput("codes", `{
		"orders (line 2)" = [], "payments (line 3)" = ["invalid_cu"], "clicks (line 4)" = ["uneven_shards"],
		"events (line 5)" = ["early_flush"], "billing (line 6)" = ["partitions_assumed"], "legacy (line 7)" = ["bad_row"],
	}`)
	w.expectExit(0, []string{"output", "report"}, "payments", refusedEight)

	w.write("jobs.csv", "\ufeffJobs, all\r\nName; Initial CU ;cu;shard_count;workers;destination;owner\r\n"+strings.Join([]string{
		`a;6;11,5;32;;Other;x`, `a; "6" ;8;;;;`, `;6,3;;;;;`, `short;6`, `b;6;;1,5;;;`, `c;6;;;2;;`, `d;6;;;;hologres;`, `e;6;;1000001;;;`, `"open;6;;;;;`, `f;9;;2;;MaxCompute Delta;`, `g;;6;;;;`,
	}, "\r\n"))
	w.settle()
	w.expectOutput("codes", `{
		"a (line 3)" = [], "a (line 4)" = ["invalid_cu"], "a job (line 5)" = ["bad_row"], "a job (line 6)" = ["bad_row"], "b (line 7)" = ["bad_row"],
		"c (line 8)" = ["bad_row"], "d (line 9)" = ["bad_row"], "e (line 10)" = ["bad_row"], "a job (line 11)" = ["bad_row"],
		"f (line 12)" = ["idle_workers", "partitions_assumed"], "g (line 13)" = ["bad_row"],
	}`)
	w.expectExit(0, []string{"output", "summary"}, "10 of 11", "owner")

	w.write("jobs.csv", "name,cu\na,6\n")
	w.expectExit(1, []string{"plan"}, "initial_cu")
}
