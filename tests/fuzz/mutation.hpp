// Seeded changes to an input. A seed gives the same change with every compiler and library.
#pragma once

#include <cstdint>
#include <filesystem>
#include <string>
#include <vector>

namespace ebertan::fuzz {

// Keeps the input's shape, and so gets further than a change to its bytes. Gives false, to leave it to one of
// those, for a share of the seeds.
bool mutate_in_shape(std::string& input, uint32_t seed);

// Changes a bit or a digit, moves some bytes, or puts in one of the words.
void mutate_bytes(std::string& input, uint32_t seed, const std::vector<std::string>& words);

// Of a dictionary in libFuzzer's format. None if there is no such file.
std::vector<std::string> words_in(const std::filesystem::path& dictionary);

} // namespace ebertan::fuzz
