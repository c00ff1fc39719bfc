#include "assembly/recipe.hpp"

#include "accents.hpp"
#include "formats/maps/map_reader.hpp"
#include "foundation/spelling.hpp"

namespace ebertan::core {

std::filesystem::path find_scenario(const Environment& environment, std::string_view scenario) {
    const Storage& storage = environment.storage;
    std::filesystem::path path = path_from_utf8(scenario);
    if (path.has_parent_path() || path.has_extension() || (storage.has(path) && !storage.is_folder(path))) {
        return path;
    }
    std::vector<std::string> shipped;
    for (const std::string& name : storage.names_in(environment.config)) {
        const std::filesystem::path file = path_from_utf8(name);
        if (file.extension() == ".xml" &&
            shipped.emplace_back(to_name(file.stem())) == composed(std::string(scenario))) {
            return environment.config / file;
        }
    }
    throw InputError(Source(), unknown_name("scenario", scenario, shipped));
}

HeightMap read_map_file(const std::filesystem::path& path, const MapOptions& options, const Storage& storage) {
    return read_height_map(path, Files({}, storage), {}, options);
}

} // namespace ebertan::core
