#include "roster/roster.hpp"

#include "foundation/spelling.hpp"

#include <algorithm>
#include <utility>

namespace ebertan::core {

static_assert(most_npcs <= first_alias);

Roster::Roster(const Grid& grid, std::span<NpcIndex> occupants, const ScenarioDefinition& scenario,
               std::span<const std::string> variable_names)
    : variables(variable_names), sides(scenario.sides), grid_(grid), occupants_(occupants) {
    define(scenario.characters);
}

void Roster::define(std::span<const CharacterDefinition> characters) {
    for (const CharacterDefinition& character : characters.subspan(characters_.size())) {
        characters_.push_back(&kept_characters_.emplace_back(character));
        variables.add_character(character);
    }
}

void Roster::leave_the_ground() {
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
    std::vector<NpcIndex> guests = guests_;
    std::ranges::sort(guests);
    for (NpcIndex npc = 0; npc < size(); ++npc) {
        if (bodies_[npc].alive && !std::ranges::binary_search(guests, npc)) {
            occupants_[grid_.index(bodies_[npc].cell)] = npc;
        }
    }
    is_on_the_ground_ = true;
}

void Roster::reserve(size_t count) {
    bodies_.reserve(count);
    names_.reserve(count);
    news.reserve(count);
    variables.reserve(count);
}

ebt_npc Roster::next_handle() const {
    return vacant_.empty() ? make_handle(size(), 1) : successor_of(bodies_[vacant_.back()].handle);
}

NpcIndex Roster::add(const std::string& name, uint32_t character, Side side, Cell cell) {
    const ebt_npc handle = next_handle();
    const NpcIndex npc = index_in(handle);
    if (!vacant_.empty()) {
        vacant_.pop_back();
    }
    entry_for(bodies_, npc) = {cell, handle, 0, character, 0, side, true, true};
    names_.add(npc, name);
    entry_for(news, npc) = {};
    variables.enrol(npc, character);
    enter_cell(npc, cell);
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

void Roster::enter_cell(NpcIndex npc, Cell cell) {
    bodies_[npc].cell = cell;
    if (NpcIndex& occupant = occupants_[grid_.index(cell)]; occupant == nobody) {
        occupant = npc;
    } else {
        guests_.push_back(npc);
    }
}

void Roster::leave_cell(NpcIndex npc) {
    if (holds_its_cell(npc)) {
        occupants_[grid_.index(bodies_[npc].cell)] = nobody;
    } else {
        std::erase(guests_, npc);
    }
}

void Roster::seat_guests() {
    std::erase_if(guests_, [&](NpcIndex guest) {
        NpcIndex& occupant = occupants_[grid_.index(bodies_[guest].cell)];
        occupant = occupant == nobody ? guest : occupant;
        return occupant == guest;
    });
}

void Roster::move(NpcIndex npc, Cell cell) {
    leave_cell(npc);
    enter_cell(npc, cell);
}

void Roster::swap(NpcIndex first, NpcIndex second) {
    std::swap(occupants_[grid_.index(bodies_[first].cell)], occupants_[grid_.index(bodies_[second].cell)]);
    std::swap(bodies_[first].cell, bodies_[second].cell);
}

void Roster::kill(NpcIndex npc) {
    leave_cell(npc);
    bodies_[npc].alive = false;
    bodies_[npc].target = 0;
}

void Roster::revive(NpcIndex npc, Cell free_cell) {
    enter_cell(npc, free_cell);
    bodies_[npc].alive = true;
    variables.reset(npc);
    news[npc] = {};
}

} // namespace ebertan::core
