package demand

import (
	"math"
	"math/big"
	"testing"

	"github.com/dwcu/terraform-provider-dwcu/internal/arg"
	"github.com/dwcu/terraform-provider-dwcu/internal/arg/argtest"
	"github.com/dwcu/terraform-provider-dwcu/internal/scaling"
)

func TestEstimateKafkaCU(t *testing.T) {
	estimate := func(topics int, traffic float64, payload Payload) KafkaInput {
		return KafkaInput{arg.Some(topics), arg.Some(scaling.NewAmount(big.NewFloat(traffic))), arg.Some(payload)}
	}
	for want, in := range map[float64]KafkaInput{
		1: estimate(1, 0, CompressedJSON), 3: estimate(1, 20, Uncompressed), 6: estimate(2, 20, Compressed), 9: estimate(3, 20, CompressedJSON),
		1.5: estimate(1, 0.01, Uncompressed), 11: estimate(1, 100.0/3, CompressedJSON), 2000: estimate(1, 19990, Uncompressed),
	} {
		if got := in.Estimate().Float(); got != want || in.Check() != nil {
			t.Errorf("got %v, want %v", got, want)
		}
	}
	for _, test := range []struct {
		in   KafkaInput
		want string
	}{
		{estimate(1, 19990.1, Uncompressed), "mb_per_second:"},
		{estimate(2000, 1e300, Compressed), "mb_per_second:"},
		{KafkaInput{arg.Some(2001), arg.Unknown[scaling.Amount](), arg.Unknown[Payload]()}, "topics:"},
		{KafkaInput{arg.Unknown[int](), estimate(1, 19990, "").Traffic, arg.Unknown[Payload]()}, ""},
	} {
		if got := argtest.Outline(test.in.Check()); got != test.want {
			t.Errorf("%v: got %s", test.in, got)
		}
	}
	for traffic, accepted := range map[float64]bool{0: true, -0.01: false, math.Inf(1): false} {
		if _, refusal := ParseTraffic(ArgTraffic, big.NewFloat(traffic)); (refusal == nil) != accepted {
			t.Errorf("%v: got %v", traffic, refusal)
		}
	}
}
