#include "roster/roster.hpp"

#include "foundation/spelling.hpp"

namespace ebertan::core {

static_assert(most_npcs <= 1U << handle_index_bits);

Roster::Roster(const Grid& grid, const ScenarioDefinition& scenario)
    : variables(scenario.characters), sides(scenario.sides), grid_(grid), characters_(scenario.characters),
      occupants_(grid.cell_count(), nobody) {}

NpcIndex Roster::add(std::string name, uint32_t character, Side side, Cell cell) {
    const NpcIndex npc = size();
    bodies_.push_back({cell, make_handle(npc, 1), 0, character, 0, side, true});
    names_.push_back(&by_name_.emplace(std::move(name), npc).first->first);
    occupants_[grid_.index(cell)] = npc;
    variables.add_row(character);
    news.emplace_back();
    return npc;
}

NpcIndex Roster::find_named(const std::string& name) const {
    const auto found = by_name_.find(name);
    return found == by_name_.end() ? nobody : found->second;
}

std::vector<std::string> Roster::names() const {
    std::vector<std::string> names;
    names.reserve(names_.size());
    for (const std::string* known : names_) {
        names.push_back(*known);
    }
    return names;
}

NpcIndex Roster::named(const std::string& name, const Source& asker) const {
    const NpcIndex npc = find_named(name);
    if (npc == nobody) {
        throw InputError(asker, unknown_name("NPC", name, names()));
    }
    return npc;
}

void Roster::move(NpcIndex npc, Cell free_cell) {
    occupants_[grid_.index(bodies_[npc].cell)] = nobody;
    occupants_[grid_.index(free_cell)] = npc;
    bodies_[npc].cell = free_cell;
}

void Roster::swap(NpcIndex first, NpcIndex second) {
    std::swap(occupants_[grid_.index(bodies_[first].cell)], occupants_[grid_.index(bodies_[second].cell)]);
    std::swap(bodies_[first].cell, bodies_[second].cell);
}

void Roster::kill(NpcIndex npc) {
    occupants_[grid_.index(bodies_[npc].cell)] = nobody;
    bodies_[npc].alive = false;
    bodies_[npc].target = 0;
}

void Roster::revive(NpcIndex npc, Cell free_cell) {
    occupants_[grid_.index(free_cell)] = npc;
    bodies_[npc].cell = free_cell;
    bodies_[npc].alive = true;
    variables.reset(npc);
    news[npc] = {};
}

} // namespace ebertan::core
