#include "text/text.h"

#include "platform/locale.h"

/* Writes what is shown for the front of the text, and returns how many bytes that stands for. */
static size_t escape_first(const char *bytes, size_t size, char shown[8])
{
    size_t taken = eight_first_glyph(bytes, size).size;
    if (taken == 0)
        snprintf(shown, 8, "\\x%02X", (unsigned char)*bytes);
    else
        snprintf(shown, 8, "%.*s", (int)taken, bytes);
    return taken > 0 ? taken : 1;
}

void eight_output_escaped(Output *output, const char *bytes, size_t size)
{
    for (size_t at = 0; at < size;) {
        char shown[8];
        at += escape_first(bytes + at, size - at, shown);
        eight_output_text(output, shown);
    }
}

Quote eight_quote(const char *bytes, size_t size)
{
    Quote quote = {""};
    bool fits = true;
    for (size_t at = 0; at < size && fits;) {
        char shown[8];
        at += escape_first(bytes[at] == '\t' ? " " : bytes + at, size - at, shown);
        size_t used = strlen(quote.text);
        fits = used + strlen(shown) <= QUOTE_SIZE - sizeof "...";
        snprintf(quote.text + used, QUOTE_SIZE - used, "%s", fits ? shown : "...");
    }
    return quote;
}

void eight_output_csv_field(Output *output, const char *text)
{
    /* Some spreadsheets split at a semicolon. An apostrophe makes a formula or a number text. */
    bool is_quoted = strpbrk(text, "\",;") != NULL;
    char first = text[strspn(text, " ")];
    bool is_value =
        (first != '\0' && strchr("=+-@", first) != NULL) ||
        (first >= '0' && first <= '9' && text[strspn(text, "0123456789 .-/:eE")] == '\0');
    eight_output_printf(output, "%s%s", is_quoted ? "\"" : "", is_value ? "'" : "");
    while (*text != '\0') {
        size_t size = strcspn(text, "\"");
        eight_output_escaped(output, text, size);
        eight_output_text(output, text[size] == '"' ? "\"\"" : "");
        text += size + (text[size] == '"');
    }
    eight_output_text(output, is_quoted ? "\"" : "");
}

int eight_display_width(const char *text)
{
    int width = 0;
    for (size_t at = 0, size = strlen(text); at < size;) {
        Glyph glyph = eight_first_glyph(text + at, size - at);
        width += glyph.width;
        at += glyph.size > 0 ? glyph.size : 1;
    }
    return width;
}
