#pragma once

#include "definitions/scenario.hpp"
#include "foundation/column.hpp"
#include "foundation/copy_on_write.hpp"
#include "ground/terrain/sight.hpp"
#include "roster/npc_names.hpp"
#include "roster/sides.hpp"
#include "roster/variables.hpp"

#include <deque>
#include <map>
#include <string>
#include <tuple>
#include <vector>

namespace ebertan::core {

// What others can perceive of an NPC. It changes only outside the think phase, and lies in one cache line.
struct alignas(32) Body {
    Cell cell;
    ebt_npc handle;
    ebt_npc target;
    uint32_t character;
    float heading;
    Side side;
    bool alive;
    bool present; // or else it has been removed, and its index waits for another
};

// What has befallen an NPC since it last thought.
struct News {
    uint32_t happened = 0; // EBT_HAPPENED_*
    ebt_npc hit_by = 0;
};

// Who there is and where they stand: the data that all subsystems share. Each keeps its own beside it, in
// arrays with the same indices.
class Roster {
public:
    // `occupants` has `nobody` for each cell, and is left so.
    Roster(const Grid& grid, std::span<NpcIndex> occupants, const ScenarioDefinition& scenario,
           std::span<const std::string> variable_names);
    ~Roster() { leave_the_ground(); }
    Roster(const Roster&) = delete;
    Roster& operator=(const Roster&) = delete;

    // So that another roster, or another state of this one, can stand on it.
    void leave_the_ground();
    void take_the_ground();

    // Adds those that are new.
    void define(std::span<const CharacterDefinition> characters);
    [[nodiscard]] const CharacterDefinition& character_at(uint32_t index) const { return *characters_[index]; }

    void reserve(size_t count);

    // The name must be new. It takes the index of one who has been removed, if there is one.
    NpcIndex add(const std::string& name, uint32_t character, Side side, Cell cell);
    void remove(NpcIndex npc);
    [[nodiscard]] ebt_npc next_handle() const;

    // How many there are; and one more than the last index.
    [[nodiscard]] uint32_t count() const { return names_.count(); }
    [[nodiscard]] uint32_t size() const { return static_cast<uint32_t>(bodies_.size()); }
    [[nodiscard]] const Body& operator[](NpcIndex npc) const { return bodies_[npc]; }
    [[nodiscard]] const char* name(NpcIndex npc) const { return names_[npc]; }
    [[nodiscard]] const CharacterDefinition& character(NpcIndex npc) const {
        return *characters_[bodies_[npc].character];
    }
    [[nodiscard]] Eye eye(NpcIndex npc) const { return {bodies_[npc].cell, character(npc).senses.eye_height}; }
    [[nodiscard]] float hp(NpcIndex npc) const { return variables.get(npc, hp_variable); }
    [[nodiscard]] float max_hp(NpcIndex npc) const {
        return variables.maxima_of(bodies_[npc].character)[hp_variable];
    }
    [[nodiscard]] Relation relation(NpcIndex first, NpcIndex second) const {
        return sides.between(bodies_[first].side, bodies_[second].side);
    }

    // Each gives `nobody` if there is no such NPC.
    [[nodiscard]] NpcIndex find(ebt_npc handle) const {
        const NpcIndex npc = last_holder_of(handle);
        return npc != nobody && bodies_[npc].present ? npc : nobody;
    }
    [[nodiscard]] NpcIndex find_living(ebt_npc handle) const {
        const NpcIndex npc = handle == 0 ? nobody : last_holder_of(handle);
        return npc != nobody && bodies_[npc].alive ? npc : nobody;
    }
    [[nodiscard]] NpcIndex find_named(std::string_view name) const { return names_.find(name); }
    [[nodiscard]] const NpcIndex& occupant(Cell cell) const { return occupants_[grid_.index(cell)]; }

    [[nodiscard]] std::vector<std::string> names() const;

    // For any handle. The few bodies that have aliases stay in the cache anyway.
    void prefetch_body(ebt_npc handle) const {
        prefetch(bodies_[std::min(index_or_alias_in(handle), size() - 1)]);
    }

    // For a name in a file. Its bearer is remembered, so that a save still opens after that NPC has been
    // removed.
    std::optional<ebt_npc> mention(const std::string& name);

    // Likewise, but throws InputError for a name that nobody has.
    ebt_npc mention(const std::string& name, const Source& asker);
    // For one whom a reload adds or removes.
    void forget_mention(const std::string& name) { mentioned_.edit().erase(name); }
    // If its name has been mentioned for another, it now means this NPC. Gives that other, or else 0.
    ebt_npc take_over_mention(NpcIndex npc);
    // 0 if the name has not been mentioned.
    [[nodiscard]] ebt_npc mentioned_as(const std::string& name) const;

    // The game may put a character where another stands. It takes up no room until the cell is free.
    [[nodiscard]] bool holds_its_cell(NpcIndex npc) const {
        return guests_.empty() || occupant(bodies_[npc].cell) == npc;
    }
    void seat_guests();

    void aim(NpcIndex npc, ebt_npc target) { bodies_[npc].target = target; }
    void change_side(NpcIndex npc, Side side) { bodies_[npc].side = side; }
    void face(NpcIndex npc, float heading) { bodies_[npc].heading = heading; }
    void move(NpcIndex npc, Cell cell);
    void swap(NpcIndex first, NpcIndex second);
    void kill(NpcIndex npc);
    void revive(NpcIndex npc, Cell free_cell);

    // To be restored off the ground, and followed by `variables.fit`.
    auto state() {
        return std::tuple_cat(std::tie(bodies_, names_, vacant_, guests_, mentioned_, news), variables.state());
    }

    // Everyone's bodies, names and variables. Reading needs the character of each.
    void transfer(Archive& archive, std::span<const uint32_t> characters);

    Variables variables;
    Sides sides;
    std::vector<News> news;

private:
    // Who may since have been removed. An alias is looked for only where the index is past the end.
    [[nodiscard]] NpcIndex last_holder_of(ebt_npc handle) const {
        NpcIndex npc = index_or_alias_in(handle);
        if (npc >= bodies_.size()) [[unlikely]] {
            npc = index_in(handle);
            if (npc >= bodies_.size()) {
                return nobody;
            }
        }
        return bodies_[npc].handle == handle ? npc : nobody;
    }
    void enter_cell(NpcIndex npc, Cell cell);
    void leave_cell(NpcIndex npc);

    Grid grid_;
    std::deque<CharacterDefinition> kept_characters_;
    std::vector<const CharacterDefinition*> characters_; // of those, as a deque is slow to index
    Column<Body> bodies_;
    std::span<NpcIndex> occupants_; // by cell; the dead take up no room
    bool is_on_the_ground_ = true;
    NpcNames names_;
    std::vector<NpcIndex> vacant_;
    std::vector<NpcIndex> guests_;
    CopyOnWrite<NamedNpcs> mentioned_;
};

} // namespace ebertan::core
