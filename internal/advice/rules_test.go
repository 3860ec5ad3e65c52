package advice_test

import (
	"cmp"
	"fmt"
	"math/big"
	"math/rand/v2"
	"reflect"
	"slices"
	"strconv"
	"strings"
	"testing"
	"unicode/utf8"

	"github.com/dwcu/terraform-provider-dwcu/internal/advice"
	"github.com/dwcu/terraform-provider-dwcu/internal/arg"
	"github.com/dwcu/terraform-provider-dwcu/internal/arg/argtest"
	"github.com/dwcu/terraform-provider-dwcu/internal/finding"
	"github.com/dwcu/terraform-provider-dwcu/internal/scaling"
	"github.com/dwcu/terraform-provider-dwcu/internal/tuning"
	"github.com/dwcu/terraform-provider-dwcu/internal/tuning/tuningtest"
)

// judge holds a change against the rules for fixes that the page of dwcu_sync_params states.
// It sees a task as a user does: by the names of its arguments, its findings' codes and console_settings.
type judge struct {
	*testing.T
	in      tuning.Input
	before  tuning.Sizing
	ignored finding.Set
	kind    finding.Kind
}

// labels are the vendor's 14 parameters, with their keys in console_settings.
var labels = map[string]string{
	"auto_runtime_config": "Auto-set runtime configuration", "workers": "Number of workers",
	"concurrency_per_worker":     "Concurrency per worker",
	"flush_interval_seconds":     "Global flush interval (seconds)",
	"failover_window_minutes":    "Failover restart policy time window (minutes)",
	"failover_threshold":         "Failover restart policy failure count threshold",
	"partition_cache_queue_size": "Partition cache queue size", "async_write_pool_size": "Async write thread pool size",
	"oversized_field_rule": "Oversized field handling rule",
	"session_cache_bytes":  "Real-time task session cache size (bytes)", "bucket_cache_bytes": "Real-time task bucket cache size (bytes)",
	"dynamic_disk_write_threshold": "Dynamic disk write threshold", "single_table_flush_concurrency": "Single-table flush concurrency",
	"partitioning_strategy": "Data partitioning strategy",
}

func (j judge) inConsole(in tuning.Input, name string) string {
	// The console has the workers at the start, but the argument is about those of now.
	if name == "workers" {
		return strconv.Itoa(tuningtest.Size(j, in).Settings.Workers)
	}
	return tuningtest.Size(j, in).ConsoleSettings()[labels[name]]
}

// isFor reports whether the finding has one of these codes.
func (j judge) isFor(codes ...string) bool { return slices.Contains(codes, j.kind.String()) }

func grows(was, is tuning.Footprint) bool { return is.Cache.MB().Cmp(was.Cache.MB()) > 0 }

// loweredFactors counts those of a standard table's caches. It is -1 if one rises, or another parameter changes.
func loweredFactors(was, is tuning.Settings) (count int) {
	for after, before := range map[*int]int{&is.QueueSize: was.QueueSize, &is.AsyncPoolSize: was.AsyncPoolSize, &is.Threads: was.Threads} {
		if *after < before {
			*after = before
			count++
		}
	}
	if is != was {
		return -1
	}
	return count
}

// verdict returns what the change raises, and the first rule that it breaks.
func (j judge) verdict(change arg.Change) (raises finding.Set, broken string) {
	changed := follow(j.T, j.in, change)
	if changed.Check() != nil {
		return 0, "it is refused"
	}
	after := changed.Task().Size()
	raises = after.Conditions &^ j.before.Conditions
	switch {
	case j.isFor("caches_to_shrink") && loweredFactors(j.before.Settings, after.Settings) != 1:
		return 0, "it does not lower exactly one factor"
	case after.Conditions.Has(j.kind) && !j.isFor("caches_to_shrink"):
		return 0, "the warning stays"
	case j.before.RanOutOfMemory() && raises.Has(finding.NoMemoryRemedy):
		return 0, "it undoes the remedy"
	case after.Settings.Automatic && !j.before.Settings.Automatic:
		return 0, "it turns on auto_runtime_config"
	}
	raises = raises.With(finding.MemoryOverBudget, after.Conditions.Has(finding.MemoryOverBudget) && grows(j.before.Now, after.Now))
	return raises & finding.Warnings &^ j.ignored, cmp.Or(j.judgeEdits(change), j.judgeLevels(after), j.judgeCU(changed))
}

func (j judge) judgeEdits(change arg.Change) string {
	changed := follow(j.T, j.in, change)
	for i, edit := range change {
		name, rest := edit.At.String(), follow(j.T, j.in, slices.Delete(slices.Clone(change), i, i+1))
		bytes, _ := strconv.Atoi(edit.Value)
		switch {
		case labels[name] == "" && name != "cu" && name != "initial_cu":
			return "it changes " + name
		case name == "session_cache_bytes" && bytes < 16<<20:
			return "it cuts the session cache too far"
		case reflect.DeepEqual(rest, changed):
			return "nothing comes of " + name
		case labels[name] != "" && !edit.IsRemoval() && rest.Check() == nil && j.inConsole(j.in, name) == j.inConsole(changed, name) &&
			j.inConsole(rest, name) == j.inConsole(changed, name):
			return "it needlessly pins " + name
		}
	}
	return ""
}

func (j judge) judgeLevels(after tuning.Sizing) string {
	before, levels := j.before.Footprints, after.Footprints
	if len(before) != len(levels) {
		before, levels = []tuning.Footprint{j.before.Now}, []tuning.Footprint{after.Now}
	}
	for i, is := range levels {
		was := before[i]
		most := 2 * was.Load.Busiest
		if j.isFor("uneven_shards") {
			most = was.Load.Busiest
		}
		switch {
		case !j.isFor("too_many_threads") && was.Load.Busiest > 0 && is.Load.Busiest > most:
			return "it overloads a thread"
		case grows(was, is) && (j.before.RanOutOfMemory() || is.Cache.MB().Cmp(big.NewInt(int64(2*is.BudgetMB))) > 0):
			return "it grows the caches"
		}
	}
	for threads := 1; j.isFor("too_many_threads") && threads <= 9; threads++ {
		other := tuningtest.Size(j, tuningtest.With(j, j.in, fmt.Sprint("concurrency_per_worker=", threads)))
		if other.Highest().Load.Busiest < after.Highest().Load.Busiest {
			return "another thread count is better"
		}
	}
	return ""
}

func (j judge) judgeCU(changed tuning.Input) string {
	was, is := j.in.CU.Value(), changed.CU.Value()
	switch {
	case is == was && changed.InitialCU == j.in.InitialCU:
		return ""
	case !j.in.DynamicScaling.Or(true) || j.before.Planned != nil || is > 2*was || is < was:
		return "the CU may not change so"
	case changed.InitialCU != arg.Some(j.in.InitialCU.Or(was)):
		return "it loses the start"
	}
	return ""
}

// checkCheap holds the order of a warning's fixes, and looks for cheaper ones.
func (j judge) checkCheap(fixes []advice.Fix) {
	var ranks [][]int
	was, needsNoMore := j.in.CU.Value(), false
	for _, fix := range fixes {
		is := follow(j.T, j.in, fix.Change).CU.Value()
		ranks, needsNoMore = append(ranks, []int{min(1, fix.Raises.Len()), int(is)}), needsNoMore || is == was
		for between := range j.before.Ladder.Rungs(was+scaling.HalfCU, is-scaling.HalfCU) {
			nearer := slices.Clone(fix.Change)
			nearer[slices.IndexFunc(nearer, func(e arg.Edit) bool { return e.At == tuning.ArgCU })].Value = between.CU.String()
			if raises, broken := j.verdict(nearer); broken == "" && raises.Len() <= fix.Raises.Len() {
				j.Fatalf("%+v\n%s: %s CU would do in %v", j.in, j.kind, between.CU, fix)
			}
		}
	}
	if len(fixes) > 3 || !slices.IsSortedFunc(ranks, slices.Compare) {
		j.Fatalf("%+v\n%s: out of order: %v", j.in, j.kind, fixes)
	}
	if needsNoMore || !j.isFor("uneven_shards", "too_many_threads", "early_flush", "memory_over_budget") {
		return
	}
	for n := 1; n <= 100; n++ {
		for _, edit := range []arg.Edit{arg.Set(tuning.ConcurrencyPerWorker.Name, min(n, 9)), arg.Set(tuning.QueueSize.Name, max(n, 5))} {
			if _, broken := j.verdict(arg.Change{edit}); broken == "" {
				j.Fatalf("%+v\n%s: %v lacks %v", j.in, j.kind, fixes, edit)
			}
		}
	}
}

// checkMessage follows every change that a message spells out.
func (j judge) checkMessage(f finding.Finding, fixes []advice.Fix) {
	offers := argtest.Offers(f.Message)
	if length := utf8.RuneCountInString(f.Message); length > 500 || strings.Contains(f.Message, "%!") ||
		!strings.HasSuffix(f.Message, ".") {
		j.Fatalf("%+v\n%s, %d characters: %s", j.in, j.kind, length, f.Message)
	}
	if j.isFor("idle_workers", "uneven_workers") && argtest.Lacks(f.Message, "may still write", "whether reading") != nil {
		j.Fatalf("%+v\nit takes our model for a fact: %s", j.in, f.Message)
	}
	if len(fixes) > 0 && (offers == nil || !reflect.DeepEqual(tuningtest.With(j, j.in, offers[0]), follow(j.T, j.in, fixes[0].Change))) {
		j.Fatalf("%+v\nthe first fix is not offered: %s", j.in, f.Message)
	}
	for _, offer := range offers {
		followed := tuningtest.With(j, j.in, offer)
		if tuningtest.Size(j, followed).Conditions.Has(j.kind) && !j.isFor("caches_to_shrink") {
			j.Fatalf("%+v\n%s does not clear: %s", j.in, offer, f.Message)
		}
		if j.kind.Severity() == finding.Note && followed.CU != j.in.CU {
			j.Fatalf("%+v\na note changes the CU: %s", j.in, f.Message)
		}
		if j.isFor("shared_threads", "idle_threads") && j.in.Threads.IsUnset() {
			j.Fatalf("%+v\na note argues with the concurrency on the sheet: %s", j.in, f.Message)
		}
	}
}

func checkAdvice(t *testing.T, in tuning.Input, ignored finding.Set) advice.Report {
	t.Helper()
	report := review(t, in, ignored)
	var listed finding.Set
	var inOrder []advice.Fix
	for _, f := range report.Findings {
		j, fixes := judge{t, in, tuningtest.Size(t, in), ignored, f.Kind}, fixesFor(report, f.Kind)
		for _, fix := range fixes {
			mayHaveFixes := f.Kind.Severity() == finding.Warning || j.isFor("caches_to_shrink")
			if raises, broken := j.verdict(fix.Change); broken != "" || raises != fix.Raises || !mayHaveFixes {
				t.Fatalf("%+v\n%s: %v: %s; it raises %v", in, f.Kind, fix, broken, raises.Kinds())
			}
		}
		j.checkCheap(fixes)
		j.checkMessage(f, fixes)
		listed, inOrder = listed.With(f.Kind, true), append(inOrder, fixes...)
	}
	if listed != report.Conditions&^ignored || !reflect.DeepEqual(inOrder, report.Fixes) {
		t.Fatalf("%+v\ngot %v and %v", in, report.Findings, report.Fixes)
	}
	return report
}

func TestEveryFixIsTrueRealAndCheap(t *testing.T) {
	t.Parallel()
	r := rand.New(rand.NewPCG(8, 8))
	var fixed, found finding.Set
	for range 4000 {
		ignored := finding.Set(r.Uint64() & r.Uint64() & r.Uint64())
		report := checkAdvice(t, tuningtest.RandomInput(t, r), ignored)
		for _, fix := range report.Fixes {
			fixed = fixed.With(fix.Kind, true)
		}
		found |= report.Conditions &^ ignored
	}
	// Only an action outside Terraform clears these two.
	unfixed := (found & finding.Warnings &^ fixed).Kinds()
	if !slices.Equal(unfixed, []finding.Kind{finding.OversizedFieldFails, finding.SingleWorkerAssumed}) || found.Len() != 24 {
		t.Errorf("no fix for %v, among %v", unfixed, found.Kinds())
	}
}

func TestTheLargestFiguresFitAMessage(t *testing.T) {
	t.Parallel()
	r := rand.New(rand.NewPCG(10, 10))
	extremes := strings.Fields(`workers=999999 concurrency_per_worker=999999 shard_count=999999 partitions_per_flush=999999
		async_write_pool_size=999999 session_cache_bytes=1099511627775 bucket_cache_bytes=1099511627776
		dynamic_disk_write_threshold=999998 single_table_flush_concurrency=1
		largest_field_bytes=1099511627776 field_limit_bytes=1099511627775 partition_cache_queue_size=100 memory_budget_percent=100
		out_of_memory=true hot_partition=true oversized_field_rule=set_to_null partitioning_strategy=partition_value dynamic_scaling=false
		cu_levels=1990.5,1993.5,1996.5 destination=maxcompute_standard destination=maxcompute_delta`)
	for range 300 {
		in := tuningtest.Parse(t, "cu=1999.5")
		for _, extreme := range extremes {
			if changed := tuningtest.With(t, in, extreme); r.IntN(3) > 0 {
				in = changed
			}
		}
		if in.Check() == nil {
			checkAdvice(t, in, 0)
		}
	}
}
