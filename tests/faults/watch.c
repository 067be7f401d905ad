#include "watch.h"

#include <stdlib.h>

watch_state watch;

/* The runtime's own threads come through the wrappers too. */
static _Thread_local bool watching;
static _Thread_local int depth;
static unsigned failing_call;
static bool fault_lasts;

static _Thread_local struct entry {
    const void *thing;
    size_t host_bytes;
    size_t device_bytes;
} ledger[64];
static _Thread_local size_t entries;

void watch_begin(unsigned failing, bool lasting)
{
    watching = true;
    failing_call = failing;
    fault_lasts = lasting;
    watch.calls = 0;
    watch.struck.call = NULL;
}

void watch_end(void)
{
    watching = false;
}

bool enter_wrapper(fault possible)
{
    if (depth++ > 0 || !watching) {
        return false;
    }
    watch.stray_calls +=
        possible.kind >= DEVICE_WORK && watch.current_device != 0 && !watch.struck.call;
    if (++watch.calls == failing_call) {
        watch.struck = possible;
        return true;
    }
    return fault_lasts && watch.struck.call;
}

void leave_wrapper(void)
{
    --depth;
}

static size_t greater(size_t a, size_t b)
{
    return a > b ? a : b;
}

void note_acquired(const void *thing, size_t host_bytes, size_t device_bytes)
{
    if (depth > 1 || !watching || !thing) {
        return;
    }
    if (!CHECK(entries < sizeof ledger / sizeof *ledger)) {
        exit(check_finish());
    }
    ledger[entries++] = (struct entry){thing, host_bytes, device_bytes};
    watch.held = (holdings){entries, watch.held.host_bytes + host_bytes,
                            watch.held.device_bytes + device_bytes};
    watch.most_held = (holdings){greater(watch.most_held.things, entries),
                                 greater(watch.most_held.host_bytes, watch.held.host_bytes),
                                 greater(watch.most_held.device_bytes, watch.held.device_bytes)};
}

void note_released(const void *thing)
{
    for (struct entry *it = ledger; it < ledger + entries; ++it) {
        if (it->thing == thing) {
            watch.held = (holdings){--entries, watch.held.host_bytes - it->host_bytes,
                                    watch.held.device_bytes - it->device_bytes};
            *it = ledger[entries];
            return;
        }
    }
}

static bool has_memory(const char *call)
{
    return !enter_wrapper(
        (fault){call, HOST_ALLOCATION, PORTRAND_STATUS_ALLOCATION_FAILED, "memory for"});
}

static void *allocated(void *memory, size_t bytes)
{
    note_acquired(memory, bytes, 0);
    leave_wrapper();
    return memory;
}

WRAP(void *, malloc, size_t bytes)
{
    return allocated(has_memory("malloc") ? __real_malloc(bytes) : NULL, bytes);
}

WRAP(void *, calloc, size_t count, size_t size)
{
    return allocated(has_memory("calloc") ? __real_calloc(count, size) : NULL, count * size);
}

WRAP(void *, aligned_alloc, size_t alignment, size_t bytes)
{
    return allocated(has_memory("aligned_alloc") ? __real_aligned_alloc(alignment, bytes) : NULL,
                     bytes);
}

WRAP(void, free, void *memory)
{
    if (depth == 0) {
        note_released(memory);
    }
    __real_free(memory);
}
