package traffic_test

import (
	"strings"
	"testing"

	"github.com/dwcu/terraform-provider-dwcu/internal/samples"
	"github.com/dwcu/terraform-provider-dwcu/internal/traffic"
	"github.com/dwcu/terraform-provider-dwcu/internal/traffic/traffictest"
)

func TestShards(t *testing.T) {
	const noShards = 0
	for name, test := range map[string]struct {
		header, rows, options string
		want                  int
	}{
		"a column of shards":          {"value,Shard ID", "0=1,0 0=1,1 5=1,1 5=1,2", "series_column=3", 3},
		"one shard":                   {"value,kafka_partition", "0=1,7", "series_column=3", 1},
		"in Chinese":                  {"value,分片编号", "0=1,0 0=1,1", "series_column=3", 2},
		"a shard with no value":       {"value,分区", "0=1,0 0=,1 0=0,2", "series_column=3", 2},
		"a shard on a skipped date":   {"value,shard", "0=1,0 1440=1,1", "series_column=3 skip_dates=2026-01-06", 1},
		"a shard that changed worker": {"value,shard,worker", "0=1,0,a 0=1,1,a 5=1,0,a 5=1,1,b", "series_column=worker,shard", 2},
		"partitions of two topics":    {"value,topic,partition", "0=1,a,0 0=1,a,1 0=1,b,0", "series_column=topic,partition", 3},
		"a column for each shard":     {"shard 0,SHARD 1,shard 2,shard 3", "0=1,1,,0", "value_column=*", 3},
		"two columns of one shard":    {"shard 0,shard 0,shard 1", "0=1,,1 5=,1,1", "value_column=*", 2},
		"columns beside the pattern":  {"a-shard-0,a-shard-1,b-shard-0", "0=1,1,1", "value_column=a-*", 2},

		"workers":                      {"value,worker", "0=1,a 0=1,b", "series_column=3", noShards},
		"topics":                       {"value,topic", "0=1,a 0=1,b", "series_column=3", noShards},
		"one series":                   {"value,shard", "0=1,0 0=1,1", "value_column=value series_column=", noShards},
		"one column, and no pattern":   {"sum of all shards", "0=1", "", noShards},
		"a column that is not a shard": {"shard 0,pod 1", "0=1,1", "value_column=*", noShards},
	} {
		text := samples.Text("time," + test.header + "\n" + rows(test.rows))
		read, err := traffic.Read(t.Context(), text, traffictest.Options(t, strings.TrimSpace("per_cu=1 "+test.options)).Value())
		if err != nil {
			t.Errorf("%s: %v", name, err)
		} else if count, ok := read.Shards(); count != test.want || ok != (test.want != noShards) {
			t.Errorf("%s: got %d, %v", name, count, ok)
		}
	}
}
