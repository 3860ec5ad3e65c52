package provider

import (
	"errors"

	"github.com/hashicorp/terraform-plugin-go/tftypes"

	"github.com/dwcu/terraform-provider-dwcu/internal/arg"
)

// checker is a domain input, which can be checked while parts of it are unknown.
type checker interface{ Check() arg.Refusals }

// asRefusal is nil for no error, or for one that is no fault of the input.
func asRefusal(err error) (refusal *arg.Refusal) {
	errors.As(err, &refusal)
	return refusal
}

// arguments are the values of a data block or a function call, by name.
type arguments map[string]tftypes.Value

// load reads the arguments into the fields that the table is bound to. A null
// that is allowed leaves its field alone, so that exclusive attributes can share one.
func (given arguments) load(table []attribute) arg.Refusals {
	var refusals arg.Refusals
	for _, a := range table {
		if value := given[string(a.name)]; a.read != nil && (a.required || !value.IsNull()) {
			refusals = append(refusals, arg.Collect(a.read(value))...)
		}
	}
	return refusals
}

// atMostOne refuses arguments that exclude each other. An unknown one may yet be null.
func (given arguments) atMostOne(names []arg.Name) *arg.Refusal {
	var set []arg.Name
	for _, name := range names {
		if value := given[string(name)]; value.IsKnown() && !value.IsNull() {
			set = append(set, name)
		}
	}
	return arg.AtMostOne(set)
}
