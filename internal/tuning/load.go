package tuning

import (
	"slices"

	"github.com/dwcu/terraform-provider-dwcu/internal/scaling"
)

// Load is how shards fall on threads.
//
// Assumption: a shard goes to thread id mod total.
type Load struct {
	// Busiest is the most shards on one thread, and Idle the threads with none.
	Busiest, Idle int
	// Uneven is whether the busiest thread has several shards and the mean
	// thread less than 7/8 as many. Assumption: a smaller skew is harmless.
	Uneven bool
}

// memo keeps what dealing out the shards has shown, as advice sizes one task many times.
type memo struct {
	loads   map[int]Load
	layouts map[layoutChoice]Layout
	// threads is scratch space, all zero between deals.
	threads []uint16
}

func newMemo() *memo { return &memo{loads: map[int]Load{}, layouts: map[layoutChoice]Layout{}} }

// loadOn is zero without shards or threads.
func (s Shards) loadOn(total int) Load {
	switch {
	case s.Count == 0 || total == 0:
		return Load{}
	case !s.canCollide(total):
		return s.load(total, scaling.CeilDiv(s.Count, total), min(s.Count, total))
	}
	load, known := s.memo.loads[total]
	if !known {
		busiest, used := s.deal(total, s.Count+1)
		load = s.load(total, busiest, used)
		s.memo.loads[total] = load
	}
	return load
}

func (s Shards) load(total, busiest, used int) Load {
	return Load{Busiest: busiest, Idle: total - used, Uneven: busiest > 1 && 8*s.Count < 7*busiest*total}
}

// busiestBelow is the shards on the busiest thread, or any number from limit up if they reach it.
func (s Shards) busiestBelow(limit, total int) int {
	busiest := scaling.CeilDiv(s.Count, total)
	if busiest < limit && s.canCollide(total) {
		busiest, _ = s.deal(total, limit)
	}
	return busiest
}

// canCollide reports whether gaps in the IDs can make the load worse than the count implies.
func (s Shards) canCollide(total int) bool { return s.Span > s.Count && s.Span > total }

// deal puts the shards on the threads, and gives up once one has limit shards.
func (s Shards) deal(total, limit int) (busiest, used int) {
	s.memo.threads = slices.Grow(s.memo.threads, total)
	threads, dealt := s.memo.threads[:total], 0
	for ; dealt < len(s.ids) && busiest < limit; dealt++ {
		thread := &threads[s.ids[dealt]%uint32(total)]
		if *thread == 0 {
			used++
		}
		*thread++
		busiest = max(busiest, int(*thread))
	}
	for _, id := range s.ids[:dealt] {
		threads[id%uint32(total)] = 0
	}
	return busiest, used
}
