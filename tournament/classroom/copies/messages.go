package copies

import "github.com/gladcode-arena/gladcode/engine/message"

var (
	theStarter  = message.Fixed("the starter", "o programa inicial")
	theTutorial = message.Fixed("a program of the tutorial", "um programa do tutorial")
	theTask     = message.Fixed("the task's own code", "o código da própria tarefa")
	unchanged   = message.New("it is {original}, unchanged", "é {original}, sem mudanças")
	mostly      = message.New("it is mostly {original}", "é em grande parte {original}")
)
