package fleet

import (
	"fmt"
	"regexp"
	"slices"
	"strings"
	"testing"

	"github.com/dwcu/terraform-provider-dwcu/internal/yamldoc"
)

// A task started with 6 CU can have 6 or 9, but not 8. So on a day of little traffic, the review makes each 8 a 9 and changes no more.
// Only the job a is exported. Unless a case sets other defaults, each job's settings are on record.
func TestAnEditLooksLikeTheTextAroundIt(t *testing.T) {
	const (
		top      = "quota_cu: 99\ndefaults: { sample_options: { per_cu: 1000 }, initial_cu: 6"
		recorded = top + ", current_settings: {} }\njobs:\n"
		eight    = top + ", current_settings: {}, current_triggers: { 0:00: 8 } }\njobs:\n"
		noRecord = top + ", current_triggers: { 0:00: 9 }, failover_threshold: 5 }\njobs:\n"
		// The job needs the five of noRecord, and the default of each other setting.
		settings = noRecord + "  a:\n    current_settings:"
		flush    = "Global flush interval (seconds)"
		label    = "Failover restart policy failure count threshold"
	)
	// [old→new] marks each change.
	for _, test := range []struct{ name, marked string }{
		{"comments", recorded + "  a: # 订单\n    current_triggers:   # mine\n      # why\n" +
			"      [8:00: 8 # peak\n\n      20:00: 6 # night→# peak\n      # night\n      \"08:00\": 9\n      \"20:00\": 6]\n" +
			"    # max_cu: 9\n"},
		{"single quotes", recorded + "  a:\n    current_triggers:\n         ['0:00': 8→'00:00': 9]"},
		{"tight flow", recorded + "  a:\n    current_triggers: {[0:00: 8→\"00:00\": 9]} # c\n"},
		{"comment in flow", recorded + "  a: { current_triggers:[ { # c\n    0:00: 8 }→" +
			"\n         # c\n         { \"00:00\": 9 }], note: 🚨 }\n"},
		{"wide characters", recorded + "  a: { note: '🚨订单 # }', current_triggers: { [0:00: 8→\"00:00\": 9] } }\n"},
		{"from defaults", eight + "    a:\n        max_cu: 20 # c" +
			"[→\n        current_triggers:\n            \"00:00\": 9]\n\n    # End.\n"},
		{"a key that is commented out", eight + "  a:\n    constants:\n\n      # worker_divisor: 3" +
			"[→\n    current_triggers:\n      \"00:00\": 9]\n    # max_cu: 9\n"},
		{"a job with no keys", eight + "  a:  # c[→\n    current_triggers:\n      \"00:00\": 9]\n  b: \n"},
		{"an empty job", eight + "  a: {[→ current_triggers: { \"00:00\": 9 } ]}\n"},
		{"empty text", noRecord + "  a:[→\n    current_settings:\n      " + label + ": \"5\"]\n    note: |\n"},
		{"kept blank lines", noRecord + "  a:\n    max_cu: 9[→\n    current_settings:\n      " + label + ": \"5\"]\n" +
			"    note: |+\n      x\n\n  b: { initial_cu: ~, current_triggers: ~ }"},
		{"JSON", eight + "  \"a\": {[→\n    \"current_triggers\": { \"00:00\": 9 },]\n    \"max_cu\": 9\n  }\n"},
		{"empty record", noRecord + "  a:\n    current_settings:[ {}→\n      " + label + ": \"5\"]\n"},
		{"record emptied", recorded + "  a:\n    current_triggers: { 0:00: 9 }\n    current_settings:[\n      " + label + ": 5→ {}]\n"},
		{"same record", noRecord + "  a: { initial_cu: '6.0', current_settings: { " + label + ": 5.0, " +
			"Auto-set runtime configuration: yes } }\n"},
		{"one setting", settings + " # mine\n      " + flush + ": '60'\n      # why\n      failover_restart_policy_failure_count_threshold: [4→5] # do not change\n"},
		{"a setting goes", settings + "\n[      " + flush + ": 9\n→]      " + label + ": 5\n      [Number of workers: 2  →]# two\n"},
		{"the last setting goes", settings + "\n      " + label + ": 5\n[      " + flush + ": 9→]"},
		{"a setting for another", settings + "\n      [" + flush + ": 9→" + label + ": \"5\"]\n    note: x\n"},
		{"a setting is added", settings + "\n      " + flush + ": 60 # c[→\n      " + label + ": \"5\"]\n"},
		{"a null setting", settings + "\n      " + label + ":[→ 5] # c\n"},
		{"settings in flow", settings + " {" + label + ": [4→5],   " + flush + ": '60'} # c\n"},
		{"one goes from flow", settings + " { [" + flush + ": 9, →]" + label + ": 5 } # c\n"},
		{"flow over lines", settings + " {\n      [" + flush + ": 9, →]# c\n      " + label + ": [4→5], # d\n    }\n"},
		{"an alias of the settings", settings + " &s\n      " + label + ": [4→5]\n" +
			"  b: { failover_threshold: 4, current_settings: [*s→{ " + label + ": 4 }] }\n"},
		{"a note that is an alias of them", settings + " &s\n      " + label + ": [4→5]\n" +
			"  b: { initial_cu: ~, current_triggers: ~, note: [*s→{ " + label + ": 4 }] }\n"},
		{"a merged line stays", noRecord + "  b:\n    flush_interval_seconds: 9\n    current_settings: &s\n      " + flush + ": 9\n      " + label + ": 5\n" +
			"  a:\n    current_settings:\n      [<<: *s→" + label + ": 5]\n"},
		{"a merged setting goes", noRecord + "  b: { flush_interval_seconds: 9, current_settings: &s { " + flush + ": 9, " + label + ": 5 } }\n" +
			"  a:\n    current_settings:\n      [<<: *s→" + label + ": 5]\n"},
		{"alias of a plan", recorded + "  a:\n    current_triggers: [&p { 0:00: &cu 8 }→{ \"00:00\": 9 }]\n" +
			"  b:\n    current_triggers: [*p→{ \"0:00\": 8 }] # c\n    max_cu: [*cu→8]\n"},
		{"merge", recorded + "  a: &a\n    current_triggers: { [0:00: 8→\"00:00\": 9] }\n" +
			"  b:\n    <<: *a[→\n    current_triggers:\n      \"0:00\": 8]\n" +
			"  c:[ *a→\n    <<: *a\n    current_triggers:\n      \"0:00\": 8]\n"},
		{"merge of two", noRecord + "  a: &a { note: x[→, current_settings: { " + label + ": \"5\" }] }\n" +
			"  b: &b { <<: *a, initial_cu: ~, current_triggers: ~[→, current_settings: null] }\n" +
			"  x: &x { current_settings: { " + label + ": 5 } }\n" +
			"  z:\n    <<:\n    - *b\n    - *x[→\n    current_settings:\n      " + label + ": 5]\n"},
		{"alias of a job", recorded + "    b: &b { current_triggers: { 0:00: 8 } }\n" +
			"    a:[ *b→\n        <<: *b\n        current_triggers:\n            \"00:00\": 9]\n"},
		{"alias in a replaced plan", recorded + "  a:\n    initial_cu: 6.0\n" +
			"    current_triggers: { [8:00: &cu 8, 9:00: 6, 10:00: *cu→\"09:00\": 6, \"10:00\": 9] }\n"},
		{"a # in a value", noRecord + "  a:\n    current_settings:\n      " + label + ": ['no # comment'→\"5\"]\n"},
		{"an anchor on nothing", eight + "  a: { note: &n[→, current_triggers: { \"00:00\": 9 }] }\n"},
		{"odd line breaks", eight + "  # a\u2028  # b\u0085  a: { note: x[→, current_triggers: { \"00:00\": 9 }] }\n"},
		{"merge over defaults", eight + "  a: &a { note: x[→, current_triggers: { \"00:00\": 9 }] }\n" +
			"  b: { <<: *a[→, current_triggers: { \"0:00\": 8 }] }\n"},
		{"merge of a key that was not there", noRecord + "  a: &a { note: x[→, current_settings: { " + label + ": \"5\" }] }\n" +
			"  b: { <<: *a, initial_cu: ~, current_triggers: ~[→, current_settings: null] }\n"},
	} {
		for _, saved := range []*strings.Replacer{strings.NewReplacer(), strings.NewReplacer("\n", "\r\n", "quota_cu", "\ufeffquota_cu")} {
			marked := saved.Replace(test.marked)
			before, want := markedChange.ReplaceAllString(marked, "$1"), markedChange.ReplaceAllString(marked, "$2")
			if got := (call{jobs: before, rows: rowsOf("a", 0, day, quiet)}).run(t).JobsFile; got != want {
				t.Errorf("%s: got\n%s\nwant\n%s", test.name, got, want)
			}
		}
	}
}

func TestEachLineKeepsItsOwnEnd(t *testing.T) {
	const marked = "quota_cu: 99\ndefaults: { sample_options: { per_cu: 1000 }, initial_cu: 6, failover_threshold: 5 }\njobs:\n" +
		"  a:\n    current_triggers: # mine\n      # why\n      [0:00: 8→\"00:00\": 9]\n    max_cu: 9[→\n    current_settings:\n      " +
		"Failover restart policy failure count threshold: \"5\"]\n" +
		"  b:\n    current_settings:\n      Failover restart policy failure count threshold: 5\n[      Number of workers: 2\n→]    note: x\n"
	before, after := markedChange.ReplaceAllString(marked, "$1"), markedChange.ReplaceAllString(marked, "$2")
	for odd := range strings.Count(before, "\n") {
		for usualEnd, oddEnd := range map[string]string{"\n": "\r\n", "\r\n": "\n"} {
			lines := strings.SplitAfter(strings.ReplaceAll(before, "\n", usualEnd), "\n")
			lines[odd] = strings.TrimSuffix(lines[odd], usualEnd) + oddEnd
			got := call{jobs: strings.Join(lines, ""), rows: rowsOf("a", 0, day, quiet)}.run(t).JobsFile
			lost := slices.DeleteFunc(lines, func(line string) bool { return strings.Contains(got, line) })
			if strings.ReplaceAll(got, "\r", "") != after || len(lost) != 2 {
				t.Errorf("line %d ends with %q: lost %q in %q", odd+1, oddEnd, lost, got)
			}
		}
	}
}

var markedChange = regexp.MustCompile(`\[([^→\]]*)→([^\]]*)\]`)

func TestAFileOfOneLine(t *testing.T) {
	const before = "\ufeff{quota_cu: 9, jobs: {a: {initial_cu: 6, note: [b: c]"
	const after = ", current_settings: {}}, b: {initial_cu: '6', current_settings: {}}}}"
	if got := (call{jobs: before + "}, b: {initial_cu: '6'}}}"}).run(t).JobsFile; got != before+after {
		t.Errorf("got %s", got)
	}
}

func quiet(int) int { return 1000 }

func TestAJobThatCannotBeWrittenIsAWarning(t *testing.T) {
	// An edit of b would change the note of d, and the editor does not know the ? of e.
	const jobs = "quota_cu: 99\njobs:\n  a: { initial_cu: 6[→, current_settings: {}] }\n  b: &b { initial_cu: 6 }\n" +
		"  c: { initial_cu: 6[→, current_settings: {}] }\n  d: { note: *b }\n  e:\n    initial_cu: 6\n    ? current_settings\n    : ~\n"
	r := call{jobs: markedChange.ReplaceAllString(jobs, "$1")}.run(t)
	if r.JobsFile != markedChange.ReplaceAllString(jobs, "$2") || r.Errors != nil || len(r.Warnings) != 2 {
		t.Fatalf("got %q, %q and\n%s", r.Errors, r.Warnings, r.JobsFile)
	}
	expectFacts(t, r.Warnings[0], "b: ", "by hand")
	expectFacts(t, r.Warnings[1], "e: ")
	expectFacts(t, r.Summary, r.Warnings...)
}

func TestAnEditMayNotChangeTheDefaultsOrMakeTheFileWrong(t *testing.T) {
	for _, jobs := range []string{
		"quota_cu: 99\njobs:\n  a: &a { initial_cu: 6 }\ndefaults: *a\n",
		// The last job would take the file past its 100,000 triggers.
		"quota_cu: 99\ndefaults: { current_triggers: { " + joined(250, halfHour) + " } }\njobs: { " +
			joined(400, func(i int) string { return fmt.Sprint("job", i) }) +
			", a: { current_triggers: ~ } }",
	} {
		f, fs := readFile(jobs)
		if fs != nil {
			t.Fatal(fs.refusal())
		}
		r := rewriter{original: f, bytesLeft: yamldoc.MaxBytes}
		plan := yamldoc.MappingOf([]yamldoc.Entry{{Key: "8:00", Value: yamldoc.Number("6")}})
		if text, why := r.written(map[string]newValues{"a": {"current_triggers": plan}}); why != oddLayout {
			t.Errorf("got %.200s", text)
		}
	}
}

func TestAFileThatWouldPassItsLimitStaysAsItIs(t *testing.T) {
	const jobs, added = "quota_cu: 99\njobs:\n  a: { initial_cu: 6 }\n  b: { initial_cu: 6 }\n#", 2 * len(", current_settings: {}")
	fits := jobs + strings.Repeat("x", yamldoc.MaxBytes-len(jobs)-added)
	if r := (call{jobs: fits}).run(t); len(r.JobsFile) != yamldoc.MaxBytes || r.Warnings != nil {
		t.Errorf("got %d bytes and %q", len(r.JobsFile), r.Warnings)
	}
	r := call{jobs: fits + "x"}.run(t)
	if r.JobsFile != fits+"x" || r.Errors != nil {
		t.Errorf("got %d bytes and %q", len(r.JobsFile), r.Errors)
	}
	expectFacts(t, strings.Join(r.Warnings, " "), "a: ", "b: ", "4 MiB")
}

// Without a bound, this file would be read 200 times.
func TestTheSearchForJobsThatCannotBeWrittenEnds(t *testing.T) {
	jobs := "quota_cu: 9999\n#" + strings.Repeat("x", 3<<20) + "\njobs:\n"
	for i := range 100 {
		jobs += fmt.Sprintf("  job%02d: &j { initial_cu: 6 }\n  note%[1]d: { note: *j }\n", i)
	}
	jobs += "  plain: { initial_cu: 6 }\n"
	if r := (call{jobs: jobs}).run(t); r.JobsFile != jobs || len(r.Warnings) != 101 {
		t.Errorf("got %d warnings", len(r.Warnings))
	}
}
