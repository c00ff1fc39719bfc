#include "run/trails.hpp"

#include "run/leads.hpp"

#include <algorithm>
#include <cmath>

namespace ebertan::cli {
namespace {

constexpr size_t most_deaths = 1000;
constexpr size_t most_marks = 400'000; // of all trails together

// In cells. A pose lags behind its cell by less.
constexpr float longest_step = 2;

Place middle_of(ebt_cell cell) {
    return {static_cast<float>(cell.x) + 0.5F, static_cast<float>(cell.z) + 0.5F};
}

// Poses come for everyone at once, so a crowd's are taken as seldom as four times a second.
uint32_t ticks_between_samples(const ebt_world_info& info) {
    constexpr uint32_t poses_for_each_tick = 500;
    return std::max(std::min(info.npc_count / poses_for_each_tick, info.tick_rate / 4), 1U);
}

} // namespace

Trails::Trails(World& world, const Census& census)
    : world_(&world), census_(&census), cell_size_(world.info().cell_size), first_tick_(world.info().tick),
      sampled_at_(first_tick_) {
    const std::vector<ebt_npc> leads = leads_of(world);
    marks_for_each_ = std::max<size_t>(most_marks / std::max(leads.size(), most_leads_without_heroes), 16);
    awaited_.insert(leads.begin(), leads.end());
    sample();
}

void Trails::follow() {
    for (const ebt_event& event : world_->events()) {
        follow(event);
    }
    const ebt_world_info info = world_->info();
    if (info.tick - sampled_at_ >= ticks_between_samples(info)) {
        sample();
    }
}

void Trails::finish() {
    sample();
    for (const ebt_pose& pose : world_->poses()) {
        if (pose.alive != 0 && !lead_indices_.contains(pose.npc)) {
            survivors_.push_back(place_of(pose));
        }
    }
}

void Trails::follow(const ebt_event& event) {
    if (event.type != EBT_EVENT_DEATH && event.type != EBT_EVENT_SPAWN && event.type != EBT_EVENT_LINK) {
        return;
    }
    if (const auto index = lead_indices_.find(event.npc); index != lead_indices_.end()) {
        follow_lead(leads_[index->second], event);
    } else if (event.type == EBT_EVENT_DEATH && other_deaths_.size() < most_deaths) {
        cover(other_deaths_.emplace_back(middle_of(event.cell)));
    } else if (census_->is_newcomer(event.npc) && world_->info().story == nullptr &&
               leads_.size() + awaited_.size() < most_leads_without_heroes) {
        awaited_.insert(event.npc); // a game may add all of its NPCs after the recording has begun
    }
}

void Trails::follow_lead(Lead& lead, const ebt_event& event) {
    const Place place = middle_of(event.cell);
    cover(place);
    if (event.type == EBT_EVENT_LINK) {
        const float ticks = std::ceil(event.value * static_cast<float>(world_->info().tick_rate));
        lead.lands_at = event.tick + static_cast<uint32_t>(ticks);
        lead.trail.leap_to(place);
        return;
    }
    lead.is_dead = true; // also for a spawn, so that the next sample starts the trail again
    lead.lands_at = 0;
    if (event.type == EBT_EVENT_DEATH && lead.deaths.size() < most_deaths) {
        const Place end = lead.trail.end();
        lead.deaths.push_back(distance_between(end, place) <= longest_step ? end : place);
    }
}

void Trails::sample() {
    const ebt_world_info info = world_->info();
    const float seconds = static_cast<float>(info.tick - sampled_at_) / static_cast<float>(info.tick_rate);
    sampled_at_ = info.tick;
    for (const ebt_pose& pose : world_->poses()) {
        cover(place_of(pose));
        if (awaited_.contains(pose.npc)) {
            add_lead(pose.npc, place_of(pose));
        }
        if (const auto index = lead_indices_.find(pose.npc); index != lead_indices_.end()) {
            sample(leads_[index->second], pose, seconds);
        }
    }
    awaited_.clear();
}

// No event tells of a teleport, so it is known by its speed. That of a game's body is only how far it was
// moved.
void Trails::sample(Lead& lead, const ebt_pose& pose, float seconds) {
    constexpr float quickest_walk = 30; // cells a second
    const bool was_dead = std::exchange(lead.is_dead, pose.alive == 0);
    if (lead.is_dead || sampled_at_ < lead.lands_at) {
        return;
    }
    const Place place = place_of(pose);
    const float own_speed = census_->npc(lead.npc).game_moves == 0 ? pose.speed / cell_size_ : 0;
    const float reach = longest_step + std::max(quickest_walk, 2 * own_speed) * seconds;
    if (was_dead) {
        lead.trail.start_again_at(place);
    } else if (distance_between(lead.trail.end(), place) > reach) {
        lead.trail.leap_to(place);
    } else {
        lead.trail.walk_to(place);
    }
}

void Trails::add_lead(ebt_npc npc, Place start) {
    lead_indices_[npc] = leads_.size();
    leads_.push_back({.npc = npc, .trail = Trail(start, marks_for_each_)});
}

void Trails::cover(Place place) {
    const auto [least, most] = area_.value_or(Area{place, place});
    area_ = Area{{std::min(least.x, place.x), std::min(least.z, place.z)},
                 {std::max(most.x, place.x), std::max(most.z, place.z)}};
}

Place Trails::place_of(const ebt_pose& pose) const {
    return {pose.position.x / cell_size_, pose.position.z / cell_size_};
}

} // namespace ebertan::cli
