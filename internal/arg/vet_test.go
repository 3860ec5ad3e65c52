package arg_test

import (
	"strconv"
	"testing"

	"github.com/dwcu/terraform-provider-dwcu/internal/arg"
	"github.com/dwcu/terraform-provider-dwcu/internal/arg/argtest"
)

// In this little input, a must be 6 or 9, and 6 unless b is removed. A refusal of c is none of their business.
func tryOnLittleInput(change arg.Change) (arg.Refusals, bool) {
	values := map[arg.Path]string{arg.Name("a"): "8.3", arg.Name("b"): "true"}
	for _, edit := range change {
		if _, exists := values[edit.At]; !exists {
			return nil, false
		}
		values[edit.At] = edit.Value
	}
	refusals := arg.Refusals{{Argument: arg.Name("c")}}
	switch a := values[arg.Name("a")]; {
	case a == "9" && values[arg.Name("b")] != "":
		return append(refusals, *refusalOf(arg.Remove(arg.Name("b")))), true
	case a == "8":
		return append(refusals, *refusalOf(setA(6), setA(9))), true
	case a != "6" && a != "9":
		number, _ := strconv.Atoi(a)
		return append(refusals, *refusalOf(setA(number + 1))), true
	}
	return refusals, true
}

func setA(value int) arg.Edit { return arg.Set(arg.Name("a"), value) }

func refusalOf(candidates ...arg.Edit) *arg.Refusal {
	refusal := &arg.Refusal{Argument: arg.Name("a"), Reason: "Wrong."}
	for _, candidate := range candidates {
		refusal = refusal.Suggest(candidate)
	}
	return refusal
}

func TestVet(t *testing.T) {
	for want, refusal := range map[string]*arg.Refusal{
		"a: a=6; c:":    refusalOf(setA(9), setA(8), setA(6), setA(6)),
		"a: a=9 b=; c:": refusalOf(setA(9), arg.Remove(arg.Name("elsewhere"))),
		// From 10 up, each suggestion leads to the next without end.
		"a:; c:": refusalOf(setA(10)),
	} {
		if got := argtest.Outline(arg.Refusals{*refusal, {Argument: arg.Name("c")}}.Vet(tryOnLittleInput)); got != want {
			t.Errorf("got %s, want %s", got, want)
		}
	}
}

func TestARefusalSpellsOutEveryChange(t *testing.T) {
	refusal := refusalOf(setA(6), arg.Remove(arg.Name("a")), setA(9)).Suggest(arg.SetWord(arg.Name("word"), "up"), arg.Set(arg.Name("flag"), true), arg.Remove(arg.Name("gone")))
	if lacking := argtest.Lacks(refusal.Error(), "Wrong", "6", "9", "a", `word = "up"`, "flag = true", "gone"); lacking != nil {
		t.Errorf("%q lacks %q", refusal, lacking)
	}
	if only, none := refusalOf(setA(6), setA(9)).Error(), refusalOf().Error(); argtest.Lacks(only, "6", "9") != nil || none != "Wrong." {
		t.Errorf("got %q and %q", only, none)
	}
}

func TestAValueForAnotherArgumentComesWithItsName(t *testing.T) {
	other := arg.Set(arg.Name("other"), 7)
	for _, refusal := range []*arg.Refusal{refusalOf(other), refusalOf().Suggest(setA(6), other)} {
		if argtest.Lacks(refusal.Error(), "other = 7") != nil {
			t.Error(refusal)
		}
	}
}
