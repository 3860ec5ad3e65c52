package scaling

import (
	"fmt"

	"github.com/dwcu/terraform-provider-dwcu/internal/arg"
	"github.com/dwcu/terraform-provider-dwcu/internal/finding"
)

// SlowestWorker is the assumption behind useful CU, as messages give it.
const SlowestWorker = "we assume that the worker with the most shards sets the pace"

// UnevenWorkers is the note for a need that takes a higher rung because of the shards. when follows the need in a sentence.
func (l Ladder) UnevenWorkers(need Amount, when string, shards Shards) (finding.Finding, bool) {
	lower, _ := l.AtOrAbove(need.Ceil())
	higher, exists := l.Meeting(need.Ceil(), shards)
	if !exists || higher == lower {
		return finding.Finding{}, false
	}
	cause := fmt.Sprintf("With %s, the need of %s CU%s takes %s CU in place of %s, because %s: at %s CU, one of the %d workers reads %s.",
		shards.Counted(), need, when, higher.CU, lower.CU, SlowestWorker,
		lower.CU, lower.Workers, Shards(shards.MostPerWorker(lower.Workers)).Counted())
	enough, exists := l.MoreShardsFor(need.Ceil(), lower.CU, shards)
	if !exists {
		return finding.Finding{Kind: finding.UnevenWorkers, Message: cause}.
			Say(fmt.Sprintf("No count of shards up to %s avoids that. Accept it with %s.", MaxShards, finding.ArgIgnored)), true
	}
	return finding.Finding{Kind: finding.UnevenWorkers, Message: fmt.Sprintf(
		"More shards are the cheaper way: with %s, %s CU would do. %s "+
			"Split shards or add Kafka partitions first, and then give the new %s.",
		enough.Counted(), lower.CU, cause, ArgShardCount)}, true
}

// LargerWorkersFor returns the start from which need is met with the least CU, up to limit.
// It leaves out the starts whose one worker is only assumed.
func (c Constants) LargerWorkersFor(need, limit CU, shards Shards) (start CU, exists bool) {
	for initial := c.WorkerDivisor; initial <= limit; initial++ {
		ladder, hasRungs := NewLadder(initial, c)
		if !hasRungs {
			continue
		}
		if rung, isMet := ladder.Meeting(need, shards); isMet && rung.CU <= limit {
			start, exists, limit = initial, true, rung.CU-HalfCU
		}
	}
	return start, exists
}

// WaysPastShards are the changes with which a need that is too high for the shards is met. Zero means that there is none.
type WaysPastShards struct {
	MoreShards Shards
	Start      CU
}

// FindWaysPastShards looks within limit first, so that a way needs no higher quota if it need not.
// moreShards gives the least higher count that will do within a limit.
func (c Constants) FindWaysPastShards(need, limit CU, shards Shards, moreShards func(limit CU) (Shards, bool)) WaysPastShards {
	var ways WaysPastShards
	ways.MoreShards, _ = moreShards(limit)
	ways.Start, _ = c.LargerWorkersFor(need, limit, shards)
	if ways == (WaysPastShards{}) && limit < MaxCU {
		return c.FindWaysPastShards(need, MaxCU, shards, moreShards)
	}
	return ways
}

// AddTo says the ways in a refusal. Each needs a step outside Terraform first.
func (w WaysPastShards) AddTo(refusal *arg.Refusal) *arg.Refusal {
	if w == (WaysPastShards{}) {
		return refusal.Hint("Neither more shards nor a start with larger workers would be enough.")
	}
	if w.MoreShards != 0 {
		refusal = refusal.
			Hint(fmt.Sprintf("It can be met if you split shards, or add Kafka partitions, until there are %s.", w.MoreShards)).
			Suggest(arg.Set(ArgShardCount, w.MoreShards))
	}
	if w.Start != 0 {
		refusal = refusal.Hint(fmt.Sprintf("It can be met if the task is started with %s CU, which gives it larger workers.", w.Start)).
			Suggest(arg.Set(ArgInitialCU, w.Start))
	}
	return refusal
}

// ReadingLimit says how fast the task can read at most, in a clause.
func (l Ladder) ReadingLimit(shards Shards) string {
	fastest, _ := l.Fastest(MaxCU, shards)
	return fmt.Sprintf("with %s, %s can use at most %s CU, because %s", shards.Counted(), l, l.UsefulCU(fastest.CU, shards), SlowestWorker)
}
