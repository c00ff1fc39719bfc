#include "assembly/catalog.hpp"

#include "assembly/library_file.hpp"
#include "files/folder_names.hpp"
#include "foundation/archive.hpp"
#include "foundation/diagnostics.hpp"

#include <algorithm>
#include <array>
#include <fstream>
#include <utility>

#include <fmt/format.h>

namespace ebertan::core {
namespace {

// With libc++, the form that takes an error code ends the program if memory runs out.
bool are_one_file(const std::filesystem::path& one, const std::filesystem::path& other) {
    try {
        return std::filesystem::equivalent(one, other);
    } catch (const std::filesystem::filesystem_error&) {
        return false;
    }
}

namespace fs = std::filesystem;

// Nothing if the folder cannot be read.
std::vector<fs::path> sorted_entries(const fs::path& folder) {
    std::vector<fs::path> entries;
    for (const fs::path& name : folder_names(folder)) {
        entries.push_back(folder / name);
    }
    std::sort(entries.begin(), entries.end());
    return entries;
}

bool is_folder(const fs::path& path) {
    std::error_code ignored;
    return fs::is_directory(path, ignored);
}

// In a folder and in its subfolders.
std::vector<fs::path> libraries_in(const fs::path& folder) {
    if (std::error_code ignored; looks_like_library(folder) && fs::is_regular_file(folder, ignored)) {
        return {folder};
    }
    std::vector<fs::path> files;
    for (const fs::path& entry : sorted_entries(folder)) {
        const std::vector<fs::path> found = is_folder(entry) ? sorted_entries(entry) : std::vector{entry};
        std::copy_if(found.begin(), found.end(), std::back_inserter(files),
                     [](const fs::path& file) { return looks_like_library(file) && !is_folder(file); });
    }
    return files;
}

uint64_t checksum_of(const fs::path& file) {
    std::ifstream stream(file, std::ios::binary | std::ios::ate);
    std::string bytes(static_cast<size_t>(std::max<std::streamoff>(stream.tellg(), 0)), '\0');
    stream.seekg(0).read(bytes.data(), static_cast<std::streamsize>(bytes.size()));
    return checksum(bytes);
}

// A library's loaders, and its hooks that price the ground.
struct EngineParts {
    explicit EngineParts(std::shared_ptr<const Offers> all) : offers(std::move(all)), id(offers->id) {
        for (const ebt_loader& loader : offers->loaders) {
            loaders.push_back(&loader);
        }
        for (const ebt_mover_hooks& set : offers->mover_hooks) {
            if (set.cost != nullptr) {
                hooks.push_back(&set);
            }
        }
        const bool is_all = hooks.size() == offers->mover_hooks.size() && offers->behaviours.empty() &&
                            offers->functions.empty() && offers->selectors.empty() &&
                            offers->task_scripts.empty();
        id += is_all ? "" : "_engines"; // which leaves the id to the understudy of the rest
        library = {.size = sizeof(ebt_library),
                   .id = id.c_str(),
                   .version = offers->version.c_str(),
                   .loaders = loaders.data(),
                   .loader_count = static_cast<uint32_t>(loaders.size()),
                   .mover_hooks = hooks.data(),
                   .mover_hook_count = static_cast<uint32_t>(hooks.size())};
    }

    std::shared_ptr<const Offers> offers;
    std::string id;
    std::vector<const ebt_loader*> loaders;
    std::vector<const ebt_mover_hooks*> hooks;
    ebt_library library{};
};

std::string title_of(const Library& library) {
    return library.path.empty() ? fmt::format(R"(the registered library "{}")", Catalog::id_of(library))
                                : library.path;
}

} // namespace

const std::string& Catalog::id_of(const Library& library) {
    static const std::string none;
    return library.offers ? library.offers->id : none;
}

void Catalog::add(const std::shared_ptr<const ebt_library>& described, Origin origin) {
    const auto library = std::make_shared<Library>(Library{.origin = origin, .loaded = described});
    library->offers = std::make_shared<Offers>(described.get());
    insert(library);
}

void Catalog::add_folder(const fs::path& folder, Origin origin) {
    folders_.emplace_back(origin, folder);
    for (const fs::path& file : rules_.libraries ? libraries_in(folder) : std::vector<fs::path>()) {
        add_file(file, origin);
    }
}

Catalog Catalog::rescan(const Catalog& running) const {
    Catalog fresh(log_, rules_);
    fresh.running_ = running.libraries_;
    for (const auto& library : libraries_) {
        if (library->origin == Origin::Registered) {
            fresh.insert(library, false);
        }
    }
    for (const auto& [origin, folder] : folders_) {
        fresh.add_folder(folder, origin);
    }
    return fresh;
}

Catalog Catalog::apart(Log log) const {
    Catalog fresh(std::move(log), rules_);
    fresh.allow_reloads();
    for (const auto& library : libraries_) {
        if (library->origin != Origin::Registered) {
            continue;
        }
        if (const auto part = std::make_shared<EngineParts>(library->offers);
            !part->loaders.empty() || !part->hooks.empty()) {
            fresh.add({part, &part->library}, Origin::Registered);
        }
    }
    for (const auto& [origin, folder] : folders_) {
        fresh.add_folder(folder, origin);
    }
    fresh.end_rescan();
    return fresh;
}

void Catalog::drop(Origin origin) {
    std::erase_if(libraries_, [&](const auto& library) { return library->origin == origin; });
}

std::vector<std::pair<std::string, std::string>> Catalog::end_rescan() {
    for (const auto& running : std::exchange(running_, {})) {
        const auto has_its_file = [&](const auto& library) { return library->path == running->path; };
        const auto has_its_origin = [&](const auto& folder) { return folder.first == running->origin; };
        if (running->loaded && std::any_of(folders_.begin(), folders_.end(), has_its_origin) &&
            std::none_of(libraries_.begin(), libraries_.end(), has_its_file)) {
            keep_running(*running, {}, "it is gone");
        }
    }
    return std::exchange(refused_, {});
}

void Catalog::keep_running(const Library& running, Stamp stamp, const std::string& refusal) {
    const auto kept = std::make_shared<Library>(running);
    kept->stamp = stamp;
    insert(kept, false);
    if (stamp != running.stamp) {
        refused_.emplace_back(running.path, refusal);
    }
}

std::vector<fs::path> Catalog::files() const {
    std::vector<fs::path> files;
    for (const auto& [origin, folder] : folders_) {
        const std::vector<fs::path> found = libraries_in(folder);
        files.insert(files.end(), found.begin(), found.end());
    }
    return files;
}

bool is_folder_of_parts(std::string_view name) {
    constexpr std::array names{"characters", "actions", "machines", "trees",   "dialogues",
                               "movers",     "stories", "scripts",  "lasting", "queries"};
    return std::ranges::find(names, name) != names.end();
}

std::vector<fs::path> Catalog::mods(const Storage& storage) const {
    auto folders = folders_;
    std::ranges::stable_sort(folders, {}, &std::pair<Origin, fs::path>::first);
    std::vector<fs::path> found;
    for (const auto& [origin, folder] : folders) {
        bool is_a_mod = false; // itself, and not only a folder of mods
        for (const std::string& name : folder.empty() ? std::vector<std::string>() : storage.names_in(folder)) {
            if (fs::path entry = folder / path_from_utf8(name); storage.is_folder(entry)) {
                found.push_back(std::move(entry));
                is_a_mod = is_a_mod || is_folder_of_parts(name);
            }
        }
        if (is_a_mod) {
            found.push_back(folder);
        }
    }
    return found;
}

void Catalog::add_file(const fs::path& file, Origin origin) {
    const auto is_same_file = [&](const auto& library) {
        return are_one_file(path_from_utf8(library->path), file) &&
               (rules_.native_mods || library->origin == Origin::Installed || origin != Origin::Installed);
    };
    if (std::any_of(libraries_.begin(), libraries_.end(), is_same_file)) {
        return;
    }
    const auto library = std::make_shared<Library>(
        Library{.origin = origin, .path = to_utf8(file.lexically_normal()), .stamp = stamp_of(file)});
    const auto running = std::find_if(running_.begin(), running_.end(),
                                      [&](const auto& other) { return other->path == library->path; });
    if (running != running_.end() && (*running)->stamp == library->stamp) {
        insert(*running, false);
        return;
    }
    const bool replaces = running != running_.end() && (*running)->loaded;
    try {
        if (!rules_.native_mods && origin != Origin::Installed) {
            throw Refusal("native mods are not allowed");
        }
        const Loading through_copy = replaces ? Loading::Copy : Loading::CopyIfPossible;
        library->loaded = open_library(file, rules_.reloadable ? through_copy : Loading::InPlace);
        library->offers = std::make_shared<Offers>(library->loaded.get());
        library->checksum = checksum_of(file);
    } catch (const Refusal& refusal) {
        if (replaces) {
            keep_running(**running, library->stamp, refusal.what());
            return;
        }
        library->loaded.reset();
        library->refusal = refusal.what();
        refused_.emplace_back(library->path, library->refusal);
        log_.write(EBT_LOG_WARNING, fmt::format("{}: refused: {}", library->path, library->refusal));
    }
    insert(library, !replaces);
}

template <class Descriptor>
void Catalog::warn_of_hidden(const Library& added, std::vector<Descriptor> Offers::* kind,
                             std::string_view noun) const {
    const std::vector<Found<Descriptor>> offers = all(kind);
    for (const Found<Descriptor>& offer : offers) {
        const std::string_view name = offer.descriptor->name;
        const Library* winner = std::find_if(offers.begin(), offers.end(), [&](const auto& other) {
                                    return other.descriptor->name == name;
                                })->library;
        if (winner == offer.library || offer.gives_way() || (winner != &added && offer.library != &added)) {
            continue;
        }
        const std::string& id = id_of(*offer.library);
        const bool is_lost = id == id_of(*winner) || std::is_same_v<Descriptor, ebt_function>;
        log_.write(EBT_LOG_WARNING,
                   fmt::format(R"({}: its {} "{}" is hidden by {}{})", title_of(*offer.library), noun, name,
                               title_of(*winner),
                               is_lost ? "" : fmt::format(R"(; name it as "{}:{}")", id, name)));
    }
}

void Catalog::insert(const std::shared_ptr<const Library>& library, bool is_new) {
    const auto later = std::find_if(libraries_.begin(), libraries_.end(),
                                    [&](const auto& other) { return other->origin > library->origin; });
    libraries_.insert(later, library);
    if (!is_new) {
        return;
    }
    warn_of_hidden(*library, &Offers::behaviours, "behaviour");
    warn_of_hidden(*library, &Offers::loaders, "loader");
    warn_of_hidden(*library, &Offers::mover_hooks, "set of mover hooks");
    warn_of_hidden(*library, &Offers::functions, "function");
    warn_of_hidden(*library, &Offers::selectors, "selector");
    warn_of_hidden(*library, &Offers::task_scripts, "task script");
}

} // namespace ebertan::core
