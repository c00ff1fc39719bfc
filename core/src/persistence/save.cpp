#include "persistence/save.hpp"

#include "world/swaps.hpp"

#include <fmt/core.h>

namespace ebertan::core {
namespace {

constexpr Signature save_signature{"EBT-SAVE", "save", 1};

void append_word(std::string& bytes, uint32_t word) {
    for (uint32_t shift = 0; shift < 32; shift += 8) {
        bytes.push_back(static_cast<char>(word >> shift));
    }
}

std::optional<uint32_t> take_word(std::string_view& bytes) {
    if (bytes.size() < sizeof(uint32_t)) {
        return std::nullopt;
    }
    uint32_t word = 0;
    for (uint32_t byte = 0; byte < sizeof(word); ++byte) {
        word |= uint32_t{static_cast<unsigned char>(bytes[byte])} << (8 * byte);
    }
    bytes.remove_prefix(sizeof(word));
    return word;
}

std::string_view contents_of_save(std::string_view bytes) {
    save_signature.check(bytes);
    const std::optional<std::string_view> contents = take_block(bytes);
    if (!contents) {
        throw Unreadable("it is truncated");
    }
    require_end(bytes);
    return *contents;
}

} // namespace

std::string Signature::written() const {
    std::string bytes(letters);
    append_word(bytes, version);
    return bytes;
}

void Signature::check(std::string_view& bytes) const {
    if (bytes.substr(0, letters.size()) != letters.substr(0, bytes.size())) {
        throw Unreadable(fmt::format("it is not an Ebertan {}", noun));
    }
    bytes.remove_prefix(std::min(letters.size(), bytes.size()));
    const std::optional<uint32_t> found = take_word(bytes);
    if (!found) {
        throw Unreadable("it is truncated");
    }
    if (*found == 0) {
        throw Unreadable("it is damaged: it has no format");
    }
    if (*found > version) {
        throw Unreadable(
            fmt::format("its format, {}, needs a newer Ebertan; this one reads format {}", *found, version));
    }
}

// The length is there twice, the second time inverted, so that damage to it is not taken for a cut.
void append_block(std::string& bytes, std::string_view contents) {
    if (contents.size() > UINT32_MAX) {
        throw std::length_error("a save holds at most 4 GiB");
    }
    append_word(bytes, static_cast<uint32_t>(contents.size()));
    append_word(bytes, ~static_cast<uint32_t>(contents.size()));
    bytes += contents;
    append_word(bytes, static_cast<uint32_t>(checksum(contents)));
}

std::optional<std::string_view> take_block(std::string_view& bytes) {
    constexpr const char* damaged = "it is damaged: its checksum does not match";
    const std::optional<uint32_t> length = take_word(bytes);
    const std::optional<uint32_t> inverted = take_word(bytes);
    if (!length || !inverted) {
        return std::nullopt;
    }
    if (*length != ~*inverted) {
        throw Unreadable(damaged);
    }
    const std::string_view contents = bytes.substr(0, *length);
    bytes.remove_prefix(contents.size());
    const std::optional<uint32_t> sum = take_word(bytes);
    if (sum && *sum != static_cast<uint32_t>(checksum(contents))) {
        throw Unreadable(damaged);
    }
    return sum ? std::optional(contents) : std::nullopt;
}

void require_end(std::string_view unread) {
    if (!unread.empty()) {
        throw Unreadable("it is damaged: there are bytes after its end");
    }
}

std::string save_world(World& world, Recipe recipe) {
    Archive archive;
    recipe.seed = world.scene().now.seed;
    archive(recipe);
    archive.pass(world.scene().roster.variables.names().names());
    archive.pass(world.systems().combat.action_names.names());
    world.save(archive);
    std::string bytes = save_signature.written();
    append_block(bytes, archive.written());
    return bytes;
}

Save::Save(std::string_view bytes) : archive_(contents_of_save(bytes)) {}

void Save::read(Recipe& recipe, const Swaps& substitutes) {
    archive_(recipe);
    archive_.require(recipe.npc_count <= archive_.unread().size()); // each takes a byte at least
    recipe.swaps = combined(std::move(recipe.swaps), substitutes);
}

std::unique_ptr<World> Save::open(const Recipe& recipe, Surroundings surroundings, const Swaps& substitutes) {
    ScenarioDefinition definition = read_definition(recipe, surroundings);
    apply_swaps(definition, recipe.swaps, surroundings.catalog, surroundings.files);
    archive_(definition.variable_names, definition.action_names);
    auto world = std::make_unique<World>(std::move(definition), std::move(surroundings), archive_, substitutes);
    archive_.require(archive_.unread().empty());
    return world;
}

} // namespace ebertan::core
