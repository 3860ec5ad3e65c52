package samples

import (
	"cmp"
	"time"
)

// profile is what a column holds. A Unix time or a serial day is a number too, and so is one with a unit.
type profile struct {
	filled, times, dates, unixTimes, numbers, withUnit int
	// wholeDays are the serial days without a time of day.
	wholeDays int
	// unit is the one to try first, which spares most cells the search for theirs.
	unit string
	// first and other are two cells that differ, as far as there are any.
	first, other cell
}

func (p profile) varies() bool { return p.other.text != "" }

// isMostly lets a column have faulty cells, so that the refusal names one of those.
func (p profile) isMostly(count int) bool { return count > 0 && 2*count >= p.filled }

func (p *profile) count(text string) (isTime bool) {
	p.filled++
	s, isTime := scanTime(text)
	if isTime {
		p.times++
	}
	switch {
	case isTime && s.form.isWritten():
		p.dates++
	case isTime && s.form.isUnix():
		p.unixTimes++
		p.numbers++
	case isTime && s.clock%(24*time.Hour) == 0:
		p.wholeDays++
		p.numbers++
	case isTime || isNumber(text):
		p.numbers++
	case isIn(text, p.unit) || unitOf(text) != "":
		p.numbers++
		if p.withUnit++; p.withUnit == 1 {
			p.unit = cmp.Or(p.unit, unitOf(text))
		}
	}
	return isTime
}

func (p *profile) compare(c cell) {
	if p.first.text == "" {
		p.first = c
	} else if !p.varies() && narrow(c.text) != narrow(p.first.text) {
		p.other = c
	}
}
