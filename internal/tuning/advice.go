package tuning

import (
	"fmt"
	"strings"

	"github.com/dwcu/terraform-provider-dwcu/internal/finding"
	"github.com/dwcu/terraform-provider-dwcu/internal/scaling"
)

type rule = finding.Rule[*analysis]

// remedy is one change that clears a finding, as a clause: "set workers = 2".
type remedy string

const accept remedy = "accept it with ignore_findings"

func set[T int | bool](parameter Parameter, value T) remedy {
	return remedy(fmt.Sprintf("set %s = %v", parameter.Name, value))
}

func setWord[T ~string](parameter Parameter, word T) remedy {
	return remedy(fmt.Sprintf("set %s = %q", parameter.Name, word))
}

// noting adds a cost or a figure in brackets.
func (r remedy) noting(remark string) remedy { return r + remedy(" ("+remark+")") }

// advise ends a message with remedies, of which any one will do.
func advise(problem string, remedies ...remedy) string {
	clauses := make([]string, len(remedies))
	for i, r := range remedies {
		clauses[i] = string(r)
	}
	return problem + " To clear this, " + strings.Join(clauses, "; or ") + "."
}

// scalesWithLadder reports whether we can tell what scaling does to the layout.
//
// Assumption: a hand-set worker count equal to the formula's scales like the automatic one.
func (a *analysis) scalesWithLadder() bool {
	return a.dynamic && (!a.hasLayout() || a.layout.Workers == a.rung.Workers)
}

// scaleTo names initial_cu too, since by default it would follow cu.
func (a *analysis) scaleTo(rung scaling.Rung) remedy {
	return remedy(fmt.Sprintf("scale to %s CU with %s = %s", rung.CU, scaling.ArgInitialCU, a.ladder.Initial().CU))
}

// setLayout fixes the workers too, unless the ladder does.
func (a *analysis) setLayout(layout Layout) remedy {
	if a.scalesWithLadder() && layout.Workers == a.rung.Workers {
		return set(ConcurrencyPerWorker, layout.Threads)
	}
	return remedy(fmt.Sprintf("set %s = %d and %s = %d", Workers.Name, layout.Workers, ConcurrencyPerWorker.Name, layout.Threads))
}
