#include "text/text.h"

void eight_json_begin_value(Json *json, const char *name)
{
    if (json->needs_comma)
        output_char(json->output, ',');
    json->needs_comma = true;
    if (name != NULL) {
        output_char(json->output, '"');
        eight_output_text(json->output, name);
        eight_output_text(json->output, "\":");
    }
}

void eight_json_open(Json *json, const char *name, char bracket)
{
    eight_json_begin_value(json, name);
    output_char(json->output, bracket);
    json->needs_comma = false;
}

void eight_json_close(Json *json, char bracket)
{
    output_char(json->output, bracket);
    json->needs_comma = true;
}

void eight_json_string(Json *json, const char *name, const char *text)
{
    eight_json_begin_value(json, name);
    output_char(json->output, '"');
    for (; *text != '\0'; text++) {
        if ((unsigned char)*text < ' ' || strchr("\"\\<", *text) != NULL)
            eight_output_printf(json->output, "\\u%04X", (unsigned)*text);
        else
            output_char(json->output, *text);
    }
    output_char(json->output, '"');
}

void eight_json_number(Json *json, const char *name, int64_t number)
{
    eight_json_begin_value(json, name);
    if (number < 0)
        output_char(json->output, '-');
    eight_output_number(json->output, number < 0 ? 0 - (uint64_t)number : (uint64_t)number, 0);
}

void eight_json_bool(Json *json, const char *name, bool value)
{
    eight_json_begin_value(json, name);
    eight_output_text(json->output, value ? "true" : "false");
}

void eight_json_null(Json *json, const char *name)
{
    eight_json_begin_value(json, name);
    eight_output_text(json->output, "null");
}
