package build

import (
	"bytes"
	"compress/gzip"
	"errors"
	"io"
	"math/bits"
	"os"
	"path/filepath"

	"github.com/andybalholm/brotli"
)

// Brotli levels. For the wasm, Best takes about half a minute and Quick a second.
const (
	Quick = 5
	Best  = brotli.BestCompression
)

// Brotli compresses data at a level from 0 to Best.
func Brotli(data []byte, level int) []byte {
	// A window the size of the data finds every repeat, and stays small for small data.
	window := min(max(bits.Len(uint(len(data))), 10), 24)
	var out bytes.Buffer
	return compress(&out, brotli.NewWriterOptions(&out, brotli.WriterOptions{Quality: level, LGWin: window}), data)
}

// Gzip compresses data.
func Gzip(data []byte) []byte {
	var out bytes.Buffer
	return compress(&out, gzip.NewWriter(&out), data)
}

func compress(out *bytes.Buffer, compressor io.WriteCloser, data []byte) []byte {
	// Writing to memory cannot fail.
	_, _ = compressor.Write(data)
	_ = compressor.Close()
	return out.Bytes()
}

// writeCompressed writes files into a folder, each with its .br and .gz forms. It compresses them side by side.
func writeCompressed(dir string, files map[string][]byte, brotliLevel int) error {
	results := make(chan error)
	for name, content := range files {
		go func() {
			path := filepath.Join(dir, name)
			results <- errors.Join(
				os.MkdirAll(filepath.Dir(path), 0o755),
				os.WriteFile(path, content, 0o644),
				os.WriteFile(path+".br", Brotli(content, brotliLevel), 0o644),
				os.WriteFile(path+".gz", Gzip(content), 0o644),
			)
		}()
	}
	var err error
	for range files {
		err = errors.Join(err, <-results)
	}
	return err
}
