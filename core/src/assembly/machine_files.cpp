#include "assembly/machine_files.hpp"

#include "files/encoding.hpp"
#include "formats/xml/xml_parser.hpp"
#include "foundation/spelling.hpp"

namespace ebertan::core {
namespace {

// A library's behaviour keeps its settings in the same folder, under a root element of its own name. The file
// is not counted among the world's readings, as the world may never use it.
bool holds_settings(const std::filesystem::path& file, const Storage& storage) {
    const std::string name = to_utf8(file.stem());
    std::string root;
    Diagnostics for_its_reader;
    for_its_reader.attempt(
        [&] { root = parse_xml(decode_text(storage.read(file, {}), name), name, for_its_reader).own.name; });
    return equal_ignoring_case(root, name) && !equal_ignoring_case(root, "Machine");
}

} // namespace

std::optional<std::filesystem::path> find_machine(const std::string& name, const Files& files,
                                                  const Source& asker) {
    try {
        std::filesystem::path file = files.find(Files::machine_folder, name, Files::machine_extension, asker);
        if (equal_ignoring_case(to_utf8(file.extension()), Files::machine_extension) &&
            !holds_settings(file, files.storage())) {
            return file;
        }
        return std::nullopt;
    } catch (const InputError&) {
        return std::nullopt;
    }
}

std::vector<std::string> behaviour_names(const Catalog& catalog, const Files& files) {
    std::vector<std::string> names = catalog.names(&Offers::behaviours);
    for (const std::string& name : files.names_in(Files::machine_folder, Files::machine_extension)) {
        if (find_machine(name, files, {})) {
            names.push_back(name);
        }
    }
    return names;
}

} // namespace ebertan::core
