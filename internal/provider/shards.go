package provider

import (
	"fmt"
	"math/big"

	"github.com/hashicorp/terraform-plugin-go/tftypes"

	"github.com/dwcu/terraform-provider-dwcu/internal/arg"
	"github.com/dwcu/terraform-provider-dwcu/internal/tuning"
)

var (
	readShardID     = rangeReader(tuning.ShardIDRange)
	readShardStatus = wordReader(tuning.ShardStatuses)
	allowedShardIDs = fmt.Sprintf("1 to %d distinct IDs, each %s", tuning.MaxListedShards, readShardID.allowed)

	readShardCount = numberReader(readCount.allowed, tuning.ParseShardCount)

	readShardIDs = limited(shardListReader(readShardID, "a list of "+allowedShardIDs, func(id arg.Maybe[int]) tuning.ListedShard {
		return tuning.ListedShard{Status: arg.Some(tuning.ReadWrite), ID: id}
	}), tuning.MaxListedShards, "ID", elementCount)

	readLogstoreShards = shardListReader(logstoreShardReader(),
		fmt.Sprintf("a list of objects, of which 1 to %d are active", tuning.MaxListedShards),
		func(shard arg.Maybe[tuning.ListedShard]) tuning.ListedShard {
			return shard.Or(tuning.ListedShard{Status: arg.Unknown[tuning.ShardStatus]()})
		})
)

func shardListReader[E any](element reader[E], allowed string, toShard func(arg.Maybe[E]) tuning.ListedShard) reader[tuning.Shards] {
	return listReader(element, allowed, func(at arg.Path, elements []arg.Maybe[E]) (arg.Maybe[tuning.Shards], *arg.Refusal) {
		shards := make([]tuning.ListedShard, len(elements))
		for i, e := range elements {
			shards[i] = toShard(e)
		}
		return tuning.ListedShards(at, shards)
	})
}

// logstoreShardReader takes a Logstore's shards as they are, since Terraform
// drops their other keys. Both fields are optional in the schema so that a
// read-only shard needs no ID, and a missing status is refused in our words.
func logstoreShardReader() reader[tuning.ListedShard] {
	var shard tuning.ListedShard
	fields := []attribute{
		optional(tuning.FieldShardID, readShardID, &shard.ID, "The shard's ID. A read-only shard needs none.", ""),
		optional(tuning.FieldShardStatus, readShardStatus, &shard.Status, "Whether the shard is active. Every shard needs a status.", ""),
	}
	return reader[tuning.ListedShard]{shape: objectOf(fields), allowed: "an object with an id and a status", parse: parseLogstoreShard}
}

func parseLogstoreShard(at arg.Path, object tftypes.Value) (arg.Maybe[tuning.ListedShard], *arg.Refusal) {
	fields := unwrap[map[string]tftypes.Value](object)
	status, refusal := readShardStatus.read(arg.Field(at, tuning.FieldShardStatus), fields[tuning.FieldShardStatus])
	shard := tuning.ListedShard{Status: status}
	// Terraform cannot store infinity, so even a skipped shard must not have it.
	if refusal == nil && (status == arg.Some(tuning.ReadWrite) || isInfinite(fields[tuning.FieldShardID])) {
		shard.ID, refusal = readShardID.read(arg.Field(at, tuning.FieldShardID), fields[tuning.FieldShardID])
	}
	return arg.Some(shard), refusal
}

func isInfinite(number tftypes.Value) bool {
	return number.IsKnown() && !number.IsNull() && unwrap[*big.Float](number).IsInf()
}
