// Messages and noises: making them, and asking about those that have come since the last think.
#include "functions/groups.hpp"

#include <ebertan/plugin.hpp>

#include <string_view>

namespace ebertan::functions {
namespace {

float radius_of(double cells) {
    constexpr double farthest = 1e6;
    return static_cast<float>(std::clamp(cells, -farthest, farthest)); // the host refuses a negative one
}

ebt_message message_about_target(Npc npc, const char* kind) {
    auto message = defaults<ebt_message>();
    message.kind = kind;
    message.about = npc.target();
    message.cell = npc.senses().target_cell;
    return message;
}

void tell(Npc npc, ebt_npc other, const char* kind) {
    if (other != 0) {
        ebt_message message = message_about_target(npc, kind);
        message.to = other;
        npc.send(message);
    }
}

void call_allies(Npc npc, const char* kind, double cells) {
    ebt_message message = message_about_target(npc, kind);
    message.audience = EBT_TO_SIDE;
    message.side = npc.senses().side;
    message.radius = radius_of(cells);
    npc.send(message);
}

void make_noise(Npc npc, const char* kind, double cells) {
    auto noise = defaults<ebt_stimulus>();
    noise.kind = kind;
    noise.cell = npc.cell();
    noise.radius = radius_of(cells);
    npc.stimulate(noise);
}

std::optional<Cell> message_at(Npc npc, std::string_view kind) {
    for (const ebt_message& message : npc.messages()) {
        if (message.kind == kind) {
            return message.cell;
        }
    }
    return std::nullopt;
}

bool got_message(Npc npc, const char* kind) {
    return message_at(npc, kind).has_value();
}

Cell message_place(Npc npc, const char* kind) {
    return message_at(npc, kind).value_or(npc.cell());
}

std::optional<Cell> alarm_at(Npc npc) {
    if (npc.happened(EBT_HAPPENED_HIT) && npc.senses().hit_by != npc.nearest_enemy()) {
        const std::optional<ebt_sighting> attacker = npc.inspect(npc.senses().hit_by);
        if (attacker && attacker->relation == EBT_RELATION_ENEMY) {
            return attacker->cell;
        }
    }
    for (const ebt_message& message : npc.messages()) {
        if (std::string_view(message.kind) == "help") {
            const std::optional<ebt_sighting> caller = npc.inspect(message.from);
            if (!caller || caller->relation != EBT_RELATION_ENEMY) {
                return message.cell;
            }
        }
    }
    return std::nullopt;
}

// The strongest, and the latest among equals.
std::optional<Cell> strange_noise_at(Npc npc) {
    const ebt_stimulus* strongest = nullptr;
    for (const ebt_stimulus& stimulus : npc.stimuli()) {
        const bool is_explained = npc.sees_enemy() && stimulus.source == npc.nearest_enemy();
        if (!is_explained && (strongest == nullptr || stimulus.value >= strongest->value)) {
            strongest = &stimulus;
        }
    }
    return strongest == nullptr ? std::nullopt : std::optional(strongest->cell);
}

template <auto find>
bool is_found(Npc npc) {
    return find(npc).has_value();
}

template <auto find>
Cell place_found(Npc npc) {
    return find(npc).value_or(npc.cell());
}

} // namespace

Group news_functions() {
    return {
        command<tell>(
            "ff_Tell",
            "Sends a character a message about the NPC's target and its place, or the NPC's own place", "who",
            "kind"),
        command<call_allies>(
            "ff_CallAllies",
            "Like ff_Tell, but to everyone on the NPC's side within `cells`. 0 means any distance", "kind",
            "cells"),
        command<make_noise>("ff_MakeNoise", "Makes a stimulus that reaches everyone within `cells`", "kind",
                            "cells"),
        query<got_message>("ff_GotMessage", "Whether the NPC has just received a message of this kind", "kind"),
        query<message_place>("ff_MessagePlace",
                             "The place in the first new message of this kind; the NPC's own if there is none",
                             "kind"),
        query<is_found<alarm_at>>(
            "ff_IsAlarmed",
            "Whether the NPC was just called for help, or hit by an enemy other than the nearest visible one"),
        query<place_found<alarm_at>>(
            "ff_AlarmPlace",
            "Where the attacker or the call for help behind an alarm is; otherwise the NPC's own place"),
        query<is_found<strange_noise_at>>(
            "ff_HeardStrangeNoise",
            "Whether the NPC has just sensed a stimulus that is not from the nearest visible enemy"),
        query<place_found<strange_noise_at>>(
            "ff_NoisePlace", "Where the strongest strange noise was; the NPC's own place if there is none"),
    };
}

} // namespace ebertan::functions
