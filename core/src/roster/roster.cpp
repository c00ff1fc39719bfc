#include "roster/roster.hpp"

#include "foundation/limits.hpp"
#include "foundation/spelling.hpp"

#include <algorithm>
#include <utility>

namespace ebertan::core {

static_assert(most_npcs <= first_alias);
static_assert(sizeof(Body) == 32 && limits::characters.most <= UINT16_MAX);

Roster::Roster(const Space& space, std::span<NpcIndex> occupants, const ScenarioDefinition& scenario,
               std::span<const std::string> variable_names)
    : variables(variable_names), sides(scenario.sides), space_(space), grid_(space.terrain().grid()),
      occupants_(occupants) {
    define(scenario.characters);
}

void Roster::define(std::span<const CharacterDefinition> characters) {
    for (const CharacterDefinition& character : characters.subspan(characters_.size())) {
        characters_.push_back(&kept_characters_.emplace_back(character));
        variables.add_character(character);
    }
}

void Roster::leave_the_ground() {
    lists_changes_ = false;
    if (!std::exchange(is_on_the_ground_, false)) {
        return;
    }
    for (const Body& body : bodies_) {
        if (grid_.contains(body.cell)) { // as it may not, in a save that was refused
            occupants_[grid_.index(body.cell)] = nobody;
        }
    }
}

void Roster::take_the_ground() {
    for (NpcIndex npc = 0; npc < size(); ++npc) {
        if (bodies_[npc].alive && holds_its_cell(npc)) {
            occupants_[grid_.index(bodies_[npc].cell)] = npc;
        }
    }
    is_on_the_ground_ = true;
}

void Roster::reserve(size_t count) {
    bodies_.reserve(count);
    names_.reserve(count);
    news.reserve(count);
    sleep.reserve(count);
    variables.reserve(count);
}

ebt_npc Roster::next_handle() const {
    return vacant_.empty() ? make_handle(size(), 1) : successor_of(bodies_[vacant_.back()].handle);
}

NpcIndex Roster::add(const std::string& name, uint32_t character, Side side, const Place& place) {
    const ebt_npc handle = next_handle();
    const NpcIndex npc = index_in(handle);
    if (!vacant_.empty()) {
        vacant_.pop_back();
    }
    Body& body = entry_for(bodies_, npc);
    body = {.handle = handle,
            .character = static_cast<uint16_t>(character),
            .side = side,
            .present = true,
            .is_listed = body.is_listed};
    names_.add(npc, name);
    entry_for(news, npc) = {};
    entry_for(sleep, npc) = {};
    variables.enrol(npc, character);
    if (place.is_exact || place.is_aloft) {
        put(npc, place, place.point);
    } else {
        move(npc, place.cell);
    }
    revive(npc);
    return npc;
}

// An index that has used up its handles is never given out again, so no stale handle comes back to life.
void Roster::remove(NpcIndex npc) {
    if (bodies_[npc].alive) {
        kill(npc);
    }
    bodies_[npc].present = false;
    names_.remove(npc);
    if (successor_of(bodies_[npc].handle) != 0) {
        vacant_.push_back(npc);
    }
}

std::vector<std::string> Roster::names() const {
    std::vector<std::string> names;
    names.reserve(count());
    for (NpcIndex npc = 0; npc < size(); ++npc) {
        if (bodies_[npc].present) {
            names.emplace_back(names_[npc]);
        }
    }
    return names;
}

std::optional<ebt_npc> Roster::mention(const std::string& name) {
    if (const NpcIndex npc = find_named(name); npc != nobody) {
        mentioned_.edit().try_emplace(name, bodies_[npc].handle);
    }
    const ebt_npc npc = mentioned_as(name);
    return npc == 0 ? std::nullopt : std::optional(npc);
}

ebt_npc Roster::take_over_mention(NpcIndex npc) {
    const ebt_npc before = mentioned_->empty() ? 0 : mentioned_as(name(npc));
    if (before == 0 || before == bodies_[npc].handle) {
        return 0;
    }
    mentioned_.edit()[name(npc)] = bodies_[npc].handle;
    return before;
}

ebt_npc Roster::mentioned_as(const std::string& name) const {
    const auto found = mentioned_->find(name);
    return found == mentioned_->end() ? 0 : found->second;
}

ebt_npc Roster::mention(const std::string& name, const Source& asker) {
    if (const std::optional<ebt_npc> npc = mention(name)) {
        return *npc;
    }
    throw InputError(asker, unknown_name("NPC", name, names()));
}

void Roster::forget_changes() {
    constexpr size_t npcs_for_a_change = 32; // with more, it is quicker to go through everyone
    changes_.clear();
    changes_.reserve(bodies_.capacity() / npcs_for_a_change);
    lists_changes_ = true;
}

void Roster::note_life(NpcIndex npc) {
    surely_living_.resize(size());
    surely_living_[npc] = bodies_[npc].alive && bodies_[npc].handle == make_handle(npc, 1);
}

void Roster::note_change(NpcIndex npc) {
    sleep[npc].is_still = false;
    lists_changes_ = lists_changes_ && changes_.size() < changes_.capacity();
    if (lists_changes_) {
        changes_.push_back({npc, bodies_[npc].cell});
    }
}

void Roster::enter_cell(NpcIndex npc) {
    Body& body = bodies_[npc];
    if (body.is_aloft) {
        return;
    }
    NpcIndex& occupant = occupants_[grid_.index(body.cell)];
    body.is_guest = occupant != nobody;
    if (!body.is_guest) {
        occupant = npc;
    } else if (!body.is_listed) {
        guests_.push_back(npc);
        body.is_listed = true;
    }
}

void Roster::leave_cell(NpcIndex npc) {
    if (holds_its_cell(npc)) {
        occupants_[grid_.index(bodies_[npc].cell)] = nobody;
    }
    bodies_[npc].is_guest = false;
}

// In NPC order, so that it does not matter how the list came about.
void Roster::seat_guests() {
    std::ranges::sort(guests_);
    std::erase_if(guests_, [&](NpcIndex npc) {
        Body& body = bodies_[npc];
        if (body.is_guest) {
            enter_cell(npc);
        }
        body.is_listed = body.is_guest;
        return !body.is_guest;
    });
}

void Roster::settle(NpcIndex npc, const Place& place, bool is_placed) {
    note_change(npc);
    Body& body = bodies_[npc];
    if (is_placed && npc >= points_.size()) {
        points_.resize(size());
    }
    if (body.alive) {
        leave_cell(npc);
    }
    body.cell = place.cell;
    body.y = place.point.y;
    body.is_placed = is_placed;
    body.is_aloft = place.is_aloft;
    may_have_free_bodies_ = may_have_free_bodies_ || place.is_aloft;
    if (body.alive) {
        enter_cell(npc);
    }
}

void Roster::move(NpcIndex npc, Cell cell) {
    settle(npc, {{0, space_.terrain().height(cell), 0}, cell}, false);
}

void Roster::swap(NpcIndex first, NpcIndex second) {
    note_change(first);
    note_change(second);
    Body& one = bodies_[first];
    Body& other = bodies_[second];
    std::swap(occupants_[grid_.index(one.cell)], occupants_[grid_.index(other.cell)]);
    std::swap(one.cell, other.cell);
    std::swap(one.y, other.y);
    one.is_placed = other.is_placed = false;
}

void Roster::set_steering(NpcIndex npc, bool is_steered, bool is_carried) {
    wake(npc);
    bodies_[npc].is_steered = is_steered;
    bodies_[npc].is_carried = is_carried;
    may_have_free_bodies_ = may_have_free_bodies_ || is_steered;
}

void Roster::follow_the_ground(const Area& area) {
    for (Body& body : bodies_) {
        if (area.contains(body.cell) && !body.is_aloft) {
            body.y = space_.terrain().height(body.cell);
        }
    }
}

void Roster::kill(NpcIndex npc) {
    note_change(npc);
    leave_cell(npc);
    bodies_[npc].alive = false;
    bodies_[npc].target = 0;
    note_life(npc);
}

void Roster::revive(NpcIndex npc) {
    note_change(npc);
    enter_cell(npc);
    bodies_[npc].alive = true;
    note_life(npc);
    news[npc] = {};
}

} // namespace ebertan::core
