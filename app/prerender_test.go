package app

import (
	"strings"
	"testing"

	"github.com/maxence-charriere/go-app/v9/pkg/app"

	"example.com/lockkey/app/internal/address"
	"example.com/lockkey/solver/notation"
)

func TestSafeHTML(t *testing.T) {
	ui := app.Div().Title(`"><script a='b'>\&열쇠`).Aria("hidden", true).Hidden(false).Body(
		app.Text(`<b x="y">`),
		app.Input().ReadOnly(true).DataSet("opens", false),
	)
	const want = `<div aria-hidden="true" title="&#34;&gt;&lt;script a=&#39;b&#39;&gt;\&amp;열쇠">` +
		`&lt;b x=&#34;y&#34;&gt;<input data-opens="false" readonly></div>`
	if got := safeHTML(ui); got != want {
		t.Errorf("got  %s\nwant %s", got, want)
	}
}

// FuzzAddress takes a query through every parser to the page, in every view.
func FuzzAddress(f *testing.F) {
	f.Add("key=000,100,011&lock=111,110,101&view=explain&method=count&step=82", "", "ko-KR,en;q=0.8")
	f.Add("view=play&level=easy&seed=%EC%97%B4&embed=1", "", "*")
	f.Add("lang=ko&view=explain&method=anchor&p=", "10260KQU", "")
	f.Add("kit=quick&report=", "120da060A", "en")
	f.Add("view=check&kit=java&report=", "11010x", "")
	f.Fuzz(func(t *testing.T, query, code, language string) {
		// Sealing lets the fuzzer past the checksum.
		query += notation.Seal(notation.LeadingDigits(code))
		page := Prerender("http://localhost/", query, language)
		if strings.Contains(string(page.Body), "<script") || page.Lang != "en" && page.Lang != "ko" {
			t.Errorf("the page is %+v", page)
		}
		if again, err := address.Parse(page.Query[1:]); err != nil || again.String() != page.Query {
			t.Errorf("the page's address %s reads as %s, %v", page.Query, again, err)
		}
	})
}
