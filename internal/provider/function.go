package provider

import (
	"context"
	"fmt"
	"slices"
	"strings"

	"github.com/hashicorp/terraform-plugin-framework/attr"
	"github.com/hashicorp/terraform-plugin-framework/function"
	"github.com/hashicorp/terraform-plugin-go/tftypes"

	"github.com/dwcu/terraform-provider-dwcu/internal/arg"
)

// providerFunction serves one computation from In to Out.
type providerFunction[In checker, Out any] struct {
	name, summary, description string
	// parameters binds the parameters to an input. The last may be optional.
	parameters func(*In) []attribute
	// compute gets only an input that is wholly known and has passed its Check.
	compute func(context.Context, In) (Out, error)
	result  writer[Out]
}

var _ function.Function = providerFunction[checker, struct{}]{}

// instant adapts a computation that neither searches nor fails.
func instant[In, Out any](compute func(In) Out) func(context.Context, In) (Out, error) {
	return func(_ context.Context, in In) (Out, error) { return compute(in), nil }
}

func (f providerFunction[In, Out]) Metadata(_ context.Context, _ function.MetadataRequest, resp *function.MetadataResponse) {
	resp.Name = f.name
}

// Definition makes an optional parameter variadic, which is the only way to let a call leave it out.
func (f providerFunction[In, Out]) Definition(_ context.Context, _ function.DefinitionRequest, resp *function.DefinitionResponse) {
	resp.Definition = function.Definition{Summary: f.summary, MarkdownDescription: f.description, Return: f.result.functionReturn()}
	for _, p := range f.parameters(new(In)) {
		if p.required {
			resp.Definition.Parameters = append(resp.Definition.Parameters, p.parameter())
		} else {
			p.meaning += " Give it at most once."
			resp.Definition.VariadicParameter = p.parameter()
		}
	}
}

// Run leaves the result as the framework made it, unknown, while any part of an argument is.
func (f providerFunction[In, Out]) Run(ctx context.Context, req function.RunRequest, resp *function.RunResponse) {
	table := f.parameters(new(In))
	result, err := f.call(ctx, table, req.Arguments)
	if refusal := asRefusal(err); refusal != nil {
		position := slices.IndexFunc(table, func(p attribute) bool { return p.name == refusal.Argument.Root() })
		// Terraform adds its own full stop.
		resp.Error = function.NewArgumentFuncError(int64(position), strings.TrimSuffix(err.Error(), "."))
	} else if err != nil {
		resp.Error = function.NewFuncError(err.Error())
	} else if result != nil {
		resp.Result = function.NewResultData(result)
	}
}

// call returns no value while an argument is unknown.
func (f providerFunction[In, Out]) call(ctx context.Context, table []attribute, data function.ArgumentsData) (attr.Value, error) {
	given, err := argumentsOf(ctx, table, data)
	if err != nil {
		return nil, err
	}
	out, err := f.answer(ctx, given)
	if out == nil {
		return nil, err
	}
	return frameworkType(f.result.valueType).ValueFromTerraform(ctx, f.result.write(*out))
}

// answer is run, with the suggestions of its refusal tried. A trial runs the
// whole call, since only reading the samples shows whether they suit an option.
func (f providerFunction[In, Out]) answer(ctx context.Context, given arguments) (*Out, error) {
	out, err := f.run(ctx, given)
	if asRefusal(err) == nil {
		return out, err
	}
	return nil, &vet(arg.Collect(asRefusal(err)), given, func(changed arguments) (*Out, arg.Refusals) {
		out, err := f.run(ctx, changed)
		return out, arg.Collect(asRefusal(err))
	})[0]
}

// run applies every rule whose inputs are known, and computes once they all are.
func (f providerFunction[In, Out]) run(ctx context.Context, given arguments) (*Out, error) {
	in := new(In)
	refusals := given.load(f.parameters(in))
	if refusals = append(refusals, (*in).Check()...); refusals != nil {
		return nil, &refusals[0]
	}
	for _, value := range given {
		if !value.IsFullyKnown() {
			return nil, nil
		}
	}
	out, err := f.compute(ctx, *in)
	if err != nil {
		return nil, err
	}
	return &out, nil
}

func argumentsOf(ctx context.Context, table []attribute, data function.ArgumentsData) (arguments, error) {
	given := make(arguments, len(table))
	for position, p := range table {
		var argument attr.Value
		if err := data.GetArgument(ctx, position, &argument); err != nil {
			return nil, err
		}
		value, err := argument.ToTerraformValue(ctx)
		if err != nil {
			return nil, err
		}
		if !p.required {
			rest := unwrap[[]tftypes.Value](value)
			if len(rest) > 1 {
				return nil, &arg.Refusal{Argument: p.name, Reason: fmt.Sprintf("%s is given %d times, but may be given once. Use merge() to make them one map.", p.name, len(rest))}
			}
			value = append(rest, tftypes.NewValue(p.valueType, nil))[0]
		}
		given[string(p.name)] = value
	}
	return given, nil
}
