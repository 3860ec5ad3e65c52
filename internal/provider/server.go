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

type server struct{ tfprotov6.ProviderServer }

// CallFunction mends null arguments. OpenTofu sends one as a value with no
// encoding at all, which the framework takes for a fault in the provider.
func (s server) CallFunction(ctx context.Context, req *tfprotov6.CallFunctionRequest) (*tfprotov6.CallFunctionResponse, error) {
	for i, argument := range req.Arguments {
		if argument == nil || len(argument.MsgPack) == 0 && len(argument.JSON) == 0 {
			req.Arguments[i] = &tfprotov6.DynamicValue{JSON: []byte("null")}
		}
	}
	return s.ProviderServer.CallFunction(ctx, req)
}
