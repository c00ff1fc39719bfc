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
        command<tell>("ff_Tell",
                      "Sends a character a message about its target and that one's place, or its own", "who",
                      "kind"),
        command<call_allies>("ff_CallAllies",
                             "As ff_Tell, to all of its side within so many cells; with 0, however far", "kind",
                             "cells"),
        command<make_noise>("ff_MakeNoise", "Makes a stimulus that reaches everyone within so many cells",
                            "kind", "cells"),
        query<got_message>("ff_GotMessage", "Whether a message of a kind has just reached it", "kind"),
        query<message_place>("ff_MessagePlace",
                             "The place in the first new message of a kind; or else its own place", "kind"),
        query<is_found<alarm_at>>(
            "ff_IsAlarmed",
            "Whether it was just called for help, or hit by an enemy other than the nearest that it sees"),
        query<place_found<alarm_at>>("ff_AlarmPlace",
                                     "Where that attacker is, or where help is wanted; or else its own place"),
        query<is_found<strange_noise_at>>(
            "ff_HeardStrangeNoise",
            "Whether a stimulus has just reached it that is not from the nearest enemy that it sees"),
        query<place_found<strange_noise_at>>("ff_NoisePlace",
                                             "Where the strongest strange noise was; or else its own place"),
    };
}

} // namespace ebertan::functions
