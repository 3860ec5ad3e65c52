package provider

import (
	"context"

	"github.com/hashicorp/terraform-plugin-framework-validators/datasourcevalidator"
	"github.com/hashicorp/terraform-plugin-framework/attr"
	"github.com/hashicorp/terraform-plugin-framework/datasource"
	"github.com/hashicorp/terraform-plugin-framework/datasource/schema"
	"github.com/hashicorp/terraform-plugin-framework/diag"
	"github.com/hashicorp/terraform-plugin-framework/path"
	"github.com/hashicorp/terraform-plugin-framework/tfsdk"
	"github.com/hashicorp/terraform-plugin-framework/types"
	"github.com/hashicorp/terraform-plugin-go/tftypes"

	"github.com/dwcu/terraform-provider-dwcu/internal/arg"
	"github.com/dwcu/terraform-provider-dwcu/internal/finding"
)

// checker is a domain input, which can be checked while parts of it are unknown.
type checker interface{ Check() arg.Refusals }

// dataSource serves one computation from In to Out.
type dataSource[In checker, Out any] struct {
	name        string
	description string
	// attributes binds the data source's own attributes to an input and an output.
	attributes func(*In, *Out) []attribute
	// exclusive are the attributes of which at most one may be set.
	exclusive []arg.Name
	compute   func(In) (Out, arg.Refusals)
	findings  func(Out) []finding.Finding
}

// reading is one validation or read in progress.
type reading[In checker, Out any] struct {
	in         In
	out        Out
	report     report
	attributes []attribute
	values     map[string]attr.Value
}

func (d dataSource[In, Out]) newReading() *reading[In, Out] {
	r := new(reading[In, Out])
	r.attributes = append(d.attributes(&r.in, &r.out), r.report.attributes()...)
	return r
}

func (d dataSource[In, Out]) Metadata(_ context.Context, req datasource.MetadataRequest, resp *datasource.MetadataResponse) {
	resp.TypeName = req.ProviderTypeName + "_" + d.name
}

func (d dataSource[In, Out]) Schema(_ context.Context, _ datasource.SchemaRequest, resp *datasource.SchemaResponse) {
	resp.Schema = schema.Schema{MarkdownDescription: d.description, Attributes: schemaOf(d.newReading().attributes)}
}

// ConfigValidators goes by pairs, so that an error names only attributes that are set.
func (d dataSource[In, Out]) ConfigValidators(context.Context) []datasource.ConfigValidator {
	var validators []datasource.ConfigValidator
	for i, first := range d.exclusive {
		for _, second := range d.exclusive[i+1:] {
			validators = append(validators, datasourcevalidator.Conflicting(path.MatchRoot(string(first)), path.MatchRoot(string(second))))
		}
	}
	return validators
}

func (d dataSource[In, Out]) ValidateConfig(ctx context.Context, req datasource.ValidateConfigRequest, resp *datasource.ValidateConfigResponse) {
	r := d.newReading()
	resp.Diagnostics.Append(r.load(ctx, req.Config)...)
	resp.Diagnostics.Append(refuse(r.in.Check())...)
}

func (d dataSource[In, Out]) Read(ctx context.Context, req datasource.ReadRequest, resp *datasource.ReadResponse) {
	// Terraform puts off the read until all is known, and the domain packages rely on that.
	if !req.Config.Raw.IsFullyKnown() {
		resp.State.Raw = tftypes.NewValue(req.Config.Raw.Type(), tftypes.UnknownValue)
		return
	}
	r := d.newReading()
	if resp.Diagnostics.Append(r.load(ctx, req.Config)...); resp.Diagnostics.HasError() {
		return
	}
	var refusals arg.Refusals
	if r.out, refusals = d.compute(r.in); refusals != nil {
		resp.Diagnostics.Append(refuse(refusals)...)
		return
	}
	resp.Diagnostics.Append(r.report.file(d.findings(r.out))...)
	resp.Diagnostics.Append(r.store(ctx, &resp.State)...)
}

func (r *reading[In, Out]) load(ctx context.Context, config tfsdk.Config) diag.Diagnostics {
	var object types.Object
	diagnostics := config.Get(ctx, &object)
	if diagnostics.HasError() {
		return diagnostics
	}
	r.values = object.Attributes()
	for _, a := range r.attributes {
		diagnostics.Append(refuse(arg.Collect(a.load(r.values[string(a.name)])))...)
	}
	return diagnostics
}

// store fills in the outputs. What the user set stays exactly as typed.
func (r *reading[In, Out]) store(ctx context.Context, state *tfsdk.State) diag.Diagnostics {
	for _, a := range r.attributes {
		if a.write != nil && r.values[string(a.name)].IsNull() {
			r.values[string(a.name)] = a.write()
		}
	}
	return state.Set(ctx, types.ObjectValueMust(typesOf(r.attributes), r.values))
}

func refuse(refusals arg.Refusals) diag.Diagnostics {
	var diagnostics diag.Diagnostics
	for _, refusal := range refusals {
		name := string(refusal.Argument.Root())
		diagnostics.AddAttributeError(path.Root(name), "Invalid "+name, refusal.Reason)
	}
	return diagnostics
}
