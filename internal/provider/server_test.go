package provider

import (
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
