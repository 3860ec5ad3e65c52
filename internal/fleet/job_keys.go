package fleet

import (
	"cmp"
	"fmt"
	"maps"
	"math/big"
	"slices"
	"strconv"
	"strings"

	"github.com/dwcu/terraform-provider-dwcu/internal/arg"
	"github.com/dwcu/terraform-provider-dwcu/internal/finding"
	"github.com/dwcu/terraform-provider-dwcu/internal/fleet/yamldoc"
	"github.com/dwcu/terraform-provider-dwcu/internal/review"
	"github.com/dwcu/terraform-provider-dwcu/internal/scaling"
	"github.com/dwcu/terraform-provider-dwcu/internal/schedule"
	"github.com/dwcu/terraform-provider-dwcu/internal/timetable"
	"github.com/dwcu/terraform-provider-dwcu/internal/traffic"
	"github.com/dwcu/terraform-provider-dwcu/internal/tuning"
)

// jobValues has a place for each key of a job.
type jobValues struct {
	startedOn                  arg.Maybe[string]
	current                    arg.Maybe[plan]
	options                    arg.Maybe[traffic.Options]
	maxCU                      arg.Maybe[scaling.Amount]
	minSaving, minHeadroom     arg.Maybe[float64]
	requireRestartSafe, strict arg.Maybe[bool]
	ignored                    arg.Maybe[finding.Set]
	shards                     [len(shardKeys)]arg.Maybe[tuning.Shards]
	// task lacks its CU and its plan, which the review decides.
	task tuning.Input
}

// fields are the keys of a job.
func (j *jobValues) fields() map[arg.Name]field {
	t, count, bytes := &j.task, inRange(arg.Counts), inRange(tuning.BytesRange)
	return map[arg.Name]field{
		"note":       func(arg.Path, *yamldoc.Value) *arg.Refusal { return nil },
		keyStartedOn: into(&j.startedOn, startedOn),
		keyOptions:   into(&j.options, mapping(orNull(optionText), traffic.ParsePartialOptions)),

		scaling.ArgInitialCU:    into(&t.InitialCU, inRange(scaling.CURange)),
		review.ArgCurrent:       into(&j.current, mapping(demand, parsePlan)),
		tuning.ArgRecord:        into(&t.Record, mapping(setting, tuning.ParseRecord)),
		scaling.ArgMaxCU:        into(&j.maxCU, demand),
		schedule.ArgRestartSafe: into(&j.requireRestartSafe, boolean),
		schedule.ArgMinSaving:   into(&j.minSaving, number(schedule.AllowedSavings, schedule.ParseSaving)),
		review.ArgMinHeadroom:   into(&j.minHeadroom, number(review.AllowedHeadrooms, review.ParseHeadroom)),
		scaling.ArgConstants:    into(&t.Constants, mapping(anyNumber, scaling.ParseConstants)),
		finding.ArgStrict:       into(&j.strict, boolean),
		finding.ArgIgnored:      into(&j.ignored, list(word(finding.CodeWords()), finding.ParseSet)),

		tuning.ArgLevels:         into(&t.Levels, atMost(tuning.MaxLevels, "value", list(inRange(scaling.CURange), parseLevels))),
		scaling.ArgShardCount:    into(&j.shards[0], number(arg.Counts.String(), tuning.ParseShardCount)),
		tuning.ArgShardIDs:       into(&j.shards[1], list(shardID, parseShards)),
		tuning.ArgLogstoreShards: into(&j.shards[2], list(logstoreShard, parseShards)),

		tuning.ArgDestination:          into(&t.Destination, word(tuning.Destinations)),
		tuning.ArgBudgetPercent:        into(&t.BudgetPercent, inRange(arg.Percents)),
		tuning.PartitionsPerFlush.Name: into(&t.PartitionsPerFlush, count),
		tuning.LargestField.Name:       into(&t.LargestField, bytes),
		tuning.FieldLimit.Name:         into(&t.FieldLimit, inRange(tuning.FieldLimitRange)),
		tuning.OutOfMemory.Name:        into(&t.OutOfMemory, boolean),
		tuning.HotPartition.Name:       into(&t.HotPartition, boolean),

		tuning.AutoRuntimeConfig.Name:    into(&t.AutoRuntimeConfig, boolean),
		tuning.ConcurrencyPerWorker.Name: into(&t.Threads, count),
		tuning.FlushInterval.Name:        into(&t.FlushInterval, inRange(tuning.FlushIntervalRange)),
		tuning.FailoverWindow.Name:       into(&t.FailoverWindow, inRange(tuning.FailoverWindowRange)),
		tuning.FailoverThreshold.Name:    into(&t.FailoverThreshold, inRange(tuning.FailoverThresholdRange)),
		tuning.QueueSize.Name:            into(&t.QueueSize, inRange(tuning.QueueSizeRange)),
		tuning.AsyncPoolSize.Name:        into(&t.AsyncPoolSize, count),
		tuning.OversizedFieldRule.Name:   into(&t.OversizedFieldRule, word(tuning.FieldRules)),
		tuning.SessionCache.Name:         into(&t.SessionCache, bytes),
		tuning.BucketCache.Name:          into(&t.BucketCache, bytes),
		tuning.DiskThreshold.Name:        into(&t.DiskThreshold, count),
		tuning.FlushConcurrency.Name:     into(&t.FlushConcurrency, count),
		tuning.PartitioningStrategy.Name: into(&t.Strategy, word(tuning.Strategies)),
	}
}

func refuseJobKey(key string) *arg.Refusal {
	if slices.Contains(traffic.OptionKeys(), key) {
		return &arg.Refusal{Argument: arg.Name(key), Reason: fmt.Sprintf(
			"%s is not a key of the job itself. Put it under the job's %s.", key, keyOptions)}
	}
	return refuseKey(key, slices.Sorted(maps.Keys(new(jobValues).fields())))
}

var (
	// shardKeys are in the order of jobValues.shards.
	shardKeys = [...]arg.Name{scaling.ArgShardCount, tuning.ArgShardIDs, tuning.ArgLogstoreShards}

	demand    = number(scaling.AllowedDemands, scaling.ParseDemand)
	anyNumber = number("a number", func(_ arg.Path, x *big.Float) (*big.Float, *arg.Refusal) { return x, nil })
)

// plan is what is in the console. It may not be valid.
type plan struct {
	steps timetable.Timetable[scaling.Amount]
	// written has the keys as they were typed.
	written map[string]scaling.Amount
}

func parsePlan(at arg.Path, keys []string, values []arg.Maybe[scaling.Amount]) (arg.Maybe[plan], *arg.Refusal) {
	steps, refusal := timetable.Parse(at, keys, values)
	p := plan{steps.Value(), map[string]scaling.Amount{}}
	for i, key := range keys {
		p.written[key] = values[i].Value()
	}
	return arg.Some(p), refusal
}

// startedOn is the one value that is not as it was typed. A state holds it, and another spelling would pass for a new start.
func startedOn(at arg.Path, v *yamldoc.Value) (arg.Maybe[string], *arg.Refusal) {
	return v.AsStored(), expect(yamldoc.Scalar, at, v, "one value")
}

// setting is spelt as the console shows it, so no is false. A null is empty, which stands for the console's default.
func setting(at arg.Path, v *yamldoc.Value) (arg.Maybe[string], *arg.Refusal) {
	if isOn, refusal := boolean(at, v); refusal == nil && !strings.ContainsAny(v.Text, "01") {
		return arg.Map(isOn, strconv.FormatBool), nil
	}
	typed, refusal := orNull(text)(at, v)
	return arg.Some(typed.Value()), refusal
}

func parseLevels(_ arg.Path, levels []arg.Maybe[scaling.CU]) (arg.Maybe[[]arg.Maybe[scaling.CU]], *arg.Refusal) {
	return arg.Some(levels), nil
}

func shardID(at arg.Path, v *yamldoc.Value) (arg.Maybe[tuning.ListedShard], *arg.Refusal) {
	id, refusal := inRange(tuning.ShardIDRange)(at, v)
	return arg.Some(tuning.ListedShard{Status: arg.Some(tuning.ReadWrite), ID: id}), refusal
}

// logstoreShard ignores other keys, so that a Logstore's shards fit as they are.
func logstoreShard(at arg.Path, v *yamldoc.Value) (arg.Maybe[tuning.ListedShard], *arg.Refusal) {
	status, refusal := word(tuning.ShardStatuses)(arg.Field(at, tuning.FieldShardStatus), v.Get(tuning.FieldShardStatus).Value)
	refusal = cmp.Or(expect(yamldoc.Mapping, at, v, "a mapping with an id and a status"), refusal)
	if refusal != nil || status.Value() == tuning.ReadOnly {
		return arg.Some(tuning.ListedShard{Status: status}), refusal
	}
	return shardID(arg.Field(at, tuning.FieldShardID), v.Get(tuning.FieldShardID).Value)
}

func parseShards(at arg.Path, shards []arg.Maybe[tuning.ListedShard]) (arg.Maybe[tuning.Shards], *arg.Refusal) {
	return tuning.ListedShards(at, arg.All(shards).Value())
}
