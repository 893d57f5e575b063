#include "text/text.h"

#include <stdarg.h>
#include <stdio.h>

bool eight_buffer_append(void *buffer, const char *bytes, size_t size)
{
    Buffer *held = buffer;
    if (size >= held->capacity - held->size) {
        size_t capacity = 2 * (held->size + size) + 1;
        char *grown = realloc(held->bytes, capacity);
        if (grown == NULL)
            return false;
        held->bytes = grown;
        held->capacity = capacity;
    }
    memcpy(held->bytes + held->size, bytes, size);
    held->size += size;
    held->bytes[held->size] = '\0';
    return true;
}

Phrase eight_phrase(const char *pattern, ...)
{
    Phrase phrase;
    va_list values;
    va_start(values, pattern);
    vsnprintf(phrase.text, sizeof phrase.text, pattern, values);
    va_end(values);
    return phrase;
}

void eight_output_open(Output *output, ByteSink sink)
{
    output->sink = sink;
    output->failed = false;
    output->used = 0;
}

bool eight_output_flush(Output *output)
{
    if (output->used > 0 && !output->failed)
        output->failed = output->sink.write == NULL ||
                         !output->sink.write(output->sink.context, output->buffer, output->used);
    output->used = 0;
    return !output->failed;
}

const char *eight_output_held(Output *output)
{
    *output_room(output, 1) = '\0';
    return output->buffer;
}

void eight_output_bytes(void *output, const char *bytes, size_t size)
{
    while (size > 0) {
        size_t part = size < OUTPUT_BUFFER ? size : OUTPUT_BUFFER;
        memcpy(output_room(output, part), bytes, part);
        ((Output *)output)->used += part;
        bytes += part;
        size -= part;
    }
}

void eight_output_text(Output *output, const char *text)
{
    eight_output_bytes(output, text, strlen(text));
}

void eight_output_number(Output *output, uint64_t number, int width)
{
    char digits[20];
    int count = 0;
    do {
        digits[count++] = (char)('0' + number % 10);
        number /= 10;
    } while (number > 0);
    for (; width > count; width--)
        output_char(output, ' ');
    while (count > 0)
        output_char(output, digits[--count]);
}

void eight_output_printf(Output *output, const char *pattern, ...)
{
    for (int attempt = 0; attempt < 2; attempt++) {
        size_t room = OUTPUT_BUFFER - output->used;
        va_list values;
        va_start(values, pattern);
        size_t size = (size_t)vsnprintf(output->buffer + output->used, room, pattern, values);
        va_end(values);
        if (size < room) {
            output->used += size;
            return;
        }
        eight_output_flush(output);
    }
    output->failed = true;
}
