#!/bin/bash
# Builds the libFuzzer targets with clang under the sanitizers, in build-fuzz/, and runs them.
#
#     tests/fuzz/run.sh "LIBFUZZER OPTIONS" [TARGET]...
#
# It needs build/eight, which writes the first inputs. A finding is left in build-fuzz/.
set -euo pipefail
cd "$(dirname "$0")/../.."
read -ra options <<<"$1"
shift
[ $# -gt 0 ] || set -- boards moves checker

mkdir -p build-fuzz/{boards,moves,checker}
cd build-fuzz
flags=(-std=c11 -g -O1 '-fsanitize=address,undefined' -fno-sanitize-recover=all -D_GNU_SOURCE)
mapfile -t sources < <(find ../src/{puzzle,platform,text,search,format,judge,library} \
    ../src/generate/{layers,sampler}.c -name '*.c' ! -name '*_windows.c')
clang "${flags[@]}" -DEIGHT_NO_THREADS -DEIGHT_RELEASE='""' -I../src -fsanitize=fuzzer-no-link \
    -shared -fPIC -o libfuzzed.so "${sources[@]}" ../build/src/explain/page/catalogues.c

letters=({a..z})
number=0
for format in $(../build/eight --list-formats | sed -n 's/^\([a-z0-9][a-z0-9]*\).*/\1/p'); do
    letter=${letters[number++]}
    ../build/eight generate --format "$format" --count 4 --distance 1-9 --seed 1 >input
    ../build/eight --format "$format" input >output
    { printf '%s~' "$letter" && cat input; } >"boards/$format"
    { printf %s "$letter" && cat output; } >"moves/$format"
    { printf %s "$letter" && cat input && printf '~' && cat output; } >"checker/$format"
done
printf 'a~Title\nb = [[2,3,4],[1,5,None],[7,6,8]]\n|2|3|4|\n|-|-|\n|1|5||\n|7|6|8|\n' >boards/typed
printf 'a~1 2 3/4 0 5 # ２，３\r\n123405\n' >boards/small
printf "aR2U, ['Up', 'Left']\n" >moves/typed
printf 'a~{"rows": 2, "start": [B,1,2,3]}\nCase #2: 1,,2,3\n3 2\n1 2\n3 4\n9 5\n' >boards/labelled
printf 'g~目标：12x3\nint from[2][2] = {1,2,3,-1};\n2x2\nto 1\n' >boards/pair
printf 'a1\nStep 0: 1 0\n3 2\n\n1 2/3 x\nDone\n' >moves/boards
printf 'aTitle\nmoves: 1\n1. 向下→up\nCase 2: [2, 3]\n3\ntime: 0.5\n' >moves/labelled

for target in "$@"; do
    clang "${flags[@]}" -fsanitize=fuzzer -I../src -I../tests -o "fuzz-$target" \
        "../tests/fuzz/$target.c" ../tests/support/reading.c ./libfuzzed.so
    "./fuzz-$target" -max_len=600 -timeout=10 "${options[@]}" "$target" >"$target.log" 2>&1 ||
        { tail -n 40 "$target.log" && exit 1; }
    echo "$target: $(tail -n 1 "$target.log")"
done
