// Computations of many shapes. Each loop runs the one that where picks, and says its result.
package main

import (
	"fmt"
	"math"
	"runtime"
	"slices"
)

//go:wasmimport game where
func where() int32

//go:wasmimport game say
func say(int32)

var state uint32

func next() int {
	state = state*1664525 + 1013904223
	return int(state >> 8)
}

func fibonacci(n int) int {
	if n < 2 {
		return n
	}
	return fibonacci(n-1) + fibonacci(n-2)
}

func negamax(position uint32, depth, alpha, beta int) int {
	if depth == 0 {
		return int(position*2654435761>>22) - 512
	}
	for move := uint32(1); move <= 7 && alpha < beta; move++ {
		alpha = max(alpha, -negamax(position*31+move*move, depth-1, -beta, -alpha))
	}
	return alpha
}

var values [2000]int

func sorting() (sum int) {
	for i := range values {
		values[i] = next()
	}
	slices.Sort(values[:])
	for _, value := range values {
		sum = sum*31 + value
	}
	return sum
}

func floats() int {
	var wave [64]float64
	for step := range 200 {
		for i := range wave {
			wave[i] += math.Sin(float64(step*i)) / math.Sqrt(float64(1+i))
		}
	}
	return int(wave[9] * 1e6)
}

// runtimeWork uses goroutines, maps, formatting and the collector.
func runtimeWork() (sum int) {
	lines := make(chan string)
	go func() {
		defer close(lines)
		for range 500 {
			lines <- fmt.Sprintf("%.2f", float64(next()%100)/7)
		}
	}()
	counts := map[string]int{}
	for line := range lines {
		counts[line]++
	}
	runtime.GC()
	for line, count := range counts {
		sum += len(line) * count * count
	}
	return sum
}

var workloads = []func() int{
	func() int { return fibonacci(22) },
	func() int { return negamax(uint32(next()), 7, -1000, 1000) },
	sorting, floats, runtimeWork,
}

//go:wasmexport setup
func setup() {}

//go:wasmexport loop
func loop() {
	state = uint32(where())
	say(int32(workloads[state]()))
}

func main() {}
