// Command release builds the browser's files at the best compression, for a
// build with the tag "release" to embed. Run it from the module's root.
package main

import (
	"context"
	"log"

	"example.com/lockkey/wasm_exec/build"
)

func main() {
	if err := build.Into(context.Background(), "wasm_exec/build/dist", ".", build.Best); err != nil {
		log.Fatal(err)
	}
}
