#!/bin/bash
# The benchmark. "make bench" runs it in bench/, beside an installed copy of eight. Its settings
# come from the environment, and docs/speed.md lists them.
set -euo pipefail
export LC_ALL=C
tools=$1
PATH=$2:$PATH
source=$3
data=${PUBLIC_DATA:-$source/../shared/data}
earlier=${EARLIER:-}
rounds=${ROUNDS:-101}

heading() { printf '\n== %s\n' "$1"; }

# race ROUNDS [LABEL INPUT COMMAND]...: leaves out the entries that have no command.
race() {
    local entries=() at
    for ((at = 2; at < $#; at += 3)); do
        local entry=("${@:at:3}")
        [ -z "${entry[2]}" ] || entries+=("${entry[@]}")
    done
    rm -f output
    "$tools/race" "$1" output "${entries[@]}"
}

# compare ROUNDS INPUT OPTIONS [LABEL INPUT COMMAND]...: the earlier build, this one, and others.
compare() {
    race "$1" 'the earlier build' "$2" "${earlier:+$earlier $3}" eight "$2" "eight $3" "${@:4}"
}

# nodes INPUT OPTION...: the work that one search did.
nodes() {
    printf 'eight %s: ' "${*:2}"
    eight --stats "${@:2}" <"$1" 2>&1 >/dev/null | grep -E '^(generated|estimate):' | paste -sd' '
}

# boards NAME SIZE COUNT FILE: writes NAME, one board to a line and for the goal with the blank
# first, from the third column of a table in the data, or else from a seed. Prints which.
boards() {
    if [ -f "$data/${4:-}" ]; then
        tail -n +2 "$data/$4" | cut -f3 >"$1"
        echo "${4##*/}"
    else
        eight generate --size "$2" --goal blank-first --count "$3" --seed 1 >"$1"
        echo "random $2"
    fi
}

# paths LABEL INPUT COMMAND...: a row of the mean moves and time, and how many are proved shortest.
paths() {
    local started=$EPOCHREALTIME
    "${@:3}" --goal blank-first --print json <"$2" >paths.json
    awk -F'"length":' -v label="$1" -v started="$started" -v ended="$EPOCHREALTIME" '
        { moves += $2; proved += /"shortest":true/ }
        END { printf "%-44s %7d %12.2f %10.2f %7d\n", label, NR, moves / NR,
                     (ended - started) * 1000 / NR, proved }' paths.json
}

part_small() {
    echo '2 3 4 1 5 x 7 6 8' >sample
    heading "POJ's sample"
    compare "$((3 * rounds))" sample '' 'the textbook program' sample "${BASELINE:-}" \
        'an empty process' sample true

    echo '8 6 7 2 5 4 3 x 1' >one
    heading 'The 31-move 3x3 board'
    compare "$rounds" one '' 'eight --method ida' one 'eight --method ida' \
        'the textbook program' one "${BASELINE:-}" peer one "${PEER_ONE:-}"
    nodes one --method bfs
    nodes one --method ida

    eight generate --all --distance 0-31 >solvable
    heading 'All 181,440 solvable 3x3 boards'
    compare "$((rounds / 2 + 1))" solvable '' peer solvable "${PEER_STREAM:-}" \
        'copied by cat' solvable cat

    eight generate --format hit1868 --count 100000 --seed 1 >pairs
    heading '100,000 hit1868 cases'
    compare 21 pairs '--format hit1868'
    eight solvable >answers
    heading 'verify --require shortest, on 181,440 answers'
    compare 21 answers 'verify --require shortest solvable -'
}

part_scale() {
    eight generate --count 1000000 --seed 1 >million
    for _ in {1..10}; do cat million; done >ten-million
    heading 'Long streams of 3x3 boards'
    race 5 'one million' million eight 'ten million' ten-million eight
    rm million ten-million
}

part_korf() {
    heading "First shortest paths, one thread: $korf"
    compare 41 four '--goal blank-first --threads 1'
    heading "Shortest lengths, one thread: $korf"
    nl four >numbered
    compare 41 numbered '--format korf --threads 1' \
        'eight, two threads' numbered 'eight --format korf --threads 2'
    nodes numbered --format korf --threads 1
    [ -z "${PEER_KORF:-}" ] ||
        race 3 eight numbered 'eight --format korf --threads 1' peer numbered "$PEER_KORF"
}

# Each board's median time, and then the median of those.
part_cold() {
    local board
    heading 'One random 4x4 board from cold: the median of 41'
    eight generate --size 4x4 --count 41 --seed 1 | while read -r board; do
        echo "$board" >one
        compare 3 one ''
    done >table
    { grep '^the earlier' table || true; } | cut -c33- | sort -n | sed -n 21p >medians
    grep '^eight' table | cut -c33- | sort -n | sed -n 21p >>medians
    awk '{ ms[NR] = $1 }
        END { printf "eight: %.2f ms\n", ms[NR]
              if (NR > 1) printf "the earlier build: %.2f ms\nratio: %.3f\n", ms[1], ms[2] / ms[1] }' medians
}

part_hard() {
    echo '0 15 8 3/12 11 7 4/14 10 6 5/9 13 2 1' >seventy
    heading 'The 70-move 4x4 board, two threads'
    compare 3 seventy '--threads 2'
}

part_paths() {
    local -A names=([four]=$korf)
    local set
    names[five]=$(boards five 5x5 20 korf-felner50.tsv)
    names[six]=$(boards six 6x6 10)
    names[seven]=$(boards seven 7x7 10)
    names[ten]=$(boards ten 10x10 10)
    names[largest]=$(boards largest 128x128 1)
    heading 'Paths that may be longer: quick on one thread, and best on two for 1 s'
    printf '%-44s %7s %12s %10s %7s\n' '' boards 'mean moves' 'mean ms' proved
    for set in four five six seven ten largest; do
        [ -z "$earlier" ] ||
            paths "${names[$set]}: the earlier quick" "$set" "$earlier" --method quick --threads 1
        paths "${names[$set]}: quick" "$set" eight --method quick --threads 1
        paths "${names[$set]}: best" "$set" eight --method best --threads 2
    done
    heading 'A random 128x128 board, quick on one thread'
    compare 21 largest '--goal blank-first --method quick --threads 1'
}

# Neither search can finish, so each ends at its limit.
part_limits() {
    local board TIMEFORMAT='%R s'
    heading 'With --time-limit 0.5 --threads 256'
    eight generate --size 128x128 --seed 1 >board-128x128
    echo '0 12 9 13/15 11 10 14/3 7 5 6/4 8 2 1' >board-4x4
    for board in 4x4 128x128; do
        printf 'a hard %s board ends after ' "$board"
        { time eight --time-limit 0.5 --threads 256 "board-$board" 2>/dev/null || [ $? = 3 ]; } 2>&1
    done
}

part_library() {
    heading 'The library'
    "$tools/game"
}

# Each figure is the median of seven fresh pages.
part_page() {
    local search browser
    heading 'The page, from Enter to the lesson of the 31-move board: median and worst ms'
    browser=$(type -P chromium || true)
    if [ -z "$browser" ] || [ ! -f ../eight.html ] || [ ! -d "$source/tests/browser/node_modules" ]; then
        echo 'Not measured: it needs Chromium, .ci/browser and ./bootstrap web.'
        return
    fi
    for search in bfs bidirectional astar 'astar&heuristic=hamming'; do
        echo "$search: $(node "$source/tests/browser/time.js" "$browser" ../eight.html 8672543x1 "$search")"
    done
}

korf=$(boards four 4x4 100 korf100/korf100.tsv)
echo 'Each ratio is to the first row of its table, which is the earlier build if there is one.'
for part in ${PARTS:-small scale korf cold hard paths limits library page}; do
    "part_$part"
done
