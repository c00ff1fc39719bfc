#include "services/host.hpp"

#include "foundation/spelling.hpp"
#include "services/claim_services.hpp"
#include "services/director.hpp"
#include "services/function_services.hpp"
#include "services/name_services.hpp"
#include "services/place_services.hpp"
#include "services/request_check.hpp"
#include "services/request_services.hpp"
#include "services/squad_services.hpp"
#include "services/think_services.hpp"

namespace ebertan::core {
namespace {

template <class Service, class Result, class... Arguments>
const Service* owner_of(Result (Service::*method)(Arguments...) const);

const Host& host_of(const ebt_host* host) {
    return *static_cast<const Host*>(host);
}

const char* nearest_candidate(const ebt_host* host, const char* name, const char* const* candidates,
                              uint32_t count) {
    try {
        const auto nearest = name == nullptr || candidates == nullptr ||
                                     std::ranges::count(std::span(candidates, count), nullptr) > 0
                                 ? std::nullopt
                                 : nearest_name(name, std::vector<std::string>(candidates, candidates + count));
        return nearest ? candidates[*nearest] : nullptr;
    } catch (const std::bad_alloc&) {
        host_of(host).ran_out_of_memory = true;
        return nullptr;
    }
}

} // namespace

template <auto method, class... Arguments>
auto Host::pass_on(const ebt_host* host, Arguments... arguments) {
    return (std::get<decltype(owner_of(method))>(host_of(host).services_)->*method)(arguments...);
}

// No exception may pass through a plugin's frames. A function that runs out of memory gives a harmless answer,
// here 0 or null, and the host throws once the plugin has returned.
template <auto method, class... Arguments>
auto Host::or_nothing(const ebt_host* host, Arguments... arguments) {
    try {
        return pass_on<method>(host, arguments...);
    } catch (const std::bad_alloc&) {
        host_of(host).ran_out_of_memory = true;
        return decltype(pass_on<method>(host, arguments...))();
    }
}

// For one whose null means that it is done.
template <auto method, class... Arguments>
const char* Host::or_refusal(const ebt_host* host, Arguments... arguments) {
    try {
        if constexpr (std::is_void_v<decltype(pass_on<method>(host, arguments...))>) {
            return refusal_of(host_of(host).director_refusal_, [&] { pass_on<method>(host, arguments...); });
        } else {
            return pass_on<method>(host, arguments...);
        }
    } catch (const std::bad_alloc&) {
        host_of(host).ran_out_of_memory = true;
        return "out of memory";
    }
}

const void* Host::find_extension(const ebt_host* /*host*/, const char* id) {
    static const ebt_xml_reader xml_reader = [] {
        ebt_xml_reader reader = Setup::xml_functions();
        reader.open = or_nothing<&Setup::open>;
        return reader;
    }();
    return id != nullptr && std::string_view(id) == EBT_EXTENSION_XML ? &xml_reader : nullptr;
}

Host::Host(uint32_t ticks_a_second, const ScriptLimits& limits)
    : HostTable{{sizeof(ebt_host), ticks_a_second, core::lane_count, limits.work, limits.memory}} {
    extension = find_extension;
    suggest = nearest_candidate;

    variable_id = or_nothing<&NameServices::variable_id>;
    action_id = or_nothing<&NameServices::action_id>;
    variable_name = or_nothing<&NameServices::variable_name>;
    action_name = or_nothing<&NameServices::action_name>;
    npc_name = or_nothing<&NameServices::npc_name>;
    find_npc = or_nothing<&NameServices::find_npc>;
    find_object = or_nothing<&NameServices::find_object>;
    object_position = or_nothing<&NameServices::object_position>;
    object_name = or_nothing<&NameServices::object_name>;
    story_state = or_nothing<&NameServices::story_state>;
    function_id = or_nothing<&NameServices::function_id>;
    function = or_nothing<&NameServices::function>;
    name_at = or_nothing<&NameServices::name_at>;
    check_name = or_refusal<&NameServices::check_name>;

    report = or_nothing<&Setup::report>;
    find_file = or_nothing<&Setup::find_file>;
    read_text = or_nothing<&Setup::read_text>;
    list_files = or_nothing<&Setup::list_files>;

    random = or_nothing<&ThinkServices::random>;
    seen = or_nothing<&ThinkServices::seen>;
    count_seen = or_nothing<&ThinkServices::count_seen>;
    point_at = or_nothing<&ThinkServices::point_at>;
    can_see_point = or_nothing<&ThinkServices::can_see_point>;
    cell_size = or_nothing<&ThinkServices::cell_size>;
    inspect = or_nothing<&ThinkServices::inspect>;
    variable_of = or_nothing<&ThinkServices::variable_of>;
    fighter = or_nothing<&ThinkServices::fighter>;
    ground = or_nothing<&ThinkServices::ground>;
    can_step = or_nothing<&ThinkServices::can_step>;
    can_stand = or_nothing<&ThinkServices::can_stand>;
    nearest_reachable = or_nothing<&ThinkServices::nearest_reachable>;
    can_see = or_nothing<&ThinkServices::can_see>;
    can_cast = or_nothing<&ThinkServices::can_cast>;
    status = or_nothing<&ThinkServices::status>;
    cooldown = or_nothing<&ThinkServices::cooldown>;
    forecast = or_nothing<&ThinkServices::forecast>;
    choose_action = or_nothing<&ThinkServices::choose_action>;
    message = or_nothing<&ThinkServices::message>;
    stimulus = or_nothing<&ThinkServices::stimulus>;
    task = or_nothing<&ThinkServices::task>;

    claim = or_refusal<&ClaimServices::claim>;
    release = or_refusal<&ClaimServices::release>;
    claimed = or_nothing<&ClaimServices::claimed>;
    free_slots = or_nothing<&ClaimServices::free_slots>;

    ask_place = or_refusal<&PlaceServices::ask_place>;
    place_answer = or_nothing<&PlaceServices::place_answer>;
    line_of_sight = or_nothing<&PlaceServices::line_of_sight>;
    path_cost = or_nothing<&PlaceServices::path_cost>;
    obstacle_height = or_nothing<&PlaceServices::obstacle_height>;

    send = or_refusal<&RequestServices::send>;
    stimulate = or_refusal<&RequestServices::stimulate>;
    push_task = or_refusal<&RequestServices::push_task>;
    finish_task = or_refusal<&RequestServices::finish_task>;
    call = or_refusal<&FunctionServices::call>;
    perform = or_refusal<&FunctionServices::perform>;
    say = or_nothing<&RequestServices::say>;
    log = or_nothing<&RequestServices::log>;
    because = or_nothing<&RequestServices::because>;
    sleep = or_nothing<&RequestServices::sleep>;
    wake = or_nothing<&RequestServices::wake>;
    fault = or_nothing<&RequestServices::fault>;

    awareness = or_nothing<&SquadServices::awareness>;
    squad = or_nothing<&SquadServices::squad>;
    set_formation = or_refusal<&SquadServices::set_formation>;
    ask_token = or_nothing<&SquadServices::ask_token>;
    write_board = or_refusal<&SquadServices::write_board>;
    read_board = or_nothing<&SquadServices::read_board>;
}

const ebt_director& Host::director() {
    static constexpr ebt_director table{
        .size = sizeof(ebt_director),
        .inspect = or_refusal<&Director::inspect>,
        .give_task = or_refusal<&Director::give_task>,
        .cancel_tasks = or_refusal<&Director::cancel_tasks>,
        .get_variable = or_refusal<&Director::get_variable>,
        .set_variable = or_refusal<&Director::set_variable>,
        .send = or_refusal<&Director::send>,
        .stimulate = or_refusal<&Director::stimulate>,
        .say = or_refusal<&Director::say>,
        .raise = or_refusal<&Director::raise>,
        .give_status = or_refusal<&Director::give_status>,
        .clear_status = or_refusal<&Director::clear_status>,
    };
    return table;
}

} // namespace ebertan::core
