#include "run/event_file.hpp"

#include "output/json.hpp"

namespace ebertan::cli {
namespace {

struct Description {
    const char* type = nullptr; // null for one that a newer library added
    Json::Object details;
};

const char* name_of(const Census& census, ebt_npc npc) {
    return npc == 0 ? nullptr : census.npc(npc).name;
}

const char* or_null(const char* text) {
    return *text == '\0' ? nullptr : text;
}

Description describe(const ebt_event& event, const char* other) {
    switch (event.type) {
    case EBT_EVENT_STATE:
        return {"state", {{"from", event.text}, {"to", event.name}}};
    case EBT_EVENT_MOVE:
        return {"move", {{"x", event.cell.x}, {"z", event.cell.z}}};
    case EBT_EVENT_CAST:
        return {"cast", {{"action", event.name}, {"target", other}}};
    case EBT_EVENT_OUTCOME:
        return {"outcome", {{"action", event.name}, {"result", event.text}}};
    case EBT_EVENT_HIT:
        return {"hit", {{"action", event.name}, {"by", other}, {"damage", event.value}}};
    case EBT_EVENT_DEATH:
        return {"death", {{"by", other}}};
    case EBT_EVENT_SPAWN:
        return {"spawn", {{"x", event.cell.x}, {"z", event.cell.z}}};
    case EBT_EVENT_TASK:
        return {"task",
                {{"status", event.text},
                 {"x", event.cell.x},
                 {"z", event.cell.z},
                 {"kind", or_null(event.name)},
                 {"target", other}}};
    case EBT_EVENT_SAY:
        return {"say", {{"text", event.text}}};
    case EBT_EVENT_LOG:
        return {"log", {{"text", event.text}}};
    case EBT_EVENT_FAULT:
        return {"fault", {{"message", event.text}}};
    case EBT_EVENT_REFUSED:
        return {"refused", {{"message", event.text}}};
    case EBT_EVENT_STORY:
        return {"story", {{"from", or_null(event.text)}, {"to", event.name}}};
    case EBT_EVENT_SUBSTATE:
        return {"substate", {{"name", event.name}, {"object", event.text}}};
    case EBT_EVENT_END:
        return {"end", {{"state", event.name}}};
    case EBT_EVENT_MISSILE:
        return {"missile", {{"action", event.name}, {"target", other}, {"speed", event.value}}};
    case EBT_EVENT_RELOAD:
        if (event.value == 0) {
            return {"reload", {{"file", event.name}, {"ok", false}, {"message", event.text}}};
        }
        return {"reload", {{"file", event.name}, {"ok", true}}};
    default:
        return {};
    }
}

} // namespace

void write_events(const Census& census, WholeFile& file) {
    for (const ebt_event& event : census.world().events()) {
        const auto [type, details] = describe(event, name_of(census, event.other));
        if (type == nullptr) {
            continue;
        }
        Json::Object line{{"tick", event.tick}, {"type", type}};
        if (event.npc != 0) {
            line.push_back({"npc", name_of(census, event.npc)});
        }
        line.insert(line.end(), details.begin(), details.end());
        if (*event.animation != '\0') {
            line.push_back({"animation", event.animation});
        }
        file.write(Json(std::move(line)).line());
    }
}

} // namespace ebertan::cli
