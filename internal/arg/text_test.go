package arg

import (
	"strings"
	"testing"
)

func TestShow(t *testing.T) {
	for text, want := range map[string]string{
		"0": "0", "-0": "0", "8.3": "8.3", "-1": "-1", "0.000001": "0.000001", "0.0000009": "9e-07",
		"999999999999999": "999999999999999", "1e15": "1e+15", "1.23456e300": "1.23456e+300", "1.23456e-299": "1.23456e-299",
		"1e100000": "1e+100000", "-2.5e100000": "-2.5e+100000", "1e-100000": "1e-100000", "1.23456e-320": "1.235e-320",
		"1e600000000": "1e+600000000", "Inf": "infinity", "-Inf": "-infinity",
	} {
		if got := Show(number(t, text)); got != want {
			t.Errorf("Show(%s) = %s, want %s", text, got, want)
		}
	}
}

func TestPhrases(t *testing.T) {
	longest := strings.Repeat("é", 64)
	for _, test := range []struct{ got, want string }{
		{Quote("a\n\x1b[31m%d"), `"a\n\x1b[31m%d"`},
		{Quote(longest), `"` + longest + `"`},
		{Quote(longest + "x"), `"` + longest + `"...`},
		{Quote(strings.Repeat("\x00", 17)), `"` + strings.Repeat(`\x00`, 16) + `"...`},
		{Join[string](nil, "or"), ""},
		{Join([]string{"a"}, "or"), "a"},
		{Join([]string{"a", "b"}, "or"), "a or b"},
		{Join([]string{"a", "b", "c"}, "and"), "a, b and c"},
		{Count(0, "shard"), "0 shards"},
		{Count(1, "shard"), "1 shard"},
		{Field(Index(Name("shards"), 3), "id").String(), "shards[3].id"},
		{Key(Name("demand"), "8:00").String(), `demand["8:00"]`},
		{Field(Index(Key(Name("demand"), "["), 0), "id").Root().String(), "demand"},
	} {
		if test.got != test.want {
			t.Errorf("got %s, want %s", test.got, test.want)
		}
	}
}

func TestCollectKeepsOnlyRefusals(t *testing.T) {
	refusal := MustBe(Name("x"), "1", "2")
	if got := Collect(nil, refusal, nil); len(got) != 1 || got[0].Reason != refusal.Reason || Collect(nil) != nil {
		t.Errorf("got %v", got)
	}
}

func TestWords(t *testing.T) {
	words := Words[string]{All: []string{"up", "set_to_null", "key"}, Console: map[string]string{"key": "Primary key value"}, Hint: "Hologres"}
	for text, want := range map[string]string{
		"UP": "up", " up\t": "up", "\u00a0up\u3000": "up", "\ufeffup": "up", "Set to Null": "set_to_null", "set-to-null": "set_to_null",
		"set–to–null": "set_to_null", "primary KEY value": "key", "primary_key_value": "key", "": "", " - ": "", "upp": "", "set to": "",
	} {
		word, refusal := words.Parse(Name("x"), text)
		if word != want || (refusal != nil) != (want == "") {
			t.Errorf("%q: got %q, %v", text, word, refusal)
		}
		if refusal != nil && (!strings.Contains(refusal.Reason, `"set_to_null"`) || !strings.Contains(refusal.Reason, words.Hint)) {
			t.Errorf("%q: got %v", text, refusal)
		}
	}
}
