# shellcheck shell=bash
# The syntax of the command line, the help, and bash completion.
# shellcheck source=tests/support/cli.sh
. "$EIGHT_SOURCE/tests/support/cli.sh"

run eight 123456x78 --pri=length --form poj1077
answers 2
run eight --print length solve -- 123456x78
answers 2
run eight --version
check 'a version' grep -qxE 'eight [0-9]+\.[0-9]+\.[0-9]+' "$scratch/out"

refusal() {
    run eight "${@:2}" </dev/null
    refuses 2 "$1"
    prints ''
}
refusal '--colour is not an option' --colour
refusal '-z is not an option' -z
refusal '--s is not an option, or is short for more than one' --s
refusal '--format needs a value' --format
refusal '--stats=yes takes no value' --stats=yes
refusal '--board is given twice' --board 12345678x --board 12345678x
refusal 'no file can be given with it' --board 1 2 3
refusal 'solve has no option --count' --count 3
refusal "Try 'eight generate --help'" generate --stats
refusal 'values are poj1077, ' --format poj
refusal '--method does not take "a\x1B"; its values are auto, bfs,' --method $'a\e'
refusal 'chained, open, rank' --visited tree
refusal 'path, length, boards, json, tiles' --print xml
refusal 'blank, tile' --letters both
refusal 'any, shortest, first' verify --require best
refusal '--order takes the letters' --order udlu
refusal '--goal takes standard, blank-first, snail, a board or a file' --goal spiral
refusal '--goal:1:9: 8 appears twice' --goal 123456788
refusal 'a second board starts here' --goal '12345678x 12345678x'
refusal '--visited belongs to --method bfs' --visited open --method table
refusal 'has no modulus' --visited rank --buckets 7
refusal '--method table takes boards of up to 10 cells' --method table '1 2 3 4/5 6 7 8/9 10 0 11'
refusal '--visited rank takes boards of up to 10 cells' --visited rank '1 2 3 4/5 6 7 8/9 10 0 11'
refusal '--method bfs takes boards of up to 16 cells' --method bfs --size 2x9 "$(seq -s ' ' 17) 0"

for option in 'solve --buckets' 'solve --threads' 'solve --time-limit' 'solve --memory-limit' \
    'solve --size' 'generate --count' 'generate --seed' 'generate --distance' 'explain --steps'; do
    for value in -1 99999999999999999999999 '' ' 1' 1x 0x10x 1e3 nan +1 1-; do
        refusal "${option#* } takes" "${option% *}" "${option#* }=$value"
    done
done
for option in --buckets=0 --threads={0,257} --time-limit={0,.} --memory-limit=0 --size={1x5,2x129,3}; do
    refusal "${option%=*} takes" "$option"
done

# The help, the man page and the completion all know every option.
# shellcheck source=src/cli/completion/eight
. "$EIGHT_SOURCE/src/cli/completion/eight"
completions() {
    COMP_WORDS=(eight "$@")
    COMP_CWORD=$#
    _eight
    echo "${COMPREPLY[*]}"
}
run eight --help
check 'help fits 80 columns' test "$(awk 'length > 80' "$scratch/out")" = ''
for command in solve verify replay checker generate stress explain; do
    run eight $command --help
    exits 0
    shows 'Examples:'
    check 'help fits 80 columns' test "$(awk 'length > 80' "$scratch/out")" = ''
    while read -r option; do
        check "eight(1) has $option" grep -qF -e "${option//-/\\-}" "$EIGHT_SOURCE/docs/eight.1"
        check "$option completes" grep -qe "$option" <<<"$(completions $command "${option%?}")"
    done < <(sed -n 's/^  \(--[a-z-]*\) .*/\1/p' "$scratch/out")
done
run eight explain --help
check 'only the methods that have lessons' test "$(sed -n '/^  --method/,/^  --html/p' "$scratch/out" |
    awk '!/^  --/ { printf "%s ", $1 }')" = 'bfs bidirectional astar '
run eight generate --help
shows 'kattis, hydro, '
check 'only the one --print' test "$(grep -cE '^ +(path|length|boards|json|tiles) ' "$scratch/out")" -eq 1
refusal 'its values are boards' replay --print json uldr
run eight --help
check 'common options first' test "$(grep -oE -m 1 '^  --(print|buckets)' "$scratch/out")" = '  --print'
run completions ver
answers verify
run completions --format uva
answers 'uva652 uva10181'
run completions --method = ''
methods=$(eight --method '?' 2>&1 | sed -n 's/.*its values are //p' | tr -d ,)
check 'every method completes' test "$(tr ' ' '\n' <"$scratch/out" | sort)" = "$(tr ' ' '\n' <<<"$methods" | sort)"
run completions explain --method ''
answers 'bfs bidirectional astar'
run completions verify --require ''
answers 'any shortest first'
run completions checker ka
answers kattis

finish
