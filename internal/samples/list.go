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

// List is rows as they come from jsondecode or csvdecode.
type List []map[string]Field

// Field is a value of a row. Null is empty.
type Field struct {
	Text string
	// IsNumber is true for one that was never text, and so has a point whatever the decimal mark.
	IsNumber bool
}

func (list List) open(options Options) (table, *arg.Refusal) {
	fields := map[string]bool{}
	for _, row := range list {
		for name := range row {
			fields[name] = true
		}
		if len(fields) > maxListFields {
			return table{}, refuse(fmt.Sprintf("has more than %d different fields, but its rows must be alike.", maxListFields))
		}
	}
	if len(fields) == 0 {
		return table{}, refuse("has no row with a time and a value.")
	}
	keys := slices.Sorted(maps.Keys(fields))
	t := table{isList: true, width: len(keys), marks: []DecimalMark{Point}, rows: func(yield func(int, []string) bool) {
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
	}}
	for _, key := range keys {
		t.names = append(t.names, trim(key))
	}
	return t, nil
}
