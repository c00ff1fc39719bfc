#pragma once

#include "definitions/scenario.hpp"
#include "foundation/column.hpp"
#include "foundation/copy_on_write.hpp"
#include "ground/terrain/sight.hpp"
#include "ground/terrain/space.hpp"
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
    float heading;
    float y; // of the ground under it, unless it is aloft
    uint16_t character;
    Side side;
    bool alive;
    bool present; // or else it has been removed, and its index waits for another

    bool is_placed : 1;  // at a point of its own, and not in the middle of its cell
    bool is_aloft : 1;   // as a Place is. It is then placed, and takes up no cell
    bool is_steered : 1; // it takes no steps, but glides or is carried, and is always placed
    bool is_carried : 1; // by the game
    bool is_guest : 1;   // on a cell that another holds
    bool is_listed : 1;  // among the guests, as it may still be when it is one no more

    uint8_t blocked : 3; // EBT_BLOCKS_*, by its statuses

    [[nodiscard]] bool is_blocked(uint32_t any_of) const { return (blocked & any_of) != 0; }
};

// What has befallen an NPC since it last thought.
struct News {
    // For level of detail, as a later hit replaces `hit_by`. No behaviour is told of it.
    static constexpr uint32_t hit_by_a_player = 1U << 31U;

    uint32_t happened = 0; // EBT_HAPPENED_*, and the bit above
    ebt_npc hit_by = 0;
};

// A behaviour's word that an NPC's thinks would do nothing for a while. It only saves time: no save holds it,
// and the world goes the same way without it.
struct Sleep {
    uint32_t until = 0;    // a tick; 0 if its last think did not ask
    uint8_t movement = 0;  // EBT_MOVEMENT_*, when it fell asleep
    bool is_still = false; // its turns would do nothing either, but regain
    bool has_foes = false; // whom it must forget when they die

    void end() { *this = {std::min(until, 1U)}; }
};

// Who there is and where they stand: the data that all subsystems share. Each keeps its own beside it, in
// arrays with the same indices.
class Roster {
public:
    // `occupants` has `nobody` for each cell, and is left so.
    Roster(const Space& space, std::span<NpcIndex> occupants, const ScenarioDefinition& scenario,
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
    NpcIndex add(const std::string& name, uint32_t character, Side side, const Place& place);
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
    // Only with a map.
    [[nodiscard]] Eye eye(NpcIndex npc) const {
        const Body& body = bodies_[npc];
        const float height = character(npc).senses.eye_height;
        return {body.cell, body.is_aloft ? height + (body.y - space_.terrain().height(body.cell)) : height};
    }

    [[nodiscard]] Point position(NpcIndex npc) const {
        const Body& body = bodies_[npc];
        return body.is_placed ? points_[npc] : space_.middle(body.cell, body.y);
    }

    // What distances go by. On the ground, one who takes steps is only known to be in its cell.
    [[nodiscard]] Place place(NpcIndex npc) const {
        const Body& body = bodies_[npc];
        const bool is_free = body.is_steered || body.is_aloft;
        return {is_free ? Point{points_[npc].x, body.y, points_[npc].z} : space_.middle(body.cell, body.y),
                body.cell, body.is_steered, body.is_aloft};
    }

    // Its height, unless it is on the ground.
    [[nodiscard]] std::optional<float> floor(NpcIndex npc) const {
        return bodies_[npc].is_aloft ? std::optional(bodies_[npc].y) : std::nullopt;
    }

    // False only if nobody is steered or aloft.
    [[nodiscard]] bool may_have_free_bodies() const { return may_have_free_bodies_; }

    // If so, every distance between two NPCs is that between their cells.
    [[nodiscard]] bool is_flat() const { return !may_have_free_bodies_ && !space_.terrain().may_have_cliffs(); }

    [[nodiscard]] float squared_distance(NpcIndex npc, NpcIndex other) const {
        return is_flat() ? static_cast<float>(core::squared_distance(bodies_[npc].cell, bodies_[other].cell))
                         : space_.squared_distance(place(npc), place(other));
    }
    [[nodiscard]] float distance(NpcIndex npc, NpcIndex other) const {
        return std::sqrt(squared_distance(npc, other));
    }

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
    // False only if this NPC lives, or the handle is 0. It reads one bit, where `find_living` reads a body.
    [[nodiscard]] bool may_have_died(ebt_npc handle) const {
        const NpcIndex npc = index_or_alias_in(handle);
        return handle != 0 && (npc >= surely_living_.size() || !surely_living_[npc]);
    }
    [[nodiscard]] NpcIndex find_named(std::string_view name) const { return names_.find(name); }
    [[nodiscard]] const NpcIndex& occupant(Cell cell) const { return occupants_[grid_.index(cell)]; }

    [[nodiscard]] std::vector<std::string> names() const;

    // If so, to prefetch costs more than it saves.
    [[nodiscard]] bool fits_the_cache() const { return size() <= 16384; }
    void prefetch_for(NpcIndex npc) const {
        prefetch(bodies_[npc]);
        prefetch(news[npc].happened);
        prefetch(sleep[npc].until);
        prefetch(variables.row(npc)[hp_variable]);
    }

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
        return !bodies_[npc].is_guest && !bodies_[npc].is_aloft;
    }
    void seat_guests();

    void aim(NpcIndex npc, ebt_npc target) { bodies_[npc].target = target; }
    void block(NpcIndex npc, uint32_t blocks) { bodies_[npc].blocked = blocks & 7U; }
    void change_side(NpcIndex npc, Side side) {
        note_change(npc);
        bodies_[npc].side = side;
    }
    void face(NpcIndex npc, float heading) { bodies_[npc].heading = heading; }
    // To the middle of a cell.
    void move(NpcIndex npc, Cell cell);

    // Dead or alive. `place` is that of `point`.
    void put(NpcIndex npc, const Place& place, Point point) {
        Body& body = bodies_[npc];
        if (!body.is_placed || place.cell != body.cell || place.is_aloft != body.is_aloft) {
            settle(npc, place, true);
        }
        body.y = place.point.y;
        points_[npc] = point;
    }

    // One who is steered must have been put somewhere.
    void set_steering(NpcIndex npc, bool is_steered, bool is_carried);

    // After the heights there have been edited.
    void follow_the_ground(const Area& area);

    void swap(NpcIndex first, NpcIndex second);
    void kill(NpcIndex npc);
    void revive(NpcIndex npc); // where it lies

    [[nodiscard]] bool is_asleep(NpcIndex npc, uint32_t tick) const {
        return sleep[npc].until > tick && news[npc].happened == 0;
    }
    void wake(NpcIndex npc) { sleep[npc].end(); }

    // An NPC has changed its cell or its side, or has died or come to life.
    struct Change {
        NpcIndex npc;
        SmallCell from;
    };
    // Since `forget_changes`. None if they were too many to list.
    [[nodiscard]] std::optional<std::span<const Change>> changes() const {
        return lists_changes_ ? std::optional(std::span(changes_)) : std::nullopt;
    }
    void forget_changes();

    // To be restored off the ground, and followed by `variables.fit`.
    auto state() {
        return std::tuple_cat(std::tie(bodies_, points_, may_have_free_bodies_, names_, vacant_, guests_,
                                       mentioned_, surely_living_, news, sleep),
                              variables.state());
    }

    // Of those who are placed, among so many. It comes before the rest.
    void transfer_positions(Archive& archive, size_t count);

    // Everyone's bodies, names and variables. Reading needs the character of each.
    void transfer(Archive& archive, std::span<const uint32_t> characters);

    Variables variables;
    Sides sides;
    std::vector<News> news;
    std::vector<Sleep> sleep;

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
    void settle(NpcIndex npc, const Place& place, bool is_placed);
    void note_life(NpcIndex npc);
    void note_change(NpcIndex npc); // before it is made
    void enter_cell(NpcIndex npc);
    void leave_cell(NpcIndex npc);

    const Space& space_;
    Grid grid_;
    std::deque<CharacterDefinition> kept_characters_;
    std::vector<const CharacterDefinition*> characters_; // of those, as a deque is slow to index
    Column<Body> bodies_;
    std::vector<Point> points_; // of those who are placed, as far as any is
    bool may_have_free_bodies_ = false;
    std::span<NpcIndex> occupants_; // by cell; the dead take up no room
    bool is_on_the_ground_ = true;
    NpcNames names_;
    std::vector<NpcIndex> vacant_;
    std::vector<NpcIndex> guests_;
    CopyOnWrite<NamedNpcs> mentioned_;
    std::vector<bool> surely_living_; // of those who live and are the first with their index; as far as any is
    std::vector<Change> changes_;
    bool lists_changes_ = false;
};

} // namespace ebertan::core
