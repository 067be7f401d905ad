#include "api/boxes.h"
#include "common/laws.h"

#define REFUSE(...) FAIL(PORTRAND_STATUS_OUT_OF_RANGE, __VA_ARGS__)

portrandStatus_t check_array(const portrandArray_t *array, const char *name, size_t *size)
{
    if (array->type != PORTRAND_TYPE_F32 && array->type != PORTRAND_TYPE_F64 &&
        array->type != PORTRAND_TYPE_I64) {
        return FAIL(PORTRAND_STATUS_TYPE_ERROR,
                    "the array for the %s is of %s; it must be of F32, F64 or I64", name,
                    portrandGetDataTypeName(array->type));
    }
    *size = value_bytes(array->type);
    return (uintptr_t)array->data % *size == 0
               ? PORTRAND_STATUS_SUCCESS
               : REFUSE("the array for the %s, %p, is not aligned to %zu bytes", name, array->data,
                        *size);
}

static bool can_vary(const portrandParameterInfo_t *it)
{
    return it && (it->kind == PORTRAND_PARAMETER_REAL || it->kind == PORTRAND_PARAMETER_VECTOR ||
                  it->kind == PORTRAND_PARAMETER_COUNT || it->kind == PORTRAND_PARAMETER_BOUND);
}

portrandStatus_t take_arrays(const portrandLaw_t *law, const portrandLawArrays_t *arrays,
                             box_job *job)
{
    if (!arrays) {
        return PORTRAND_STATUS_SUCCESS;
    }
    const portrandLawInfo_t *row = NULL;
    TRY(check_reserved(arrays->reserved, "arrays"));
    TRY(find_law(law->distribution, law->type, &row));
    const portrandParameterInfo_t *const *it = row->parameters;
    for (int i = 0; i < PORTRAND_COUNT(arrays->parameters); ++i, it += *it != NULL) {
        const portrandArray_t *array = &arrays->parameters[i];
        size_t size = 0;
        if (!array->data) {
            continue;
        }
        if (i >= MOST_ARRAYS || !can_vary(*it)) {
            return REFUSE("%s has no parameter %d that can be an array", row->name, i);
        }
        TRY(check_array(array, (*it)->meaning, &size));
        job->parameters[i] = (parameter_source){.array = array->data, .type = array->type};
    }
    job->bad = arrays->bad;
    return PORTRAND_STATUS_SUCCESS;
}

static uint64_t magnitude(int64_t step)
{
    return step < 0 ? 0 - (uint64_t)step : (uint64_t)step;
}

static bool continues(const box_axis *inner, const box_place *step)
{
    const box_place next = moved((box_place){0}, &inner->step, inner->count);
    return next.index == step->index && step->key == 0 && next.output == step->output &&
           next.parameters[0] == step->parameters[0] && next.parameters[1] == step->parameters[1];
}

/* Axes are added from the fastest to the slowest. One that goes on where the last ends joins it. */
static void add_axis(box_job *job, box_axis axis)
{
    box_axis *last = job->rank ? &job->axes[job->rank - 1] : &job->row;
    const bool may_join = job->rank || !makes_vectors(job->kind);
    if (may_join && last->count == 1 && axis.step.index == 1) {
        *last = axis;
    } else if (may_join && continues(last, &axis.step)) {
        last->count *= axis.count;
    } else if (axis.count > 1) {
        job->axes[job->rank++] = axis;
    }
}

static portrandStatus_t check_end(const box_job *job, uint64_t end)
{
    return !permutes(job->kind) || end <= job->length
               ? PORTRAND_STATUS_SUCCESS
               : REFUSE("the permutation has %llu elements, and the call asks for %llu",
                        (unsigned long long)job->length, (unsigned long long)end);
}

static portrandStatus_t check_output_of(const box_job *job)
{
    return check_output(job->output, 1,
                        HAS_TYPE(job->kind, KEY) ? _Alignof(portrandKey_t)
                                                 : value_bytes(job->kind));
}

portrandStatus_t box_of_range(uint64_t first, size_t n, size_t keys, box_job *job)
{
    const size_t bytes = value_bytes(job->kind);
    const size_t length = makes_vectors(job->kind) ? job->length : n;
    if (first > PORTRAND_KEY_ELEMENTS || n > PORTRAND_KEY_ELEMENTS - first) {
        return REFUSE("%zu elements from index %llu would pass a key's last, 2^56 - 1", n,
                      (unsigned long long)first);
    }
    if (n == 0 || keys == 0) {
        return PORTRAND_STATUS_SUCCESS;
    }
    TRY(check_end(job, first + n));
    if (makes_vectors(job->kind) && (first % length || n % length)) {
        return FAIL(PORTRAND_STATUS_LENGTH_NOT_MULTIPLE,
                    "%zu elements from index %llu are not whole vectors of %zu", n,
                    (unsigned long long)first, length);
    }
    if (keys > PTRDIFF_MAX / sizeof(portrandKey_t) || n > PTRDIFF_MAX / bytes / keys) {
        return REFUSE("%zu elements for each of %zu keys are more than memory can hold", n, keys);
    }
    job->corner.index = first;
    job->row = (box_axis){length, {.index = 1, .output = (int64_t)bytes}};
    if (length < n) {
        add_axis(job,
                 (box_axis){n / length, {.index = length, .output = (int64_t)(length * bytes)}});
    }
    add_axis(job, (box_axis){keys, {.key = 1, .output = (int64_t)(n * bytes)}});
    return check_output_of(job);
}

/* Gives whether it has elements. */
static portrandStatus_t check_shard(const portrandShard_t *shard, const box_job *job, bool *any)
{
    TRY(check_reserved(shard->reserved, "shard"));
    if (shard->rank > PORTRAND_MAX_RANK) {
        return REFUSE("the array has %u dimensions; the most is %d", shard->rank,
                      PORTRAND_MAX_RANK);
    }
    *any = true;
    for (unsigned axis = 0; axis < shard->rank; ++axis) {
        const unsigned long long size = shard->shape[axis];
        if (shard->start[axis] > size || shard->count[axis] > size - shard->start[axis]) {
            return REFUSE("%llu elements from %llu would pass the %llu of axis %u",
                          shard->count[axis], shard->start[axis], size, axis);
        }
        *any = *any && shard->count[axis] > 0;
    }
    uint64_t elements = 1;
    for (unsigned axis = 0; *any && axis < shard->rank; ++axis) {
        if (shard->shape[axis] > PORTRAND_KEY_ELEMENTS / elements) {
            return REFUSE("the array has more elements than a key, which has 2^56");
        }
        elements *= shard->shape[axis];
    }
    if (makes_vectors(job->kind) &&
        (shard->rank == 0 || shard->shape[shard->rank - 1] != job->length)) {
        return REFUSE("the array's last axis must have the length of the vectors, %llu",
                      (unsigned long long)job->length);
    }
    return *any ? check_end(job, elements) : PORTRAND_STATUS_SUCCESS;
}

portrandStatus_t step_in_bytes(long long stride, uint64_t count, size_t size, int64_t *step)
{
    *step = 0;
    if (count > 1) {
        if (magnitude(stride) > PTRDIFF_MAX / (2 * PORTRAND_MAX_RANK) / size / count) {
            return REFUSE("%llu elements with the stride %lld are more than memory can hold",
                          (unsigned long long)count, stride);
        }
        *step = stride * (int64_t)size;
    }
    return PORTRAND_STATUS_SUCCESS;
}

/* The step of the output, or of parameter `i`. */
enum {
    OUTPUT = -1
};
static int64_t step_of(const box_axis *axis, int i)
{
    return i == OUTPUT ? axis->step.output : axis->step.parameters[i];
}

static const box_axis *axis_at(const box_job *job, unsigned axis)
{
    return axis == 0 ? &job->row : &job->axes[axis - 1];
}

static extent extent_of(const box_job *job, int i, const void *first, size_t size)
{
    extent whole = {(uintptr_t)first, (uintptr_t)first + size};
    for (unsigned axis = 0; axis <= job->rank; ++axis) {
        const int64_t step = step_of(axis_at(job, axis), i);
        const bool whole_vector = axis == 0 && i != OUTPUT && makes_vectors(job->kind);
        const uint64_t steps = (whole_vector ? job->length : axis_at(job, axis)->count) - 1;
        *(step < 0 ? &whole.begin : &whole.end) += (uintptr_t)step * steps;
    }
    return whole;
}

extent extent_of_output(const box_job *job)
{
    return extent_of(job, OUTPUT, job->output, value_bytes(job->kind));
}

static bool overlap(extent a, extent b)
{
    return a.begin - b.begin < b.end - b.begin || b.begin - a.begin < a.end - a.begin;
}

portrandStatus_t check_apart(extent output, const void *input, size_t bytes, size_t alignment,
                             const char *name)
{
    TRY(require_pointer(input, name));
    if ((uintptr_t)input % alignment != 0) {
        return REFUSE("the pointer `%s`, %p, is not aligned to %zu bytes", name, input, alignment);
    }
    return overlap(output, (extent){(uintptr_t)input, (uintptr_t)input + bytes})
               ? REFUSE("the output overlaps the %s", name)
               : PORTRAND_STATUS_SUCCESS;
}

/* Each axis must step over all that those with smaller steps cover. */
static portrandStatus_t check_elements_apart(const box_job *job)
{
    for (unsigned axis = 0; axis <= job->rank; ++axis) {
        const uint64_t step = magnitude(axis_at(job, axis)->step.output);
        uint64_t covered = value_bytes(job->kind);
        for (unsigned other = 0; other <= job->rank; ++other) {
            const uint64_t its_step = magnitude(axis_at(job, other)->step.output);
            covered +=
                other != axis && its_step <= step ? its_step * (axis_at(job, other)->count - 1) : 0;
        }
        if (axis_at(job, axis)->count > 1 && step < covered) {
            return REFUSE("the output's strides interleave its axes, or make its elements overlap");
        }
    }
    return PORTRAND_STATUS_SUCCESS;
}

static portrandStatus_t check_array_apart(const box_job *job, int i)
{
    const parameter_source *source = &job->parameters[i];
    const size_t size = value_bytes(source->type);
    bool in_place =
        source->array == job->output && size == value_bytes(job->kind) && !makes_vectors(job->kind);
    for (unsigned axis = 0; axis <= job->rank; ++axis) {
        const box_axis *it = axis_at(job, axis);
        in_place = in_place && (it->count == 1 || step_of(it, i) == step_of(it, OUTPUT));
    }
    return !source->array || in_place ||
                   !overlap(extent_of_output(job), extent_of(job, i, source->array, size))
               ? PORTRAND_STATUS_SUCCESS
               : REFUSE("the output overlaps the array of parameter %d", i);
}

portrandStatus_t box_of_shard(const portrandShard_t *shard, const portrandLawArrays_t *arrays,
                              box_job *job)
{
    bool any = false;
    TRY(require_pointer(shard, "shard"));
    TRY(check_shard(shard, job, &any));
    if (!any) {
        return PORTRAND_STATUS_SUCCESS;
    }
    job->row = (box_axis){1, {.index = 1, .output = value_bytes(job->kind)}};
    uint64_t index_step = 1;
    for (unsigned axis = shard->rank; axis-- > 0; index_step *= shard->shape[axis]) {
        const bool is_vector = makes_vectors(job->kind) && axis == shard->rank - 1;
        box_axis next = {shard->count[axis], {.index = index_step}};
        TRY(step_in_bytes(shard->strides[axis], next.count, value_bytes(job->kind),
                          &next.step.output));
        for (int i = 0; i < MOST_ARRAYS; ++i) {
            const bool steps =
                job->parameters[i].array && !(is_vector && MAKES(job->kind, MULTINOMIAL) && i == 0);
            TRY(steps
                    ? step_in_bytes(arrays->parameters[i].strides[axis],
                                    is_vector ? job->length : next.count,
                                    value_bytes(job->parameters[i].type), &next.step.parameters[i])
                    : PORTRAND_STATUS_SUCCESS);
        }
        job->corner.index += shard->start[axis] * index_step;
        if (is_vector) {
            job->row = next;
            job->first_column = shard->start[axis];
        } else if (next.count > 1) {
            add_axis(job, next);
        }
    }
    TRY(check_output_of(job));
    TRY(check_elements_apart(job));
    TRY(check_array_apart(job, 0));
    return check_array_apart(job, 1);
}
