package yamldoc

import (
	"fmt"
	"strconv"
	"strings"
	"testing"

	"github.com/dwcu/terraform-provider-dwcu/internal/arg"
)

func mustRead(t *testing.T, text string) *Document {
	t.Helper()
	d, faults := Read(text)
	if faults != nil {
		t.Fatalf("%v in:\n%s", faults, text)
	}
	return d
}

func spell(v *Value) string {
	var parts []string
	for _, e := range v.Entries {
		parts = append(parts, strings.TrimPrefix(e.Key+"="+spell(e.Value), "="))
	}
	all := strings.Join(parts, " ")
	return [...]string{Null: "null", Scalar: strconv.Quote(v.Text), List: "[" + all + "]", Mapping: "{" + all + "}"}[v.Kind]
}

func TestAScalarIsAsItWasTyped(t *testing.T) {
	const want = `["y" "+0800" "0123" "1.10" "2_500" "2026-1-5" "null" "" null null]`
	if got := spell(mustRead(t, `[y, +0800, 0123, 1.10, 2_500, 2026-1-5, "null", '', ~, Null]`).Root); got != want {
		t.Errorf("got %s", got)
	}
}

// TestAccStartedOnIsSpeltAsByYamldecode holds the same kinds of value against the CLI.
func TestTheSpellingThatStatesHold(t *testing.T) {
	for written, want := range map[string]string{
		"yes": `"true"`, "On": `"true"`, "y": `"true"`, "NO": `"false"`, "yEs": `"yEs"`, "'yes'": `"yes"`, "!!str yes": `"yes"`,
		"|-\n  ~": "null", `""`: `""`, `"null"`: `"null"`,
		"0123": `"123"`, "+6.50": `"6.5"`, "1e3": `"1000"`, ".5": `"0.5"`, "0.1": `"0.1"`, "0x1F": `"31"`, "0o17": `"15"`,
		"1_000": `"1_000"`, "0b11": `"0b11"`, "8:00": `"8:00"`,
		"20260105123045123456": `"20260105123045123456"`, "1e999999999": `"1e999999999"`,
		"2026-1-5": `"2026-01-05T00:00:00Z"`, `"2026-01-05"`: `"2026-01-05"`, "2026-01-05 8:30:00": `"2026-01-05T08:30:00Z"`,
		"2026-01-05T08:30:00.5+08:00": `"2026-01-05T08:30:00+08:00"`, "2026-01-05 08:30": `"2026-01-05 08:30"`,
	} {
		if got := arg.Map(mustRead(t, "key: "+written).Root.Get("key").AsStored(), strconv.Quote).Or("null"); got != want {
			t.Errorf("%s: got %s, want %s", written, got, want)
		}
	}
}

func TestMappings(t *testing.T) {
	for written, want := range map[string]string{
		"{0123: a, on: b, 1.50: c, ~: d}":                   `{0123="a" on="b" 1.50="c" ~="d"}`,
		"[&a {k: 1, j: 1}, {k: 2, <<: *a}, {<<: *a, k: 3}]": `[{k="1" j="1"} {k="2" j="1"} {k="3" j="1"}]`,
		"[&a {k: 1}, &b {k: 2, j: 2}, {<<: [*a, *b]}]":      `[{k="1"} {k="2" j="2"} {k="1" j="2"}]`,
		"[&a {k: 1}, {<<: *a, k: ~}]":                       `[{k="1"} {k=null}]`,
		"[&a name, {*a : 1}]":                               `["name" {name="1"}]`,
		"{'<<': {k: 1}}":                                    `{<<={k="1"}}`,
		"\ufeff---\r\nk: 1\r\n...\r\n":                      `{k="1"}`,
		"\ufeff# c\r\n\r\n%YAML 1.2 # d\r\n---\r\nk: 1":     `{k="1"}`,
		"k: 'a\n%YAML 1.2'":                                 `{k="a %YAML 1.2"}`,
		"k: |-\n  null":                                     `{k="null"}`,
		"# nothing":                                         "null",
	} {
		if got := spell(mustRead(t, written).Root); got != want {
			t.Errorf("%s: got %s, want %s", written, got, want)
		}
	}
}

func TestFaults(t *testing.T) {
	bomb := "a0: &a0 [x, x, x, x, x, x, x, x, x]\n"
	for i := range 40 {
		bomb += fmt.Sprintf("a%d: &a%[1]d [%s]\n", i+1, strings.Repeat(fmt.Sprintf("*a%d, ", i), 9))
	}
	for written, want := range map[string]string{
		"a:\n  b:\n    k: 1\n    'k': 2":    `4 [a b] The key "k" is there twice: first on line 3`,
		"a: [{k: 1, k: 1}]":                 `1 [a] The key "k" is there twice`,
		"a: &a {}\nb:\n  <<: *a\n  <<: *a":  `4 [b] The key "<<" is there twice`,
		"a:\n  <<: 6":                       "2 [a] << must be followed by a mapping",
		"a: &a\n  b: *a":                    "2 [a b] The alias *a is inside",
		"a: *b":                             "0 [] The file is not valid YAML: unknown anchor 'b'",
		"a: 1\n\tb: 2":                      "0 [] The file is not valid YAML: line 2",
		"a: 1\n---\nb: 2":                   "2 [] A second YAML document",
		"a: !env CU":                        `1 [a] The tag "!env"`,
		"? [a]\n: 1":                        "1 [] A key must be plain text",
		bomb:                                "0 [] With its aliases expanded",
		"#" + strings.Repeat("x", MaxBytes): "0 [] The file has 4194305 bytes",
	} {
		_, faults := Read(written)
		if len(faults) != 1 || !strings.HasPrefix(fmt.Sprint(faults[0].Line, " ", faults[0].Keys, " ", faults[0].Problem), want) {
			t.Errorf("%.60s: got %v, want %s", written, faults, want)
		}
	}
	mustRead(t, "#"+strings.Repeat("x", MaxBytes-1))
}
