// Says what each of Go's sources of chance gives. Build flags set early to draw during start-up too.
package main

import (
	"math/rand"
	randv2 "math/rand/v2"
	"time"
)

//go:wasmimport game say
func say(int32)

var early string

var drawnEarly = func() int32 {
	switch early {
	case "rand":
		return rand.Int31()
	case "time":
		return int32(time.Now().Unix())
	}
	return 0
}()

var squares = func() map[int32]int32 {
	m := map[int32]int32{}
	for i := range int32(50) {
		m[i] = i * i
	}
	return m
}()

//go:wasmexport setup
func setup() {
	say(drawnEarly)
	say(rand.Int31())
	for range 1000 {
		randv2.Int32()
	}
	say(randv2.Int32())
	say(int32(time.Now().Unix()))

	var order, choices int32
	for key := range squares {
		order = order*31 + squares[key]
	}
	say(order)
	closed := make(chan int)
	close(closed)
	for range 30 {
		select {
		case <-closed:
			choices = choices * 2
		case <-closed:
			choices = choices*2 + 1
		}
	}
	say(choices)
	time.Sleep(time.Hour)
}

//go:wasmexport loop
func loop() {
	var none []int
	_ = none[len(early)]
}

func main() {}
