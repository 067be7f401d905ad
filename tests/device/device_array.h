/* Device memory for the length of a test. */
#ifndef PORTRAND_TESTS_DEVICE_ARRAY_H
#define PORTRAND_TESTS_DEVICE_ARRAY_H

#include "buffer.h"

#include <portrand/portrand_runtime.h>

#include <vector>

template <class Element>
class device_array
{
  public:
    explicit device_array(size_t count) : memory(buffer_create(count * sizeof(Element), 0, true))
    {
    }

    device_array(const device_array &) = delete;
    device_array &operator=(const device_array &) = delete;

    ~device_array()
    {
        buffer_destroy(&memory);
    }

    Element *data() const
    {
        return reinterpret_cast<Element *>(memory.data);
    }

    void write(const void *host) const
    {
        CHECK_OK(portrandMemcpy(memory.data, host, memory.bytes));
    }

    template <class As = Element>
    std::vector<As> read() const
    {
        std::vector<As> host(memory.bytes / sizeof(As));
        buffer_read(&memory, 0, memory.bytes, host.data());
        return host;
    }

  private:
    buffer memory;
};

#endif
