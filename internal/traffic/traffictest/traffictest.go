// Package traffictest makes exports and options for tests.
package traffictest

import (
	"fmt"
	"slices"
	"strings"
	"testing"
	"time"

	"github.com/dwcu/terraform-provider-dwcu/internal/arg"
	"github.com/dwcu/terraform-provider-dwcu/internal/samples"
	"github.com/dwcu/terraform-provider-dwcu/internal/traffic"
)

// Entries reads a map that is written as "per_cu=10 cycle=week", where ? is unknown and null is null. The last of a key counts.
func Entries(written string) (keys []string, texts []arg.Maybe[string]) {
	for entry := range strings.FieldsSeq(written) {
		key, text, _ := strings.Cut(entry, "=")
		value, isSpecial := map[string]arg.Maybe[string]{"?": arg.Unknown[string](), "null": {}}[text]
		if !isSpecial {
			value = arg.Some(text)
		}
		if earlier := slices.Index(keys, key); earlier >= 0 {
			texts[earlier] = value
		} else {
			keys, texts = append(keys, key), append(texts, value)
		}
	}
	return keys, texts
}

// Parse reads options that are written so.
func Parse(written string) (arg.Maybe[traffic.Options], *arg.Refusal) {
	keys, texts := Entries(written)
	return traffic.ParseOptions(traffic.ArgOptions, keys, texts)
}

// Options is Parse for options that are accepted.
func Options(tb testing.TB, written string) arg.Maybe[traffic.Options] {
	tb.Helper()
	options, refusal := Parse(written)
	if refusal != nil {
		tb.Fatal(refusal)
	}
	return options
}

// Text is a CSV file as an argument.
func Text(text string) arg.Maybe[samples.Source] { return arg.Some[samples.Source](samples.Text(text)) }

// Time writes the minute that is so many after the start of Monday 5 January 2026.
func Time(minute int) string {
	return time.Date(2026, time.January, 5, 0, minute, 0, 0, time.UTC).Format("2006-01-02 15:04")
}

// Minutes makes a row for each from then on.
func Minutes(count int, value func(minute int) float64) string {
	var text strings.Builder
	for minute := range count {
		fmt.Fprintf(&text, "%s,%v\n", Time(minute), value(minute))
	}
	return text.String()
}
