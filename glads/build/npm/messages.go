package npm

import "github.com/gladcode-arena/gladcode/engine/message"

var (
	notInstalled = message.New(`{library} is not installed: run "gladcode setup {name}"`, `{library} não está instalado: execute "gladcode setup {name}"`)
	damaged      = message.New(`{library} in {folder} is damaged: run "gladcode setup {name}"`, `{library} em {folder} está danificado: execute "gladcode setup {name}"`)
)
