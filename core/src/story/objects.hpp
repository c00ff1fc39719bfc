#pragma once

#include "roster/scene.hpp"

#include <set>
#include <span>
#include <unordered_map>

namespace ebertan::core {

// What a story can speak of: a named place, or a character. `place` lasts until the objects change.
struct Object {
    const ObjectDefinition* place = nullptr;
    ebt_npc npc = 0;
};

// The scenario's objects, as the game has added to them, moved them and removed them.
class Objects {
public:
    // `listed` must outlive it.
    Objects(const Scene& scene, std::span<const ObjectDefinition> listed);

    [[nodiscard]] std::span<const ObjectDefinition> places() const { return table_->places; }
    // Separated by spaces.
    [[nodiscard]] const std::string& tags_text(uint32_t index) const { return table_->notes[index].tags; }
    [[nodiscard]] std::optional<uint32_t> index_of(const std::string& name) const;

    // A place hides a character of the same name.
    [[nodiscard]] std::optional<Object> find(const std::string& name) const;

    // The message for a name that `find` does not know.
    [[nodiscard]] std::string unknown(std::string_view name) const;

    // As `index_of`, but throws Nonsensical.
    [[nodiscard]] uint32_t named(const std::string& name) const;

    // Nowhere, for a character that has left the world.
    [[nodiscard]] std::optional<Place> where(const Object& object) const;
    [[nodiscard]] Place where(const ObjectDefinition& place) const;

    static float radius(const Object& object) {
        return object.place != nullptr ? object.place->radius : usual_arrival_radius;
    }

    // The name must be new. It comes last.
    void add(ObjectDefinition place);
    void move(uint32_t index, Cell cell, Point point);
    // The last takes its index.
    void remove(uint32_t index);

    [[nodiscard]] bool are_edited() const { return table_->edits.has_value(); }
    void add_to(Hash& hash) const;
    auto state() { return std::tie(table_); }
    // Of the scenario's own it holds only what the game has changed, so a patch can change the rest.
    void transfer(Archive& archive);

private:
    enum class Origin : uint8_t { Listed, Moved, Added };

    struct Note {
        Origin origin;
        std::string tags;
    };

    struct Table {
        void append(ObjectDefinition place, Origin origin);
        Hash& note_edit(const std::string& name);

        std::vector<ObjectDefinition> places;
        std::vector<Note> notes; // one for each of those
        std::unordered_map<std::string, uint32_t> by_name;
        std::set<std::string> removed; // of the scenario's
        std::optional<Hash> edits;
    };

    static void transfer(Archive& archive, ObjectDefinition& place, Origin& origin);
    void take_up(Table& table, ObjectDefinition saved, Origin origin) const;

    const Scene& scene_;
    std::span<const ObjectDefinition> listed_;
    CopyOnWrite<Table> table_;
};

} // namespace ebertan::core
