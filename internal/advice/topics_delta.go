package advice

import (
	"fmt"

	"github.com/dwcu/terraform-provider-dwcu/internal/arg"
	"github.com/dwcu/terraform-provider-dwcu/internal/finding"
	"github.com/dwcu/terraform-provider-dwcu/internal/tuning"
)

// deltaTopics are about the settings of a Delta table, and what the remedies for its memory cost.
var deltaTopics = map[finding.Kind]topic{
	finding.NoMemoryRemedy: {
		explain: func(s subject) account {
			return account{
				problem: fmt.Sprintf("The task has run out of memory, but neither of Alibaba Cloud's remedies is in effect: the strategy is not %s, and with %s per flush nothing goes to disk.",
					tuning.PartitionValue, arg.Count(s.Partitions(), "partition")),
				action: "once a smaller session cache or more CU has cured the task, ", then: change{outOfMemory.removed()},
			}
		},
		options: func(s subject) []option {
			options := []option{s.byPartition(s.Settings)}
			if half := min(s.Partitions()/2, s.MostPartitions(s.Settings, s.Levels)); s.Partitions() > 1 {
				options = append(options, only(diskThreshold.to(max(1, half))))
			}
			return options
		},
	},
	finding.DiskSpill: {
		explain: func(s subject) account {
			const writeFewer = "write fewer partitions per flush"
			return account{
				problem: fmt.Sprintf("The task writes %d partitions per flush, above the disk threshold of %d, so caches move to disk. That saves memory but slows it.",
					s.Partitions(), s.Settings.DiskThreshold),
				detail:    fmt.Sprintf("All in memory, they take %s.", s.costWhereTightest(s.allInMemory())),
				otherwise: writeFewer + "; or " + acceptIt,
			}
		},
		options: func(s subject) []option {
			none := diskThreshold.removed()
			return []option{only(none), s.smallerCaches(s.allInMemory(), none), s.byPartition(s.allInMemory(), none), s.fewerThreads(none), s.moreMemory(none)}
		},
	},
	finding.SkewedWriters: {
		explain: func(s subject) account {
			effect := fmt.Sprintf("at %s CU, with %s, only %d of the %d threads can write (we assume that each is a writer)", s.at.CU, arg.Count(s.Partitions(), "partition"), s.Partitions(), s.at.Writers())
			if s.Data.HotPartition {
				effect = "the writer of the hot partition is overloaded"
			}
			return account{
				problem:   fmt.Sprintf("The strategy %s sends each partition to one writer, so %s.", tuning.PartitionValue, effect),
				otherwise: "spread the data evenly over more partitions; or " + acceptIt,
			}
		},
		options: func(s subject) []option {
			byKey, switched := s.Settings, strategy.to(tuning.PrimaryKey)
			byKey.Strategy = tuning.PrimaryKey
			options := []option{append(only(switched), s.smallerCaches(byKey, switched)...)}
			if !s.Data.HotPartition {
				options = append(options, s.fewerThreads())
			}
			return options
		},
	},
	finding.BucketCacheTooLarge: {
		explain: func(s subject) account {
			return account{problem: fmt.Sprintf("The bucket cache of %d bytes can never fill, because its session is committed at %d bytes.", s.Settings.BucketCache, s.Settings.SessionCache)}
		},
		options: func(s subject) []option { return []option{only(bucketCache.to(s.Settings.SessionCache))} },
	},
}

func (s subject) allInMemory() tuning.Settings {
	settings := s.Settings
	settings.DiskThreshold = 0
	return settings
}
