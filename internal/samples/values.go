package samples

import (
	"fmt"
	"slices"
	"strings"

	"github.com/dwcu/terraform-provider-dwcu/internal/arg"
)

// readValues reads the values with the one decimal mark that fits them all.
func (p picked) readValues(cells []cell, options Options) ([]float64, *arg.Refusal) {
	marks, unit := []DecimalMark{Point, Comma}, narrow(options.Unit)
	read := func(i int, mark DecimalMark) (float64, bool) {
		number, hasUnit := cutUnit(cells[i].text, unit)
		value, ok := parseNumber(number, mark)
		return value, ok && hasUnit
	}
	allowed := marks
	if options.DecimalMark != "" {
		allowed = []DecimalMark{options.DecimalMark}
	} else if p.isList() || p.separator == ',' {
		allowed = []DecimalMark{Point}
	}

	values, misfit, doubt := readInOneFormat(len(cells), allowed, read)
	if doubt != none {
		return nil, p.refuseCell(cells[doubt], fmt.Sprintf(`whose mark may be a decimal one or may group thousands. Set %s to the decimal one: with "." 1.200 is 1.2, and with "," it is 1200.`, KeyDecimalMark))
	}
	if misfit != none {
		if !isIn(cells[misfit].text, unit) {
			return nil, p.refuseValue(cells, cells[misfit], unit)
		}
		if mark, fits := formatThatFits(len(cells), marks, read); fits {
			return nil, p.refuseCell(cells[misfit], fmt.Sprintf("which has another decimal mark than was expected. If the mark is %q, set %s to that.", mark, KeyDecimalMark))
		}
		return nil, p.refuseCell(cells[misfit], "whose decimal mark does not fit the other values. Write all of them as plain numbers with one mark.")
	}
	if negative := slices.IndexFunc(values, func(value float64) bool { return value < 0 }); negative >= 0 {
		return nil, p.refuseCell(cells[negative], "but traffic cannot be negative. Leave the cell empty to skip it.")
	}
	return values, nil
}

// cutUnit does not take the last digit of a number for the first of a unit such as "1/s".
func cutUnit(text, unit string) (number string, found bool) {
	if number, found = strings.CutSuffix(narrow(text), unit); unit == "" || number == "" {
		return number, found
	}
	return strings.TrimSpace(number), found && (!isDigit(unit[0]) || !isDigit(number[len(number)-1]))
}

// isIn reports whether text is a number in that unit.
func isIn(text, unit string) bool {
	number, hasUnit := cutUnit(text, unit)
	return hasUnit && isNumber(number)
}

// refuseValue is for a cell that is no number in the unit that was expected.
func (p picked) refuseValue(cells []cell, at cell, expected string) *arg.Refusal {
	if !isMeasure(at.text) {
		switch {
		case p.isPattern:
			return p.refuseCell(at, fmt.Sprintf("which is no number. Mend it, or narrow the pattern in %s if that column is no traffic.", KeyValueColumn))
		case p.free(p.hasNumbers) != nil:
			return p.refuseCell(at, fmt.Sprintf("which is no number. Mend it, or set %s if the values are in another column.", KeyValueColumn))
		default:
			return p.refuseCell(at, "which is no number. Mend it, or leave the cell empty to skip it.")
		}
	}
	unit := unitOf(at.text)
	other := slices.IndexFunc(cells, func(c cell) bool { return !isIn(c.text, unit) && isMeasure(c.text) })
	switch {
	case other >= 0:
		return p.refuseCell(at, fmt.Sprintf("but %s elsewhere. Values in mixed units are not converted: export unformatted numbers.", arg.Quote(cells[other].text)))
	case unit == "":
		return p.refuseCell(at, fmt.Sprintf("with no %s after the number, nor has any other value. Leave %s out.", arg.Quote(expected), KeyUnit))
	default:
		return p.refuseCell(at, fmt.Sprintf("with text after the number. Set %s to %s, and give per_cu in the same: nothing is converted.", KeyUnit, arg.Quote(unit)))
	}
}
