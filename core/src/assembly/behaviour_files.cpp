#include "assembly/behaviour_files.hpp"

#include "files/encoding.hpp"
#include "formats/xml/xml_parser.hpp"
#include "foundation/spelling.hpp"

namespace ebertan::core {
namespace {

bool is_xml_file(const std::filesystem::path& file) {
    return equal_ignoring_case(to_utf8(file.extension()), Files::xml_extension);
}

// Empty if it cannot be read. The file is not counted among the world's readings, as the world may never use
// it.
std::string root_element_of(const std::filesystem::path& file, const Storage& storage) {
    const std::string name = to_utf8(file.stem());
    std::string root;
    Diagnostics for_its_reader;
    for_its_reader.attempt([&] {
        root = parse_xml(decode_text(storage.read(file, {}, limits::xml_file), name), name, for_its_reader)
                   .own.name;
    });
    return root;
}

// A library's behaviour keeps its settings in the folder of machines, under a root element of its own name.
bool holds_settings(const std::filesystem::path& file, const Storage& storage) {
    const std::string root = root_element_of(file, storage);
    return equal_ignoring_case(root, to_utf8(file.stem())) && !equal_ignoring_case(root, "Machine");
}

std::optional<std::filesystem::path> find_xml_file(std::string_view folder, const std::string& name,
                                                   const Files& files, const Source& asker) {
    try {
        const std::filesystem::path file = files.find(folder, name, Files::xml_extension, asker);
        return is_xml_file(file) ? std::optional(file) : std::nullopt;
    } catch (const InputError&) {
        return std::nullopt;
    }
}

} // namespace

std::optional<std::filesystem::path> find_machine(const std::string& name, const Files& files,
                                                  const Source& asker) {
    const auto file = find_xml_file(Files::machine_folder, name, files, asker);
    return file && !holds_settings(*file, files.storage()) ? file : std::nullopt;
}

std::optional<std::filesystem::path> find_tree(const std::string& name, const Files& files,
                                               const Source& asker) {
    return find_xml_file(Files::tree_folder, name, files, asker);
}

bool holds_tree(const std::filesystem::path& file, const Storage& storage) {
    return is_xml_file(file) && equal_ignoring_case(root_element_of(file, storage), "root");
}

std::vector<std::string> behaviour_names(const Catalog& catalog, const Files& files) {
    std::vector<std::string> names = catalog.names(&Offers::behaviours);
    for (const std::string& name : files.names_in(Files::machine_folder, Files::xml_extension)) {
        if (find_machine(name, files, {})) {
            names.push_back(name);
        }
    }
    return names;
}

std::vector<std::string> behaviour_and_tree_names(const Catalog& catalog, const Files& files) {
    std::vector<std::string> names = behaviour_names(catalog, files);
    const std::vector<std::string> trees = files.names_in(Files::tree_folder, Files::xml_extension);
    names.insert(names.end(), trees.begin(), trees.end());
    return names;
}

} // namespace ebertan::core
