package provider

import (
	"slices"

	"github.com/dwcu/terraform-provider-dwcu/internal/advice"
	"github.com/dwcu/terraform-provider-dwcu/internal/arg"
	"github.com/dwcu/terraform-provider-dwcu/internal/finding"
)

var (
	writeCodes = through(listWriter(writeCode), finding.Set.Kinds)

	writeValuesSet = through(writeTextMap, func(change arg.Change) map[string]string {
		values := map[string]string{}
		for _, edit := range change {
			if !edit.IsRemoval() {
				values[edit.At.String()] = edit.Value
			}
		}
		return values
	})

	writeRemovals = through(listWriter(writeText), func(change arg.Change) (names []string) {
		for _, edit := range change {
			if edit.IsRemoval() {
				names = append(names, edit.At.String())
			}
		}
		slices.Sort(names)
		return names
	})

	writeFixes = listWriter(objectWriter(func(fix *advice.Fix) []attribute {
		return []attribute{
			output("code", writeCode, &fix.Kind, "The finding that the fix is for."),
			output("set", writeValuesSet, &fix.Change, "The arguments to set, with their values."),
			output("unset", writeRemovals, &fix.Change, "The arguments to remove."),
			output("raises", writeCodes, &fix.Raises,
				"The warnings that the change brings, and `memory_over_budget` if it stays and the caches grow."),
		}
	}))
)
