package yamldoc

import (
	"math/big"
	"regexp"
	"slices"
	"strconv"
	"strings"
	"time"

	"github.com/dwcu/terraform-provider-dwcu/internal/arg"
)

var (
	trues  = strings.Fields("y Y yes Yes YES true True TRUE on On ON")
	falses = strings.Fields("n N no No NO false False FALSE off Off OFF")

	timeLayouts = []string{"2006-1-2", "2006-1-2T15:4:5.999999999Z07:00", "2006-1-2t15:4:5.999999999Z07:00", "2006-1-2 15:4:5.999999999"}

	// The lengths are limited, since writing out 1e999999999 would take minutes. A longer number stays text.
	decimal      = regexp.MustCompile(`^[-+]?(\.\d{1,200}|\d{1,200}(\.\d{0,200})?)([eE][-+]?\d{1,2})?$`)
	inOtherBases = regexp.MustCompile(`^(0o[0-7]+|0x[[:xdigit:]]+)$`)
)

// AsStored spells a scalar as Terraform's yamldecode and tostring do: 2026-01-05 is 2026-01-05T00:00:00Z, and 1.10 is 1.1.
// States hold this spelling, so it must never change.
func (v *Value) AsStored() arg.Maybe[string] {
	switch {
	case isText(v.node):
		return arg.Some(v.Text)
	case slices.Contains(nulls, v.Text):
		return arg.Maybe[string]{}
	case slices.Contains(trues, v.Text):
		return arg.Some("true")
	case slices.Contains(falses, v.Text):
		return arg.Some("false")
	case decimal.MatchString(v.Text):
		number, _ := new(big.Float).SetPrec(arg.Precision).SetString(v.Text)
		return arg.Some(number.Text('f', -1))
	}
	if number, err := strconv.ParseUint(v.Text, 0, 64); err == nil && inOtherBases.MatchString(v.Text) {
		return arg.Some(strconv.FormatUint(number, 10))
	}
	for _, layout := range timeLayouts {
		if moment, err := time.Parse(layout, v.Text); err == nil {
			return arg.Some(moment.Format(time.RFC3339))
		}
	}
	return arg.Some(v.Text)
}
