package samples

import (
	"cmp"
	"fmt"

	"github.com/dwcu/terraform-provider-dwcu/internal/arg"
)

// readValues reads the values with the one decimal mark that fits them all. pass goes through them, and may be called twice.
func (p picked) readValues(options Options, pass func(read func(cell) float64)) *arg.Refusal {
	unit := narrow(options.Unit)
	column := formatted[DecimalMark, float64]{
		parse: func(text string, mark DecimalMark) (float64, bool) {
			number, hasUnit := cutUnit(text, unit)
			value, ok := parseNumber(number, mark)
			return value, ok && hasUnit
		},
		cells: p.valueCells,
	}
	marks := []DecimalMark{Point, Comma}
	if options.DecimalMark != "" || p.isList() || p.separator == ',' {
		marks = []DecimalMark{cmp.Or(options.DecimalMark, Point)}
	}

	var negative *arg.Refusal
	misfit, doubt := column.readInOne(marks, func(read func(cell) float64) {
		pass(func(c cell) float64 {
			value := read(c)
			if value < 0 && negative == nil {
				negative = p.refuseCell(c, "but traffic cannot be negative. Leave the cell empty to skip it.")
			}
			return value
		})
	})
	switch {
	case doubt != nil:
		return p.refuseCell(*doubt, fmt.Sprintf(
			`whose mark may be a decimal one or may group thousands. `+
				`Set %s to the decimal one: with "." 1.200 is 1.2, and with "," it is 1200.`, KeyDecimalMark))
	case misfit == nil:
		return negative
	case !isIn(misfit.text, unit):
		return p.refuseValue(*misfit, unit)
	}
	if mark, fits := column.firstThatFits(Point, Comma); fits {
		return p.refuseCell(*misfit, fmt.Sprintf(
			"which has another decimal mark than was expected. If the mark is %q, set %s to that.", mark, KeyDecimalMark))
	}
	return p.refuseCell(*misfit, "whose decimal mark does not fit the other values. Write all of them as plain numbers with one mark.")
}

// valueCells goes through the rows once more, for a refusal. Keeping the cells would take many times the size of the file.
func (p picked) valueCells(yield func(cell) bool) {
	for place, row := range p.rows {
		for _, column := range p.values {
			if text := cellAt(row, column); !isMissing(text) && !yield(cell{place, text}) {
				return
			}
		}
	}
}

// refuseValue is for a cell that is no number in the unit that was expected.
func (p picked) refuseValue(at cell, expected string) *arg.Refusal {
	if !isMeasure(at.text) {
		switch {
		case p.isPattern:
			return p.refuseCell(at, fmt.Sprintf(
				"which is not a number. Correct it, or narrow the pattern in %s if that column is not traffic.", KeyValueColumn))
		case p.free(p.hasNumbers) != nil:
			return p.refuseCell(at, fmt.Sprintf(
				"which is not a number. Correct it, or set %s if the values are in another column.", KeyValueColumn))
		default:
			return p.refuseCell(at, "which is not a number. Correct it, or leave the cell empty to skip it.")
		}
	}
	unit := unitOf(at.text)
	for other := range p.valueCells {
		if !isIn(other.text, unit) && isMeasure(other.text) {
			return p.refuseCell(at, fmt.Sprintf(
				"but %s elsewhere. Values in mixed units are not converted: export unformatted numbers.", arg.Quote(other.text)))
		}
	}
	if unit == "" {
		return p.refuseCell(at, fmt.Sprintf(
			"with no %s after the number. No other value has it either. Leave %s out.", arg.Quote(expected), KeyUnit))
	}
	return p.refuseCell(at, fmt.Sprintf(
		"with text after the number. Set %s to %s, and give per_cu in that unit: nothing is converted.", KeyUnit, arg.Quote(unit)))
}
