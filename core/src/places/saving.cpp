#include "places/places.hpp"

namespace ebertan::core {

// Only the order of tickets counts, so the line is kept as a list.
void Places::transfer(Archive& archive) {
    std::vector<NpcIndex> askers;
    askers.reserve(inquiries_.size());
    for (const auto& [npc, inquiry] : inquiries_) {
        askers.push_back(npc);
    }
    std::vector<NpcIndex> line;
    line.reserve(line_.size());
    for (const auto& [ticket, npc] : line_) {
        line.push_back(npc);
    }
    archive(askers, line, holds_);
    archive.require(std::ranges::adjacent_find(askers, std::greater_equal<>()) == askers.end());

    for (const NpcIndex npc : askers) {
        Inquiry& inquiry = inquiries_[npc];
        archive(inquiry.question, inquiry.asking, inquiry.asked_at, inquiry.answered_at, inquiry.grains,
                inquiry.turn_began_at, inquiry.best);
        if (archive.pass(static_cast<bool>(inquiry.weighing))) {
            archive(inquiry.weighing.made());
        }
        if (archive.reading()) {
            resume(archive, npc, inquiry);
        }
    }
    for (size_t place = 0; archive.reading() && place < line.size(); ++place) {
        const auto found = inquiries_.find(line[place]);
        archive.require(found != inquiries_.end() && found->second.asking == EBT_ASKING_WAITING &&
                        found->second.ticket == 0);
        line_[found->second.ticket = ++last_ticket_] = line[place];
    }
}

// A reload may have changed the map, so each figure's cell is worked out again if it is off that.
void Places::resume(Archive& archive, NpcIndex npc, Inquiry& inquiry) {
    archive.require(npc < scene_.roster.size() && scene_.roster[npc].alive &&
                    inquiry.question.query != nullptr && inquiry.asking >= EBT_ASKING_WAITING &&
                    inquiry.asking <= EBT_ASKING_NOWHERE);
    if (!inquiry.weighing) {
        return;
    }
    Weighing& weighing = *inquiry.weighing;
    archive.require(inquiry.asking == EBT_ASKING_WAITING &&
                    (weighing.awaited.empty() || ways_.are_the_games()));
    for (std::vector<Figure>& figures : weighing.figures) {
        for (Figure& figure : figures) {
            if (Place& feet = figure.view.feet; !scene_.space.contains(feet.cell)) {
                feet = scene_.space.place_of(feet.point);
            }
        }
    }
    const size_t probes_before = probes_.size();
    send_probes(npc, weighing);
    archive.require(probes_.size() == probes_before + weighing.awaited.size());
}

} // namespace ebertan::core
