#pragma once

#include "definitions/place_query.hpp"
#include "files/files.hpp"

namespace ebertan::core {

// A file whose root is <Query>. It makes sense only if no error has been added.
PlaceQuery read_place_query(const std::filesystem::path& path, const Files& files, const Source& asker,
                            Diagnostics& diagnostics);

} // namespace ebertan::core
