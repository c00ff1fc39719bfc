// The English that a tale needs.
#pragma once

#include <cstdint>
#include <string>
#include <string_view>
#include <vector>

namespace ebertan::cli {

// "northShrine" gives "north shrine", and "LakeObelisk" gives "Lake Obelisk".
std::string words_of(std::string_view name);

// "the north shrine", "the Lake Obelisk"; but one word with a capital is a proper name, and has no article.
std::string place_name(std::string_view name);

std::string capitalised(std::string text);

// "an elk", "three wolves"
std::string some(size_t count, const std::string& noun);

// "Ton, Mikel and Vala"
std::string listed(const std::vector<std::string>& items, std::string_view before_last = " and ");

// A game may load no scenario, and its world then has no title.
std::string_view title_or_default(std::string_view title);

// "4:07"
std::string clock_time(uint32_t tick, uint32_t tick_rate);

// Indented, wrapped and printable, with an empty line after it.
void print_paragraph(std::string_view text);

} // namespace ebertan::cli
