package advice

import (
	"cmp"
	"fmt"
	"strings"

	"github.com/dwcu/terraform-provider-dwcu/internal/arg"
	"github.com/dwcu/terraform-provider-dwcu/internal/scaling"
)

const orAccept = "Or accept it with ignore_findings."

func (s subject) message(e explanation, fixes []Fix) string {
	sentences := []string{e.problem, s.where(), e.otherwise}
	if len(fixes) > 0 {
		sentences = []string{e.problem, s.where(), fixes[0].sentence(cmp.Or(e.purpose, "To clear this")), e.besides}
	}
	if len(fixes) > 1 {
		sentences = append(sentences, "The fixes of dwcu_sync_params list other ways.")
	}
	return strings.Join(strings.Fields(strings.Join(sentences, " ")), " ")
}

func (f Fix) sentence(purpose string) string {
	if f.Raises == 0 {
		return fmt.Sprintf("%s, %s.", purpose, f.Change)
	}
	return fmt.Sprintf("%s, %s (which raises %s).", purpose, f.Change, arg.Join(f.Raises.Kinds(), "and"))
}

// ifItClears fills the moves into a sentence, for a way out that is no fix. It is empty if they would not clear the finding.
func (s subject) ifItClears(sentence string, moves ...move) string {
	if !s.isClearedIn(s.sizeAfter(moves)) {
		return ""
	}
	return fmt.Sprintf(sentence, candidate(moves).change())
}

// where names the CU values of a plan that have the finding.
func (s subject) where() string {
	const mostListed = 4
	var cus []scaling.CU
	for _, at := range s.Footprints[:len(s.Planned)] {
		if at.Conditions.Has(s.kind) {
			cus = append(cus, at.CU)
		}
	}
	switch {
	case cus == nil:
		return ""
	case len(cus) <= mostListed:
		return fmt.Sprintf("This holds at %s CU.", arg.Join(cus, "and"))
	default:
		return fmt.Sprintf("This holds at %d values from %s to %s CU.", len(cus), cus[0], cus[len(cus)-1])
	}
}
