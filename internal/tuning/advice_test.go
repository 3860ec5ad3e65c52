package tuning

import (
	"math/rand/v2"
	"regexp"
	"strings"
	"testing"

	"github.com/dwcu/terraform-provider-dwcu/internal/arg"
	"github.com/dwcu/terraform-provider-dwcu/internal/finding"
)

var (
	remark     = regexp.MustCompile(`\([^)]*\)`)
	assignment = regexp.MustCompile(`(\w+) = "?([\w.]*\w)`)
	newCU      = regexp.MustCompile(`(?:scale to|restart at) ([\d.]+) CU`)
)

// follow does what a remedy says, as a user would. It returns false for one that names no value.
func follow(t *testing.T, in Input, clause string) (Input, bool) {
	t.Helper()
	settings := ""
	if match := newCU.FindStringSubmatch(clause); match != nil {
		settings, in.Given.Workers = "cu="+match[1], arg.Maybe[int]{}
	}
	for _, match := range assignment.FindAllStringSubmatch(clause, -1) {
		settings += " " + match[1] + "=" + match[2]
	}
	return with(t, in, settings), settings != ""
}

// A suggested CU that is no rung would be refused, so this holds that rule too.
func TestEveryValueThatAMessageSuggestsClearsItsFinding(t *testing.T) {
	r := rand.New(rand.NewPCG(8, 8))
	followed := map[finding.Code]bool{"single_worker_assumed": true}
	for range 4000 {
		in := randomInput(t, r)
		for _, f := range recommend(t, in).Findings {
			_, advice, _ := strings.Cut(f.Message, "To clear this, ")
			for clause := range strings.SplitSeq(remark.ReplaceAllString(advice, ""), "; or ") {
				changed, hasValue := follow(t, in, clause)
				if !hasValue {
					continue
				}
				followed[finding.Code(f.Kind.String())] = true
				if message, remains := messageOf(recommend(t, changed), finding.Code(f.Kind.String())); remains {
					t.Fatalf("%+v\nsaid: %s\nafter %q: %s", in, f.Message, clause, message)
				}
			}
		}
	}
	for _, rule := range Rules {
		if !followed[finding.Code(rule.Kind.String())] {
			t.Errorf("no remedy for %s was tried", finding.Code(rule.Kind.String()))
		}
	}
}
