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

// server wraps the framework's in the calls that come once for each job: here
// functions, and in server_data_sources.go validation and reads.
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

// CallFunction mends null arguments. OpenTofu sends one as a value with no
// encoding at all, which the framework takes for a fault in the provider.
func (s server) CallFunction(ctx context.Context, req *tfprotov6.CallFunctionRequest) (*tfprotov6.CallFunctionResponse, error) {
	for i, argument := range req.Arguments {
		if argument == nil || len(argument.MsgPack) == 0 && len(argument.JSON) == 0 {
			req.Arguments[i] = &tfprotov6.DynamicValue{JSON: []byte("null")}
		}
	}
	if s.logging {
		return s.ProviderServer.CallFunction(ctx, req)
	}
	// The framework keeps every context until the process ends, and the loggers
	// in the real one cost about 25 KB a call. This one has only its cancellation.
	bare, cancel := context.WithCancel(context.Background())
	defer context.AfterFunc(ctx, cancel)()
	return s.ProviderServer.CallFunction(bare, req)
}
