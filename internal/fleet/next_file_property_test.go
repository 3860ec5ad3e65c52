package fleet

import (
	"cmp"
	"fmt"
	"maps"
	"math/rand/v2"
	"reflect"
	"regexp"
	"slices"
	"strings"
	"testing"

	"go.yaml.in/yaml/v3"
)

// typedLine knows whose value it holds. key is anyKey where the line holds the whole job, and empty where it may never change.
type typedLine struct{ text, job, key string }

const anyKey = "*"

// typist makes a file of jobs as people do: with anchors at every depth, both styles, and comments that count up.
type typist struct {
	*rand.Rand
	lines    []typedLine
	indent   string
	job, key string
	// anchors are those that may be used, by what they stand for.
	anchors map[string][]string
	count   int
}

func (w *typist) pick(choices ...string) string { return choices[w.IntN(len(choices))] }

func (w *typist) comment() string {
	w.count++
	return fmt.Sprintf("# c%d; %s", w.count, w.pick("", "订单: 🚨", "it's }"))
}

func (w *typist) bare(depth int, text string) {
	w.lines = append(w.lines, typedLine{strings.Repeat(w.indent, depth) + text, w.job, w.key})
}

// line may have a comment or a blank line above it, and a comment at its end.
func (w *typist) line(depth int, text string) {
	if w.IntN(4) == 0 {
		key := w.key
		if depth < 3 {
			w.key = ""
		}
		w.bare(w.IntN(depth+1), w.pick(w.comment(), w.comment(), ""))
		w.key = key
	}
	w.bare(depth, text+w.pick("", "", " ", "  "+w.comment()))
}

// anchored lets write put an anchor before its value. Only then may the anchor be used.
func (w *typist) anchored(kind string, write func(anchor string)) {
	if w.IntN(2) == 0 {
		write("")
		return
	}
	w.count++
	name := fmt.Sprint(kind, w.count)
	write("&" + name + " ")
	w.anchors[kind] = append(w.anchors[kind], "*"+name)
}

func (w *typist) aliasOr(kind, other string) string {
	return w.pick(other, w.pick(append([]string{other}, w.anchors[kind]...)...))
}

// cu is valid for a task started with 6 CU, unless it is 8.
func (w *typist) cu() (text string) {
	w.anchored("cu", func(anchor string) { text = anchor + w.pick("6", "8", "9", "'8'", "!!str 9") })
	if strings.HasPrefix(text, "&") {
		return text
	}
	return w.aliasOr("cu", text) + " "
}

func (w *typist) plan() {
	if alias := w.aliasOr("plan", ""); alias != "" {
		w.line(2, "current_triggers: "+alias)
		return
	}
	w.anchored("plan", func(anchor string) {
		switch w.IntN(3) {
		case 0:
			w.line(2, fmt.Sprintf(`current_triggers: %s{ "08:00": %s, 20:00: %s}`, anchor, w.cu(), w.cu()))
		case 1:
			w.line(2, "current_triggers: "+anchor+"{")
			w.line(3, `'8:00': `+w.cu()+",")
			w.line(3, "}")
		default:
			w.line(2, "current_triggers: "+anchor)
			w.line(3, `"08:00": `+w.cu())
			w.line(3, "Sat 09:00: "+w.cu())
		}
	})
}

// settings has some that stay, change or go, depending on whether the job has shards.
func (w *typist) settings() {
	if w.IntN(2) == 0 {
		w.line(2, "current_settings:"+w.pick("", " ~", " {}", ` { Number of workers: "# 3" }`, " "+w.aliasOr("settings", "{}")))
		return
	}
	w.anchored("settings", func(anchor string) {
		isFlow := w.IntN(3) == 0
		w.line(2, "current_settings: "+anchor+map[bool]string{true: "{"}[isFlow])
		all := []string{"Concurrency per worker: 7", "Number of workers: 2", "Global flush interval (seconds): '9'", "<<: " + w.aliasOr("settings", "{}") + " "}
		for _, i := range w.Perm(len(all))[:1+w.IntN(len(all))] {
			w.line(3, all[i]+map[bool]string{true: ","}[isFlow])
		}
		if isFlow {
			w.line(3, "}")
		}
	})
}

func (w *typist) part(which int) {
	defer func() { w.key = "" }()
	switch which {
	case 0:
		w.key = "current_triggers"
		w.plan()
	case 1:
		w.key = "current_settings"
		w.settings()
	case 2:
		w.line(2, "<<: "+w.pick(w.aliasOr("job", "{}"), "["+w.aliasOr("job", "{}")+" , "+w.aliasOr("job", "{ max_cu: 20 }")+" ]"))
	case 3:
		w.line(2, "note: "+w.pick("|", ">", "|-", ">+"))
		for range w.IntN(3) {
			w.bare(3, w.pick("one", "# two", "'three"))
		}
		w.bare(0, "")
	case 4:
		w.line(2, "shard_ids:")
		w.line(2+w.IntN(2), "- 3")
	case 5:
		quote := w.pick(`"`, "'", "")
		w.bare(2, "started_on: "+quote+`a\\ ''b#`)
		w.bare(3, "c"+quote)
	default:
		w.line(2, "min_saving_percent: "+w.cu())
	}
}

func (w *typist) writeJob(name string) {
	w.job, w.key = name, anyKey
	if alias := w.aliasOr("job", ""); w.IntN(3) == 0 {
		w.line(1, name+": "+cmp.Or(alias, w.pick("", "~")))
		return
	}
	w.anchored("job", func(anchor string) {
		if w.IntN(4) == 0 {
			w.line(1, name+": "+anchor+w.pick("{}", "{initial_cu: 6}", "{ note: , shard_ids: [1, 2], }", "{ current_triggers }"))
			return
		}
		w.key = ""
		w.line(1, name+": "+anchor)
		for _, part := range w.Perm(7)[:1+w.IntN(5)] {
			w.part(part)
		}
	})
}

func typedFile(seed uint64) []typedLine {
	w := &typist{Rand: rand.New(rand.NewPCG(seed, 34)), anchors: map[string][]string{}}
	w.indent = w.pick("  ", "    ", "   ")
	w.bare(0, w.pick("", "---", "%YAML 1.2\n---"))
	w.line(0, "quota_cu: 999")
	w.line(0, "defaults: { initial_cu: 6, sample_options: { per_cu: 1000 }"+w.pick("", ", current_triggers: { 0:00: 8 }")+" }")
	w.line(0, "jobs:")
	for _, i := range w.Perm(5) {
		w.writeJob(fmt.Sprint("job", i))
	}
	w.key = ""
	w.bare(0, w.pick("", w.comment(), "..."))
	return w.lines
}

type decodedJob = map[string]any

// decodedJobs asks the library, which shares no code with yamldoc about anchors and merges.
func decodedJobs(t *testing.T, text string) map[string]decodedJob {
	t.Helper()
	var file struct {
		Defaults decodedJob
		Jobs     map[string]decodedJob
	}
	if err := yaml.Unmarshal([]byte(strings.Replace(text, "%YAML 1.2", "", 1)), &file); err != nil {
		t.Fatalf("%v in:\n%s", err, text)
	}
	for name, own := range file.Jobs {
		file.Jobs[name] = maps.Clone(file.Defaults)
		maps.Copy(file.Jobs[name], own)
		maps.DeleteFunc(file.Jobs[name], func(_ string, value any) bool { return value == nil })
	}
	return file.Jobs
}

var (
	numberedComment = regexp.MustCompile(`# c\d+;`)
	// newLine is a written key, a trigger, a parameter, a comment that moved, or what is left of an alias.
	newLine = regexp.MustCompile(`^ *(["']?(current_|(... )?\d+:\d\d|[A-Z])|# c|[{]|<<: (\*job|[{])|job\d:|min_saving_percent: "?\d)`)
)

func TestAReviewChangesOnlyTheLinesThatItMust(t *testing.T) {
	// Rows that give no plan are the quickest to review. A plan that is not valid is still replaced.
	rows := rowsOf("job0", 0, 1, quiet) + rowsOf("job1", 0, 1, quiet) + rowsOf("job2", 0, 1, quiet)
	changedPlans := 0
	for seed := range uint64(500) {
		lines, lineEnd, before := typedFile(seed), "\n", ""
		for _, line := range lines {
			before += line.text + "\n"
		}
		if seed%2 == 1 {
			lineEnd, before = "\r\n", "\ufeff"+strings.ReplaceAll(before, "\n", "\r\n")
		}
		r := call{jobs: before, rows: rows}.run(t)
		after := r.JobsFile
		fail := func(why string) { t.Helper(); t.Fatalf("seed %d: %s:\n%s\nbecame\n%s", seed, why, before, after) }

		old, got := decodedJobs(t, before), decodedJobs(t, after)
		for name, o := range r.Jobs {
			want := maps.Clone(old[name])
			if o.hasNewPlan() {
				changedPlans++
				want["current_triggers"] = o.Triggers
			}
			if o.Settings != nil {
				want["current_settings"] = map[string]string(o.Settings.SheetSettings())
			}
			if fmt.Sprint(got[name]) != fmt.Sprint(want) {
				fail(fmt.Sprintf("%s is %v, want %v", name, got[name], want))
			}
		}

		var kept []string
		for _, line := range lines {
			isChanged := line.key == anyKey || !reflect.DeepEqual(old[line.job][line.key], got[line.job][line.key])
			if !isChanged && !strings.Contains(line.text, "*cu") && !strings.Contains(line.text, "*plan") && !strings.Contains(line.text, "*settings") {
				kept = append(kept, strings.Split(line.text, "\n")...)
			}
		}
		for _, line := range strings.Split(strings.TrimSuffix(strings.TrimPrefix(after, "\ufeff"), lineEnd), lineEnd) {
			if len(kept) > 0 && line == kept[0] {
				kept = kept[1:]
			} else if !newLine.MatchString(line) && !strings.Contains(before, line+lineEnd) {
				fail(fmt.Sprintf("%q is new", line))
			}
		}
		switch {
		case len(kept) > 0:
			fail(fmt.Sprintf("%q is gone", kept[0]))
		case strings.Count(after, "\n") != strings.Count(after, lineEnd) || strings.HasPrefix(after, "\ufeff") != (seed%2 == 1):
			fail("it is saved in another way")
		case !slices.Equal(numberedComment.FindAllString(after, -1), numberedComment.FindAllString(before, -1)):
			fail("the comments differ")
		case call{jobs: after, rows: rows}.run(t).JobsFile != after:
			fail("a second run changes it")
		}
	}
	if changedPlans < 500 {
		t.Errorf("only %d plans changed", changedPlans)
	}
}
