package provider

import (
	"context"
	"reflect"
	"slices"
	"strings"
	"sync"
	"testing"

	"github.com/hashicorp/terraform-plugin-framework/datasource"
	"github.com/hashicorp/terraform-plugin-framework/function"
	"github.com/hashicorp/terraform-plugin-go/tfprotov6"
)

// impatient is cancelled once it has been asked some number of times, so that a test can stop a search anywhere.
type impatient struct {
	context.Context
	patience *int
}

func (i impatient) Err() error {
	if *i.patience--; *i.patience < 0 {
		return context.Canceled
	}
	return nil
}

// The framework gives each call a context of its own, so these two put an impatient one in its place.
type (
	impatientSource struct {
		datasource.DataSource
		patience *int
	}
	impatientFunction struct {
		function.Function
		patience *int
	}
)

func (s impatientSource) Read(ctx context.Context, req datasource.ReadRequest, resp *datasource.ReadResponse) {
	s.DataSource.Read(impatient{ctx, s.patience}, req, resp)
}

func (f impatientFunction) Run(ctx context.Context, req function.RunRequest, resp *function.RunResponse) {
	f.Function.Run(impatient{ctx, f.patience}, req, resp)
}

// A call that is cancelled at any point fails, or gives its whole result all the same.
func TestCancellingNeverPanicsNorChangesAResult(t *testing.T) {
	sources, calls, patience := slices.Clone(dataSources), slices.Clone(functions), new(int)
	defer func() { dataSources, functions = sources, calls }()
	for i := range dataSources {
		dataSources[i] = impatientSource{dataSources[i], patience}
	}
	for i := range functions {
		functions[i] = impatientFunction{functions[i], patience}
	}

	var stopped []string
	check := func(name string, run func(data []byte) (result, failure string)) {
		eachSeed(seedsForEach/2, func(data []byte) {
			const endless = 1 << 40
			*patience = endless
			whole, refusal := run(data)
			asked := endless - *patience
			for _, after := range slices.Compact([]int{0, asked / 2, max(0, asked-1)}) {
				*patience = after
				switch result, failure := run(data); {
				case strings.Contains(failure, context.Canceled.Error()):
					stopped = append(stopped, name)
				case result != whole || (failure == "") != (refusal == ""):
					t.Fatalf("%s gives %s %s, but cancelled after %d checks %s %s", name, whole, refusal, after, result, failure)
				}
			}
		})
	}
	for _, c := range newClients(t) {
		check(c.name, func(data []byte) (string, string) {
			resp := c.read(t, c.encode(t, draw(c.parameters(), data, false)))
			if hasError(resp.Diagnostics) {
				return "", resp.Diagnostics[0].Detail
			}
			return c.decode(t, resp.State).String(), ""
		})
	}
	for _, c := range newCallers(t) {
		check(c.name, func(data []byte) (string, string) {
			result, failure := c.call(t, draw(c.parameters, data, false))
			return result.String(), failure
		})
	}
	// The others take no time.
	if got := strings.Join(slices.Compact(stopped), " "); got != "dwcu_scale_plan dwcu_sync_params demand_from_samples replay review review_jobs split_samples validate_plan" {
		t.Errorf("only these stopped: %s", got)
	}
}

func TestAReadThatIsCancelledBeforeItBeginsFails(t *testing.T) {
	ctx, cancel := context.WithCancel(t.Context())
	cancel()
	c := newClient(t, "dwcu_sync_params")
	given := c.encode(t, config{"cu": number(6), "failover_threshold": number(31)})
	if resp, err := c.server.ReadDataSource(ctx, &tfprotov6.ReadDataSourceRequest{TypeName: c.name, Config: given}); err != nil || !hasError(resp.Diagnostics) {
		t.Errorf("got %v, %v", resp, err)
	}
}

// Terraform makes up to ten calls at once, and only that brings goroutines to this code. make test-race runs this test.
func TestConcurrentCallsShareNothing(t *testing.T) {
	clients, callers := newClients(t), newCallers(t)
	var answers [2][]string
	var group sync.WaitGroup
	for i := range answers {
		group.Go(func() {
			eachSeed(seedsForEach/3, func(data []byte) {
				for _, c := range clients {
					given := c.encode(t, draw(c.parameters(), data, false))
					for _, d := range append(c.validate(t, given), c.read(t, given).Diagnostics...) {
						answers[i] = append(answers[i], d.Detail)
					}
				}
				for _, c := range callers {
					result, refusal := c.call(t, draw(c.parameters, data, false))
					answers[i] = append(answers[i], result.String()+refusal)
				}
			})
		})
	}
	if group.Wait(); !reflect.DeepEqual(answers[0], answers[1]) {
		t.Error("two goroutines got different answers")
	}
}
