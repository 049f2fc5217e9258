# Bash completion for OpenNet_Tool. It reads the tool's own help, so it knows exactly the tool's commands and flags.
# shellcheck shell=bash

_OpenNet_Tool()
{
    local tool=${1/#\~/$HOME} current=$2 previous=$3 flags value words
    if [ "$COMP_CWORD" = 1 ]; then
        words="--help --version $("$tool" --help 2>/dev/null | sed -nE 's/^  ([a-z]+) .*/\1/p')"
    else
        # A line for each flag: its name, then what it takes.
        flags=$("$tool" "${COMP_WORDS[1]}" --help 2>/dev/null | sed -nE 's/^  -h \[ (--help).*/\1/p; t
            s/^  (-.) \[ (--[^ ]+) \]( [^ ]+)?.*/\1\3\n\2\3/p; t
            s/^  (-[^ ]+)( [^] ][^ ]*)?.*/\1\2/p')
        value=$(awk -v flag="$previous" '$1 == flag { print $2 }' <<<"$flags")
        case $previous/$value in
            -i/* | --interface/*) words=$(command ls /sys/class/net) ;;
            */FILE* | */SOCKET) compopt -o default 2>/dev/null ;;
            */?*) words=$(tr '|' '\n' <<<"$value" | grep '^[[:lower:]]') ;;
            *) if [[ $current = -* ]]; then words=$(cut -d ' ' -f 1 <<<"$flags"); else compopt -o default 2>/dev/null; fi ;;
        esac
    fi
    mapfile -t COMPREPLY < <(compgen -W "$words" -- "$current")
}

complete -F _OpenNet_Tool OpenNet_Tool
