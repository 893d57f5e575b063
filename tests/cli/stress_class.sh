# shellcheck shell=bash
# shellcheck disable=SC2016 # The programs under test have variables of their own.
# Scores: --keep-going for one program, and --each for many.
# shellcheck source=tests/support/cli.sh
. "$EIGHT_SOURCE/tests/support/cli.sh"

export TMPDIR=$PWD
stress() { eight stress --time-limit "$patience" --memory-limit 4096 --count 0 "$@"; }
program() {
    printf '#!/bin/sh\n%s\n' "$2" >"$1"
    chmod +x "./$1"
}
has_marks() { check "the marks '$1'" cmp -s <(cut -d, -f1-4 "$scratch/out") <(printf '%b' "$1"); }

# The tests are the sample and the edge cases. Their right answers give the scores.
{ echo 23415x768 && eight generate --edge-cases; } | eight >answers
total=$(($(wc -l <answers)))
unsolvable=$(grep -c unsolvable answers)
long=$(grep -cE '^.{20,}$' answers)
mkdir subs
program subs/right 'exec eight'
program subs/two-bugs 'path=$(eight); [ ${#path} -lt 20 ] && echo "$path" | sed s/unsolvable/u/'
program subs/first-only 'head -1 | eight'
echo 'not a program' >notes

run stress --keep-going -- subs/two-bugs
exits 1
shows "Score: $((total - unsolvable - long)) of $total tests passed."
shows "  wrong answer: $unsolvable"
shows "  crash: $long"
check 'an input for each kind' test "$(grep -c '^Input:' "$scratch/out")" -eq 2
check 'the easiest crash' test "$(sed -n '/^Crash/,$p' "$scratch/out" | grep -m1 -A1 ^Input |
    tail -1 | eight --print length)" -eq "$(grep -E '^.{20,}$' answers |
    awk '{ print length }' | sort -n | head -1)"
run stress --keep-going -- subs/right
exits 0
shows "Score: $total of $total tests passed."

# A run of many boards is one more test.
run stress --keep-going --format hdu1043 -- subs/first-only
exits 1
shows "Score: $total of $((total + 1)) tests passed."
run stress --keep-going --format hdu1043 -- subs/right
shows "Score: $((total + 1)) of $((total + 1)) tests passed."

run stress --each -- subs/* notes
exits 1
has_marks "program,passed,total,verdict
subs/first-only,$total,$total,accepted
subs/right,$total,$total,accepted
subs/two-bugs,$((total - unsolvable - long)),$total,wrong answer
notes,0,$total,cannot run\n"
shows ',1 2 3 4 5 6 8 7 x'
says 'notes: cannot run'

# A name stays text. A source file gets its runtime, and {} gives each the input's name.
program '=1+1' 'exec eight "$1" </dev/null'
cp -- '=1+1' 'a,"b'
mkdir bin
program bin/python3 'exec sh "$@"'
echo 'eight "$1" </dev/null' >main.py
PATH=$PWD/bin:$PATH run stress --each -- '=1+1' 'a,"b' main.py {}
exits 0
shows "'=1+1,$total,"
shows "\"a,\"\"b\",$total,"
shows "main.py,$total,"

# Each waits until the other has started, so they end only if they run side by side.
if can 'programs side by side' two-cores; then
    program one 'cd "$TMPDIR"; touch 1; until [ -e 2 ]; do sleep 0.01; done; eight'
    program other 'cd "$TMPDIR"; touch 2; until [ -e 1 ]; do sleep 0.01; done; eight'
    run stress --each -- one other
    exits 0
fi

# Each run has an empty folder of its own, whatever the last one left in it.
mkdir kept && touch kept/file
program untidy '[ -z "$(ls -A)" ] && eight >output.txt && cat output.txt || exit
    mkdir -p a/b && ln -s "$TMPDIR/kept" a/link && touch a/b/.c && chmod 0 a/b'
run stress --each -- untidy untidy
exits 0
check 'no link is followed' test -e kept/file

# A row comes as soon as it is ready: the last program waits until the first's has been read.
program last 'until [ -e "$TMPDIR/row" ]; do sleep 0.01; done; eight'
stress --each -- subs/right last subs/right 2>/dev/null |
    { read -r && read -r && touch row && cut -d, -f1,4; } >rows
check 'the rows are in order' test "$(xargs <rows)" = 'last,accepted subs/right,accepted'

# A fault that several threads meet at once ends the marking with one message.
for _ in 1 2 3 4 5; do
    run stress --each --count 9 --distance 32 -- subs/right subs/right subs/right subs/right
    refuses 2 'no 3x3 board is 32 moves from this goal'
    check 'it is said once' test "$(wc -l <"$scratch/err")" -eq 1
done

# One that comes while other runs go on leaves none of their folders. It is made by taking away a file
# that the runner needs.
if can 'a fault while other runs go on' posix /proc; then
    program spoiler 'rm "$(readlink /proc/$$/fd/2)"'
    run stress --each --count 500 -- subs/first-only spoiler
    refuses 3 'cannot run the program with temporary files'
fi

# Without --each the other programs are arguments, and the report says so.
run stress -- subs/right subs/two-bugs
check 'it ends with that' test "$(tail -1 "$scratch/out")" = 'To test each of them, give --each.'
check 'it is not called a pass' test "$(grep -c ^Passed "$scratch/out")" -eq 0
cp main.py other.py
run stress -- bin/python3 main.py other.py
shows 'Only the first program was tested'
run stress -- sh subs/right
check 'an interpreter is no such case' test "$(grep -c -e --each "$scratch/out")" -eq 0
check 'no temporary file is left' test -z "$(find . -name 'eight-*')"
finish
