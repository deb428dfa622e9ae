# shellcheck shell=bash
# Shared by `check` and `overhead`, which pass it their own arguments: Cargo's, by default `--workspace`.
# It builds the libraries, installs them under $work/prefix, and sets $rust_pile to the Rust program.

work=$(mktemp -d)
trap 'rm -rf "$work"' EXIT

# An example of the whole workspace is what `cargo test --workspace` has compiled already, libraries and all.
cargo build --locked --example pile --message-format json-render-diagnostics "${@:---workspace}" >"$work/artifacts"

artifact() {
    grep -o "\"[^\"]*/$1\"" "$work/artifacts" | tail -1 | tr -d '"'
}

# shellcheck disable=SC2034
rust_pile=$(artifact examples/pile)
built=$(dirname "$(artifact 'libcarom_c\.a')")
cmake -S . -B "$work/package" -DCAROM_BUILT="$built" -DCMAKE_INSTALL_LIBDIR=lib >/dev/null
cmake --install "$work/package" --prefix "$work/staged" >/dev/null
# The package must work wherever it is put.
mv "$work/staged" "$work/prefix"

cp -r tests/consumer "$work/consumer"
cmake -S "$work/consumer" -B "$work/built" -DCMAKE_PREFIX_PATH="$work/prefix" -DCMAKE_C_FLAGS=-O1 >/dev/null
