package provider

import (
	"context"
	"fmt"
	"maps"
	"slices"
	"strings"

	"github.com/hashicorp/terraform-plugin-framework/attr"
	"github.com/hashicorp/terraform-plugin-framework/function"
	"github.com/hashicorp/terraform-plugin-framework/types"

	"github.com/dwcu/terraform-provider-dwcu/internal/arg"
)

// ladderFunction serves one computation from In to Out. Its parameters are
// two numbers, and then constants, which may be left out.
type ladderFunction[In checker, Out any] struct {
	name, summary, description string
	parameters                 func(*In) []attribute
	compute                    func(In) (Out, arg.Refusals)
	result                     writer[Out]
}

func (f ladderFunction[In, Out]) Metadata(_ context.Context, _ function.MetadataRequest, resp *function.MetadataResponse) {
	resp.Name = f.name
}

// Definition lets unknown arguments in, so that the known ones are checked at validate.
func (f ladderFunction[In, Out]) Definition(_ context.Context, _ function.DefinitionRequest, resp *function.DefinitionResponse) {
	resp.Definition = function.Definition{Summary: f.summary, MarkdownDescription: f.description, Return: function.NumberReturn{}}
	if f.result.fields != nil {
		resp.Definition.Return = function.ObjectReturn{AttributeTypes: typesOf(f.result.fields)}
	}
	for _, p := range f.parameters(new(In)) {
		if p.required {
			resp.Definition.Parameters = append(resp.Definition.Parameters,
				function.NumberParameter{Name: string(p.name), MarkdownDescription: p.description(), AllowUnknownValues: true})
		} else {
			resp.Definition.VariadicParameter = function.MapParameter{
				Name: string(p.name), MarkdownDescription: p.description() + " Give it at most once.",
				ElementType: types.NumberType, AllowNullValue: true, AllowUnknownValues: true,
			}
		}
	}
}

// Run leaves the result as the framework made it, unknown, while an argument is.
func (f ladderFunction[In, Out]) Run(ctx context.Context, req function.RunRequest, resp *function.RunResponse) {
	var first, second types.Number
	var rest types.Tuple
	if resp.Error = req.Arguments.Get(ctx, &first, &second, &rest); resp.Error != nil {
		return
	}
	arguments := append([]attr.Value{first, second}, rest.Elements()...)

	var in In
	parameters := f.parameters(&in)
	refusals := loadArguments(parameters, arguments)
	if refusals == nil && slices.ContainsFunc(arguments, hasUnknown) {
		refusals = in.Check()
	} else if refusals == nil {
		var out Out
		if out, refusals = f.compute(in); refusals == nil {
			resp.Result = function.NewResultData(f.result.write(out))
		}
	}
	if refusals != nil {
		resp.Error = argumentError(parameters, refusals[0])
	}
}

func loadArguments(parameters []attribute, arguments []attr.Value) arg.Refusals {
	if extra := len(arguments) - len(parameters); extra > 0 {
		name := parameters[len(parameters)-1].name
		return arg.Refusals{{Argument: name, Reason: fmt.Sprintf("%s is given %d times, but may be given once. Use merge() to make them one map.", name, extra+1)}}
	}
	outcomes := make([]*arg.Refusal, len(arguments))
	for i, argument := range arguments {
		outcomes[i] = parameters[i].load(argument)
	}
	return arg.Collect(outcomes...)
}

func hasUnknown(argument attr.Value) bool {
	if constants, isMap := argument.(types.Map); isMap {
		return constants.IsUnknown() || slices.ContainsFunc(slices.Collect(maps.Values(constants.Elements())), attr.Value.IsUnknown)
	}
	return argument.IsUnknown()
}

// argumentError leaves off the last full stop, since Terraform adds its own.
func argumentError(parameters []attribute, refusal arg.Refusal) *function.FuncError {
	position := slices.IndexFunc(parameters, func(p attribute) bool { return p.name == refusal.Argument.Root() })
	return function.NewArgumentFuncError(int64(position), strings.TrimSuffix(refusal.Reason, "."))
}
