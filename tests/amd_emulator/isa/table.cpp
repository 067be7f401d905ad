#include "isa/table.hpp"

#include <algorithm>

namespace emulator
{

table::table()
{
    add_control(*this);
    add_scalar(*this);
    add_integer(*this);
    add_real(*this);
    add_comparisons(*this);
    add_moves(*this);
    add_memory(*this);
}

void table::add(std::string_view names, const meaning &what, std::string_view infix)
{
    for (size_t start = 0, end = 0; start < names.size(); start = end + 1) {
        end = std::min(names.find(' ', start), names.size());
        std::string name(names.substr(start, end - start));
        if (const size_t place = name.find('#'); place != std::string::npos) {
            name.replace(place, 1, infix);
        }
        rows_[name] = what;
    }
}

const meaning &table::find(const std::string &name) const
{
    const auto row = rows_.find(name);
    if (row == rows_.end()) {
        throw fault("the instruction " + name + " is not implemented");
    }
    return row->second;
}

} // namespace emulator
