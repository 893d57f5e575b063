# shellcheck shell=bash
# Keeps each #include pointing the way that docs/architecture.md says.
# shellcheck source=tests/support/cli.sh
. "$EIGHT_SOURCE/tests/support/cli.sh"
cd "$EIGHT_SOURCE/src" || exit 99

# A folder may include eight.h, itself, and those named here.
base='puzzle platform text'
declare -A may_include=(
    [puzzle]=''
    [platform]='puzzle'
    [text]='puzzle platform'
    [console]=$base
    [search]=$base
    [format]="$base search"
    [judge]="$base search format"
    [generate]="$base console search format judge"
    [stress]="$base console search format judge generate"
    [explain]="$base search format judge generate"
    [library]="$base search format judge generate"
    [cli]="$base console search format judge generate stress explain"
    [examples]=''
    [po]=''
)

# strays FOLDER ALLOWED...: prints the includes in a folder that name anything else.
strays() {
    local allowed="${*:2}"
    grep -rn --include='*.[ch]' '^#include "' "$1" |
        grep -vE "#include \"(eight\.h|$1${allowed:+|}${allowed// /|})[/\"]"
}

for folder in */; do
    folder=${folder%/}
    check "src/$folder has a rule" test -n "${may_include[$folder]+set}"
    run strays "$folder" "${may_include[$folder]-}"
    prints ''
done
run strays search platform
shows '#include "puzzle/'

# Only platform knows the operating system. Every system has getopt_long and gettext, or can.
iso='assert|ctype|errno|float|inttypes|limits|locale|math|std[a-z]*|string|time|uchar|wchar|wctype'
system_includes() {
    grep -rnE --include='*.[ch]' '^#include <' "$@" | grep -vE "<($iso|eight|getopt|libintl)\.h>"
}
run system_includes --exclude-dir=platform .
prints ''
run system_includes platform
shows '<unistd.h>'

# No file comes back to itself through its includes, counting x.c and x.h as one.
includes() {
    grep -r --include='*.[ch]' '^#include "' -- * | sed -E 's/\.[ch]:#include "/ /; s/\.h".*//'
}
circles() { tsort >"$scratch/order"; }
run circles < <(includes)
exits 0
check 'the files were ordered' grep -q puzzle/board "$scratch/order"

# Nor does a file come back to itself through calls, as the object files show them.
calls() {
    local source
    while read -r source; do
        source=${source%.c}
        nm -P -g "$EIGHT_BUILD/src/${source%/*}"/*-"${source##*/}".o 2>/dev/null | sed "s|^|$source |"
    done < <(find -- * -name '*.c') |
        awk '$3 == "U" { used[NR] = $2; user[NR] = $1 } $3 ~ /^[TDRB]$/ { home[$2] = $1 }
             END { for (n in used) if (used[n] in home) print user[n], home[used[n]] }'
}
calls >"$scratch/calls"
check 'the calls were read' grep -q '^cli/solve ' "$scratch/calls"
run circles <"$scratch/calls"
exits 0

# In these folders the two may not combine either: x.c does not call a file that includes x.h.
run circles < <(includes | cat - "$scratch/calls" | grep -E '^(explain|search/quick|search/table)/')
exits 0

# What the library and the page are made of neither prints, exits nor reads the environment.
run grep -rnE --include='*.c' '\b(printf|fprintf|puts|fputs|exit|abort|getenv|fopen|signal) ?\(' \
    puzzle text format search explain library
prints ''

finish
