package test

import (
	"fmt"
	"math"
	"math/rand/v2"
	"slices"
	"strconv"
	"testing"
)

// incident has the variables of the catch-up recipe. With 0 shards, the source has none.
type incident struct {
	behind, within, shards                          int
	pastRate, highestRate, perCU, baseCU, initialCU float64
}

// cuOf is the vendor's formula, for a start above 2 CU.
func (in incident) cuOf(workers float64) float64 {
	control := 0.5
	if in.initialCU > 10 {
		control = 0.75
	}
	return math.Ceil(2*(control+workers*(in.initialCU-control)/math.Floor(in.initialCU/3))-1e-9) / 2
}

// catchesUp deals out the shards, and follows the backlog minute by minute with the traffic at its highest.
func (in incident) catchesUp(workers int) bool {
	busyWorkers := float64(workers)
	if in.shards > 0 {
		dealt := make([]float64, workers)
		for shard := range in.shards {
			dealt[shard%workers]++
		}
		busyWorkers = float64(in.shards) / slices.Max(dealt)
	}
	waiting := float64(in.behind) * in.pastRate
	for minute := range in.within {
		waiting += in.highestRate
		if minute >= 3 {
			waiting = max(0, waiting-(in.cuOf(busyWorkers)-in.baseCU)*in.perCU)
		}
	}
	return waiting == 0
}

// lowestCU is 0 if no number of workers catches up.
func (in incident) lowestCU() float64 {
	for workers := 1; workers <= 200; workers++ {
		if in.catchesUp(workers) {
			return in.cuOf(float64(workers))
		}
	}
	return 0
}

func (in incident) call(name string) string {
	shards := "null"
	if in.shards > 0 {
		shards = strconv.Itoa(in.shards)
	}
	return fmt.Sprintf(`module %q {
		source         = "./catch-up"
		behind_minutes = %d
		past_rate      = %v
		within_minutes = %d
		highest_rate   = %v
		per_cu         = %v
		base_cu        = %v
		initial_cu     = %v
		current_cu     = %v
		shard_count    = %s
		max_cu         = null
	}
	`, name, in.behind, in.pastRate, in.within, in.highestRate, in.perCU, in.baseCU, in.initialCU, in.cuOf(1), shards)
}

func TestAccCatchUpGivesTheLowestCUThatIsInTime(t *testing.T) {
	random := rand.New(rand.NewPCG(1, 2))
	w, root, wants := example(t, "recipes"), "", map[string]float64{}
	for len(wants) < 40 {
		in := incident{
			behind: random.IntN(180), within: 5 + random.IntN(120), shards: []int{0, 6, 8, 15, 16, 50}[random.IntN(6)],
			pastRate: float64(1000 + random.IntN(9000)), highestRate: float64(2000 + random.IntN(30000)),
			perCU: float64(1000 + random.IntN(3000)), baseCU: float64(random.IntN(3)) / 2, initialCU: float64(6+random.IntN(30)) / 2,
		}
		if name := fmt.Sprint("incident_", len(wants)); in.lowestCU() > 0 {
			root += in.call(name) + expression(name, "module."+name+".scale_to_cu")
			wants[name] = in.lowestCU()
		}
	}
	w.write("main.tf", root)
	w.init().apply()
	for name, want := range wants {
		w.expectOutput(name, fmt.Sprint(want))
	}
}

// (40 × 12,000 + 60 × 15,000) / 57 / 2,500 is 9.7 CU. Started with 6 CU, the task can have 9, 11.5, 14.5 or 17.
func TestAccCatchUpAsInTheGuide(t *testing.T) {
	w := example(t, "recipes/catch-up").init()
	expectPhrases(t, readFile(t, "../docs/guides/symptoms.md"), "scale_to_cu = 11.5")
	for _, test := range []struct {
		variables []string
		exitCode  int
		says      string
	}{
		{nil, 0, "scale_to_cu = 11.5"},
		{[]string{"current_cu=17"}, 0, "scale_to_cu = 17"},
		{[]string{"current_cu=8"}, 1, refusedEight},
		// 9 CU reads as 8, or 20,000. In 108 minutes that is the backlog and the new traffic.
		{[]string{"max_cu=11"}, 1, "max_cu = 11.5"},
		{[]string{"max_cu=11", "within_minutes=107"}, 1, "max_cu = 11.5"},
		{[]string{"max_cu=11", "within_minutes=108"}, 0, "scale_to_cu = 9"},
		{[]string{"shard_count=3"}, 1, "3 shards"},
		{[]string{"shard_count=3", "within_minutes=73"}, 0, "scale_to_cu = 9"},
		{[]string{"within_minutes=3"}, 1, "within_minutes must"},
		{[]string{"behind_minutes=-1"}, 1, "0 or more"},
		{[]string{"per_cu=0"}, 1, "per_cu must"},
	} {
		command := []string{"plan"}
		for _, variable := range test.variables {
			command = append(command, "-var="+variable)
		}
		w.expectExit(test.exitCode, command, test.says)
	}
}
