package web

import (
	"html"
	"image/png"
	"net/http"
	"regexp"
	"strings"
	"testing"
)

func openGraph(page, property string) string {
	match := regexp.MustCompile(`<meta property="og:` + property + `" content="([^"]*)">`).FindStringSubmatch(page)
	if match == nil {
		return ""
	}
	return html.UnescapeString(match[1])
}

func TestALinkUnfoldsWithItsOwnTitleAndPicture(t *testing.T) {
	base := serve(t, testSite(t, "wasm"))
	page := get(t, base+"/?key=01,00&lock=11,00&utm_source=chat").body
	if title := openGraph(page, "title"); !strings.Contains(title, "Key 2×2, Lock 2×2: It stays shut") {
		t.Errorf("the title is %q", title)
	}
	img, err := png.Decode(strings.NewReader(get(t, openGraph(page, "image"), "Accept-Encoding", "gzip").body))
	if err != nil || img.Bounds().Dx() != 1200 || img.Bounds().Dy() != 630 {
		t.Fatalf("the picture at %s: %v", openGraph(page, "image"), err)
	}
	// The key starts at (51, 225) and the lock at (471, 225), with cells of 129.
	cells := ""
	for _, left := range []int{51, 471} {
		for i := range 4 {
			_, _, blue, _ := img.At(left+i%2*129+25, 225+i/2*129+64).RGBA()
			cells += map[bool]string{true: "1", false: "0"}[blue < 0xc000]
		}
	}
	if cells != "0100"+"1100" {
		t.Errorf("the picture shows %s", cells)
	}
	if got := get(t, base+"/preview.png?p=1026"); got.status != http.StatusBadRequest {
		t.Errorf("a cut-off link has a picture: status %d", got.status)
	}
}

func TestADamagedLinkUnfoldsWithoutAPuzzleOrAVerdict(t *testing.T) {
	base := serve(t, testSite(t, "wasm"))
	for _, query := range []string{"p=10260KQUxcT1", "view=play&p=1026", "key=10,1&lock=1", "report=1101"} {
		page := get(t, base+"/?"+query).body
		if got := openGraph(page, "title") + openGraph(page, "image") + openGraph(page, "url"); got != "This link cannot be read · Lock and Key" {
			t.Errorf("%s unfolds as %s", query, got)
		}
	}
}

func TestThePublicURLReplacesTheHost(t *testing.T) {
	site := testSite(t, "wasm")
	if err := site.place.SetPublicURL("https://example.com/lock"); err != nil {
		t.Fatal(err)
	}
	page := get(t, serve(t, site)+"/?p=10260KQUxcT0&view=explain&step=3").body
	const query = "?view=explain&p=10260KQUxcT0&method=pad&step=3"
	if address, image := openGraph(page, "url"), openGraph(page, "image"); address != "https://example.com/lock/"+query ||
		image != "https://example.com/lock/preview.png"+query {
		t.Errorf("og:url is %s and og:image %s", address, image)
	}
}
