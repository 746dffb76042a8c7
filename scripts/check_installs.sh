#!/usr/bin/env bash
# Installs the last commit from a wheel and from a local git URL, with pip, pipx and uv, and runs each
# installation outside the checkout. Requires git and uv. Writes only to a temporary directory and
# the installers' caches.
#
# Usage: scripts/check_installs.sh [PYTHON]
set -euo pipefail

python=$(command -v "${1:-python3.15}")
root=$(cd "$(dirname "$0")/.." && pwd)
work_directory=$(mktemp -d)
trap 'rm -rf "$work_directory"' EXIT
cd "$work_directory"

git clone --quiet "$root" clone
uv build --quiet --python "$python" --out-dir dist clone # builds the wheel from the sdist
uv venv --quiet --python "$python" tools
uv pip install --quiet --python tools pipx
mkdir inputs
cp clone/sample_texts/article.txt clone/tests/readers/fixtures/{chromium.pdf,libreoffice.doc} inputs
cp clone/tests/readers/fixtures/{pandoc,report}.* inputs
git -C clone/src ls-files > package_files.txt

# Each takes a source, and creates the command environment/bin/textsum.
install_with_pip() {
    "$python" -m venv environment
    environment/bin/pip install --quiet --disable-pip-version-check --no-compile "$1"
}
install_with_pipx() {
    PIPX_HOME=$PWD/environment PIPX_BIN_DIR=$PWD/environment/bin PIPX_MAN_DIR=$PWD/environment/man \
        tools/bin/pipx install --quiet --python "$python" --pip-args=--no-compile "$1"
}
install_with_uv() {
    UV_TOOL_DIR=$PWD/environment/tools UV_TOOL_BIN_DIR=$PWD/environment/bin \
        uv tool install --quiet --python "$python" "$1"
}

# Fails on a non-zero status or on any output to standard error.
run_textsum() {
    if ! environment/bin/textsum "$@" 2> stderr.txt || test -s stderr.txt; then
        echo "failed: textsum $*" | cat - stderr.txt >&2
        return 1
    fi
}

# Every tracked file of the package must be installed, the word lists and weights among them.
check_package_files() {
    local package_directory
    package_directory=$(find environment -type d -path '*/site-packages/textsum')
    (cd "$package_directory/.." && xargs ls) < package_files.txt > /dev/null
}

check_commands() {
    run_textsum summarize inputs/article.txt > summary.txt
    test "$(wc -l < summary.txt)" -eq 3
    run_textsum summarize < inputs/article.txt | cmp - summary.txt
    test -e expected.txt || cp summary.txt expected.txt
    cmp expected.txt summary.txt
    run_textsum summarize --each inputs/* > /dev/null # each reader imports its own library
    run_textsum summarize --method lsa inputs/article.txt > /dev/null
    run_textsum keywords --format table inputs/article.txt > /dev/null
}

for installer in pip pipx uv; do
    for source in "$PWD"/dist/*.whl "git+file://$PWD/clone"; do
        "install_with_$installer" "$source"
        check_package_files
        check_commands
        echo "ok: $("$python" --version), $installer, ${source//$PWD\//}"
        rm -rf environment
    done
done
