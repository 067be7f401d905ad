#define _GNU_SOURCE /* NOLINT(bugprone-reserved-identifier): for sched_getaffinity() */
#include "portable/cpu/threads.h"
#include "common/arithmetic.h"

#include <pthread.h>
#include <sched.h>
#include <signal.h>
#include <stdbool.h>
#include <stdlib.h>
#include <time.h>

enum {
    MOST_WORKERS = CPU_SETSIZE,
    /* An idle worker ends, so that none keeps a process alive after its own threads have gone. */
    IDLE_SECONDS = 1
};

typedef struct task {
    part_work *work;
    const void *context;
    size_t parts;
    size_t started;
    size_t finished;
    struct task *next;
} task;

typedef struct worker {
    pthread_t thread;
    bool joinable;
    bool running;
} worker;

static pthread_mutex_t lock = PTHREAD_MUTEX_INITIALIZER;
static struct pool {
    pthread_cond_t has_task;
    pthread_cond_t task_is_finished;
    task *open_tasks; /* those with a part that nobody has started */
    worker workers[MOST_WORKERS];
    bool closing;
} pool = {.has_task = PTHREAD_COND_INITIALIZER, .task_is_finished = PTHREAD_COND_INITIALIZER};
static size_t thread_limit = 1;

static void take_lock(void)
{
    (void)pthread_mutex_lock(&lock);
}

static void release_lock(void)
{
    (void)pthread_mutex_unlock(&lock);
}

/* The child of a fork has none of the parent's other threads. */
static void forget_workers(void)
{
    pool = (struct pool){.has_task = PTHREAD_COND_INITIALIZER,
                         .task_is_finished = PTHREAD_COND_INITIALIZER};
    release_lock();
}

static void set_up(void)
{
    const char *text = getenv("OMP_NUM_THREADS");
    long wanted = text ? strtol(text, NULL, 10) : 0;
    cpu_set_t allowed;
    if (wanted < 1) {
        wanted = sched_getaffinity(0, sizeof allowed, &allowed) == 0 ? CPU_COUNT(&allowed) : 1;
    }
    if (pthread_atfork(take_lock, release_lock, forget_workers) == 0) {
        thread_limit = least((size_t)wanted, MOST_WORKERS);
    }
}

size_t most_threads(void)
{
    static pthread_once_t once = PTHREAD_ONCE_INIT;
    (void)pthread_once(&once, set_up);
    return thread_limit;
}

/* This and the next two are called with the lock held. */
static void do_next_part(task *job)
{
    const size_t part = job->started++;
    if (job->started == job->parts) {
        task **link = &pool.open_tasks;
        while (*link != job) {
            link = &(*link)->next;
        }
        *link = job->next;
    }
    release_lock();
    job->work(job->context, part);
    take_lock();
    if (++job->finished == job->parts) {
        (void)pthread_cond_broadcast(&pool.task_is_finished);
    }
}

static bool wait_for_task(void)
{
    struct timespec deadline;
    (void)clock_gettime(CLOCK_REALTIME, &deadline);
    deadline.tv_sec += IDLE_SECONDS;
    while (!pool.open_tasks && !pool.closing &&
           pthread_cond_timedwait(&pool.has_task, &lock, &deadline) == 0) {
    }
    return pool.open_tasks && !pool.closing;
}

static void *serve(void *self);

/* The program's signals are for its own threads, so a worker starts with all of them blocked but
 * those of a fault. */
static bool start_worker(worker *place)
{
    if (place->joinable) {
        (void)pthread_join(place->thread, NULL);
    }
    sigset_t blocked;
    sigset_t callers;
    (void)sigfillset(&blocked);
    (void)sigdelset(&blocked, SIGSEGV);
    (void)sigdelset(&blocked, SIGBUS);
    (void)pthread_sigmask(SIG_SETMASK, &blocked, &callers);
    place->running = place->joinable = pthread_create(&place->thread, NULL, serve, place) == 0;
    (void)pthread_sigmask(SIG_SETMASK, &callers, NULL);
    return place->running;
}

static void *serve(void *self)
{
    take_lock();
    while (wait_for_task()) {
        do_next_part(pool.open_tasks);
    }
    ((worker *)self)->running = false;
    release_lock();
    return NULL;
}

void share_parts(size_t parts, part_work *work, const void *context)
{
    /* A thread that was cancelled while it waited would take the task and the lock with it. */
    int cancelling = 0;
    (void)pthread_setcancelstate(PTHREAD_CANCEL_DISABLE, &cancelling);
    take_lock();
    task job = {.work = work, .context = context, .parts = parts, .next = pool.open_tasks};
    pool.open_tasks = &job;
    for (size_t i = 0; i + 1 < parts && !pool.closing; ++i) {
        if (pool.workers[i].running) {
            (void)pthread_cond_signal(&pool.has_task);
        } else if (!start_worker(&pool.workers[i])) {
            break;
        }
    }
    while (job.started < parts) {
        do_next_part(&job);
    }
    while (job.finished < parts) {
        (void)pthread_cond_wait(&pool.task_is_finished, &lock);
    }
    release_lock();
    /* NOLINTNEXTLINE(clang-analyzer-core.StackAddressEscape): its last part took it off the list */
    (void)pthread_setcancelstate(cancelling, NULL);
}

/* No worker may outlive its code. Calls that come later do all their parts themselves. */
__attribute__((destructor)) static void end_workers(void)
{
    take_lock();
    pool.closing = true;
    (void)pthread_cond_broadcast(&pool.has_task);
    release_lock();
    for (size_t i = 0; i < MOST_WORKERS; ++i) {
        if (pool.workers[i].joinable) {
            (void)pthread_join(pool.workers[i].thread, NULL);
        }
    }
}
