package schedule

import (
	"math/rand/v2"
	"slices"
	"testing"

	"github.com/dwcu/terraform-provider-dwcu/internal/scaling"
)

func TestLevelSetFindsWhatAScanFinds(t *testing.T) {
	r := rand.New(rand.NewPCG(9, 9))
	members := []scaling.CU{63, 64, 4000}
	for range 40 {
		members = append(members, scaling.CU(r.IntN(4000)))
	}
	slices.Sort(members)
	set := newLevelSet(scaling.MaxCU + 1)
	for _, member := range members {
		set.add(member)
	}
	for from := range scaling.MaxCU + 1 {
		i, _ := slices.BinarySearch(members, from)
		if got, ok := set.first(from, members[i]+1); !ok || got != members[i] {
			t.Fatalf("from %d: got %d, want %d", from, got, members[i])
		}
		if got, ok := set.first(from, members[i]); ok {
			t.Fatalf("from %d: got %d, which is not below %d", from, got, members[i])
		}
	}
}
