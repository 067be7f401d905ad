/* Making a table of weights on the CPU. */
#include "portable/cpu/float_mode.h"
#include "portable/kernels.h"

static uint64_t write_sums(const weights_job *job)
{
    uint64_t top = 0;
    for (uint64_t i = 0; i < job->count; ++i) {
        top = greatest(top, weight_bits(job, i));
    }
    if (!are_good(top)) {
        return 0;
    }
    const weight_scale rough = rough_scale(top);
    uint64_t sum = 0;
    for (uint64_t i = 0; i < job->count; ++i) {
        sum += rough_weight(job, i, rough);
    }
    const weight_scale scale = whole_scale(rough, sum);
    sum = 0;
    for (uint64_t i = 0; i < job->count; ++i) {
        sum += whole_weight(job, i, scale);
        job->sums[i] = sum;
    }
    return sum;
}

portrandStatus_t weights_on_cpu(const weights_job *job)
{
    const float_mode callers = enter_ieee_mode();
    const uint64_t total = write_sums(job);
    leave_ieee_mode(callers);
    write_header(job, total);
    uint32_t choice = 0;
    for (uint64_t bucket = 0; total != 0 && bucket <= 1u << job->bucket_bits; ++bucket) {
        const uint64_t part = portrand_part_of_total(job->table, digit_of_bucket(job, bucket));
        while (job->sums[choice] <= part) {
            ++choice;
        }
        job->guide[bucket] = choice;
    }
    return PORTRAND_STATUS_SUCCESS;
}
