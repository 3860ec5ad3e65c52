package tuning

import (
	"fmt"
	"strings"

	"github.com/dwcu/terraform-provider-dwcu/internal/arg"
)

// product writes the estimate out.
func (a *analysis) product() string {
	if a.destination == Standard {
		return fmt.Sprintf("%d MB × queue of %d × %s × async pool of %d",
			QueueEntryMB, a.queue(), arg.Count(a.cache.writers, "thread"), a.settings.AsyncPoolSize.Or(AssumedPoolSize))
	}
	session := arg.Count(a.cache.bytesEach, "byte")
	if a.cache.bytesEach%mebibyte == 0 {
		session = fmt.Sprintf("%d MB", a.cache.bytesEach/mebibyte)
	}
	return strings.Join([]string{arg.Count(a.cache.writers, "writer"), arg.Count(a.cache.partitions, "partition"), "session cache of " + session}, " × ")
}

// cost holds an estimate against the budget.
func (a *analysis) cost(estimate cache) string {
	return fmt.Sprintf("an estimated %s MB against the budget of %d MB, assuming %s", estimate.megabytes(), a.budgetMB, a.assumptions())
}

// assumptions names what every estimate for this task rests on, and then more.
func (a *analysis) assumptions(more ...string) string {
	assumed := []string{fmt.Sprintf("that caches may use %d%% of the workers' memory", a.percent)}
	if a.destination == Standard && a.settings.AsyncPoolSize.IsUnset() {
		assumed = append(assumed, fmt.Sprintf("that the default pool is %d", AssumedPoolSize))
	}
	if a.destination == Delta && a.settings.SessionCache.IsUnset() {
		assumed = append(assumed, fmt.Sprintf("that the default session cache is %d MB", AssumedSessionCacheMB))
	}
	return arg.Join(append(assumed, more...), "and")
}

// writerAssumptions are what the present estimate takes for granted about who holds the caches.
func (a *analysis) writerAssumptions() []string {
	var assumed []string
	switch {
	case a.byPartitionValue():
		assumed = append(assumed, "that each partition is cached once")
	case !a.hasLayout():
		assumed = append(assumed, "that there is one thread (a lower bound)")
	case a.destination == Delta:
		assumed = append(assumed, "that every thread is a writer")
	}
	if a.spillsToDisk() {
		assumed = append(assumed, "that partitions past the disk threshold take no memory")
	}
	return assumed
}
