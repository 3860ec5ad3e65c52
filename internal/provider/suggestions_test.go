package provider

import (
	"cmp"
	"fmt"
	"maps"
	"math"
	"math/big"
	"math/rand/v2"
	"strconv"
	"strings"
	"testing"

	"github.com/hashicorp/terraform-plugin-go/tfprotov6"
	"github.com/hashicorp/terraform-plugin-go/tftypes"

	"github.com/dwcu/terraform-provider-dwcu/internal/arg"
	"github.com/dwcu/terraform-provider-dwcu/internal/arg/argtest"
)

// refuser gives the refusals of some arguments, as they are told to the user.
type refuser func(testing.TB, config) arg.Refusals

func refuserOfSource[In checker, Out any](d dataSource[In, Out]) refuser {
	return func(_ testing.TB, given config) arg.Refusals {
		all := arguments{}
		for _, a := range d.newReading().table {
			all[string(a.name)] = tftypes.NewValue(a.valueType, nil)
		}
		maps.Copy(all, given)
		_, refusals := d.load(all)
		return vet(refusals, all, d.load)
	}
}

func refuserOfFunction[In checker, Out any](f providerFunction[In, Out]) refuser {
	return func(tb testing.TB, given config) arg.Refusals {
		_, err := f.answer(tb.Context(), arguments(given))
		return arg.Collect(asRefusal(err))
	}
}

var refusers = map[string]refuser{
	"dwcu_scale_target": refuserOfSource(scaleTarget), "dwcu_sync_params": refuserOfSource(syncParams),
	"dwcu_scale_plan": refuserOfSource(scalePlan), "dwcu_group_load": refuserOfSource(groupLoad),
	"validate_scale": refuserOfFunction(validateScale), "scale_by": refuserOfFunction(scaleBy), "scale_to": refuserOfFunction(scaleTo),
	"estimate_kafka_cu": refuserOfFunction(estimateKafkaCU), "demand_from_samples": refuserOfFunction(demandFromSamples),
	"split_samples": refuserOfFunction(splitSamples), "replay": refuserOfFunction(replayPlan), "review": refuserOfFunction(reviewPlan),
	"validate_plan": refuserOfFunction(validatePlan), "review_jobs": refuserOfFunction(reviewJobs),
}

func withinArgument(at arg.Path) *tftypes.AttributePath {
	switch part := at.(type) {
	case arg.Element:
		return withinArgument(part.Of).WithElementKeyInt(part.Index)
	case arg.Entry:
		return withinArgument(part.Of).WithElementKeyString(part.Key)
	case arg.Member:
		return withinArgument(part.Of).WithAttributeName(string(part.Field))
	default:
		return tftypes.NewAttributePath()
	}
}

// typeIn makes a change as a user would, by other means than the code under test.
func typeIn(t *testing.T, given config, change arg.Change) config {
	t.Helper()
	changed := maps.Clone(given)
	for _, edit := range change {
		root, inner := string(edit.At.Root()), withinArgument(edit.At)
		var err error
		changed[root], err = tftypes.Transform(changed[root], func(at *tftypes.AttributePath, old tftypes.Value) (tftypes.Value, error) {
			if !at.Equal(inner) {
				return old, nil
			}
			return tfprotov6.DynamicValue{JSON: []byte(cmp.Or(edit.Value, "null"))}.Unmarshal(old.Type())
		})
		if err != nil {
			t.Fatal(err)
		}
	}
	return changed
}

func TestEveryValueThatARefusalSuggestsIsAccepted(t *testing.T) {
	t.Parallel()
	followAll := func(name string, parameters []parameterOf, say func(config) string) {
		followed := 0
		eachSeed(1500, func(data []byte) {
			// The first byte picks how many values are odd.
			data[0] |= 2
			given := draw(parameters, data, false)
			// With two faults, no suggestion for one can get the input accepted.
			if refusals := refusers[name](t, given); len(refusals) == 1 {
				for _, change := range refusals[0].Changes {
					followed++
					if said, again := say(given), say(typeIn(t, given, change)); again != "" || !strings.Contains(said+".", refusals[0].Error()) {
						t.Fatalf("%s of %v\nsaid %s\nand after %v: %s", name, given, said, change, again)
					}
				}
			}
		})
		// A split has no value to suggest, and package fleet tests the suggestions for a jobs file.
		if t.Logf("%s: %d", name, followed); followed < 15 && name != splitSamples.name && name != reviewJobs.name {
			t.Errorf("%s: only %d suggestions", name, followed)
		}
	}
	for _, c := range newClients(t) {
		followAll(c.name, c.parameters(), func(given config) (said string) {
			for _, d := range c.read(t, c.encode(t, given)).Diagnostics {
				if d.Attribute != nil {
					said += d.Detail
				}
			}
			return said
		})
	}
	for _, c := range newCallers(t) {
		followAll(c.name, c.parameters, func(given config) string { _, said := c.call(t, given); return said })
	}
}

func TestSuggestionsThatOnceLedToAnotherRefusal(t *testing.T) {
	for _, test := range []struct{ source, given, want string }{
		{"dwcu_sync_params", `{"initial_cu": 6, "cu": 8.3}`, "cu: cu=6 | cu=9"},
		{"dwcu_sync_params", `{"cu": 8.3}`, "cu: cu=8 | cu=8.5"},
		{"dwcu_sync_params", `{"initial_cu": 6, "cu": 8.3, "dynamic_scaling": false}`, "cu: cu=6"},
		{"dwcu_sync_params", `{"initial_cu": 6, "cu": 8, "dynamic_scaling": false}`, "cu: initial_cu=8 | cu=6"},
		{"dwcu_sync_params", `{"initial_cu": 6, "cu": 9, "dynamic_scaling": false}`, "cu: initial_cu=9 | cu=6 | dynamic_scaling="},
		{"dwcu_sync_params", `{"cu": 6, "shard_ids": [1, 1.5]}`, "shard_ids[1]: shard_ids[1]=2"},
		{"dwcu_sync_params", `{"cu": 6, "workers": 2, "auto_runtime_config": true}`, "workers: workers="},
		{"dwcu_scale_target", `{"initial_cu": 6, "desired_cu": 8, "rounding": "exact", "max_cu": 8}`, "desired_cu: desired_cu=6"},
		{"dwcu_scale_target", `{"initial_cu": 6, "worker_delta": -1.5}`, "worker_delta: worker_delta=-1"},
		{"dwcu_scale_plan", `{"demand": {"8:00": 1}, "constants": {"worker_divisor": 1, "control_cu_small": 2}}`, "demand: constants= | initial_cu=2.5"},
	} {
		given := unwrap[map[string]tftypes.Value](newClient(t, test.source).decode(t, &tfprotov6.DynamicValue{JSON: []byte(test.given)}))
		if got := argtest.Outline(refusers[test.source](t, given)); got != test.want {
			t.Errorf("%s: got %s, want %s", test.given, got, test.want)
		}
	}
}

func TestSizesAreCheckedBeforeElements(t *testing.T) {
	fill := func(brackets string, count int, element string) string {
		elements := make([]string, count)
		for i := range elements {
			elements[i] = strings.ReplaceAll(element, "#", strconv.Itoa(i))
		}
		return brackets[:1] + strings.Join(elements, ",") + brackets[1:]
	}
	for facts, test := range map[string]struct{ source, given string }{
		"shard_ids 4097 4096": {"dwcu_sync_params", `{"cu": 6, "shard_ids": ` + fill("[]", 4097, "null") + `}`},
		"jobs 100100 100000":  {"dwcu_group_load", `{"jobs": ` + fill("{}", 1001, `"job#": `+fill("{}", 100, `"#": null`)) + `}`},
	} {
		if got := newClient(t, test.source).validate(t, &tfprotov6.DynamicValue{JSON: []byte(test.given)}); len(got) != 1 || argtest.Lacks(got[0].Detail, strings.Fields(facts)...) != nil {
			t.Errorf("got %v, want %s", got, facts)
		}
	}
}

func TestTheMostShardsAreRead(t *testing.T) {
	ids := make([]tftypes.Value, 4096)
	for i := range ids {
		ids[i] = number(float64(i))
	}
	c := newClient(t, "dwcu_sync_params")
	state := c.read(t, c.encode(t, config{"cu": number(6), "shard_ids": tftypes.NewValue(tftypes.List{ElementType: tftypes.Number}, ids)})).State
	// They fall on 18 threads.
	if got := unwrap[map[string]tftypes.Value](c.decode(t, state))["max_shards_per_thread"]; !got.Equal(number(228)) {
		t.Errorf("got %v", got)
	}
}

// The task runs, so whatever a user types in must leave it with CU values that are valid for its start, and with no less than it needs.
func TestARefusalAboutShardsCanBeFollowedOnARunningTask(t *testing.T) {
	t.Parallel()
	r, followed := rand.New(rand.NewPCG(38, 38)), map[arg.Name]int{}
	for source, need := range map[string]string{"dwcu_scale_target": `"desired_cu": %v`, "dwcu_scale_plan": `"demand": {"8:00": %v}`} {
		c := newClient(t, source)
		for range 300 {
			initial, desired := 3+float64(r.IntN(20))/2, 5+float64(r.IntN(70))/2
			written := fmt.Sprintf(`{"initial_cu": %v, "shard_count": %d, "max_cu": %v, `+need+`}`,
				initial, 1+r.IntN(12), desired+float64(6+r.IntN(10)), desired)
			given := unwrap[map[string]tftypes.Value](c.decode(t, &tfprotov6.DynamicValue{JSON: []byte(written)}))
			for _, refusal := range refusers[source](t, given) {
				if !strings.Contains(refusal.Reason, "Leaving shard_count out") || refusal.Changes == nil {
					t.Fatalf("%s: %s", written, refusal.Error())
				}
				for _, change := range refusal.Changes {
					followed[change[0].At.Root()]++
					state := unwrap[map[string]tftypes.Value](c.decode(t, c.read(t, c.encode(t, typeIn(t, given, change))).State))
					result := map[bool]string{true: "target_cu", false: "peak_cu"}[source == "dwcu_scale_target"]
					cu, _ := unwrap[*big.Float](state[result]).Float64()
					control := map[bool]float64{false: 0.5, true: 0.75}[initial > 10]
					perWorker := (initial - control) / math.Floor(initial/3)
					if rest := math.Mod(cu-control+1e-9, perWorker); cu < desired || rest >= 0.5 {
						t.Fatalf("%s: after %v, got %v CU", written, change, cu)
					}
				}
			}
		}
	}
	if followed["shard_count"] < 100 || followed["max_cu"] < 10 || len(followed) != 2 {
		t.Errorf("followed %v", followed)
	}
}
