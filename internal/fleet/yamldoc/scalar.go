package yamldoc

import (
	"math/big"
	"regexp"
	"slices"
	"strconv"
	"strings"
	"time"

	"go.yaml.in/yaml/v3"

	"github.com/dwcu/terraform-provider-dwcu/internal/arg"
)

// Earlier releases read the file with Terraform's yamldecode. A value must stay what it was then, since a state may hold it.
// The library has other rules: for it, yes is text and 0123 is octal.

var (
	knownTags = []string{"!!str", "!!binary", "!!bool", "!!int", "!!float", "!!null", "!!timestamp", "!!map", "!!seq", "!!merge"}

	nulls  = []string{"", "~", "null", "Null", "NULL"}
	trues  = strings.Fields("y Y yes Yes YES true True TRUE on On ON")
	falses = strings.Fields("n N no No NO false False FALSE off Off OFF")

	timeLayouts = []string{"2006-1-2", "2006-1-2T15:4:5.999999999Z07:00", "2006-1-2t15:4:5.999999999Z07:00", "2006-1-2 15:4:5.999999999"}

	// The lengths are limited, since writing out 1e999999999 would take minutes. A longer number stays text.
	decimal      = regexp.MustCompile(`^[-+]?(\.\d{1,200}|\d{1,200}(\.\d{0,200})?)([eE][-+]?\d{1,2})?$`)
	inOtherBases = regexp.MustCompile(`^(0o[0-7]+|0x[[:xdigit:]]+)$`)
)

func resolve(scalar *yaml.Node) (Kind, string) {
	text := scalar.Value
	isTaggedAsText := scalar.Style&yaml.TaggedStyle != 0 && (scalar.Tag == "!!str" || scalar.Tag == "!!binary")
	switch {
	case isTaggedAsText || scalar.Style&(yaml.SingleQuotedStyle|yaml.DoubleQuotedStyle) != 0:
		return Scalar, text
	case slices.Contains(nulls, text):
		return Null, ""
	case slices.Contains(trues, text):
		return Scalar, "true"
	case slices.Contains(falses, text):
		return Scalar, "false"
	case decimal.MatchString(text):
		number, _ := new(big.Float).SetPrec(arg.Precision).SetString(text)
		return Scalar, shortest(number)
	}
	if number, err := strconv.ParseUint(text, 0, 64); err == nil && inOtherBases.MatchString(text) {
		return Scalar, strconv.FormatUint(number, 10)
	}
	for _, layout := range timeLayouts {
		if moment, err := time.Parse(layout, text); err == nil {
			return Scalar, moment.Format(time.RFC3339)
		}
	}
	return Scalar, text
}

// shortest takes the quick way for numbers such as 6 and 11.5, of which a large file has thousands.
func shortest(number *big.Float) string {
	const exactDigits = 15
	if x, accuracy := number.Float64(); accuracy == big.Exact && len(arg.Plain(x)) <= exactDigits {
		return arg.Plain(x)
	}
	return number.Text('f', -1)
}
