package provider

import (
	"context"
	"os"
	"slices"
	"strings"

	"github.com/hashicorp/terraform-plugin-framework/providerserver"
	"github.com/hashicorp/terraform-plugin-go/tfprotov6"
)

// NewServer returns the provider's protocol server.
func NewServer(version string) tfprotov6.ProviderServer {
	return wrap(providerserver.NewProtocol6(dwcuProvider{version: version})())
}

// server hands the framework the calls that come once for each job without their loggers.
type server struct {
	tfprotov6.ProviderServer
	logging bool
}

func wrap(framework tfprotov6.ProviderServer) server {
	// TF_LOG_PROVIDER and TF_LOG_SDK ask for logs too.
	return server{framework, slices.ContainsFunc(os.Environ(), func(variable string) bool {
		name, value, _ := strings.Cut(variable, "=")
		return strings.HasPrefix(name, "TF_LOG") && value != ""
	})}
}

// withoutLoggers keeps only a context's cancellation, unless logs are asked for. Logging is
// half of the framework's time, and it keeps every context until the process ends.
func withoutLoggers[Req, Resp any](ctx context.Context, s server, req Req, call func(context.Context, Req) (Resp, error)) (Resp, error) {
	if s.logging || ctx.Err() != nil {
		return call(ctx, req)
	}
	bare, cancel := context.WithCancel(context.Background())
	defer context.AfterFunc(ctx, cancel)()
	return call(bare, req)
}

func (s server) ValidateDataResourceConfig(ctx context.Context, req *tfprotov6.ValidateDataResourceConfigRequest) (*tfprotov6.ValidateDataResourceConfigResponse, error) {
	return withoutLoggers(ctx, s, req, s.ProviderServer.ValidateDataResourceConfig)
}

func (s server) ReadDataSource(ctx context.Context, req *tfprotov6.ReadDataSourceRequest) (*tfprotov6.ReadDataSourceResponse, error) {
	return withoutLoggers(ctx, s, req, s.ProviderServer.ReadDataSource)
}

// CallFunction mends null arguments. OpenTofu sends one as a value with no
// encoding at all, which the framework takes for a fault in the provider.
func (s server) CallFunction(ctx context.Context, req *tfprotov6.CallFunctionRequest) (*tfprotov6.CallFunctionResponse, error) {
	for i, argument := range req.Arguments {
		if argument == nil || len(argument.MsgPack) == 0 && len(argument.JSON) == 0 {
			req.Arguments[i] = &tfprotov6.DynamicValue{JSON: []byte("null")}
		}
	}
	return withoutLoggers(ctx, s, req, s.ProviderServer.CallFunction)
}
