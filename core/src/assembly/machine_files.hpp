// A behaviour that no library offers may be a file, `machines/Name.xml`, for whichever loader takes those.
#pragma once

#include "assembly/catalog.hpp"
#include "files/files.hpp"

namespace ebertan::core {

// `name` may have the extension.
std::optional<std::filesystem::path> find_machine(const std::string& name, const Files& files,
                                                  const Source& asker);

// What <FSM> can name: the libraries' behaviours, and then the machines.
std::vector<std::string> behaviour_names(const Catalog& catalog, const Files& files);

} // namespace ebertan::core
