#include "common/error.h"

#include <portrand/portrand.h>

#include <stdarg.h>
#include <stdio.h>

static _Thread_local char last_message[MESSAGE_BYTES];
static _Thread_local int holds;

void hold_error_message(int change)
{
    holds += change;
}

void set_error_message(const char *format, ...)
{
    if (holds > 0) {
        return;
    }
    va_list arguments;
    va_start(arguments, format);
    (void)vsnprintf(last_message, sizeof last_message, format, arguments);
    va_end(arguments);
}

const char *portrandGetLastErrorMessage(void)
{
    return last_message;
}
