#include "output.h"
#include "command.h"

#include <errno.h>
#include <limits.h>
#include <signal.h>
#include <stdatomic.h>
#include <stdlib.h>
#include <string.h>
#include <sys/stat.h>
#include <unistd.h>

static const char *name = "standard output";
static char target[PATH_MAX];
static char temporary[PATH_MAX];
static atomic_bool has_temporary;

static void require(bool succeeded)
{
    if (!succeeded && errno == EPIPE) {
        quick_exit(EXIT_SUCCESS);
    }
    if (!succeeded) {
        fail(EXIT_FAILURE, "cannot write to %s: %s", name, strerror(errno));
    }
}

static void remove_temporary(void)
{
    if (has_temporary) {
        unlink(temporary);
    }
}

static void remove_temporary_and_die(int number)
{
    remove_temporary();
    signal(number, SIG_DFL);
    raise(number);
}

static void remove_temporary_at_any_end(void)
{
    at_quick_exit(remove_temporary);
    atexit(remove_temporary); /* OpenMP exits if it cannot start a thread */
    const int endings[] = {SIGHUP, SIGINT, SIGQUIT, SIGTERM, SIGXCPU};
    for (size_t i = 0; i < COUNT_OF(endings); ++i) {
        struct sigaction action;
        /* What is ignored stays so, as nohup expects. */
        if (sigaction(endings[i], NULL, &action) == 0 && action.sa_handler != SIG_IGN) {
            action = (struct sigaction){.sa_handler = remove_temporary_and_die};
            sigaction(endings[i], &action, NULL);
        }
    }
}

/* Changes `path` to what `relative` means in its folder. */
static void move_beside(char path[PATH_MAX], const char *relative)
{
    const char *slash = strrchr(path, '/');
    const size_t kept = slash && *relative != '/' ? (size_t)(slash - path) + 1 : 0;
    errno = ENAMETOOLONG;
    require(kept + strlen(relative) < PATH_MAX);
    memcpy(path + kept, relative, strlen(relative) + 1);
}

static FILE *open_temporary(const char *path, mode_t mode)
{
    /* A link stays, and what it names is replaced. realpath() would fail if that is still to be
     * made. A loop of links has already failed stat(). */
    char link[PATH_MAX];
    move_beside(target, path);
    for (ssize_t length = 0; (length = readlink(target, link, sizeof link - 1)) >= 0;) {
        link[length] = '\0';
        move_beside(target, link);
    }
    memcpy(temporary, target, sizeof temporary);
    move_beside(temporary, "portrand-partial-XXXXXX");

    remove_temporary_at_any_end();
    has_temporary = true; /* first, so that no signal falls between */
    const int descriptor = mkstemp(temporary);
    has_temporary = descriptor >= 0;
    require(descriptor >= 0);
    (void)fchmod(descriptor, mode); /* some file systems have no modes */
    return fdopen(descriptor, "wb");
}

static bool is_standard_output(const struct stat *file)
{
    struct stat standard;
    return fstat(STDOUT_FILENO, &standard) == 0 && standard.st_dev == file->st_dev &&
           standard.st_ino == file->st_ino;
}

static FILE *open_path(const char *path)
{
    struct stat existing;
    if (stat(path, &existing) != 0) {
        require(errno == ENOENT && *path);
        const mode_t mask = umask(0);
        umask(mask);
        return open_temporary(path, 0666 & ~mask);
    }
    if (is_standard_output(&existing)) { /* /dev/stdout, which may be appending to a file */
        return stdout;
    }
    if (!S_ISREG(existing.st_mode)) {
        return fopen(path, "wb");
    }
    require(access(path, W_OK) == 0);
    return open_temporary(path, existing.st_mode & 0777);
}

FILE *output_open(const char *path)
{
    /* These become errors of the write that caused them. */
    signal(SIGPIPE, SIG_IGN);
    signal(SIGXFSZ, SIG_IGN);
    if (!path || strcmp(path, "-") == 0) {
        return stdout;
    }
    name = path;
    FILE *file = open_path(path);
    require(file != NULL);
    return file;
}

void output_check(FILE *file)
{
    require(!ferror(file));
}

void output_finish(FILE *file)
{
    require(fflush(file) == 0 && !ferror(file));
    /* Some file systems find that they are full only now. */
    require(!has_temporary || fsync(fileno(file)) == 0);
    require(file == stdout || fclose(file) == 0);
    require(!has_temporary || rename(temporary, target) == 0);
    has_temporary = false;
}
