// One XML file of a small scenario at a time.
#include "fuzz/target.hpp"
#include "fuzz/trial.hpp"

#include <algorithm>
#include <array>
#include <span>

namespace ebertan::fuzz {
namespace {

struct XmlFile {
    std::string_view name;
    std::string_view scenario;       // that reads it
    std::string_view relatives = {}; // how the names of the shipped files of its kind start
};

constexpr std::array xml_files{
    XmlFile{"duel.xml", "duel.xml", "ice.xml"},
    XmlFile{"fray.xml", "fray.xml", "movers.xml"},
    XmlFile{"village.xml", "village.xml", "patrol.xml"},
    XmlFile{"chasm.xml", "chasm.xml", "movers.xml"},
    XmlFile{"characters/Mage.xml", "duel.xml", "characters/B"},
    XmlFile{"actions/Tricks.xml", "duel.xml", "actions/"},
    XmlFile{"actions/Abilities.xml", "brawl.xml", "actions/Warlord.xml"},
    XmlFile{"movers/Hiker.xml", "duel.xml", "movers/"},
    XmlFile{"machines/Sentry.xml", "duel.xml", "machines/Patrol.xml"},
    XmlFile{"machines/BasicFSM.xml", "fray.xml", "machines/BasicFSM.xml"},
    XmlFile{"charts.xml", "charts.xml"},
    XmlFile{"shop.xml", "shop.xml"},
    XmlFile{"trees/Chores.xml", "shop.xml"},
    XmlFile{"machines/Warden.xml", "charts.xml"},
    XmlFile{"machines/Errand.xml", "charts.xml"},
    XmlFile{"queries/Nook.xml", "places.xml", "queries/"},
    XmlFile{"stories/errand.xml", "village.xml", "stories/"},
    XmlFile{"dialogues/Chat.xml", "village.xml", "dialogues/"},
    XmlFile{"band.xml", "band.xml"},
    XmlFile{"characters/Scout.xml", "band.xml"},
};

constexpr std::array tree_files{
    XmlFile{"trees/Rounds.xml", "charts.xml"},
    XmlFile{"trees/Parts.xml", "charts.xml"},
    XmlFile{"trees/Skirmish.xml", "charts.xml"},
    XmlFile{"trees/EveryNode.xml", "charts.xml", "trees/"},
};

constexpr uint32_t ticks_through_the_charts = 24;

// Of ASCII, with a byte-order mark.
std::string widened(std::string_view text, size_t width, bool big_endian) {
    std::string wide;
    const auto add = [&](uint32_t unit) {
        for (size_t byte = 0; byte < width; ++byte) {
            wide += static_cast<char>(unit >> (8 * (big_endian ? width - 1 - byte : byte)));
        }
    };
    add(0xFEFF);
    std::ranges::for_each(text, add);
    return wide;
}

class XmlTarget : public Target {
public:
    explicit XmlTarget(std::span<const XmlFile> files) : files_(files) {
        trial_.add("machines/BasicFSM.xml", shipped_.at("machines/BasicFSM.xml"));
    }

    std::vector<std::string> seeds() override {
        std::vector<std::string> seeds;
        for (const XmlFile& file : files_) {
            const std::string name(file.name);
            seeds.push_back(name + '\n' + trial_.files().at(name));
            for (const auto& [path, bytes] : shipped_) {
                if (!file.relatives.empty() && path.starts_with(file.relatives)) {
                    seeds.emplace_back(name + '\n').append(bytes);
                }
            }
        }
        if (std::ranges::count(files_, "movers/Hiker.xml", &XmlFile::name) > 0) {
            add_encodings(seeds);
        }
        return seeds;
    }

    bool run(std::string_view input) override {
        const NamedInput given(input);
        const auto file = std::ranges::find(files_, given.name, &XmlFile::name);
        return file != files_.end() && !(file->name == file->scenario && asks_for_a_large_world(given.bytes)) &&
               trial_.play_with(given.name, given.bytes, std::string(file->scenario),
                                file->scenario == "charts.xml" ? ticks_through_the_charts : 4);
    }

private:
    void add_encodings(std::vector<std::string>& seeds) const {
        const std::string mover = trial_.files().at("movers/Hiker.xml");
        for (const std::string& encoded :
             {widened(mover, 2, false), widened(mover, 2, true), widened(mover, 4, false),
              "\xEF\xBB\xBF" + mover, "<?xml version='1.0' encoding='windows-1257'?>\r\n<!-- \xF0 -->" + mover,
              std::string("<MOVER Climb=' 1,5 '><cost terrain='&#105;ce'><![CDATA[1e1]]></cost></MOVER>")}) {
            seeds.push_back("movers/Hiker.xml\n" + encoded);
        }
    }

    std::span<const XmlFile> files_;
    std::map<std::string, std::string> shipped_ = files_under("config");
    Trial trial_;
};

} // namespace

std::unique_ptr<Target> xml_target() {
    return std::make_unique<XmlTarget>(xml_files);
}

std::unique_ptr<Target> trees_target() {
    return std::make_unique<XmlTarget>(tree_files);
}

} // namespace ebertan::fuzz
