# shellcheck shell=bash
# Text for people leaves in the locale's encoding. JSON, HTML and DOT stay UTF-8.
# shellcheck source=tests/support/cli.sh
. "$EIGHT_SOURCE/tests/support/cli.sh"

# An ASCII locale has no Chinese, so the text stays as it is.
run eight 没有.txt
refuses 2 '没有.txt: cannot open'

# ASCII needs no converting, so many lines go in one write. Linux counts a shell's writes with
# those of its children.
if can 'the count of writes' posix /proc/self/io; then
    run bash -c 'eight explain --steps 400 13x728645 >lesson && sed -n "s/^syscw: //p" /proc/$$/io'
    check 'a long lesson' test "$(wc -l <lesson)" -gt 5000
    check 'few writes' test "$(cat "$scratch/out")" -lt 1000
fi

needs 'a GBK locale' chinese
speak_chinese
localedef -i C -f GBK "$scratch/zh_CN.GBK"
to_gbk() { iconv -f UTF-8 -t GBK "$@"; }

# follows_locale ARGUMENT...: under GBK, eight writes the same text as under UTF-8.
follows_locale() {
    eight "$@" >utf8 2>&1
    LANG=zh_CN.GBK run bash -c 'eight "$@" 2>&1' - "$@"
    check 'some Chinese' grep -q '[^ -~]' utf8
    check 'the same text in GBK' cmp -s "$scratch/out" <(to_gbk utf8)
}

# stays_utf8 ARGUMENT...: eight writes the same bytes in both.
stays_utf8() {
    eight "$@" >utf8
    LANG=zh_CN.GBK run eight "$@"
    check 'some output' test -s utf8
    check 'the same bytes' cmp -s "$scratch/out" utf8
}

run to_gbk "$EIGHT_SOURCE/src/po/zh_CN.po"
exits 0

follows_locale --help
follows_locale 1 2 3 4 5 6 7 7 x
follows_locale verify --board 1234857x6 --moves dru
follows_locale explain --steps 400 13x728645
check 'a lesson longer than one buffer' test "$(wc -c <utf8)" -gt 65536

stays_utf8 explain --html - 1234857x6
stays_utf8 explain --dot - 1234857x6
stays_utf8 --print json 1234857x6

# A file's name comes in the locale's encoding, and is shown as it came.
name=$(to_gbk <<<没有.txt)
LANG=zh_CN.GBK run eight "$name"
refuses 2 "$name: $(to_gbk <<<无法打开)"

# A character that GBK lacks spoils no other line.
LANG=zh_CN.GBK run eight --size 😀
says 😀
says "$(to_gbk <<<用法见)"

finish
