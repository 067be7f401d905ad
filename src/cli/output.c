#include "output.h"
#include "command.h"

#include <errno.h>
#include <fcntl.h>
#include <limits.h>
#include <signal.h>
#include <stdatomic.h>
#include <stdlib.h>
#include <string.h>
#include <sys/sendfile.h>
#include <sys/stat.h>
#include <sys/xattr.h>
#include <unistd.h>

static const char *name = "standard output";
static char target[PATH_MAX];
static char temporary[PATH_MAX];
static atomic_bool has_temporary;
static bool keeps_inode; /* the target has what a new file would lose */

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

static bool stat_folder(const char *path, struct stat *folder)
{
    char own[PATH_MAX] = "";
    move_beside(own, path);
    move_beside(own, ".");
    return stat(own, folder) == 0;
}

/* Sets the target to what `path` names after its links. realpath() would fail if that is still to
 * be made, and a loop of links has already failed stat(). It stops at a link that stands for one of
 * this process's descriptors, and gives that; else -1. */
static int find_target(const char *path)
{
    struct stat descriptors;
    struct stat folder;
    const bool has_descriptors = stat("/dev/fd", &descriptors) == 0;
    char link[PATH_MAX];
    move_beside(target, path);
    for (ssize_t length = 0; (length = readlink(target, link, sizeof link - 1)) >= 0;) {
        if (has_descriptors && stat_folder(target, &folder) &&
            folder.st_dev == descriptors.st_dev && folder.st_ino == descriptors.st_ino) {
            const char *slash = strrchr(target, '/');
            return (int)strtol(slash ? slash + 1 : target, NULL, 10);
        }
        link[length] = '\0';
        move_beside(target, link);
    }
    return -1;
}

static int open_temporary(void)
{
    memcpy(temporary, target, sizeof temporary);
    move_beside(temporary, "portrand-partial-XXXXXX");
    remove_temporary_at_any_end();
    has_temporary = true; /* first, so that no signal falls between */
    const int descriptor = mkstemp(temporary);
    has_temporary = descriptor >= 0;
    require(descriptor >= 0);
    return descriptor;
}

static int open_path(const char *path)
{
    struct stat existing;
    const bool exists = stat(path, &existing) == 0;
    require(exists || (errno == ENOENT && *path));
    const int named = find_target(path);
    if (named >= 0) {
        return dup(named);
    }
    if (exists && !S_ISREG(existing.st_mode)) {
        return open(path, O_WRONLY);
    }
    require(!exists || access(path, W_OK) == 0);
    const int descriptor = open_temporary();
    keeps_inode = exists && (existing.st_nlink > 1 || listxattr(target, NULL, 0) > 0 ||
                             fchown(descriptor, existing.st_uid, existing.st_gid) != 0);
    const mode_t mask = umask(0);
    umask(mask);
    /* Some file systems have no modes. */
    (void)fchmod(descriptor, exists ? existing.st_mode & 0777 : 0666 & ~mask);
    return descriptor;
}

/* The room is taken first and no signal interrupts, so the old bytes go only for the whole new
 * ones.
 */
static void copy_into_target(int from)
{
    sigset_t all;
    sigfillset(&all);
    sigprocmask(SIG_BLOCK, &all, NULL);
    const off_t size = lseek(from, 0, SEEK_END);
    const int to = open(target, O_WRONLY);
    const off_t old_size = to < 0 ? -1 : lseek(to, 0, SEEK_END);
    require(size >= 0 && old_size >= 0 && lseek(to, 0, SEEK_SET) == 0);
    const int error = size > 0 ? posix_fallocate(to, 0, size) : 0;
    if (error != 0) {
        require(ftruncate(to, old_size) == 0);
        errno = error;
        require(false);
    }
    for (off_t done = 0; done < size;) {
        require(sendfile(to, from, &done, (size_t)(size - done)) > 0);
    }
    require(ftruncate(to, size) == 0 && fsync(to) == 0 && close(to) == 0);
    remove_temporary();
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
    const int descriptor = open_path(path);
    FILE *file = descriptor < 0 ? NULL : fdopen(descriptor, "wb");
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
    if (has_temporary) {
        /* Some file systems find that they are full only now. */
        require(fsync(fileno(file)) == 0);
        /* A file that is mounted by itself, as in a container, cannot be renamed over. */
        if (keeps_inode || rename(temporary, target) != 0) {
            require(keeps_inode || errno == EBUSY || errno == EPERM);
            copy_into_target(fileno(file));
        }
        has_temporary = false;
    }
    require(file == stdout || fclose(file) == 0);
}
