#include "console/console.h"

#include "platform/locale.h"

#include <errno.h>

#define QUIET_SECONDS 0.5
#define SECONDS_BETWEEN_LINES 0.1

/* A process has one of each stream, so this state is the process's too. */
static File output_file = {.descriptor = STANDARD_OUTPUT};
static File error_file = {.descriptor = STANDARD_ERROR};
static bool output_is_data;
static ExitStatus fault_status;
static struct {
    bool on_terminal;
    int width;        /* Of the line now showing. */
    double next_line; /* 0 until the first use. */
} meter;

/* Writes text in the encoding that its reader expects. It goes a line at a time, so that a
 * character which that encoding lacks leaves just one line in UTF-8. */
static bool write_encoded(void *file, const char *text, size_t size)
{
    static char encoded[2 * OUTPUT_BUFFER];
    size_t ascii_size = 0;
    while (ascii_size < size && (unsigned char)text[ascii_size] < 0x80)
        ascii_size++;
    if (ascii_size == size || eight_stream_takes_utf8(((File *)file)->descriptor))
        return eight_file_write(file, text, size);
    bool is_written = true;
    for (const char *end = text + size; is_written && text < end; text += size) {
        const char *line_end = memchr(text, '\n', (size_t)(end - text));
        size = (size_t)((line_end != NULL ? line_end + 1 : end) - text);
        size_t encoded_size = eight_encode_for_user(text, size, encoded, sizeof encoded);
        is_written = encoded_size > 0 ? eight_file_write(file, encoded, encoded_size)
                                      : eight_file_write(file, text, size);
    }
    return is_written;
}

static bool write_below_progress(void *file, const char *text, size_t size)
{
    clear_progress();
    bool is_data = output_is_data && file == &output_file;
    return is_data ? eight_file_write(file, text, size) : write_encoded(file, text, size);
}

Output *standard_output(void)
{
    static Output output;
    if (output.sink.write == NULL)
        eight_output_open(&output, (ByteSink){write_below_progress, &output_file});
    return &output;
}

Output *standard_output_for_data(void)
{
    output_is_data = true;
    return standard_output();
}

int finish_standard_output(int status)
{
    clear_progress();
    if (eight_output_flush(standard_output()))
        return status;
    if (output_file.error_number != EPIPE)
        print_error(_("cannot write to standard output: %s"),
                    eight_error_text(output_file.error_number));
    return STATUS_FAILED;
}

bool output_takes_colour(void)
{
    const char *forbidden = getenv("NO_COLOR");
    return (forbidden == NULL || *forbidden == '\0') && eight_enable_colour(STANDARD_OUTPUT);
}

/* File names are users' text too: none may move the cursor or pass for another message. */
void print_message(const char *name, Place place, Phrase message)
{
    static Output errors;
    eight_output_flush(standard_output());
    eight_output_open(&errors, (ByteSink){write_below_progress, &error_file});
    eight_output_text(&errors, "eight: ");
    if (name != NULL) {
        ShownName shown = eight_shown_name(name);
        eight_output_escaped(&errors, shown.text, strlen(shown.text));
        eight_output_printf(&errors, place.line != 0 ? ":%llu:%llu: " : ": ", place.line,
                            place.column);
    }
    for (const char *line = message.text; *line != '\0';) {
        size_t size = strcspn(line, "\n");
        eight_output_escaped(&errors, line, size);
        output_char(&errors, '\n');
        line += size + (line[size] == '\n');
    }
    eight_output_flush(&errors);
}

void die_saying(ExitStatus status, const char *name, Place place, Phrase message)
{
    lock_console();
    print_message(name, place, message);
    exit(finish_standard_output((int)(fault_status != STATUS_DONE ? fault_status : status)));
}

void die_of_no_memory(void)
{
    die(STATUS_FAILED, _("out of memory"));
}

void *allocate(size_t count, size_t size)
{
    void *memory = calloc(count, size);
    if (memory == NULL)
        die_of_no_memory();
    return memory;
}

bool add_bytes(void *buffer, const char *bytes, size_t size)
{
    if (!eight_buffer_append(buffer, bytes, size))
        die_of_no_memory();
    return true;
}

void set_fault_status(ExitStatus status)
{
    fault_status = status;
}

/* Covers the line that was there. */
static void rewrite_progress(const char *line, const char *ending)
{
    int width = eight_display_width(line);
    Phrase shown = eight_phrase("\r%s%*s%s", line, GREATER(meter.width - width, 0), "", ending);
    write_encoded(&error_file, shown.text, strlen(shown.text));
    meter.width = width;
}

bool is_progress_due(void)
{
    double now = eight_clock();
    if (meter.next_line == 0) {
        meter.on_terminal = eight_is_terminal(STANDARD_ERROR);
        meter.next_line = now + QUIET_SECONDS;
    }
    return meter.on_terminal && now >= meter.next_line;
}

void show_progress_line(Phrase line)
{
    lock_console();
    if (is_progress_due()) {
        rewrite_progress(line.text, "");
        meter.next_line = eight_clock() + SECONDS_BETWEEN_LINES;
    }
    unlock_console();
}

void clear_progress(void)
{
    if (meter.width > 0)
        rewrite_progress("", "\r");
}

int show_search_progress(const eight_progress *progress, void *unused)
{
    (void)unused;
    if (is_progress_due())
        show_progress(
            ngettext("%s; at least %zu move", "%s; at least %zu moves", progress->lower_bound),
            _(progress->stage), progress->lower_bound);
    return 0;
}
