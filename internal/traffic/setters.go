package traffic

import (
	"maps"
	"math/big"
	"slices"
	"strconv"
	"strings"
	"time"

	"github.com/dwcu/terraform-provider-dwcu/internal/arg"
	"github.com/dwcu/terraform-provider-dwcu/internal/samples"
)

// setter stores the text of one option.
type setter func(at arg.Path, text string) *arg.Refusal

func unless(ok bool, at arg.Path, text, allowed string) *arg.Refusal {
	if ok {
		return nil
	}
	return arg.MustBe(at, arg.Quote(text), allowed)
}

// decimal reads a number as Terraform writes one into a map of strings.
func decimal(text string) (float64, bool) {
	x, err := strconv.ParseFloat(text, 64)
	return x, err == nil && strings.Trim(text, "0123456789.eE+-") == ""
}

func amount(into *float64, allowed string, fits func(float64) bool) setter {
	return func(at arg.Path, text string) *arg.Refusal {
		var ok bool
		*into, ok = decimal(text)
		return unless(ok && fits(*into), at, text, allowed)
	}
}

func whole(into *int, allowed arg.Range[int]) setter {
	return func(at arg.Path, text string) (refusal *arg.Refusal) {
		x, ok := decimal(text)
		if !ok {
			return unless(false, at, text, allowed.String())
		}
		*into, refusal = allowed.Parse(at, big.NewFloat(x))
		return refusal
	}
}

func column(into *string) setter {
	return func(at arg.Path, text string) *arg.Refusal {
		*into = text
		return unless(text != "", at, text, samples.AllowedColumns)
	}
}

func word[T ~string](into *T, words ...T) setter {
	return func(at arg.Path, text string) (refusal *arg.Refusal) {
		*into, refusal = arg.Words[T]{All: words}.Parse(at, text)
		return refusal
	}
}

func choice[T any](into *T, byWord map[string]T) setter {
	return func(at arg.Path, text string) *arg.Refusal {
		chosen, refusal := arg.Words[string]{All: slices.Sorted(maps.Keys(byWord))}.Parse(at, text)
		*into = byWord[chosen]
		return refusal
	}
}

func zone(into **time.Location) setter {
	return func(at arg.Path, text string) *arg.Refusal {
		var ok bool
		*into, ok = samples.ParseZone(text)
		return unless(ok, at, text, `an IANA name such as "Asia/Shanghai", or an offset such as "+08:00"`)
	}
}
