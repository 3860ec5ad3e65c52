package provider

import (
	"fmt"
	"math/big"
	"slices"
	"strconv"

	"github.com/dwcu/terraform-provider-dwcu/internal/advice"
	"github.com/dwcu/terraform-provider-dwcu/internal/arg"
	"github.com/dwcu/terraform-provider-dwcu/internal/finding"
	"github.com/dwcu/terraform-provider-dwcu/internal/scaling"
	"github.com/dwcu/terraform-provider-dwcu/internal/sheet"
	"github.com/dwcu/terraform-provider-dwcu/internal/tuning"
)

var syncParams = dataSource[tuning.Input, advice.Report]{
	name:        "sync_params",
	description: "Computes or checks the 14 advanced parameters of a real-time sync task.",
	attributes: func(in *tuning.Input, out *advice.Report) []attribute {
		return slices.Concat(syncInputs(in), vendorParameters(in, &out.Settings), syncOutputs(out), sheetAttributes(in, out))
	},
	exclusive: []arg.Name{scaling.ArgShardCount, tuning.ArgShardIDs, tuning.ArgLogstoreShards},
	compute:   advice.Review,
	findings:  func(report advice.Report) []finding.Finding { return report.Findings },
}

var (
	readDestination = wordReader(tuning.Destinations)
	readBytes       = rangeReader(tuning.BytesRange)
	readFieldLimit  = rangeReader(tuning.FieldLimitRange)

	readLevels = limited(listReader(readCU, fmt.Sprintf("a list of up to %d CU values that are valid for initial_cu", tuning.MaxLevels),
		tuning.ParseLevels), tuning.MaxLevels, "value", elementCount)
)

func syncInputs(in *tuning.Input) []attribute {
	return []attribute{
		required(tuning.ArgCU, readCU, &in.CU, "The CU that the task runs with now. One that is not valid for `initial_cu` is refused."),
		optional(scaling.ArgInitialCU, readCU, &in.InitialCU,
			"The CU that the task was started with. Set it for any task that is scaled.", "`cu`"),
		optional(tuning.ArgLevels, readLevels, &in.Levels,
			"The other CU values that the task is scaled to, such as `values(data.dwcu_scale_plan.x.triggers)`.", ""),
		optional(tuning.ArgDynamicScaling, readBool, &in.DynamicScaling, "Whether the task may be scaled while it runs.", "true"),
		constants(&in.Constants),

		optional(scaling.ArgShardCount, readShardCount, &in.Shards,
			"The number of shards or Kafka partitions, taken as IDs from 0. For several topics, add them up.", ""),
		optional(tuning.ArgShardIDs, readShardIDs, &in.Shards, "The active shards, in place of `shard_count`.", ""),
		optional(tuning.ArgLogstoreShards, readLogstoreShards, &in.Shards,
			"The `shards` of an `alicloud_log_store`, in place of `shard_count`. A `readonly` shard is skipped.", ""),

		optional(tuning.ArgDestination, readDestination, &in.Destination,
			"Any MaxCompute table but a Delta table is standard. Hologres, Kafka and the rest are `other`.", code(tuning.Other)),
		scoped(&tuning.PartitionsPerFlush, readCount, &in.PartitionsPerFlush,
			"The most partitions that the task writes within one flush interval, over all its tables. "+
				"A table without partitions counts as one.",
			strconv.Itoa(tuning.DefaultPartitions)),
		scoped(&tuning.LargestField, readBytes, &in.LargestField, "The largest field that you expect.", ""),
		scoped(&tuning.FieldLimit, readFieldLimit, &in.FieldLimit, "The project's limit on a field.",
			strconv.Itoa(tuning.DefaultFieldLimit)),
		optional(tuning.OutOfMemory.Name, readBool, &in.OutOfMemory,
			"Set it once the task has run out of memory, and keep it while the task needs the remedies. "+
				"For a Delta table it needs `partitions_per_flush`.", "false"),
		scoped(&tuning.HotPartition, readBool, &in.HotPartition, "Whether one partition takes much of the data.", "false"),
		optional(tuning.ArgBudgetPercent, readPercent, &in.BudgetPercent,
			"The share of the workers' memory that caches may use.", strconv.Itoa(tuning.DefaultBudgetPercent)+", which is an assumption"),
	}
}

var (
	writeCache = nullWhere(func(c tuning.Cache) bool { return c == tuning.Cache{} }, through(writeBigCount, tuning.Cache.MB))
	writeTotal = through(writeSomeCount, tuning.Layout.Total)
	// A load has a busiest thread exactly when there are shards and a layout.
	writeIdle = nullWhere(func(l tuning.Load) bool { return l.Busiest == 0 },
		through(writeCount, func(l tuning.Load) int { return l.Idle }))

	writeCUPerWorker = nullWhere(func(s tuning.Sizing) bool { return !s.HasLayout() },
		numberWriter(func(s tuning.Sizing) *big.Float { return s.WorkerCU(s.Rung).Over(s.Settings.Workers).Rounded() }))
	writeRuntimeSettings = through(writeTextMap, tuning.Sizing.RuntimeSettings)
	writeConsoleSettings = through(writeTextMap, tuning.Sizing.ConsoleSettings)

	writeLevels = through(listWriter(objectWriter(func(l *tuning.Footprint) []attribute {
		return []attribute{
			output("cu", writeCU, &l.CU, "The CU."),
			output("workers", writeCount, &l.Workers, "The workers that the scaling formula gives it."),
			output("total_concurrency", writeTotal, &l.Layout, "At this CU."),
			output("max_shards_per_thread", writeSomeCount, &l.Load.Busiest, "At this CU."),
			output("cache_mb", writeCache, &l.Cache, "At this CU."),
			output("memory_budget_mb", writeCount, &l.BudgetMB, "At this CU."),
			output("findings", writeCodes, &l.Conditions, "The codes that hold at this CU."),
		}
	})), advice.Report.PlannedFootprints)
)

func syncOutputs(out *advice.Report) []attribute {
	return []attribute{
		output("total_concurrency", writeTotal, &out.Now.Layout, "Workers × concurrency per worker. Null if DataWorks sets them."),
		output("cu_per_worker", writeCUPerWorker, &out.Sizing,
			"The CU of each worker without the control share, to 4 decimals. Null if DataWorks sets the workers."),
		output("active_shards", writeSomeCount, &out.Shards.Count, "Their number. Null without shards."),
		output("shard_id_span", writeSomeCount, &out.Shards.Span, "The highest active ID - the lowest + 1. Null without shards."),
		output("max_shards_per_thread", writeSomeCount, &out.Now.Load.Busiest,
			"The shards on the busiest thread, assuming that a shard goes to thread `id mod total_concurrency`. "+
				"Null if that is not known."),
		output("idle_threads", writeIdle, &out.Now.Load, "The threads with no shard. Null if that is not known."),
		output("cache_mb", writeCache, &out.Now.Cache,
			"The estimated memory of the write caches. Without a `total_concurrency` it is for one thread. "+
				"Null for the destination `other`."),
		output("memory_budget_mb", writeCount, &out.Now.BudgetMB, "The memory that caches may use."),
		output("levels", writeLevels, out, "With `cu_levels`, a row for each CU in ascending order. The other figures describe `cu`."),
		output("fixes", writeFixes, &out.Fixes, "Up to three changes for each warning and for `caches_to_shrink`, the best first."),
		output("runtime_settings", writeRuntimeSettings, &out.Sizing,
			"For the job's `dynamic \"runtime_settings\"` block: the total concurrency, and each failover parameter that you set. "+
				"The others have no published key."),
		output("console_settings", writeConsoleSettings, &out.Sizing,
			"Every parameter that applies and is not null, by its label in the console."),
	}
}

var (
	readRecord         = mapReader(textReader("text"), "a map from labels in the console to their values", tuning.ParseRecord)
	writeSheet         = nilAsNull(textWriter(sheet.Sheet.String))
	writeSheetSettings = through(writeTextMap, func(s tuning.Sizing) map[string]string { return s.SheetSettings() })
)

func sheetAttributes(in *tuning.Input, out *advice.Report) []attribute {
	return []attribute{
		optional(tuning.ArgRecord, readRecord, &in.Record,
			"The parameters that are in the console now, as `sheet_settings` gave them. `sheet` then lists only the changes. "+
				"A missing label has the console's default.", ""),
		output("sheet_settings", writeSheetSettings, &out.Sizing,
			"The `console_settings` that differ from the console's known defaults, with the number of workers at the start."),
		output("sheet", through(writeSheet, func(r advice.Report) sheet.Sheet { return sheet.OfSettings(r, in.Record) }), out,
			"Text for the operator: the parameters to type in, the load at each CU, the warnings, and where the result is weak. "+
				"Its wording may change."),
	}
}
