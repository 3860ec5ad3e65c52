package test

import (
	"fmt"
	"math"
	"math/rand/v2"
	"regexp"
	"slices"
	"strconv"
	"strings"
	"testing"
)

// incident has the variables of the catch-up recipe, with its two CU values as workers. With 0 shards, the source has none.
type incident struct {
	behind, within, shards, workers, mostWorkers    int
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

// speed deals out the shards.
func (in incident) speed(workers int) float64 {
	busyWorkers := float64(workers)
	if in.shards > 0 {
		dealt := make([]float64, workers)
		for shard := range in.shards {
			dealt[shard%workers]++
		}
		busyWorkers = float64(in.shards) / slices.Max(dealt)
	}
	return (in.cuOf(busyWorkers) - in.baseCU) * in.perCU
}

const never = 5_000_000

// minutes follows the backlog minute by minute, with the traffic at its highest.
func (in incident) minutes(workers int) (minutes int) {
	speed := in.speed(workers)
	for waiting := float64(in.behind) * in.pastRate; waiting > 0 && minutes < never; minutes++ {
		if waiting += in.highestRate; minutes >= 3 || workers == in.workers {
			waiting -= speed
		}
	}
	return minutes
}

// simulate gives the two outputs as HCL, and which rule chose the CU.
func (in incident) simulate() (outputs, rule string) {
	var rows []string
	var best []float64
	for workers := in.workers; workers <= max(in.workers, in.mostWorkers); workers++ {
		minutes, cu := in.minutes(workers), in.cuOf(float64(workers))
		rank, shown, by := []float64{0, 0, cu}, strconv.Itoa(minutes), "in time"
		if minutes == never {
			rank, shown, by = []float64{2, -in.speed(workers), cu}, "never", "fastest"
		} else if minutes > in.within {
			rank, by = []float64{1, float64(minutes), cu}, "quickest"
		}
		if best == nil || slices.Compare(rank, best) < 0 {
			best, rule = rank, by
		}
		rows = append(rows, fmt.Sprintf(`"%v CU: %s"`, cu, shown))
	}
	return fmt.Sprintf("{ scale_to_cu = %v, minutes_to_catch_up = [%s] }", best[2], strings.Join(rows, ", ")), rule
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
		max_cu         = %v
	}
	`, name, in.behind, in.pastRate, in.within, in.highestRate, in.perCU, in.baseCU, in.initialCU,
		in.cuOf(float64(in.workers)), shards, in.cuOf(float64(in.mostWorkers))+0.3)
}

func TestAccCatchUpEqualsASimulation(t *testing.T) {
	random := rand.New(rand.NewPCG(1, 2))
	w, root, wants, rules := example(t, "recipes"), "", map[string]string{}, map[string]int{}
	for i := range 60 {
		in := incident{
			behind: 1 + random.IntN(180), within: random.IntN(120), shards: []int{0, 6, 8, 15, 16, 50}[random.IntN(6)],
			workers: 1 + random.IntN(6), mostWorkers: 1 + random.IntN(14),
			pastRate: float64(1000 + random.IntN(9000)), highestRate: float64(2000 + random.IntN(45000)),
			perCU: float64(1000 + random.IntN(3000)), baseCU: float64(random.IntN(3)) / 2, initialCU: float64(6+random.IntN(30)) / 2,
		}
		name := fmt.Sprint("incident_", i)
		outputs, rule := in.simulate()
		root, wants[name] = root+in.call(name)+expression(name, "module."+name), outputs
		rules[rule]++
	}
	w.write("main.tf", root)
	w.init().apply()
	for name, want := range wants {
		w.expectOutput(name, want)
	}
	if min(rules["in time"], rules["quickest"], rules["fastest"]) < 8 {
		t.Errorf("too few of some rule: %v", rules)
	}
}

// The backlog is 480,000. 9 CU reads the 16 shards as 8 CU would, and so gains 5,000 a minute. 11.5 CU gains 13,750,
// and must also read the 45,000 that come in its pause.
func TestAccCatchUpAsInTheGuide(t *testing.T) {
	w := example(t, "recipes/catch-up").init()
	const warning = "No valid CU up to max_cu"
	expectPhrases(t, readFile(t, "../docs/guides/symptoms.md"), `"9 CU: 96", "11.5 CU: 42",`, "scale_to_cu = 11.5")
	if lines := strings.Count(w.read("main.tf"), "\n"); lines > 70 {
		t.Errorf("the recipe has %d lines", lines)
	}
	for _, test := range []struct {
		variables string
		exitCode  int
		says      []string
	}{
		{"", 0, []string{`"9 CU: 96", + "11.5 CU: 42",`, "scale_to_cu = 11.5"}},
		{"current_cu=17 max_cu=12", 0, []string{"scale_to_cu = 17"}},
		{"current_cu=3.5 max_cu=4 highest_rate=100 within_minutes=56", 0, []string{"scale_to_cu = 3.5"}},
		{"within_minutes=96", 0, []string{"scale_to_cu = 9"}},
		{"within_minutes=95", 0, []string{"scale_to_cu = 11.5"}},
		{"within_minutes=95 max_cu=11", 0, []string{"scale_to_cu = 9", warning}},
		// A higher CU reads faster, but its pause alone is as long as the 3 minutes that 9 CU needs.
		{"behind_minutes=1 within_minutes=2", 0, []string{"scale_to_cu = 9", warning}},
		{"shard_count=2", 0, []string{`"17 CU: never"`, "scale_to_cu = 9", warning}},
		{"behind_minutes=0 highest_rate=20000", 0, []string{`"9 CU: 0"`, "scale_to_cu = 9"}},
		{"behind_minutes=0 highest_rate=20001", 0, []string{`"9 CU: never"`, "scale_to_cu = 11.5"}},
		{"current_cu=8", 1, []string{refusedEight}},
		{"behind_minutes=-1", 1, []string{"0 or more"}},
		{"per_cu=0", 1, []string{"per_cu must"}},
	} {
		printed, code := w.run("plan", strings.Fields(regexp.MustCompile(`\S+`).ReplaceAllString(test.variables, "-var=$0"))...)
		expectPhrases(t, printed, test.says...)
		if code != test.exitCode || strings.Contains(printed, "Warning") != slices.Contains(test.says, warning) {
			t.Errorf("%s: got the exit code %d:\n%s", test.variables, code, printed)
		}
	}
}
