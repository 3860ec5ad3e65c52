package review

import (
	"fmt"
	"slices"
	"strings"

	"github.com/dwcu/terraform-provider-dwcu/internal/arg"
	"github.com/dwcu/terraform-provider-dwcu/internal/field"
	"github.com/dwcu/terraform-provider-dwcu/internal/finding"
	"github.com/dwcu/terraform-provider-dwcu/internal/scaling"
	"github.com/dwcu/terraform-provider-dwcu/internal/tuning"
	"github.com/dwcu/terraform-provider-dwcu/internal/yamldoc"
)

// Policy is what a plan must be, what a change must be worth, and the task that the plan is for.
type Policy struct {
	maxCU                  arg.Maybe[scaling.Amount]
	restartSafe            arg.Maybe[bool]
	minSaving, minHeadroom arg.Maybe[float64]
	ignored                arg.Maybe[finding.Set]
	// task lacks its shards, which any of three keys may give.
	task   tuning.Input
	shards [len(shardKeys)]arg.Maybe[tuning.Shards]
}

// InitialCU is unset for a task that has not started.
func (p Policy) InitialCU() arg.Maybe[scaling.CU] { return p.task.InitialCU }

// Ignored are the findings that the user accepts.
func (p Policy) Ignored() finding.Set { return p.ignored.Value() }

// What ParsePolicy and ParseValidityPolicy accept.
const (
	AllowedValidityPolicies = "a map with initial_cu, and any of max_cu, require_restart_safe and ignore_findings"
	AllowedPolicies         = "a map with any of initial_cu, max_cu, require_restart_safe, min_saving_percent, min_headroom_percent, " +
		"ignore_findings, and the inputs of dwcu_sync_params that describe the source, the destination and the parameters"
)

// ParsePolicy checks the keys, and the values that are known. A null value is unset.
func ParsePolicy(at arg.Path, keys []string, texts []arg.Maybe[string]) (arg.Maybe[Policy], *arg.Refusal) {
	var p Policy
	return p.parse(p.Fields(), AllowedPolicies, at, keys, texts)
}

// ParseValidityPolicy is ParsePolicy without the keys that need samples.
func ParseValidityPolicy(at arg.Path, keys []string, texts []arg.Maybe[string]) (arg.Maybe[Policy], *arg.Refusal) {
	var p Policy
	return p.parse(p.validityFields(), AllowedValidityPolicies, at, keys, texts)
}

func (p *Policy) parse(
	fields map[arg.Name]field.Field, allowed string, at arg.Path, keys []string, texts []arg.Maybe[string],
) (arg.Maybe[Policy], *arg.Refusal) {
	for i, key := range keys {
		place, read := arg.Key(at, key), fields[arg.Name(key)]
		var refusal *arg.Refusal
		if read == nil {
			refusal = &arg.Refusal{Argument: place, Reason: fmt.Sprintf("%s has the key %s, but must be %s.", at, arg.Quote(key), allowed)}
		} else if text, isSet := texts[i].Get(); isSet {
			refusal = read(place, valueOf(arg.Name(key), strings.TrimSpace(text)))
		}
		// An element of a list is only a part of the text, so no change can be tried there.
		if refusal != nil && refusal.Argument != place {
			refusal.Argument, refusal.Changes = place, nil
		}
		if refusal != nil {
			return arg.Unknown[Policy](), refusal
		}
	}
	if slices.ContainsFunc(texts, arg.Maybe[string].IsUnknown) {
		return arg.Unknown[Policy](), nil
	}
	return arg.Some(*p), nil
}

// valueOf reads a list as "0, 2, 3", or as jsonencode writes it.
func valueOf(key arg.Name, text string) *yamldoc.Value {
	if !slices.Contains([]arg.Name{finding.ArgIgnored, tuning.ArgLevels, tuning.ArgShardIDs, tuning.ArgLogstoreShards}, key) {
		return yamldoc.Text(text)
	}
	if text == "null" || strings.HasPrefix(text, "[") {
		if document, faults := yamldoc.Read(text); faults == nil {
			return document.Root
		}
	}
	list := &yamldoc.Value{Kind: yamldoc.List}
	for _, item := range arg.SplitList(text) {
		list.Entries = append(list.Entries, yamldoc.Entry{Value: yamldoc.Text(item)})
	}
	return list
}
