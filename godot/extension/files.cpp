#include "files.hpp"

#include "variant.hpp"

#include <algorithm>

#include <boost/algorithm/string/replace.hpp>

namespace ebertan::godot {
namespace {

constexpr const char* resources = "res://";
constexpr const char* user_data = "user://";

template <class... Arguments>
Variant ask(const char* class_name, const char* method, const Arguments&... arguments) {
    return Variant::singleton("ClassDB").call("class_call_static", class_name, method, arguments...);
}

bool is_file(const std::string& path) {
    return ask("FileAccess", "file_exists", path).truth();
}

bool is_folder(const std::string& path) {
    return ask("DirAccess", "dir_exists_absolute", path).truth();
}

std::string globalized(const std::string& path) {
    return Variant::singleton("ProjectSettings").call("globalize_path", path).text();
}

// Empty unless the game runs from its project's folder.
std::string project_folder() {
    const std::string folder = globalized(resources);
    return Variant(folder).call("is_absolute_path").truth() && is_file(folder + "project.godot") ? folder : "";
}

std::string path_in(const void* root, const char* within) {
    return static_cast<const char*>(root) + std::string(within);
}

uint32_t describe_file(void* root, const char* within, ebt_file_info* info) {
    constexpr int for_reading = 1;
    const std::string path = path_in(root, within);
    if (!is_file(path)) {
        info->is_folder = is_folder(path) ? 1 : 0;
        return info->is_folder;
    }
    const Variant file = ask("FileAccess", "open", path, for_reading); // get_size does not see into a pack
    info->byte_count = file.truth() ? static_cast<uint64_t>(file.call("get_length").whole()) : 0;
    info->version = static_cast<uint64_t>(ask("FileAccess", "get_modified_time", path).whole());
    return 1;
}

uint32_t read_file(void* root, const char* within, void* bytes, size_t count) {
    const Bytes file(ask("FileAccess", "get_file_as_bytes", path_in(root, within)));
    if (file.size() != count) {
        return 0;
    }
    std::ranges::copy(file.span(), static_cast<uint8_t*>(bytes));
    return 1;
}

const char* list_files(void* root, const char* within) {
    thread_local std::string names;
    names.clear();
    for (const char* method : {"get_files_at", "get_directories_at"}) {
        names += Variant("/").call("join", ask("DirAccess", method, path_in(root, within))).text() + '/';
    }
    return names.c_str();
}

} // namespace

void mount_godot_folders(World& world) {
    for (const char* root : {resources, user_data}) {
        const ebt_file_system files{sizeof(ebt_file_system), const_cast<char*>(root), describe_file, read_file,
                                    list_files};
        world.mount(root, &files);
    }
}

std::string world_path(const std::string& godot_path) {
    if (!godot_path.starts_with(resources)) {
        return godot_path.starts_with(user_data) ? globalized(godot_path) : godot_path;
    }
    // A project may have loaded a pack too.
    const std::string on_disk = globalized(godot_path);
    const bool is_packed = project_folder().empty() || (is_file(godot_path) && !is_file(on_disk));
    return is_packed ? godot_path : on_disk;
}

std::string with_godot_paths(std::string text) {
    for (const std::string root : {resources, user_data}) {
        const std::string shortened = root.substr(0, root.size() - 1); // as the world may have it
        boost::replace_all(text, root, shortened);
        boost::replace_all(text, shortened, root);
    }
    boost::replace_all(text, globalized(user_data), user_data);
    boost::replace_all(text, project_folder(), resources);
    return text;
}

} // namespace ebertan::godot
