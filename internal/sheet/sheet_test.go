package sheet

import (
	"slices"
	"strings"
	"testing"
)

func TestCautionsCanBeLeftOut(t *testing.T) {
	whole := Sheet{}.say("first").caution(OneThread).caution(AssumedPartitions).say("last")
	rest := whole.Without([]Caution{OneThread, NoMonthEnd})
	if rest.Has(OneThread) || !rest.Has(AssumedPartitions) || !whole.Has(OneThread) || whole.Has(NoMonthEnd) {
		t.Errorf("got\n%s\nfrom\n%s", rest, whole)
	}
	if lines := strings.Split(rest.String(), "\n"); len(lines) != 3 || !strings.Contains(lines[1], string(AssumedPartitions)) {
		t.Errorf("got %q", lines)
	}
}

// The summary of a review gives only the cautions that are listed.
func TestEveryCautionIsListed(t *testing.T) {
	for _, c := range []Caution{NoMonthEnd, UnreadTraffic, OneThread, AssumedPartitions} {
		if !slices.Contains(Cautions, c) {
			t.Errorf("%q is not listed", c)
		}
	}
}

func TestWrapKeepsASettingOnOneLine(t *testing.T) {
	words := strings.Repeat("word ", 16)
	for paragraph, want := range map[string]string{
		words + "0123456789":                               words + "0123456789",
		words + "订单同步任务的第一列":                               words + "订单同步任务的第一列",
		words + "01234567890":                              words[:79] + "\n01234567890",
		words + `set skip_dates = "a, b". Then max_cu = 9`: words + "set\n" + `skip_dates = "a, b". Then max_cu = 9`,
	} {
		if got := wrap(paragraph); got != want {
			t.Errorf("got\n%s", got)
		}
	}
}
