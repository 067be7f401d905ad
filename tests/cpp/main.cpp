/* usage: portrand_cpp_test host|device
 * The tests are headers of one source, since the standard library takes most of the compile time.
 */
#include "bit_generator.hpp"
#include "distributions.hpp"
#include "engines.hpp"
#include "keyed.hpp"

rng::memory where = rng::memory::host;

int main(int argc, char **argv)
{
    if (argc == 2 && std::strcmp(argv[1], "device") == 0) {
        where = rng::memory::device;
    }
    if (!on_device() || check_have_device()) {
        RUN(each_engine_is_its_generator);
        RUN(defaults_and_setters_reach_the_generator);
        RUN(a_plain_engine_has_the_vendors_generator);
        RUN(one_engine_owns_the_generator);
        RUN(checkpoints_and_clones_continue);
        RUN(an_error_has_the_status_and_the_cause);
        RUN(each_distribution_is_its_c_call);
        RUN(parameters_are_values);
        RUN(a_fill_takes_its_type_from_the_output);
        RUN(shards_arrays_and_choices_are_those_of_c);
        RUN(keys_slices_and_counters_are_those_of_c);
    }
    if (!on_device()) {
        RUN(a_bit_generator_gives_its_states_words);
        RUN(the_standard_library_takes_a_bit_generator);
    }
    return check_finish();
}
