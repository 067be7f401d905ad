#include "common/error.h"

#include <portrand/portrand.h>

#include <stdarg.h>
#include <stdio.h>

static _Thread_local char last_message[384];

void set_error_message(const char *format, ...)
{
    va_list arguments;
    va_start(arguments, format);
    (void)vsnprintf(last_message, sizeof last_message, format, arguments);
    va_end(arguments);
}

const char *portrandGetLastErrorMessage(void)
{
    return last_message;
}
