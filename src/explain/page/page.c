#include "explain/lesson.h"

/* From text/embed.awk. */
extern const char eight_embedded_joined_html[];

static void write_language(Json *json, const Catalogue *catalogue, const Lesson *lesson)
{
    eight_json_open(json, NULL, '{');
    eight_json_string(json, "code", catalogue->language);
    /* TRANSLATORS: the name of your language, in that language, for the page's switch. */
    eight_json_string(json, "name", _("English"));
    eight_json_open(json, "words", '[');
    for (const char *entry = catalogue->entries; *entry != '\0';) {
        const char *translation = entry + strlen(entry) + 1;
        eight_json_open(json, NULL, '[');
        eight_json_string(json, NULL, entry);
        eight_json_string(json, NULL, translation);
        eight_json_close(json, ']');
        entry = translation + strlen(translation) + 1;
    }
    eight_json_close(json, ']');
    if (lesson != NULL)
        eight_lesson_json(json, "lesson", lesson);
    eight_json_close(json, '}');
}

void eight_page_languages(Json *json, const char *name, const Lesson *lesson)
{
    eight_json_open(json, name, '[');
    for (const Catalogue *at = eight_catalogues; at->language != NULL; at++) {
        eight_translate_into(at->language);
        write_language(json, at, lesson);
    }
    eight_translate_into(NULL);
    eight_json_close(json, ']');
}

void eight_page_write(Output *output, const Lesson *lesson)
{
    static const char marker[] = "<!-- data -->";
    const char *page = eight_embedded_joined_html;
    const char *data = strstr(page, marker);
    eight_output_bytes(output, page, (size_t)(data - page));
    eight_output_text(output, "<script type=\"application/json\" id=\"languages\">");
    eight_page_languages(&(Json){.output = output}, NULL, lesson);
    eight_output_text(output, "</script>");
    eight_output_text(output, data + strlen(marker));
}
