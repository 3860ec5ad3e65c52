// Package provider is the Terraform glue. It turns configuration into plain Go
// input, makes one call into a domain package, and turns the result into state.
package provider

import (
	"context"

	"github.com/hashicorp/terraform-plugin-framework/datasource"
	"github.com/hashicorp/terraform-plugin-framework/function"
	"github.com/hashicorp/terraform-plugin-framework/provider"
	"github.com/hashicorp/terraform-plugin-framework/provider/schema"
	"github.com/hashicorp/terraform-plugin-framework/resource"
)

const (
	typeName = "dwcu"
	// Address is the provider's full source address.
	Address = "registry.terraform.io/dwcu/" + typeName
)

type dwcuProvider struct{ version string }

var _ provider.ProviderWithFunctions = dwcuProvider{}

func (p dwcuProvider) Metadata(_ context.Context, _ provider.MetadataRequest, resp *provider.MetadataResponse) {
	resp.TypeName = typeName
	resp.Version = p.version
}

func (dwcuProvider) Schema(_ context.Context, _ provider.SchemaRequest, resp *provider.SchemaResponse) {
	resp.Schema = schema.Schema{
		MarkdownDescription: "Computes CU values and tuning parameters for Alibaba Cloud DataWorks real-time sync tasks, and stops wrong ones at plan time. " +
			"It has no configuration, no credentials and no resources, and never uses the network.",
	}
}

func (dwcuProvider) Configure(context.Context, provider.ConfigureRequest, *provider.ConfigureResponse) {
}

func (dwcuProvider) Resources(context.Context) []func() resource.Resource { return nil }

func (dwcuProvider) DataSources(context.Context) []func() datasource.DataSource {
	return []func() datasource.DataSource{
		func() datasource.DataSource { return scaleTarget },
		func() datasource.DataSource { return syncParams },
		func() datasource.DataSource { return scalePlan },
		func() datasource.DataSource { return groupLoad },
	}
}

func (dwcuProvider) Functions(context.Context) []func() function.Function {
	return []func() function.Function{
		func() function.Function { return validateScale },
		func() function.Function { return scaleBy },
		func() function.Function { return scaleTo },
		func() function.Function { return estimateKafkaCU },
		func() function.Function { return demandFromSamples },
	}
}
