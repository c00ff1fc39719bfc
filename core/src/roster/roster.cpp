#include "roster/roster.hpp"

#include "foundation/spelling.hpp"

#include <utility>

namespace ebertan::core {

static_assert(most_npcs <= 1U << handle_index_bits);

Roster::Roster(const Grid& grid, const ScenarioDefinition& scenario)
    : variables(scenario.variable_names), sides(scenario.sides), grid_(grid),
      occupants_(grid.cell_count(), nobody) {
    for (const CharacterDefinition& character : scenario.characters) {
        add_character(character);
    }
}

void Roster::add_character(const CharacterDefinition& character) {
    characters_.push_back(&kept_characters_.emplace_back(character));
    variables.add_character(character);
}

void Roster::reserve(size_t count) {
    bodies_.reserve(count);
    names_.reserve(count);
    news.reserve(count);
    variables.reserve(count);
}

ebt_npc Roster::next_handle() const {
    return vacant_.empty() ? make_handle(size(), 1) : bodies_[vacant_.back()].handle + make_handle(0, 1);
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

// An index that has used up its generations is never given out again, so no stale handle comes back to life.
void Roster::remove(NpcIndex npc) {
    if (bodies_[npc].alive) {
        kill(npc);
    }
    bodies_[npc].present = false;
    names_.remove(npc);
    if (has_successor(bodies_[npc].handle)) {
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
        mentioned_.try_emplace(name, bodies_[npc].handle);
    }
    const auto found = mentioned_.find(name);
    return found == mentioned_.end() ? std::nullopt : std::optional(found->second);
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
