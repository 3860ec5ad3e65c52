package yamldoc

import (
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

// writer makes a file of jobs as people do: with anchors at every depth, both styles, and comments that count up.
type writer struct {
	*rand.Rand
	strings.Builder
	// The anchors so far, by what they stand for.
	jobs, plans, scalars []string
	comments, anchors    int
	// mayGo are the comments inside a plan, or at the end of its line.
	mayGo []string
}

func (w *writer) pick(choices ...string) string { return choices[w.IntN(len(choices))] }

func (w *writer) comment() string {
	w.comments++
	return fmt.Sprintf("# c%d;", w.comments)
}

// line may have a comment above it, and one at its end.
func (w *writer) line(depth int, text string) {
	indent := strings.Repeat("  ", depth)
	if w.IntN(5) == 0 {
		w.WriteString(w.pick("", "\n") + indent + w.comment() + w.pick("\n", "\n", "\n\n"))
	}
	if w.IntN(4) == 0 {
		text += " " + w.comment()
	}
	w.WriteString(indent + text + "\n")
}

// anchor may give a name again, which YAML allows.
func (w *writer) anchor(kind string) (name, text string) {
	if w.IntN(3) > 0 {
		return "", ""
	}
	w.anchors++
	name = fmt.Sprint(kind, w.anchors%5)
	return name, "&" + name + " "
}

func add(names []string, name string) []string {
	if name == "" {
		return names
	}
	return append(names, name)
}

// without is for an anchor that is being defined again, and so may not be used inside itself.
func without(names []string, name string) []string {
	return slices.DeleteFunc(names, func(other string) bool { return other == name })
}

func (w *writer) scalar() string {
	if len(w.scalars) > 0 && w.IntN(4) == 0 {
		return "*" + w.pick(w.scalars...) + " "
	}
	name, anchor := w.anchor("s")
	w.scalars = add(w.scalars, name)
	return anchor + w.pick("6", "11.5", "yes", "0123", "2026-01-05", "2026-01-05 08:00:00", `"a: b # c"`, "'it''s'", "null", "订单", "!!str 7", "[]", "{}")
}

func (w *writer) plan() {
	before := w.comments
	name, anchor := w.anchor("p")
	switch w.IntN(4) {
	case 0:
		if len(w.plans) > 0 {
			w.line(2, "plan: *"+w.pick(w.plans...))
		}
		return
	case 1:
		w.line(2, fmt.Sprintf(`plan: %s{ "08:00": %s, 20:00: %s }`, anchor, w.scalar(), w.scalar()))
	case 2:
		w.line(2, "plan: "+anchor+"{")
		w.line(3, `"08:00": `+w.scalar()+",")
		w.line(3, "}")
	default:
		w.line(2, "plan: "+anchor)
		w.line(3, `"08:00": `+w.scalar())
		w.line(3, "Sat 09:00: "+w.scalar())
	}
	w.plans = add(w.plans, name)
	for c := before + 1; c <= w.comments; c++ {
		w.mayGo = append(w.mayGo, fmt.Sprintf("# c%d;", c))
	}
}

func (w *writer) job(key string) {
	name, anchor := w.anchor("j")
	switch form := w.IntN(8); {
	case form == 0:
		w.line(1, key+":")
		return
	case form == 1 && len(w.jobs) > 0:
		w.line(1, key+": *"+w.pick(w.jobs...))
		return
	case form == 2:
		w.line(1, key+": "+anchor+w.pick("{}", "{ cu: 6 }", "{ cu: , ids: [1, 2] }"))
	default:
		w.jobs = without(w.jobs, name)
		w.line(1, key+": "+anchor)
		w.line(2, "cu: "+w.scalar())
		for _, part := range w.Perm(4)[:w.IntN(5)] {
			w.part(part)
		}
	}
	w.jobs = add(w.jobs, name)
}

func (w *writer) part(which int) {
	switch {
	case which == 0:
		w.plan()
	case which == 1 && len(w.jobs) > 0:
		w.line(2, "<<: "+w.pick("*"+w.pick(w.jobs...), "[*"+w.pick(w.jobs...)+", *"+w.pick(w.jobs...)+"]"))
	case which == 2:
		w.line(2, "note: "+w.pick("|", ">", "|-", ">+"))
		w.WriteString(w.pick("      one\n      two\n\n      # text\n", "\n      one\n        two\n"))
	case which == 3:
		w.line(2, "shards:")
		w.line(w.IntN(2)+2, w.pick("- { id: 0 }", "- 3", "- id: 0", "- []"))
	}
}

// decoded asks the library, which shares no code with Read about anchors and merges.
func decoded(t *testing.T, text string) (file map[string]map[string]map[string]any) {
	t.Helper()
	if err := yaml.Unmarshal([]byte(text), &file); err != nil {
		t.Fatalf("%v in:\n%s", err, text)
	}
	return file
}

func mustRead(t *testing.T, text string) *Document {
	t.Helper()
	d, faults := Read(text)
	if faults != nil {
		t.Fatalf("%v in:\n%s", faults, text)
	}
	return d
}

var (
	commentPattern = regexp.MustCompile(`# c\d+;`)
	jobPattern     = regexp.MustCompile(`(?m)^  job\d`)
)

func TestARewriteChangesOnlyWhatItShould(t *testing.T) {
	for seed := range uint64(3000) {
		w := &writer{Rand: rand.New(rand.NewPCG(seed, 29))}
		w.line(0, "jobs:")
		var changes []Change
		for _, i := range w.Perm(6) {
			if w.job(fmt.Sprint("job", i)); i == 0 || w.IntN(2) == 0 {
				changes = append(changes, Change{Key: fmt.Sprint("job", i), Within: []Change{
					{Key: "cu", To: Number("9")}, {Key: "plan", To: MappingOf([]Entry{{Key: "7:00", Value: Text("x")}})}, {Key: "record", To: MappingOf(nil)},
				}})
			}
		}
		w.WriteString(w.pick("", w.comment()+"\n", "  "+w.comment()+"\n"))
		before := w.String()
		if seed%2 == 1 {
			before = "\ufeff" + strings.ReplaceAll(before, "\n", "\r\n")
		}
		after, err := mustRead(t, before).Rewrite([]Change{{Key: "jobs", Within: changes}})
		if err != nil {
			t.Fatalf("seed %d: %v\n%s", seed, err, before)
		}

		want := decoded(t, before)
		for _, c := range changes {
			job := map[string]any{}
			maps.Copy(job, want["jobs"][c.Key])
			job["cu"], job["plan"], job["record"] = 9, map[string]any{"7:00": "x"}, map[string]any{}
			want["jobs"][c.Key] = job
		}
		if !reflect.DeepEqual(decoded(t, after), want) || !slices.Equal(jobPattern.FindAllString(after, -1), jobPattern.FindAllString(before, -1)) {
			t.Fatalf("seed %d: other values or another order:\n%s\nbecame\n%s", seed, before, after)
		}
		for _, comment := range commentPattern.FindAllString(before, -1) {
			if count := strings.Count(after, comment); count > 1 || count == 0 && !slices.Contains(w.mayGo, comment) {
				t.Fatalf("seed %d: %s is there %d times:\n%s\nbecame\n%s", seed, comment, count, before, after)
			}
		}
	}
}

func TestTheLayoutOfARewrite(t *testing.T) {
	const before = `# The fleet,
# by name.
jobs:
  # Ask the sales team first.
  sales: &usual
    cu: 6 # since May
    plan: { "08:00": 9 }
  returns:
    <<: *usual
  search: # new
`
	const want = `# The fleet,
# by name.
jobs:
  # Ask the sales team first.
  sales:
    cu: 9 # since May
    plan: {"08:00": 9}
  returns:
    <<: &usual
      cu: 6
      plan: {"08:00": 9}
  search: # new
    cu: 9
`
	toNine := []Change{{Key: "cu", To: Number("9")}}
	saved := strings.ReplaceAll(before, "\n", "\r\n")
	d := mustRead(t, saved)
	if got, err := d.Rewrite([]Change{{Key: "jobs", Within: []Change{{Key: "sales", Within: toNine}, {Key: "search", Within: toNine}}}}); got != want {
		t.Errorf("got %v:\n%s", err, got)
	}
	if got, _ := d.Rewrite(nil); got != saved {
		t.Errorf("with no change, got:\n%s", got)
	}
}

func TestARewriteThatReadsBackWrongFails(t *testing.T) {
	// It would be read as 10.
	if text, err := mustRead(t, "cu: 6").Rewrite([]Change{{Key: "cu", To: Number("010")}}); err == nil {
		t.Errorf("got %s", text)
	}
}
