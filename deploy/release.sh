#!/usr/bin/env bash
# Builds the release archive for one target, and its checksum, in target/dist.
#
# Usage: deploy/release.sh TARGET, such as x86_64-unknown-linux-gnu
# It needs Rust's standard library for the target, a C compiler for it, and cargo-about.
set -euo pipefail
cd "$(dirname "$0")/.."

target=${1:?give a target, such as x86_64-unknown-linux-gnu}
build=${CARGO_TARGET_DIR:-target}
# Ubuntu 22.04 has this, and Debian 12 a newer one.
glibc_max=2.35
archive_bytes_max=15000000

case $target in
  x86_64-unknown-linux-gnu) name=parlor-linux-x86-64 ;;
  aarch64-unknown-linux-gnu) name=parlor-linux-arm64 ;;
  x86_64-pc-windows-gnu) name=parlor-windows-x86-64 ;;
  x86_64-apple-darwin) name=parlor-macos-x86-64 ;;
  aarch64-apple-darwin) name=parlor-macos-arm64 ;;
  *) echo "parlor has no archive for $target" >&2 && exit 1 ;;
esac

export CARGO_TARGET_AARCH64_UNKNOWN_LINUX_GNU_LINKER=aarch64-linux-gnu-gcc CARGO_PROFILE_RELEASE_STRIP=true
cargo build --release --locked --target "$target"

stage=$(mktemp -d)
trap 'rm -rf "$stage"' EXIT
mkdir -p "$stage/parlor" "$build/dist"
dist=$(cd "$build/dist" && pwd)
cp -R README.md CHANGELOG.md docs .env.example "$stage/parlor"
cargo about generate --locked --fail --target "$target" --config deploy/about.toml \
  --output-file "$stage/parlor/THIRD-PARTY-NOTICES.txt" deploy/notices.hbs

binary=$build/$target/release/parlor
if [[ $target == *linux* ]]; then
  glibc=$(readelf --version-info "$binary" | grep -oE 'GLIBC_[0-9.]+' | cut -d_ -f2 | sort -V | tail -1)
  if ! printf '%s\n' "$glibc" $glibc_max | sort -V -C; then
    echo "the binary needs glibc $glibc, so it would not start with $glibc_max. Build it on Debian 12." >&2
    exit 1
  fi
  cp deploy/install.sh deploy/parlor.service "$stage/parlor"
fi

if [[ $target == *windows* ]]; then
  archive=$name.zip
  cp "$binary.exe" "$stage/parlor"
  rm -f "$dist/$archive"
  (cd "$stage" && zip -q -r -9 "$dist/$archive" parlor)
else
  archive=$name.tar.gz
  cp "$binary" "$stage/parlor"
  tar -C "$stage" -czf "$dist/$archive" parlor
fi

cd "$dist"
if [[ $target == *linux* ]] && (($(wc -c <"$archive") > archive_bytes_max)); then
  echo "$archive is over $archive_bytes_max bytes" >&2
  exit 1
fi
shasum -a 256 "$archive" | tee "$archive.sha256"
