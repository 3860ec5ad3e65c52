package advice

import (
	"fmt"
	"strings"
	"unicode/utf8"

	"github.com/dwcu/terraform-provider-dwcu/internal/arg"
	"github.com/dwcu/terraform-provider-dwcu/internal/finding"
	"github.com/dwcu/terraform-provider-dwcu/internal/scaling"
)

// account is what a finding says besides its fixes.
type account struct {
	// problem and detail are sentences. The detail is left out if there is no room.
	problem, detail string
	// action is a clause for what can be done outside Terraform, and then is the change that
	// follows it. They are told only if that change clears the finding.
	action string
	then   change
	// otherwise is the clause to tell without them.
	otherwise string
}

const acceptIt = "accept it with ignore_findings"

// tell leaves out the later fixes, the other way out and the detail, in that order, until the message fits.
func (s subject) tell(a account, fixes []Fix) finding.Finding {
	way, offer := a.otherwise, []arg.Change(nil)
	if a.then != nil && s.isClearedIn(s.sizeAfter(a.then)) {
		way, offer = a.action+a.then.told().String(), []arg.Change{a.then.told()}
	}
	if fixes != nil && s.kind.Severity() == finding.Note {
		way, offer = "", nil
	}
	for told := len(fixes); ; {
		found := finding.Finding{Kind: s.kind}
		var ways []string
		for _, fix := range fixes[:told] {
			ways, found.Offers = append(ways, fix.String()), append(found.Offers, fix.Change)
		}
		if way != "" {
			ways, found.Offers = append(ways, way), append(found.Offers, offer...)
		}
		advice := strings.Join(ways, "; or ")
		if told > 0 {
			advice = "to clear this, " + advice
		}
		found.Message = strings.Join(strings.Fields(strings.Join([]string{a.problem, s.where(), a.detail, arg.Sentence(advice)}, " ")), " ")

		switch {
		case utf8.RuneCountInString(found.Message) <= finding.MaxMessageLength:
			return found
		case told > 1:
			told--
		case told == 1 && way != "":
			way = ""
		case a.detail != "":
			a.detail = ""
		default:
			return found
		}
	}
}

// String is an instruction, with its cost.
func (f Fix) String() string {
	if f.Raises == 0 {
		return f.Change.String()
	}
	return fmt.Sprintf("%s (which raises %s)", f.Change, arg.Join(f.Raises.Kinds(), "and"))
}

// where names the levels of a plan that have the finding.
func (s subject) where() string {
	const mostListed = 4
	var cus []scaling.CU
	for i := range s.Planned {
		if s.Levels[i].Conditions.Has(s.kind) {
			cus = append(cus, s.Levels[i].CU)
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
