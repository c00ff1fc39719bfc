#include "behaviours/catalog.hpp"

#include "behaviours/library_file.hpp"
#include "foundation/diagnostics.hpp"

#include <algorithm>

#include <fmt/core.h>

namespace ebertan::core {
namespace {

namespace fs = std::filesystem;

// Nothing if the folder cannot be read.
std::vector<fs::path> sorted_entries(const fs::path& folder) {
    std::vector<fs::path> entries;
    std::error_code error;
    for (fs::directory_iterator entry(folder, error); !error && entry != fs::directory_iterator();
         entry.increment(error)) {
        entries.push_back(entry->path());
    }
    std::sort(entries.begin(), entries.end());
    return entries;
}

bool is_folder(const fs::path& path) {
    std::error_code ignored;
    return fs::is_directory(path, ignored);
}

std::string title_of(const Library& library) {
    return library.path.empty() ? fmt::format(R"(the registered library "{}")", Catalog::id_of(library))
                                : library.path;
}

} // namespace

const std::string& Catalog::id_of(const Library& library) {
    static const std::string none;
    return library.offers ? library.offers->id : none;
}

void Catalog::add(const ebt_library* registered) {
    const auto library = std::make_shared<Library>();
    library->offers = std::make_unique<Offers>(registered);
    insert(library);
}

void Catalog::add_folder(const fs::path& folder, Origin origin) {
    for (const fs::path& entry : sorted_entries(folder)) {
        if (!is_folder(entry)) {
            add_file(entry, origin);
            continue;
        }
        const auto later =
            std::find_if(mods_.begin(), mods_.end(), [&](const auto& mod) { return mod.first > origin; });
        mods_.emplace(later, origin, entry);
        for (const fs::path& file : sorted_entries(entry)) {
            add_file(file, origin);
        }
    }
}

std::vector<fs::path> Catalog::mods() const {
    std::vector<fs::path> folders;
    folders.reserve(mods_.size());
    for (const auto& [origin, folder] : mods_) {
        folders.push_back(folder);
    }
    return folders;
}

void Catalog::add_file(const fs::path& file, Origin origin) {
    const auto is_same_file = [&](const auto& library) {
        std::error_code ignored;
        return fs::equivalent(path_from_utf8(library->path), file, ignored) &&
               (native_mods_ || library->origin == Origin::Installed || origin != Origin::Installed);
    };
    if (!looks_like_library(file) || is_folder(file) ||
        std::any_of(libraries_.begin(), libraries_.end(), is_same_file)) {
        return;
    }
    const auto library = std::make_shared<Library>();
    library->origin = origin;
    library->path = to_utf8(file.lexically_normal());
    try {
        if (!native_mods_ && origin != Origin::Installed) {
            throw Refusal("native mods are not allowed");
        }
        library->loaded = open_library(file);
        library->offers = std::make_unique<Offers>(library->loaded.get());
    } catch (const Refusal& refusal) {
        library->loaded.reset();
        library->refusal = refusal.what();
        log_.write(EBT_LOG_WARNING, fmt::format("{}: refused: {}", library->path, library->refusal));
    }
    insert(library);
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
        if (winner == offer.library || (winner != &added && offer.library != &added)) {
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

void Catalog::insert(const std::shared_ptr<const Library>& library) {
    const auto later = std::find_if(libraries_.begin(), libraries_.end(),
                                    [&](const auto& other) { return other->origin > library->origin; });
    libraries_.insert(later, library);
    warn_of_hidden(*library, &Offers::behaviours, "behaviour");
    warn_of_hidden(*library, &Offers::loaders, "loader");
    warn_of_hidden(*library, &Offers::mover_hooks, "set of mover hooks");
    warn_of_hidden(*library, &Offers::functions, "function");
    warn_of_hidden(*library, &Offers::selectors, "selector");
    warn_of_hidden(*library, &Offers::task_scripts, "task script");
}

} // namespace ebertan::core
