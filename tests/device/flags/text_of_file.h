#ifndef PORTRAND_TESTS_DEVICE_TEXT_OF_FILE_H
#define PORTRAND_TESTS_DEVICE_TEXT_OF_FILE_H

#include <fstream>
#include <iterator>
#include <string>

inline std::string text_of_file(const std::string &name)
{
    std::ifstream file(name);
    return {std::istreambuf_iterator<char>(file), {}};
}

#endif
