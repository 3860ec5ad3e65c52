package provider

import (
	"cmp"
	"fmt"
	"os"
	"path/filepath"
	"regexp"
	"slices"
	"strings"
	"testing"

	"github.com/hashicorp/terraform-plugin-go/tftypes"

	"github.com/dwcu/terraform-provider-dwcu/internal/finding"
	"github.com/dwcu/terraform-provider-dwcu/internal/fleet"
	"github.com/dwcu/terraform-provider-dwcu/internal/review"
	"github.com/dwcu/terraform-provider-dwcu/internal/scaling"
	"github.com/dwcu/terraform-provider-dwcu/internal/traffic"
)

// The tables in the templates are written by hand. These tests keep them whole.

func expectRows(t *testing.T, page string, rows ...string) {
	t.Helper()
	text, err := os.ReadFile("../../docs/" + page)
	if err != nil {
		t.Fatal(err)
	}
	for _, row := range rows {
		if !regexp.MustCompile(`(?m)^\| ` + row).Match(text) {
			t.Errorf("docs/%s lacks the row %s", page, row)
		}
	}
}

func TestDocsListEveryFinding(t *testing.T) {
	pageOf := map[finding.Code]string{
		"dearer_than_flat": "scale_plan", "many_triggers": "scale_plan", "not_restart_safe": "scale_plan", "scaling_saves_little": "scale_plan",
		"over_quota": "group_load", "quota_race": "group_load", "little_failover_room": "group_load",
	}
	for _, kind := range finding.Named(finding.Codes).Kinds() {
		expectRows(t, "data-sources/"+cmp.Or(pageOf[finding.Codes[kind]], "sync_params")+".md", fmt.Sprintf("`%s` \\| %s ", kind, kind.Severity()))
	}
}

func TestDocsListEveryKeyAndResult(t *testing.T) {
	for _, o := range scaling.Overrides {
		expectRows(t, "index.md", fmt.Sprintf("`%s` .*\\| %s \\| %s \\|", o.Key, o.Allowed, o.Default))
	}
	for _, key := range traffic.OptionKeys() {
		expectRows(t, "functions/demand_from_samples.md", "`"+key+"`")
	}
	ofTheTask := syncParams.newReading().table
	for key := range new(review.Policy).Fields() {
		// One row stands for all the inputs of dwcu_sync_params.
		if !slices.ContainsFunc(ofTheTask, func(a attribute) bool { return a.name == key }) {
			expectRows(t, "functions/review.md", "`"+string(key)+"`")
		}
	}
	for _, key := range fleet.FileKeys() {
		expectRows(t, "functions/review_jobs.md", "`"+string(key)+"`")
	}
	for _, c := range newCallers(t) {
		if object, isObject := c.result.(tftypes.Object); isObject {
			for field := range object.AttributeTypes {
				expectRows(t, "functions/"+c.name+".md", "`"+field+"`")
			}
		}
	}
}

var (
	relativeLink = regexp.MustCompile(`\]\(([^):#]*)(?:#([^)]+))?\)`)
	notInAnchor  = regexp.MustCompile(`[^\w\n# -]`)
)

func TestLinksLeadSomewhere(t *testing.T) {
	var pages []string
	for _, pattern := range []string{"*.md", "docs/*.md", "docs/*/*.md", "examples/*.md", "examples/*/*.md", "examples/*/*/*.md"} {
		found, _ := filepath.Glob("../../" + pattern)
		pages = append(pages, found...)
	}
	for _, page := range pages {
		text, _ := os.ReadFile(page)
		for _, link := range relativeLink.FindAllStringSubmatch(string(text), -1) {
			target := filepath.Join(filepath.Dir(page), cmp.Or(link[1], filepath.Base(page)))
			linked, _ := os.ReadFile(target)
			headings := strings.ReplaceAll(notInAnchor.ReplaceAllString(strings.ToLower(string(linked)), ""), " ", "-")
			hasAnchor := link[2] == "" || strings.Contains(headings, "#-"+link[2]+"\n") || strings.Contains(string(linked), `id="`+link[2])
			// The Terraform Registry serves the index one level above the other pages.
			if _, err := os.Stat(target); err != nil || !hasAnchor || page == "../../docs/index.md" {
				t.Errorf("%s has the broken link %s", page, link[0])
			}
		}
	}
}
