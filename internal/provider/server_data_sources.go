package provider

import (
	"context"
	"fmt"
	"slices"
	"sync"

	"github.com/hashicorp/terraform-plugin-framework/datasource"
	"github.com/hashicorp/terraform-plugin-framework/diag"
	"github.com/hashicorp/terraform-plugin-framework/path"
	"github.com/hashicorp/terraform-plugin-framework/tfsdk"
	"github.com/hashicorp/terraform-plugin-go/tfprotov6"
	"github.com/hashicorp/terraform-plugin-go/tftypes"
)

// These calls go straight to the data source. The framework would first walk
// every element of the configuration, and then of the state, for blocks, custom
// types and validators. We have none, yet that takes nine tenths of the CPU
// time, and comes before any limit on size.

func (s server) ValidateDataResourceConfig(ctx context.Context, req *tfprotov6.ValidateDataResourceConfigRequest) (*tfprotov6.ValidateDataResourceConfigResponse, error) {
	source, config, err := decodeConfig(req.TypeName, req.Config)
	if err != nil {
		return nil, err
	}
	var resp datasource.ValidateConfigResponse
	source.ValidateConfig(ctx, datasource.ValidateConfigRequest{Config: config}, &resp)
	return &tfprotov6.ValidateDataResourceConfigResponse{Diagnostics: protocolDiagnostics(resp.Diagnostics)}, nil
}

func (s server) ReadDataSource(ctx context.Context, req *tfprotov6.ReadDataSourceRequest) (*tfprotov6.ReadDataSourceResponse, error) {
	source, config, err := decodeConfig(req.TypeName, req.Config)
	if err != nil {
		return nil, err
	}
	resp := datasource.ReadResponse{State: tfsdk.State{Raw: config.Raw}}
	source.Read(ctx, datasource.ReadRequest{Config: config}, &resp)
	state, err := tfprotov6.NewDynamicValue(config.Raw.Type(), resp.State.Raw)
	return &tfprotov6.ReadDataSourceResponse{State: &state, Diagnostics: protocolDiagnostics(resp.Diagnostics)}, err
}

var configTypes = sync.OnceValue(func() map[string]tftypes.Type {
	byName := map[string]tftypes.Type{}
	for _, source := range dataSources {
		byName[source.typeName()] = source.configType()
	}
	return byName
})

func decodeConfig(name string, encoded *tfprotov6.DynamicValue) (servedDataSource, tfsdk.Config, error) {
	i := slices.IndexFunc(dataSources, func(source servedDataSource) bool { return source.typeName() == name })
	if i < 0 {
		return nil, tfsdk.Config{}, fmt.Errorf("there is no data source %q", name)
	}
	raw, err := encoded.Unmarshal(configTypes()[name])
	return dataSources[i], tfsdk.Config{Raw: raw}, err
}

func protocolDiagnostics(diagnostics diag.Diagnostics) []*tfprotov6.Diagnostic {
	var converted []*tfprotov6.Diagnostic
	for _, d := range diagnostics {
		c := &tfprotov6.Diagnostic{Severity: tfprotov6.DiagnosticSeverityWarning, Summary: d.Summary(), Detail: d.Detail()}
		if d.Severity() == diag.SeverityError {
			c.Severity = tfprotov6.DiagnosticSeverityError
		}
		if located, ok := d.(diag.DiagnosticWithPath); ok {
			c.Attribute = protocolPath(located.Path())
		}
		converted = append(converted, c)
	}
	return converted
}

func protocolPath(at path.Path) *tftypes.AttributePath {
	converted := tftypes.NewAttributePath()
	for _, step := range at.Steps() {
		switch step := step.(type) {
		case path.PathStepAttributeName:
			converted = converted.WithAttributeName(string(step))
		case path.PathStepElementKeyString:
			converted = converted.WithElementKeyString(string(step))
		case path.PathStepElementKeyInt:
			converted = converted.WithElementKeyInt(int(step))
		}
	}
	return converted
}
