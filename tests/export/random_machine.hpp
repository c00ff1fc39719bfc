// Valid machines that use all that the format has.
#pragma once

#include <cstdint>
#include <string>
#include <vector>

namespace ebertan::test {

// Each is hard to spell in Lua, or as a file's name.
const std::vector<std::string>& awkward_texts();

// For an attribute or an element.
std::string as_xml(const std::string& text);

// As a machine's argument, in XML.
std::string as_argument(const std::string& text);

// It has the variables that the machines read.
inline constexpr const char* machinist_character = R"(<NPC>
  <Attributes hp="500" hpRegain="-150" mana="100"/>
  <Variable name="ammo" max="3" start="0" regain="0.9"/>
  <Variable name="until" max="1e9" start="0.1"/>
  <Variable name="запас" max="1" regain="-0.3"/>
</NPC>)";

// It calls the functions of awkward.cpp too, and casts the sample spells.
std::string random_machine(uint32_t seed);

} // namespace ebertan::test
