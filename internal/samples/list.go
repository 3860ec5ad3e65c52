package samples

import (
	"fmt"
	"maps"
	"slices"
	"strings"

	"github.com/dwcu/terraform-provider-dwcu/internal/arg"
)

// The limits of a list.
const (
	MaxListRows   = 100_000
	maxListFields = 256
)

// The fields that a pair stands for.
const (
	TimeField  = "time"
	ValueField = "value"
)

// ListShape says what is read, where something else was passed.
const ListShape = "Pass only the list that has a row for each sample: an object with a time and a value, or a pair of them. " +
	"If you have one list of times and one of values, make such pairs with a for expression."

// List is rows as they come from jsondecode or csvdecode.
type List []map[string]Field

// Field is a value of a row. Null is empty.
type Field struct {
	Text string
	// IsNumber is true for one that was never text, and so has a point whatever the decimal mark.
	IsNumber bool
	// IsNested is true for a list or an object, which Text only describes.
	IsNested bool
}

func (list List) open(options Options) (table, *arg.Refusal) {
	t, fields := table{argument: Arg}, map[string]bool{}
	for _, row := range list {
		for name, field := range row {
			fields[name], t.isNested = true, t.isNested || field.IsNested
		}
		if len(fields) > maxListFields {
			return t, t.refuse(fmt.Sprintf("has more than %d different fields, but its rows must be alike.", maxListFields))
		}
	}
	if len(fields) == 0 {
		return t, t.refuse("has no row with a time and a value.")
	}
	keys := slices.Sorted(maps.Keys(fields))
	t.width = len(keys)
	t.rows = func(yield func(int, []string) bool) {
		cells := make([]string, len(keys))
		for i, row := range list {
			for column, key := range keys {
				if cells[column] = trim(row[key].Text); row[key].IsNumber && options.DecimalMark == Comma {
					cells[column] = strings.Replace(cells[column], string(Point), string(Comma), 1)
				}
			}
			if !yield(i, cells) {
				return
			}
		}
	}
	for _, key := range keys {
		t.names = append(t.names, trim(key))
	}
	return t, nil
}
