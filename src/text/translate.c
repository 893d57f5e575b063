#include "text/text.h"

#include "platform/locale.h"

static const Catalogue *chosen_catalogue;

const char *eight_error_text(int error_number)
{
    eight_load_locale();
    return strerror(error_number);
}

void eight_translate_into(const char *language)
{
#if EIGHT_BUILT_IN_NLS
    language = language != NULL ? language : eight_user_language();
#endif
    chosen_catalogue = NULL;
    for (const Catalogue *at = eight_catalogues; language != NULL && at->language != NULL; at++) {
        size_t size = strcspn(at->language, "-");
        if (strcspn(language, "-_.@:") == size && strncmp(language, at->language, size) == 0)
            chosen_catalogue = at;
    }
}

static const char *catalogue_entry(const char *sentence)
{
    if (chosen_catalogue == NULL)
        return sentence;
    for (const char *entry = chosen_catalogue->entries; *entry != '\0';) {
        const char *translation = entry + strlen(entry) + 1;
        if (strcmp(entry, sentence) == 0)
            return translation;
        entry = translation + strlen(translation) + 1;
    }
    return sentence;
}

const char *eight_gettext(const char *sentence)
{
#if ENABLE_NLS
    eight_load_locale();
    if (chosen_catalogue == NULL)
        return gettext(sentence);
#endif
    return catalogue_entry(sentence);
}

const char *eight_ngettext(const char *one, const char *many, uint64_t count)
{
#if ENABLE_NLS
    eight_load_locale();
    if (chosen_catalogue == NULL)
        return dngettext(NULL, one, many, (unsigned long)count);
#endif
    return catalogue_entry(count == 1 ? one : many);
}
