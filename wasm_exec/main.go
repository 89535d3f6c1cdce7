// Command wasm_exec is the program that runs in the browser. It is a main
// package of its own so that no server code ends up in the wasm.
package main

import "example.com/lockkey/app"

func main() { app.Run() }
