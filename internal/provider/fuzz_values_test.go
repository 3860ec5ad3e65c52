package provider

import (
	"strings"

	"github.com/hashicorp/terraform-plugin-go/tfprotov6"
	"github.com/hashicorp/terraform-plugin-go/tftypes"

	"github.com/dwcu/terraform-provider-dwcu/internal/timetable"
)

// dice turns a fuzzer's bytes into a configuration of the right types. Most
// values are plausible, so that most reads get past the checks.
type dice struct {
	data []byte
	// masking makes some values unknown, and leaves the rest as they would be.
	masking bool
}

var (
	edgeNumbers = strings.Fields("0 -1 0.5 1.5 2 1e-300 1e300 1e400 Inf -Inf 2000 2000.5 1999.99 4096 1000000 1000001 8388608 8388609 " +
		"1099511627776 9223372036854775808 33.333333333333333333333 6.5000000000000000001 0.49 0.01 100")
	oddTexts   = []string{"", " ", "24:00", "8:00", "%s%d", "\x00", "日本語", strings.Repeat("long", 500)}
	vocabulary = map[string][]string{
		"rounding":              {"up", "DOWN", "nearest", "exact"},
		"destination":           {"other", "maxcompute_standard", "MaxCompute_Delta"},
		"oversized_field_rule":  {"do_not_process", "Truncate", "set_to_null"},
		"partitioning_strategy": {"primary_key", "partition_value"},
		"status":                {"readwrite", "READWRITE", "readonly"},
		"ignore_findings":       {"uneven_shards", "Disk_Spill", "single_worker_assumed"},
		"constants":             {"worker_divisor", "control_cu_small", "control_cu_medium", "control_cu_large"},
	}
)

func drawConfig(schema *tfprotov6.Schema, data []byte, masking bool) config {
	d, drawn := dice{data: data, masking: masking}, config{}
	for _, a := range schema.Block.Attributes {
		if a.Required || a.Optional && d.oneIn(4) {
			drawn[a.Name] = d.value(a.Name, a.ValueType())
		}
	}
	return drawn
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

func (d *dice) value(name string, valueType tftypes.Type) tftypes.Value {
	value := d.knownValue(name, valueType)
	switch fate := d.roll(64); {
	case fate > 56 && d.masking:
		return tftypes.NewValue(valueType, tftypes.UnknownValue)
	case fate == 56 || fate == 57:
		return tftypes.NewValue(valueType, nil)
	default:
		return value
	}
}

func (d *dice) knownValue(name string, valueType tftypes.Type) tftypes.Value {
	switch collection := valueType.(type) {
	case tftypes.List:
		elements := make([]tftypes.Value, d.roll(6))
		for i := range elements {
			elements[i] = d.value(name, collection.ElementType)
		}
		return tftypes.NewValue(valueType, elements)
	case tftypes.Map:
		elements := config{}
		for range d.roll(1+d.roll(8)) + 1 {
			elements[d.text(name)] = d.value(name, tftypes.Number)
		}
		return numberMap(elements)
	case tftypes.Object:
		return tftypes.NewValue(valueType, map[string]tftypes.Value{"id": d.value("id", tftypes.Number), "status": d.value("status", tftypes.String)})
	}
	switch {
	case valueType.Is(tftypes.Bool):
		return tftypes.NewValue(valueType, d.oneIn(2))
	case valueType.Is(tftypes.String):
		return tftypes.NewValue(valueType, d.text(name))
	default:
		return d.number(name)
	}
}

func (d *dice) number(name string) tftypes.Value {
	switch kind := d.roll(16); {
	case kind == 15:
		return decimal(edgeNumbers[d.roll(len(edgeNumbers))])
	case kind == 14:
		return number(float64(d.roll(256)*d.roll(256)) / 4)
	case strings.HasSuffix(name, "_bytes"):
		return number(float64((1 + d.roll(256)) << 20))
	case name == "constants":
		return number(float64(2+d.roll(3)) / 2)
	case name == "worker_delta":
		return number(float64(d.roll(12) - 3))
	default:
		return number(float64(1 + d.roll(60)))
	}
}

func (d *dice) text(name string) string {
	switch words := vocabulary[name]; {
	case d.oneIn(32):
		return oddTexts[d.roll(len(oddTexts))]
	case words == nil:
		return timetable.Day.At(10 * d.roll(144)).String()
	default:
		return words[d.roll(len(words))]
	}
}
