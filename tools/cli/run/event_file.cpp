#include "run/event_file.hpp"

#include "output/event_types.hpp"
#include "output/json.hpp"

#include <cfloat>

namespace ebertan::cli {
namespace {

const char* name_of(const Census& census, ebt_npc npc) {
    return npc == 0 ? nullptr : census.npc(npc).name;
}

const char* or_null(const char* text) {
    return *text == '\0' ? nullptr : text;
}

Json::Object details_of(const ebt_event& event, const char* other) {
    switch (event.type) {
    case EBT_EVENT_STATE:
        return {{"from", event.text}, {"to", event.name}};
    case EBT_EVENT_MOVE:
        return {{"x", event.cell.x}, {"z", event.cell.z}};
    case EBT_EVENT_CAST:
        return {{"action", event.name}, {"target", other}};
    case EBT_EVENT_OUTCOME:
        return {{"action", event.name}, {"result", event.text}};
    case EBT_EVENT_HIT:
        return {{"action", or_null(event.name)}, {"by", other}, {"damage", event.value}};
    case EBT_EVENT_DEATH:
        return {{"by", other}};
    case EBT_EVENT_SPAWN:
        return {{"x", event.cell.x}, {"z", event.cell.z}};
    case EBT_EVENT_TASK:
        return {{"status", event.text},
                {"x", event.cell.x},
                {"z", event.cell.z},
                {"kind", or_null(event.name)},
                {"target", other}};
    case EBT_EVENT_SAY:
    case EBT_EVENT_LOG:
        return {{"text", event.text}};
    case EBT_EVENT_FAULT:
    case EBT_EVENT_REFUSED:
        return {{"message", event.text}};
    case EBT_EVENT_STORY:
        return {{"from", or_null(event.text)}, {"to", event.name}};
    case EBT_EVENT_SUBSTATE:
        return {{"name", event.name}, {"object", event.text}};
    case EBT_EVENT_END:
        return {{"state", event.name}};
    case EBT_EVENT_MISSILE:
        return {{"action", event.name}, {"target", other}, {"speed", event.value}};
    case EBT_EVENT_RELOAD:
        if (event.value == 0) {
            return {{"file", event.name}, {"ok", false}, {"message", event.text}};
        }
        return {{"file", event.name}, {"ok", true}};
    case EBT_EVENT_CLAIM:
        return {{"object", event.name},
                {"what", event.text},
                {"slot", event.value},
                {"x", event.cell.x},
                {"z", event.cell.z}};
    case EBT_EVENT_LINK:
        return {{"kind", event.name}, {"x", event.cell.x}, {"z", event.cell.z}, {"seconds", event.value}};
    case EBT_EVENT_STATUS:
        if (event.value == 0 || event.value >= FLT_MAX) {
            return {{"status", event.name}, {"change", event.text}, {"by", other}};
        }
        return {{"status", event.name}, {"change", event.text}, {"by", other}, {"seconds", event.value}};
    case EBT_EVENT_MISS:
        return {{"action", event.name}, {"target", other}, {"x", event.cell.x}, {"z", event.cell.z}};
    case EBT_EVENT_AREA:
        return {{"action", event.name},
                {"target", other},
                {"x", event.cell.x},
                {"z", event.cell.z},
                {"radius", event.value}};
    default:
        return {};
    }
}

} // namespace

void write_events(const Census& census, WholeFile& file) {
    for (const ebt_event& event : census.world().events()) {
        const char* type = event_type_name(event.type);
        if (type == nullptr) {
            continue;
        }
        Json::Object line{{"tick", event.tick}, {"type", type}};
        if (event.npc != 0) {
            line.push_back({"npc", name_of(census, event.npc)});
        }
        const Json::Object details = details_of(event, name_of(census, event.other));
        line.insert(line.end(), details.begin(), details.end());
        if (*event.animation != '\0') {
            line.push_back({"animation", event.animation});
        }
        file.write(Json(std::move(line)).line());
    }
}

} // namespace ebertan::cli
