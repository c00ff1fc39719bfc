// Saves and recordings. An input names its scenario, and holds the contents of the file's blocks or sections,
// which get their lengths and checksums here. One that starts with a signature is tried as it is.
#include "foundation/archive.hpp"
#include "fuzz/orders.hpp"
#include "fuzz/target.hpp"
#include "fuzz/trial.hpp"
#include "persistence/recording.hpp"
#include "support/folder.hpp"
#include "support/forgery.hpp"

namespace ebertan::fuzz {
namespace {

using namespace std::string_view_literals;
using test::block_of;

constexpr std::array small_scenarios{"duel.xml"sv,   "fray.xml"sv,   "village.xml"sv, "tower.xml"sv,
                                     "chasm.xml"sv,  "charts.xml"sv, "shop.xml"sv,    "band.xml"sv,
                                     "places.xml"sv, "brawl.xml"sv};
constexpr std::string_view format_1_signature = "EBT-SAVE\1\0\0\0"sv;
constexpr std::string_view recording_signature = "EBT-PLAY\2\0\0\0"sv;
constexpr std::string_view next_block = "NEXT";
constexpr std::string_view next_section = "SECTION ";

// Of a file that the product wrote, whose blocks are under 16 MiB.
std::vector<std::string> blocks_in(std::string_view file) {
    std::vector<std::string> blocks;
    for (file.remove_prefix(test::signature_bytes); !file.empty();
         file.remove_prefix(blocks.back().size() + 12)) {
        blocks.emplace_back(file.substr(8, static_cast<uint8_t>(file[0]) +
                                               256U * static_cast<uint8_t>(file[1]) +
                                               65536U * static_cast<uint8_t>(file[2])));
    }
    return blocks;
}

// Without what depends on the current folder and on how the plugins were built.
std::string the_same_everywhere(const std::string& recording) {
    const std::string first = blocks_in(recording).front();
    core::RecordingStart start;
    core::Archive reader(first);
    reader(start);
    start.scenario_file = start.scenario;
    std::erase_if(start.fingerprints, [](const auto& entry) { return !entry.first.ends_with(".xml"); });
    core::Archive writer;
    writer(start);
    return std::string(recording_signature) + block_of(writer.written()) +
           recording.substr(recording_signature.size() + block_of(first).size());
}

class SavesTarget : public Target {
public:
    std::vector<std::string> seeds() override {
        std::vector<std::string> seeds;
        World& world = trial_.world();
        for (const std::string_view scenario : small_scenarios) {
            const std::string name(scenario);
            world.load(Trial::path_of(name), options_for(name));
            for (uint32_t order = 0; order < order_count; ++order) {
                world.tick();
                world.tick();
                give_order(world, order);
                std::string& seed = seeds.emplace_back(name + '\n');
                for (const auto& [section, bytes] : test::sections_of(world.save())) {
                    seed.append(next_section).append(section).append(1, '\n').append(bytes);
                }
            }
            seeds.push_back(name + '\n' + world.save());
        }
        return seeds;
    }

    bool run(std::string_view input) override {
        const NamedInput given(input);
        const std::string save =
            given.bytes.starts_with("EBT-") ? std::string(given.bytes) : file_of(given.bytes);
        if (std::ranges::count(small_scenarios, given.name) == 0 ||
            !trial_.load(given.name,
                         {.size = sizeof(ebt_load_options), .save = save.data(), .save_size = save.size()})) {
            return false;
        }
        trial_.play(given.name, 3);
        return true;
    }

private:
    // Bytes without sections are the contents of a save of format 1.
    static std::string file_of(std::string_view bytes) {
        if (!bytes.starts_with(next_section)) {
            return std::string(format_1_signature) + block_of(bytes);
        }
        test::SaveSections sections;
        while (bytes.starts_with(next_section)) {
            bytes.remove_prefix(next_section.size());
            const std::string_view whole = bytes.substr(0, bytes.find(next_section));
            const NamedInput section(whole);
            sections.emplace_back(section.name, section.bytes);
            bytes.remove_prefix(whole.size());
        }
        return test::save_of(sections);
    }

    Trial trial_;
};

// An empty first block stands for a sound one, so that the mutations fall on the game's inputs.
class RecordingsTarget : public Target {
public:
    RecordingsTarget() {
        for (const std::string_view scenario : small_scenarios) {
            const std::string name(scenario);
            starts_[name] = blocks_in(record(name, {})).front();
        }
    }

    std::vector<std::string> seeds() override {
        std::vector<std::string> seeds{"duel.xml\n" + record("duel.xml", {0, 1}),
                                       "duel.xml\n" + starts_["duel.xml"]};
        for (const auto& [name, start] : starts_) {
            for (uint32_t order = 0; order < order_count; ++order) {
                const std::vector<std::string> blocks =
                    blocks_in(record(name, {order, (order + 1) % order_count}));
                std::string& seed = seeds.emplace_back(name + '\n');
                for (size_t tick = 1; !blocks[tick].empty(); ++tick) {
                    seed.append(next_block).append(blocks[tick]);
                }
            }
        }
        return seeds;
    }

    bool run(std::string_view input) override {
        const NamedInput given(input);
        if (!starts_.contains(given.name)) {
            return false;
        }
        trial_.supply("recording", given.bytes.starts_with("EBT-") ? std::string(given.bytes) : file_of(given));
        const std::string path = Trial::path_of("recording");
        if (!trial_.load(given.name, {.size = sizeof(ebt_load_options), .recording_file = path.c_str()})) {
            return false;
        }
        bool is_as_recorded = true;
        for (size_t tick = 0; tick < most_ticks; ++tick) {
            is_as_recorded = expect_success_or_refusal(ebt_world_tick(trial_.world().get())) && is_as_recorded;
        }
        if (!given.bytes.starts_with("EBT-")) { // which may have ticks left
            trial_.play(given.name, 1);
        }
        return is_as_recorded;
    }

private:
    static constexpr size_t most_ticks = 3;

    std::string record(const std::string& scenario, const std::vector<uint32_t>& orders) {
        World& world = trial_.world();
        ebt_load_options options = options_for(scenario);
        options.game_flies_missiles = scenario == "duel.xml" ? 1 : 0;
        world.load(Trial::path_of(scenario), options);
        for (int tick = 0; tick < 28; ++tick) { // so that a hash of the whole world is due
            world.tick();
        }
        const std::string path = (folder_.path() / "recording").string();
        world.record(path.c_str());
        for (const uint32_t order : orders) {
            give_order(world, order);
            world.tick();
        }
        world.record(nullptr);
        return the_same_everywhere(test::read_file(path));
    }

    [[nodiscard]] std::string file_of(const NamedInput& given) const {
        std::string file(recording_signature);
        std::string_view rest = given.bytes;
        for (size_t block = 0; block <= most_ticks && (block == 0 || !rest.empty()); ++block) {
            const std::string_view contents = rest.substr(0, rest.find(next_block));
            file += block_of(block == 0 && contents.empty() ? starts_.at(given.name) : contents);
            rest.remove_prefix(std::min(contents.size() + next_block.size(), rest.size()));
        }
        return file;
    }

    test::Folder folder_;
    Trial trial_;
    std::map<std::string, std::string> starts_;
};

} // namespace

std::unique_ptr<Target> saves_target() {
    return std::make_unique<SavesTarget>();
}

std::unique_ptr<Target> recordings_target() {
    return std::make_unique<RecordingsTarget>();
}

} // namespace ebertan::fuzz
