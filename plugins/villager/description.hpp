#pragma once

#include <ebertan/plugin/description.hpp>

namespace villager {

// Every element and attribute of a dialogue file.
const ebertan::xml::Part& dialogue_file();

} // namespace villager
