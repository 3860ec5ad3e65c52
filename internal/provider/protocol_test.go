package provider

import (
	"maps"
	"math/big"
	"slices"
	"testing"

	"github.com/hashicorp/terraform-plugin-go/tfprotov6"
	"github.com/hashicorp/terraform-plugin-go/tftypes"

	"github.com/dwcu/terraform-provider-dwcu/internal/arg"
)

// client talks to one data source through the protocol server, as Terraform does.
type client struct {
	server tfprotov6.ProviderServer
	name   string
	schema *tfprotov6.Schema
}

type config map[string]tftypes.Value

func providerSchema(tb testing.TB, server tfprotov6.ProviderServer) *tfprotov6.GetProviderSchemaResponse {
	tb.Helper()
	resp, err := server.GetProviderSchema(tb.Context(), &tfprotov6.GetProviderSchemaRequest{})
	if err != nil || len(resp.Diagnostics) > 0 {
		tb.Fatal(err, resp.Diagnostics)
	}
	return resp
}

func newClient(tb testing.TB, name string) client {
	tb.Helper()
	server := NewServer("test")
	return client{server: server, name: name, schema: providerSchema(tb, server).DataSourceSchemas[name]}
}

func newClients(tb testing.TB) (clients []client) {
	tb.Helper()
	for _, name := range slices.Sorted(maps.Keys(providerSchema(tb, NewServer("test")).DataSourceSchemas)) {
		clients = append(clients, newClient(tb, name))
	}
	return clients
}

func (c client) encode(tb testing.TB, given config) *tfprotov6.DynamicValue {
	tb.Helper()
	values := map[string]tftypes.Value{}
	for _, a := range c.schema.Block.Attributes {
		values[a.Name] = tftypes.NewValue(a.ValueType(), nil)
		if value, isGiven := given[a.Name]; isGiven {
			values[a.Name] = value
		}
	}
	encoded, err := tfprotov6.NewDynamicValue(c.schema.ValueType(), tftypes.NewValue(c.schema.ValueType(), values))
	if err != nil {
		tb.Fatal(err)
	}
	return &encoded
}

func (c client) validate(tb testing.TB, encoded *tfprotov6.DynamicValue) []*tfprotov6.Diagnostic {
	tb.Helper()
	resp, err := c.server.ValidateDataResourceConfig(tb.Context(), &tfprotov6.ValidateDataResourceConfigRequest{TypeName: c.name, Config: encoded})
	if err != nil {
		tb.Fatal(err)
	}
	return resp.Diagnostics
}

func (c client) read(tb testing.TB, encoded *tfprotov6.DynamicValue) *tfprotov6.ReadDataSourceResponse {
	tb.Helper()
	resp, err := c.server.ReadDataSource(tb.Context(), &tfprotov6.ReadDataSourceRequest{TypeName: c.name, Config: encoded})
	if err != nil {
		tb.Fatal(err)
	}
	return resp
}

func (c client) decode(tb testing.TB, encoded *tfprotov6.DynamicValue) tftypes.Value {
	tb.Helper()
	value, err := encoded.Unmarshal(c.schema.ValueType())
	if err != nil {
		tb.Fatal(err)
	}
	return value
}

func hasError(diagnostics []*tfprotov6.Diagnostic) bool {
	return slices.ContainsFunc(diagnostics, func(d *tfprotov6.Diagnostic) bool { return d.Severity == tfprotov6.DiagnosticSeverityError })
}

func number(x float64) tftypes.Value { return tftypes.NewValue(tftypes.Number, x) }

func decimal(text string) tftypes.Value {
	x, _, _ := big.ParseFloat(text, 10, arg.Precision, big.ToNearestEven)
	return tftypes.NewValue(tftypes.Number, x)
}

// caller calls one function through the protocol server.
type caller struct {
	server     tfprotov6.ProviderServer
	name       string
	parameters []parameterOf
	result     tftypes.Type
}

func newCallers(tb testing.TB) (callers []caller) {
	tb.Helper()
	server := NewServer("test")
	definitions := providerSchema(tb, server).Functions
	for _, name := range slices.Sorted(maps.Keys(definitions)) {
		c := caller{server: server, name: name, result: definitions[name].Return.Type}
		for _, p := range definitions[name].Parameters {
			c.parameters = append(c.parameters, parameterOf{p.Name, p.Type, true})
		}
		if p := definitions[name].VariadicParameter; p != nil {
			c.parameters = append(c.parameters, parameterOf{p.Name, p.Type, false})
		}
		callers = append(callers, c)
	}
	return callers
}

func (c caller) call(tb testing.TB, given config) (result tftypes.Value, refusal string) {
	tb.Helper()
	req := &tfprotov6.CallFunctionRequest{Name: c.name}
	for _, p := range c.parameters {
		encoded, err := tfprotov6.NewDynamicValue(p.valueType, given[p.name])
		if err != nil {
			tb.Fatal(err)
		}
		req.Arguments = append(req.Arguments, &encoded)
	}
	resp, err := c.server.CallFunction(tb.Context(), req)
	if err == nil && resp.Error != nil {
		return tftypes.Value{}, resp.Error.Text
	}
	if err == nil {
		result, err = resp.Result.Unmarshal(c.result)
	}
	if err != nil {
		tb.Fatal(err)
	}
	return result, ""
}
