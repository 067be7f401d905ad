/* Makes one drawing call. It is included once for portrand's names and once for the vendor's own,
 * with API(suffix) and API_DOUBLES(suffix, count) set, and table_of() declared. */

template <class State>
TEST_FUNCTION result draw_from_philox(const call &c, const tables &with, State *state)
{
    switch (c.id) {
    case function::word4:
        return four(API(4)(state));
    case function::uniform2:
        return two(uniform2(state));
    case function::uniform4:
        return four(API(_uniform4)(state));
    case function::uniform2_double:
        return two(API_DOUBLES(_uniform, 2)(state));
    case function::uniform4_double:
        return four(API_DOUBLES(_uniform, 4)(state));
    case function::normal4:
        return four(API(_normal4)(state));
    case function::normal4_double:
        return four(API_DOUBLES(_normal, 4)(state));
    case function::log_normal4:
        return four(API(_log_normal4)(state, float(c.a), float(c.b)));
    case function::log_normal4_double:
        return four(API_DOUBLES(_log_normal, 4)(state, c.a, c.b));
    case function::poisson4:
        return four(API(_poisson4)(state, c.a));
    case function::discrete4:
        return four(API(_discrete4)(state, table_of(with.distributions[c.n])));
    default:
        return {};
    }
}

template <engine Engine, class State>
TEST_FUNCTION result draw_several(const call &c, const tables &with, State *state)
{
    switch (c.id) {
    case function::normal2:
        return two(API(_normal2)(state));
    case function::normal2_double:
        return two(API_DOUBLES(_normal, 2)(state));
    case function::log_normal2:
        return two(API(_log_normal2)(state, float(c.a), float(c.b)));
    case function::log_normal2_double:
        return two(API_DOUBLES(_log_normal, 2)(state, c.a, c.b));
    default:
        if constexpr (Engine == engine::philox) {
            return draw_from_philox(c, with, state);
        }
    }
    return {};
}

template <engine Engine, class State>
TEST_FUNCTION result draw(const call &c, const tables &with, State *state)
{
    switch (c.id) {
    case function::word:
        return record(API()(state));
    case function::long_long:
        if constexpr (among<Engine, not_sobol32>) {
            return record(long_long(state));
        }
        break;
    case function::uniform:
        return record(API(_uniform)(state));
    case function::uniform_double:
        return record(API(_uniform_double)(state));
    case function::normal:
        return record(API(_normal)(state));
    case function::normal_double:
        return record(API(_normal_double)(state));
    case function::log_normal:
        return record(API(_log_normal)(state, float(c.a), float(c.b)));
    case function::log_normal_double:
        return record(API(_log_normal_double)(state, c.a, c.b));
    case function::poisson:
        return record(API(_poisson)(state, c.a));
    case function::discrete:
        return record(API(_discrete)(state, table_of(with.distributions[c.n])));
    default:
        if constexpr (among<Engine, seeded>) {
            return draw_several<Engine>(c, with, state);
        }
    }
    return {};
}

#undef API
#undef API_DOUBLES
