package traffic_test

import (
	"testing"

	"github.com/dwcu/terraform-provider-dwcu/internal/samples"
	"github.com/dwcu/terraform-provider-dwcu/internal/traffic"
)

func TestExtent(t *testing.T) {
	// Each sample holds for 3 hours, and the first midnight is at minute 1440.
	for written, want := range map[string][2]traffic.Minute{
		"1020=1 1200=1 1380=1":     {1020, 1380},
		"1200=1 1380=1 1560=1":     {1560, 1560},
		"1199=1 1379=1 1559=1":     {1199, 1559},
		"1140=1 1320=1 1500=1":     {1140, 1320},
		"0=1 180=1 360=1 9000=1":   {0, 360},
		"0=1 4320=1 4500=1 4680=1": {4320, 4680},
		"1260=1 1440=1":            {},
	} {
		export, err := samples.Read(t.Context(), samples.Text(rows(written)), samples.Options{})
		var got [2]traffic.Minute
		if first, last, ok := traffic.Extent(export); ok {
			got = [2]traffic.Minute{traffic.MinuteOf(first.In(export.Zone)) - monday, traffic.MinuteOf(last.In(export.Zone)) - monday}
		}
		if err != nil || got != want {
			t.Errorf("%s: got %v, %v", written, got, err)
		}
	}
}
