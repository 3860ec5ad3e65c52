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

func (w waiter) wait(ctx context.Context) error {
	w.started <- ctx
	<-ctx.Done()
	return ctx.Err()
}

func (w waiter) ValidateDataResourceConfig(ctx context.Context, _ *tfprotov6.ValidateDataResourceConfigRequest) (*tfprotov6.ValidateDataResourceConfigResponse, error) {
	return nil, w.wait(ctx)
}

func (w waiter) ReadDataSource(ctx context.Context, _ *tfprotov6.ReadDataSourceRequest) (*tfprotov6.ReadDataSourceResponse, error) {
	return nil, w.wait(ctx)
}

func (w waiter) CallFunction(ctx context.Context, _ *tfprotov6.CallFunctionRequest) (*tfprotov6.CallFunctionResponse, error) {
	return nil, w.wait(ctx)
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
			s := wrap(inner)
			for name, call := range map[string]func(context.Context) error{
				"validate": func(ctx context.Context) error { _, err := s.ValidateDataResourceConfig(ctx, nil); return err },
				"read":     func(ctx context.Context) error { _, err := s.ReadDataSource(ctx, nil); return err },
				"function": func(ctx context.Context) error {
					_, err := s.CallFunction(ctx, &tfprotov6.CallFunctionRequest{})
					return err
				},
			} {
				ctx, cancel := context.WithCancel(context.WithValue(t.Context(), loggerKey{}, "logger"))
				done := make(chan error)
				go func() { done <- call(ctx) }()
				if got := <-inner.started; (got.Value(loggerKey{}) != nil) != keepsLoggers || got.Err() != nil {
					t.Errorf("%s got %v", name, got)
				}
				if cancel(); !errors.Is(<-done, context.Canceled) {
					t.Errorf("%s was not cancelled", name)
				}
			}
		})
	}
}

func TestACancelledReadGivesAnErrorAndNoState(t *testing.T) {
	t.Setenv("TF_LOG", "off")
	ctx, cancel := context.WithCancel(t.Context())
	cancel()
	c := newClient(t, "dwcu_scale_plan")
	resp, err := c.server.ReadDataSource(ctx, &tfprotov6.ReadDataSourceRequest{TypeName: c.name, Config: c.encode(t, config{"demand": numberMap(config{"8:00": number(6)})})})
	if err != nil || !hasError(resp.Diagnostics) {
		t.Errorf("got %v, %v", resp, err)
	}
}
