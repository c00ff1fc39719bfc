#pragma once

#include "assembly/setup.hpp"
#include "definitions/scenario.hpp"

#include <tuple>

namespace ebertan::core {

class ClaimServices;
class Director;
class FunctionServices;
class NameServices;
class PlaceServices;
class RequestServices;
class SquadServices;
class ThinkServices;

// The ebt_host that plugins hold. It passes each call on to a service. It outlasts a reload, as their instances
// may, and is then turned to the new world's services.
class Host : public HostTable {
public:
    using Services = std::tuple<const Setup*, const ClaimServices*, const NameServices*, const ThinkServices*,
                                const RequestServices*, const Director*, const SquadServices*,
                                const PlaceServices*, const FunctionServices*>;

    Host(uint32_t ticks_a_second, const ScriptLimits& limits);

    void turn_to(const Services& services) { services_ = services; }

    static const ebt_director& director();

private:
    template <auto method, class... Arguments>
    static auto pass_on(const ebt_host* host, Arguments... arguments);
    template <auto method, class... Arguments>
    static auto or_nothing(const ebt_host* host, Arguments... arguments);
    template <auto method, class... Arguments>
    static const char* or_refusal(const ebt_host* host, Arguments... arguments);

    static const void* find_extension(const ebt_host* host, const char* id);

    Services services_;
    mutable std::string director_refusal_;
};

} // namespace ebertan::core
