// A machine's conditions and calls. The first line of an input is `when` or `call`.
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

std::string machine_with(std::string_view condition, std::string_view call) {
    const std::string body = "<Execute><Call>" + escaped(call) + "</Call></Execute>";
    return R"(<Machine><State name="A">)" + body + R"(<Transition to="B" when=")" + escaped(condition) +
           R"("/></State><State name="B">)" + body + "</State></Machine>";
}

std::string example_call(const ebt_offer_info& offer) {
    std::string arguments;
    for (uint32_t index = 0; index < offer.function->parameter_count; ++index) {
        const uint32_t type =
            EBT_AT(const ebt_parameter, offer.function->parameters, offer.function->parameter_stride, index)
                ->type;
        const std::map<uint32_t, std::string> examples{{EBT_TYPE_NAME, "'ammo'"}, {EBT_TYPE_PLACE, "1, 2"}};
        arguments += (index == 0 ? "" : ", ") + (examples.contains(type) ? examples.at(type) : "3");
    }
    return offer.name + ('(' + arguments + ')');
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
            "call\nff_Say('it''s')"};
        for (const ebt_offer_info& offer : trial_.world().offers(library_of_functions(trial_.world()))) {
            seeds.push_back(std::string_view(offer.kind) == "query" ? "when\n" + example_call(offer) + " < 1"
                                                                    : "call\n" + example_call(offer));
        }
        return seeds;
    }

    bool run(std::string_view input) override {
        const NamedInput given(input);
        const std::string machine =
            given.name == "call" ? machine_with("false", given.bytes) : machine_with(given.bytes, "ff_Stand");
        return trial_.play_with("machines/Sentry.xml", machine, "alone.xml", 2);
    }

private:
    Trial trial_;
};

} // namespace

std::unique_ptr<Target> conditions_target() {
    return std::make_unique<ConditionsTarget>();
}

} // namespace ebertan::fuzz
