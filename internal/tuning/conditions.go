package tuning

import (
	"github.com/dwcu/terraform-provider-dwcu/internal/finding"
	"github.com/dwcu/terraform-provider-dwcu/internal/scaling"
)

// taskConditions are those that hold at every level or at none.
func (s *Sizing) taskConditions() finding.Set {
	set, partitions := s.Settings, s.Partitions()
	losesData := set.OversizedFieldRule == Truncate || set.OversizedFieldRule == SetToNull
	spills := set.DiskThreshold != 0 && partitions > set.DiskThreshold
	return finding.Set(0).
		With(finding.AutoMaySkew, s.Shards.Count > 0 && set.Automatic).
		With(finding.TooManyThreads, set.Threads > MaxThreads).
		// Assumption: a failed task needs about a minute to restart and fail again.
		With(finding.EndlessRestarts, set.FailoverThreshold > set.FailoverWindow).
		With(finding.EarlyFlush, s.Destination == Standard && set.QueueSize <= partitions).
		With(finding.NoMemoryRemedy, s.Destination == Delta && s.Data.OutOfMemory && set.Strategy != PartitionValue && !spills).
		With(finding.DiskSpill, spills).
		With(finding.BucketCacheTooLarge, set.SessionCache != 0 && set.BucketCache > set.SessionCache).
		With(finding.OversizedFieldFails, set.OversizedFieldRule == DoNotProcess && s.Data.LargestField > s.FieldLimit()).
		With(finding.OversizedFieldLosesData, losesData && s.Data.LargestField > DefaultFieldLimit).
		With(finding.PartitionsAssumed, s.Destination != Other && s.Data.Partitions == 0).
		With(finding.CachesToShrink, s.Destination == Standard && s.Data.OutOfMemory).
		With(finding.NotApplicable, s.Inapplicable(s.Destination) != nil)
}

func (s *Sizing) levelConditions(l *Footprint) finding.Set {
	workers, total, advisable := l.Layout.Workers, l.Layout.Total(), s.WorkerCounts(l.Rung)
	return finding.Set(0).
		With(finding.UnevenShards, l.Load.Uneven).
		With(finding.SharedThreads, l.Load.Busiest > 1 && !l.Load.Uneven).
		With(finding.IdleThreads, l.Load.Idle > 0).
		With(finding.IdleWorkers, s.Shards.Count > 0 && workers > s.Shards.Count).
		With(finding.UnevenWorkers, s.Dynamic && (workers == 0 || workers == l.Workers) && s.lowerRungReadsAsFast(l.Rung)).
		With(finding.WorkerTooLarge, workers > 0 && workers < advisable.Lowest).
		With(finding.WorkerTooSmall, workers > advisable.Highest).
		With(finding.WorkersOffLadder, s.Dynamic && workers > 0 && workers != l.Workers).
		With(finding.SingleWorkerAssumed, s.Ladder.AssumesOneWorker(l.CU)).
		With(finding.MemoryOverBudget, s.Destination != Other && !l.Cache.Fits(l.BudgetMB)).
		With(finding.ConcurrencyUnknown, s.sizedForOneThread() && l.CrowdedMB() > l.BudgetMB).
		With(finding.SkewedWriters, s.Settings.Strategy == PartitionValue && total != 1 && (s.Data.HotPartition || s.Partitions() < total))
}

// lowerRungReadsAsFast leaves a task with more workers than shards to IdleWorkers.
func (s *Sizing) lowerRungReadsAsFast(at scaling.Rung) bool {
	if at.Workers > s.Shards.Count {
		return false
	}
	asFast, _ := s.Ladder.Fastest(at.CU, scaling.Shards(s.Shards.Count))
	return asFast.CU < at.CU
}

// sizedForOneThread reports whether the provider chose a size that depends on a concurrency it does not know.
func (s *Sizing) sizedForOneThread() bool {
	choseQueue := s.Given.QueueSize == 0 && s.Settings.QueueSize > QueueSizeRange.Min
	choseThreshold := s.Given.DiskThreshold == 0 && s.Settings.DiskThreshold != 0 && s.Settings.Strategy != PartitionValue
	return s.Settings.Automatic && (choseQueue || choseThreshold)
}

// CrowdedMB is what a cache that was sized for one thread takes on MostWriters. One so sized cannot overflow.
func (l Footprint) CrowdedMB() int { return int(l.Cache.MB().Int64()) * l.MostWriters() }
