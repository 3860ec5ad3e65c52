package fleet

import (
	"slices"

	"github.com/dwcu/terraform-provider-dwcu/internal/arg"
	"github.com/dwcu/terraform-provider-dwcu/internal/group"
	"github.com/dwcu/terraform-provider-dwcu/internal/review"
)

const (
	keyTrafficFactor = "traffic_factor"
	keyFailOn        = "fail_on"
)

// offence is a verdict, a doubt or the code of a finding on the group.
type offence string

// Options are those of one run. They are not in the file, since the same file serves CI and the monthly review.
type Options struct {
	trafficFactor float64
	failOn        []offence
}

var defaultOptions = Options{trafficFactor: 1}

func offences() (words arg.Words[offence]) {
	for _, verdict := range review.Verdicts {
		words.All = append(words.All, offence(verdict))
	}
	for _, doubt := range review.Doubts {
		words.All = append(words.All, offence(doubt))
	}
	for _, kind := range group.FindingKinds {
		words.All = append(words.All, offence(kind.String()))
	}
	return words
}

// ParseOptions checks the keys, and the values that are known. A null value is unset.
func ParseOptions(at arg.Path, keys []string, texts []arg.Maybe[string]) (arg.Maybe[Options], *arg.Refusal) {
	o := defaultOptions
	refusal := arg.Setters{
		keyTrafficFactor: arg.FloatSetter(&o.trafficFactor, "a number above 0, such as 2 for twice the traffic",
			func(x float64) bool { return x > 0 }),
		keyFailOn: func(at arg.Path, text string) (refusal *arg.Refusal) {
			o.failOn, refusal = offences().ParseList(at, text)
			return refusal
		},
	}.Apply(at, keys, texts)
	return arg.Some(o), refusal
}

func (o Options) failsOn(found offence) bool { return slices.Contains(o.failOn, found) }
