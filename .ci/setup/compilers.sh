# The compilers of all four languages, with an old and a recent one for C.
debian clang lld wasi-libc libclang-rt-14-dev-wasm32 clang-19 lld-19 libclang-rt-19-dev-wasm32 rustc libstd-rust-dev-wasm32 wabt
# A test bounds a compiler as on macOS, by asking ps.
debian procps
# A rustup earlier on PATH may lack the wasm target.
ln -sf /usr/bin/rustc "$CI_TOOLS/bin/rustc"

npm install --silent --global --prefix "$CI_TOOLS" assemblyscript@0.28.20 @types/node@20

# Debian has no zig.
[ -x "$CI_TOOLS/zig/bin/zig" ] || micromamba create --quiet --yes --prefix "$CI_TOOLS/zig" --channel conda-forge zig=0.15.2
ln -sf "$CI_TOOLS/zig/bin/zig" "$CI_TOOLS/bin/zig"
