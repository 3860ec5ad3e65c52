package main

import (
	"github.com/hashicorp/terraform-plugin-framework/attr"
	"github.com/hashicorp/terraform-plugin-framework/resource/schema"
	"github.com/hashicorp/terraform-plugin-framework/resource/schema/listplanmodifier"
	"github.com/hashicorp/terraform-plugin-framework/resource/schema/planmodifier"
	"github.com/hashicorp/terraform-plugin-framework/types"
)

type (
	attributes = map[string]schema.Attribute
	blocks     = map[string]schema.Block
)

var (
	text         = schema.StringAttribute{Optional: true}
	requiredText = schema.StringAttribute{Required: true}
	number       = schema.NumberAttribute{Optional: true}
)

func block(a attributes, b blocks) schema.Block {
	return schema.ListNestedBlock{NestedObject: schema.NestedBlockObject{Attributes: a, Blocks: b}}
}

var logStoreSchema = schema.Schema{Attributes: attributes{
	"project_name": text, "logstore_name": text, "retention_period": number,
	"shard_count": schema.Int64Attribute{Optional: true},
	"shards": schema.ListAttribute{
		Computed:      true,
		PlanModifiers: []planmodifier.List{listplanmodifier.UseStateForUnknown()},
		ElementType: types.ObjectType{AttrTypes: map[string]attr.Type{
			"id": types.Int64Type, "status": types.StringType, "begin_key": types.StringType, "end_key": types.StringType,
		}},
	},
}}

var jobSchema = schema.Schema{
	Attributes: attributes{
		"project_id": number, "job_name": requiredText, "migration_type": requiredText,
		"source_data_source_type": requiredText, "destination_data_source_type": requiredText,
	},
	Blocks: blocks{
		"source_data_source_settings": block(attributes{"data_source_name": text}, blocks{
			"data_source_properties": block(attributes{"encoding": text, "timezone": text}, nil),
		}),
		"destination_data_source_settings": block(attributes{"data_source_name": text}, nil),
		"table_mappings": block(nil, blocks{
			"source_object_selection_rules": block(attributes{
				"action": text, "object_type": text, "expression_type": text, "expression": text,
			}, nil),
		}),
		"resource_settings": block(nil, blocks{
			"realtime_resource_settings": block(attributes{"requested_cu": number, "resource_group_identifier": text}, nil),
		}),
		"job_settings": block(nil, blocks{"runtime_settings": block(attributes{"name": text, "value": text}, nil)}),
	},
}
