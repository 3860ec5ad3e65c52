package provider

import (
	"github.com/dwcu/terraform-provider-dwcu/internal/demand"
	"github.com/dwcu/terraform-provider-dwcu/internal/scaling"
)

var estimateKafkaCU = providerFunction[demand.KafkaInput, scaling.CU]{
	name:    "estimate_kafka_cu",
	summary: "Estimate the CU of a new task that reads Kafka",
	description: "Returns Alibaba Cloud's estimate: 1 CU for each topic, and 1, 2 or 3 CU for each 10 MB/s, rounded up to 0.5. " +
		"A result above " + scaling.MaxCU.String() + " CU is refused.",
	parameters: func(in *demand.KafkaInput) []attribute {
		return []attribute{
			required(demand.ArgTopics, readCount, &in.Topics, "The topics that the task reads."),
			required(demand.ArgTraffic, numberReader(demand.AllowedTraffic, demand.ParseTraffic), &in.Traffic,
				"Their peak traffic together."),
			required("payload", wordReader(demand.Payloads), &in.Payload, "The kind of record, which decides between 1, 2 and 3 CU."),
		}
	},
	compute: instant(demand.KafkaInput.Estimate),
	result:  writeCU,
}
