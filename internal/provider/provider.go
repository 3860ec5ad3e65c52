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
	providerName = "dwcu"
	// Address is the provider's full source address.
	Address = "registry.terraform.io/dwcu/" + providerName
)

type dwcuProvider struct{ version string }

var _ provider.ProviderWithFunctions = dwcuProvider{}

func (p dwcuProvider) Metadata(_ context.Context, _ provider.MetadataRequest, resp *provider.MetadataResponse) {
	resp.TypeName = providerName
	resp.Version = p.version
}

func (dwcuProvider) Schema(_ context.Context, _ provider.SchemaRequest, resp *provider.SchemaResponse) {
	resp.Schema = schema.Schema{
		MarkdownDescription: "Computes scaling plans, CU values and advanced parameters for Alibaba Cloud DataWorks real-time sync tasks, and stops wrong ones at plan time. " +
			"It has no configuration, no credentials and no resources, and never uses the network.",
	}
}

func (dwcuProvider) Configure(context.Context, provider.ConfigureRequest, *provider.ConfigureResponse) {
}

func (dwcuProvider) Resources(context.Context) []func() resource.Resource { return nil }

var (
	dataSources = []datasource.DataSource{scaleTarget, syncParams, scalePlan, groupLoad}
	functions   = []function.Function{validateScale, validatePlan, scaleBy, scaleTo, estimateKafkaCU, demandFromSamples, splitSamples, replayPlan, reviewPlan, reviewJobs}
)

func (dwcuProvider) DataSources(context.Context) (constructors []func() datasource.DataSource) {
	for _, source := range dataSources {
		constructors = append(constructors, func() datasource.DataSource { return source })
	}
	return constructors
}

func (dwcuProvider) Functions(context.Context) (constructors []func() function.Function) {
	for _, f := range functions {
		constructors = append(constructors, func() function.Function { return f })
	}
	return constructors
}
