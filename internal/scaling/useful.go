package scaling

import "github.com/dwcu/terraform-provider-dwcu/internal/arg"

// Shards counts the active shards or Kafka partitions of a task. Zero means that they are not given.
type Shards int

const (
	// ArgShardCount is the argument that gives them.
	ArgShardCount arg.Name = "shard_count"
	// MaxShards is this provider's own limit, not the vendor's.
	MaxShards Shards = 4096
)

// ShardRange is the shard counts that users may give.
var ShardRange = arg.Range[Shards]{Min: 1, Max: MaxShards, StepsPerUnit: 1}

func (s Shards) String() string { return ShardRange.Format(s) }

// Counted is "1 shard" or "8 shards".
func (s Shards) Counted() string { return arg.Count(int(s), "shard") }

// UsefulCU is the CU that a task at this level reads with. It is the product's only model of speed.
//
// Assumption: one worker reads each shard, so the worker with the most shards sets the pace.
// With 8 shards on 6 workers, some worker has 2, and the task reads as fast as with 4 workers.
//
// A level that is no rung counts as the highest rung below it, or as itself if there is none.
func (l Ladder) UsefulCU(level CU, shards Shards) CU {
	rung, exists := l.AtOrBelow(level)
	if shards == 0 || !exists {
		return level
	}
	most := CeilDiv(int(shards), rung.Workers)
	return CU(CeilDiv(int(l.control)*l.workers*most+int(shards)*int(l.forWorkers), hundredthsPerHalf*l.workers*most))
}

// Meeting returns the lowest rung whose useful CU reaches need.
func (l Ladder) Meeting(need CU, shards Shards) (Rung, bool) {
	// Useful CU is rounded up, so the workers must give more than this.
	toPass := int((need-HalfCU).hundredths()-l.control) * l.workers
	if shards == 0 || toPass <= 0 {
		return l.AtOrAbove(need)
	}
	mostPerWorker := CeilDiv(int(shards)*int(l.forWorkers), toPass) - 1
	if mostPerWorker == 0 {
		return Rung{}, false
	}
	return l.AtOrAbove(l.cuFor(CeilDiv(int(shards), mostPerWorker)))
}

// Fastest returns the lowest rung that reads as fast as any rung up to limit.
func (l Ladder) Fastest(limit CU, shards Shards) (Rung, bool) {
	highest, exists := l.AtOrBelow(limit)
	if !exists {
		return Rung{}, false
	}
	return l.Meeting(l.UsefulCU(highest.CU, shards), shards)
}

// MoreShardsFor returns the least count above shards with which a rung up to limit meets need, or 0.
func (l Ladder) MoreShardsFor(need, limit CU, shards Shards) Shards {
	return shards.LeastAbove(func(more Shards) bool {
		rung, exists := l.Meeting(need, more)
		return exists && rung.CU <= limit
	})
}

// PreferringQuota searches for a count of shards within a quota, and only then above it. One that needs no higher quota is better.
func PreferringQuota(quota CU, search func(limit CU) Shards) Shards {
	if enough := search(quota); enough != 0 || quota >= MaxCU {
		return enough
	}
	return search(MaxCU)
}

// LeastAbove returns the least higher count that will do, or 0. More shards can read slower, so each is tried.
func (s Shards) LeastAbove(willDo func(Shards) bool) Shards {
	most := MaxShards
	// Only a review takes more shards than that.
	if s > MaxShards {
		most = min(s+MaxShards, arg.MaxCount)
	}
	for more := s + 1; more <= most; more++ {
		if willDo(more) {
			return more
		}
	}
	return 0
}
