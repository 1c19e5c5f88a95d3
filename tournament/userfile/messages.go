package userfile

import "github.com/gladcode-arena/gladcode/engine/message"

// Files that are missing or too large.
var (
	noSuchFile        = message.New("no such file", "o arquivo não existe")
	nearestIs         = message.New("the nearest is {file}", "o mais parecido é {file}")
	initWritesSamples = message.New("gladcode init writes the samples into this folder", "gladcode init grava os exemplos nesta pasta")
	checkName         = message.New("check its name and folder", "confira o nome e a pasta")
	overLimit         = message.New("it is over the limit of {n} MiB", "passa do limite de {n} MiB")
	rightFile         = message.New("is it the right file?", "é o arquivo certo?")
)
