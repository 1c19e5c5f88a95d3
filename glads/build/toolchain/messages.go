package toolchain

import "github.com/gladcode-arena/gladcode/engine/message"

// About the compilers. What is said about a program is in package advice.
var (
	noCompiler = message.New("no {language} compiler was found: {mend}", "nenhum compilador de {language} foi encontrado: {mend}")
	noNamedCC  = message.New("the C compiler {compiler} is not there: give --cc the name or path of a clang or a zig",
		"o compilador de C {compiler} não existe: passe a --cc o nome ou o caminho de um clang ou de um zig")
	noWasmTarget   = message.New("{compiler} cannot build for WebAssembly: {mend}", "{compiler} não consegue compilar para WebAssembly: {mend}")
	thisRust       = message.New("this Rust", "este Rust")
	goTooOld       = message.New("this Go is too old: {mend}", "este Go é antigo demais: {mend}")
	doesNotRun     = message.New("{compiler} does not run: {output}", "{compiler} não executa: {output}")
	cannotRun      = message.New("cannot run {compiler}: {cause}", "não foi possível executar {compiler}: {cause}")
	buildsNothing  = message.New("this machine builds no {language} at all: {cause}", "este computador não compila nada em {language}: {cause}")
	compilerFailed = message.New("the compiler failed", "o compilador falhou")
	noteOnLine     = message.New("line {line}: {note}", "linha {line}: {note}")
)

// About a compiler that takes too long.
var (
	unfinished = message.New("the compiler was still waiting to finish after {seconds} s: try again when the machine is less busy",
		"o compilador ainda não tinha terminado depois de {seconds} s: tente de novo quando a máquina estiver menos ocupada")
	tooSlowToCompile = message.New("the compiler did not finish with it in time, though it builds other programs",
		"o compilador não terminou a tempo com ele, embora compile outros programas")
	simplifyOrRestart = message.New("look for a huge array or a macro without end, or start gladcode again when the machine is less busy",
		"procure um vetor enorme ou uma macro sem fim, ou inicie o gladcode de novo quando a máquina estiver menos ocupada")
)

// How to get a compiler.
var (
	installASC = message.New("install Node.js, then run `npm install --global assemblyscript`",
		"instale o Node.js, e depois execute `npm install --global assemblyscript`")
	installGo   = message.New("install Go 1.24 or later, from go.dev/dl", "instale o Go 1.24 ou mais novo, de go.dev/dl")
	installRust = message.New("install Rust from rustup.rs and run `rustup target add wasm32-unknown-unknown`, or on Debian run `sudo apt install rustc libstd-rust-dev-wasm32`",
		"instale o Rust de rustup.rs e execute `rustup target add wasm32-unknown-unknown`, ou no Debian execute `sudo apt install rustc libstd-rust-dev-wasm32`")
	installCOnMac = message.New("install zig with `brew install zig`, or unpack its archive from ziglang.org beside gladcode",
		"instale o zig com `brew install zig`, ou descompacte o arquivo de ziglang.org ao lado do gladcode")
	installCOnWindows = message.New("install zig with `winget install zig.zig` and open a new terminal, or unpack its archive from ziglang.org beside gladcode",
		"instale o zig com `winget install zig.zig` e abra outro terminal, ou descompacte o arquivo de ziglang.org ao lado do gladcode")
	installCOnLinux = message.New("on Debian or Ubuntu run `sudo apt install clang lld wasi-libc libclang-rt-dev-wasm32`; elsewhere install zig, or unpack its archive from ziglang.org beside gladcode",
		"no Debian ou no Ubuntu, execute `sudo apt install clang lld wasi-libc libclang-rt-dev-wasm32`; nos outros, instale o zig, ou descompacte o arquivo de ziglang.org ao lado do gladcode")
)

// Mends for errors that stay in clang's words.
var (
	mendSemicolon  = message.New("end the statement with a semicolon (;)", "termine o comando com ponto e vírgula (;)")
	mendBracket    = message.New("look for a missing comma or )", "procure uma vírgula ou um ) que falta")
	mendTest       = message.New("put the test in brackets", "ponha o teste entre parênteses")
	mendUndeclared = message.New("check the spelling, or make the variable first, with a type such as float before its name",
		"confira a grafia, ou crie antes a variável, com um tipo como float na frente do nome")
	mendCall = message.New("call the function: add brackets after its name", "chame a função: acrescente os parênteses depois do nome dela")
)
