// Objects come, move and go, and their slots with them.
#include "claims/claims.hpp"

#include "foundation/limits.hpp"

#include <fmt/format.h>

namespace ebertan::core {
namespace {

std::string lack_of_room(const ObjectDefinition& object, size_t room) {
    return fmt::format(R"(the object "{}" has {} slot{}, but there is room for {} at {},{})", object.name,
                       object.slots, object.slots == 1 ? "" : "s", room, object.cell.x, object.cell.z);
}

Cell cell_for_object(const Space& space, Point position) {
    const std::optional<Cell> cell = space.cell_under(position);
    return cell ? *cell : throw Nonsensical(space.outside("point", position));
}

} // namespace

void Claims::check_room(Diagnostics& diagnostics) const {
    for (uint32_t index = 0; index < objects_.places().size(); ++index) {
        const ObjectDefinition& object = objects_.places()[index];
        if (slots_.of(index).size() < object.slots && scene_.space.contains(object.cell)) {
            diagnostics.error(object.source, lack_of_room(object, slots_.of(index).size()));
        }
    }
}

std::vector<Place> Claims::room_for(const ObjectDefinition& object, uint32_t count,
                                    std::optional<uint32_t> replacing) {
    std::vector<Place> places = slots_.find_room(objects_.where(object), count, replacing);
    if (places.size() < count) {
        throw Nonsensical(lack_of_room(object, places.size()));
    }
    return places;
}

void Claims::add_object(ObjectDefinition object) {
    if (object.name.empty()) {
        throw Nonsensical("the object has no name");
    }
    if (objects_.index_of(object.name)) {
        throw Nonsensical(fmt::format(R"(there is already an object "{}")", object.name));
    }
    for (const auto& [limit, count] : std::initializer_list<std::pair<Limit, uint64_t>>{
             {limits::name, object.name.size()},
             {limits::objects, objects_.places().size() + 1},
             {limits::object_slots, object.slots},
             {limits::slots, uint64_t{slots_.count()} + object.slots}}) {
        if (count > limit.most) {
            throw Nonsensical(limit.cause());
        }
    }
    for (const std::string& tag : object.tags) {
        if (const std::optional<std::string> objection =
                scene_.known_names.objection_to(name_kinds::tag, tag)) {
            throw Nonsensical(*objection + " (a <Tag> in the scenario declares one)");
        }
    }
    if (object.spot.point) {
        object.cell = cell_for_object(scene_.space, *object.spot.point);
    } else if (!scene_.space.contains(object.cell)) {
        throw Nonsensical(scene_.space.outside("cell", object.cell));
    }
    const std::vector<Place> places = room_for(object, object.slots, std::nullopt);
    objects_.add(std::move(object));
    slots_.add(static_cast<uint32_t>(objects_.places().size() - 1), places);
}

void Claims::move_object(const std::string& name, Point position) {
    const uint32_t index = objects_.named(name);
    ObjectDefinition moved = objects_.places()[index];
    if (moved.spot.point == position) {
        return;
    }
    moved.cell = cell_for_object(scene_.space, position);
    moved.spot = {.point = position};
    const std::vector<Place> places = room_for(moved, static_cast<uint32_t>(slots_.of(index).size()), index);
    objects_.move(index, moved.cell, position);
    slots_.move(index, places);
    for (const Slot& slot : slots_.of(index)) {
        if (slot.holder != nobody) {
            scene_.roster.news[slot.holder].happened |= EBT_HAPPENED_CLAIM_CHANGED;
        }
    }
}

void Claims::remove_object(const std::string& name) {
    const uint32_t index = objects_.named(name);
    for (const Slot& slot : slots_.of(index)) {
        if (slot.holder != nobody) {
            take_away(slot.holder);
        }
    }
    slots_.remove(index, static_cast<uint32_t>(objects_.places().size() - 1));
    objects_.remove(index);
    const std::span<const Slot> renumbered = slots_.of(index);
    for (uint32_t slot = 0; slot < renumbered.size(); ++slot) {
        if (renumbered[slot].holder != nobody) {
            claimants_[renumbered[slot].holder].held = SlotId{index, slot};
        }
    }
}

void Claims::give(NpcIndex npc, const std::string& object) {
    const std::optional<SlotId> held = held_by(npc);
    if (object.empty()) {
        held ? take_away(npc) : release(npc);
        return;
    }
    const uint32_t index = objects_.named(object);
    if (held && held->object == index) {
        return;
    }
    std::pair<float, SlotId> best{unlimited, {}};
    for (SlotId id{index, 0}; id.slot < slots_.of(index).size(); ++id.slot) {
        if (slots_[id].holder == nobody) {
            best = std::min(best,
                            {scene_.space.squared_distance(scene_.roster.place(npc), slots_.place_of(id)), id});
        }
    }
    if (best.first == unlimited) {
        throw Nonsensical(fmt::format(R"(the object "{}" has no free slot)", object));
    }
    take_away(npc);
    claimant(npc).tag = 0;
    grant(npc, best.second);
}

} // namespace ebertan::core
