package tuning

import (
	"fmt"

	"github.com/dwcu/terraform-provider-dwcu/internal/scaling"
)

// holdAtMost is the setting, if there is one, that keeps no more than that many partitions in memory.
func (a *analysis) holdAtMost(partitions int) []remedy {
	switch {
	case a.destination == Standard && partitions >= QueueSizeRange.Min:
		return []remedy{setQueueSize(partitions)}
	case a.destination == Delta && partitions >= 1:
		return []remedy{setDiskThreshold(partitions)}
	default:
		return nil
	}
}

// makeRoom lists the changes that, each alone, let a cache keep its partitions within the budget.
func (a *analysis) makeRoom(wanted cache) []remedy {
	remedies := a.shrinkEach(wanted)
	growsWithThreads := a.hasLayout() && !a.byPartitionValue()
	if growsWithThreads {
		if threads := wanted.mostWriters(a.budgetMB) / a.layout.Workers; threads >= 1 {
			remedies = append(remedies, a.limitThreads(threads))
		}
	}
	// Scaling out brings threads along with memory, so it does not help caches that grow with them.
	if !a.dynamic || a.scalesWithLadder() && !growsWithThreads {
		remedies = append(remedies, a.addCU(wanted)...)
	}
	// A task that has run out of memory has none to spare.
	for percent := a.percent + 1; percent <= BudgetPercentRange.Max && !a.outOfMemory(); percent++ {
		if wanted.fits(a.task.budgetMB(percent)) {
			return append(remedies, setBudgetPercent(percent).noting("if the workers can spare it"))
		}
	}
	return remedies
}

// shrinkEach is the setting, if there is one, that makes each partition's cache small enough.
func (a *analysis) shrinkEach(wanted cache) []remedy {
	// Whole megabytes read better, and a smaller session cache is no advice to give.
	megabytes := wanted.mostBytesEach(a.budgetMB) / mebibyte
	switch {
	case a.destination == Standard && megabytes >= QueueEntryMB:
		return []remedy{setAsyncPoolSize(megabytes / QueueEntryMB)}
	case a.destination == Delta && megabytes >= 1:
		return []remedy{setSessionCache(megabytes * mebibyte)}
	default:
		return nil
	}
}

// addCU is the lowest rung, if there is one, whose budget holds a cache.
func (a *analysis) addCU(wanted cache) []remedy {
	for rung := range a.ladder.Rungs(a.rung.CU+scaling.HalfCU, scaling.MaxCU) {
		larger, move := a.at(rung), a.scaleTo
		if !a.dynamic {
			ladder, _ := scaling.NewLadder(rung.CU, a.in.Constants.Or(scaling.Published))
			larger, move = task{ladder: ladder, rung: ladder.Initial()}, a.restartAt
		}
		if budget := larger.budgetMB(a.percent); wanted.fits(budget) {
			return []remedy{move(rung).noting(fmt.Sprintf("a budget of %d MB", budget))}
		}
	}
	return nil
}

// grow lists ways to make a change that needs a larger cache: alone if that
// fits or nothing would make it fit, else with each thing that makes room.
func (a *analysis) grow(change remedy, wanted cache) []remedy {
	var remedies []remedy
	if !wanted.fits(a.budgetMB) {
		for _, room := range a.makeRoom(wanted) {
			remedies = append(remedies, change.and(room))
		}
	}
	if remedies == nil {
		return []remedy{change}
	}
	return remedies
}
