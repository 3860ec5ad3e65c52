package tuning

import (
	"fmt"
	"math/big"
	"slices"

	"github.com/dwcu/terraform-provider-dwcu/internal/arg"
)

// MaxListedShards is the most active shards that can be given by ID.
const MaxListedShards = 4096

// ShardIDRange is the IDs that an active shard may have.
var ShardIDRange = arg.Whole(0, arg.MaxCount)

// Shards are the active shards, or Kafka partitions, of a source. The zero value is none given.
type Shards struct {
	Count int
	// Span is the highest ID - the lowest ID + 1.
	Span int
	// ids is nil for shards that were given as a count.
	ids  []uint32
	memo *memo
}

// CountedShards are the shards with IDs 0 to count - 1.
func CountedShards(count int) Shards { return Shards{Count: count, Span: count, memo: newMemo()} }

// ParseShardCount accepts a number of shards.
func ParseShardCount(at arg.Path, x *big.Float) (Shards, *arg.Refusal) {
	count, refusal := arg.Counts.Parse(at, x)
	return CountedShards(count), refusal
}

// The fields of a Logstore's shard.
const (
	FieldShardID     = "id"
	FieldShardStatus = "status"
)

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
				"%s and %s are both shard %d, but IDs must be distinct. Keep one of them.", arg.Index(name, earlier), arg.Index(name, i), id)}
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
		return arg.Some(Shards{Count: len(ids), Span: int(slices.Max(ids)-slices.Min(ids)) + 1, ids: ids, memo: newMemo()}), nil
	}
}
