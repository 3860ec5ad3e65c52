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
		explain: func(s subject) explanation {
			return explanation{
				problem: fmt.Sprintf("The task has run out of memory, but neither of Alibaba Cloud's remedies is in effect: "+
					"the strategy is not %s, and with %s per flush nothing goes to disk.",
					tuning.PartitionValue, arg.Count(s.Partitions(), "partition")),
				otherwise: s.ifItClears("Once a smaller session cache or more CU has cured the task, %s.", outOfMemory.removed()),
			}
		},
		ideas: func(s subject) []idea {
			ideas := []idea{s.byPartition(s.Settings)}
			if half := min(s.Partitions()/2, s.MostPartitions(s.Settings, s.Footprints)); s.Partitions() > 1 {
				ideas = append(ideas, only(diskThreshold.to(max(1, half))))
			}
			return ideas
		},
	},
	finding.DiskSpill: {
		explain: func(s subject) explanation {
			problem := "The task writes %d partitions per flush, above the disk threshold of %d, so caches move to disk. " +
				"That saves memory, but slows the task."
			if s.Given.DiskThreshold == 0 {
				problem = "The task ran out of memory with %d partitions per flush, so a disk threshold of %d was chosen. " +
					"Caches then move to disk, which slows the task."
			}
			return explanation{
				problem: fmt.Sprintf(problem, s.Partitions(), s.Settings.DiskThreshold),
				besides: orAccept,
				otherwise: fmt.Sprintf("In memory, they would take %s. Write fewer partitions per flush. %s",
					s.costWhereTightest(s.allInMemory()), orAccept),
			}
		},
		ideas: func(s subject) []idea {
			none := diskThreshold.removed()
			return []idea{
				only(none), s.smallerCaches(s.allInMemory(), none), s.byPartition(s.allInMemory(), none),
				s.fewerThreads(none), s.moreMemory(none),
			}
		},
	},
	finding.SkewedWriters: {
		explain: func(s subject) explanation {
			effect := fmt.Sprintf("At %s CU only %d of the %d threads can then write. We assume that each thread is a writer.",
				s.at.CU, s.Partitions(), s.at.Writers())
			if s.Data.HotPartition {
				effect = "The writer of the hot partition is then overloaded."
			}
			return explanation{
				problem: fmt.Sprintf("The strategy %s sends each partition to one writer. %s", tuning.PartitionValue, effect),
				besides: orAccept, otherwise: "Spread the data evenly over more partitions. " + orAccept,
			}
		},
		ideas: func(s subject) []idea {
			byKey, switched := s.Settings, strategy.to(tuning.PrimaryKey)
			byKey.Strategy = tuning.PrimaryKey
			ideas := []idea{append(only(switched), s.smallerCaches(byKey, switched)...)}
			if !s.Data.HotPartition {
				ideas = append(ideas, s.fewerThreads())
			}
			return ideas
		},
	},
	finding.BucketCacheTooLarge: {
		explain: func(s subject) explanation {
			return explanation{problem: fmt.Sprintf("The bucket cache of %d bytes can never fill, "+
				"because its session is committed at %d bytes.",
				s.Settings.BucketCache, s.Settings.SessionCache)}
		},
		ideas: func(s subject) []idea { return []idea{only(bucketCache.to(s.Settings.SessionCache))} },
	},
}

func (s subject) allInMemory() tuning.Settings {
	settings := s.Settings
	settings.DiskThreshold = 0
	return settings
}
