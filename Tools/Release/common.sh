# What the packaging checks share. It goes to the repository's root, and makes the folder $work for the script's life.
# shellcheck shell=bash
set -euo pipefail
cd "$(dirname "${BASH_SOURCE[0]}")/../.."

work=$(mktemp -d -p "${TMPDIR:-/var/tmp}" opennet-release-XXXXXX)
trap 'rm -rf --one-file-system "$work"' EXIT

# expect STATUS WORDS COMMAND...: fails unless the command ends with that status and says those words.
expect()
{
    local output status=0
    output=$("${@:3}" 2>&1) || status=$?
    printf '$ %s\n%s\n' "${*:3}" "$output"
    if [ $status != "$1" ] || [[ $output != *"$2"* ]]; then
        echo "That ended with $status. It should end with $1 and say: $2" >&2
        return 1
    fi
}

# expect_embed COMMAND...: the command is Examples/Embed.cpp, given search.cl.
expect_embed()
{
    expect 0 $'hello\ngoodbye\n1 dropped' "$@"
}

build_release()
{
    Tools/install-packages build package
    cmake -S . -B build-release -G Ninja -DCMAKE_UNITY_BUILD=ON -DCMAKE_INSTALL_PREFIX=/usr \
        -DOPENNET_{TESTS,BENCH}=OFF >/dev/null
    cmake --build build-release
}
