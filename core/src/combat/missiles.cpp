#include "combat/missiles.hpp"

#include "foundation/heading.hpp"

namespace ebertan::core {
namespace {

// The lower of the two cells that a diagonal step passes between. A straight one passes none.
float corner_between(const Terrain& terrain, Cell from, Cell to) {
    return from.x == to.x || from.z == to.z
               ? -unlimited
               : std::min(terrain.top({from.x, to.z}), terrain.top({to.x, from.z}));
}

} // namespace

void Missiles::launch(const Action& action, const Force& force, NpcIndex caster, NpcIndex target) {
    constexpr uint32_t seconds_to_report = 60;
    const Roster& roster = scene_.roster;
    const uint32_t tick_rate = scene_.now.tick_rate;
    scene_.events.add(EBT_EVENT_MISSILE, roster[caster],
                      {.name = action.name,
                       .other = roster[target].handle,
                       .value = action.missile_speed * static_cast<float>(tick_rate),
                       .missile = ++last_serial_});
    if (game_flies_them_) {
        missiles_.push_back({.serial = last_serial_,
                             .action = &action,
                             .force = force,
                             .steps_left = static_cast<int32_t>(seconds_to_report * tick_rate)});
        return;
    }
    if (action.has_area() || roster[caster].is_aloft || roster[target].is_aloft || roster[target].is_steered) {
        const auto ticks = static_cast<int32_t>(
            std::clamp(std::ceil(roster.distance(caster, target) / action.missile_speed), 1.0F, 1e9F));
        missiles_.push_back(
            {.serial = last_serial_,
             .action = &action,
             .force = force,
             .steps_left = ticks,
             .height = roster.character(caster).senses.eye_height,
             .flight = Flight{roster[target].handle, roster.position(caster), roster.position(target), ticks}});
        return;
    }
    const Eye from = roster.eye(caster);
    const Eye to = roster.eye(target);
    const Line line(from.cell, to.cell);
    const Terrain& terrain = scene_.terrain;
    const auto steps = static_cast<float>(line.steps());
    const float steps_a_cell = steps / distance(from.cell, to.cell);
    const float height = terrain.height(from.cell) + from.height;
    missiles_.push_back({
        .serial = last_serial_,
        .action = &action,
        .force = force,
        .line = line,
        .steps_left = static_cast<int32_t>(std::ceil(action.range * steps_a_cell)),
        // Sight may walk the line from its other end, through other cells. What can be seen can be hit.
        .clear_steps = line_of_sight(terrain, from, to) ? line.steps() : 0,
        .steps_a_tick = action.missile_speed * steps_a_cell,
        .progress = 0,
        .height = height,
        .rise = (terrain.height(to.cell) + to.height - height) / steps,
    });
}

void Missiles::fly(Harm& harm) {
    slack_.trim(missiles_);
    size_t flying = 0;
    for (Missile& missile : missiles_) {
        prefetch_for(*std::min(&missile + 8, &missiles_.back()));
        if (game_flies_them_ ? --missile.steps_left > 0 : advance(missile, harm)) {
            missiles_[flying++] = missile;
        }
    }
    missiles_.erase(missiles_.begin() + static_cast<ptrdiff_t>(flying), missiles_.end());
}

void Missiles::land(uint32_t serial, NpcIndex struck, Harm& harm) {
    if (!game_flies_them_) {
        throw Nonsensical("this world flies its own missiles; see game_flies_missiles");
    }
    const auto missile = std::find_if(missiles_.begin(), missiles_.end(),
                                      [&](const Missile& one) { return one.serial == serial; });
    if (missile == missiles_.end()) {
        throw Nonsensical("the missile " + std::to_string(serial) + " is not in flight");
    }
    if (struck != nobody && scene_.roster[struck].alive) {
        hit(*missile, struck, harm);
    } else {
        miss(*missile, std::nullopt, harm);
    }
    missiles_.erase(missile);
}

void Missiles::miss(const Missile& missile, std::optional<Cell> cell, Harm& harm) {
    harm.miss(*missile.action, missile.force.caster, {.cell = cell, .missile = missile.serial});
}

void Missiles::hit(const Missile& missile, NpcIndex struck, Harm& harm) const {
    if (missile.action->has_area()) {
        Blast blast = areas_.blast_of(struck, *missile.action, struck);
        blast.caster = missile.force.caster;
        areas_.burst(*missile.action, missile.force, blast);
    } else {
        harm.strike(*missile.action, missile.force, struck);
    }
}

void Missiles::prefetch_for(const Missile& missile) const {
    Line line = missile.line;
    if (const Cell next = line.advance(); scene_.terrain.grid().contains(next)) {
        prefetch(scene_.roster.occupant(next));
    }
}

bool Missiles::advance(Missile& missile, const Flight& flight, Harm& harm) const {
    constexpr float body_width = 0.75F; // cells
    if (--missile.steps_left > 0) {
        return true;
    }
    const NpcIndex target = scene_.roster.find_living(flight.target);
    const Place end = scene_.space.place_of(flight.to);
    if (missile.action->has_area()) {
        areas_.burst(
            *missile.action, missile.force,
            {.centre = {end, missile.height}, .caster = missile.force.caster, .target = flight.target});
    } else if (target != nobody &&
               length(scene_.roster.position(target) - flight.to) <= body_width * scene_.space.cell_size()) {
        hit(missile, target, harm);
    } else {
        miss(missile, end.cell, harm);
    }
    return false;
}

bool Missiles::advance(Missile& missile, Harm& harm) const {
    if (missile.flight) {
        return advance(missile, *missile.flight, harm);
    }
    missile.progress += missile.steps_a_tick;
    while (missile.progress >= 1 && missile.steps_left > 0) {
        missile.progress -= 1;
        --missile.steps_left;
        const Cell before = missile.line.cell();
        const Cell cell = missile.line.advance();
        missile.height += missile.rise;
        if (!scene_.terrain.grid().contains(cell)) {
            miss(missile, before, harm);
            return false;
        }
        if (missile.clear_steps > 0) {
            --missile.clear_steps;
        } else if (scene_.terrain.top(cell) > missile.height ||
                   corner_between(scene_.terrain, before, cell) > missile.height - missile.rise / 2) {
            miss(missile, cell, harm);
            return false;
        }
        const NpcIndex struck = scene_.roster.occupant(cell);
        if (struck != nobody && scene_.roster[struck].handle != missile.force.caster) {
            hit(missile, struck, harm);
            return false;
        }
    }
    if (missile.steps_left == 0) {
        miss(missile, missile.line.cell(), harm);
    }
    return missile.steps_left > 0;
}

void Missiles::show(float share, std::vector<ebt_missile>& shown) const {
    shown.clear();
    const float cell_size = scene_.terrain.cell_size();
    for (const Missile& missile : missiles_) {
        if (const std::optional<Flight>& flight = missile.flight) {
            const float left =
                (static_cast<float>(missile.steps_left) + 1 - share) / static_cast<float>(flight->ticks);
            const Point way = flight->to - flight->from;
            shown.push_back(
                {sizeof(ebt_missile), missile.serial, missile.action->name->text.c_str(), missile.force.caster,
                 flight->to - way * std::min(left, 1.0F) + Point{0, missile.height, 0}, heading_along(way)});
            continue;
        }
        if (missile.line.steps() == 0) { // the game flies it
            continue;
        }
        const float ahead = missile.progress - (1 - share) * missile.steps_a_tick;
        const auto [x, z] = missile.line.point(ahead);
        shown.push_back({
            .size = sizeof(ebt_missile),
            .missile = missile.serial,
            .action = missile.action->name->text.c_str(),
            .caster = missile.force.caster,
            .position = {(x + 0.5F) * cell_size, missile.height + ahead * missile.rise, (z + 0.5F) * cell_size},
            .heading = heading_of(missile.line.offset()),
        });
    }
}

void Missiles::add_to(Hash& hash) const {
    for (const Missile& missile : missiles_) {
        hash.add(missile.action->name->hash).add(missile.force.caster).add_cell(missile.line.cell());
    }
}

} // namespace ebertan::core
