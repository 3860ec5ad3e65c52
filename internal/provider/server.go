package provider

import (
	"context"

	"github.com/hashicorp/terraform-plugin-framework/providerserver"
	"github.com/hashicorp/terraform-plugin-go/tfprotov6"
)

// NewServer returns the provider's protocol server.
func NewServer(version string) tfprotov6.ProviderServer {
	return server{providerserver.NewProtocol6(dwcuProvider{version: version})()}
}

// server gives the framework a bare context for the calls that come once for
// each job. The framework keeps every context until the process ends, and the
// real one holds loggers that cost about 25 KB a call. Nothing here waits, so
// there is nothing to cancel, and TF_LOG still shows each call and its errors.
type server struct{ tfprotov6.ProviderServer }

func (s server) ValidateDataResourceConfig(_ context.Context, req *tfprotov6.ValidateDataResourceConfigRequest) (*tfprotov6.ValidateDataResourceConfigResponse, error) {
	return s.ProviderServer.ValidateDataResourceConfig(context.Background(), req)
}

func (s server) ReadDataSource(_ context.Context, req *tfprotov6.ReadDataSourceRequest) (*tfprotov6.ReadDataSourceResponse, error) {
	return s.ProviderServer.ReadDataSource(context.Background(), req)
}

// CallFunction also mends null arguments. OpenTofu sends one as a value with no
// encoding at all, which the framework takes for a fault in the provider.
func (s server) CallFunction(_ context.Context, req *tfprotov6.CallFunctionRequest) (*tfprotov6.CallFunctionResponse, error) {
	for i, argument := range req.Arguments {
		if argument == nil || len(argument.MsgPack) == 0 && len(argument.JSON) == 0 {
			req.Arguments[i] = &tfprotov6.DynamicValue{JSON: []byte("null")}
		}
	}
	return s.ProviderServer.CallFunction(context.Background(), req)
}
