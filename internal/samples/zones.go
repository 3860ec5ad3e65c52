package samples

import (
	"fmt"
	"strings"
	"time"
	_ "time/tzdata" // The machine may have no zone files.
	"unicode"

	"github.com/dwcu/terraform-provider-dwcu/internal/arg"
)

// ParseZone reads an IANA name or an offset. It never gives the machine's own zone.
func ParseZone(text string) (*time.Location, bool) {
	in := scanner(text)
	if offset, ok := in.zone(); ok {
		return time.FixedZone(text, int(offset.Seconds())), true
	}
	// The machine's zone is "Local" to Go, and "localtime" among the zone files. IANA names begin with a capital.
	if text == "" || !unicode.IsUpper(rune(text[0])) || strings.HasPrefix(strings.ToLower(text), "local") {
		return nil, false
	}
	zone, err := time.LoadLocation(text)
	return zone, err == nil
}

const setThePlansZone = "Set " + KeyTimeZone + ` to the plan's zone, such as "Asia/Shanghai" or "+08:00".`

// moveToThePlansZone converts the times in place, and returns an export that lacks only its series.
func (p picked) moveToThePlansZone(times []Instant, first cell, options Options) (Export, *arg.Refusal) {
	if s, _ := scanTime(first.text); s.hasZone {
		if options.Zone == nil {
			return Export{}, p.refuseCell(first, "which is not in the plan's own time. "+setThePlansZone)
		}
		return Export{Zone: options.Zone, carriesZone: true}, nil
	}
	source, refusal := p.sourceZone(options)
	if source == nil {
		return Export{Zone: time.UTC, repeatedHours: repeatedHours(options.Zone, times, clockChange.asWritten)}, refusal
	}
	for i, at := range times {
		t := at.In(time.UTC)
		year, month, day := t.Date()
		hour, minute, second := t.Clock()
		times[i] = InstantOf(time.Date(year, month, day, hour, minute, second, t.Nanosecond(), source))
	}
	return Export{Zone: options.Zone, repeatedHours: repeatedHours(source, times, clockChange.asConverted)}, nil
}

// sourceZone is that of the times which carry none, or nil if they are taken as written.
func (p picked) sourceZone(options Options) (*time.Location, *arg.Refusal) {
	stated := zoneInName(cellAt(p.names, p.time))
	if options.SourceZone != nil || stated == "" {
		return options.SourceZone, nil
	}
	zone, ok := ParseZone(stated)
	if !ok {
		return nil, p.refuse(fmt.Sprintf(
			`has its times in column %s, whose name gives a zone that is not clear. `+
				`Set %s to that zone, such as "+05:30", and %s to the plan's.`,
			p.label(p.time), KeySourceTimeZone, KeyTimeZone))
	}
	switch _, offset := (time.Time{}).In(zone).Zone(); {
	case options.Zone != nil:
		return zone, nil
	case offset == 0:
		return nil, p.refuse(fmt.Sprintf(
			"has its times in column %s, whose name says that they are in UTC. %s", p.label(p.time), setThePlansZone))
	default:
		return nil, nil
	}
}
