#pragma once

#include "assembly/offers.hpp"
#include "files/storage.hpp"
#include "foundation/log.hpp"

#include <filesystem>
#include <memory>
#include <optional>

namespace ebertan::core {

// Where a library came from. An earlier origin hides a later one's names.
enum class Origin : uint8_t { Registered, Understudy, Given, Scenario, Environment, Installed };

// If so, a recording holds what its code does. An understudy stands in for a registered one in a replay.
constexpr bool is_the_games(Origin origin) {
    return origin <= Origin::Understudy;
}

// Whether this is one of the folders in which a scenario or a mod keeps its parts, such as "characters".
bool is_folder_of_parts(std::string_view name);

struct Library {
    Origin origin = Origin::Registered;
    std::string path;    // empty if it was registered
    std::string refusal; // why there are no offers
    std::shared_ptr<const ebt_library> loaded;
    std::shared_ptr<const Offers> offers;
    Stamp stamp;           // of its file, when it was last looked at
    uint64_t checksum = 0; // of the file that was loaded
};

template <class Descriptor>
struct Found {
    const Library* library;
    const Descriptor* descriptor;

    // The shipped lasting actions have plain names, such as "Wait", which they leave to anyone who wants them.
    [[nodiscard]] bool gives_way() const {
        if constexpr (std::is_same_v<Descriptor, ebt_function>) {
            return descriptor->kind == EBT_FUNCTION_LASTING && library->offers->id == "functions";
        } else {
            return false;
        }
    }
};

// The libraries that a world can draw on, in the order in which names are looked up. Copies share them.
class Catalog {
public:
    struct Rules {
        bool libraries = true;
        bool native_mods = true;
        bool reloadable = false;
    };

    Catalog(Log log, Rules rules) : log_(std::move(log)), rules_(rules) {}

    [[nodiscard]] const Rules& rules() const { return rules_; }

    // The libraries that it has loaded stay in place, until they are rebuilt.
    void allow_reloads() { rules_.reloadable = true; }

    // The same folders, with copies of their libraries. Of those that the game has registered it has only what
    // an understudy cannot stand in for, so that no other code of the game's runs twice.
    [[nodiscard]] Catalog apart(Log log) const;

    void drop(Origin origin);

    // Throws Refusal.
    void add(const std::shared_ptr<const ebt_library>& described, Origin origin);

    // Loads the libraries in a folder and in its subfolders, which are mods. One that is refused is logged.
    void add_folder(const std::filesystem::path& folder, Origin origin);

    // Goes through its folders again. Until `end_rescan`, a library of `running` is used again if its file is
    // unchanged, and also if that is gone or is refused.
    [[nodiscard]] Catalog rescan(const Catalog& running) const;

    // Gives the files that were refused, each with the reason.
    std::vector<std::pair<std::string, std::string>> end_rescan();

    // The libraries' files that its folders hold now.
    [[nodiscard]] std::vector<std::filesystem::path> files() const;

    [[nodiscard]] const std::vector<std::shared_ptr<const Library>>& libraries() const { return libraries_; }

    // The mods' folders, in order: each may hold `characters/`, `scripts/` and the like.
    [[nodiscard]] std::vector<std::filesystem::path> mods(const Storage& storage) const;

    // Every offer of one kind, such as &Offers::behaviours, in order.
    template <class Descriptor>
    [[nodiscard]] std::vector<Found<Descriptor>> all(std::vector<Descriptor> Offers::* kind) const {
        std::vector<Found<Descriptor>> found;
        std::vector<Found<Descriptor>> last;
        for (const auto& library : libraries_) {
            if (library->offers) {
                for (const Descriptor& descriptor : (*library->offers).*kind) {
                    const Found<Descriptor> offer{library.get(), &descriptor};
                    (offer.gives_way() ? last : found).push_back(offer);
                }
            }
        }
        found.insert(found.end(), last.begin(), last.end());
        return found;
    }

    // The first offer of "Name", or the one of "id:Name".
    template <class Descriptor>
    [[nodiscard]] std::optional<Found<Descriptor>> find(std::vector<Descriptor> Offers::* kind,
                                                        std::string_view name) const {
        for (const Found<Descriptor>& offer : all(kind)) {
            if (name == offer.descriptor->name ||
                name == id_of(*offer.library) + ':' + offer.descriptor->name) {
                return offer;
            }
        }
        return std::nullopt;
    }

    template <class Descriptor>
    [[nodiscard]] std::vector<std::string> names(std::vector<Descriptor> Offers::* kind) const {
        std::vector<std::string> names;
        for (const Found<Descriptor>& offer : all(kind)) {
            names.emplace_back(offer.descriptor->name);
        }
        return names;
    }

    // Empty for a library that was refused.
    static const std::string& id_of(const Library& library);

private:
    void add_file(const std::filesystem::path& file, Origin origin);
    void keep_running(const Library& running, Stamp stamp, const std::string& refusal);
    void insert(const std::shared_ptr<const Library>& library, bool is_new = true);

    template <class Descriptor>
    void warn_of_hidden(const Library& added, std::vector<Descriptor> Offers::* kind,
                        std::string_view noun) const;

    Log log_;
    Rules rules_;
    std::vector<std::pair<Origin, std::filesystem::path>> folders_;
    std::vector<std::shared_ptr<const Library>> running_;
    std::vector<std::pair<std::string, std::string>> refused_;
    std::vector<std::shared_ptr<const Library>> libraries_;
};

} // namespace ebertan::core
