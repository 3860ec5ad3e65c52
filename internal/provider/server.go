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

// server wraps the calls that come once for each job.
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

// lighten returns a context that is cancelled with ctx but holds none of its
// values, unless logs are wanted. The framework keeps every context until the
// process ends, and the loggers in the real one cost about 25 KB a call.
func (s server) lighten(ctx context.Context) (light context.Context, release func() bool) {
	if s.logging {
		return ctx, func() bool { return false }
	}
	light, cancel := context.WithCancel(context.Background())
	return light, context.AfterFunc(ctx, cancel)
}

func (s server) ValidateDataResourceConfig(ctx context.Context, req *tfprotov6.ValidateDataResourceConfigRequest) (*tfprotov6.ValidateDataResourceConfigResponse, error) {
	ctx, release := s.lighten(ctx)
	defer release()
	return s.ProviderServer.ValidateDataResourceConfig(ctx, req)
}

func (s server) ReadDataSource(ctx context.Context, req *tfprotov6.ReadDataSourceRequest) (*tfprotov6.ReadDataSourceResponse, error) {
	ctx, release := s.lighten(ctx)
	defer release()
	return s.ProviderServer.ReadDataSource(ctx, req)
}

// CallFunction also mends null arguments. OpenTofu sends one as a value with no
// encoding at all, which the framework takes for a fault in the provider.
func (s server) CallFunction(ctx context.Context, req *tfprotov6.CallFunctionRequest) (*tfprotov6.CallFunctionResponse, error) {
	for i, argument := range req.Arguments {
		if argument == nil || len(argument.MsgPack) == 0 && len(argument.JSON) == 0 {
			req.Arguments[i] = &tfprotov6.DynamicValue{JSON: []byte("null")}
		}
	}
	ctx, release := s.lighten(ctx)
	defer release()
	return s.ProviderServer.CallFunction(ctx, req)
}
