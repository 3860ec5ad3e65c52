package tuning

import (
	"fmt"

	"github.com/dwcu/terraform-provider-dwcu/internal/scaling"
)

// shrinkCache lists the cache settings that, each alone, bring the estimate within the budget.
func (a *analysis) shrinkCache() []remedy {
	remedies := a.holdAtMost(a.cache.mostPartitions(a.budgetMB))
	// Whole megabytes read better, and a smaller session cache is no advice to give.
	megabytesEach := a.cache.mostBytesEach(a.budgetMB) / mebibyte
	switch pool := megabytesEach / QueueEntryMB; {
	case a.destination == Standard && pool >= 1:
		remedies = append(remedies, set(AsyncPoolSize, pool))
	case a.destination == Delta && megabytesEach >= 1:
		remedies = append([]remedy{set(SessionCache, megabytesEach*mebibyte)}, remedies...)
	}
	return remedies
}

// holdAtMost is the setting, if there is one, that keeps no more than that many partitions in memory.
func (a *analysis) holdAtMost(partitions int) []remedy {
	switch {
	case a.destination == Standard && partitions >= QueueSizeRange.Min:
		return []remedy{set(QueueSize, partitions)}
	case a.destination == Delta && partitions >= 1:
		return []remedy{set(DiskThreshold, partitions).noting("spilling to disk slows the task")}
	default:
		return nil
	}
}

// makeRoom lists the changes to the task that, each alone, make room for a cache.
func (a *analysis) makeRoom(wanted cache) []remedy {
	var remedies []remedy
	growsWithThreads := a.hasLayout() && !a.byPartitionValue()
	if growsWithThreads {
		if threads := wanted.mostWriters(a.budgetMB) / a.layout.Workers; threads >= 1 {
			remedies = append(remedies, a.setLayout(Layout{Workers: a.layout.Workers, Threads: threads}))
		}
	}
	// Scaling out brings threads along with memory, so it does not help caches that grow with them.
	if !a.dynamic || a.scalesWithLadder() && !growsWithThreads {
		remedies = append(remedies, a.addCU(wanted)...)
	}
	for percent := a.percent + 1; percent <= BudgetPercentRange.Max; percent++ {
		if wanted.fits(a.task.budgetMB(percent)) {
			return append(remedies, remedy(fmt.Sprintf("set %s = %d if the workers can spare it", ArgBudgetPercent, percent)))
		}
	}
	return remedies
}

// addCU is the lowest rung, if there is one, whose budget holds a cache.
func (a *analysis) addCU(wanted cache) []remedy {
	for rung := range a.ladder.Rungs(a.rung.CU+1, scaling.MaxCU) {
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

func (a *analysis) restartAt(rung scaling.Rung) remedy {
	restart := remedy(fmt.Sprintf("restart at %s CU", rung.CU))
	if a.hasLayout() {
		return restart + " and " + a.setLayout(a.layout)
	}
	return restart
}
