#pragma once

#include <ebertan/plugin/description.hpp>

namespace ebertan::machine {

// Every element and attribute of a machine file.
const xml::Part& machine_file();

} // namespace ebertan::machine
