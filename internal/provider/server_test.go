package provider

import (
	"context"
	"errors"
	"os"
	"strings"
	"testing"

	"github.com/hashicorp/terraform-plugin-framework/datasource"
	"github.com/hashicorp/terraform-plugin-framework/datasource/schema"
	"github.com/hashicorp/terraform-plugin-framework/path"
	"github.com/hashicorp/terraform-plugin-framework/types"
	"github.com/hashicorp/terraform-plugin-go/tfprotov6"
	"github.com/hashicorp/terraform-plugin-go/tftypes"

	"github.com/dwcu/terraform-provider-dwcu/internal/scaling"
)

func TestNullConstantsAsOpenTofuSendsThem(t *testing.T) {
	resp, err := NewServer("test").CallFunction(t.Context(), &tfprotov6.CallFunctionRequest{
		Name:      "scale_by",
		Arguments: []*tfprotov6.DynamicValue{{JSON: []byte("6")}, {JSON: []byte("1")}, {}},
	})
	if err != nil || resp.Error != nil {
		t.Fatal(err, resp.Error)
	}
	if got, err := resp.Result.Unmarshal(tftypes.Number); err != nil || !got.Equal(number(9)) {
		t.Errorf("got %v, %v; want 9", got, err)
	}
}

// waiter stands for the framework in the middle of a search.
type waiter struct {
	tfprotov6.ProviderServer
	started chan context.Context
}

func (w waiter) CallFunction(ctx context.Context, _ *tfprotov6.CallFunctionRequest) (*tfprotov6.CallFunctionResponse, error) {
	w.started <- ctx
	<-ctx.Done()
	return nil, ctx.Err()
}

type loggerKey struct{}

func TestCallsAreCancelledAndKeepTheirLoggersOnlyForLogs(t *testing.T) {
	for _, variable := range os.Environ() {
		if name, _, _ := strings.Cut(variable, "="); strings.HasPrefix(name, "TF_LOG") {
			t.Setenv(name, "")
		}
	}
	for variable, keepsLoggers := range map[string]bool{"TF_LOG": true, "TF_LOG_PROVIDER": true, "TF_OTHER": false} {
		t.Run(variable, func(t *testing.T) {
			t.Setenv(variable, "debug")
			inner := waiter{started: make(chan context.Context)}
			ctx, cancel := context.WithCancel(context.WithValue(t.Context(), loggerKey{}, "logger"))
			done := make(chan error)
			go func() {
				_, err := wrap(inner).CallFunction(ctx, &tfprotov6.CallFunctionRequest{})
				done <- err
			}()
			if got := <-inner.started; (got.Value(loggerKey{}) != nil) != keepsLoggers || got.Err() != nil {
				t.Errorf("got %v", got)
			}
			if cancel(); !errors.Is(<-done, context.Canceled) {
				t.Error("the call was not cancelled")
			}
		})
	}
}

func TestARefusalPointsAtItsKeyOrIndex(t *testing.T) {
	for want, test := range map[string]struct{ source, given string }{
		`AttributeName("jobs").ElementKeyString("a").ElementKeyString("25:00")`:     {"dwcu_group_load", `{"jobs": {"a": {"25:00": 6}}}`},
		`AttributeName("logstore_shards").ElementKeyInt(0).AttributeName("status")`: {"dwcu_sync_params", `{"cu": 6, "logstore_shards": [{"id": 0, "status": "x"}]}`},
		`AttributeName("target_cu")`: {"dwcu_scale_target", `{"initial_cu": 6, "target_cu": 9}`},
	} {
		if got := newClient(t, test.source).validate(t, &tfprotov6.DynamicValue{JSON: []byte(test.given)}); len(got) != 1 || got[0].Attribute.String() != want {
			t.Errorf("%s: got %v", test.given, got)
		}
	}
}

// extended is a data source with features that only the framework acts on.
type extended struct {
	dataSource[scaling.TargetInput, scaling.Target]
	cu *types.Number
}

func (e extended) Schema(ctx context.Context, req datasource.SchemaRequest, resp *datasource.SchemaResponse) {
	e.dataSource.Schema(ctx, req, resp)
	resp.Schema.Attributes["max_cu"] = schema.NumberAttribute{Optional: true, DeprecationMessage: "Old."}
}

func (e extended) Read(ctx context.Context, req datasource.ReadRequest, resp *datasource.ReadResponse) {
	resp.Diagnostics = req.Config.GetAttribute(ctx, path.Root("initial_cu"), e.cu)
}

func TestValidationAndReadsGoThroughTheFramework(t *testing.T) {
	served, source := dataSources, extended{scaleTarget, new(types.Number)}
	dataSources = []datasource.DataSource{source}
	defer func() { dataSources = served }()

	c := newClient(t, "dwcu_scale_target")
	given := c.encode(t, config{"initial_cu": number(6), "max_cu": number(9)})
	if said := c.validate(t, given); len(said) != 1 || said[0].Detail != "Old." {
		t.Errorf("got %v", said)
	}
	if c.read(t, given); source.cu.String() != "6" {
		t.Errorf("got %v", source.cu)
	}
}
