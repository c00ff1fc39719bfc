#include "squads/formations.hpp"

#include "foundation/heading.hpp"
#include "ground/terrain/line.hpp"

namespace ebertan::core {
namespace {

constexpr float gap_in_file = 1.5F; // cells, so that no two share one on a diagonal
constexpr float near_its_place = 1.5F;
constexpr float slowest_march = 0.2F; // cells a second

// Of length 1, and within a few degrees of that heading. It uses no libm function.
Point roughly_towards(float heading) {
    const auto sine = [](float degrees) { // from 0 up to 360
        const float half = degrees < 180 ? degrees : degrees - 180;
        const float arc = half * (180 - half);
        return (degrees < 180 ? 4.0F : -4.0F) * arc / (40500 - arc);
    };
    const Point ahead{sine(heading), 0, -sine(as_heading(heading + 90))};
    return ahead * (1 / length(ahead));
}

float top_speed_of(const CharacterDefinition& character) {
    return std::max(character.walk_speed, character.run_speed);
}

} // namespace

// Odd ranks are on the right. A wing has room for eight, and the rest form the same shape behind.
Formations::Offset Formations::offset_of_rank(const SquadRules& rules, uint32_t rank) {
    constexpr uint32_t wing = 8;
    constexpr float slant = 0.70710678F;
    constexpr std::array<Offset, 8> ring{
        {{0, 1}, {0, -1}, {1, 0}, {-1, 0}, {slant, slant}, {slant, -slant}, {-slant, slant}, {-slant, -slant}}};
    if (rank == 0 || rules.formation == Formation::Column) {
        return {static_cast<float>(rank) * rules.spacing, 0};
    }
    if (rules.formation == Formation::Ring) {
        const uint32_t circle = (rank - 1) / ring.size() + 1;
        const float radius = static_cast<float>(circle) * rules.spacing;
        const Offset& point = ring[(rank - 1) % ring.size()];
        return {point.behind * radius, point.right * radius};
    }
    const uint32_t row = (rank - 1) / (2 * wing);
    const uint32_t file = (rank - 1) / 2 % wing + 1;
    const float out = static_cast<float>(file) * rules.spacing;
    return {static_cast<float>(row) * rules.spacing + (rules.formation == Formation::Wedge ? out : 0),
            rank % 2 == 1 ? out : -out};
}

Formations::Offset Formations::offset_in_file(const SquadRules& rules, uint32_t rank) {
    return {std::max(offset_of_rank(rules, rank).behind, static_cast<float>(rank) * gap_in_file), 0};
}

Formations::Offset Formations::offset_now(const Squad& squad, const Member& member) {
    return (member.narrows > 0 ? offset_in_file : offset_of_rank)(squad.rules, member.rank);
}

// Where its body is, and not the cell that it has taken ahead of that.
Point Formations::position_of(NpcIndex npc) const {
    return walkers_.feet().position_at(npc, scene_.now.tick);
}

// The leader has come along the trail, so the way is open from there, unless the map shows otherwise.
Formations::Spot Formations::spot_at(NpcIndex npc, const Trail& trail, Offset offset) const {
    const Space& space = scene_.space;
    const float behind = offset.behind * space.cell_size();
    Trail::Mark mark = trail.behind(behind);
    mark.point = mark.point + to_the_right(mark.ahead) * (offset.right * space.cell_size());
    const Place trodden = space.place_of(trail.behind(std::clamp(behind, 0.0F, trail.known_length())).point);
    const Place wanted = space.place_of(mark.point);
    const bool is_within = space.cell_under(mark.point).has_value();
    if (!trodden.is_aloft) {
        for (Line line(trodden.cell, wanted.cell); line.cell() != wanted.cell;) {
            if (const Cell from = line.cell(); !walkers_.can_step(npc, from, line.advance())) {
                const bool is_wide = !walkers_.can_stand(npc, line.advance());
                return {{space.place_of(from).point, mark.ahead}, false, is_wide};
            }
        }
        mark.point.y = space.place_of(wanted.cell).point.y;
    }
    mark.point = is_within ? mark.point : space.middle(wanted.cell, mark.point.y);
    return {mark, is_within, !is_within};
}

// In cells, in a straight line. Nothing tells where a player is going.
float Formations::way_left(NpcIndex leader, const ebt_intent* intent) const {
    const Space& space = scene_.space;
    if (intent == nullptr || intent->move == EBT_MOVE_FLEE) {
        return unlimited;
    }
    const uint32_t movement = walkers_.movement(leader);
    if (movement != EBT_MOVEMENT_UNDER_WAY && movement != EBT_MOVEMENT_BLOCKED) {
        return 0;
    }
    const Cell end = walkers_[leader].end;
    if (!scene_.roster[leader].is_steered && end == nowhere) {
        return 0;
    }
    const Point goal = scene_.roster[leader].is_steered ? steering_[leader].goal.point : space.middle(end, 0);
    return length(level(goal - position_of(leader))) / space.cell_size();
}

// Gives the cells that the leader has come since the last tick.
float Formations::follow_leader(Squad& squad) const {
    constexpr float seconds_to_settle = 0.25F;
    March& march = squad.march;
    const NpcIndex leader = index_in(squad.members.front());
    const float cell = scene_.space.cell_size();
    if (march.leader != squad.members.front()) {
        const Point ahead = march.speed > slowest_march ? march.trail.behind(0).ahead
                                                        : roughly_towards(scene_.roster[leader].heading);
        march.trail.begin(position_of(leader), ahead, cell);
        march.leader = squad.members.front();
    }
    const float depth = static_cast<float>(squad.living_count + 4) * std::max(squad.rules.spacing, gap_in_file);
    const float moved = march.trail.follow(position_of(leader), depth * cell) / cell;
    const auto tick_rate = static_cast<float>(scene_.now.tick_rate);
    march.speed += (std::min(moved * tick_rate, highest_speed) - march.speed) /
                   std::max(seconds_to_settle * tick_rate, 1.0F);
    march.speed = march.speed < 0.01F && moved == 0 ? 0 : march.speed;
    return moved;
}

// Without our map, only going there tells whether there is room.
bool Formations::is_held_up(NpcIndex npc) const {
    const uint32_t movement = walkers_.movement(npc);
    return movement == EBT_MOVEMENT_NO_PATH || (movement == EBT_MOVEMENT_BLOCKED && !steering_.uses_the_map());
}

// A lone tree is not worth leaving its wing for. A wall goes on, either outwards or along the way.
bool Formations::is_walled_off(NpcIndex npc, const Trail& trail, Offset offset) const {
    const Spot spot = spot_at(npc, trail, offset);
    const auto is_shut_at = [&](float cells) {
        return !spot_at(npc, trail, {offset.behind + cells, offset.right}).is_open;
    };
    return !spot.is_open &&
           (spot.meets_a_wall || (is_shut_at(-1.5F) && is_shut_at(-3)) || (is_shut_at(1.5F) && is_shut_at(3)));
}

// One who has no room falls into single file, until its place in that has passed the spot.
void Formations::watch_for_narrows(const Squad& squad, NpcIndex npc, float moved, bool is_marching) {
    Member& member = squads_.member_at(npc);
    const Offset wide = offset_of_rank(squad.rules, member.rank);
    const Offset file = offset_in_file(squad.rules, member.rank);
    const bool is_shut = wide.right != 0 && (is_walled_off(npc, squad.march.trail, wide) ||
                                             (is_marching && member.narrows <= 0 && is_held_up(npc)));
    if (is_shut) {
        member.narrows = file.behind - wide.behind + 1;
    } else {
        member.narrows = is_marching ? std::max(member.narrows - moved, 0.0F) : 0;
    }
}

// It makes for a spot `lead` cells beyond its place, so that it need not stop and start. Gives how far it lags.
float Formations::order_to_place(const Squad& squad, NpcIndex npc, float lead) {
    constexpr float eagerness = 1.5F; // the cells a second that it adds for each cell that it lags
    constexpr float far_off = 6;      // cells
    constexpr float early = 0.4F;
    const Space& space = scene_.space;
    const Offset offset = offset_now(squad, squads_.member_at(npc));
    const Trail::Mark place = spot_at(npc, squad.march.trail, offset).mark;
    const Spot beyond = spot_at(npc, squad.march.trail, {offset.behind - lead, offset.right});
    const Point goal = beyond.is_open ? beyond.mark.point : place.point;
    const auto cells_between = [&](Point one, Point other) {
        return length(level(one - other)) / space.cell_size();
    };
    const float lag = cells_between(goal, position_of(npc)) - cells_between(goal, place.point);

    // A step keeps the speed at which it began, so one who takes steps waits for its place, and never crawls.
    const CharacterDefinition& character = scene_.roster.character(npc);
    const bool is_steered = scene_.roster[npc].is_steered;
    const float slowest = character.walk_speed * (is_steered ? 0.25F : 0.6F);
    const float speed = lead > 0 ? std::max(squad.march.speed + eagerness * lag, slowest)
                                 : std::max(eagerness * lag, character.walk_speed);
    Aim aim{space.place_of(goal), is_steered && lead > 0 ? 0.25F : 0,
            lead > 0 && (is_steered || lag > far_off)};
    if (!is_steered && lead > 0 && lag < -early) {
        aim.goal = scene_.roster.place(npc);
    }
    orders_.push_back({npc, std::min(speed, top_speed_of(character)), aim, heading_along(place.ahead)});
    return lag;
}

// The leader leaves the slowest some speed to spare, and slows down for one who lags, unless that one is lost.
void Formations::give_orders(Squad& squad, const IntentOf& intent_of) {
    constexpr float longest_lead = 2; // cells
    constexpr float lost = 16;
    constexpr float to_spare = 0.8F;
    const NpcIndex leader = index_in(squad.members.front());
    const ebt_intent* wish = intent_of(leader);
    const float moved = follow_leader(squad);
    const float left = way_left(leader, wish);
    const bool is_marching = left > 0 && (squad.march.speed > slowest_march || left != unlimited);
    const float lead =
        is_marching ? std::min(left == unlimited ? squad.march.speed / 2 : left, longest_lead) : 0;

    squad.march.is_formed = !is_marching;
    float fastest = unlimited;
    float worst_lag = 0;
    for (const ebt_npc handle : squad.living().subspan(1)) {
        const NpcIndex npc = index_in(handle);
        const ebt_intent* intent = intent_of(npc);
        if (intent == nullptr || intent->move != EBT_MOVE_FORMATION) {
            squads_.member_at(npc).narrows = 0;
            continue;
        }
        watch_for_narrows(squad, npc, moved, is_marching);
        const float lag = order_to_place(squad, npc, lead);
        const uint32_t movement = walkers_.movement(npc);
        const float top_speed = top_speed_of(scene_.roster.character(npc));
        if (movement == EBT_MOVEMENT_NO_PATH || top_speed <= 0) {
            continue;
        }
        squad.march.is_formed =
            squad.march.is_formed && movement == EBT_MOVEMENT_ARRIVED && lag <= 2 * near_its_place;
        fastest = std::min(fastest, to_spare * top_speed);
        worst_lag = lag < lost ? std::max(worst_lag, lag) : worst_lag;
    }
    if (wish != nullptr && fastest != unlimited && wish->move != EBT_MOVE_FORMATION &&
        wish->move != EBT_MOVE_FLEE) {
        const CharacterDefinition& character = scene_.roster.character(leader);
        const float of_pace = wish->pace == EBT_PACE_RUN ? character.run_speed : character.walk_speed;
        const float patience = std::clamp(1 - (worst_lag - near_its_place) / 4, 0.4F, 1.0F);
        orders_.push_back({.npc = leader,
                           .speed = std::min(wish->speed > 0 ? wish->speed : of_pace, fastest) * patience,
                           .leads = true});
    }
}

void Formations::give_orders(const IntentOf& intent_of) {
    orders_.clear();
    for (auto& [name, squad] : squads_.all()) {
        if (squad.living_count > 0) {
            give_orders(squad, intent_of);
        }
    }
    std::ranges::sort(orders_, {}, &Order::npc);
}

const Formations::Order* Formations::find_order(NpcIndex npc) const {
    const auto found = std::ranges::lower_bound(orders_, npc, {}, &Order::npc);
    return found != orders_.end() && found->npc == npc ? &*found : nullptr;
}

ebt_squad Formations::describe(NpcIndex npc) const {
    const Member* member = squads_.member(npc);
    if (member == nullptr) {
        return {.size = sizeof(ebt_squad)};
    }
    const Squad& squad = squads_.squad_of(*member);
    const bool follows = member->rank > 0 && member->rank < squad.living_count && squad.march.leader != 0;
    return {
        .size = sizeof(ebt_squad),
        .member_count = squad.living_count,
        .name = member->squad.c_str(),
        .members = squad.members.data(),
        .rank = std::min(member->rank, squad.living_count),
        .formation = static_cast<uint32_t>(squad.rules.formation),
        .spacing = squad.rules.spacing,
        .place = follows ? spot_at(npc, squad.march.trail, offset_now(squad, *member)).mark.point
                         : scene_.roster.position(npc),
        .formed = squad.march.is_formed ? 1U : 0U,
        .tokens = squad.rules.tokens,
        .token_seconds = squad.rules.token_seconds,
        .token = squads_.tokens.held_by(npc),
    };
}

} // namespace ebertan::core
