# Debian 12's wine 8 cannot start programs of Go 1.26. So Debian 13's wine 10, and
# the C library that it needs, are unpacked into a folder of their own.
debian patchelf

unpack_wine() {
  local root=$1 apt=$1/apt mirror libraries=$1/usr/lib/x86_64-linux-gnu
  rm -rf "$root"
  mkdir -p "$apt/lists/partial"
  # shellcheck disable=SC2016 # apt expands it
  mirror=$(apt-get indextargets --no-release-info --format '$(REPO_URI)' 'Release: bookworm' | sed -n 1p)
  echo "deb [signed-by=/usr/share/keyrings/debian-archive-keyring.gpg] $mirror trixie main" >"$apt/sources.list"
  local trixie=(apt-get -qq -o "Dir::Etc::SourceList=$apt/sources.list" -o Dir::Etc::SourceParts=/dev/null
    -o "Dir::State=$apt" -o Dir::State::Status=/dev/null -o "Dir::Cache=$apt" -o APT::Sandbox::User=root)
  "${trixie[@]}" update
  (cd "$apt" && "${trixie[@]}" download wine64 libwine libz-mingw-w64 libc6 libgcc-s1 libunwind8 liblzma5)
  for package in "$apt"/*.deb; do
    dpkg-deb --extract "$package" "$root"
  done
  patchelf --set-interpreter "$libraries/ld-linux-x86-64.so.2" --force-rpath --set-rpath "$libraries" "$root"/usr/lib/wine/wine{,server}64
  # What Debian's own scripts and absolute paths would have seen to.
  ln -sf wineserver64 "$root/usr/lib/wine/wineserver"
  ln -s . "$root/usr/share/wine/wine"
  cp "$root/usr/x86_64-w64-mingw32/lib/zlib1.dll" "$libraries/wine/x86_64-windows/"
  rm -r "$apt"
  touch "$root/unpacked"
}

[ -e "$CI_TOOLS/wine/unpacked" ] || unpack_wine "$CI_TOOLS/wine"
