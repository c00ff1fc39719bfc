#pragma once

#include <ebertan/plugin/description.hpp>

namespace basic_fsm {

// Every element and attribute of a machine file.
const ebertan::xml::Part& machine_file();

} // namespace basic_fsm
