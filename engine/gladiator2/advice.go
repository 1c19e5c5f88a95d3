package gladiator2

// UnspentPoints counts the upgrade points in hand. Setup must spend all of its own.
func (g *gladiator) UnspentPoints() int { return g.unspent }
