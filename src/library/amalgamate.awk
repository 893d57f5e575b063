# Joins C files into one, with each of the project's headers in place of its first #include.
#
#     awk -v root=src -f amalgamate.awk FILE...
#
# Headers are found under `root`. eight.h stays an #include. A header that is included
# under an #if may be skipped by the compiler, so its next #include gets it too.

function copy(file, name, conditions,    line, header, status) {
    conditions -= name ~ /\.h$/ # Its include guard is none.
    printf "\n/* ======== %s ======== */\n", name
    while ((status = (getline line <file)) > 0) {
        conditions += (line ~ /^#if/) - (line ~ /^#endif/)
        if (line !~ /^#include "/) {
            print line
            continue
        }
        header = line
        sub(/^#include "/, "", header)
        sub(/".*/, "", header)
        if (header in seen)
            continue
        if (conditions == 0)
            seen[header] = 1
        if (header == "eight.h")
            print line
        else
            copy(root "/" header, header, conditions)
    }
    if (status < 0) {
        print "amalgamate.awk: cannot read " file >"/dev/stderr"
        exit 1
    }
    close(file)
}

BEGIN {
    print "/* clang warns of a header's unused inline functions once they are in the main file. */"
    print "#ifdef __clang__\n#pragma clang diagnostic push"
    print "#pragma clang diagnostic ignored \"-Wunused-function\"\n#endif"
    for (number = 1; number < ARGC; number++)
        if (ARGV[number] ~ /\.c$/)
            copy(ARGV[number], ARGV[number], 0)
    print "\n#ifdef __clang__\n#pragma clang diagnostic pop\n#endif"
}
