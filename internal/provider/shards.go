package provider

import (
	"fmt"
	"math/big"

	"github.com/hashicorp/terraform-plugin-framework/attr"
	"github.com/hashicorp/terraform-plugin-framework/types"

	"github.com/dwcu/terraform-provider-dwcu/internal/arg"
	"github.com/dwcu/terraform-provider-dwcu/internal/tuning"
)

var (
	readShardID     = rangeReader(tuning.ShardIDRange)
	readShardStatus = wordReader(tuning.ShardStatuses)
	allowedShardIDs = fmt.Sprintf("1 to %d distinct IDs, each %s", tuning.MaxListedShards, readShardID.allowed)

	readShardCount = numberReader(readCount.allowed, func(name arg.Name, x *big.Float) (tuning.Shards, *arg.Refusal) {
		count, refusal := arg.Counts.Parse(name, x)
		return tuning.CountedShards(count), refusal
	})

	readShardIDs = shardListReader(readShardID, "a list of "+allowedShardIDs, func(id arg.Maybe[int]) tuning.ListedShard {
		return tuning.ListedShard{Status: arg.Some(tuning.ReadWrite), ID: id}
	})

	// Terraform drops the other keys of each object, so a Logstore's shards fit as they are.
	readLogstoreShard = newReader(
		types.ObjectType{AttrTypes: map[string]attr.Type{shardID: types.NumberType, shardStatus: types.StringType}},
		"an object with an id and a status", parseLogstoreShard)

	readLogstoreShards = shardListReader(readLogstoreShard,
		"a list of objects with a status of "+readShardStatus.allowed+", whose active shards have "+allowedShardIDs,
		func(shard arg.Maybe[tuning.ListedShard]) tuning.ListedShard {
			return shard.Or(tuning.ListedShard{Status: arg.Unknown[tuning.ShardStatus]()})
		})
)

const (
	shardID     = "id"
	shardStatus = "status"
)

func shardListReader[E any](element reader[E], allowed string, toShard func(arg.Maybe[E]) tuning.ListedShard) reader[tuning.Shards] {
	return listReader(element, allowed, func(name arg.Name, elements []arg.Maybe[E]) (arg.Maybe[tuning.Shards], *arg.Refusal) {
		shards := make([]tuning.ListedShard, len(elements))
		for i, e := range elements {
			shards[i] = toShard(e)
		}
		return tuning.ListedShards(name, shards)
	})
}

// parseLogstoreShard checks the ID only of a shard that is known to be active.
func parseLogstoreShard(name arg.Name, object types.Object) (arg.Maybe[tuning.ListedShard], *arg.Refusal) {
	fields := object.Attributes()
	status, refusal := readShardStatus.read(name.Field(shardStatus), fields[shardStatus])
	shard := tuning.ListedShard{Status: status}
	if status == arg.Some(tuning.ReadWrite) {
		shard.ID, refusal = readShardID.read(name.Field(shardID), fields[shardID])
	}
	return arg.Some(shard), refusal
}
