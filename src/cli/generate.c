/* portrand generate: draws a chunk at a time, so that its memory does not grow with the count. */
#include "job.h"
#include "output.h"

#include <stdlib.h>
#include <string.h>
#include <unistd.h>

/* The library gives one dimension after another; the output has one point after another. */
static void gather_points(char *points, const char *values, const shape *whole, size_t rows)
{
    const size_t size = dtypes[whole->type].size;
    for (size_t row = 0; row < rows; ++row) {
        for (size_t column = 0; column < whole->columns; ++column, points += size) {
            memcpy(points, values + (column * rows + row) * size, size);
        }
    }
}

/* The cursor goes back to the start of the line, so that any message overwrites this. */
static void show_progress(uint64_t done, uint64_t total)
{
    static int shown = -1;
    const int tenths = done < total ? (int)(1000 * ((double)done / (double)total)) : -1;
    if (tenths != shown && tenths >= 0) {
        fprintf(stderr, "%5.1f%%\r", tenths / 10.0);
    } else if (tenths != shown) {
        fputs("      \r", stderr);
    }
    shown = tenths;
}

/* A vendor's call that ends inside a pair drops its second value. So after an odd offset the first
 * chunk is one short, and the chunks join as one call. */
static size_t chunk_rows(const job *asked, uint64_t done)
{
    const producer_settings *settings = &asked->settings;
    const bool counts_values =
        settings->dialect == PORTRAND_DIALECT_OWN && dtypes[asked->what.type].size >= 4;
    return CHUNK / settings->dimensions - (done == 0 && counts_values ? settings->offset % 2 : 0);
}

static void write_all(FILE *file, producer *from, const job *asked)
{
    const size_t columns = asked->settings.dimensions;
    const shape whole = {.type = asked->what.type,
                         .rows = asked->settings.count / columns,
                         .columns = columns,
                         .of_points = asked->settings.rng->makes_points || asked->makes_vectors};
    const bool shows_progress = isatty(STDERR_FILENO) && !isatty(fileno(file));
    void *points =
        columns > 1 && !asked->makes_vectors ? allocate(CHUNK * dtypes[whole.type].size) : NULL;
    if (asked->format->write_header) {
        asked->format->write_header(file, &whole);
    }
    for (uint64_t done = 0; done < whole.rows;) {
        const uint64_t left = whole.rows - done;
        const size_t rows = left < chunk_rows(asked, done) ? left : chunk_rows(asked, done);
        const void *values = producer_next(from, &asked->what, rows * columns);
        if (points) {
            gather_points(points, values, &whole, rows);
        }
        asked->format->write_rows(file, &whole, points ? points : values, rows);
        output_check(file);
        done += rows;
        if (shows_progress) {
            show_progress(done, whole.rows);
        }
    }
    free(points);
}

static int run(int argc, char **argv)
{
    const job asked = parse_job(argc, argv);
    producer from = producer_open(&asked.settings);
    producer_next(&from, &asked.what, 0); /* refuses bad parameters before anything is written */

    FILE *file = output_open(asked.path);
    if (asked.format->binary && isatty(fileno(file))) {
        fail(EXIT_USAGE, "--format %s is not for a terminal; use -o FILE or a pipe",
             asked.format->name);
    }
    write_all(file, &from, &asked);
    output_finish(file);
    producer_close(&from);
    return EXIT_SUCCESS;
}

const command generate_command = {"generate", "write random numbers as text, raw bytes or npy",
                                  print_job_help, run};
