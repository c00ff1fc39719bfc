#include "story/objects.hpp"

#include "foundation/archive.hpp"
#include "foundation/limits.hpp"
#include "foundation/spelling.hpp"

#include <fmt/ranges.h>

namespace ebertan::core {

void Objects::Table::append(ObjectDefinition place, Origin origin) {
    by_name.emplace(place.name, static_cast<uint32_t>(places.size()));
    notes.push_back({origin, fmt::format("{}", fmt::join(place.tags, " "))});
    places.push_back(std::move(place));
}

Hash& Objects::Table::note_edit(const std::string& name) {
    return (edits ? *edits : edits.emplace()).add_text(name);
}

Objects::Objects(const Scene& scene, std::span<const ObjectDefinition> listed)
    : scene_(scene), listed_(listed) {
    for (const ObjectDefinition& place : listed) {
        table_.edit().append(place, Origin::Listed);
    }
}

std::optional<uint32_t> Objects::index_of(const std::string& name) const {
    const auto found = table_->by_name.find(name);
    return found == table_->by_name.end() ? std::nullopt : std::optional(found->second);
}

std::optional<Object> Objects::find(const std::string& name) const {
    if (const std::optional<uint32_t> index = index_of(name)) {
        return Object{.place = &places()[*index]};
    }
    const NpcIndex npc = scene_.roster.find_named(name);
    return npc == nobody ? std::nullopt : std::optional(Object{.npc = scene_.roster[npc].handle});
}

std::string Objects::unknown(std::string_view name) const {
    std::vector<std::string> names = scene_.roster.names();
    std::ranges::transform(places(), std::back_inserter(names), &ObjectDefinition::name);
    return unknown_name("object", name, names);
}

uint32_t Objects::named(const std::string& name) const {
    if (const std::optional<uint32_t> index = index_of(name)) {
        return *index;
    }
    std::vector<std::string> names(places().size());
    std::ranges::transform(places(), names.begin(), &ObjectDefinition::name);
    throw Nonsensical(unknown_name("object", name, names));
}

std::optional<Place> Objects::where(const Object& object) const {
    if (object.place != nullptr) {
        return where(*object.place);
    }
    const NpcIndex npc = scene_.roster.find(object.npc);
    return npc == nobody ? std::nullopt : std::optional(scene_.roster.place(npc));
}

Place Objects::where(const ObjectDefinition& place) const {
    const std::optional<Point>& point = place.spot.point;
    return point ? scene_.space.place_of(*point) : scene_.space.place_of(place.cell);
}

void Objects::add(ObjectDefinition place) {
    Table& table = table_.edit();
    Hash& hash = table.note_edit(place.name).add_cell(place.cell).add(place.slots);
    for (const std::string& tag : place.tags) {
        hash.add_text(tag);
    }
    table.append(std::move(place), Origin::Added);
}

void Objects::move(uint32_t index, Cell cell, Point point) {
    Table& table = table_.edit();
    ObjectDefinition& place = table.places[index];
    place.cell = cell;
    place.spot = {.point = point};
    table.notes[index].origin = std::max(table.notes[index].origin, Origin::Moved);
    table.note_edit(place.name).add_number(point.x).add_number(point.y).add_number(point.z);
}

void Objects::remove(uint32_t index) {
    Table& table = table_.edit();
    const std::string name = table.places[index].name;
    if (table.notes[index].origin != Origin::Added) {
        table.removed.insert(name);
    }
    std::swap(table.places[index], table.places.back());
    std::swap(table.notes[index], table.notes.back());
    table.by_name[table.places[index].name] = index;
    table.by_name.erase(name);
    table.places.pop_back();
    table.notes.pop_back();
    table.note_edit(name);
}

void Objects::add_to(Hash& hash) const {
    if (const std::optional<Hash>& edits = table_->edits) {
        hash.add(edits->value());
    }
}

void Objects::transfer(Archive& archive, ObjectDefinition& place, Origin& origin) {
    archive(place.name, origin);
    archive.require(origin <= Origin::Added);
    if (origin != Origin::Listed) {
        archive(place.cell, place.spot.point);
        archive.require(!place.spot.point || is_sound(*place.spot.point));
    }
    if (origin == Origin::Added) {
        archive(place.radius, place.tags, place.slots);
        archive.require(place.radius >= 0 && place.radius <= largest_arrival_radius &&
                        place.tags.size() <= limits::object_tags.most &&
                        place.slots <= limits::object_slots.most);
    }
}

// While `table_` is still the scenario's. A patch may have taken away the object, its tags or its part of the
// map.
void Objects::take_up(Table& table, ObjectDefinition saved, Origin origin) const {
    const std::optional<uint32_t> listed = index_of(saved.name);
    const bool has_room = scene_.space.contains(saved.cell) &&
                          (!saved.spot.point || scene_.space.cell_under(*saved.spot.point) == saved.cell);
    require_sense(!table.by_name.contains(saved.name));
    if (origin == Origin::Added && has_room) {
        const NameTable& tags = scene_.known_names.of(name_kinds::tag);
        std::erase_if(saved.tags, [&](const std::string& tag) { return tags.find(tag) == 0; });
        saved.slots = saved.tags.empty() ? 0 : saved.slots;
        if (listed) {
            table.removed.insert(saved.name);
        }
        table.append(std::move(saved), origin);
    } else if (origin != Origin::Added && listed) {
        ObjectDefinition place = listed_[*listed];
        const bool is_moved = origin == Origin::Moved && has_room;
        if (is_moved) {
            place.cell = saved.cell;
            place.spot = saved.spot;
        }
        table.append(std::move(place), is_moved ? origin : Origin::Listed);
    }
}

void Objects::transfer(Archive& archive) {
    Table read{.edits = archive.pass(table_->edits)};
    if (!read.edits) {
        return;
    }
    for (std::string& name : archive.pass(std::vector(table_->removed.begin(), table_->removed.end()))) {
        read.removed.insert(std::move(name));
    }
    const size_t count = archive.count(places().size());
    archive.require(count <= limits::objects.most);
    for (size_t index = 0; index < count; ++index) {
        ObjectDefinition place = archive.reading() ? ObjectDefinition() : places()[index];
        Origin origin = archive.reading() ? Origin::Listed : table_->notes[index].origin;
        transfer(archive, place, origin);
        if (archive.reading()) {
            take_up(read, std::move(place), origin);
        }
    }
    if (!archive.reading()) {
        return;
    }
    for (const ObjectDefinition& place : listed_) {
        if (!read.by_name.contains(place.name) && !read.removed.contains(place.name)) {
            read.append(place, Origin::Listed);
        }
    }
    table_.edit() = std::move(read);
}

} // namespace ebertan::core
