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
		required(tuning.ArgCU, readCU, &in.CU, "The CU that the task runs with now, which is checked against `initial_cu`."),
		optional(scaling.ArgInitialCU, readCU, &in.InitialCU,
			"The CU that the task was started with. Set it for any task that is scaled.", "`cu`"),
		optional(tuning.ArgLevels, readLevels, &in.Levels,
			"The other CU values that the task is scaled to, such as `values(data.dwcu_scale_plan.x.triggers)`.", ""),
		optional(tuning.ArgDynamicScaling, readBool, &in.DynamicScaling, "Whether the task may be scaled while it runs.", "true"),
		constants(&in.Constants),

		optional(scaling.ArgShardCount, readShardCount, &in.Shards,
			"The number of the source's shards or Kafka partitions, whose IDs begin at 0.", ""),
		optional(tuning.ArgShardIDs, readShardIDs, &in.Shards, "The IDs of the active shards, in place of `shard_count`.", ""),
		optional(tuning.ArgLogstoreShards, readLogstoreShards, &in.Shards,
			"The `shards` of an `alicloud_log_store`, in place of `shard_count`. A `readonly` shard is skipped.", ""),

		optional(tuning.ArgDestination, readDestination, &in.Destination,
			"The kind of table that the task writes to. Everything but MaxCompute is `other`.", code(tuning.Other)),
		scoped(&tuning.PartitionsPerFlush, readCount, &in.PartitionsPerFlush,
			"The most partitions that the task writes within one flush interval, over all its tables.", strconv.Itoa(tuning.DefaultPartitions)),
		scoped(&tuning.LargestField, readBytes, &in.LargestField, "The size of the largest field that you expect.", ""),
		scoped(&tuning.FieldLimit, readFieldLimit, &in.FieldLimit, "The MaxCompute project's limit on the size of a field.",
			strconv.Itoa(tuning.DefaultFieldLimit)),
		optional(tuning.OutOfMemory.Name, readBool, &in.OutOfMemory,
			"Whether the task has run out of memory. Keep it true while the task needs the remedies. "+
				"A Delta table then needs `partitions_per_flush`.", "false"),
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
			output("cu", writeCU, &l.CU, "One CU that the task runs with."),
			output("workers", writeCount, &l.Workers, "The workers that the scaling formula gives this CU."),
			output("total_concurrency", writeTotal, &l.Layout, "The task's threads at this CU."),
			output("max_shards_per_thread", writeSomeCount, &l.Load.Busiest, "The shards of the busiest thread at this CU."),
			output("cache_mb", writeCache, &l.Cache, "The estimated size of the caches at this CU."),
			output("memory_budget_mb", writeCount, &l.BudgetMB, "The memory that caches may use at this CU."),
			output("findings", writeCodes, &l.Conditions, "The codes of the findings at this CU."),
		}
	})), advice.Report.PlannedFootprints)
)

func syncOutputs(out *advice.Report) []attribute {
	return []attribute{
		output("total_concurrency", writeTotal, &out.Now.Layout, "Workers × concurrency per worker. Null with `auto_runtime_config`."),
		output("cu_per_worker", writeCUPerWorker, &out.Sizing,
			"The CU of each worker, to 4 decimals. Null with `auto_runtime_config`."),
		output("active_shards", writeSomeCount, &out.Shards.Count, "The number of active shards. Null without shards."),
		output("shard_id_span", writeSomeCount, &out.Shards.Span, "The highest active shard ID - the lowest + 1. Null without shards."),
		output("max_shards_per_thread", writeSomeCount, &out.Now.Load.Busiest,
			"The number of shards that the busiest thread reads. Null without shards or `total_concurrency`."),
		output("idle_threads", writeIdle, &out.Now.Load, "The number of threads with no shard. Null without shards or `total_concurrency`."),
		output("cache_mb", writeCache, &out.Now.Cache,
			"The estimated size of the write caches. Without `total_concurrency` it is for one thread. Null for the destination `other`."),
		output("memory_budget_mb", writeCount, &out.Now.BudgetMB, "The memory that caches may use."),
		output("levels", writeLevels, out, "For a task with `cu_levels`, the figures at each CU, lowest first."),
		output("fixes", writeFixes, &out.Fixes, "Changes that clear a warning or shrink the caches: up to three for each finding, the best first."),
		output("runtime_settings", writeRuntimeSettings, &out.Sizing,
			"For the job's `dynamic \"runtime_settings\"` block: the total concurrency, and each failover parameter that you set. "+
				"The other parameters have no published key."),
		output("console_settings", writeConsoleSettings, &out.Sizing,
			"Every parameter that is not null, by its label in the console. *Number of workers* is that at `initial_cu`."),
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
			"The `console_settings` that differ from the console's known defaults."),
		output("sheet", through(writeSheet, func(r advice.Report) sheet.Sheet { return sheet.OfSettings(r, in.Record) }), out,
			"Text that says what to type into the console, with the warnings and any advice on the shards."),
	}
}
