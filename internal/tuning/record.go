package tuning

import (
	"cmp"
	"fmt"
	"maps"
	"strconv"
	"strings"

	"github.com/dwcu/terraform-provider-dwcu/internal/arg"
)

// ArgRecord is the argument that holds a Record.
const ArgRecord arg.Name = "current_settings"

// Record is parameters by their labels in the console. A label that it lacks has the console's default.
type Record map[string]string

// consoleDefaults are those that the vendor publishes. Any value of another parameter counts as a change from its default.
var consoleDefaults = Record(Settings{
	Automatic: true, FlushInterval: DefaultFlushInterval, FailoverWindow: DefaultFailoverWindow,
	FailoverThreshold: DefaultFailoverThreshold, QueueSize: QueueSizeRange.Min,
}.byLabel())

// Labels are those of the 14 parameters, in the order of the vendor's page.
var Labels = func() (labels arg.Words[string]) {
	for _, entry := range (Settings{}).list() {
		labels.All = append(labels.All, entry.Console)
	}
	return labels
}()

// ParseRecord checks the labels even while a value is unknown.
func ParseRecord(at arg.Path, keys []string, values []arg.Maybe[string]) (arg.Maybe[Record], *arg.Refusal) {
	record := Record{}
	for i, key := range keys {
		label, refusal := Labels.Parse(at, key)
		if refusal != nil {
			return arg.Unknown[Record](), &arg.Refusal{Argument: arg.Key(at, key), Reason: fmt.Sprintf(
				"%s has the key %s, but each key must be a label in the console: %s.", at, arg.Quote(key), Labels)}
		}
		if _, isRepeated := record[label]; isRepeated {
			return arg.Unknown[Record](), &arg.Refusal{Argument: arg.Key(at, key), Reason: fmt.Sprintf(
				"%s has two keys that both mean %q. Keep one of them.", at, label)}
		}
		record[label] = strings.TrimSpace(values[i].Value())
		// The console shows 2.0 as 2.
		if number, err := strconv.ParseFloat(record[label], 64); err == nil {
			record[label] = arg.Plain(number)
		}
	}
	return arg.Map(arg.All(values), func([]string) Record { return record }), nil
}

// threads is 0 if the record has no such count.
func (r Record) threads() int {
	count, _ := strconv.Atoi(r[ConcurrencyPerWorker.Console])
	return count
}

// SheetSettings are the parameters that differ from the console's defaults.
func (s Sizing) SheetSettings() Record {
	record := Record(s.ConsoleSettings())
	maps.DeleteFunc(record, func(label, value string) bool { return value == consoleDefaults[label] })
	return record
}

// Difference is a parameter that must be changed. An empty value is a default that the vendor does not publish.
type Difference struct{ Label, Old, New string }

// DifferencesTo lists what must be typed in to get from one record to the next.
func (r Record) DifferencesTo(next Record) (differences []Difference) {
	for _, label := range Labels.All {
		d := Difference{label, cmp.Or(r[label], consoleDefaults[label]), cmp.Or(next[label], consoleDefaults[label])}
		if !strings.EqualFold(asInTheConsole(d.Old), d.New) {
			differences = append(differences, d)
		}
	}
	return differences
}

// asInTheConsole lets a record have "primary_key" for "Primary key value".
func asInTheConsole(value string) string {
	return cmp.Or(FieldRules.InTheConsole(value), Strategies.InTheConsole(value), value)
}
