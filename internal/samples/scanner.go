package samples

import (
	"math"
	"strings"
	"time"
	"unicode"
)

func isTime(text string) bool {
	_, ok := scanTime(text)
	return ok
}

func scanTime(text string) (stamp, bool) {
	if text = narrow(text); len(text) < len("46027") {
		return stamp{}, false
	}
	if !strings.Contains(text, ":") {
		return scanNumeric(text)
	}
	var s stamp
	in := scanner(text)
	ok := in.date(&s) && in.clock(&s)
	if ok && in != "" {
		s.offset, ok = in.zone()
		s.hasZone = true
	}
	return s, ok
}

// scanner is the text that is still to be read.
type scanner string

// skip takes the first of the words that comes next, in any case.
func (in *scanner) skip(words ...string) bool {
	const caseBit = 'a' - 'A'
	for _, word := range words {
		// The first byte, without its case, rules out nearly all at no cost.
		if len(*in) >= len(word) && (*in)[0]|caseBit == word[0]|caseBit && strings.EqualFold(string((*in)[:len(word)]), word) {
			*in = (*in)[len(word):]
			return true
		}
	}
	return false
}

func (in *scanner) skipBlanks() { *in = scanner(strings.TrimLeftFunc(string(*in), unicode.IsSpace)) }

// number takes up to most digits.
func (in *scanner) number(most int) (value, digits int) {
	for ; digits < most && len(*in) > 0 && isDigit((*in)[0]); digits++ {
		value, *in = 10*value+int((*in)[0]-'0'), (*in)[1:]
	}
	return value, digits
}

func (in *scanner) date(s *stamp) bool {
	start := *in
	if in.dateInDigits(s) {
		return true
	}
	*in = start
	return in.dateWithMonthName(s)
}

// dateWithMonthName takes "Jan 5, 2026", "January 5th 2026" and "05-Jan-2026".
func (in *scanner) dateWithMonthName(s *stamp) bool {
	gap := func() { *in = scanner(strings.TrimLeft(string(*in), " \u00a0,-./")) }
	month := in.month()
	gap()
	day, dayDigits := in.number(4)
	in.skip("st", "nd", "rd", "th")
	if gap(); month == 0 {
		month = in.month()
		gap()
	}
	year, yearDigits := in.number(4)
	*s = stamp{form: monthNamed, date: [3]int{day, month, year}, shortYear: yearDigits == 2}
	return month != 0 && dayDigits > 0 && dayDigits <= 2 && (yearDigits == 4 || s.shortYear)
}

// month takes an English name, whole or cut to three letters or more. It gives 0 for none.
func (in *scanner) month() int {
	word := string(*in)[:len(*in)-len(strings.TrimLeftFunc(string(*in), unicode.IsLetter))]
	for month := time.January; len(word) >= len("Jan") && month <= time.December; month++ {
		if name := month.String(); len(word) <= len(name) && strings.EqualFold(word, name[:len(word)]) {
			*in = (*in)[len(word):]
			return int(month)
		}
	}
	return 0
}

func (in *scanner) dateInDigits(s *stamp) bool {
	var digits [3]int
	s.date[0], digits[0] = in.number(4)
	separators := [2]string{"年", "月"}
	if !strings.HasPrefix(string(*in), separators[0]) {
		if len(*in) == 0 || !strings.ContainsAny(string((*in)[:1]), "-/.") {
			return false
		}
		separators = [2]string{string((*in)[:1]), string((*in)[:1])}
	}
	for i, separator := range separators {
		if !in.skip(separator) {
			return false
		}
		s.date[i+1], digits[i+1] = in.number(4)
	}
	in.skip("日")

	isShort := func(n int) bool { return n == 1 || n == 2 }
	switch {
	case digits[0] == 4:
		return isShort(digits[1]) && isShort(digits[2])
	case separators[0] == ".":
		s.form = dotted
	case separators[0] == separators[1]:
		s.form = slashed
	default:
		return false
	}
	s.shortYear = digits[2] == 2
	return isShort(digits[0]) && isShort(digits[1]) && (digits[2] == 4 || s.shortYear)
}

func (in *scanner) clock(s *stamp) bool {
	in.skip("T", ",")
	in.skipBlanks()
	in.skip("@", "at")
	in.skipBlanks()
	am, pm := in.skip("上午"), in.skip("下午")
	in.skipBlanks()
	hour, hourDigits := in.number(2)
	hasColon := in.skip(":")
	minute, minuteDigits := in.number(2)
	second, secondDigits := 0, 1
	if in.skip(":") {
		if second, secondDigits = in.number(2); in.skip(".", ",") {
			nanoseconds, digits := in.number(9)
			s.clock = time.Duration(nanoseconds * int(math.Pow10(9-digits)))
		}
	}
	in.skipBlanks()
	am, pm = am || in.skip("AM", "a.m.", "上午"), pm || in.skip("PM", "p.m.", "下午")
	in.skipBlanks()

	if am && pm || am && hour > 12 || pm && (hour < 1 || hour > 12) {
		return false
	}
	if am || pm {
		hour %= 12
	}
	if pm {
		hour += 12
	}
	// A leap second stays in its minute.
	s.clock += time.Duration(hour)*time.Hour + time.Duration(minute)*time.Minute + time.Duration(min(second, 59))*time.Second
	return hourDigits > 0 && hasColon && minuteDigits > 0 && secondDigits > 0 && hour < 24 && minute < 60 && second <= 60
}

// zone takes all that is left: Z, UTC, +08:00, +0800, UTC+8, or Go's "+0800 CST".
func (in *scanner) zone() (offset time.Duration, ok bool) {
	if in.skip("Z", "UTC", "GMT") && *in == "" {
		return 0, true
	}
	sign := time.Duration(1)
	if in.skip("-") {
		sign = -1
	} else if !in.skip("+") {
		return 0, false
	}
	hours, hourDigits := in.number(2)
	hasColon := in.skip(":")
	minutes, minuteDigits := in.number(2)
	if in.skip(" ") {
		*in = scanner(strings.TrimLeftFunc(string(*in), unicode.IsUpper))
	}
	return sign * (time.Duration(hours)*time.Hour + time.Duration(minutes)*time.Minute),
		*in == "" && hourDigits > 0 && hours <= 14 && minutes < 60 && (minuteDigits == 2 || minuteDigits == 0 && !hasColon)
}
