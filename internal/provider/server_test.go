package provider

import (
	"context"
	"errors"
	"os"
	"strings"
	"testing"

	"github.com/hashicorp/terraform-plugin-go/tfprotov6"
	"github.com/hashicorp/terraform-plugin-go/tftypes"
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

func TestACancelledReadGivesAnError(t *testing.T) {
	ctx, cancel := context.WithCancel(t.Context())
	cancel()
	for name, given := range map[string]config{"dwcu_scale_plan": {"demand": numberMap(config{"8:00": number(6)})}, "dwcu_sync_params": {"cu": number(6)}} {
		c := newClient(t, name)
		if resp, err := c.server.ReadDataSource(ctx, &tfprotov6.ReadDataSourceRequest{TypeName: name, Config: c.encode(t, given)}); err != nil || !hasError(resp.Diagnostics) {
			t.Errorf("%s: got %v, %v", name, resp, err)
		}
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

func TestAnUnknownDataSourceIsAnError(t *testing.T) {
	if _, err := NewServer("test").ReadDataSource(t.Context(), &tfprotov6.ReadDataSourceRequest{TypeName: "dwcu_other"}); err == nil {
		t.Error("it was read")
	}
}
