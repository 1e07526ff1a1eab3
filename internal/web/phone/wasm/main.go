//go:build js

// Command wasm is Skald's rules engine for a browser. It gives its worker one function, draw.
package main

import (
	"math/rand/v2"
	"syscall/js"

	"skald/internal/web/phone"
)

func main() {
	p := phone.New(func(sides int) int { return 1 + rand.IntN(sides) })
	js.Global().Set("draw", js.FuncOf(func(_ js.Value, args []js.Value) any { return p.DrawJSON(args[0].String()) }))
	select {}
}
