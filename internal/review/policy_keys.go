package review

import (
	"cmp"
	"maps"
	"math/big"

	"github.com/dwcu/terraform-provider-dwcu/internal/arg"
	"github.com/dwcu/terraform-provider-dwcu/internal/field"
	"github.com/dwcu/terraform-provider-dwcu/internal/finding"
	"github.com/dwcu/terraform-provider-dwcu/internal/scaling"
	"github.com/dwcu/terraform-provider-dwcu/internal/schedule"
	"github.com/dwcu/terraform-provider-dwcu/internal/tuning"
	"github.com/dwcu/terraform-provider-dwcu/internal/yamldoc"
)

// shardKeys are in the order of Policy.shards.
var shardKeys = [...]arg.Name{scaling.ArgShardCount, tuning.ArgShardIDs, tuning.ArgLogstoreShards}

// validityFields are the keys that matter without samples.
func (p *Policy) validityFields() map[arg.Name]field.Field {
	return map[arg.Name]field.Field{
		scaling.ArgInitialCU:    field.Into(&p.task.InitialCU, field.InRange(scaling.CURange)),
		scaling.ArgMaxCU:        field.Into(&p.maxCU, field.Demand),
		schedule.ArgRestartSafe: field.Into(&p.restartSafe, field.Bool),
		finding.ArgIgnored:      field.Into(&p.ignored, field.List(field.Word(finding.CodeWords()), finding.ParseSet)),
	}
}

// Fields are all the keys. A job in a jobs file has them too.
func (p *Policy) Fields() map[arg.Name]field.Field {
	t, count, bytes := &p.task, field.InRange(arg.Counts), field.InRange(tuning.BytesRange)
	fields := map[arg.Name]field.Field{
		schedule.ArgMinSaving:  field.Into(&p.minSaving, field.Number(schedule.AllowedSavings, schedule.ParseSaving)),
		"min_headroom_percent": field.Into(&p.minHeadroom, field.Number(allowedHeadrooms, parseHeadroom)),

		tuning.ArgLevels:         field.Into(&t.Levels, cuLevels),
		scaling.ArgShardCount:    field.Into(&p.shards[0], field.Number(arg.Counts.String(), tuning.ParseShardCount)),
		tuning.ArgShardIDs:       field.Into(&p.shards[1], field.List(shardID, parseShards)),
		tuning.ArgLogstoreShards: field.Into(&p.shards[2], field.List(logstoreShard, parseShards)),

		tuning.ArgDestination:          field.Into(&t.Destination, field.Word(tuning.Destinations)),
		tuning.ArgBudgetPercent:        field.Into(&t.BudgetPercent, field.InRange(arg.Percents)),
		tuning.PartitionsPerFlush.Name: field.Into(&t.PartitionsPerFlush, count),
		tuning.LargestField.Name:       field.Into(&t.LargestField, bytes),
		tuning.FieldLimit.Name:         field.Into(&t.FieldLimit, field.InRange(tuning.FieldLimitRange)),
		tuning.OutOfMemory.Name:        field.Into(&t.OutOfMemory, field.Bool),
		tuning.HotPartition.Name:       field.Into(&t.HotPartition, field.Bool),

		tuning.AutoRuntimeConfig.Name:    field.Into(&t.AutoRuntimeConfig, field.Bool),
		tuning.ConcurrencyPerWorker.Name: field.Into(&t.Threads, count),
		tuning.FlushInterval.Name:        field.Into(&t.FlushInterval, field.InRange(tuning.FlushIntervalRange)),
		tuning.FailoverWindow.Name:       field.Into(&t.FailoverWindow, field.InRange(tuning.FailoverWindowRange)),
		tuning.FailoverThreshold.Name:    field.Into(&t.FailoverThreshold, field.InRange(tuning.FailoverThresholdRange)),
		tuning.QueueSize.Name:            field.Into(&t.QueueSize, field.InRange(tuning.QueueSizeRange)),
		tuning.AsyncPoolSize.Name:        field.Into(&t.AsyncPoolSize, count),
		tuning.OversizedFieldRule.Name:   field.Into(&t.OversizedFieldRule, field.Word(tuning.FieldRules)),
		tuning.SessionCache.Name:         field.Into(&t.SessionCache, bytes),
		tuning.BucketCache.Name:          field.Into(&t.BucketCache, bytes),
		tuning.DiskThreshold.Name:        field.Into(&t.DiskThreshold, count),
		tuning.FlushConcurrency.Name:     field.Into(&t.FlushConcurrency, count),
		tuning.PartitioningStrategy.Name: field.Into(&t.Strategy, field.Word(tuning.Strategies)),
	}
	maps.Copy(fields, p.validityFields())
	return fields
}

const allowedHeadrooms = "a number from 0 to 1000"

func parseHeadroom(at arg.Path, x *big.Float) (float64, *arg.Refusal) {
	percent, _ := x.Float64()
	if percent < 0 || percent > 1000 {
		return 0, arg.MustBe(at, arg.Show(x), allowedHeadrooms)
	}
	return percent, nil
}

var cuLevels = field.AtMost(tuning.MaxLevels, "value", field.List(field.InRange(scaling.CURange), tuning.ParseLevels))

func shardID(at arg.Path, v *yamldoc.Value) (arg.Maybe[tuning.ListedShard], *arg.Refusal) {
	id, refusal := field.InRange(tuning.ShardIDRange)(at, v)
	return arg.Some(tuning.ListedShard{Status: arg.Some(tuning.ReadWrite), ID: id}), refusal
}

// logstoreShard ignores other keys, so that a Logstore's shards fit as they are.
func logstoreShard(at arg.Path, v *yamldoc.Value) (arg.Maybe[tuning.ListedShard], *arg.Refusal) {
	status, refusal := field.Word(tuning.ShardStatuses)(arg.Field(at, tuning.FieldShardStatus), v.Get(tuning.FieldShardStatus).Value)
	refusal = cmp.Or(field.Expect(yamldoc.Mapping, at, v, "a mapping with an id and a status"), refusal)
	if refusal != nil || status.Value() == tuning.ReadOnly {
		return arg.Some(tuning.ListedShard{Status: status}), refusal
	}
	return shardID(arg.Field(at, tuning.FieldShardID), v.Get(tuning.FieldShardID).Value)
}

func parseShards(at arg.Path, shards []arg.Maybe[tuning.ListedShard]) (arg.Maybe[tuning.Shards], *arg.Refusal) {
	return tuning.ListedShards(at, arg.All(shards).Value())
}
