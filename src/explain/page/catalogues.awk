# Writes gettext catalogues as the C array that text.h declares. English comes first.
#
#     LC_ALL=C awk -f catalogues.awk [LANGUAGE.po]... </dev/null
#
# A string in a catalogue is already spelt as in C. Fuzzy and empty translations are left out, as
# msgfmt leaves them. A language may have one plural form, or the two of English.

function add(sentence, translation) {
    if (sentence != "" && translation != "" && !is_fuzzy)
        print "        \"" sentence "\\0\" \"" translation "\\0\""
}

function end_entry() {
    if ("msgstr[2]" in field) {
        print FILENAME ": the page knows no rule for three plural forms" | "cat >&2"
        exit 1
    }
    add(field["msgid"], field["msgstr"] field["msgstr[0]"])
    add(field["msgid_plural"], "msgstr[1]" in field ? field["msgstr[1]"] : field["msgstr[0]"])
    split("", field)
    is_fuzzy = 0
}

function begin_language(language) {
    print "    {\"" language "\", \"\""
}

BEGIN {
    print "#pragma GCC diagnostic ignored \"-Woverlength-strings\""
    print "#include \"text/text.h\"\n\nconst Catalogue eight_catalogues[] = {"
    begin_language("en")
}

FNR == 1 || (/^(#|msgid )/ && "msgid" in field) { end_entry() }

FNR == 1 {
    language = FILENAME
    gsub(/.*\/|\.po$/, "", language)
    sub(/_/, "-", language)
    print "    },"
    begin_language(language)
}

/^#,.*fuzzy/ { is_fuzzy = 1 }
/^msg/ { keyword = $1 }

/^(msg|")/ {
    gsub(/^[^"]*"|"[^"]*$/, "")
    # Two question marks could start a trigraph.
    gsub(/\?/, "\\?")
    field[keyword] = field[keyword] $0
}

END {
    end_entry()
    print "    },\n    {0, 0}};"
}
