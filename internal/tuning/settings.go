package tuning

import (
	"cmp"
	"strconv"
)

// Settings are values of the 14 parameters. Zero leaves the console's default.
type Settings struct {
	Automatic                         bool
	Workers, Threads                  int
	FlushInterval                     int
	FailoverWindow, FailoverThreshold int
	QueueSize, AsyncPoolSize          int
	OversizedFieldRule                FieldRule
	SessionCache, BucketCache         int
	DiskThreshold, FlushConcurrency   int
	Strategy                          Strategy
}

// setting is a parameter with its value: a number, or a word as the console spells it.
type setting struct {
	*Parameter
	number int
	word   string
}

func (s setting) isSet() bool { return s.number != 0 || s.word != "" }

func (s Settings) list() [14]setting {
	return [...]setting{
		{&AutoRuntimeConfig, 0, strconv.FormatBool(s.Automatic)},
		{&Workers, s.Workers, ""},
		{&ConcurrencyPerWorker, s.Threads, ""},
		{&FlushInterval, s.FlushInterval, ""},
		{&FailoverWindow, s.FailoverWindow, ""},
		{&FailoverThreshold, s.FailoverThreshold, ""},
		{&QueueSize, s.QueueSize, ""},
		{&AsyncPoolSize, s.AsyncPoolSize, ""},
		{&OversizedFieldRule, 0, FieldRules.Console[s.OversizedFieldRule]},
		{&SessionCache, s.SessionCache, ""},
		{&BucketCache, s.BucketCache, ""},
		{&DiskThreshold, s.DiskThreshold, ""},
		{&FlushConcurrency, s.FlushConcurrency, ""},
		{&PartitioningStrategy, 0, Strategies.Console[s.Strategy]},
	}
}

// keyedBy maps the key of each parameter that has one, and is set, to its value.
func (s Settings) keyedBy(key func(*Parameter) string) map[string]string {
	values := map[string]string{}
	for _, entry := range s.list() {
		if entry.isSet() && key(entry.Parameter) != "" {
			values[key(entry.Parameter)] = cmp.Or(entry.word, strconv.Itoa(entry.number))
		}
	}
	return values
}

// ConsoleSettings are the parameters by their labels in the console.
// Scaling changes the number of workers by itself, so that number is the one at the start.
func (s Sizing) ConsoleSettings() map[string]string {
	atStart := s.Settings
	if s.HasLayout() && s.Given.Workers == 0 && s.Rung.CU != s.Ladder.Initial().CU {
		atStart.Workers = s.Ladder.Initial().Workers
	}
	return atStart.byLabel()
}

func (s Settings) byLabel() map[string]string {
	return s.keyedBy(func(p *Parameter) string { return p.Console })
}

// RuntimeSettings are for the job's API. The failover keys rest on an
// assumption, so they are sent only if the user set them.
func (s Sizing) RuntimeSettings() map[string]string {
	values := s.Given.keyedBy(func(p *Parameter) string { return p.RuntimeKey })
	if s.HasLayout() {
		values[ConcurrencyKey] = strconv.Itoa(s.Now.Layout.Total())
	}
	return values
}
