VERSION ?= 0.7.0
# A tag has a v, but init looks for a folder without one.
override VERSION := $(VERSION:v%=%)

# The newest CLI is also the one that demo and test install when PATH has none.
TERRAFORM := terraform 1.15.5
OTHER_CLIS := terraform/1.8.5 opentofu/1.9.1 opentofu/1.11.5
MATRIX := $(subst $() ,/,$(TERRAFORM)) $(OTHER_CLIS)
# It has no provider functions, so it runs the tests of the data sources alone.
OLDEST_TERRAFORM := terraform 1.5.7
GOLANGCI_LINT := golangci-lint 2.12.2
GORELEASER := goreleaser 2.11.2
ACTIONLINT := actionlint 1.7.12
# go.mod pins it. go tool would ignore GOFLAGS, and compile everything again.
TFPLUGINDOCS := go run github.com/hashicorp/terraform-plugin-docs/cmd/tfplugindocs

PLUGIN_DIR ?= ~/.terraform.d/plugins
FUZZTIME ?= 1m
MADE_UP_EXPORTS := quickstart monthly-review
BINARY := .build/terraform-provider-dwcu
FIND_CLI := $(if $(CLI),command -v "$(CLI)" || { echo "CLI=$(CLI) is no program on PATH. Try terraform or tofu." >&2; false; },command -v terraform || command -v tofu || scripts/tool $(TERRAFORM))

export CHECKPOINT_DISABLE := 1
# With the same flags, every target reuses what another has compiled.
export GOFLAGS += -trimpath

# $(call with,TOOL VERSION) puts a pinned tool first on PATH for the rest of the line.
with = tool="$$(scripts/tool $(1))" && PATH="$${tool%/*}:$$PATH" &&
# $(call go_test,COMMAND THAT PRINTS A CLI) starts a test run on that CLI.
go_test = cli="$$($(1))" && echo "Testing on $$cli" && TF_ACC_TERRAFORM_PATH="$$cli" go test -vet=off -count=1 -timeout=30m

.PHONY: build install demo tools test test-race testacc test-matrix fuzz bench lint fmt generate check-generated snapshot release

build:
	go build -ldflags "-s -w -X main.version=$(VERSION)" -o $(BINARY) .

install: build
	scripts/mirror $(BINARY) $(VERSION) "$(PLUGIN_DIR)"

demo: build
	@rm -rf .build/mirror && scripts/mirror $(BINARY) $(VERSION) .build/mirror
	@cli="$$($(FIND_CLI))" && scripts/demo "$$cli" .build/mirror .build/demo

tools:
	@for pinned in $(subst $() ,/,$(GOLANGCI_LINT)) $(MATRIX) $(foreach tool,OLDEST_TERRAFORM ACTIONLINT GORELEASER,$(subst $() ,/,$($(tool)))); do \
		scripts/tool $${pinned%/*} $${pinned#*/} || exit; \
	done

test:
	@$(call go_test,$(FIND_CLI)) $(TESTFLAGS) -short=false ./...

# Optimising the dependencies would take far longer than these tests run.
test-race:
	go test -vet=off -count=1 -race -gcflags='all=-N -l -dwarf=false' -run 'Concurrent|CallsAreCancelled' ./internal/provider

testacc:
	@$(call go_test,$(FIND_CLI)) -run '^TestAcc' $(TESTFLAGS) ./test

test-matrix:
	@for pinned in $(MATRIX); do \
		$(call go_test,scripts/tool $${pinned%/*} $${pinned#*/}) -run '^TestAcc' ./test || exit; \
	done
	@$(call go_test,scripts/tool $(OLDEST_TERRAFORM)) -run '^TestAccDataSource' ./test

fuzz:
	go test -run '^$$' -fuzztime $(FUZZTIME) -fuzz FuzzParse ./internal/timetable
	go test -run '^$$' -fuzztime $(FUZZTIME) -fuzz FuzzRangeParse ./internal/arg
	go test -run '^$$' -fuzztime $(FUZZTIME) -fuzz FuzzRead ./internal/samples
	go test -run '^$$' -fuzztime $(FUZZTIME) -fuzz FuzzSavedForms ./internal/samples
	go test -run '^$$' -fuzztime $(FUZZTIME) -fuzzminimizetime 10x -fuzz FuzzJobsFile ./internal/fleet
	for target in DataSources Functions; do \
		go test -run '^$$' -fuzztime $(FUZZTIME) -fuzzminimizetime 10x -fuzz Fuzz$$target ./internal/provider || exit; \
	done

bench:
	go test -run '^$$' -bench . -benchtime 1x -p 1 ./internal/...
	@$(call go_test,$(FIND_CLI)) -run '^$$' -bench . -benchtime 1x ./test

lint:
	go vet ./...
	$(call with,$(GOLANGCI_LINT)) golangci-lint run ./...
	$(call with,$(TERRAFORM)) terraform fmt -check -diff -recursive examples test
	$(call with,$(TERRAFORM)) $(TFPLUGINDOCS) validate -provider-name dwcu
	$(call with,$(ACTIONLINT)) actionlint
	$(call with,$(GORELEASER)) goreleaser check

fmt:
	$(call with,$(GOLANGCI_LINT)) golangci-lint fmt ./...
	$(call with,$(TERRAFORM)) terraform fmt -recursive examples test

generate:
	for example in $(MADE_UP_EXPORTS); do go run ./scripts/traffic $$example >examples/$$example/records.csv || exit; done
	$(call with,$(TERRAFORM)) $(TFPLUGINDOCS) generate -provider-name dwcu

check-generated:
	go mod tidy -diff
	for example in $(MADE_UP_EXPORTS); do go run ./scripts/traffic $$example | diff - examples/$$example/records.csv || exit; done
	$(call with,$(TERRAFORM)) $(TFPLUGINDOCS) generate -provider-name dwcu -rendered-website-dir .build/docs
	diff -r docs .build/docs || { echo "docs/ is stale: run make generate." >&2; exit 1; }

snapshot:
	$(call with,$(GORELEASER)) VERSION=$(VERSION) goreleaser release --snapshot --clean $(if $(GPG_FINGERPRINT),,--skip=sign)

release:
	$(call with,$(GORELEASER)) goreleaser release --clean
