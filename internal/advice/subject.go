package advice

import (
	"context"

	"github.com/dwcu/terraform-provider-dwcu/internal/finding"
	"github.com/dwcu/terraform-provider-dwcu/internal/tuning"
)

// subject is one finding on one input.
type subject struct {
	*tuning.Sizing
	ctx     context.Context
	in      *tuning.Input
	ignored finding.Set
	kind    finding.Kind
	// at has the figures for the message: those at the present CU, if the finding holds there.
	at         tuning.Footprint
	allowsLoad loadRule
}

// loadRule says whether a fix may leave so many shards on the busiest thread.
type loadRule func(after *tuning.Sizing) bool

// CallsForAction is true of the findings that have fixes: the warnings, and the note on a task that has run out of memory.
func CallsForAction(kind finding.Kind) bool {
	return kind.Severity() == finding.Warning || kind == finding.CachesToShrink
}

// topic is all that is particular to one kind of finding. Only explain is required.
type topic struct {
	explain func(subject) explanation
	// lastResorts are tried if each idea fails or needs more CU.
	ideas, lastResorts func(subject) []idea
	// loadLimit takes the place of atMostDoubled.
	loadLimit func(subject) loadRule
}

// explanation is whole sentences, short enough for a message with the longest figures.
type explanation struct {
	problem string
	// purpose leads in to the best fix, if that fix does not clear the finding.
	purpose string
	// besides follows the best fix, and otherwise stands where there is none.
	besides, otherwise string
}
