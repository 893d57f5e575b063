#include "text/text.h"

#include <stdarg.h>
#include <stdio.h>

static ptrdiff_t read_memory(void *context, void *buffer, size_t size)
{
    MemoryInput *input = context;
    size_t taken = size < input->size ? size : input->size;
    memcpy(buffer, input->bytes, taken);
    input->bytes += taken;
    input->size -= taken;
    return (ptrdiff_t)taken;
}

ByteSource eight_memory_source(MemoryInput *input)
{
    return (ByteSource){read_memory, input};
}

bool eight_input_error(InputError *error, Place place, const char *message, ...)
{
    va_list values;
    va_start(values, message);
    error->place = place;
    vsnprintf(error->message, sizeof error->message, message, values);
    va_end(values);
    return false;
}
