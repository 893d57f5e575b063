#include "platform/locale.h"

#include <locale.h>
#include <stdlib.h>
#include <wchar.h>
#if ENABLE_NLS
#include <libintl.h>
#endif

#ifdef _WIN32
#include <uchar.h>

typedef char32_t Character;
#define decode_character mbrtoc32

/* Windows has no wcwidth. From the CJK radicals on, its console gives a character two columns. */
static int character_width(Character character)
{
    if ((character >= 0x200B && character <= 0x200F) || character == 0xFEFF ||
        (character >= 0x2028 && character <= 0x202E) ||
        (character >= 0x2060 && character <= 0x206F))
        return 0;
    return character < 0xA0 ? -1 : character < 0x2E80 ? 1 : 2;
}
#else
#include <langinfo.h>

/* NOLINTNEXTLINE(readability-redundant-declaration): strict ISO C hides it */
int wcwidth(wchar_t);

typedef wchar_t Character;
#define decode_character mbrtowc
#define character_width wcwidth
#endif

#ifdef __APPLE__
#define UTF8_LOCALE "UTF-8"
#else
#define UTF8_LOCALE "C.UTF-8"
#endif

/* Where "make install" puts the catalogues. src/po/local.am writes it. */
extern const char eight_locale_folder[];

static char user_encoding[64] = "UTF-8";

const char *eight_user_encoding(void)
{
    eight_load_locale();
    return user_encoding;
}

void eight_load_locale(void)
{
    static bool is_loaded;
    if (is_loaded)
        return;
    is_loaded = true;
#ifndef _WIN32
    if (setlocale(LC_CTYPE, "") != NULL)
        snprintf(user_encoding, sizeof user_encoding, "%s", nl_langinfo(CODESET));
    setlocale(LC_CTYPE, UTF8_LOCALE);
#endif
#if ENABLE_NLS
    const char *folder = getenv("TEXTDOMAINDIR");
    setlocale(LC_MESSAGES, "");
    bindtextdomain(PACKAGE, folder != NULL && *folder != '\0' ? folder : eight_locale_folder);
    bind_textdomain_codeset(PACKAGE, "UTF-8");
    textdomain(PACKAGE);
#endif
}

Glyph eight_first_glyph(const char *text, size_t size)
{
    if ((unsigned char)*text < 0x80)
        return (Glyph){*text >= ' ' && *text != 0x7F, 1};
    eight_load_locale();
    Character character = 0;
    size_t used = decode_character(&character, text, size, &(mbstate_t){0});
    int width = used <= size ? character_width(character) : -1;
    /* Past the accents, what takes no room hides in the text or changes its direction. */
    bool is_hidden = width == 0 && character >= 0x2000;
    return width < 0 || is_hidden ? (Glyph){0, 1} : (Glyph){used, width};
}
