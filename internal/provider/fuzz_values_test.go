package provider

import (
	"cmp"
	"encoding/base64"
	"fmt"
	"slices"
	"strconv"
	"strings"

	"github.com/hashicorp/terraform-plugin-go/tftypes"

	"github.com/dwcu/terraform-provider-dwcu/internal/timetable"
)

// dice turns a fuzzer's bytes into arguments of the right types. Most values
// are plausible and suit each other, so that most get past the checks.
type dice struct {
	data []byte
	// masking makes some values unknown, and leaves the rest as they would be.
	masking bool
	// faults is how many values in 256 are odd.
	faults int
}

var (
	edgeNumbers = strings.Fields("0 -1 -1.5 0.5 1.5 2 8 8.3 1e-300 1e300 1e400 Inf -Inf 2000 2000.5 1999.99 4096 1000000 1000001 " +
		"8388608 8388609 1099511627776 9223372036854775808 33.333333333333333333333 6.5000000000000000001 0.49 0.01 100")
	oddTexts   = []string{"", " ", "24:00", "8:10", "%s%d", "\x00", "日本語", "0", "+Inf", strings.Repeat("long", 500)}
	vocabulary = map[string][]string{
		"rounding":              {"up", "DOWN", "nearest", "exact"},
		"destination":           {"other", "maxcompute_standard", "MaxCompute Delta"},
		"oversized_field_rule":  {"do_not_process", "Truncate", "Set to Null"},
		"partitioning_strategy": {"primary_key", "Table partition field value"},
		"status":                {"readwrite", "READWRITE", "readwrite", "readonly"},
		"ignore_findings":       {"uneven_shards", "Disk-Spill", "single_worker_assumed", "quota_race"},
		"constants":             {"worker_divisor", "control_cu_small", "control_cu_medium", "control_cu_large"},
		"payload":               {"uncompressed", "compressed", "Compressed JSON"},
		"jobs":                  {"a", "b", "orders", "日本語"},
		"options":               {"base_cu", "utilization_percent", "percentile", "max_steps", "max_steps", "max_lag_minutes"},
		"policy":                {"max_cu", "min_saving_percent", "min_headroom_percent"},
		"validity policy":       {"max_cu"},
		"run options":           {"traffic_factor"},
		"text": {
			"t,job,v\n2026-01-05 8:00,a,1\n2026-01-05 8:00,b,2", "job;t;v\na;46027;1,5", "Title\nv\tJob\tt\n1 %\t订单\t1767571200",
		},
		"current_settings": {"Number of workers", "concurrency per worker", "Data partitioning strategy"},
		"jobs_yaml": {
			"quota_cu: 9\njobs: {}", "quota_cu: 9\njobs: { a: { initial_cu: 6, shard_count: 1, sample_options: { per_cu: 1 } }, b: }",
		},
		"export": {base64.StdEncoding.EncodeToString([]byte("t,job,v\n2026-01-05 8:00,a,1"))},
		"column": {"job", "JOB", "2"},
	}
	// otherMeanings are for a parameter whose keys differ by function. Each is listed after the function's first parameter.
	otherMeanings = map[string]string{"jobs_yaml options": "run options", "triggers policy": "validity policy"}
	// seldom are the arguments that often do not suit the others.
	seldom = strings.Fields("current_settings rounding shard_ids logstore_shards auto_runtime_config " +
		"dynamic_scaling constants max_cu out_of_memory")
	// rivals are arguments of which at most one may be set.
	rivals = [][]string{
		{"desired_cu", "worker_delta", "workers"}, {"logstore_shards", "shard_ids", "shard_count"}, {"cu_levels", "workers"},
		{"auto_runtime_config", "concurrency_per_worker"}, {"auto_runtime_config", "workers"},
		{"dynamic_scaling", "initial_cu"}, {"dynamic_scaling", "cu_levels"},
	}
	// needs pairs an argument with another that must then be set too, if the data source has it.
	needs = [][2]string{
		{"workers", "concurrency_per_worker"}, {"auto_runtime_config", "shard_count"}, {"cu_levels", "initial_cu"},
		{"rounding", "desired_cu"}, {"shard_count", "desired_cu"},
	}
	// rungsOfSix begin with the start.
	rungsOfSix = []float64{6, 3.5, 9, 11.5, 14.5, 17, 20}
)

// parameterOf is what the dice need to know of an attribute or a parameter.
type parameterOf struct {
	name      string
	valueType tftypes.Type
	required  bool
}

func draw(parameters []parameterOf, data []byte, masking bool) config {
	d, drawn := dice{data: data, masking: masking}, config{}
	d.faults = []int{0, 0, 4, 40}[d.roll(4)]
	isSet := map[string]bool{}
	for _, p := range parameters {
		isSet[p.name] = p.required || p.name == "initial_cu" && !d.oneIn(4) || d.oneIn(3) && (!slices.Contains(seldom, p.name) || d.oneIn(3))
	}
	if !d.oneIn(8) {
		endClashes(isSet)
	}
	for _, p := range parameters {
		drawn[p.name] = tftypes.NewValue(p.valueType, nil)
		if isSet[p.name] {
			drawn[p.name] = d.value(cmp.Or(otherMeanings[parameters[0].name+" "+p.name], p.name), p.valueType)
		}
	}
	return drawn
}

// endClashes sets what an argument needs, and then keeps the first of each group of rivals.
func endClashes(isSet map[string]bool) {
	for _, pair := range needs {
		if _, exists := isSet[pair[1]]; exists && isSet[pair[0]] {
			isSet[pair[1]] = true
		}
	}
	for _, group := range rivals {
		set := slices.DeleteFunc(slices.Clone(group), func(name string) bool { return !isSet[name] })
		for _, name := range set[min(1, len(set)):] {
			isSet[name] = false
		}
	}
}

// roll gives 0 once the bytes run out.
func (d *dice) roll(sides int) int {
	if len(d.data) == 0 {
		return 0
	}
	next := d.data[0]
	d.data = d.data[1:]
	return int(next) % sides
}

func (d *dice) oneIn(n int) bool { return d.roll(n) == n-1 }

func (d *dice) isOdd() bool { return 255-d.roll(256) < d.faults }

func (d *dice) value(name string, valueType tftypes.Type) tftypes.Value {
	value := d.knownValue(name, valueType)
	switch isNull, isMasked := d.isOdd() && d.oneIn(4), d.oneIn(8); {
	case isMasked && d.masking:
		return tftypes.NewValue(valueType, tftypes.UnknownValue)
	case isNull && !valueType.Is(tftypes.DynamicPseudoType):
		return tftypes.NewValue(valueType, nil)
	default:
		return value
	}
}

func (d *dice) knownValue(name string, valueType tftypes.Type) tftypes.Value {
	switch collection := valueType.(type) {
	case tftypes.List:
		elements := make([]tftypes.Value, 1+d.roll(5))
		for i := range elements {
			elements[i] = d.value(name, collection.ElementType)
		}
		return tftypes.NewValue(valueType, elements)
	case tftypes.Map:
		elements := map[string]tftypes.Value{}
		if name == "options" {
			elements["per_cu"] = d.value("", tftypes.String)
		}
		if strings.HasSuffix(name, "policy") {
			elements["initial_cu"] = d.value("initial_cu", tftypes.String)
		}
		for range d.roll(1+d.roll(8)) + 1 {
			elements[d.text(name)] = d.value(map[string]string{"constants": name, "jobs": "job"}[name], collection.ElementType)
		}
		return tftypes.NewValue(valueType, elements)
	case tftypes.Object:
		return tftypes.NewValue(valueType, map[string]tftypes.Value{
			"id": d.value("id", tftypes.Number), "status": d.value("status", tftypes.String),
		})
	}
	switch {
	case valueType.Is(tftypes.Bool):
		return tftypes.NewValue(valueType, d.oneIn(2))
	case valueType.Is(tftypes.String):
		return tftypes.NewValue(valueType, d.text(name))
	case valueType.Is(tftypes.Number):
		return d.number(name)
	default:
		return d.samples()
	}
}

func (d *dice) samples() tftypes.Value {
	var text string
	var rows []tftypes.Value
	var types []tftypes.Type
	for hour := 0; hour < 24; hour += 3 {
		at := fmt.Sprintf("2026-01-05 %d:00", hour)
		pair := tftypes.Tuple{ElementTypes: []tftypes.Type{tftypes.String, tftypes.Number}}
		text, types = text+at+","+d.text("")+"\n", append(types, pair)
		rows = append(rows, tftypes.NewValue(pair, []tftypes.Value{tftypes.NewValue(tftypes.String, at), d.value("", tftypes.Number)}))
	}
	if d.oneIn(2) {
		return tftypes.NewValue(tftypes.String, text)
	}
	return tftypes.NewValue(tftypes.Tuple{ElementTypes: types}, rows)
}

func (d *dice) number(name string) tftypes.Value {
	switch isEdge, isAny := d.isOdd(), d.isOdd(); {
	case isEdge:
		return decimal(edgeNumbers[d.roll(len(edgeNumbers))])
	case isAny:
		return number(float64(d.roll(256)*d.roll(256)) / 4)
	case name == "initial_cu":
		return number(rungsOfSix[0])
	case name == "cu" || name == "cu_levels":
		return number(rungsOfSix[d.roll(len(rungsOfSix))])
	case strings.HasSuffix(name, "_bytes"):
		return number(float64((8 + d.roll(256)) << 20))
	case name == "constants":
		return number(float64(2+d.roll(3)) / 2)
	case name == "worker_delta":
		return number(float64(d.roll(12) - 2))
	default:
		return number(float64(5 + d.roll(56)))
	}
}

// text gives a number where it has no name, and a moment for the key of a timetable.
func (d *dice) text(name string) string {
	switch words := vocabulary[name]; {
	case d.isOdd():
		return oddTexts[d.roll(len(oddTexts))]
	case name == "initial_cu":
		return strconv.Itoa(1 + d.roll(12))
	case name == "" && d.isOdd():
		return strconv.Itoa(d.roll(101)) + ".5"
	case name == "":
		return strconv.Itoa(1 + d.roll(100))
	case words == nil:
		return []string{"", "", "Mon ", "Tue-Fri ", "Sat,Sun "}[d.roll(5)] + timetable.Day.At(30*d.roll(48)).String()
	default:
		return words[d.roll(len(words))]
	}
}
