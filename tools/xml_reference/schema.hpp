#pragma once

#include <ebertan/plugin/description.hpp>

namespace ebertan::xml_reference {

// An XML Schema 1.0 of files with these roots.
std::string schema_of(const xml::Parts& roots);

} // namespace ebertan::xml_reference
