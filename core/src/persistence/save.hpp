// The save format. docs/saves.md describes it.
#pragma once

#include "foundation/archive.hpp"
#include "persistence/recipe.hpp"

namespace ebertan::core {

// What a stored file starts with: eight letters, and the version of its format.
struct Signature {
    std::string_view letters;
    std::string_view noun;
    uint32_t version;

    [[nodiscard]] std::string written() const;

    // Takes it off the front. Throws Unreadable.
    void check(std::string_view& bytes) const;
};

// Appends the contents between their length and their checksum.
void append_block(std::string& bytes, std::string_view contents);

// Takes a block off the front, unless the bytes end first. Throws Unreadable if it is damaged.
std::optional<std::string_view> take_block(std::string_view& bytes);

// Throws Unreadable if anything follows a file's last block.
void require_end(std::string_view unread);

// Throws InputError if a behaviour has something that cannot be saved.
std::string save_world(World& world, Recipe recipe);

// A save whose checksum holds. Each function throws Unreadable, and `open` InputError too.
class Save {
public:
    // The bytes must outlive it.
    explicit Save(std::string_view bytes);

    // Fills in what a save holds of a recipe.
    void read(Recipe& recipe, const Swaps& substitutes);

    // After `read`.
    std::unique_ptr<World> open(const Recipe& recipe, Surroundings surroundings, const Swaps& substitutes);

private:
    Archive archive_;
};

} // namespace ebertan::core
