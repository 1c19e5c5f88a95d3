// A squad to start from. docs/marines-api.md lists all that it can do.
package main

import "github.com/gladcode-arena/gladcode/glads/sdk/go/marines"

func init() { marines.Register(setup, loop) }

// main never runs, but Go wants one.
func main() {}

// setup runs once, before the battle.
func setup() {}

// loop runs once a tick. Orders return at once.
func loop() {
	target := marines.Enemy
	if marines.GetStatus(target) == marines.StatusDead {
		target++
	}
	lost := marines.GetAge(target) == marines.Unknown || marines.GetAge(target) > 5
	for marine := range marines.Squad {
		switch {
		case lost && marines.FireFlare(marine) == marines.OrderOk:
			return
		case marines.GetCooldown(marine) == 0:
			marines.ShootAt(marine, marines.GetX(target), marines.GetY(target))
		default:
			marines.RunTo(marine, marines.GetX(target), marines.GetY(target))
		}
	}
}
