// The files of world/maps, each under a scenario of its own.
#include "fuzz/target.hpp"
#include "fuzz/trial.hpp"

#include <cmath>
#include <cstdlib>

#include <zlib.h>

namespace ebertan::fuzz {
namespace {

std::string attributes_for(const std::string& file) {
    const std::map<std::string, std::string> special{
        {"maps/colour.png", R"(heights="maps/colour.png" channel="alpha")"},
        {"maps/colour.bmp", R"(heights="maps/colour.bmp" channel="green")"},
        {"maps/wide.raw", R"(heights="maps/wide.raw" rawWidth="3" rawByteOrder="big")"},
        {"maps/paint.png", R"(width="4" depth="3" terrain="maps/paint.png")"},
        {"maps/tiles.tsx", R"(tiled="maps/people.tmx")"},
        {"maps/stamp.tx", R"(tiled="maps/people.tmx")"},
        {"maps/people.tmj", R"(tiled="maps/people.tmj")"},
        {"maps/old.tsj", R"(tiled="maps/people.tmj")"},
        {"maps/stamp.tj", R"(tiled="maps/people.tmj")"}};
    return special.contains(file) ? special.at(file)
                                  : (file.ends_with(".tmx") ? "tiled=\"" : "heights=\"") + file + '"';
}

// Those of each chunk, and that of pixels which are stored as one plain block.
std::string with_png_checksums(std::string file) {
    constexpr size_t stored_header = 7;
    const auto bytes = [&](size_t at) { return reinterpret_cast<Bytef*>(&file[at]); };
    const auto put = [&](size_t at, uLong word) {
        for (size_t byte = 0; byte < 4; ++byte) {
            file[at + byte] = static_cast<char>(word >> (24 - 8 * byte));
        }
    };
    for (size_t chunk = 8; file.starts_with("\x89PNG") && chunk + 12 <= file.size();) {
        const uInt length = *bytes(chunk + 2) * 256U + *bytes(chunk + 3);
        const size_t end = chunk + 8 + length;
        if (end + 4 > file.size()) {
            break;
        }
        if (file.compare(chunk + 4, 7, "IDAT\x78\1\1") == 0 && length >= stored_header + 4) {
            put(end - 4, adler32(1, bytes(chunk + 8 + stored_header), length - stored_header - 4));
        }
        put(end, crc32(0, bytes(chunk + 4), length + 4));
        chunk = end + 4;
    }
    return file;
}

// A Tiled map is of any size that it states, and an infinite one reaches as far as a chunk or a layer is moved.
bool may_be_vast(std::string_view map) {
    for (const std::string_view name : {"width", "height", "x", "y"}) {
        for (size_t at = map.find(name); at != std::string_view::npos; at = map.find(name, at + 1)) {
            const size_t start = std::min(map.find_first_not_of("\"'=: ", at + name.size()), map.size());
            const double value = std::abs(std::strtod(std::string(map.substr(start, 20)).c_str(), nullptr));
            if (value > 80 && value < 1e9) {
                return true;
            }
        }
    }
    return false;
}

class MapsTarget : public Target {
public:
    MapsTarget() {
        for (const auto& [file, bytes] : files_under("tests/fuzz/world/maps")) {
            const std::string name = "maps/" + file;
            scenarios_[name] = file + ".xml";
            trial_.add(file + ".xml", "<Scenario><Map " + attributes_for(name) + R"(><Terrain name="plain"/>
                <Terrain name="water" colour="#0000ff"/></Map></Scenario>)");
        }
    }

    std::vector<std::string> seeds() override {
        std::vector<std::string> seeds;
        seeds.reserve(scenarios_.size());
        for (const auto& [name, scenario] : scenarios_) {
            seeds.push_back(name + '\n' + trial_.files().at(name));
        }
        return seeds;
    }

    bool run(std::string_view input) override {
        const NamedInput given(input);
        // A longer one may rightly unpack to more than libFuzzer allows.
        constexpr size_t longest = 3000;
        if (!scenarios_.contains(given.name) || given.bytes.size() > longest) {
            return false;
        }
        if ((given.name.ends_with(".tmx") || given.name.ends_with(".tmj")) && may_be_vast(given.bytes)) {
            return false;
        }
        return trial_.play_with(given.name, with_png_checksums(std::string(given.bytes)),
                                scenarios_[given.name], 0);
    }

private:
    Trial trial_;
    std::map<std::string, std::string> scenarios_;
};

} // namespace

std::unique_ptr<Target> maps_target() {
    return std::make_unique<MapsTarget>();
}

} // namespace ebertan::fuzz
