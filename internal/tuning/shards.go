package tuning

import (
	"fmt"
	"slices"

	"github.com/dwcu/terraform-provider-dwcu/internal/arg"
	"github.com/dwcu/terraform-provider-dwcu/internal/scaling"
)

// MaxListedShards is the most active shards that can be given by ID.
const MaxListedShards = 4096

// ShardIDRange is the IDs that an active shard may have.
var ShardIDRange = arg.Whole(0, arg.MaxCount)

// Shards are the active shards, or Kafka partitions, of a source.
type Shards struct {
	Count int
	// Span is the highest ID - the lowest ID + 1.
	Span int
	// ids is nil for shards that were given as a count.
	ids []uint32
}

// CountedShards are the shards with IDs 0 to count - 1.
func CountedShards(count int) Shards { return Shards{Count: count, Span: count} }

// ListedShard is an element of a list of shards.
type ListedShard struct {
	Status arg.Maybe[ShardStatus]
	ID     arg.Maybe[int]
}

// ListedShards checks what is known of a list, and returns its active shards
// once all of it is known.
func ListedShards(name arg.Path, list []ListedShard) (arg.Maybe[Shards], *arg.Refusal) {
	pending := arg.Unknown[Shards]()
	ids := make([]uint32, 0, len(list))
	indexOf := make(map[int]int, len(list))
	active, complete := 0, true
	for i, shard := range list {
		if shard.Status == arg.Some(ReadOnly) {
			continue
		}
		if shard.Status.IsSet() {
			active++
		}
		id, known := shard.ID.Get()
		if !known || !shard.Status.IsSet() {
			complete = false
			continue
		}
		if earlier, repeated := indexOf[id]; repeated {
			return pending, &arg.Refusal{Argument: name, Reason: fmt.Sprintf(
				"%s and %s are both shard %d, but IDs must be distinct. Remove one.", arg.Index(name, earlier), arg.Index(name, i), id)}
		}
		indexOf[id] = i
		ids = append(ids, uint32(id))
	}

	switch {
	case active > MaxListedShards || complete && active == 0:
		return pending, &arg.Refusal{Argument: name, Reason: fmt.Sprintf(
			"%s has %s, but must have 1 to %d.", name, arg.Count(active, "active shard"), MaxListedShards)}
	case !complete:
		return pending, nil
	default:
		return arg.Some(Shards{Count: len(ids), Span: int(slices.Max(ids)-slices.Min(ids)) + 1, ids: ids}), nil
	}
}

// Load is how shards fall on threads.
//
// Assumption: a shard goes to thread id mod total.
type Load struct {
	// Busiest is the most shards on one thread, and Idle the threads with none.
	Busiest, Idle int
	// Uneven is whether the busiest thread has several shards and another has fewer.
	Uneven bool
}

func (s Shards) loadOn(total int) Load {
	busiest, used := scaling.CeilDiv(s.Count, total), min(s.Count, total)
	if s.canCollide(total) {
		busiest, used = s.deal(make([]uint16, total), s.Count+1)
	}
	return Load{Busiest: busiest, Idle: total - used, Uneven: busiest > 1 && busiest*total != s.Count}
}

// canCollide reports whether gaps in the IDs can make the load worse than the count implies.
func (s Shards) canCollide(total int) bool { return s.Span > s.Count && s.Span > total }

// deal puts the shards on the threads, and gives up once one has limit shards.
// threads comes and goes all zero, so that a search can use it again.
func (s Shards) deal(threads []uint16, limit int) (busiest, used int) {
	total, dealt := uint32(len(threads)), 0
	for ; dealt < len(s.ids) && busiest < limit; dealt++ {
		thread := &threads[s.ids[dealt]%total]
		if *thread == 0 {
			used++
		}
		*thread++
		busiest = max(busiest, int(*thread))
	}
	for _, id := range s.ids[:dealt] {
		threads[id%total] = 0
	}
	return busiest, used
}

// bestTotal picks from totals, which ascend: the smallest that reaches the
// span, or else the smallest with the fewest shards on its busiest thread.
func (s Shards) bestTotal(totals []int) int {
	if i, _ := slices.BinarySearch(totals, s.Span); i < len(totals) {
		return totals[i]
	}
	threads := make([]uint16, totals[len(totals)-1])
	best, fewest := 0, s.Count+1
	for _, total := range totals {
		busiest := scaling.CeilDiv(s.Count, total)
		if busiest < fewest && s.canCollide(total) {
			busiest, _ = s.deal(threads[:total], fewest)
		}
		if busiest < fewest {
			best, fewest = total, busiest
		}
	}
	return best
}
