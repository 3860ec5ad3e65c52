package finding

import (
	"reflect"
	"slices"
	"testing"
)

func TestListedSortsAndDrops(t *testing.T) {
	findings := []Finding{{Kind: UnevenShards}, {Kind: DiskSpill}, {Kind: EarlyFlush}}
	if got, want := Listed(findings, Named([]Code{"disk_spill", "idle_threads"})), []Finding{{Kind: EarlyFlush}, {Kind: UnevenShards}}; !reflect.DeepEqual(got, want) {
		t.Errorf("got %v, want %v", got, want)
	}
}

func TestSet(t *testing.T) {
	set := Set(0).With(WorkersOffLadder, true).With(DiskSpill, false).With(AutoMaySkew, true).With(AutoMaySkew, true)
	if !slices.Equal(set.Kinds(), []Kind{AutoMaySkew, WorkersOffLadder}) || set.Len() != 2 || set.Has(DiskSpill) || !set.Has(AutoMaySkew) {
		t.Errorf("got %v", set.Kinds())
	}
}

func TestKindsSortAsTheirCodesAndFitASet(t *testing.T) {
	if !slices.IsSorted(Codes) || len(Codes) > 64 {
		t.Errorf("got %v", Codes)
	}
}
