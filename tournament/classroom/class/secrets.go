package class

import (
	"crypto/rand"
	"crypto/sha256"
	"crypto/subtle"
	"encoding/hex"
	"strings"
)

// secretLetters has none that look alike on a projector. There are 32, so each is 5 bits.
const secretLetters = "23456789ABCDEFGHJKLMNPQRSTUVWXYZ"

// The lengths of the secrets. Guesses at the short class code are slowed; the keys are beyond guessing.
const (
	codeLetters       = 6
	keyLetters        = 12
	teacherKeyLetters = 26
)

func newSecret(letters int) string {
	secret := make([]byte, letters)
	_, _ = rand.Read(secret) // it never fails
	for i, random := range secret {
		secret[i] = secretLetters[int(random)%len(secretLetters)]
	}
	return string(secret)
}

// plainSecret undoes how people type a secret: in any case, with spaces or dashes.
func plainSecret(typed string) string {
	return strings.ToUpper(strings.Join(strings.Fields(strings.ReplaceAll(typed, "-", " ")), ""))
}

func isSecret(typed, secret string) bool {
	return subtle.ConstantTimeCompare([]byte(plainSecret(typed)), []byte(secret)) == 1
}

// hashKey is what the folder keeps of a student's key, so that a copy of it lets nobody in.
func hashKey(typed string) string {
	sum := sha256.Sum256([]byte(plainSecret(typed)))
	return hex.EncodeToString(sum[:])
}
