package main

import (
	"context"
	"math/big"

	"github.com/hashicorp/terraform-plugin-framework/path"
	"github.com/hashicorp/terraform-plugin-framework/resource"
	"github.com/hashicorp/terraform-plugin-framework/resource/schema"
)

// stored is a resource that keeps whatever was planned.
type stored struct {
	name   string
	schema schema.Schema
}

func (s stored) Metadata(_ context.Context, _ resource.MetadataRequest, resp *resource.MetadataResponse) {
	resp.TypeName = s.name
}

func (s stored) Schema(_ context.Context, _ resource.SchemaRequest, resp *resource.SchemaResponse) {
	resp.Schema = s.schema
}

func (stored) Create(_ context.Context, req resource.CreateRequest, resp *resource.CreateResponse) {
	resp.State.Raw = req.Plan.Raw
}

func (stored) Update(_ context.Context, req resource.UpdateRequest, resp *resource.UpdateResponse) {
	resp.State.Raw = req.Plan.Raw
}

func (stored) Read(context.Context, resource.ReadRequest, *resource.ReadResponse) {}

func (stored) Delete(context.Context, resource.DeleteRequest, *resource.DeleteResponse) {}

// logStore gets its shards when it is created. As after a split, shard 0 is read-only.
type logStore struct{ stored }

type shard struct {
	ID       int64  `tfsdk:"id"`
	Status   string `tfsdk:"status"`
	BeginKey string `tfsdk:"begin_key"`
	EndKey   string `tfsdk:"end_key"`
}

func (logStore) Create(ctx context.Context, req resource.CreateRequest, resp *resource.CreateResponse) {
	var count int64
	resp.Diagnostics.Append(req.Plan.GetAttribute(ctx, path.Root("shard_count"), &count)...)
	shards := []shard{{ID: 0, Status: "readonly"}}
	for id := range count {
		shards = append(shards, shard{ID: id + 1, Status: "readwrite"})
	}
	resp.State.Raw = req.Plan.Raw
	resp.Diagnostics.Append(resp.State.SetAttribute(ctx, path.Root("shards"), shards)...)
}

// ModifyPlan hides an edit of shard_count, as the official provider does.
func (logStore) ModifyPlan(ctx context.Context, req resource.ModifyPlanRequest, resp *resource.ModifyPlanResponse) {
	if req.State.Raw.IsNull() || req.Plan.Raw.IsNull() {
		return
	}
	var count int64
	resp.Diagnostics.Append(req.State.GetAttribute(ctx, path.Root("shard_count"), &count)...)
	resp.Diagnostics.Append(resp.Plan.SetAttribute(ctx, path.Root("shard_count"), count)...)
}

func (logStore) Read(ctx context.Context, req resource.ReadRequest, resp *resource.ReadResponse) {
	var shards []shard
	resp.Diagnostics.Append(req.State.GetAttribute(ctx, path.Root("shards"), &shards)...)
	if split, next := readCloud(&resp.Diagnostics).Split, int64(len(shards)); shards[split].Status == "readwrite" {
		shards[split].Status = "readonly"
		shards = append(shards, shard{ID: next, Status: "readwrite"}, shard{ID: next + 1, Status: "readwrite"})
	}
	resp.Diagnostics.Append(resp.State.SetAttribute(ctx, path.Root("shards"), shards)...)
}

// job reports the CU to which a console plan has moved it.
type job struct{ stored }

func (job) Read(ctx context.Context, _ resource.ReadRequest, resp *resource.ReadResponse) {
	if cu := readCloud(&resp.Diagnostics).CU; cu != 0 {
		at := path.Root("resource_settings").AtListIndex(0).AtName("realtime_resource_settings").AtListIndex(0).AtName("requested_cu")
		resp.Diagnostics.Append(resp.State.SetAttribute(ctx, at, big.NewFloat(cu))...)
	}
}
