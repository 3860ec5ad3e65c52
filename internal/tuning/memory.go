package tuning

import (
	"cmp"
	"math/big"
)

const (
	// AssumedPoolSize stands in estimates for a default that we do not know.
	AssumedPoolSize = 1
	// AssumedSessionCacheMB does so too. It is the default of Flink CDC's MaxCompute sink.
	AssumedSessionCacheMB = 64
	// QueueEntryMB is the vendor's figure for one partition in the queue.
	QueueEntryMB = 10
)

// Cache is a memory estimate: each writer holds BytesEach for each partition.
type Cache struct{ Writers, Partitions, BytesEach int }

// MB can pass int64.
func (c Cache) MB() *big.Int {
	bytes := big.NewInt(int64(c.Writers))
	bytes.Mul(bytes, big.NewInt(int64(c.Partitions))).Mul(bytes, big.NewInt(int64(c.BytesEach)))
	return bytes.Add(bytes, big.NewInt(Mebibyte-1)).Div(bytes, big.NewInt(Mebibyte))
}

// MostPartitions are the most that fit, given the other two factors. Dividing
// twice gives the same as dividing by the product, and cannot overflow.
func (c Cache) MostPartitions(budgetMB int) int { return budgetMB * Mebibyte / c.Writers / c.BytesEach }

// MostBytesEach are the most that fit, given the other two factors.
func (c Cache) MostBytesEach(budgetMB int) int { return budgetMB * Mebibyte / c.Writers / c.Partitions }

// Fits reports whether the estimate is within a budget.
func (c Cache) Fits(budgetMB int) bool { return c.Partitions <= c.MostPartitions(budgetMB) }

// CacheWith is the estimate for some settings. That for a standard table is the
// vendor's. That for a Delta table rests on assumptions: every thread is a
// writer, with PartitionValue a partition is cached once, and no more
// partitions than the disk threshold stay in memory.
func (t Task) CacheWith(s Settings, threads int) Cache {
	switch t.Destination {
	case Standard:
		return Cache{threads, s.QueueSize, QueueEntryMB * Mebibyte * cmp.Or(s.AsyncPoolSize, AssumedPoolSize)}
	case Delta:
		if s.Strategy == PartitionValue {
			threads = 1
		}
		inMemory := min(t.Partitions(), cmp.Or(s.DiskThreshold, t.Partitions()))
		return Cache{threads, inMemory, cmp.Or(s.SessionCache, AssumedSessionCacheMB*Mebibyte)}
	default:
		return Cache{}
	}
}

// withMaxCompute adds the parameters of the destination, so that they fit every level.
func (t Task) withMaxCompute(s Settings, footprints []Footprint) Settings {
	if t.Destination == Other {
		return s
	}
	given := t.Given
	// Assumption: DoNotProcess is the rule to recommend, since the others lose data.
	s.AsyncPoolSize, s.OversizedFieldRule = given.AsyncPoolSize, cmp.Or(given.OversizedFieldRule, DoNotProcess)
	if t.Destination == Standard {
		s.QueueSize = cmp.Or(given.QueueSize, QueueSizeRange.Clamp(min(t.Partitions()+1, t.MostPartitions(s, footprints))))
		return s
	}

	// The vendor's two remedies are only for a task that has run out of memory.
	// Assumption: the strategy comes first, since the disk slows the task. The vendor gives no order.
	s.SessionCache, s.BucketCache, s.FlushConcurrency = given.SessionCache, given.BucketCache, given.FlushConcurrency
	s.Strategy, s.DiskThreshold = cmp.Or(given.Strategy, t.chooseStrategy(footprints[len(footprints)-1])), given.DiskThreshold
	if t.Data.OutOfMemory && s.DiskThreshold == 0 {
		if most := max(1, t.MostPartitions(s, footprints)); most < t.Partitions() {
			s.DiskThreshold = most
		}
	}
	return s
}

func (t Task) chooseStrategy(highest Footprint) Strategy {
	switch {
	case highest.Layout.Total() == 1:
		return ""
	case t.Data.OutOfMemory && t.Partitions() > 1 && !t.Data.HotPartition:
		return PartitionValue
	default:
		return PrimaryKey
	}
}

// Tightest is the level with the least room, and the most partitions whose caches fit there and so at every level.
func (t Task) Tightest(s Settings, footprints []Footprint) (at *Footprint, partitions int) {
	for i := range footprints {
		if room := t.CacheWith(s, footprints[i].Writers()).MostPartitions(footprints[i].BudgetMB); at == nil || room < partitions {
			at, partitions = &footprints[i], room
		}
	}
	return at, partitions
}

// MostPartitions are the most whose caches fit the budget of every level.
func (t Task) MostPartitions(s Settings, footprints []Footprint) int {
	_, partitions := t.Tightest(s, footprints)
	return partitions
}
