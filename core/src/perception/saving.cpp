// What a save holds of perception.
#include "foundation/archive.hpp"
#include "perception/perception.hpp"
#include "perception/post.hpp"

namespace ebertan::core {

void Perception::transfer(Archive& archive) {
    std::vector<ebt_npc> seen;
    for (NpcIndex npc = 0; npc < looks_.size(); ++npc) {
        Look& look = looks_[npc];
        LastSeen& last = last_seen_[npc];
        seen.assign(enemies_seen(npc).begin(), enemies_seen(npc).end());
        archive(seen, look.more, look.next, last.enemy, last.cell, last.tick);
        const Point on_the_ground = last.enemy == 0 ? Point{} : scene_.space.place_of(last.cell).point;
        last.point = archive.pass(last.point == on_the_ground ? std::nullopt : std::optional(last.point))
                         .value_or(on_the_ground);
        archive.require(is_sound(last.point));
        archive.require(
            std::ranges::all_of(seen, [&](ebt_npc enemy) { return index_in(enemy) < looks_.size(); }));
        look.count =
            static_cast<uint8_t>(std::min<size_t>(seen.size(), scene_.roster.character(npc).senses.listed));
        std::copy_n(seen.begin(), look.count, &enemies_[size_t{npc} * row_length_]);
    }
}

// Only who is awake, so that the rules can be changed.
void Detail::transfer(Archive& archive) {
    std::map<NpcIndex, uint32_t> awake;
    for (NpcIndex npc = 0; npc < standings_.size(); ++npc) {
        if (standings_[npc].awake_until > scene_.now.tick) {
            awake.emplace(npc, standings_[npc].awake_until);
        }
    }
    archive(awake);
    for (const auto& [npc, until] : awake) {
        if (npc < standings_.size()) {
            standings_[npc].awake_until = until;
        }
    }
}

void Post::transfer(Archive& archive) {
    const Space& space = scene_.space;
    cleared_at_ = scene_.now.tick;
    archive(sent_, messages_, stimuli_);
    for (const Message& message : messages_) {
        archive.require(space.contains(message.origin));
    }
    for (const Stimulus& stimulus : stimuli_) {
        archive.require(space.contains(stimulus.record.cell) && stimulus.record.radius >= 0);
    }
    archive.each(under_way_, [&](Posted& posted) {
        archive(posted.due, posted.serial, posted.message);
        archive.require(space.contains(posted.message.origin));
    });
    archive.require(std::is_heap(under_way_.begin(), under_way_.end(), std::greater<>()));
    bytes_under_way_ = 0;
    bytes_by_sender_.clear();
    for (const Posted& posted : under_way_) {
        count_in(posted.message);
    }
}

} // namespace ebertan::core
