package tuning

import (
	"slices"

	"github.com/dwcu/terraform-provider-dwcu/internal/arg"
)

// Destination is the kind of table that the task writes to.
type Destination string

// The destinations. Standard is a MaxCompute table that is not a Delta table.
const (
	Other    Destination = "other"
	Standard Destination = "maxcompute_standard"
	Delta    Destination = "maxcompute_delta"
)

// Scope is the destinations to which a parameter applies. Nil is all of them.
type Scope []Destination

// The scopes narrower than all.
var (
	MaxComputeOnly = Scope{Standard, Delta}
	StandardOnly   = Scope{Standard}
	DeltaOnly      = Scope{Delta}
)

func (s Scope) includes(destination Destination) bool {
	return s == nil || slices.Contains(s, destination)
}

// FieldRule is what the task does with a field that is too large for MaxCompute.
type FieldRule string

// The field rules. All but DoNotProcess lose data.
const (
	DoNotProcess FieldRule = "do_not_process"
	Truncate     FieldRule = "truncate"
	SetToNull    FieldRule = "set_to_null"
)

// Strategy is how records are dealt out to the writers of a Delta table.
type Strategy string

// The strategies.
const (
	PrimaryKey     Strategy = "primary_key"
	PartitionValue Strategy = "partition_value"
)

// ShardStatus is the state of a Log Service shard.
type ShardStatus string

// The statuses. A split or a merge leaves the old shards ReadOnly.
const (
	ReadWrite ShardStatus = "readwrite"
	ReadOnly  ShardStatus = "readonly"
)

// The words that users may give.
var (
	Destinations = arg.Words[Destination]{All: []Destination{Other, Standard, Delta}, Hint: `Hologres, Kafka and all else but MaxCompute are "other".`}
	FieldRules   = arg.Words[FieldRule]{
		All:     []FieldRule{DoNotProcess, Truncate, SetToNull},
		Console: map[FieldRule]string{DoNotProcess: "Do Not Process", Truncate: "Truncate", SetToNull: "Set to Null"},
	}
	Strategies = arg.Words[Strategy]{
		All:     []Strategy{PrimaryKey, PartitionValue},
		Console: map[Strategy]string{PrimaryKey: "Primary key value", PartitionValue: "Table partition field value"},
	}
	ShardStatuses = arg.Words[ShardStatus]{All: []ShardStatus{ReadWrite, ReadOnly}}
)
