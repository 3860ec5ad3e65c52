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
	description: "Computes or checks the 14 advanced parameters of a real-time sync task: workers and concurrency for its shards, and caches that fit its memory.",
	attributes: func(in *tuning.Input, out *advice.Report) []attribute {
		return slices.Concat(syncInputs(in), vendorParameters(in, &out.Settings), syncOutputs(out), sheetAttributes(in, out))
	},
	exclusive: []arg.Name{tuning.ArgShardCount, tuning.ArgShardIDs, tuning.ArgLogstoreShards},
	compute:   advice.Review,
	findings:  func(report advice.Report) []finding.Finding { return report.Findings },
}

var (
	readDestination = wordReader(tuning.Destinations)
	readBytes       = rangeReader(tuning.BytesRange)
	readFieldLimit  = rangeReader(tuning.FieldLimitRange)

	readLevels = limited(listReader(readCU, fmt.Sprintf("a list of up to %d CU values that are valid for initial_cu", tuning.MaxLevels),
		func(_ arg.Path, levels []arg.Maybe[scaling.CU]) (arg.Maybe[[]arg.Maybe[scaling.CU]], *arg.Refusal) {
			return arg.Some(levels), nil
		},
	), tuning.MaxLevels, "value", elementCount)
)

func syncInputs(in *tuning.Input) []attribute {
	return []attribute{
		required(tuning.ArgCU, readCU, &in.CU, "The CU that the task runs with now. One that is not valid for `initial_cu` is refused."),
		optional(scaling.ArgInitialCU, readCU, &in.InitialCU,
			"The CU that the task was started with. Set it for any task that is scaled: without it, `cu` counts as a fresh start, and any amount fits.", "`cu`"),
		optional(tuning.ArgLevels, readLevels, &in.Levels,
			"The other CU values that the task is scaled to, such as `values(data.dwcu_scale_plan.x.triggers)`. What you leave out is then chosen to suit them all. "+
				"It is refused with `workers`, or with `dynamic_scaling = false`.", "none"),
		optional(tuning.ArgDynamicScaling, readBool, &in.DynamicScaling,
			"Whether the task may be scaled while it runs. If false, the number of workers is free to fit the shards, and `initial_cu` must equal `cu`.", "true"),
		constants(&in.Constants),

		optional(tuning.ArgShardCount, readShardCount, &in.Shards,
			"The number of shards or Kafka partitions, taken as IDs 0 to n - 1. For several topics, add them up. Set at most one of `shard_count`, `shard_ids` and `logstore_shards`.", "none"),
		optional(tuning.ArgShardIDs, readShardIDs, &in.Shards, "The IDs of the active shards, in any order.", "none"),
		optional(tuning.ArgLogstoreShards, readLogstoreShards, &in.Shards,
			"The `shards` of an `alicloud_log_store`, as they are. A `readwrite` shard is active, and a `readonly` one is skipped.", "none"),

		optional(tuning.ArgDestination, readDestination, &in.Destination,
			"What the task writes to. `maxcompute_standard` is any MaxCompute table but a Delta table. Hologres, Kafka and the rest are `other`.", code(tuning.Other)),
		scoped(&tuning.PartitionsPerFlush, readCount, &in.PartitionsPerFlush,
			"The most partitions that the task writes within one flush interval, added up over all its tables. A table without partitions counts as one.", strconv.Itoa(tuning.DefaultPartitions)),
		scoped(&tuning.LargestField, readBytes, &in.LargestField, "The largest field that you expect.", "none"),
		scoped(&tuning.FieldLimit, readFieldLimit, &in.FieldLimit, "The MaxCompute project's limit on a field.", strconv.Itoa(tuning.DefaultFieldLimit)),
		scoped(&tuning.OutOfMemory, readBool, &in.OutOfMemory,
			"Set it once the task has run out of memory, and keep it while the task needs the remedies. For a Delta table it needs `partitions_per_flush`. For a standard table it changes no setting.", "false"),
		scoped(&tuning.HotPartition, readBool, &in.HotPartition, "Whether one partition of the destination table takes much of the data.", "false"),
		optional(tuning.ArgBudgetPercent, readPercent, &in.BudgetPercent,
			"The share of the workers' memory that caches may use.", strconv.Itoa(tuning.DefaultBudgetPercent)+", which is an assumption"),
	}
}

var (
	writeCache = nullWhere(func(c tuning.Cache) bool { return c == tuning.Cache{} }, through(writeBigCount, tuning.Cache.MB))
	writeTotal = through(writeSomeCount, tuning.Layout.Total)
	// A load has a busiest thread exactly when there are shards and a layout.
	writeIdle = nullWhere(func(l tuning.Load) bool { return l.Busiest == 0 }, through(writeCount, func(l tuning.Load) int { return l.Idle }))

	writeCUPerWorker = nullWhere(func(s tuning.Sizing) bool { return !s.HasLayout() },
		numberWriter(func(s tuning.Sizing) *big.Float { return s.WorkerCU(s.Rung).Over(s.Settings.Workers).Rounded() }))
	writeRuntimeSettings = through(writeTextMap, tuning.Sizing.RuntimeSettings)
	writeConsoleSettings = through(writeTextMap, tuning.Sizing.ConsoleSettings)

	writeLevels = through(listWriter(objectWriter(func(l *tuning.Footprint) []attribute {
		return []attribute{
			output("cu", writeCU, &l.CU, "The CU."),
			output("workers", writeCount, &l.Workers, "The workers that the scaling formula gives it."),
			output("total_concurrency", writeTotal, &l.Layout, "As above, at this CU."),
			output("max_shards_per_thread", writeSomeCount, &l.Load.Busiest, "As above, at this CU."),
			output("cache_mb", writeCache, &l.Cache, "As above, at this CU."),
			output("memory_budget_mb", writeCount, &l.BudgetMB, "As above, at this CU."),
			output("findings", writeCodes, &l.Conditions, "The codes of the findings that hold at this CU."),
		}
	})), advice.Report.PlannedFootprints)
)

func syncOutputs(out *advice.Report) []attribute {
	return []attribute{
		output("total_concurrency", writeTotal, &out.Now.Layout, "Workers × concurrency per worker. Null if DataWorks sets them."),
		output("cu_per_worker", writeCUPerWorker, &out.Sizing, "The CU of each worker without the control share, rounded half up to 4 decimals. Null if DataWorks sets the workers."),
		output("active_shards", writeSomeCount, &out.Shards.Count, "The number of active shards. Null without shards."),
		output("shard_id_span", writeSomeCount, &out.Shards.Span, "The highest active ID - the lowest + 1. Null without shards."),
		output("max_shards_per_thread", writeSomeCount, &out.Now.Load.Busiest,
			"The shards on the busiest thread, assuming that a shard goes to thread `id mod total_concurrency`. Null without shards or a `total_concurrency`."),
		output("idle_threads", writeIdle, &out.Now.Load, "The threads with no shard, on the same assumption. Null without shards or a `total_concurrency`."),
		output("cache_mb", writeCache, &out.Now.Cache,
			"The estimated memory of the task's write caches. Without a `total_concurrency` it is for one thread, and so a lower bound. Null for the destination `other`."),
		output("memory_budget_mb", writeCount, &out.Now.BudgetMB, "The memory that caches may use."),
		output("levels", writeLevels, out, "With `cu_levels`, a row for each of its values, `cu` and `initial_cu`, in ascending order. Otherwise empty."),
		output("fixes", writeFixes, &out.Fixes,
			"The advice in the warnings as data, in the order of `findings`: up to three for a warning, the best first. Each was tried on this very block."),
		output("runtime_settings", writeRuntimeSettings, &out.Sizing,
			"For the job's `dynamic \"runtime_settings\"` block: `"+tuning.ConcurrencyKey+"` if there is a `total_concurrency`, and the key of each failover parameter that you set."),
		output("console_settings", writeConsoleSettings, &out.Sizing, "What to type into the console: every parameter that applies and is not null, by its label there."),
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
			"The parameters that are in the console now, as `sheet_settings` gave them. A label that it lacks has the console's default. Only `sheet` depends on it.",
			"not on record, so `sheet` lists all"),
		output("sheet_settings", writeSheetSettings, &out.Sizing,
			"The `console_settings` that differ from the console's known defaults, with the number of workers at the start. After you type them in, give them as `current_settings`."),
		output("sheet", through(writeSheet, func(r advice.Report) sheet.Sheet { return sheet.OfSettings(r, in.Record) }), out,
			"Text for the operator: the parameters to type in or change, the warnings, and where the result is weak. The wording may change between releases."),
	}
}
