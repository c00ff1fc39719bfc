// One XML file of a small scenario at a time.
#include "fuzz/target.hpp"
#include "fuzz/trial.hpp"

#include <algorithm>
#include <array>

namespace ebertan::fuzz {
namespace {

struct XmlFile {
    std::string_view name;
    std::string_view scenario;  // that reads it
    std::string_view relatives; // how the names of the shipped files of its kind start
};

constexpr std::array xml_files{
    XmlFile{"duel.xml", "duel.xml", "ice.xml"},
    XmlFile{"fray.xml", "fray.xml", "movers.xml"},
    XmlFile{"village.xml", "village.xml", "patrol.xml"},
    XmlFile{"chasm.xml", "chasm.xml", "movers.xml"},
    XmlFile{"characters/Mage.xml", "duel.xml", "characters/B"},
    XmlFile{"actions/Tricks.xml", "duel.xml", "actions/"},
    XmlFile{"movers/Hiker.xml", "duel.xml", "movers/"},
    XmlFile{"machines/Sentry.xml", "duel.xml", "machines/Patrol.xml"},
    XmlFile{"machines/BasicFSM.xml", "fray.xml", "machines/BasicFSM.xml"},
    XmlFile{"stories/errand.xml", "village.xml", "stories/"},
    XmlFile{"dialogues/Chat.xml", "village.xml", "dialogues/"},
};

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
    XmlTarget() { trial_.add("machines/BasicFSM.xml", shipped_.at("machines/BasicFSM.xml")); }

    std::vector<std::string> seeds() override {
        std::vector<std::string> seeds;
        for (const XmlFile& file : xml_files) {
            const std::string name(file.name);
            seeds.push_back(name + '\n' + trial_.files().at(name));
            for (const auto& [path, bytes] : shipped_) {
                if (path.starts_with(file.relatives)) {
                    seeds.emplace_back(name + '\n').append(bytes);
                }
            }
        }
        const std::string mover = trial_.files().at("movers/Hiker.xml");
        for (const std::string& encoded :
             {widened(mover, 2, false), widened(mover, 2, true), widened(mover, 4, false),
              "\xEF\xBB\xBF" + mover, "<?xml version='1.0' encoding='windows-1257'?>\r\n<!-- \xF0 -->" + mover,
              std::string("<MOVER Climb=' 1,5 '><cost terrain='&#105;ce'><![CDATA[1e1]]></cost></MOVER>")}) {
            seeds.push_back("movers/Hiker.xml\n" + encoded);
        }
        return seeds;
    }

    bool run(std::string_view input) override {
        const NamedInput given(input);
        const auto* file = std::ranges::find(xml_files, given.name, &XmlFile::name);
        return file != xml_files.end() &&
               !(file->name == file->scenario && asks_for_a_large_world(given.bytes)) &&
               trial_.play_with(given.name, given.bytes, std::string(file->scenario), 4);
    }

private:
    std::map<std::string, std::string> shipped_ = files_under("config");
    Trial trial_;
};

} // namespace

std::unique_ptr<Target> xml_target() {
    return std::make_unique<XmlTarget>();
}

} // namespace ebertan::fuzz
