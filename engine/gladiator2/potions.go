package gladiator2

import (
	"slices"
	"strconv"
	"strings"

	"github.com/gladcode-arena/gladcode/engine"
	"github.com/gladcode-arena/gladcode/engine/ground"
)

const (
	slotCount = 4
	// attributePotions counts the grades of pot-high, and of pot-low.
	attributePotions = 4
)

// potion is what a slot holds, by the site's ids.
type potion int

const (
	noPotion potion = 0
	// anyPotion becomes whichever one potion the program asks for.
	anyPotion potion = -1
)

// recipe is a potion's name, and its two parts.
type recipe struct {
	name, sort string
	grade      int
}

// recipes is by id.
var recipes = func() []recipe {
	list := []recipe{noPotion: {}}
	add := func(grades int, sorts ...string) {
		for grade := 1; grade <= grades; grade++ {
			for _, sort := range sorts {
				list = append(list, recipe{"pot-" + sort + "-" + strconv.Itoa(grade), sort, grade})
			}
		}
	}
	add(5, "hp", "ap")
	add(attributePotions, "high")
	add(attributePotions, "low")
	add(3, "xp")
	return list
}()

func potionNamed(name string) potion {
	return potion(max(slices.IndexFunc(recipes, func(r recipe) bool { return r.name == name }), 0))
}

func (p potion) String() string {
	if p == anyPotion {
		return "any"
	}
	return recipes[p].name
}

// parsePotion takes a name, or an id as the site's setSlots has them.
func parsePotion(typed string) (_ potion, ok bool) {
	if id, err := strconv.Atoi(typed); err == nil {
		return potion(id), id >= int(anyPotion) && id < len(recipes)
	}
	if typed == anyPotion.String() {
		return anyPotion, true
	}
	return potionNamed(typed), potionNamed(typed) != noPotion
}

func (g *gladiator) setPotions(typed string) bool {
	var slots [slotCount]potion
	for i, field := range listed(strings.ToLower(typed)) {
		p, ok := parsePotion(field)
		if !ok || i == slotCount {
			return false
		}
		slots[i] = p
	}
	g.potions, g.slots = slots, slots
	return true
}

func (g *gladiator) typedPotions() string {
	var names []string
	for _, p := range g.potions {
		if p != noPotion {
			names = append(names, p.String())
		}
	}
	return strings.Join(names, ",")
}

// slotOf returns the first slot that can give a potion, or -1.
func (g *gladiator) slotOf(wanted potion) int {
	return slices.IndexFunc(g.slots[:], func(p potion) bool { return wanted != noPotion && (p == wanted || p == anyPotion) })
}

func isItemReady(p engine.Player, c *engine.Call) {
	c.ReturnBool(me(p).slotOf(potionNamed(c.Text)) >= 0)
}

func useItem(g *gladiator, c *engine.Call) {
	wanted := potionNamed(c.Text)
	switch slot := g.slotOf(wanted); {
	case wanted == noPotion:
		c.Note = unknownPotion
	case slot < 0:
		c.Note = potionNotHeld
	default:
		g.slots[slot], g.drinking = noPotion, wanted
		g.plan, g.result, c.Acted = planPotion, 1, true
	}
}

func (m *match) drink(g *gladiator) {
	r, dose := m.rules, recipes[g.drinking]
	restored := float64(float64(dose.grade) * r.potionRestores.At(g.level))
	switch dose.sort {
	case "hp":
		m.reportPotion(g, min(restored, g.maxHP-g.hp))
		g.hp = min(g.hp+restored, g.maxHP)
	case "ap":
		m.reportPotion(g, min(restored, g.maxAP-g.ap))
		g.ap = min(g.ap+restored, g.maxAP)
	case "xp":
		share := float64(float64(dose.grade) * r.potionXPShare)
		xp := int(float64(share*float64(max(g.xpNeeded-g.xp, 0))) + ground.Dust)
		m.reportPotion(g, float64(xp))
		g.xp += xp
	default:
		points, from := dose.grade+g.level/r.potionLevelsPerPoint[dose.grade-1], slices.Max(g.points[:])
		if dose.sort == "low" {
			points, from = points+r.potionLowBonus, slices.Min(g.points[:])
		}
		m.reportPotion(g, float64(points))
		g.raise(g.attributeAt(from), points)
	}
}

// attributeAt returns an attribute that has so many points. The seed breaks ties.
func (g *gladiator) attributeAt(points int) ground.Attribute {
	var tied []ground.Attribute
	for a := range ground.Attributes {
		if g.points[a] == points {
			tied = append(tied, a)
		}
	}
	return tied[g.random.IntN(len(tied))]
}
