package demand

import (
	"fmt"
	"math/big"
	"strconv"

	"github.com/dwcu/terraform-provider-dwcu/internal/arg"
	"github.com/dwcu/terraform-provider-dwcu/internal/scaling"
)

// Payload is what a Kafka topic's records are like.
type Payload string

// The payloads, by rising cost.
const (
	Uncompressed   Payload = "uncompressed"
	Compressed     Payload = "compressed"
	CompressedJSON Payload = "compressed_json"
)

// Payloads are the words that users may give.
var Payloads = arg.Words[Payload]{All: []Payload{Uncompressed, Compressed, CompressedJSON}}

// The vendor's figures. Assumption: they hold for one task, though they are stated for a group.
const (
	cuPerTopic       = 1
	megabytesPerStep = 10
)

var cuPerStep = map[Payload]float64{Uncompressed: 1, Compressed: 2, CompressedJSON: 3}

// The arguments that refusals name.
const (
	ArgTopics  arg.Name = "topics"
	ArgTraffic arg.Name = "mb_per_second"
)

// AllowedTraffic is what ParseTraffic accepts.
const AllowedTraffic = "a number from 0 up"

// ParseTraffic accepts any throughput. One too large for a float64 is left to be refused with its result.
func ParseTraffic(at arg.Path, x *big.Float) (scaling.Amount, *arg.Refusal) {
	traffic := scaling.NewAmount(x)
	if traffic.Float() < 0 || x.IsInf() {
		return traffic, arg.MustBe(at, arg.Show(x), AllowedTraffic)
	}
	return traffic, nil
}

// KafkaInput asks for a first estimate for a task with no history.
type KafkaInput struct {
	Topics  arg.Maybe[int]
	Traffic arg.Maybe[scaling.Amount]
	Payload arg.Maybe[Payload]
}

// Check counts what is unknown at its least.
func (in KafkaInput) Check() arg.Refusals {
	cu := in.cu()
	if cu <= scaling.MaxCU.Float() {
		return nil
	}
	// The value is shown late, as an unknown traffic has none to show.
	name, value := ArgTraffic, in.Traffic.Value().String
	if float64(in.Topics.Value()*cuPerTopic) > scaling.MaxCU.Float() {
		name, value = ArgTopics, func() string { return strconv.Itoa(in.Topics.Value()) }
	}
	return arg.Refusals{{Argument: name, Reason: fmt.Sprintf(
		"%s is %s, which takes the estimate to %s CU, above the limit of %s. Spread the topics over several tasks.", name, value(), arg.ShowFloat(cu), scaling.MaxCU)}}
}

// Estimate takes an input that is known and has passed Check.
func (in KafkaInput) Estimate() scaling.CU { return scaling.CU(in.cu() * float64(scaling.OneCU)) }

func (in KafkaInput) cu() float64 {
	return roundUpToHalf(float64(in.Topics.Or(1)*cuPerTopic) + in.Traffic.Value().Float()/megabytesPerStep*cuPerStep[in.Payload.Or(Uncompressed)])
}
