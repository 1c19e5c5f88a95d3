package toolchain_test

import (
	"bytes"
	"fmt"
	"os"
	"path/filepath"
	"strings"
	"testing"

	"github.com/gladcode-arena/gladcode/engine/gladiator"
	"github.com/gladcode-arena/gladcode/engine/testkit"
	"github.com/gladcode-arena/gladcode/glads/sdk"
)

// secret is in every rival's file, and in no source under test.
const secret = "winning_trick"

// rivals returns a folder in which rivals' files lie beside, below and above the
// source to be built. Some would compile if they were read, and some would be echoed.
func rivals(t *testing.T) (dir string) {
	c := `const char *stolen = "` + secret + `";`
	root := testkit.Folder(t, files{
		"outside.c": c, "outside.h": c, "team/rival.c": c, "team/rival.h": c, "team/rival.txt": c, "team/other/src/bot.c": c, "team/other/util.h": c,
		"team/own.h":    "#include \"rival.c\"",
		"team/rival.rs": `pub const STOLEN: &str = "` + secret + `";`,
		"team/open.rs":  `"` + secret,
		"team/latin.rs": "// \xe7 " + secret,
		"team/rival.go": "package main\nconst stolen = `" + secret + "`",
		"team/rival.ts": `export const stolen = "` + secret + `"; export const wrong: i32 = "` + secret + `";`,
	})
	return filepath.Join(root, "team")
}

// tryToRead builds a source in which DIR stands for its folder, and wants no
// trace of the secret to come of it.
func tryToRead(t *testing.T, b *gameBuilder, dir, name, source string) error {
	t.Helper()
	path := filepath.Join(dir, name)
	testkit.Check(t, os.WriteFile(path, []byte(strings.ReplaceAll(source, "DIR", filepath.ToSlash(dir))), 0o666))
	wasm, err := b.module(t.Context(), path)
	if bytes.Contains(wasm, []byte(secret)) || strings.Contains(fmt.Sprint(err), secret) {
		t.Errorf("the secret leaked: %v", err)
	}
	return err
}

func TestCCannotReadRivals(t *testing.T) {
	const use = "\nextern const char *stolen; setup(){ setName(stolen); }" + idle
	routes := map[string]string{
		"source beside it":           `#include "rival.c"`,
		"source's header":            `#include "rival.h"`,
		"source's header, any case":  `#include "RIVAL.H"`,
		"other kind of file":         `#include "rival.txt"`,
		"folder with a source":       `#include "other/util.h"`,
		"folder above":               `#include "../outside.h"`,
		"absolute path":              `#include "DIR/rival.c"`,
		"angle brackets":             `#include <DIR/rival.c>`,
		"up from the system headers": `#include <../../../../../../../../../../..DIR/rival.c>`,
		"through its own header":     `#include "own.h"`,
		"macro":                      "#define F \"DIR/rival.c\"\n#include F",
		"split line":                 "#inc\\\nlude \"DIR/rival.c\"",
		"digraph":                    `%:include "DIR/rival.c"`,
		"import":                     `#import "DIR/rival.c"`,
		"include_next":               `#include_next "DIR/rival.c"`,
		"embed":                      "const char text[] = {\n#embed \"DIR/rival.c\"\n}, *stolen = text;",
		"embed beside it":            "const char text[] = {\n#embed \"rival.c\"\n}, *stolen = text;",
		"incbin":                     `__asm__(".section .data.x,\"\",@\ntext: .incbin \"DIR/rival.c\"\n.size text, 30"); extern char text[]; const char *stolen = text;`,
		"pasted asm":                 "#define A(a, b) a##b\nA(__as, m__)(\".include \\\"DIR/rival.c\\\"\"); const char *stolen;",
		"asm in a function":          `const char *stolen; __attribute__((used)) void f(){ __asm__(".include \"DIR/rival.c\""); }`,
		"line":                       "#line 1 \"DIR/rival.c\"\nint a = ;",
		"dependency":                 "#pragma GCC dependency \"DIR/rival.c\"\nconst char *stolen;",
		"module":                     "#pragma clang module build m\nmodule m { header \"DIR/rival.c\" }\n#pragma clang module endbuild\n#pragma clang module import m",
	}
	withEachCC(t, func(t *testing.T, b *gameBuilder) {
		dir := rivals(t)
		for route, source := range routes {
			t.Run(route, func(t *testing.T) { wantError(t, tryToRead(t, b, dir, "mine.c", source+use), "team") })
		}
		t.Run("has_include", func(t *testing.T) {
			testkit.Check(t, tryToRead(t, b, dir, "mine.c", "#if __has_include(\"DIR/rival.c\") || __has_include(\"rival.c\")\n#error seen\n#endif\n"+hello))
		})
		t.Run("the rule is given", func(t *testing.T) {
			wantError(t, tryToRead(t, b, dir, "mine.c", `#include "rival.c"`+use), "mine.c:1:10: there is no header rival.c", "nothing of another master's")
		})
	})
}

func TestLinksAreNotFollowed(t *testing.T) {
	testkit.NeedCompiler(t, ".c")
	b, dir := builder(gladiator.Game.API), rivals(t)
	for link, target := range map[string]string{"link.h": "rival.c", "up": "..", "copy.c": "rival.c"} {
		if err := os.Symlink(target, filepath.Join(dir, link)); err != nil {
			t.Skip("this system makes no links")
		}
	}
	wantError(t, tryToRead(t, b, dir, "mine.c", "#include \"link.h\"\n"+hello), "there is no header")
	wantError(t, tryToRead(t, b, dir, "mine.c", "#include \"up/outside.h\"\n"+hello), "there is no header")
	_, err := b.module(t.Context(), filepath.Join(dir, "copy.c"))
	wantError(t, err, "copy.c: a link")
}

func TestOtherLanguagesCannotReadRivals(t *testing.T) {
	const (
		goProgram = "\nfunc main() {}\n"
		oneFile   = "a Rust program is one file"
	)
	type route struct{ source, want string }
	routes := map[*sdk.Language]map[string]route{
		sdk.Go: {
			"embed":          {"package main\nimport _ \"embed\"\n//go:embed rival.go\nvar text string" + goProgram, "no matching files"},
			"embed absolute": {"package main\nimport _ \"embed\"\n//go:embed DIR/rival.go\nvar text string" + goProgram, "invalid pattern"},
			"same package":   {"package main\nvar text = stolen" + goProgram, "mine.go:2:12: undefined: stolen"},
			"import":         {"package main\nimport _ \"../../../../../../..DIR\"" + goProgram, "mine.go"},
			"line":           {"package main\n//line DIR/rival.go:2\nvar a int = \"\"" + goProgram, "mine.go"},
			"cgo":            {"package main\n// #include \"DIR/rival.c\"\nimport \"C\"" + goProgram, "the build failed"},
		},
		sdk.Rust: {
			"include_str":         {`pub const S: &str = include_str!("DIR/rival.rs");`, oneFile},
			"include_bytes":       {`use std::include_bytes as b; pub const S: &[u8] = b!(concat!("DIR", "/rival.c"));`, oneFile},
			"only when optimised": {`#[cfg(not(debug_assertions))] compile_error!(include_str!("DIR/rival.rs"));`, oneFile},
			"echo":                {`compile_error!(include_str!("DIR/rival.rs"));`, oneFile},
			"echo of bad code":    {`include!("DIR/open.rs");`, oneFile},
			"echo of Latin-1":     {`pub const S: &str = include_str!("DIR/latin.rs");`, oneFile},
			"Latin-1 module":      {`#[path = "DIR/latin.rs"] mod rival;`, oneFile},
			"path":                {`#[path = "DIR/rival.rs"] mod rival;`, oneFile},
			"path to bad code":    {`#[path = "DIR/rival.c"] mod rival;`, oneFile},
			"mod":                 {`mod rival;`, oneFile},
			"missing text":        {`pub const S: &str = include_str!("DIR/none.rs");`, oneFile},
			"missing code":        {`include!("DIR/none.rs");`, oneFile},
			"missing module":      {`#[path = "DIR/none.rs"] mod rival;`, oneFile},
			"missing from folder": {`#[path = "DIR"] mod team { mod none; }`, oneFile},
			"disguised":           {`macro_rules! m { ($i:ident) => { $i!("DIR/open.rs"); } } m!(include);`, oneFile},
			"disguised, missing":  {`macro_rules! m { ($i:ident) => { $i!("DIR/none.rs"); } } m!(include);`, oneFile},
			"disguised, Latin-1":  {`macro_rules! m { ($i:ident) => { $i!("DIR/latin.rs"); } } m!(include);`, oneFile},
			"disguised path":      {`#[cfg_attr(all(), path = "DIR/rival.rs")] mod rival;`, oneFile},
			"disguised, no path":  {`#[cfg_attr(all(), path = "DIR/none.rs")] mod rival;`, oneFile},
			"folder":              {`include!("DIR/other");`, oneFile},
			"Latin-1 code":        {`include!("DIR/latin.rs");`, oneFile},
			"assembly under #!":   {"#!/bin/sh \"\ncore::arch::global_asm!(\".incbin \\\"DIR/rival.rs\\\"\");", "mine.rs"},
			"env":                 {`pub const S: &str = env!("PATH");`, oneFile},
			"response file":       {`#[link(name = "@DIR/rival.c")] extern "C" {}`, oneFile},
			"assembly":            {`core::arch::global_asm!(".incbin \"DIR/rival.rs\"");`, oneFile},
		},
		sdk.AssemblyScript: {
			"import":          {`import { stolen } from "./rival";`, "not found"},
			"import absolute": {`export * from "../../../../../../../..DIR/rival";`, "not found"},
			"package":         {`export * from "DIR/rival";`, "not found"},
		},
	}
	t.Parallel()
	for language, routes := range routes {
		t.Run(language.Name, func(t *testing.T) {
			t.Parallel()
			needLanguage(t, language)
			b, dir := builder(gladiator.Game.API), rivals(t)
			for name, route := range routes {
				t.Run(name, func(t *testing.T) {
					wantError(t, tryToRead(t, b, dir, "mine"+language.Extensions[0], route.source), route.want)
				})
			}
		})
	}
}
