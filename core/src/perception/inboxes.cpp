#include "perception/inboxes.hpp"

namespace ebertan::core {
namespace {

constexpr uint32_t header_length = 3;

} // namespace

void Inboxes::fill(std::span<const Notice> notices, const NeighbourGrid& neighbours, Scene& scene,
                   const ParallelFor& threads, const IsMuffled& is_muffled) {
    Roster& roster = scene.roster;
    starts_.resize(roster.size());
    sorters_.resize(neighbours.band_count());
    for (Sorter& sorter : sorters_) {
        sorter.sorted_slack.trim(sorter.sorted);
        sorter.sorted.clear();
        sorter.delivery_slack.trim(sorter.deliveries);
        sorter.deliveries.clear();
    }
    if (notices.empty()) {
        return;
    }
    threads(neighbours.band_count(), [&](uint32_t index) {
        const Trace::Span traced = threads.span("post");
        const NeighbourGrid::Band band = neighbours.band(index);
        Sorter& sorter = sorters_[index];
        // With room for the band's ups and downs.
        if (sorter.boxes.capacity() < 2 * band.entries.size()) {
            sorter.boxes.reserve(2 * band.entries.size() + band.entries.size() / 2);
        }
        sorter.boxes.assign(2 * band.entries.size(), 0);
        for (auto notice = notices.rbegin(); notice != notices.rend(); ++notice) {
            collect(sorter, *notice, neighbours, band, scene);
        }
        if (is_muffled) {
            muffle(sorter, band, is_muffled);
        }
        sort(sorter, band, roster);
    });
}

void Inboxes::collect(Sorter& sorter, const Notice& notice, const NeighbourGrid& neighbours,
                      const NeighbourGrid::Band& band, const Scene& scene) {
    const auto deliver = [&](std::span<const NeighbourGrid::Entry> run) {
        for (const NeighbourGrid::Entry& entry : run) {
            if (notice.reaches(entry, scene)) {
                const auto box = static_cast<uint32_t>(2 * (&entry - band.entries.data())) +
                                 static_cast<uint32_t>(notice.kind);
                ++sorter.boxes[box];
                sorter.deliveries.push_back({box, notice.item});
            }
        }
    };
    notice.for_each_run(neighbours, deliver, band.top, band.bottom);
}

void Inboxes::muffle(Sorter& sorter, const NeighbourGrid::Band& band, const IsMuffled& is_muffled) {
    std::erase_if(sorter.deliveries, [&](Delivery delivery) {
        const bool is_lost = delivery.box % 2 == static_cast<uint32_t>(Notice::Kind::Stimulus) &&
                             is_muffled(delivery.item, band.entries[delivery.box / 2].npc());
        sorter.boxes[delivery.box] -= is_lost ? 1 : 0;
        return is_lost;
    });
}

// A counting sort, in which the first delivery to an NPC makes room for all that it gets.
void Inboxes::sort(Sorter& sorter, const NeighbourGrid::Band& band, Roster& roster) {
    constexpr uint32_t placed = 1U << 31U;
    std::vector<uint32_t>& sorted = sorter.sorted;
    for (const auto [box, item] : sorter.deliveries) {
        const NeighbourGrid::Entry& receiver = band.entries[box / 2];
        uint32_t& start = starts_[receiver.npc()];
        if (sorter.boxes[box] < placed) {
            const uint32_t messages = sorter.boxes[box & ~1U];
            const uint32_t stimuli = sorter.boxes[box | 1U];
            start = static_cast<uint32_t>(sorted.size());
            roster.news[receiver.npc()].happened |=
                (messages > 0 ? EBT_HAPPENED_MESSAGE : 0) | (stimuli > 0 ? EBT_HAPPENED_STIMULUS : 0);
            sorted.insert(sorted.end(), {receiver.handle, messages, stimuli});
            sorted.resize(sorted.size() + messages + stimuli);
            sorter.boxes[box & ~1U] += placed;
            sorter.boxes[box | 1U] += placed;
        }
        const uint32_t first = start + header_length + (box % 2 == 0 ? 0 : sorted[start + 1]);
        sorted[first + --sorter.boxes[box] - placed] = item;
    }
}

std::span<const uint32_t> Inboxes::of(const Body& body, Notice::Kind kind,
                                      const NeighbourGrid& neighbours) const {
    const NpcIndex npc = index_in(body.handle);
    const uint32_t band = neighbours.band_at(body.cell.z);
    if (npc >= starts_.size() || band >= sorters_.size() || starts_[npc] >= sorters_[band].sorted.size()) {
        return {};
    }
    const auto own = std::span(sorters_[band].sorted).subspan(starts_[npc]);
    if (own.front() != body.handle) {
        return {};
    }
    return kind == Notice::Kind::Message ? own.subspan(header_length, own[1])
                                         : own.subspan(header_length + own[1], own[2]);
}

} // namespace ebertan::core
