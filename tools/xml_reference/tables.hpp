#pragma once

#include "xml_reference/files.hpp"

namespace ebertan::xml_reference {

// Puts a table under each line such as `<!-- ./dev generate lists Scenario/NPC Scenario/Spawn -->`, in place of
// the one that is there. It has all within those elements, but for any that has a table of its own. Throws if a
// path leads nowhere, or if a part is in no table.
Texts with_tables(const Texts& pages, const xml::Parts& roots);

} // namespace ebertan::xml_reference
