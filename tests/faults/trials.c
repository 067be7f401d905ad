#include "trials.h"

#include <portrand/portrand_runtime.h>

#include <stdlib.h>
#include <string.h>

unsigned faults_checked;

void add_step(script *to, step next)
{
    if (CHECK(to->count < MOST_STEPS)) {
        to->steps[to->count++] = next;
    }
}

void check_reported(portrandStatus_t status)
{
    ++faults_checked;
    CHECK_STATUS(status, watch.struck.status);
    CHECK(strstr(portrandGetLastErrorMessage(), watch.struck.cause) != NULL);
}

static portrandStatus_t attempt(const script *all, const step *one, unsigned failing, bool lasting)
{
    buffer_clear(all->output, 0, one->bytes);
    /* So that no earlier message can pass for this call's. */
    (void)portrandGetVersion(NULL);
    watch_begin(failing, lasting);
    const portrandStatus_t status = one->call(one);
    watch_end();
    watch.current_device = 0;
    if (!watch.struck.call) {
        return status;
    }
    check_context("%s, with its call %u, %s, failing%s", one->name, failing, watch.struck.call,
                  lasting ? " for good" : "");
    if (all->vendor_reports && strstr(portrandGetLastErrorMessage(), "cuRAND status")) {
        watch.struck.cause = "MTGP32";
        watch.struck.status = watch.struck.kind == HOST_ALLOCATION
                                  ? PORTRAND_STATUS_ALLOCATION_FAILED
                                  : PORTRAND_STATUS_INITIALIZATION_FAILED;
    }
    check_reported(status);
    return status;
}

static uint64_t fingerprint(const script *all, const step *one)
{
    uint64_t *words = check_allocate(one->bytes / 8 + 1, 8);
    if (all->output->on_device) {
        CHECK_OK(portrandDeviceSynchronize());
    }
    buffer_read(all->output, 0, one->bytes, words);
    uint64_t hash = 0;
    for (size_t i = 0; i <= one->bytes / 8; ++i) {
        hash = (hash ^ hash >> 29 ^ words[i]) * 0x9E3779B97F4A7C15u;
    }
    free(words);
    return hash;
}

static void run_steps(const script *all, size_t begin, size_t end)
{
    for (size_t i = begin; i < end; ++i) {
        CHECK_OK(attempt(all, &all->steps[i], 0, false));
    }
}

static void clean_up(const script *all, bool all_fails)
{
    watch_begin(all_fails ? 1 : 0, true);
    all->clean_up();
    watch_end();
    watch.current_device = 0;
    CHECK_EQUAL(watch.held.things, 0);
    CHECK_EQUAL(watch.stray_calls, 0);
}

/* A portable generator can lose it only when the work is done, and the way back fails. */
static bool says_position_is_lost(const script *all, portrandStatus_t status, operation failed)
{
    if (status != PORTRAND_STATUS_PREEXISTING_FAILURE) {
        return false;
    }
    CHECK(all->may_lose_position || failed == DEVICE_CHOICE || failed == RELEASE);
    CHECK(strstr(portrandGetLastErrorMessage(), "position") != NULL);
    return true;
}

static void try_again(const script *all, size_t index)
{
    const operation failed = watch.struck.kind;
    const portrandStatus_t status = attempt(all, &all->steps[index], 0, false);
    if (says_position_is_lost(all, status, failed)) {
        size_t start = index;
        while (start > 0 && !all->steps[start].restarts) {
            --start;
        }
        run_steps(all, start, index + 1);
    } else {
        CHECK_OK(status);
    }
}

/* One trial fails the same call in every step, which is quicker and no less thorough. */
void try_again_after_each_fault(const script *steps)
{
    uint64_t expected[MOST_STEPS] = {0};
    bool any_struck = true;
    for (unsigned failing = 0; any_struck; ++failing) {
        any_struck = failing == 0;
        for (size_t i = 0; i < steps->count; ++i) {
            check_context("%s", steps->steps[i].name);
            const portrandStatus_t status = attempt(steps, &steps->steps[i], failing, false);
            if (watch.struck.call) {
                any_struck = true;
                try_again(steps, i);
            } else {
                CHECK_OK(status);
            }
            const uint64_t got = fingerprint(steps, &steps->steps[i]);
            expected[i] = failing == 0 ? got : expected[i];
            CHECK_EQUAL(got, expected[i]);
        }
        clean_up(steps, false);
    }
}

/* Gives whether the step makes so many calls. */
static bool give_up(const script *all, size_t index, unsigned failing, bool lasting,
                    uint64_t *position)
{
    run_steps(all, 0, index);
    if (failing > 0) {
        (void)attempt(all, &all->steps[index], failing, lasting);
    }
    const fault struck = watch.struck;
    const bool complete = failing > 0 && !struck.call;
    if (!complete && !lasting) {
        const portrandStatus_t status = attempt(all, &all->probe, 0, false);
        if (!says_position_is_lost(all, status, struck.kind) && CHECK_OK(status)) {
            const uint64_t got = fingerprint(all, &all->probe);
            *position = failing == 0 ? got : *position;
            CHECK_EQUAL(got, *position);
        }
    }
    clean_up(all, lasting);
    return !complete;
}

void give_up_after_each_fault(const script *steps)
{
    for (size_t i = 0; i < steps->count; ++i) {
        /* Before the first step and after the last there is no generator. */
        const bool probes = i > 0 && i + 1 < steps->count;
        uint64_t position = 0;
        check_context("before %s", steps->steps[i].name);
        if (probes) {
            give_up(steps, i, 0, false, &position);
        }
        for (unsigned failing = 1; give_up(steps, i, failing, true, &position); ++failing) {
            if (probes) {
                give_up(steps, i, failing, false, &position);
            }
        }
    }
}
