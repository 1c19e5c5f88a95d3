package toolchain

import (
	"context"
	"errors"
	"os"
	"path/filepath"
	"slices"
)

// Reading the library's headers is a sixth of a compile, so the compiler does that once, before
// it has seen any program. Each build gets its own copy of the result, a precompiled header.
// The prelude still includes the headers, so a build without that file is only slower.

const libraryFile, parsedLibraryFile = "gladcode-library.h", "gladcode-library.pch"

// parseLibrary sets the compiler's ParsedLibrary, if it can make one.
func (j *job) parseLibrary(ctx context.Context) error {
	j.cc.ParsedLibrary = nil
	flags, err := j.compileFlags()
	if err = errors.Join(err, j.write(map[string]string{libraryFile: libraryHeader})); err != nil {
		return err
	}
	// Unless it is embedded, clang wants the file in this very folder at each use.
	parse := j.cc.command(j, append(flags, "-Xclang", "-fmodules-embed-file="+libraryFile, "-x", "c-header", "-c", libraryFile, "-o", parsedLibraryFile)...)
	if _, err := j.run(ctx, parse); err != nil && !errors.Is(err, errRefused) {
		return err
	}
	j.cc.ParsedLibrary, _ = os.ReadFile(filepath.Join(j.dir, parsedLibraryFile)) // or there is none
	return nil
}

// runWithParsedLibrary runs the compiler, and again without the precompiled header if that may be what
// failed, as when the library has been upgraded since. Such an error has no place in any file.
func (j *job) runWithParsedLibrary(ctx context.Context, args []string) (output string, err error) {
	if j.cc.ParsedLibrary != nil && !j.Unoptimised { // it fits only the flags that it was made with
		if err := os.WriteFile(filepath.Join(j.dir, parsedLibraryFile), j.cc.ParsedLibrary, 0o600); err != nil {
			return "", err
		}
		// With -MD, zig leaves caching to us, and does not look for every file that went into the header.
		output, err = j.run(ctx, j.cc.command(j, slices.Concat([]string{"-include-pch", parsedLibraryFile, "-MD"}, args)...))
		unplaced := func(m clangMessage) bool { return m.isError && m.file == "" }
		if !errors.Is(err, errRefused) || !slices.ContainsFunc(parseClang(output), unplaced) {
			return output, err
		}
	}
	return j.run(ctx, j.cc.command(j, args...))
}
