#include "limits/sizes.hpp"

namespace ebertan::test {
namespace {

std::string with_dialogue(Stage& stage, const std::string& more) {
    stage.folder.write("dialogues/Own.xml", "<Dialogue extends='Villager'>" + more + "</Dialogue>");
    return adept("<FSM>VillagerFSM</FSM><Parameters dialogue='Own'/>");
}

// A library with the behaviour Still, which is also what its loader makes of any file that can be read.
class StillLibrary {
public:
    explicit StillLibrary(uint32_t memory_size = 0) {
        behaviour_.name = "Still";
        behaviour_.states = &state_;
        behaviour_.state_count = 1;
        behaviour_.memory_size = memory_size;
        behaviour_.think = [](void*, const ebt_batch*) -> ebt_status { return EBT_OK; };
        loader_.name = "still";
        loader_.file_extension = ".xml";
        loader_.data = &library_;
        loader_.load = [](void* data, const ebt_host* host, const char* path,
                          const ebt_library** made) -> ebt_status {
            size_t length = 0;
            *made = host->read_text(host, path, &length) == nullptr ? nullptr : static_cast<ebt_library*>(data);
            return EBT_OK;
        };
        library_.id = "still";
        library_.behaviours = &behaviours_;
        library_.behaviour_count = 1;
        library_.loaders = &loaders_;
        library_.loader_count = 1;
    }
    StillLibrary(const StillLibrary&) = delete;
    StillLibrary& operator=(const StillLibrary&) = delete;

    [[nodiscard]] const ebt_library* get() const { return &library_; }

private:
    const char* state_ = "Idle";
    ebt_behaviour behaviour_ = defaults<ebt_behaviour>();
    const ebt_behaviour* behaviours_ = &behaviour_;
    ebt_loader loader_ = defaults<ebt_loader>();
    const ebt_loader* loaders_ = &loader_;
    ebt_library library_ = defaults<ebt_library>();
};

} // namespace

TEST_CASE("the counts in the plugins' files are accepted at their limits, and refused past them") {
    check_limit(10'000, "<Line> elements", [](Stage& stage, size_t count) {
        return with_dialogue(stage, "<Afraid>" + times(count, "<Line>Help #</Line>") + "</Afraid>");
    });
    check_limit(1000, "<Topic> elements", [](Stage& stage, size_t count) {
        return with_dialogue(stage, times(count, "<Topic name='T#'><Line>Yes</Line></Topic>"));
    });
    for (const auto& [kind, pattern] : {std::pair{"<Place>", "<Place object='O#'>there</Place>"},
                                        {"<Where>", "<Where here='#'>there</Where>"},
                                        {"<When>", "<When within='#'>then</When>"}}) {
        const std::string element = pattern;
        check_limit(1000, kind + std::string(" elements"),
                    [&](Stage& stage, size_t count) { return with_dialogue(stage, times(count, element)); });
    }
    check_refused_past(500, "from 1 to 500 bytes long", [](Stage& stage, size_t count) {
        return with_dialogue(stage, "<Afraid><Line>" + std::string(count, 'a') + "</Line></Afraid>");
    });
    check_limit(65'536, "bytes in a value", [](Stage& stage, size_t count) {
        return with_dialogue(stage, "<Afraid><Line>a" + std::string(count - 2, ' ') + "a</Line></Afraid>");
    });
    check_limit(32, "names for a <Topic>", [](Stage& stage, size_t count) {
        return with_dialogue(stage, "<Topic name='" + times(count, "T#;") + "'><Line>Yes</Line></Topic>");
    });
    check_limit(16, "dialogues that extend each other", [](Stage& stage, size_t count) {
        for (size_t file = 1; file < count; ++file) {
            const std::string base = file + 1 == count ? "Villager" : 'D' + std::to_string(file + 1);
            stage.folder.write("dialogues/D" + std::to_string(file) + ".xml",
                               "<Dialogue extends='" + base + "'/>");
        }
        return adept("<FSM>VillagerFSM</FSM><Parameters dialogue='D1'/>");
    });
    check_limit(1000, "<Action> elements", [](Stage& stage, size_t count) {
        stage.folder.write("machines/Own.xml", "<BasicFSM><State name='Go'>" +
                                                   times(count, "<Action>Hit#</Action>") +
                                                   "</State></BasicFSM>");
        return adept("<FSM>BasicFSM</FSM><Parameters machine='Own'/>");
    });
}

TEST_CASE("a script may have 16 MiB, and a world 4,096 of them") {
    const StillLibrary library;
    Stage stage;
    stage.world.register_library(library.get());
    const auto with_scripts = [&](size_t count, size_t length) {
        supply_copies(stage, count, "scripts/S", std::string(length, ' '));
        return stage.refusal(times(count, "<Spawn count='0'><Name>S#</Name><Character>Adept</Character>"
                                          "<Script engine='still'>S#.xml</Script></Spawn>"));
    };
    CHECK(with_scripts(1, 16 * mebibyte) == "");
    check_says(with_scripts(1, 16 * mebibyte + 1), "too many bytes in a script; the most is 16777216");
    CHECK(with_scripts(4096, 1) == "");
    check_says(with_scripts(4097, 1), "scenario.xml:1: too many behaviours; the most is 4096");
}

TEST_CASE("a behaviour may ask for 1 MiB for each NPC") {
    const StillLibrary most(mebibyte);
    const StillLibrary greedy(mebibyte + 1);
    Stage stage;
    check_says(refusal_of([&] { stage.world.register_library(greedy.get()); }), "more than 1 MiB of memory");
    stage.world.register_library(most.get());
    CHECK(stage.refusal(adept("<FSM>Still</FSM>")) == "");
}

} // namespace ebertan::test
