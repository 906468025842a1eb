# Sourced. `conda_install NAME` puts conda-forge's NAME in .cache/NAME/bin, unless it is there or on PATH.
conda_install() {
  local prefix=$PWD/.cache/$1
  if command -v "$1" >/dev/null || [ -x "$prefix/bin/$1" ]; then return; fi
  if ! command -v micromamba >/dev/null; then
    echo "The tests need $1. Put it on PATH, or install micromamba, which fetches it." >&2
    return 1
  fi
  micromamba create --yes --quiet --prefix "$prefix" --override-channels --channel conda-forge "$1"
}
