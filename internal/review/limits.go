package review

import "github.com/dwcu/terraform-provider-dwcu/internal/scaling"

// fastest is the lowest rung that reads as fast as any within max_cu. Without shards it is the ceiling.
func (j job) fastest() scaling.CU {
	rung, _ := j.ladder().Fastest(j.ceiling(), j.shards())
	return rung.CU
}

// mostUseful is the highest need that can be met within max_cu.
func (j job) mostUseful() scaling.CU { return j.ladder().UsefulCU(j.ceiling(), j.shards()) }

// shardsAreTheLimit is false for a need that can be met, or that only max_cu stands in the way of.
func (j job) shardsAreTheLimit(need scaling.CU) bool {
	_, isMetWithoutMaxCU := j.ladder().Meeting(need, j.shards())
	leaveCUUnused := need <= j.ceiling() || j.fastest() < j.ceiling()
	return j.shards() != 0 && need > j.mostUseful() && (leaveCUUnused || !isMetWithoutMaxCU)
}

// levelFor is the CU to ask for, so that its rung meets a need whatever the shards. A running task must get some plan, so it is capped.
func (j job) levelFor(need scaling.CU) scaling.CU {
	if need > j.mostUseful() {
		return j.fastest()
	}
	rung, _ := j.ladder().Meeting(need, j.shards())
	if lowest, _ := j.ladder().AtOrAbove(need); rung == lowest {
		return need
	}
	return rung.CU
}

// caps say which needs a plan does not meet.
type caps struct {
	// cappedFrom is the highest need or current level, if that is above the ceiling. Otherwise it is 0.
	cappedFrom scaling.CU
	// beyondShards is the highest need, if the shards are its limit. Otherwise it is 0.
	beyondShards scaling.CU
}

func (j job) capsOn(need, kept scaling.CU) (c caps) {
	if max(need, kept) > j.ceiling() {
		c.cappedFrom = max(need, kept)
	}
	if j.shardsAreTheLimit(need) {
		c.beyondShards = need
	}
	return c
}
