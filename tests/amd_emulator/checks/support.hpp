/* What the emulator's own tests share. */
#ifndef PORTRAND_TESTS_AMD_EMULATOR_CHECKS_SUPPORT_HPP
#define PORTRAND_TESTS_AMD_EMULATOR_CHECKS_SUPPORT_HPP

#include "check.h"

#include <hip/hip_runtime.h>
#include <sys/resource.h>
#include <sys/wait.h>
#include <unistd.h>

#include <csignal>
#include <cstdio>
#include <cstring>

#define CHECK_HIP(call) CHECK_EQUAL(call, hipSuccess)

/* The host can look at it without waiting for anything. */
template <class T>
T *pinned_zeros(size_t count)
{
    void *memory = nullptr;
    CHECK_HIP(hipHostMalloc(&memory, count * sizeof(T), 0));
    return static_cast<T *>(std::memset(memory, 0, count * sizeof(T)));
}

/* Checks that the emulator stops a process that does this, with these two parts in its message. */
template <class Misdeed>
void check_stops(Misdeed misdeed, const char *part, const char *other_part = "")
{
    std::FILE *said = std::tmpfile();
    if (!said) {
        CHECK(said);
        return;
    }
    std::fflush(stdout);
    if (fork() == 0) {
        const rlimit no_core = {0, 0};
        setrlimit(RLIMIT_CORE, &no_core);
        dup2(fileno(said), STDERR_FILENO);
        misdeed();
        (void)hipDeviceSynchronize();
        _exit(0);
    }
    int status = 0;
    char message[1024] = "";
    wait(&status);
    CHECK(pread(fileno(said), message, sizeof message - 1, 0) > 0);
    check_context("%s", message);
    CHECK(WIFSIGNALED(status) && WTERMSIG(status) == SIGABRT);
    CHECK(std::strstr(message, part) && std::strstr(message, other_part));
    std::fclose(said);
}

inline bool on_emulator()
{
    if (!check_is_emulated()) {
        check_skip("it needs portrand-emulate");
    }
    return check_is_emulated() && check_have_device();
}

#endif
