package address

import "testing"

func TestPlacementInALink(t *testing.T) {
	for text, want := range map[string]string{
		"1,-2,0": "1,-2,0", "0,0,0": "0,0,0", "1%2C2%2C3": "1,2,3", "1,2,3).": "1,2,3",
		"": "", "1,2": "", "1,2,3,4": "", "1,x,3": "", "1,2,99999999999999999999": "",
	} {
		if a, _ := Parse("at=" + text); a.At.String() != want {
			t.Errorf("at=%s is read as %q; want %q", text, a.At, want)
		}
	}
}
