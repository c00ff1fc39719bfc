// A behaviour that no library offers may be a file: `machines/Name.xml`, for whichever loader takes those, or
// `trees/Name.xml`, for the loader of trees.
#pragma once

#include "assembly/catalog.hpp"
#include "files/files.hpp"

namespace ebertan::core {

// `name` may have the extension.
std::optional<std::filesystem::path> find_machine(const std::string& name, const Files& files,
                                                  const Source& asker);
std::optional<std::filesystem::path> find_tree(const std::string& name, const Files& files,
                                               const Source& asker);

// By its extension and its root element, wherever it lies.
bool holds_tree(const std::filesystem::path& file, const Storage& storage);

// What <FSM> can name: the libraries' behaviours, and then the machines.
std::vector<std::string> behaviour_names(const Catalog& catalog, const Files& files);

// Those and then the trees, as a game or a swap can name either.
std::vector<std::string> behaviour_and_tree_names(const Catalog& catalog, const Files& files);

} // namespace ebertan::core
