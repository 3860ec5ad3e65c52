package provider

import (
	"context"
	"maps"
	"slices"

	"github.com/hashicorp/terraform-plugin-framework/datasource"
	"github.com/hashicorp/terraform-plugin-framework/datasource/schema"
	"github.com/hashicorp/terraform-plugin-framework/diag"
	"github.com/hashicorp/terraform-plugin-framework/path"
	"github.com/hashicorp/terraform-plugin-go/tftypes"

	"github.com/dwcu/terraform-provider-dwcu/internal/arg"
	"github.com/dwcu/terraform-provider-dwcu/internal/finding"
)

// dataSource serves one computation from In to Out.
type dataSource[In checker, Out any] struct {
	name        string
	description string
	// attributes binds the data source's own attributes to an input and an output.
	attributes func(*In, *Out) []attribute
	// exclusive are the attributes of which at most one may be set.
	exclusive []arg.Name
	// compute gets only an input that is wholly known and has passed its Check.
	compute  func(ctx context.Context, in In, ignored finding.Set) (Out, error)
	findings func(Out) []finding.Finding
}

var _ datasource.DataSourceWithValidateConfig = dataSource[checker, struct{}]{}

// reading is one validation or read in progress.
type reading[In checker, Out any] struct {
	in     In
	out    Out
	report report
	table  []attribute
}

func (d dataSource[In, Out]) newReading() *reading[In, Out] {
	r := new(reading[In, Out])
	r.table = append(d.attributes(&r.in, &r.out), r.report.attributes()...)
	return r
}

// load reads the arguments, and applies every rule whose inputs are known.
func (d dataSource[In, Out]) load(given arguments) (*reading[In, Out], arg.Refusals) {
	r := d.newReading()
	refusals := given.load(r.table)
	if conflict := given.atMostOne(d.exclusive); conflict != nil {
		return r, append(refusals, *conflict)
	}
	return r, slices.Concat(refusals, r.in.Check())
}

func (d dataSource[In, Out]) Metadata(_ context.Context, _ datasource.MetadataRequest, resp *datasource.MetadataResponse) {
	resp.TypeName = providerName + "_" + d.name
}

func (d dataSource[In, Out]) Schema(_ context.Context, _ datasource.SchemaRequest, resp *datasource.SchemaResponse) {
	resp.Schema = schema.Schema{MarkdownDescription: d.description, Attributes: schemaOf(d.newReading().table)}
}

func (d dataSource[In, Out]) ValidateConfig(_ context.Context, req datasource.ValidateConfigRequest, resp *datasource.ValidateConfigResponse) {
	given := unwrap[map[string]tftypes.Value](req.Config.Raw)
	_, refusals := d.load(given)
	resp.Diagnostics = d.refuse(given, refusals)
}

func (d dataSource[In, Out]) Read(ctx context.Context, req datasource.ReadRequest, resp *datasource.ReadResponse) {
	// Terraform puts off the read until all is known, and the domain packages rely on that.
	if !req.Config.Raw.IsFullyKnown() {
		resp.State.Raw = tftypes.NewValue(req.Config.Raw.Type(), tftypes.UnknownValue)
		return
	}
	given := unwrap[map[string]tftypes.Value](req.Config.Raw)
	r, refusals := d.load(given)
	if refusals != nil {
		resp.Diagnostics = d.refuse(given, refusals)
		return
	}
	var err error
	if r.out, err = d.compute(ctx, r.in, r.report.ignored.Or(0)); err != nil {
		resp.Diagnostics = d.fail(given, err)
		return
	}
	resp.Diagnostics = r.report.file(d.findings(r.out))

	// What the user set stays exactly as typed.
	state := maps.Clone(given)
	for _, a := range r.table {
		if a.write != nil && given[string(a.name)].IsNull() {
			state[string(a.name)] = a.write()
		}
	}
	resp.State.Raw = tftypes.NewValue(req.Config.Raw.Type(), state)
}

func (d dataSource[In, Out]) refuse(given arguments, refusals arg.Refusals) diag.Diagnostics {
	var diagnostics diag.Diagnostics
	for _, refusal := range vet(refusals, given, d.load) {
		diagnostics.AddAttributeError(frameworkPath(refusal.Argument), "Invalid "+string(refusal.Argument.Root()), refusal.Error())
	}
	return diagnostics
}

// fail reports a computation that refused its input after all, or was cancelled.
func (d dataSource[In, Out]) fail(given arguments, err error) diag.Diagnostics {
	if refusal := asRefusal(err); refusal != nil {
		return d.refuse(given, arg.Collect(refusal))
	}
	return diag.Diagnostics{diag.NewErrorDiagnostic("Read stopped", err.Error())}
}

func frameworkPath(at arg.Path) path.Path {
	switch part := at.(type) {
	case arg.Element:
		return frameworkPath(part.Of).AtListIndex(part.Index)
	case arg.Entry:
		return frameworkPath(part.Of).AtMapKey(part.Key)
	case arg.Member:
		return frameworkPath(part.Of).AtName(string(part.Field))
	default:
		return path.Root(at.String())
	}
}
