package scaling

import (
	"fmt"
	"math/big"
	"slices"

	"github.com/dwcu/terraform-provider-dwcu/internal/arg"
)

// Constants are the figures of the scaling formula that the vendor may change.
type Constants struct {
	WorkerDivisor                             CU
	ControlSmall, ControlMedium, ControlLarge Hundredths
}

// Published holds the constants as the vendor gives them.
var Published = Constants{WorkerDivisor: 3 * OneCU, ControlSmall: 25, ControlMedium: 50, ControlLarge: 75}

// The largest initial CU to which the small and the medium control share apply.
const (
	smallTaskLimit  = 2 * OneCU
	mediumTaskLimit = 10 * OneCU
)

func (c Constants) control(initial CU) Hundredths {
	switch {
	case initial <= smallTaskLimit:
		return c.ControlSmall
	case initial <= mediumTaskLimit:
		return c.ControlMedium
	default:
		return c.ControlLarge
	}
}

// Override is a key of the constants argument.
type Override struct {
	Key, Allowed, Default string
	// Apply returns the constants with x under this key.
	Apply func(constants Constants, name arg.Path, x *big.Float) (Constants, *arg.Refusal)
}

var (
	divisorRange = arg.Range[CU]{Min: OneCU, Max: 100 * OneCU, StepsPerUnit: int(OneCU)}
	controlRange = arg.Range[Hundredths]{Min: 0, Max: 2 * hundredthsPerCU, StepsPerUnit: hundredthsPerCU}
)

// Overrides are all the keys of the constants argument.
var Overrides = []Override{
	override("worker_divisor", divisorRange, func(c *Constants) *CU { return &c.WorkerDivisor }),
	override("control_cu_small", controlRange, func(c *Constants) *Hundredths { return &c.ControlSmall }),
	override("control_cu_medium", controlRange, func(c *Constants) *Hundredths { return &c.ControlMedium }),
	override("control_cu_large", controlRange, func(c *Constants) *Hundredths { return &c.ControlLarge }),
}

func override[T ~int](key string, allowed arg.Range[T], field func(*Constants) *T) Override {
	return Override{
		Key: key, Allowed: allowed.String(), Default: allowed.Format(*field(&Published)),
		Apply: func(constants Constants, name arg.Path, x *big.Float) (Constants, *arg.Refusal) {
			value, refusal := allowed.Parse(name, x)
			*field(&constants) = value
			return constants, refusal
		},
	}
}

// AllowedConstants is what ParseConstants accepts.
var AllowedConstants = "a map with any of the keys " + overrideKeys()

func overrideKeys() string {
	keys := make([]string, len(Overrides))
	for i, o := range Overrides {
		keys[i] = o.Key
	}
	return arg.Join(keys, "and")
}

// ParseConstants checks the keys, and the values that are known.
func ParseConstants(at arg.Path, keys []string, values []arg.Maybe[*big.Float]) (arg.Maybe[Constants], *arg.Refusal) {
	pending, constants := arg.Unknown[Constants](), Published
	for i, key := range keys {
		place := slices.IndexFunc(Overrides, func(o Override) bool { return o.Key == key })
		if place < 0 {
			return pending, &arg.Refusal{Argument: arg.Key(at, key), Reason: fmt.Sprintf("%s has the key %s, but must be %s.", at, arg.Quote(key), AllowedConstants)}
		}
		if x, known := values[i].Get(); known {
			var refusal *arg.Refusal
			if constants, refusal = Overrides[place].Apply(constants, arg.Key(at, key), x); refusal != nil {
				return pending, refusal
			}
		}
	}
	return arg.Map(arg.All(values), func([]*big.Float) Constants { return constants }), nil
}
