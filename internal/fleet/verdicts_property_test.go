package fleet

import (
	"fmt"
	"math"
	"math/rand/v2"
	"testing"

	"github.com/dwcu/terraform-provider-dwcu/internal/arg"
	"github.com/dwcu/terraform-provider-dwcu/internal/finding"
	"github.com/dwcu/terraform-provider-dwcu/internal/review"
)

// The valid CU of a task started with 6: 0.5 for control, and 2.75 for each worker.
func cuOfWorkers(workers float64) float64 { return math.Ceil(2*(0.5+2.75*workers)) / 2 }

// dailyCU spells a daily plan out by the minute.
func dailyCU(plan review.Triggers) (cus [day]float64) {
	for minute := range cus {
		cus[minute] = plan[len(plan)-1].Value.Float()
		for _, step := range plan {
			if step.At.Minute <= minute {
				cus[minute] = step.Value.Float()
			}
		}
	}
	return cus
}

// lateMinutesByHand runs a queue, with the model written out again. A minute is late if the traffic of 5 minutes before it still waits.
func lateMinutesByHand(plan review.Triggers, shards int, rates []int) (late int) {
	cus, arrived, read := dailyCU(plan), []float64{0}, 0.0
	for minute := range 5 * len(rates) {
		arrived = append(arrived, arrived[minute]+float64(rates[minute/5]))
		cu := cus[minute%day]
		if isPaused := cu != cus[(minute+day-3)%day]; !isPaused {
			workers := math.Floor((cu - 0.5) / 2.75)
			read = min(arrived[minute+1], read+1000*cuOfWorkers(float64(shards)/math.Ceil(float64(shards)/workers)))
		}
		if minute >= 5 && read < arrived[minute-4] {
			late++
		}
	}
	return late
}

type randomJob struct {
	keys   string
	shards int
	rates  []int
}

func newRandomJob(r *rand.Rand) randomJob {
	pick := func(choices ...string) string { return choices[r.IntN(len(choices))] }
	j := randomJob{shards: 1 + r.IntN(18)}
	level, swing, phase := 1000+r.Float64()*9000, r.Float64(), r.Float64()*7
	for minute := 0; minute < 15*day; minute += 5 {
		j.rates = append(j.rates, int(level*(1+swing*math.Sin(phase+float64(minute)*2*math.Pi/day))*(0.95+0.05*r.Float64())))
	}
	if from := r.IntN(len(j.rates) - 24); r.IntN(4) == 0 {
		for i := range 24 {
			j.rates[from+i] *= 3
		}
	}
	cu := func() float64 { return cuOfWorkers(float64(1 + r.IntN(10))) }
	j.keys = fmt.Sprintf("shard_count: %d, current_triggers: %s", j.shards,
		pick(fmt.Sprintf("{ '00:00': %v }", cu()), fmt.Sprintf("{ '08:00': %v, '20:00': %v }", cu(), cu())))
	j.keys += pick("", fmt.Sprint(", destination: maxcompute_standard, partitions_per_flush: ", 40+r.IntN(59)),
		fmt.Sprint(", destination: maxcompute_delta, partitions_per_flush: ", 5+r.IntN(25)))
	j.keys += pick("", "", "", "", "", ", sample_options: { skip_dates: 2026-01-01, max_steps: 1 }")
	return j
}

func memoryWarningsOf(o Outcome) (found finding.Set) {
	for _, f := range o.Findings {
		found = found.With(f.Kind, f.Kind == finding.MemoryOverBudget || f.Kind == finding.EarlyFlush || f.Kind == finding.DiskSpill)
	}
	return found
}

func TestNoVerdictMakesAJobLaterOrBringsAMemoryWarning(t *testing.T) {
	t.Parallel()
	random := rand.New(rand.NewPCG(33, 33))
	jobs, file, rows := map[string]randomJob{}, usual, ""
	for i := range 120 {
		name, j := fmt.Sprint("job_", i), newRandomJob(random)
		jobs[name], file = j, file+"  "+name+": { "+j.keys+" }\n"
		rows += rowsOf(name, 0, 15*day, func(minute int) int { return j.rates[minute/5] })
	}
	before, reviewed := call{file, "", ""}.run(t), call{file, rows, ""}.run(t)
	again, seen := call{reviewed.JobsFile, rows, ""}.run(t), map[string]int{}
	for name, j := range jobs {
		was, is := before.Jobs[name], reviewed.Jobs[name]
		seen[string(is.Review.Verdict)]++
		seen[string(is.doubt())]++
		fail := func(fault string) { t.Errorf("%s, %s: %s: %s\n%s", name, j.keys, spell(is), fault, is.Review.Reason) }
		wasLate, isLate := lateMinutesByHand(was.levels, j.shards, j.rates), lateMinutesByHand(is.levels, j.shards, j.rates)
		if isLate > wasLate || wasLate != is.Review.Measured.Current.LateMinutes {
			fail(fmt.Sprint("by hand, ", wasLate, " late minutes became ", isLate))
		}
		if brought := memoryWarningsOf(is) &^ memoryWarningsOf(was); brought != 0 {
			fail("it brings " + arg.Join(brought.Kinds(), "and"))
		}
		if !again.Jobs[name].Review.Stays() {
			fail("a second review gives " + spell(again.Jobs[name]))
		}
	}
	for _, kind := range []string{"grow", "late", "shrink", "keep", "unsteady"} {
		if seen[kind] < 5 {
			t.Errorf("too few of %s among %v", kind, seen)
		}
	}
}
