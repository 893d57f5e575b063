# shellcheck shell=bash
# What the command-line tests share. A test sources this, then runs in an empty folder of its own,
# with the eight under test first on PATH, and ends by calling finish.
set -u
# In the background or under nohup a test inherits ignored signals, which bash cannot restore.
if [ -n "$(trap -p HUP INT QUIT)" ] && env --default-signal true 2>/dev/null; then
    exec env --default-signal bash "$0" "$@"
fi
export LC_ALL=C
export PATH="$EIGHT_BUILD:$PATH"
scratch=$(mktemp -d)
trap 'rm -rf "$scratch"' EXIT
mkdir "$scratch/work"
cd "$scratch/work" || exit 99

passed=0
failed=0
skipped=0
status=0
label=

# Seconds after which a wait counts as a hang. A limit that must be met is this one; a limit that
# must be passed is set on work that has no end in sight.
# shellcheck disable=SC2034 # The tests use it.
patience=300

# run COMMAND...: runs it with the caller's standard input, and keeps its outputs and status.
run() {
    label="$*"
    "$@" >"$scratch/out" 2>"$scratch/err"
    status=$?
}

# given INPUT COMMAND...: the same, with INPUT, after printf's escapes, as standard input.
given() {
    printf '%b' "$1" >"$scratch/in"
    run "${@:2}" <"$scratch/in"
    label="$label, given '$1'"
}

# with_file_limit KIB COMMAND...: as on a disk that fills. The limit would cut a coverage build's
# counters short too, so those go elsewhere.
with_file_limit() (
    ulimit -f "$1"
    GCOV_PREFIX=$scratch/counters exec "${@:2}"
)

format_names() { eight --list-formats | sed -n 's/^\([a-z0-9][a-z0-9]*\).*/\1/p'; }

# check WHAT COMMAND...: one assertion, which holds if the command succeeds.
check() {
    if "${@:2}"; then
        passed=$((passed + 1))
        return
    fi
    failed=$((failed + 1))
    printf 'FAILED at line %s: %s\n  after: %s\n  status: %s\n' \
        "${BASH_LINENO[-2]}" "$1" "$label" "$status"
    head -c 2000 "$scratch/out" "$scratch/err" 2>&1 | sed 's/^/  /'
}

exits() { check "exit status $1" test "$status" -eq "$1"; }

# prints TEXT: standard output is just TEXT, after printf's escapes.
prints() { check "output '$1'" cmp -s "$scratch/out" <(printf '%b' "$1"); }

# answers TEXT: success, with just TEXT and a line end on standard output.
answers() {
    exits 0
    prints "$1\n"
}

# shows TEXT, says TEXT: standard output, or standard error, contains TEXT.
shows() { check "output with '$1'" grep -qF -e "$1" "$scratch/out"; }
says() { check "message with '$1'" grep -qF -e "$1" "$scratch/err"; }
says_nothing() { check 'no message' test ! -s "$scratch/err"; }

# refuses STATUS TEXT: that exit status, with TEXT on standard error.
refuses() {
    exits "$1"
    says "$2"
}

# From here on eight speaks Chinese. It needs "chinese". The locale takes only its name from zh_CN.
speak_chinese() {
    unset LC_ALL LC_MESSAGES LANGUAGE
    export LOCPATH=$scratch TEXTDOMAINDIR=$EIGHT_BUILD/src/po LANG=zh_CN.UTF-8
}

# The programs that a machine may lack. .ci/run installs them all.
optional_tools='g++ chromium dot fpc javac node parallel python3 script setsid xgettext'

# Fails with 1 if NEED is absent, and with 2 if no test may do without it.
is_present() {
    # Under Wine, eight is a Windows program, which has none of these.
    [[ -z ${EIGHT_UNDER_WINE-} || ' posix address-limits script ' != *" $1 "* ]] || return 1
    case $1 in
    posix) ;;
    /dev/full) [ -c /dev/full ] ;;
    /proc) [ -r /proc/self/stat ] ;;
    /proc/self/io) [ -r /proc/self/io ] ;;
    # Sanitizers reserve terabytes of addresses.
    address-limits) ! grep -qa -e __asan_init -e __tsan_init "$EIGHT_BUILD/eight" ;;
    chinese)
        [ -e "$EIGHT_BUILD/src/po/zh_CN/LC_MESSAGES/eight.mo" ] &&
            localedef -i C -f UTF-8 "$scratch/zh_CN.UTF-8" || return 1
        ;;
    chromium) type -P chromium || type -P chromium-browser ;;
    firefox) type -P firefox-esr || type -P firefox ;;
    linker-wrap) ! grep -q "^HAVE_WRAP_TRUE='#'" "$EIGHT_BUILD/config.log" ;;
    puppeteer) [ -d "$EIGHT_SOURCE/tests/browser/node_modules/puppeteer-core" ] ;;
    script) script -qec true /dev/null </dev/null || return 1 ;;
    two-cores) [ "$(nproc || getconf _NPROCESSORS_ONLN)" -ge 2 ] ;;
    wasm) clang --target=wasm32-wasi -xc -o "$scratch/a.wasm" - <<<'int main() {}' || return 1 ;;
    *)
        [[ " $optional_tools " == *" $1 "* ]] || return 2
        type -P "$1"
        ;;
    esac >/dev/null 2>&1
}

# can WHAT NEED...: whether the machine has all that the checks of WHAT need. If not, they are
# reported and counted as skipped. This is the only way to leave a check out.
can() {
    local need
    for need in "${@:2}"; do
        is_present "$need"
        case $? in
        0) continue ;;
        1) skipped=$((skipped + 1)) && echo "skipped for want of $need: $1" ;;
        *) check "$need is declared optional" false ;;
        esac
        return 1
    done
}

# Ends the test. One that left anything out has Automake's status for a skip.
finish() {
    echo "$passed passed, $failed failed, $skipped skipped"
    [ "$failed" -eq 0 ] || return 1
    [ "$skipped" -eq 0 ] || return 77
    [ "$passed" -gt 0 ]
}

# needs WHAT NEED...: as can, for all the rest of the test.
needs() {
    can "$@" && return
    finish
    exit
}
