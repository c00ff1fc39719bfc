// A machine's expressions. The first line of an input says where one stands: `when`, `call`, `do`, or as the
// new value of a `number` or a `place`.
#include "fuzz/target.hpp"
#include "fuzz/trial.hpp"

namespace ebertan::fuzz {
namespace {

std::string escaped(std::string_view text) {
    std::string xml;
    for (const char letter : text) {
        if (letter == '<' || letter == '&' || letter == '"') {
            xml += "&#" + std::to_string(letter) + ';';
        } else {
            xml += letter;
        }
    }
    return xml;
}

std::string machine_with(const NamedInput& given) {
    const auto part = [&](std::string_view name, std::string_view usual) {
        return escaped(given.name == name ? given.bytes : usual);
    };
    const std::string body = "<Execute><Call>" + part("call", "ff_Stand") + R"(</Call><Set name="n" to=")" +
                             part("number", "n + 1") + R"("/><Set name="post" to=")" + part("place", "post") +
                             R"("/></Execute>)";
    return R"xml(<Machine><Parameter name="round" type="place" list="true" default="1 1; 2 3"/>
        <Variable name="n" start="1"/><Variable name="word" start="'ammo'"/>
        <Variable name="post" start="place(1, 2)"/><Variable name="spot" start="point(1, 0, 2)"/>
        <Variable name="who" start="senses.self"/><State name="A" do=")xml" +
           part("do", "Wait(9)") + "\">" + body + R"(<Transition to="B" when=")" + part("when", "false") +
           R"("/></State><State name="B">)" + body + "</State></Machine>";
}

std::string example_call(const ebt_offer_info& offer) {
    const std::map<uint32_t, std::string> examples{{EBT_TYPE_NAME, "'ammo'"},
                                                   {EBT_TYPE_PLACE, "1, 2"},
                                                   {EBT_TYPE_POINT, "spot"},
                                                   {EBT_TYPE_NPC, "who"},
                                                   {EBT_TYPE_BOOLEAN, "true"}};
    std::string arguments;
    for (uint32_t index = 0; index < offer.function->parameter_count; ++index) {
        const uint32_t type =
            EBT_AT(const ebt_parameter, offer.function->parameters, offer.function->parameter_stride, index)
                ->type;
        arguments += (index == 0 ? "" : ", ") + (examples.contains(type) ? examples.at(type) : "3");
    }
    return offer.name + ('(' + arguments + ')');
}

std::string example_use(const ebt_offer_info& offer) {
    const std::string call = example_call(offer);
    if (offer.function->kind != EBT_FUNCTION_QUERY) {
        return (offer.function->kind == EBT_FUNCTION_LASTING ? "do\n" : "call\n") + call;
    }
    const uint32_t type = offer.function->result_type;
    if (type == EBT_TYPE_PLACE || type == EBT_TYPE_POINT) {
        return "place\n" + call;
    }
    return "when\n" + call + (type == EBT_TYPE_NUMBER ? " < 1" : " <> " + call);
}

// No other gives seeds, as a build may lack it.
uint32_t library_of_functions(const World& world) {
    uint32_t index = 0;
    for (const ebt_library_info& library : world.libraries()) {
        if (library.id != nullptr && std::string_view(library.id) == "functions") {
            return index;
        }
        ++index;
    }
    throw std::runtime_error("the plugin of the shipped functions is missing");
}

class ConditionsTarget : public Target {
public:
    ConditionsTarget() {
        trial_.add("alone.xml", R"(<Scenario><Map width="4" depth="4"/><Spawn count="1"><Name>One</Name>
            <Script engine="machine">machines/Sentry.xml</Script><Character>Plain</Character></Spawn></Scenario>)");
        trial_.add("characters/Plain.xml", R"(<NPC><Attributes hp="9"/><Variable name="ammo" max="2"/></NPC>)");
    }

    std::vector<std::string> seeds() override {
        std::vector<std::string> seeds{
            "when\nff_EnemyDead or (time_in_state > 3 and not ff_CanSeeTarget)",
            "when\nammo <= -0.5 or 1e3 <> hp and not not true or ff_IsMoving = 0 or 2 >= ff_Random",
            "when\nin_state('A') and word <> 'b' and (who = nobody or not state.done) and post.x > spot.y - 1",
            "when\nsenses.target or distance(round[n % count(round)], spot) > senses.tick / senses.tick_rate",
            "number\nclamp(-n * 2.5, min(0, n), max(abs(n), sqrt(4))) + floor(n / 3) - ceil(0.5) % 2",
            "number\nif(n > 1, n * 1e300, senses.cell.z)",
            "place\nif(n > 1, place(post.x + 1, n), round[1])",
            "place\npoint(n, 0.5, spot.z * 2)",
            "do\nWalkTo(round[n - 1])",
            "call\nff_GoTo(post.x + 1, n)",
            "call\nff_Say(if(n > 1, word, 'b'))",
            "call\nff_Say('it''s')"};
        for (const ebt_offer_info& offer : trial_.world().offers(library_of_functions(trial_.world()))) {
            seeds.push_back(example_use(offer));
        }
        return seeds;
    }

    bool run(std::string_view input) override {
        return trial_.play_with("machines/Sentry.xml", machine_with(NamedInput(input)), "alone.xml", 3);
    }

private:
    Trial trial_;
};

} // namespace

std::unique_ptr<Target> conditions_target() {
    return std::make_unique<ConditionsTarget>();
}

} // namespace ebertan::fuzz
