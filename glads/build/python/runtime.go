package python

import (
	"github.com/gladcode-arena/gladcode/engine/message"
	"github.com/gladcode-arena/gladcode/glads/build/npm"
)

// Version is MicroPython's.
const Version = "1.27.0"

// FolderVariable names the environment variable that overrides where the runtime is kept.
const FolderVariable = "GLADCODE_PYTHON"

// Runtime is MicroPython's own package on npm.
var Runtime = &npm.Library{
	Name: "python", Title: message.New("the Python runtime", "o interpretador de Python"), Variable: FolderVariable,
	Packages: []npm.Package{{
		Name: "@micropython/micropython-webassembly-pyscript", Version: Version,
		Integrity: "sha512-DnXx4EqxgkeaFESrS3uKrL7mLMk4mRTd0mMzaOd3HUSiZUOAE7t11uLnjf3ftF87N2xm4knHnWEKcVK4IYIUDA==",
	}},
}

func loadInterpreter() ([]byte, error) {
	found, _, err := Runtime.Find()
	if err != nil {
		return nil, err
	}
	interpreter := Runtime.Packages[0].Name + "/micropython.wasm"
	files, err := found.Unpack(func(name string) bool { return name == interpreter })
	return files[interpreter], err
}
