// Named functions that are hard to call from Lua as a machine calls them.
#include <ebertan/plugin.hpp>

#include <limits>

namespace {

using ebertan::Npc;

bool coin(Npc npc) {
    return npc.random(7) < 0.5;
}

double column(Npc npc) {
    return npc.cell().x % 3;
}

double not_a_number(Npc /*npc*/) {
    return std::numeric_limits<double>::quiet_NaN();
}

double reciprocal(Npc /*npc*/, double number) {
    return 1 / number;
}

bool unless(Npc npc, bool flipped) {
    return coin(npc) != flipped;
}

void shout(Npc npc, const char* text) {
    npc.say((std::string(text) + '!').c_str());
}

const ebt_library* library() {
    using ebertan::query;
    static const std::array functions{
        query<coin>("end", "A keyword of Lua's"),
        query<column>("type", "A function of Lua's"),
        query<not_a_number>("ff_NotANumber", "Unlike every number"),
        query<reciprocal>("ff_Reciprocal", "Tells 0 from -0", "number"),
        query<unless>("ff_Unless", "Takes a boolean", "flipped"),
        ebertan::command<shout>("say", "A function that every script has", "text"),
    };
    static const ebt_library offered =
        ebertan::with_functions(ebertan::library_of<>("awkward", "1.0"), functions);
    return &offered;
}

} // namespace

EBT_PLUGIN(library);
