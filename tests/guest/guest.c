/* Loads the library that the argument names, and treats it as programs do. Each case has a process
 * of its own, which must end by itself and with success. */
#include "check.h"

#include <portrand/portable/engines/philox.h>
#include <portrand/portrand.h>

#include <dirent.h>
#include <dlfcn.h>
#include <pthread.h>
#include <signal.h>
#include <stdio.h>
#include <stdlib.h>
#include <sys/wait.h>
#include <unistd.h>

enum {
    ROW = 1 << 18,
    COUNT = 4 * ROW
};

static const char *path;
static void *library;

#define FUNCTION(name) ((__typeof__(&(name)))dlsym(library, #name))

static void require(bool held)
{
    if (!held) {
        _exit(1);
    }
}

static void load(void)
{
    library = dlopen(path, RTLD_NOW);
    require(library);
}

static void *make_long_call(void *unused)
{
    portrandGenerator_t generator = NULL;
    unsigned *words = check_allocate(COUNT, sizeof *words);
    require(!FUNCTION(portrandCreatePortableGeneratorHost)(&generator,
                                                           PORTRAND_RNG_PSEUDO_PHILOX4_32_10) &&
            !FUNCTION(portrandGenerate)(generator, words, COUNT) &&
            !FUNCTION(portrandDestroyGenerator)(generator));
    for (unsigned i = 0; i < COUNT; i += 1001) {
        require(words[i] == portrand_philox_block(0, i / ROW, i % ROW / 4, 10).word[i % 4]);
    }
    free(words);
    return unused;
}

static void in_child(void (*act)(void))
{
    fflush(stdout);
    const pid_t child = fork();
    if (child == 0) {
        alarm(60);
        act();
        _exit(check_has_failed());
    }
    int status = -1;
    CHECK(child > 0 && waitpid(child, &status, 0) == child);
    CHECK_EQUAL(status, 0);
}

static int thread_count(void)
{
    DIR *tasks = opendir("/proc/self/task");
    int count = 0;
    for (const struct dirent *entry = NULL; tasks && (entry = readdir(tasks));) {
        count += entry->d_name[0] != '.';
    }
    require(tasks && closedir(tasks) == 0);
    return count;
}

static void load_and_call(void)
{
    load();
    make_long_call(NULL);
}

/* Gives a case its own process. */
#define CASE(name)                                                                                 \
    static void name##_alone(void);                                                                \
    static void name(void)                                                                         \
    {                                                                                              \
        in_child(name##_alone);                                                                    \
    }                                                                                              \
    static void name##_alone(void)

/* A worker that was left would wake in code that has gone. */
CASE(it_can_be_unloaded)
{
    for (int time = 0; time < 3; ++time) {
        load_and_call();
        require(dlclose(library) == 0);
    }
    usleep(1200000);
    require(thread_count() == 1);
}

CASE(a_child_can_go_on_with_it)
{
    load_and_call();
    in_child(load_and_call);
    make_long_call(NULL);
}

#ifdef _OPENMP
CASE(a_child_of_an_openmp_program_can_load_it)
{
    int threads = 0;
#pragma omp parallel num_threads(2) reduction(+ : threads)
    ++threads;
    require(threads > 0);
    in_child(load_and_call);
}
#endif

CASE(it_works_when_no_thread_can_be_started)
{
    pthread_attr_t too_large;
    require(!pthread_attr_init(&too_large) &&
            !pthread_attr_setstacksize(&too_large, (size_t)1 << 50) &&
            !pthread_setattr_default_np(&too_large));
    load_and_call();
    require(thread_count() == 1);
}

CASE(it_starts_as_many_threads_as_the_environment_says)
{
    load_and_call();
    require(thread_count() == (HAS_THREADS ? 3 : 1));
}

CASE(several_threads_can_call_it_and_fork_at_once)
{
    load();
    pthread_t threads[4];
    for (int i = 0; i < 4; ++i) {
        require(!pthread_create(&threads[i], NULL, make_long_call, NULL));
    }
#ifndef __SANITIZE_ADDRESS__ /* whose allocator can be locked in the child */
    in_child(load_and_call);
#endif
    for (int i = 0; i < 4; ++i) {
        require(!pthread_join(threads[i], NULL));
    }
}

CASE(a_signal_that_the_program_blocks_waits_for_it)
{
    load_and_call();
    sigset_t user;
    int taken = 0;
    require(!sigemptyset(&user) && !sigaddset(&user, SIGUSR1) &&
            !pthread_sigmask(SIG_BLOCK, &user, NULL) && !kill(getpid(), SIGUSR1) &&
            !usleep(10000) && !sigwait(&user, &taken));
}

CASE(its_threads_do_not_keep_the_process_alive)
{
    load_and_call();
    while (thread_count() > 1) {
        usleep(50000);
    }
    make_long_call(NULL);
}

int main(int argc, char **argv)
{
    path = argc == 2 ? argv[1] : "";
    setenv("OMP_NUM_THREADS", "3", 1);
    RUN(it_can_be_unloaded);
    RUN(a_child_can_go_on_with_it);
#ifdef _OPENMP
    RUN(a_child_of_an_openmp_program_can_load_it);
#endif
    RUN(it_works_when_no_thread_can_be_started);
    RUN(it_starts_as_many_threads_as_the_environment_says);
    RUN(several_threads_can_call_it_and_fork_at_once);
    RUN(a_signal_that_the_program_blocks_waits_for_it);
    RUN(its_threads_do_not_keep_the_process_alive);
    return check_finish();
}
