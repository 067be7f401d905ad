/* The names of enum values, versions and the last error message. */
#include "subject.h"

#include <pthread.h>
#include <string.h>

static void check_name(const char *actual, const char *expected)
{
    check_context("%s", expected);
    CHECK(actual && strcmp(actual, expected) == 0);
}

#define CHECK_NAME(name, value) check_name(name_of(name), #name);
#define CHECK_NAMES(list, type, function)                                                          \
    do {                                                                                           \
        const char *(*name_of)(type) = function;                                                   \
        list(CHECK_NAME) check_name(name_of((type)77), "unknown");                                 \
        check_name(name_of((type)-1), "unknown");                                                  \
    } while (false)

static void every_value_has_its_name(void)
{
    CHECK_NAMES(PORTRAND_STATUS_LIST, portrandStatus_t, portrandGetStatusName);
    CHECK_NAMES(PORTRAND_RNG_TYPE_LIST, portrandRngType_t, portrandGetRngTypeName);
    CHECK_NAMES(PORTRAND_ORDERING_LIST, portrandOrdering_t, portrandGetOrderingName);
    CHECK_NAMES(PORTRAND_DIRECTION_VECTOR_SET_LIST, portrandDirectionVectorSet_t,
                portrandGetDirectionVectorSetName);
    CHECK_NAMES(PORTRAND_METHOD_LIST, portrandMethod_t, portrandGetMethodName);
    CHECK_NAMES(PORTRAND_PROPERTY_LIST, portrandProperty_t, portrandGetPropertyName);
    CHECK_NAMES(PORTRAND_BACKEND_LIST, portrandBackend_t, portrandGetBackendName);
    CHECK_NAMES(PORTRAND_PROVIDER_LIST, portrandProvider_t, portrandGetProviderName);
    CHECK_NAMES(PORTRAND_DIALECT_LIST, portrandDialect_t, portrandGetDialectName);
}

#define VALUE(name, value) name,

static void every_status_has_its_own_sentence(void)
{
    const portrandStatus_t statuses[] = {PORTRAND_STATUS_LIST(VALUE)(portrandStatus_t) 77};
    for (size_t i = 0; i < COUNT_OF(statuses); ++i) {
        const char *sentence = portrandGetStatusString(statuses[i]);
        CHECK(strlen(sentence) > 1 && sentence[strlen(sentence) - 1] == '.');
        for (size_t earlier = 0; earlier < i; ++earlier) {
            CHECK(strcmp(sentence, portrandGetStatusString(statuses[earlier])) != 0);
        }
    }
}

static void versions_agree(void)
{
    int version = -1;
    CHECK_OK(portrandGetVersion(&version));
    CHECK_EQUAL(version, PORTRAND_VERSION);
    const int parts[] = {version / 10000, version / 100 % 100, version % 100};
    int part = -1;
    for (int property = 0; property < 3; ++property) {
        CHECK_OK(portrandGetProperty((portrandProperty_t)property, &part));
        CHECK_EQUAL(part, parts[property]);
    }
    CHECK_REFUSED(portrandGetProperty((portrandProperty_t)3, &part), PORTRAND_STATUS_OUT_OF_RANGE,
                  "3");
    CHECK_OK(portrandGetVendorVersion(&version));
    CHECK(vendor_backend() == PORTRAND_BACKEND_CPU ? version == 0 : version > 0);

    CHECK_STATUS(portrandGetVersion(NULL), PORTRAND_STATUS_OUT_OF_RANGE);
    CHECK_STATUS(portrandGetProperty(PORTRAND_PROPERTY_MAJOR_VERSION, NULL),
                 PORTRAND_STATUS_OUT_OF_RANGE);
    CHECK_STATUS(portrandGetBackend(NULL), PORTRAND_STATUS_OUT_OF_RANGE);
    CHECK_STATUS(portrandGetVendorVersion(NULL), PORTRAND_STATUS_OUT_OF_RANGE);
}

/* It is joined at once, so it may use the harness. */
static void *fail_in_a_new_thread(void *unused)
{
    int part = 0;
    CHECK(strcmp(portrandGetLastErrorMessage(), "") == 0);
    CHECK_REFUSED(portrandGetProperty((portrandProperty_t)555, &part), PORTRAND_STATUS_OUT_OF_RANGE,
                  "555");
    return unused;
}

static void the_message_is_the_threads_last_failure(void)
{
    int part = 0;
    CHECK_STATUS(portrandGetProperty((portrandProperty_t)444, &part), PORTRAND_STATUS_OUT_OF_RANGE);
    CHECK_OK(portrandGetVersion(&part));
    pthread_t thread;
    CHECK(pthread_create(&thread, NULL, fail_in_a_new_thread, NULL) == 0 &&
          pthread_join(thread, NULL) == 0);
    CHECK(message_has("444"));
}

void test_names(void)
{
    RUN(every_value_has_its_name);
    RUN(every_status_has_its_own_sentence);
    RUN(versions_agree);
    RUN(the_message_is_the_threads_last_failure);
}
