package e2e

import (
	"bufio"
	"fmt"
	"io"
	"net"
	"net/http"
	"os"
	"os/exec"
	"strings"
	"sync"
	"testing"
	"time"
)

// A rawRequest is the text of an HTTP request, and the status that it must get.
type rawRequest struct {
	text   string
	status int
}

// costlyAndMalformed returns the load. Two thirds are the pages and previews
// that take longest, and the rest are malformed in some way.
func costlyAndMalformed() []rawRequest {
	get := func(target string, headers ...string) string {
		return "GET " + target + " HTTP/1.1\r\nHost: localhost\r\n" + strings.Join(append(headers, "Accept-Encoding: gzip, br\r\n\r\n"), "\r\n")
	}
	everyWay := plain(filled(64, "1"), filled(22, "0"))
	costly := []rawRequest{
		{get("/" + noise(64)), http.StatusOK},
		{get("/" + everyWay), http.StatusOK},
		{get("/" + noise(64) + "&view=explain&method=pad&step=60000"), http.StatusOK},
		{get("/" + everyWay + "&view=explain&method=anchor&step=7000"), http.StatusOK},
		{get("/?view=play&level=expert"), http.StatusOK},
		{get("/?kit=java&report=" + negativeOffsetsReport), http.StatusOK},
		{get("/preview.png" + noise(64)), http.StatusOK},
		{get("/preview.png" + noise(64) + "&view=explain&method=count&step=60000"), http.StatusOK},
	}
	malformed := []rawRequest{
		{get("/?p=" + strings.Repeat("Z", 16000) + "&step=-1%"), http.StatusOK},
		{get("/?key=" + strings.Repeat(",", 20000)), http.StatusRequestURITooLong},
		{get("/preview.png?key=2&lock=%00"), http.StatusBadRequest},
		{get("/%zz/../worker.js"), http.StatusBadRequest},
		{get("/worker.js", "Range: bytes=9999999-,a", "Accept-Language: ;q=;,,"), http.StatusRequestedRangeNotSatisfiable},
		{get("/?report="+strings.Repeat("1", 4000), "Cookie: "+strings.Repeat("x", 30000)), http.StatusOK},
		{"DELETE / HTTP/1.1\r\nHost: localhost\r\n\r\n", http.StatusMethodNotAllowed},
		{"\x16\x03\x01 not HTTP\r\n\r\n", http.StatusBadRequest},
	}
	return append(append(costly, costly...), malformed...)
}

func send(address string, request rawRequest) error {
	conn, err := net.DialTimeout("tcp", address, patience)
	if err != nil {
		return err
	}
	defer func() { _ = conn.Close() }()
	if _, err := io.WriteString(conn, request.text); err != nil {
		return err
	}
	response, err := http.ReadResponse(bufio.NewReader(conn), nil)
	if err != nil {
		return err
	}
	defer func() { _ = response.Body.Close() }()
	if response.StatusCode != request.status {
		return fmt.Errorf("status %s; want %d", response.Status, request.status)
	}
	_, err = io.Copy(io.Discard, response.Body)
	return err
}

// load has each client send all the requests once a round, and returns the number of requests sent.
func (s server) load(t testing.TB, clients, rounds int) int {
	requests := costlyAndMalformed()
	var done sync.WaitGroup
	for client := range clients {
		done.Go(func() {
			for i := range rounds * len(requests) {
				request := requests[(client+i)%len(requests)]
				if err := send(strings.TrimPrefix(origin(s.address), "http://"), request); err != nil {
					t.Errorf("%.60q: %v", request.text, err)
				}
			}
		})
	}
	done.Wait()
	return clients * rounds * len(requests)
}

func TestCostlyAndMalformedRequestsAreAnswered(t *testing.T) {
	t.Parallel()
	serve(t, exec.Command(program, "-addr", "127.0.0.1:0")).load(t, 4, 1)
}

// BenchmarkLoad reports the server's peak memory after each third of the load.
func BenchmarkLoad(b *testing.B) {
	s := serve(b, exec.Command(program, "-addr", "127.0.0.1:0"))
	sent, start := 0, time.Now()
	for range 3 {
		sent += s.load(b, 32, 4)
		// Only Linux has this file.
		status, _ := os.ReadFile(fmt.Sprintf("/proc/%d/status", s.Process.Pid))
		_, peak, _ := strings.Cut(string(status), "VmHWM:")
		var kibibytes float64
		if _, err := fmt.Sscan(peak, &kibibytes); err == nil {
			b.ReportMetric(kibibytes*1024/1e6, fmt.Sprint("peak-MB@", sent))
		}
	}
	b.ReportMetric(float64(sent)/time.Since(start).Seconds(), "requests/s")
	b.ReportMetric(0, "ns/op")
}
