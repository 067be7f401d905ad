#include "gpu/counts.hpp"
#include "settings.hpp"

#include <fstream>
#include <map>

namespace emulator
{
namespace
{

struct totals {
    u64 launches = 0;
    instruction_counts executed = {};
};

using totals_by_kernel = std::map<std::string, totals>;

/* A line at a time, so that processes can share the file. */
[[gnu::destructor]] void append_counts()
{
    if (the<totals_by_kernel>().empty() || the<settings>().counts_file.empty()) {
        return;
    }
    std::ofstream file(the<settings>().counts_file, std::ios::app);
    for (const auto &[name, sums] : the<totals_by_kernel>()) {
        file << sums.launches << ' ';
        for (const u64 count : sums.executed) {
            file << count << ' ';
        }
        file << name << '\n' << std::flush;
    }
    if (!file) {
        stop("the counts cannot be written to " + the<settings>().counts_file);
    }
}

} // namespace

void count_launch(const std::string &kernel_name, const instruction_counts &executed)
{
    totals &sums = the<totals_by_kernel>()[kernel_name];
    ++sums.launches;
    for (size_t k = 0; k < executed.size(); ++k) {
        sums.executed[k] += executed[k];
    }
}

} // namespace emulator
